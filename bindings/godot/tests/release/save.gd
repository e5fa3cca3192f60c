extends SceneTree
## Saves one of everything that users store, into the folder named after `--`, with what each gives.

const TOWER: Dictionary = {
	width = 6,
	height = 8,
	exact_size = true,
	seed = "tower",
	bias = 350,
	braid = 200,
	exits = SeededMaze.NORTH | SeededMaze.WEST,
	rooms = 1,
	room_min_size = 2,
	room_max_size = 3,
	layers = 3,
	connectors_per_layer = 4,
	upper_exits = SeededMaze.WEST,
	cell_size = 5.0,
	wall_height = 3.0,
	wall_thickness = 0.25,
	layer_height = 3.5,
	walker_height = 1.5,
	curved = true,
	smoothing = 1,
	wobble_amplitude = 0.125,
	wobble_wavelength = 9.0,
	ceilings = true,
	chunk_size = 4,
	uv_scale = 0.5,
	collision_layer = 2,
	collision_mask = 6,
	agent_radius = 0.25,
	allow_jumps = false,
	navigation_layers = 4,
}
const DUNGEON: Dictionary = {
	width = 5,
	height = 3,
	seed = "dungeon",
	cell_size = 2.0,
	auto_generate = false,
	meshes_enabled = false,
	collision_enabled = false,
	navigation_enabled = false,
}
const RECIPE: Dictionary = {
	seed = "recipe",
	width = 13,
	height = 11,
	layers = 2,
	algorithm = "kruskal",
	straightness = 300,
	braid = 300,
	sparseness = 300,
	rooms = 2,
	roomSize = [2, 3],
	roomDoors = [1, 2],
	fixedRooms = [{name = "boss", width = 3, height = 3, layer = 1, doors = 1}],
	start = {exit = "west"},
	goal = {room = "boss"},
	stairs = "far",
	stairLength = 2,
	locks = 2,
	shortcuts = 1,
	secrets = 1,
}
const ENDLESS: Dictionary = {seed = "endless", layers = 2, rooms = 4, braid = 100}

var folder: String = OS.get_cmdline_user_args()[0]
var expected: Dictionary = {}


func _initialize() -> void:
	await process_frame
	DirAccess.make_dir_recursive_absolute(folder)
	var kit := SeededMazeKit.from_json(FileAccess.get_file_as_string("res://fixtures/dungeon.json"))
	save_documents(kit)
	ResourceSaver.save(kit, folder.path_join("kit.tres"))
	save_scene("defaults.tscn", {})
	save_scene("tower.tscn", TOWER.merged({wall_material = StandardMaterial3D.new()}))
	save_scene("dungeon.tscn", DUNGEON.merged({kit = load(folder.path_join("kit.tres"))}))
	save_levels()
	write("expected.json", JSON.stringify(expected, "  "))
	quit()


func write(file: String, text: String) -> void:
	FileAccess.open(folder.path_join(file), FileAccess.WRITE).store_line(text)


func save_documents(kit: SeededMazeKit) -> void:
	var options := SeededMazeOptions.new()
	options.rooms = 1
	options.braid = 300
	var small := SeededMazeLayout.generate(3, 3, "small")
	var mazes: Dictionary = {
		"layout.json": SeededMazeLayout.generate(9, 7, "layout", options),
		"stack.json": SeededMazeStack.generate(5, 5, 2, "stack"),
		"small.json": small,
	}
	for file: String in mazes:
		write(file, mazes[file].to_json())
		expected[file] = {fingerprint = mazes[file].get_fingerprint()}
	write("kit.json", kit.to_json())
	write("composed.json", kit.fill(small, "fill").to_json())

	var module := SeededMazeModule.new()
	module.id = "well"
	module.rows = ["#+#", "+@+", "#+#"]
	module.anchor_symbols = {"@": "spawn"}
	write("module.json", module.to_json())
	var modules: Array[SeededMazeModule] = []
	modules.resize(small.get_grid().get_cell_count())
	modules.fill(module)
	var placements: String = small.placements_to_json(modules)
	write("placements.json", '{"layout":%s,"placements":%s}' % [small.to_json(), placements])
	write("placed.json", small.compose(modules).to_json())


func save_levels() -> void:
	var recipe := SeededMazeRecipe.from_json(JSON.stringify(RECIPE))
	var endless := SeededMazeRecipe.from_json(JSON.stringify(ENDLESS))
	var castle := SeededMazeRecipe.from_json(
		(
			'{"seed": "castle", "width": 11, "height": 9, "layers": 2, "locks": 1, "kit": %s}'
			% FileAccess.get_file_as_string("res://fixtures/keep.json")
		)
	)
	var level := SeededMazeLevel.generate(recipe)
	write("recipe.json", recipe.to_json())
	write("level.json", level.to_json())
	write("endless.json", endless.to_json())
	write("castle.json", castle.to_json())
	write("map.txt", "#####\n#...#\n#.###\n#...#\n#####")
	expected["level.json"] = {fingerprint = level.get_fingerprint()}
	ResourceSaver.save(recipe, folder.path_join("recipe.tres"))

	var pieces := SeededMazePieceSet.new()
	for kind: int in [SeededMazePieceVariant.FLOOR, SeededMazePieceVariant.WALL]:
		var variant := SeededMazePieceVariant.new()
		variant.kind = kind
		variant.mesh = BoxMesh.new()
		pieces.variants += [variant]
	var saved: Resource = load(folder.path_join("recipe.tres"))
	save_scene("pieces.tscn", {recipe = saved, pieces = pieces, cell_size = 4.0})
	save_scene("flat.tscn", {recipe = saved, corridor_width = 2}, "SeededMaze2D")
	save_scene("endless.tscn", {recipe = endless, radius = 4}, "SeededMazeEndless3D")


func save_scene(file: String, properties: Dictionary, type: StringName = &"SeededMaze3D") -> void:
	var maze: Node = ClassDB.instantiate(type)
	maze.name = "Maze"
	for property: String in properties:
		maze.set(property, properties[property])
	root.add_child(maze)
	if maze.has_method("generate"):
		maze.generate()
	var scene := PackedScene.new()
	scene.pack(maze)
	ResourceSaver.save(scene, folder.path_join(file))
	expected[file] = preload("outcome.gd").of(maze)
	maze.free()
