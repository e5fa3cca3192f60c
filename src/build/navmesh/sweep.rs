//! Covers a layer's open tiles with rectangles, in one pass from north to south.
//!
//! Each row of tiles falls into strips. A strip with the same ends as one in the row above
//! lengthens that one's rectangle, so a straight corridor is one polygon whichever way it runs.
//! A rectangle's outline takes in every corner of a neighbour that lies on it.

use std::iter::successors;
use std::mem::swap;

use super::NavMesh;
use super::inset::Inset;
use super::ring::Rings;
use super::sieve::Sieve;
use super::tiles::{CLOSED, Tiles};
use crate::base::error::Result;
use crate::base::memory;
use crate::build::geometry::Space;
use crate::grid::{CellRef, Grid};

/// The lines at the western and eastern ends of some open tiles. Line `n` is before tile `n`.
type Strip = [usize; 2];

/// A vertex part of the way along a rectangle's western or eastern side.
#[derive(Clone, Copy)]
struct Doorpost {
    vertex: u32,
    /// The next one to the north on the same side.
    previous: Option<u32>,
}

pub(super) struct Sweep<'a> {
    space: &'a Space,
    inset: &'a Inset,
    tiles: Tiles<'a>,
    /// The ends of the strips north and south of the line that has been reached, in pairs.
    above: Sieve<usize>,
    below: Sieve<usize>,
    ending: Sieve<Strip>,
    beginning: Sieve<Strip>,
    /// The north-south line of each new vertex.
    crossings: Sieve<usize>,
    /// The lines in this row of cells where a side passage leaves a north-south corridor.
    doorways: Sieve<usize>,
    doorposts: Vec<Doorpost>,
    /// The x of each cell in this row that has a ring.
    wells: Vec<i32>,
    // The rest have an entry for each north-south line.
    east: Vec<f64>,
    /// The eastern end of the strip below that starts here, until it is matched. Otherwise 0.
    unmatched: Vec<usize>,
    /// How many vertices are wanted here, and then the first of them.
    wanted: Vec<u8>,
    first_vertex: Vec<u32>,
    /// The first and last vertex on the northern side of the rectangle or ring that starts here.
    tops: Vec<[u32; 2]>,
    /// The newest doorpost on the western and eastern side of the rectangle that starts here.
    sides: Vec<[Option<u32>; 2]>,
}

impl<'a> Sweep<'a> {
    pub fn new(grid: &'a Grid, space: &'a Space, inset: &'a Inset) -> Result<Self> {
        let width = grid.size().width();
        let lines = 2 * width as usize + 2;
        let east = |line| line_position(line, width, inset.core, |x| space.east(x));
        Ok(Self {
            space,
            inset,
            tiles: Tiles::new(grid)?,
            above: Sieve::new(2 * lines)?,
            below: Sieve::new(2 * lines)?,
            ending: Sieve::new(lines)?,
            beginning: Sieve::new(lines)?,
            crossings: Sieve::new(3 * lines)?,
            doorways: Sieve::new(lines)?,
            doorposts: memory::with_capacity(2 * grid.size().cells_per_layer())?,
            wells: memory::with_capacity(width as usize)?,
            east: memory::collect((0..lines as i32).map(east))?,
            unmatched: memory::filled(0, lines)?,
            wanted: memory::filled(0, lines)?,
            first_vertex: memory::filled(0, lines + 1)?,
            tops: memory::filled([0; 2], lines)?,
            sides: memory::filled([None; 2], lines)?,
        })
    }

    /// Adds a layer to a mesh that has room for it.
    pub fn cover(&mut self, layer: i32, mesh: &mut NavMesh) {
        let Self { space, inset, .. } = *self;
        let (rings, height) = (Rings { space, inset }, space.size.height());
        self.doorposts.clear();
        for line in 0..2 * height + 2 {
            self.find_strips(layer, line);
            self.match_strips();
            for [west, east] in self.wells.iter().map(|&x| core(x)) {
                self.wanted[west] = rings.vertices_per_corner();
                self.wanted[east] = rings.vertices_per_corner();
            }
            let south = line_position(line, height, inset.core, |y| space.south(y));
            self.add_vertices(mesh, space.floor(layer), south);
            self.add_doorposts();
            self.end_rectangles(mesh, layer);
            let vertex = &self.first_vertex;
            if line % 2 == 0 {
                self.doorways.clear();
                for x in self.wells.drain(..) {
                    let [west, east] = core(x);
                    let [north_west, north_east] = self.tops[west];
                    let corners = [north_west, north_east, vertex[west], vertex[east]];
                    rings.add(mesh, CellRef::new(x, line / 2 - 1, layer), corners);
                }
            }
            for [west, east] in self.wells.iter().map(|&x| core(x)) {
                self.tops[west] = [vertex[west], vertex[east]];
            }
            for &[west, east] in self.beginning.items() {
                self.tops[west] = [vertex[west + 1] - 1, vertex[east]];
            }
        }
    }

