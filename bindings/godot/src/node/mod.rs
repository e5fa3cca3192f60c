//! The node: here its properties and signals, and in the modules below what it does with them.

mod assembly;
mod baking;
mod budget;
mod building;
mod buttons;
mod culling;
mod doors;
mod endless;
mod flat;
mod job;
mod kits;
mod lending;
mod lifecycle;
mod lights;
mod merging;
mod node_property;
mod order;
mod parts;
mod paths;
mod pieces;
mod places;
mod props;
mod scene;
mod settings;
mod sources;

pub use scene::instantiate;

use godot::classes::Material;
use godot::prelude::*;
use seeded_maze::{Config, CurveOptions, LayoutOptions, LightmapOptions, StackOptions, Wobble};

use crate::data::{
    SeededMazeGrid, SeededMazeKit, SeededMazeLevel, SeededMazeLevelModule, SeededMazePieceSet,
    SeededMazeProps, SeededMazeRecipe,
};
use crate::rebuilding::rebuilding_properties;
use doors::{Play, default_key_colors};
use lifecycle::State;
use node_property::NodeProperty;

settings::shared_settings!(SeededMaze3D);

rebuilding_properties! {
    /// A maze to walk in, with meshes, collision and navigation, made from a seed.
    ///
    /// Its level comes from the first of these that is set: [member custom_level],
    /// [member custom_grid], [member recipe], [member recipe_file], and last its own
    /// [member width] and the like, which the inspector hides while there is a recipe.
    ///
    /// It shows at once in the editor, and is built again when it enters the running game, so only
    /// its settings are saved. The node's origin is the middle cell's floor on the top layer.
    ///
    /// A cell is `Vector3i(x, y, layer)`. Positions are global.
    #[derive(GodotClass)]
    #[class(tool, init, base = Node3D)]
    pub struct SeededMaze3D {
        /// Whether the maze is generated when the node enters the tree, and once after each frame
        /// in which a property changes. Otherwise, call [method generate].
        #[var(set = set_auto_generate)]
        #[export]
        #[init(val = true)]
        auto_generate: bool,
        /// Whether the maze is worked out on another thread, and its nodes are made over several
        /// frames, so that the game goes on meanwhile. The old maze stays until [signal generated].
        /// Where the engine has no threads, it is worked out in the next frame.
        #[var(set = set_threaded)]
        #[export]
        threaded: bool,

        /// The seed and options of the level. While it is set, the node's own size, shaping, layers
        /// and kit are hidden and do not count. A change to it rebuilds the maze.
        #[var(set = set_recipe)]
        #[export_group(name = "Recipe")]
        #[export]
        recipe: Option<Gd<SeededMazeRecipe>>,
        /// A recipe's JSON file, to use if there is no [member recipe]. It is read each time that
        /// the maze is generated.
        #[var(set = set_recipe_file)]
        #[export(file = "*.json")]
        recipe_file: GString,

        /// Cells from west to east.
        #[var(set = set_width)]
        #[export_group(name = "Layout/Size")]
        #[export(range = (2.0, 101.0, or_greater))]
        #[init(val = 11)]
        width: i64,
        /// Cells from north to south.
        #[var(set = set_height)]
        #[export(range = (2.0, 101.0, or_greater))]
        #[init(val = 11)]
        height: i64,
        /// Whether an even [member width] or [member height] stays even. By default it grows by
        /// one, so that one cell is the centre.
        #[var(set = set_exact_size)]
        #[export]
        exact_size: bool,

        /// Any text. The same seed and settings give the same maze on every machine and in every
        /// release. A recipe's own seed is used instead, unless [member override_seed] is on.
        #[var(set = set_seed)]
        #[export_group(name = "Seed")]
        #[export]
        #[init(val = "level-1".into())]
        seed: GString,
        /// Whether [member seed] is used even if the recipe has a seed of its own.
        #[var(set = set_override_seed)]
        #[export]
        override_seed: bool,

        /// In thousandths: 0 gives short, bushy corridors and 1000 long, winding ones.
        #[var(set = set_bias)]
        #[export_group(name = "Layout/Shaping")]
        #[export(range = (0.0, 1000.0))]
        #[init(val = LayoutOptions::default().bias.into())]
        bias: i64,
        /// The share of dead ends that is opened into loops, in thousandths.
        #[var(set = set_braid)]
        #[export(range = (0.0, 1000.0))]
        braid: i64,
        /// The sides that get an exit.
        #[var(set = set_exits)]
        #[export(flags = (North = 1, East = 2, South = 4, West = 8))]
        #[init(val = 15)]
        exits: i64,
        /// How many open rectangles each layer has.
        #[var(set = set_rooms)]
        #[export(range = (0.0, 50.0, or_greater))]
        rooms: i64,
        /// The minimum width and height of a room, in cells.
        #[var(set = set_room_min_size)]
        #[export(range = (2.0, 20.0, or_greater))]
        #[init(val = LayoutOptions::default().room_min_size.into())]
        room_min_size: i64,
        /// The maximum width and height of a room, in cells.
        #[var(set = set_room_max_size)]
        #[export(range = (2.0, 20.0, or_greater))]
        #[init(val = LayoutOptions::default().room_max_size.into())]
        room_max_size: i64,

        /// How many floors there are. The entry is on the top one, at y = 0, and the goal on the
        /// bottom one. Spiral stairs join them, which need cells of over 5 m: for smaller ones, set
        /// the `stair_length` of a [member recipe].
        #[var(set = set_layers)]
        #[export_group(name = "Layout/Layers")]
        #[export(range = (1.0, 12.0, or_greater))]
        #[init(val = 1)]
        layers: i64,
        /// Ways between each two floors: a stair, then drops and jumps alternately.
        #[var(set = set_connectors_per_layer)]
        #[export(range = (1.0, 20.0, or_greater))]
        #[init(val = StackOptions::default().connectors_per_layer.into())]
        connectors_per_layer: i64,
        /// Which of the [member exits] the floors above the bottom one keep. By default none opens
        /// onto the void.
        #[var(set = set_upper_exits)]
        #[export(flags = (North = 1, East = 2, South = 4, West = 8))]
        upper_exits: i64,

        /// From one cell's centre to the next. With a [member kit], it is the size of one tile of a
        /// module.
        #[var(set = set_cell_size)]
        #[export_group(name = "Dimensions")]
        #[export(range = (0.1, 20.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = Config::default().cell_size)]
        cell_size: f32,
        /// From the floor to the top of a wall.
        #[var(set = set_wall_height)]
        #[export(range = (0.1, 20.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = Config::default().wall_height)]
        wall_height: f32,
        /// Less than [member cell_size], and for [member curved] walls less than half of it.
        #[var(set = set_wall_thickness)]
        #[export(range = (0.01, 5.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = Config::default().wall_thickness)]
        wall_thickness: f32,
        /// From one floor to the next. At 0 it is [member wall_height] plus
        /// [member wall_thickness].
        #[var(set = set_layer_height)]
        #[export(range = (0.0, 20.0, 0.01, or_greater, suffix = "m"))]
        layer_height: f32,
        /// Whether rock is empty space behind walls that curve like any other, rather than square
        /// blocks. With [constant SeededMaze.CHOICE_DEFAULT], it is in a level with a mask or
        /// sparseness.
        #[var(set = set_hollow_rock)]
        #[export(enum = (Default = 0, On = 1, Off = 2))]
        hollow_rock: i64,
        /// Whether floors reach half a cell past the grid's rim, rather than end with the outer
        /// wall. With [constant SeededMaze.CHOICE_DEFAULT], they do unless the level has a mask or
        /// sparseness.
        #[var(set = set_floor_margin)]
        #[export(enum = (Default = 0, On = 1, Off = 2))]
        floor_margin: i64,
        /// The tallest character. Dimensions whose stairs would have less headroom, or less than a
        /// third of it in width, are refused.
        #[var(set = set_walker_height)]
        #[export(range = (0.1, 5.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 1.8)]
        walker_height: f32,
        /// The radius of the widest character. Stairs that are too narrow or too low for it are
        /// still built, with a warning. At 0 there is no check.
        #[var(set = set_walker_radius)]
        #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 0.4)]
        walker_radius: f32,

        /// Whether walls are smoothed and may wobble.
        #[var(set = set_curved)]
        #[export_group(name = "Dimensions/Curves")]
        #[export]
        curved: bool,
        /// How many times the corners of [member curved] walls are cut.
        #[var(set = set_smoothing)]
        #[export(range = (0.0, 8.0))]
        #[init(val = CurveOptions::default().smoothing.into())]
        smoothing: i64,
        /// How far a wave moves [member curved] walls sideways, up to 0.225 of a cell. The
        /// [member seed] decides its phase.
        #[var(set = set_wobble_amplitude)]
        #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "m"))]
        wobble_amplitude: f32,
        /// From one crest of that wave to the next.
        #[var(set = set_wobble_wavelength)]
        #[export(range = (0.1, 50.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = Wobble::default().wavelength)]
        wobble_wavelength: f32,

        /// Whether meshes are built. Turn it off when a [member kit]'s scenes bring their own.
        #[var(set = set_meshes_enabled)]
        #[export_group(name = "Look/Meshes")]
        #[export]
        #[init(val = true)]
        meshes_enabled: bool,
        /// Your own modular walls and floors, which are drawn in place of the plain meshes. Set the
        /// dimensions to theirs: collision and navigation stay the node's. They cannot be
        /// [member curved].
        #[var(set = set_pieces)]
        #[export]
        pieces: Option<Gd<SeededMazePieceSet>>,
        /// Whether each floor has a ceiling, the top one included.
        #[var(set = set_ceilings)]
        #[export]
        ceilings: bool,
        /// Cells on a side of each mesh, so that those out of sight are not drawn. At 0 there is
        /// one mesh to a layer. The Compatibility and Mobile renderers draw 8 lights on a mesh, so
        /// torches need a small size, such as 3. The node's warning names one that will do.
        #[var(set = set_chunk_size)]
        #[export(range = (0.0, 64.0, or_greater))]
        #[init(val = 16)]
        chunk_size: i64,

        /// For walls. `null` gives a plain colour.
        #[var(set = set_wall_material)]
        #[export_group(name = "Look/Materials")]
        #[export]
        wall_material: Option<Gd<Material>>,
        /// For floors.
        #[var(set = set_floor_material)]
        #[export]
        floor_material: Option<Gd<Material>>,
        /// For [member ceilings].
        #[var(set = set_ceiling_material)]
        #[export]
        ceiling_material: Option<Gd<Material>>,
        /// For stairs.
        #[var(set = set_stair_material)]
        #[export]
        stair_material: Option<Gd<Material>>,
        /// For door frames. `null` gives the [member wall_material].
        #[var(set = set_door_frame_material)]
        #[export]
        door_frame_material: Option<Gd<Material>>,
        /// How often a texture repeats in one metre.
        #[var(set = set_uv_scale)]
        #[export(range = (0.01, 4.0, 0.01, or_greater))]
        #[init(val = 1.0)]
        uv_scale: f32,

        /// Whether static bodies are built: merged boxes for straight walls and floors, and
        /// triangles for curved walls and stairs. Doors have theirs either way.
        #[var(set = set_collision_enabled)]
        #[export_group(name = "Play/Collision")]
        #[export]
        #[init(val = true)]
        collision_enabled: bool,
        /// The physics layers that the maze is in.
        #[var(set = set_collision_layer)]
        #[export(flags_3d_physics)]
        #[init(val = 1)]
        collision_layer: i64,
        /// The physics layers that the maze scans.
        #[var(set = set_collision_mask)]
        #[export(flags_3d_physics)]
        #[init(val = 1)]
        collision_mask: i64,

        /// Whether a navigation region and its links are built. They need no baking. Keep
        /// [member NavigationAgent3D.path_desired_distance] below [member agent_radius], and the
        /// body's origin at its feet. In a large maze, set
        /// [member NavigationAgent3D.path_search_max_polygons] to 0.
        #[var(set = set_navigation_enabled)]
        #[export_group(name = "Play/Navigation")]
        #[export]
        #[init(val = true)]
        navigation_enabled: bool,
        /// How far the navigation mesh keeps from walls and holes.
        #[var(set = set_agent_radius)]
        #[export(range = (0.0, 3.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 0.5)]
        agent_radius: f32,
        /// Whether jumps get navigation links, which lead up as well as down. Turn it off for agents
        /// that cannot jump a whole floor.
        #[var(set = set_allow_jumps)]
        #[export]
        #[init(val = true)]
        allow_jumps: bool,
        /// Whether drops get navigation links. Without them, agents go round the holes.
        #[var(set = set_allow_drops)]
        #[export]
        #[init(val = true)]
        allow_drops: bool,
        /// The navigation layers of the region and its links.
        #[var(set = set_navigation_layers)]
        #[export(flags_3d_navigation)]
        #[init(val = 1)]
        navigation_layers: i64,

        /// The width of a door, to which a frame narrows the corridor. At 0 it is as wide as the
        /// corridor. A secret door has no frame.
        #[var(set = set_door_width)]
        #[export_group(name = "Play/Doors and Keys")]
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m"))]
        door_width: f32,
        /// The height of a door, above which a frame closes the corridor. At 0 it is as high as the
        /// walls.
        #[var(set = set_door_height)]
        #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "m"))]
        door_height: f32,
        /// How a plain door looks. Those start open. [SeededMazeDoor3D] says how to make a door's
        /// scene, and `null` gives a coloured slab.
        #[var(set = set_plain_door_scene)]
        #[export]
        plain_door_scene: Option<Gd<PackedScene>>,
        /// How a locked door looks, by the id of its key. A list that is too short starts again,
        /// so one scene serves for all.
        #[var(set = set_locked_door_scenes)]
        #[export]
        locked_door_scenes: Array<Option<Gd<PackedScene>>>,
        /// How a secret door looks. `null` gives a piece of wall.
        #[var(set = set_secret_door_scene)]
        #[export]
        secret_door_scene: Option<Gd<PackedScene>>,
        /// How a shortcut looks. It is first opened from its +Z side.
        #[var(set = set_shortcut_door_scene)]
        #[export]
        shortcut_door_scene: Option<Gd<PackedScene>>,
        /// How a one-way door looks. It is passed towards its -Z, and is not hidden while open.
        #[var(set = set_one_way_door_scene)]
        #[export]
        one_way_door_scene: Option<Gd<PackedScene>>,
        /// How a key looks, by its id. A list that is too short starts again. See
        /// [SeededMazeKey3D].
        #[var(set = set_key_scenes)]
        #[export]
        key_scenes: Array<Option<Gd<PackedScene>>>,
        /// The colour of each key and its doors, by its id. A list that is too short starts again.
        #[var(set = set_key_colors)]
        #[export]
        #[init(val = default_key_colors())]
        key_colors: PackedColorArray,

        /// Scenes to scatter on the floor or to mount on the walls. Those on the floor keep out of
        /// the cells of earlier entries, so add a new entry at the end, and nothing else moves.
        #[var(set = set_props)]
        #[export_group(name = "Play/Props")]
        #[export]
        props: Array<Option<Gd<SeededMazeProps>>>,

        /// Modules to fill the cells with, which makes a dungeon. The scenes that they name are
        /// placed and turned, on every floor.
        #[var(set = set_kit)]
        #[export_group(name = "Kit")]
        #[export]
        kit: Option<Gd<SeededMazeKit>>,
        /// A level to build in place of a generated one, such as one that [method edit] made or
        /// one from a save. It is not saved with the scene.
        #[var(set = set_custom_level)]
        custom_level: Option<Gd<SeededMazeLevel>>,
        /// Like [member custom_level], but the node's [member kit] fills it.
        #[var(set = set_custom_grid)]
        custom_grid: Option<Gd<SeededMazeGrid>>,

        base: Base<Node3D>,
        state: State,
        play: Play,

        /// Whether the kit fills the maze of every seed, and what it lacks, as the inspector shows it.
        /// It is empty if there is no kit. See [method SeededMazeRecipe.get_coverage].
        #[export(multiline)]
        #[var(get = get_kit_coverage, no_set, usage_flags = [EDITOR, READ_ONLY])]
        kit_coverage: PhantomVar<GString>,

        /// Whether the meshes, modules, doors, keys and props that the viewport's camera cannot see
        /// are hidden in a game. What is hidden casts no shadow and gives no light. A smaller
        /// [member chunk_size] hides more.
        #[export_group(name = "Look/Occlusion Culling")]
        #[export]
        hide_unseen: bool,
        /// Whether [member hide_unseen] also hides what is behind shut doors. Leave it off if one
        /// can see through your doors, or if they shut slowly.
        #[export]
        opaque_doors: bool,

        /// The width of a texel in the second set of UVs that [method bake] gives meshes, for a
        /// [LightmapGI]. Keep it within [member wall_thickness], or light leaks under walls. At 0
        /// there is no second set.
        #[export_group(name = "Look/Baking")]
        #[export(range = (0.0, 2.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = LightmapOptions::default().texel_size)]
        lightmap_texel_size: f32,
        /// Whether [method bake] gives each chunk an [OccluderInstance3D] of its walls and floor.
        /// [b]Debian's build of Godot 4.6 crashes[/b] on drawing any occluder while
        /// [member ProjectSettings.rendering/occlusion_culling/use_occlusion_culling] is on.
        #[export]
        bake_occluders: bool,

        /// How long a [member threaded] build may work on its nodes in one frame. It takes at least
        /// one step, and starts none once this has passed. A step is one chunk's mesh, say.
        #[export_group(name = "Play/Threading")]
        #[export(range = (0.0, 16.0, 0.1, or_greater, suffix = "ms"))]
        #[init(val = 4.0)]
        frame_budget: f32,

        /// Whoever picks up the keys and tries the doors that come within [member reach]. With
        /// `null`, call [method take_key] and [method try_door] yourself.
        #[export_group(name = "Play/Player")]
        #[export]
        player: NodeProperty<Node3D>,
        /// How near the [member player] must come to a key or a door, seen from above. For a secret
        /// door it is half of this.
        #[export(range = (0.0, 5.0, 0.01, or_greater, suffix = "m"))]
        #[init(val = 1.2)]
        reach: f32,
        /// Whether the [member player] tries each door on coming to it. Turn it off if a button
        /// opens doors in your game.
        #[export]
        #[init(val = true)]
        player_opens_doors: bool,

        /// The inspector's button for [method new_seed].
        #[export_group(name = "")]
        #[export_tool_button(fn = Self::press_new_seed, name = "New Seed", icon = "RandomNumberGenerator")]
        new_seed_button: PhantomVar<Callable>,
        /// The inspector's button that sets [member recipe] to the result of [method to_recipe].
        #[export_tool_button(fn = Self::press_make_recipe, name = "Make Recipe", icon = "New")]
        make_recipe_button: PhantomVar<Callable>,
        /// The inspector's button for [method generate], which shows changes to a kit or a file.
        #[export_tool_button(fn = Self::generate, name = "Generate", icon = "Reload")]
        generate_button: PhantomVar<Callable>,
        /// The inspector's button that adds the result of [method bake] to the scene, and turns
        /// [member auto_generate] off.
        #[export_tool_button(fn = Self::press_bake, name = "Bake to Nodes", icon = "Bake")]
        bake_button: PhantomVar<Callable>,
    }

    #[godot_api]
    impl SeededMaze3D {
        /// Emitted at the end of each frame in which a maze was built, so a parent's `_ready` is in
        /// time to await the first.
        #[signal]
        fn generated();

        #[func]
        fn get_kit_coverage(&self) -> GString {
            self.coverage_text().clone()
        }

        /// Emitted for the [param scene] of each of a kit's modules, just before [signal generated].
        /// The [param module] has its ports, depth and zone.
        #[signal]
        fn module_placed(scene: Gd<Node3D>, module: Gd<SeededMazeLevelModule>);

        /// Emitted in place of [signal generated] when the settings give no maze.
        #[signal]
        fn generation_failed(message: GString);

        /// Emitted when one of [method get_doors] has opened.
        #[signal]
        fn door_opened(door: i64);

        /// Emitted when one of [method get_doors] has shut.
        #[signal]
        fn door_shut(door: i64);

        /// Emitted when the player tries one of [method get_doors], and cannot open it.
        #[signal]
        fn door_refused(door: i64);

        /// Emitted when one of [method get_keys] has been picked up.
        #[signal]
        fn key_taken(key: i64);
    }
}
