extends TestCase
## The keys that shape a dungeon, and its room graph.

const MASK = ["#........", ".........", ".........", ".........", ".........", "........#"]
const FULL = [".........", ".........", ".........", ".........", ".........", "........."]
const BOSS = {name = "boss", width = 2, height = 2}
const BASE = {seed = "7", layers = 2, mask = MASK, fixedRooms = [BOSS], connectors = 1}
const CRYPT = {
	seed = "crypt",
	width = 15,
	height = 11,
	layers = 2,
	rooms = 3,
	roomDoors = [1, 3],
	sparseness = 700,
	exits = [],
}


## Each is a key, its value in Godot's types, and the same in JSON.
func shaping_values():
	var stairs: Array[Vector3i] = [Vector3i(0, 5, 0)]
	var rooms: Array[Dictionary] = [BOSS.merged({layer = 1, doors = Vector2i(2, 3)})]
	return [
		["mask", PackedStringArray(FULL), FULL],
		["mask", "\n".join(FULL), FULL],
		["mask", [PackedStringArray(MASK), FULL], [MASK, FULL]],
		["fixedRooms", rooms, [BOSS.merged({layer = 1, doors = [2, 3]})]],
		["start", Vector3i(1, 0, 1), {x = 1, y = 0, layer = 1}],
		["start", Vector2i(1, 0), {x = 1, y = 0}],
		["start", {exit = SeededMaze.WEST}, {exit = "west"}],
		["goal", {room = &"boss"}, {room = "boss"}],
		["goal", {steps = Vector2i(2, 4)}, {steps = [2, 4]}],
		["goal", &"farthest", "farthest"],
		["stairs", "far", "far"],
		["stairs", stairs, [{x = 0, y = 5}]],
	]


func test_shapes_take_godots_types_and_survive_in_a_saved_scene():
	var plain = SeededMazeLevel.generate(recipe_of(BASE)).to_json()
	for row in shaping_values():
		var expected = SeededMazeLevel.generate(recipe_of({row[0]: row[2]}.merged(BASE))).to_json()
		check(expected != plain, "%s changes the level" % [row])
		var scene = PackedScene.new()
		scene.pack(add_maze({recipe = with(recipe_of(BASE), {row[0].to_snake_case(): row[1]})}))
		for path in ["user://shaped.tscn", "user://shaped.scn"]:
			var maze = saved_and_loaded(scene, path).instantiate()
			add_child(maze)
			equal(maze.get_level().to_json(), expected, row)


func test_shapes_are_read_back_and_bad_ones_refused():
	var recipe = with(recipe_of(BASE), {goal_json = "farthest"})
	equal([recipe.goal, recipe.mask, recipe.stairs], ["farthest", MASK, "deadEnds"])
	refused(recipe.set_value("start", {exit = 3}), "side", false)
	refused(recipe.set_value("goal", "furthest"), "furthest", false)
	refused(SeededMazeLevel.generate(with(recipe, {goal = {steps = Vector2i(9, 2)}})), "steps")
	with(recipe, {goal = null, mask_json = "\n".join(FULL)})
	equal(JSON.parse_string(recipe.to_json()).mask, FULL, "a mask typed into the inspector")


func test_regions_and_depths_agree_with_the_grid():
	var level = SeededMazeLevel.generate(recipe_of(CRYPT))
	var grid = level.get_grid()
	var graph = level.get_room_graph()
	var cells = cells_of(grid)
	equal(Array(graph.get_cell_regions()), cells.map(graph.get_region_at))
	equal(Array(graph.get_depths()), cells.map(graph.get_depth_at))
	for cell in cells + [Vector3i(-1, 0, 0)]:
		var steps = grid.find_path(level.get_start(), cell) if grid.is_walkable(cell) else []
		equal(graph.get_depth_at(cell), steps.size() - 1, "the depth of %s" % cell)
		equal(graph.get_region_at(cell) >= 0, grid.is_walkable(cell))
	var regions = graph.get_regions()
	for number in regions.size():
		var own = cells.filter(func(cell): return graph.get_region_at(cell) == number)
		equal([regions[number].cell_count, regions[number].layer], [own.size(), own[0].z])
		equal(regions[number].depth, own.map(graph.get_depth_at).min())
	equal(regions[0].cell_count, level.get_rooms()[0].rect.get_area())
	check(graph.get_figures().loops < grid.get_figures().loops, "a room is not a heap of loops")
	equal(JSON.parse_string(graph.to_json()).regions.size(), regions.size())


