//! Where the locks stand.
//!
//! The last lock goes on the way to the far end. The rest of the tree is cut into many small pieces,
//! and the poorest cuts are mended until only the locks are left. That gives zones of like sizes, on
//! the main way and off it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::{HIDEOUT, IN_ROOM, MAIN_WAY, PAST_GOAL, SECRET, SITE, THRESHOLD, Tree};
use super::{MIN_ZONE, no_space};
use crate::base::error::Result;
use crate::base::memory::{self, TryPush};
use crate::base::order::Order;
use crate::base::seed::Words;
use crate::base::sets::Sets;

/// Corridors are first cut into pieces of this share of a zone, and no zone should be smaller.
const PIECES_IN_A_ZONE: u32 = 4;
/// How many times as good a lock in a doorway is as one in a corridor.
const DOORWAY_BONUS: u64 = 4;
/// With so many locks, one stays on a side branch if there is one large enough.
const LOCKS_FOR_A_SIDE_BRANCH: usize = 3;

/// The cells behind one cut and before the next ones: twice their number, and 1 for a hideout.
#[derive(Clone, Copy, Default)]
struct Piece(u32);

impl Piece {
    fn of_cell(is_hideout: bool) -> Self {
        Self(2 | u32::from(is_hideout))
    }

    fn add(&mut self, other: Self) {
        self.0 = (self.0 + (other.0 & !1)) | (other.0 & 1);
    }

    fn cells(self) -> u32 {
        self.0 / 2
    }

    /// Without a place for a key, it is no use as a zone.
    fn worth(self) -> u32 {
        self.cells() * (self.0 & 1)
    }
}

impl Tree {
    /// The first node behind each lock, in the order in which the locks are opened.
    pub fn cut_locks(&self, count: i32, words: Words) -> Result<Vec<usize>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let count = count as u32;
        let last = self.last_lock(count).ok_or_else(no_space)?;
        let small = (self.weights[0] - self.weights[last]) / count / PIECES_IN_A_ZONE;
        let (cuts, pieces) = self.cut_into_pieces(last, small)?;
        let mut locks = self.mend(&cuts, pieces, count as usize, small, words)?;

