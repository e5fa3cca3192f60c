//! The endless node: here its properties and signals, and in the modules below what it does.

mod chunk;
mod lifecycle;
mod origin;
mod regions;
mod stream;

use godot::classes::Material;
use godot::prelude::*;
use seeded_maze::{Config, CurveOptions, Wobble};

use crate::data::{SeededMazeLevelModule, SeededMazePieceSet, SeededMazeProps, SeededMazeRecipe};
use crate::node::node_property::NodeProperty;
use crate::rebuilding::rebuilding_properties;
use chunk::SeededMazeChunk3D;
use lifecycle::State;

super::settings::shared_settings!(SeededMazeEndless3D);

rebuilding_properties! {
    /// A maze with no end, which is built in chunks round a [member target] as it moves.
    ///
    /// Chunks have meshes, collision and navigation that join up. Those at the target's feet are
    /// always built at once, and the others over the next frames, nearest first. The editor shows a
    /// few of them, and only the settings are saved. A change to a setting builds all anew.
    ///
    /// A cell is `Vector3i(x, y, layer)`, where x and y run to 2^31 on each side of 0. Positions are
    /// global.
    #[derive(GodotClass)]
    #[class(tool, init, base = Node3D)]
    pub struct SeededMazeEndless3D {
        /// The seed and options of the level, as [method SeededMazeEndless.create] takes them: with
        /// no size. With neither this nor [member recipe_file], it is a plain maze.
        #[var(set = set_recipe)]
        #[export_group(name = "Recipe")]
        #[export]
        recipe: Option<Gd<SeededMazeRecipe>>,
        /// A recipe's JSON file, to use if there is no [member recipe].
        #[var(set = set_recipe_file)]
        #[export(file = "*.json")]
        recipe_file: GString,
        /// Any text. A recipe's own seed is used instead, unless [member override_seed] is on.
        #[var(set = set_seed)]
        #[export]
        #[init(val = "level-1".into())]
        seed: GString,
        /// Whether [member seed] is used even if the recipe has a seed of its own.
        #[var(set = set_override_seed)]
        #[export]
        override_seed: bool,

        /// Cells on a side of each chunk, from 2 to 128. Smaller ones give smoother frames, and
        /// larger ones less work in all.
        #[var(set = set_chunk_size)]
        #[export_group(name = "Chunks")]
        #[export(range = (2.0, 128.0))]
        #[init(val = 16)]
        chunk_size: i64,
        /// A chunk is loaded when it is within this many cells of the [member target], and dropped
        /// half a chunk farther out. Those that may have floor at its feet are loaded anyway.
        #[var(set = set_radius)]
        #[export(range = (0.0, 128.0, or_greater))]
        #[init(val = 32)]
        radius: i64,

        /// As [member SeededMaze3D.cell_size].
        #[var(set = set_cell_size)]
        #[export_group(name = "Dimensions")]
        #[export(range = (0.1, 20.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = Config::default().cell_size)]
        cell_size: f32,
        /// As [member SeededMaze3D.wall_height].
        #[var(set = set_wall_height)]
        #[export(range = (0.1, 20.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = Config::default().wall_height)]
        wall_height: f32,
        /// As [member SeededMaze3D.wall_thickness].
        #[var(set = set_wall_thickness)]
        #[export(range = (0.01, 5.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = Config::default().wall_thickness)]
        wall_thickness: f32,
        /// As [member SeededMaze3D.layer_height].
        #[var(set = set_layer_height)]
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "m"))]
        layer_height: f32,
        /// As [member SeededMaze3D.hollow_rock].
        #[var(set = set_hollow_rock)]
        #[export(enum = (Default = 0, On = 1, Off = 2))]
        hollow_rock: i64,
        /// As [member SeededMaze3D.walker_height].
        #[var(set = set_walker_height)]
        #[export(range = (0.1, 5.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 1.8)]
        walker_height: f32,
        /// As [member SeededMaze3D.walker_radius].
        #[var(set = set_walker_radius)]
        #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 0.4)]
        walker_radius: f32,

        /// As [member SeededMaze3D.curved].
        #[var(set = set_curved)]
        #[export_group(name = "Curves")]
        #[export]
        curved: bool,
        /// As [member SeededMaze3D.smoothing].
        #[var(set = set_smoothing)]
        #[export(range = (0.0, 8.0))]
        #[init(val = CurveOptions::default().smoothing.into())]
        smoothing: i64,
        /// As [member SeededMaze3D.wobble_amplitude].
        #[var(set = set_wobble_amplitude)]
        #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "m"))]
        wobble_amplitude: f32,
        /// As [member SeededMaze3D.wobble_wavelength].
        #[var(set = set_wobble_wavelength)]
        #[export(range = (0.1, 50.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = Wobble::default().wavelength)]
        wobble_wavelength: f32,

        /// As [member SeededMaze3D.meshes_enabled].
        #[var(set = set_meshes_enabled)]
        #[export_group(name = "Meshes")]
        #[export]
        #[init(val = true)]
        meshes_enabled: bool,
        /// As [member SeededMaze3D.pieces].
        #[var(set = set_pieces)]
        #[export]
        pieces: Option<Gd<SeededMazePieceSet>>,
        /// As [member SeededMaze3D.ceilings].
        #[var(set = set_ceilings)]
        #[export]
        ceilings: bool,

        /// As [member SeededMaze3D.wall_material].
        #[var(set = set_wall_material)]
        #[export_group(name = "Materials")]
        #[export]
        wall_material: Option<Gd<Material>>,
        /// As [member SeededMaze3D.floor_material].
        #[var(set = set_floor_material)]
        #[export]
        floor_material: Option<Gd<Material>>,
        /// As [member SeededMaze3D.ceiling_material].
        #[var(set = set_ceiling_material)]
        #[export]
        ceiling_material: Option<Gd<Material>>,
        /// As [member SeededMaze3D.stair_material].
        #[var(set = set_stair_material)]
        #[export]
        stair_material: Option<Gd<Material>>,
        /// As [member SeededMaze3D.door_frame_material].
        #[var(set = set_door_frame_material)]
        #[export]
        door_frame_material: Option<Gd<Material>>,
        /// As [member SeededMaze3D.uv_scale].
        #[var(set = set_uv_scale)]
        #[export(range = (0.01, 4.0, 0.01, or_greater))]
        #[init(val = 1.0)]
        uv_scale: f32,

        /// As [member SeededMaze3D.collision_enabled].
        #[var(set = set_collision_enabled)]
        #[export_group(name = "Collision")]
        #[export]
        #[init(val = true)]
        collision_enabled: bool,
        /// As [member SeededMaze3D.collision_layer].
        #[var(set = set_collision_layer)]
        #[export(flags_3d_physics)]
        #[init(val = 1)]
        collision_layer: i64,
        /// As [member SeededMaze3D.collision_mask].
        #[var(set = set_collision_mask)]
        #[export(flags_3d_physics)]
        #[init(val = 1)]
        collision_mask: i64,

        /// As [member SeededMaze3D.navigation_enabled].
        #[var(set = set_navigation_enabled)]
        #[export_group(name = "Navigation")]
        #[export]
        #[init(val = true)]
        navigation_enabled: bool,
        /// As [member SeededMaze3D.agent_radius].
        #[var(set = set_agent_radius)]
        #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 0.5)]
        agent_radius: f32,
        /// As [member SeededMaze3D.allow_jumps].
        #[var(set = set_allow_jumps)]
        #[export]
        #[init(val = true)]
        allow_jumps: bool,
        /// As [member SeededMaze3D.allow_drops].
        #[var(set = set_allow_drops)]
        #[export]
        #[init(val = true)]
        allow_drops: bool,
        /// As [member SeededMaze3D.navigation_layers].
        #[var(set = set_navigation_layers)]
        #[export(flags_3d_navigation)]
        #[init(val = 1)]
        navigation_layers: i64,

        /// As [member SeededMaze3D.door_width]. Doors are open frames: see
        /// [method SeededMazeChunk3D.get_door_transforms].
        #[var(set = set_door_width)]
        #[export_group(name = "Doors")]
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m"))]
        door_width: f32,
        /// As [member SeededMaze3D.door_height].
        #[var(set = set_door_height)]
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m"))]
        door_height: f32,

        /// Scenes to scatter on the floor or to mount on the walls. A count is for each chunk,
        /// and one that asks for a depth or a zone is refused.
        #[var(set = set_props)]
        #[export_group(name = "Props")]
        #[export]
        props: Array<Option<Gd<SeededMazeProps>>>,

        base: Base<Node3D>,
        state: State,

        /// Whom the chunks follow, such as the player's body. With `null`, they lie round the
        /// node's origin.
        #[export_group(name = "Streaming")]
        #[export]
        target: NodeProperty<Node3D>,
        /// Whether chunks are worked out on other threads. Their nodes are made on the main one.
        #[export]
        #[init(val = true)]
        threaded: bool,
        /// How long the node may work in one frame. It takes at least one step, and starts none
        /// once this has passed. A step is the mesh of one floor of a chunk, say, or one prop.
        #[export(range = (0.0, 16.0, 0.1, or_greater, suffix = "ms"))]
        #[init(val = 2.0)]
        frame_budget: f32,
        /// The cell whose floor on the top layer is at the node's origin. Setting it moves the maze
        /// and leaves the [member target] where it is, which is how to start or arrive far away.
        #[var(set = set_origin_cell)]
        #[export]
        origin_cell: Vector2i,
        /// When the [member target] is this far from the node's origin, [method shift_origin] brings
        /// it back, so that positions stay precise. At 0 that is left to you.
        #[export(range = (0.0, 4000.0, 1.0, or_greater, suffix = "m"))]
        shift_distance: f32,
    }

    #[godot_api]
    impl SeededMazeEndless3D {
        /// Emitted when a chunk has entered the tree. Add what you spawn as its children, and that
        /// moves and goes with it.
        #[signal]
        fn chunk_loaded(chunk: Gd<SeededMazeChunk3D>);

        /// Emitted just before a chunk leaves the tree, because it is far away or is being replaced.
        #[signal]
        fn chunk_dropped(chunk: Gd<SeededMazeChunk3D>);

        /// Emitted for the [param scene] of each of a kit's modules, just before
        /// [signal chunk_loaded]. The [param module] counts cells as the chunk's level does.
        #[signal]
        fn module_placed(scene: Gd<Node3D>, module: Gd<SeededMazeLevelModule>);

        /// Emitted when the maze and the [member target] have moved by [param offset]. Add it to
        /// each other global position that you keep, such as an agent's target.
        #[signal]
        fn origin_shifted(offset: Vector3);

        /// Emitted when the settings give no maze. The node is empty until one of them changes.
        #[signal]
        fn generation_failed(message: GString);

        #[func]
        fn set_origin_cell(&mut self, cell: Vector2i) {
            self.origin_cell = cell;
            self.move_chunks();
        }
    }
}
