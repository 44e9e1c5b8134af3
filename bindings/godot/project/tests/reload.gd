extends "suite.gd"
## Files that are saved while the game runs.

const COUNTER := "actor Imp { var total = 0; var step = 0; every 1t: { total += 1; step = %d } }"


func test_a_saved_file_is_taken_up_and_actors_keep_their_state() -> void:
	add_world(COUNTER % 1 + "\nactor Ogre {}")
	var imp := add_actor("Imp")
	var ogre := add_actor("Ogre")
	imp.set_var("total", 1e6)
	await ticks(2)
	write(COUNTER % 2)
	var lost: PackedStringArray = await world.reloaded
	await ticks(3)
	equal(imp.get_var("step"), 2.0)
	check(imp.get_var("total") > 1e6, "it keeps its total")
	check("Ogre" in "".join(lost) and not is_instance_valid(ogre), "the ogre has gone, and that is said")


func test_a_wrong_edit_is_reported_and_the_game_plays_on() -> void:
	add_world(COUNTER % 1)
	var imp := add_actor("Imp")
	await ticks(2)
	write("\nactor Imp { wait(3) }")
	await world.failed
	refused([world.folder + "/game.fight:2:18: error: "])
	write("extern action dance()\nactor Imp { dance() }")
	await world.failed
	refused(["`action dance()`"])
	var total: float = imp.get_var("total")
	await ticks(2)
	equal(imp.get_var("total"), total + 2)


func test_a_game_that_could_not_start_does_once_it_is_mended() -> void:
	add_world("")
	FileAccess.open(world.folder + "/game.fight", FileAccess.WRITE).store_buffer([0xff])
	var imp := add_actor("Imp")
	await frames(2)
	refused(["game.fight is not text"])
	write(COUNTER % 4)
	await ticks(2)
	equal(imp.get_var("step"), 4.0)


func test_an_actor_of_an_unknown_type_joins_once_that_is_written() -> void:
	add_world(COUNTER % 1)
	add_actor("Ogre")
	await ticks(1)
	refused(["no actor type `Ogre`"])
	write('actor Ogre { log("here") }', "ogre.fight")
	await world.reloaded
	await ticks(1)
	equal(logs, ["here"])


func test_a_folder_with_no_files_is_named() -> void:
	add_world("")
	world.folder = "res://nowhere"
	await frames(2)
	refused(["there is no .fight file in res://nowhere"])
