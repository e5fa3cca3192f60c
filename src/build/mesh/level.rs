//! What each chunk of a level is made of, to look at and to collide with.

use std::ops::Range;

use super::chunks::{Chunks, Region};
use super::curved::CurvedWalls;
use super::floors::{Floor, Sheet, slab_thickness};
use super::scanner::{Crossings, Scanner};
use super::shapes::{Rectangle, Sink};
use super::stairs::{self, Treads};
use super::{MeshOptions, SurfaceKind, solids, straight};
use crate::base::error::Result;
use crate::base::limits::ensure_result_fits;
use crate::build::curves::CurveOptions;
use crate::build::geometry::{Config, Space};
use crate::grid::{Connector, ConnectorKind, Grid};

enum Walls {
    Straight(Scanner),
    Curved(CurvedWalls),
}

/// Some chunks of a grid, checked and ready to be drawn any number of times.
pub(super) struct Level<'a> {
    pub space: Space,
    pub options: MeshOptions,
    grid: &'a Grid,
    chunks: Chunks,
    wanted: Range<u32>,
    walls: Walls,
}

impl<'a> Level<'a> {
    /// Takes one chunk or all of them, and what a vertex will cost against the limit on results.
    pub fn new(
        grid: &'a Grid,
        config: &Config,
        curves: Option<&CurveOptions>,
        options: &MeshOptions,
        only: Option<u32>,
        vertex_bytes: u64,
    ) -> Result<Self> {
        let space = Space::new(grid.size(), config)?;
        options.validate()?;
        let chunks = Chunks::new(grid.size(), options.chunk_size)?;
        let mut stair_count = 0;
        let mut ensure_buildable = |connector: &Connector| {
            stair_count += u64::from(connector.kind == ConnectorKind::Stair);
            options.ensure_buildable(&space, connector)
        };
        let wanted = match only {
            None => {
                grid.connectors()
                    .iter()
                    .try_for_each(&mut ensure_buildable)?;
                0..chunks.count()
            }
            Some(chunk) => {
                chunks.ensure_exists(chunk)?;
                for cell in chunks.region(grid, chunk).all_connector_cells() {
                    for link in grid.links(grid.size().index(cell)) {
                        ensure_buildable(&grid.connectors()[link.connector as usize])?;
                    }
                }
                chunk..chunk + 1
            }
        };
        // Tall stairs are the one part whose size does not follow the cells, so even counting their
        // faces could take too long.
        ensure_result_fits(
            "the stairs",
            stair_count * stairs::least_vertices(&space) * vertex_bytes,
        )?;
        let walls = match curves {
            None => Walls::Straight(Scanner::new(chunks.region(grid, 0).xs.len())?),
            Some(curves) => Walls::Curved(CurvedWalls::new(
                grid,
                &space,
                curves,
                chunks,
                only,
                vertex_bytes,
            )?),
        };
        Ok(Self {
            space,
            options: *options,
            grid,
            chunks,
            wanted,
            walls,
        })
    }

