//! The library under strain. `cargo xtask test reliability` runs these with optimised code.
#![allow(unsafe_code)]

mod effort;
mod extremes;
mod growth;
mod level_growth;
mod level_tour;
mod limits;
mod out_of_memory;
mod recipes;
mod small_stack;
mod threads;
mod tour;
