//! What an eye sees, what a player has seen, and what a camera may see.

use std::sync::Arc;

use godot::prelude::*;
use seeded_maze::{Config, Explored, FieldOfView, Level, TextOptions, ViewOptions, Visibility};

use super::grid::SeededMazeGrid;
use super::obstacles::SeededMazeObstacles;
use crate::answer::Answer;
use crate::convert::{AsCore, all, cells, required};
use crate::optional::Optional;
use crate::options::{Meshing, SeededMazeConfig, SeededMazeMeshOptions, SeededMazeSvgOptions};

#[godot_api(secondary)]
impl SeededMazeGrid {
    /// Returns a field of view that has seen nothing yet.
    #[func]
    fn create_field_of_view(
        &self,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
    ) -> Answer<Gd<SeededMazeFieldOfView>> {
        let defaults = ViewOptions::default();
        Ok(Gd::from_object(SeededMazeFieldOfView {
            radius: defaults.radius,
            angle: defaults.angle,
            thick_walls: defaults.thick_walls,
            obstacles: None,
            view: FieldOfView::new(self.level.grid())?,
            config: config.to_core()?,
            level: self.level.clone(),
        }))
    }

    /// Returns a set of explored cells that has none yet.
    #[func]
    fn create_explored(&self) -> Answer<Gd<SeededMazeExplored>> {
        let explored = Explored::new(self.level.grid())?;
        Ok(Gd::from_object(SeededMazeExplored { explored }))
    }

    /// Returns occlusion culling for what [method build_meshes] gives with the same arguments.
    #[func]
    fn create_visibility(
        &self,
        #[opt(default = Optional::NULL)] config: Optional<SeededMazeConfig>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeMeshOptions>,
    ) -> Answer<Gd<SeededMazeVisibility>> {
        let (config, Meshing { options, curves }) = (config.to_core()?, options.to_core()?);
        let visibility = Visibility::new(&self.level, &config, curves.as_ref(), &options)?;
        Ok(Gd::from_object(SeededMazeVisibility { visibility }))
    }
}

/// A field of view: the cells that one eye sees on its floor, for fog of war and for guards.
///
/// Walls, rock and obstacles stop sight, and walls count as straight. Make it once with
/// [method SeededMazeGrid.create_field_of_view], and again after an edit. With a [SeededMaze3D],
/// positions and directions are local to it.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SeededMazeFieldOfView {
    /// How far it sees, in cells. By default there is no limit.
    #[var]
    radius: f32,
    /// The whole width of its cone, in degrees. The default is 360.
    #[var]
    angle: f32,
    /// Whether walls and shut doors have the config's [member SeededMazeConfig.wall_thickness], as
    /// those of tiles do. By default they have none.
    #[var]
    thick_walls: bool,
    /// What is in the way. With `null`, every door is open.
    #[var]
    obstacles: Option<Gd<SeededMazeObstacles>>,
    view: FieldOfView,
    config: Config,
    level: Arc<Level>,
}

impl SeededMazeFieldOfView {
    fn options(&self, facing: Vector3) -> ViewOptions {
        let options = ViewOptions::default().radius(self.radius).angle(self.angle);
        options.facing(facing.core()).thick_walls(self.thick_walls)
    }
}

#[godot_api]
impl SeededMazeFieldOfView {
    /// Returns the cells whose middles are in sight from the middle of a cell. With no cone, one
    /// floor cell sees another exactly when that one sees it.
    #[func]
    fn look_from_cell(
        &mut self,
        eye: Vector3i,
        #[opt(default = Vector3::FORWARD)] facing: Vector3,
    ) -> Answer<Array<Vector3i>> {
        let (options, grid, view) = (self.options(facing), self.level.grid(), &mut self.view);
        Optional(self.obstacles.clone())
            .lend(|it| view.look_from_cell(grid, &self.config, eye.core(), &options, it))?;
        Ok(all(view.cells()))
    }

    /// Returns the cells of which any part is in sight from a position. On a flight of stairs it
    /// sees on both floors.
    #[func]
    fn look_from_point(
        &mut self,
        eye: Vector3,
        #[opt(default = Vector3::FORWARD)] facing: Vector3,
    ) -> Answer<Array<Vector3i>> {
        let (options, grid, view) = (self.options(facing), self.level.grid(), &mut self.view);
        Optional(self.obstacles.clone())
            .lend(|it| view.look_from_point(grid, &self.config, eye.core(), &options, it))?;
        Ok(all(view.cells()))
    }

    /// Returns whether the last look saw a cell, in constant time.
    #[func]
    fn has_cell(&self, cell: Vector3i) -> bool {
        self.view.contains(cell.core())
    }
}

