//! Option structs that start with their own size, so that they can grow.

use super::pointers::{bytes_of, copy_out, read, slice, write_optional};
use crate::base::error::{Result, ensure, error};

/// No struct will grow past this, so a larger size is memory that was never initialised.
const MOST_BYTES: usize = 4096;

/// A C option struct: `struct_size: u32`, then fields of four bytes each, which take any bits.
pub(super) trait Options: Copy {
    type Core: Default;
    /// The function that fills it, for messages.
    const INIT: &str;

    /// The C form of some options. `struct_size` may be anything.
    fn from_core(options: &Self::Core) -> Self;

    fn to_core(&self) -> Result<Self::Core>;
}

/// Writes the defaults into a caller's struct of `size` bytes, and zero where it is longer than ours.
pub(super) unsafe fn init<T: Options>(options: *mut T, size: usize) {
    if (size_of::<u32>()..=MOST_BYTES).contains(&size) {
        let mut defaults = T::from_core(&T::Core::default());
        let bytes = bytes_of(&mut defaults)
            .iter()
            .copied()
            .chain(std::iter::repeat(0));
        copy_out(bytes, options.cast(), size);
        write_optional(options.cast(), size as u32);
    }
}

/// Reads a caller's options. NULL, or a field past its `struct_size`, means the default.
pub(super) unsafe fn options<T: Options>(given: *const T) -> Result<T::Core> {
    const { assert!(align_of::<T>() == 4, "wider fields could bring padding") };
    if given.is_null() {
        return Ok(T::Core::default());
    }
    let mut merged = T::from_core(&T::Core::default());
    overlay(bytes_of(&mut merged), given.cast(), T::INIT)?;
    merged.to_core()
}

unsafe fn overlay(ours: &mut [u8], given: *const u8, init: &str) -> Result<()> {
    let size = read(given.cast::<u32>(), "options")? as usize;
    let plausible = (1..=MOST_BYTES).contains(&size) && size.is_multiple_of(4);
    ensure!(
        plausible,
        InvalidArgument,
        "struct_size is {size}: fill the struct with {init} first"
    );
    let (known, tail) = slice(given, size, "options")?.split_at(size.min(ours.len()));
    ours[..known.len()].copy_from_slice(known);
    match tail.iter().position(|&byte| byte != 0) {
        None => Ok(()),
        Some(offset) => Err(error!(
            InvalidArgument,
            "byte {} of the struct from {init} is set, but version {} of the library knows only {} bytes",
            known.len() + offset,
            crate::base::version::VERSION,
            known.len()
        )),
    }
}

/// A switch, which C gives as 0 or 1.
pub(super) fn flag(name: &str, value: u32) -> Result<bool> {
    ensure!(
        value <= 1,
        InvalidArgument,
        "{name} must be 0 or 1, but is {value}"
    );
    Ok(value == 1)
}

/// The level decides.
pub const SMZ_CHOICE_DEFAULT: u32 = 0;
/// On, whatever the level.
pub const SMZ_CHOICE_ON: u32 = 1;
/// Off, whatever the level.
pub const SMZ_CHOICE_OFF: u32 = 2;

/// A switch that may be left to the level.
pub(super) fn choice(name: &str, value: u32) -> Result<Option<bool>> {
    ensure!(
        value <= SMZ_CHOICE_OFF,
        InvalidArgument,
        "{name} must be 0 (default), 1 (on) or 2 (off), but is {value}"
    );
    Ok((value != SMZ_CHOICE_DEFAULT).then_some(value == SMZ_CHOICE_ON))
}

pub(super) fn choice_number(choice: Option<bool>) -> u32 {
    match choice {
        None => SMZ_CHOICE_DEFAULT,
        Some(true) => SMZ_CHOICE_ON,
        Some(false) => SMZ_CHOICE_OFF,
    }
}
