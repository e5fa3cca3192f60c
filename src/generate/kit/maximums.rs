//! Keeps every maximum count within reach, as a matching of cells to modules.
//!
//! Each cell has a seat at a module that its neighbours allow, and no module seats more than its
//! maximum. A cell gets another seat by moving others along a chain. If there is no chain, the
//! modules that the search reached are used up by the cells that they seat. They become a closed
//! pool, which no other cell searches again.

use std::collections::VecDeque;

use super::board::{Board, Cause, Event, Fact, Imbalance};
use super::marks::Marks;
use super::rulebook::NONE;
use super::seats::Seats;
use crate::base::error::Result;
use crate::base::memory::{self, TryPush};

struct Pool {
    /// The rules that it was closed with.
    set: u32,
    /// How many of them are in no later pool.
    size: usize,
    /// The pool that they were in before, or [`NONE`].
    outer: u32,
    reason: Vec<Fact>,
}

pub(super) struct Maximums {
    seats: Seats,
    pools: Vec<Pool>,
    /// For each rule, its latest pool, or [`NONE`]. A cell is in the pool of its seat.
    pool_of_rule: Vec<u32>,
    /// The rules whose cells may all have been left with no other.
    suspects: Marks,
    reached: Marks,
    searched_groups: Marks,
    /// For each rule that is reached, the cell that would move to it, or [`NONE`] for the first.
    movers: Vec<u32>,
    /// Rules, with how many of their cells are yet to be looked at. They take turns, so that a
    /// large one does not hold up the search.
    queue: VecDeque<(u32, u32)>,
}

impl Maximums {
    pub fn new(board: &Board) -> Result<Self> {
        let rules = board.kit.rules.len();
        Ok(Self {
            seats: Seats::new(board.classes.cell_count(), rules)?,
            pools: Vec::new(),
            pool_of_rule: memory::filled(NONE, rules)?,
            suspects: Marks::new(rules)?,
            reached: Marks::new(rules)?,
            searched_groups: Marks::new(board.classes.groups.len())?,
            movers: memory::filled(NONE, rules)?,
            queue: memory::with_capacity(rules)?.into(),
        })
    }

    /// The pool that keeps a rule from a cell whose neighbours allow it.
    pub fn barrier(&self, cell: u32, rule: u32) -> Option<u32> {
        let pool = self.pool_of(rule);
        (pool != self.pool_of(self.seats.rule_of(cell))).then_some(pool)
    }

    pub fn pool_of(&self, rule: u32) -> u32 {
        *self.pool_of_rule.get(rule as usize).unwrap_or(&NONE)
    }

    pub fn reason(&self, pool: u32) -> &[Fact] {
        &self.pools[pool as usize].reason
    }

    /// Finds a cell another seat if a strike has taken its own, and says whether it has one.
    /// If not, it stays where it was, which is right again once the strike is undone.
    pub fn repair(&mut self, board: &mut Board, cell: u32) -> bool {
        let rule = self.seats.rule_of(cell);
        self.suspect(rule);
        let is_seated = match rule {
            NONE => (board.live_offers(cell)).any(|offer| board.group(offer).is_unlimited),
            _ => board.allows(cell, rule),
        };
        is_seated || self.reseat(board, cell, None)
    }

    /// Seats a cell at a rule that has no barrier. If there is no room, it closes a pool instead.
    pub fn admit(&mut self, board: &mut Board, cell: u32, rule: u32) -> Result<bool> {
        let limits = &board.kit.rules[rule as usize];
        if !limits.is_limited() {
            self.seats.seat(cell, NONE);
        } else if self.seats.rule_of(cell) == rule || self.seats.tally(rule) < limits.max {
            self.seat(cell, rule);
        } else if !self.reseat(board, cell, Some(rule)) {
            self.close(board)?;
            return Ok(false);
        }
        Ok(true)
    }

    pub fn keep(&mut self, cell: u32) {
        self.seats.fix(cell);
    }

    pub fn release(&mut self, cell: u32) {
        self.seats.unfix(cell);
    }