func test_a_door_hangs_in_each_doorway_of_a_moved_node():
	var place = Transform3D(Basis(Vector3.UP, 0.7), Vector3(5, 2, -9))
	var maze = add_maze({recipe = recipe_of(CRYPT), transform = place})
	var graph = maze.get_room_graph()
	var doorways = graph.get_doorways()
	var doors = maze.get_doorway_transforms()
	var local = graph.get_doorway_transforms(maze.get_config())
	var half = maze.cell_size / 2
	check(doorways.size() >= 6, "each room has a doorway")
	for index in doorways.size():
		var way = doorways[index]
		var next = way.cell + STEPS[way.side]
		equal([graph.get_region_at(way.cell), graph.get_region_at(next)], [way.room, way.beyond])
		var link = Vector2i(mini(way.room, way.beyond), maxi(way.room, way.beyond))
		check(link in graph.get_links(), "%s is a link" % link)
		near(doors[index] * (Vector3.BACK * half), maze.cell_to_global(way.cell))
		near(doors[index] * (Vector3.FORWARD * half), maze.cell_to_global(next))
		near(doors[index].basis.determinant(), 1.0)
		check(doors[index].is_equal_approx(place * local[index]), "the node moves it")
	maze.clear()
	refused(maze.get_room_graph(), "no maze")


## The box round a node's meshes, which must be the same as from the data API.
func bounds_of(properties):
	var maze = add_maze(properties.merged({cell_size = 2.0, chunk_size = 0}))
	var options = with(SeededMazeMeshOptions.new(), {floor_margin = maze.floor_margin})
	var mesh = nodes_of(maze, "MeshInstance3D")[0].mesh
	equal(maze.get_grid().build_meshes(maze.get_config(), options)[0].get_faces(), mesh.get_faces())
	return mesh.get_aabb()


func test_hollow_rock_and_the_margin_follow_the_level_unless_chosen():
	var plain = recipe_of({seed = "a", width = 5, height = 3})
	var masked = recipe_of({seed = "a", mask = ["##...", "##...", "##..."]})
	var on = SeededMaze.CHOICE_ON
	var off = SeededMaze.CHOICE_OFF
	near(bounds_of({recipe = plain}).size.x, 12.0)
	near(bounds_of({recipe = plain, floor_margin = off}).size.x, 10.2)
	near(bounds_of({recipe = masked}).size.x, 6.2)
	near(bounds_of({recipe = masked, hollow_rock = off}).size.x, 10.2)
	near(bounds_of({recipe = masked, hollow_rock = off, floor_margin = on}).size.x, 12.0)
	var thick = {recipe = plain, wall_thickness = 1.0, agent_radius = 0.4, floor_margin = off}
	near(bounds_of(thick).size.x, 11.0)
	refused(add_maze({hollow_rock = 3}).get_level(), "hollow_rock")


func test_a_flight_is_checked_as_a_flight_and_has_no_links():
	var recipe = recipe_of(CRYPT.merged({stairLength = 2, connectors = 1}))
	var maze = add_maze({recipe = recipe, cell_size = 2.0, wall_height = 3.0})
	equal([maze.get_warnings().size(), nodes_of(maze, "NavigationLink3D")], [0, []])
	var stair = maze.get_grid().get_connectors()[0]
	var top = maze.cell_to_global(stair.from)
	var bottom = maze.cell_to_global(stair.to)
	equal(maze.global_to_cell(top.lerp(bottom, 0.4)), stair.from)
	equal(maze.get_grid().position_to_cell(top.lerp(bottom, 0.6), maze.get_config()), stair.to)
	with(maze, {walker_radius = 1.0}).generate()
	expect_warnings(1)
	check("flight" in maze.get_warnings()[0], "the warning names the flight")
	recipe.stair_length = 1
	maze.generate()
	refused(maze.get_level(), "stairLength of 2")
