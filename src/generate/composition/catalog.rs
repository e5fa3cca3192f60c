//! Checked modules of one size, laid out so that stamping one is a copy.

use std::fmt;

use super::check::{check, sorted_numbers};
use super::{ComposedAnchor, ComposedPort, Module, PortStatus, Text};
use crate::base::error::{Quoted, Result};
use crate::base::limits::ensure_result_fits;
use crate::base::memory::{self, TryPush};
use crate::grid::{Cell, Coord, GridSize, Side, Sides};

/// A module in one of its turns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub id: Text,
    pub scene: Text,
    /// The module's index, as the caller knows it.
    pub module: u32,
    pub turn: u32,
    /// The sides that have ports.
    pub ported: Sides,
    /// A number for each side's ports, the same wherever their offsets and types are.
    pub doors: [u32; 4],
    /// Where each side's ports start in the catalog, and where the last end.
    pub(super) ports: [u32; 5],
    pub(super) anchors: [u32; 2],
    pub(super) open_tiles: u32,
    /// The open tile nearest the middle.
    pub(super) start: Coord,
}

/// Ports and anchors are kept as they would be in the first cell of a layout, sealed.
#[derive(Clone, Debug)]
pub(crate) struct Catalog {
    pub footprint: GridSize,
    pub pieces: Vec<Piece>,
    pub text: String,
    /// One more than the highest number of a port pattern.
    pub door_count: usize,
    tiles: Vec<Cell>,
    ports: Vec<ComposedPort>,
    anchors: Vec<ComposedAnchor>,
    bytes: u64,
}

impl Catalog {
    pub fn new(footprint: GridSize) -> Self {
        Self {
            footprint,
            pieces: Vec::new(),
            text: String::new(),
            door_count: 0,
            tiles: Vec::new(),
            ports: Vec::new(),
            anchors: Vec::new(),
            bytes: 0,
        }
    }

    /// Checks a module without adding it.
    pub fn check(&self, module: &Module) -> Result<()> {
        check(module, self.footprint).map(drop)
    }

    /// Checks a module, which is already turned by `turn`, and makes it the next piece.
    pub fn add(&mut self, module: &Module, number: usize, turn: u32, scene: &str) -> Result<()> {
        self.bytes += module.bytes() + scene.len() as u64;
        ensure_result_fits("the modules", self.bytes)?;
        let checked = check(module, self.footprint)?;
        self.tiles.try_reserve(module.tiles.len())?;
        self.tiles.extend_from_slice(checked.grid.cells());

        let mut ports = [self.ports.len() as u32; 5];
        for port in &checked.ports {
            let local = self.footprint.rim_cell(port.side, port.offset);
            let kept = ComposedPort {
                id: self.keep(&port.id)?,
                kind: self.keep(&port.kind)?,
                tile: local,
                local,
                placement: 0,
                side: port.side,
                offset: port.offset,
                status: PortStatus::Sealed,
            };
            self.ports.try_push(kept)?;
            ports[port.side.index() + 1..].fill(self.ports.len() as u32);
        }
        let first_anchor = self.anchors.len() as u32;
        for anchor in &checked.anchors {
            let kept = ComposedAnchor {
                id: self.keep(&anchor.id)?,
                kind: self.keep(&anchor.kind)?,
                tile: anchor.at,
                local: anchor.at,
                placement: 0,
            };
            self.anchors.try_push(kept)?;
        }
        let piece = Piece {
            id: self.keep(&module.id)?,
            scene: self.keep(scene)?,
            module: number as u32,
            turn,
            ported: module.ports.iter().map(|port| port.side).collect(),
            doors: [0; 4],
            ports,
            anchors: [first_anchor, self.anchors.len() as u32],
            open_tiles: checked.open_tiles as u32,
            start: checked.grid.start().coord(),
        };
        self.pieces.try_push(piece)
    }

    fn keep(&mut self, text: &str) -> Result<Text> {
        Text::appended(&mut self.text, text)
    }

    /// Numbers the port patterns, once the last piece is in, so that one comparison matches two.
    pub fn number_doors(&mut self) -> Result<()> {
        let door = |number: u32| {
            let (piece, side) = (number as usize / 4, Side::ALL[number as usize % 4]);
            let ports = self.ports_on(&self.pieces[piece], side).iter();
            ports.map(|port| (port.offset, self.text(port.kind)))
        };
        let order = sorted_numbers(4 * self.pieces.len(), &|a, b| door(a).cmp(door(b)))?;
        let mut doors = memory::filled(0, order.len())?;
        let mut last = 0;
        for pair in order.windows(2) {
            last += u32::from(door(pair[0]).ne(door(pair[1])));
            doors[pair[1] as usize] = last;
        }
        for (piece, doors) in self.pieces.iter_mut().zip(doors.chunks_exact(4)) {
            piece.doors.copy_from_slice(doors);
        }
        self.door_count = last as usize + 1;
        Ok(())
    }

    pub fn text(&self, text: Text) -> &str {
        text.within(&self.text)
    }

    pub(super) fn tiles(&self, piece: usize) -> &[Cell] {
        let count = self.footprint.cell_count();
        &self.tiles[piece * count..][..count]
    }

    pub(super) fn ports(&self, piece: &Piece) -> &[ComposedPort] {
        &self.ports[piece.ports[0] as usize..piece.ports[4] as usize]
    }

    pub(super) fn ports_on(&self, piece: &Piece, side: Side) -> &[ComposedPort] {
        &self.ports[piece.ports[side.index()] as usize..piece.ports[side.index() + 1] as usize]
    }

    pub(super) fn anchors(&self, piece: &Piece) -> &[ComposedAnchor] {
        &self.anchors[piece.anchors[0] as usize..piece.anchors[1] as usize]
    }

    /// Says where the ports on `side` of `near` first differ from those of `far` that face them.
    pub fn mismatch<'a>(&'a self, near: &'a Piece, side: Side, far: &'a Piece) -> Mismatch<'a> {
        let ends = [(near, side), (far, side.opposite())];
        let [mut ours, mut theirs] = ends.map(|(piece, side)| self.ports_on(piece, side));
        while let ([a, our_rest @ ..], [b, their_rest @ ..]) = (ours, theirs)
            && (a.offset, self.text(a.kind)) == (b.offset, self.text(b.kind))
        {
            (ours, theirs) = (our_rest, their_rest);
        }
        Mismatch {
            catalog: self,
            ends,
            ports: [ours.first(), theirs.first()],
        }
    }
}

pub(crate) struct Mismatch<'a> {
    catalog: &'a Catalog,
    ends: [(&'a Piece, Side); 2],
    ports: [Option<&'a ComposedPort>; 2],
}

impl fmt::Display for Mismatch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text| Quoted(self.catalog.text(text));
        let ends = self.ends.iter().zip(self.ports);
        for (((piece, side), port), lead) in ends.zip(["", ", where "]) {
            write!(f, "{lead}module {}", quoted(piece.id))?;
            if piece.turn > 0 {
                write!(f, " at turn {}", piece.turn)?;
            }
            match port {
                None => write!(f, " has no further {side} port")?,
                Some(port) => write!(
                    f,
                    " has port {} of type {} at {side} offset {}",
                    quoted(port.id),
                    quoted(port.kind),
                    port.offset
                )?,
            }
        }
        Ok(())
    }
}
