//! Tells documents apart by their top-level keys.

use std::fmt;

use super::parse::{Entries, Value, parse};
use crate::base::error::{Error, Result, ensure, error};

/// What a JSON document holds, and so which `from_json` reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JsonKind {
    /// A layout, which has `cells`.
    Layout = 0,
    /// A stack, which has a list of `layers`.
    Stack = 1,
    /// One module, which has an `id`, and `ports` or `rows`.
    Module = 2,
    /// Modules in their places: an array, or an object that has `placements`.
    Placements = 3,
    /// A composed maze, which has `cells` and `joins`.
    ComposedMaze = 4,
    /// A kit, which has `modules` and no `cells`.
    Kit = 5,
    /// A level, which has a list of lists in `floors`.
    Level = 6,
    /// A recipe, which has a `seed` and none of the above.
    Recipe = 7,
}

/// Top-level keys, and the kind that they tell. `[]` after a key stands for each depth of list
/// that its value must have. The first row whose keys are all there wins.
type Signs = [(&'static [&'static str], JsonKind)];

const SURE_SIGNS: &Signs = &[
    (&["cells", "joins"], JsonKind::ComposedMaze),
    (&["cells", "reachableCells"], JsonKind::ComposedMaze),
    (&["id", "ports"], JsonKind::Module),
    (&["cells", "width"], JsonKind::Layout),
    (&["id", "rows"], JsonKind::Module),
    (&["layers[]"], JsonKind::Stack),
    (&["placements"], JsonKind::Placements),
    (&["cells", "modules"], JsonKind::Kit),
    (&["cells"], JsonKind::Layout),
    (&["floors[][]"], JsonKind::Level),
    (&["modules"], JsonKind::Kit),
    (&["seed"], JsonKind::Recipe),
];

/// For a document that lacks a key, so that its reader can say which.
const WEAK_SIGNS: &Signs = &[
    (&["floors[]"], JsonKind::Level),
    (&["layers"], JsonKind::Stack),
    (&["width", "height"], JsonKind::Layout),
];

/// Which of the signs' keys a document has: a bit for each key of each row.
#[derive(Default)]
struct Seen([u8; SURE_SIGNS.len() + WEAK_SIGNS.len()]);

impl Seen {
    fn read(entries: &mut dyn Entries) -> Result<Self> {
        let (mut seen, mut telling) = (Self::default(), None);
        while entries.key(&mut |key| {
            let key = key.text()?;
            let signs = Self::rows().flat_map(|(keys, _)| keys.iter());
            telling = signs.map(|sign| bare(sign)).find(|&name| name == key);
            Ok(())
        })? {
            match telling {
                None => entries.skip()?,
                Some(name) => entries.value(name, &mut |value| {
                    list_depth(value).map(|depth| seen.note(name, depth))
                })?,
            }
        }
        Ok(seen)
    }

    fn rows() -> impl Iterator<Item = &'static (&'static [&'static str], JsonKind)> {
        SURE_SIGNS.iter().chain(WEAK_SIGNS)
    }

    fn note(&mut self, name: &str, depth: usize) {
        let fits = |sign: &&str| bare(sign) == name && sign.len() <= name.len() + 2 * depth;
        for (seen, (keys, _)) in self.0.iter_mut().zip(Self::rows()) {
            *seen |= keys.iter().position(fits).map_or(0, |place| 1 << place);
        }
    }

    fn verdict(&self) -> Verdict {
        let mut rows = Self::rows().zip(self.0).enumerate();
        match rows.find(|(_, ((keys, _), seen))| seen.count_ones() as usize == keys.len()) {
            Some((row, (&(_, kind), _))) if row < SURE_SIGNS.len() => Verdict::Sure(kind),
            Some((_, (&(_, kind), _))) => Verdict::Perhaps(kind),
            None => Verdict::Unknown,
        }
    }
}

fn bare(sign: &str) -> &str {
    sign.trim_end_matches("[]")
}

/// 0, 1, or 2 for a list whose first item is a list.
fn list_depth(value: Value<'_>) -> Result<usize> {
    let Value::Array(items) = value else {
        return value.skip().map(|()| 0);
    };
    let mut depth = 1;
    let has_first = items.next(0, &mut |first| {
        depth += usize::from(matches!(first, Value::Array(_)));
        first.skip()
    })?;
    while has_first && items.skip()? {}
    Ok(depth)
}

/// What a document's keys tell.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Sure(JsonKind),
    Perhaps(JsonKind),
    Unknown,
}

impl Verdict {
    pub fn on(json: &[u8]) -> Result<Self> {
        let mut verdict = Self::Unknown;
        parse(json, &mut |document| {
            verdict = match document {
                Value::Object(entries) => Seen::read(entries)?.verdict(),
                Value::Array(_) => {
                    document.items(&mut |_, placement| placement.fields(&mut []))?;
                    Self::Sure(JsonKind::Placements)
                }
                other => return Err(other.unexpected("an object")),
            };
            Ok(())
        })?;
        Ok(verdict)
    }

    /// Refuses a document that is plainly of another kind.
    pub fn ensure_allows(self, expected: JsonKind) -> Result<()> {
        let found = match (expected, self) {
            (_, Self::Unknown)
            // A recipe may leave its seed to the game, a module may leave its ports out, and a kit
            // may have `floors` of its user's own.
            | (JsonKind::Recipe, Self::Perhaps(_))
            | (JsonKind::Module, Self::Sure(JsonKind::Layout) | Self::Perhaps(JsonKind::Layout))
            | (JsonKind::Kit, Self::Sure(JsonKind::Level)) => expected,
            (_, Self::Sure(found) | Self::Perhaps(found)) => found,
        };
        ensure!(
            found == expected,
            InvalidJson,
            "expected {expected}, but the JSON holds {found}"
        );
        Ok(())
    }
}

impl JsonKind {
    /// Checks a document's syntax and looks at its top-level keys. It reads nothing more.
    ///
    /// ```
    /// use seeded_maze::{JsonKind, Stack};
    ///
    /// let json = Stack::generate(5, 5, 2, "tower")?.to_json()?;
    /// assert_eq!(JsonKind::of(&json)?, JsonKind::Stack);
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub fn of(json: impl AsRef<[u8]>) -> Result<Self> {
        match Verdict::on(json.as_ref())? {
            Verdict::Sure(kind) | Verdict::Perhaps(kind) => Ok(kind),
            Verdict::Unknown => Err(unknown_kind()),
        }
    }
}

pub(super) fn unknown_kind() -> Error {
    error!(
        InvalidJson,
        "the JSON has none of the top-level keys \"cells\", \"layers\", \"placements\" and \"modules\", nor a level's \"floors\" or a recipe's \"seed\""
    )
}

impl fmt::Display for JsonKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Layout => "a layout",
            Self::Stack => "a stack",
            Self::Module => "a module",
            Self::Placements => "placements",
            Self::ComposedMaze => "a composed maze",
            Self::Kit => "a kit",
            Self::Level => "a level",
            Self::Recipe => "a recipe",
        })
    }
}
