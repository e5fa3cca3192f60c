//! A recipe's keys by name, which is how bindings reach them without knowing any.

use super::{Recipe, RecipeKey, Setting};
use crate::base::error::{Quoted, Result, ensure, error};
use crate::base::spelling::nearest;

impl Recipe {
    /// The value of a key.
    ///
    /// ```
    /// use seeded_maze::{Recipe, Setting};
    ///
    /// let mut recipe = Recipe::default();
    /// recipe.set("roomSize", Setting::Range(4, 6))?;
    /// assert_eq!(recipe.room_size, [4, 6]);
    /// assert_eq!(recipe.get("bias")?, Setting::Int(700));
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub fn get(&self, name: &str) -> Result<Setting<'_>> {
        Ok(self.settings()[Self::number_of(name)?])
    }

    /// Sets a key. A value of the wrong type or out of range is refused, and changes nothing.
    pub fn set(&mut self, name: &str, setting: Setting<'_>) -> Result<()> {
        let key = Self::key(name)?;
        ensure!(
            self.store(key, key.checked(setting)?)?,
            InvalidArgument,
            "{name} cannot be {setting}"
        );
        Ok(())
    }

    pub(crate) fn key(name: &str) -> Result<&'static RecipeKey> {
        Ok(&Self::KEYS[Self::number_of(name)?])
    }

    /// A key's place in [`Self::KEYS`], or a refusal that offers the nearest.
    pub(crate) fn number_of(name: &str) -> Result<usize> {
        let names = Self::KEYS.iter().map(|key| key.name);
        names.clone().position(|key| key == name).ok_or_else(|| {
            error!(
                InvalidArgument,
                "a recipe has no key {}; the nearest is \"{}\"",
                Quoted(name),
                nearest(name, names)
            )
        })
    }

    /// Checks each key alone, since Rust code sets the fields directly.
    pub(crate) fn ensure_in_range(&self) -> Result<()> {
        let keys = Self::KEYS.iter().zip(self.settings());
        keys.filter(|(_, setting)| *setting != Setting::Structured)
            .try_for_each(|(key, setting)| key.checked(setting).map(drop))
    }
}
