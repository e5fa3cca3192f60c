//! Where a module stands in the world.

use super::{Config, Space, Vec3};
use crate::base::error::{Result, ensure};
use crate::generate::composition::ComposedMaze;

impl ComposedMaze {
    /// The middle of the floor of one of the [`placements`](Self::placements): the point that its
    /// scene or prefab turns about.
    pub fn placement_center(&self, config: &Config, placement: usize) -> Result<Vec3> {
        let (space, count) = (
            Space::new(self.grid().size(), config)?,
            self.placements().len(),
        );
        ensure!(
            placement < count,
            InvalidArgument,
            "there is no placement {placement}: the maze has {count}"
        );
        let origin = self.placements()[placement].origin;
        let middle = |first: i32, tiles: i32| f64::from(2 * first + tiles - 1) / 2.0;
        let east = space.east(middle(origin.x, self.module_size().width()));
        let south = space.south(middle(origin.y, self.module_size().height()));
        Ok(space.frame.vector(east, 0.0, south))
    }
}
