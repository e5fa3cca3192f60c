//! Short, portable digests, so that two players can check that they have the same maze.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::generate::layout::Layout;
use crate::generate::stack::Stack;
use crate::grid::CellRef;

/// 64 bits that stand for a maze on every machine and in every release. It shows as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub u64);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Layout {
    /// Covers the size and the walls alone, so a maze that is saved as masks keeps it.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut hasher = Hasher::new("layout");
        hasher.layout(self);
        hasher.finish()
    }
}

impl Stack {
    /// Covers each layer's size and walls, the connectors in their order, the entry and the goal.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut hasher = Hasher::new("stack");
        hasher.number(self.layers().len() as i32);
        self.layers().iter().for_each(|layer| hasher.layout(layer));
        hasher.number(self.connectors().len() as i32);
        for connector in self.connectors() {
            hasher.number(connector.kind as i32);
            hasher.cell(connector.from);
            hasher.cell(connector.to);
        }
        hasher.cell(self.entry());
        hasher.cell(self.goal());
        hasher.finish()
    }
}

struct Hasher(Sha256);

impl Hasher {
    fn new(tag: &str) -> Self {
        Self(Sha256::new_with_prefix(tag))
    }

    fn number(&mut self, number: i32) {
        self.0.update(number.to_le_bytes());
    }

    fn cell(&mut self, CellRef { layer, x, y }: CellRef) {
        [layer, x, y]
            .into_iter()
            .for_each(|number| self.number(number));
    }

    fn layout(&mut self, layout: &Layout) {
        self.number(layout.width());
        self.number(layout.height());
        let mut masks = [0; 1024];
        for cells in layout.cells().chunks(masks.len()) {
            for (mask, cell) in masks.iter_mut().zip(cells) {
                *mask = cell.walls().bits();
            }
            self.0.update(&masks[..cells.len()]);
        }
    }

    fn finish(self) -> Fingerprint {
        let digest = self.0.finalize();
        Fingerprint(u64::from_be_bytes(std::array::from_fn(|byte| digest[byte])))
    }
}
