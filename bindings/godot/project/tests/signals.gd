extends "suite.gd"
## Events, cues, spawns and animations.

var _heard: Array = []


func test_events_are_signals_of_the_sender_the_receiver_and_the_world() -> void:
	add_world(
		"""
		event Hit(damage: num)
		event Hurt(by: num)
		actor Imp { on Hit: send Hurt(event.damage * 2) to event.sender }
	"""
	)
	var victim := add_actor("Imp")
	var bully := add_actor("Imp")
	victim.event_sent.connect(func(...all: Array) -> void: _heard.append(all))
	bully.event_received.connect(func(...all: Array) -> void: _heard.append(all))
	await ticks(1)
	world.event_sent.connect(func(...all: Array) -> void: _heard.append(all))
	var fields: Dictionary[String, int] = {"damage": 3}
	victim.send("Hit", fields, bully)
	await ticks(2)
	var hurt := ["Hurt", {"by": 6.0}]
	equal(_heard, [hurt + [bully], hurt + [victim], hurt + [victim, bully]])


func test_a_lasting_cue_starts_is_kept_up_to_date_and_ends() -> void:
	add_world(
		"""
		actor Imp {
		; var glow = 1
		; at 0t..3t: light(brightness: glow)
		; at 3t: { sound("pop", volume: 0.5); win() }
		}
	"""
	)
	var imp := add_actor("Imp")
	var fields := {}
	var on_cue := func(cue: String, given: Dictionary) -> void:
		_heard.append(cue)
		fields[cue] = given
	imp.cued.connect(on_cue)
	imp.cue_ended.connect(func(cue: String, _fields: Dictionary) -> void: _heard.append("no " + cue))
	world.ended.connect(_heard.append)
	await ticks(1)
	imp.set_var("glow", 2)
	await ticks(1)
	equal([_heard, fields.light.brightness], [["light"], 2.0])
	await ticks(4)
	equal([_heard, fields.sound.volume], [["light", "no light", "sound", true], 0.5])


func test_a_spawned_actor_gets_its_scene_and_a_despawned_one_is_freed() -> void:
	add_world(
		"""
		actor Imp { param size = 1; log("{size}"); at 2t: despawn }
		scenario S { spawn Imp(at: vec(1, 0, 2), facing: vec(1, 0, 0)) }
	"""
	)
	var model := make_actor("Imp", CharacterBody3D.new())
	model.set("params/size", 3.0)
	world.scenes = [PackedScene.new()]
	world.scenes[0].pack(model.get_parent())
	model.get_parent().free()
	position.x = 10

	var imp: FightActor = await world.spawned
	var body: CharacterBody3D = imp.get_parent()
	near(body.global_position, Vector3(1, 0, 2))
	near(-body.global_basis.z, Vector3.RIGHT)
	imp.despawned.connect(_heard.append.bind("despawned"))
	await ticks(6)
	equal([logs, _heard, is_instance_valid(body)], [["3"], ["despawned"], false])


func test_a_scene_with_no_actor_is_refused() -> void:
	add_world("actor Imp {}")
	world.scenes = [null]
	await frames(2)
	refused(["`scenes[0]` must be a scene that has a FightActor"])


func test_an_animation_plays_and_ends_with_its_clip() -> void:
	add_world('actor Imp { { animation("slash"); log("done"); animation("idle") } }')
	var player := AnimationPlayer.new()
	var library := AnimationLibrary.new()
	for clip: String in ["slash", "idle"]:
		library.add_animation(clip, Animation.new())
		library.get_animation(clip).length = 0.5
	library.get_animation("idle").loop_mode = Animation.LOOP_LINEAR
	player.add_animation_library("", library)
	add_child(player)
	add_actor("Imp").animation_player = player
	await ticks(28)
	equal([logs, String(player.current_animation)], [[], "slash"])
	await ticks(60)
	equal([logs, String(player.current_animation)], [["done"], "idle"])
