// Reading and changing the text of a weapon file. tests/bad_text has far more texts.

#ifndef ONLY_RELEASED
CALL(TEXT, sct_status, sct_weapon_file_edit, LIST(file_text, char, file_size),
     ARRAY_IN(changes, sct_setting_change), COUNT(change_count),
     BUFFER(edited_text, char, text_room), MESSAGE)
CALL(TEXT, sct_status, sct_weapon2_file_edit, LIST(file_text, char, file_size),
     ARRAY_IN(changes, sct_setting_change), COUNT(change_count),
     BUFFER(edited_text, char, text_room), MESSAGE)
CALL(TEXT, sct_status, sct_weapon_file_get, LIST(file_text, char, file_size), STRING(setting_name),
     BUFFER(value_text, char, text_room), MESSAGE)
#endif
