@tool
extends RefCounted
## Matches [code]extern[/code] words to scripts' methods, and calls them.

## Ends the name of the method that hears of a track's end.
const STOPPED := "_stopped"
## What else a method may declare, where a word takes or gives a type.
const ALSO_TAKEN := {TYPE_STRING: TYPE_STRING_NAME}
const ALSO_GIVEN := {TYPE_STRING: TYPE_STRING_NAME, TYPE_FLOAT: TYPE_INT}

var caller: FightActor
## Why the word that is being called has failed, if it has.
var failure: Variant

var _world: FightWorld
## The program's, by name.
var _words := {}
## Those of each script, by name.
var _methods := {}


func _init(world: FightWorld) -> void:
	_world = world


func take_up(program: FightNativeProgram) -> void:
	_words.clear()
	for word in program.words():
		_words[word.name] = word


func method_names(scripts: Array[Script]) -> PackedStringArray:
	var all := {}
	for script in scripts:
		all.merge(_methods_of(script))
	return PackedStringArray(all.keys())


## A sentence for each word that no script has, and for each method that does not fit its word.
func check(program: FightNativeProgram, scripts: Array[Script]) -> PackedStringArray:
	var problems := PackedStringArray()
	_methods.clear()
	var names := method_names(scripts)
	for word in program.words():
		if word.name not in names:
			var where := "of the FightWorld's parent, of an actor's body or of one of its `scenes`"
			problems.append("the program uses `%s`, which is no method %s" % [word.declaration, where])
	for script in scripts:
		problems.append_array(misfits(script, program.words()))
	return problems


func misfits(script: Script, words: Array = _words.values()) -> PackedStringArray:
	var problems := PackedStringArray()
	var methods := _methods_of(script)
	for word: Dictionary in words:
		var wanted := {word.name: word}
		if word.is_track:
			wanted[word.name + STOPPED] = {"takes": PackedInt32Array()}
		for name: String in wanted:
			var misfit := _misfit(methods[name], wanted[name]) if name in methods else ""
			if misfit:
				problems.append("for `%s`, `%s` %s, in %s" % [word.declaration, name, misfit, script.resource_path])
	return problems


## Gives the [code]value[/code], or the [code]failure[/code].
func call_word(word: String, actor: FightActor, is_actor: bool, arguments: Array) -> Dictionary:
	var supplier := _supplier(word, actor)
	if supplier:
		var value: Variant = _call(supplier, word, actor, arguments)
		return {"value": value} if failure == null else {"failure": failure}
	# An actor outlives its body by a tick, on which its words are stand-ins.
	if is_actor and not (actor and actor.world):
		return {"value": _words.get(word, {}).get("default")}
	return {"failure": "neither its body nor the FightWorld's parent has this method"}


func stop_word(word: String, actor: FightActor) -> void:
	var supplier := _supplier(word, actor)
	if supplier and word + STOPPED in _methods_of(supplier.get_script()):
		_call(supplier, word + STOPPED, actor, [])


func _call(supplier: Node, method: String, actor: FightActor, arguments: Array) -> Variant:
	caller = actor
	failure = null
	var value: Variant = supplier.callv(method, arguments)
	caller = null
	return value


## Only scripts count, so that a word such as [code]hide[/code] never reaches the engine's method of that name.
func _supplier(word: String, actor: FightActor) -> Node:
	for node: Node in [actor.get_parent() if actor else null, _world.get_parent()]:
		if node and word in _methods_of(node.get_script()):
			return node
	return null


func _methods_of(script: Script) -> Dictionary:
	if not script:
		return {}
	if script not in _methods:
		_methods[script] = {}
		for method in script.get_script_method_list():
			_methods[script].get_or_add(method.name, method)
	return _methods[script]


static func _misfit(method: Dictionary, word: Dictionary) -> String:
	var count: int = word.takes.size()
	if count > method.args.size() or count < method.args.size() - method.default_args.size():
		return "must take %d argument%s" % [count, "" if count == 1 else "s"]
	for at in count:
		if not _takes(method.args[at], word.takes[at]):
			return "must take `%s` as %s" % [method.args[at].name, _type_name(word.takes[at])]
	if "gives" in word and not _gives(method["return"], word.gives):
		return "must return %s" % _type_name(word.gives)
	return ""


static func _takes(argument: Dictionary, type: int) -> bool:
	var declared: StringName = argument["class_name"]
	if ClassDB.class_exists(declared) and not ClassDB.is_parent_class(&"Node", declared):
		return false
	return argument.type in [TYPE_NIL, type, ALSO_TAKEN.get(type)]


static func _gives(result: Dictionary, type: int) -> bool:
	if result.type == TYPE_NIL:
		return result.usage & PROPERTY_USAGE_NIL_IS_VARIANT != 0
	return type == TYPE_NIL or result.type in [type, ALSO_GIVEN.get(type)]


static func _type_name(type: int) -> String:
	return {TYPE_NIL: "Variant", TYPE_OBJECT: "FightActor"}.get(type, type_string(type))
