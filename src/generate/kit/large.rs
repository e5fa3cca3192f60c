//! Large modules that need not appear, which take a stretch of the carved maze where one suits them.

use std::ops::Range;

use super::race;
use super::rule::{Rule, suits};
use super::rulebook::Rulebook;
use super::rules::Places;
use super::sites::{Sites, cell_of, corner_of};
use crate::base::error::Result;
use crate::base::memory::{self, TryPush};
use crate::base::order::Order;
use crate::base::seed::{Key, Stream};
use crate::base::sets::Sets;
use crate::generate::level::Level;
use crate::grid::{CellRef, Sides};

/// How often modules that have come out at the wrong depth are taken away, before all that have a
/// depth are.
const ROUNDS: usize = 4;

/// A module's claim to the cells from one site on. The lowest is served first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bid {
    has_no_role: bool,
    wait: u64,
    site: u32,
    rule: u32,
    word: u32,
}

pub(super) struct Surveyor<'a> {
    kit: &'a Rulebook,
    /// For each site, the room that it lies in, counted from 1, or 0.
    rooms: Vec<u32>,
    /// Whether a module must have the very passages that it replaces, so that no distance changes.
    keeps_distances: bool,
}

impl<'a> Surveyor<'a> {
    pub fn new(
        kit: &'a Rulebook,
        maze: &Level,
        sites: &Sites,
        keeps_distances: bool,
    ) -> Result<Self> {
        let mut rooms = memory::filled(0, sites.all.len())?;
        for (number, room) in (1..).zip(maze.rooms()) {
            let own = room.area.cells().filter_map(|at| sites.find(at));
            own.for_each(|site| rooms[site as usize] = number);
        }
        Ok(Self {
            kit,
            rooms,
            keeps_distances,
        })
    }

    /// The sites with such modules settled on them, if any found a place.
    pub fn settle(&self, bare: &Sites, key: &Key) -> Result<Option<Sites>> {
        let kit = self.kit;
        let mut tallies = bare.tallies(kit)?;
        let (mut sites, mut settled) = (bare.try_clone()?, Vec::new());
        for Bid {
            site, rule, word, ..
        } in self.bids(bare, key)?
        {
            let limits = &kit.rules[rule as usize];
            if tallies[rule as usize] >= limits.counts[1] {
                continue;
            }
            for pose in limits.poses(word) {
                let corner = corner_of(kit, pose.start, sites.get(site).at);
                let welcomes =
                    |piece| sites.welcomes(kit, sites.of(cell_of(kit, piece, corner)), rule, piece);
                if self.places(&sites, limits, pose.clone(), corner)?.is_some()
                    && pose.clone().all(welcomes)
                {
                    sites.settle(kit, pose.start, corner);
                    settled.try_push((limits, pose, corner))?;
                    tallies[rule as usize] += 1;
                    break;
                }
            }
        }

        // A module's own passages can be shorter than those that it replaced.
        for round in 1.. {
            sites.measure()?;
            let count = settled.len();
            let is_at_its_depth = |(rule, pose, corner): &(&Rule, Range<u32>, CellRef)| {
                let mut own = pose.clone().map(|it| sites.of(cell_of(kit, it, *corner)));
                own.all(|site| rule.allows_depth(sites.get(site).depth))
            };
            settled.retain(is_at_its_depth);
            if settled.len() == count {
                break;
            }
            settled.retain(|(rule, ..)| round < ROUNDS || !rule.has_depth());
            sites = bare.try_clone()?;
            (settled.iter()).for_each(|(_, pose, corner)| sites.settle(kit, pose.start, *corner));
        }
        Ok((!settled.is_empty()).then_some(sites))
    }

