extends TestCase

const SETTINGS = {width = 7, height = 5, seed = "kept", layers = 2, braid = 300, curved = true}


func faces_of(parent):
	return nodes_of(parent, "MeshInstance3D").map(func(instance): return instance.mesh.get_faces())


## Everything but the plain nodes that group the rest.
func parts_of(maze):
	return nodes_of(maze, "Node").filter(func(node): return node.get_class() != "Node3D")


func save(node, path):
	var scene = PackedScene.new()
	equal([scene.pack(node), ResourceSaver.save(scene, path)], [OK, OK])


func record(emitter):
	var emitted = []
	emitter.connect(func(message = ""): emitted.append(message))
	return emitted


func test_it_builds_as_it_enters_the_tree():
	var maze = add_maze()
	equal(
		maze.get_layout().get_wall_masks(),
		SeededMazeLayout.generate(11, 11, "level-1").get_wall_masks()
	)
	for type in ["MeshInstance3D", "StaticBody3D", "NavigationRegion3D"]:
		check(nodes_of(maze, type).size() > 0, "there is a %s" % type)
	await maze.generated
	await physics_frames()
	near(cast(Vector3.UP, Vector3.DOWN).position, Vector3.ZERO, "the floor")


func test_every_shaping_property_reaches_the_maze():
	var shaping = {
		exact_size = true,
		bias = 200,
		braid = 500,
		exits = SeededMaze.NORTH | SeededMaze.EAST,
		rooms = 2,
		room_min_size = 2,
		room_max_size = 3,
		connectors_per_layer = 2,
		upper_exits = SeededMaze.EAST,
	}
	var maze = add_maze(shaping.merged({width = 10, height = 12, layers = 3, seed = "all"}))
	var stack = SeededMazeStack.generate(10, 12, 3, "all", with(SeededMazeOptions.new(), shaping))
	equal(maze.get_stack().get_fingerprint(), stack.get_fingerprint())
	equal([maze.get_layout(), maze.get_composed()], [null, null])


func test_materials_layers_and_switches_reach_the_nodes():
	var material = StandardMaterial3D.new()
	var maze = add_maze({stair_material = material, layers = 2, chunk_size = 0, ceilings = true})
	var mesh = nodes_of(maze, "MeshInstance3D")[1].mesh
	equal(range(4).map(mesh.surface_get_name), ["wall", "floor", "ceiling", "stair"])
	equal(mesh.surface_get_material(3), material)
	with(maze, {collision_layer = 6, collision_mask = 0, navigation_layers = 4}).generate()
	for body in nodes_of(maze, "StaticBody3D"):
		equal([body.collision_layer, body.collision_mask], [6, 0])
	for node in nodes_of(maze, "NavigationRegion3D") + nodes_of(maze, "NavigationLink3D"):
		equal(node.navigation_layers, 4)
	with(maze, {meshes_enabled = false, collision_enabled = false, navigation_enabled = false})
	maze.generate()
	equal(parts_of(maze), [])


func test_positions_are_global():
	var maze = add_maze({layers = 2, position = Vector3(5, 1, 2), rotation = Vector3(0, 1, 0)})
	var grid = maze.get_grid()
	var cells = func(positions): return Array(positions).map(maze.global_to_cell)
	near(maze.get_entry_position(), Vector3(5, 1, 2))
	near(maze.get_goal_position(), Vector3(5, 1 - 5.7, 2))
	equal(cells.call(maze.get_exit_positions()), cells_of(grid).filter(grid.is_exit))
	equal(maze.get_exit_positions().size(), 4)
	var dead_ends = grid.get_dead_ends().map(func(dead_end): return dead_end.cell)
	equal(cells.call(maze.get_dead_end_positions()), dead_ends)
	var uppers = grid.get_connectors().map(func(connector): return connector.from)
	equal(cells.call(maze.get_connector_positions()), uppers)
	equal(cells.call(maze.get_connector_positions(SeededMaze.DROP)), [uppers[1]])


func test_the_changes_of_one_frame_give_one_build():
	var maze = add_maze()
	await maze.generated
	var builds = record(maze.generated)
	with(maze, SETTINGS).new_seed()
	await physics_frames(3)
	equal([builds.size(), maze.get_grid().get_size()], [1, Vector3i(7, 5, 2)])
	check(maze.seed != SETTINGS.seed, "the seed is new")
	remove_child(maze)
	add_child(maze)
	await physics_frames(3)
	equal(builds.size(), 1, "the number of builds after moving in the tree")
	remove_child(maze)
	maze.width = 3
	add_child(maze)
	equal(maze.get_grid().get_size().x, 3, "the width after a change outside the tree")
	maze.width = 5
	maze.free()
	await physics_frames()


