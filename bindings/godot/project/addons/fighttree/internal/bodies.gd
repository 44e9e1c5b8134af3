@tool
extends RefCounted
## The actors' bodies in Godot's physics: ray casts, moves, and keeping the scene and the game in agreement.

## Metres above its feet from which a body that has no collider looks for the floor.
const KNEE := 0.5

var _world: FightWorld
## The transform of each actor's body, as the game last knew it.
var _known: Dictionary[FightActor, Transform3D] = {}
## How far above its body each actor that hovers is.
var _lifts: Dictionary[FightActor, Vector3] = {}
var _colliders: Dictionary[RID, FightActor] = {}
var _ray := PhysicsRayQueryParameters3D.new()


func _init(world: FightWorld) -> void:
	_world = world


## Where an actor is and which way it faces.
func pose_of(actor: FightActor) -> Array[Vector3]:
	var body := actor.get_parent() as Node3D
	if not body:
		return [Vector3.ZERO, Vector3.ZERO]
	return [body.global_position + _lifts.get(actor, Vector3.ZERO), -body.global_basis.z]


func add(actor: FightActor) -> void:
	var body := actor.get_parent()
	if body is Node3D:
		_known[actor] = body.global_transform
	if body is CollisionObject3D:
		_colliders[body.get_rid()] = actor
		_ray.exclude = _colliders.keys()


func remove(actor: FightActor) -> void:
	_known.erase(actor)
	_lifts.erase(actor)
	if actor.get_parent() is CollisionObject3D and _colliders.erase(actor.get_parent().get_rid()):
		_ray.exclude = _colliders.keys()


## Those that something other than the game has moved since the last tick.
func take_moved() -> Array[FightActor]:
	var moved: Array[FightActor] = []
	for actor in _known:
		var transform: Transform3D = actor.get_parent().global_transform
		if not transform.is_equal_approx(_known[actor]):
			_known[actor] = transform
			moved.append(actor)
	return moved


## Puts each body where a tick has left its actor. One that is yet to be in the scene is put within the scene's root.
func show(poses: Array[Dictionary]) -> void:
	for pose in poses:
		var actor: FightActor = pose.actor
		var body := actor.get_parent() as Node3D if actor else null
		if not body:
			continue
		var lift := Vector3.ZERO if _moves_itself(actor) else Vector3(0, pose.hover, 0)
		var wanted := Transform3D(Basis.looking_at(pose.facing, pose.up), pose.position - lift)
		if actor in _known:
			_lifts[actor] = lift
			var now := body.global_transform
			wanted.basis = now.basis if _moves_itself(actor) else wanted.basis * Basis.from_scale(now.basis.get_scale())
			if not wanted.is_equal_approx(now):
				body.global_transform = wanted
			_known[actor] = body.global_transform
		elif not body.is_inside_tree():
			var root := _world.get_parent() as Node3D
			wanted = root.global_transform.affine_inverse() * wanted if root else wanted
			body.transform = wanted.scaled_local(body.scale)


## Where a line first meets anything on the level's layers that is not an actor.
func cast(from: Vector3, to: Vector3) -> Dictionary:
	_ray.from = from
	_ray.to = to
	_ray.collision_mask = _world.level_mask
	var root := _world.get_parent() as Node3D
	var space := root.get_world_3d() if root else _world.get_viewport().find_world_3d()
	return space.direct_space_state.intersect_ray(_ray)


## Writes the end of a move of [param dt] seconds over its [param state], and gives what the body ran into.
func move(actor: FightActor, state: Dictionary, dt: float) -> Array[Dictionary]:
	var body := actor.get_parent() if actor in _known else null
	if state.is_tumbling:
		state.velocity.y -= state.gravity * dt
	if body and _moves_itself(actor):
		if not body.global_transform.is_equal_approx(_known[actor]):
			state.position = body.global_position
		state.facing = -body.global_basis.z
		state.velocity = body.linear_velocity if body is RigidBody3D else Vector3.ZERO
		state.grounded = true
		if body is CharacterBody3D:
			state.velocity = body.velocity
			state.grounded = body.is_on_floor()
		return []
	var bumps: Array[Dictionary] = []
	if body is CharacterBody3D:
		bumps = _slide(body, state, dt)
	else:
		_glide(state, dt)
	if state.is_tumbling and state.grounded:
		state.velocity = Vector3.ZERO
	return bumps


func _moves_itself(actor: FightActor) -> bool:
	return actor.moves_itself or actor.get_parent() is RigidBody3D


func _slide(body: CharacterBody3D, state: Dictionary, dt: float) -> Array[Dictionary]:
	var lift := Vector3(0, state.hover, 0)
	var wanted: Vector3 = state.velocity
	# A slide lasts a physics frame, which Engine.time_scale stretches, and a tick is always the same.
	var pace := dt / body.get_physics_process_delta_time()
	body.global_position = state.position - lift
	body.velocity = wanted * pace
	body.motion_mode = CharacterBody3D.MOTION_MODE_FLOATING if state.is_flying else CharacterBody3D.MOTION_MODE_GROUNDED
	body.move_and_slide()
	body.velocity /= pace
	state.position = body.global_position + lift
	state.velocity = body.velocity
	state.grounded = body.is_on_floor()

	var bumps: Array[Dictionary] = []
	for index in body.get_slide_collision_count():
		var contact := body.get_slide_collision(index)
		for at in contact.get_collision_count():
			var other: FightActor = _colliders.get(contact.get_collider_rid(at))
			var normal := contact.get_normal(at)
			if other or state.is_flying or state.is_tumbling or contact.get_angle(at) > body.floor_max_angle:
				var speed := (contact.get_collider_velocity(at) - wanted).dot(normal)
				bumps.append({"other": other, "point": contact.get_position(at), "normal": normal, "speed": speed})
	return bumps


## The move of a body that is no character: it passes through walls, but not through floors.
func _glide(state: Dictionary, dt: float) -> void:
	var lift := Vector3(0, state.hover, 0)
	var feet: Vector3 = state.position - lift + state.velocity * dt
	var knee := Vector3(feet.x, state.position.y - lift.y + KNEE, feet.z)
	var ground := {} if state.is_flying or state.velocity.y > 0 else cast(knee, feet)
	state.position = ground.get("position", feet) + lift
	state.grounded = not ground.is_empty()
	if state.grounded:
		state.velocity.y = 0.0
