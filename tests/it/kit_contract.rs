//! The seed contract's section on kits, followed word for word by brute force, and its vectors.

use std::cmp::Reverse;

use proptest::prelude::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use seeded_maze::{
    ComposedMaze, Coord, ErrorKind, Kit, KitModule, Layout, LayoutOptions, Pin, Places, Side, Turns,
};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::kit::{choices, doors};
use crate::support::{cases, layout_of, seeded};

/// A module's index, its turn, and the type of its port on each side.
type Offer = (usize, u32, [Option<char>; 4]);

struct Contract<'a> {
    layout: &'a Layout,
    modules: &'a [KitModule],
    /// For each module and cell.
    words: Vec<Vec<u32>>,
    /// For each cell. Within a module, the preferred turn comes first.
    offers: Vec<Vec<Offer>>,
    pinned: Option<usize>,
}

fn wait(word: u32, weight: i32) -> u64 {
    let (mut m, mut e) = (u128::from(word | 1), 0);
    while m < 1 << 31 {
        (m, e) = (2 * m, e + 1);
    }
    let one = 1 << 32;
    let a = (one - m) * one / (one + m);
    let s = a * a / one;
    let b = a * s / one;
    let c = b * s / one;
    ((e * 2_977_044_472 + 2 * (a + b / 3 + c / 5)) * (1 << 24) / weight.max(1) as u128) as u64
}

