//! Layouts, both ways.

use super::JsonKind;
use super::grid::ensure_in_place;
use super::length::least_bytes;
use super::read::{Extent, FromJson, Value, fields, from_json};
use super::write::{Optional, ToJson, array, each, object, to_json, with};
use crate::base::error::{Result, ensure};
use crate::base::limits::MAX_SIDE;
use crate::base::memory::TryPush;
use crate::base::output::Output;
use crate::generate::layout::{Annotations, Layout, Passage, Room};
use crate::grid::{Coord, GridSize, Side, Sides};

impl Layout {
    /// Reads a layout. It needs only `width`, `height` and each cell's `walls`.
    ///
    /// ```
    /// use seeded_maze::Layout;
    ///
    /// let maze = Layout::generate(9, 9, "level-1")?;
    /// assert_eq!(Layout::from_json(maze.to_json()?)?, maze);
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self> {
        from_json(json.as_ref(), JsonKind::Layout)
    }

    /// The whole layout as JSON, at about 190 bytes a cell. [`Layout::wall_masks`] takes one.
    pub fn to_json(&self) -> Result<String> {
        to_json(self)
    }
}

impl ToJson for Layout {
    fn write(&self, out: &mut Output) -> Result<()> {
        out.reserve(least_bytes(self))?;
        let rows = (0_i32..).zip(self.cells().chunks_exact(self.width() as usize));
        let cells = each(rows, |out, (y, row)| {
            array(out, (0_i32..).zip(row), |out, (x, cell)| {
                object(
                    out,
                    &[
                        ("x", &x),
                        ("y", &y),
                        ("walls", &cell.walls()),
                        ("visited", &true),
                        ("isCenter", &cell.is_center()),
                        ("isExit", &cell.is_exit()),
                    ],
                )
            })
        });
        let passages = with(|out| array(out, self.passages(), |out, passage| passage.write(out)));
        let rooms = Optional(Some(self.rooms()).filter(|rooms| !rooms.is_empty()));
        object(
            out,
            &[
                ("width", &self.width()),
                ("height", &self.height()),
                ("cells", &cells),
                ("passages", &passages),
                ("center", &self.center()),
                ("exits", &self.exits()),
                ("rooms", &rooms),
            ],
        )
    }
}

impl FromJson for Layout {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(
            value,
            width: i32 = "width",
            height: i32 = "height",
            cells: Cells = "cells",
            passages: Option<Vec<Passage>> = "passages",
            center: Option<Coord> = "center",
            exits: Option<Vec<Coord>> = "exits",
            rooms: Option<Vec<Room>> = "rooms",
        );
        GridSize::new(width, height, 1)?;
        cells.extent.ensure_is(width, height)?;
        let given = Annotations {
            center: center.or(cells.flagged_center),
            exits,
            passages,
            rooms: rooms.unwrap_or_default(),
        };
        let layout = Self::from_annotated_masks(width, height, &cells.masks, given)?;
        cells.ensure_flags_fit(&layout)?;
        Ok(layout)
    }
}

/// A layout's `cells`.
struct Cells {
    extent: Extent,
    masks: Vec<u8>,
    flagged_center: Option<Coord>,
    flagged_exits: Vec<Coord>,
}

impl FromJson for Cells {
    fn read(value: Value<'_>) -> Result<Self> {
        let (mut masks, mut flagged_center, mut flagged_exits) = (Vec::new(), None, Vec::new());
        // The limit on a document's bytes is met long before the one on cells.
        let extent = value.rows(&mut |at, cell| {
            ensure!(
                at.x.max(at.y) < MAX_SIDE,
                LimitExceeded,
                "the cells run past the limit of {MAX_SIDE} on a side"
            );
            fields!(
                cell,
                x: Option<i32> = "x",
                y: Option<i32> = "y",
                walls: Sides = "walls",
                is_center: Option<bool> = "isCenter",
                is_exit: Option<bool> = "isExit",
            );
            ensure_in_place(at, x, y)?;
            if is_center == Some(true) {
                let first = *flagged_center.get_or_insert(at);
                ensure!(
                    first == at,
                    InvalidArgument,
                    "a layout has one centre, but cells {first} and {at} both have isCenter"
                );
            }
            if is_exit == Some(true) {
                flagged_exits.try_push(at)?;
            }
            masks.try_push(walls.bits())
        })?;
        Ok(Self {
            extent,
            masks,
            flagged_center,
            flagged_exits,
        })
    }
}

impl Cells {
    /// `center` and `exits` overrule a flag that only repeats what the size or the walls imply.
    /// Any other flag that they contradict was set on purpose, and would be lost.
    fn ensure_flags_fit(&self, layout: &Layout) -> Result<()> {
        let (size, center) = (layout.grid().size(), layout.center());
        let flagged = self.flagged_center.unwrap_or(center);
        ensure!(
            flagged == center || flagged == size.middle(),
            InvalidArgument,
            "cell {flagged} has isCenter, but center is {center}"
        );
        for &at in &self.flagged_exits {
            let mut steps = layout.connections(at);
            ensure!(
                layout.cells()[size.index(at)].is_exit()
                    || steps.any(|step| size.index_of(step.to).is_none()),
                InvalidArgument,
                "cell {at} has isExit, but is not among the exits and has no open outer wall"
            );
        }
        Ok(())
    }
}

impl ToJson for Passage {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(
            out,
            &[
                ("from", &self.from),
                ("to", &self.to),
                ("direction", &self.direction),
            ],
        )
    }
}

impl FromJson for Passage {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(value, from: Coord = "from", to: Coord = "to", direction: Side = "direction");
        Ok(Self {
            from,
            to,
            direction,
        })
    }
}

impl ToJson for Room {
    fn write(&self, out: &mut Output) -> Result<()> {
        object(
            out,
            &[
                ("x", &self.x),
                ("y", &self.y),
                ("width", &self.width),
                ("height", &self.height),
            ],
        )
    }
}

impl FromJson for Room {
    fn read(value: Value<'_>) -> Result<Self> {
        fields!(value, x: i32 = "x", y: i32 = "y", width: i32 = "width", height: i32 = "height");
        Ok(Self {
            x,
            y,
            width,
            height,
        })
    }
}
