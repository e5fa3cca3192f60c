extends Flats
## Tiles as data, and on a TileMapLayer.

const PLAIN = {wall_tile = Vector2i(0, 0), floor_tile = Vector2i(0, 6)}
const OWN = Vector2i(7, 5)


func test_tiles_and_shapes_as_data():
	var level = corridor("plain")
	var tiles = level.build_tiles(0, 2, 1)
	equal([tiles.get_size(), tiles.get_wall_width()], [Vector2i(13, 4), 1])
	equal([tiles.get_marks()[14], tiles.get_marks()[19]], [tiles.START, tiles.DOOR])
	equal(tiles.get_masks().slice(0, 2), PackedByteArray([2 + 4, 2 + 8]))
	equal(tiles.cell_to_tiles(Vector3i(1, 0, 0)), Rect2i(4, 1, 2, 2))
	equal(tiles.tile_to_cell(Vector2i(8, 2)), Vector3i(2, 0, 0))
	refused(tiles.tile_to_cell(Vector2i(13, 0)), "13 x 4 tiles", Vector3i(-1, -1, -1))
	var shapes = level.build_tile_shapes(0, 2, 1, 0.5)
	equal(shapes.get_blocks().reduce(func(sum, it): return sum + it.get_area(), 0), 30)
	equal([shapes.get_outlines().size(), shapes.get_thin_walls().size()], [2, 0])
	equal([shapes.get_polygons().size(), Array(shapes.get_polygon_doors())], [3, [-1, 0, -1]])
	equal([shapes.get_doors()[0].rect, shapes.get_connectors()], [Rect2(6, 1, 1, 2), []])
	refused(level.build_tile_shapes(0, 2, 1, 1.0), "clear width")


func test_a_terrain_gets_the_tiles_that_godot_chooses():
	for number in RECIPES.size():
		var widths = {corridor_width = 1 + number, wall_width = 3 - number, wall_terrain = 0}
		var maze = add_painted(widths.merged({recipe = recipe_of(RECIPES[number])}))
		for door in maze.get_doors().size():
			maze.open_door(door)
		await physics_frames()
		var walls = maze.tile_map_layer.get_used_cells()
		equal(walls.size(), maze.get_tiles().get_values().count(1), "the walls")
		var godots = new_map()
		add_child(godots)
		godots.set_cells_terrain_connect(walls, 0, 0, false)
		for at in walls:
			equal(maze.tile_map_layer.get_cell_atlas_coords(at), godots.get_cell_atlas_coords(at))


func test_the_seed_picks_among_equal_tiles_by_their_probability():
	var properties = {corridor_width = 4, wall_tile = Vector2i(-1, -1), floor_terrain = 1}
	var maps = ["a", "a", "b"].map(
		func(it): return add_painted(properties.merged({seed = it})).tile_map_layer
	)
	equal(maps[0].tile_map_data, maps[1].tile_map_data, "the same seed's tiles")
	check(maps[0].tile_map_data != maps[2].tile_map_data, "another seed gives others")
	for column in 4:
		var share = maps[0].get_used_cells_by_id(0, Vector2i(column, 6)).size()
		var odds = [1.0, 0.6, 0.12, 0.12][column] / 1.84
		near(float(share) / maps[0].get_used_cells().size(), odds, "a tile's share", 0.04)


func test_other_tiles_are_left_alone():
	var maze = add_painted(PLAIN.merged({auto_generate = false}))
	var map = maze.tile_map_layer
	var own = [Vector2i(-3, 0), Vector2i(1, 1), Vector2i(0, 0)]
	map.set_cell(own[0], 0, OWN)
	map.set_cell(own[1], 0, OWN)
	maze.generate()
	equal(map.get_used_cells().size(), 23 * 23 + 1)
	map.set_cell(own[2], 0, OWN)
	maze.seed = "another"
	maze.generate()
	equal(map.get_used_cells_by_id(0, OWN), Array(own, TYPE_VECTOR2I, "", null))
	maze.clear()
	equal(map.get_used_cells().size(), 3)


func test_a_kit_is_one_to_one_with_its_anchors_on_the_floor():
	var maze = add_painted(PLAIN.merged({recipe = kit_recipe()}))
	var size = maze.get_grid().get_size()
	equal(maze.tile_map_layer.get_used_rect(), Rect2i(0, 0, size.x, size.y))
	var anchors = maze.get_marker_positions(SeededMaze.MARKER_ANCHOR)
	check(anchors.size() > 3, "there are anchors")
	for anchor in anchors:
		var at = maze.tile_map_layer.local_to_map(anchor)
		equal(maze.tile_map_layer.get_cell_atlas_coords(at), PLAIN.floor_tile)


