//! Keeps every minimum count within reach, as a matching of modules to cells.
//!
//! Each module reserves as many cells as its minimum. One that loses a cell finds another, which
//! may move other reservations along a chain. This matching need not agree with that of the
//! maximum counts: if both exist, so does one that meets all counts (Mendelsohn and Dulmage).

use std::collections::VecDeque;

use super::board::{Board, Fact, Imbalance};
use super::marks::Marks;
use super::rulebook::NONE;
use crate::base::error::Result;
use crate::base::memory::{self, TryPush};

/// A rule's walk round the cells of one of its groups.
struct Walk {
    rule: u32,
    group: u32,
    cell: u32,
    cells_left: u32,
}

/// Why some modules have too few cells.
pub(super) struct Shortage {
    pub imbalance: Imbalance,
    pub reason: Vec<Fact>,
    /// The cells and rules of the denials that have a part in it, whose reasons are to be added.
    pub denials: Vec<(u32, u32)>,
}

pub(super) struct Minimums {
    /// For each cell, the rule that has reserved or kept it, or [`NONE`].
    holders: Vec<u32>,
    /// For each rule, how many cells it holds. Any past its minimum are there for the taking.
    tallies: Vec<u32>,
    /// For each cell, the latest rule that was tried there in vain, or [`NONE`].
    denied: Vec<u32>,
    /// Each denial's cell, and the rule that it was denied before.
    denials: Vec<(u32, u32)>,
    /// Rules that need every cell that they hold, as far as the rule being placed has found.
    unyielding: Marks,
    reached: Marks,
    walked_groups: Marks,
    /// For each rule that is reached, a cell that it would give up and the rule that wants it.
    links: Vec<(u32, u32)>,
    /// They take turns, so that a long one does not hold up the search.
    walks: VecDeque<Walk>,
    /// For each class, the cell where the last search succeeded, and the next one starts.
    cursors: Vec<u32>,
}

impl Minimums {
    pub fn new(board: &Board) -> Result<Self> {
        let (classes, rules) = (board.classes, board.kit.rules.len());
        Ok(Self {
            holders: memory::filled(NONE, classes.cell_count())?,
            tallies: memory::filled(0, rules)?,
            denied: memory::filled(NONE, classes.cell_count())?,
            denials: Vec::new(),
            unyielding: Marks::new(rules)?,
            reached: Marks::new(rules)?,
            walked_groups: Marks::new(classes.groups.len())?,
            links: memory::filled((NONE, NONE), rules)?,
            walks: memory::with_capacity(2 * classes.groups.len())?.into(),
            cursors: memory::collect(classes.all.iter().map(|class| class.first))?,
        })
    }

    /// Reserves cells for a rule until it has its minimum, and says whether it could.
    pub fn reserve(&mut self, board: &mut Board, rule: u32) -> bool {
        while self.tallies[rule as usize] < board.kit.rules[rule as usize].min {
            if !self.gain_cell(board, rule, NONE) {
                return false;
            }
        }
        true
    }

    /// Replaces a cell's reservation if its rule can no longer stand there, and says whether all
    /// is well. If not, the reservation stays, and is right again once the cause is undone.
    pub fn repair(&mut self, board: &mut Board, cell: u32) -> bool {
        let rule = self.holders[cell as usize];
        rule == NONE
            || self.denied[cell as usize] != rule && board.allows(cell, rule)
            || self.hand_over(board, cell, NONE)
    }

    /// Whether other rules are known to need a cell.
    pub fn is_needed(&self, cell: u32) -> bool {
        self.unyielding.contains(self.holders[cell as usize])
    }

    /// Gives a cell to the rule being placed, unless other rules need it.
    pub fn admit(&mut self, board: &mut Board, cell: u32, rule: u32) -> bool {
        let is_admitted = self.hand_over(board, cell, rule);
        if !is_admitted {
            for &rule in self.reached.listed() {
                self.unyielding.insert(rule);
            }
        }
        is_admitted
    }

    /// Notes that the rule being placed cannot have a cell, although the neighbours allow it.
    pub fn deny(&mut self, cell: u32, rule: u32) -> Result<()> {
        let before = std::mem::replace(&mut self.denied[cell as usize], rule);
        self.denials.try_push((cell, before))
    }

    pub fn denial_count(&self) -> usize {
        self.denials.len()
    }

    /// Takes back all but the first denials, and forgets what only the rule being placed knew.
    pub fn rewind(&mut self, denial_count: usize) {
        for (cell, before) in self.denials.drain(denial_count..).rev() {
            self.denied[cell as usize] = before;
        }
        self.unyielding.clear();
    }