    /// Each kind of each chunk, in order.
    pub fn parts(&self) -> impl Iterator<Item = (Region<'a>, SurfaceKind)> + use<'a> {
        let Self { grid, chunks, .. } = *self;
        let regions = self
            .wanted
            .clone()
            .map(move |chunk| chunks.region(grid, chunk));
        regions.flat_map(|region| SurfaceKind::ALL.map(|kind| (region.clone(), kind)))
    }

    /// No less than any distance that becomes a texture coordinate.
    pub fn longest_distance(&self) -> f64 {
        let Space {
            size,
            cell_size,
            layer_height,
            ..
        } = self.space;
        let across = cell_size * f64::from(size.width().max(size.height()) + 2);
        let along = match &self.walls {
            Walls::Straight(_) => 0.0,
            Walls::Curved(walls) => walls.longest_distance(),
        };
        along.max(across + layer_height * f64::from(size.layers()))
    }

    fn wall_heights(&self, layer: i32) -> [f64; 2] {
        let floor = self.space.floor(layer);
        [floor, floor + self.space.wall_height]
    }

    /// Draws what is seen.
    pub fn draw(&mut self, region: &Region<'_>, kind: SurfaceKind, sink: &mut impl Sink) {
        match kind {
            SurfaceKind::Wall => self.draw_walls(region, sink),
            SurfaceKind::Floor => self.draw_floor(region, sink),
            SurfaceKind::Ceiling if self.options.ceilings => self.draw_ceiling(region, sink),
            SurfaceKind::Ceiling => {}
            SurfaceKind::Stair => stairs::draw(&self.space, region, Treads::Steps, sink),
        }
    }

    fn draw_walls(&mut self, region: &Region<'_>, sink: &mut impl Sink) {
        let (space, heights) = (&self.space, self.wall_heights(region.layer));
        // Tops that are level with the floor above would flicker through it.
        let has_tops = region.layer == 0 || slab_thickness(space).is_some();
        match &mut self.walls {
            Walls::Straight(scanner) => {
                let walls = straight::Walls::new(space, region, heights, has_tops);
                scanner.scan(region, Crossings::Split, |stretches, heading| {
                    walls.draw(stretches, heading, sink);
                });
            }
            Walls::Curved(walls) => walls.draw(region.chunk, heights, has_tops, sink),
        }
        if has_tops {
            solids::for_each_block(space, region, |block| sink.top(block.corners(), heights[1]));
        }
    }

    fn draw_floor(&self, region: &Region<'_>, sink: &mut impl Sink) {
        let space = &self.space;
        let (floor, up) = (Floor { space, region }, space.floor(region.layer));
        floor.draw_face(Sheet {
            sink,
            up,
            looks_up: true,
        });
        if region.layer + 1 < space.size.layers() {
            let [_, underside] = self.wall_heights(region.layer + 1);
            if slab_thickness(space).is_some() {
                floor.draw_edges([underside, up], sink);
            }
            if !self.options.ceilings {
                floor.draw_face(Sheet {
                    sink,
                    up: underside,
                    looks_up: false,
                });
            }
        }
    }

    fn draw_ceiling(&self, region: &Region<'_>, sink: &mut impl Sink) {
        let (space, [_, up]) = (&self.space, self.wall_heights(region.layer));
        let mut sheet = Sheet {
            sink,
            up,
            looks_up: false,
        };
        match &region.above() {
            Some(region) => Floor { space, region }.draw_face(sheet),
            None => sheet.quad(Floor { space, region }.outline().corners()),
        }
    }

    /// Draws the colliders that boxes cannot stand for.
    pub fn draw_colliders(&self, region: &Region<'_>, kind: SurfaceKind, sink: &mut impl Sink) {
        match (kind, &self.walls) {
            (SurfaceKind::Wall, Walls::Curved(walls)) => {
                walls.draw(region.chunk, self.wall_heights(region.layer), true, sink);
            }
            (SurfaceKind::Stair, _) => stairs::draw(&self.space, region, Treads::Ramp, sink),
            _ => {}
        }
    }

    /// Visits the other colliders, each as its footprint, bottom and top.
    pub fn for_each_box(
        &mut self,
        region: &Region<'_>,
        kind: SurfaceKind,
        mut visit: impl FnMut(Rectangle, [f64; 2]),
    ) {
        let (space, [bottom, top]) = (&self.space, self.wall_heights(region.layer));
        let floor = Floor { space, region };
        match kind {
            SurfaceKind::Wall => {
                if let Walls::Straight(scanner) = &mut self.walls {
                    scanner.scan(region, Crossings::Merged, |stretches, heading| {
                        for stretch in stretches {
                            visit(straight::block(space, stretch, heading), [bottom, top]);
                        }
                    });
                }
                solids::for_each_block(space, region, |block| visit(block, [bottom, top]));
            }
            SurfaceKind::Floor => {
                let thickness = match region.layer + 1 < space.size.layers() {
                    true => slab_thickness(space).unwrap_or(space.wall_height / 64.0),
                    false => space.wall_thickness,
                };
                floor.for_each_block(|block| visit(block, [bottom - thickness, bottom]));
            }
            // Any other layer has a floor above it.
            SurfaceKind::Ceiling if self.options.ceilings && region.layer == 0 => {
                visit(floor.outline(), [top, top + space.wall_thickness]);
            }
            SurfaceKind::Ceiling | SurfaceKind::Stair => {}
        }
    }
}
