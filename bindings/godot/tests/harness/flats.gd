@tool
class_name Flats
extends TestCase
## What the tests of SeededMaze2D have in common.

const TILE_SET = "res://addons/seeded_maze/demo/top_down/tiles.tres"
const TERRAINS = {wall_terrain = 0, floor_terrain = 1}
const SPEED = 600.0
const MOST_FRAMES_PER_CELL = 60
## Between them, they have every kind of door, connector and wall.
const RECIPES = [
	{width = 11, height = 9, rooms = 1, locks = 2, secrets = 1, shortcuts = 1},
	{width = 7, height = 7, layers = 2, sparseness = 400, stairLength = 2, locks = 2},
	{width = 5, height = 5, layers = 3, connectors = 3, locks = 1, smallKeys = true},
]


## Each maze gets a world of its own.
func add_flat(properties = {}):
	var world = SubViewport.new()
	add_child(world)
	var maze = with(SeededMaze2D.new(), properties)
	world.add_child(maze)
	return maze


func new_map():
	return with(TileMapLayer.new(), {tile_set = load(TILE_SET)})


func add_painted(properties):
	var map = new_map()
	var maze = add_flat(properties.merged({tile_map_layer = map}))
	maze.add_child(map)
	return maze


func kit_recipe():
	var kit = JSON.parse_string(fixture("dungeon.json"))
	return recipe_of({seed = "kit", width = 5, height = 3, kit = kit})


func corridor(kind):
	var door = {x = 1, y = 0, side = "east", kind = kind}
	var keys = {floors = [["d557"]], start = {x = 0, y = 0}, goal = {x = 3, y = 0}, doors = [door]}
	return SeededMazeLevel.from_json(JSON.stringify(keys))


func add_body(maze):
	var body = with(CharacterBody2D.new(), {collision_layer = 0, motion_mode = 1})
	body.add_child(with(CollisionShape2D.new(), {shape = with(CircleShape2D.new(), {radius = 5})}))
	maze.get_parent().add_child(body)
	body.global_position = maze.get_entry_position()
	return body


func advance(body, to, speed = SPEED):
	var way = to - body.global_position
	body.velocity = (way / get_physics_process_delta_time()).limit_length(speed)
	body.move_and_slide()


## Call it in each physics frame, and go on to the path's next cell once it returns true.
func walk_to(maze: SeededMaze2D, body: CharacterBody2D, cell: Vector3i) -> bool:
	var place: Vector2 = maze.cell_to_global(cell)
	if cell.z != maze.layer and maze.get_connectors_at(body.global_position):
		maze.layer = cell.z
		body.global_position = place
	var way: Vector2 = place - body.global_position
	body.velocity = (way / get_physics_process_delta_time()).limit_length(SPEED)
	body.move_and_slide()
	return cell.z == maze.layer and way.length() < 1.0


## Returns whether the body got to the cell.
func push(maze, body, cell):
	for frame in MOST_FRAMES_PER_CELL:
		await physics_frames(1)
		if walk_to(maze, body, cell):
			return true
	return false


## A map learns of its regions on another thread, so this waits for the answer that is due.
func becomes_reachable(maze, from, to, expected = true):
	for attempt in 500:
		await physics_frames(1)
		var map = maze.get_world_2d().navigation_map
		if NavigationServer2D.map_get_iteration_id(map) > 0:
			var path = NavigationServer2D.map_get_path(map, from, to, true)
			if path and (path[0].distance_to(from) + path[-1].distance_to(to) < 1) == expected:
				return true
		OS.delay_msec(4)
	return false


func is_solid_at(maze, point):
	var query = with(PhysicsPointQueryParameters2D.new(), {position = point})
	return not maze.get_world_2d().direct_space_state.intersect_point(query).is_empty()


## Its tiles, and the outlines of all that it draws or casts shadows from.
func looks_of(maze):
	var map = maze.tile_map_layer
	var places = map.get_used_cells()
	places.sort()
	return [
		places.map(func(it): return [it, map.get_cell_atlas_coords(it)]),
		nodes_of(maze, "Polygon2D").map(func(it): return it.polygon),
		nodes_of(maze, "LightOccluder2D").map(func(it): return it.occluder.polygon),
	]


func places_of(tiles):
	var width = tiles.get_size().x
	var place = func(index): return Vector2i(index % width, floori(float(index) / width))
	return range(tiles.get_values().size()).map(place)
