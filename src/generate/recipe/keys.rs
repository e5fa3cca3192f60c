//! How a recipe's keys are described, and read and set by name.

use std::fmt;

use crate::base::error::{Quoted, Result, ensure, ensure_in_range, error};
use crate::base::memory;
use crate::grid::{Side, Sides};

/// The type of a recipe's key, and so which [`Setting`] it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KeyKind {
    /// On or off.
    Bool,
    /// A whole number from the key's `min` to its `max`.
    Int,
    /// A minimum and a maximum, both within the key's own.
    Range,
    /// Any text.
    Text,
    /// One of the key's `names`. It is read as its index, and set as that or as the name.
    Choice,
    /// Any of the key's `names`, as a mask in which the first is bit 0.
    Flags,
    /// A list or an object, which is set through its field or as JSON. It may also take a
    /// text, such as one of the key's `names`.
    Structured,
}

/// One key of a recipe: all that an inspector or a schema needs to know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecipeKey {
    /// As it is spelt in JSON.
    pub name: &'static str,
    /// The heading that it stands under, such as `"Size"`.
    pub group: &'static str,
    /// A few sentences for a tooltip.
    pub help: &'static str,
    /// Its type.
    pub kind: KeyKind,
    /// The lowest number that it takes.
    pub min: i32,
    /// The highest.
    pub max: i32,
    /// The names that it takes.
    pub names: &'static [&'static str],
    /// Whether `max` is one of the library's limits.
    pub(super) is_limited: bool,
}

/// The value of one key of a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting<'a> {
    /// No value. Setting it brings back the key's default.
    Unset,
    /// On or off. Such a key also takes the numbers 0 and 1.
    Bool(bool),
    /// A number, the index of a choice, or a mask.
    Int(i32),
    /// A minimum and a maximum.
    Range(i32, i32),
    /// Text. Only a seed may be bytes that are not UTF-8.
    Text(&'a [u8]),
    /// A list or an object, which only its field and its JSON show. It cannot be set.
    Structured,
}

impl RecipeKey {
    pub(super) const BOOL: Self = Self::new(KeyKind::Bool, 0, 1, &[]);
    pub(super) const TEXT: Self = Self::new(KeyKind::Text, 0, 0, &[]);
    pub(super) const SIDES: Self = Self::flags(&Side::NAMES);
    pub(super) const THOUSANDTHS: Self = Self::int(0, 1000);

    const fn new(kind: KeyKind, min: i32, max: i32, names: &'static [&'static str]) -> Self {
        Self {
            name: "",
            group: "",
            help: "",
            kind,
            min,
            max,
            names,
            is_limited: false,
        }
    }

    pub(super) const fn int(min: i32, max: i32) -> Self {
        Self::new(KeyKind::Int, min, max, &[])
    }

    pub(super) const fn at_least(min: i32) -> Self {
        Self::int(min, i32::MAX)
    }

    pub(super) const fn up_to_limit(min: i32, limit: i32) -> Self {
        Self {
            is_limited: true,
            ..Self::int(min, limit)
        }
    }

    pub(super) const fn range_from(min: i32) -> Self {
        Self::new(KeyKind::Range, min, i32::MAX, &[])
    }

    pub(super) const fn choice(names: &'static [&'static str]) -> Self {
        Self::new(KeyKind::Choice, 0, names.len() as i32 - 1, names)
    }

    pub(super) const fn flags(names: &'static [&'static str]) -> Self {
        Self::new(KeyKind::Flags, 0, (1 << names.len()) - 1, names)
    }

    pub(super) const fn structured(names: &'static [&'static str]) -> Self {
        Self::new(KeyKind::Structured, 0, 0, names)
    }

    pub(crate) fn is_thousandths(&self) -> bool {
        (self.min, self.max) == (Self::THOUSANDTHS.min, Self::THOUSANDTHS.max)
    }

    /// A setting in the one form that the key's field takes, or a refusal that names the key.
    pub(super) fn checked<'a>(&self, setting: Setting<'a>) -> Result<Setting<'a>> {
        let name = self.name;
        match (self.kind, setting) {
            (_, Setting::Unset)
            | (KeyKind::Bool, Setting::Bool(_))
            | (KeyKind::Text | KeyKind::Structured, Setting::Text(_)) => Ok(setting),
            (KeyKind::Bool, Setting::Int(number @ (0 | 1))) => Ok(Setting::Bool(number == 1)),
            (KeyKind::Int | KeyKind::Choice | KeyKind::Flags, Setting::Int(number)) => {
                self.ensure_takes(number).map(|()| setting)
            }
            (KeyKind::Choice, Setting::Text(text)) => {
                self.index_of(text).map(|index| Setting::Int(index as i32))
            }
            (KeyKind::Range, Setting::Range(min, max)) => {
                self.ensure_takes(min)?;
                ensure!(
                    min <= max,
                    InvalidArgument,
                    "{name} is [{min}, {max}], but its minimum must not be above its maximum"
                );
                Ok(setting)
            }
            (kind, _) => Err(error!(
                InvalidArgument,
                "{name} takes {}, but was given {setting}",
                kind.description()
            )),
        }
    }

    fn ensure_takes(&self, number: i32) -> Result<()> {
        let Self { name, min, max, .. } = *self;
        ensure!(
            number <= max || !self.is_limited,
            LimitExceeded,
            "{name} is {number}, past the limit of {max}"
        );
        ensure_in_range(name, number, min..=max)
    }

    fn index_of(&self, text: &[u8]) -> Result<usize> {
        let Self { name, names, .. } = *self;
        let is_it = |name: &&str| name.as_bytes().eq_ignore_ascii_case(text);
        names.iter().position(is_it).ok_or_else(|| {
            let given = Setting::Text(text);
            error!(
                InvalidArgument,
                "{name} takes one of {names:?}, but was given {given}"
            )
        })
    }
}

