// Writing weapon files, and asking about settings by name.

BARE_CALL(OTHER, setting_total, sct_setting_count)
CALL(OTHER, sct_status, sct_setting_describe, VALUE(setting_index), OUT(sct_setting_info))

CALL(TEXT, sct_status, sct_weapon_to_json, IN(sct_weapon), BUFFER(written_text, char, text_room))
CALL(TEXT, sct_status, sct_weapon_get, IN(sct_weapon), STRING(setting_name),
     BUFFER(written_text, char, text_room))
CALL(TEXT, sct_status, sct_weapon_get_number, IN(sct_weapon), STRING(setting_name), OUT(any_double))
CALL(OTHER, sct_status, sct_weapon_get_settings, IN(sct_weapon), OUT(sct_weapon_settings))

CALL(TEXT, sct_status, sct_weapon2_to_json, IN(sct_weapon2), BUFFER(written_text, char, text_room))
CALL(TEXT, sct_status, sct_weapon2_get, IN(sct_weapon2), STRING(setting_name),
     BUFFER(written_text, char, text_room))
CALL(TEXT, sct_status, sct_weapon2_get_number, IN(sct_weapon2), STRING(setting_name),
     OUT(any_double))
CALL(OTHER, sct_status, sct_weapon2_get_settings, IN(sct_weapon2), OUT(sct_weapon2_settings))
