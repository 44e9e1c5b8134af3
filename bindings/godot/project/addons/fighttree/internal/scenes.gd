@tool
extends RefCounted
## Makes bodies for the actors that a program spawns.

## A sentence for each scene that is of no use.
var problems := PackedStringArray()
## Those of the scenes' roots.
var scripts: Array[Script] = []

var _by_type: Dictionary[String, PackedScene] = {}


func _init(scenes: Array[PackedScene], actor_types: PackedStringArray) -> void:
	for at in scenes.size():
		var body := scenes[at].instantiate() if scenes[at] and scenes[at].can_instantiate() else null
		var actor := _actor_of(body) if body else null
		if not actor:
			problems.append("`scenes[%d]` must be a scene that has a FightActor as a child of its root" % at)
		elif actor.actor_type not in actor_types:
			problems.append("`scenes[%d]` is a `%s`, and the program has no such actor type" % [at, actor.actor_type])
		else:
			_by_type[actor.actor_type] = scenes[at]
			scripts.append(body.get_script())
		if body:
			body.free()


## Its body is not in the scene yet.
func make(actor_type: String) -> FightActor:
	if actor_type in _by_type:
		return _actor_of(_by_type[actor_type].instantiate())
	var actor := FightActor.new()
	actor.name = "FightActor"
	actor.actor_type = actor_type
	var body := Node3D.new()
	body.name = actor_type
	body.add_child(actor)
	return actor


static func _actor_of(body: Node) -> FightActor:
	for child in body.get_children():
		if child is FightActor:
			return child
	return null
