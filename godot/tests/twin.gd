extends "suite.gd"
## Prints the bytes that twin.cpp prints.

const AIM := Transform3D(Vector3.RIGHT, Vector3(0.25, 1, 0), Vector3(-3, -0.5, 9), Vector3.ONE)


func test_in_3d() -> void:
	for path: String in [CARBINE, SHOTGUN]:
		var gun := gun_of(path)
		_show(PackedInt64Array([gun.weapon.get_hash()]).to_byte_array())
		for tick in 256:
			var now := tick / 64.0
			gun.set_input(&"crouch", float(tick % 100 > 60), now)
			gun.set_input(&"sights", float(tick % 70 > 20), now)
			if gun.weapon.has_input(&"speed"):
				gun.set_input(&"speed", tick % 40 / 8.0, now)
			if gun.weapon.has_event(&"land") and tick % 90 == 45:
				gun.send_event(&"land", now)
			for time in gun.get_shot_times(now, now + 1 / 64.0):
				_show(gun.fire_3d(AIM, time).to_byte_array())
			var view := gun.get_view_3d(AIM, now).basis
			_show(PackedVector3Array([view.x, view.y, -view.z]).to_byte_array())
		_show(gun.save_state().slice(0, -32))


## The Y of C++ is up, and Godot's is down.
func test_in_2d() -> void:
	var gun := gun_of(BLASTER)
	var aim := Transform2D(Vector2(3, 4), Vector2(-4, 3), Vector2.ONE)
	gun.set_input(&"focus", 1.0, 0.0)
	for time in gun.get_shot_times(0.0, 2.0):
		for pellet in gun.fire_2d(aim, time):
			_show(PackedFloat32Array([pellet.x, -pellet.y]).to_byte_array())


func test_samplers() -> void:
	var random := ScattershotRandom.new()
	random.set_key(-1, 2, 3)
	_show(random.directions_2d(300).to_byte_array())
	_show(random.directions_3d(300).to_byte_array())
	_show(random.cone_directions_2d(300, Vector2(1, 2), 0.5).to_byte_array())
	_show(random.cone_directions_3d(300, Vector3(1, 2, 3), 0.5).to_byte_array())
	_show(random.disc_points(300, 2.0, 1.0).to_byte_array())
	_show(random.ball_points(300, 2.0, 1.0).to_byte_array())
	_show(random.box_points(300, Vector3(2, 4, 6)).to_byte_array())
	_show(random.gaussians(300, 1.0, 2.0).to_byte_array())
	_show(random.gaussian_offsets(300, Vector2(0.25, 0.5)).to_byte_array())
	_show(random.gaussian_directions_2d(300, Vector2(1, 2), 0.5).to_byte_array())
	_show(random.gaussian_directions_3d(300, AIM, Vector2(0.25, 0.5)).to_byte_array())
	var turn := random.rotation_3d()
	_show(PackedFloat32Array([turn.x, turn.y, turn.z, turn.w]).to_byte_array())
	_show(random.save_state())


func _show(bytes: PackedByteArray) -> void:
	check(not bytes.is_empty(), "there is a result")
	print("bytes ", bytes.hex_encode())
