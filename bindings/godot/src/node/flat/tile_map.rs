//! Keeping up with the game's tile map, which tells no one when it moves.

use godot::builtin::math::ApproxEq;
use godot::classes::TileSet;
use godot::prelude::*;

use super::plane::world_of;
use super::{NO_TILE, SeededMaze2D};

/// What a build depends on of a tile set: which it is, and its tile size.
pub type TileSetKey = Option<(InstanceId, Vector2i)>;

impl SeededMaze2D {
    pub(super) fn tile_set(&self) -> Option<Gd<TileSet>> {
        self.get_tile_map_layer()?.get_tile_set()
    }

    pub(super) fn tile_set_key(&self) -> TileSetKey {
        (self.tile_set()).map(|it| (it.instance_id(), it.get_tile_size()))
    }

    /// From pixels of the level.
    pub(super) fn to_world(&self) -> Transform2D {
        let map = self.get_tile_map_layer().map(Gd::upcast);
        world_of(&map.unwrap_or_else(|| self.base().clone()))
    }

    pub(super) fn follow_map(&mut self) {
        let key = self.tile_set_key();
        if std::mem::replace(&mut self.state.tile_set, key) != key {
            self.changed("tile_map_layer");
        }
        self.move_with_map();
    }

    pub(super) fn move_with_map(&self) {
        let (own, map) = (world_of(&self.base()), self.to_world());
        if let Some(mut root) = self.state.built.as_ref().and_then(|it| it.root.get())
            && own.determinant() * map.determinant() != 0.0
            && !(own * root.get_transform()).approx_eq(&map)
        {
            root.set_transform(own.affine_inverse() * map);
        }
    }

    /// Why the level is in plain colours, if the settings ask for more.
    pub(super) fn unused_tiles(&self) -> Option<&'static str> {
        let tiles = [
            self.floor_tile,
            self.room_tile,
            self.up_tile,
            self.down_tile,
            self.hole_tile,
        ];
        let has_tiles = tiles != [NO_TILE; 5] || [self.wall_terrain, self.floor_terrain] != [-1; 2];
        match self.get_tile_map_layer() {
            None => {
                has_tiles.then_some("Terrains and tiles have no effect without a tile_map_layer.")
            }
            Some(map) => (map.get_tile_set().is_none())
                .then_some("The tile_map_layer has no tile set, so the level is in plain colours."),
        }
    }
}
