extends "suite.gd"
## The language's cases, each in a FightWorld.


func test_programs_give_their_exact_output_and_faults() -> void:
	for kind: String in ["run", "lua"]:
		var folder := ProjectSettings.globalize_path("res://").path_join("../../../conformance").path_join(kind)
		var cases := Array(DirAccess.get_files_at(folder)).filter(
			func(file: String) -> bool: return file.ends_with(".fight")
		)
		check(not cases.is_empty(), "%s has cases" % folder)
		for file: String in cases:
			await _check_case(folder.path_join(file.get_basename()))
		print("       %d cases in conformance/%s" % [cases.size(), kind])


func _check_case(case: String) -> void:
	var game: Node3D = load("res://tests/suite.gd").new()
	var text := FileAccess.get_file_as_string(case + ".fight")
	if FileAccess.file_exists(case + ".lua"):
		game.write(FileAccess.get_file_as_string(case + ".lua"), "game.lua")
	add_child(game)
	game.add_world(text)
	var faults: Array[int] = []
	var on_fault := func(problem: String) -> void:
		faults.append(problem.get_slice("game.fight:", 1).get_slice(":", 0).to_int())
		errors.erase(problem)
	game.world.failed.connect(on_fault)

	var output := ""
	for tick in _header(text, "ticks").to_int():
		await game.ticks(1)
		for line: String in game.logs:
			output += "%d %s\n" % [tick, line]
		game.logs.clear()
	game.process_mode = PROCESS_MODE_DISABLED
	game.queue_free()
	faults.sort()
	var wanted := FileAccess.get_file_as_string(case + ".out")
	equal([case, output, " ".join(faults)], [case, wanted, _header(text, "faults")])


static func _header(text: String, key: String) -> String:
	var found := RegEx.create_from_string("(?m)^// %s: (.*)$" % key).search(text)
	return found.get_string(1) if found else ""
