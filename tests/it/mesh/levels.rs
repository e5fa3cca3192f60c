//! Generated levels of any shape, and the ways of building them.

use seeded_maze::{
    CellRef, Config, Connector, CurveOptions, Grid, Level, MeshOptions, Side, Space, Wobble,
    draw_below,
};

use super::probe::{Point, point};

pub struct Case {
    pub name: String,
    pub level: Level,
    pub config: Config,
    pub curves: Option<CurveOptions>,
    pub options: MeshOptions,
    pub is_hollow: bool,
    pub has_margin: bool,
}

pub fn level(recipe: &str) -> Level {
    Level::from_json(recipe).unwrap_or_else(|error| panic!("{recipe}: {error}"))
}

pub fn human(cell_size: f32) -> Config {
    Config::default().cell_size(cell_size).wall_height(3.0)
}

/// Three floors with flights, and at random a mask, rooms, sparseness, holes, curves and thick walls.
pub fn case(number: u64) -> Case {
    let pick =
        |label: &str, count: u32| draw_below("levels", label, number, count).unwrap() as usize;
    let rock = |x: usize, y: usize| {
        let roll = draw_below(format!("mask {number}"), "rock", (y * 8 + x) as u64, 3).unwrap();
        !(2..6).contains(&x) && roll == 0 || (x, y) == (4, 0)
    };
    let rows = (0..7).map(|y| (0..8).map(|x| if rock(x, y) { '#' } else { '.' }).collect());
    let mask = format!(
        r#""mask": {:?}, "joinIslands": true"#,
        rows.collect::<Vec<String>>()
    );
    let shape = pick("shape", 4);
    let shapes = [
        r#""width": 7, "height": 7"#,
        r#""width": 7, "height": 7, "sparseness": 700"#,
        r#""width": 9, "height": 7, "sparseness": 400, "rooms": 1, "roomSize": [2, 3], "roomDoors": [1, 2]"#,
        &mask,
    ];
    let (cell_size, thickness, length, curves) = [
        (2.0, 0.2, 2, 0),
        (2.0, 0.2, 2, 1),
        (2.0, 1.0, 3, 0),
        (3.0, 0.2, 2, 0),
        (3.0, 0.2, 2, 2),
        (3.0, 0.4, 2, 3),
        (4.0, 0.2, 1, 2),
        (4.0, 0.2, 1, 4),
    ][pick("size", 8)];
    let kinds = match cell_size - thickness > 2.5 {
        true => r#"["stair", "drop"]"#,
        false => r#"["stair"]"#,
    };
    let name = format!(
        r#"{{"seed": {number}, "layers": 3, "connectors": 2, "braid": 300, "exits": [], "stairLength": {length}, "connectorKinds": {kinds}, {}}}"#,
        shapes[shape]
    );
    let wobbly = |smoothing, wavelength| {
        let wobble = Wobble::new(0.3, wavelength, &name).unwrap();
        Some(CurveOptions::default().smoothing(smoothing).wobble(wobble))
    };
    let choice = |label| [None, None, Some(true), Some(false)][pick(label, 4)];
    let (hollow, margin) = (choice("hollow"), choice("margin"));
    Case {
        level: level(&name),
        config: human(cell_size)
            .wall_thickness(thickness)
            .layer_height([None, None, Some(3.0), Some(3.5)][pick("slab", 4)])
            .hollow_rock(hollow),
        curves: [
            None,
            Some(CurveOptions::default()),
            wobbly(2, 7.0),
            wobbly(0, 5.0),
            wobbly(1, 2.0),
        ][curves],
        options: MeshOptions::default()
            .ceilings(pick("ceilings", 2) == 1)
            .floor_margin(margin)
            .walker_height(Some(1.8))
            .walker_radius(Some(0.4)),
        is_hollow: hollow.unwrap_or(shape > 0),
        has_margin: margin.unwrap_or(shape == 0),
        name,
    }
}

impl Case {
    pub fn grid(&self) -> &Grid {
        self.level.grid()
    }

    pub fn center(&self, cell: CellRef) -> Point {
        let space = Space::new(self.grid().size(), &self.config).unwrap();
        point(space.cell_to_world(cell).unwrap())
    }

    pub fn cells(&self) -> impl Iterator<Item = CellRef> + use<> {
        let size = self.grid().size();
        let (width, height) = (size.width(), size.height());
        (0..width * height * size.layers())
            .map(move |it| CellRef::new(it % width, it / width % height, it / width / height))
    }

    /// Each flight's index among the connectors, and its way down.
    pub fn flights(&self) -> impl Iterator<Item = (usize, Connector, Side)> {
        self.grid()
            .connectors()
            .iter()
            .enumerate()
            .filter_map(|(index, &it)| {
                let heading = (
                    (it.to.x - it.from.x).signum(),
                    (it.to.y - it.from.y).signum(),
                );
                Some((
                    index,
                    it,
                    Side::ALL
                        .into_iter()
                        .find(|side| side.offset() == heading)?,
                ))
            })
    }
}
