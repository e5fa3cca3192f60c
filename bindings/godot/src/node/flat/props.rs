//! Filling the level with the game's props.

use std::collections::HashMap;

use godot::classes::Marker2D;
use godot::prelude::*;
use seeded_maze::{CellRef, SceneOptions, draw_below};

use super::SeededMaze2D;
use super::building::Built;
use super::changes::Changes;
use crate::answer::{Answer, refusal};
use crate::convert::AsGodot;
use crate::node::props::{PropOrder, PropSpots};
use crate::node::scene::{Weak, instantiate_as};

/// By label.
pub type PlacedProps = HashMap<String, Vec<(Identity, Weak<Node2D>)>>;

/// What must stay the same for a prop's node to outlast an edit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Identity {
    list: usize,
    cell: CellRef,
    position: [u32; 2],
}

#[godot_api(secondary)]
impl SeededMaze2D {
    /// Returns the nodes that were placed for the [member props] with a [param label], on all
    /// floors, less those that have been freed. Each has the metadata `cell`, and `facing`: a
    /// [Vector2] that points away from the wall, or on the floor back towards the start.
    #[func]
    fn get_placed_props(&self, label: String) -> Answer<Array<Gd<Node2D>>> {
        let nodes = self.built()?.props.get(&label);
        let nodes = nodes.ok_or_else(|| refusal!("no props have the label {label:?}"))?;
        Ok(nodes.iter().filter_map(|(_, node)| node.get()).collect())
    }
}

impl SeededMaze2D {
    /// A prop whose place stays is not made again, even if the game has freed it.
    pub(super) fn place_props(&self, built: &mut Built, changes: &mut Changes) -> Answer<()> {
        let order = PropOrder::new(&self.props, || self.get_seed_in_use())?;
        let options = SceneOptions::default().config(built.plane.config);
        let PropSpots { seed, lists } = order.find_spots(&built.level, &options)?;
        let mut old: HashMap<_, _> = built.props.drain().flat_map(|it| it.1).collect();
        for (list, (props, spots)) in lists.into_iter().enumerate() {
            let Some(props) = props.get() else { continue };
            let (label, scenes) = (props.bind().label(), props.bind().scenes());
            let nodes = built.props.entry(label.clone()).or_default();
            for (index, spot) in (0..).zip(spots) {
                let (cell, place) = (spot.cell, built.plane.flatten(spot.position));
                let identity = Identity {
                    list,
                    cell,
                    position: place.to_array().map(f32::to_bits),
                };
                let node = if let Some(kept) = old.remove(&identity) {
                    kept
                } else {
                    let choice = draw_below(&seed, &label, index, scenes.len().max(1) as u32)?;
                    let mut node = match scenes.get(choice as usize) {
                        Some(Some(scene)) => instantiate_as::<Node2D>("a prop's scene", scene)?,
                        _ => Marker2D::new_alloc().upcast(),
                    };
                    node.translate(place);
                    node.set_name(&format!("{label}{}", nodes.len()));
                    node.set_meta("cell", &cell.godot().to_variant());
                    changes.add(built.floors[cell.layer as usize].nodes.props, &node);
                    Weak::of(&node)
                };
                // An edit may change the way back to the start.
                if let Some(mut node) = node.get() {
                    let facing = Vector2::new(spot.facing.x, spot.facing.z);
                    node.set_meta("facing", &facing.to_variant());
                }
                nodes.push((identity, node));
            }
        }
        old.into_values().for_each(|it| changes.remove(it));
        Ok(())
    }
}
