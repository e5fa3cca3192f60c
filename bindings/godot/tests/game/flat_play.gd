extends Flats
## Bodies, agents, doors, props and fog in two dimensions.

const WEST_END = Vector3i(0, 0, 0)
const EAST_END = Vector3i(3, 0, 0)


func follow_walkthrough(maze, body):
	for cell in maze.get_grid().get_walkthrough().cells:
		if not check(await push(maze, body, cell), "stuck at %s before %s" % [body.position, cell]):
			return


## Returns whether it arrived.
func steer(body, to):
	var agent = with(NavigationAgent2D.new(), {path_desired_distance = 2.0})
	body.add_child(agent)
	agent.target_position = to
	for frame in 700:
		await physics_frames(1)
		advance(body, agent.get_next_path_position())
		if agent.is_target_reached():
			return true
	return false


func test_a_body_walks_each_walkthrough():
	var recipes = RECIPES.map(recipe_of) + [kit_recipe()]
	for number in recipes.size():
		var widths = {corridor_width = 1 + number % 2, wall_width = [1, 2, 0, -1][number]}
		var maze = add_flat(widths.merged({recipe = recipes[number], player_takes_stairs = false}))
		maze.player = add_body(maze)
		await follow_walkthrough(maze, maze.player)
		equal(maze.global_to_cell(maze.player.position), maze.get_goal_cell(), "the body's cell")
		for door in maze.get_grid().get_walkthrough().lock_order:
			check(maze.is_door_open(door), "a lock was opened")


func test_a_body_finishes_the_demo_and_its_cat_keeps_up():
	var demo = load("res://addons/seeded_maze/demo/top_down.tscn").instantiate()
	add_child(demo)
	await demo.maze.generated
	var maze = demo.maze
	var first_level = maze.get_level().get_fingerprint()
	var cells = maze.get_grid().get_walkthrough().cells
	demo.hero.set_physics_process(false)
	demo.cat.speed = 180.0
	for cell in cells.slice(0, -1):
		# The maze itself takes the hero downstairs.
		for frame in MOST_FRAMES_PER_CELL:
			if cell.z != maze.layer:
				advance(demo.hero, maze.cell_to_global(cell))
				await physics_frames(1)
		equal(maze.layer, cell.z, "the floor")
		check(await push(maze, demo.hero, cell), "stuck before %s" % cell)
	equal([maze.layer, maze.get_held_key_ids().size(), demo.chest.visible], [1, 2, true])
	await becomes_reachable(maze, demo.cat.position, demo.hero.position)
	await physics_frames(400)
	near(demo.cat.position, demo.hero.position, "the cat's place", 21.0)
	for frame in 5:
		await physics_frames(1)
		if maze.get_level().get_fingerprint() == first_level:
			advance(demo.hero, demo.chest.position)
	await physics_frames()
	check(maze.get_level().get_fingerprint() != first_level, "the chest gives a new level")
	equal([maze.layer, maze.get_held_key_ids().size()], [0, 0])
	near(demo.hero.position, maze.get_entry_position(), "the hero's place")


func test_a_connector_is_taken_by_hand():
	var maze = add_flat({recipe = recipe_of(RECIPES[2]), player_takes_stairs = false})
	var connectors = maze.get_grid().get_connectors()
	var number = connectors.find_custom(func(it): return it.from.z == maze.layer)
	maze.player = add_body(maze)
	check(
		number in maze.get_connectors_at(maze.cell_to_global(connectors[number].from)),
		"it is there"
	)
	check(maze.take_connector(number), "it is taken")
	equal(maze.global_to_cell(maze.player.global_position), connectors[number].to)


func test_an_agent_arrives_with_no_baking():
	var plain = recipe_of({width = 11, height = 11, rooms = 2})
	for properties in [
		{recipe = plain},
		{recipe = plain, corridor_width = 3, wall_width = 0, tile_size = Vector2i(16, 12)},
		{recipe = kit_recipe(), tile_size = Vector2i(16, 16)},
	]:
		var maze = add_flat(properties)
		var goal = maze.get_goal_position()
		check(await becomes_reachable(maze, maze.get_entry_position(), goal), "there is a path")
		check(await steer(add_body(maze), goal), "the agent arrives")


func test_only_the_shown_floor_is_navigable():
	var maze = add_flat({recipe = recipe_of(RECIPES[1])})
	for door in maze.get_doors().size():
		maze.open_door(door)
	var grid = maze.get_grid()
	for layer in [1, 0]:
		maze.layer = layer
		var here = cells_of(grid).filter(func(it): return it.z == layer and grid.is_walkable(it))
		var ends = [here[0], here[-1]].map(maze.cell_to_global)
		check(await becomes_reachable(maze, ends[0], ends[1]), "a path on floor %d" % layer)
		var doors = grid.get_doors().filter(func(it): return it.cell.z == layer)
		equal(nodes_of(maze, "NavigationRegion2D").size(), 1 + doors.size(), "the regions")


