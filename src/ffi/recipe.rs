//! Recipes: a seed and all the options that shape its level.
//!
//! A key is named as in JSON, such as `SMZ_TEXT("roomSize")`, and docs/recipes.md lists them all.
//! An unknown key, or a value of the wrong type or out of range, is refused and changes nothing.

use super::c_types::c_char;
use super::edit::{SmzEdit, edits_of};
use super::grid::{SmzCellRef, convert_each};
use super::kit::SmzKit;
use super::options::flag;
use super::pointers::{Handle, bytes, free, handle, handle_mut, lend, peek, slice, text};
use super::status::{SmzError, answer, create, guard};
use crate::base::error::{Result, error};
use crate::base::memory;
use crate::generate::recipe::{Recipe, RecipePin, Setting};

/// A recipe. The setters change it, and no other thread may use it during one.
pub struct SmzRecipe;

impl Handle for SmzRecipe {
    type Core = Recipe;
}

/// A minimum and a maximum, both included.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzRange {
    /// The minimum.
    pub min: i32,
    /// The maximum.
    pub max: i32,
}

/// A cell whose module a recipe chooses.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzRecipePin {
    /// The module's id, in UTF-8.
    pub module_id: *const c_char,
    /// Its length in bytes.
    pub module_id_length: usize,
    /// The cell of the maze, not a tile.
    pub cell: SmzCellRef,
    /// 1 if `turn` counts, or 0 for any turn that fits.
    pub has_turn: u32,
    /// Clockwise quarter-turns, from 0 to 3.
    pub turn: u32,
    /// Padding, which is not read.
    pub reserved: u32,
}

/// Makes a recipe of the defaults. It needs a `seed`, a `width` and a `height`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_create(out: *mut *mut SmzRecipe, error: *mut SmzError) -> i32 {
    create(out, error, || Ok(Recipe::default()))
}

/// Frees a recipe. Its levels do not need it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_free(recipe: *mut SmzRecipe) {
    free(recipe);
}

unsafe fn set(
    recipe: *mut SmzRecipe,
    (key, key_length): (*const c_char, usize),
    setting: Setting<'_>,
) -> Result<()> {
    handle_mut(recipe, "recipe")?.set(text(key, key_length, "key")?, setting)
}

/// Sets a key that is a number, 0 or 1 for a switch, a mask of `SMZ_SIDE_` bits or of other names
/// in their order, or the index of a choice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_set_int(
    recipe: *mut SmzRecipe,
    key: *const c_char,
    key_length: usize,
    value: i32,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        set(recipe, (key, key_length), Setting::Int(value))
    })
}

/// Sets a key that is a minimum and a maximum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_set_range(
    recipe: *mut SmzRecipe,
    key: *const c_char,
    key_length: usize,
    min: i32,
    max: i32,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        set(recipe, (key, key_length), Setting::Range(min, max))
    })
}

/// Sets a key that is text or the name of a choice. The seed may be any bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_set_text(
    recipe: *mut SmzRecipe,
    key: *const c_char,
    key_length: usize,
    value: *const c_char,
    value_length: usize,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        let value = Setting::Text(bytes(value, value_length, "value")?);
        set(recipe, (key, key_length), value)
    })
}

/// Brings back any key's default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_reset(
    recipe: *mut SmzRecipe,
    key: *const c_char,
    key_length: usize,
    error: *mut SmzError,
) -> i32 {
    guard(error, || set(recipe, (key, key_length), Setting::Unset))
}

/// Gives the recipe a copy of a kit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_set_kit(
    recipe: *mut SmzRecipe,
    kit: *const SmzKit,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        handle_mut(recipe, "recipe")?.kit = Some(handle(kit, "kit")?.try_clone()?.into());
        Ok(())
    })
}

/// Replaces its pins with copies of these.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_set_pins(
    recipe: *mut SmzRecipe,
    pins: *const SmzRecipePin,
    pin_count: usize,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        let pins = convert_each(slice(pins, pin_count, "pins")?, "pin", |pin| {
            let id = memory::owned(text(pin.module_id, pin.module_id_length, "module_id")?)?;
            let turn = flag("has_turn", pin.has_turn)?.then_some(pin.turn);
            Ok(RecipePin::new(pin.cell, id, turn))
        })?;
        handle_mut(recipe, "recipe")?.pins = pins;
        Ok(())
    })
}

/// Replaces its edits with copies of these.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_set_edits(
    recipe: *mut SmzRecipe,
    edits: *const SmzEdit,
    edit_count: usize,
    error: *mut SmzError,
) -> i32 {
    guard(error, || {
        handle_mut(recipe, "recipe")?.edits = edits_of(edits, edit_count)?;
        Ok(())
    })
}

/// A key's value, or `None` if an argument is bad.
unsafe fn setting<'a>(
    recipe: *const SmzRecipe,
    key: *const c_char,
    key_length: usize,
) -> Option<Setting<'a>> {
    // The checks that name a fault would allocate.
    let name = slice(
        key.cast::<u8>(),
        key_length * usize::from(!key.is_null()),
        "key",
    )
    .ok()?;
    let mut keys = Recipe::KEYS.iter().zip(peek(recipe)?.settings());
    keys.find_map(|(key, setting)| (key.name.as_bytes() == name).then_some(setting))
}

/// 1 if a key has a value, and 0 if it is unknown, or optional and not set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_has(
    recipe: *const SmzRecipe,
    key: *const c_char,
    key_length: usize,
) -> u32 {
    (setting(recipe, key, key_length).is_some_and(|it| it != Setting::Unset)).into()
}

/// Writes the value of a key that `smz_recipe_set_int` sets. A key that has none is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_get_int(
    recipe: *const SmzRecipe,
    key: *const c_char,
    key_length: usize,
    out: *mut i32,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let key = text(key, key_length, "key")?;
        match handle(recipe, "recipe")?.get(key)? {
            Setting::Int(number) => Ok(number),
            Setting::Bool(is_on) => Ok(is_on.into()),
            other => Err(error!(InvalidArgument, "{key} is {other}, not a number")),
        }
    })
}

/// Writes the value of a key that `smz_recipe_set_range` sets. A key that has none is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_get_range(
    recipe: *const SmzRecipe,
    key: *const c_char,
    key_length: usize,
    out: *mut SmzRange,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let key = text(key, key_length, "key")?;
        match handle(recipe, "recipe")?.get(key)? {
            Setting::Range(min, max) => Ok(SmzRange { min, max }),
            other => Err(error!(InvalidArgument, "{key} is {other}, not a range")),
        }
    })
}

/// Lends a key's text, with no terminator, until the recipe changes. It is NULL if the key holds none.
///
/// A `kit` holds text if the recipe names it by a path. The library opens no files, so load that
/// one and pass it to `smz_recipe_set_kit`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_recipe_get_text(
    recipe: *const SmzRecipe,
    key: *const c_char,
    key_length: usize,
    length: *mut usize,
) -> *const c_char {
    let text = match setting(recipe, key, key_length) {
        Some(Setting::Text(text)) => Some(text),
        _ => None,
    };
    lend::<u8>(text, length).cast()
}
