extends TestCase

const TOP = Vector3i(0, 0, 0)
const BOTTOM = Vector3i(0, 0, 1)


func two_floors_joined_by(kind):
	var room = SeededMazeLayout.from_wall_masks(1, 1, [15])
	var connector = SeededMazeConnector.create(kind, TOP, BOTTOM)
	return SeededMazeStack.from_layers([room, room], [connector], TOP, BOTTOM).get_grid()


func test_drops_lead_down_and_jumps_can_be_forbidden():
	var drop = two_floors_joined_by(SeededMaze.DROP)
	equal([drop.find_path(TOP, BOTTOM), drop.find_path(BOTTOM, TOP)], [[TOP, BOTTOM], []])
	var jump = two_floors_joined_by(SeededMaze.JUMP)
	equal([jump.find_path(BOTTOM, TOP), jump.find_path(BOTTOM, TOP, false)], [[BOTTOM, TOP], []])
	equal([jump.find_farthest_cell(TOP), jump.find_farthest_cell(TOP, false)], [BOTTOM, TOP])
	equal(jump.get_solution(with(SeededMazeRoute.new(), {allow_jumps = false})), [])

	var field = drop.create_field()
	field.fill(drop, [TOP])
	equal([field.get_distance(BOTTOM), field.get_next_step(BOTTOM)], [-1, -Vector3i.ONE])
	equal(field.get_distances(), PackedInt32Array([0, -1]))


func test_fields_paths_and_astar_agree():
	var grid = SeededMazeStack.generate(7, 5, 3, "agree").get_grid()
	var goal = grid.get_goals()[0]
	var field = grid.create_field()
	var astar = AStar3D.new()
	for allow_jumps in [true, false]:
		check(field.fill(grid, [grid.get_start()], allow_jumps), "the field is filled")
		check(grid.fill_astar(astar, null, allow_jumps), "the graph is filled")
		for cell in cells_of(grid):
			var path = grid.find_path(cell, grid.get_start(), allow_jumps)
			equal(field.get_distance(cell), path.size() - 1)
			var next = field.get_next_step(cell)
			equal(field.get_distance(next), max(path.size() - 2, 0))
			var id = grid.get_cell_index(cell)
			equal(field.get_next_indices()[id], grid.get_cell_index(next))
			near(astar.get_point_position(id), grid.cell_to_position(cell))
			var neighbours = cells_of(grid).filter(
				func(other): return grid.find_path(cell, other, allow_jumps).size() == 2
			)
			var joined = Array(astar.get_point_connections(id))
			joined.sort()
			equal(joined, neighbours.map(grid.get_cell_index))
	equal(grid.get_solution(), grid.find_path(grid.get_start(), goal))


func test_walls_block_the_line_of_sight():
	var grid = SeededMazeLayout.generate(5, 5, "sight").get_grid()
	var curves = grid.build_curves()
	for cell in cells_of(grid):
		for side in STEPS:
			if not grid.is_walkable(cell + STEPS[side]):
				continue
			var from = grid.cell_to_position(cell) + Vector3.UP
			var to = grid.cell_to_position(cell + STEPS[side]) + Vector3.UP
			var is_open = grid.get_walls(cell) & side == 0
			equal(
				[grid.has_line_of_sight(from, to), curves.has_line_of_sight(from, to)],
				[is_open, is_open]
			)


