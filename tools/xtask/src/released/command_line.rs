//! Listing the command line's commands and flags, from its help.

use crate::files;
use crate::process::{Run, cargo, command};
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

/// Builds the program, and returns its path.
pub fn build() -> Result<PathBuf> {
    cargo()
        .args([
            "build",
            "--quiet",
            "--locked",
            "--package",
            "seeded-maze-cli",
        ])
        .run()?;
    Ok(files::target().join(format!("debug/seeded-maze{EXE_SUFFIX}")))
}

pub fn listing(program: &Path) -> Result<String> {
    let overview = command(program).arg("-h").read()?;
    let mut facts = flags("seeded-maze", &overview);
    for name in commands(&overview).filter(|name| *name != "help") {
        facts.push(name.to_owned());
        facts.extend(flags(name, &command(program).args([name, "-h"]).read()?));
    }
    Ok(facts.join("\n"))
}

fn commands(help: &str) -> impl Iterator<Item = &str> {
    let section = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    section.map_while(|line| line.split_whitespace().next())
}

/// A fact for each spelling of each flag, and for each word that it takes.
fn flags(command: &str, help: &str) -> Vec<String> {
    let mut facts = Vec::new();
    for line in help
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with('-'))
    {
        let usage = line.split("  ").next().unwrap_or_default();
        let value = if usage.contains('<') { " VALUE" } else { "" };
        let choices = line.split_once("[possible values: ");
        let choices = choices.and_then(|(_, rest)| rest.split(']').next());
        for flag in usage.split([',', ' ']).filter(|word| word.starts_with('-')) {
            facts.push(format!("{command} {flag}{value}"));
            for choice in choices.iter().flat_map(|choices| choices.split(", ")) {
                facts.push(format!("{command} {flag} {choice}"));
            }
        }
    }
    facts
}

#[test]
fn help_gives_commands_flags_and_choices_but_no_wording() {
    let help = "Draws.\n\nCommands:\n  draw  Draw it\n  fill  Fill it\n\nOptions:\n  \
        -o, --output <OUT>  Where, or - for <stdout>\n      --ascii  Plainly, like --text\n      \
        --format <F>  What [default: text] [possible values: text, json]\n";
    assert_eq!(commands(help).collect::<Vec<_>>(), ["draw", "fill"]);
    let expected = [
        "draw -o VALUE",
        "draw --output VALUE",
        "draw --ascii",
        "draw --format VALUE",
        "draw --format text",
        "draw --format json",
    ];
    assert_eq!(flags("draw", help), expected);
}
