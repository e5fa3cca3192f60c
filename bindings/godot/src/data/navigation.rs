//! The core's navigation mesh as Godot's.
//!
//! A link of Godot's is straight, and a spiral stair winds. So each link becomes a chain of them
//! along its path, with a small polygon, a stepping stone, at each bend for them to join on.
//!
//! The polygons in a door are a region of their own, which is switched off while the door is shut.
//! A one-way door's give way to a link. A chunk is one region, since its doors stay open.

use std::collections::{BTreeMap, HashMap};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use godot::classes::{NavigationLink3D, NavigationMesh, NavigationRegion3D, NavigationServer3D};
use godot::prelude::*;
use seeded_maze::{Config, ConnectorKind, Coord, Grid, Jumps, NavGate, NavMesh, NavMeshOptions};

use crate::convert::{AsGodot, all};

/// Just over the 0.25 within which a navigation map may take two vertices for one.
const STONE_SIDE: f32 = 0.26;
/// The layer of a stone.
const BETWEEN_LAYERS: i32 = -1;

/// A navigation mesh, with the way through each connector that may be used. It holds nothing of the
/// engine's, so any thread can make it.
pub struct Navigation {
    polygons: Polygons,
    /// By door.
    gates: BTreeMap<u32, Gate>,
    chains: Vec<Chain>,
    /// The minimum distance between vertices that the map must keep apart.
    pub finest_detail: f32,
}

#[derive(Default)]
pub struct Polygons {
    vertices: Vec<Vector3>,
    indices: Vec<i32>,
    /// Where each polygon's indices end, and its layer.
    ends: Vec<(usize, i32)>,
}

/// What becomes nodes in one go.
pub enum NavigationPart {
    Whole(Navigation),
    /// With its column, row and layer.
    Square([i32; 3], Square),
    Chain(Chain),
    Gate(u32, Gate),
}

/// The polygons that begin in one square. They are not copied, since an edit needs few squares.
pub struct Square {
    all: Arc<Polygons>,
    numbers: Vec<usize>,
    digest: u64,
}

pub enum Gate {
    TwoWay(Polygons),
    OneWay([Vector3; 2]),
}

pub struct Chain {
    connector: usize,
    kind: ConnectorKind,
    two_way: bool,
    points: Vec<Vector3>,
}

impl Navigation {
    /// Takes what `mesh` was built from.
    pub fn new(
        mesh: &NavMesh,
        grid: &Grid,
        config: &Config,
        options: &NavMeshOptions,
        jumps: Jumps,
    ) -> Self {
        let mut navigation = Self {
            polygons: Polygons {
                vertices: all(mesh.vertices()),
                indices: Vec::with_capacity(mesh.indices().len()),
                ends: Vec::with_capacity(mesh.polygons().len()),
            },
            gates: BTreeMap::new(),
            chains: Vec::new(),
            // Polygons on the two sides of a wall.
            finest_detail: config.wall_thickness + 2.0 * options.agent_radius,
        };
        let is_chunk = grid.window().is_some_and(|it| it.margin > 0);
        let mut gates = mesh.gates().iter().filter(|_| !is_chunk).peekable();
        for (number, polygon) in (0..).zip(mesh.polygons()) {
            let gate = gates.next_if(|it| it.polygon == number);
            navigation.add_polygon(mesh.indices_of(polygon), polygon.layer, gate);
        }
        let mut stones = Stones::default();
        for (link, path) in mesh.links().iter().zip(mesh.link_paths()) {
            if link.kind == ConnectorKind::Jump && jumps == Jumps::Forbidden {
                continue;
            }
            let (connector, first) = (path.connector as usize, path.first_point as usize);
            let path = &mesh.link_points()[first..][..path.point_count as usize];
            let column = grid.connectors()[connector].from.coord();
            let (mut points, last): (Vec<_>, _) = (all(path), path.len() - 1);
            for bend in &mut points[1..last] {
                *bend = stones.at(column, *bend);
            }
            points.dedup();
            navigation.chains.push(Chain {
                connector,
                kind: link.kind,
                two_way: link.is_two_way(),
                points,
            });
        }
        for stone in stones.all {
            navigation.add_stone(stone);
        }
        navigation
    }

    fn add_polygon(&mut self, indices: &[u32], layer: i32, gate: Option<&NavGate>) {
        let own = &mut self.polygons;
        let corners = indices.iter().map(|&index| own.vertices[index as usize]);
        // In plain numbers, since the `godot` crate's arithmetic is not optimised.
        let mut from = own.vertices[indices[indices.len() - 1] as usize];
        let mut least = f32::INFINITY;
        for to in corners.clone() {
            let [x, y, z] = [to.x - from.x, to.y - from.y, to.z - from.z];
            (least, from) = (least.min(x * x + y * y + z * z), to);
        }
        self.finest_detail = self.finest_detail.min(least.sqrt());
        let gate = gate.map(|gate| {
            self.gates
                .entry(gate.door)
                .or_insert(match gate.is_two_way() {
                    true => Gate::TwoWay(Polygons::default()),
                    false => Gate::OneWay([gate.from.godot(), gate.to.godot()]),
                })
        });
        match gate {
            None => {
                own.indices.extend(indices.iter().map(|&it| it as i32));
                own.ends.push((own.indices.len(), layer));
            }
            Some(Gate::TwoWay(polygons)) => polygons.add(corners, layer),
            Some(Gate::OneWay(_)) => {}
        }
    }

