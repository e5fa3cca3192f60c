//! The crate's tests, in one binary so that they link once.

mod composition;
mod curves;
mod docs;
mod geometry;
mod gltf;
mod json;
mod kit;
mod kit_contract;
mod kit_counts;
mod layering;
mod layout;
mod level;
mod mesh;
mod navigation;
mod navmesh;
mod raster;
mod recipe;
mod released;
mod scene;
mod seed_contract;
mod shaping;
mod sight;
mod stack;
mod support;
mod svg;
mod text;