func test_a_tile_map_and_a_grid_map_hold_the_walls():
	var grid = SeededMazeStack.generate(3, 5, 2, "tiles").get_grid()
	var tile_map = TileMapLayer.new()
	var grid_map = GridMap.new()
	add_child(tile_map)
	add_child(grid_map)
	tile_map.set_cell(Vector2i(50, 50), 0, Vector2i.ZERO)
	refused(grid.fill_tile_map_layer(tile_map, 4, Vector2i(1, 0)), "source 4", false)
	var source = TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(48, 16, false, Image.FORMAT_L8))
	source.create_tile(Vector2i(1, 0))
	source.create_tile(Vector2i(2, 0))
	tile_map.tile_set = TileSet.new()
	tile_map.tile_set.add_source(source, 4)
	refused(grid.fill_tile_map_layer(tile_map, 4, Vector2i(0, 0)), "no tile at", false)
	check(grid.fill_tile_map_layer(tile_map, 4, Vector2i(1, 0), Vector2i(2, 0), 1), "filled")
	check(grid.fill_grid_map(grid_map, 7, 8), "filled")
	equal(tile_map.get_used_rect(), Rect2i(0, 0, 7, 11))
	equal(tile_map.get_cell_source_id(Vector2i.ZERO), 4)
	for cell in cells_of(grid):
		for side in STEPS:
			var tile = 2 * cell + Vector3i.ONE + STEPS[side]
			var is_wall = grid.get_walls(cell) & side != 0
			equal(grid.get_tiles(cell.z)[7 * tile.y + tile.x], int(is_wall))
			equal(grid_map.get_cell_item(Vector3i(tile.x, -cell.z, tile.y)), 7 if is_wall else 8)
			if cell.z == 1:
				var atlas = tile_map.get_cell_atlas_coords(Vector2i(tile.x, tile.y))
				equal(atlas.x, 1 if is_wall else 2)
	var hole = grid.get_connectors()[0].from
	equal(grid_map.get_cell_item(Vector3i(2 * hole.x + 1, 0, 2 * hole.y + 1)), -1)
	grid.fill_tile_map_layer(tile_map, 4, Vector2i(1, 0))
	equal(tile_map.get_used_cells().size(), grid.get_tiles().count(1))


func test_waypoints_lead_from_the_start_down_the_stair_to_the_goal():
	var stack = SeededMazeStack.generate(5, 5, 2, "way")
	var grid = stack.get_grid()
	var stair = grid.get_connectors()[0]
	var waypoints = grid.get_waypoints(grid.get_solution())
	near(waypoints[0], grid.get_standing_position(stack.get_entry()))
	near(waypoints[-1], grid.get_standing_position(stack.get_goal()))
	check(
		grid.get_connector_path(0)[2] in grid.get_waypoints([stair.from, stair.to]), "it is taken"
	)
	var leap = [Vector3i.ZERO, Vector3i(4, 4, 0)]
	refused(grid.get_waypoints(leap), "no single step", PackedVector3Array())


func test_a_field_takes_obstacles_a_radius_and_costs():
	var grid = SeededMazeLevel.from_json('{"floors": [["913", "c46"]]}').get_grid()
	var field = grid.create_field()
	var targets = [Vector3i.ZERO]
	var obstacles = grid.create_obstacles()
	obstacles.set_cell_blocked(Vector3i(1, 0, 0), true)
	field.fill(grid, targets, true, obstacles)
	equal(field.get_distance(Vector3i(2, 0, 0)), 4)
	near(field.get_direction(grid.cell_to_position(Vector3i(2, 0, 0))), Vector3.BACK)
	field.fill(grid, targets, true, null, 1)
	equal(Array(field.get_distances()), [0, 1, -1, 1, -1, -1])
	field.fill(grid, targets, true, null, -1, PackedByteArray([1, 9, 1, 1, 2, 1]))
	equal(field.get_distance(Vector3i(2, 0, 0)), 5)
	refused(field.fill(grid, targets, true, null, -1, PackedByteArray([1])), "cost", false)


func test_filling_a_cell_with_rock_makes_its_chunk_dirty():
	var edits = [SeededMazeRockEdit.fill(Vector3i(9, 1, 0))]
	var level = SeededMazeLevel.generate(recipe_of({seed = "a", width = 11, height = 11}))
	var options = with(SeededMazeMeshOptions.new(), {chunk_size = 4})
	var filled = level.edited(edits).get_grid()
	check(2 in filled.get_changed_chunks(level.get_grid(), null, options), "its chunk changes")
	refused(filled.get_dirty_chunks(edits, options), "of a wall", PackedInt32Array())
