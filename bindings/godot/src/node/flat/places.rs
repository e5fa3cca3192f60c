//! What a game asks of a built 2D maze.

use godot::prelude::*;
use seeded_maze::{Marker, MarkerKind};

use super::SeededMaze2D;
use super::building::Built;
use super::floor::Floor;
use crate::answer::{Answer, refusal};
use crate::convert::{AsCore, AsGodot, all};
use crate::data::{SeededMazeGrid, SeededMazeLevel, SeededMazeTiles};

#[godot_api(secondary)]
impl SeededMaze2D {
    /// Returns the level that is built, or `null` if there is none.
    #[func]
    fn get_level(&self) -> Option<Gd<SeededMazeLevel>> {
        Some(SeededMazeLevel::wrap(self.built().ok()?.level.clone()))
    }

    /// Returns its cells, for pathfinding and pictures, or `null` if there is none.
    #[func]
    fn get_grid(&self) -> Option<Gd<SeededMazeGrid>> {
        Some(SeededMazeGrid::wrap(&self.built().ok()?.level))
    }

    /// Returns a copy of the tiles of the floor that is shown. Their coordinates are those of the
    /// [member tile_map_layer].
    #[func]
    fn get_tiles(&self) -> Answer<Gd<SeededMazeTiles>> {
        let tiles = self.shown_floor()?.tiles.clone();
        Ok(Gd::from_object(SeededMazeTiles { tiles }))
    }

    /// Returns spawn points of one [param kind], such as [constant SeededMaze.MARKER_ROOM], on all
    /// floors. [method get_marker_cells] says which each is on.
    #[func]
    fn get_marker_positions(&self, kind: i64) -> Answer<PackedVector2Array> {
        let (built, to_world) = (self.built()?, self.to_world());
        // Others are moved aside for the stairs of three dimensions.
        let is_middle = [MarkerKind::Room, MarkerKind::Module]
            .map(|it| it as i64)
            .contains(&kind);
        let place = |marker: &Marker| match is_middle {
            true => Ok(to_world * built.plane.flatten(marker.position)),
            false => self.cell_to_global(marker.cell.godot()),
        };
        built.markers.numbered(kind)?.iter().map(place).collect()
    }

    /// Returns the cell of each of [method get_marker_positions].
    #[func]
    fn get_marker_cells(&self, kind: i64) -> Answer<Array<Vector3i>> {
        let markers = self.built()?.markers.numbered(kind)?;
        Ok(all(markers.iter().map(|marker| &marker.cell)))
    }

    /// Returns the middle of a cell.
    #[func]
    fn cell_to_global(&self, cell: Vector3i) -> Answer<Vector2> {
        Ok(self.to_world() * self.built()?.plane.middle_of(cell.core())?)
    }

    /// Returns the cell of the shown floor that holds a position, which may be outside the grid. In
    /// a stairwell it is the cell at this end, from which a path can start.
    #[func]
    fn global_to_cell(&self, position: Vector2) -> Answer<Vector3i> {
        let (built, at) = (self.built()?, self.to_level(position)?);
        let (grid, cell) = (
            built.level.grid(),
            built.plane.cell_at(at, self.layer as i32)?,
        );
        let way = self
            .connectors_at(at)?
            .next()
            .filter(|_| !grid.is_walkable(cell));
        let ends = way.map(|it| grid.connectors()[it.connector as usize]);
        let here = ends.map(|it| {
            if it.from.layer == cell.layer {
                it.from
            } else {
                it.to
            }
        });
        Ok(here.unwrap_or(cell).godot())
    }

    /// Returns where the player starts: the recipe's `start`, or else the middle of the top floor.
    #[func]
    fn get_entry_position(&self) -> Answer<Vector2> {
        self.cell_to_global(self.built()?.level.start().godot())
    }

    /// Returns the cell in which the solution ends, as [method SeededMaze3D.get_goal_position]
    /// describes. Compare it with [method global_to_cell], since it may be on another floor.
    #[func]
    fn get_goal_cell(&self) -> Answer<Vector3i> {
        Ok(self.built()?.markers.of_kind(MarkerKind::Goal)[0]
            .cell
            .godot())
    }

    /// Returns the middle of [method get_goal_cell].
    #[func]
    fn get_goal_position(&self) -> Answer<Vector2> {
        self.cell_to_global(self.get_goal_cell()?)
    }
}

impl SeededMaze2D {
    pub(super) fn built(&self) -> Answer<&Built> {
        let built = self.state.built.as_ref();
        built.ok_or_else(|| refusal!("the node has no maze: await its `generated` signal first"))
    }

    pub(super) fn shown_floor(&self) -> Answer<&Floor> {
        Ok(&self.built()?.floors[self.layer as usize])
    }

    pub(super) fn to_level(&self, global: Vector2) -> Answer<Vector2> {
        let to_world = self.to_world();
        match to_world.determinant() == 0.0 {
            true => Err(refusal!("the node or its tile_map_layer has a scale of 0")),
            false => Ok(to_world.affine_inverse() * global),
        }
    }
}