func test_tiles_and_collision_agree_on_each_floor_of_a_moved_map():
	for number in RECIPES.size():
		var map = with(new_map(), {position = Vector2(40, -7), rotation = 0.3 * number})
		var widths = {corridor_width = 2, wall_width = 2 - number, tile_map_layer = map}
		var maze = add_flat(PLAIN.merged(widths).merged({recipe = recipe_of(RECIPES[number])}))
		maze.add_child(map)
		maze.position = Vector2(-100, 30)
		for door in maze.get_doors().filter(func(it): return it != null):
			maze.open_door(door.number)
		for layer in maze.get_grid().get_size().z:
			maze.layer = layer
			await physics_frames()
			var tiles = maze.get_tiles()
			for at in places_of(tiles):
				var is_wall = tiles.get_values()[at.y * tiles.get_size().x + at.x] == 1
				var point = map.to_global(map.map_to_local(at))
				equal(map.get_cell_atlas_coords(at) == PLAIN.wall_tile, is_wall, "a wall's tile")
				equal(is_solid_at(maze, point), is_wall, "collision at %s" % at)
			for cell in cells_of(maze.get_grid()).filter(maze.get_grid().is_walkable):
				var middle = Rect2(tiles.cell_to_tiles(cell)).get_center() * 16
				near(maze.cell_to_global(cell), map.to_global(middle), "a cell's middle", 0.01)
				equal(maze.global_to_cell(map.to_global(middle)), Vector3i(cell.x, cell.y, layer))


func test_the_level_follows_its_map_and_its_tile_size():
	var maze = add_painted(PLAIN)
	var map = maze.tile_map_layer
	map.tile_set = map.tile_set.duplicate(true)
	for change in [
		func(): with(map, {scale = Vector2(3, 3), position = Vector2(50, 9)}),
		func(): map.tile_set.tile_size = Vector2i(40, 24),
	]:
		change.call()
		await physics_frames(4)
		var tiles = maze.get_tiles()
		for at in places_of(tiles):
			var is_wall = map.get_cell_atlas_coords(at) == PLAIN.wall_tile
			equal(is_solid_at(maze, map.to_global(map.map_to_local(at))), is_wall, "collision")
		var middle = map.to_global(map.map_to_local(Vector2i(7, 3)))
		near(maze.cell_to_global(Vector3i(3, 1, 0)), middle, "a cell's middle", 0.01)


func test_tiles_that_cannot_be_painted_give_a_warning():
	equal(add_flat().get_warnings().size() + add_painted(PLAIN).get_warnings().size(), 0)
	expect_warnings(2)
	check("tile_map_layer" in add_flat({wall_terrain = 0}).get_warnings()[0], "no map")
	var map = TileMapLayer.new()
	add_child(map)
	var maze = add_flat({wall_terrain = 0, tile_map_layer = map})
	check("no tile set" in maze.get_warnings()[0], "no tile set")
	map.tile_set = load(TILE_SET)
	await physics_frames(3)
	equal([maze.get_warnings().size(), map.get_used_cells().is_empty()], [0, false])


func test_a_shut_secret_door_looks_like_wall():
	var door = {x = 1, y = 0, side = "east", kind = "secret"}
	var exit = {x = 3, y = 0, side = "east", kind = "secret"}
	for wall_width in [0, 1, 2]:
		var add = func(row, doors):
			var keys = {floors = [[row]], start = {x = 0, y = 0}, doors = doors}
			var level = SeededMazeLevel.from_json(JSON.stringify(keys))
			return add_painted(TERRAINS.merged({custom_level = level, wall_width = wall_width}))
		var maze = add.call("d555", [door, exit])
		equal(looks_of(maze), looks_of(add.call("d7d7", [])), "both are shut")
		maze.open_door(0)
		await physics_frames()
		equal(looks_of(maze), looks_of(add.call("d557", [])), "one is open")
		maze.reset_state()
		equal(looks_of(maze), looks_of(add.call("d7d7", [])), "both are shut again")


func test_bad_settings_are_named_and_leave_the_node_empty():
	var hexagons = with(TileSet.new(), {tile_shape = TileSet.TILE_SHAPE_HEXAGON})
	var scene = load("res://scenes/corner.tscn")
	var faults = {
		"corridor width": {corridor_width = 0},
		"wall width": {wall_width = 65},
		"tiles, and 16384 in a row":
		{recipe = recipe_of({width = 301, height = 3}), wall_width = 64},
		"clear width": {agent_radius = 8.0},
		"wall_tile is (40, 0)": {wall_tile = Vector2i(40, 0)},
		"no tile of terrain 5": {floor_terrain = 5},
		"must have a Node2D": {recipe = recipe_of(RECIPES[0]), key_scenes = [scene]},
	}
	for words in faults:
		var maze = add_painted(faults[words])
		check(words in await maze.generation_failed, words)
		refused(maze.get_level(), words)
		equal(maze.tile_map_layer.get_used_cells().size(), 0)
	var maze = add_painted({})
	maze.layer = 1
	refused(maze.layer, "layer", 0)
	maze.tile_map_layer.tile_set = hexagons
	maze.generate()
	refused(maze.get_level(), "square")
	refused(maze.get_entry_position(), "no maze", Vector2.ZERO)
