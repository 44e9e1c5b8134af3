@tool
extends RefCounted
## Reads a game's folder, compiles it, and notices when it is saved.

## Milliseconds between two looks at the files.
const PERIOD := 250

## The files and the program of each folder, since the inspector asks again and again.
static var _compiled := {}

var _folder: String
var _taken: Dictionary
var _seen: Dictionary
var _looked_at := 0


func _init(folder: String) -> void:
	_folder = folder
	_taken = _read(folder)
	_seen = _taken


static func compile(folder: String) -> FightNativeProgram:
	var from := [_read(folder), Engine.physics_ticks_per_second]
	if folder not in _compiled or _compiled[folder].from != from:
		var program := FightNativeProgram.compile(folder.path_join(""), from[0], from[1])
		_compiled[folder] = {"from": from, "program": program}
	return _compiled[folder].program


## True once for each change. A change must be seen twice, so that a file is not taken half written.
func has_changed() -> bool:
	if Time.get_ticks_msec() - _looked_at < PERIOD:
		return false
	_looked_at = Time.get_ticks_msec()
	var before := _seen
	# Times of change come in whole seconds, so the bytes themselves are compared.
	_seen = _read(_folder)
	if _seen != before or _seen == _taken:
		return false
	_taken = _seen
	return true


## The bytes of each file, or why there are none, by its path within the folder.
static func _read(folder: String, within := "") -> Dictionary:
	var files := {}
	var directory := DirAccess.open(folder.path_join(within))
	if not directory:
		return files
	for name in directory.get_files():
		if name.get_extension() in ["fight", "lua"]:
			var file := FileAccess.open(folder.path_join(within + name), FileAccess.READ)
			if file:
				files[within + name] = file.get_buffer(file.get_length())
			else:
				files[within + name] = error_string(FileAccess.get_open_error())
	for name in directory.get_directories():
		if not directory.is_link(name):
			files.merge(_read(folder, within + name + "/"))
	return files
