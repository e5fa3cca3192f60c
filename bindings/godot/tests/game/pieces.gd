extends Walks
## Levels from modular pieces: as data, in the nodes, and in a GridMap.

const KEEP = {
	seed = "pieces", width = 9, height = 7, layers = 2, rooms = 2, secrets = 1, stairLength = 2
}
const SIZES = {cell_size = 3.0, wall_height = 3.0, wall_thickness = 0.4, agent_radius = 0.3}


func variant(properties):
	return with(SeededMazePieceVariant.new(), properties)


func box(size):
	return with(BoxMesh.new(), {size = size})


## The wall is modelled from north to south, at half its size.
func boxes(more = []):
	var slab = variant({mesh = box(Vector3(3, 0.2, 3)), offset = Vector3(0, -0.1, 0)})
	var wall = variant(
		{kind = SeededMazePieceVariant.WALL, mesh = box(Vector3(0.2, 1.5, 1.5)), turn = 1}
	)
	with(wall, {scale = Vector3(2, 2, 2), offset = Vector3(0, 1.5, 0)})
	return with(SeededMazePieceSet.new(), {variants = [slab, wall] + more})


func add_keep(pieces, properties = {}):
	var settings = {recipe = recipe_of(KEEP), pieces = pieces, chunk_size = 4}
	return add_maze(properties.merged(settings).merged(SIZES))


func listed(maze):
	return maze.get_grid().get_pieces(maze.pieces, "pieces", maze.get_config())


func scene_of(root):
	for node in nodes_of(root, "Node"):
		node.owner = root
	var scene = PackedScene.new()
	scene.pack(root)
	root.free()
	return scene


## The global bounds of every instance that is shown.
func drawn(parent):
	var bounds = []
	for node in nodes_of(parent, "MultiMeshInstance3D").filter(
		func(it): return it.is_visible_in_tree()
	):
		var numbers = node.multimesh.buffer
		for first in range(0, numbers.size(), 12):
			var columns = range(first, first + 4).map(
				func(at): return Vector3(numbers[at], numbers[at + 4], numbers[at + 8])
			)
			var place = Transform3D(columns[0], columns[1], columns[2], columns[3])
			bounds.append(node.global_transform * place * node.multimesh.mesh.get_aabb())
	return bounds


func is_in(bounds, point):
	return bounds.any(func(it): return it.has_point(point))


func test_pieces_are_drawn_just_where_a_body_collides():
	var maze = add_keep(boxes(), {position = Vector3(5, 1, -2)})
	equal(maze.find_child("Meshes", true, false).get_child_count(), 3 * 2 * 2, "the chunks")
	var bounds = drawn(maze)
	equal(bounds.size(), listed(maze).size(), "the instances")
	await physics_frames()
	var grid = maze.get_grid()
	for cell in cells_of(grid).filter(grid.is_walkable):
		var eye = maze.cell_to_global(cell) + Vector3.UP
		for step in STEPS.values():
			var edge = eye.lerp(maze.cell_to_global(cell + step) + Vector3.UP, 0.49)
			var from = eye.lerp(edge, 0.8)
			equal(is_in(bounds, edge), not cast(from, edge).is_empty(), "a wall at %s" % edge)
		var below = eye + 1.1 * Vector3.DOWN
		equal(is_in(bounds, below), not cast(eye, below).is_empty(), "the floor of %s" % cell)


func test_a_secret_door_is_a_wall_piece_until_it_opens():
	var maze = add_keep(boxes())
	var door = maze.get_doors().filter(func(it): return it.kind == SeededMaze.DOOR_SECRET)[0]
	var hiding = listed(maze).filter(func(it): return it.secret_door == door.number)
	equal([hiding.size(), hiding[0].kind, hiding[0].variant], [1, SeededMazePieceVariant.WALL, 1])
	near(hiding[0].transform.origin, door.global_position + 1.5 * Vector3.UP)
	check(is_in(drawn(maze), door.global_position + Vector3.UP), "it is shut")
	maze.open_door(door.number)
	check(not is_in(drawn(maze), door.global_position + Vector3.UP), "it is open")


func test_with_meshes_off_only_secret_doors_are_drawn():
	var shown = add_keep(boxes())
	var maze = add_keep(shown.pieces, {meshes_enabled = false})
	equal(drawn(maze), drawn(shown.find_child("Doors", true, false)), "the instances")
	equal(drawn(maze).size(), 1)
	equal(add_keep(boxes(), {meshes_enabled = false, curved = true}).get_doors().size(), 1)


