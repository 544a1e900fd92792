// Weapons from several files.

#ifndef ONLY_RELEASED
CALL(TEXT, sct_status, sct_weapon_from_files, OUT(sct_weapon), STRING(file_name),
     ARRAY_IN(lineage, sct_file), COUNT(file_count), MESSAGE)
CALL(TEXT, sct_status, sct_weapon2_from_files, OUT(sct_weapon2), STRING(file_name),
     ARRAY_IN(lineage, sct_file), COUNT(file_count), MESSAGE)
CALL(TEXT, sct_status, sct_weapon_layer, OUT(sct_weapon), IN(sct_weapon),
     ARRAY_IN(layers, sct_file), COUNT(file_count), MESSAGE)
CALL(TEXT, sct_status, sct_weapon2_layer, OUT(sct_weapon2), IN(sct_weapon2),
     ARRAY_IN(layers, sct_file), COUNT(file_count), MESSAGE)
CALL(TEXT, sct_status, sct_weapon_file_parent, IN(sct_file), BUFFER(value_text, char, text_room),
     MESSAGE)
CALL(TEXT, sct_status, sct_weapon_files_get, STRING(file_name), ARRAY_IN(lineage, sct_file),
     COUNT(file_count), STRING(file_key), BUFFER(value_text, char, text_room), MESSAGE)
CALL(TEXT, sct_status, sct_weapon_files_get_number, STRING(file_name), ARRAY_IN(lineage, sct_file),
     COUNT(file_count), STRING(number_key), OUT(any_double), MESSAGE)
#endif