    /// In each site, a module races against all the small ones together, unless it names a role there.
    fn bids(&self, sites: &Sites, key: &Key) -> Result<Vec<Bid>> {
        let (kit, mut words) = (self.kit, key.words(Stream::LargeModules));
        let mut weights = [[None; 32]; 16];
        let rivals = memory::collect(sites.all.iter().map(|site| {
            let places = site.places.among(Places::ANYWHERE);
            let weight = &mut weights[usize::from(site.openings.bits())][places.bits() as usize];
            let weight = *weight.get_or_insert_with(|| {
                let small = kit.rules.iter().filter(|rule| {
                    rule.stands_alone() && rule.fits(site.openings) && rule.places.overlaps(places)
                });
                small.fold(0_u32, |sum, rule| sum.saturating_add(rule.weight))
            });
            match (words.word(), weight) {
                (_, 0) => u64::MAX,
                (word, weight) => race::arrival(word, weight),
            }
        }))?;

        let mut bids = Vec::new();
        for (rule, limits) in kit.numbered().filter(|(_, it)| it.is_optional_large()) {
            let mut words = kit.words(limits, key);
            for (site, &rival) in (0..).zip(&rivals) {
                let (word, names_role) = (words.word(), limits.places.overlaps(Places::ROLES));
                if !names_role && race::is_later(word, limits.weight, rival) {
                    continue;
                }
                let wait = race::arrival(word, limits.weight);
                for pose in limits.poses(word) {
                    let corner = corner_of(kit, pose.start, sites.get(site).at);
                    let Some(places) = self.places(sites, limits, pose, corner)? else {
                        continue;
                    };
                    let has_no_role = !places.overlaps(Places::ROLES);
                    if wait < rival || !has_no_role {
                        bids.try_push(Bid {
                            has_no_role,
                            wait,
                            site,
                            rule,
                            word,
                        })?;
                        break;
                    }
                }
            }
        }
        bids.order();
        Ok(bids)
    }

    /// The parts that a module would play there, if it may stand there. Its cells must be joined by
    /// passages of their own that have no door, so they lie in one zone.
    fn places(
        &self,
        sites: &Sites,
        rule: &Rule,
        pose: Range<u32>,
        corner: CellRef,
    ) -> Result<Option<Places>> {
        let kit = self.kit;
        let (mut places, mut openings, mut room, mut passages) = (Places::NONE, 0, None, 0);
        for piece in pose.clone() {
            let Some(number) = sites.find(cell_of(kit, piece, corner)) else {
                return Ok(None);
            };
            let (site, own) = (sites.get(number), kit.piece(piece));
            let (inner, outer) = (site.openings & own.within, site.openings & !own.within);
            let suits = site.pin.is_none()
                && suits(own.ported, outer, rule.exact_fit)
                && (site.doors & inner | site.flights).is_empty()
                && (site.connectors == 0 || rule.places.overlaps(Places::CONNECTOR))
                && site.places.among(Places::ROLES).without(rule.places) == Places::NONE
                && (inner == own.inner || !self.keeps_distances)
                && rule.allows_depth(site.depth)
                && *room.get_or_insert(self.rooms[number as usize]) == self.rooms[number as usize];
            if !suits {
                return Ok(None);
            }
            (places, openings) = (places | site.places, openings + outer.len());
            passages += inner.len() as u32;
        }
        let places = places.with_openings(openings);
        let may_stand = rule.places.overlaps(places)
            && rule.allows_layer(corner.layer)
            && passages / 2 + 1 >= rule.cell_count
            && self.are_joined(sites, pose, corner)?;
        Ok(may_stand.then_some(places))
    }

    fn are_joined(&self, sites: &Sites, pose: Range<u32>, corner: CellRef) -> Result<bool> {
        let span = self.kit.piece(pose.start).span;
        let (mut sets, mut parts) = (Sets::new(span.cell_count())?, pose.len());
        for piece in pose {
            let own = self.kit.piece(piece);
            let site = sites.get(sites.of(cell_of(self.kit, piece, corner)));
            let passages: Sides = site.openings & own.within;
            for side in passages.iter() {
                let ends = [own.cell, own.cell.step(side)].map(|cell| span.index(cell));
                parts -= usize::from(sets.join(ends[0], ends[1]));
            }
        }
        Ok(parts == 1)
    }
}

impl Rule {
    pub fn is_optional_large(&self) -> bool {
        self.is_large && self.weight > 0 && self.counts[0] < self.counts[1]
    }
}