    /// Closes the pool of one module that is used up, if there is one, so that the neighbours of
    /// other cells stop counting on it. Every cell must have a seat.
    pub fn close_used_up(&mut self, board: &mut Board) -> Result<bool> {
        while let Some(rule) = self.suspects.pop() {
            let pool = self.pools.get(self.pool_of(rule) as usize);
            if self.seats.tally(rule) == board.kit.rules[rule as usize].max
                && pool.is_none_or(|pool| pool.size > 1)
                && !self.has_cell_with_choice(board, rule)
            {
                self.reached.clear();
                self.reached.insert(rule);
                self.close(board)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes back the latest pool.
    pub fn reopen(&mut self, board: &Board) {
        if let Some(pool) = self.pools.pop() {
            let rules = &board.sets.get(pool.set).listed;
            for &rule in rules {
                self.pool_of_rule[rule as usize] = pool.outer;
            }
            if let Some(outer) = self.pools.get_mut(pool.outer as usize) {
                outer.size += rules.len();
            }
        }
    }

    /// Gives the reason why [`Self::repair`] has just failed for a cell.
    pub fn explain(&self, board: &mut Board, cell: u32) -> Result<(Imbalance, Vec<Fact>)> {
        let set = board.add_set(self.reached.listed(), false)?;
        let reason = self.confinement(board, set, cell)?;
        // Other cells may have lost their seats too, and a designer wants the whole shortfall.
        let confined = (0..board.classes.cell_count() as u32).filter(|&other| {
            other == cell
                || self.reached.contains(self.seats.rule_of(other))
                || board.is_confined(other, set)
        });
        let cells = confined.count() as u64;
        let imbalance = Imbalance::new(board.kit, self.reached.listed(), true, cells);
        Ok((imbalance, reason))
    }

    fn seat(&mut self, cell: u32, rule: u32) -> u32 {
        self.suspect(rule);
        self.seats.seat(cell, rule)
    }

    fn suspect(&mut self, rule: u32) {
        if rule != NONE {
            self.suspects.insert(rule);
        }
    }

    /// Moves a cell to a rule that is full, or else to any, and says whether it could.
    fn reseat(&mut self, board: &mut Board, cell: u32, wanted: Option<u32>) -> bool {
        let left = self.seats.seat(cell, NONE);
        let pool = self.pool_of(left);
        self.reached.clear();
        self.searched_groups.clear();
        self.queue.clear();
        let mut end = match wanted {
            Some(rule) => {
                self.reached.insert(rule);
                self.enqueue(rule, NONE);
                None
            }
            None => self.look_from(board, cell, pool),
        };
        while end.is_none()
            && let Some((rule, waiting)) = self.queue.pop_front()
        {
            end = self.look_from(board, self.seats.front(rule), pool);
            if end.is_none() {
                self.seats.pass(rule);
                if waiting > 1 {
                    self.queue.push_back((rule, waiting - 1));
                }
            }
        }
        let Some((mut mover, mut rule)) = end else {
            self.seats.seat(cell, left);
            return false;
        };
        while mover != NONE {
            rule = self.seat(mover, rule);
            mover = *self.movers.get(rule as usize).unwrap_or(&NONE);
        }
        if let Some(rule) = wanted {
            self.seat(cell, rule);
        }
        true
    }

    fn enqueue(&mut self, rule: u32, mover: u32) {
        self.movers[rule as usize] = mover;
        if self.seats.movable(rule) > 0 {
            self.queue.push_back((rule, self.seats.movable(rule)));
        }
    }

    /// Reaches the rules that a cell could move to. Gives the cell and one that has room.
    fn look_from(&mut self, board: &mut Board, cell: u32, pool: u32) -> Option<(u32, u32)> {
        for offer in board.offers.of_cell(cell) {
            board.steps += 1;
            let group = board.group(offer);
            if !board.is_live(offer) || !self.searched_groups.insert(board.offers.all[offer].group)
            {
                continue;
            }
            if group.is_unlimited {
                return Some((cell, NONE));
            }
            for &rule in &group.limited {
                board.steps += 1;
                if self.pool_of(rule) == pool && self.reached.insert(rule) {
                    if self.seats.tally(rule) < board.kit.rules[rule as usize].max {
                        return Some((cell, rule));
                    }
                    self.enqueue(rule, cell);
                }
            }
        }
        None
    }

    fn has_cell_with_choice(&mut self, board: &mut Board, rule: u32) -> bool {
        let pool = self.pool_of(rule);
        for _ in 0..self.seats.movable(rule) {
            board.steps += 1;
            let has_choice = board.live_offers(self.seats.front(rule)).any(|offer| {
                let group = board.group(offer);
                group.is_unlimited
                    || self
                        .in_pool(&group.limited, pool)
                        .any(|other| other != rule)
            });
            if has_choice {
                return true;
            }
            self.seats.pass(rule);
        }
        false
    }

    /// From the last, since minimum counts use modules up from the first.
    fn in_pool(&self, rules: &[u32], pool: u32) -> impl Iterator<Item = u32> {
        let rules = rules.iter().rev().copied();
        rules.filter(move |&rule| self.pool_of(rule) == pool)
    }

    /// Makes a pool of the rules that are reached, and strikes out the other cells' offers that
    /// had no others.
    fn close(&mut self, board: &mut Board) -> Result<()> {
        let set = board.add_set(self.reached.listed(), false)?;
        let reason = self.confinement(board, set, NONE)?;
        let size = self.reached.listed().len();
        let outer = self.pool_of(self.reached.listed()[0]);
        if let Some(outer) = self.pools.get_mut(outer as usize) {
            outer.size -= size;
        }
        self.searched_groups.clear();
        for &rule in self.reached.listed() {
            self.pool_of_rule[rule as usize] = self.pools.len() as u32;
            for &group in &board.classes.groups_of_rule[rule as usize] {
                self.searched_groups.insert(group);
            }
        }
        self.pools.try_push(Pool {
            set,
            size,
            outer,
            reason,
        })?;
        board.events.push(Event::Closed);

        let classes = board.classes;
        while let Some(number) = self.searched_groups.pop() {
            let group = &classes.groups[number as usize];
            if group.is_unlimited {
                continue;
            }
            let left = {
                let mut left = self.in_pool(&group.limited, outer);
                [left.next(), left.next()]
            };
            match left {
                [Some(_), Some(_)] => {}
                [Some(last), None] => self.suspect(last),
                [None, _] => {
                    for cell in classes.cells_of(number) {
                        board.steps += 1;
                        if self.pool_of(self.seats.rule_of(cell)) == outer {
                            let offer = board.offers.of_group(cell, number);
                            let struck = board.strike(offer, Cause::UsedUp);
                            debug_assert!(struck.is_ok(), "a cell keeps the offer of its seat");
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Why the cells that are seated at the reached rules, and one `extra`, can take no others.
    fn confinement(&self, board: &mut Board, set: u32, extra: u32) -> Result<Vec<Fact>> {
        let mut reason = Vec::new();
        let mut cited_groups = Marks::new(board.classes.groups.len())?;
        let mut cited_pools = Marks::new(self.pools.len())?;
        let is_outside = |rule: &&u32| !self.reached.contains(**rule);
        board.steps += board.classes.cell_count() as u64 / 4;
        for cell in 0..board.classes.cell_count() as u32 {
            if cell != extra && !self.reached.contains(self.seats.rule_of(cell)) {
                continue;
            }
            if board.is_kept(cell) {
                reason.try_push(Fact::Kept { cell, set })?;
                continue;
            }
            for offer in board.offers.of_cell(cell) {
                board.steps += 1;
                if board.is_within(offer, set) {
                    continue;
                } else if !board.is_live(offer) {
                    board.cite(offer, &mut reason)?;
                } else if cited_groups.insert(board.offers.all[offer].group) {
                    for &rule in board.group(offer).limited.iter().filter(is_outside) {
                        cited_pools.insert(self.pool_of(rule));
                    }
                }
            }
        }
        for &pool in cited_pools.listed() {
            reason.try_push(Fact::Closed(pool))?;
        }
        Ok(reason)
    }
}
