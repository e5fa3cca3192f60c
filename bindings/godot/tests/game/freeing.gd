extends TestCase
## A game that frees its scene in a handler of one of the nodes' signals.

const LOCKED = {seed = "a", width = 7, height = 7, layers = 2, locks = 1}

var heard = []


## The `cause` is called after the node has entered the tree.
func check_freed_by(event, maze, cause = func(_maze): pass):
	var scene = Node.new()
	heard.clear()
	for other in ClassDB.class_get_signal_list(maze.get_class(), true):
		var listener = hear.bind(other.name, event, weakref(scene))
		maze.connect(other.name, listener.unbind(other.args.size()) if other.args else listener)
	scene.add_child(maze)
	add_child(scene)
	cause.call(maze)
	for frame in 4:
		await get_tree().process_frame
	equal(heard.slice(heard.find(event)), [event], "the last signals")
	check(not is_instance_valid(maze), "it is gone after %s" % event)


func hear(event, fatal, scene):
	heard.append(event)
	if event == fatal:
		scene.get_ref().free()


func test_a_finite_node_outlasts_its_handlers():
	for type in ["SeededMaze3D", "SeededMaze2D"]:
		var make = func(keys): return with(ClassDB.instantiate(type), {recipe = recipe_of(keys)})
		await check_freed_by("generated", make.call(LOCKED))
		await check_freed_by("door_opened", make.call(LOCKED), func(it): it.open_door(0))
		await check_freed_by("key_taken", make.call(LOCKED), func(it): it.take_key(0))
		var from = Vector3.ZERO if type == "SeededMaze3D" else Vector2.ZERO
		await check_freed_by("door_refused", make.call(LOCKED), func(it): it.try_door(0, from))
		await check_freed_by("generation_failed", make.call({width = 3, height = 3, rooms = 50}))
		refused(null, "room")
	var flat = with(SeededMaze2D.new(), {recipe = recipe_of(LOCKED)})
	await check_freed_by("layer_changed", flat, func(it): it.layer = 1)


func test_no_module_is_announced_after_the_node_is_freed():
	var recipe = SeededMazeRecipe.load_file("res://addons/seeded_maze/demo/keep.json")
	var settings = {recipe = recipe, cell_size = 2.0, wall_height = 3.2}
	await check_freed_by("module_placed", with(SeededMaze3D.new(), settings))


func test_an_endless_node_outlasts_its_handlers():
	var make = func(size): return with(SeededMazeEndless3D.new(), {chunk_size = size, radius = 4})
	await check_freed_by("chunk_loaded", make.call(4))
	await check_freed_by("chunk_dropped", make.call(4), load_twice)
	await check_freed_by("origin_shifted", make.call(4), func(it): it.shift_origin(Vector2i.ONE))
	await check_freed_by("generation_failed", make.call(0))
	refused(null, "chunk_size")


func load_twice(endless):
	endless.finish_loading()
	endless.seed = "another"
	endless.finish_loading()
