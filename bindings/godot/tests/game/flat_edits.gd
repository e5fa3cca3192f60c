extends Flats
## What an edit keeps in two dimensions.

const SIDES = [SeededMaze.NORTH, SeededMaze.EAST, SeededMaze.SOUTH, SeededMaze.WEST]


func loot():
	return with(SeededMazeProps.new(), {label = "loot", count = 12})


func places_in(nodes):
	return nodes.map(func(it): return [it.global_position, it.get_meta("facing", null)])


## One that the level takes: of any wall, of a door's, or of rock.
func random_edit(level, random):
	var grid = level.get_grid()
	var cells = cells_of(grid).filter(grid.is_walkable)
	var cell = cells[random.randi() % cells.size()]
	var side = SIDES[random.randi() % 4]
	var door = grid.get_doors().front() if grid.get_doors() else null
	var taken = [grid.get_start()] + grid.get_keys().map(func(it): return it.cell)
	taken += Array(grid.get_goals())
	match random.randi() % 4:
		0 when door:
			return SeededMazeWallEdit.close(door.cell, door.side)
		1 when cell not in taken:
			return SeededMazeRockEdit.fill(cell)
	for step in [Vector3i.RIGHT, Vector3i.UP]:
		if grid.is_walkable(cell + step):
			side = SeededMaze.EAST if step.x else SeededMaze.SOUTH
			return SeededMazeWallEdit.open(cell, side)
	return SeededMazeWallEdit.close(cell, side)


func test_edits_give_what_a_fresh_build_gives():
	var random = with(RandomNumberGenerator.new(), {seed = 17})
	for wall_width in [0, 1]:
		var settings = TERRAINS.merged({wall_width = wall_width, props = [loot()]})
		var maze = add_painted(settings.merged({recipe = recipe_of(RECIPES[0])}))
		settings.seed = maze.get_seed_in_use()
		for turn in 8:
			check(maze.edit([random_edit(maze.get_level(), random)]), "it is edited")
			await maze.generated
			var fresh = add_painted(settings.merged({custom_level = maze.get_level()}))
			await physics_frames()
			var sorted = func(list): return list.map(func(it): return sorted_text(it))
			equal(sorted.call(looks_of(maze)), sorted.call(looks_of(fresh)), "the looks")
			equal(
				places_in(maze.get_placed_props("loot")), places_in(fresh.get_placed_props("loot"))
			)
			for kind in ["Marker2D", "SeededMazeDoor2D", "NavigationRegion2D", "StaticBody2D"]:
				equal(nodes_of(maze, kind).size(), nodes_of(fresh, kind).size(), kind)
			var points = places_of(maze.get_tiles()).map(maze.tile_map_layer.map_to_local)
			var solids = func(it): return points.map(func(point): return is_solid_at(it, point))
			equal(solids.call(maze), solids.call(fresh), "the collision")


func sorted_text(list):
	var lines = list.map(str)
	lines.sort()
	return lines


func test_an_edit_keeps_props_doors_keys_tiles_and_paths():
	var maze = add_painted(TERRAINS.merged({recipe = recipe_of(RECIPES[0]), props = [loot()]}))
	for door in maze.get_doors().size():
		maze.open_door(door)
	var ends = [maze.get_entry_position(), maze.get_goal_position()]
	check(await becomes_reachable(maze, ends[0], ends[1]), "there is a path")
	maze.get_placed_props("loot")[0].free()
	var far_tile = maze.get_tiles().get_size() - Vector2i.ONE
	maze.tile_map_layer.erase_cell(far_tile)
	var before = [maze.get_placed_props("loot"), maze.get_doors(), maze.get_keys()]
	check(maze.edit([SeededMazeWallEdit.open(Vector3i.ZERO, SeededMaze.WEST)]), "it is edited")
	await maze.generated
	equal([maze.get_placed_props("loot"), maze.get_doors(), maze.get_keys()], before)
	equal([before[0].size(), maze.tile_map_layer.get_cell_source_id(far_tile)], [11, -1])
	for frame in 10:
		await physics_frames(1)
		var map = maze.get_world_2d().navigation_map
		near(NavigationServer2D.map_get_path(map, ends[0], ends[1], true)[-1], ends[1], "the path")
	equal(is_solid_at(maze, Vector2(8, 24)), false, "collision in the new opening")
	maze.edit([SeededMazeWallEdit.close(Vector3i.ZERO, SeededMaze.WEST)])
	maze.corridor_width = 2
	await maze.generated
	equal(maze.get_placed_props("loot").size(), 12, "the loot after a change of settings")


func test_a_prop_that_the_game_has_taken_away_is_left_to_it():
	var maze = add_flat({recipe = recipe_of({width = 9, height = 9, exits = []}), props = [loot()]})
	var spare = [maze.get_grid().get_start(), maze.get_goal_cell()]
	var props = maze.get_placed_props("loot").filter(
		func(it): return it.get_meta("cell") not in spare
	)
	props[0].reparent(self)
	maze.edit(props.slice(0, 2).map(func(it): return SeededMazeRockEdit.fill(it.get_meta("cell"))))
	await maze.generated
	await physics_frames()
	equal([is_instance_valid(props[0]), is_instance_valid(props[1])], [true, false])
