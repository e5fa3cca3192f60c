//! Curved walls, and distances to them.

use super::c_types::c_char;
use super::geometry::{SmzConfig, SmzVec3, vec3};
use super::grid::SmzGrid;
use super::options::{self, Options, flag};
use super::pointers::{
    Handle, bytes, free, handle, lend, mirror, mirrored, peek, read, slice, write_optional,
};
use super::status::{SmzError, answer, create, guard};
use crate::base::error::{Result, ensure};
use crate::build::curves::{
    CurveOptions, CurvedWall, Curves, NearestWall, Wobble, distance_to_wall, min_distance_to_walls,
};
use crate::build::geometry::Vec3;

/// The shape of curved walls. Smoothing comes first, then wobble.
///
/// Where a call builds either straight or curved walls, NULL for this struct means straight.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzCurveOptions {
    /// Set by `smz_curve_options_init`.
    pub struct_size: u32,
    /// Passes of Chaikin corner cutting, from 0 to `SMZ_MAX_SMOOTHING`. Default 2, and 0 keeps
    /// corners sharp.
    pub smoothing: i32,
    /// The height of the wobble's crests in world units, 0 or more. It is clamped to
    /// `smz_config_max_deviation`. Default 0, which is no wobble.
    pub wobble_amplitude: f32,
    /// From one crest to the next in world units, above 0. It is raised to at least 1/32 of a cell.
    /// Default 13.
    pub wobble_wavelength: f32,
    /// The wobble's seed, as `smz_curve_options_set_wobble` hashes it. Default: the empty seed's.
    pub wobble_key: [u32; 2],
}

impl Options for SmzCurveOptions {
    type Core = CurveOptions;
    const INIT: &str = "smz_curve_options_init";

    fn from_core(&CurveOptions { smoothing, wobble }: &CurveOptions) -> Self {
        Self {
            struct_size: 0,
            smoothing,
            wobble_amplitude: wobble.amplitude,
            wobble_wavelength: wobble.wavelength,
            wobble_key: [wobble.key as u32, (wobble.key >> 32) as u32],
        }
    }

    fn to_core(&self) -> Result<CurveOptions> {
        let [low, high] = self.wobble_key.map(u64::from);
        Ok(CurveOptions {
            smoothing: self.smoothing,
            wobble: Wobble {
                amplitude: self.wobble_amplitude,
                wavelength: self.wobble_wavelength,
                key: low | high << 32,
            },
        })
    }
}

/// A caller's choice of walls, where NULL means straight.
pub(super) unsafe fn curved(curves: *const SmzCurveOptions) -> Result<Option<CurveOptions>> {
    (!curves.is_null())
        .then(|| options::options(curves))
        .transpose()
}

/// One polyline: a range of an array of points.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzCurvedWall {
    /// The index of its first point.
    pub first_point: u32,
    /// How many points it has.
    pub point_count: u32,
    /// The layer that it stands on.
    pub layer: i32,
    /// 1 if its last point joins its first, which it does not repeat. Otherwise 0.
    pub closed: u32,
}
mirror!(
    SmzCurvedWall = CurvedWall {
        first_point,
        point_count,
        layer,
        closed
    }
);

/// The place on a curved wall that is nearest to a position.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SmzNearestWall {
    /// Where it is, on the floor and in the middle of the wall's thickness.
    pub point: SmzVec3,
    /// The horizontal distance to it. Infinite if the layer has no wall.
    pub distance: f32,
    /// The wall's index in `smz_curves_walls`, or -1 if the layer has no wall.
    pub wall: i32,
}
mirror!(
    SmzNearestWall = NearestWall {
        point,
        distance,
        wall
    }
);

/// A grid's walls as polylines, one for each run between free ends and junctions.
pub struct SmzCurves;

impl Handle for SmzCurves {
    type Core = Curves;
}

/// Fills `options` with the defaults. `size` is `sizeof *options`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_curve_options_init(options: *mut SmzCurveOptions, size: usize) {
    options::init(options, size);
}

