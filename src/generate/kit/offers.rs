//! What each cell could take, and how much the seed wants it.

use std::ops::Range;

use super::pins::{Pin, Pinned, pins_by_cell};
use super::race;
use super::rulebook::Rulebook;
use super::rules::Places;
use super::wording::{Opens, Placed};
use crate::base::error::{Result, ensure};
use crate::base::limits::ensure_result_fits;
use crate::base::memory::{self, TryPush};
use crate::base::seed::{Key, Stream, Words};
use crate::generate::composition::Named;
use crate::grid::{Cell, Grid, Side};

pub(super) const NONE: u32 = u32::MAX;

/// One piece in one cell.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    /// The cell prefers its lowest, and among equals its first.
    pub rank: u64,
    pub cell: u32,
    pub rule: u32,
    pub piece: u32,
    /// For each side that leads to a neighbour, a number for this door on this side of this cell,
    /// and otherwise [`NONE`]. The same door seen from the neighbour differs in the lowest bit.
    pub doorways: [u32; 4],
}

pub(super) struct Offers {
    /// By cell, by rule, and then in the order in which the rule's turns are preferred.
    pub all: Vec<Offer>,
    /// Where each cell's offers start, and where the last end.
    starts: Vec<u32>,
    /// The first offer that has each doorway, or [`NONE`].
    first_at_doorway: Vec<u32>,
    /// For each offer and side, the next offer that has the same doorway, or [`NONE`].
    next_at_doorway: Vec<[u32; 4]>,
    /// For each rule that has a count, its [`standing`] in each cell that it fits.
    standings: Vec<Vec<u64>>,
}

impl Offers {
    pub fn new(kit: &Rulebook, layout: &Grid, key: &Key, pins: &[Pin]) -> Result<Self> {
        let pins = pins_by_cell(kit, layout, pins)?;
        let words = |rule: usize| {
            key.labelled(kit.id(&kit.rules[rule]).as_bytes())
                .words(Stream::Kits)
        };
        let rules = 0..kit.rules.len();
        let standings = rules.clone().map(|rule| {
            let counted = kit.rules[rule].least > 0 || kit.rules[rule].is_limited();
            match counted {
                true => standings(kit, layout, &pins, rule, words(rule)),
                false => Ok(Vec::new()),
            }
        });
        let mut offers = Self {
            all: memory::with_capacity(2 * pins.len())?,
            starts: memory::with_capacity(pins.len() + 1)?,
            first_at_doorway: Vec::new(),
            next_at_doorway: Vec::new(),
            standings: memory::try_collect(standings)?,
        };

        let mut words = memory::collect(rules.map(words))?;
        let mut leaders = memory::filled(NONE, kit.twins.len())?;
        let mut candidates = memory::with_capacity(kit.twins.len())?;
        offers.starts.push(0);
        for (index, (&cell, &pin)) in layout.cells().iter().zip(&pins).enumerate() {
            candidates.clear();
            offers.gather(kit, (index, cell, pin), &mut words, &mut candidates);
            ensure!(
                !candidates.is_empty(),
                DoesNotFit,
                "no module fits cell {}, which {}{}",
                layout.size().position(index),
                Opens(cell.openings()),
                Placed(kit, cell)
            );
            offers.keep_contenders(kit, cell, &candidates, &mut leaders)?;
        }
        offers.number_doorways(kit, layout)?;
        Ok(offers)
    }

    pub fn of_cell(&self, cell: u32) -> Range<usize> {
        self.starts[cell as usize] as usize..self.starts[cell as usize + 1] as usize
    }

    pub fn doorway_count(&self) -> usize {
        self.first_at_doorway.len()
    }

    /// The neighbour's offers, live or not, whose door matches a doorway on this side of a cell.
    pub fn facing(&self, side: Side, doorway: u32) -> impl Iterator<Item = usize> {
        let listed = |offer: u32| (offer != NONE).then_some(offer as usize);
        let first = listed(self.first_at_doorway[doorway as usize ^ 1]);
        std::iter::successors(first, move |&offer| {
            listed(self.next_at_doorway[offer][side.opposite().index()])
        })
    }

