//! Taking the player from floor to floor.

use godot::prelude::*;
use seeded_maze::{ConnectorKind, TileConnector};

use super::SeededMaze2D;
use crate::answer::{Answer, refusal};
use crate::node::lending::Lend;

#[godot_api(secondary)]
impl SeededMaze2D {
    /// Returns the stairs and holes that lead from a position on the floor that is shown, as
    /// indices in [method SeededMazeGrid.get_connectors].
    #[func]
    fn get_connectors_at(&self, position: Vector2) -> Answer<PackedInt64Array> {
        let ways = self.connectors_at(self.to_level(position)?)?;
        Ok(ways.map(|it| i64::from(it.connector)).collect())
    }

    /// Shows the floor that a stair or a hole leads to from this one, and puts the [member player]
    /// at its other end. Returns `false` on an error.
    #[func]
    fn take_connector(&mut self, connector: i64) -> Answer<bool> {
        let mut ways = self.shown_floor()?.shapes.connectors().iter();
        let way = ways.find(|it| i64::from(it.connector) == connector);
        let layer = self.layer;
        let to = way
            .ok_or_else(|| refusal!("connector {connector} does not lead from layer {layer}"))?
            .to;
        let place = self.to_world() * self.built()?.plane.middle_of(to)?;
        if let Some(mut player) = self.player.get() {
            let _lent = self.lend();
            player.set_global_position(place);
            player.reset_physics_interpolation();
        }
        self.change_layer(to.layer.into())?;
        Ok(true)
    }
}

impl SeededMaze2D {
    pub(super) fn connectors_at(
        &self,
        at: Vector2,
    ) -> Answer<impl Iterator<Item = &TileConnector>> {
        let (plane, ways) = (self.built()?.plane, self.shown_floor()?.shapes.connectors());
        Ok(ways
            .iter()
            .filter(move |it| plane.rect(it.rect).contains_point(at)))
    }

    pub(super) fn serve_player(&mut self) -> Answer<()> {
        if self.use_what_is_near()? {
            return Ok(());
        }
        let (Some(global), Ok(built)) = (self.player_position(), self.built()) else {
            return Ok(());
        };
        let all = built.level.grid().connectors();
        let stairs: Vec<_> = (self.connectors_at(self.to_level(global)?)?)
            .map(|it| it.connector)
            .filter(|&it| all[it as usize].kind == ConnectorKind::Stair)
            .collect();
        self.state.is_off_stairs |= stairs.is_empty();
        if let [stair] = stairs[..]
            && self.player_takes_stairs
            && self.state.is_off_stairs
        {
            self.take_connector(stair.into())?;
        }
        Ok(())
    }
}
