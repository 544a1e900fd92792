@tool
extends Node
## What the suites share. Any error or warning that is not announced by `expect` fails the run.

const CARBINE := "res://weapons/carbine.weapon.json"
const SHOTGUN := "res://weapons/shotgun.weapon.json"
const BLASTER := "res://weapons/blaster-2d.weapon.json"

var checks := 0


func check(holds: bool, what: String) -> void:
	checks += 1
	if not holds:
		push_error("failed: " + what)


func check_near(value: float, wanted: float, tolerance: float, what: String) -> void:
	check(absf(value - wanted) <= tolerance, "%s is %f, not %f" % [what, value, wanted])


## The next error or warning must hold these words.
func expect(words: String) -> void:
	checks += 1
	printerr("EXPECT: ", words)


func gun_of(path: String) -> ScattershotGun:
	var gun := ScattershotGun.new()
	gun.weapon = load(path)
	gun.match_seed = 2024
	gun.shooter = 7
	return gun


func write(path: String, text: String) -> String:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path


func frames(count: int) -> void:
	for _frame in count:
		await get_tree().process_frame
