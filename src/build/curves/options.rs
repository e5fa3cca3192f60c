//! How much walls curve.

use crate::base::error::{Result, ensure, ensure_in_range, ensure_positive};
use crate::base::limits::MAX_SMOOTHING;
use crate::base::options::options;
use crate::base::seed::{Seed, Stream};
use crate::build::geometry::Config;

/// How far a curved wall may stray from its grid line, in cells.
pub(crate) const MAX_DEVIATION: f64 = 0.225;

impl Config {
    /// How far a curved wall may stray from its grid line: 0.225 of a cell.
    pub fn max_deviation(&self) -> f32 {
        (MAX_DEVIATION * f64::from(self.cell_size)) as f32
    }
}

options! {
    /// The shape of curved walls. Smoothing comes first, then wobble.
    pub struct CurveOptions {
        /// Passes of Chaikin corner cutting, from 0 to 8. The default is 2, and 0 keeps corners sharp.
        smoothing: i32 = 2,
        /// A sideways wave along each wall. By default its amplitude is 0.
        wobble: Wobble = Wobble::default(),
    }
}

impl CurveOptions {
    /// Refuses options that no curve can have.
    pub fn validate(&self) -> Result<()> {
        let passes = self.smoothing;
        ensure!(
            passes <= MAX_SMOOTHING,
            LimitExceeded,
            "smoothing must be from 0 to {MAX_SMOOTHING}, but is {passes}"
        );
        ensure_in_range("smoothing", passes, 0..=MAX_SMOOTHING)?;
        self.wobble.validate()
    }
}

/// A seeded sine wave that moves walls sideways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wobble {
    /// The height of a crest, 0 or more. It is clamped to [`Config::max_deviation`].
    pub amplitude: f32,
    /// From one crest to the next, above 0. It is raised to at least 1/32 of a cell.
    pub wavelength: f32,
    /// All that is needed of the seed.
    pub(crate) key: u64,
}

impl Wobble {
    /// A wave whose phase on each wall comes from `seed`, which need not be the maze's.
    pub fn new(amplitude: f32, wavelength: f32, seed: impl AsRef<[u8]>) -> Result<Self> {
        let mut words = Seed::new(seed.as_ref())?.key().words(Stream::Wobble);
        let wobble = Self {
            amplitude,
            wavelength,
            key: u64::from(words.word()) | u64::from(words.word()) << 32,
        };
        wobble.validate()?;
        Ok(wobble)
    }

    fn validate(&self) -> Result<()> {
        let amplitude = self.amplitude;
        ensure!(
            amplitude.is_finite() && amplitude >= 0.0,
            InvalidArgument,
            "wobble amplitude must be finite and at least 0, but is {amplitude:?}"
        );
        ensure_positive("wobble wavelength", self.wavelength)
    }
}

impl Default for Wobble {
    /// No amplitude, a wavelength of 13, and the empty seed.
    fn default() -> Self {
        const KEY_OF_THE_EMPTY_SEED: u64 = 0x36d0_6805_ad7d_4ce8;
        Self {
            amplitude: 0.0,
            wavelength: 13.0,
            key: KEY_OF_THE_EMPTY_SEED,
        }
    }
}
