extends MultiMeshInstance3D
## Bullet holes. When there is no more room, the oldest goes.

var count := 0


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"clear_wall"):
		count = 0
		multimesh.visible_instance_count = 0


func add(place: Vector3, normal: Vector3) -> void:
	var hole := Transform3D(Basis(Quaternion(Vector3.UP, normal)), place)
	multimesh.set_instance_transform(count % multimesh.instance_count, hole)
	count += 1
	multimesh.visible_instance_count = mini(count, multimesh.instance_count)
