extends "suite.gd"
## Plays the range with scripted input, at 60 frames a second.

const Shooter := preload("res://shooter.gd")
const Hud := preload("res://hud.gd")
const Holes := preload("res://holes.gd")

var _shooter: Shooter
var _hud: Hud
var _holes: Holes
var _places := PackedVector3Array()


func _ready() -> void:
	var scene: PackedScene = load("res://range.tscn")
	var world := scene.instantiate()
	add_child(world)
	_shooter = world.get_node("Player/Head")
	_hud = world.get_node("Hud")
	_holes = world.get_node("Holes")
	_shooter.gun.match_seed = 1
	_shooter.hit.connect(func(place: Vector3, _normal: Vector3) -> void: _places.append(place))


func test_the_crosshair_follows_the_stance() -> void:
	await frames(60)
	var still := _hud.radius
	var one_degree := _hud.size.y / 2.0 * tan(deg_to_rad(1.0)) / tan(deg_to_rad(30.0))
	check_near(still, one_degree, 0.01, "the radius")
	await _hold(&"crouch", 30)
	check_near(_hud.radius / still, 0.7, 0.001, "the factor for crouching")
	check(_shooter.position.y < 1.1, "the head is low")
	await _hold(&"sights", 30)
	var zoom := tan(deg_to_rad(30.0)) / tan(deg_to_rad(15.0))
	check_near(_hud.radius / still, 0.3 * zoom, 0.001, "the factor for the sights")
	await _hold(&"forward", 30)
	check_near(_hud.radius / still, 3.0, 0.01, "the factor for running")
	check_near(_shooter.global_position.z, -2.5, 0.1, "the way that it ran")
	await _hold(&"jump", 60)
	check(_hud.radius > 1.3 * still, "a landing blooms")
	await frames(120)


func test_a_spray_climbs_the_wall() -> void:
	await _hold(&"fire", 60)
	check(_holes.count == 12 and _places.size() == 12, "700 rpm makes 12 holes in a second")
	check(_places[0].distance_to(Vector3(0, 1.6, -10)) < 0.25, "the first is on the bull")
	check(_places[11].y > _places[0].y + 0.15, "the last is higher")
	check(_shooter.camera.rotation.x > 0.005, "the camera has kicked up")
	await frames(120)
	check_near(_shooter.camera.rotation.x, 0.0, 1e-4, "the settled camera's pitch")
	check(_shooter.rotation.x > 0.01, "some of the kick has stayed")
	await _hold(&"clear_wall", 2)
	check(_holes.count == 0, "the wall is clear")


func test_a_save_changes_the_gun_in_hand() -> void:
	if OS.has_feature("template"):
		return
	var before := _hud.radius
	var text := FileAccess.get_file_as_string(CARBINE)
	expect("carbine.weapon.json:7:3: `spraed`")
	write(CARBINE, text.replace('"spread"', '"spraed"'))
	await frames(40)
	check("spraed" in _hud.error.text and _hud.radius == before, "it shows why, and goes on")
	write(CARBINE, text.replace("within 1 deg", "within 2 deg"))
	await frames(40)
	check(_hud.error.text.is_empty(), "the message goes")
	check_near(_hud.radius / before, 2.0, 0.001, "the crosshair's growth")


func test_every_weapon_fires() -> void:
	for _weapon in _shooter.weapons:
		await _hold(&"next_weapon", 2)
		var before := _holes.count
		await _hold(&"fire", 2)
		check(_holes.count > before, _hud.status.text)


func _hold(action: StringName, count: int) -> void:
	var event: InputEvent = InputMap.action_get_events(action)[0].duplicate()
	event.set("pressed", true)
	Input.parse_input_event(event)
	await frames(count)
	event = event.duplicate()
	event.set("pressed", false)
	Input.parse_input_event(event)
