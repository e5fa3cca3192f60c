//! Building and linting C# with the .NET SDK. Nothing is fetched from NuGet.

use super::folder::path;
use crate::process::{Run, command};
use crate::{files, install};
use anyhow::Result;
use std::path::PathBuf;
use std::process::Command;

const SOLUTION: &str = "DotNet~/SeededMaze.sln";

fn has_sdk_8() -> bool {
    let listing = command("dotnet").arg("--list-sdks").read();
    listing.is_ok_and(|sdks| sdks.lines().any(|sdk| sdk.starts_with("8.")))
}

/// The `dotnet` on the path if it has SDK 8, and otherwise conda-forge's.
pub fn dotnet() -> Result<Command> {
    let mut dotnet = if has_sdk_8() {
        command("dotnet")
    } else {
        let root = install::conda(&["dotnet-sdk=8"])?.prefix.join("lib/dotnet");
        let tools = install::Tools {
            bin: root.clone(),
            prefix: root,
        };
        let mut dotnet = tools.command("dotnet");
        dotnet.env("DOTNET_ROOT", &tools.prefix);
        dotnet
    };
    dotnet
        // global.json, which picks the SDK, is found from here.
        .current_dir(path("DotNet~"))
        .env("ArtifactsPath", artifacts())
        .env("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
        .env("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1")
        .env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false")
        .env("DOTNET_NOLOGO", "1")
        .env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
        .env("MSBUILDDISABLENODEREUSE", "1");
    Ok(dotnet)
}

fn artifacts() -> PathBuf {
    files::target().join("dotnet")
}

/// Where a project's build for one framework ends up.
pub fn output_folder(project: &str, framework: &str) -> PathBuf {
    artifacts().join(format!("bin/{project}/release_{framework}"))
}

/// Builds every project, with the analysers on and warnings as errors.
pub fn build(properties: &[String]) -> Result<()> {
    build_project(SOLUTION, properties)
}

fn build_project(project: &str, properties: &[String]) -> Result<()> {
    dotnet()?
        .arg("build")
        .arg(path(project))
        .args([
            "--configuration",
            "Release",
            "-maxCpuCount:1",
            "--verbosity",
            "quiet",
        ])
        .args(
            properties
                .iter()
                .map(|property| format!("-property:{property}")),
        )
        .run()
}

/// A command that runs a built project, which has one framework.
pub fn program(project: &str) -> Result<Command> {
    let mut dotnet = dotnet()?;
    dotnet.arg(artifacts().join(format!("bin/{project}/release/{project}.dll")));
    Ok(dotnet)
}

/// The package's public API, one fact to a line.
pub fn listing() -> Result<String> {
    build_project("DotNet~/Listing", &[])?;
    program("SeededMaze.Listing")?.arg(path("")).read()
}

pub fn lint() -> Result<()> {
    dotnet()?
        .args(["format", "whitespace", "--verify-no-changes", "--folder"])
        .arg(path(""))
        .run()?;
    build(&[])
}
