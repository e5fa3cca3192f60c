//! The cells that are seen from a cell or from a point.

use super::cone::{Cone, Octant};
use super::ensure_same_size;
use super::sweep::{Beam, Sweep};
use super::thick::ThickSweep;
use crate::base::error::{Result, ensure};
use crate::base::memory::{self, TryPush};
use crate::base::options::options;
use crate::build::curves::corner_units;
use crate::build::geometry::{Config, Space, Vec3};
use crate::grid::{CellRef, Grid, GridSize, Obstacles};

/// An eye on the border of a cell is moved this near to its middle, in cells.
const INSIDE: f64 = 0.5 - 1e-7;

options! {
    /// How far and how wide a [`FieldOfView`] reaches.
    pub struct ViewOptions {
        /// From the eye to the middle of the farthest cell that it sees, in cells. The default is
        /// infinity.
        radius: f32 = f32::INFINITY,
        /// The whole width of the cone, in degrees. The default is 360.
        angle: f32 = 360.0,
        /// The middle of a cone that is narrower than that, as a direction in the config's frame. Its
        /// length and its height do not matter.
        facing: Vec3 = Vec3::default(),
        /// Whether walls, the posts at their ends and shut doors have the config's wall thickness, as
        /// those of [`Tiles`](crate::Tiles) do. A cell is then only what lies between them.
        thick_walls: bool = false,
    }
}

/// A field of view: the cells that one eye sees on its layer, for fog of war and for guards.
///
/// Walls, rock and obstacles stop sight. Walls count as straight, and by default as thin. A line
/// that only touches the end of one is stopped too. Rock is seen where sight meets it. A look costs
/// what it sees, and allocates only if it needs more room than any before.
///
/// ```
/// use seeded_maze::{Config, Coord, FieldOfView, Layout, ViewOptions};
///
/// let bend = Layout::from_wall_masks(2, 2, &[13, 3, 15, 14])?;
/// let mut view = FieldOfView::new(bend.grid())?;
/// let (config, options) = (Config::default(), ViewOptions::default());
/// view.look_from_cell(bend.grid(), &config, Coord::new(0, 0), &options, None)?;
/// assert!(view.contains(Coord::new(1, 0)) && !view.contains(Coord::new(1, 1)));
/// # Ok::<(), seeded_maze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct FieldOfView {
    size: GridSize,
    is_seen: Vec<bool>,
    cells: Vec<CellRef>,
    beams: Vec<Beam>,
}

impl FieldOfView {
    /// A field of view for grids of this one's size, which has seen nothing yet.
    pub fn new(grid: &Grid) -> Result<Self> {
        Ok(Self {
            size: grid.size(),
            is_seen: memory::filled(false, grid.cells().len())?,
            cells: Vec::new(),
            beams: Vec::new(),
        })
    }

    /// Sees the cells whose middles are in sight from the middle of `eye`. With no cone, one floor
    /// cell sees another exactly when that one sees it. After a refusal, nothing is seen.
    pub fn look_from_cell(
        &mut self,
        grid: &Grid,
        config: &Config,
        eye: impl Into<CellRef>,
        options: &ViewOptions,
        obstacles: Option<&Obstacles>,
    ) -> Result<()> {
        self.clear();
        let home = eye.into();
        grid.locate_walkable("the eye", home)?;
        self.look(grid, config, (home, None), options, obstacles)
    }

    /// Sees the cells of which any part is in sight from a position. On a stair that has cells of
    /// its own, it sees on both floors. After a refusal, nothing is seen.
    pub fn look_from_point(
        &mut self,
        grid: &Grid,
        config: &Config,
        eye: Vec3,
        options: &ViewOptions,
        obstacles: Option<&Obstacles>,
    ) -> Result<()> {
        self.clear();
        let space = Space::new(grid.size(), config)?;
        let home = space.world_to_cell(eye)?;
        let layers = match grid.stairwell_through(home) {
            Some((well, _)) => well.area.layer..=well.area.layer + 1,
            None => {
                (grid.locate_walkable("the eye's cell", home)).map(|_| home.layer..=home.layer)?
            }
        };
        let [east, _, south] = space.frame.east_up_south(eye);
        let [x, y] = corner_units(&space, [east, south]);
        let offset = [x - f64::from(home.x), y - f64::from(home.y)];
        let offset = offset.map(|it| (it - 0.5).clamp(-INSIDE, INSIDE));
        layers.into_iter().try_for_each(|layer| {
            let eye = (home.coord().on_layer(layer), Some(offset));
            self.look(grid, config, eye, options, obstacles)
        })
    }

    /// Adds what is seen from the middle of a cell, or from a point east and south of that.
    fn look(
        &mut self,
        grid: &Grid,
        config: &Config,
        (home, point): (CellRef, Option<[f64; 2]>),
        options: &ViewOptions,
        obstacles: Option<&Obstacles>,
    ) -> Result<()> {
        ensure_same_size("the field of view is", self.size, grid)?;
        obstacles.map(|it| it.ensure_fit(grid)).transpose()?;
        let radius = options.radius;
        ensure!(
            radius >= 0.0,
            InvalidArgument,
            "the radius must be at least 0, but is {radius:?}"
        );
        options.facing.ensure_finite("the facing")?;
        let [east, _, south] = config.frame.east_up_south(options.facing);
        let cone = Cone::new([east, south], options.angle)?;
        let (eye, radius) = (point.unwrap_or_default(), f64::from(radius));
        let sweep = Sweep {
            grid,
            obstacles,
            home,
            eye,
            needs_middle: point.is_none(),
            radius,
        };
        let thick = (options.thick_walls.then(|| ThickSweep::new(&sweep, config))).transpose()?;
        let Self {
            size,
            is_seen,
            cells,
            beams,
        } = self;
        let mut see = |at: CellRef| {
            let (x, y) = (
                f64::from(at.x - home.x) - eye[0],
                f64::from(at.y - home.y) - eye[1],
            );
            let is_seen = &mut is_seen[size.index(at)];
            if !*is_seen && (x * x + y * y <= radius * radius || at == home) {
                cells.try_push(at)?;
                *is_seen = true;
            }
            Ok(())
        };
        let looked = see(home).and_then(|()| {
            Octant::all().try_for_each(|octant| {
                (cone.slopes(octant)).try_for_each(|it| match &thick {
                    Some(thick) => thick.cast(octant, it, beams, &mut see),
                    None => sweep.cast(octant, it, beams, &mut see),
                })
            })
        });
        looked.inspect_err(|_| self.clear())
    }

    fn clear(&mut self) {
        for at in self.cells.drain(..) {
            self.is_seen[self.size.index(at)] = false;
        }
    }

    /// The cells that the last look saw, each once. The eye's own is among them.
    pub fn cells(&self) -> &[CellRef] {
        &self.cells
    }

    /// Whether the last look saw a cell, in constant time.
    pub fn contains(&self, cell: impl Into<CellRef>) -> bool {
        (self.size.index_of(cell)).is_some_and(|index| self.is_seen[index])
    }
}
