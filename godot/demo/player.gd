extends CharacterBody3D
## Walks, crouches, jumps and looks about. It knows nothing of weapons.

signal landed

const SPEED := 5.0
const SLOW_SPEED := 2.0
const JUMP_SPEED := 4.0
const RADIANS_PER_PIXEL := 0.002

@onready var head: Node3D = $Head


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if event.is_action_pressed(&"ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif motion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		var turn := -motion.screen_relative * RADIANS_PER_PIXEL
		head.rotation += Vector3(turn.y, turn.x, 0.0)


func _physics_process(delta: float) -> void:
	var is_crouched := Input.is_action_pressed(&"crouch")
	head.position.y = move_toward(head.position.y, 1.0 if is_crouched else 1.6, 4.0 * delta)
	head.rotation.x = clampf(head.rotation.x, -1.5, 1.5)

	var stick := Input.get_vector(&"left", &"right", &"forward", &"back").rotated(-head.rotation.y)
	var speed := SLOW_SPEED if is_crouched or Input.is_action_pressed(&"sights") else SPEED
	velocity = Vector3(stick.x * speed, velocity.y, stick.y * speed) + get_gravity() * delta
	if is_on_floor() and Input.is_action_just_pressed(&"jump"):
		velocity.y = JUMP_SPEED

	var is_falling := velocity.y < -1.0
	move_and_slide()
	if is_falling and is_on_floor():
		landed.emit()
