//! The faces of a wall that wobbles too tightly for mitred corners.
//!
//! The wall is everything within half a thickness of its curve, as it is for line of sight. Its faces
//! are where each [rib](super::ribs) enters and leaves that area.

use super::ribs::{Fan, Rib, Ribs};
use crate::base::error::Result;
use crate::base::memory::TryPush;
use crate::build::curves::{Run, Shaper};
use crate::build::geometry::Space;
use crate::build::mesh::shapes::Flat;

/// Ribs that are closer than this, in cells, would only make slivers.
const MINIMUM_GAP: f64 = 1.0 / 1024.0;

/// A wall's left and right faces on one rib.
pub(super) struct CrossSection {
    pub edge: usize,
    pub faces: [Flat; 2],
    /// Whether the wall turns a square corner here.
    pub is_sharp: bool,
}

/// Its memory serves every run in turn.
pub(super) struct Envelope {
    space: Space,
    half_thickness: f64,
    /// The run's curve, and where each edge's points end.
    points: Vec<Flat>,
    edge_ends: Vec<usize>,
    /// The progress of each rib of one edge, and the point that it passes through.
    stops: Vec<(f64, usize)>,
    /// How many points before and after that one can matter to a rib.
    window: usize,
}

impl Envelope {
    pub fn new(space: &Space, shaper: &Shaper) -> Self {
        // Ribs crowd together inside a turn, so a point reaches more of them than its thickness spans.
        let cells = (2.0 * space.wall_thickness / space.cell_size + 1.0 / 16.0).min(1.0);
        Self {
            space: *space,
            half_thickness: space.wall_thickness / 2.0,
            points: Vec::new(),
            edge_ends: Vec::new(),
            stops: Vec::new(),
            window: (cells * shaper.most_points_per_edge() as f64) as usize + 2,
        }
    }

    /// Visits a run's cross sections in order. A closed run repeats its first at the end.
    pub fn trace(
        &mut self,
        shaper: &mut Shaper,
        run: &Run<'_>,
        junctions: [bool; 2],
        mut visit: impl FnMut(CrossSection) -> Result<()>,
    ) -> Result<()> {
        self.shape(shaper, run)?;
        for edge in 0..run.edge_count() {
            let ribs = Ribs::new(&self.space, run, edge);
            visit(self.at_corner(run, junctions, &ribs))?;
            self.choose_stops(run, &ribs)?;
            for &(progress, point) in &self.stops {
                let room = ribs.room(run, junctions, progress);
                visit(CrossSection {
                    edge,
                    faces: self.faces_on(&ribs.rib(progress), point, run.closed, room),
                    is_sharp: false,
                })?;
            }
        }
        if run.closed {
            return visit(self.at_corner(run, junctions, &Ribs::new(&self.space, run, 0)));
        }
        let last = Ribs::new(&self.space, run, run.edge_count() - 1);
        let overhang = if junctions[1] { -1.0 } else { 1.0 };
        visit(self.held(last.edge, &last.end, overhang))
    }

    fn shape(&mut self, shaper: &mut Shaper, run: &Run<'_>) -> Result<()> {
        let (space, edges) = (self.space, run.edge_count());
        self.points.clear();
        self.edge_ends.clear();
        self.points
            .try_reserve(edges * shaper.most_points_per_edge())?;
        self.edge_ends.try_reserve(edges)?;
        shaper.shape(run, |_, points| {
            let world = |&[x, y]: &[f64; 2]| Flat::new(space.east(x), space.south(y));
            self.points.extend(points.iter().map(world));
            self.edge_ends.push(self.points.len());
        });
        Ok(())
    }

    fn first_point(&self, edge: usize) -> usize {
        edge.checked_sub(1)
            .map_or(0, |before| self.edge_ends[before])
    }

