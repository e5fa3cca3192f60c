use std::sync::Arc;

use godot::prelude::*;
use seeded_maze::{Level, Stack};

use super::connector::SeededMazeConnector;
use super::edit::wall_edits;
use super::figures::SeededMazeSolvability;
use super::grid::SeededMazeGrid;
use super::layout::SeededMazeLayout;
use crate::answer::Answer;
use crate::convert::{AsCore, AsGodot, each, item, narrow, records, seed_bytes};
use crate::optional::Optional;
use crate::options::SeededMazeOptions;

/// A maze of several floors, as data.
///
/// A cell is `Vector3i(x, y, layer)`, and layer 0 is the top. A stack never changes once made, so
/// threads can share it. Paths, meshes and pictures come from its [method get_grid].
#[derive(GodotClass)]
#[class(no_init)]
pub struct SeededMazeStack {
    /// Always one that lends a `Stack`, so that its grid can be shared without a copy.
    pub level: Arc<Level>,
}

impl SeededMazeStack {
    pub fn wrap(stack: Stack) -> Answer<Gd<Self>> {
        let level = Arc::new(stack.try_into()?);
        Ok(Gd::from_object(Self { level }))
    }

    pub fn core(&self) -> &Stack {
        self.level.stack().expect("the level was made from one")
    }
}

#[godot_api]
impl SeededMazeStack {
    /// Generates mazes that stairs, drops and jumps join. Layer 0 is the layout of the same
    /// [param seed], and adding a layer changes none above it.
    #[func]
    fn generate(
        width: i64,
        height: i64,
        layers: i64,
        seed: Variant,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeOptions>,
    ) -> Answer<Gd<Self>> {
        Self::wrap(Stack::generate_with(
            narrow("width", width)?,
            narrow("height", height)?,
            narrow("layers", layers)?,
            seed_bytes("seed", &seed)?,
            &options.to_core()?,
        )?)
    }

    /// Builds a stack from [SeededMazeLayout]s and [SeededMazeConnector]s. It need not be
    /// solvable.
    #[func]
    fn from_layers(
        layers: AnyArray,
        connectors: AnyArray,
        entry: Vector3i,
        goal: Vector3i,
    ) -> Answer<Gd<Self>> {
        let layers = each("layers", &layers, |it: Gd<SeededMazeLayout>| {
            Ok(it.bind().core().try_clone()?)
        })?;
        let connectors = each("connectors", &connectors, |it: Gd<SeededMazeConnector>| {
            it.bind().to_core()
        })?;
        let stack = Stack::from_layers(layers, connectors, entry.core(), goal.core())?;
        Self::wrap(stack)
    }

    /// Reads a stack: its `layers`, `connectors`, `entry` and `goal`.
    #[func]
    fn from_json(json: String) -> Answer<Gd<Self>> {
        Self::wrap(Stack::from_json(json)?)
    }

    /// Returns the whole stack as JSON.
    #[func]
    fn to_json(&self) -> Answer<String> {
        Ok(self.core().to_json()?)
    }

    /// Returns the view that gives paths, figures, meshes and pictures.
    #[func]
    fn get_grid(&self) -> Gd<SeededMazeGrid> {
        SeededMazeGrid::wrap(&self.level)
    }

    /// Returns the number of floors.
    #[func]
    fn get_layer_count(&self) -> i32 {
        self.core().grid().size().layers()
    }

    /// Returns a copy of one floor. Layer 0 is the top.
    #[func]
    fn get_layer(&self, layer: i64) -> Answer<Gd<SeededMazeLayout>> {
        let layout = item("layer", self.core().layers(), layer)?;
        SeededMazeLayout::wrap(layout.try_clone()?)
    }

    /// Returns the ways between floors.
    #[func]
    fn get_connectors(&self) -> Array<Gd<SeededMazeConnector>> {
        records(self.core().connectors())
    }

    /// Returns where the player starts: the centre of the top layer, if generated.
    #[func]
    fn get_entry(&self) -> Vector3i {
        self.core().entry().godot()
    }

    /// Returns where the player must get to: the centre of the bottom layer, if generated.
    #[func]
    fn get_goal(&self) -> Vector3i {
        self.core().goal().godot()
    }

    /// Searches from the entry, never up a drop. An unsolvable stack is a report, not an error.
    #[func]
    fn get_solvability(&self) -> Answer<Gd<SeededMazeSolvability>> {
        Ok(Gd::from_object(self.core().solvability()?.into()))
    }

    /// Returns 16 hex digits that stand for the walls, the connectors, the entry and the goal.
    #[func]
    fn get_fingerprint(&self) -> String {
        self.core().fingerprint().to_string()
    }

    /// Returns a copy with each [SeededMazeWallEdit] made in order. Connectors stay.
    #[func]
    fn edited(&self, edits: AnyArray) -> Answer<Gd<Self>> {
        Self::wrap(self.core().edited(&wall_edits(&edits)?)?)
    }
}
