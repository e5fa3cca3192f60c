@tool
extends TestCase


func page_of(type):
	var scripts = EditorInterface.get_script_editor()
	scripts.goto_help("class_name:" + type)
	await get_tree().process_frame
	for help in nodes_of(scripts, "EditorHelp"):
		if help.name == type:
			return nodes_of(help, "RichTextLabel")[0].get_parsed_text()
	return ""


func test_every_class_and_member_has_help():
	var types = Array(ClassDB.get_class_list()).filter(
		func(it): return it.begins_with("SeededMaze")
	)
	check("SeededMaze3D" in types, "the classes are registered")
	for type in types:
		var page = await page_of(type)
		check("Description" in page, "%s has a page" % type)
		check("no description" not in page, "%s lacks a description:\n%s" % [type, page])
		for markup in ["[member", "[method", "[param", "[constant", "[code", "`"]:
			check(markup not in page, "%s shows %s" % [type, markup])
	var node_page = await page_of("SeededMaze3D")
	for words in ["A maze to walk in", "Cells from west to east", "Emitted in place of"]:
		check(words in node_page, "the node's page has '%s'" % words)
	var recipe_page = await page_of("SeededMazeRecipe")
	for key in SeededMazeRecipe.get_keys():
		check(key.to_snake_case() + ": " in recipe_page, "the recipe's page describes %s" % key)
