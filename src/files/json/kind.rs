//! Tells documents apart by their top-level keys.

use std::fmt;

use super::parse::{Value, parse};
use crate::base::error::{Result, ensure, error};

/// What a JSON document holds, and so which `from_json` reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JsonKind {
    /// A layout, which has `cells`.
    Layout = 0,
    /// A stack, which has `layers`.
    Stack = 1,
    /// One module, which has an `id`, and `ports` or `rows`.
    Module = 2,
    /// Modules in their places: an array, or an object that has `placements`.
    Placements = 3,
    /// A composed maze, which has `cells` and `joins`.
    ComposedMaze = 4,
    /// A kit, which has `modules` and no `cells`.
    Kit = 5,
}

/// The first row whose keys are all there wins. The last rows name documents that lack a key.
const TELLING_KEYS: [(&[&str], JsonKind); 10] = [
    (&["cells", "joins"], JsonKind::ComposedMaze),
    (&["cells", "reachableCells"], JsonKind::ComposedMaze),
    (&["id", "ports"], JsonKind::Module),
    (&["cells", "width"], JsonKind::Layout),
    (&["id", "rows"], JsonKind::Module),
    (&["layers"], JsonKind::Stack),
    (&["placements"], JsonKind::Placements),
    (&["modules"], JsonKind::Kit),
    (&["cells"], JsonKind::Layout),
    (&["width", "height"], JsonKind::Layout),
];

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
        Self::told_by_keys(json.as_ref())?.ok_or_else(|| {
            error!(
                InvalidJson,
                "the JSON has none of the top-level keys \"cells\", \"layers\", \"placements\" and \"modules\""
            )
        })
    }

    /// Refuses a document that is plainly of another kind.
    pub(super) fn ensure_of(self, json: &[u8]) -> Result<()> {
        let found = Self::told_by_keys(json)?.unwrap_or(self);
        // A module may leave its ports out, and then has a layout's keys.
        let fits = found == self || (self, found) == (Self::Module, Self::Layout);
        ensure!(
            fits,
            InvalidJson,
            "expected {self}, but the JSON holds {found}"
        );
        Ok(())
    }

    fn told_by_keys(json: &[u8]) -> Result<Option<Self>> {
        let mut kind = None;
        parse(json, &mut |document| {
            kind = match document {
                Value::Object(entries) => {
                    let mut seen = [0_u8; TELLING_KEYS.len()];
                    while entries.key(&mut |key| {
                        let key = key.text()?;
                        for (seen, (keys, _)) in seen.iter_mut().zip(&TELLING_KEYS) {
                            let place = keys.iter().position(|&telling| telling == key);
                            *seen |= place.map_or(0, |place| 1 << place);
                        }
                        Ok(())
                    })? {
                        entries.skip()?;
                    }
                    let mut rows = TELLING_KEYS.iter().zip(seen);
                    rows.find(|((keys, _), seen)| seen.count_ones() as usize == keys.len())
                        .map(|(&(_, kind), _)| kind)
                }
                Value::Array(_) => {
                    document.items(&mut |_, placement| placement.fields(&mut []))?;
                    Some(Self::Placements)
                }
                other => return Err(other.unexpected("an object")),
            };
            Ok(())
        })?;
        Ok(kind)
    }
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
        })
    }
}
