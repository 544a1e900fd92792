extends "suite.gd"
## Axes, units and answers, checked against Godot's own geometry and against real shots.

const SHOTS := 20000
## Four standard errors of a share of those shots, and the answers' own bound.
const LUCK := 0.0142 + 0.003

var _aim := Transform3D(Basis.from_euler(Vector3(0.4, 2.0, 0.7)), Vector3(5, 6, 7))


func test_a_kick_is_right_and_up_however_the_gun_is_held() -> void:
	for version: String in ['"version": 2', '"version": 2, "recoil_angles": false']:
		var text := '{ %s, "kicks": [["2 deg", "5 deg"]], "recoil": { "stays": "50%%" } }'
		var gun := _gun_with(text % version)
		var first := gun.fire_3d(_aim.scaled_local(Vector3(2, 3, 4)), 0.0)[0]
		check(first.is_equal_approx(-_aim.basis.z), "the first shot is along -Z")
		var half_kick := Vector3(deg_to_rad(2.5), deg_to_rad(-1.0), 0.0)
		check_near(gun.get_aim_change_3d().distance_to(half_kick), 0.0, 2e-4, "the change's error")
		var view := gun.get_view_3d(_aim, 0.0)
		var turn := (_aim.basis.inverse() * view.basis).get_euler()
		check_near(turn.distance_to(half_kick), 0.0, 2e-4, "the view's error")
		check(view.origin == _aim.origin and view.basis.determinant() > 0.99, "it only turns")
		check(gun.fire_3d(_aim, 0.0)[0].is_equal_approx(-view.basis.z), "a shot follows the view")


func test_a_side_view_gun_climbs_whichever_way_it_faces() -> void:
	var text := '{ "version": 2, "dimensions": 2, "kicks": ["10 deg"], "recoil": { "stays": 0.5 } }'
	for facing: float in [1.0, -1.0]:
		var gun := _gun_with(text)
		var aim := Transform2D(0.0, Vector2(2.0 * facing, 2.0), 0.0, Vector2(5, 6))
		check(gun.fire_2d(aim, 0.0)[0] == Vector2(facing, 0), "the first shot is along +X")
		var climb := Vector2(facing * cos(deg_to_rad(5.0)), -sin(deg_to_rad(5.0)))
		check(aim.x.rotated(gun.get_aim_change_2d()).is_equal_approx(2 * climb), "the aim climbs")
		var view := gun.get_view_2d(aim, 0.0)
		check(view.x.is_equal_approx(2 * climb) and view.origin == aim.origin, "the view climbs")
		check(gun.fire_2d(aim, 0.0)[0].is_equal_approx(climb), "the shot climbs")


func test_the_crosshair_holds_its_share_on_the_screen() -> void:
	var gun := gun_of(SHOTGUN)
	gun.fire_3d(_aim, 0.0)
	var camera := Camera3D.new()
	add_child(camera)
	camera.global_transform = gun.get_view_3d(_aim, 0.1)
	var middle := get_viewport().get_visible_rect().size / 2.0
	var pellets := _many(gun, func() -> Variant: return gun.fire_3d(_aim, 0.1))
	for keep: Camera3D.KeepAspect in [Camera3D.KEEP_HEIGHT, Camera3D.KEEP_WIDTH]:
		camera.keep_aspect = keep
		var radius := gun.get_crosshair_radius_3d(camera, 0.1, 0.6)
		var is_inside := func(pellet: Vector3) -> bool:
			return camera.unproject_position(_aim.origin + pellet).distance_to(middle) <= radius
		check_near(_share(pellets, is_inside), 0.6, LUCK, "the share in the crosshair")


func test_a_hit_chance_is_that_of_real_shots() -> void:
	var gun := gun_of(CARBINE)
	gun.fire_3d(_aim, 0.0)
	var target := _aim * Vector3(0.1, 0.3, -20.0)
	var hits := func(pellet: Vector3) -> bool:
		var place: Vector3 = Plane(_aim.basis.z, target).intersects_ray(_aim.origin, pellet)
		return place.distance_to(target) <= 0.2
	var share := _share(_many(gun, func() -> Variant: return gun.fire_3d(_aim, 0.1)), hits)
	check(share > 0.1 and share < 0.9, "the target is among the shots")
	check_near(gun.get_hit_chance_3d(_aim, target, 0.2, 0.1), share, LUCK, "the chance")
	check(gun.get_hit_chance_3d(_aim, _aim * Vector3.BACK, 9.0, 0.1) == 0.0, "none goes backward")


