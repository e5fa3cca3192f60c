//! Fields of view against lines that are followed one at a time, and explored cells.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use seeded_maze::ErrorKind::{InvalidArgument, OutsideGrid, SolidCell};
use seeded_maze::{
    CellRef, Config, Coord, Explored, FieldOfView, Frame, Grid, Level, Obstacles, Side, Space,
    SvgOptions, TextOptions, TileOptions, Vec3, ViewOptions,
};
use serde_json::json;

use crate::obstacles::{dice, floor_cells, is_shut, level_with_doors, scattered};
use crate::support::{assert_refused, seeded};

/// Open floor with a little rock.
fn cave(seed: u32) -> Level {
    let (mut roll, side) = (dice(seed), 15);
    let rock: Vec<bool> = (0..side * side).map(|_| roll(12) == 0).collect();
    let is_rock = |x: usize, y: usize| x >= side || y >= side || rock[y * side + x];
    let cell = |x: usize, y: usize| {
        let around = [
            (x, y.wrapping_sub(1)),
            (x + 1, y),
            (x, y + 1),
            (x.wrapping_sub(1), y),
        ];
        let walls = around
            .iter()
            .rfold(0, |mask, &(x, y)| mask * 2 + u32::from(is_rock(x, y)));
        if is_rock(x, y) {
            '#'
        } else {
            char::from_digit(walls, 16).unwrap()
        }
    };
    let rows: Vec<String> = (0..side)
        .map(|y| (0..side).map(|x| cell(x, y)).collect())
        .collect();
    Level::from_json(json!({"floors": [rows]}).to_string()).unwrap()
}

/// A cave, or a maze with doors. One in six has straight flights.
fn scene(seed: u32) -> (Level, Obstacles) {
    let level = if seed.is_multiple_of(2) {
        cave(seed)
    } else {
        level_with_doors(seed / 2)
    };
    let obstacles = scattered(level.grid(), seed);
    (level, obstacles)
}

/// Whether sight goes on from a cell through one side.
fn passes(grid: &Grid, obstacles: &Obstacles, eye: CellRef, at: CellRef, side: Side) -> bool {
    grid.cell(at)
        .is_some_and(|cell| cell.openings().contains(side))
        && grid.is_walkable(at.step(side))
        && !is_shut(grid, obstacles, at, side)
        && (at == eye || !obstacles.is_cell_blocked(at))
}

fn headings(east: bool, south: bool) -> [Side; 2] {
    [
        [Side::West, Side::East][usize::from(east)],
        [Side::North, Side::South][usize::from(south)],
    ]
}

/// Follows the line between two middles in whole numbers.
fn is_clear(grid: &Grid, obstacles: &Obstacles, eye: CellRef, to: CellRef) -> bool {
    let [across, down] = headings(to.x > eye.x, to.y > eye.y);
    let (width, height, mut at) = ((to.x - eye.x).abs(), (to.y - eye.y).abs(), eye);
    while at != to {
        let next_x = (2 * (at.x - eye.x).abs() + 1) * height;
        let next_y = (2 * (at.y - eye.y).abs() + 1) * width;
        let steps = match next_x.cmp(&next_y) {
            std::cmp::Ordering::Less => vec![(at, across)],
            std::cmp::Ordering::Greater => vec![(at, down)],
            _ => vec![
                (at, across),
                (at, down),
                (at.step(across), down),
                (at.step(down), across),
            ],
        };
        if !steps
            .iter()
            .all(|&(at, side)| passes(grid, obstacles, eye, at, side))
        {
            return false;
        }
        at = steps.last().map(|&(at, side)| at.step(side)).unwrap();
    }
    true
}

