extends Node3D
## One test, which is also the root of its scene.

## Those that have been pushed and not yet claimed.
var errors: Array[String]
var world: FightWorld
var logs: Array[String] = []

var _folder := DirAccess.create_temp("fighttree")


func check(holds: bool, what: String) -> void:
	if not holds:
		push_error("It is not so that " + what)


func equal(found: Variant, wanted: Variant) -> void:
	check(typeof(found) == typeof(wanted) and found == wanted, "%s is %s" % [[found], [wanted]])


func near(found: Vector3, wanted: Vector3, within := 0.1) -> void:
	check(found.distance_to(wanted) <= within, "%s is near %s" % [found, wanted])


## Claims the one error that has been pushed, which must have each of these parts.
func refused(parts: Array[String]) -> void:
	if errors.size() == 1 and parts.all(func(part: String) -> bool: return part in errors[0]):
		errors.clear()
	else:
		check(false, "%s is one error with %s" % [errors, parts])


func write(text: String, file := "game.fight") -> void:
	FileAccess.open(_folder.get_current_dir().path_join(file), FileAccess.WRITE).store_string(text)


## Adds a FightWorld, which starts when it is first needed.
func add_world(text: String) -> void:
	write(text)
	world = FightWorld.new()
	world.name = "FightWorld"
	world.folder = _folder.get_current_dir()
	world.logged.connect(func(line: String, _actor: FightActor) -> void: logs.append(line))
	add_child(world)


## An actor in a body that is yet to be in the scene.
func make_actor(type: String, body: Node3D = null) -> FightActor:
	body = body if body else Node3D.new()
	body.name = type
	if body is CollisionObject3D:
		var capsule := CapsuleShape3D.new()
		capsule.radius = 0.4
		capsule.height = 1.8
		add_shape(body, capsule, Vector3(0, 0.9, 0))
	var actor := FightActor.new()
	actor.name = "FightActor"
	actor.actor_type = type
	body.add_child(actor)
	actor.owner = body
	return actor


func add_actor(type: String, body: Node3D = null, at := Vector3.ZERO) -> FightActor:
	var actor := make_actor(type, body)
	actor.get_parent().position = at
	add_child(actor.get_parent(), true)
	return actor


func add_shape(to: Node3D, shape: Shape3D, at: Vector3) -> void:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.position = at
	to.add_child(collider)
	collider.owner = to


func add_box(at: Vector3, size: Vector3, to: CollisionObject3D = null) -> CollisionObject3D:
	to = to if to else StaticBody3D.new()
	var box := BoxShape3D.new()
	box.size = size
	add_shape(to, box, at)
	add_child(to)
	return to


func scripted(source: String) -> Node3D:
	var script := GDScript.new()
	script.source_code = source
	script.reload()
	return script.new()


func ticks(count: int) -> void:
	for tick in count:
		await world.ticked


func frames(count: int) -> void:
	for frame in count:
		await get_tree().physics_frame