func test_answers_in_2d_are_those_of_real_shots() -> void:
	var gun := gun_of(BLASTER)
	var aim := Transform2D(2.0, Vector2(5, 6))
	gun.fire_2d(aim, 0.0)
	var pellets := _many(gun, func() -> Variant: return gun.fire_2d(aim, 0.0))
	var share_through := func(centre: Vector2, radius: float) -> float:
		var hits := func(pellet: Vector2) -> bool:
			return absf(pellet.cross(centre - aim.origin)) <= radius
		return _share(pellets, hits)
	for target: Vector2 in [aim * Vector2(300, -35), aim * Vector2(300, 35)]:
		var share: float = share_through.call(target, 8.0)
		check_near(gun.get_hit_chance_2d(aim, target, 8.0, 0.0), share, LUCK, "the chance")
	var ahead := gun.get_view_2d(aim, 0.0) * Vector2(300, 0)
	var inside: float = share_through.call(ahead, gun.get_crosshair_radius_2d(300.0, 0.0, 0.6))
	check_near(inside, 0.6, LUCK, "the share in the crosshair")
	check(gun.get_hit_chance_2d(aim, aim * Vector2(-1, 0), 8.0, 0.0) == 1.0, "it is inside")


func test_the_tick_rate_changes_no_shot() -> void:
	var sprays: Array[PackedVector3Array] = []
	for ticks: int in [5, 60, 144]:
		var gun := gun_of(CARBINE)
		var spray := PackedVector3Array()
		var now := 1.8e9
		for _tick in ticks:
			for time in gun.get_shot_times(now, now + 1.0 / ticks):
				spray += gun.fire_3d(_aim, time)
			now += 1.0 / ticks
		sprays.append(spray)
	check(sprays[0].size() == 12 and sprays.count(sprays[0]) == 3, "700 rpm at any tick rate")


func test_a_saved_gun_goes_on_as_it_would_have() -> void:
	var gun := gun_of(CARBINE)
	gun.set_input(&"sights", 1.0, 100.0)
	gun.fire_3d(_aim, 100.0)
	var other := ScattershotGun.new()
	other.weapon = gun.weapon
	check(other.match_seed != ScattershotGun.new().match_seed, "new guns differ")
	check(other.restore_state(gun.save_state()), "it loads")
	other.change_clock(100.0, 0.0)
	check_near(other.get_weight(&"sights", 0.1), 0.5, 1e-6, "the weight")
	check(other.get_next_shot_time(0.0) == 0.085714, "the next shot is due on the new clock")
	check(other.fire_3d(_aim, 0.1) == gun.fire_3d(_aim, 100.1), "it fires the same")


func test_a_gun_that_was_stored_still_opens() -> void:
	var gun := gun_of(CARBINE)
	var stored := FileAccess.get_file_as_string("res://tests/saved-gun-1.txt").strip_edges()
	check(gun.restore_state(stored.hex_decode()), "it loads")
	check([gun.match_seed, gun.shooter, gun.shot_number] == [-5, 7, 1], "it has its key")
	check(gun.get_next_shot_time(100.0) == 100.085714, "it fired at 100 s")
	check(gun.get_weight(&"sights", 100.1) == 0.5, "its sights were rising")


func test_guns_fire_on_other_threads() -> void:
	var sprays: Array[PackedVector3Array] = []
	sprays.resize(9)
	var spray := func(index: int) -> void:
		var gun := gun_of(CARBINE)
		for shot in 500:
			sprays[index] += gun.fire_3d(_aim, shot / 10.0)
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(spray, 8))
	spray.call(8)
	check(sprays[8].size() == 500 and sprays.count(sprays[8]) == 9, "each fires the same")


func _gun_with(text: String) -> ScattershotGun:
	return gun_of(write("user://%d.weapon.json" % text.hash(), text))


## The pellets of many shots from one state.
func _many(gun: ScattershotGun, fire: Callable) -> Array:
	var saved := gun.save_state()
	var pellets := []
	for number in SHOTS:
		gun.shot_number = 100 + number
		var shot: Array = fire.call()
		pellets.append_array(shot)
		gun.restore_state(saved)
	return pellets


func _share(pellets: Array, counts: Callable) -> float:
	return pellets.filter(counts).size() / float(pellets.size())
