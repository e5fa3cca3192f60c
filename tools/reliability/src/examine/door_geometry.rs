//! Doors in the world, and the pieces of a navigation mesh.

use super::meshes::{chunk_count, chunk_hashes, whole_mesh};
use super::{Grid, assert_finite, documents, levels, range};
use crate::c::*;
use crate::call::{Outcome, Sure, or_null};
use crate::inputs::Settings;
use crate::{answer, attempt, create, lend};

/// A door that has a place has a slab.
pub fn door(grid: &Grid, settings: &Settings) -> Outcome {
    let (config, door) = (&settings.config, settings.pick as usize);
    let place = answer!(smz_grid_door_place(grid.handle, config, door))?;
    assert_finite(&[
        place.position,
        place.facing,
        place.bounds.center,
        place.bounds.size,
    ]);
    assert!(place.width >= 0.0 && place.height >= 0.0);
    let slab = create!(smz_mesh_build_door(
        grid.handle,
        config,
        &settings.mesh,
        door
    ))?;
    chunk_hashes(&slab, chunk_count(grid, settings).sure()?);
    Ok(())
}

/// A model with doors and keys is well formed.
pub fn glb(grid: &Grid, settings: &Settings) -> Outcome {
    let (config, curves) = (&settings.config, or_null(&settings.curves));
    let file = create!(smz_grid_to_glb(grid.handle, config, curves, &settings.mesh))?;
    documents::check_glb(&file);
    Ok(())
}

/// A chunk's polygons keep to their limit, and are each other's neighbours.
pub fn nav_chunk(grid: &Grid, settings: &Settings) -> Outcome {
    let (config, curves) = (&settings.config, or_null(&settings.curves));
    let (options, chunk) = (&settings.nav_mesh, settings.pick);
    let mesh = &*create!(smz_nav_mesh_build_chunk(
        grid.handle,
        config,
        curves,
        options,
        chunk
    ))?;
    assert!(
        grid.index(answer!(smz_nav_mesh_origin(mesh)).sure()?)
            .is_some()
    );
    let (vertices, indices) = (
        lend!(smz_nav_mesh_vertices(mesh)),
        lend!(smz_nav_mesh_indices(mesh)),
    );
    assert_finite(vertices);
    assert!(indices.iter().all(|&it| (it as usize) < vertices.len()));

    let mut neighbors = vec![0; indices.len()];
    let buffer = neighbors.as_mut_ptr();
    attempt!(smz_nav_mesh_find_neighbors(mesh, buffer, indices.len())).sure()?;
    let polygons = lend!(smz_nav_mesh_polygons(mesh));
    let beside = |it: &SmzNavPolygon| range(&neighbors, it.first_index, it.index_count);
    for (number, polygon) in (0..).zip(polygons) {
        let most = options.max_polygon_vertices;
        assert!(polygon.index_count >= 3 && (most == 0 || polygon.index_count <= most));
        let mut others = beside(polygon).iter().filter(|&&it| it != SMZ_NO_NEIGHBOR);
        assert!(others.all(|&other| beside(&polygons[other as usize]).contains(&number)));
    }
    for gate in lend!(smz_nav_mesh_gates(mesh)) {
        assert!((gate.polygon as usize) < polygons.len());
        assert_finite(&[gate.from, gate.to]);
    }
    Ok(())
}

/// Every chunk that a level's edits do not dirty keeps its bits.
pub fn dirty_chunks(level: &SmzLevel, edits: &[SmzEdit], settings: &Settings) -> Outcome {
    let edited = levels::edited(level, edits)?;
    let (before, after) = (Grid::of_level(level), Grid::of_level(&edited));
    let (curves, options) = (or_null(&settings.curves), &settings.mesh);
    let dirty = create!(smz_dirty_chunks_find_since(
        after.handle,
        before.handle,
        &settings.config,
        curves,
        options
    ))?;
    let dirty = lend!(smz_dirty_chunks_items(&*dirty));
    let chunks = chunk_count(&after, settings).sure()?;
    let old = chunk_hashes(&*whole_mesh(&before, settings)?, chunks);
    let new = chunk_hashes(&*whole_mesh(&after, settings)?, chunks);
    for (chunk, (old, new)) in (0..).zip(old.iter().zip(new)) {
        assert!(*old == new || dirty.contains(&chunk), "chunk {chunk}");
    }
    super::meshes::changed_chunks(&before, &after, settings)
}
