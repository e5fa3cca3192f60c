//! The methods for doors and keys that the 2D and the 3D node both have.

/// A class of an extension cannot inherit another's methods, so each node has its own. It supplies
/// `stage`, `reach_from`, `placed_door` and `key_look`.
macro_rules! door_methods {
    ($class:ident, $position:ident) => {
        mod shared {
            use godot::prelude::*;
            use seeded_maze::{Door, DoorKind};
            use $crate::answer::{Answer, refusal};
            use $crate::convert::item;
            use $crate::data::SeededMazeObstacles;
            use $crate::node::doors::{by_id, set_present};
            use $crate::node::lending::Lend;

            use super::$class;

            #[godot_api(secondary)]
            impl $class {
                /// Opens a door, with no need of its key. Its collider, its scene, navigation and
                /// [method get_obstacles] follow, and nothing is rebuilt. Returns `false` on an error.
                #[func]
                fn open_door(&mut self, door: i64) -> Answer<bool> {
                    self.set_door_shut(door, false)
                }

                /// Shuts a door. One that has been open needs no key again. Returns `false` on an error.
                #[func]
                fn shut_door(&mut self, door: i64) -> Answer<bool> {
                    self.set_door_shut(door, true)
                }

                /// Returns whether a door is open.
                #[func]
                fn is_door_open(&self, door: i64) -> Answer<bool> {
                    item("door", self.stage()?.doors, door)?;
                    Ok(!self.get_obstacles()?.bind().is_door_shut(door))
                }

                /// Opens a door if the player can, who stands at [param from]. A locked one takes its key, and
                /// uses up a small one. A shortcut or a one-way door opens only from its own side. Otherwise
                /// it emits [signal door_refused]. Returns whether the door is open.
                #[func]
                fn try_door(&mut self, door: i64, from: $position) -> Answer<bool> {
                    if self.is_door_open(door)? {
                        return Ok(true);
                    }
                    let (stage, at) = (self.stage()?, self.reach_from(from)?.at);
                    let is_on_own_side = stage.is_on_own_side(door as usize, at);
                    let data = stage.grid.doors()[door as usize];
                    if self.play.progress.pay_for(&data, is_on_own_side) {
                        return self.open_door(door);
                    }
                    self.lend().emit_signal("door_refused", vslice![door]);
                    Ok(false)
                }

                /// Picks up a key, which hides it and emits [signal key_taken]. Returns `false` if it was
                /// already taken.
                #[func]
                fn take_key(&mut self, key: i64) -> Answer<bool> {
                    let data = *item("key", self.stage()?.grid.keys(), key)?;
                    if self.play.progress.has_taken(&data) {
                        return Ok(false);
                    }
                    self.play.progress.take(&data);
                    self.play.tried.clear();
                    let look = self.key_look(key as usize);
                    let mut base = self.lend();
                    look.inspect(|&it| set_present(it, false));
                    base.emit_signal("key_taken", vslice![key]);
                    Ok(true)
                }

                /// Returns whether a key has been picked up.
                #[func]
                fn is_key_taken(&self, key: i64) -> Answer<bool> {
                    let key = item("key", self.stage()?.grid.keys(), key)?;
                    Ok(self.play.progress.has_taken(key))
                }

                /// Returns the `id` of each key that is taken and not used up.
                #[func]
                fn get_held_key_ids(&self) -> PackedInt64Array {
                    self.play.progress.held_ids().map(i64::from).collect()
                }

                /// Returns the node's obstacles, for pathfinding, flow fields and sight. It is the same object
                /// after every build. A door that you change in it opens or shuts in the scene, but a blocked
                /// cell or opening changes neither collision nor Godot's navigation.
                #[func]
                pub(in crate::node) fn get_obstacles(&self) -> Answer<Gd<SeededMazeObstacles>> {
                    self.stage()?;
                    let obstacles = self.play.obstacles.clone();
                    obstacles.ok_or_else(|| refusal!("the node has no obstacles yet"))
                }

                #[func]
                fn _door_changed(&mut self, door: i64) {
                    let (Ok(stage), Ok(open)) = (self.stage(), self.is_door_open(door)) else {
                        return;
                    };
                    let data = stage.grid.doors()[door as usize];
                    self.play.progress.unlock(&data);
                    let placed = self.placed_door(door as usize);
                    let mut base = self.lend();
                    placed.inspect(|it| it.show(open, false));
                    let signal = if open { "door_opened" } else { "door_shut" };
                    base.emit_signal(signal, vslice![door]);
                }

                /// Sets every door's and key's nodes, with no signal.
                #[func]
                pub(in crate::node) fn _show_state(&mut self) {
                    let (Ok(stage), Ok(obstacles)) = (self.stage(), self.get_obstacles()) else {
                        return;
                    };
                    let is_open = |door| !obstacles.bind().is_door_shut(door as i64);
                    let doors: Vec<_> = (0..stage.doors.len())
                        .filter_map(|door| Some((self.placed_door(door)?, is_open(door))))
                        .collect();
                    let is_taken = |key| self.play.progress.has_taken(key);
                    let keys: Vec<_> = (stage.grid.keys().iter().enumerate())
                        .filter_map(|(number, key)| Some((self.key_look(number)?, is_taken(key))))
                        .collect();
                    self.play.tried.clear();
                    let _lent = self.lend();
                    for (door, open) in doors {
                        door.show(open, true);
                    }
                    for (look, is_taken) in keys {
                        set_present(look, !is_taken);
                    }
                }
            }

            impl $class {
                fn set_door_shut(&mut self, door: i64, shut: bool) -> Answer<bool> {
                    let obstacles = self.get_obstacles()?;
                    // They call back to `_door_changed`.
                    let _lent = self.lend();
                    obstacles.bind().set_door_shut(door, shut)
                }

                pub(in crate::node) fn door_scene(&self, door: &Door) -> Option<Gd<PackedScene>> {
                    match door.kind {
                        DoorKind::Locked => by_id(&self.locked_door_scenes, door.key),
                        DoorKind::Secret => self.secret_door_scene.clone(),
                        DoorKind::Shortcut => self.shortcut_door_scene.clone(),
                        DoorKind::OneWay => self.one_way_door_scene.clone(),
                        _ => self.plain_door_scene.clone(),
                    }
                }

                pub(in crate::node) fn player_position(&self) -> Option<$position> {
                    let player = self.player.get().filter(|it| it.is_inside_tree());
                    player.map(|it| it.get_global_position())
                }

                /// Takes a key or tries a door, and returns whether it did. One thing in a frame,
                /// since a signal's handler may build another level.
                pub(in crate::node) fn use_what_is_near(&mut self) -> Answer<bool> {
                    let (Some(global), Ok(stage)) = (self.player_position(), self.stage()) else {
                        return Ok(false);
                    };
                    let (reach, obstacles) = (self.reach_from(global)?, self.get_obstacles()?);
                    let is_left =
                        |&key: &usize| !self.play.progress.has_taken(&stage.grid.keys()[key]);
                    let may_try =
                        |&door: &usize| self.player_opens_doors && self.placed_door(door).is_some();
                    let (key, doors) = obstacles.bind().read(|it| {
                        let doors = Vec::from_iter(stage.doors_in(reach, it).filter(may_try));
                        (stage.keys_in(reach, it).find(is_left), doors)
                    });
                    self.play.tried.retain(|door| doors.contains(door));
                    if let Some(key) = key {
                        return self.take_key(key as i64);
                    }
                    let Some(&door) = doors.iter().find(|it| !self.play.tried.contains(it)) else {
                        return Ok(false);
                    };
                    self.play.tried.push(door);
                    self.try_door(door as i64, global).map(|_| true)
                }
            }
        }
    };
}

pub(in crate::node) use door_methods;
