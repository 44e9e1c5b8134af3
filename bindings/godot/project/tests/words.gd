extends "suite.gd"
## Extern words as methods, and the requests that scripts make.

var _said: Array[String] = []


func announce(what: String) -> void:
	_said.append("%s from %s" % [what, world.caller.actor_type if world.caller else "a scenario"])


func crowd() -> Array[FightActor]:
	return [$Imp/FightActor, $Imp2/FightActor]


func pick_lock() -> void:
	world.fail("it is rusted")


func meddle() -> void:
	world.send("Ping", {"count": 2})
	add_actor("Imp")
	world.get_var("score")


func test_a_word_is_a_method_of_the_body_or_else_of_the_scene() -> void:
	add_world(
		"""
		enum Mood { Calm, Cross }
		extern query mood(toward: vec) -> Mood
		extern query crowd() -> set actor
		extern action announce(what: text)
		actor Imp { at 1t: announce("{mood(vec(1, 0, 0))} among {count(crowd)}") }
		scenario S { announce("hello") }
	"""
	)
	var source := 'extends Node3D\nfunc mood(toward: Vector3) -> String: return "%s" if toward.x == 1 else ""'
	add_actor("Imp", scripted(source % "Calm"))
	add_actor("Imp", scripted(source % "Cross"))
	await ticks(2)
	equal(_said, ["hello from a scenario", "Calm among 2 from Imp", "Cross among 2 from Imp"])


func test_a_track_runs_until_it_is_done_and_hears_of_its_end() -> void:
	add_world(
		"""
		extern track walk(live speed: num)
		actor Imp { body(); { walk(0.25); log("there") } }
	"""
	)
	add_box(Vector3(0, -0.5, 0), Vector3(4, 1, 4))
	var body := scripted(
		"""extends Node3D
var stops := 0
func walk(speed: float) -> bool:
	position.x += speed
	return position.x >= 1
func walk_stopped() -> void: stops += 1
"""
	)
	add_actor("Imp", body).moves_itself = true
	await ticks(3)
	equal([logs, body.stops], [[], 0])
	await ticks(3)
	equal([logs, body.stops, body.position.x], [["there"], 1, 1.0])


func test_a_failure_is_caught_by_the_tree_or_is_a_fault() -> void:
	add_world(
		"""extern action pick_lock()
		actor Imp { ai Brain { node Pick else Kick { pick_lock() }; node Kick { log("kicks"); wait() } } }
		scenario S { at 3t: pick_lock() }
	"""
	)
	add_actor("Imp")
	await ticks(4)
	equal(logs, ["kicks"])
	refused([world.folder + "/game.fight:3:", "it is rusted"])


func test_missing_and_unfit_methods_keep_the_game_from_starting() -> void:
	add_world(
		"""
		extern action hide()
		extern action shout(what: text)
		extern action greet(whom: actor)
		extern query far() -> num
		extern track hum(pitch: num)
		actor Imp { hide(); shout("{far}"); greet(self); hum(1) }
	"""
	)
	var source := """extends Node3D
func shout(_what: int) -> void: pass
func greet(_whom: Node3D) -> void: pass
func far() -> void: pass
func hum() -> void: pass
"""
	add_actor("Imp", scripted(source))
	await frames(3)
	refused(
		[
			"`action hide()`, which is no method",
			"`shout` must take `_what` as String",
			"`greet` must take `_whom` as FightActor",
			"`far` must return float",
			"`hum` must take 1 argument",
		]
	)


func test_a_word_may_send_and_add_actors_but_not_call_back() -> void:
	add_world(
		"""
		extern action meddle()
		event Ping(count: num)
		var score = 0
		actor Imp { log("{self}") }
		scenario S { meddle(); on Ping: log("ping {event.count}") }
	"""
	)
	await ticks(3)
	refused(["FightWorld: an extern word cannot call back"])
	logs.sort()
	equal(logs, ["Imp#1", "ping 2"])


func test_a_freed_body_takes_its_actor_away_without_a_fault() -> void:
	add_world(
		"""
		extern query is_warm() -> bool
		var warm_ticks = 0
		var imps = 0
		actor Imp { every tick: if is_warm { log("warm") } }
		scenario S { every tick: imps = count(Imp) }
	"""
	)
	var imp := add_actor("Imp", scripted("extends Node3D\nfunc is_warm() -> bool: return true"))
	await ticks(2)
	equal(world.get_var("imps"), 1.0)
	imp.get_parent().free()
	await ticks(3)
	equal([world.get_var("imps"), logs], [0.0, ["warm", "warm"]])


func test_variables_cross_both_ways() -> void:
	add_world('actor Imp { var name = ""; var home: vec; var friend: Imp; var health = 1; var facing = 7 }')
	var early := make_actor("Imp")
	early.set_var("health", 5)
	add_child(early.get_parent())
	var imp := add_actor("Imp")
	var values := {"name": "Zoë", "home": Vector3(1, 2, 3), "friend": early, "health": 0.5}
	for variable: String in values:
		imp.set_var(variable, values[variable])
		equal(imp.get_var(variable), values[variable])
	equal([early.get_var("health"), early.get_var("facing")], [5.0, 7.0])


func test_a_wrong_request_names_its_node_and_its_cause() -> void:
	add_world("event Hit(damage: num)\nactor Imp { var health = 1; var friend: Imp; on Hit: health = 0 }")
	var imp := add_actor("Imp")
	equal(imp.get_var("helth"), null)
	refused(["Imp/FightActor: ", "`Imp.helth`"])
	imp.set_var("health", NAN)
	refused(["`health` is of type `num`"])
	imp.set_var("health", Color.RED)
	refused(["`health`: ", "is not a bool, a number"])
	imp.set_var("friend", self)
	refused(["`friend`: ", "is not a FightActor"])
	var freed := Node.new()
	var stale := {"damage": freed}
	freed.free()
	imp.send("Hit", stale)
	refused(["`damage`"])
	imp.send("Hit")
	refused(["`damage` must be given"])
	world.set_button("Jump", true, -1)
	refused(["FightWorld: ", "no button `Jump`"])
	add_actor("Ogre")
	await ticks(2)
	refused(["Ogre/FightActor: ", "no actor type `Ogre`"])
	var stray := FightActor.new()
	stray.get_var("health")
	stray.free()
	refused(["is in no game"])
