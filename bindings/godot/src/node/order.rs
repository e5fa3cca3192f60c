//! From the node's properties to plain data, in a form that another thread can work on.

use std::collections::HashMap;
use std::sync::Arc;

use seeded_maze::{
    Chunks, Colliders, Config, Coord, CurveOptions, DoorKind, DoorPlace, Endless, Grid, Jumps, Kit,
    Level, Mesh, MeshOptions, NavMesh, Recipe, Scene, SceneOptions, Surface,
};

use super::SeededMaze3D;
use super::job::{both, has_threads};
use super::pieces::{ListedPieces, PieceOrder};
use super::props::{PropOrder, PropSpots};
use crate::answer::Answer;
use crate::convert::{choice, narrow};
use crate::data::{Markers, Modules, Navigation, NavigationPart, bare_scene};

/// Cells on a side of what an edit replaces of navigation, and of colliders that are boxes.
const PATCH_SIDE: i32 = 16;
/// The same for curved walls, which cost far more.
const CURVED_PATCH_SIDE: i32 = 8;

/// With fewer cells, navigation takes about as long as starting a thread does.
const LEAST_CELLS_TO_FORK: usize = 1000;

/// The properties as they were when a build began.
#[derive(Clone)]
pub struct Order {
    pub source: Source,
    pub plan: Plan,
    /// The level on show, if only edits lie between. Then only what differs is built.
    pub before: Option<Arc<Level>>,
    /// Whether navigation may be worked out on a second thread, beside all else.
    pub may_fork: bool,
}

/// What is to be made of a level.
#[derive(Clone)]
pub struct Plan {
    pub options: SceneOptions,
    /// Whether colliders and navigation come in parts that an edit can replace.
    pub is_editable: bool,
    pub jumps: Jumps,
    pub pieces: Option<PieceOrder>,
    pub props: PropOrder,
    pub walker_radius: Option<f32>,
}

#[derive(Clone)]
pub enum Source {
    /// One chunk, of this size.
    Chunk(Arc<Endless>, Coord, i32),
    Recipe(Box<Recipe>),
    Level(Arc<Level>),
    /// A custom grid that the node's kit fills, with this seed.
    Unfilled(Arc<Level>, Box<Kit>, String),
}

/// What the node keeps of a build, to answer the game's questions.
pub struct Shown {
    pub level: Arc<Level>,
    /// The same level, or the custom grid's before the node's kit filled it.
    pub unfilled: Arc<Level>,
    pub config: Config,
    pub options: SceneOptions,
    pub chunks: Chunks,
    pub markers: Markers,
    pub doors: Vec<DoorPlace>,
    /// Of each list of props.
    pub prop_labels: Vec<String>,
    pub finest_navigation_detail: Option<f32>,
    pub stair_warning: Option<String>,
}

/// A level, with the data that its nodes are made from.
pub struct Product {
    pub shown: Shown,
    /// It has no mesh, colliders or navigation mesh.
    pub scene: Scene,
    pub pieces: Option<ListedPieces>,
    pub mesh: Option<Chunked<Mesh>>,
    pub colliders: Option<Chunked<Colliders>>,
    pub props: PropSpots,
    pub navigation: Vec<NavigationPart>,
    /// The piece of wall that hides each, by its number.
    pub secret_doors: HashMap<usize, Mesh>,
}

impl Product {
    pub fn modules(&self) -> Modules<'_> {
        Modules::new(&self.shown.level, &self.scene, &self.shown.config)
    }
}

/// The data of the chunks that are to be made.
pub struct Chunked<T> {
    pub data: T,
    built: Vec<u32>,
    count: u32,
}

type Build<T> =
    fn(&Grid, &Config, Option<&CurveOptions>, &MeshOptions, &[u32]) -> seeded_maze::Result<T>;

pub fn surfaces_in(mesh: &Mesh, chunk: u32) -> &[Surface] {
    let first_of = |chunk| mesh.surfaces().partition_point(|it| it.chunk < chunk);
    &mesh.surfaces()[first_of(chunk)..first_of(chunk + 1)]
}

impl<T> Chunked<T> {
    fn new(
        grid: &Grid,
        before: Option<&Grid>,
        options: &SceneOptions,
        build: Build<T>,
    ) -> Answer<Self> {
        let (config, curves, mesh) = (&options.config, options.curves.as_ref(), &options.mesh);
        let count = Chunks::new(grid.size(), mesh.chunk_size)?.count();
        let built = match before {
            Some(before) => grid.changed_chunks(before, config, curves, mesh)?,
            None => (0..count).collect(),
        };
        let data = build(grid, config, curves, mesh, &built)?;
        Ok(Self { data, built, count })
    }

    /// All of the level's, and whether it has each.
    pub fn chunks(&self) -> impl Iterator<Item = (u32, bool)> {
        (0..self.count).map(|it| (it, self.built.binary_search(&it).is_ok()))
    }
}

