//! Where cells lie in the world, and moving the origin among them.

use std::sync::Arc;

use godot::prelude::*;
use seeded_maze::{CellRef, Config, Coord, GridSize, Level, Space};

use super::SeededMazeEndless3D;
use super::stream::{Loaded, Stream};
use crate::answer::{Answer, refusal};
use crate::convert::{AsCore, AsGodot};
use crate::node::lending::Lend;
use crate::node::props::whole_cell;
use crate::optional::Options;
use crate::options::{SeededMazeConfig, SeededMazeCurveOptions};

#[godot_api(secondary)]
impl SeededMazeEndless3D {
    /// Returns the middle of a cell's floor, whether or not it is loaded.
    #[func]
    fn cell_to_global(&mut self, cell: Vector3i) -> Answer<Vector3> {
        let floor = self.space()?.cell_to_world(CellRef::new(0, 0, cell.z))?;
        let cells = from_origin([cell.x, cell.y].map(i64::from), self.origin_cell.core());
        Ok(self.to_world() * (floor.godot() + metres(cells, self.cell_size)))
    }

    /// Returns the cell that holds a position. On a flight of stairs that is loaded, it is the cell
    /// at the nearer end.
    #[func]
    fn global_to_cell(&mut self, position: Vector3) -> Answer<Vector3i> {
        let local = self.to_local(position)?;
        let cell = self.space()?.world_to_cell(local.core())?;
        let origin = self.origin_cell;
        let (Some(x), Some(y)) = (cell.x.checked_add(origin.x), cell.y.checked_add(origin.y))
        else {
            return Err(refusal!("the position {position} lies past the last cell"));
        };
        let stream = self.current_stream();
        let Some(loaded) = stream.and_then(|it| it.loaded.get(&it.chunk_of(Coord::new(x, y))))
        else {
            return Ok(Vector3i::new(x, y, cell.layer));
        };
        let (level, config) = (&loaded.level, self.config()?);
        let within = local - self.middle_of(level);
        Ok(whole_cell(
            level,
            level.grid().world_to_cell(&config, within.core())?,
        ))
    }

    /// Returns where to put a character or an item in a cell: the middle of its floor, or beside
    /// the stair or hole that is there. It is slower for a cell that is not loaded.
    #[func]
    fn get_standing_position(&mut self, cell: Vector3i) -> Answer<Vector3> {
        let level = self.level_at(cell.core().coord())?;
        let corner = whole_cell(&level, CellRef::default());
        let (x, y) = (cell.x.wrapping_sub(corner.x), cell.y.wrapping_sub(corner.y));
        self.standing_position(&level, CellRef::new(x, y, cell.z))
    }

    /// Returns a place for the player to start: on the top floor, in the middle of the chunk that
    /// holds [member origin_cell].
    #[func]
    fn get_entry_position(&mut self) -> Answer<Vector3> {
        let level = self.level_at(self.origin_cell.core())?;
        self.standing_position(&level, level.grid().start())
    }

    /// Makes a cell the [member origin_cell], moves the [member target] along with the maze, and
    /// emits [signal origin_shifted]. The navigation map follows a few physics frames later.
    #[func]
    fn shift_origin(&mut self, cell: Vector2i) {
        let old = [self.origin_cell.x, self.origin_cell.y].map(i64::from);
        let offset = self.to_world().basis * metres(from_origin(old, cell.core()), self.cell_size);
        // Before the maze moves, in case that a chunk carries it.
        let target = self
            .target_in_tree()
            .map(|it| (it.get_global_position(), it));
        self.origin_cell = cell;
        self.move_chunks();
        let mut base = self.lend();
        if let Some((position, mut target)) = target.filter(|it| it.1.is_instance_valid()) {
            target.set_global_position(position + offset);
            teleported(target);
        }
        base.emit_signal("origin_shifted", vslice![offset]);
    }

    /// Returns a copy of the node's dimensions, for the methods of [SeededMazeGrid].
    #[func]
    fn get_config(&self) -> Gd<SeededMazeConfig> {
        Gd::from_object(self.dimensions())
    }

    /// Returns a copy of the node's curve settings, for the methods of [SeededMazeGrid], or `null`
    /// unless it is [member curved].
    #[func]
    fn get_curve_options(&self) -> Answer<Option<Gd<SeededMazeCurveOptions>>> {
        let curves = self.curved.then(|| self.curves()).transpose()?;
        Ok(curves.map(Gd::from_object))
    }
}

