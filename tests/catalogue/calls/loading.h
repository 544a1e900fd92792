// Loading weapon files. tests/bad_text has far more texts.

CALL(TEXT, sct_status, sct_weapon_from_json, OUT(sct_weapon), LIST(file_text, char, file_size),
     MESSAGE)
CALL(TEXT, sct_status, sct_weapon2_from_json, OUT(sct_weapon2), LIST(file_text, char, file_size),
     MESSAGE)
