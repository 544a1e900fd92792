extends "suite.gd"
## Weapon files as resources, in a game that runs from its project.

## A weapon's files are read once in 30 frames.
const WAIT := 32
const PARENT := '{ "version": 2, "rate": "%s", "game": { "damage": 30, "ammo": { "max": 90 } } }'
const CHILD := """{ "version": 2, "name": "Child", "extends": "../parent.json",
	"game": { "ammo": { "kind": "9" } } }"""


func test_a_weapon_follows_each_save_of_its_parent() -> void:
	write("res://a/parent.json", PARENT % "600 rpm")
	var gun := gun_of(write("res://a/ünï code/child.weapon.json", CHILD))
	var game := {"damage": 30.0, "ammo": {"max": 90.0, "kind": "9"}}
	check(gun.weapon.resource_name == "Child" and gun.weapon.get_game_data() == game, "it inherits")
	var rates: Array[int] = []
	var note_rate := func(which: WeakRef) -> void:
		var held: ScattershotGun = which.get_ref()
		rates.append(_rate(held.weapon) if held.weapon.error.is_empty() else -_rate(held.weapon))
	gun.weapon.changed.connect(note_rate.bind(weakref(gun)))

	write("res://a/parent.json", PARENT % "900 rpm")
	await frames(WAIT)
	expect("res://a/parent.json:1:25: `rate`")
	write("res://a/parent.json", PARENT % "9 furlongs")
	await frames(2 * WAIT)
	write("res://a/parent.json", PARENT % "300 rpm")
	await frames(WAIT)
	check(rates == [900, -900, 300], "a bad save keeps the last good weapon: %s" % [rates])
	check(gun.get_shot_times(0.0, 1.0).size() == 5, "the gun has the new rate")


func test_a_bad_file_loads_and_can_be_mended() -> void:
	expect("res://b/child.weapon.json:1:45: it extends `../parent.json`, which is missing")
	var gun := gun_of(write("res://b/child.weapon.json", CHILD))
	expect("fire_3d(): the weapon has not loaded: res://b/child.weapon.json:1:45")
	check(gun.fire_3d(Transform3D(), 0.0).is_empty() and not gun.weapon.is_loaded(), "it is mute")
	write("res://parent.json", PARENT % "600 rpm")
	check(gun.weapon.reload() and gun.fire_3d(Transform3D(), 0.0).size() == 1, "it fires")


func test_what_an_export_would_lack_is_refused() -> void:
	var troubles := {
		"../../outside.json": "outside the project",
		"parent.txt": "must end in .json",
		"child.json": "in a loop",
	}
	write("res://c/parent.txt", PARENT % "600 rpm")
	for parent: String in troubles:
		var words: String = troubles[parent]
		expect(words)
		write("res://c/child.json", '{ "version": 2, "extends": "%s" }' % parent)
		check(words in ScattershotWeapon.from_file("c/child.json").error, parent)


func test_a_slip_gets_a_warning() -> void:
	expect("res://slip.weapon.json:1:")
	var text := '{ "version": 1, "spread": "95% within 1 deg", "bloom": { "max_scale": 3 } }'
	check(gun_of(write("res://slip.weapon.json", text)).weapon.is_loaded(), "it loads")


func test_attachments_survive_a_copy_and_a_scene() -> void:
	var spring := write("res://spring.json", '{ "version": 2, "times": { "rate": 1.2 } }')
	var weapon := ScattershotWeapon.from_file(CARBINE, [spring])
	ResourceSaver.save(weapon, "res://loadout.tres")
	for copy: ScattershotWeapon in [weapon, weapon.duplicate(), load("res://loadout.tres")]:
		check(_rate(copy) == 840, "it has the spring")
	check(_rate(gun_of(CARBINE).weapon) == 700, "the plain one does not")


func test_other_json_is_left_alone() -> void:
	check(load("res://weapons/rifles.json").get_class() == "JSON", "a parent is plain JSON")


func test_weapons_load_on_other_threads() -> void:
	ResourceLoader.load_threaded_request("res://range.tscn", "", true)
	var scene: PackedScene = ResourceLoader.load_threaded_get("res://range.tscn")
	var root := scene.instantiate()
	var weapons: Array = root.get_node("Player/Head").get("weapons")
	check(weapons.size() == 7, "the scene has its weapons")
	for weapon: ScattershotWeapon in weapons:
		check(weapon.is_loaded(), weapon.resource_path)
	root.free()


func test_another_thread_may_drop_a_weapon_at_any_moment() -> void:
	var churn := func() -> void:
		for _weapon in 3000:
			ScattershotWeapon.from_file(CARBINE)
	var task := WorkerThreadPool.add_task(churn)
	while not WorkerThreadPool.is_task_completed(task):
		OS.delay_msec(1)
		await frames(1)
	WorkerThreadPool.wait_for_task_completion(task)
	var last: WeakRef = weakref(ScattershotWeapon.from_file(CARBINE))
	await frames(2)
	check(last.get_ref() == null, "one that is not in use is freed")


func test_a_missing_file_is_no_weapon() -> void:
	Engine.print_error_messages = false
	var weapon := load("res://typo.weapon.json")
	Engine.print_error_messages = true
	check(weapon == null and not ResourceLoader.exists("res://typo.weapon.json"), "it is null")


func test_a_save_that_would_lose_something_is_refused() -> void:
	var path := "res://saved.weapon.json"
	var text := '{ "version": 2, "name": "é" }'
	var latin_1 := text.replace("é", "e").to_utf8_buffer()
	latin_1[-4] = 0xe9
	for bytes: PackedByteArray in [text.to_utf16_buffer(), latin_1, text.to_utf8_buffer()]:
		var file := FileAccess.open(path, FileAccess.WRITE)
		file.store_buffer(bytes)
		file.close()
		Engine.print_error_messages = false
		var weapon := ScattershotWeapon.from_file(path)
		Engine.print_error_messages = true
		if weapon.is_loaded():
			weapon.data["name"] = "edited"
		expect("differs from `data`" if weapon.is_loaded() else "Convert it to UTF-8")
		check(ResourceSaver.save(weapon, path) != OK, "it is refused")
		check(FileAccess.get_file_as_bytes(path) == bytes, "the file is as it was")


func test_game_data_that_godot_cannot_read_is_an_error() -> void:
	expect("res://half.json: Godot cannot read its `game`")
	write("res://half.json", '{ "version": 2, "game": { "label": "\\ud83d" } }')
	check(not ScattershotWeapon.from_file("res://half.json").is_loaded(), "it does not load")


func _rate(weapon: ScattershotWeapon) -> int:
	var gun := ScattershotGun.new()
	gun.weapon = weapon
	return gun.get_shot_times(0.0, 59.99).size()
