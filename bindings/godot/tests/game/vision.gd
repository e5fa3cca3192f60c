extends TestCase

const CORRIDOR = {floors = [["d55557"]], doors = [{x = 2, y = 0, side = "east", kind = "secret"}]}
const HUMAN = {cell_size = 3.0, wall_height = 3.0, navigation_enabled = false, hide_unseen = true}


func corridor():
	return SeededMazeLevel.from_json(JSON.stringify(CORRIDOR))


## With no screen, the engine draws no frame.
func look_from(eye):
	if not get_viewport().get_camera_3d():
		add_child(with(Camera3D.new(), {current = true}))
	get_viewport().get_camera_3d().global_position = eye
	RenderingServer.frame_pre_draw.emit()


func chunks_shown(maze):
	return maze.find_children("Layer*Chunk*", "MeshInstance3D", true, false).filter(
		func(it): return it.visible
	)


func test_a_field_of_view_has_a_radius_a_cone_and_obstacles():
	var grid = corridor().get_grid()
	var view = grid.create_field_of_view()
	var eye = Vector3i(1, 0, 0)
	equal(view.look_from_cell(eye).size(), 6)
	view.obstacles = grid.create_obstacles()
	equal(view.look_from_point(grid.cell_to_position(eye)).size(), 3)
	with(view, {obstacles = null, radius = 2.0, angle = 90.0})
	equal(view.look_from_cell(eye, Vector3.RIGHT).size(), 3)
	equal([view.has_cell(Vector3i(3, 0, 0)), view.has_cell(Vector3i.ZERO)], [true, false])
	refused(view.look_from_cell(Vector3i(9, 0, 0)), "outside", [])


func test_thick_walls_hide_what_is_round_a_corner():
	var grid = SeededMazeLevel.from_json(JSON.stringify({floors = [["d3", "#e"]]})).get_grid()
	var config = with(SeededMazeConfig.new(), {cell_size = 2.0, wall_thickness = 1.0})
	for is_thick in [false, true]:
		var view = with(grid.create_field_of_view(config), {thick_walls = is_thick})
		view.look_from_point(grid.cell_to_position(Vector3i.ZERO, config))
		equal(view.has_cell(Vector3i(1, 1, 0)), not is_thick)


func test_explored_cells_add_up_and_are_drawn_and_saved():
	var grid = corridor().get_grid()
	var explored = grid.create_explored()
	var blank = [explored.to_text(grid), explored.to_svg(grid)]
	equal(explored.add_cells([Vector3i.ZERO]), 1)
	equal(explored.add_cells([Vector3i.ZERO, Vector3i(1, 0, 0)]), 1)
	check(explored.to_text(grid) != blank[0] and explored.to_svg(grid) != blank[1], "fog lifts")
	equal(Image.new().load_svg_from_string(explored.to_svg(grid)), OK)
	var read = SeededMazeExplored.from_bytes(grid, explored.to_bytes(grid))
	equal([Array(read.get_mask()), read.has_cell(Vector3i.ZERO)], [[255, 255, 0, 0, 0, 0], true])
	refused(explored.to_bytes(null), "grid", PackedByteArray())


func test_the_node_hides_most_of_a_level_but_nothing_that_a_ray_meets():
	var keys = {seed = "seen", width = 21, height = 21, layers = 2, rooms = 3, stairLength = 2}
	var settings = {recipe = recipe_of(keys), chunk_size = 2, curved = true, rotation = Vector3.UP}
	var maze = add_maze(HUMAN.merged(settings))
	var all = chunks_shown(maze)
	var solids = {}
	for chunk in all:
		chunk.create_trimesh_collision()
		chunk.get_child(0).collision_layer = 2
		solids[chunk.get_child(0)] = chunk
	await physics_frames()
	var random = with(RandomNumberGenerator.new(), {seed = 1})
	var way = maze.get_grid().get_solution()
	var shown = 0
	for cell in way:
		var eye = maze.get_standing_position(cell) + Vector3.UP * 1.6
		look_from(eye)
		shown += chunks_shown(maze).size()
		for ray in 40:
			var ahead = Vector3(random.randfn(), 0.2 * random.randfn(), random.randfn())
			var query = PhysicsRayQueryParameters3D.create(eye, eye + 99 * ahead.normalized(), 2)
			var hit = get_world_3d().direct_space_state.intersect_ray(query)
			check(not hit or solids[hit.collider].visible, "%s sees %s" % [cell, hit])
	check(shown < way.size() * all.size() / 5, "%d of %d" % [shown / way.size(), all.size()])
	maze.hide_unseen = false
	look_from(Vector3.ZERO)
	equal(chunks_shown(maze), all)


