//! From plain data to nodes.

use godot::classes::{Material, MeshInstance3D, StandardMaterial3D};
use godot::prelude::*;
use seeded_maze::{Colliders, Mesh, SurfaceKind};

use super::SeededMaze3D;
use super::order::Product;
use crate::answer::Answer;
use crate::convert::narrow;
use crate::data::{Holder, array_mesh, placed_scenes, static_bodies};

impl SeededMaze3D {
    /// The nodes of a level, outside the tree.
    pub(super) fn build_scene(&self, product: &Product, holder: Holder) -> Answer<Gd<Node3D>> {
        // All that can be refused comes first, so that no node is left over.
        let collision_layer = narrow("collision_layer", self.collision_layer)?;
        let collision_mask = narrow("collision_mask", self.collision_mask)?;
        let navigation_layers = narrow("navigation_layers", self.navigation_layers)?;
        let (level, markers) = (&product.shown.level, &product.shown.markers);
        let has_modules = !level.modules().is_empty();
        let scenes = has_modules
            .then(|| placed_scenes(level, markers))
            .transpose()?;

        let mut root = group("Level");
        if let Some(mesh) = product.scene.mesh() {
            root.add_child(&self.meshes(mesh));
        }
        if let Some(colliders) = product.scene.colliders() {
            root.add_child(&bodies(colliders, holder, collision_layer, collision_mask));
        }
        if let Some(navigation) = &product.navigation {
            root.add_child(&navigation.region(navigation_layers));
        }
        if let Some(scenes) = scenes {
            root.add_child(&scenes);
        }
        Ok(root)
    }

    fn meshes(&self, mesh: &Mesh) -> Gd<Node3D> {
        let materials = SurfaceKind::ALL.map(|kind| self.material(kind));
        let material = |kind| Some(materials[kind as usize].clone());
        let mut meshes = group("Meshes");
        for surfaces in mesh.surfaces().chunk_by(|a, b| a.chunk == b.chunk) {
            let (layer, chunk) = (surfaces[0].layer, surfaces[0].chunk);
            let mut instance = MeshInstance3D::new_alloc();
            instance.set_name(&format!("Layer{layer}Chunk{chunk}"));
            instance.set_mesh(&array_mesh(mesh, surfaces, material));
            meshes.add_child(&instance);
        }
        meshes
    }

    fn material(&self, kind: SurfaceKind) -> Gd<Material> {
        let (chosen, [red, green, blue]) = match kind {
            SurfaceKind::Floor => (&self.floor_material, [0.33, 0.37, 0.42]),
            SurfaceKind::Ceiling => (&self.ceiling_material, [0.6, 0.6, 0.62]),
            SurfaceKind::Stair => (&self.stair_material, [0.85, 0.55, 0.3]),
            _ => (&self.wall_material, [0.78, 0.73, 0.65]),
        };
        chosen.clone().unwrap_or_else(|| {
            let mut plain = StandardMaterial3D::new_gd();
            plain.set_albedo(Color::from_rgb(red, green, blue));
            plain.upcast()
        })
    }
}

fn bodies(colliders: &Colliders, holder: Holder, layer: u32, mask: u32) -> Gd<Node3D> {
    let mut bodies = group("Collision");
    for mut body in static_bodies(colliders, holder) {
        body.set_collision_layer(layer);
        body.set_collision_mask(mask);
        bodies.add_child(&body);
    }
    bodies
}

fn group(name: &str) -> Gd<Node3D> {
    let mut group = Node3D::new_alloc();
    group.set_name(name);
    group
}