    fn add_stone(&mut self, middle: Vector3) {
        let first = self.polygons.vertices.len() as u32;
        let clockwise = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let corners = clockwise.map(|(x, z)| middle + Vector3::new(x, 0.0, z) * STONE_SIDE);
        self.polygons.vertices.extend(corners);
        self.add_polygon(
            &[0, 1, 2, 3].map(|corner| first + corner),
            BETWEEN_LAYERS,
            None,
        );
    }

    /// A region, with its links and its doors' regions as children.
    pub fn region(&self, layers: u32) -> Gd<NavigationRegion3D> {
        let mut whole = self.polygons.region(layers);
        whole.set_name("Navigation");
        let links = self.chains.iter().flat_map(|chain| chain.links(layers));
        let gates = self
            .gates
            .iter()
            .map(|(&door, gate)| gate.node(door, layers));
        links.chain(gates).for_each(|node| whole.add_child(&node));
        whole
    }

    /// Sorts the polygons into squares, so that an edit replaces few. None is cut, so paths are
    /// those of the whole.
    pub fn into_parts(self, side: f32) -> Vec<NavigationPart> {
        let all = Arc::new(self.polygons);
        let place = |(indices, layer): (&[i32], i32)| {
            // The origin is the middle of a square, so that a small maze lies in one.
            let Vector3 { x, z, .. } = all.vertices[indices[0] as usize];
            [(x / side).round() as i32, (z / side).round() as i32, layer]
        };
        let places = Vec::from_iter(all.each().map(place));
        let (mut squares, mut numbers) = (BTreeMap::new(), 0..);
        for run in places.chunk_by(PartialEq::eq) {
            let square = squares.entry(run[0]).or_insert_with(|| Square {
                all: all.clone(),
                numbers: Vec::new(),
                digest: 0,
            });
            (numbers.by_ref().take(run.len())).for_each(|number| square.add(number));
        }
        let squares = (squares.into_iter()).map(|(at, it)| NavigationPart::Square(at, it));
        let gates = (self.gates.into_iter()).map(|(door, it)| NavigationPart::Gate(door, it));
        let chains = self.chains.into_iter().map(NavigationPart::Chain);
        squares.chain(chains).chain(gates).collect()
    }
}

impl NavigationPart {
    /// The doors that it has, each with the way to its gate from the first of its nodes.
    pub fn gates(&self) -> Vec<(usize, String)> {
        match self {
            Self::Whole(it) => (it
                .gates
                .keys()
                .map(|&door| (door as usize, gate_name(door))))
            .collect(),
            Self::Gate(door, _) => vec![(*door as usize, ".".into())],
            _ => Vec::new(),
        }
    }

    pub fn nodes(&self, layers: u32) -> Vec<Gd<Node3D>> {
        let node = match self {
            Self::Whole(navigation) => return vec![navigation.region(layers).upcast()],
            Self::Chain(chain) => return chain.links(layers).collect(),
            Self::Gate(door, gate) => gate.node(*door, layers),
            Self::Square([x, z, layer], square) => {
                let mut region = square.polygons().region(layers);
                region.set_name(&match *layer {
                    BETWEEN_LAYERS => format!("Stones{x}_{z}"),
                    layer => format!("Layer{layer}Square{x}_{z}"),
                });
                region.upcast()
            }
        };
        if let Ok(region) = node.clone().try_cast() {
            reach_map_at_once(&region);
        }
        vec![node]
    }
}

/// By all that its nodes show. A whole is never compared with another.
impl Hash for NavigationPart {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let (number, points, ends): (usize, &[Vector3], &[_]) = match self {
            Self::Whole(_) => (0, &[], &[]),
            Self::Square(at, it) => return (at, it.digest).hash(state),
            Self::Chain(it) => (it.connector, &it.points, &[]),
            Self::Gate(door, Gate::TwoWay(it)) => (*door as usize, &it.vertices, &it.ends),
            Self::Gate(door, Gate::OneWay(ends)) => (*door as usize, ends, &[]),
        };
        let bits = Vec::from_iter(points.iter().map(|it| [it.x, it.y, it.z].map(f32::to_bits)));
        (std::mem::discriminant(self), number, ends).hash(state);
        bits.as_flattened().hash(state);
    }
}

/// From Godot 4.5, regions otherwise reach their map one by one, so that those that replace others
/// leave holes in it for a while.
pub fn reach_map_at_once(region: &Gd<NavigationRegion3D>) {
    let (mut server, method) = (
        NavigationServer3D::singleton(),
        "region_set_use_async_iterations",
    );
    if server.has_method(method) {
        server.call(method, vslice![region.get_rid(), false]);
    }
}

