extends "suite.gd"
## Easy slips, and what each is told.


func test_each_slip_is_told_what_to_do() -> void:
	var gun := gun_of(CARBINE)
	var aim := Transform3D()
	gun.fire_3d(aim, 10.0)
	var random := ScattershotRandom.new()
	var before := gun.save_state() + random.save_state()
	var damaged := gun.save_state()
	damaged[-20] ^= 1
	var slips := {
		'no input "crouhc", only ["air", "crouch"': gun.set_input.bind("crouhc", 1, 10),
		'no event "jump", only ["land"]': gun.send_event.bind("jump", 10),
		'"crouch" cannot be 2.': gun.set_input.bind("crouch", 2, 10),
		"first call change_clock()": gun.fire_3d.bind(aim, 9),
		"a time must be in seconds": gun.fire_3d.bind(aim, 1.8e15),
		"Are the times in seconds?": gun.get_shot_times.bind(10, 16667),
		"pass now and now + delta": gun.get_shot_times.bind(10, 0.016),
		"Use the method that ends in _3d": gun.fire_2d.bind(Transform2D(), 10),
		"must not be scaled to nothing": gun.fire_3d.bind(aim.scaled(Vector3.ZERO), 10),
		"must be a Camera3D in the tree": gun.get_crosshair_radius_3d.bind(null, 10),
		"`radius` must be 0 or more": gun.get_hit_chance_3d.bind(aim, Vector3.ONE, -1, 10),
		"`bytes` are damaged": gun.restore_state.bind(damaged),
		"of another class": random.restore_state.bind(gun.save_state()),
		"rifles.json is plain JSON": gun.set.bind("weapon", load("res://weapons/rifles.json")),
		"Use deg_to_rad()": random.cone_direction_3d.bind(Vector3.UP, 30),
		"`axis` must be finite, and not zero": random.cone_direction_3d.bind(Vector3.ZERO, 1),
		"`count` is -1": random.directions_3d.bind(-1),
		"`inner_radius` the smaller": random.disc_point.bind(1, 2),
	}
	for words: String in slips:
		expect(words)
		var slip: Callable = slips[words]
		check(not slip.call(), "the result is empty: " + words)
		check(gun.save_state() + random.save_state() == before, "nothing changes: " + words)
	expect("it has no weapon. Set `weapon`")
	ScattershotGun.new().fire_3d(aim, 0.0)
	expect("it has no file")
	gun.weapon = ScattershotWeapon.new()
	check(gun.get_view_3d(aim.translated(Vector3.ONE), 10.0).origin == Vector3.ONE, "the aim stays")