    fn find_strips(&mut self, layer: i32, row: i32) {
        swap(&mut self.above, &mut self.below);
        let tiles = self.tiles.row(layer, row, &mut self.wells);
        let mut before = CLOSED;
        self.below
            .refill(tiles.iter().enumerate().map(|(line, &tile)| {
                let ends = usize::from(before != CLOSED) + usize::from(tile != CLOSED);
                let changes = tile != std::mem::replace(&mut before, tile);
                (line, ends * usize::from(changes))
            }));
        if row % 2 == 1 {
            let gaps = self.below.items().get(1..).unwrap_or_default();
            let gaps = gaps.chunks_exact(2);
            self.doorways
                .refill(gaps.map(|gap| (gap[0], usize::from(gap[0] == gap[1]))));
        }
    }

    /// Sorts out which rectangles end and which begin, and wants a vertex at each of their corners.
    fn match_strips(&mut self) {
        let (unmatched, wanted) = (self.unmatched.as_mut_slice(), self.wanted.as_mut_slice());
        wanted.fill(0);
        let mut offer = |[west, east]: Strip, kept: bool| {
            wanted[west] |= u8::from(kept);
            wanted[east] |= u8::from(kept);
            ([west, east], usize::from(kept))
        };
        for [west, east] in strips(&self.below) {
            unmatched[west] = east;
        }
        self.ending.refill(strips(&self.above).map(|[west, east]| {
            let ends = unmatched[west] != east;
            unmatched[west] *= usize::from(ends);
            offer([west, east], ends)
        }));
        self.beginning
            .refill(strips(&self.below).map(|[west, east]| {
                offer([west, east], std::mem::take(&mut unmatched[west]) != 0)
            }));
    }

    fn add_vertices(&mut self, mesh: &mut NavMesh, floor: f64, south: f64) {
        let mut next = mesh.vertices.len() as u32;
        let lines = self.wanted.iter().zip(&mut self.first_vertex).enumerate();
        self.crossings.refill(lines.map(|(line, (&wanted, first))| {
            *first = next;
            next += u32::from(wanted);
            (line, usize::from(wanted))
        }));
        self.first_vertex[self.wanted.len()] = next;
        let frame = self.space.frame;
        let position = |&line: &usize| frame.vector(self.east[line], floor, south);
        mesh.vertices
            .extend(self.crossings.items().iter().map(position));
    }

    fn add_doorposts(&mut self) {
        for &line in self.doorways.items() {
            let side = 1 - line % 2;
            let number = self.doorposts.len() as u32;
            self.doorposts.push(Doorpost {
                vertex: self.first_vertex[line],
                previous: self.sides[line - side][side].replace(number),
            });
        }
    }

    fn end_rectangles(&mut self, mesh: &mut NavMesh, layer: i32) {
        for &[west, east] in self.ending.items() {
            let [north_west, north_east] = self.tops[west];
            let south = self.first_vertex[west + 1] - 1..self.first_vertex[east] + 1;
            let [western, eastern] = std::mem::take(&mut self.sides[west]).map(|newest| {
                let post = |number: Option<u32>| Some(self.doorposts[number? as usize]);
                successors(post(newest), move |last| post(last.previous)).map(|post| post.vertex)
            });
            let first = mesh.indices.len();
            mesh.indices.extend([north_west + 1, north_west]);
            mesh.indices.extend(western);
            mesh.indices[first + 2..].reverse();
            mesh.indices.extend(south);
            mesh.indices.extend(eastern);
            mesh.indices.extend((north_west + 2..north_east + 1).rev());
            mesh.close_polygon(first, layer);
        }
    }
}

fn strips(ends: &Sieve<usize>) -> impl Iterator<Item = Strip> {
    ends.items().chunks_exact(2).map(|pair| [pair[0], pair[1]])
}

/// The lines on either side of a cell's core.
fn core(x: i32) -> Strip {
    [2 * x as usize + 1, 2 * x as usize + 2]
}

/// Where a line between tiles lies, along an axis of `cells`. The outermost two are the grid's rim.
fn line_position(line: i32, cells: i32, core: f64, world: impl Fn(f64) -> f64) -> f64 {
    match line {
        0 => world(-0.5),
        _ if line > 2 * cells => world(f64::from(cells) - 0.5),
        _ if line % 2 == 1 => world(f64::from(line / 2)) - core,
        _ => world(f64::from(line / 2 - 1)) + core,
    }
}
