//! The node that gives a module's bounds and rules.

use godot::classes::notify::Node3DNotification;
use godot::init::is_editor_hint;
use godot::prelude::*;
use seeded_maze::{Config, Frame, KitModule, Module, Places};

use super::markers::{Reading, scaled};
use super::{all_of, in_scene};
use crate::answer::{Answer, refusal};
use crate::data::{Rules, SeededMazeLevelModule, SeededMazeModule, instantiate_3d};

/// Makes the scene that it is in a module of a kit, with no rows to draw.
///
/// Put it on the floor in the middle of the room, as the root or anywhere below it, with -Z to the
/// north. Below it, add a [SeededMazePort3D] in each doorway, a [SeededMazeBlock3D] on whatever is in
/// the way, and any [SeededMazeAnchor3D]s. Then add the scene to
/// [member SeededMazeKit.module_scenes].
#[derive(GodotClass)]
#[class(tool, init, base = Node3D)]
pub struct SeededMazeModule3D {
    /// Its name, unique within a kit. If it is empty, it is the name of the scene's file.
    #[export]
    id: GString,
    /// The floor along X and Z, to the middle of the outer walls. It is a whole number of tiles, and
    /// of the kit's cells.
    #[export]
    #[init(val = Vector2::splat(10.0))]
    pub(super) size: Vector2,
    /// The side of one tile, which is how finely paths follow the room. It must be the
    /// [member SeededMaze3D.cell_size] that the level is built with.
    #[export(range = (0.1, 20.0, 0.01, or_greater, suffix = "m"))]
    #[init(val = 2.0)]
    pub(super) tile_size: f32,

    /// Its share of the cells that it fits, against the other modules that fit there.
    #[export_group(name = "Rules")]
    #[export(range = (0.0, 100.0, or_greater))]
    #[init(val = 1)]
    weight: i64,
    /// The clockwise turns that it may take. With none set, it takes all that it can.
    #[export(flags = (Unturned = 1, Quarter = 2, Half = 4, ThreeQuarters = 8))]
    turns: i64,
    /// Where it may stand, as a sum of [constant SeededMazeModule.PLACE_GOAL] and the like.
    #[export(flags = (Center = 1, Exit = 2, DeadEnd = 4, Room = 8, Corridor = 16, Start = 32, Goal = 64, Connector = 128, Key = 256, Lock = 512, Secret = 1024))]
    #[init(val = Places::ANYWHERE.bits().into())]
    places: i64,
    /// The minimum number of times that it is placed.
    #[export(range = (0.0, 100.0, or_greater))]
    min_count: i64,
    /// The maximum number of times, or -1 for no limit.
    #[export(range = (-1.0, 100.0, or_greater))]
    #[init(val = -1)]
    max_count: i64,
    /// Whether every side that has ports must be open. By default spare ports stay sealed.
    #[export]
    exact_fit: bool,
    /// The minimum and maximum distance from the start, in thousandths of the greatest.
    #[export]
    #[init(val = Rules::ANY_DEPTH)]
    depth: Vector2i,
    /// The floors on which it may stand, from 0 at the top. With none, it may stand on any.
    #[export]
    layers: PackedInt32Array,
    /// The ids of modules that it never opens onto. It may name itself.
    #[export]
    not_beside: PackedStringArray,

    /// Its ports, depth and zone in the level, from before its scene enters the tree. It is `null`
    /// unless a level placed the scene.
    #[var(no_set)]
    pub placement: Option<Gd<SeededMazeLevelModule>>,
    /// What its gizmo and its warning were last made from.
    shown: Option<Survey>,
    base: Base<Node3D>,
}

#[derive(PartialEq)]
struct Survey {
    size: Vector2,
    tile_size: f32,
    markers: Vec<Reading>,
}

#[godot_api]
impl INode3D for SeededMazeModule3D {
    fn on_notification(&mut self, what: Node3DNotification) {
        match what {
            Node3DNotification::ENTER_TREE => {
                let is_edited = is_editor_hint() && self.placement.is_none();
                self.base_mut().set_process_internal(is_edited);
            }
            Node3DNotification::INTERNAL_PROCESS => self.follow_edits(),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let refusal = self.measure().err().into_iter();
        refusal.map(|refusal| GString::from(&refusal.0)).collect()
    }
}

#[godot_api]
impl SeededMazeModule3D {
    /// Returns the tiles, ports and anchors that its markers give, with its rules and its scene.
    #[func]
    fn to_module(&self) -> Answer<Gd<SeededMazeModule>> {
        Ok(SeededMazeModule::wrap(&self.to_kit_module(None)?))
    }
}

impl SeededMazeModule3D {
    /// The one in a scene, if it has any.
    pub fn find(root: &Gd<Node3D>) -> Answer<Option<Gd<Self>>> {
        let mut found = all_of::<Self>(root);
        match (found.len(), root.get_scene_file_path()) {
            (0 | 1, _) => Ok(found.pop()),
            (count, path) => Err(refusal!(
                "{path} must have one SeededMazeModule3D, but has {count}"
            )),
        }
    }