/// The cells that a player has seen so far, for fog of war and a minimap.
///
/// Make it with [method SeededMazeGrid.create_explored]. It works with any grid of that size, such
/// as an edited copy.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SeededMazeExplored {
    pub explored: Explored,
}

fn level_of(grid: Option<Gd<SeededMazeGrid>>) -> Answer<Arc<Level>> {
    Ok(required("grid", grid)?.bind().level.clone())
}

#[godot_api]
impl SeededMazeExplored {
    /// Adds cells, such as a [SeededMazeFieldOfView] has seen, and returns how many were new.
    #[func]
    fn add_cells(&mut self, seen: AnyArray) -> Answer<i64> {
        let seen = cells("seen", &seen).collect::<Answer<Vec<_>>>()?;
        Ok(self.explored.add(&seen)? as i64)
    }

    /// Returns whether a cell is explored.
    #[func]
    fn has_cell(&self, cell: Vector3i) -> bool {
        self.explored.contains(cell.core())
    }

    /// Returns 255 for each cell that is explored and otherwise 0, by
    /// [method SeededMazeGrid.get_cell_index]. Each layer is thus the data of an [Image].
    #[func]
    fn get_mask(&self) -> PackedByteArray {
        self.explored.mask().into()
    }

    /// Draws a minimap: [method SeededMazeGrid.to_svg] of the explored cells alone. A secret door
    /// is a wall until both of its sides are explored.
    #[func]
    fn to_svg(
        &self,
        grid: Option<Gd<SeededMazeGrid>>,
        #[opt(default = Optional::NULL)] options: Optional<SeededMazeSvgOptions>,
    ) -> Answer<String> {
        let (level, options) = (level_of(grid)?, options.to_core()?);
        Ok(level.grid().to_svg_explored(&options, &self.explored)?)
    }

    /// Draws the same in characters.
    #[func]
    fn to_text(
        &self,
        grid: Option<Gd<SeededMazeGrid>>,
        #[opt(default = false)] ascii: bool,
    ) -> Answer<String> {
        let (level, options) = (level_of(grid)?, TextOptions::default().ascii(ascii));
        Ok(level.grid().to_text_explored(&options, &self.explored)?)
    }

    /// Returns bytes for a saved game, which name the [param grid] as it now is.
    #[func]
    fn to_bytes(&self, grid: Option<Gd<SeededMazeGrid>>) -> Answer<PackedByteArray> {
        Ok(self.explored.to_bytes(level_of(grid)?.grid())?.into())
    }

    /// Reads what [method to_bytes] saved. Damaged bytes and those of another level are an error.
    #[func]
    fn from_bytes(grid: Option<Gd<SeededMazeGrid>>, bytes: PackedByteArray) -> Answer<Gd<Self>> {
        let explored = Explored::from_bytes(level_of(grid)?.grid(), bytes.as_slice())?;
        Ok(Gd::from_object(Self { explored }))
    }
}

/// Occlusion culling: the chunks, rooms and modules that may be visible from a point, in any
/// direction, and through stairs and holes too.
///
/// It may list what cannot be seen, but never leaves out what can. [member SeededMaze3D.hide_unseen]
/// uses it for the node's own parts. For yours, make one with
/// [method SeededMazeGrid.create_visibility], and again after an edit.
#[derive(GodotClass)]
#[class(no_init)]
pub struct SeededMazeVisibility {
    visibility: Visibility,
}

#[godot_api]
impl SeededMazeVisibility {
    /// Finds what may be visible from a camera at [param eye], in the maze's own coordinates. Of
    /// the [param obstacles], only shut doors hide anything. Returns `false` on an error.
    #[func]
    fn update(
        &mut self,
        eye: Vector3,
        #[opt(default = Optional::NULL)] obstacles: Optional<SeededMazeObstacles>,
    ) -> Answer<bool> {
        obstacles.lend(|it| self.visibility.update(eye.core(), it))?;
        Ok(true)
    }

    /// Returns the chunks that may be visible, as indices in [method SeededMazeGrid.build_meshes].
    #[func]
    fn get_chunks(&self) -> PackedInt32Array {
        all(self.visibility.chunks())
    }

    /// Returns the rooms that may be visible, as indices in [method SeededMazeLevel.get_rooms].
    #[func]
    fn get_rooms(&self) -> PackedInt32Array {
        all(self.visibility.rooms())
    }

    /// Returns the modules that may be visible, as indices in [method SeededMazeLevel.get_modules].
    #[func]
    fn get_modules(&self) -> PackedInt32Array {
        all(self.visibility.modules())
    }

    /// Returns whether what stands in a cell may be visible, in constant time.
    #[func]
    fn has_cell(&self, cell: Vector3i) -> bool {
        self.visibility.contains(cell.core())
    }
}
