extends SceneTree
## Times the add-on beside GDScript written by hand: godot --headless --script bench.gd

const ROUNDS := 101
const COUNT := 2048
const INTERVAL := 0.1


## The job of weapons/bench.weapon.json: cool, recover, draw, turn and kick.
class HandWrittenGun:
	var random := RandomNumberGenerator.new()
	var last_time := 0.0
	var heat := 0.0
	var recoil := Vector2.ZERO

	func fire(aim: Transform3D, time: float) -> Vector3:
		heat *= pow(0.5, (time - last_time) / 0.25)
		recoil *= pow(0.5, (time - last_time) / 0.12)
		last_time = time
		var sigma := 0.004 * lerpf(1.0, 3.0, heat)
		var view := aim.basis * Basis.from_euler(Vector3(recoil.y, -recoil.x, 0.0))
		var direction := view * Vector3(random.randfn(0.0, sigma), random.randfn(0.0, sigma), -1.0)
		heat = minf(heat + 0.2, 1.0)
		recoil += Vector2(0.002, 0.014)
		return direction.normalized()


var _gun := ScattershotGun.new()
var _gun_by_hand := HandWrittenGun.new()
var _random := ScattershotRandom.new()
var _random_by_hand := RandomNumberGenerator.new()
var _aim := Transform3D().looking_at(Vector3(3.0, 1.0, -9.0))
var _time := 0.0


func _initialize() -> void:
	_gun.weapon = load("res://weapons/bench.weapon.json")
	print("%-28s %8s %8s %7s" % ["Median ns for each", "ours", "by hand", "ratio"])
	_compare("A weapon's shot", _shots, _shots_by_hand)
	_compare("A Gaussian, in a fill", _gaussians, _gaussians_by_hand)
	_compare("A Gaussian offset, in a fill", _offsets, _offsets_by_hand)
	_compare("A 3D direction, in one call", _directions, _directions_by_hand)
	quit()


## They take turns, so that a busy machine slows both.
func _compare(title: String, ours: Callable, by_hand: Callable) -> void:
	var our_times := PackedFloat64Array()
	var their_times := PackedFloat64Array()
	for _round in ROUNDS:
		our_times.append(_nanoseconds(ours))
		their_times.append(_nanoseconds(by_hand))
	our_times.sort()
	their_times.sort()
	var our := our_times[ROUNDS >> 1]
	var their := their_times[ROUNDS >> 1]
	print("%-28s %8.1f %8.1f %7.2f" % [title, our, their, their / our])


## It repeats the work for a millisecond, since the clock ticks in microseconds.
func _nanoseconds(work: Callable) -> float:
	var start := Time.get_ticks_usec()
	var calls := 0
	while Time.get_ticks_usec() < start + 1000:
		work.call()
		calls += 1
	return 1000.0 * (Time.get_ticks_usec() - start) / (calls * COUNT)


func _shots() -> Vector3:
	var sum := Vector3.ZERO
	for _shot in COUNT:
		_time += INTERVAL
		sum += _gun.fire_3d(_aim, _time)[0]
	return sum


func _shots_by_hand() -> Vector3:
	var sum := Vector3.ZERO
	for _shot in COUNT:
		_time += INTERVAL
		sum += _gun_by_hand.fire(_aim, _time)
	return sum


func _gaussians() -> PackedFloat32Array:
	return _random.gaussians(COUNT, 0.0, 1.0)


func _gaussians_by_hand() -> PackedFloat32Array:
	var all := PackedFloat32Array()
	all.resize(COUNT)
	for index in COUNT:
		all[index] = _random_by_hand.randfn(0.0, 1.0)
	return all


func _offsets() -> PackedVector2Array:
	return _random.gaussian_offsets(COUNT, Vector2.ONE)


func _offsets_by_hand() -> PackedVector2Array:
	var all := PackedVector2Array()
	all.resize(COUNT)
	for index in COUNT:
		all[index] = Vector2(_random_by_hand.randfn(0.0, 1.0), _random_by_hand.randfn(0.0, 1.0))
	return all


func _directions() -> Vector3:
	var sum := Vector3.ZERO
	for _index in COUNT:
		sum += _random.direction_3d()
	return sum


func _directions_by_hand() -> Vector3:
	var sum := Vector3.ZERO
	for _index in COUNT:
		var height := _random_by_hand.randf_range(-1.0, 1.0)
		var level := Vector2.from_angle(_random_by_hand.randf() * TAU) * sqrt(1.0 - height * height)
		sum += Vector3(level.x, level.y, height)
	return sum
