extends SceneTree
## Prints one line for each fact about the addon's classes that a script or a scene can rely on.


func _initialize() -> void:
	for type: String in ClassDB.get_class_list():
		if ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION:
			list_class(type)
	quit()


func state(fact: String) -> void:
	print("fact: ", fact)


func list_class(type: String) -> void:
	state("%s extends %s" % [type, ClassDB.get_parent_class(type)])
	if ClassDB.can_instantiate(type):
		state("%s.new()" % type)
	for method: Dictionary in ClassDB.class_get_method_list(type, true):
		if not method.name.begins_with("_"):
			list_method(type, method)
	for property: Dictionary in ClassDB.class_get_property_list(type, true):
		if property.type != TYPE_NIL:
			list_property(type, property)
	for event: Dictionary in ClassDB.class_get_signal_list(type, true):
		state("%s.%s: signal(%s)" % [type, event.name, ", ".join(event.args.map(type_of))])
	for constant: String in ClassDB.class_get_integer_constant_list(type, true):
		state("%s.%s = %d" % [type, constant, ClassDB.class_get_integer_constant(type, constant)])


## Each number of arguments is a fact of its own, so a method may gain optional ones.
func list_method(type: String, method: Dictionary) -> void:
	var title: String = "%s.%s" % [type, method.name]
	var types: Array = method.args.map(type_of)
	var required: int = types.size() - method.default_args.size()
	for count: int in range(required, types.size() + 1):
		state("%s(%s) -> %s" % [title, ", ".join(types.slice(0, count)), type_of(method.return)])
	for index: int in method.default_args.size():
		var value: String = spelled(method.default_args[index])
		state("%s: argument %d defaults to %s" % [title, required + index + 1, value])
	if method.flags & METHOD_FLAG_STATIC:
		state("%s: static" % title)


## A scene leaves out a property that has its default, so another default would change the scene.
func list_property(type: String, property: Dictionary) -> void:
	var title: String = "%s.%s" % [type, property.name]
	state("%s: %s" % [title, type_of(property)])
	if ClassDB.class_get_property_setter(type, property.name):
		state("%s: can be set" % title)
	if property.usage & PROPERTY_USAGE_STORAGE and ClassDB.can_instantiate(type):
		var value: Variant = ClassDB.class_get_property_default_value(type, property.name)
		state("%s: saved, and defaults to %s" % [title, spelled(value)])


func type_of(slot: Dictionary) -> String:
	if slot.type == TYPE_NIL:
		return "Variant" if slot.usage & PROPERTY_USAGE_NIL_IS_VARIANT else "void"
	if slot.hint == PROPERTY_HINT_ARRAY_TYPE:
		return "Array[%s]" % slot.hint_string
	return slot.class_name if slot.type == TYPE_OBJECT else type_string(slot.type)


## Versions of the engine print floats to different lengths.
func spelled(value: Variant) -> String:
	return String.num(value, 5) if value is float else var_to_str(value).replace("\n", "")