func test_a_shut_door_stops_bodies_agents_light_and_sight():
	for wall_width in [0, 1]:
		var maze = add_flat({custom_level = corridor("shortcut"), wall_width = wall_width})
		var ends = [WEST_END, EAST_END].map(maze.cell_to_global)
		var body = add_body(maze)
		for is_open in [false, true, false]:
			(maze.open_door if is_open else maze.shut_door).call(0)
			body.position = ends[0]
			equal(await push(maze, body, EAST_END), is_open, "whether a body passes")
			check(await becomes_reachable(maze, ends[0], ends[1], is_open), "navigation follows")
			equal(nodes_of(maze.get_doors()[0], "LightOccluder2D")[0].visible, not is_open)
			maze.look_from(ends[0])
			equal(maze.is_cell_seen(EAST_END), is_open, "whether the far end is seen")


func test_no_cell_is_seen_that_walls_wholly_hide():
	for corridor_width in [1, 2]:
		var maze = add_flat({recipe = recipe_of(RECIPES[0]), corridor_width = corridor_width})
		maze.open_door(0)
		await physics_frames()
		var space = maze.get_world_2d().direct_space_state
		var cells = cells_of(maze.get_grid())
		for eye in cells.map(maze.cell_to_global):
			maze.look_from(eye)
			for cell in cells.filter(maze.is_cell_seen):
				var is_clear = func(index):
					var spot = Vector2(index % 9 - 4, floori(index / 9.0) - 4) * corridor_width
					var to = maze.cell_to_global(cell) + spot * 3.99
					return not space.intersect_ray(PhysicsRayQueryParameters2D.create(eye, to))
				check(range(81).any(is_clear), "a ray from %s reaches %s" % [eye, cell])


func test_a_one_way_door_lets_bodies_and_agents_through_one_way():
	var maze = add_flat({custom_level = corridor("oneWay")})
	var ends = [WEST_END, EAST_END].map(maze.cell_to_global)
	var body = add_body(maze)
	check(await becomes_reachable(maze, ends[0], ends[1]), "there is a path forwards")
	check(await becomes_reachable(maze, ends[1], ends[0], false), "there is none back")
	check(await push(maze, body, EAST_END), "a body goes forwards")
	check(not await push(maze, body, WEST_END), "and not back")


func test_a_shortcut_opens_from_its_own_side():
	var maze = add_flat({custom_level = corridor("shortcut"), rotation = 2.0})
	equal(maze.try_door(0, maze.cell_to_global(EAST_END)), false)
	equal(maze.try_door(0, maze.cell_to_global(WEST_END)), true)


func test_the_state_survives_json_and_an_edit():
	var properties = {recipe = recipe_of(RECIPES[1]), fog_of_war = true, sight_radius = 3.0}
	var maze = add_flat(properties)
	var grid = maze.get_grid()
	maze.player = add_body(maze)
	await physics_frames()
	check(maze.is_cell_seen(grid.get_start()), "the player's cell is seen")
	maze.player = null
	maze.take_key(0)
	maze.open_door(0)
	maze.layer = 1
	var saved = maze.save_state()
	var other = add_flat(properties)
	check(other.restore_state(JSON.parse_string(JSON.stringify(saved))), "it is restored")
	equal(other.save_state(), saved)
	refused(add_flat({seed = "other"}).restore_state(saved), "another level", false)
	var rock = cells_of(grid).filter(func(it): return not grid.is_walkable(it) and it.z == 1)[-1]
	check(other.edit([SeededMazeRockEdit.dig(rock)]), "it is edited")
	await other.generated
	await physics_frames()
	equal(is_solid_at(other, other.cell_to_global(rock)), false, "collision in the dug cell")
	equal([other.layer, other.is_key_taken(0), other.is_door_open(0)], [1, true, true])
	equal(other.explore([grid.get_start()]), 0, "the cells that were not explored")
	other.reset_state()
	equal([other.layer, other.is_key_taken(0), other.explore([grid.get_start()])], [0, false, 1])


func test_props_stand_on_open_tiles_and_follow_their_settings():
	var loot = with(SeededMazeProps.new(), {label = "loot", count = 12, jitter = 1.0})
	var lamps = with(SeededMazeProps.new(), {label = "lamps", on_walls = true, spacing = 4.0})
	var maze = add_flat({recipe = recipe_of(RECIPES[0]), corridor_width = 2, props = [loot, lamps]})
	await physics_frames()
	equal(maze.get_placed_props("loot").size(), 12)
	for node in maze.get_placed_props("loot"):
		equal(is_solid_at(maze, node.global_position), false, "collision at loot")
		equal(maze.global_to_cell(node.global_position), node.get_meta("cell"))
	check(maze.get_placed_props("lamps").size() > 5, "there are lamps")
	for node in maze.get_placed_props("lamps"):
		var sides = [-1, 1].map(func(it): return node.position + it * node.get_meta("facing"))
		equal(sides.map(func(it): return is_solid_at(maze, it)), [true, false], "a lamp's sides")
	loot.count = 3
	await maze.generated
	equal(maze.get_placed_props("loot").size(), 3)


func test_a_door_scene_whose_set_open_takes_other_arguments_is_named():
	var script = with(GDScript.new(), {source_code = "extends Node2D\nfunc _set_open(): pass"})
	script.reload()
	var look = with(Node2D.new(), {script = script})
	var scene = PackedScene.new()
	scene.pack(look)
	look.free()
	var maze = add_flat({auto_generate = false, secret_door_scene = scene})
	maze.custom_level = corridor("secret")
	maze.generate()
	refused(maze.is_door_open(0), "_set_open(open: bool, at_once: bool)", false)
	refused(maze.open_door(0), "_set_open(open: bool, at_once: bool)", true)
