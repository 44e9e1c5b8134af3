@tool
class_name FightActor
extends Node
## Gives its parent the trees of one actor type, in the game of the nearest [FightWorld].
##
## The parent is the actor's body. Its origin is at the feet, it faces -z, and its methods supply
## [code]extern[/code] words. Taking it out of the scene despawns the actor, and [code]despawn[/code] frees it.

## It has sent an event. [param receiver] is [code]null[/code] unless that is for one actor.
signal event_sent(event: String, fields: Dictionary, receiver: FightActor)
## The program has sent an event to it alone, such as [code]Damaged[/code].
signal event_received(event: String, fields: Dictionary, sender: FightActor)
## It has something to show. See [signal FightWorld.cued].
signal cued(cue: String, fields: Dictionary)
## A lasting cue of its own is over.
signal cue_ended(cue: String, fields: Dictionary)
## The program has despawned it, and its body is about to be freed.
signal despawned

const _Params := preload("internal/params.gd")
const _Session := preload("internal/session.gd")
const _Sources := preload("internal/sources.gd")

## The name of an [code]actor[/code] in the game's files.
@export var actor_type := "":
	set(value):
		actor_type = value
		notify_property_list_changed()
		update_configuration_warnings()
## The body's own script moves it, and the trees only learn where it is. This always holds for a [RigidBody3D].
@export var moves_itself := false
## Plays the clip that [code]animation[/code] names. The word ends with a clip that does not loop.
@export var animation_player: AnimationPlayer
## Where the inspector finds the type and its params, in a scene that has no [FightWorld].
@export_dir var folder := "res://trees":
	set(value):
		folder = value
		notify_property_list_changed()
		update_configuration_warnings()

## Whose game it is in, while it is in the scene.
var world: FightWorld

var _params := _Params.new()


func _init() -> void:
	add_to_group(_Session.ACTORS)


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	world = _Session.world_of(self)
	if world:
		world._session.enter(self)
	else:
		push_error("%s has no game: add a FightWorld as a child of one of its ancestors" % get_path())


func _exit_tree() -> void:
	if world:
		world._session.leave(self)
	world = null
	request_ready()


## Reads a variable or param.
func get_var(variable: String) -> Variant:
	return world._session.request(self, &"get_variable", [self, variable]) if _is_in_a_game() else null


## Writes a variable or param. Before it is in the scene, this gives a starting value.
func set_var(variable: String, value: Variant) -> void:
	if world:
		world._session.request(self, &"set_variable", [self, variable, value])
	else:
		_params.given[variable] = value


## Sends it an event, which arrives on the next tick. Each of the event's fields must be given.
func send(event: String, fields := {}, from: FightActor = null) -> void:
	if _is_in_a_game():
		world._session.send(self, [event, fields, self, from])


## The path of the running node of each of its trees, as in [code]Brain.Pursuit.Chase[/code].
func get_running_nodes() -> PackedStringArray:
	var nodes: Variant = world._session.request(self, &"nodes", [self]) if _is_in_a_game() else null
	return nodes if nodes else PackedStringArray()


func _is_in_a_game() -> bool:
	if not world:
		push_error('The FightActor of type "%s" is in no game: add it to a scene that has a FightWorld' % actor_type)
	return world != null


func _source_folder() -> String:
	var nearest := _Session.world_of(self)
	return nearest.folder if nearest else folder


func _get_configuration_warnings() -> PackedStringArray:
	var program := _Sources.compile(_source_folder())
	if program.error():
		return [program.error()]
	if actor_type not in program.actor_types():
		return ["The actor type must be one of: %s." % ", ".join(program.actor_types())]
	return []


func _validate_property(property: Dictionary) -> void:
	if property.name == "actor_type" and Engine.is_editor_hint():
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(_Sources.compile(_source_folder()).actor_types())
	elif property.name == "folder" and _Session.world_of(self):
		property.usage &= ~PROPERTY_USAGE_EDITOR


func _get_property_list() -> Array[Dictionary]:
	return _params.properties(_source_folder() if actor_type else "", actor_type)


func _get(property: StringName) -> Variant:
	return _params.read(property)


func _set(property: StringName, value: Variant) -> bool:
	var param := _params.write(property, value, self)
	if param and value != null and world:
		set_var(param, value)
	return param != ""


func _property_can_revert(property: StringName) -> bool:
	return _params.is_param(property)


func _property_get_revert(property: StringName) -> Variant:
	return _params.default_of(property)
