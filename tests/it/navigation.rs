//! Pathfinding, flow fields, dead ends, figures and the seed search.

use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;
use seeded_maze::ErrorKind::{InvalidArgument, OutsideGrid, SolidCell, Unreachable};
use seeded_maze::Jumps::{Allowed, Forbidden};
use seeded_maze::{
    Bounds, CellRef, Connector, ConnectorKind, Coord, Field, Grid, Jumps, Layout, LayoutOptions,
    Route, SeedSearch, Side, Sides, Stack, StackOptions, WallEdit, draw_below,
};
use serde_json::json;

use crate::support::{assert_refused, cases, layout_in, layout_of, seeded};

const TOP: CellRef = CellRef::new(0, 0, 0);
const BOTTOM: CellRef = CellRef::new(0, 0, 1);

fn at(x: i32, y: i32) -> CellRef {
    CellRef::new(x, y, 0)
}

fn shaft(kind: ConnectorKind) -> Stack {
    Stack::from_layers(
        vec![layout_of(&["f"]); 2],
        vec![Connector {
            kind,
            from: TOP,
            to: BOTTOM,
        }],
        TOP,
        BOTTOM,
    )
    .unwrap()
}

#[test]
fn each_connector_is_travelled_as_its_kind_says() {
    for (kind, jumps, down, up) in [
        (ConnectorKind::Stair, Forbidden, true, true),
        (ConnectorKind::Drop, Allowed, true, false),
        (ConnectorKind::Jump, Allowed, true, true),
        (ConnectorKind::Jump, Forbidden, false, false),
    ] {
        let stack = shaft(kind);
        let mut field = Field::new(stack.grid()).unwrap();
        for (from, to, passable) in [(TOP, BOTTOM, down), (BOTTOM, TOP, up)] {
            let path = stack
                .grid()
                .shortest_path(from, to, jumps)
                .map_err(|error| error.kind());
            assert_eq!(
                path,
                if passable {
                    Ok(vec![from, to])
                } else {
                    Err(Unreachable)
                },
                "{kind}"
            );
            field.fill(stack.grid(), &[to], jumps).unwrap();
            assert_eq!(field.next_step(from), passable.then_some(to), "{kind}");
        }
    }
}

#[test]
fn equal_paths_are_settled_in_side_order() {
    let ring = layout_of(&["93", "c6"]);
    assert_eq!(
        ring.grid()
            .shortest_path(at(0, 0), at(1, 1), Allowed)
            .unwrap(),
        [at(0, 0), at(1, 0), at(1, 1)]
    );
    assert_eq!(
        ring.grid()
            .shortest_path(at(1, 1), at(0, 0), Allowed)
            .unwrap(),
        [at(1, 1), at(1, 0), at(0, 0)]
    );
}

#[test]
fn odd_ends_get_their_own_answers() {
    let stack = Stack::from_layers(
        vec![layout_of(&["ff"]), layout_of(&["f"])],
        vec![],
        TOP,
        TOP,
    )
    .unwrap();
    let path_to = |to| stack.grid().shortest_path(TOP, to, Allowed);
    assert_eq!(path_to(TOP).unwrap(), [TOP]);
    assert_refused(
        path_to(at(-1, 0)),
        OutsideGrid,
        "the goal (-1, 0) is outside the 2 x 1 x 2 grid",
    );
    assert_refused(
        path_to(CellRef::new(1, 0, 1)),
        SolidCell,
        "the goal (1, 0) on layer 1 is solid",
    );
    assert_refused(path_to(at(1, 0)), Unreachable, "from (0, 0) to (1, 0)");
}

