// Weapon files and settings by name, in 3D and then in 2D. tests/bad_text has far more texts.

BARE_CALL(setting_total, sct_setting_count)
CALL(sct_status, sct_setting_describe, VALUE(setting_index), OUT(sct_setting_info))

CALL_THROUGH(sct_weapon_checked_from_json, sct_status, sct_weapon_from_json, OUT(sct_weapon),
             LIST(file_text, char, file_size), VALUE(message_room))
CALL_THROUGH(sct_weapon_checked_edit, sct_status, sct_weapon_edit, OUT(sct_weapon), IN(sct_weapon),
             IN(setting_name), VALUE(setting_number), VALUE(message_room))
CALL_THROUGH(sct_weapon_checked_to_json, sct_status, sct_weapon_to_json, IN(sct_weapon),
             OUT(text_size), OUT(agreement))
CALL_THROUGH(sct_weapon_checked_get, sct_status, sct_weapon_get, IN(sct_weapon), IN(setting_name),
             OUT(text_size), OUT(agreement))
CALL_THROUGH(sct_weapon_checked_get_number, sct_status, sct_weapon_get_number, IN(sct_weapon),
             IN(setting_name), OUT(setting_number))
CALL_THROUGH(sct_weapon_checked_get_settings, sct_status, sct_weapon_get_settings, IN(sct_weapon),
             OUT(sct_weapon_settings), OUT(agreement))

CALL_THROUGH(sct_weapon2_checked_from_json, sct_status, sct_weapon2_from_json, OUT(sct_weapon2),
             LIST(file_text, char, file_size), VALUE(message_room))
CALL_THROUGH(sct_weapon2_checked_edit, sct_status, sct_weapon2_edit, OUT(sct_weapon2),
             IN(sct_weapon2), IN(setting_name), VALUE(setting_number), VALUE(message_room))
CALL_THROUGH(sct_weapon2_checked_to_json, sct_status, sct_weapon2_to_json, IN(sct_weapon2),
             OUT(text_size), OUT(agreement))
CALL_THROUGH(sct_weapon2_checked_get, sct_status, sct_weapon2_get, IN(sct_weapon2),
             IN(setting_name), OUT(text_size), OUT(agreement))
CALL_THROUGH(sct_weapon2_checked_get_number, sct_status, sct_weapon2_get_number, IN(sct_weapon2),
             IN(setting_name), OUT(setting_number))
CALL_THROUGH(sct_weapon2_checked_get_settings, sct_status, sct_weapon2_get_settings,
             IN(sct_weapon2), OUT(sct_weapon2_settings), OUT(agreement))
