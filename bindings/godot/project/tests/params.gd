extends "suite.gd"
## Params as the inspector and a saved scene see them.

const TEXT := """
	enum Mood { Calm, Cross }
	param pace = 2 in 1..3
	actor Imp {
	; param delay: time = 2 * 1s in 0s..4s
	; param mood: Mood = Cross
	; param speed = 3
	; var health = 1
	}
"""


func test_params_are_properties_with_their_ranges_and_defaults() -> void:
	add_world(TEXT)
	var imp := add_actor("Imp")
	equal(
		_shown(imp),
		[
			["params/delay", TYPE_FLOAT, PROPERTY_HINT_RANGE, "0,4,0.001,suffix:s", 2.0],
			["params/mood", TYPE_STRING, PROPERTY_HINT_ENUM, "Calm,Cross", "Cross"],
			["params/speed", TYPE_FLOAT, PROPERTY_HINT_NONE, "", 3.0],
		]
	)
	equal(_shown(world), [["params/pace", TYPE_FLOAT, PROPERTY_HINT_RANGE, "1,3,0.001,", 2.0]])
	world.set("params/pace", 3.0)
	equal(world.get_var("pace"), 3.0)
	imp.set("params/speed", 9.0)
	equal([imp.get_var("speed"), imp.property_get_revert("params/speed")], [9.0, 3.0])


func test_a_scene_keeps_only_what_it_changes_even_while_the_files_are_wrong() -> void:
	add_world("actor Imp {")
	var model := make_actor("Imp")
	model.folder = world.folder
	model.set("params/speed", 9.0)
	var scene := PackedScene.new()
	scene.pack(model.get_parent())
	model.get_parent().free()

	write(TEXT)
	var body := scene.instantiate()
	scene.pack(body)
	body.free()
	write(TEXT.replace("Mood = Cross", "Mood = Calm"))
	add_child(scene.instantiate())
	equal([$Imp/FightActor.get_var("speed"), $Imp/FightActor.get_var("mood")], [9.0, "Calm"])


func _shown(node: Node) -> Array:
	var shown := []
	for property in node.get_property_list():
		if property.name.begins_with("params/") and property.usage & PROPERTY_USAGE_EDITOR:
			shown.append([property.name, property.type, property.hint, property.hint_string, node.get(property.name)])
	return shown