/// The cells that one ray enters or ends at, from a point east and south of a cell's middle.
fn ray(
    grid: &Grid,
    obstacles: &Obstacles,
    eye: CellRef,
    point: [f64; 2],
    angle: f64,
) -> Vec<CellRef> {
    let (south, east) = angle.sin_cos();
    let ([across, down], mut cells) = (headings(east > 0.0, south > 0.0), vec![eye]);
    loop {
        let at = cells[cells.len() - 1];
        let time = |cells: i32, from: f64, speed: f64| {
            (f64::from(cells) + 0.5_f64.copysign(speed) - from) / speed
        };
        let is_across = time(at.x - eye.x, point[0], east) < time(at.y - eye.y, point[1], south);
        let side = if is_across { across } else { down };
        if !passes(grid, obstacles, eye, at, side) {
            let is_rock = grid.cell(at.step(side)).is_some_and(|cell| cell.is_solid());
            cells.extend(
                (is_rock && (at == eye || !obstacles.is_cell_blocked(at))).then(|| at.step(side)),
            );
            return cells;
        }
        cells.push(at.step(side));
    }
}

/// A floor's tiles, with its obstacles painted on them.
struct Raster {
    corridor: i32,
    wall: i32,
    size: [i32; 2],
    solid: HashSet<[i32; 2]>,
    /// The cell of each tile that is in one, and whether that is blocked.
    cells: HashMap<[i32; 2], (CellRef, bool)>,
}

impl Raster {
    fn new(level: &Level, obstacles: &Obstacles, eye: CellRef, corridor: i32, wall: i32) -> Self {
        let options = TileOptions::default().corridor_width(corridor);
        let tiles = (level.tiles(eye.layer, &options.wall_width(Some(wall)))).unwrap();
        let square = |[x, y]: [i32; 2], [width, height]: [i32; 2]| {
            (x..x + width).flat_map(move |x| (y..y + height).map(move |y| [x, y]))
        };
        let (grid, size) = (level.grid(), [tiles.width(), tiles.height()]);
        let solid = square([0, 0], size).filter(|&[x, y]| tiles.is_solid(x, y));
        let (mut solid, mut cells) = (HashSet::from_iter(solid), HashMap::new());
        let (pitch, long) = (corridor + wall, corridor + 2 * wall);
        for [x, y] in square([0, 0], [grid.size().width(), grid.size().height()]) {
            let (at, [x, y]) = (CellRef::new(x, y, eye.layer), [x * pitch, y * pitch]);
            let owner = (at, at != eye && obstacles.is_cell_blocked(at));
            cells.extend(square([x + wall, y + wall], [corridor; 2]).map(|it| (it, owner)));
            for (side, first, extent) in [
                (Side::North, [x, y], [long, wall]),
                (Side::South, [x, y + pitch], [long, wall]),
                (Side::West, [x, y], [wall, long]),
                (Side::East, [x + pitch, y], [wall, long]),
            ] {
                if is_shut(grid, obstacles, at, side) {
                    solid.extend(square(first, extent));
                }
            }
        }
        Self {
            corridor,
            wall,
            size,
            solid,
            cells,
        }
    }

    /// In half tiles.
    fn middle(&self, at: CellRef) -> [i32; 2] {
        [at.x, at.y].map(|it| 2 * (it * (self.corridor + self.wall) + self.wall) + self.corridor)
    }

    /// Whether the line between two middles touches nothing, in whole numbers.
    fn is_clear(&self, eye: CellRef, to: CellRef) -> bool {
        let (a, b) = (self.middle(eye), self.middle(to));
        let touches = |&[x, y]: &[i32; 2]| {
            let overlaps = |axis: usize, tile: i32| {
                2 * tile <= a[axis].max(b[axis]) && 2 * tile + 2 >= a[axis].min(b[axis])
            };
            let turns = [(0, 0), (2, 0), (0, 2), (2, 2)].map(|(east, south)| {
                (2 * x + east - a[0]) * (b[1] - a[1]) - (2 * y + south - a[1]) * (b[0] - a[0])
            });
            overlaps(0, x)
                && overlaps(1, y)
                && turns.iter().any(|&it| it <= 0)
                && turns.iter().any(|&it| it >= 0)
        };
        let blocked = (self.cells.iter()).filter(|(_, (at, is_blocked))| *is_blocked && *at != to);
        !(self.solid.iter().chain(blocked.map(|it| it.0))).any(touches)
    }

