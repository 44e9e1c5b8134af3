extends SceneTree
## Runs each test_ method of the suites, or of those that are named:
## [code]godot --headless --fixed-fps 60 --script tests/run.gd -- SUITE…[/code]
##
## A test fails on a check, and on any error in the engine or a script that it does not claim as a refusal.

const SUITES: Array[String] = ["conformance", "words", "signals", "bodies", "params", "reload", "demon", "attach"]
## Milliseconds.
const MOST_TIME := 60_000
## How long a test may run on after it has failed.
const MOST_FAILED_FRAMES := 3000

var _errors := Errors.new()
var _deadline := MOST_TIME
var _failed_frames := 0


class Errors:
	extends Logger

	var all: Array[String] = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		error_type: int,
		_script_backtraces: Array[ScriptBacktrace]
	) -> void:
		if error_type != ERROR_TYPE_WARNING:
			all.append(rationale if rationale else code)


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	var counts := {true: 0, false: 0}
	for suite in OS.get_cmdline_user_args() if OS.get_cmdline_user_args() else PackedStringArray(SUITES):
		var script: GDScript = load("res://tests/%s.gd" % suite)
		var methods := script.get_script_method_list().filter(
			func(method: Dictionary) -> bool: return method.name.begins_with("test_")
		)
		counts[false] += int(methods.is_empty())
		for method: Dictionary in methods:
			counts[await _passes(script, method.name)] += 1
	print("%d passed, %d failed" % [counts[true], counts[false]])
	OS.remove_logger(_errors)
	quit(int(counts[false] > 0))


func _process(_delta: float) -> bool:
	_failed_frames = _failed_frames + 1 if _errors.all else 0
	if Time.get_ticks_msec() > _deadline or _failed_frames > MOST_FAILED_FRAMES:
		printerr("A test has not ended.")
		quit(1)
	return false


func _passes(script: GDScript, method: String) -> bool:
	_deadline = Time.get_ticks_msec() + MOST_TIME
	var test: Node = script.new()
	test.errors = _errors.all
	root.add_child(test)
	await test.call(method)
	test.queue_free()
	await process_frame
	await process_frame
	var is_clean := _errors.all.is_empty()
	print("%s %s: %s" % ["ok    " if is_clean else "FAILED", script.resource_path.get_file(), method])
	_errors.all.clear()
	return is_clean