#[test]
fn a_field_leads_to_the_nearest_target_and_survives_a_refusal() {
    let corridor = layout_of(&["d5557"]);
    let mut field = Field::new(corridor.grid()).unwrap();
    assert_eq!(field.distance(TOP), None);
    field
        .fill(corridor.grid(), &[at(0, 0), at(4, 0), at(0, 0)], Allowed)
        .unwrap();
    assert_refused(
        field.fill(corridor.grid(), &[at(2, 0), at(5, 0)], Allowed),
        OutsideGrid,
        "(5, 0)",
    );
    assert_refused(
        field.fill(layout_of(&["f"]).grid(), &[], Allowed),
        InvalidArgument,
        "for a 5 x 1 grid, but this one is 1 x 1",
    );
    let steps: Vec<_> = field
        .steps()
        .iter()
        .map(|step| (step.distance, step.next))
        .collect();
    assert_eq!(steps, [(0, 0), (1, 0), (2, 1), (1, 4), (0, 4)]);
    assert_eq!(field.next_step(at(9, 9)), None);
}

#[test]
fn the_farthest_cell_is_the_first_of_the_farthest() {
    let corridor = layout_of(&["d5557"]);
    let farthest = |x| {
        corridor
            .grid()
            .farthest_cell(at(x, 0), Allowed)
            .map(|found| (found.cell, found.distance))
    };
    assert_eq!(
        [farthest(1), farthest(2)],
        [Ok((at(4, 0), 3)), Ok((at(0, 0), 2))]
    );
}

#[test]
fn dead_ends_match_the_reference_cases() {
    for case in cases("layouts") {
        let found = layout_in(&case["layout"])
            .grid()
            .dead_ends(&Route::default())
            .unwrap();
        let found: Vec<_> = found
            .iter()
            .map(|end| json!({"cell": {"x": end.cell.x, "y": end.cell.y}, "depth": end.depth}))
            .collect();
        assert_eq!(json!(found), case["deadEnds"], "{}", case["name"]);
    }
}

#[test]
fn dead_ends_are_measured_from_the_route() {
    let depths = |maze: &Layout, route| {
        maze.grid()
            .dead_ends(&route)
            .unwrap()
            .iter()
            .map(|end| (end.cell.x, end.depth))
            .collect::<Vec<_>>()
    };
    let sealed = layout_of(&["d557f"]);
    assert_eq!(depths(&sealed, Route::default()), [(0, 2), (3, 1)]);
    assert_eq!(sealed.grid().solution(&Route::default()).unwrap(), []);
    assert_eq!(
        depths(&sealed, Route::between(at(0, 0), at(1, 0))),
        [(3, 2)]
    );
    assert_refused(
        sealed.grid().dead_ends(&Route::between(at(0, 0), at(0, 1))),
        OutsideGrid,
        "the goal (0, 1)",
    );
}

#[test]
fn of_equally_near_exits_the_first_listed_ends_the_solution() {
    let corridor = layout_of(&["555"]);
    assert_eq!(
        corridor.grid().solution(&Route::default()).unwrap(),
        [at(1, 0), at(2, 0)]
    );
}

#[test]
fn figures_count_what_they_say() {
    let figures = |rows: &[&str], route| {
        let figures = layout_of(rows).grid().figures(&route).unwrap();
        (
            figures.solution_length,
            figures.decisions,
            figures.dead_ends,
            figures.junctions,
            figures.loops,
        )
    };
    // A corridor with one alcove, above two sealed cells.
    assert_eq!(
        figures(&["d17", "fef"], Route::between(at(0, 0), at(2, 0))),
        (Some(2), 1, 1, 1, 0)
    );
    // Two rings that share no passage.
    assert_eq!(
        figures(&["9393", "c6c6"], Route::between(at(0, 0), at(1, 1))),
        (Some(2), 1, 0, 0, 2)
    );
    assert_eq!(
        figures(&["9393", "c6c6"], Route::between(at(0, 0), at(3, 1))),
        (None, 0, 0, 0, 2)
    );

    let stack = Stack::generate(5, 5, 3, "loops").unwrap();
    let loops = |jumps| {
        stack
            .grid()
            .figures(&Route::default().jumps(jumps))
            .unwrap()
            .loops
    };
    assert_eq!([loops(Allowed), loops(Forbidden)], [4, 2]);
}

