//! Room graphs.

use std::collections::HashSet;

use proptest::prelude::*;
use seeded_maze::{CellRef, Doorway, Edit, Level, Recipe, RoomGraph, Route, Side};

use crate::support::seeded;

/// Two rooms that touch, each with a way to the corridor below them, and a cell that is cut off.
#[test]
fn a_small_level_has_the_graph_that_is_seen_in_it() {
    let json = r##"{"floors": [["9393f", "8442#", "c556#"]], "start": {"x": 0, "y": 0}, "goal": {"x": 3, "y": 2},
        "rooms": [{"x": 0, "y": 0, "width": 2, "height": 2}, {"x": 2, "y": 0, "width": 2, "height": 2}]}"##;
    let level = Level::from_json(json).unwrap();
    let graph = RoomGraph::new(&level).unwrap();
    let none = RoomGraph::NONE;
    assert_eq!(
        graph.cell_regions(),
        [0, 0, 1, 1, 2, 0, 0, 1, 1, none, 3, 3, 3, 3, none]
    );
    assert_eq!(
        graph.depths(),
        [0, 1, 4, 5, none, 1, 2, 3, 4, none, 2, 3, 4, 5, none]
    );
    assert_eq!(
        graph.to_json().unwrap(),
        [
            r#"{"regions":[{"room":0,"layer":0,"cells":4,"depth":0},{"room":1,"layer":0,"cells":4,"depth":3},"#,
            r#"{"layer":0,"cells":1,"depth":null},{"layer":0,"cells":4,"depth":2}],"doorways":["#,
            r#"{"x":1,"y":1,"layer":0,"side":"east","room":0,"beyond":1},{"x":0,"y":1,"layer":0,"side":"south","room":0,"beyond":3},"#,
            r#"{"x":3,"y":1,"layer":0,"side":"south","room":1,"beyond":3},{"x":2,"y":1,"layer":0,"side":"west","room":1,"beyond":0}],"#,
            r#""links":[[0,1],[0,3],[1,3]],"figures":{"solutionLength":5,"decisions":1,"deadEnds":0,"junctions":0,"loops":1}}"#,
        ]
        .concat()
    );
    assert_eq!(level.grid().figures(&Route::default()).unwrap().loops, 3);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn without_rooms_the_figures_are_the_grid_s(
        seed in "[a-z]{4}", layers in 1..=3, braid in 0..=1000, sparseness in 0..=500,
        walls in prop::collection::vec((0..7, 0..7, 0..4_usize), 0..6),
    ) {
        let edits = walls.iter().map(|&(x, y, side)| Edit::Close(CellRef::new(x, y, 0), Side::ALL[side]));
        let recipe = Recipe::new(seed).width(7).height(7).layers(layers).braid(braid);
        let level = Level::generate(&recipe.sparseness(sparseness).edits(edits.collect::<Vec<_>>()))?;
        assert_eq!(RoomGraph::new(&level)?.figures(), level.grid().figures(&Route::default())?);
    }

    #[test]
    fn only_a_room_s_minimum_of_doorways_makes_loops(seed in "[a-z]{4}", doors in 1..=3) {
        let recipe = Recipe::new(seed).width(15).height(15).rooms(3).room_doors([doors, 4]);
        let graph = RoomGraph::new(&Level::generate(&recipe)?)?;
        // Two doorways that share the cell outside have no corridor between them to wall up.
        let outside = |it: &Doorway| it.cell.step(it.side);
        let cells: HashSet<_> = graph.doorways().iter().map(outside).collect();
        prop_assume!(cells.len() == graph.doorways().len());
        assert_eq!(graph.figures().loops as i32, 3 * (doors - 1));
    }
}
