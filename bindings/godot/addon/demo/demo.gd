extends Node3D
## Furnishes the maze each time that it is generated, and starts the walker and the wisp.

const Walker: GDScript = preload("walker.gd")
const Wisp: GDScript = preload("wisp.gd")
const LANTERN: PackedScene = preload("lantern.tscn")
const GEM_COLORS: Array[Color] = [Color("ff9d3c"), Color("ffc46b"), Color("ff8a50")]
const LANTERNS_PER_LAYER: int = 6

var _seed: String

@onready var maze: SeededMaze3D = $Maze
@onready var walker: Walker = $Walker
@onready var wisp: Wisp = $Wisp
@onready var overview: Camera3D = $Overview
@onready var _props: Node3D = $Props
@onready var _status: Label = $Hud/Status


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).physical_keycode:
		KEY_N:
			maze.new_seed()
		KEY_TAB:
			(walker.camera if overview.current else overview).make_current()


func _on_maze_generated() -> void:
	for prop: Node in _props.get_children():
		prop.queue_free()
	_seed = maze.get_seed_in_use()
	_separate_layers()
	_light_rooms()
	_light_dead_ends()
	_add_lantern(maze.get_goal_position(), Color("7dffb0")).scale *= 1.6

	var solution: Array[Vector3i] = maze.get_grid().get_solution()
	walker.global_position = maze.get_entry_position()
	var ahead: Vector3 = maze.cell_to_global(solution[1]) - walker.global_position
	walker.basis = Basis.looking_at(ahead.slide(Vector3.UP))
	wisp.seek(maze.get_entry_position(), maze.get_goal_position())
	_status.text = "Seed %s: follow the wisp down to the green light." % _seed


func _on_wisp_arrived() -> void:
	_status.text = "Seed %s: the wisp is waiting at the goal." % _seed


## Each floor gets a render layer, so that lanterns do not shine through to the next.
func _separate_layers() -> void:
	for layer: int in maze.get_grid().get_size().z:
		for chunk: MeshInstance3D in maze.find_children("Layer%dChunk*" % layer, "", true, false):
			chunk.layers = _render_layer(layer)


## The first render layer is left to the props.
func _render_layer(layer: int) -> int:
	return 2 << layer


## Each room gets a lantern in two opposite corners.
func _light_rooms() -> void:
	for room: SeededMazeRoom in maze.get_level().get_rooms():
		for corner: Vector2i in [room.rect.position, room.rect.end - Vector2i.ONE]:
			var cell: Vector3i = Vector3i(corner.x, corner.y, room.layer)
			_add_lantern(maze.get_standing_position(cell), GEM_COLORS[1])


## The deepest dead ends of each layer get a lantern, whose colour the seed decides.
func _light_dead_ends() -> void:
	var grid: SeededMazeGrid = maze.get_grid()
	var lit: Dictionary[int, int] = {}
	for dead_end: SeededMazeDeadEnd in grid.get_dead_ends():
		var layer: int = dead_end.cell.z
		lit[layer] = lit.get(layer, 0) + 1
		if lit[layer] <= LANTERNS_PER_LAYER:
			var index: int = grid.get_cell_index(dead_end.cell)
			var choice: int = SeededMaze.draw_below(_seed, "lantern", index, GEM_COLORS.size())
			_add_lantern(maze.cell_to_global(dead_end.cell), GEM_COLORS[choice])


func _add_lantern(place: Vector3, color: Color) -> Node3D:
	var lantern: Node3D = LANTERN.instantiate()
	_props.add_child(lantern)
	lantern.global_position = place
	var light: OmniLight3D = lantern.get_node(^"Light")
	light.light_color = color
	light.light_cull_mask = 1 | _render_layer(maze.global_to_cell(place).z)
	var gem: StandardMaterial3D = (lantern.get_node(^"Gem") as MeshInstance3D).material_override
	gem.emission = color
	return lantern