#[test]
fn a_search_finds_exactly_the_seeds_in_range() {
    let route = Route::between(Coord::new(0, 0), Coord::new(8, 8));
    let options = LayoutOptions::default().braid(300);
    let figures = |number| {
        Layout::generate_with(9, 9, format!("level-{number}"), &options)
            .unwrap()
            .grid()
            .figures(&route)
            .unwrap()
    };
    let expected: Vec<u32> = (95..145)
        .filter(|&number| (22..=26).contains(&figures(number).solution_length.unwrap()))
        .collect();
    assert!((3..50).contains(&expected.len()));

    let search = SeedSearch::default()
        .first(95)
        .attempts(50)
        .route(route)
        .options(StackOptions::default().layout(options))
        .solution_length((22..=26).into());
    for (count, expected) in [(2, &expected[..2]), (500, &expected[..])] {
        let found = search.count(count).run(9, 9, "level-").unwrap();
        assert_eq!(
            found.iter().map(|found| found.number).collect::<Vec<_>>(),
            expected
        );
        assert!(
            found
                .iter()
                .all(|found| found.figures == figures(found.number))
        );
    }
}

#[test]
fn a_search_measures_stacks_and_stops_at_the_last_number() {
    let found = SeedSearch::default()
        .layers(2)
        .first(u32::MAX)
        .count(5)
        .run(5, 5, "")
        .unwrap();
    let expected = Stack::generate(5, 5, 2, "4294967295")
        .unwrap()
        .grid()
        .figures(&Route::default())
        .unwrap();
    assert_eq!(
        found.iter().map(|found| found.figures).collect::<Vec<_>>(),
        [expected]
    );
    let empty = SeedSearch::default().loops(Bounds { min: 3, max: 2 });
    assert_refused(
        empty.run(5, 5, ""),
        InvalidArgument,
        "loops is empty: 3 is above 2",
    );
}

/// The cells one step away, in the order that the manual gives. `up_drops` ignores a drop's direction.
fn next_to(grid: &Grid, here: CellRef, jumps: Jumps, up_drops: bool) -> Vec<CellRef> {
    let beside = grid.cell(here).unwrap().openings().iter();
    let mut cells: Vec<_> = beside.map(|side| here.step(side)).collect();
    for way in grid.connectors() {
        let usable = way.kind != ConnectorKind::Jump || jumps == Allowed;
        if usable && way.from == here {
            cells.push(way.to);
        }
        if usable && way.to == here && (up_drops || way.kind != ConnectorKind::Drop) {
            cells.push(way.from);
        }
    }
    cells
}

/// A textbook breadth-first search: each cell in the order reached, with the one before it.
fn flood(grid: &Grid, from: CellRef, jumps: Jumps, up_drops: bool) -> Vec<(CellRef, CellRef)> {
    let (mut seen, mut queue) = (HashSet::from([from]), VecDeque::from([(from, from)]));
    let mut order = Vec::new();
    while let Some((here, before)) = queue.pop_front() {
        order.push((here, before));
        for there in next_to(grid, here, jumps, up_drops) {
            if grid.is_walkable(there) && seen.insert(there) {
                queue.push_back((there, here));
            }
        }
    }
    order
}

fn trace(before: &HashMap<CellRef, CellRef>, to: CellRef) -> Option<Vec<CellRef>> {
    before.get(&to)?;
    let back = |cell: &CellRef| Some(before[cell]).filter(|earlier| earlier != cell);
    let mut path: Vec<_> = std::iter::successors(Some(to), back).collect();
    path.reverse();
    Some(path)
}