    /// The cells that rays enter from a point, which pass just either side of each corner of a tile.
    fn seen_from(&self, eye: CellRef, offset: [f64; 2]) -> HashSet<CellRef> {
        let (middle, half) = (self.middle(eye), f64::from(self.corridor) / 2.0);
        let place = |most: f64| {
            [0, 1].map(|it| f64::from(middle[it]) / 2.0 + offset[it].clamp(-most, most))
        };
        let tile_of = |point: [f64; 2]| point.map(|it| it.floor() as i32);
        let is_walled_in = self.solid.contains(&tile_of(place(f64::MAX)));
        let inside = half - 1e-7 * f64::from(self.corridor + self.wall);
        let from = place(if is_walled_in { inside } else { f64::MAX });
        let mut seen = HashSet::from([eye]);
        let mut follow = |angle: f64| {
            let (way, mut tile) = ([angle.cos(), angle.sin()], tile_of(from));
            while (0..2).all(|it| (0..self.size[it]).contains(&tile[it]))
                && !self.solid.contains(&tile)
            {
                if let Some(&(at, is_blocked)) = self.cells.get(&tile) {
                    seen.insert(at);
                    if is_blocked {
                        return;
                    }
                }
                let time = |it: usize| {
                    (f64::from(tile[it] + i32::from(way[it] > 0.0)) - from[it]) / way[it]
                };
                let axis = usize::from(time(1) < time(0));
                tile[axis] += way[axis].signum() as i32;
            }
        };
        let lines = |size: i32| {
            (0..=size).filter(|it| [0, self.wall].contains(&(it % (self.corridor + self.wall))))
        };
        for (x, y) in lines(self.size[0]).flat_map(|x| lines(self.size[1]).map(move |y| (x, y))) {
            let angle = (f64::from(y) - from[1]).atan2(f64::from(x) - from[0]);
            [-1e-12, 1e-12]
                .into_iter()
                .for_each(|it| follow(angle + it));
        }
        seen
    }
}

fn look(
    grid: &Grid,
    eye: CellRef,
    options: &ViewOptions,
    obstacles: Option<&Obstacles>,
) -> FieldOfView {
    let mut view = FieldOfView::new(grid).unwrap();
    (view.look_from_cell(grid, &Config::default(), eye, options, obstacles)).unwrap();
    view
}