impl<'a> Contract<'a> {
    fn new(layout: &'a Layout, modules: &'a [KitModule], seed: &[u8], pin: Option<Pin>) -> Self {
        let words = modules.iter().map(|entry| {
            let key = Sha256::new_with_prefix(Sha256::digest(seed)).chain_update(&entry.module.id);
            let mut stream = ChaCha8Rng::from_seed(key.finalize().into());
            stream.set_stream(8);
            layout.cells().iter().map(|_| stream.next_u32()).collect()
        });
        let words: Vec<Vec<u32>> = words.collect();
        let pinned = pin.and_then(|pin| layout.grid().size().index_of(pin.cell));
        let offers = layout.cells().iter().enumerate().map(|(index, cell)| {
            let roles = [
                cell.is_center(),
                cell.is_exit(),
                cell.openings().len() == 1,
                cell.is_in_room(),
            ];
            let roles: u32 = (0..4).map(|bit| u32::from(roles[bit]) << bit).sum();
            let places = Places::try_from(roles).unwrap_or(Places::CORRIDOR);
            let pin = pin.filter(|_| pinned == Some(index));
            let of_module = |(number, entry): (usize, &KitModule)| {
                let turns = entry.turns.iter().map(|turn| {
                    let ports = entry.module.turned(turn as usize).unwrap().ports;
                    let door = |side| {
                        ports
                            .iter()
                            .find(|port| port.side == side)?
                            .kind
                            .chars()
                            .next()
                    };
                    (number, turn, Side::ALL.map(door))
                });
                let fits = |(_, turn, doors): &Offer| {
                    let has_ports = Side::ALL.into_iter().zip(doors).all(|(side, door)| {
                        let is_open = cell.openings().contains(side);
                        is_open == door.is_some() || !is_open && !entry.exact_fit
                    });
                    has_ports
                        && match pin {
                            Some(pin) => {
                                pin.module == entry.module.id
                                    && pin.turn.is_none_or(|own| own == *turn)
                            }
                            None => entry.places.overlaps(places),
                        }
                };
                let mut turns: Vec<_> = turns.filter(fits).collect();
                let first = words[number][index] as usize % turns.len().max(1);
                turns.rotate_left(first);
                turns
            };
            modules.iter().enumerate().flat_map(of_module).collect()
        });
        Self {
            layout,
            modules,
            offers: offers.collect(),
            words,
            pinned,
        }
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = (Side, usize)> {
        let size = self.layout.grid().size();
        let steps = self.layout.connections(size.cell_at(cell).unwrap().coord());
        steps.filter_map(move |step| Some((step.direction, size.index_of(step.to)?)))
    }

    /// Whether some filling has everything that is in `kept`.
    fn is_possible(&self, kept: &mut [Option<Offer>]) -> bool {
        let vacant = kept.iter().filter(|offer| offer.is_none()).count() as i32;
        let mut lacking = 0;
        for (number, entry) in self.modules.iter().enumerate() {
            let count = kept
                .iter()
                .flatten()
                .filter(|offer| offer.0 == number)
                .count() as i32;
            lacking += (entry.min_count - count).max(0);
            if entry.max_count.is_some_and(|most| count > most) {
                return false;
            }
        }
        let Some(cell) = kept
            .iter()
            .position(Option::is_none)
            .filter(|_| lacking <= vacant)
        else {
            return lacking == 0;
        };
        let found = self.offers[cell]
            .iter()
            .any(|&offer| self.keep(kept, cell, offer));
        kept[cell] = None;
        found
    }

    fn keep(&self, kept: &mut [Option<Offer>], cell: usize, offer: Offer) -> bool {
        kept[cell] = Some(offer);
        let matches = self.neighbours(cell).all(|(side, beyond)| {
            kept[beyond]
                .is_none_or(|other| other.2[side.opposite().index()] == offer.2[side.index()])
        });
        let is_kept = matches && self.is_possible(kept);
        kept[cell] = is_kept.then_some(offer);
        is_kept
    }

    fn standing(&self, module: usize) -> Vec<usize> {
        let is_offered = |&cell: &usize| self.offers[cell].iter().any(|offer| offer.0 == module);
        let mut cells: Vec<_> = (0..self.offers.len()).filter(is_offered).collect();
        cells.sort_by_key(|&cell| (self.pinned != Some(cell), Reverse(self.words[module][cell])));
        cells
    }

    /// The modules must be in the order of their ids.
    fn fill(&self) -> Option<Vec<(usize, u32)>> {
        let mut kept = vec![None; self.offers.len()];
        if self.offers.iter().any(Vec::is_empty) || !self.is_possible(&mut kept) {
            return None;
        }
        for (number, entry) in self.modules.iter().enumerate() {
            let mut count = 0;
            for cell in self.standing(number) {
                let mut own = self.offers[cell].iter().filter(|offer| offer.0 == number);
                if count < entry.min_count && kept[cell].is_none() {
                    count += i32::from(own.any(|&offer| self.keep(&mut kept, cell, offer)));
                }
            }
        }
        let mut order = vec![self.layout.grid().size().index_of(self.layout.center())?];
        for place in 0..kept.len() {
            let cell = order[place];
            let fresh: Vec<_> = self
                .neighbours(cell)
                .filter(|(_, next)| !order.contains(next))
                .collect();
            order.extend(fresh.into_iter().map(|(_, next)| next));
            let mut offers = self.offers[cell].clone();
            offers.sort_by_key(|&(number, ..)| {
                let entry = &self.modules[number];
                let standing = self
                    .standing(number)
                    .iter()
                    .position(|&other| other == cell);
                let is_past = entry
                    .max_count
                    .is_some_and(|most| standing >= Some(most as usize));
                let tier = if entry.weight == 0 {
                    2
                } else {
                    u8::from(is_past)
                };
                (tier, wait(self.words[number][cell], entry.weight))
            });
            assert!(
                kept[cell].is_some()
                    || offers
                        .into_iter()
                        .any(|offer| self.keep(&mut kept, cell, offer))
            );
        }
        Some(
            kept.into_iter()
                .flatten()
                .map(|(number, turn, _)| (number, turn))
                .collect(),
        )
    }
}

fn entry() -> impl Strategy<Value = KitModule> {
    let turns = prop_oneof![3 => Just(15), 1 => 1..16_u32];
    let places = prop_oneof![5 => Just(31), 1 => 1..32_u32];
    let least = prop_oneof![4 => Just(0), 1 => 1..3];
    let slack = proptest::option::weighted(0.5, 0..3);
    (
        "([ab]|[abc]|[ab-]){4}",
        0..4,
        turns,
        places,
        least,
        slack,
        0..10,
    )
        .prop_map(|(sides, weight, turns, places, least, slack, exact)| {
            let mut entry = doors("", &sides)
                .weight(weight)
                .min_count(least)
                .exact_fit(exact == 0);
            entry.max_count = slack.map(|slack| least + slack);
            entry
                .turns(Turns::try_from(turns).unwrap())
                .places(Places::try_from(places).unwrap())
        })
}

fn small_layout() -> impl Strategy<Value = Layout> {
    let generated = (0..=1000, 0..2, any::<u8>()).prop_map(|(braid, rooms, seed)| {
        let options = LayoutOptions::default()
            .braid(braid)
            .rooms(rooms)
            .room_min_size(2);
        Layout::generate_with(3, 3, [seed], &options).unwrap()
    });
    let open = prop_oneof![
        Just(&["93", "c6"]),
        Just(&["913", "c46"]),
        Just(&["9113", "c446"])
    ];
    prop_oneof![1 => generated, 5 => open.prop_map(|rows| layout_of(rows))]
}

/// Modules that hardly turn, on an open floor: most first choices lead nowhere.
fn jigsaw_piece() -> impl Strategy<Value = KitModule> {
    let turns = prop_oneof![
        Just(Turns::UNTURNED),
        Just(Turns::UNTURNED | Turns::QUARTER)
    ];
    let counts = proptest::option::weighted(0.4, (0..2, 0..3));
    ("[abc]{4}", 0..4, turns, counts).prop_map(|(sides, weight, turns, counts)| {
        let entry = doors("", &sides).weight(weight).turns(turns);
        match counts {
            Some((least, slack)) => entry.min_count(least).max_count(least + slack),
            None => entry,
        }
    })
}

fn assert_as_contracted(layout: &Layout, mut modules: Vec<KitModule>, seed: u8, pin: Option<Pin>) {
    for (entry, id) in modules.iter_mut().zip('m'..) {
        entry.module.id = id.into();
    }
    let expected = Contract::new(layout, &modules, &[seed], pin).fill();
    match Kit::new(modules)
        .unwrap()
        .fill_pinned(layout, [seed], pin.as_slice())
    {
        Ok(maze) => assert_eq!(Some(choices(&maze)), expected),
        Err(error) => assert_eq!(
            (error.kind(), expected),
            (ErrorKind::DoesNotFit, None),
            "{error}"
        ),
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_rule_works_as_the_contract_says(
        layout in small_layout(),
        modules in proptest::collection::vec(entry(), 2..6),
        pin in proptest::option::weighted(0.3, (0..2, proptest::option::of(0..4_u32))),
        seed: u8,
    ) {
        let pin = pin.map(|(x, turn)| Pin::new(Coord::new(x, 1), "n").turn(turn));
        assert_as_contracted(&layout, modules, seed, pin);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn going_back_finds_the_first_filling_and_refuses_only_the_impossible(
        modules in proptest::collection::vec(jigsaw_piece(), 5..9),
        seed: u8,
    ) {
        assert_as_contracted(&layout_of(&["9113", "8002", "c446"]), modules, seed, None);
    }
}

/// Each cell as its module's id and its turn, in rows.
fn rows(maze: &ComposedMaze) -> Value {
    let rows = maze
        .placements()
        .chunks(maze.layout_size().width() as usize);
    rows.map(|row| {
        let cells = row
            .iter()
            .map(|placed| format!("{}{}", maze.text(placed.id), placed.turn));
        cells.collect::<Vec<_>>().join(" ")
    })
    .collect()
}

#[test]
fn the_vectors_hold() {
    let vectors = cases("kit-vectors");
    assert_eq!(vectors.len(), 4);
    for case in vectors {
        let walls = case["walls"].as_array().unwrap().iter();
        let layout = layout_of(&walls.map(|row| row.as_str().unwrap()).collect::<Vec<_>>());
        let kit = Kit::from_json(case["kit"].to_string()).unwrap();
        let maze = kit.fill(&layout, case["seed"].as_str().unwrap()).unwrap();
        assert_eq!(rows(&maze), case["filled"], "{}", case["name"]);
    }
}
