extends "suite.gd"
## Gives every method every flaw in every argument. Errors are muted, since most calls print one.

const NUMBERS: Array[float] = [NAN, INF, -INF, 0.0, -1.0, 1e-45, 1e-20, 4.0, 3e38, -3e38, 1e300]

var _camera := Camera3D.new()


func test_no_argument_crashes_or_spoils_a_result() -> void:
	add_child(_camera)
	var stray := Camera3D.new()
	var freed := Camera3D.new()
	freed.free()
	var strangers := [null, "", 1 << 62, -1, NAN, [], {}, Vector2.ONE, self, stray, freed]
	var makers := [
		gun_of.bind(CARBINE),
		gun_of.bind(BLASTER),
		ClassDB.instantiate.bind("ScattershotGun"),
		ClassDB.instantiate.bind("ScattershotRandom"),
		ClassDB.instantiate.bind("ScattershotWeapon"),
	]
	Engine.print_error_messages = false
	var faults := PackedStringArray()
	for make: Callable in makers:
		var kind: Object = make.call()
		for method in ClassDB.class_get_method_list(kind.get_class(), true):
			var types: Array = method["args"]
			var good := types.map(func(argument: Dictionary) -> Variant: return _good(argument))
			for index in types.size():
				for flaw: Variant in _flaws(good[index]) + strangers:
					var arguments := good.duplicate()
					arguments[index] = flaw
					var target: Object = make.call()
					var method_name: String = method["name"]
					checks += 1
					if not _is_sound(method_name, target.callv(method_name, arguments)):
						faults.append("%s%s" % [method_name, arguments])
	Engine.print_error_messages = true
	stray.free()
	check(faults.is_empty() and checks > 2000, str(faults))


## Typed code takes a quicker way into the add-on, with fewer of the engine's checks.
func test_a_typed_call_survives_a_freed_camera() -> void:
	var gun := gun_of(CARBINE)
	var camera := Camera3D.new()
	camera.free()
	expect("must be a Camera3D in the tree")
	check(gun.get_crosshair_radius_3d(camera, 0.0, 0.95) == 0.0, "it is refused")


func _good(argument: Dictionary) -> Variant:
	var values := {
		TYPE_INT: 3,
		TYPE_FLOAT: 0.5,
		TYPE_STRING: CARBINE,
		TYPE_STRING_NAME: &"crouch",
		TYPE_VECTOR2: Vector2.RIGHT,
		TYPE_VECTOR3: Vector3(0.1, 0.1, -9) if argument["name"] == "target" else Vector3.ONE,
		TYPE_PACKED_BYTE_ARRAY: gun_of(CARBINE).save_state(),
	}
	var usual: int = argument["type"]
	return _camera if argument["name"] == "camera" else values.get(usual, type_convert(null, usual))


func _flaws(good: Variant) -> Array:
	var flaws := []
	for number in NUMBERS:
		var flat := Vector2(number, number)
		var solid := Vector3(number, number, -number)
		flaws += [number, flat, solid, Vector2(number, 1), Vector3(1, 0, number)]
		flaws += [Transform2D(flat, flat, flat), Transform3D(solid, solid, solid, solid)]
		flaws += [Transform2D().translated(flat), Transform3D().translated(solid)]
	for text: String in ["", "res://", "uid://x", "project.godot", "x".repeat(9000) + ".json"]:
		flaws += [text, StringName(text), PackedStringArray(Array(text.split()).slice(0, 99))]
	for length: int in [0, 31, 32, 111, 9000]:
		var bytes := gun_of(CARBINE).save_state()
		bytes.resize(length)
		flaws.append(bytes)
	return flaws.filter(func(flaw: Variant) -> bool: return typeof(flaw) == typeof(good))


## A view that is refused is the aim, however bad.
func _is_sound(method: String, result: Variant) -> bool:
	return method.begins_with("get_view") or not ("nan" in str(result) or "inf" in str(result))
