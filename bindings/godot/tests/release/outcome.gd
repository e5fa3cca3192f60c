## What a scene's maze turned out as, in values that JSON keeps exactly.

static func of(maze: Node) -> Dictionary:
	if maze is SeededMazeEndless3D:
		var window: SeededMazeLevel = maze.get_endless().generate_window(Rect2i(-9, 5000, 40, 20))
		return {fingerprint = window.get_fingerprint()}
	if maze.recipe:
		return {
			fingerprint = maze.get_level().get_fingerprint(), goal = str(maze.get_goal_position())
		}
	return of_plain_maze(maze)


static func of_plain_maze(maze: SeededMaze3D) -> Dictionary:
	var source: Object = maze.get_stack() if maze.get_stack() else maze.get_layout()
	var outcome: Dictionary = {
		fingerprint = source.get_fingerprint(),
		walls = maze.get_grid().get_wall_masks().hex_encode(),
		entry = millimetres(maze.get_entry_position()),
		goal = millimetres(maze.get_goal_position()),
	}
	if maze.kit:
		outcome.modules = maze.get_composed().get_placements().map(
			func(placed: SeededMazePlacement) -> String: return placed.module_id
		)
	return outcome


static func millimetres(position: Vector3) -> String:
	return str(Vector3i((position * 1000).round()))
