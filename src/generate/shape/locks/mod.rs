//! Locks, keys, secrets and shortcuts: zones first, loops after.
//!
//! A level with no loops yet is a tree. A door on one of its branches parts it in two, so nothing can
//! bypass it, and later stages only join cells of one zone. Each zone but the goal's holds the key to
//! the next, so there is no order in which a player could get stuck.

mod cuts;
mod keys;
mod secrets;
mod shortcuts;
mod tree;
mod tries;
mod zoning;

pub(in crate::generate) use tries::first_with_space_for_doors;
pub(super) use zoning::Zoning;

use super::draft::Draft;
use super::ground::{ROOM, TAKEN};
use super::through_rooms::Border;
use crate::base::error::{Error, Result, error};
use crate::base::memory::{self, TryPush};
use crate::base::order::Order;
use crate::base::seed::Stream;
use crate::grid::{Door, DoorKey, DoorKind, Side};
use secrets::Secret;
use tree::Tree;

/// The fewest cells that a zone or a secret corridor has.
const MIN_ZONE: u32 = 5;

/// Where a draft's locks and secret doors will stand.
pub(super) struct Cuts {
    tree: Tree,
    locks: Vec<usize>,
    secrets: Vec<Secret>,
    /// The loops that had to go to make the tree.
    walled_up: Vec<Border>,
}

impl Draft<'_> {
    /// Finds the places that part the level into secrets and zones.
    pub fn cut_zones(&mut self) -> Result<()> {
        let (key, wanted) = (self.plan.seed.key(), self.plan.doors);
        if wanted.locks + wanted.secrets == 0 {
            return Ok(());
        }
        self.join_floors_by_one_stair()?;
        let walled_up = self.break_loops()?;
        let mut tree = Tree::of(self)?;
        self.cuts = Some(Cuts {
            secrets: tree.cut_secrets(wanted.secrets, key.words(Stream::Secrets))?,
            locks: tree.cut_locks(wanted.locks, key.words(Stream::Locks))?,
            tree,
            walled_up,
        });
        Ok(())
    }

    pub fn place_locks_and_keys(&mut self) -> Result<()> {
        let (
            plan,
            Some(Cuts {
                tree,
                locks,
                secrets,
                walled_up,
            }),
        ) = (self.plan, self.cuts.take())
        else {
            return Ok(());
        };
        let zone_of_node = tree.zones_behind(&locks)?;
        let keys = tree.hide_keys(&locks, &zone_of_node)?;
        self.zoning = Zoning::new(&tree, &locks, &zone_of_node, plan.size)?;

        let consumed = plan.recipe.small_keys;
        for (number, (&lock, &key)) in (0..).zip(locks.iter().zip(&keys)) {
            let (id, cell) = (if consumed { 0 } else { number }, tree.cell_of(key));
            self.add_door(Door {
                key: id,
                ..tree.door_before(lock, DoorKind::Locked)
            })?;
            self.keys.try_push(DoorKey::new(cell, id, consumed))?;
            self.blueprint.ground.mark(cell, TAKEN);
        }
        for secret in secrets {
            self.add_door(tree.door_before(secret.entrance, DoorKind::Secret))?;
            self.blueprint.ground.mark(tree.cell_of(secret.end), TAKEN);
        }
        if walled_up.is_empty() && plan.recipe.braid == 0 {
            self.depths = Some(tree.into_depths());
        }
        self.restore_loops(&walled_up);
        Ok(())
    }

    fn add_door(&mut self, door: Door) -> Result<()> {
        for at in [door.cell, door.cell.step(door.side)] {
            self.blueprint.ground.mark(at, TAKEN);
        }
        self.doors.try_push(door)
    }

    /// Gives a plain door to each doorway of a walled room that is still open and has no door.
    pub fn hang_plain_doors(&mut self) -> Result<()> {
        let (size, ground) = (self.plan.size, &self.blueprint.ground);
        let both_ways = self.doors.iter().flat_map(|door| {
            let behind = (door.cell.step(door.side), door.side.opposite());
            [(door.cell, door.side), behind].map(|(at, side)| (size.index(at), side))
        });
        let mut taken = memory::collect(both_ways)?;
        taken.order();
        for doorway in &self.blueprint.doorways {
            let (at, side) = (doorway.inside, doorway.side);
            let is_listed_twice = ground.has(at.step(side), ROOM);
            if self.cells[size.index(at)].openings().contains(side)
                && !(is_listed_twice && matches!(side, Side::North | Side::West))
                && taken.binary_search(&(size.index(at), side)).is_err()
            {
                self.doors.try_push(Door::new(at, side, DoorKind::Plain))?;
            }
        }
        Ok(())
    }
}

/// Ends one try at a level. The recipe is refused only if a fixed seed's tries all end so.
pub(super) fn no_space() -> Error {
    error!(DoesNotFit, "the level has no space for its doors")
}
