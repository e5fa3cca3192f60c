//! Generation through the shared C library, as games get it, beside the `knossos` crate.

use std::env;
use std::ffi::c_void;
use std::ptr::{null, null_mut};

use knossos::maze::{
    Algorithm, GrowingTree, Kruskal, Method, OrthogonalMazeBuilder, RecursiveDivision,
};
use libloading::Library;
use seeded_maze::Recipe;

use crate::measure::{Target, Work, compare};
use crate::shapes::levels;

/// `smz_layout_generate`.
type Generate = unsafe extern "C" fn(
    width: i32,
    height: i32,
    seed: *const u8,
    seed_length: usize,
    options: *const c_void,
    out: *mut *mut c_void,
    error: *mut c_void,
) -> i32;

/// `smz_layout_free`.
type Free = unsafe extern "C" fn(layout: *mut c_void);

pub fn run() {
    let library = shared_library();
    for (side, times) in [(21, 10.0), (101, 15.0), (301, 50.0)] {
        compare(
            &format!("Generation at {side} through the C library, times as fast as `knossos`"),
            through_c(&library, side),
            knossos(side as usize, || {
                Box::new(GrowingTree::new(Method::Newest75Random25))
            }),
            Target::TimesAsFast(times),
        );
    }
    let kruskal: Rival = || Box::new(Kruskal);
    for (name, rival) in [
        ("kruskal", kruskal),
        ("division", || Box::new(RecursiveDivision)),
    ] {
        let json = format!(r#"{{"width": 101, "height": 101, "algorithm": "{name}"}}"#);
        compare(
            &format!("`{name}` at 101, times as fast as that of `knossos`"),
            levels(Recipe::from_json(json).unwrap(), 101 * 101),
            knossos(101, rival),
            Target::TimesAsFast(3.0),
        );
    }
}

/// The library that `cargo xtask bench` has just built.
fn shared_library() -> Library {
    let path = env::var_os("SEEDED_MAZE_LIBRARY").expect("`cargo xtask bench` names the library");
    // SAFETY: it is this project's own library, which runs nothing when it is loaded.
    unsafe { Library::new(path) }.expect("`cargo xtask bench` builds the shared library")
}

fn through_c(library: &Library, side: i32) -> Work<'_> {
    // SAFETY: both types are those of include/seeded_maze.h.
    let (generate, free) = unsafe {
        (
            library.get::<Generate>(b"smz_layout_generate").unwrap(),
            library.get::<Free>(b"smz_layout_free").unwrap(),
        )
    };
    let mut number = 0_u64;
    Work::new((side * side) as usize, "cell", move || {
        number += 1;
        let (seed, mut layout) = (number.to_le_bytes(), null_mut());
        // SAFETY: the seed outlives the call, options and error may be null, and the layout is freed once.
        unsafe {
            let status = generate(
                side,
                side,
                seed.as_ptr(),
                seed.len(),
                null(),
                &mut layout,
                null_mut(),
            );
            assert_eq!(status, 0);
            free(layout);
        }
    })
}

type Rival = fn() -> Box<dyn Algorithm>;

fn knossos(side: usize, algorithm: Rival) -> Work<'static> {
    let mut seed = 0;
    Work::new(side * side, "cell", move || {
        seed += 1;
        OrthogonalMazeBuilder::new()
            .width(side)
            .height(side)
            .algorithm(algorithm())
            .seed(Some(seed))
            .build()
    })
}
