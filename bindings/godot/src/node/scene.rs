//! From plain data to nodes.

use std::collections::HashMap;
use std::marker::PhantomData;

use godot::classes::node::InternalMode;
use godot::classes::{Material, MeshInstance3D, PhysicsServer3D, StandardMaterial3D};
use godot::obj::NewAlloc;
use godot::prelude::*;
use seeded_maze::{Colliders, SurfaceKind};

use super::assembly::Site;
use super::doors::PlainLooks;
use super::order::{Product, surfaces_in};
use super::parts::Part;
use super::pieces::KnownArt;
use crate::answer::{Answer, refusal};
use crate::data::{BodyMaker, LoadedScenes, NavigationPart, array_mesh};

const HOLDER_NAME: &str = "_SeededMaze";

/// Makes nodes, with the settings that only the main thread may touch.
pub struct Builder {
    pub materials: HashMap<SurfaceKind, Gd<Material>>,
    pub bodies: BodyMaker,
    pub collision_layer: u32,
    pub collision_mask: u32,
    pub navigation_layers: u32,
    pub scenes: LoadedScenes,
    pub art: KnownArt,
    pub plain: PlainLooks,
    /// The physics space that the level will enter all in one frame, if that must be short.
    pub space: Option<Rid>,
}

impl Builder {
    /// Makes any part but a door or a key.
    pub fn make(&mut self, part: Part, product: &Product, site: &mut Site) -> Answer<()> {
        match part {
            Part::Mesh { chunk } => self
                .mesh(product, chunk)?
                .iter()
                .for_each(|it| site.add(it)),
            Part::Bodies { chunk } => {
                if let Some(colliders) = &product.colliders {
                    self.add_bodies(&colliders.data, chunk, site);
                }
            }
            Part::Navigation(index) => self.add_navigation(&product.navigation[index], site),
            Part::Module(index) => {
                (product.modules()).place(index, &mut self.scenes, |node| site.add(node))?;
            }
            Part::Prop(prop) => prop.node(product)?.iter().for_each(|it| site.add(it)),
            Part::Door(_) | Part::Key(_) => {}
        }
        Ok(())
    }

    pub fn material(&self, kind: SurfaceKind) -> Option<Gd<Material>> {
        let wall = self.materials.get(&SurfaceKind::Wall);
        self.materials.get(&kind).or(wall).cloned()
    }

    /// What is drawn of a chunk, if anything is.
    fn mesh(&self, product: &Product, chunk: u32) -> Answer<Option<Gd<Node3D>>> {
        if let Some(pieces) = &product.pieces {
            return pieces.chunk_node(chunk, &self.art).map(Some);
        }
        let Some(mesh) = &product.mesh else {
            return Ok(None);
        };
        let (mesh, surfaces) = (&mesh.data, surfaces_in(&mesh.data, chunk));
        Ok(surfaces.first().map(|first| {
            let mut instance = MeshInstance3D::new_alloc();
            instance.set_name(&format!("Layer{}Chunk{chunk}", first.layer));
            instance.set_mesh(&array_mesh(mesh, surfaces, |kind| self.material(kind)));
            instance.upcast()
        }))
    }

    fn add_bodies(&mut self, colliders: &Colliders, chunk: u32, site: &mut Site) {
        let first_of = |chunk| colliders.part_chunks().partition_point(|&it| it < chunk);
        for part in &colliders.parts()[first_of(chunk)..first_of(chunk + 1)] {
            // A layer that is one chunk needs none.
            let suffix = match chunk == part.layer as u32 {
                true => String::new(),
                false => format!("Chunk{chunk}"),
            };
            for mut body in self.bodies.bodies(colliders, part, &suffix) {
                body.set_collision_layer(self.collision_layer);
                body.set_collision_mask(self.collision_mask);
                // Jolt prepares triangles as they first enter a space, which is most of their cost.
                if let Some(space) = self.space.filter(|_| part.index_count > 0) {
                    for space in [space, Rid::Invalid] {
                        PhysicsServer3D::singleton().body_set_space(body.get_rid(), space);
                    }
                }
                site.add(&body.upcast());
            }
        }
    }

    fn add_navigation(&self, part: &NavigationPart, site: &mut Site) {
        let nodes = part.nodes(self.navigation_layers);
        nodes.iter().for_each(|node| site.add(node));
        let gate = |(door, path): (usize, String)| {
            Some((door, Weak::of(&nodes.first()?.get_node_or_null(&path)?)))
        };
        site.made.gates = part.gates().into_iter().filter_map(gate).collect();
    }
}

pub fn or_plain(chosen: &Option<Gd<Material>>, [red, green, blue]: [f32; 3]) -> Gd<Material> {
    chosen.clone().unwrap_or_else(|| {
        let mut plain = StandardMaterial3D::new_gd();
        plain.set_albedo(Color::from_rgb(red, green, blue));
        plain.upcast()
    })
}

/// Adds the one child under which levels come and go: the node itself can take no new child while
/// its others are getting ready. It has no owner, so it is not saved.
pub fn add_holder<T: NewAlloc + Inherits<Node>>(node: &mut Node) -> Gd<T> {
    let holder = T::new_alloc();
    holder.clone().upcast::<Node>().set_name(HOLDER_NAME);
    // Godot 4.4 duplicates even internal children.
    if let Some(mut copy) = node.get_node_or_null(HOLDER_NAME) {
        node.remove_child(&copy);
        copy.queue_free();
    }
    node.add_child_ex(&holder)
        .internal(InternalMode::BACK)
        .done();
    holder
}

pub fn to_world(node: &Node3D) -> Transform3D {
    match node.is_inside_tree() {
        true => node.get_global_transform(),
        false => node.get_transform(),
    }
}

pub fn group(name: &str) -> Gd<Node3D> {
    let mut group = Node3D::new_alloc();
    group.set_name(name);
    group
}

pub fn add_group(parent: &mut Gd<Node3D>, name: &str) -> Gd<Node3D> {
    let group = group(name);
    parent.add_child(&group);
    group
}

/// One of the game's scenes.
pub fn instantiate(name: &str, scene: &Gd<PackedScene>) -> Answer<Gd<Node3D>> {
    instantiate_as(name, scene)
}

pub fn instantiate_as<T: Inherits<Node>>(name: &str, scene: &Gd<PackedScene>) -> Answer<Gd<T>> {
    let node = scene
        .can_instantiate()
        .then(|| scene.instantiate())
        .flatten();
    node.and_then(|it| it.try_cast().map_err(Gd::free).ok())
        .ok_or_else(|| {
            let (class, path) = (T::class_id(), scene.get_path());
            refusal!("{name} must have a {class} as its root, but \"{path}\" has not")
        })
}

/// An object that the game may free at any time.
pub struct Weak<T>(InstanceId, PhantomData<fn() -> T>);

impl<T: GodotClass> Weak<T> {
    pub fn of(node: &Gd<T>) -> Self {
        Self(node.instance_id(), PhantomData)
    }

    pub fn get(self) -> Option<Gd<T>> {
        Gd::try_from_instance_id(self.0).ok()
    }
}

impl<T> Weak<T> {
    pub fn id(self) -> InstanceId {
        self.0
    }
}

impl<T> Clone for Weak<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Weak<T> {}
