//! Fetching the tools that a task lacks. Only Debian's packages need root: the rest go to the cache.

use crate::files;
use crate::process::{Run, command};
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Whether a program is on the path.
pub fn on_path(program: &str) -> bool {
    which::which(program).is_ok()
}

/// Keeps other tasks that ask under the same name waiting, until the result is dropped.
fn wait_for_turn(name: &str) -> Result<std::fs::File> {
    let cache = files::cache()?;
    fs::create_dir_all(&cache)?;
    let lock = std::fs::File::create(cache.join(format!("{name}.lock")))?;
    lock.lock()?;
    Ok(lock)
}

/// The cache's folder of this name, which `fill` fills the first time. A fill that was interrupted
/// starts again, and tasks that run at the same time wait for each other.
pub fn cached(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let _turn = wait_for_turn(name)?;
    let folder = files::cache()?.join(name);
    let marker = folder.join(".complete");
    if !marker.exists() {
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fill(&folder).with_context(|| format!("cannot install {name}"))?;
        fs::write(marker, "")?;
    }
    Ok(folder)
}

/// Installs Debian packages, unless all these programs are on the path already.
pub fn apt(programs: &[&str], packages: &[&str]) -> Result<()> {
    let _turn = wait_for_turn("apt")?;
    let Some(missing) = programs.iter().find(|program| !on_path(program)) else {
        return Ok(());
    };
    let apt_get = || {
        let mut apt_get = command("apt-get");
        apt_get.env("DEBIAN_FRONTEND", "noninteractive");
        apt_get.args(["-qq", "-o", "DPkg::Lock::Timeout=600"]);
        apt_get
    };
    let install = || {
        apt_get().arg("update").run()?;
        apt_get()
            .args(["install", "-y", "--no-install-recommends"])
            .args(packages)
            .run()
    };
    install().with_context(|| format!("`{missing}` is missing: install {}", packages.join(" ")))
}

/// A command that runs the program in its further arguments on a screen of its own.
pub fn xvfb() -> Result<Command> {
    apt(&["xvfb-run", "xauth"], &["xvfb", "xauth"])?;
    let mut xvfb = command("xvfb-run");
    xvfb.arg("--auto-servernum");
    Ok(xvfb)
}

/// Programs that were installed into the cache.
pub struct Tools {
    /// Where they were installed.
    pub prefix: PathBuf,
    /// The folder of their executables.
    pub bin: PathBuf,
}

impl Tools {
    /// A command that runs one of these programs, or another program that calls them.
    pub fn command(&self, program: &str) -> Command {
        let installed = which::which_in(program, Some(&self.bin), &self.bin);
        let mut command = command(installed.unwrap_or(program.into()));
        self.expose_to(&mut command);
        command
    }

    /// Puts these programs first on a command's path.
    pub fn expose_to(&self, command: &mut Command) {
        prepend(command, "PATH", &self.bin);
        prepend(command, "PYTHONPATH", &self.prefix);
    }
}

fn prepend(command: &mut Command, variable: &str, folder: &Path) {
    let own = command
        .get_envs()
        .find(|(name, _)| *name == variable)
        .and_then(|(_, list)| list);
    let list = own.map(ToOwned::to_owned).or_else(|| env::var_os(variable));
    let folders = [folder.to_owned()]
        .into_iter()
        .chain(list.iter().flat_map(env::split_paths));
    command.env(
        variable,
        env::join_paths(folders).expect("the cache's path holds no separator"),
    );
}

/// A folder name that changes when the first package, or its version, does.
fn folder_name(manager: &str, packages: &[&str]) -> String {
    let words = packages[0]
        .split(['=', '@', '/'])
        .filter(|word| !word.is_empty());
    [manager]
        .into_iter()
        .chain(words)
        .collect::<Vec<_>>()
        .join("-")
}

/// Python packages, such as `ninja==1.13.0`. The first names the installation.
pub fn pip(packages: &[&str]) -> Result<Tools> {
    let python = if cfg!(windows) { "python" } else { "python3" };
    let prefix = cached(&folder_name("pip", packages), |prefix| {
        let mut pip = command(python);
        pip.env("PIP_ROOT_USER_ACTION", "ignore");
        pip.args(["-m", "pip", "install", "--quiet", "--target"])
            .arg(prefix)
            .args(packages)
            .run()
    })?;
    Ok(Tools {
        bin: prefix.join("bin"),
        prefix,
    })
}

/// npm packages, such as `eslint@9.39.1`. The first names the installation.
pub fn npm(packages: &[&str]) -> Result<Tools> {
    apt(&["node", "npm"], &["nodejs", "npm"])?;
    let prefix = cached(&folder_name("npm", packages), |prefix| {
        let mut npm = command("npm");
        npm.args(["install", "--no-audit", "--no-fund", "--prefix"])
            .arg(prefix)
            .args(packages)
            .run()
    })?;
    Ok(Tools {
        bin: prefix.join("node_modules/.bin"),
        prefix,
    })
}

/// conda-forge packages, such as `dotnet-sdk=8`. The first names the installation.
pub fn conda(packages: &[&str]) -> Result<Tools> {
    let prefix = cached(&folder_name("conda", packages), |prefix| {
        micromamba(prefix, packages)
    })?;
    Ok(Tools {
        bin: prefix.join("bin"),
        prefix,
    })
}

/// Creates a conda environment from conda-forge.
pub fn micromamba(prefix: &Path, arguments: &[&str]) -> Result<()> {
    ensure!(
        on_path("micromamba"),
        "`micromamba` is not on the path. It is a single executable, and the Mamba project's \
         installation guide says how to get it"
    );
    command("micromamba")
        .args([
            "create",
            "--quiet",
            "--yes",
            "--channel",
            "conda-forge",
            "--prefix",
        ])
        .arg(prefix)
        .args(arguments)
        .run()
}
