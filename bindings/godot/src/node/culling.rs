//! Hiding what the camera cannot see.

use godot::classes::RenderingServer;
use godot::classes::camera_3d::ProjectionType;
use godot::init::is_editor_hint;
use godot::prelude::*;
use seeded_maze::{CellRef, Door, Side, Visibility};

use super::SeededMaze3D;
use super::building::Built;
use super::lending::Lend;
use super::parts::{self, Group};
use super::scene::Weak;
use crate::answer::Answer;
use crate::convert::AsCore;
use crate::optional::Optional;

pub struct Culling {
    visibility: Visibility,
    parts: Vec<Part>,
}

/// A node that is shown or hidden as a whole.
struct Part {
    node: Weak<Node3D>,
    place: Place,
    is_shown: bool,
}

enum Place {
    Chunks(Vec<u32>),
    Module(u32),
}

impl Culling {
    fn new(built: &Built) -> Answer<Self> {
        let (shown, placed) = (&built.shown, &built.placed);
        let (grid, options) = (shown.level.grid(), &shown.options);
        let chunks_of = |cells: &[CellRef]| {
            let chunks = cells.iter().filter_map(|&at| shown.chunks.of_cell(at).ok());
            Place::Chunks(chunks.collect())
        };
        let mut places = Vec::new();
        for (group, &node) in &placed.groups {
            if let &Group::PropsIn(chunk) = group {
                places.push((node, Place::Chunks(vec![chunk])));
            }
        }
        for (entry, made) in &placed.parts {
            places.extend(made.nodes.iter().filter_map(|&node| match entry.part {
                parts::Part::Mesh { chunk } => Some((node, Place::Chunks(vec![chunk]))),
                parts::Part::Module(module) => Some((node, Place::Module(module))),
                _ => None,
            }));
        }
        for (door, data) in placed.doors.iter().zip(grid.doors()) {
            let body = door.body.get().map(|body| Weak::of(&body.upcast()));
            places.extend(body.map(|body| (body, chunks_of(&cells_beside(data)))));
        }
        for (key, data) in placed.keys.iter().zip(grid.keys()) {
            places.push((key.node, chunks_of(&[data.cell])));
        }
        let part = |(node, place)| Part {
            node,
            place,
            is_shown: true,
        };
        let curves = options.curves.as_ref();
        Ok(Self {
            visibility: Visibility::new(&shown.level, &shown.config, curves, &options.mesh)?,
            parts: places.into_iter().map(part).collect(),
        })
    }

    /// Shows all that it hid.
    pub fn end(mut self) {
        let hidden = self.changes(false).into_iter().filter_map(|it| it.0.get());
        hidden.for_each(|mut node| node.set_visible(true));
    }

    /// The nodes to show or to hide. Unless it `hides`, all are shown.
    fn changes(&mut self, hides: bool) -> Vec<(Weak<Node3D>, bool)> {
        let (chunks, modules) = (self.visibility.chunks(), self.visibility.modules());
        let mut changes = Vec::new();
        for part in &mut self.parts {
            let is_shown = !hides
                || match &part.place {
                    Place::Chunks(own) => own.iter().any(|it| chunks.binary_search(it).is_ok()),
                    Place::Module(own) => modules.binary_search(own).is_ok(),
                };
            if std::mem::replace(&mut part.is_shown, is_shown) != is_shown {
                changes.push((part.node, is_shown));
            }
        }
        changes
    }
}

/// The cells on both sides of a door.
fn cells_beside(door: &Door) -> Vec<CellRef> {
    let along = match door.side {
        Side::North | Side::South => Side::East,
        Side::East | Side::West => Side::South,
    };
    let own = std::iter::successors(Some(door.cell), |at| Some(at.step(along)));
    let own = own.take(door.width as usize);
    own.flat_map(|at| [at, at.step(door.side)]).collect()
}

#[godot_api(secondary)]
impl SeededMaze3D {
    #[func]
    fn _cull(&mut self) {
        match self.culling_changes() {
            Ok(changes) => {
                let _lent = self.lend();
                for (node, is_shown) in changes {
                    if let Some(mut node) = node.get() {
                        node.set_visible(is_shown);
                    }
                }
            }
            Err(refusal) => {
                // It would be refused again in every frame.
                self.hide_unseen = false;
                refusal.report();
            }
        }
    }
}

impl SeededMaze3D {
    /// Just before a frame is drawn, every script has moved the camera.
    pub(super) fn set_culling_before_draw(&mut self, on: bool) {
        if is_editor_hint() {
            return;
        }
        let (mut server, cull) = (RenderingServer::singleton(), self.base().callable("_cull"));
        if on {
            server.connect("frame_pre_draw", &cull);
        } else {
            server.disconnect("frame_pre_draw", &cull);
        }
    }

    fn culling_changes(&mut self) -> Answer<Vec<(Weak<Node3D>, bool)>> {
        let eye = self.hide_unseen.then(|| self.eye()).flatten();
        let obstacles = self.get_obstacles().ok().filter(|_| self.opaque_doors);
        let Some(built) = &mut self.state.built else {
            return Ok(Vec::new());
        };
        if eye.is_some() && built.culling.is_none() {
            built.culling = Some(Culling::new(built)?);
        }
        let Some(culling) = &mut built.culling else {
            return Ok(Vec::new());
        };
        if let Some(eye) = eye {
            Optional(obstacles).lend(|it| culling.visibility.update(eye.core(), it))?;
        }
        Ok(culling.changes(eye.is_some()))
    }

    /// Where the camera is in the maze, if it sees from one point.
    fn eye(&self) -> Option<Vector3> {
        let camera = self.base().get_viewport()?.get_camera_3d()?;
        let eye = self.to_world().affine_inverse() * camera.get_camera_transform().origin;
        (camera.get_projection() != ProjectionType::ORTHOGONAL).then_some(eye)
    }
}
