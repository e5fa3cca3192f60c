use godot::prelude::*;
use seeded_maze::{LayoutOptions, StackOptions};

use crate::answer::Answer;
use crate::convert::{narrow, sides};
use crate::optional::Options;

/// How a layout or a stack is generated.
///
/// The same options are needed to get a seed's maze again, so save them with it.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct SeededMazeOptions {
    /// Whether an even width or height stays even. By default it grows by one, so that one cell is
    /// the centre.
    #[export]
    pub exact_size: bool,
    /// How often carving goes on from the newest cell, in thousandths: 0 gives short, bushy
    /// corridors and 1000 long, winding ones.
    #[export(range = (0.0, 1000.0))]
    #[init(val = LayoutOptions::default().bias.into())]
    pub bias: i64,
    /// The share of dead ends that is opened into loops, in thousandths. At 1000 none is left.
    #[export(range = (0.0, 1000.0))]
    pub braid: i64,
    /// The sides that get an exit, as a sum of [constant SeededMaze.NORTH] and the like.
    #[export(flags = (North = 1, East = 2, South = 4, West = 8))]
    #[init(val = 15)]
    pub exits: i64,
    /// How many open rectangles there are. If they do not fit, the error says how many do.
    #[export(range = (0.0, 50.0, or_greater))]
    pub rooms: i64,
    /// The minimum width and height of a room, in cells.
    #[export(range = (2.0, 20.0, or_greater))]
    #[init(val = LayoutOptions::default().room_min_size.into())]
    pub room_min_size: i64,
    /// The maximum width and height of a room, in cells.
    #[export(range = (2.0, 20.0, or_greater))]
    #[init(val = LayoutOptions::default().room_max_size.into())]
    pub room_max_size: i64,
    /// Connectors between each two layers of a stack: a stair, then drops and jumps alternately.
    #[export(range = (1.0, 20.0, or_greater))]
    #[init(val = StackOptions::default().connectors_per_layer.into())]
    pub connectors_per_layer: i64,
    /// Which of the [member exits] a stack's layers above the bottom one keep. With 0, no upper
    /// floor opens onto the void.
    #[export(flags = (North = 1, East = 2, South = 4, West = 8))]
    #[init(val = 15)]
    pub upper_exits: i64,
}

impl Options for SeededMazeOptions {
    type Core = StackOptions;

    fn to_core(&self) -> Answer<StackOptions> {
        let layout = LayoutOptions::default()
            .exact_size(self.exact_size)
            .bias(narrow("bias", self.bias)?)
            .braid(narrow("braid", self.braid)?)
            .exits(sides("exits", self.exits)?)
            .rooms(narrow("rooms", self.rooms)?)
            .room_min_size(narrow("room_min_size", self.room_min_size)?)
            .room_max_size(narrow("room_max_size", self.room_max_size)?);
        let connectors = narrow("connectors_per_layer", self.connectors_per_layer)?;
        Ok(StackOptions::default()
            .layout(layout)
            .connectors_per_layer(connectors)
            .upper_exits(sides("upper_exits", self.upper_exits)?))
    }

    fn defaults() -> StackOptions {
        StackOptions::default()
    }
}
