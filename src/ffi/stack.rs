//! Stacks: multi-floor mazes, whose layouts are joined by connectors (stairs, drops and jumps).

use super::c_types::c_char;
use super::grid::{
    SmzCellRef, SmzConnector, SmzGrid, SmzWallEdit, cell_ref, convert_each, wall_edits,
};
use super::layout::{SmzLayout, SmzLayoutOptions};
use super::options::{self, Options};
use super::pointers::{
    Handle, bytes, free, handle, lend, lend_handle, mirrored, peek, slice, write_optional,
};
use super::status::{SmzError, create};
use crate::base::error::Result;
use crate::base::memory;
use crate::generate::stack::{Stack, StackOptions, enclosing_size};
use crate::grid::{Connector, Sides};
use crate::query::solvability::Solvability;

/// A maze of several floors. Layer 0 is the top.
pub struct SmzStack;

impl Handle for SmzStack {
    type Core = Stack;
}

/// How a stack's layers are joined. The same options are needed to get a seed's stack again.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzStackOptions {
    /// Set by `smz_stack_options_init`.
    pub struct_size: u32,
    /// Connectors between each two layers, from 1: a stair, then drops and jumps alternately.
    /// A cell holds at most one of them. Default 3.
    pub connectors_per_layer: i32,
    /// The `SMZ_SIDE_` bits of the exits that the layers above the bottom one keep. With 0, no upper
    /// floor opens onto the void. Default `SMZ_SIDES_ALL`.
    pub upper_exits: u32,
}

impl Options for SmzStackOptions {
    type Core = StackOptions;
    const INIT: &str = "smz_stack_options_init";

    fn from_core(options: &StackOptions) -> Self {
        Self {
            struct_size: 0,
            connectors_per_layer: options.connectors_per_layer,
            upper_exits: options.upper_exits.bits().into(),
        }
    }

    fn to_core(&self) -> Result<StackOptions> {
        let upper_exits =
            Sides::try_from(self.upper_exits).map_err(|error| error.within("upper_exits"))?;
        Ok(StackOptions::default()
            .connectors_per_layer(self.connectors_per_layer)
            .upper_exits(upper_exits))
    }
}

pub(super) unsafe fn stack_options(
    layout: *const SmzLayoutOptions,
    stack: *const SmzStackOptions,
) -> Result<StackOptions> {
    Ok(options::options(stack)?.layout(options::options(layout)?))
}

/// Fills `options` with the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_options_init(options: *mut SmzStackOptions, size: usize) {
    options::init(options, size);
}

/// Generates `layers` mazes, from 1, each joined to the next by vertical connectors.
///
/// The size and the seed are as for `smz_layout_generate`, and layer 0 is the layout that it gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_generate(
    width: i32,
    height: i32,
    layers: i32,
    seed: *const c_char,
    seed_length: usize,
    layout_options: *const SmzLayoutOptions,
    options: *const SmzStackOptions,
    out: *mut *mut SmzStack,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        let options = stack_options(layout_options, options)?;
        Stack::generate_with(
            width,
            height,
            layers,
            bytes(seed, seed_length, "seed")?,
            &options,
        )
    })
}

/// Builds a stack from copies of `layers`, top first. It need not be solvable.
///
/// Each connector leads from one layer to the next, and need not be vertical. Layers of different
/// sizes are aligned at their north-west corners, and the stack's grid pads them with solid cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_from_layers(
    layers: *const *const SmzLayout,
    layer_count: usize,
    connectors: *const SmzConnector,
    connector_count: usize,
    entry: *const SmzCellRef,
    goal: *const SmzCellRef,
    out: *mut *mut SmzStack,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        let layers = convert_each(slice(layers, layer_count, "layers")?, "layer", |&layer| {
            handle(layer, "the layout")
        })?;
        // Too many cells are refused before they are copied.
        enclosing_size(layers.iter().copied())?;
        let connectors = convert_each(
            slice(connectors, connector_count, "connectors")?,
            "connector",
            |given| {
                Ok(Connector {
                    kind: given.kind.try_into()?,
                    from: given.from.into(),
                    to: given.to.into(),
                })
            },
        )?;
        let layers = memory::try_collect(layers.iter().map(|layer| layer.try_clone()))?;
        Stack::from_layers(
            layers,
            connectors,
            cell_ref(entry, "entry")?,
            cell_ref(goal, "goal")?,
        )
    })
}

