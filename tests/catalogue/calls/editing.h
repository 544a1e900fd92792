// Changing settings by name.

CALL(TEXT, sct_status, sct_weapon_edit, OUT(sct_weapon), IN_OR_NULL(sct_weapon),
     ARRAY_IN(changes, sct_setting_change), COUNT(change_count), MESSAGE)
CALL(TEXT, sct_status, sct_weapon2_edit, OUT(sct_weapon2), IN_OR_NULL(sct_weapon2),
     ARRAY_IN(changes, sct_setting_change), COUNT(change_count), MESSAGE)