#[test]
fn paths_of_every_length_in_a_large_maze_are_those_of_a_textbook_search() {
    let options = LayoutOptions::default().braid(700).rooms(100);
    let floors =
        ["upper", "lower"].map(|seed| Layout::generate_with(141, 141, seed, &options).unwrap());
    // One cell near the start has more connectors than a short search has room for.
    let (from, hub) = (at(70, 70), floors[0].passages().nth(1).unwrap().to.into());
    let kinds = [
        ConnectorKind::Drop,
        ConnectorKind::Jump,
        ConnectorKind::Stair,
    ];
    let connectors = (0..60).map(|x| Connector {
        kind: kinds[x as usize % 3],
        from: hub,
        to: CellRef::new(2 * x, 5, 1),
    });
    let stack = Stack::from_layers(floors.into(), connectors.collect(), TOP, BOTTOM).unwrap();
    for (from, jumps) in [(from, Allowed), (from, Forbidden), (at(3, 130), Allowed)] {
        let order = flood(stack.grid(), from, jumps, false);
        let before = order.iter().copied().collect();
        for &(to, _) in order[..250].iter().chain(order.iter().step_by(9000)) {
            let path = stack.grid().shortest_path(from, to, jumps);
            assert_eq!(path.ok(), trace(&before, to), "{from} to {to}");
        }
    }
}

#[test]
fn a_sealed_cell_of_a_large_maze_has_no_path_in_or_out() {
    let cell = at(50, 50);
    let edits = Side::ALL.map(|side| WallEdit::close(cell, side));
    let maze = Layout::generate(101, 101, "sealed")
        .unwrap()
        .edited(&edits)
        .unwrap();
    for (from, to) in [(cell, TOP), (TOP, cell)] {
        let path = maze.grid().shortest_path(from, to, Allowed);
        assert_refused(path, Unreachable, "no path leads");
    }
}