    /// A rule's offers in one cell.
    pub fn of_rule(&self, cell: u32, rule: u32) -> Range<usize> {
        let range = self.of_cell(cell);
        let offers = &self.all[range.clone()];
        let before = |rule| range.start + offers.partition_point(|offer| offer.rule < rule);
        before(rule)..before(rule + 1)
    }

    /// The cells that a rule with a count fits. With a least count, the best come first.
    pub fn cells_of(&self, rule: usize) -> impl Iterator<Item = u32> {
        self.standings[rule].iter().copied().map(cell_of)
    }

    /// One of those cells.
    pub fn best_cell(&self, rule: usize, place: usize) -> Option<u32> {
        self.standings[rule].get(place).copied().map(cell_of)
    }

    /// Lists all that fits a cell. Every rule takes its word, whether it fits or not.
    fn gather(
        &self,
        kit: &Rulebook,
        (index, cell, pin): (usize, Cell, Option<Pinned>),
        words: &mut [Words],
        candidates: &mut Vec<Offer>,
    ) {
        const OUT_OF_LUCK: u64 = 1 << 61;
        const LAST_RESORT: u64 = 2 << 61;
        let places = Places::of(cell);
        for (number, (rule, words)) in kit.rules.iter().zip(words).enumerate() {
            let word = words.word();
            if !is_offered(kit, number, cell, places, pin) {
                continue;
            }
            let first_unlucky = self.standings[number].get(rule.most as usize);
            let tier = match first_unlucky {
                _ if rule.weight == 0 => LAST_RESORT,
                Some(&unlucky) if standing(index, pin, word) >= unlucky => OUT_OF_LUCK,
                _ => 0,
            };
            let rank = tier + race::arrival(word, rule.weight.max(1));
            let first = candidates.len();
            let turn = pin.and_then(|pin| pin.turn);
            for piece in rule.pieces(cell.openings()) {
                if turn.is_none_or(|turn| turn == kit.catalog.pieces[piece as usize].turn) {
                    candidates.push(Offer {
                        rank,
                        cell: index as u32,
                        rule: number as u32,
                        piece,
                        doorways: [NONE; 4],
                    });
                }
            }
            let turns = &mut candidates[first..];
            if turns.len() > 1 {
                turns.rotate_left((word % turns.len() as u32) as usize);
            }
        }
    }

    /// Keeps the candidates that could be chosen. One that no least count calls for never is, if
    /// the cell prefers another that has the same doors and no most count.
    fn keep_contenders(
        &mut self,
        kit: &Rulebook,
        cell: Cell,
        candidates: &[Offer],
        leaders: &mut [u32],
    ) -> Result<()> {
        let openings = usize::from(cell.openings().bits());
        let twin = |offer: &Offer| kit.twins[offer.piece as usize][openings] as usize;
        let order = |number: u32| (candidates[number as usize].rank, number);
        let leads = |number, leader| leader == NONE || order(number) <= order(leader);
        for (number, offer) in (0..).zip(candidates) {
            let leader = &mut leaders[twin(offer)];
            if !kit.rules[offer.rule as usize].is_limited() && leads(number, *leader) {
                *leader = number;
            }
        }
        let most = (self.all.len() + candidates.len()) as u64;
        ensure_result_fits("the kit's choices", most * size_of::<Offer>() as u64)?;
        for (number, offer) in (0..).zip(candidates) {
            if kit.rules[offer.rule as usize].least > 0 || leads(number, leaders[twin(offer)]) {
                self.all.try_push(*offer)?;
            }
        }
        for offer in candidates {
            leaders[twin(offer)] = NONE;
        }
        self.starts.push(self.all.len() as u32);
        Ok(())
    }

