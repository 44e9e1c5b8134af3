@tool
extends RefCounted
## Turns what a tick has done into signals, and into the clips that actors' animation players play.
##
## Whatever is connected may free an actor at any point, so each is looked at afresh.

var _world: FightWorld
## The lasting cues, by id.
var _lasting := {}
## The id of the animation that each player shows.
var _playing := {}
var _is_over := false


func _init(world: FightWorld) -> void:
	_world = world


func emit(tick: Dictionary) -> void:
	for line: Dictionary in tick.logs:
		if not _world.logged.has_connections():
			print(line.text)
		_world.logged.emit(line.text, _alive(line.actor))
	for event: Dictionary in tick.events:
		_emit_event(event)
	_follow(tick.lasting_cues)
	for cue: Dictionary in tick.cues:
		_emit_cue(&"cued", cue)
	_animate(tick.lasting_cues)
	if tick.is_over and not _is_over:
		_is_over = true
		_world.ended.emit(tick.is_won)


## In seconds, or [code]null[/code] if the actor has no such clip or it loops.
static func clip_length(actor: FightActor, clip: String) -> Variant:
	if not (actor and actor.animation_player and actor.animation_player.has_animation(clip)):
		return null
	var animation := actor.animation_player.get_animation(clip)
	if animation.loop_mode != Animation.LOOP_NONE:
		return null
	return animation.length


func _emit_event(event: Dictionary) -> void:
	if _alive(event.sender):
		event.sender.event_sent.emit(event.name, event.fields, _alive(event.receiver))
	if _alive(event.receiver):
		event.receiver.event_received.emit(event.name, event.fields, _alive(event.sender))
	_world.event_sent.emit(event.name, event.fields, _alive(event.sender), _alive(event.receiver))


func _emit_cue(which: StringName, cue: Dictionary) -> void:
	if _alive(cue.actor):
		cue.actor.emit_signal(which, cue.name, cue.fields)
	_world.emit_signal(which, cue.name, cue.fields, _alive(cue.actor))


## The old end before the new start.
func _follow(cues: Array[Dictionary]) -> void:
	var ended := _lasting
	var started: Array[Dictionary] = []
	_lasting = {}
	for cue in cues:
		_lasting[cue.id] = ended.get(cue.id, cue)
		if ended.erase(cue.id):
			_lasting[cue.id].fields.merge(cue.fields, true)
		else:
			cue.fields.id = cue.id
			started.append(cue)
	for cue: Dictionary in ended.values():
		_emit_cue(&"cue_ended", cue)
	for cue in started:
		_emit_cue(&"cued", cue)


## An actor's latest animation is the one to show.
func _animate(cues: Array[Dictionary]) -> void:
	var latest := {}
	for cue in cues:
		if cue.name == "animation" and _alive(cue.actor) and cue.actor.animation_player:
			latest[cue.actor.animation_player] = cue
	for player: Variant in _playing:
		if is_instance_valid(player) and player not in latest:
			player.pause()
	var before := _playing
	_playing = {}
	for player: AnimationPlayer in latest:
		var clip: Dictionary = latest[player].fields
		_playing[player] = latest[player].id
		player.speed_scale = clip.speed
		if before.get(player) == _playing[player]:
			continue
		if player.has_animation(clip.name):
			player.play(clip.name)
			player.seek(clip.time)
		else:
			push_warning('%s has no animation "%s"' % [player.get_path(), clip.name])


static func _alive(actor: Variant) -> FightActor:
	return actor if is_instance_valid(actor) else null