    /// Gives the reason why [`Self::reserve`] has just failed, or [`Self::repair`] for `lost`.
    pub fn explain(&mut self, board: &mut Board, lost: Option<u32>) -> Result<Shortage> {
        let rules = self.reached.listed();
        let set = board.add_set(rules, true)?;
        let held: u64 = (rules.iter())
            .map(|&rule| u64::from(self.tallies[rule as usize]))
            .sum();
        let cells = held - u64::from(lost.is_some());
        let imbalance = Imbalance::new(board.kit, rules, false, cells);
        let (mut reason, mut denials) = (Vec::new(), Vec::new());
        let classes = board.classes;
        self.walked_groups.clear();
        let groups = rules.iter();
        for &group in groups.flat_map(|&rule| &classes.groups_of_rule[rule as usize]) {
            if !self.walked_groups.insert(group) {
                continue;
            }
            for cell in classes.cells_of(group) {
                board.steps += 1;
                let offer = board.offers.of_group(cell, group);
                if Some(cell) != lost && self.reached.contains(self.holders[cell as usize]) {
                    continue;
                } else if !board.is_live(offer) {
                    board.cite(offer, &mut reason)?;
                } else if board.is_kept(cell) {
                    reason.try_push(Fact::Kept { cell, set })?;
                } else {
                    denials.try_push((cell, self.denied[cell as usize]))?;
                }
            }
        }
        Ok(Shortage {
            imbalance,
            reason,
            denials,
        })
    }

    /// Gives a cell to a rule or to none, if its holder can do without it.
    fn hand_over(&mut self, board: &mut Board, cell: u32, rule: u32) -> bool {
        let holder = self.hold(cell, rule);
        let is_short = |holder: usize| self.tallies[holder] < board.kit.rules[holder].min;
        // A cell that is given to none may still suit another rule of the chain.
        let withheld = if rule == NONE { NONE } else { cell };
        if holder != NONE && is_short(holder as usize) && !self.gain_cell(board, holder, withheld) {
            self.hold(cell, holder);
            return false;
        }
        true
    }

    /// Gives the cell's former holder.
    fn hold(&mut self, cell: u32, rule: u32) -> u32 {
        let holder = std::mem::replace(&mut self.holders[cell as usize], rule);
        for (rule, change) in [(holder, -1), (rule, 1)] {
            if let Some(tally) = self.tallies.get_mut(rule as usize) {
                *tally = tally.wrapping_add_signed(change);
            }
        }
        holder
    }

    /// Finds a rule one more cell, and leaves no other rule short.
    fn gain_cell(&mut self, board: &mut Board, root: u32, withheld: u32) -> bool {
        self.reached.clear();
        self.walked_groups.clear();
        self.walks.clear();
        self.reach(board, root, (NONE, NONE));
        while let Some(mut walk) = self.walks.pop_front() {
            board.steps += 1;
            let cell = walk.cell;
            if cell != withheld
                && !board.is_kept(cell)
                && self.denied[cell as usize] != walk.rule
                && board.is_live(board.offers.of_group(cell, walk.group))
            {
                let holder = self.holders[cell as usize] as usize;
                let tally = self.tallies.get(holder);
                if tally.is_none_or(|&tally| tally > board.kit.rules[holder].min) {
                    self.cursors[board.classes.number_of(cell)] = cell;
                    let mut link = (cell, walk.rule);
                    while link.0 != NONE {
                        self.hold(link.0, link.1);
                        link = self.links[link.1 as usize];
                    }
                    return true;
                }
                self.reach(board, holder as u32, (cell, walk.rule));
            }
            if walk.cells_left > 1 {
                walk.cell = board.classes.next_in_class(cell);
                walk.cells_left -= 1;
                self.walks.push_back(walk);
            }
        }
        false
    }

    fn reach(&mut self, board: &mut Board, rule: u32, link: (u32, u32)) {
        if !self.reached.insert(rule) {
            return;
        }
        self.links[rule as usize] = link;
        // Only the rule being placed can have denials that matter. Its walks skip them, so they
        // do not serve for other rules.
        let latest_denial = self.denials.last();
        let has_denials =
            latest_denial.is_some_and(|&(cell, _)| self.denied[cell as usize] == rule);
        let groups = &board.classes.groups_of_rule[rule as usize];
        board.steps += groups.len() as u64 / 4;
        for &group in groups {
            if !self.walked_groups.contains(group) {
                if !has_denials {
                    self.walked_groups.insert(group);
                }
                let class = board.classes.groups[group as usize].class as usize;
                self.walks.push_back(Walk {
                    rule,
                    group,
                    cell: self.cursors[class],
                    cells_left: board.classes.all[class].size,
                });
            }
        }
    }
}
