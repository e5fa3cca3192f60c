//! Distances to polylines, measured horizontally.

use super::CurvedWall;
use crate::base::error::{Result, error};
use crate::build::geometry::{Frame, Vec3};

/// East and south of the origin.
pub(crate) type Point = [f64; 2];

#[inline]
pub(crate) fn plan(frame: Frame, position: Vec3) -> Point {
    let [east, _, south] = frame.east_up_south(position);
    [east, south]
}

/// `clamp` without its checks. NaN, which a segment with no length gives, becomes `low`.
#[inline]
pub(super) fn between(value: f64, low: f64, high: f64) -> f64 {
    let value = if value > low { value } else { low };
    if value < high { value } else { high }
}

/// The point of a segment that is nearest to `target`, and the square of its distance.
#[inline]
pub(crate) fn project(target: Point, from: Point, to: Point) -> (Point, f64) {
    let along = [to[0] - from[0], to[1] - from[1]];
    let ahead = (target[0] - from[0]) * along[0] + (target[1] - from[1]) * along[1];
    let share = ahead / (along[0] * along[0] + along[1] * along[1]);
    let share = between(share, 0.0, 1.0);
    let point = [from[0] + share * along[0], from[1] + share * along[1]];
    let gap = [target[0] - point[0], target[1] - point[1]];
    (point, gap[0] * gap[0] + gap[1] * gap[1])
}

/// The horizontal distance from a position to any polyline. It is infinite if there are no points.
pub fn distance_to_wall(
    position: Vec3,
    points: &[Vec3],
    closed: bool,
    frame: Frame,
) -> Result<f32> {
    position.ensure_finite("the position")?;
    let target = plan(frame, position);
    let mut least = f64::INFINITY;
    let mut previous = if closed {
        points.last()
    } else {
        points.first()
    };
    for (number, point) in points.iter().enumerate() {
        point
            .ensure_finite("it")
            .map_err(|error| error.within(format_args!("point {number}")))?;
        let from = plan(frame, *previous.unwrap_or(point));
        least = least.min(project(target, from, plan(frame, *point)).1);
        previous = Some(point);
    }
    Ok(least.sqrt() as f32)
}

/// The horizontal distance to the nearest of any polylines, each a range of `points`, whatever their
/// layers. It is infinite if there is none.
///
/// This looks at every point. [`Curves::nearest_wall`](crate::Curves::nearest_wall) has an index.
pub fn min_distance_to_walls(
    position: Vec3,
    points: &[Vec3],
    walls: &[CurvedWall],
    frame: Frame,
) -> Result<f32> {
    position.ensure_finite("the position")?;
    let mut least = f32::INFINITY;
    for (number, wall) in walls.iter().enumerate() {
        let distance = wall.points_in(points).map_or_else(
            || {
                Err(error!(
                    InvalidArgument,
                    "it has {} points from number {}, but only {} are given",
                    wall.point_count,
                    wall.first_point,
                    points.len()
                ))
            },
            |points| distance_to_wall(position, points, wall.is_closed(), frame),
        );
        least = least.min(distance.map_err(|error| error.within(format_args!("wall {number}")))?);
    }
    Ok(least)
}
