//! What only a baked level gets: lightmap UVs, and occluders.

use godot::classes::{ArrayOccluder3D, MeshInstance3D, OccluderInstance3D};
use godot::prelude::*;
use seeded_maze::{Lightmap, LightmapOptions, Mesh, Surface, SurfaceKind};

use super::SeededMaze3D;
use super::assembly::Placed;
use super::order::{Product, Shown, surfaces_in};
use super::parts::Part;
use crate::answer::Answer;
use crate::convert::all;
use crate::data::{lightmap, lit_mesh};

impl SeededMaze3D {
    pub(super) fn lightmap(&self, product: &Product) -> Answer<Option<Lightmap>> {
        let options = LightmapOptions::default().texel_size(self.lightmap_texel_size);
        (product.mesh.as_ref()).map_or(Ok(None), |mesh| lightmap(&mesh.data, &options))
    }

    /// Pieces get those of the plain mesh, which they stand in for.
    pub(super) fn occluding_mesh(&self, product: &Product) -> Answer<Option<Mesh>> {
        let Shown { level, options, .. } = &product.shown;
        let curves = options.curves.as_ref();
        let plain = || Mesh::new(level.grid(), &options.config, curves, &options.mesh);
        let is_wanted = self.bake_occluders && self.meshes_enabled;
        Ok(is_wanted.then(plain).transpose()?)
    }
}

pub fn add_lightmap_uvs(product: &Product, placed: &Placed, lightmap: Option<&Lightmap>) {
    let Some(mesh) = &product.mesh else {
        return;
    };
    for (chunk, instance) in drawn_chunks(placed) {
        let (mesh, surfaces) = (&mesh.data, surfaces_in(&mesh.data, chunk));
        let mut instance = instance.cast::<MeshInstance3D>();
        let old = instance.get_mesh();
        let material = |kind| {
            let index = surfaces.iter().position(|it| it.kind == kind)?;
            old.as_ref()?.surface_get_material(index as i32)
        };
        instance.set_mesh(&lit_mesh(mesh, lightmap, surfaces, material));
    }
}

pub fn add_occluders(mesh: &Mesh, placed: &Placed) {
    for (chunk, mut node) in drawn_chunks(placed) {
        node.add_child(&occluder(mesh, surfaces_in(mesh, chunk)));
    }
}

fn drawn_chunks(placed: &Placed) -> impl Iterator<Item = (u32, Gd<Node3D>)> {
    placed.nodes(|part| match part {
        Part::Mesh { chunk } => Some(chunk),
        _ => None,
    })
}

/// An occluder hides from both sides, so a ceiling, which is unseen from above, is left out. Stairs
/// and door frames have many triangles for the little that they hide.
fn occluder(mesh: &Mesh, surfaces: &[Surface]) -> Gd<OccluderInstance3D> {
    let (mut positions, mut indices) = (Vec::new(), Vec::new());
    for surface in surfaces {
        if matches!(surface.kind, SurfaceKind::Wall | SurfaceKind::Floor) {
            let own = mesh.indices()[surface.index_range()].iter();
            indices.extend(own.map(|index| index + positions.len() as u32));
            positions.extend_from_slice(&mesh.positions()[surface.vertex_range()]);
        }
    }
    let mut shape = ArrayOccluder3D::new_gd();
    shape.set_arrays(&all(&positions), &all(&indices));
    let mut occluder = OccluderInstance3D::new_alloc();
    occluder.set_name("Occluder");
    occluder.set_occluder(&shape);
    occluder
}