func test_shut_doors_hide_props_only_if_they_are_opaque():
	var lists = [{label = "rat", count = 1, always_visible = true}, {label = "urn", count = 9}]
	var props = lists.map(
		func(it): return with(SeededMazeProps.new(), it.merged({min_depth = 500}))
	)
	var keys = CORRIDOR.merged({floors = [["d555555557"]], start = {x = 0, y = 0}}, true)
	var level = SeededMazeLevel.from_json(JSON.stringify(keys))
	var maze = add_maze(HUMAN.merged({custom_level = level, chunk_size = 1, props = props}))
	var things = [
		maze.get_doors()[0], maze.get_placed_props("rat")[0], maze.get_placed_props("urn")[0]
	]
	for state in [[false, true, true], [true, true, false], [true, false, true]]:
		maze.opaque_doors = state[0]
		maze.get_obstacles().set_door_shut(0, state[1])
		look_from(maze.get_entry_position() + Vector3.UP)
		equal(things.map(func(it): return it.is_visible_in_tree()), [true, true, state[2]])


func test_visibility_lists_chunks_rooms_and_modules():
	var kit = SeededMazeKit.from_json(fixture("dungeon.json"))
	for more in [{rooms = 6}, {kit = kit}]:
		var recipe = with(recipe_of({seed = "v", width = 21, height = 21}), more)
		var level = SeededMazeLevel.generate(recipe)
		var grid = level.get_grid()
		var parts = level.get_modules() if "kit" in more else level.get_rooms()
		var middle = parts[0].rect.get_center()
		var cell = Vector3i(middle.x, middle.y, 0)
		var visibility = grid.create_visibility(
			null, with(SeededMazeMeshOptions.new(), {chunk_size = 4})
		)
		visibility.update(grid.cell_to_position(cell) + Vector3.UP)
		var listed = visibility.get_modules() if "kit" in more else visibility.get_rooms()
		check(0 in listed and listed.size() < parts.size(), "its own is among a few")
		check(grid.get_chunk_of(cell, 4) in visibility.get_chunks(), "its own chunk is listed")
		equal(visibility.has_cell(cell), true)


func test_the_room_scenes_doors_and_keys_that_rays_meet_are_shown():
	var maze = load("res://addons/seeded_maze/demo/keep.tscn").instantiate()
	add_child(maze)
	maze = with(maze.maze, {hide_unseen = true, opaque_doors = true})
	await physics_frames()
	var camera = get_viewport().get_camera_3d()
	camera.get_parent().process_mode = PROCESS_MODE_DISABLED
	var rooms = maze.find_child("Modules", true, false).get_children()
	var random = with(RandomNumberGenerator.new(), {seed = 2})
	var way = maze.get_grid().get_solution()
	var shown = 0
	var hid_a_key = false
	for cell in way:
		var eye = maze.get_standing_position(cell) + Vector3.UP * 1.6
		look_from(eye)
		shown += rooms.filter(func(it): return it.visible).size()
		hid_a_key = hid_a_key or not maze.get_keys().all(func(it): return it.visible)
		for ray in 40:
			var ahead = Vector3(random.randfn(), 0.2 * random.randfn(), random.randfn())
			var hit = cast(eye, eye + 99 * ahead.normalized())
			check(not hit or hit.collider.is_visible_in_tree(), "%s sees %s" % [cell, hit])
	check(shown < way.size() * rooms.size() / 4, "%d of %d" % [shown / way.size(), rooms.size()])
	check(hid_a_key, "a key was hidden")


func test_culling_goes_on_after_an_edit_a_move_and_a_freed_chunk():
	var level = SeededMazeLevel.from_json(JSON.stringify({floors = [["d55557d55557"]]}))
	var maze = add_maze(HUMAN.merged({custom_level = level, chunk_size = 1}))
	var last_is_shown = func():
		look_from(maze.cell_to_global(Vector3i.ZERO) + Vector3.UP)
		return maze.find_child("Layer0Chunk11", true, false).visible
	equal(last_is_shown.call(), false)
	maze.find_child("Layer0Chunk10", true, false).free()
	remove_child(maze)
	maze.position.z = 50
	add_child(maze)
	equal(last_is_shown.call(), false)
	get_viewport().get_camera_3d().projection = Camera3D.PROJECTION_ORTHOGONAL
	equal(last_is_shown.call(), true)
	get_viewport().get_camera_3d().projection = Camera3D.PROJECTION_PERSPECTIVE
	maze.edit([SeededMazeWallEdit.open(Vector3i(5, 0, 0), SeededMaze.EAST)])
	maze.generate()
	equal(last_is_shown.call(), true)
