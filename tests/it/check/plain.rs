//! The rules of play, cell by cell and with nothing clever.

use std::collections::{BTreeSet, HashMap};

use seeded_maze::{CellRef, ConnectorKind, DoorKind, Grid, Jumps};

/// A cell, and the keys taken and doors opened as bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub cell: CellRef,
    pub keys: u128,
    pub doors: u128,
}

#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub grid: &'a Grid,
    pub jumps: Jumps,
    pub ends_at_goal: bool,
    /// Doors that are never passed, as bits.
    pub shunned: u128,
}

impl<'a> Rules<'a> {
    pub fn new(grid: &'a Grid, jumps: Jumps) -> Self {
        Self {
            grid,
            jumps,
            ends_at_goal: true,
            shunned: 0,
        }
    }

    pub fn first(&self) -> State {
        self.enter(self.grid.start(), 0, 0)
    }

    fn enter(&self, cell: CellRef, mut keys: u128, doors: u128) -> State {
        for (number, key) in self.grid.keys().iter().enumerate() {
            keys |= u128::from(key.cell == cell) << number;
        }
        State { cell, keys, doors }
    }

    /// The doors that are open after passing one, if it can be passed.
    pub fn pass(&self, state: State, number: usize, from_own_cell: bool) -> Option<u128> {
        let (doors, door) = (self.grid.doors(), self.grid.doors()[number]);
        let is_open = |number: usize| state.doors >> number & 1 == 1;
        let opened = state.doors | 1 << number;
        let keys = self.grid.keys().iter().enumerate();
        let held = keys.filter(|(number, key)| state.keys >> number & 1 == 1 && key.id == door.key);
        let spent = (0..doors.len()).filter(|&it| {
            is_open(it) && doors[it].kind == DoorKind::Locked && doors[it].key == door.key
        });
        match door.kind {
            _ if self.shunned >> number & 1 == 1 => None,
            _ if is_open(number) => Some(state.doors),
            DoorKind::OneWay => from_own_cell.then_some(state.doors),
            DoorKind::Shortcut => from_own_cell.then_some(opened),
            DoorKind::Locked => (held.clone().any(|(_, key)| !key.consumed)
                || held.count() > spent.count())
            .then_some(opened),
            _ => Some(state.doors),
        }
    }

    pub fn moves(&self, state: State) -> Vec<State> {
        let (grid, here) = (self.grid, state.cell);
        if self.ends_at_goal && grid.goals().contains(&here) {
            return Vec::new();
        }
        let mut moves = Vec::new();
        let openings = grid.cell(here).unwrap().openings().iter();
        for side in openings.filter(|&side| grid.is_walkable(here.step(side))) {
            let doors = grid.door_at(here, side).map_or(Some(state.doors), |door| {
                self.pass(state, door, grid.doors()[door].side == side)
            });
            moves.extend(doors.map(|doors| self.enter(here.step(side), state.keys, doors)));
        }
        for it in grid.connectors() {
            let climbs = it.kind == ConnectorKind::Stair
                || it.kind == ConnectorKind::Jump && self.jumps == Jumps::Allowed;
            let ends = [(it.from == here, it.to), (it.to == here && climbs, it.from)];
            let ends = ends.into_iter().filter(|end| end.0);
            moves.extend(ends.map(|end| self.enter(end.1, state.keys, state.doors)));
        }
        moves
    }

    /// Every state that a player can get into, and whether a goal can be reached from it.
    pub fn states(&self) -> HashMap<State, bool> {
        let mut before = HashMap::from([(self.first(), Vec::new())]);
        let mut ahead = vec![self.first()];
        while let Some(state) = ahead.pop() {
            for next in self.moves(state) {
                if !before.contains_key(&next) {
                    ahead.push(next);
                }
                before.entry(next).or_default().push(state);
            }
        }
        let mut wins: HashMap<_, _> = before.keys().map(|&state| (state, false)).collect();
        ahead.extend(
            before
                .keys()
                .filter(|it| self.grid.goals().contains(&it.cell)),
        );
        while let Some(state) = ahead.pop() {
            if wins.insert(state, true) == Some(false) {
                ahead.extend(&before[&state]);
            }
        }
        wins
    }

    pub fn can_be_won(&self) -> bool {
        self.states()[&self.first()]
    }

    pub fn reached(&self) -> BTreeSet<usize> {
        let states = self.states().into_keys();
        (states.map(|it| self.grid.size().index_of(it.cell).unwrap())).collect()
    }

    /// The states along some cells, each of which must be a move from the last.
    pub fn follow(&self, cells: &[CellRef]) -> Vec<State> {
        assert_eq!(cells[0], self.grid.start());
        let mut states = vec![self.first()];
        for &cell in &cells[1..] {
            let mut moves = self.moves(*states.last().unwrap()).into_iter();
            let next = moves.find(|it| it.cell == cell);
            states.push(next.unwrap_or_else(|| panic!("no move to {cell} in {cells:?}")));
        }
        states
    }
}
