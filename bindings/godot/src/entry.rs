//! What Godot calls when it loads the library.

#![expect(unsafe_code)]

use godot::prelude::*;

use crate::data::keys_help;

/// One XML document for each class, a line each.
const HELP: &str = include_str!(concat!(env!("OUT_DIR"), "/help.xml"));

/// Ends the recipe's description with its keys, which only the core knows.
fn with_recipe_keys(class: &str) -> String {
    const END: &str = "</description>";
    if !class.starts_with("<class name='SeededMazeRecipe'>") {
        return class.to_owned();
    }
    let keys = GString::from(&keys_help()).xml_escape();
    class.replacen(END, &format!("{keys}{END}"), 1)
}

struct SeededMazeExtension;

#[gdextension(entry_symbol = seeded_maze_godot_init)]
// SAFETY: scripts are trusted to keep Godot's own rules on freeing objects and on threads.
unsafe impl ExtensionLibrary for SeededMazeExtension {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Editor && godot::init::is_editor_hint() {
            for class in HELP.lines().map(with_recipe_keys) {
                // SAFETY: the editor is starting, on the main thread, and copies these UTF-8 bytes.
                unsafe {
                    godot::sys::interface_fn!(editor_help_load_xml_from_utf8_chars_and_len)(
                        class.as_ptr().cast(),
                        class.len() as i64,
                    );
                }
            }
        }
    }
}
