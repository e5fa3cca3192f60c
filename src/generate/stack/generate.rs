//! From a seed to a stack.

use super::{Stack, connectors};
use crate::base::error::{Result, ensure_in_range};
use crate::base::memory;
use crate::base::options::options;
use crate::base::seed::Seed;
use crate::generate::layout::{Layout, LayoutOptions};
use crate::grid::{GridSize, Sides};

options! {
    /// How a stack is generated. The same options are needed to get a seed's stack again.
    pub struct StackOptions {
        /// How each layer is generated.
        layout: LayoutOptions = LayoutOptions::default(),
        /// Connectors between each two layers, from 1: a stair, then drops and jumps alternately.
        /// A cell holds at most one of them. The default is 3.
        connectors_per_layer: i32 = 3,
        /// Which of the layout's exits the layers above the bottom one keep. By default all;
        /// with none, no upper floor opens onto the void.
        upper_exits: Sides = Sides::ALL,
    }
}

impl StackOptions {
    /// Checks the options, and gives the size that they make of the one asked for.
    pub(crate) fn checked_size(&self, width: i32, height: i32, layers: i32) -> Result<GridSize> {
        let size = self.layout.checked_size(width, height, layers)?;
        ensure_in_range(
            "connectors per layer",
            self.connectors_per_layer,
            1..=i32::MAX,
        )?;
        Ok(size)
    }
}

impl Stack {
    /// Generates `layers` perfect mazes, each joined to the next by a stair, a drop and a jump.
    ///
    /// Layer 0 is the [`Layout`] of the same seed, and adding a layer changes none above it.
    pub fn generate(width: i32, height: i32, layers: i32, seed: impl AsRef<[u8]>) -> Result<Self> {
        Self::generate_with(width, height, layers, seed, &StackOptions::default())
    }

    /// Generates a stack that `options` shape.
    pub fn generate_with(
        width: i32,
        height: i32,
        layers: i32,
        seed: impl AsRef<[u8]>,
        options: &StackOptions,
    ) -> Result<Self> {
        let size = options.checked_size(width, height, layers)?;
        Self::from_seed(size, &Seed::new(seed.as_ref())?, options)
    }

    /// Takes options and a size that have been checked.
    pub(crate) fn from_seed(size: GridSize, seed: &Seed, options: &StackOptions) -> Result<Self> {
        let layer_size = size.one_layer();
        let bottom = size.layers() - 1;
        let upper_options = options
            .layout
            .exits(options.layout.exits & options.upper_exits);
        let layers = memory::try_collect((0..size.layers()).map(|layer| {
            let key = seed.layer_key(layer);
            Layout::from_key(
                layer_size,
                &key,
                if layer == bottom {
                    &options.layout
                } else {
                    &upper_options
                },
            )
        }))?;
        let connectors = connectors::place(&layers, seed, options.connectors_per_layer as usize)?;
        Self::from_layers(
            layers,
            connectors,
            size.middle().on_layer(0),
            size.middle().on_layer(bottom),
        )
    }
}