        // A side branch is explored before the main way leaves the zone that it hangs from.
        let mut ranked = memory::collect(locks.iter().map(|&lock| {
            let fork = self.way_back(lock).find(|&it| self.has(it, MAIN_WAY));
            (fork, !self.has(lock, MAIN_WAY), lock)
        }))?;
        ranked.order();
        locks.clear();
        locks.extend(ranked.iter().map(|&(.., lock)| lock));
        locks.try_push(last)?;
        Ok(locks)
    }

    /// The goal's zone has no key to look for, so it is smaller than the others. A goal in a room
    /// has just that room if it can.
    fn last_lock(&self, count: u32) -> Option<usize> {
        let is_goal_room = self.has(self.far_end, PAST_GOAL) && self.has(self.far_end, IN_ROOM);
        let ideal = match is_goal_room {
            true => MIN_ZONE,
            false => (self.weights[0] / (2 * count + 1)).max(MIN_ZONE),
        };
        let merit = |&node: &usize| {
            let (cells, ideal) = (u64::from(self.weights[node]), u64::from(ideal));
            let nearness = (cells.min(ideal) << 32) / cells.max(ideal);
            (nearness * self.bonus(node), node)
        };
        let way = self.way_back(self.far_end);
        let sites = way.filter(|&it| self.has(it, SITE) && self.weights[it] >= MIN_ZONE);
        sites.max_by_key(merit)
    }

    fn bonus(&self, site: usize) -> u64 {
        match self.has(site, THRESHOLD) {
            true => DOORWAY_BONUS,
            false => 1,
        }
    }

    /// Cuts at every doorway, and wherever a corridor has `small` cells behind it. The cuts come in
    /// the order of their nodes, after one for the start, each with the piece behind it.
    fn cut_into_pieces(&self, last: usize, small: u32) -> Result<(Vec<Cut>, Vec<Piece>)> {
        let mut behind = memory::filled(Piece::default(), self.len())?;
        let mut found = Vec::new();
        for node in (0..self.len()).rev() {
            let (marks, mut piece) = (self.marks[node], behind[node]);
            piece.add(Piece::of_cell(marks & HIDEOUT != 0));
            let is_cut =
                (marks & SITE != 0) & ((marks & THRESHOLD != 0) | (piece.cells() >= small));
            if marks & SECRET != 0 || node == last {
                continue;
            } else if is_cut || node == 0 {
                found.try_push((node, piece))?;
            } else {
                behind[self.parent(node)].add(piece);
            }
        }
        drop(behind);

        // The piece of each node on the way to a cut. Those behind the last lock are left out.
        const UNKNOWN: u32 = u32::MAX;
        const LEFT_OUT: u32 = UNKNOWN - 1;
        let (mut cuts, mut pieces) = (Vec::new(), Vec::new());
        let mut piece_of = memory::filled(UNKNOWN, self.len())?;
        (piece_of[0], piece_of[last]) = (0, LEFT_OUT);
        for &(node, piece) in found.iter().rev() {
            let way = self.way_back(node);
            let known = way.clone().find(|&it| piece_of[it] != UNKNOWN).unwrap_or(0);
            let before = piece_of[known];
            (way.take_while(|&it| it != known)).for_each(|it| piece_of[it] = before);
            if before != LEFT_OUT {
                piece_of[node] = cuts.len() as u32;
                let before = before as usize;
                cuts.try_push(Cut { node, before })?;
                pieces.try_push(piece)?;
            }
        }
        Ok((cuts, pieces))
    }

    /// Joins pieces until `count` are left, and gives the nodes of the cuts between them. A cut is
    /// as good as the lesser of the two that it parts.
    fn mend(
        &self,
        cuts: &[Cut],
        mut pieces: Vec<Piece>,
        count: usize,
        small: u32,
        mut words: Words,
    ) -> Result<Vec<usize>> {
        let mut joined = Sets::new(cuts.len())?;
        let mut queue = BinaryHeap::new();
        queue.try_reserve(cuts.len())?;
        queue.extend((1..cuts.len()).map(|cut| Reverse(((0, false), words.word(), cut))));
        let is_aside = |node: usize| !self.has(node, MAIN_WAY);
        let mut asides = cuts.iter().filter(|cut| is_aside(cut.node)).count();
        while queue.len() >= count
            && let Some(Reverse((known, luck, cut))) = queue.pop()
        {
            let (Cut { node, before }, root) = (cuts[cut], joined.root(cut));
            let [mut first, second] = [root, joined.root(before)].map(|it| pieces[it]);
            let lesser = first.worth().min(second.worth());
            let worth = match (lesser >= small.max(MIN_ZONE), is_aside(node), asides) {
                (true, true, 1) if count >= LOCKS_FOR_A_SIDE_BRANCH => u64::MAX,
                (true, ..) => u64::from(lesser) * self.bonus(node),
                (false, ..) => u64::from(lesser),
            };
            // Pieces only grow, so a merit in the queue is never too high.
            let merit = (worth, self.has(node, THRESHOLD));
            if merit > known {
                queue.push(Reverse((merit, luck, cut)));
                continue;
            }
            asides -= usize::from(is_aside(node));
            first.add(second);
            joined.join(cut, before);
            pieces[joined.root(cut)] = first;
        }

        let left = queue.iter().map(|&Reverse((.., cut))| cut);
        let mut zones = left.clone().chain([0]).map(|cut| pieces[joined.root(cut)]);
        if queue.len() + 1 < count || zones.any(|zone| zone.worth() < MIN_ZONE) {
            return Err(no_space());
        }
        memory::collect(left.map(|cut| cuts[cut].node))
    }
}

#[derive(Clone, Copy)]
struct Cut {
    node: usize,
    /// The number of the piece on the start's side of it.
    before: usize,
}
