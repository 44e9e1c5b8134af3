extends "suite.gd"
## The Gym, served from Godot.


func test_the_gym_is_served_while_the_game_runs() -> void:
	add_world("actor Imp { var step = 1 }")
	add_actor("Imp")
	var address := world.attach_gym()
	check(address.begins_with("http://127.0.0.1:"), "%s is on this computer" % address)
	var request := HTTPRequest.new()
	add_child(request)
	equal(request.request(address), OK)
	var reply: Array = await request.request_completed
	equal(reply[1], HTTPClient.RESPONSE_OK)
	check("<html" in reply[3].get_string_from_utf8(), "it is a page")

	write('actor Imp { every 1t: log("edited") }')
	await world.reloaded
	await ticks(2)
	equal(logs.back(), "edited")