    /// The middle of its floor and its axes, without any scale.
    pub fn frame(&self) -> Answer<Transform3D> {
        let place = in_scene(&*self.base());
        match place.basis.determinant() > 0.0 && place.is_finite() {
            true => Ok(place.orthonormalized()),
            false => Err(refusal!(
                "module {:?} must have a positive scale",
                self.name()
            )),
        }
    }

    pub fn ensure_tile_size(&self, cell_size: f32) -> Answer<()> {
        let (name, tile_size) = (self.name(), self.tile_size);
        match (tile_size - cell_size).abs() <= cell_size / 1000.0 {
            true => Ok(()),
            false => Err(refusal!(
                "module {name:?} has a tile_size of {tile_size}, but cell_size is {cell_size}: \
                 make them the same"
            )),
        }
    }

    pub(super) fn measure(&self) -> Answer<Module> {
        let survey = self.survey()?;
        let markers: Vec<_> = survey.markers.iter().map(Reading::to_core).collect();
        let config = Config::default().frame(Frame::Godot);
        let (size, config) = (survey.size.to_array(), config.cell_size(survey.tile_size));
        Ok(Module::from_markers(&self.name(), size, &markers, &config)?)
    }

    fn to_kit_module(&self, cell: Option<[i32; 2]>) -> Answer<KitModule> {
        let rules = Rules {
            weight: self.weight,
            turns: self.turns,
            places: self.places,
            min_count: self.min_count,
            max_count: self.max_count,
            exact_fit: self.exact_fit,
            depth: self.depth,
            layers: &self.layers,
            not_beside: &self.not_beside,
        };
        Ok(rules.apply(self.measure()?, cell)?.scene(self.scene_path()))
    }

    fn survey(&self) -> Answer<Survey> {
        let (this, to_module) = (&*self.base(), self.frame()?.affine_inverse());
        let nodes = all_of::<Node3D>(this).into_iter();
        Ok(Survey {
            size: scaled(self.size, in_scene(this).basis),
            tile_size: self.tile_size,
            markers: nodes.filter_map(|it| Reading::of(&it, to_module)).collect(),
        })
    }

    /// The scene that it is the root of, or else is saved in.
    fn scene_path(&self) -> GString {
        let this = self.base().clone().upcast::<Node>();
        let owners = std::iter::successors(Some(this), |node| node.get_owner());
        let mut paths = owners.map(|node| node.get_scene_file_path());
        paths.find(|path| !path.is_empty()).unwrap_or_default()
    }

    fn name(&self) -> String {
        let file = self.scene_path().get_file().get_basename();
        let names = [
            self.id.clone(),
            file,
            GString::from(&self.base().get_name()),
        ];
        let name = names.iter().find(|name| !name.is_empty());
        name.map(String::from).unwrap_or_default()
    }

    /// Looks on each frame, since no one signal tells of every move, rename and undo below it.
    fn follow_edits(&mut self) {
        let survey = self.survey().ok();
        if survey != self.shown {
            self.shown = survey;
            let mut this = self.base_mut();
            all_of::<Node3D>(&this)
                .iter_mut()
                .for_each(|it| it.update_gizmos());
            this.update_configuration_warnings();
        }
    }
}

/// The module that a scene's markers give.
pub fn measure_scene(scene: &Gd<PackedScene>, cell: Option<[i32; 2]>) -> Answer<KitModule> {
    let path = scene.get_path();
    if path.is_empty() {
        return Err(refusal!(
            "a module's scene must be saved to a file, which is how a level names it"
        ));
    }
    let root = instantiate_3d(scene)
        .ok_or_else(|| refusal!("{path} is not a scene with a Node3D as its root"))?;
    let entry = SeededMazeModule3D::find(&root).and_then(|found| {
        let found = found.ok_or_else(|| refusal!("{path} has no SeededMazeModule3D"))?;
        let found = found.bind();
        let mut entry = found.to_kit_module(cell)?.scene(&path);
        // The marker may have come with a scene inside this one.
        if found.id.is_empty() {
            entry.module.id = String::from(&path.get_file().get_basename());
        }
        Ok(entry)
    });
    root.free();
    entry
}
