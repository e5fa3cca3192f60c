//! Finds where mitred corners have failed: folds, overlaps and spikes.

use super::ribs::Ribs;
use super::{Node, Ribbon};
use crate::build::curves::{MAX_DEVIATION, Run};
use crate::build::mesh::shapes::{Flat, looks_up, top_triangles};

impl Ribbon {
    /// Takes the run that was just laid, and whether each of its ends meets a junction.
    pub(super) fn is_faulty(&self, run: &Run<'_>, junctions: [bool; 2]) -> bool {
        if !self.is_right_side_out() {
            return true;
        }
        let space = &self.space;
        let farthest = MAX_DEVIATION * space.cell_size + space.wall_thickness / 2.0;
        // A face that starts on a post is exactly at the end of its room.
        let rounding = space.cell_size * f64::from(f32::EPSILON);
        let mut ribs = Ribs::new(space, run, 0);
        let (mut reached, mut leans_back) = ([f64::NEG_INFINITY; 2], false);
        for (index, node) in self.nodes.iter().enumerate() {
            if node.edge != ribs.edge {
                ribs = Ribs::new(space, run, node.edge);
            }
            let closes_loop = run.closed && index + 1 == self.nodes.len();
            let edges_behind = if closes_loop {
                run.edge_count()
            } else {
                node.edge
            };
            for (face, reached) in node.faces.into_iter().zip(&mut reached) {
                let bearing = ribs.bearing(face);
                let room = ribs.room(run, junctions, bearing.progress) + rounding;
                if bearing.deviation > farthest.min(room) {
                    return true;
                }
                let progress = edges_behind as f64 + bearing.progress;
                leans_back |= progress < std::mem::replace(reached, progress);
            }
        }
        // Faces that pass the ribs in order cannot cross, so the slow test is seldom needed.
        leans_back && self.faces_cross()
    }

    /// Whether every top looks up, and every face looks the way that its normals point.
    fn is_right_side_out(&self) -> bool {
        (1..self.nodes.len()).all(|index| {
            let [from, to] = [index - 1, index].map(|index| self.nodes[index].faces);
            let places = [from[0], from[1], to[0], to[1]];
            let headings = [
                self.mitre_heading(index - 1, 1),
                self.mitre_heading(index, 0),
            ];
            let follows_headings = |face: usize| {
                let step = to[face] - from[face];
                step == Flat::default() || headings.iter().all(|&it| it.dot(step) > 0.0)
            };
            let looks_down = |&[a, b, c]: &[usize; 3]| looks_up(&places, [a, c, b]);
            (0..2).all(follows_headings) && !top_triangles(&places).iter().any(looks_down)
        })
    }

    fn faces_cross(&self) -> bool {
        let segments = self.nodes.windows(2);
        let wrapped = segments
            .clone()
            .take(if self.closed { usize::MAX } else { 0 });
        // Nothing further along than this can reach back.
        let window = 2 * self.most_nodes_per_edge();
        let faces = |pair: &[Node]| [0, 1].map(|face| [pair[0].faces[face], pair[1].faces[face]]);
        (0..segments.len()).any(|index| {
            let own = faces(&self.nodes[index..]);
            let later = self.nodes[index + 1..].windows(2).chain(wrapped.clone());
            let mut others = later.take(window).flat_map(faces);
            others.any(|other| {
                own.iter()
                    .any(|&face| splits(face, other) && splits(other, face))
            })
        })
    }
}

/// Whether the ends of a segment lie strictly on opposite sides of a line.
fn splits([from, to]: [Flat; 2], segment: [Flat; 2]) -> bool {
    let [first, second] = segment.map(|end| (to - from).right().dot(end - from));
    first * second < 0.0
}