impl Source {
    /// The level, after and before the node's kit fills a custom grid.
    fn into_levels(self) -> Answer<(Arc<Level>, Arc<Level>)> {
        let twice = |level: Arc<Level>| (level.clone(), level);
        Ok(match self {
            Self::Recipe(recipe) => twice(Level::generate(&recipe)?.into()),
            Self::Chunk(endless, chunk, size) => twice(endless.chunk(chunk, size)?.into()),
            Self::Level(level) => twice(level),
            Self::Unfilled(level, kit, seed) => {
                let filled = kit.fill(&level.to_layout()?, seed)?;
                (Arc::new(filled.try_into()?), level)
            }
        })
    }
}

impl Order {
    pub fn make(self) -> Answer<Product> {
        let (level, unfilled) = self.source.into_levels()?;
        let Plan {
            options,
            is_editable,
            jumps,
            pieces,
            props,
            walker_radius,
        } = self.plan;
        let (grid, config) = (level.grid(), options.config);
        let pieces = pieces.filter(|it| it.is_needed_for(grid));
        let pieces = pieces.map(|it| it.list(grid, &options)).transpose()?;
        let before = self.before.as_deref().map(Level::grid);
        let solid = options.mesh(options.mesh.chunk_size(match options.curves {
            _ if !is_editable => 0,
            Some(_) => CURVED_PATCH_SIDE,
            None => PATCH_SIDE,
        }));
        let geometry = || -> Answer<_> {
            let mesh = || Chunked::new(grid, before, &options, Mesh::chunks);
            let colliders = || Chunked::new(grid, before, &solid, Colliders::chunks);
            Ok((
                options.with_mesh.then(mesh).transpose()?,
                options.with_colliders.then(colliders).transpose()?,
                bare_scene(&level, config),
            ))
        };
        let navigation = || {
            let make = || navigation_parts(grid, &options, jumps, is_editable);
            options.with_nav_mesh.then(make).transpose()
        };
        let is_worth_it = options.with_nav_mesh && grid.size().cell_count() >= LEAST_CELLS_TO_FORK;
        let (geometry, navigation) = both(self.may_fork && is_worth_it, geometry, navigation);
        let (mesh, colliders, scene) = geometry?;
        let (navigation, finest_navigation_detail) = navigation?.unzip();
        let scene = scene?;
        let walker = options.mesh.walker_radius(walker_radius);
        let is_solid = options.with_mesh || options.with_colliders;
        let stair_warning = grid
            .check_stairs(&config, &walker)
            .err()
            .filter(|_| is_solid);
        let mut secret_doors = HashMap::new();
        for (number, door) in grid.doors().iter().enumerate() {
            if door.kind == DoorKind::Secret {
                secret_doors.insert(number, Mesh::door(grid, &config, &options.mesh, number)?);
            }
        }
        let prop_labels = props.labels();
        let props = props.find_spots(&level, &options)?;
        let shown = Shown {
            chunks: Chunks::new(grid.size(), options.mesh.chunk_size)?,
            doors: scene.doors().to_vec(),
            stair_warning: stair_warning.map(|error| error.to_string()),
            finest_navigation_detail,
            prop_labels,
            markers: Markers::from(&scene),
            options,
            config,
            level,
            unfilled,
        };
        Ok(Product {
            shown,
            scene,
            mesh,
            colliders,
            navigation: navigation.unwrap_or_default(),
            secret_doors,
            pieces,
            props,
        })
    }
}

/// With the finest detail that a map must keep of them.
fn navigation_parts(
    grid: &Grid,
    options: &SceneOptions,
    jumps: Jumps,
    is_editable: bool,
) -> Answer<(Vec<NavigationPart>, f32)> {
    let (config, agent) = (&options.config, &options.navigation);
    let mesh = NavMesh::new(grid, config, options.curves.as_ref(), agent)?;
    let whole = Navigation::new(&mesh, grid, config, agent, jumps);
    let detail = whole.finest_detail;
    let parts = match is_editable {
        true => whole.into_parts(PATCH_SIDE as f32 * config.cell_size),
        false => vec![NavigationPart::Whole(whole)],
    };
    Ok((parts, detail))
}

impl SeededMaze3D {
    pub(super) fn order(&self) -> Answer<Order> {
        let source = self.source()?;
        let mesh = MeshOptions::default()
            .chunk_size(narrow("chunk_size", self.chunk_size)?)
            .floor_margin(choice("floor_margin", self.floor_margin)?);
        let plan = self.plan(mesh)?;
        Ok(Order {
            source,
            plan,
            before: None,
            may_fork: has_threads(),
        })
    }

    /// The level that the properties give now, which may not be built yet.
    pub(super) fn latest_level(&self) -> Answer<Arc<Level>> {
        match self.up_to_date().filter(|_| self.custom_level.is_none()) {
            Some(built) => Ok(built.shown.level.clone()),
            None => Ok(self.source()?.into_levels()?.0),
        }
    }

    fn source(&self) -> Answer<Source> {
        if let Some(level) = &self.custom_level {
            return Ok(Source::Level(level.bind().level.clone()));
        }
        let Some(grid) = &self.custom_grid else {
            return Ok(Source::Recipe(self.recipe_in_use()?.into()));
        };
        let level = grid.bind().level.clone();
        Ok(match &self.kit {
            Some(kit) if level.modules().is_empty() && !self.has_recipe() => Source::Unfilled(
                level,
                kit.bind().to_core()?.into(),
                String::from(&self.seed),
            ),
            _ => Source::Level(level),
        })
    }
}
