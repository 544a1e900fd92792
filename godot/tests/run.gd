extends Node
## Runs each `test_` method of the suite that is named after `--`.


func _ready() -> void:
	var script: GDScript = load("res://tests/%s.gd" % OS.get_cmdline_user_args()[0])
	if script and script.can_instantiate():
		var suite: Node = script.new()
		add_child(suite)
		for method in script.get_script_method_list():
			var test: String = method["name"]
			if test.begins_with("test_"):
				await suite.call(test)
		print("checks: ", suite.get("checks"))
	get_tree().quit()