proptest! {
    #![proptest_config(seeded(36))]

    #[test]
    fn a_cell_sees_the_middles_with_a_clear_line_and_is_seen_by_them(seed: u32) {
        let (level, obstacles) = scene(seed);
        let (grid, cells) = (level.grid(), floor_cells(level.grid()));
        let options = ViewOptions::default();
        let views: Vec<_> = cells.iter().map(|&eye| look(grid, eye, &options, Some(&obstacles))).collect();
        for (number, (&eye, view)) in cells.iter().zip(&views).enumerate() {
            prop_assert_eq!(view.cells().iter().collect::<HashSet<_>>().len(), view.cells().len());
            for (&other, back) in cells.iter().zip(&views) {
                prop_assert_eq!(view.contains(other), back.contains(eye));
                if number % 7 == 0 && grid.stairwells().is_empty() {
                    let expected = other.layer == eye.layer && is_clear(grid, &obstacles, eye, other);
                    prop_assert_eq!(view.contains(other), expected, "{} from {}", other, eye);
                }
            }
        }
    }

    #[test]
    fn a_point_sees_what_some_ray_reaches(seed: u32) {
        let (level, obstacles) = scene(seed);
        let (grid, cells, mut roll) = (level.grid(), floor_cells(level.grid()), dice(seed / 3));
        prop_assume!(grid.stairwells().is_empty());
        let config = Config::default().cell_size(2.0).frame(Frame::Unity);
        let (space, mut view) = (Space::new(grid.size(), &config).unwrap(), FieldOfView::new(grid).unwrap());
        for _ in 0..4 {
            let eye = cells[roll(cells.len())];
            let point = [0; 2].map(|_| (roll(1 << 15) * 2 + 1) as f32 / 65536.0 - 0.5);
            let Vec3 { x, y, z } = space.cell_to_world(eye).unwrap();
            let position = Vec3::new(x + 2.0 * point[0], y + 1.0, z - 2.0 * point[1]);
            view.look_from_point(grid, &config, position, &ViewOptions::default(), Some(&obstacles)).unwrap();
            // What a ray meets changes only as it passes a corner.
            let (point, mut expected) = (point.map(f64::from), HashSet::new());
            for (x, y) in (0..16).flat_map(|x| (0..16).map(move |y| (x, y))) {
                let angle = (f64::from(y - eye.y) - 0.5 - point[1]).atan2(f64::from(x - eye.x) - 0.5 - point[0]);
                expected.extend([-1e-10, 1e-10].iter().flat_map(|it| ray(grid, &obstacles, eye, point, angle + it)));
            }
            prop_assert!(expected.iter().all(|&at| view.contains(at)));
            for &at in view.cells().iter().filter(|at| !expected.contains(at)) {
                let is_seen_rock = |side: Side| expected.contains(&at.step(side)) || !grid.is_walkable(at.step(side));
                let is_corner = Side::ALL.iter().any(|&it| is_seen_rock(it) && expected.contains(&at.step(it).step(it.turned(1))));
                prop_assert!(!grid.is_walkable(at) && is_corner, "{at} from {eye}");
            }
        }
    }

    #[test]
    fn thick_walls_hide_what_their_tiles_hide(seed: u32) {
        let (level, obstacles) = scene(seed);
        let (grid, cells, mut roll) = (level.grid(), floor_cells(level.grid()), dice(seed / 3));
        let (corridor, wall) = (1 + roll(3) as i32, 1 + roll(2) as i32);
        let config = Config::default().cell_size((corridor + wall) as f32).wall_thickness(wall as f32);
        let (space, options) = (Space::new(grid.size(), &config).unwrap(), ViewOptions::default().thick_walls(true));
        let mut view = FieldOfView::new(grid).unwrap();
        for _ in 0..4 {
            let eye = cells[roll(cells.len())];
            let raster = Raster::new(&level, &obstacles, eye, corridor, wall);
            let floor = || cells.iter().copied().filter(|it| it.layer == eye.layer);
            view.look_from_cell(grid, &config, eye, &options, Some(&obstacles)).unwrap();
            for at in floor() {
                prop_assert_eq!(view.contains(at), raster.is_clear(eye, at), "{} from {}", at, eye);
            }

            let offset = [0; 2].map(|_| ((roll(1 << 11) * 2 + 1) as f32 / 4096.0 - 0.5) * config.cell_size);
            let Vec3 { x, y, z } = space.cell_to_world(eye).unwrap();
            let position = Vec3::new(x + offset[0], y + 1.0, z + offset[1]);
            view.look_from_point(grid, &config, position, &options, Some(&obstacles)).unwrap();
            let expected = raster.seen_from(eye, offset.map(f64::from));
            for at in floor() {
                prop_assert_eq!(view.contains(at), expected.contains(&at), "{} from {} + {:?}", at, eye, offset);
            }
        }
    }

    #[test]
    fn a_radius_and_a_cone_only_cut_the_view(seed: u32) {
        let (level, mut roll) = (cave(seed), dice(seed / 3));
        let (grid, cells) = (level.grid(), floor_cells(level.grid()));
        for _ in 0..12 {
            let (eye, radius) = (cells[roll(cells.len())], roll(24) as f32 / 2.0);
            let [east, south] = [0; 2].map(|_| roll(5) as f32 - 2.0);
            let (east, angle) = (if south == 0.0 { 1.0 } else { east }, [0, 90, 180, 270, 359, roll(360)][roll(6)] as f32);
            let options = ViewOptions::default().radius(radius).angle(angle).facing(Vec3::new(east, 5.0, south));
            let (whole, cut) = (look(grid, eye, &ViewOptions::default(), None), look(grid, eye, &options, None));
            for &at in &cells {
                let [x, y, east, south] = [(at.x - eye.x) as f32, (at.y - eye.y) as f32, east, south].map(f64::from);
                let off = (x * south - y * east).atan2(x * east + y * south).abs().to_degrees();
                let is_within = x.hypot(y) <= f64::from(radius) && off <= f64::from(angle) / 2.0 + 1e-9;
                prop_assert_eq!(cut.contains(at), at == eye || whole.contains(at) && is_within, "{} from {}", at, eye);
            }
        }
    }
}

