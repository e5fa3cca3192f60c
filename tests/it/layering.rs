//! The structure that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The folders of `src`, in the order of the manual's table.
fn layers() -> Vec<String> {
    let manual = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = manual.lines().filter_map(|row| row.strip_prefix("| `src/"));
    let names = rows.filter_map(|row| Some(row.split_once("/` |")?.0));
    names.map(String::from).collect()
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let below = paths.flat_map(|path| match path.is_dir() {
        true => sources(&path),
        false => vec![path],
    });
    below.collect()
}

/// The first two names of each path that starts at `crate::`, outside comments.
fn imports(file: &Path) -> Vec<(String, String)> {
    let source = fs::read_to_string(file).unwrap();
    let code = source.lines().map(|line| line.split("//").next().unwrap());
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    let heads = paths.map(|path| {
        let mut names = path.split("::").map(|name| {
            let letters = name.chars();
            letters
                .take_while(|&letter| letter.is_alphanumeric() || letter == '_')
                .collect::<String>()
        });
        (names.next().unwrap(), names.next().unwrap_or_default())
    });
    heads.collect()
}

#[test]
fn the_manual_lists_every_folder() {
    let entries = fs::read_dir(root().join("src")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let folders: BTreeSet<_> = names.filter(|name| name != "lib.rs").collect();
    assert_eq!(folders, layers().into_iter().collect());
}

#[test]
fn a_folder_imports_only_from_those_before_it_and_never_through_lib_rs() {
    let layers = layers();
    for (place, layer) in layers.iter().enumerate() {
        for file in sources(&root().join("src").join(layer)) {
            for (used, _) in imports(&file) {
                assert!(
                    layers[..=place].contains(&used),
                    "{} imports crate::{used}",
                    file.display()
                );
            }
        }
    }
}

#[test]
fn the_parts_of_a_folder_form_no_circle() {
    for layer in layers() {
        let mut uses = BTreeMap::<String, BTreeSet<String>>::new();
        for entry in fs::read_dir(root().join("src").join(&layer)).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                let part = path.file_name().unwrap().to_str().unwrap();
                let all = sources(&path).into_iter().flat_map(|file| imports(&file));
                let siblings = all.filter(|(top, used)| *top == layer && used != part);
                uses.insert(part.into(), siblings.map(|(_, used)| used).collect());
            }
        }
        while let Some(leaf) = uses
            .iter()
            .find(|(_, used)| used.iter().all(|used| !uses.contains_key(used)))
            .map(|(part, _)| part.clone())
        {
            uses.remove(&leaf);
        }
        assert!(uses.is_empty(), "a circle in {layer}: {uses:?}");
    }
}
