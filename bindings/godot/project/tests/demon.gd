extends "suite.gd"
## The demo, played through its own input actions.

var _visitor: CharacterBody3D
var _demon: FightActor


func _ready() -> void:
	var hotel: Node3D = preload("res://demo/hotel.tscn").instantiate()
	add_child(hotel)
	world = hotel.get_node("FightWorld")
	_visitor = hotel.get_node("Visitor")


func _exit_tree() -> void:
	_tilt(Vector2.ZERO)
	Input.action_release("ui_accept")


func test_the_demon_sees_chases_and_loses_the_player() -> void:
	var sounds: Array[String] = []
	_demon = await world.spawned
	var on_cue := func(cue: String, fields: Dictionary) -> void:
		if cue == "sound":
			sounds.append(fields.name)
	_demon.cued.connect(on_cue)
	var body: CharacterBody3D = _demon.get_parent()

	await _until(func() -> bool: return body.position.x > -5, "it walks its route")
	var to_visitor := _visitor.position - body.position
	check(to_visitor.length() < 12 and to_visitor.angle_to(-body.basis.z) < deg_to_rad(45), "the player is in its cone")
	equal([_doing(), _demon.get_var("realization")], ["Brain.Roam", 0.0])

	Input.action_press("ui_accept")
	await _run_to(Vector2(10, 2))
	await _run_to(Vector2(10, -2))
	await _until(func() -> bool: return _doing() == "Brain.Chase", "it sees the player in the open")
	equal(sounds, ["demon_arrives", "demon_roars"])

	await _run_to(Vector2(10, 2))
	check(body.velocity.length() > 3.5, "it runs")
	for corner: Vector2 in [Vector2(-2, 2), Vector2(-2, 7)]:
		await _run_to(corner)
	equal(_doing(), "Brain.Chase")
	await _until(func() -> bool: return _doing() != "Brain.Chase", "it gives up")
	equal([_doing(), _demon.get_var("realization")], ["Brain.Search.Patrol", 0.0])
	check(body.position.distance_to(_demon.get_var("disturbed_at")) < 1, "it has come to where it last saw the player")

	await _demon.despawned
	near(body.position, Vector3(13, 0, -4), 0.5)


func test_the_demon_comes_round_a_wall_to_a_disturbance_and_catches_the_player() -> void:
	_demon = await world.spawned
	await ticks(1)
	_visitor.position = Vector3(-7, 0, 3)
	world.send("Disturbance", {"cause": "Racket", "point": Vector3(-6, 0, 3)})
	equal(await world.ended, false)
	equal(_doing(), "Brain.Catch")
	check(_demon.get_parent().position.z > 0.5, "it is on the player's side of the wall")


func _doing() -> String:
	return _demon.get_running_nodes()[0]


func _until(holds: Callable, what: String) -> void:
	for tick in 600:
		if holds.call():
			return
		await world.ticked
	check(false, what)


func _run_to(goal: Vector2) -> void:
	var steer := func() -> bool:
		var way := goal - Vector2(_visitor.position.x, _visitor.position.z)
		_tilt(way.normalized())
		return way.length() < 0.3
	await _until(steer, "the player gets to %s" % goal)
	_tilt(Vector2.ZERO)


func _tilt(way: Vector2) -> void:
	var strengths := {"ui_left": -way.x, "ui_right": way.x, "ui_up": -way.y, "ui_down": way.y}
	for action: String in strengths:
		Input.action_press(action, maxf(strengths[action], 0))
