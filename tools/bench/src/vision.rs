//! Obstacles, flow fields that take them, fields of view and occlusion culling.

use seeded_maze::{
    CellRef, Config, CurveOptions, Field, FieldOfView, FieldOptions, Level, Mesh, MeshOptions,
    Obstacles, Recipe, Vec3, ViewOptions, Visibility,
};

use crate::measure::{Target, Work, compare, row};

pub fn run() {
    let whole = FieldOptions::default();
    for (name, has_costs, target) in [
        ("obstacles", false, 2.0),
        ("obstacles and costs", true, 6.0),
    ] {
        compare(
            &format!("Flow field with {name}, against a plain one"),
            field(101, whole, true, has_costs),
            field(101, whole, false, false),
            Target::AtMost(target),
        );
    }
    let near = |side| field(side, whole.max_distance(Some(20)), true, false);
    let works: [(&str, &dyn Fn(i32) -> Work<'static>); 5] = [
        ("Blocking a cell", &change),
        ("Flow field of 20 steps", &near),
        ("Field of view", &|side| view(side, false)),
        ("Field of view among thick walls", &|side| view(side, true)),
        ("Visible chunks", &culling),
    ];
    for (name, work) in works {
        compare(
            &format!("{name} at 1001, against 101"),
            work(1001),
            work(101),
            Target::AtMost(2.0),
        );
    }
    drawn("straight", None, 8);
    drawn("curved", Some(&CurveOptions::default()), 4);
}

fn level(side: i32) -> Level {
    Level::generate(&Recipe::new("bench").width(side).height(side).braid(300)).unwrap()
}

/// The same 400 cells at any size, round and round.
fn cells() -> impl FnMut() -> CellRef {
    let mut all = (0..400)
        .map(|it| CellRef::new(it % 20 * 5, it / 20 * 5, 0))
        .cycle();
    move || all.next().unwrap()
}

fn eye(level: &Level, cell: CellRef) -> Vec3 {
    let Vec3 { x, y, z } = level
        .grid()
        .standing_place(&Config::default(), cell)
        .unwrap();
    Vec3::new(x, y + 1.7, z + 0.3)
}

fn field(side: i32, options: FieldOptions, has_obstacles: bool, has_costs: bool) -> Work<'static> {
    let (level, mut next) = (level(side), cells());
    let mut field = Field::new(level.grid()).unwrap();
    let obstacles = has_obstacles.then(|| Obstacles::new(level.grid()).unwrap());
    let costs: Vec<_> = (0..side * side)
        .map(|index| (1 + index % 7) as u8)
        .collect();
    Work::new(1, "fill", move || {
        let costs = has_costs.then_some(&costs[..]);
        (field.fill_with(level.grid(), &[next()], &options, obstacles.as_ref(), costs)).unwrap();
    })
}

fn change(side: i32) -> Work<'static> {
    let (mut obstacles, mut next) = (Obstacles::new(level(side).grid()).unwrap(), cells());
    Work::new(1, "change", move || {
        obstacles.set_cell(next(), true).unwrap()
    })
}

fn view(side: i32, thick_walls: bool) -> Work<'static> {
    let (level, mut next) = (level(side), cells());
    let (config, options) = (
        Config::default(),
        ViewOptions::default().thick_walls(thick_walls),
    );
    let mut view = FieldOfView::new(level.grid()).unwrap();
    Work::new(1, "look", move || {
        (view.look_from_cell(level.grid(), &config, next(), &options, None)).unwrap();
    })
}

fn culling(side: i32) -> Work<'static> {
    let (level, mut next, options) = (level(side), cells(), MeshOptions::default().chunk_size(4));
    let curves = CurveOptions::default();
    let mut visibility =
        Visibility::new(&level, &Config::default(), Some(&curves), &options).unwrap();
    Work::new(1, "update", move || {
        visibility.update(eye(&level, next()), None).unwrap()
    })
}

/// The share of a level's triangles that is drawn from each of its cells, with no ceilings.
fn drawn(walls: &str, curves: Option<&CurveOptions>, chunk_size: i32) {
    let level = Level::generate(&Recipe::new("bench").width(51).height(51).layers(3)).unwrap();
    let (grid, config) = (level.grid(), Config::default());
    let options = MeshOptions::default().chunk_size(chunk_size);
    let mesh = Mesh::new(grid, &config, curves, &options).unwrap();
    let mut visibility = Visibility::new(&level, &config, curves, &options).unwrap();
    let from = |index| {
        visibility
            .update(eye(&level, grid.size().cell_at(index).unwrap()), None)
            .unwrap();
        let surfaces = mesh.surfaces().iter();
        let drawn = surfaces.filter(|it| visibility.chunks().binary_search(&it.chunk).is_ok());
        drawn.map(|it| f64::from(it.index_count)).sum::<f64>() / mesh.indices().len() as f64
    };
    let mut shares: Vec<f64> = (0..grid.cells().len()).map(from).collect();
    shares.sort_by(f64::total_cmp);
    for (name, share) in [
        ("median", shares[shares.len() / 2]),
        ("99th percentile", shares[shares.len() * 99 / 100]),
        ("worst", shares[shares.len() - 1]),
    ] {
        let work = format!(
            "Triangles drawn of 51 x 51 x 3, {walls}, in chunks of {chunk_size}: {name} cell"
        );
        row(
            &work,
            "",
            share,
            if name == "worst" {
                Target::None
            } else {
                Target::AtMost(0.1)
            },
        );
    }
}
