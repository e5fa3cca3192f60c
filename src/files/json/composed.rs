//! Writes composed mazes.

use super::write::{Optional, ToJson, array, each, object, to_json};
use crate::base::error::Result;
use crate::base::output::Output;
use crate::generate::composition::{ComposedMaze, PlacedModule};
use crate::grid::Coord;

impl ComposedMaze {
    /// The whole maze as JSON, at about 150 bytes for each open tile. If a kit filled it, each of
    /// its `modules` also has its `index` in the kit, its `turn`, and its `scene` if it names one.
    pub fn to_json(&self) -> Result<String> {
        to_json(self)
    }
}

/// Every tile, anchor and port repeats its module's id, so long names can multiply past the limit.
fn least_bytes(maze: &ComposedMaze) -> u64 {
    let id_bytes = |placement: u32| u64::from(maze.placements()[placement as usize].id.length);
    let anchors = maze
        .anchors()
        .iter()
        .map(|at| (at.placement, [at.id, at.kind]));
    let ports = maze
        .ports()
        .iter()
        .map(|at| (at.placement, [at.id, at.kind]));
    let marks = anchors.chain(ports).map(|(placement, [id, kind])| {
        90 + id_bytes(placement) + u64::from(id.length) + u64::from(kind.length)
    });
    let open = maze
        .grid()
        .size()
        .coords()
        .filter(|&at| maze.grid().is_walkable(at));
    let tiles = open
        .flat_map(|at| maze.provenance(at))
        .map(|from| 125 + id_bytes(from.placement));
    marks.chain(tiles).sum()
}

impl ToJson for ComposedMaze {
    fn write(&self, out: &mut Output) -> Result<()> {
        out.reserve(least_bytes(self))?;
        let cells = each(0..self.height(), |out, y| {
            array(out, 0..self.width(), |out, x| {
                write_tile(out, self, Coord::new(x, y))
            })
        });
        let modules = each(self.placements(), |out, placed| {
            write_placement(out, self, placed)
        });
        let source = |placement: u32| {
            let placed = &self.placements()[placement as usize];
            (self.text(placed.id), placed.cell)
        };
        let anchors = each(self.anchors(), |out, anchor| {
            let (module, cell) = source(anchor.placement);
            object(
                out,
                &[
                    ("id", &self.text(anchor.id)),
                    ("kind", &self.text(anchor.kind)),
                    ("x", &anchor.tile.x),
                    ("y", &anchor.tile.y),
                    ("moduleId", &module),
                    ("macro", &cell),
                    ("local", &anchor.local),
                ],
            )
        });
        let ports = each(self.ports(), |out, port| {
            let (module, cell) = source(port.placement);
            object(
                out,
                &[
                    ("id", &self.text(port.id)),
                    ("side", &port.side),
                    ("offset", &port.offset),
                    ("type", &self.text(port.kind)),
                    ("x", &port.tile.x),
                    ("y", &port.tile.y),
                    ("moduleId", &module),
                    ("macro", &cell),
                    ("local", &port.local),
                    ("status", &port.status.name()),
                ],
            )
        });
        let joins = each(self.joins(), |out, join| {
            let ports = [join.from, join.to].map(|port| &self.ports()[port as usize]);
            let [from, to] =
                ports.map(|port| JoinEnd(source(port.placement).1, self.text(port.id)));
            let kind = self.text(ports[0].kind);
            object(out, &[("from", &from), ("to", &to), ("type", &kind)])
        });
        object(
            out,
            &[
                ("width", &self.width()),
                ("height", &self.height()),
                ("cells", &cells),
                ("modules", &modules),
                ("anchors", &anchors),
                ("ports", &ports),
                ("joins", &joins),
                ("reachableCells", &self.reachable_tiles()),
            ],
        )
    }
}

fn write_tile(out: &mut Output, maze: &ComposedMaze, at: Coord) -> Result<()> {
    let Some(tile) = maze.grid().cell(at).filter(|tile| !tile.is_solid()) else {
        return out.push("null");
    };
    let from = maze.provenance(at)?;
    object(
        out,
        &[
            ("x", &at.x),
            ("y", &at.y),
            ("walls", &tile.walls()),
            (
                "moduleId",
                &maze.text(maze.placements()[from.placement as usize].id),
            ),
            ("macro", &from.cell),
            ("local", &from.local),
        ],
    )
}

fn write_placement(out: &mut Output, maze: &ComposedMaze, placed: &PlacedModule) -> Result<()> {
    let scene = Some(maze.text(placed.scene)).filter(|scene| !scene.is_empty());
    object(
        out,
        &[
            ("moduleId", &maze.text(placed.id)),
            ("macro", &placed.cell),
            ("origin", &placed.origin),
            ("index", &Optional(maze.is_filled.then_some(placed.module))),
            ("turn", &Optional(maze.is_filled.then_some(placed.turn))),
            ("scene", &Optional(scene)),
        ],
    )
}

struct JoinEnd<'a>(Coord, &'a str);

impl ToJson for JoinEnd<'_> {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(out, &[("macro", &self.0), ("portId", &self.1)])
    }
}
