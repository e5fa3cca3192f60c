//! Where, how often and which way round a kit's module may stand.

use std::ops::BitOr;

use crate::base::error::{Error, Result, ensure, ensure_in_range};
use crate::generate::composition::{Catalog, Module};
use crate::grid::{Cell, Sides};

/// A set of clockwise turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turns(u8);

impl Turns {
    /// As the module is drawn.
    pub const UNTURNED: Self = Self(1);
    /// One quarter-turn, which takes north to east.
    pub const QUARTER: Self = Self(2);
    /// Two quarter-turns.
    pub const HALF: Self = Self(4);
    /// Three quarter-turns.
    pub const THREE_QUARTERS: Self = Self(8);
    /// Every turn.
    pub const ALL: Self = Self(15);

    /// As a mask, in which bit `n` stands for `n` quarter-turns.
    pub const fn bits(self) -> u32 {
        self.0 as u32
    }

    /// The numbers of quarter-turns, rising.
    pub fn iter(self) -> impl Iterator<Item = u32> + Clone {
        (0..4).filter(move |turn| self.0 >> turn & 1 == 1)
    }
}

impl TryFrom<u32> for Turns {
    type Error = Error;

    fn try_from(mask: u32) -> Result<Self> {
        ensure!(
            (1..=15).contains(&mask),
            InvalidArgument,
            "a mask of turns must be from 1 to 15, but is {mask}"
        );
        Ok(Self(mask as u8))
    }
}

impl BitOr for Turns {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A set of the parts that a cell can play. One cell may play several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Places(u32);

impl Places {
    /// The layout's centre.
    pub const CENTER: Self = Self(1);
    /// One of its exits.
    pub const EXIT: Self = Self(2);
    /// A cell with one open side.
    pub const DEAD_END: Self = Self(4);
    /// A cell of one of its rooms.
    pub const ROOM: Self = Self(8);
    /// A cell that is none of those.
    pub const CORRIDOR: Self = Self(16);
    /// Every cell.
    pub const ANYWHERE: Self = Self(31);
    pub(super) const NONE: Self = Self(0);

    /// As a mask: centre 1, exit 2, dead end 4, room 8, corridor 16.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// Whether the two sets share a place.
    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The places' bits, from the lowest, as indices.
    pub(crate) fn indices(self) -> impl Iterator<Item = usize> + Clone {
        (0..5).filter(move |index| self.0 >> index & 1 == 1)
    }

    pub(super) fn of(cell: Cell) -> Self {
        let mask = u32::from(cell.is_center())
            | u32::from(cell.is_exit()) << 1
            | u32::from(cell.is_dead_end()) << 2
            | u32::from(cell.is_in_room()) << 3;
        if mask == 0 {
            Self::CORRIDOR
        } else {
            Self(mask)
        }
    }
}

impl TryFrom<u32> for Places {
    type Error = Error;

    fn try_from(mask: u32) -> Result<Self> {
        ensure!(
            (1..=31).contains(&mask),
            InvalidArgument,
            "a mask of places must be from 1 to 31, but is {mask}"
        );
        Ok(Self(mask))
    }
}

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A module, and the rules by which a kit places it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KitModule {
    /// The module, unturned.
    pub module: Module,
    /// Its share of the cells that it fits, against the others that fit there. With 0 it stands
    /// only where a pin, a minimum count or the lack of any other puts it. The default is 1.
    pub weight: i32,
    /// The turns that it may take. By default a square module takes all four, and any other
    /// only none and a half turn.
    pub turns: Turns,
    /// The minimum number of cells that it stands in. The default is 0.
    pub min_count: i32,
    /// The maximum number of cells that it stands in. By default there is no limit.
    pub max_count: Option<i32>,
    /// Where it may stand, unless it is pinned. By default anywhere.
    pub places: Places,
    /// Whether every side that has ports must be open. By default spare ports stay sealed.
    pub exact_fit: bool,
    /// The name of the engine's own scene or prefab for it, which is only passed on.
    pub scene: String,
}

impl KitModule {
    /// A module with the default rules.
    pub fn new(module: Module) -> Self {
        Self {
            weight: 1,
            turns: possible_turns(&module),
            min_count: 0,
            max_count: None,
            places: Places::ANYWHERE,
            exact_fit: false,
            scene: String::new(),
            module,
        }
    }

    /// Sets its share of the cells that it fits.
    #[must_use]
    pub fn weight(self, weight: i32) -> Self {
        Self { weight, ..self }
    }

