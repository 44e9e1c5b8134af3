extends Node3D
## The haunt's demon comes down a corridor of Godot's own walls. The arrows walk, and Space runs.

var _demon: FightActor

@onready var _world: FightWorld = $FightWorld
@onready var _caption: Label = $Caption


func _ready() -> void:
	_world.set_var("demon_timer", 1.0)


func _physics_process(_delta: float) -> void:
	_world.set_stick("Move", Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down"))
	_world.set_button("Run", Input.is_action_pressed("ui_accept"))


func _on_spawned(actor: FightActor) -> void:
	_demon = actor


func _on_ticked() -> void:
	var doing := " ".join(_demon.get_running_nodes()) if _demon and _demon.world else "away"
	_caption.text = "The arrows walk, and Space runs.\nThe demon: %s" % doing


func _on_ended(_is_won: bool) -> void:
	_caption.text = "It has you."
	_world.ticked.disconnect(_on_ticked)
	_world.process_mode = Node.PROCESS_MODE_DISABLED
