extends SceneTree
## Saves the demo to the PNG file named after `--`: its floors drawn apart, and the walker's view.

const Demo: GDScript = preload("res://addons/seeded_maze/demo/demo.gd")
const DEMO: PackedScene = preload("res://addons/seeded_maze/demo/demo.tscn")
const PANEL: Vector2i = Vector2i(800, 760)
## The walker is this many cells along the way, and the wisp is this many seconds along it.
const WALKER_STEP: int = 2
const WISP_SECONDS: float = 4.6
const FLOOR_GAP: Vector3 = Vector3(0, -35, 0)

var _view: SubViewport = SubViewport.new()
var _demo: Demo = DEMO.instantiate()


func _initialize() -> void:
	await process_frame
	RenderingServer.render_loop_enabled = false
	_view.size = 2 * PANEL
	_view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	_view.add_child(_demo)
	root.add_child(_view)
	(_demo.get_node(^"Hud") as CanvasLayer).hide()
	await _demo.maze.generated

	var picture: Image = Image.create_empty(2 * PANEL.x, PANEL.y, false, Image.FORMAT_RGB8)
	var whole: Rect2i = Rect2i(Vector2i.ZERO, PANEL)
	await _follow_the_wisp()
	picture.blit_rect(await _draw(_demo.walker.camera), whole, Vector2i(PANEL.x, 0))
	await _demo.wisp.arrived
	_draw_floors_apart()
	picture.blit_rect(await _draw(_demo.overview), whole, Vector2i.ZERO)
	quit(picture.save_png(OS.get_cmdline_user_args()[0]))


func _follow_the_wisp() -> void:
	while _demo.wisp.position == _demo.maze.get_entry_position():
		await physics_frame
	await create_timer(WISP_SECONDS).timeout
	var cell: Vector3i = _demo.maze.get_grid().get_solution()[WALKER_STEP]
	_demo.walker.position = _demo.maze.cell_to_global(cell)
	_demo.walker.camera.look_at(_demo.wisp.position + Vector3.UP * 2)


func _draw_floors_apart() -> void:
	for layer: int in _demo.maze.get_grid().get_size().z:
		for chunk: Node3D in _demo.maze.find_children("Layer%dChunk*" % layer, "", true, false):
			chunk.position += layer * FLOOR_GAP
	for prop: Node3D in _demo.get_node(^"Props").get_children() + [_demo.wisp]:
		prop.position += _gap_at(prop.position)
	var trail: MultiMesh = (_demo.wisp.get_node(^"Trail") as MultiMeshInstance3D).multimesh
	for index: int in trail.visible_instance_count:
		var place: Vector3 = trail.get_instance_transform(index).origin
		var larger: Basis = Basis.from_scale(Vector3.ONE * 6)
		trail.set_instance_transform(index, Transform3D(larger, place + _gap_at(place)))
	_demo.overview.fov = 25
	_demo.overview.look_at_from_position(Vector3(140, 118, 172), FLOOR_GAP + Vector3.DOWN * 5)
	(_demo.get_node(^"Sun") as DirectionalLight3D).directional_shadow_max_distance = 350


func _gap_at(place: Vector3) -> Vector3:
	return _demo.maze.global_to_cell(place).z * FLOOR_GAP


func _draw(camera: Camera3D) -> Image:
	camera.make_current()
	RenderingServer.render_loop_enabled = true
	for _frame: int in 2:
		await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = false
	var image: Image = _view.get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	image.resize(PANEL.x, PANEL.y, Image.INTERPOLATE_LANCZOS)
	return image