    /// Sets the turns that it may take.
    #[must_use]
    pub fn turns(self, turns: Turns) -> Self {
        Self { turns, ..self }
    }

    /// Sets the minimum number of cells that it stands in.
    #[must_use]
    pub fn min_count(self, min_count: i32) -> Self {
        Self { min_count, ..self }
    }

    /// Sets the maximum number of cells that it stands in.
    #[must_use]
    pub fn max_count(mut self, max_count: i32) -> Self {
        self.max_count = Some(max_count);
        self
    }

    /// Sets where it may stand.
    #[must_use]
    pub fn places(self, places: Places) -> Self {
        Self { places, ..self }
    }

    /// Sets whether every side that has ports must be open.
    #[must_use]
    pub fn exact_fit(self, exact_fit: bool) -> Self {
        Self { exact_fit, ..self }
    }

    /// Sets the name of the engine's own scene or prefab for it.
    #[must_use]
    pub fn scene(mut self, scene: impl Into<String>) -> Self {
        self.scene = scene.into();
        self
    }

    fn check(&self) -> Result<()> {
        ensure_in_range("the weight", self.weight, 0..=i32::MAX)?;
        let (min, max) = (self.min_count, self.max_count.unwrap_or(i32::MAX));
        ensure_in_range("the minimum count", min, 0..=i32::MAX)?;
        ensure_in_range("the maximum count", max, 0..=i32::MAX)?;
        ensure!(
            min <= max,
            InvalidArgument,
            "the minimum count, {min}, is above the maximum, {max}"
        );
        let possible = possible_turns(&self.module);
        ensure!(
            self.turns | possible == possible,
            InvalidArgument,
            "a {} x {} module is not square, so its only turns are 0 and 2",
            self.module.width,
            self.module.height
        );
        Ok(())
    }
}

fn possible_turns(module: &Module) -> Turns {
    match module.width == module.height {
        true => Turns::ALL,
        false => Turns::UNTURNED | Turns::HALF,
    }
}

/// A module's checked rules, in the form that a fill reads.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    /// Its index in the order given.
    pub number: usize,
    pub weight: u32,
    pub min: u32,
    /// [`Rule::UNLIMITED`] if there is none.
    pub max: u32,
    pub places: Places,
    /// Its pieces follow each other in the catalog, by turn.
    pub first_piece: u32,
    /// For each set of open sides, a bit for each of its pieces that fits them.
    fitting: [u8; 16],
}

impl Rule {
    pub const UNLIMITED: u32 = u32::MAX;

    /// Checks a module, and adds each of its turns to the catalog.
    pub fn new(entry: &KitModule, number: usize, catalog: &mut Catalog) -> Result<Self> {
        catalog.check(&entry.module)?;
        entry.check()?;
        let first_piece = catalog.pieces.len();
        for turn in entry.turns.iter() {
            let turned = entry.module.turned(turn as usize)?;
            catalog.add(&turned, number, turn, &entry.scene)?;
        }
        let mut fitting = [0; 16];
        for (openings, fitting) in Sides::every().zip(&mut fitting) {
            for (bit, piece) in catalog.pieces[first_piece..].iter().enumerate() {
                let fits = match entry.exact_fit {
                    true => piece.ported == openings,
                    false => piece.ported & openings == openings,
                };
                *fitting |= u8::from(fits) << bit;
            }
        }
        Ok(Self {
            number,
            weight: entry.weight as u32,
            min: entry.min_count as u32,
            max: entry.max_count.map_or(Self::UNLIMITED, i32::cast_unsigned),
            places: entry.places,
            first_piece: first_piece as u32,
            fitting,
        })
    }

    pub fn is_limited(&self) -> bool {
        self.max != Self::UNLIMITED
    }

    pub fn has_count(&self) -> bool {
        self.min > 0 || self.is_limited()
    }

    /// Whether one of its pieces has the ports for these open sides.
    pub fn fits(&self, openings: Sides) -> bool {
        self.fitting[usize::from(openings.bits())] != 0
    }

    /// Those pieces, by turn.
    pub fn pieces(&self, openings: Sides) -> impl Iterator<Item = u32> + Clone {
        let fitting = Turns(self.fitting[usize::from(openings.bits())]);
        fitting.iter().map(|bit| self.first_piece + bit)
    }
}

impl Sides {
    /// Each of the sixteen sets, by mask.
    pub(super) fn every() -> impl Iterator<Item = Self> {
        (0..16).map(Self::from_low_bits)
    }
}
