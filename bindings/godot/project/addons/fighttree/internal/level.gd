@tool
extends RefCounted
## Gathers a scene's level: its static colliders, markers, zones and rails.

const ZONES := &"fight_zone"
const RAILS := &"fight_rail"


## Empty if the scene has none of those.
static func of(world: FightWorld) -> Dictionary:
	var scene := world.get_parent()
	var level := {"faces": _faces(scene, world.level_mask), "markers": _markers(scene)}
	level.zones = _named(scene, "Area3D", ZONES, _outline)
	level.rails = _named(scene, "Path3D", RAILS, _course)
	if level.values().all(func(part: Variant) -> bool: return part.is_empty()):
		return {}
	return level.merged({"slope": world.level_slope, "step": world.level_step, "height": world.level_height})


## Three corners for each triangle, counter-clockwise. Godot's navigation reads every kind of collider.
static func _faces(scene: Node, mask: int) -> PackedVector3Array:
	var settings := NavigationMesh.new()
	settings.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	settings.geometry_collision_mask = mask
	var ground := NavigationMeshSourceGeometryData3D.new()
	NavigationServer3D.parse_source_geometry_data(settings, ground, scene)
	var axes := ground.get_vertices()
	var faces := PackedVector3Array()
	for index in ground.get_indices():
		faces.append(Vector3(axes[3 * index], axes[3 * index + 1], axes[3 * index + 2]))
	return scene.global_transform * faces if scene is Node3D else faces


static func _markers(scene: Node) -> Array[Dictionary]:
	var markers: Array[Dictionary] = []
	for marker: Marker3D in scene.find_children("*", "Marker3D", true, false):
		var groups := marker.get_groups().filter(func(group: String) -> bool: return not group.begins_with("_"))
		for group: String in groups if groups else [""]:
			markers.append({"name": String(marker.name), "group": group, "position": marker.global_position})
	return markers


static func _named(scene: Node, type: String, group: StringName, points_of: Callable) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for node in scene.find_children("*", type, true, false):
		if node.is_in_group(group):
			found.append({"name": String(node.name), "points": points_of.call(node)})
	return found


## Around all of its shapes, as seen from above.
static func _outline(area: Area3D) -> PackedVector3Array:
	var shadow := PackedVector2Array()
	for child: CollisionShape3D in area.find_children("*", "CollisionShape3D", false, false):
		if child.shape:
			for point: Vector3 in child.shape.get_debug_mesh().surface_get_arrays(0)[Mesh.ARRAY_VERTEX]:
				point = child.global_transform * point
				shadow.append(Vector2(point.x, point.z))
	var outline := PackedVector3Array()
	# The hull ends on its first corner again.
	for corner in Geometry2D.convex_hull(shadow).slice(0, -1):
		outline.append(Vector3(corner.x, 0, corner.y))
	return outline


static func _course(path: Path3D) -> PackedVector3Array:
	return path.global_transform * path.curve.get_baked_points() if path.curve else PackedVector3Array()
