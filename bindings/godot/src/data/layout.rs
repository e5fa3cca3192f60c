use std::collections::HashMap;
use std::sync::Arc;

use godot::prelude::*;
use seeded_maze::{Geometry, Layout, Level, Module, Placement};

use super::composed::SeededMazeComposed;
use super::edit::wall_edits;
use super::geometry::SeededMazeGeometry;
use super::grid::SeededMazeGrid;
use super::module::SeededMazeModule;
use crate::answer::{Answer, refusal};
use crate::convert::{AsCore, AsGodot, all, each, narrow, seed_bytes};
use crate::optional::Optional;
use crate::options::{SeededMazeConfig, SeededMazeOptions};

/// A maze of one floor, as data.
///
/// Cells are counted from the north-west corner, x to the east and y to the south. A layout never
/// changes once made, so threads can share it. Paths, meshes and pictures come from its
/// [method get_grid].
#[derive(GodotClass)]
#[class(no_init)]
pub struct SeededMazeLayout {
    /// Always one that lends a `Layout`, so that its grid can be shared without a copy.
    pub level: Arc<Level>,
}

impl SeededMazeLayout {
    pub fn wrap(layout: Layout) -> Answer<Gd<Self>> {
        let level = Arc::new(layout.try_into()?);
        Ok(Gd::from_object(Self { level }))
    }

    pub fn core(&self) -> &Layout {
        self.level.layout().expect("the level was made from one")
    }
}

#[godot_api]
impl SeededMazeLayout {
    /// Generates a maze. Without [param options] every cell is reachable, there is no loop, each
    /// side has an exit, and an even width or height grows by one. The [param seed] is a [String],
    /// an [int] or a [PackedByteArray].
    #[func]
    fn generate(
        width: i64,
        height: i64,
        seed: Variant,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeOptions>,
    ) -> Answer<Gd<Self>> {
        let (width, height) = (narrow("width", width)?, narrow("height", height)?);
        let (seed, options) = (seed_bytes("seed", &seed)?, options.to_core()?.layout);
        let layout = Layout::generate_with(width, height, seed, &options)?;
        Self::wrap(layout)
    }

    /// Builds a layout from what [method get_wall_masks] gives. Any size will do, and so will loops
    /// and unreachable parts, but neighbours must agree on the wall between them.
    #[func]
    fn from_wall_masks(width: i64, height: i64, masks: PackedByteArray) -> Answer<Gd<Self>> {
        let (width, height) = (narrow("width", width)?, narrow("height", height)?);
        let layout = Layout::from_wall_masks(width, height, masks.as_slice())?;
        Self::wrap(layout)
    }

    /// Reads a layout. It needs only `width`, `height` and each cell's `walls`.
    #[func]
    fn from_json(json: String) -> Answer<Gd<Self>> {
        Self::wrap(Layout::from_json(json)?)
    }

    /// Returns the whole layout as JSON. [method get_wall_masks] is a far smaller way to save it.
    #[func]
    fn to_json(&self) -> Answer<String> {
        Ok(self.core().to_json()?)
    }

    /// Returns the view that gives paths, figures, meshes and pictures.
    #[func]
    fn get_grid(&self) -> Gd<SeededMazeGrid> {
        SeededMazeGrid::wrap(&self.level)
    }

    /// Returns the number of cells from west to east.
    #[func]
    fn get_width(&self) -> i32 {
        self.core().width()
    }

    /// Returns the number of cells from north to south.
    #[func]
    fn get_height(&self) -> i32 {
        self.core().height()
    }

    /// Returns each cell's walls, row-major, as a sum of north 1, east 2, south 4 and west 8.
    #[func]
    fn get_wall_masks(&self) -> PackedByteArray {
        self.core().wall_masks().collect()
    }

    /// Returns the cell where carving began, and where the solution starts.
    #[func]
    fn get_center(&self) -> Vector2i {
        self.core().center().godot()
    }

    /// Returns the cells that open to the outside.
    #[func]
    fn get_exits(&self) -> Array<Vector2i> {
        all(self.core().exits())
    }

