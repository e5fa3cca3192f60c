//! The legend of a module that is drawn as rows of text.

use super::read::{FromJson, Value};
use super::spelling::spelt_fields;
use crate::base::error::{Quoted, Result, error};
use crate::base::memory::TryPush;
use crate::generate::composition::{Symbol, sorted_numbers};
use crate::grid::{Side, Sides};

/// What the characters of a drawing stand for.
#[derive(Default)]
pub(super) struct Legend {
    entries: Vec<Meaning>,
    /// The entries' indices, by character.
    order: Vec<u32>,
}

struct Meaning {
    character: char,
    port: Option<String>,
    anchor: Option<String>,
    walls: Sides,
}

impl Legend {
    fn character(&self, number: u32) -> char {
        self.entries[number as usize].character
    }

    pub fn get(&self, character: char) -> Option<Symbol<'_>> {
        let found = self
            .order
            .binary_search_by_key(&character, |&number| self.character(number));
        let meaning = &self.entries[self.order[found.ok()?] as usize];
        Some(Symbol {
            port: meaning.port.as_deref(),
            anchor: meaning.anchor.as_deref(),
            walls: meaning.walls,
        })
    }
}

impl FromJson for Legend {
    fn read(value: Value<'_>) -> Result<Self> {
        let Value::Object(entries) = value else {
            return Err(value.unexpected("an object with a character for each key"));
        };
        let (mut legend, mut character) = (Self::default(), '\0');
        while entries.key(&mut |key| {
            let key = key.text()?;
            character = key.parse().map_err(|_| {
                error!(
                    InvalidJson,
                    "a key of a legend must be one character, but is {}",
                    Quoted(key)
                )
            })?;
            Ok(())
        })? {
            entries.value(character.encode_utf8(&mut [0; 4]), &mut |meaning| {
                legend.entries.try_push(Meaning::read(character, meaning)?)
            })?;
        }
        let character = |number| legend.character(number);
        let order = sorted_numbers(legend.entries.len(), &|a, b| {
            character(a).cmp(&character(b))
        })?;
        match order
            .windows(2)
            .find(|pair| character(pair[0]) == character(pair[1]))
        {
            None => Ok(Self { order, ..legend }),
            Some(pair) => Err(error!(
                InvalidJson,
                "the key \"{}\" is given twice",
                character(pair[0]).escape_debug()
            )),
        }
    }
}

impl Meaning {
    fn read(character: char, value: Value<'_>) -> Result<Self> {
        let (mut port, mut anchor) = (None::<Option<String>>, None::<Option<String>>);
        let mut walls = None::<Option<Vec<Side>>>;
        spelt_fields(
            value,
            &mut [
                ("port", &mut port),
                ("anchor", &mut anchor),
                ("walls", &mut walls),
            ],
        )?;
        Ok(Self {
            character,
            port: port.flatten(),
            anchor: anchor.flatten(),
            walls: Sides::from_iter(walls.flatten().unwrap_or_default()),
        })
    }
}
