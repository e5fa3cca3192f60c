//! Where things stand in a level.

use seeded_maze::{Config, Level, Marker, MarkerKind, Scene, SceneOptions};

use crate::answer::Answer;
use crate::convert::item;

/// A scene's markers, which are kept long after its meshes have gone to the engine.
#[derive(Default)]
pub struct Markers(Vec<Vec<Marker>>);

impl Markers {
    pub fn of(level: &Level, config: Config) -> Answer<Self> {
        Ok(Self::from(&bare_scene(level, config)?))
    }

    pub fn of_kind(&self, kind: MarkerKind) -> &[Marker] {
        &self.0[kind as usize]
    }

    /// Takes a script's `SeededMaze.MARKER_START` or the like.
    pub fn numbered(&self, kind: i64) -> Answer<&[Marker]> {
        Ok(item("kind of marker", &self.0, kind)?)
    }
}

impl From<&Scene> for Markers {
    fn from(scene: &Scene) -> Self {
        let kinds = MarkerKind::ALL.iter();
        Self(kinds.map(|&kind| scene.markers(kind).to_vec()).collect())
    }
}

/// A scene that only says where things stand.
pub fn bare_scene(level: &Level, config: Config) -> Answer<Scene> {
    let options = SceneOptions::default()
        .config(config)
        .with_mesh(false)
        .with_colliders(false)
        .with_nav_mesh(false);
    Ok(Scene::new(level, &options)?)
}