    /// Returns the open rectangles that [member SeededMazeOptions.rooms] asked for.
    #[func]
    fn get_rooms(&self) -> Array<Rect2i> {
        let rooms = self.core().rooms().iter();
        rooms
            .map(|room| Rect2i::from_components(room.x, room.y, room.width, room.height))
            .collect()
    }

    /// Returns the open walls between cells, in carving order. Each leads from the cell at `x`, `y`
    /// to the cell at `z`, `w`.
    #[func]
    fn get_passages(&self) -> Array<Vector4i> {
        let passages = self.core().passages();
        passages
            .map(|way| Vector4i::new(way.from.x, way.from.y, way.to.x, way.to.y))
            .collect()
    }

    /// Returns the cells one step away, in the order north, east, south, west. Through an exit,
    /// that is outside the grid. There are none from outside it.
    #[func]
    fn get_connections(&self, cell: Vector2i) -> Array<Vector2i> {
        let connections = self.core().connections(cell.core());
        connections.map(|step| step.to.godot()).collect()
    }

    /// Returns 16 hex digits that stand for the size and the walls, so that two players can check
    /// that they have the same maze.
    #[func]
    fn get_fingerprint(&self) -> String {
        self.core().fingerprint().to_string()
    }

    /// Returns a copy with each [SeededMazeWallEdit] made in order. Exits and passages follow the
    /// walls.
    #[func]
    fn edited(&self, edits: AnyArray) -> Answer<Gd<Self>> {
        Self::wrap(self.core().edited(&wall_edits(&edits)?)?)
    }

    /// Stamps one [SeededMazeModule] for each cell, row-major, into a dungeon, and opens their ports
    /// where the cell has no wall. Nothing is chosen or turned: for that, see
    /// [method SeededMazeKit.fill].
    #[func]
    fn compose(&self, modules: AnyArray) -> Answer<Gd<SeededMazeComposed>> {
        let (modules, placements) = self.placements(&modules)?;
        let composed = self.core().compose(&modules, &placements)?;
        SeededMazeComposed::wrap(composed)
    }

    /// Returns what [method compose] takes as the JSON that [method compose_json] takes.
    #[func]
    fn placements_to_json(&self, modules: AnyArray) -> Answer<String> {
        let (modules, placements) = self.placements(&modules)?;
        Ok(Placement::list_to_json(&modules, &placements)?)
    }

    /// Does as [method compose] does, with placements in JSON: each an `x`, a `y` and a `module`.
    #[func]
    fn compose_json(&self, placements: String) -> Answer<Gd<SeededMazeComposed>> {
        let composed = self.core().compose_json(placements)?;
        SeededMazeComposed::wrap(composed)
    }

    /// Returns the layout as plain boxes and rail nodes.
    #[func]
    fn build_geometry(
        &self,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
    ) -> Answer<Gd<SeededMazeGeometry>> {
        let geometry = Geometry::new(self.core(), &config.to_core()?)?;
        Ok(Gd::from_object(SeededMazeGeometry { geometry }))
    }
}

impl SeededMazeLayout {
    /// The distinct ones of a module for each cell, and where they stand.
    fn placements(&self, modules: &AnyArray) -> Answer<(Vec<Module>, Vec<Placement>)> {
        let size = self.core().grid().size();
        let (given, cells) = (modules.len(), size.cell_count());
        if given != cells {
            return Err(refusal!("{cells} cells need as many modules, not {given}"));
        }
        // A module that is used many times is converted, and checked, once.
        let (mut distinct, mut numbers) = (Vec::new(), HashMap::new());
        let chosen = each("modules", modules, |module: Gd<SeededMazeModule>| {
            let number = *numbers
                .entry(module.instance_id())
                .or_insert(distinct.len());
            if number == distinct.len() {
                distinct.push(module.bind().to_module()?);
            }
            Ok(number)
        })?;
        let cells = (0..cells).filter_map(|index| Some(size.cell_at(index)?.coord()));
        let placements = cells
            .zip(chosen)
            .map(|(cell, module)| Placement { cell, module });
        Ok((distinct, placements.collect()))
    }
}
