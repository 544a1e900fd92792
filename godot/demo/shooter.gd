extends Node3D
## The player's head. It tells the gun what is happening, fires it, and moves the camera.

signal hit(place: Vector3, normal: Vector3)

const FOV := 60.0
const FOV_IN_SIGHTS := 30.0
const AT_HIP := Vector3(0.16, -0.16, -0.45)
const AT_EYE := Vector3(0.0, -0.15, -0.3)

@export var weapons: Array[ScattershotWeapon] = []

var gun := ScattershotGun.new()
## The gun's clock, in seconds. It stops while the game is paused.
var now := 0.0

@onready var body: CharacterBody3D = get_parent()
@onready var camera: Camera3D = $Camera
@onready var model: Node3D = $Camera/Model


func _ready() -> void:
	gun.weapon = weapons[0]


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"next_weapon"):
		var next := weapons[(weapons.find(gun.weapon) + 1) % weapons.size()]
		gun = ScattershotGun.new()
		gun.weapon = next


func _physics_process(delta: float) -> void:
	if not gun.weapon.is_loaded():
		return
	tell(&"crouch", Input.get_action_strength(&"crouch"))
	tell(&"sights", Input.get_action_strength(&"sights"))
	tell(&"speed", body.velocity.length())
	tell(&"run", float(body.velocity.length() > 3.0))
	tell(&"air", float(not body.is_on_floor()))
	if Input.is_action_pressed(&"fire"):
		for time in gun.get_shot_times(now, now + delta):
			# The head holds the player's own aim. The gun adds the recoil.
			for direction in gun.fire_3d(global_transform, time):
				cast_ray(direction)
			rotation += gun.get_aim_change_3d()
	now += delta


func _process(_delta: float) -> void:
	if not gun.weapon.is_loaded():
		return
	camera.global_transform = gun.get_view_3d(global_transform, now)
	var zoom := gun.get_weight(&"sights", now) if gun.weapon.has_input(&"sights") else 0.0
	camera.fov = lerpf(FOV, FOV_IN_SIGHTS, zoom)
	model.position = AT_HIP.lerp(AT_EYE, zoom)


## The examples heed different things. If all your weapons share a parent, just call set_input.
func tell(input: StringName, value: float) -> void:
	if gun.weapon.has_input(input):
		gun.set_input(input, value, now)


func cast_ray(direction: Vector3) -> void:
	var reach: float = gun.weapon.get_game_data().get("range", 50.0)
	var ray := PhysicsRayQueryParameters3D.create(
		global_position, global_position + direction * reach
	)
	var found := get_world_3d().direct_space_state.intersect_ray(ray)
	if found:
		hit.emit(found["position"], found["normal"])


func _on_player_landed() -> void:
	if gun.weapon.has_event(&"land"):
		gun.send_event(&"land", now)