#[test]
fn rounding_lets_no_point_see_through_a_wall() {
    let recipe = json!({"seed": "thirds", "width": 13, "height": 11, "rooms": 3, "braid": 400});
    let level = Level::from_json(recipe.to_string()).unwrap();
    let (grid, config, mut roll) = (level.grid(), Config::default().cell_size(3.0), dice(1));
    let space = Space::new(grid.size(), &config).unwrap();
    let mut view = FieldOfView::new(grid).unwrap();
    let nothing = Obstacles::new(grid).unwrap();
    for eye in floor_cells(grid).into_iter().cycle().take(5000) {
        let Vec3 { x, y, z } = space.cell_to_world(eye).unwrap();
        let [east, south] = [0; 2].map(|_| roll(301) as f32 / 100.0 - 1.5);
        let position = Vec3::new(x + east, y, z + south);
        let home = space.world_to_cell(position).unwrap();
        if !grid.is_walkable(home) {
            continue;
        }
        (view.look_from_point(grid, &config, position, &ViewOptions::default(), None)).unwrap();
        for &at in view.cells().iter().filter(|&&at| at != home) {
            let leads_back = |side: Side| {
                let back = at.step(side);
                let steps = |it: CellRef| (it.x - home.x).abs() + (it.y - home.y).abs();
                passes(grid, &nothing, home, at, side)
                    && view.contains(back)
                    && steps(back) < steps(at)
            };
            assert!(
                Side::ALL.into_iter().any(leads_back),
                "{at} from {position:?}"
            );
        }
    }
}

#[test]
fn a_flight_is_seen_along_and_sees_on_both_floors() {
    let stair = json!({"kind": "stair", "from": {"x": 0, "y": 0, "layer": 0}, "to": {"x": 3, "y": 0, "layer": 1}});
    let level = json!({"floors": [["f###"], ["###f"]], "connectors": [stair]});
    let level = Level::from_json(level.to_string()).unwrap();
    let (grid, config, options) = (level.grid(), Config::default(), ViewOptions::default());
    let mut view = look(grid, CellRef::new(0, 0, 0), &options, None);
    assert!(view.contains(CellRef::new(2, 0, 0)) && !view.contains(CellRef::new(3, 0, 1)));
    (view.look_from_point(grid, &config, Vec3::new(-3.0, -1.0, 0.0), &options, None)).unwrap();
    assert!(view.contains(CellRef::new(0, 0, 0)) && view.contains(CellRef::new(3, 0, 1)));
}

#[test]
fn thick_walls_show_the_rock_round_a_room_and_no_more() {
    let rows = ["######", "#93###", "#c6###", "######"];
    let level = Level::from_json(json!({"floors": [rows]}).to_string()).unwrap();
    let options = ViewOptions::default().thick_walls(true);
    let view = look(level.grid(), CellRef::new(1, 1, 0), &options, None);
    assert!(view.cells().len() == 16 && view.cells().iter().all(|it| it.x < 4));
}

