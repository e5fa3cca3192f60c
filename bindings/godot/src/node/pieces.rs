//! Drawing a level with the game's own pieces.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;

use godot::prelude::*;
use seeded_maze::{DoorKind, Grid, PieceBatch, PieceVariant, Pieces, SceneOptions, Vec3};

use super::scene::Weak;
use crate::answer::{Answer, refusal};
use crate::convert::AsGodot;
use crate::data::{Art, SeededMazePieceSet, SeededMazePieceVariant, ensure_straight};

type Entries = Vec<Option<Weak<SeededMazePieceVariant>>>;

/// The node's `pieces` as they were when a build began.
#[derive(Clone)]
pub struct PieceOrder {
    seed: String,
    variants: Vec<PieceVariant>,
    entries: Entries,
    /// If not, they still hide secret doors, in walls that the game draws with a `GridMap`.
    is_drawn: bool,
}

pub struct ListedPieces {
    pieces: Pieces,
    is_drawn: bool,
    entries: Entries,
}

/// By the variant's number, so that each scene is taken apart once.
#[derive(Default)]
pub struct KnownArt(RefCell<HashMap<u32, Art>>);

impl PieceOrder {
    pub fn new(set: &Gd<SeededMazePieceSet>, seed: String, is_drawn: bool) -> Answer<Self> {
        let entries = set.bind().entries();
        Ok(Self {
            seed,
            is_drawn,
            variants: set.bind().to_core()?,
            entries: entries.iter().map(|it| it.as_ref().map(Weak::of)).collect(),
        })
    }

    pub fn is_needed_for(&self, grid: &Grid) -> bool {
        self.is_drawn || grid.doors().iter().any(|it| it.kind == DoorKind::Secret)
    }

    pub fn list(self, grid: &Grid, options: &SceneOptions) -> Answer<ListedPieces> {
        ensure_straight(options.curves.as_ref())?;
        let pieces = Pieces::new(
            grid,
            &options.config,
            &options.mesh,
            &self.variants,
            self.seed,
        );
        Ok(ListedPieces {
            pieces: pieces.map_err(|error| refusal!("pieces: {error}"))?,
            is_drawn: self.is_drawn,
            entries: self.entries,
        })
    }
}

impl ListedPieces {
    /// Those that have any pieces to draw.
    pub fn chunks(&self) -> impl Iterator<Item = u32> {
        let by_chunk = self.pieces.batches().chunk_by(|a, b| a.chunk == b.chunk);
        by_chunk
            .filter(|_| self.is_drawn)
            .map(|batches| batches[0].chunk)
    }

    /// A chunk's pieces, but for those of secret doors.
    pub fn chunk_node(&self, chunk: u32, known: &KnownArt) -> Answer<Gd<Node3D>> {
        let batches = self.batches_of(chunk);
        let mut node = self.node(batches.iter().filter(|it| it.secret_door < 0), known)?;
        let layer = batches.first().map_or(0, |it| it.layer);
        node.set_name(&format!("Layer{layer}Chunk{chunk}"));
        Ok(node)
    }

    /// Equal for two chunks of one set of settings that are drawn alike.
    pub fn identity(&self, chunk: u32) -> impl Hash {
        self.identity_of(self.batches_of(chunk), -1)
    }

    /// The same for the walls that hide a secret door.
    pub fn door_identity(&self, door: usize) -> impl Hash {
        self.identity_of(self.pieces.batches(), door as i32)
    }

    fn identity_of(&self, batches: &[PieceBatch], secret_door: i32) -> impl Hash + use<> {
        let batches = batches.iter().filter(|it| it.secret_door == secret_door);
        let pieces = batches.flat_map(|it| &self.pieces.items()[it.range()]);
        let bits = |it: Vec3| it.godot().to_array().map(f32::to_bits);
        Vec::from_iter(pieces.map(|it| (it.variant, it.turn, bits(it.position), bits(it.scale))))
    }

    /// The walls that hide a secret door, for a parent that stands at `place`.
    pub fn secret_door(
        &self,
        door: usize,
        place: Transform3D,
        known: &KnownArt,
    ) -> Answer<Gd<Node3D>> {
        let batches = self.pieces.batches().iter();
        let mut look = self.node(batches.filter(|it| it.secret_door == door as i32), known)?;
        look.set_transform(place.affine_inverse());
        Ok(look)
    }

    fn batches_of(&self, chunk: u32) -> &[PieceBatch] {
        let all = self.pieces.batches();
        let rest = &all[all.partition_point(|it| it.chunk < chunk)..];
        &rest[..rest.partition_point(|it| it.chunk == chunk)]
    }

    fn node<'a>(
        &self,
        mut batches: impl Iterator<Item = &'a PieceBatch>,
        known: &KnownArt,
    ) -> Answer<Gd<Node3D>> {
        let (mut node, mut known) = (Node3D::new_alloc(), known.0.borrow_mut());
        let added = batches.try_for_each(|batch| {
            let art = match known.entry(batch.variant) {
                Entry::Occupied(art) => art.into_mut(),
                Entry::Vacant(slot) => {
                    let variant = self.entries[batch.variant as usize].and_then(Weak::get);
                    slot.insert(Art::of(variant)?)
                }
            };
            art.add_to(&mut node, &self.pieces.items()[batch.range()])
        });
        if added.is_err() {
            node.clone().free();
        }
        added.map(|()| node)
    }
}
