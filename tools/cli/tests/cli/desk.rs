//! Runs the program in a folder of its own.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use seeded_maze::{Layout, Stack};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A folder to run the program in. It holds `maze.json`, `tower.json` and `kit.json`.
pub struct Desk(pub TempDir);

pub fn maze() -> Layout {
    Layout::generate(7, 5, "a").unwrap()
}

pub fn tower() -> Stack {
    Stack::generate(5, 5, 2, "a").unwrap()
}

pub fn line(text: seeded_maze::Result<String>) -> String {
    text.unwrap() + "\n"
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempdir().unwrap());
        desk.write("maze.json", maze().to_json().unwrap());
        desk.write("tower.json", tower().to_json().unwrap());
        desk.write(
            "kit.json",
            fs::read(Path::new(ROOT).join("examples/kits/dungeon.json")).unwrap(),
        );
        desk
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn start(&self, call: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_seeded-maze"));
        command.args(call.split_whitespace()).current_dir(&self.0);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command.spawn().unwrap()
    }

    #[track_caller]
    pub fn text(&self, call: &str) -> String {
        let (code, printed, complaint) = outcome(self.start(call));
        assert_eq!((code, complaint.as_str()), (0, ""), "{call}");
        printed
    }

    #[track_caller]
    pub fn json(&self, call: &str) -> Value {
        serde_json::from_str(&self.text(call)).unwrap()
    }

    /// The rows of the level's document that `import` makes of a file.
    #[track_caller]
    pub fn import(&self, contents: impl AsRef<[u8]>, options: &str) -> Value {
        self.write("map", contents);
        self.json(&format!("import map {options}"))["floors"][0].take()
    }

    #[track_caller]
    pub fn assert_import_fails(&self, contents: impl AsRef<[u8]>, options: &str, words: &str) {
        self.write("map", contents);
        self.assert_fails(&format!("import map {options}"), 1, words);
    }

    #[track_caller]
    pub fn assert_fails(&self, call: &str, expected_code: i32, words: &str) {
        let (code, printed, complaint) = outcome(self.start(call));
        assert_eq!(
            (code, printed.as_str()),
            (expected_code, ""),
            "{call}: {complaint}"
        );
        assert!(complaint.contains(words), "{call}: {complaint}");
    }
}

pub fn outcome(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}