impl SeededMazeEndless3D {
    /// The cell that chunks are loaded round, or `None` while the target is nowhere.
    pub(super) fn target_cell(&self) -> Option<Coord> {
        let space = Space::new(
            GridSize::new(1, 1, 1).ok()?,
            &self.current_stream()?.plan.options.config,
        )
        .ok()?;
        let cell = space.world_to_cell(self.target_position()?.core()).ok()?;
        let Vector2i { x, y } = self.origin_cell;
        Some(Coord::new(
            x.saturating_add(cell.x),
            y.saturating_add(cell.y),
        ))
    }

    pub(super) fn shift_if_far(&mut self) {
        let is_far = |at: Vector3| at.x.hypot(at.z) > self.shift_distance;
        if self.shift_distance > 0.0
            && self.target_position().is_some_and(is_far)
            && let Some(cell) = self.target_cell().map(AsGodot::godot)
            && cell != self.origin_cell
        {
            self.shift_origin(cell);
        }
    }

    pub(super) fn move_chunks(&mut self) {
        let Some(stream) = &self.state.stream else {
            return;
        };
        for loaded in stream.loaded.values() {
            stream.place(loaded, self.origin_cell.core());
        }
        if let Some(holder) = self.state.holder.and_then(|it| it.get()) {
            let _lent = self.lend();
            teleported(holder);
        }
    }

    /// One that carries the node would take the maze along, so it counts as none.
    fn target_in_tree(&self) -> Option<Gd<Node3D>> {
        let itself = self.to_gd().upcast::<Node3D>();
        let is_apart = |it: &Gd<Node3D>| *it != itself && !it.is_ancestor_of(&itself);
        self.target
            .get()
            .filter(|it| it.is_inside_tree() && is_apart(it))
    }

    fn target_position(&self) -> Option<Vector3> {
        match self.target_in_tree() {
            Some(target) => self.to_local(target.get_global_position()).ok(),
            None => Some(Vector3::ZERO),
        }
    }

    fn to_local(&self, position: Vector3) -> Answer<Vector3> {
        let to_world = self.to_world();
        match to_world.basis.determinant().is_normal() {
            true => Ok(to_world.affine_inverse() * position),
            false => Err(refusal!("the node's scale must not be 0")),
        }
    }

    fn config(&self) -> Answer<Config> {
        self.dimensions().to_core()
    }

    /// Its cell (0, 0) is the origin's.
    pub(super) fn space(&mut self) -> Answer<Space> {
        let size = GridSize::new(1, 1, self.endless()?.layers())?;
        Ok(Space::new(size, &self.config()?)?)
    }

    fn level_at(&mut self, cell: Coord) -> Answer<Arc<Level>> {
        if let Some(stream) = self.current_stream()
            && let Some(loaded) = stream.loaded.get(&stream.chunk_of(cell))
        {
            return Ok(loaded.level.clone());
        }
        let size = self.checked_chunk_size()?;
        let chunk = Coord::new(cell.x.div_euclid(size), cell.y.div_euclid(size));
        Ok(self.endless()?.chunk(chunk, size)?.into())
    }

    fn standing_position(&self, level: &Level, cell: CellRef) -> Answer<Vector3> {
        let within = level.grid().standing_place(&self.config()?, cell)?.godot();
        Ok(self.to_world() * (self.middle_of(level) + within))
    }

    fn middle_of(&self, level: &Level) -> Vector3 {
        metres(
            cells_to_middle(level, self.origin_cell.core()),
            self.cell_size,
        )
    }
}

impl Stream {
    pub fn place(&self, loaded: &Loaded, origin: Coord) {
        let (cells, cell_size) = (
            cells_to_middle(&loaded.level, origin),
            self.plan.options.config.cell_size,
        );
        if let Some(mut node) = loaded.node.get() {
            node.set_position(metres(cells, cell_size));
        }
        if let Some(region) = &loaded.region {
            region.place(cells, cell_size);
        }
    }
}

fn cells_to_middle(chunk: &Level, origin: Coord) -> [i64; 2] {
    let [x, y] = chunk.grid().window().map_or([0; 2], |it| [it.x, it.y]);
    let middle = chunk.grid().size().middle();
    from_origin([x + i64::from(middle.x), y + i64::from(middle.y)], origin)
}

fn from_origin([x, y]: [i64; 2], origin: Coord) -> [i64; 2] {
    [x - i64::from(origin.x), y - i64::from(origin.y)]
}

fn metres(cells: [i64; 2], cell_size: f32) -> Vector3 {
    let [east, south] = cells.map(|it| (it as f64 * f64::from(cell_size)) as f32);
    Vector3::new(east, 0.0, south)
}

/// Physics would otherwise learn of the move only after the frame, and interpolation would show it.
fn teleported(mut node: Gd<Node3D>) {
    if node.is_inside_tree() {
        node.propagate_call("force_update_transform");
        node.reset_physics_interpolation();
    }
}
