@tool
extends RefCounted
## The life of one FightWorld's game: its start, its ticks and reloads, and actors coming and going.
##
## Scripts run in the middle of a tick, when the game can be asked nothing. So what they add, take away and send waits
## here until it is free.

const Bodies := preload("bodies.gd")
const Level := preload("level.gd")
const Scenes := preload("scenes.gd")
const Signals := preload("signals.gd")
const Sources := preload("sources.gd")
const Words := preload("words.gd")

const WORLDS := &"_fight_worlds"
const ACTORS := &"_fight_actors"
## Of a tick. Frames that add up to a whole one but for rounding count as one.
const SLACK := 0.001

var words: Words
var is_running := false

var _world: FightWorld
var _params: Dictionary
var _game := FightNativeGame.new()
var _bodies: Bodies
var _signals: Signals
var _scenes: Scenes
## [code]null[/code] until the first try at a start.
var _sources: Sources
var _has_begun := false
var _tick_rate := 0
var _ticks_owed := 0.0

var _members: Dictionary[FightActor, bool] = {}
## In the scene, and yet to be spawned.
var _entering: Array[FightActor] = []
## Could not be spawned, and are tried again after a reload.
var _refused: Array[FightActor] = []
## The one that is being spawned from the scene.
var _joining: FightActor
## The ids of those that have left the scene.
var _leaving: Array[int] = []
## Spawned or despawned by the program, and yet to be added or freed.
var _born: Array[FightActor] = []
var _dead: Array[FightActor] = []
var _outbox: Array[Array] = []


func _init(world: FightWorld, params: Dictionary) -> void:
	_world = world
	_params = params
	words = Words.new(world)
	_bodies = Bodies.new(world)
	_signals = Signals.new(world)


## The one whose parent is the nearest of the node's ancestors.
static func world_of(node: Node) -> FightWorld:
	var nearest: FightWorld = null
	if node.is_inside_tree():
		for world: FightWorld in node.get_tree().get_nodes_in_group(WORLDS):
			var scene := world.get_parent()
			if scene.is_ancestor_of(node) and (not nearest or nearest.get_parent().is_ancestor_of(scene)):
				nearest = world
	return nearest


## To be called once the scene's CSG shapes and grid maps have made their colliders, which they put off to the end of a
## frame. A script may have started the game before that, with a level that lacks them.
func begin() -> void:
	_has_begun = true
	if _world.is_inside_tree():
		update_level()


func advance(delta: float) -> void:
	if not _has_begun:
		return
	if _sources and OS.is_debug_build() and _sources.has_changed():
		_take_up_files()
	if not _catch_up():
		return
	_ticks_owed += delta * _tick_rate
	while _ticks_owed > 1.0 - SLACK and _world.is_inside_tree():
		_ticks_owed -= 1.0
		_tick()


## Calls one of the game's methods for a node. A game that could not start has said why, and gives nothing.
func request(node: Node, method: StringName, arguments := []) -> Variant:
	return _ask(node, method, arguments) if _game.is_busy() or _catch_up() else null


func send(node: Node, arguments: Array) -> void:
	if _game.is_busy():
		_outbox.append(arguments.duplicate(true))
	else:
		request(node, &"send", arguments)


func update_level() -> void:
	if is_running:
		request(_world, &"set_level", [Level.of(_world)])


func enter(actor: FightActor) -> void:
	if actor not in _members:
		_entering.append(actor)


func leave(actor: FightActor) -> void:
	_entering.erase(actor)
	_refused.erase(actor)
	_dead.erase(actor)
	_bodies.remove(actor)
	if _members.erase(actor):
		_leaving.append(actor.get_instance_id())


## Starts the game if it is yet to be tried, and tells it what has been waiting. Gives whether it is running.
func _catch_up() -> bool:
	if not _sources:
		if not _world.is_inside_tree():
			_report(_world, "it has no game until it is in the scene")
			return false
		_sources = Sources.new(_world.folder)
		_take_up_files()
	if not is_running:
		return false
	while _leaving:
		_game.dismiss(_leaving.pop_front())
	while _entering:
		_join(_entering.pop_front())
	while _outbox:
		_ask(_world, &"send", _outbox.pop_front())
	return true


