extends TestCase


func has_member(type, member):
	if not ClassDB.class_exists(type):
		return false
	if member == "new":
		return ClassDB.can_instantiate(type)
	return (
		ClassDB.class_has_method(type, member, true)
		or ClassDB.class_has_integer_constant(type, member)
		or ClassDB.class_get_property_list(type, true).any(func(it): return it.name == member)
	)


func test_each_c_function_has_a_counterpart_or_a_reason():
	for row in FileAccess.get_file_as_string("res://c_functions.txt").split("\n", false):
		var words = row.strip_edges().split(" ")
		if words[0] == "#":
			continue
		if words[1] == "-":
			check(words.size() > 2, "%s gives a reason" % words[0])
		else:
			check(has_member(words[1].get_slice(".", 0), words[1].get_slice(".", 1)), row)
