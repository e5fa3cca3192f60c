//! The `.meta` file that Unity needs beside each file and folder that it imports.
//!
//! Scenes refer to scripts by the GUID in it, so a committed one is never rewritten: move it with
//! its file.

use crate::cross::Platform;
use anyhow::{Context, Result, bail, ensure};
use fs_err as fs;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const CLOSING: &str = "  userData: \n  assetBundleName: \n  assetBundleVariant: \n";
/// Neither smoothed, scaled nor compressed.
const PIXEL_ART: &str = "  serializedVersion: 11
  mipmaps:
    enableMipMap: 0
    sRGBTexture: 1
  textureSettings:
    serializedVersion: 2
    filterMode: 0
  nPOTScale: 0
  alphaUsage: 1
  alphaIsTransparency: 1
  textureType: 0
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: 2048
    textureFormat: -1
    textureCompression: 0
";

/// Everything in a package that Unity imports, with the `.meta` files. Unity passes over a folder
/// whose name ends in `~`, but copies the samples into a project, where they need theirs.
fn entries(package: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(package).min_depth(1).sort_by_file_name();
    let visible = walk.into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        name == "Samples~" || !name.starts_with('.') && !name.ends_with('~')
    });
    let mut paths = Vec::new();
    for entry in visible {
        paths.push(entry?.into_path());
    }
    paths.retain(|path| !path.ends_with("Samples~"));
    Ok(paths)
}

fn is_meta(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == "meta")
}

fn meta_of(asset: &Path) -> PathBuf {
    let mut name = asset.as_os_str().to_owned();
    name.push(".meta");
    name.into()
}

/// Writes a `.meta`, whose GUID comes from the asset's place in the package.
fn write(package: &Path, asset: &Path, importer: &str) -> Result<()> {
    let place = asset.strip_prefix(package)?.to_string_lossy();
    let digest = Sha256::digest(format!("seeded-maze/{}", place.replace('\\', "/")));
    let guid: String = digest[..16]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    let text = format!("fileFormatVersion: 2\nguid: {guid}\n{importer}{CLOSING}");
    Ok(fs::write(meta_of(asset), text)?)
}

fn importer(asset: &Path) -> Result<String> {
    let (name, settings) = match asset.extension().and_then(|end| end.to_str()) {
        _ if asset.is_dir() => ("folderAsset: yes\nDefaultImporter", ""),
        Some("cs") => (
            "MonoImporter",
            "  serializedVersion: 2\n  defaultReferences: []\n  executionOrder: 0\n  icon: {instanceID: 0}\n",
        ),
        Some("asmdef") => ("AssemblyDefinitionImporter", ""),
        Some("json") if asset.ends_with("package.json") => ("PackageManifestImporter", ""),
        Some("json" | "md" | "txt") => ("TextScriptImporter", ""),
        Some("shader") => (
            "ShaderImporter",
            "  defaultTextures: []\n  nonModifiableTextures: []\n",
        ),
        Some("unity" | "mtl") => ("DefaultImporter", ""),
        Some("prefab") => ("PrefabImporter", ""),
        Some("asset") => ("NativeFormatImporter", "  mainObjectFileID: 11400000\n"),
        // With these ids, every model's root has the same one, which other assets can name.
        Some("obj") => (
            "ModelImporter",
            "  serializedVersion: 21300\n  materials:\n    materialImportMode: 2\n    \
             materialLocation: 1\n  meshes:\n    globalScale: 1\n    fileIdsGeneration: 2\n",
        ),
        Some("png") => ("TextureImporter", PIXEL_ART),
        _ => bail!("no importer is known for {}", asset.display()),
    };
    Ok(format!("{name}:\n  externalObjects: {{}}\n{settings}"))
}

pub fn write_missing(package: &Path) -> Result<()> {
    for asset in entries(package)? {
        if !is_meta(&asset) && !meta_of(&asset).exists() {
            write(package, &asset, &importer(&asset)?)?;
        }
    }
    Ok(())
}

