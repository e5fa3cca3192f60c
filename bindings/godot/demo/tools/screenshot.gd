extends SceneTree
## Saves the demo to the PNG file named after `--`: its floors drawn apart, and the walker's view.

const Demo: GDScript = preload("res://addons/seeded_maze/demo/demo.gd")
const Stage: GDScript = preload("stage.gd")
const PANEL: Vector2i = Vector2i(800, 760)
const FLOOR_GAP: Vector3 = Vector3(0, -26, 0)


func _initialize() -> void:
	await process_frame
	var stage: Stage = Stage.new(PANEL)
	root.add_child(stage)
	await stage.finish_the_trail()

	var picture: Image = Image.create_empty(2 * PANEL.x, PANEL.y, false, Image.FORMAT_RGB8)
	var whole: Rect2i = Rect2i(Vector2i.ZERO, PANEL)
	_look_up_the_first_stair(stage.demo)
	picture.blit_rect(await stage.photograph(stage.demo.walker.camera), whole, Vector2i(PANEL.x, 0))
	stage.draw_floors_apart(FLOOR_GAP, 4)
	stage.frame(Vector3(0.5, 0.7, 0.8))
	picture.blit_rect(await stage.photograph(stage.demo.overview), whole, Vector2i.ZERO)
	quit(picture.save_png(OS.get_cmdline_user_args()[0]))


func _look_up_the_first_stair(demo: Demo) -> void:
	var stair: SeededMazeConnector = demo.maze.get_grid().get_connectors()[0]
	var top: Vector3 = demo.maze.cell_to_global(stair.from)
	var foot: Vector3 = demo.maze.cell_to_global(stair.to)
	var ahead: Vector3 = (top - foot).slide(Vector3.UP).normalized()
	demo.walker.position = foot - 0.6 * ahead + 0.6 * ahead.cross(Vector3.UP)
	demo.walker.camera.look_at(top)
