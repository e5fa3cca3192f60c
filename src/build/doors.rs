//! Where doors stand, and how large their openings are.

use crate::base::error::Result;
use crate::build::geometry::{Config, Space, Vec3, WorldBox};
use crate::grid::{Door, DoorKind, Grid, Side};

/// A door in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct DoorPlace {
    /// The middle of its threshold, on the floor.
    pub position: Vec3,
    /// The unit direction through it, out of its own cell.
    pub facing: Vec3,
    /// The clear width of its opening.
    pub width: f32,
    /// The clear height.
    pub height: f32,
    /// The box that fills the opening and is as thick as a wall: the collider of the shut door.
    pub bounds: WorldBox,
}

/// A door's opening, in the library's own frame.
#[derive(Clone, Copy)]
pub(crate) struct Aperture {
    pub door: Door,
    /// East and south of the origin.
    pub middle: [f64; 2],
    pub width: f64,
    /// Its bottom and its top.
    pub heights: [f64; 2],
    /// How far its frame stands in at each end, and hangs down. Either may be 0.
    pub jamb: f64,
    pub lintel: f64,
}

impl Aperture {
    pub fn new(space: &Space, door: Door) -> Self {
        let (jamb, lintel) = match door.kind {
            // A frame would give it away.
            DoorKind::Secret => (0.0, 0.0),
            _ => (space.jamb(), space.lintel()),
        };
        let ([first, last], floor) = (door.ends(), space.floor(door.cell.layer));
        let between = |first: i32, last: i32| f64::from(first + last - 1) / 2.0;
        Self {
            door,
            middle: [
                space.east(between(first.x, last.x)),
                space.south(between(first.y, last.y)),
            ],
            width: f64::from(door.width) * space.cell_size - space.wall_thickness - 2.0 * jamb,
            heights: [floor, floor + space.wall_height - lintel],
            jamb,
            lintel,
        }
    }

    /// Whether its width lies east (0) or south (1).
    pub fn axis(&self) -> usize {
        usize::from(self.door.along() == Side::South)
    }

    /// The size of the shut door, east and south.
    pub fn footprint(&self, space: &Space) -> [f64; 2] {
        let mut size = [space.wall_thickness; 2];
        size[self.axis()] = self.width;
        size
    }

    pub fn place(&self, space: &Space) -> DoorPlace {
        let (frame, [east, south], [bottom, top]) = (space.frame, self.middle, self.heights);
        let ((x, y), size) = (self.door.side.offset(), self.footprint(space));
        DoorPlace {
            position: frame.vector(east, bottom, south),
            facing: frame.vector(x.into(), 0.0, y.into()),
            width: self.width as f32,
            height: (top - bottom) as f32,
            bounds: WorldBox {
                center: frame.vector(east, (bottom + top) / 2.0, south),
                size: frame.extent(size[0], top - bottom, size[1]),
            },
        }
    }
}

impl Grid {
    /// Where one of the [`doors`](Self::doors) stands. It is the same between curved walls, which hold
    /// still at a door. A key lies at its cell's [`standing_place`](Self::standing_place).
    ///
    /// ```
    /// use seeded_maze::{Config, Level, Vec3};
    ///
    /// let level = Level::from_json(
    ///     r#"{"floors": [["d7"]], "doors": [{"x": 0, "y": 0, "side": "east", "kind": "plain"}]}"#,
    /// )?;
    /// let config = Config::default().cell_size(3.0).door_width(Some(1.5));
    /// let place = level.grid().door_place(&config, 0)?;
    /// assert_eq!((place.position, place.width), (Vec3::new(-1.5, 0.0, 0.0), 1.5));
    /// # Ok::<(), seeded_maze::Error>(())
    /// ```
    pub fn door_place(&self, config: &Config, door: usize) -> Result<DoorPlace> {
        let space = Space::new(self.size(), config)?;
        Ok(self.aperture(&space, door)?.place(&space))
    }

    /// The opening of a door that a caller names.
    pub(crate) fn aperture(&self, space: &Space, door: usize) -> Result<Aperture> {
        Ok(Aperture::new(space, Door::numbered(self.doors(), door)?))
    }
}
