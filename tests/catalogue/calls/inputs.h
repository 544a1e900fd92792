// What a game tells a gun, and what it asks back, in 3D and then in 2D.

#ifndef ONLY_RELEASED
CALL(FIRE, sct_status, sct_weapon_set_input, IN(sct_weapon), IN_OUT(sct_weapon_state),
     VALUE(time_us), STRING(modifier_name), VALUE(input))
CALL(FIRE, sct_status, sct_weapon_event, IN(sct_weapon), IN_OUT(sct_weapon_state), VALUE(time_us),
     STRING(event_name))
CALL(OTHER, sct_status, sct_weapon_weight, IN(sct_weapon), IN(sct_weapon_state), VALUE(time_us),
     STRING(modifier_name), OUT(weight))
CALL(OTHER, sct_status, sct_weapon_next_shot, IN(sct_weapon), IN(sct_weapon_state), VALUE(time_us),
     OUT(time_us))
CALL(OTHER, input_total, sct_weapon_input_count, IN(sct_weapon))
CALL(OTHER, sct_status, sct_weapon_input_info, IN(sct_weapon), VALUE(name_index),
     OUT(sct_input_info))
CALL(OTHER, event_total, sct_weapon_event_count, IN(sct_weapon))
CALL(OTHER, sct_status, sct_weapon_event_info, IN(sct_weapon), VALUE(name_index),
     OUT(sct_event_info))
CALL(OTHER, sct_status, sct_weapon_view, IN(sct_weapon), IN(sct_weapon_state), IN(checked_aim),
     VALUE(time_us), IN_OR_NULL(sct_conditions), OUT(sct_aim))
CALL(OTHER, sct_status, sct_weapon_turn, IN(sct_weapon), IN(checked_aim), VALUE(aim_change),
     OUT(sct_aim))
CALL(OTHER, sct_status, sct_shot_aim_change, IN(sct_shot), OUT(aim_change))
CALL(OTHER, pellet_total, sct_shot_pellet_count, IN(sct_shot))

CALL(FIRE, sct_status, sct_weapon2_set_input, IN(sct_weapon2), IN_OUT(sct_weapon_state),
     VALUE(time_us), STRING(modifier_name), VALUE(input))
CALL(FIRE, sct_status, sct_weapon2_event, IN(sct_weapon2), IN_OUT(sct_weapon_state), VALUE(time_us),
     STRING(event_name))
CALL(OTHER, sct_status, sct_weapon2_weight, IN(sct_weapon2), IN(sct_weapon_state), VALUE(time_us),
     STRING(modifier_name), OUT(weight))
CALL(OTHER, sct_status, sct_weapon2_next_shot, IN(sct_weapon2), IN(sct_weapon_state),
     VALUE(time_us), OUT(time_us))
CALL(OTHER, input_total, sct_weapon2_input_count, IN(sct_weapon2))
CALL(OTHER, sct_status, sct_weapon2_input_info, IN(sct_weapon2), VALUE(name_index),
     OUT(sct_input_info))
CALL(OTHER, event_total, sct_weapon2_event_count, IN(sct_weapon2))
CALL(OTHER, sct_status, sct_weapon2_event_info, IN(sct_weapon2), VALUE(name_index),
     OUT(sct_event_info))
CALL(OTHER, sct_status, sct_weapon2_view, IN(sct_weapon2), IN(sct_weapon_state), VALUE(sct_dir2),
     VALUE(time_us), IN_OR_NULL(sct_conditions), OUT(sct_dir2))
CALL(OTHER, sct_status, sct_weapon2_turn, IN(sct_weapon2), VALUE(sct_dir2), VALUE(heading),
     OUT(sct_dir2))
CALL(OTHER, sct_status, sct_shot2_aim_change, IN(sct_shot2), OUT(heading))
CALL(OTHER, pellet_total, sct_shot2_pellet_count, IN(sct_shot2))
#endif
