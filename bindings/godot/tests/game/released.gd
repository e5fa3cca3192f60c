extends TestCase
## Scenes and resources that earlier releases saved.

const Outcome = preload("res://release/outcome.gd")


func releases():
	return Array(DirAccess.get_directories_at("res://released")).map(
		func(v): return "res://released/" + v
	)


func read(release, file):
	return FileAccess.get_file_as_string(release.path_join(file))


func test_saved_scenes_keep_their_properties_and_give_the_same_level():
	for release in releases():
		var expected = JSON.parse_string(read(release, "expected.json"))
		for file in expected.keys().filter(func(file): return file.ends_with(".tscn")):
			var scene = load(release.path_join(file))
			var maze = scene.instantiate()
			var saved = scene.get_state()
			for index in saved.get_node_property_count(0):
				var property = saved.get_node_property_name(0, index)
				equal(maze.get(property), saved.get_node_property_value(0, index), property)
			add_child(maze)
			if maze.get("auto_generate") == false:
				maze.generate()
			equal(Outcome.of(maze), expected[file], file)


func test_a_saved_kit_is_whole():
	for release in releases():
		var kit = SeededMazeKit.from_json(read(release, "kit.json"))
		equal(load(release.path_join("kit.tres")).to_json(), kit.to_json(), "the kit")
