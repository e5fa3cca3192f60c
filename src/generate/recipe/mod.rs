//! What a game asks for. Each key is described here and nowhere else: the JSON reader, the schema,
//! the manual's table and the engines' inspectors all follow from it.

mod by_name;
mod keys;
mod kit;
mod mask;
mod shape;

pub use keys::{KeyKind, RecipeKey, Setting};
pub use kit::{KitSource, RecipePin};
pub use mask::Mask;
pub(crate) use mask::MaskRows;
pub use shape::{Algorithm, ConnectorKinds, Endpoint, FixedRoom, Stairs};

use crate::base::error::Result;
use crate::base::limits::{MAX_LAYERS, MAX_LOCKS, MAX_SIDE, MAX_STAIR_LENGTH};
use crate::generate::edit::Edit;
use crate::grid::{ConnectorKind, Sides};
use keys::{Field, Item, recipe};

impl Item for Edit {}

recipe! {
    /// A seed and all the options that shape its level. [`Level::generate`](crate::Level::generate)
    /// makes the level.
    ///
    /// ```
    /// use seeded_maze::Recipe;
    ///
    /// let built = Recipe::new("crypt-7").width(25).height(17).rooms(5);
    /// let read = Recipe::from_json(r#"{"seed": "crypt-7", "width": 25, "height": 17, "rooms": 5}"#)?;
    /// assert_eq!(built, read);
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub struct Recipe {
        "Seed" {
            /// Any text. The same recipe and seed give the same level on every machine and in every
            /// release. In JSON, a whole number stands for its digits.
            "seed" => seed(Vec<u8>): Option<Vec<u8>> = None, RecipeKey::TEXT;
        }
        "Size" {
            /// Cells from west to east. With a mask, leave it out.
            "width" => width(i32): Option<i32> = None, RecipeKey::up_to_limit(1, MAX_SIDE);
            /// Cells from north to south. With a mask, leave it out.
            "height" => height(i32): Option<i32> = None, RecipeKey::up_to_limit(1, MAX_SIDE);
            /// Whether an even width or height stays even. Otherwise it grows by one, so that one
            /// cell is the centre.
            "exactSize" => exact_size(bool): bool = false, RecipeKey::BOOL;
            /// The level's outline: rows of `#` (rock) and `.` (floor), or a list of rows for each
            /// layer.
            "mask" => mask(Mask): Option<Mask> = None, RecipeKey::structured(&[]);
            /// Digs the shortest corridors between a mask's separate parts, which are otherwise
            /// refused.
            "joinIslands" => join_islands(bool): bool = false, RecipeKey::BOOL;
        }
        "Corridors" {
            /// How corridors are carved.
            "algorithm" => algorithm(Algorithm): Algorithm = Algorithm::GrowingTree, RecipeKey::choice(Algorithm::NAMES);
            /// For `growingTree`, in thousandths: 0 gives short, bushy corridors, and 1000 long,
            /// winding ones.
            "bias" => bias(i32): i32 = 700, RecipeKey::THOUSANDTHS;
            /// How much a corridor prefers to go straight on, in thousandths. `division` is straight
            /// anyway.
            "straightness" => straightness(i32): i32 = 0, RecipeKey::THOUSANDTHS;
            /// The share of dead ends that is opened into loops, in thousandths.
            "braid" => braid(i32): i32 = 0, RecipeKey::THOUSANDTHS;
            /// The share of the corridor that leads nowhere and turns back into rock, in thousandths.
            "sparseness" => sparseness(i32): i32 = 0, RecipeKey::THOUSANDTHS;
            /// The sides that get an exit. By default all four do, and with a mask none does.
            /// With locks, only the start and the goal can be exits.
            "exits" => exits(Sides): Option<Sides> = None, RecipeKey::SIDES;
        }
        "Rooms" {
            /// How many rooms each floor has.
            "rooms" => rooms(i32): i32 = 0, RecipeKey::at_least(0);
            /// The minimum and maximum of a room's width and height, in cells.
            "roomSize" => room_size([i32; 2]): [i32; 2] = [3, 5], RecipeKey::range_from(2);
            /// Gives rooms walls, and this minimum and maximum of doorways. By default rooms are open
            /// clearings, or have `[1, 3]` if there are fixed rooms or locks.
            "roomDoors" => room_doors([i32; 2]): Option<[i32; 2]> = None, RecipeKey::range_from(1);
            /// Named rooms on top of `rooms`, each as `{name, width, height}` and perhaps `layer`,
            /// `x`, `y` and `doors`.
            "fixedRooms" => fixed_rooms(Vec<FixedRoom>): Vec<FixedRoom> = Vec::new(), RecipeKey::structured(&[]);
        }
        "Start and goal" {
            /// Where the player starts: a cell `{x, y, layer}`, `{"room": NAME}` or
            /// `{"exit": SIDE}`. By default, the middle of the top floor.
            "start" => start(Endpoint): Option<Endpoint> = None, RecipeKey::structured(&[]);
            /// The same, or `"farthest"`, or `{"steps": [min, max]}` from the start. By default, the
            /// nearest exit of one floor, or the middle of the bottom one of several, and with
            /// locks `"farthest"`.
            "goal" => goal(Endpoint): Option<Endpoint> = None, RecipeKey::structured(&["farthest"]);
        }
        "Floors" {
            /// How many floors there are. Layer 0 is the top one.
            "layers" => layers(i32): i32 = 1, RecipeKey::up_to_limit(1, MAX_LAYERS);
            /// The most ways between each two floors: a stair, then drops and jumps alternately.
            "connectors" => connectors(i32): i32 = 3, RecipeKey::at_least(1);
            /// Which kinds may follow the stair. With just `stair`, every connector is one.
            "connectorKinds" => connector_kinds(ConnectorKinds): ConnectorKinds = ConnectorKinds::ALL, RecipeKey::flags(&ConnectorKind::NAMES);
            /// Where stairs are: at `"deadEnds"`, each `"far"` from the last so that the way crosses
            /// every floor, or at a list of cells, which are their upper ends.
            "stairs" => stairs(Stairs): Stairs = Stairs::DeadEnds, RecipeKey::structured(&["deadEnds", "far"]);
            /// Cells that a straight flight of stairs takes on both floors. At 0, stairs are spirals
            /// in one cell, which need cells of about 5 m.
            "stairLength" => stair_length(i32): i32 = 0, RecipeKey::up_to_limit(0, MAX_STAIR_LENGTH);
            /// Which of the exits the floors above the bottom one have too.
            "upperExits" => upper_exits(Sides): Sides = Sides::NONE, RecipeKey::SIDES;
        }
        "Locks" {
            /// Locked doors, every one of which must be opened to reach the goal. Each has a key
            /// that lies before it, off the direct way.
            "locks" => locks(i32): i32 = 0, RecipeKey::up_to_limit(0, MAX_LOCKS);
            /// Whether any key opens any lock, and is used up.
            "smallKeys" => small_keys(bool): bool = false, RecipeKey::BOOL;
            /// Doors that open only from the far side, and then spare a long walk back.
            "shortcuts" => shortcuts(i32): i32 = 0, RecipeKey::up_to_limit(0, MAX_LOCKS);
            /// Hidden doors, each to a room or a corridor that the way to the goal does not need.
            "secrets" => secrets(i32): i32 = 0, RecipeKey::up_to_limit(0, MAX_LOCKS);
        }
        "Kit" {
            /// Modules to fill the cells with: the kit's own document, or the path of its file from
            /// the recipe's folder.
            "kit" => kit(KitSource): Option<KitSource> = None, RecipeKey::structured(&[]);
            /// Cells whose module you choose, each as `{x, y, layer, module, turn}`.
            "pins" => pins(Vec<RecipePin>): Vec<RecipePin> = Vec::new(), RecipeKey::structured(&[]);
        }
        "Edits" {
            /// Changes that are made last, each as `{x, y, layer, side, open}` or
            /// `{x, y, layer, rock}`. They can cut a level in two. With a kit, they count in tiles.
            "edits" => edits(Vec<Edit>): Vec<Edit> = Vec::new(), RecipeKey::structured(&[]);
        }
    }
}

impl Recipe {
    /// A recipe with this seed, which may be any bytes, and the defaults. It still needs a size.
    pub fn new(seed: impl Into<Vec<u8>>) -> Self {
        Self::default().seed(seed)
    }
}
