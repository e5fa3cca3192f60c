//! What is said of a recipe that cannot be.

use serde_json::json;

use super::generate;

#[test]
fn a_refusal_names_its_cause() {
    let room =
        |x, doors| json!({"name": "hall", "width": 3, "height": 3, "x": x, "y": 0, "doors": doors});
    let (open, ring) = (
        json!(vec!["......."; 3]),
        json!(["#####", "#...#", "#####"]),
    );
    for (recipe, words) in [
        (
            json!({"mask": ["..", "."]}),
            "row 1 of the mask has 1 cells, but the first row has 2",
        ),
        (json!({"mask": [". "]}), "cell (1, 0) is ' '"),
        (json!({"mask": []}), "the mask is empty"),
        (
            json!({"mask": [["."], [".", "."]]}),
            "layer 1 of the mask has 2 rows",
        ),
        (json!({"mask": ["#"]}), "layer 0 of the mask is all rock"),
        (
            json!({"mask": [".#."]}),
            "2 separate parts, and cell (2, 0) is cut off from cell (0, 0): join them, or set joinIslands",
        ),
        (
            json!({"mask": [[".#"], ["#."]]}),
            "layers 0 and 1 of the mask share no floor cell for a stair",
        ),
        (
            json!({"mask": [".."], "width": 3}),
            "width is 3, but the mask is 2 x 1",
        ),
        (
            json!({"mask": [["."], ["."]], "layers": 3}),
            "layers is 3, but the mask is 1 x 1 x 2",
        ),
        (
            json!({"mask": ring, "exits": ["east"]}),
            "no floor cell on its east edge",
        ),
        (
            json!({"mask": ring, "start": {"x": 0, "y": 0}}),
            "the start (0, 0) is rock in the mask",
        ),
        (
            json!({"mask": open, "start": "farthest"}),
            "only the goal can be",
        ),
        (
            json!({"mask": open, "goal": {"x": 1, "room": "a"}}),
            "expected just one of",
        ),
        (
            json!({"mask": open, "goal": {"steps": [5, 9]}}),
            "any range that overlaps [0, 4] can",
        ),
        (
            json!({"mask": open, "goal": {"room": "hal"}, "fixedRooms": [room(0, 1)]}),
            "the goal: there is no fixed room \"hal\"; the nearest is \"hall\"",
        ),
        (
            json!({"mask": open, "fixedRooms": [room(5, 1)]}),
            "room \"hall\": x must be from 0 to 4, but is 5",
        ),
        (
            json!({"mask": open, "fixedRooms": [room(0, 1), room(4, 1)]}),
            "two fixed rooms have the name",
        ),
        (
            json!({"mask": open, "fixedRooms": [room(2, 1)]}),
            "room \"hall\" cuts cell",
        ),
        (
            json!({"mask": open, "fixedRooms": [room(0, 3)]}),
            "room \"hall\" has space for 2 of its 3 doorways",
        ),
        (
            json!({"mask": ring, "fixedRooms": [room(0, 1)]}),
            "room \"hall\" lies on rock at",
        ),
        (
            json!({"width": 11, "height": 11, "exits": [], "rooms": 10, "roomDoors": [1, 2]}),
            "only 9 of 10 rooms fit on layer 0",
        ),
        (
            json!({"width": 11, "height": 11, "rooms": 1, "roomSize": [2, 3], "roomDoors": [5, 5]}),
            "a room of 3 x 3 has space for 4 doorways",
        ),
        (
            json!({"mask": open, "layers": 2, "stairLength": 9}),
            "but a stairLength of 5 fits",
        ),
        (
            json!({"mask": open, "layers": 2, "stairs": [{"x": 0, "y": 0, "layer": 1}]}),
            "is on the bottom floor",
        ),
        (
            json!({"mask": open, "layers": 3, "stairs": "far", "goal": {"x": 0, "y": 0, "layer": 1}}),
            "the way crosses every floor",
        ),
        (
            json!({"mask": open, "algorithm": "prim"}),
            "expected one of [\"growingTree\"",
        ),
    ] {
        let error = generate(&recipe, 0).unwrap_err();
        assert!(error.message().contains(words), "{recipe}: {error}");
    }
}