func test_generated_is_not_emitted_for_a_maze_that_is_being_replaced():
	for threaded in [false, true]:
		var maze = add_maze()
		var builds = record(maze.generated)
		with(maze, {width = 5, threaded = threaded})
		await maze.generated
		equal(maze.get_layout().get_width(), 5)
		maze.generate()
		maze.generate()
		await maze.generated
		await physics_frames(3)
		equal(builds.size(), 2, "the number of signals")


func test_a_child_can_generate_as_it_gets_ready():
	var maze = SeededMaze3D.new()
	var child = Node.new()
	child.ready.connect(func(): with(maze, {width = 3, height = 3}).generate())
	maze.add_child(child)
	add_child(maze)
	check(faces_of(maze) == faces_of(add_maze({width = 3, height = 3})), "the new maze is shown")


func test_a_thread_finishes_while_the_tree_is_paused():
	get_tree().paused = true
	var maze = add_maze({threaded = true})
	for frame in 1000:
		await get_tree().process_frame
		if maze.is_generating():
			OS.delay_msec(10)
	get_tree().paused = false
	check(maze.get_grid(), "there is a maze")


## Godot 4.4 copies internal children, as this does by hand.
func test_a_copied_preview_is_dropped():
	var original = add_maze()
	var maze = SeededMaze3D.new()
	maze.add_child(original.get_child(0, true).duplicate(), false, INTERNAL_MODE_BACK)
	add_child(maze)
	equal(parts_of(maze).size(), parts_of(original).size())


func test_there_is_floor_at_both_ends_of_every_connector():
	var maze = add_maze({layers = 3})
	await physics_frames()
	var grid = maze.get_grid()
	var lowers = maze.get_connector_positions(-1, true)
	for place in maze.get_connector_positions() + lowers:
		near(cast(place + Vector3.UP * 2, place + Vector3.DOWN).get("position", Vector3.INF), place)
	var foot = grid.get_connectors()[0].to
	equal(
		[grid.get_standing_position(foot), maze.get_standing_position(foot)], [lowers[0], lowers[0]]
	)


func test_it_can_wait_to_be_asked():
	var maze = add_maze({auto_generate = false})
	maze.width = 5
	await physics_frames()
	equal(maze.get_grid(), null)
	maze.generate()
	equal(maze.get_layout().get_width(), 5)
	maze.clear()
	equal([maze.get_grid(), parts_of(maze)], [null, []])


func test_handlers_can_call_back_into_the_node():
	var maze = SeededMaze3D.new()
	var seen = []
	var ask = func(_level): seen.append(maze.get_layout().get_width())
	maze.child_entered_tree.connect(func(holder): holder.child_entered_tree.connect(ask))
	maze.generated.connect(func(): with(maze, {width = 5}).generate(), CONNECT_ONE_SHOT)
	add_child(maze)
	await physics_frames()
	equal(seen, [11, 5])


func test_a_script_with_its_own_callbacks_still_gets_a_maze():
	var maze = SeededMaze3D.new()
	maze.set_script(load("res://scenes/scripted_maze.gd"))
	add_child(maze)
	equal(maze.width_when_ready, 11)


func test_a_custom_grid_is_built_in_place_of_the_seed():
	var maze = add_maze({width = 3, height = 3, seed = ""})
	var door = SeededMazeWallEdit.open(Vector3i(1, 1, 0), SeededMaze.WEST)
	await physics_frames()
	check(cast(Vector3.UP, Vector3(-6, 1, 0)), "the door is shut")
	maze.custom_grid = maze.get_layout().edited([door]).get_grid()
	await maze.generated
	await physics_frames()
	check(cast(Vector3.UP, Vector3(-6, 1, 0)).is_empty(), "the door is open")


func test_a_thread_gives_the_same_maze_and_the_latest_settings_win():
	var expected = faces_of(add_maze(SETTINGS))
	var maze = add_maze({threaded = true, width = 101, height = 101})
	equal([maze.is_generating(), maze.get_grid()], [true, null])
	var builds = record(maze.generated)
	with(maze, SETTINGS).generate()
	await maze.generated
	equal([builds.size(), maze.is_generating()], [1, false])
	check(faces_of(maze) == expected, "the meshes are the same")
	maze.generate()
	maze.clear()
	OS.delay_msec(200)
	await physics_frames(3)
	equal([builds.size(), maze.get_grid()], [1, null])
	add_maze({threaded = true, width = 101, height = 101}).free()