/// Writes importer settings that turn a native library on for its own platform and no other.
pub fn write_plugin(package: &Path, library: &Path, platform: Platform) -> Result<()> {
    let (target, cpu, editor) = match platform {
        Platform::LinuxX64 => ("Standalone: Linux64", "x86_64", Some("Linux")),
        Platform::WindowsX64 => ("Standalone: Win64", "x86_64", Some("Windows")),
        Platform::Macos => ("Standalone: OSXUniversal", "AnyCPU", Some("OSX")),
        Platform::Ios => ("iPhone: iOS", "ARM64", None),
        Platform::AndroidArm64 => ("Android: Android", "ARM64", None),
        Platform::Web => ("WebGL: WebGL", "AnyCPU", None),
        Platform::LinuxArm64 => bail!("Unity has no desktop player for {platform}"),
    };
    let entry = |target: &str, enabled: bool, settings: &[String]| {
        let lines: String = settings
            .iter()
            .map(|line| format!("\n        {line}"))
            .collect();
        format!(
            "  - first:\n      {target}\n    second:\n      enabled: {}\n      settings:{}\n",
            u8::from(enabled),
            if lines.is_empty() { " {}" } else { &lines }
        )
    };
    let cpu = format!("CPU: {cpu}");
    let mut in_editor = vec!["DefaultValueInitialized: true".to_owned()];
    if let Some(system) = editor {
        in_editor.insert(0, cpu.clone());
        in_editor.push(format!("OS: {system}"));
    }
    let importer = [
        "PluginImporter:\n  externalObjects: {}\n  serializedVersion: 2\n  iconMap: {}\n  \
         executionOrder: {}\n  defineConstraints: []\n  isPreloaded: 0\n  isOverridable: 1\n  \
         isExplicitlyReferenced: 0\n  validateReferences: 1\n  platformData:\n",
        &entry("Any: ", false, &[]),
        &entry("Editor: Editor", editor.is_some(), &in_editor),
        &entry(target, true, &[cpu]),
    ];
    write(package, library, &importer.concat())
}

/// Fails unless assets and `.meta` files pair up, no GUID is used twice, and all that a scene, a
/// prefab or an asset refers to is there.
pub fn check(package: &Path) -> Result<()> {
    let entries = entries(package)?;
    let mut owners = BTreeMap::new();
    for path in &entries {
        let shown = path.display();
        if is_meta(path) {
            ensure!(path.with_extension("").exists(), "{shown} has no asset");
            let text = fs::read_to_string(path)?;
            let guid = text.lines().find_map(|line| line.strip_prefix("guid: "));
            let guid = guid.with_context(|| format!("{shown} has no GUID"))?;
            if let Some(other) = owners.insert(guid.to_owned(), path) {
                bail!("{shown} has the GUID of {}", other.display());
            }
        } else {
            ensure!(
                meta_of(path).exists(),
                "{shown} has no .meta: run `cargo xtask header`"
            );
        }
    }
    let refers = |end: &OsStr| end == "unity" || end == "prefab" || end == "asset";
    for scene in (entries.iter()).filter(|path| path.extension().is_some_and(refers)) {
        let text = fs::read_to_string(scene)?;
        for line in text.lines().filter(|line| line.contains("guid:")) {
            ensure!(
                owners.keys().any(|guid| line.contains(guid)),
                "{} refers to a file that is not in the package: {line}",
                scene.display()
            );
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    #[test]
    fn a_guid_outlives_a_move_and_a_stray_file_is_named() -> Result<()> {
        let package = files::scratch("unity-meta-pairs")?;
        let (old, new) = (package.join("Old.cs"), package.join("New.cs"));
        let fault = || check(&package).unwrap_err().to_string();
        fs::write(&old, "")?;
        assert!(fault().contains("Old.cs has no .meta"));
        write_missing(&package)?;
        let first = fs::read_to_string(meta_of(&old))?;
        fs::rename(&old, &new)?;
        fs::copy(meta_of(&old), meta_of(&new))?;
        assert!(fault().contains("Old.cs.meta has no asset"));
        fs::remove_file(meta_of(&old))?;
        write_missing(&package)?;
        assert_eq!(fs::read_to_string(meta_of(&new))?, first);
        check(&package)
    }

    #[test]
    fn a_library_is_on_for_its_own_platform_alone() -> Result<()> {
        let package = files::scratch("unity-meta-plugins")?;
        let library = package.join("library");
        for (platform, expected) in [
            (Platform::LinuxX64, "Editor: Editor, Standalone: Linux64"),
            (Platform::WindowsX64, "Editor: Editor, Standalone: Win64"),
            (Platform::Macos, "Editor: Editor, Standalone: OSXUniversal"),
            (Platform::Ios, "iPhone: iOS"),
            (Platform::AndroidArm64, "Android: Android"),
            (Platform::Web, "WebGL: WebGL"),
        ] {
            write_plugin(&package, &library, platform)?;
            let text = fs::read_to_string(meta_of(&library))?;
            let entries = text.split("- first:\n");
            let enabled = entries.filter(|entry| entry.contains("enabled: 1"));
            let targets = enabled.filter_map(|entry| entry.trim().lines().next());
            assert_eq!(targets.collect::<Vec<_>>().join(", "), expected);
        }
        Ok(())
    }
}