func test_a_bake_gives_pieces_the_occluders_of_the_plain_mesh():
	var occluders = []
	for pieces in [boxes(), null]:
		var baked = add_keep(pieces, {bake_occluders = true}).bake()
		add_child(baked)
		var describe = func(it): return [it.get_parent().name, it.occluder.vertices]
		occluders.append(nodes_of(baked, "OccluderInstance3D").map(describe))
	equal(occluders[0].size(), 3 * 2 * 2, "one for each chunk")
	check(occluders[0] == occluders[1], "they are the same")


func test_an_appended_wall_with_no_art_is_built_when_told_of_and_warned_of():
	var maze = add_keep(boxes([variant({kind = SeededMazePieceVariant.PILLAR})]))
	await maze.generated
	var count = drawn(maze).size()
	equal(maze.get_warnings().size(), 0)
	maze.pieces.variants.append(variant({kind = SeededMazePieceVariant.WALL}))
	maze.pieces.emit_changed()
	await maze.generated
	check(drawn(maze).size() < count, "some walls are gone")
	var endless = with(SeededMazeEndless3D.new(), {pieces = maze.pieces})
	for node in [maze, endless]:
		check("variant 3 of the pieces, a wall, has no mesh" in node.get_warnings()[0], node)
	endless.free()
	var face = variant({kind = SeededMazePieceVariant.WALL_FACE, mesh = box(Vector3.ONE)})
	maze.pieces.variants.append(face)
	equal(maze.get_warnings().size(), 0)


func test_a_scene_of_meshes_is_instanced_and_any_other_is_added_as_nodes():
	var paint = StandardMaterial3D.new()
	var post = with(Node3D.new(), {position = Vector3.UP})
	var part = {mesh = box(Vector3.ONE), position = Vector3.UP, material_override = paint}
	post.add_child(with(MeshInstance3D.new(), part.merged({cast_shadow = 0})))
	var pillar = variant({kind = SeededMazePieceVariant.PILLAR, scene = scene_of(post)})
	var end = variant(
		{
			kind = SeededMazePieceVariant.WALL_END,
			scene = scene_of(OmniLight3D.new()),
			offset = Vector3.UP
		}
	)
	var maze = add_keep(boxes([null, pillar, end]))
	var posts = maze.find_children("Variant3*", "", true, false)
	equal([posts[0].multimesh.mesh.material, posts[0].cast_shadow], [paint, 0])
	check(part.mesh.material == null, "the scene's own mesh is left alone")
	var bounds = drawn(maze)
	for piece in listed(maze).filter(func(it): return it.variant == 3):
		check(is_in(bounds, piece.transform * Vector3(0.45, 2, 0.45)), "a post at %s" % piece.cell)
	var ends = listed(maze).filter(func(it): return it.kind == SeededMazePieceVariant.WALL_END)
	var lights = nodes_of(maze, "OmniLight3D").map(func(it): return it.global_position)
	check(ends.size() > 5 and ends.size() == lights.size(), "a light for each end")
	check(ends.all(func(it): return it.transform.origin in lights), "in its place")


func test_a_change_to_a_variant_rebuilds_and_a_bake_keeps_the_instances():
	var maze = add_keep(boxes(), {threaded = true})
	await maze.generated
	var before = drawn(maze)[0]
	maze.pieces.variants[0].offset.y = 0.4
	await maze.generated
	near(drawn(maze)[0].position, before.position + 0.5 * Vector3.UP)
	var baked = saved_and_loaded(scene_of(maze.bake()), "user://pieces.tscn").instantiate()
	add_child(baked)
	equal(drawn(baked).size(), drawn(maze).size(), "the baked instances")


func test_an_edit_draws_again_only_the_chunks_whose_pieces_change():
	var maze = add_keep(boxes())
	var before = nodes_of(maze, "MultiMeshInstance3D")
	maze.edit([SeededMazeWallEdit.open(Vector3i(0, 0, 0), SeededMaze.NORTH)])
	await maze.generated
	var after = nodes_of(maze, "MultiMeshInstance3D")
	var made = after.filter(func(node): return node not in before)
	check(made and 4 * made.size() < after.size(), "%d are new" % made.size())
	var counts = func(of): return nodes_of(of, "MultiMeshInstance3D").map(count_of)
	var whole = counts.call(add_keep(boxes(), {custom_level = maze.custom_level}))
	check(counts.call(maze).all(whole.has) and after.size() == whole.size(), "it is a full build")


func count_of(node):
	return [node.get_parent().name, node.multimesh.instance_count]


func test_culling_hides_chunks_of_pieces():
	var maze = add_keep(boxes(), {hide_unseen = true})
	var all = drawn(maze).size()
	var camera = with(Camera3D.new(), {position = maze.get_entry_position() + Vector3.UP})
	add_child(camera)
	camera.make_current()
	RenderingServer.frame_pre_draw.emit()
	check(drawn(maze).size() < all / 2, "most are hidden")
	check(is_in(drawn(maze), maze.get_entry_position() + 0.1 * Vector3.DOWN), "not the floor")