/// Makes a copy with the edits made in order, as `smz_layout_edit` makes them. Connectors stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_edit(
    stack: *const SmzStack,
    edits: *const SmzWallEdit,
    edit_count: usize,
    out: *mut *mut SmzStack,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        handle(stack, "stack")?.edited(&wall_edits(edits, edit_count)?)
    })
}

/// Frees a stack, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_free(stack: *mut SmzStack) {
    free(stack);
}

/// Lends the grid, which pathfinding, meshes and pictures take.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_grid(stack: *const SmzStack) -> *const SmzGrid {
    lend_handle(peek(stack).map(Stack::grid))
}

/// How many floors there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_layer_count(stack: *const SmzStack) -> i32 {
    peek(stack).map_or(0, |stack| stack.grid().size().layers())
}

/// Lends one floor, which must not be freed. It is NULL if there is no such layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_layer(stack: *const SmzStack, layer: i32) -> *const SmzLayout {
    lend_handle(peek(stack).and_then(|stack| stack.layers().get(usize::try_from(layer).ok()?)))
}

/// Lends the stairs, drops and jumps. Generated ones come from the top down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_connectors(
    stack: *const SmzStack,
    count: *mut usize,
) -> *const SmzConnector {
    lend(peek(stack).map(Stack::connectors), count)
}

/// Writes where the player starts: the centre of the top layer, if generated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_entry(stack: *const SmzStack, out: *mut SmzCellRef) {
    write_optional(
        out,
        mirrored(peek(stack).map(Stack::entry).unwrap_or_default()),
    );
}

/// Writes where the player must get to: the centre of the bottom layer, if generated.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_goal(stack: *const SmzStack, out: *mut SmzCellRef) {
    write_optional(
        out,
        mirrored(peek(stack).map(Stack::goal).unwrap_or_default()),
    );
}

/// A 64-bit hash of the layers' sizes and walls, the connectors, the entry and the goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_stack_fingerprint(stack: *const SmzStack) -> u64 {
    peek(stack).map_or(0, |stack| stack.fingerprint().0)
}

/// A reachability report: what can be reached from the start.
pub struct SmzSolvability;

impl Handle for SmzSolvability {
    type Core = Solvability;
}

/// Searches from the entry, never up a drop. An unsolvable stack is a report, not a failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_solvability_check(
    stack: *const SmzStack,
    out: *mut *mut SmzSolvability,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || handle(stack, "stack")?.solvability())
}

/// The same report for any grid, such as a level's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_grid_solvability(
    grid: *const SmzGrid,
    out: *mut *mut SmzSolvability,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || handle(grid, "grid")?.solvability())
}

/// Frees a report, and all that it lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_solvability_free(report: *mut SmzSolvability) {
    free(report);
}

/// 1 if the goal is reachable and every layer has a reachable cell, and 0 if not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_solvability_is_solvable(report: *const SmzSolvability) -> u32 {
    peek(report).is_some_and(|report| report.solvable).into()
}

/// Steps from the entry to the goal, or -1 if it is unreachable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_solvability_path_length(report: *const SmzSolvability) -> i32 {
    peek(report)
        .and_then(|report| report.path_length)
        .map_or(-1, u32::cast_signed)
}

/// Lends the number of reachable cells on each layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_solvability_reachable_per_layer(
    report: *const SmzSolvability,
    count: *mut usize,
) -> *const u32 {
    lend(
        peek(report).map(|report| &*report.reachable_per_layer),
        count,
    )
}

/// Lends the number of all cells on each layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_solvability_total_per_layer(
    report: *const SmzSolvability,
    count: *mut usize,
) -> *const u32 {
    lend(peek(report).map(|report| &*report.total_per_layer), count)
}

/// Lends the layers where no cell is reachable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_solvability_unreachable_layers(
    report: *const SmzSolvability,
    count: *mut usize,
) -> *const u32 {
    lend(
        peek(report).map(|report| &*report.unreachable_layers),
        count,
    )
}
