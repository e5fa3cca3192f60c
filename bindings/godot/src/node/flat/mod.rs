//! The 2D node: here its properties and signals, and in the modules below what it does with them.

mod building;
mod changes;
mod door_nodes;
mod doors;
mod floor;
mod fog;
mod lifecycle;
mod looks;
mod navigation;
mod painting;
mod places;
mod plane;
mod player;
mod props;
mod terrain;
mod tile_map;

use godot::classes::TileMapLayer;
use godot::prelude::*;

use super::doors::{Play, default_key_colors};
use super::scene::Weak;
use crate::answer::Refusal;
use crate::data::{SeededMazeLevel, SeededMazeProps, SeededMazeRecipe};
use crate::node::node_property::NodeProperty;
use crate::rebuilding::rebuilding_properties;
use lifecycle::State;

super::settings::recipe_settings!(SeededMaze2D);

const NO_TILE: Vector2i = Vector2i::splat(-1);

rebuilding_properties! {
    /// A level seen from above, with tiles, collision, shadows and navigation, made from a recipe.
    ///
    /// Its level comes from the first of these that is set: [member custom_level], [member recipe]
    /// and [member recipe_file]. With none, it is a plain maze of 11 by 11 cells.
    ///
    /// It paints a [member tile_map_layer], or draws the level in plain colours. It shows at once in
    /// the editor, and is built again in the running game, so only its settings are saved. It shows
    /// one floor at a time, whose north-western corner is the origin of that map, or of the node.
    ///
    /// A cell is `Vector3i(x, y, layer)`. Positions are global.
    #[derive(GodotClass)]
    #[class(tool, init, base = Node2D)]
    pub struct SeededMaze2D {
        /// Whether the maze is generated when the node enters the tree, and once after each frame
        /// in which a property changes. Otherwise, call [method generate].
        #[var(set = set_auto_generate)]
        #[export]
        #[init(val = true)]
        auto_generate: bool,

        /// The seed and options of the level. A change to it rebuilds the maze.
        #[var(set = set_recipe)]
        #[export_group(name = "Recipe")]
        #[export]
        recipe: Option<Gd<SeededMazeRecipe>>,
        /// A recipe's JSON file, to use if there is no [member recipe]. It is read each time that
        /// the maze is generated.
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
        /// A level to build in place of a generated one, such as an imported map or one that
        /// [method edit] made. It is not saved with the scene.
        #[var(set = set_custom_level)]
        custom_level: Option<Gd<SeededMazeLevel>>,

        /// Tiles across a cell, from 1 to 64.
        #[var(set = set_corridor_width)]
        #[export_group(name = "Dimensions")]
        #[export(range = (1.0, 8.0, or_greater))]
        #[init(val = 1)]
        corridor_width: i64,
        /// Tiles across a wall, up to 64. With 0 only rock is solid, and other walls are thin lines.
        /// With -1 it is 0 for a kit or an imported tile map, which are then one to one, and
        /// otherwise 1.
        #[var(set = set_wall_width)]
        #[export(range = (-1.0, 8.0, or_greater))]
        #[init(val = -1)]
        wall_width: i64,
        /// The size of a tile, unless the [member tile_map_layer] has a tile set, which then decides.
        #[var(set = set_tile_size)]
        #[export]
        #[init(val = Vector2i::splat(32))]
        tile_size: Vector2i,

        /// The source in the tile set that the plain tiles below are from.
        #[var(set = set_source_id)]
        #[export_group(name = "Look/Tiles")]
        #[export]
        source_id: i64,
        /// The atlas coordinates of the tile for walls and rock, or `(-1, -1)` for none.
        #[var(set = set_wall_tile)]
        #[export]
        wall_tile: Vector2i,
        /// The same for all that is open.
        #[var(set = set_floor_tile)]
        #[export]
        #[init(val = NO_TILE)]
        floor_tile: Vector2i,
        /// A tile for rooms, in place of the floor's.
        #[var(set = set_room_tile)]
        #[export]
        #[init(val = NO_TILE)]
        room_tile: Vector2i,
        /// A tile for stairs and jumps that lead up.
        #[var(set = set_up_tile)]
        #[export]
        #[init(val = NO_TILE)]
        up_tile: Vector2i,
        /// A tile for stairs that lead down.
        #[var(set = set_down_tile)]
        #[export]
        #[init(val = NO_TILE)]
        down_tile: Vector2i,
        /// A tile for drops and jumps that lead down.
        #[var(set = set_hole_tile)]
        #[export]
        #[init(val = NO_TILE)]
        hole_tile: Vector2i,
        /// The tile set's terrain set that the next two are in.
        #[var(set = set_terrain_set)]
        #[export_group(name = "Look/Terrains")]
        #[export]
        terrain_set: i64,
        /// A terrain for walls and rock, in place of [member wall_tile], or -1. Each place gets the
        /// tile whose peering bits fit best, and among equals the seed picks by their probability.
        #[var(set = set_wall_terrain)]
        #[export(range = (-1.0, 16.0, or_greater))]
        #[init(val = -1)]
        wall_terrain: i64,
        /// The same, in place of [member floor_tile].
        #[var(set = set_floor_terrain)]
        #[export(range = (-1.0, 16.0, or_greater))]
        #[init(val = -1)]
        floor_terrain: i64,
        /// For walls if there is no tile set, and always for thin walls.
        #[var(set = set_wall_color)]
        #[export_group(name = "Look/Colors")]
        #[export]
        #[init(val = Color::from_rgb(0.78, 0.73, 0.65))]
        wall_color: Color,
        /// For floors if there is no tile set.
        #[var(set = set_floor_color)]
        #[export]
        #[init(val = Color::from_rgb(0.2, 0.23, 0.27))]
        floor_color: Color,

        /// Whether static bodies of merged rectangles are built. Doors have theirs either way.
        #[var(set = set_collision_enabled)]
        #[export_group(name = "Play/Collision")]
        #[export]
        #[init(val = true)]
        collision_enabled: bool,
        /// The physics layers that the maze is in.
        #[var(set = set_collision_layer)]
        #[export(flags_2d_physics)]
        #[init(val = 1)]
        collision_layer: i64,
        /// The physics layers that the maze scans.
        #[var(set = set_collision_mask)]
        #[export(flags_2d_physics)]
        #[init(val = 1)]
        collision_mask: i64,

        /// Whether walls and shut doors cast shadows from a [Light2D] that has them on.
        #[var(set = set_occluders_enabled)]
        #[export_group(name = "Look/Light")]
        #[export]
        #[init(val = true)]
        occluders_enabled: bool,
        /// The [member LightOccluder2D.occluder_light_mask] of those.
        #[var(set = set_occluder_light_mask)]
        #[export(flags_2d_render)]
        #[init(val = 1)]
        occluder_light_mask: i64,

        /// Whether navigation regions are built. They need no baking, and are cut at shut doors.
        /// Keep [member NavigationAgent2D.path_desired_distance] below [member agent_radius].
        #[var(set = set_navigation_enabled)]
        #[export_group(name = "Play/Navigation")]
        #[export]
        #[init(val = true)]
        navigation_enabled: bool,
        /// How far the navigation polygon keeps from walls. It must be under half a corridor.
        #[var(set = set_agent_radius)]
        #[export(range = (0.0, 64.0, 0.1, or_greater, suffix = "px"))]
        #[init(val = 6.0)]
        agent_radius: f32,
        /// The navigation layers of the regions and links.
        #[var(set = set_navigation_layers)]
        #[export(flags_2d_navigation)]
        #[init(val = 1)]
        navigation_layers: i64,

        /// How a plain door looks. Those start open. [SeededMazeDoor2D] says how to make a door's
        /// scene, and `null` gives a coloured slab.
        #[var(set = set_plain_door_scene)]
        #[export_group(name = "Play/Doors and Keys")]
        #[export]
        plain_door_scene: Option<Gd<PackedScene>>,
        /// How a locked door looks, by the id of its key. A list that is too short starts again,
        /// so one scene serves for all.
        #[var(set = set_locked_door_scenes)]
        #[export]
        locked_door_scenes: Array<Option<Gd<PackedScene>>>,
        /// How a secret door looks. With `null`, it is painted and casts shadows as wall while it is shut.
        #[var(set = set_secret_door_scene)]
        #[export]
        secret_door_scene: Option<Gd<PackedScene>>,
        /// How a shortcut looks. It is first opened from its +Y side.
        #[var(set = set_shortcut_door_scene)]
        #[export]
        shortcut_door_scene: Option<Gd<PackedScene>>,
        /// How a one-way door looks. It is passed towards its -Y, and is not hidden while open.
        #[var(set = set_one_way_door_scene)]
        #[export]
        one_way_door_scene: Option<Gd<PackedScene>>,
        /// How a key looks, by its id. A list that is too short starts again. See
        /// [SeededMazeKey2D].
        #[var(set = set_key_scenes)]
        #[export]
        key_scenes: Array<Option<Gd<PackedScene>>>,
        /// The colour of each key and its doors, by its id. A list that is too short starts again.
        #[var(set = set_key_colors)]
        #[export]
        #[init(val = default_key_colors())]
        key_colors: PackedColorArray,

        /// Scenes to scatter on the floor or to mount on the walls. Here their lengths count in
        /// tiles, and their roots are [Node2D]s, which are not turned.
        #[var(set = set_props)]
        #[export_group(name = "Play/Props")]
        #[export]
        props: Array<Option<Gd<SeededMazeProps>>>,

        base: Base<Node2D>,
        state: State,
        play: Play,

        /// Whether fog covers what the [member player] does not see, in the running game.
        #[export_group(name = "Look/Fog of War")]
        #[export]
        fog_of_war: bool,
        /// How far the player sees, in cells. At 0 there is no limit.
        #[export(range = (0.0, 32.0, 0.1, or_greater))]
        #[init(val = 8.0)]
        sight_radius: f32,
        /// Covers what has never been seen.
        #[export]
        #[init(val = Color::BLACK)]
        fog_color: Color,
        /// Covers what has been seen, but is out of sight now.
        #[export]
        #[init(val = Color::BLACK.with_alpha(0.55))]
        explored_color: Color,

        /// Whoever picks up the keys and tries the doors that come within [member reach], takes the
        /// stairs and clears the fog. With `null`, call [method take_key], [method try_door],
        /// [method take_connector] and [method look_from] yourself.
        #[export_group(name = "Play/Player")]
        #[export]
        player: NodeProperty<Node2D>,
        /// How near the [member player] must come to a key or a door. For a secret door it is half
        /// of this.
        #[export(range = (0.0, 128.0, 0.1, or_greater, suffix = "px"))]
        #[init(val = 24.0)]
        reach: f32,
        /// Whether the [member player] tries each door on coming to it.
        #[export]
        #[init(val = true)]
        player_opens_doors: bool,
        /// Whether the [member player] takes a stair on stepping onto it. Holes, and a place with
        /// stairs both up and down, are left to [method take_connector].
        #[export]
        #[init(val = true)]
        player_takes_stairs: bool,

        /// The map to paint, whose tile set must be square. Only its empty places are painted, and
        /// only those are cleared again, so your own tiles stay. What is painted is not saved. The
        /// level follows the map's transform, and is built again for another tile set or tile size.
        #[export_group(name = "")]
        #[var(get = get_tile_map_layer, set = set_tile_map_layer)]
        #[export]
        tile_map_layer: PhantomVar<Option<Gd<TileMapLayer>>>,
        /// The floor that is shown, from 0 for the top. The others are hidden and disabled. In the
        /// running game, a new level begins with the floor of its start.
        #[var(set = set_layer)]
        #[export(range = (0.0, 12.0, or_greater))]
        layer: i64,
        /// The inspector's button for [method new_seed].
        #[export_tool_button(fn = Self::new_seed, name = "New Seed", icon = "RandomNumberGenerator")]
        new_seed_button: PhantomVar<Callable>,
        /// The inspector's button for [method generate], which shows changes to a tile set or a file.
        #[export_tool_button(fn = Self::generate, name = "Generate", icon = "Reload")]
        generate_button: PhantomVar<Callable>,
    }

    #[godot_api]
    impl SeededMaze2D {
        /// Emitted at the end of each frame in which a maze was built, so a parent's `_ready` is in
        /// time to await the first.
        #[signal]
        fn generated();

        /// Emitted in place of [signal generated] when the settings give no maze.
        #[signal]
        fn generation_failed(message: GString);

        /// Emitted when another floor of the same maze is shown.
        #[signal]
        fn layer_changed(layer: i64);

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

        #[func]
        fn get_tile_map_layer(&self) -> Option<Gd<TileMapLayer>> {
            self.state.tile_map?.get()
        }

        #[func]
        fn set_tile_map_layer(&mut self, tile_map: Option<Gd<TileMapLayer>>) {
            self.state.tile_map = tile_map.as_ref().map(Weak::of);
            self.changed("tile_map_layer");
        }

        #[func]
        fn set_layer(&mut self, layer: i64) {
            self.change_layer(layer).unwrap_or_else(Refusal::report);
        }
    }
}