    /// The cross section with which an edge starts.
    fn at_corner(&self, run: &Run<'_>, junctions: [bool; 2], ribs: &Ribs) -> CrossSection {
        let edge = ribs.edge;
        if edge == 0 && !run.closed {
            return self.held(edge, &ribs.start, if junctions[0] { 1.0 } else { -1.0 });
        }
        if run.square[edge] {
            return self.held(edge, &ribs.start, 0.0);
        }
        let point = self.first_point(edge);
        CrossSection {
            edge,
            faces: self.faces_on(&ribs.rib(0.0), point, run.closed, f64::INFINITY),
            is_sharp: false,
        }
    }

    /// A straight wall's cross section, some half thicknesses ahead of a corner that stays put.
    fn held(&self, edge: usize, fan: &Fan, ahead: f64) -> CrossSection {
        let middle = fan.corner + fan.leaving * (ahead * self.half_thickness);
        let mitre = match fan.turns() {
            true => fan.arriving + fan.leaving,
            false => fan.leaving,
        };
        let offset = mitre.right() * self.half_thickness;
        CrossSection {
            edge,
            faces: [middle - offset, middle + offset],
            is_sharp: fan.turns(),
        }
    }

    /// Puts a rib through each point of an edge, except where a corner that stays put needs the room.
    fn choose_stops(&mut self, run: &Run<'_>, ribs: &Ribs) -> Result<()> {
        let half_thickness = self.half_thickness / self.space.cell_size;
        let margin = |corner: usize| {
            let is_end = !run.closed && (corner == 0 || corner == run.edge_count());
            let is_held = is_end || run.square[corner % run.square.len()];
            MINIMUM_GAP + if is_held { half_thickness } else { 0.0 }
        };
        let free = margin(ribs.edge)..1.0 - margin(ribs.edge + 1);
        self.stops.clear();
        for point in self.first_point(ribs.edge)..self.edge_ends[ribs.edge] {
            let progress = ribs.bearing(self.points[point]).progress;
            if free.contains(&progress) {
                self.stops.try_push((progress, point))?;
            }
        }
        // In a turn, a steep wave can lean back across the ribs.
        self.stops
            .sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        self.stops
            .dedup_by(|next, kept| next.0 - kept.0 < MINIMUM_GAP);
        Ok(())
    }

    /// Where a rib near this point of the curve enters the wall and leaves it.
    fn faces_on(&self, rib: &Rib, point: usize, closed: bool, room: f64) -> [Flat; 2] {
        let (count, window) = (self.points.len(), self.window);
        let nearby = match closed {
            true => point + count - window.min(count)..=point + count + window,
            false => point.saturating_sub(window)..=(point + window).min(count - 1),
        };
        let (mut left, mut right) = (f64::INFINITY, f64::NEG_INFINITY);
        let mut previous = None;
        for index in nearby {
            let offset = self.points[index % count] - rib.origin;
            let to = Flat::new(offset.dot(rib.across), offset.dot(rib.across.right()));
            let from = previous.replace(to).unwrap_or(to);
            each_crossing(from, to, self.half_thickness, |at| {
                // Beyond its reach is the other side of a U-turn.
                if at.abs() < rib.reach {
                    (left, right) = (left.min(at), right.max(at));
                }
            });
        }
        [left.max(-room), right.min(room)].map(|at| rib.origin + rib.across * at)
    }
}

/// Visits the places where the east axis crosses the circle round `to`, and the two lines that run
/// beside a segment, all at a distance of `radius`.
#[inline]
fn each_crossing(from: Flat, to: Flat, radius: f64, mut visit: impl FnMut(f64)) {
    if from.south.min(to.south) > radius || from.south.max(to.south) < -radius {
        return;
    }
    if to.south.abs() <= radius {
        let half_chord = (radius * radius - to.south * to.south).sqrt();
        visit(to.east - half_chord);
        visit(to.east + half_chord);
    }
    let beside = (to - from).unit().unwrap_or_default().right() * radius;
    for (from, to) in [(from - beside, to - beside), (from + beside, to + beside)] {
        if (from.south < 0.0) != (to.south < 0.0) {
            visit(from.east + (to.east - from.east) * from.south / (from.south - to.south));
        }
    }
}
