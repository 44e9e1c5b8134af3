@tool
extends RefCounted
## The params of an actor or of the top level, as properties of its node.
##
## A scene stores only those that it changes, so the rest follow their files.

const Sources := preload("sources.gd")
const PREFIX := "params/"

## The values that the scene gives, by name.
var given := {}

## The values that the files give, as of the last call of [method properties].
var _defaults := {}


func properties(folder: String, actor_type: String) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	if folder:
		found = Sources.compile(folder).params(actor_type)
	_defaults.clear()
	for param in found:
		_defaults[param.name] = param.value
	# What the files lack is still listed, or saving the scene while they have an error would lose it.
	for name: String in given:
		if name not in _defaults:
			found.append({"name": name, "type": typeof(given[name]), "value": null})
	for param in found:
		param.usage = PROPERTY_USAGE_DEFAULT if param.name in given else PROPERTY_USAGE_EDITOR
		param.name = PREFIX + param.name
		param.erase("value")
	return found


func read(property: String) -> Variant:
	return given.get(_name_of(property), default_of(property))


## Gives the param's name, or nothing if the property is not one.
func write(property: String, value: Variant, node: Node) -> String:
	var name := _name_of(property)
	if not name:
		return ""
	given[name] = value
	# An instance keeps even the default, since the scene that it is made from may say otherwise.
	var is_own := node.is_inside_tree() and node.owner == node.get_tree().edited_scene_root
	if value == null or is_own and is_same(value, _defaults.get(name)):
		given.erase(name)
	return name


## A param that the files lack has none. To revert it is to take it away.
func default_of(property: String) -> Variant:
	return _defaults.get(_name_of(property))


func is_param(property: String) -> bool:
	return property.begins_with(PREFIX)


func _name_of(property: String) -> String:
	return property.trim_prefix(PREFIX) if is_param(property) else ""
