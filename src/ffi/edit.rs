//! Edits, which a recipe or a finished level takes.

use super::grid::{SmzCellRef, convert_each};
use super::pointers::slice;
use crate::base::error::{Result, error};
use crate::generate::edit::Edit;

/// Takes out the wall on one side of a cell. Neither side of it may be rock.
pub const SMZ_EDIT_OPEN: u32 = 0;
/// Puts a wall on one side of a cell.
pub const SMZ_EDIT_CLOSE: u32 = 1;
/// Turns rock into a floor cell with four walls, which later edits can open.
pub const SMZ_EDIT_DIG: u32 = 2;
/// Turns a cell into rock.
pub const SMZ_EDIT_FILL: u32 = 3;

/// A change to a level.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzEdit {
    /// An `SMZ_EDIT_` kind.
    pub kind: u32,
    /// The cell, which with a kit is a tile.
    pub cell: SmzCellRef,
    /// The `SMZ_SIDE_` of the wall. It is not read for rock.
    pub side: u32,
}

pub(super) unsafe fn edits_of(edits: *const SmzEdit, count: usize) -> Result<Vec<Edit>> {
    convert_each(slice(edits, count, "edits")?, "edit", |edit| {
        let (kind, cell) = (edit.kind, edit.cell.into());
        match kind {
            SMZ_EDIT_OPEN => Ok(Edit::Open(cell, edit.side.try_into()?)),
            SMZ_EDIT_CLOSE => Ok(Edit::Close(cell, edit.side.try_into()?)),
            SMZ_EDIT_DIG => Ok(Edit::Dig(cell)),
            SMZ_EDIT_FILL => Ok(Edit::Fill(cell)),
            _ => Err(error!(
                InvalidArgument,
                "its kind must be 0 (open), 1 (close), 2 (dig) or 3 (fill), but is {kind}"
            )),
        }
    })
}
