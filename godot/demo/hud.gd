extends Control
## A crosshair that holds 95% of the next shot's pellets, and the chance of a hit on the red.

const Shooter := preload("shooter.gd")
const BULL_RADIUS := 0.25

@export var shooter: Shooter
@export var bull: Node3D

var radius := 0.0

@onready var status: Label = $Status
@onready var error: Label = $Error


func _process(_delta: float) -> void:
	var gun := shooter.gun
	error.text = gun.weapon.error
	if not gun.weapon.is_loaded():
		return
	radius = gun.get_crosshair_radius_3d(shooter.camera, shooter.now)
	var aim := shooter.global_transform
	var chance := gun.get_hit_chance_3d(aim, bull.global_position, BULL_RADIUS, shooter.now)
	status.text = "%s: %d%% to hit the red" % [gun.weapon.resource_name, roundi(100.0 * chance)]
	status.text += "\nInputs: " + ", ".join(gun.weapon.inputs)
	status.text += "\nSave %s to change it" % gun.weapon.resource_path
	queue_redraw()


func _draw() -> void:
	var shown := clampf(radius, 2.0, size.length())
	draw_arc(size / 2.0, shown, 0.0, TAU, 64, Color.BLACK, 3.0, true)
	draw_arc(size / 2.0, shown, 0.0, TAU, 64, Color.SPRING_GREEN, 1.5, true)
