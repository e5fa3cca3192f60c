use std::sync::Arc;

use godot::prelude::*;
use seeded_maze::{Level, Obstacles};

use super::grid::SeededMazeGrid;
use crate::answer::Answer;
use crate::convert::{AsCore, narrow, required, side};
use crate::optional::Optional;
use crate::shared::Shared;

/// What is in the way while a game is played: shut doors, and blocked cells and openings.
///
/// Pathfinding, flow fields and sight take it. A change takes constant time and rebuilds nothing.
/// Get one from [method SeededMazeGrid.create_obstacles], or the node's own from
/// [method SeededMaze3D.get_obstacles].
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct SeededMazeObstacles {
    pub state: Shared<LevelObstacles>,
    base: Base<RefCounted>,
}

#[derive(Clone)]
pub struct LevelObstacles {
    pub obstacles: Obstacles,
    pub level: Arc<Level>,
}

impl SeededMazeObstacles {
    pub fn wrap(obstacles: Obstacles, level: &Arc<Level>) -> Gd<Self> {
        let level = level.clone();
        let state = Shared::new(LevelObstacles { obstacles, level });
        Gd::from_init_fn(|base| Self { state, base })
    }

    /// Lends the core's, as they are now.
    pub fn read<T>(&self, use_them: impl FnOnce(&Obstacles) -> T) -> T {
        use_them(&self.state.get().obstacles)
    }

    pub fn replace(&self, obstacles: Obstacles, level: &Arc<Level>) {
        let level = level.clone();
        self.state.set(LevelObstacles { obstacles, level });
    }
}

impl Optional<SeededMazeObstacles> {
    /// Lends the core's obstacles, if any were given.
    pub fn lend<T>(&self, use_them: impl FnOnce(Option<&Obstacles>) -> T) -> T {
        let state = self.0.as_ref().map(|it| it.bind().state.get());
        use_them(state.as_ref().map(|it| &it.obstacles))
    }
}

#[godot_api]
impl SeededMazeObstacles {
    /// Emitted when [method set_door_shut] changes a door.
    #[signal]
    fn door_changed(door: i64);

    /// Emitted when [method restore] has replaced everything.
    #[signal]
    fn restored();

    /// Shuts or opens one of [method SeededMazeGrid.get_doors]. It asks for no key. An open one-way
    /// door is still passed only one way. Returns `false` on an error.
    #[func]
    pub fn set_door_shut(&self, door: i64, shut: bool) -> Answer<bool> {
        let was_shut = self.is_door_shut(door);
        let number = narrow("door", door)?;
        (self.state).change(|it| it.obstacles.set_door(number, shut))?;
        if shut != was_shut {
            self.to_gd().emit_signal("door_changed", vslice![door]);
        }
        Ok(true)
    }

    /// Returns whether a door is shut. One that does not exist is not.
    #[func]
    pub fn is_door_shut(&self, door: i64) -> bool {
        usize::try_from(door).is_ok_and(|door| self.read(|it| it.is_door_shut(door)))
    }

    /// Blocks or clears a cell. Nothing enters a blocked cell or sees through it, but whoever
    /// stands in it can leave. Returns `false` on an error.
    #[func]
    fn set_cell_blocked(&self, cell: Vector3i, blocked: bool) -> Answer<bool> {
        (self.state).change(|it| it.obstacles.set_cell(cell.core(), blocked))?;
        Ok(true)
    }

    /// Returns whether a cell is blocked.
    #[func]
    fn is_cell_blocked(&self, cell: Vector3i) -> bool {
        self.read(|it| it.is_cell_blocked(cell.core()))
    }

    /// Blocks or clears one side of a cell, in both directions. A door there keeps its own state.
    /// Returns `false` on an error.
    #[func]
    fn set_opening_blocked(&self, cell: Vector3i, side: i64, blocked: bool) -> Answer<bool> {
        let side = self::side(side)?;
        (self.state).change(|it| it.obstacles.set_opening(cell.core(), side, blocked))?;
        Ok(true)
    }

    /// Returns whether [method set_opening_blocked] blocked one side of a cell, from either side.
    #[func]
    fn is_opening_blocked(&self, cell: Vector3i, side: i64) -> Answer<bool> {
        let side = self::side(side)?;
        Ok(self.read(|it| it.is_opening_blocked(cell.core(), side)))
    }

    /// Returns a copy for a grid, which may be an edited one whose doors have other numbers.
    #[func]
    fn copy_for(&self, grid: Option<Gd<SeededMazeGrid>>) -> Answer<Gd<Self>> {
        let level = required("grid", grid)?.bind().level.clone();
        Ok(Self::wrap(
            self.read(|it| it.copy_for(level.grid()))?,
            &level,
        ))
    }

    /// Returns bytes for a saved game, which every later release reads on every platform.
    #[func]
    pub fn to_bytes(&self) -> Answer<PackedByteArray> {
        let state = self.state.get();
        Ok(state.obstacles.to_bytes(state.level.grid())?.into())
    }

    /// Takes back what [method to_bytes] saved. Damaged bytes and those of another level change
    /// nothing, and the result is `false`.
    #[func]
    fn restore(&self, bytes: PackedByteArray) -> Answer<bool> {
        let level = self.state.get().level.clone();
        self.replace(
            Obstacles::from_bytes(level.grid(), bytes.as_slice())?,
            &level,
        );
        self.to_gd().emit_signal("restored", &[]);
        Ok(true)
    }
}