## The tests are run again with a stack size that lets the addon start no thread.
func test_a_threaded_build_ends_in_the_next_frame_if_no_thread_can_start():
	var maze = add_maze({threaded = true, frame_budget = INF, width = 101, height = 101})
	check(maze.is_generating(), "it does not end at once")
	if OS.has_environment("RUST_MIN_STACK"):
		await get_tree().process_frame
		check(not maze.is_generating(), "it has ended")
	await maze.generated
	equal(maze.get_grid().get_cell_count(), 101 * 101)


func test_the_data_api_works_on_other_threads():
	var fingerprint = func(): return SeededMazeStack.generate(21, 21, 3, "t").get_fingerprint()
	var threads = range(4).map(func(_number): return Thread.new())
	threads.map(func(thread): thread.start(fingerprint))
	for thread in threads:
		equal(thread.wait_to_finish(), fingerprint.call())


func test_a_saved_scene_holds_only_settings_and_gives_the_same_maze():
	var maze = add_maze(SETTINGS)
	save(maze, "user://saved.tscn")
	check(FileAccess.get_file_as_bytes("user://saved.tscn").size() < 400, "the scene is small")
	for copy in [load("user://saved.tscn").instantiate(), maze.duplicate()]:
		add_child(copy)
		equal(copy.get_stack().get_fingerprint(), maze.get_stack().get_fingerprint())
		check(faces_of(copy) == faces_of(maze), "the meshes are the same")


func test_a_scene_loads_on_a_thread():
	var maze = add_maze({kit = SeededMazeKit.from_json(fixture("dungeon.json")), cell_size = 2.0})
	var path = "user://threaded.tscn"
	save(maze, path)
	equal(ResourceLoader.load_threaded_request(path), OK)
	while ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		await physics_frames(1)
	# The engine leaks its load token if the scene is taken before its worker has let go of it.
	OS.delay_msec(500)
	var scene = ResourceLoader.load_threaded_get(path)
	var thread = Thread.new()
	thread.start(scene.instantiate)
	var copy = thread.wait_to_finish()
	add_child(copy)
	check(copy.get_composed().to_json() == maze.get_composed().to_json(), "the dungeon is the same")


func test_baked_nodes_need_no_addon():
	var maze = add_maze(SETTINGS)
	var baked = maze.bake()
	save(baked, "user://baked.tscn")
	baked.free()
	check("SeededMaze" not in FileAccess.get_file_as_string("user://baked.tscn"), "no addon class")
	var copy = load("user://baked.tscn").instantiate()
	add_child(copy)
	equal(nodes_of(copy, "NavigationRegion3D").size(), 1, "the number of regions")
	for type in ["StaticBody3D", "NavigationLink3D"]:
		equal(nodes_of(copy, type).size(), nodes_of(maze, type).size(), type)
	check(faces_of(copy) == faces_of(maze), "the meshes are the same")


func objects():
	return Performance.get_monitor(Performance.OBJECT_COUNT)


## A navigation map keeps a few objects from its latest states, so each run has a world of its own.
func regenerate(times):
	var world = with(SubViewport.new(), {own_world_3d = true})
	var maze = with(SeededMaze3D.new(), SETTINGS)
	world.add_child(maze)
	add_child(world)
	await maze.generated
	var nodes = nodes_of(maze, "Node").size()
	for number in times:
		with(maze, {seed = str(number), threaded = number % 2 == 0})
		await maze.generated
	maze.seed = SETTINGS.seed
	await maze.generated
	equal(nodes_of(maze, "Node").size(), nodes, "the number of nodes")
	await physics_frames()
	equal(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT), 0, "the number of orphans")
	world.queue_free()
	await physics_frames(5)


func test_200_regenerations_leak_no_objects():
	# Waiting takes objects too, as many as it will from its second time on.
	await regenerate(1)
	await regenerate(1)
	var before = objects()
	await regenerate(200)
	check(objects() <= before, "there are %d more objects" % (objects() - before))


func test_bad_settings_leave_the_node_empty_and_say_why():
	var maze = add_maze()
	maze.wall_thickness = 7.0
	var message = await maze.generation_failed
	refused(maze.get_grid(), message)
	check("thickness" in message, message)
	equal(parts_of(maze), [])
	refused(maze.get_entry_position(), "has no maze", Vector3.ZERO)
	refused(maze.bake(), "thickness")
	with(maze, {wall_thickness = 0.2, width = 1 << 40, threaded = true})
	await maze.generation_failed
	refused(maze.get_grid(), "1099511627776")
	with(maze, {width = 5, layers = 2, cell_size = 1.0})
	await maze.generation_failed
	refused(maze.get_grid(), "stair")
