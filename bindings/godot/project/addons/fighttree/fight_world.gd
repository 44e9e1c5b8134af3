@tool
class_name FightWorld
extends Node
## Runs a folder of [code].fight[/code] files in its parent's scene, one tick for each physics frame.
##
## Each [FightActor] under its parent is one of the game's actors, and the static colliders there are its level. The
## parent's methods supply the [code]extern[/code] words that an actor's own body lacks.

## The program has sent an event. [param receiver] is [code]null[/code] unless it is for one actor.
signal event_sent(event: String, fields: Dictionary, sender: FightActor, receiver: FightActor)
## There is something to show. The [param fields] of a lasting cue have an [code]id[/code], and are kept up to date
## until it ends. [param actor] is [code]null[/code] for a scenario.
signal cued(cue: String, fields: Dictionary, actor: FightActor)
## A lasting cue is over.
signal cue_ended(cue: String, fields: Dictionary, actor: FightActor)
## The program has called [code]log[/code]. The text is printed if nothing is connected to this.
signal logged(text: String, actor: FightActor)
## The program has spawned an actor, whose body is now in the scene.
signal spawned(actor: FightActor)
## The program has called [code]win()[/code] or [code]lose()[/code] for the first time. It runs on.
signal ended(is_won: bool)
## A tick has run, and all its other signals have been emitted.
signal ticked
## Saved files have been taken up. [param lost] has a sentence for each thing that could not be kept.
signal reloaded(lost: PackedStringArray)
## The files have an error, a request was refused, or a tree has had a fault. It is also pushed as an error.
signal failed(problem: String)

const _Params := preload("internal/params.gd")
const _Session := preload("internal/session.gd")

## Holds the game's [code].fight[/code] and [code].lua[/code] files, at any depth. A debug build reloads them when they
## are saved.
@export_dir var folder := "res://trees":
	set(value):
		folder = value
		notify_property_list_changed()
## Bodies for the actors that the program spawns: each has a [FightActor] as a child of its root. A type that has none
## gets an empty [Node3D].
@export var scenes: Array[PackedScene] = []
## Seeds every random stream.
@export var random_seed := 0

@export_group("Level", "level_")
## The physics layers of the walls and floors, for sight and paths.
@export_flags_3d_physics var level_mask := 1
## The steepest slope that a path takes.
@export_range(0, 89, 1, "suffix:°") var level_slope := 45.0
## The highest step that a path takes. A [CharacterBody3D] climbs only what its shape slides over.
@export_range(0, 1, 0.01, "suffix:m") var level_step := 0.1
## The least room above a path.
@export_range(0.1, 5, 0.1, "suffix:m") var level_height := 1.8

## Who is calling, while an [code]extern[/code] word's method runs; [code]null[/code] for a scenario.
var caller: FightActor:
	get:
		return _session.words.caller

var _params := _Params.new()
var _session := _Session.new(self, _params.given)


func _init() -> void:
	add_to_group(_Session.WORLDS)


func _ready() -> void:
	if not Engine.is_editor_hint():
		_session.begin.call_deferred()


func _physics_process(delta: float) -> void:
	if not Engine.is_editor_hint():
		_session.advance(delta)


## Reads a top-level variable or param.
func get_var(variable: String) -> Variant:
	return _session.request(self, &"get_variable", [null, variable])


## Writes a top-level variable or param.
func set_var(variable: String, value: Variant) -> void:
	_session.request(self, &"set_variable", [null, variable, value])


## Sends an event to every actor. It arrives on the next tick, and each of its fields must be given.
func send(event: String, fields := {}, from: FightActor = null) -> void:
	_session.send(self, [event, fields, null, from])


## Holds a button down or lets it go, for the actor that is [code]controlled[/code] from a seat.
func set_button(button: String, is_down: bool, seat := 1) -> void:
	_session.request(self, &"set_button", [seat, button, is_down])


## Tilts a seat's stick along the world's x and z.
func set_stick(stick: String, tilt: Vector2, seat := 1) -> void:
	_session.request(self, &"set_stick", [seat, stick, tilt])


## Called in an [code]extern[/code] word's method, has the word fail.
func fail(reason: String) -> void:
	_session.words.failure = reason


## The projectiles in the air: the [code]position[/code], [code]velocity[/code], [code]radius[/code] and
## [code]colour[/code] of each.
func get_shots() -> Array[Dictionary]:
	var shots: Array[Dictionary] = []
	shots.assign(type_convert(_session.request(self, &"shots"), TYPE_ARRAY))
	return shots


## Reads the scene's colliders, markers, zones and rails again, as when a wall has fallen.
func update_level() -> void:
	_session.update_level()


## Serves the Gym for this game, to this computer alone, and gives the address to open. The add-on's library must have
## been built with the feature [code]attach[/code].
func attach_gym() -> String:
	var address: Variant = _session.request(self, &"attach_gym", [ProjectSettings.globalize_path(folder)])
	return address if address else ""


func _get_property_list() -> Array[Dictionary]:
	return _params.properties(folder, "")


func _get(property: StringName) -> Variant:
	return _params.read(property)


func _set(property: StringName, value: Variant) -> bool:
	var param := _params.write(property, value, self)
	if param and value != null and _session.is_running:
		set_var(param, value)
	return param != ""


func _property_can_revert(property: StringName) -> bool:
	return _params.is_param(property)


func _property_get_revert(property: StringName) -> Variant:
	return _params.default_of(property)
