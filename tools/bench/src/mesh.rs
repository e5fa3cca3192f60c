//! Meshes and colliders, against generation and against themselves at other sizes.

use seeded_maze::{Colliders, Config, CurveOptions, Layout, Mesh, MeshOptions, NavMesh};

use crate::measure::{Target, Work, compare};

pub fn run() {
    for side in [101, 319] {
        let name =
            format!("Straight mesh, colliders and navigation mesh at {side}, against generation");
        compare(
            &name,
            level(side),
            Work::generation(side),
            Target::AtMost(20.0),
        );
    }
    let curves = Some(CurveOptions::default());
    for (name, work) in [
        ("Straight mesh", mesh(101, 0, None)),
        ("Straight mesh in chunks of 16", mesh(101, 16, None)),
        ("Straight colliders", colliders(101, None)),
        ("Curved mesh", mesh(101, 0, curves)),
        ("Curved colliders", colliders(101, curves)),
    ] {
        let name = format!("{name}, against generation");
        compare(&name, work, Work::generation(101), Target::None);
    }
    for (style, curves) in [("Straight", None), ("Curved", curves)] {
        let name = format!("{style} chunk of 16 at 1001, against 101");
        compare(
            &name,
            chunk(1001, curves),
            chunk(101, curves),
            Target::AtMost(2.0),
        );
    }
}

/// Work on a few mazes by turns, or the processor would learn one's branches by heart.
fn on_mazes<T>(side: i32, build: impl Fn(&Layout) -> T + 'static) -> Work<'static> {
    let mazes = [0, 1, 2, 3].map(|seed| Layout::generate(side, side, [seed]).unwrap());
    let mut turn = 0;
    Work::new((side * side) as usize, "cell", move || {
        turn += 1;
        build(&mazes[turn % mazes.len()])
    })
}

fn level(side: i32) -> Work<'static> {
    let (config, options) = (Config::default(), MeshOptions::default());
    on_mazes(side, move |maze| {
        (
            Mesh::new(maze.grid(), &config, None, &options).unwrap(),
            Colliders::new(maze.grid(), &config, None, &options).unwrap(),
            NavMesh::new(maze.grid(), &config, None, &Default::default()).unwrap(),
        )
    })
}

fn mesh(side: i32, chunk_size: i32, curves: Option<CurveOptions>) -> Work<'static> {
    let options = MeshOptions::default().chunk_size(chunk_size);
    on_mazes(side, move |maze| {
        Mesh::new(maze.grid(), &Config::default(), curves.as_ref(), &options).unwrap()
    })
}

fn colliders(side: i32, curves: Option<CurveOptions>) -> Work<'static> {
    let options = MeshOptions::default();
    on_mazes(side, move |maze| {
        Colliders::new(maze.grid(), &Config::default(), curves.as_ref(), &options).unwrap()
    })
}

fn chunk(side: i32, curves: Option<CurveOptions>) -> Work<'static> {
    let maze = Layout::generate(side, side, "bench").unwrap();
    let (options, columns) = (
        MeshOptions::default().chunk_size(16),
        (side as u32).div_ceil(16),
    );
    let mut turn = 0;
    Work::new(16 * 16, "cell", move || {
        turn += 1;
        let chunk = turn / 6 % 6 * columns + turn % 6;
        Mesh::chunk(
            maze.grid(),
            &Config::default(),
            curves.as_ref(),
            &options,
            chunk,
        )
        .unwrap()
    })
}