    fn number_doorways(&mut self, kit: &Rulebook, layout: &Grid) -> Result<()> {
        let mut latest = memory::filled(NONE, kit.catalog.door_count)?;
        let mut next = 0;
        for cell in 0..layout.cells().len() as u32 {
            for side in (layout.ways(cell as usize) & (Side::East | Side::South)).iter() {
                let first = next;
                let ends = [(cell, side), (beyond(layout, cell, side), side.opposite())];
                for (end, (cell, side)) in (0..).zip(ends) {
                    for offer in self.of_cell(cell) {
                        let offer = &mut self.all[offer];
                        let door = kit.catalog.pieces[offer.piece as usize].doors[side.index()];
                        let doorway = &mut latest[door as usize];
                        if !(first..next).contains(doorway) {
                            (*doorway, next) = (next, next + 2);
                        }
                        offer.doorways[side.index()] = *doorway + end;
                    }
                }
            }
        }
        self.link_doorways(next as usize)
    }

    fn link_doorways(&mut self, count: usize) -> Result<()> {
        self.first_at_doorway = memory::filled(NONE, count)?;
        self.next_at_doorway = memory::filled([NONE; 4], self.all.len())?;
        let offers = self.all.iter().zip(&mut self.next_at_doorway);
        for (number, (offer, nexts)) in offers.enumerate().rev() {
            for (&doorway, next) in offer.doorways.iter().zip(nexts) {
                if let Some(first) = self.first_at_doorway.get_mut(doorway as usize) {
                    *next = std::mem::replace(first, number as u32);
                }
            }
        }
        Ok(())
    }
}

/// The index of the neighbour that a side is known to lead to.
pub(super) fn beyond(layout: &Grid, cell: u32, side: Side) -> u32 {
    let (x, y) = side.offset();
    cell.wrapping_add_signed(y * layout.size().width() + x)
}

fn is_offered(
    kit: &Rulebook,
    number: usize,
    cell: Cell,
    places: Places,
    pin: Option<Pinned>,
) -> bool {
    let rule = &kit.rules[number];
    match pin {
        Some(pin) => pin.rule == number,
        None => rule.fits(cell.openings()) & rule.places.overlaps(places) & (rule.most > 0),
    }
}

const CELL_BITS: u32 = 31;

/// Sorts a rule's cells: the pinned ones, then the higher words, then row-major.
fn standing(cell: usize, pin: Option<Pinned>, word: u32) -> u64 {
    u64::from(pin.is_none()) << 63 | u64::from(!word) << CELL_BITS | cell as u64
}

fn cell_of(standing: u64) -> u32 {
    (standing % (1 << CELL_BITS)) as u32
}

fn standings(
    kit: &Rulebook,
    layout: &Grid,
    pins: &[Option<Pinned>],
    rule: usize,
    mut words: Words,
) -> Result<Vec<u64>> {
    let (mut standings, mut pinned) = (Vec::new(), 0);
    for (index, (&cell, &pin)) in layout.cells().iter().zip(pins).enumerate() {
        let word = words.word();
        if is_offered(kit, rule, cell, Places::of(cell), pin) {
            standings.try_push(standing(index, pin, word))?;
            pinned += u32::from(pin.is_some());
        }
    }
    let (module, fitting) = (Named(kit.id(&kit.rules[rule])), standings.len());
    let (least, most) = (kit.rules[rule].least, kit.rules[rule].most);
    ensure!(
        pinned <= most,
        DoesNotFit,
        "{module} has a most count of {most}, but is pinned to {pinned} of the cells"
    );
    ensure!(
        fitting >= least as usize,
        DoesNotFit,
        "{module} has a least count of {least}, but fits {fitting} of the cells"
    );
    if least == 0 && fitting > most as usize {
        // Only the first cell past the most count is looked up, and finding it takes linear time.
        standings.select_nth_unstable(most as usize);
    } else if least > 0 {
        standings.sort_unstable();
    }
    Ok(standings)
}