## Starts or reloads. After a problem, all is as it was.
func _take_up_files() -> void:
	var program := Sources.compile(_world.folder)
	if program.error():
		_report(null, program.error())
		return
	var scenes := Scenes.new(_world.scenes, program.actor_types())
	var scripts := _scripts(scenes)
	var problems := scenes.problems + words.check(program, scripts)
	if problems:
		_report(_world, "\n".join(problems))
		return
	for warning in program.warnings():
		push_warning(warning)
	var methods := words.method_names(scripts)
	var result: Variant = _ask(_world, &"reload", [program, methods]) if is_running else _start(program, methods)
	if result == null:
		return
	var is_reload := is_running
	is_running = true
	_scenes = scenes
	_tick_rate = Engine.physics_ticks_per_second
	words.take_up(program)
	_entering.append_array(_refused)
	_refused.clear()
	if is_reload:
		_bury()
		_world.reloaded.emit(result)


func _start(program: FightNativeProgram, methods: PackedStringArray) -> Variant:
	var hooks := {
		"call_word": words.call_word,
		"stop_word": words.stop_word,
		"spawned": _on_spawned,
		"despawned": _on_despawned,
		"cast": _bodies.cast,
		"move_body": _bodies.move,
		"clip_length": Signals.clip_length,
	}
	var setup := {"seed": _world.random_seed, "params": _params, "level": Level.of(_world)}
	return _ask(_world, &"start", [program, setup.merged({"methods": methods, "hooks": hooks})])


## All that may supply words.
func _scripts(scenes: Scenes) -> Array[Script]:
	var scripts := {_world.get_parent().get_script(): true}
	for script in scenes.scripts:
		scripts[script] = true
	for actor in _world.get_tree().get_nodes_in_group(ACTORS):
		if world_of(actor) == _world:
			scripts[actor.get_parent().get_script()] = true
	scripts.erase(null)
	return Array(scripts.keys(), TYPE_OBJECT, &"Script", null)


func _join(actor: FightActor) -> void:
	var problems := words.misfits(actor.get_parent().get_script())
	if actor.get_parent() == _world.get_parent():
		problems.append("it needs a parent of its own as its body, and not the FightWorld's")
	_joining = actor
	if problems:
		_report(actor, "\n".join(problems))
	else:
		_ask(actor, &"spawn", [actor.actor_type, actor._params.given] + _bodies.pose_of(actor))
	_joining = null
	if actor in _members:
		_bodies.add(actor)
	elif actor.world:
		_refused.append(actor)


func _tick() -> void:
	_catch_up()
	for actor in _bodies.take_moved():
		_ask(actor, &"place", [actor] + _bodies.pose_of(actor))
	var tick: Variant = _ask(_world, &"tick")
	if tick == null:
		return
	_bodies.show(tick.poses)
	while _born:
		_deliver(_born.pop_front())
	for fault: String in tick.faults:
		_report(null, _world.folder.path_join(fault))
	_signals.emit(tick)
	_bury()
	_world.ticked.emit()


func _on_spawned(actor_type: String) -> FightActor:
	var actor := _joining if _joining else _scenes.make(actor_type)
	if not _joining:
		_born.append(actor)
	_members[actor] = true
	return actor


func _on_despawned(actor: FightActor) -> void:
	if actor and actor in _members:
		_dead.append(actor)


func _deliver(actor: FightActor) -> void:
	for param: String in actor._params.given:
		_ask(actor, &"set_variable", [actor, param, actor._params.given[param]])
	_world.get_parent().add_child(actor.get_parent(), true)
	_bodies.add(actor)
	_world.spawned.emit(actor)


func _bury() -> void:
	while _dead:
		var actor: FightActor = _dead.pop_front()
		actor.get_parent().queue_free()
		actor.despawned.emit()
		if is_instance_valid(actor):
			leave(actor)
			actor.world = null


func _ask(node: Node, method: StringName, arguments := []) -> Variant:
	var result: Variant = _game.callv(method, arguments)
	var problem := _game.take_problem()
	if problem:
		_report(node, problem)
	return result


## Names the node, unless the problem names a place of its own.
func _report(node: Node, problem: String) -> void:
	if node:
		problem = "%s: %s" % [str(node.get_path() if node.is_inside_tree() else node.name), problem]
	push_error(problem)
	_world.failed.emit(problem)
