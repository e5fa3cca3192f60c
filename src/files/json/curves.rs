//! Curved walls.

use super::geometry::with_y_up;
use super::write::{Optional, array, each, object, to_json, with};
use crate::base::error::Result;
use crate::build::curves::Curves;

impl Curves {
    /// The walls as a JSON array, where `x` and `z` are the frame's two level axes. Each has a
    /// `layer` if any lies below the top one.
    pub fn to_json(&self) -> Result<String> {
        let is_layered = self.walls().last().is_some_and(|wall| wall.layer > 0);
        to_json(&with(|out| {
            // The least that a point can take.
            out.reserve(13 * self.points().len() as u64)?;
            array(out, self.walls(), |out, wall| {
                let points = each(self.points_of(wall), |out, &point| {
                    let point = with_y_up(self.frame(), point);
                    object(out, &[("x", &point.x), ("z", &point.z)])
                });
                let layer = Optional(is_layered.then_some(wall.layer));
                object(
                    out,
                    &[
                        ("layer", &layer),
                        ("points", &points),
                        ("closed", &wall.is_closed()),
                    ],
                )
            })
        }))
    }
}
