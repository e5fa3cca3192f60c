//! Making the level's nodes. A build fills an empty level, and an edit changes only what differs.

use std::sync::Arc;

use godot::init::is_editor_hint;
use godot::prelude::*;
use seeded_maze::{DoorPlace, Level, TileOptions};

use super::SeededMaze2D;
use super::changes::Changes;
use super::door_nodes::{SeededMazeDoor2D, SeededMazeKey2D};
use super::floor::{Floor, add_group, group};
use super::looks::Looks;
use super::navigation::Navigation;
use super::plane::Plane;
use super::props::PlacedProps;
use crate::answer::{Answer, refusal};
use crate::convert::narrow;
use crate::data::{Markers, bare_scene, tile_options};
use crate::node::doors::{PlacedDoor, PlacedKey};
use crate::node::lending::Lend;
use crate::node::scene::Weak;

/// A tile map takes hundreds of bytes for each, and aborts if memory runs out.
const MOST_TILES: usize = 1 << 22;
/// The fog and the plain floor are textures.
const MOST_TILES_IN_A_ROW: i32 = 1 << 14;

pub struct Built {
    pub level: Arc<Level>,
    /// With the wall width settled, so that no edit changes it.
    pub widths: TileOptions,
    pub plane: Plane,
    pub markers: Markers,
    pub door_places: Vec<DoorPlace>,
    pub root: Weak<Node2D>,
    pub floors: Vec<Floor>,
    /// By number. An exit into rock has none.
    pub doors: Vec<Option<PlacedDoor<SeededMazeDoor2D>>>,
    pub keys: Vec<PlacedKey<SeededMazeKey2D>>,
    pub props: PlacedProps,
    pub looks: Looks,
    pub navigation: Option<Navigation>,
}

impl SeededMaze2D {
    pub(super) fn build(&mut self) -> Answer<()> {
        let (level, mut root) = (self.latest_level()?, group("Level"));
        let (built, changes) = match self.fill(&mut root, &level) {
            Ok(filled) => filled,
            Err(refusal) => {
                root.free();
                return Err(refusal);
            }
        };
        changes.apply(built.root);
        if !self.play.continues_in(&level) {
            (self.state.fog, self.state.is_off_stairs) = (None, false);
            if !is_editor_hint() {
                self.layer = level.grid().start().layer.into();
            }
        }
        self.layer = self.layer.clamp(0, built.floors.len() as i64 - 1);
        self.play.begin(&level, &self.to_gd().upcast())?;
        // The game's scenes may ask about the maze as they enter the tree.
        self.state.built = Some(built);
        self.move_with_map();
        self.show_layer();
        let mut holder = self.holder();
        {
            let _lent = self.lend();
            holder.add_child(&root);
        }
        self._show_state();
        Ok(())
    }

    /// Brings the level that is built up to its latest edit.
    pub(super) fn amend(&mut self) -> Answer<()> {
        let (level, mut changes) = (self.latest_level()?, Changes::default());
        let Some(mut built) = self.state.built.take() else {
            return Ok(());
        };
        let old_doors = Vec::from_iter(built.doors.iter().flatten().map(|it| it.body.id()));
        let (changed_layers, root) = (self.update(&mut built, &level, &mut changes), built.root);
        self.state.built = Some(built);
        let is_shown_changed = changed_layers?.contains(&(self.layer as usize));
        self.play.begin(&level, &self.to_gd().upcast())?;
        if is_shown_changed {
            self.show_navigation();
            self.show_looks();
        }
        let obstacles = self.get_obstacles()?;
        let is_open = |door| !obstacles.bind().state.get().obstacles.is_door_shut(door);
        let doors = self.built()?.doors.iter().enumerate();
        let doors = Vec::from_iter(doors.filter_map(|(number, &it)| Some((it?, is_open(number)))));
        let _lent = self.lend();
        changes.apply(root);
        for (mut door, is_open) in doors {
            // One that was kept may be swinging.
            door.look.take_if(|_| old_doors.contains(&door.body.id()));
            door.show(is_open, true);
        }
        Ok(())
    }

    fn fill(&self, root: &mut Gd<Node2D>, level: &Arc<Level>) -> Answer<(Built, Changes)> {
        let tile_set = self.tile_set();
        let looks = self.looks(add_group(root, "Looks"), tile_set.as_ref())?;
        let tile_size = tile_set.map_or(self.tile_size, |it| it.get_tile_size());
        if tile_size.x.min(tile_size.y) < 1 {
            return Err(refusal!("tile_size must be at least 1, but is {tile_size}"));
        }
        let widths = tile_options(self.corridor_width, self.wall_width)?;
        let top = level.tiles(0, &widths)?;
        if top.values().len() > MOST_TILES || top.width().max(top.height()) > MOST_TILES_IN_A_ROW {
            return Err(refusal!(
                "a floor may have {MOST_TILES} tiles, and {MOST_TILES_IN_A_ROW} in a row, but has {} x {}",
                top.width(),
                top.height()
            ));
        }
        let layers = narrow("navigation_layers", self.navigation_layers)?;
        let mut built = Built {
            level: level.clone(),
            widths: widths.wall_width(Some(top.wall_width())),
            plane: Plane::new(level, &top, tile_size.to_vector2())?,
            markers: Markers::default(),
            door_places: Vec::new(),
            root: Weak::of(root),
            floors: Vec::new(),
            doors: Vec::new(),
            keys: Vec::new(),
            props: PlacedProps::default(),
            looks,
            navigation: (self.navigation_enabled).then(|| Navigation::new(root, layers)),
        };
        let mut changes = Changes::default();
        self.update(&mut built, level, &mut changes)?;
        // No edit moves a key.
        self.place_keys(&mut built, &mut changes)?;
        Ok((built, changes))
    }

    /// Returns the layers that differ from what was there.
    fn update(
        &self,
        built: &mut Built,
        level: &Arc<Level>,
        changes: &mut Changes,
    ) -> Answer<Vec<usize>> {
        let scene = bare_scene(level, built.plane.config)?;
        (built.markers, built.door_places) = (Markers::from(&scene), scene.doors().to_vec());
        let before = std::mem::replace(&mut built.level, level.clone());
        let mut changed_layers = Vec::new();
        for layer in 0..level.grid().size().layers() as usize {
            if self.update_floor(built, layer, changes)? {
                changed_layers.push(layer);
            }
        }
        self.place_doors(built, before.grid().doors(), changes)?;
        self.place_props(built, changes)?;
        Ok(changed_layers)
    }
}