/// Two rooms, with a locked door between them and its key in the second.
fn two_rooms() -> Level {
    let level = json!({
        "floors": [["91513", "c6#c6"]], "start": {"x": 0, "y": 0}, "goal": {"x": 4, "y": 1},
        "doors": [{"x": 2, "y": 0, "side": "east", "kind": "locked", "key": 0}],
        "keys": [{"x": 4, "y": 0, "id": 0}]
    });
    Level::from_json(level.to_string()).unwrap()
}

fn first_room(grid: &Grid) -> Explored {
    let (mut explored, obstacles) = (Explored::new(grid).unwrap(), Obstacles::new(grid).unwrap());
    let view = look(
        grid,
        grid.start(),
        &ViewOptions::default(),
        Some(&obstacles),
    );
    assert_eq!([0; 2].map(|_| explored.add(view.cells()).unwrap()), [6, 0]);
    explored
}

/// Games have stored these bytes.
#[test]
fn explored_cells_are_saved_in_a_fixed_format() {
    let level = two_rooms();
    let (grid, explored) = (level.grid(), first_room(level.grid()));
    assert_eq!(explored.mask(), [255, 255, 255, 0, 0, 255, 255, 255, 0, 0]);
    let bytes = explored.to_bytes(grid).unwrap();
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hex, "534d5a45012182a6f6b1d128b2e700b200b4d8e651aaf6");
    assert_eq!(Explored::from_bytes(grid, &bytes).unwrap(), explored);
    assert_refused(
        Explored::from_bytes(cave(0).grid(), &bytes),
        InvalidArgument,
        "another level",
    );
    assert_refused(
        Obstacles::from_bytes(grid, &bytes),
        InvalidArgument,
        "not saved obstacles",
    );
}

#[test]
fn a_minimap_shows_only_what_is_explored() {
    let level = two_rooms();
    let (grid, explored) = (level.grid(), first_room(level.grid()));
    let text = grid
        .to_text_explored(&TextOptions::default().ascii(true), &explored)
        .unwrap();
    assert_eq!(
        text,
        [
            "+-----------+",
            "| S   .   . A",
            "|       +---+",
            "| .   . |####",
            "+-------+####\n"
        ]
        .join("\n")
    );
    let svg = grid
        .to_svg_explored(&SvgOptions::default(), &explored)
        .unwrap();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let clip = svg
        .descendants()
        .find(|it| it.has_tag_name("clipPath"))
        .unwrap();
    let rows = clip.first_element_child().unwrap().attribute("d").unwrap();
    assert_eq!(rows, "M225 225h750v270h-750zM225 465h750v270h-750z");
    let walls = svg
        .descendants()
        .find(|it| it.attribute("class") == Some("walls"))
        .unwrap();
    assert!(walls.ancestors().any(|it| it.has_attribute("clip-path")));
    assert_refused(
        cave(0)
            .grid()
            .to_text_explored(&TextOptions::default(), &explored),
        InvalidArgument,
        "5 x 2",
    );
}

#[test]
fn bad_arguments_are_named_and_nothing_is_seen() {
    let (level, plain) = (two_rooms(), ViewOptions::default());
    let (grid, start) = (level.grid(), Coord::new(0, 0));
    for (eye, options, kind, words) in [
        (Coord::new(2, 1), plain, SolidCell, "the eye (2, 1)"),
        (Coord::new(5, 0), plain, OutsideGrid, "the eye (5, 0)"),
        (start, plain.radius(f32::NAN), InvalidArgument, "radius"),
        (start, plain.angle(361.0), InvalidArgument, "angle"),
        (start, plain.angle(90.0), InvalidArgument, "needs a facing"),
    ] {
        let mut view = look(grid, grid.start(), &plain, None);
        assert_refused(
            view.look_from_cell(grid, &Config::default(), eye, &options, None),
            kind,
            words,
        );
        assert!(view.cells().is_empty() && !view.contains(start));
    }
}