/// Two floors of different sizes, so that some cells are solid, with `changes` walls and a few
/// connectors put anywhere.
fn battered(seed: u32, changes: u64) -> Stack {
    let mut index = 0;
    let mut below = |bound| {
        index += 1;
        draw_below(seed.to_string(), "battered", index, bound).unwrap() as i32
    };
    let floors = [(7, "a"), (5, "b")]
        .map(|(side, name)| Layout::generate(side, side, format!("{name}{seed}")).unwrap());
    let kinds = [
        ConnectorKind::Stair,
        ConnectorKind::Drop,
        ConnectorKind::Jump,
    ];
    let connectors = (0..below(5)).map(|_| Connector {
        kind: kinds[below(3) as usize],
        from: at(below(3), below(2)),
        to: CellRef::new(below(2), below(3), 1),
    });
    let stack = Stack::from_layers(floors.into(), connectors.collect(), TOP, BOTTOM).unwrap();
    let edits = (0..changes).map(|_| {
        let cell = CellRef::new(below(5), below(5), below(2));
        WallEdit::new(cell, Side::ALL[below(4) as usize], below(2) == 0)
    });
    stack.edited(&edits.collect::<Vec<_>>()).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn figures_are_what_a_plain_count_gives(seed: u32, changes in 0..30_u64, from in 0..2, to in 0..2, jumps: bool) {
        let stack = battered(seed, changes);
        let (grid, jumps) = (stack.grid(), if jumps { Allowed } else { Forbidden });
        let (from, to) = (CellRef::new(1, 1, from), CellRef::new(4, 3, to));
        let before: HashMap<_, _> = flood(grid, from, jumps, false).into_iter().collect();
        let path = trace(&before, to);
        let route = Route::between(from, to).jumps(jumps);
        let figures = grid.figures(&route).unwrap();
        prop_assert_eq!(figures.solution_length, path.as_ref().map(|path| path.len() as u32 - 1));
        prop_assert_eq!(figures.dead_ends as usize, grid.dead_ends(&route).unwrap().len());

        let path = path.unwrap_or_default();
        prop_assert_eq!(&grid.solution(&route).unwrap(), &path);
        let decisions = path.iter().rev().skip(1).filter(|&cell| {
            next_to(grid, *cell, jumps, false).iter().filter(|&there| *there != before[cell]).count() > 1
        });
        prop_assert_eq!(figures.decisions as usize, decisions.count());

        let cells = (0..grid.cells().len()).filter_map(|index| grid.size().cell_at(index));
        let (mut seen, mut junctions, mut edge_ends, mut tree_edges) = (HashSet::new(), 0, 0, 0);
        for cell in cells.filter(|&cell| grid.is_walkable(cell)) {
            let ways = next_to(grid, cell, jumps, true);
            junctions += u32::from(ways.len() >= 3);
            edge_ends += ways.iter().filter(|&&there| grid.is_walkable(there)).count();
            if !seen.contains(&cell) {
                let part = flood(grid, cell, jumps, true);
                tree_edges += part.len() - 1;
                seen.extend(part.iter().map(|&(cell, _)| cell));
            }
        }
        prop_assert_eq!((figures.junctions, figures.loops as usize), (junctions, edge_ends / 2 - tree_edges));
    }

    #[test]
    fn a_search_reports_each_mazes_own_figures(first in 0..1000_u32, layers in 1..4, braid in 0..600, rooms in 0..3, sealed: bool, from_below: bool, jumps: bool) {
        let exits = if sealed { Sides::NONE } else { Sides::ALL };
        let layout = LayoutOptions::default().braid(braid).rooms(rooms).exits(exits);
        let options = StackOptions::default().layout(layout);
        let route = if from_below { Route::between(CellRef::new(6, 6, layers - 1), TOP) } else { Route::default() };
        let route = route.jumps(if jumps { Allowed } else { Forbidden });
        let search = SeedSearch::default().first(first).layers(layers).options(options).route(route);
        let figures = match layers {
            1 => Layout::generate_with(7, 7, first.to_string(), &layout).unwrap().grid().figures(&route),
            _ => Stack::generate_with(7, 7, layers, first.to_string(), &options).unwrap().grid().figures(&route),
        };
        let found = search.run(7, 7, "").unwrap();
        prop_assert_eq!((found[0].number, found[0].figures), (first, figures.unwrap()));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_field_agrees_with_the_shortest_path(seed: u32, from in 0..147_usize, to in 0..147_usize, jumps: bool) {
        let options = StackOptions::default().layout(LayoutOptions::default().braid(400)).connectors_per_layer(5);
        let stack = Stack::generate_with(7, 7, 3, seed.to_string(), &options).unwrap();
        let (grid, jumps) = (stack.grid(), if jumps { Allowed } else { Forbidden });
        let [from, to] = [from, to].map(|index| grid.size().cell_at(index).unwrap());
        let path = grid.shortest_path(from, to, jumps).unwrap();
        let mut field = Field::new(grid).unwrap();
        field.fill(grid, &[to], jumps).unwrap();
        for (left, &cell) in (0..).zip(path.iter().rev()) {
            prop_assert_eq!(field.distance(cell), Some(left));
            prop_assert_eq!(field.distance(field.next_step(cell).unwrap()), Some(left.saturating_sub(1)));
        }
    }

    #[test]
    fn a_stacks_dead_ends_leave_out_its_connectors_and_ends(seed: u32) {
        let stack = Stack::generate(7, 7, 3, seed.to_string()).unwrap();
        let mut taken: Vec<_> = stack.connectors().iter().flat_map(|way| [way.from, way.to]).collect();
        taken.extend([stack.entry(), stack.goal()]);
        let grid = stack.grid();
        let cells = (0..grid.cells().len()).filter_map(|index| grid.size().cell_at(index));
        let expected = cells.filter(|cell| grid.cell(*cell).unwrap().openings().len() == 1 && !taken.contains(cell));
        let found = grid.dead_ends(&Route::default()).unwrap();
        prop_assert_eq!(found.len(), expected.count());
        prop_assert!(found.iter().all(|end| !taken.contains(&end.cell)));
        prop_assert!(found.is_sorted_by_key(|end| (u32::MAX - end.depth, end.cell.layer, end.cell.y, end.cell.x)));
    }
}
