extends "suite.gd"
## twin.gd ties the arrays to C++. This ties the single calls to the arrays.

const COUNT := 300


func test_an_array_is_that_many_single_calls() -> void:
	var aim := Transform3D().looking_at(Vector3(1, 2, 3))
	var calls := {
		"direction%s_2d": [],
		"direction%s_3d": [],
		"cone_direction%s_2d": [Vector2(1, 2), 0.5],
		"cone_direction%s_3d": [Vector3(1, 2, 3), 0.5],
		"disc_point%s": [2.0],
		"ball_point%s": [2.0, 1.0],
		"box_point%s": [Vector3(1, 2, 3)],
		"gaussian%s": [1.0, 2.0],
		"gaussian_offset%s": [Vector2(1, 2)],
		"gaussian_direction%s_2d": [Vector2(1, 2), 0.5],
		"gaussian_direction%s_3d": [aim, Vector2(0.1, 0.2)],
	}
	var random := ScattershotRandom.new()
	random.seed = 1
	for method: String in calls:
		var arguments: Array = calls[method]
		var start := random.save_state()
		var many: Array = random.callv(method % "s", [COUNT] + arguments)
		var end := random.save_state()
		check(random.restore_state(start) and many.size() == COUNT, method)
		for value: Variant in many:
			check(value == random.callv(method % "", arguments), method)
		check(random.save_state() == end and end != start, method)


func test_new_generators_differ() -> void:
	var first := ScattershotRandom.new()
	check(first.save_state() != ScattershotRandom.new().save_state(), "they do")
	var second := ScattershotRandom.new()
	second.seed = first.seed
	check(first.direction_3d() == second.direction_3d(), "a seed gives its stream again")
