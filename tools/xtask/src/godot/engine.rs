//! Finding Godot, and running it in a way that can be trusted.

use crate::process::command;
use crate::{files, unstable};
use anyhow::{Context, Result, bail, ensure};
use fs_err as fs;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// A script that fails leaves the engine running.
const TIME_LIMIT: Duration = Duration::from_secs(600);
/// How the addon's own errors and warnings start.
const REFUSALS: [&str; 2] = ["ERROR: Seeded Maze: ", "WARNING: Seeded Maze: "];
/// Jolt says this, waits and goes on. It comes and goes with the machine's load when several worlds
/// are stepped as fast as they can be.
const BUSY_JOLT: &str = "WARNING: Jolt Physics job system exceeded the maximum number of jobs.";

/// The engine named by `GODOT`, or on the path, or else unpacked from Debian into the cache.
pub fn find() -> Result<PathBuf> {
    if let Some(godot) = env::var_os("GODOT") {
        return which::which(&godot).with_context(|| format!("GODOT is {godot:?}"));
    }
    if let Ok(godot) = which::which("godot") {
        return Ok(godot);
    }
    ensure!(
        unstable::is_available(),
        "put Godot 4.4 or later on the path as `godot`, or name it in GODOT"
    );
    Ok(unstable::prefix()?.join("godot"))
}

/// A Godot project in a folder of its own, with the addon in it.
pub struct Project {
    pub folder: PathBuf,
}

impl Project {
    /// Lists the extension ahead of the first import, which can otherwise abort as it ends
    /// (godotengine/godot#111048).
    pub fn new(folder: PathBuf) -> Result<Self> {
        fs::create_dir_all(folder.join(".godot"))?;
        let extension = format!("res://{}\n", super::addon::EXTENSION);
        fs::write(folder.join(".godot/extension_list.cfg"), extension)?;
        let project = Self { folder };
        project.run_headless(&["--import"])?;
        Ok(project)
    }

    /// Points a command that ends in the engine at this project, with settings of its own.
    pub fn open_with(&self, mut godot: Command) -> Command {
        keep_settings_in(&self.folder, &mut godot);
        godot.arg("--path").arg(&self.folder);
        godot
    }

    /// See [`log_of`].
    pub fn run_headless(&self, arguments: &[&str]) -> Result<String> {
        log_of(self.open_with(command(find()?)), arguments)
    }
}

pub fn keep_settings_in(folder: &Path, godot: &mut Command) {
    for variable in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
        godot.env(variable, folder.join(".godot/user"));
    }
    godot.env("GODOT_SILENCE_ROOT_WARNING", "1");
}

/// Runs the engine with no window and returns its log.
///
/// Errors do not set the engine's exit code, so any in the log fails the run. A script may
/// announce a number of the addon's own, on a line such as `expected refusals: 3`.
pub fn log_of(mut godot: Command, arguments: &[&str]) -> Result<String> {
    eprintln!("$ godot --headless {}", arguments.join(" "));
    let path = files::scratch("godot-log")?.join("godot.log");
    let file = std::fs::File::create(&path)?;
    let mut engine = godot
        .arg("--headless")
        .args(arguments)
        .stdout(file.try_clone()?)
        .stderr(file)
        .spawn()?;
    let start = Instant::now();
    while engine.try_wait()?.is_none() {
        if start.elapsed() > TIME_LIMIT {
            engine.kill()?;
        }
        sleep(Duration::from_millis(100));
    }
    let status = engine.wait()?;
    let log = String::from_utf8_lossy(&fs::read(path)?).into_owned();
    ensure!(status.success(), "{log}\nGodot ended with {status}");
    if let Some(fault) = fault(&log) {
        bail!("{log}\nGodot's log is not clean: {fault}");
    }
    Ok(log)
}

fn fault(log: &str) -> Option<String> {
    let (refusals, others): (Vec<_>, Vec<_>) = log
        .lines()
        .filter(|line| line.contains("ERROR") || line.contains("WARNING"))
        .filter(|line| !line.starts_with(BUSY_JOLT))
        .partition(|line| REFUSALS.iter().any(|start| line.starts_with(start)));
    if let Some(line) = others.first() {
        return Some(line.to_string());
    }
    let announced = |line: &str| line.strip_prefix("expected refusals: ")?.parse().ok();
    let expected: usize = log.lines().find_map(announced).unwrap_or(0);
    (refusals.len() != expected).then(|| {
        format!(
            "{} refusals, where {expected} were expected",
            refusals.len()
        )
    })
}

#[cfg(test)]
mod tests {
    use super::{BUSY_JOLT, fault};

    #[test]
    fn only_announced_refusals_are_clean() {
        let refusal = "ERROR: Seeded Maze: width must be at least 2, but is 0\n";
        assert!(fault("Godot Engine\n").is_none());
        assert!(fault(&format!("{refusal}expected refusals: 1\n")).is_none());
        assert!(fault(BUSY_JOLT).is_none());
        assert!(fault(refusal).is_some());
        assert!(fault("expected refusals: 1\n").is_some());
        assert!(fault("SCRIPT ERROR: Invalid call\n").is_some());
        assert!(fault("WARNING: ObjectDB instances leaked at exit\n").is_some());
    }
}