impl Square {
    fn add(&mut self, number: usize) {
        // The standard hasher would take longer than making the mesh did.
        let mix = |digest: u64, word: u64| {
            let product = u128::from(digest ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        for (slot, corner) in (0..).zip(self.all.corners(number)) {
            let [x, y, z] = [corner.x, corner.y, corner.z].map(|it| u64::from(it.to_bits()));
            self.digest = mix(mix(self.digest, x << 32 | z), slot << 32 | y);
        }
        self.numbers.push(number);
    }

    fn polygons(&self) -> Polygons {
        let corners = self
            .numbers
            .iter()
            .map(|&it| self.all.corners(it).len())
            .sum();
        let mut own = Polygons {
            vertices: Vec::with_capacity(corners),
            indices: Vec::with_capacity(corners),
            ends: Vec::with_capacity(self.numbers.len()),
        };
        for &number in &self.numbers {
            own.add(self.all.corners(number), self.all.ends[number].1);
        }
        own
    }
}

impl Polygons {
    fn corners(&self, number: usize) -> impl ExactSizeIterator<Item = Vector3> {
        let start = number.checked_sub(1).map_or(0, |it| self.ends[it].0);
        let indices = self.indices[start..self.ends[number].0].iter();
        indices.map(|&index| self.vertices[index as usize])
    }

    fn add(&mut self, corners: impl Iterator<Item = Vector3>, layer: i32) {
        let first = self.vertices.len() as i32;
        self.vertices.extend(corners);
        self.indices.extend(first..self.vertices.len() as i32);
        self.ends.push((self.indices.len(), layer));
    }

    fn each(&self) -> impl Iterator<Item = (&[i32], i32)> {
        self.ends.iter().scan(0, |start, &(end, layer)| {
            Some((&self.indices[std::mem::replace(start, end)..end], layer))
        })
    }

    /// An array of each polygon's indices. Godot reads it from its binary form in one call, where
    /// each polygon would take several.
    fn index_lists(&self) -> Variant {
        let mut words = Vec::with_capacity(2 + 2 * self.ends.len() + self.indices.len());
        words.extend([VariantType::ARRAY.ord(), self.ends.len() as i32]);
        let list = VariantType::PACKED_INT32_ARRAY.ord();
        for (indices, _) in self.each() {
            words.extend([list, indices.len() as i32]);
            words.extend(indices);
        }
        godot::global::bytes_to_var(&PackedInt32Array::from(words.as_slice()).to_byte_array())
    }

    fn region(&self, layers: u32) -> Gd<NavigationRegion3D> {
        let mut mesh = NavigationMesh::new_gd();
        mesh.set_vertices(&self.vertices.as_slice().into());
        mesh.set("polygons", &self.index_lists());
        let mut region = NavigationRegion3D::new_alloc();
        region.set_navigation_layers(layers);
        // The polygons share their edges already, and a search for near misses is quadratic.
        region.set_use_edge_connections(false);
        region.set_navigation_mesh(&mesh);
        region
    }
}

impl Chain {
    fn links(&self, layers: u32) -> impl Iterator<Item = Gd<Node3D>> {
        let kind = GString::from(self.kind.name()).capitalize();
        let pairs = self.points.array_windows().enumerate();
        pairs.map(move |(number, &ends)| {
            let mut link = link(ends, self.two_way, layers);
            link.set_name(&format!("{kind}{}Link{number}", self.connector));
            link.set_meta("connector_kind", &(self.kind as i64).to_variant());
            link.upcast()
        })
    }
}

impl Gate {
    fn node(&self, door: u32, layers: u32) -> Gd<Node3D> {
        let mut node: Gd<Node3D> = match self {
            Self::OneWay(ends) => link(*ends, false, layers).upcast(),
            Self::TwoWay(polygons) => polygons.region(layers).upcast(),
        };
        node.set_name(&gate_name(door));
        node.set_meta("door", &door.to_variant());
        node
    }
}

fn gate_name(door: u32) -> String {
    format!("Door{door}")
}

fn link([start, end]: [Vector3; 2], two_way: bool, layers: u32) -> Gd<NavigationLink3D> {
    let mut link = NavigationLink3D::new_alloc();
    link.set_start_position(start);
    link.set_end_position(end);
    link.set_bidirectional(two_way);
    link.set_navigation_layers(layers);
    link
}

#[derive(Default)]
struct Stones {
    all: Vec<Vector3>,
    by_column: HashMap<Coord, Vec<Vector3>>,
}

impl Stones {
    /// The stone for a bend: a new one, unless it would overlap another, as where a fall ends on a
    /// stair.
    fn at(&mut self, column: Coord, bend: Vector3) -> Vector3 {
        let column = self.by_column.entry(column).or_default();
        let overlaps = |stone: &&Vector3| stone.distance_to(bend) < 1.5 * STONE_SIDE;
        column.iter().find(overlaps).copied().unwrap_or_else(|| {
            column.push(bend);
            self.all.push(bend);
            bend
        })
    }
}
