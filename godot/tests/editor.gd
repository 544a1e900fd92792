@tool
extends EditorPlugin
## Does in the editor what a designer would.

const PATH := "res://weapons/carbine.weapon.json"
const BAD := "res://weapons/unused.weapon.json"

var _suite := preload("suite.gd").new()


func _ready() -> void:
	add_child(_suite)
	var files := EditorInterface.get_resource_filesystem()
	await files.filesystem_changed
	await _suite.frames(10)
	_suite.check(files.get_file_type(PATH) == "ScattershotWeapon", "the dock knows its type")

	_suite.expect(BAD + ":1:17: `spraed`")
	_suite.write(BAD, '{ "version": 2, "spraed": "95% within 1 deg" }')
	while files.get_file_type(BAD).is_empty():
		files.scan()
		await files.filesystem_changed

	var text := FileAccess.get_file_as_string(PATH)
	var weapon: ScattershotWeapon = load(PATH)
	EditorInterface.edit_resource(weapon)
	var code: TextEdit = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
	_suite.check(code.text == text, "the script editor shows the file as it was written")
	code.select_all()
	code.insert_text_at_caret(text.replace("Carbine", "Karabiner"))
	await _suite.frames(40)
	_choose("Save")
	await _suite.frames(40)
	_suite.check(FileAccess.get_file_as_string(PATH) == code.text, "it saves what was typed")
	_suite.check(weapon.resource_name == "Karabiner", "the weapon follows")
	print("checks: ", _suite.checks)
	get_tree().quit()


func _choose(item: String) -> void:
	for menu: PopupMenu in EditorInterface.get_script_editor().find_children(
		"", "PopupMenu", true, false
	):
		for index in menu.item_count:
			if menu.get_item_text(index) == item:
				menu.id_pressed.emit(menu.get_item_id(index))