/// Sets the three wobble fields of options that `smz_curve_options_init` has filled. The seed need
/// not be the maze's. On failure the options stay as they were.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_curve_options_set_wobble(
    options: *mut SmzCurveOptions,
    amplitude: f32,
    wavelength: f32,
    seed: *const c_char,
    seed_length: usize,
    error: *mut SmzError,
) -> i32 {
    // Up to the end of the wobble, which stays put when the struct grows.
    const WORDS: usize = 6;
    guard(error, || {
        let struct_size = read(options.cast::<u32>(), "options")?;
        let given = options::options(options)?;
        ensure!(
            struct_size as usize >= size_of::<[u32; WORDS]>(),
            InvalidArgument,
            "struct_size is {struct_size}, too small to hold a wobble"
        );
        let wobble = Wobble::new(amplitude, wavelength, bytes(seed, seed_length, "seed")?)?;
        let changed = SmzCurveOptions {
            struct_size,
            ..SmzCurveOptions::from_core(&given.wobble(wobble))
        };
        let words: [u32; WORDS] = read((&raw const changed).cast(), "options")?;
        write_optional(options.cast(), words);
        Ok(())
    })
}

/// Writes how far a curved wall may stray from its grid line: 0.225 of a cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_config_max_deviation(
    config: *const SmzConfig,
    out: *mut f32,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let config = options::options(config)?;
        config.validate().map(|()| config.max_deviation())
    })
}

/// Chains, smooths and wobbles the walls of every layer. NULL options are the defaults.
///
/// Solid cells stay square, and so does a connector's cell, to hold its stair or hole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_curves_build(
    grid: *const SmzGrid,
    config: *const SmzConfig,
    options: *const SmzCurveOptions,
    out: *mut *mut SmzCurves,
    error: *mut SmzError,
) -> i32 {
    create(out, error, || {
        Curves::new(
            handle(grid, "grid")?,
            &options::options(config)?,
            &options::options(options)?,
        )
    })
}

/// Frees curves, and all that they lent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_curves_free(curves: *mut SmzCurves) {
    free(curves);
}

/// Lends the points of all walls, each on the floor of its layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_curves_points(
    curves: *const SmzCurves,
    count: *mut usize,
) -> *const SmzVec3 {
    lend(peek(curves).map(Curves::points), count)
}

/// Lends the walls, layer after layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_curves_walls(
    curves: *const SmzCurves,
    count: *mut usize,
) -> *const SmzCurvedWall {
    lend(peek(curves).map(Curves::walls), count)
}

/// Writes the horizontal distance from a position to the wall with this index in `smz_curves_walls`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_curves_distance_to_wall(
    curves: *const SmzCurves,
    position: *const SmzVec3,
    wall: usize,
    out: *mut f32,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        handle(curves, "curves")?.distance_to_wall(vec3(position, "position")?, wall)
    })
}

/// Writes the nearest wall on the layer that a position is in.
///
/// It allocates nothing, and its distance is exactly what a scan of every wall gives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_curves_nearest_wall(
    curves: *const SmzCurves,
    position: *const SmzVec3,
    out: *mut SmzNearestWall,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let nearest = handle(curves, "curves")?.nearest_wall(vec3(position, "position")?)?;
        Ok(mirrored(nearest.unwrap_or(NearestWall {
            point: Vec3::default(),
            distance: f32::INFINITY,
            wall: (-1_i32).cast_unsigned(),
        })))
    })
}

/// Writes the horizontal distance from a position to a polyline of your own, which is infinite if
/// it has no points. `closed` is 0 or 1, and `frame` is the `SMZ_FRAME_` that says which way is up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_polyline_distance(
    position: *const SmzVec3,
    points: *const SmzVec3,
    point_count: usize,
    closed: u32,
    frame: u32,
    out: *mut f32,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        distance_to_wall(
            vec3(position, "position")?,
            slice(points.cast(), point_count, "points")?,
            flag("closed", closed)?,
            frame.try_into()?,
        )
    })
}

/// Writes the horizontal distance to the nearest of your own polylines, whatever their layers. It is
/// infinite if there is none. This looks at every point: `smz_curves_nearest_wall` has an index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn smz_polylines_min_distance(
    position: *const SmzVec3,
    points: *const SmzVec3,
    point_count: usize,
    walls: *const SmzCurvedWall,
    wall_count: usize,
    frame: u32,
    out: *mut f32,
    error: *mut SmzError,
) -> i32 {
    answer(out, error, || {
        let walls = slice(walls.cast::<CurvedWall>(), wall_count, "walls")?;
        for (number, wall) in walls.iter().enumerate() {
            flag("closed", wall.closed)
                .map_err(|error| error.within(format_args!("wall {number}")))?;
        }
        min_distance_to_walls(
            vec3(position, "position")?,
            slice(points.cast(), point_count, "points")?,
            walls,
            frame.try_into()?,
        )
    })
}