impl KeyKind {
    const fn description(self) -> &'static str {
        match self {
            Self::Bool => "true or false",
            Self::Int => "a whole number",
            Self::Range => "a minimum and a maximum",
            Self::Text => "text",
            Self::Choice => "a name",
            Self::Flags => "a mask",
            Self::Structured => "a list or an object",
        }
    }
}

impl<'a> Setting<'a> {
    pub(super) fn text(self) -> Option<&'a str> {
        match self {
            Self::Text(bytes) => str::from_utf8(bytes).ok(),
            _ => None,
        }
    }

    /// Whether it is this name, in any letter case.
    pub(super) fn is_name(self, name: &str) -> bool {
        self.text().is_some_and(|it| it.eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Setting<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unset => f.write_str("nothing"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Int(number) => write!(f, "{number}"),
            Self::Range(min, max) => write!(f, "[{min}, {max}]"),
            Self::Text(bytes) => match str::from_utf8(bytes) {
                Ok(text) => write!(f, "the text {}", Quoted(text)),
                Err(_) => f.write_str("bytes that are not UTF-8"),
            },
            Self::Structured => f.write_str("a value that cannot be copied this way"),
        }
    }
}

/// The type of a recipe's field.
pub(super) trait Field: Sized {
    fn setting(&self) -> Setting<'_>;

    /// Takes a setting that the key has checked. `None` means that no value of this type is it.
    fn from_setting(setting: Setting<'_>) -> Result<Option<Self>>;
}

/// Implements [`Field`] for a type that is one variant of [`Setting`].
macro_rules! plain_field {
    ($type:ty, |$own:pat_param| $setting:expr, |$given:pat_param| $value:expr) => {
        impl Field for $type {
            fn setting(&self) -> Setting<'_> {
                let $own = self;
                $setting
            }

            fn from_setting(setting: Setting<'_>) -> Result<Option<Self>> {
                Ok(match setting {
                    $given => Some($value),
                    _ => None,
                })
            }
        }
    };
}

pub(super) use plain_field;

plain_field!(bool, |on| Setting::Bool(*on), |Setting::Bool(on)| on);
plain_field!(i32, |it| Setting::Int(*it), |Setting::Int(it)| it);
plain_field!(
    [i32; 2],
    |[min, max]| Setting::Range(*min, *max),
    |Setting::Range(min, max)| [min, max]
);
plain_field!(
    Sides,
    |sides| Setting::Int(sides.bits().into()),
    |Setting::Int(mask)| Sides::from_low_bits(mask as u8)
);
plain_field!(Vec<u8>, |text| Setting::Text(text), |Setting::Text(
    text,
)| {
    memory::copied(text)?
});

impl<T: Field> Field for Option<T> {
    fn setting(&self) -> Setting<'_> {
        self.as_ref().map_or(Setting::Unset, T::setting)
    }

    fn from_setting(setting: Setting<'_>) -> Result<Option<Self>> {
        Ok(T::from_setting(setting)?.map(Some))
    }
}

/// An item of a key that is a list.
pub(super) trait Item {}

impl<T: Item> Field for Vec<T> {
    fn setting(&self) -> Setting<'_> {
        match self.is_empty() {
            true => Setting::Unset,
            false => Setting::Structured,
        }
    }

    fn from_setting(_: Setting<'_>) -> Result<Option<Self>> {
        Ok(None)
    }
}

/// Declares `Recipe` from one description of each key: its field, its chainable setter, its entry
/// in `Recipe::KEYS`, and access by name.
///
/// A key is `"name" => field(what its setter takes): Type = default, description;`.
macro_rules! recipe {
    (
        $(#[$meta:meta])*
        pub struct Recipe {$(
            $group:literal {$(
                $(#[doc = $help:literal])+
                $name:literal => $field:ident($given:ty): $type:ty = $default:expr, $key:expr;
            )+}
        )+}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct Recipe {
            $($($(#[doc = $help])+ pub $field: $type,)+)+
        }

        impl Default for Recipe {
            fn default() -> Self {
                Self { $($($field: $default,)+)+ }
            }
        }

        impl Recipe {
            /// Every key, in the order of the manual.
            pub const KEYS: &[RecipeKey] = &[$($(
                RecipeKey {
                    name: $name,
                    group: $group,
                    help: concat!($($help),+).trim_ascii_start(),
                    ..$key
                },
            )+)+];

            $($(
                $(#[doc = $help])+
                #[must_use]
                pub fn $field(mut self, $field: impl Into<$given>) -> Self {
                    self.$field = Into::<$given>::into($field).into();
                    self
                }
            )+)+

            /// The setting of each of [`Self::KEYS`].
            pub(crate) fn settings(&self) -> [Setting<'_>; Self::KEYS.len()] {
                [$($(self.$field.setting(),)+)+]
            }

            /// Takes one key's value from another recipe.
            pub(crate) fn take_key(&mut self, key: &RecipeKey, other: &mut Self) {
                $($(
                    if key.name == $name {
                        std::mem::swap(&mut self.$field, &mut other.$field);
                    }
                )+)+
            }

            /// Returns whether the key's field can hold the setting.
            fn store(&mut self, key: &RecipeKey, setting: Setting<'_>) -> Result<bool> {
                match (key.name, setting) {
                    $($(
                        ($name, Setting::Unset) => self.$field = $default,
                        ($name, _) => match Field::from_setting(setting)? {
                            Some(value) => self.$field = value,
                            None => return Ok(false),
                        },
                    )+)+
                    _ => return Ok(false),
                }
                Ok(true)
            }
        }
    };
}

pub(super) use recipe;
