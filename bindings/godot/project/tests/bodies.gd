extends "suite.gd"
## The standard vocabulary, over Godot's colliders.


func _ready() -> void:
	add_box(Vector3(0, -0.5, 0), Vector3(14, 1, 14))


func test_a_path_goes_round_a_wall_until_that_is_gone() -> void:
	add_world(
		"""
		actor Imp {
		; var goal: vec
		; body()
		; { move_to(marker("Gate"), 4); log("there"); wait() }
		; when goal.x < 0: move_to(goal, 4)
		}
	"""
	)
	position = Vector3(0, 3, 0)
	var wall := add_box(Vector3(0, 1, -2), Vector3(1, 2, 10))
	var gate := Marker3D.new()
	gate.name = "Gate"
	gate.position.x = 3
	add_child(gate)
	var body := CharacterBody3D.new()
	var imp := add_actor("Imp", body, Vector3(-3, 0, 0))
	check(await _furthest_z(body) > 3.3, "it goes round")
	near(body.position, gate.position)
	equal(logs, ["there"])

	wall.free()
	world.update_level()
	imp.set_var("goal", Vector3(-3, 3, 0))
	check(await _furthest_z(body) < 0.5, "it goes straight")
	near(body.position, Vector3(-3, 0, 0))
	near(-body.basis.z, Vector3.LEFT, 0.2)


func test_a_wall_stops_a_steered_body_at_any_time_scale() -> void:
	add_world(
		"""
		input Move: vec
		actor Hero { body(); controlled(); steer(stick(Move), 3); on Bumped: log("{round(event.normal.x)}") }
	"""
	)
	add_box(Vector3(5.5, 1, 0), Vector3(1, 2, 10))
	var body := CharacterBody3D.new()
	add_actor("Hero", body)
	world.set_stick("Move", Vector2.RIGHT)
	await ticks(30)
	var from := body.position
	Engine.time_scale = 0.5
	await ticks(20)
	Engine.time_scale = 1
	near(body.position, from + Vector3.RIGHT, 0.01)
	await ticks(70)
	near(body.position, Vector3(4.6, 0, 0), 0.02)
	equal(logs, ["-1"])


func test_eyes_follow_a_body_that_the_engine_moves() -> void:
	add_world(
		"""
		actor Hero { body(); controlled() }
		actor Guard { var alert = false; body(); eyes(20, 90deg); every tick: alert = sees(seated) }
	"""
	)
	add_box(Vector3(0, 1, -3), Vector3(1, 2, 1))
	var hero := CharacterBody3D.new()
	add_actor("Hero", hero, Vector3(0, 0, -6)).moves_itself = true
	var guard := add_actor("Guard", CharacterBody3D.new())
	var alerts := []
	for spot: Vector3 in [Vector3(0, 0, -6), Vector3(4, 0, -6), Vector3(0, 0, 6)]:
		hero.position = spot
		await ticks(3)
		alerts.append(guard.get_var("alert"))
		near(hero.position, spot, 0.001)
	equal(alerts, [false, true, false])


func test_any_body_falls_to_the_floor_and_can_be_teleported() -> void:
	add_world("actor Imp { body(); at 1s: teleport(vec(position.x, 0, 5)) }")
	var bodies: Array[Node3D] = [Node3D.new(), CharacterBody3D.new()]
	for at in 2:
		add_actor("Imp", bodies[at], Vector3(2 * at, 1, 0))
	await ticks(58)
	for at in 2:
		near(bodies[at].position, Vector3(2 * at, 0, 0), 0.02)
	await ticks(4)
	for at in 2:
		near(bodies[at].position, Vector3(2 * at, 0, 5), 0.02)


func test_zones_rails_and_shots_are_known() -> void:
	add_world(
		"""
		actor Imp {
		; log("{in_zone("Hall")} {round(rail_length("Line"))}")
		; fire(vec(9, 0, position.z), 10, 1, colour: "gold")
		}
	"""
	)
	var hall := add_box(Vector3(0, 1, 3), Vector3(2, 2, 2), Area3D.new())
	hall.name = "Hall"
	hall.add_to_group("fight_zone")
	var line := Path3D.new()
	line.name = "Line"
	line.curve = Curve3D.new()
	line.curve.add_point(Vector3.ZERO)
	line.curve.add_point(Vector3(6, 0, 0))
	line.add_to_group("fight_rail")
	add_child(line)
	add_actor("Imp", null, Vector3(0.9, 0, 3.9))
	add_actor("Imp", null, Vector3(0, 0, 1.9))
	await ticks(2)
	equal(logs, ["true 6", "false 6"])
	equal(world.get_shots().map(func(shot: Dictionary) -> String: return shot.colour), ["gold", "gold"])


func _furthest_z(body: Node3D) -> float:
	var furthest := -INF
	for tick in 240:
		await world.ticked
		furthest = maxf(furthest, body.position.z)
	return furthest