func test_a_grid_map_shows_what_the_node_shows():
	var maze = add_keep(boxes(), {recipe = recipe_of(KEEP.merged({secrets = 0}, true))})
	var library = MeshLibrary.new()
	library.create_item(7)
	library.set_item_mesh(7, maze.pieces.variants[0].mesh)
	library.set_item_mesh_transform(7, Transform3D.IDENTITY.translated(Vector3(0, -0.1, 0)))
	var map = with(GridMap.new(), {mesh_library = library})
	add_child(map)
	var sizes = []
	for again in 2:
		check(
			maze.get_grid().fill_grid_map_with_pieces(map, maze.pieces, 1, maze.get_config()),
			"filled"
		)
		sizes.append(map.mesh_library.get_item_list().size())
	check(sizes[0] == sizes[1] and sizes[0] < 30, "few items, and no more the second time")
	equal(library.get_item_list().size(), 1, "the items of the game's own library")
	check(map.get_used_cells_by_item(7).size() > 100, "the game's own item is used")
	var corners = {}
	var turns = {}
	for cell in map.get_used_cells():
		var item = map.get_cell_item(cell)
		var place = Transform3D(map.get_cell_item_basis(cell), map.map_to_local(cell))
		place *= map.mesh_library.get_item_mesh_transform(item)
		turns[map.get_cell_item_orientation(cell)] = true
		for corner in map.mesh_library.get_item_mesh(item).get_faces():
			corners[rounded(place * corner)] = true
	var expected = {}
	for bounds in drawn(maze):
		for corner in 8:
			expected[rounded(bounds.get_endpoint(corner))] = true
	equal(turns.size(), 4, "the turns")
	check(corners == expected, "%d corners, of %d" % [corners.size(), expected.size()])


func rounded(point):
	return Vector3i((point * 20 + Vector3.ONE * 0.137).floor())


func test_an_endless_level_has_each_wall_in_one_chunk():
	var settings = {pieces = boxes(), chunk_size = 4, radius = 4, threaded = false}
	var endless = with(SeededMazeEndless3D.new(), settings.merged(SIZES))
	add_child(endless)
	endless.finish_loading()
	check(
		endless.get_chunks().size() > 4 and nodes_of(endless, "MeshInstance3D").is_empty(), "chunks"
	)
	var bounds = drawn(endless)
	await physics_frames()
	for index in 36:
		var eye = endless.cell_to_global(Vector3i(index % 6 - 3, index / 6 - 3, 0)) + Vector3.UP
		for way in [1.45 * Vector3.RIGHT, 1.45 * Vector3.BACK, 1.1 * Vector3.DOWN]:
			var count = bounds.filter(func(it): return it.has_point(eye + way)).size()
			equal(count, int(not cast(eye, eye + way).is_empty()), "pieces at %s" % (eye + way))


func test_pieces_that_cannot_be_built_are_refused():
	var grid = SeededMazeLevel.generate(recipe_of({seed = 1, width = 3, height = 3})).get_grid()
	refused(grid.get_pieces(null, 1), "pieces must be", [])
	refused(grid.get_pieces(SeededMazePieceSet.new(), 1), "of the kind floor", [])
	refused(grid.get_pieces(boxes([variant({kind = 40})]), 1), "variant 2: a piece's kind", [])
	refused(grid.get_pieces(boxes([variant({weight = -1})]), 1), "weight is out of range", [])
	refused(grid.fill_grid_map_with_pieces(null, boxes(), 1), "grid_map must be", false)
	refused(add_keep(boxes(), {curved = true}).get_level(), "pieces are straight")
	var flat = variant({kind = SeededMazePieceVariant.PILLAR, scene = scene_of(Node2D.new())})
	refused(add_keep(boxes([flat])).get_level(), "must have a Node3D as its root")


func test_a_body_walks_the_demos_crypt_to_its_end():
	var crypt = load("res://addons/seeded_maze/demo/crypt.tscn").instantiate()
	add_child(crypt)
	var maze = crypt.maze
	await maze.generated
	crypt.walker.set_physics_process(false)
	check(drawn(maze).size() > 500, "it is made of pieces")
	var walkthrough = maze.get_grid().get_walkthrough()
	for point in maze.get_grid().get_waypoints(walkthrough.cells, maze.get_config()):
		if not check(await push(crypt.walker, point, 12.0), "stuck before %s" % point):
			break
	near(crypt.walker.position, maze.get_goal_position(), "the body's place", 0.1)
	equal(maze.get_held_key_ids().size(), 2, "the keys")
