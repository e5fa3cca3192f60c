//! Doors and keys in play, by the rules and under the names that the 3D node has.

use godot::prelude::*;
use seeded_maze::Obstacles;

use super::SeededMaze2D;
use super::door_nodes::{SeededMazeDoor2D, SeededMazeKey2D};
use super::fog::Fog;
use crate::answer::Answer;
use crate::convert::{AsGodot, item};
use crate::node::doors::{PlacedDoor, Progress, Reach, Stage, door_methods, entry};
use crate::node::scene::Weak;

door_methods!(SeededMaze2D, Vector2);

#[godot_api(secondary)]
impl SeededMaze2D {
    /// Returns the doors of all floors. A door's number is its index here. Each build makes new
    /// nodes, but an [method edit] keeps those whose numbers stay. One that leads into rock is `null`, since tiles show a wall there.
    #[func]
    fn get_doors(&self) -> Answer<Array<Option<Gd<SeededMazeDoor2D>>>> {
        let doors = self.built()?.doors.iter();
        Ok(doors.map(|it| it.and_then(|it| it.body.get())).collect())
    }

    /// Returns the keys of all floors, taken or not. A key's number is its index here.
    #[func]
    fn get_keys(&self) -> Answer<Array<Option<Gd<SeededMazeKey2D>>>> {
        Ok(self.built()?.keys.iter().map(|it| it.node.get()).collect())
    }

    /// Returns the doors, the keys, what is blocked or explored, and the [member layer], for a
    /// saved game. It holds only text and numbers, so it can be stored as JSON.
    #[func]
    fn save_state(&self) -> Answer<VarDictionary> {
        let (grid, bytes) = (
            self.built()?.level.grid(),
            self.get_obstacles()?.bind().to_bytes()?,
        );
        let mut state = self.play.progress.save(grid, &bytes);
        state.set("layer", self.layer);
        state.set("explored", &Fog::save(self.state.fog.as_ref(), grid)?);
        Ok(state)
    }

    /// Takes back what [method save_state] gave, and emits no signal. The same level must be built
    /// first. Otherwise nothing changes, and the result is `false`.
    #[func]
    fn restore_state(&mut self, state: AnyDictionary) -> Answer<bool> {
        let built = self.built()?;
        let (progress, obstacles) = Progress::restore(built.level.grid(), &state)?;
        let fog = Fog::restore(built.level.grid(), &entry(&state, "explored")?)?;
        // JSON gives whole numbers back as floats.
        let layer = state
            .get("layer")
            .and_then(|it| it.try_to_relaxed().ok())
            .unwrap_or(-1);
        item("layer", &built.floors, layer)?;
        self.set_state(progress, obstacles, Some(fog), layer)
    }

    /// Puts doors, keys, fog and the [member layer] back as they were at the start. A new level does
    /// so by itself, but [method edit] and a rebuild of the same level do not.
    #[func]
    fn reset_state(&mut self) -> Answer<bool> {
        let grid = self.built()?.level.grid();
        let (obstacles, layer) = (Obstacles::new(grid)?, grid.start().layer.into());
        self.set_state(Progress::default(), obstacles, None, layer)
    }
}

impl SeededMaze2D {
    fn stage(&self) -> Answer<Stage<'_>> {
        let built = self.built()?;
        Ok(Stage {
            grid: built.level.grid(),
            config: &built.plane.config,
            doors: &built.door_places,
            markers: &built.markers,
        })
    }

    fn reach_from(&self, global: Vector2) -> Answer<Reach> {
        let plane = &self.built()?.plane;
        Ok(Reach {
            at: plane
                .lift(self.to_level(global)?, self.layer as i32)?
                .godot(),
            length: plane.in_tiles(self.reach),
        })
    }

    fn placed_door(&self, door: usize) -> Option<PlacedDoor<SeededMazeDoor2D>> {
        self.built().ok()?.doors[door]
    }

    fn key_look(&self, key: usize) -> Option<Weak<Node>> {
        Some(self.built().ok()?.keys[key].look)
    }

    fn set_state(
        &mut self,
        progress: Progress,
        obstacles: Obstacles,
        fog: Option<Fog>,
        layer: i64,
    ) -> Answer<bool> {
        let (level, node) = (self.built()?.level.clone(), self.to_gd().upcast::<Object>());
        self.play.set_obstacles(obstacles, &level, &node);
        (self.play.progress, self.layer) = (progress, layer);
        (self.state.fog, self.state.is_off_stairs) = (fog, false);
        self.show_layer();
        self._show_state();
        Ok(true)
    }
}
