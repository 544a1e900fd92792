// Weapons, in 3D and then in 2D.

BARE_CALL(OTHER, sct_weapon_settings, sct_weapon_settings_default)
CALL(OTHER, sct_status, sct_weapon_settings_check, IN(sct_weapon_settings), MESSAGE)
CALL(OTHER, sct_status, sct_weapon_init, OUT(sct_weapon), IN(sct_weapon_settings))
CALL(OTHER, uint64_t, sct_weapon_hash, IN(sct_weapon))
CALL(OTHER, pellet_total, sct_weapon_pellet_count, IN(sct_weapon))
CALL(OTHER, sct_status, sct_weapon_read, IN(sct_weapon), IN(sct_weapon_state), VALUE(time_us),
     VALUE(multiplier), OUT(sct_weapon_reading))
CALL(OTHER, sct_status, sct_weapon_read_with, IN(sct_weapon), IN(sct_weapon_state), VALUE(time_us),
     IN(sct_conditions), OUT(sct_weapon_reading))
CALL(FIRE, sct_status, sct_weapon_fire, IN(sct_weapon), IN_OUT(sct_weapon_state), IN(checked_aim),
     VALUE(time_us), VALUE(multiplier), VALUE(sct_shot_key), OUT(sct_shot))
CALL(FIRE, sct_status, sct_weapon_fire_with, IN(sct_weapon), IN_OUT(sct_weapon_state),
     IN(checked_aim), VALUE(time_us), IN(sct_conditions), VALUE(sct_shot_key), OUT(sct_shot))
CALL(FIRE, sct_status, sct_weapon_disturb, IN(sct_weapon), IN_OUT(sct_weapon_state), VALUE(time_us),
     IN(sct_conditions), IN(sct_disturbance))
CALL(DRAW, sct_status, sct_weapon_pellet, IN(sct_weapon), IN(sct_shot), VALUE(pellet_index),
     OUT(sct_dir3))
CALL(FILL, sct_status, sct_weapon_fill_pellets, IN(sct_weapon), IN(sct_shot),
     ARRAY(sct_dir3, pellet_count))
CALL(FILL, sct_status, sct_weapon_fill_trials, IN(sct_weapon), IN(sct_weapon_state),
     IN(checked_aim), VALUE(time_us), IN(sct_conditions), IN_OR_NULL(sct_spread), RNG,
     ARRAY(sct_dir3, trial_count))

BARE_CALL(OTHER, sct_weapon2_settings, sct_weapon2_settings_default)
CALL(OTHER, sct_status, sct_weapon2_settings_check, IN(sct_weapon2_settings), MESSAGE)
CALL(OTHER, sct_status, sct_weapon2_init, OUT(sct_weapon2), IN(sct_weapon2_settings))
CALL(OTHER, uint64_t, sct_weapon2_hash, IN(sct_weapon2))
CALL(OTHER, pellet_total, sct_weapon2_pellet_count, IN(sct_weapon2))
CALL(OTHER, sct_status, sct_weapon2_read, IN(sct_weapon2), IN(sct_weapon_state), VALUE(time_us),
     VALUE(multiplier), OUT(sct_weapon2_reading))
CALL(OTHER, sct_status, sct_weapon2_read_with, IN(sct_weapon2), IN(sct_weapon_state),
     VALUE(time_us), IN(sct_conditions), OUT(sct_weapon2_reading))
CALL(FIRE, sct_status, sct_weapon2_fire, IN(sct_weapon2), IN_OUT(sct_weapon_state), VALUE(sct_dir2),
     VALUE(time_us), VALUE(multiplier), VALUE(sct_shot_key), OUT(sct_shot2))
CALL(FIRE, sct_status, sct_weapon2_fire_with, IN(sct_weapon2), IN_OUT(sct_weapon_state),
     VALUE(sct_dir2), VALUE(time_us), IN(sct_conditions), VALUE(sct_shot_key), OUT(sct_shot2))
CALL(FIRE, sct_status, sct_weapon2_disturb, IN(sct_weapon2), IN_OUT(sct_weapon_state),
     VALUE(time_us), IN(sct_conditions), IN(sct_disturbance2))
CALL(DRAW, sct_status, sct_weapon2_pellet, IN(sct_weapon2), IN(sct_shot2), VALUE(pellet_index),
     OUT(sct_dir2))
CALL(FILL, sct_status, sct_weapon2_fill_pellets, IN(sct_weapon2), IN(sct_shot2),
     ARRAY(sct_dir2, pellet_count))
CALL(FILL, sct_status, sct_weapon2_fill_trials, IN(sct_weapon2), IN(sct_weapon_state),
     VALUE(sct_dir2), VALUE(time_us), IN(sct_conditions), IN_OR_NULL(sct_fan), RNG,
     ARRAY(sct_dir2, trial_count))

BARE_CALL(OTHER, sct_conditions, sct_conditions_default)
CALL(OTHER, sct_status, sct_weapon_state_last_shot, IN(sct_weapon_state), OUT(time_us))
CALL(OTHER, sct_status, sct_weapon_state_last_change, IN(sct_weapon_state), OUT(time_us))
#ifndef ONLY_RELEASED
CALL(OTHER, sct_status, sct_weapon_state_change_clock, IN_OUT(sct_weapon_state), VALUE(time_us),
     VALUE(time_us))
#endif
CALL(OTHER, sct_status, sct_weapon_state_save, IN(sct_weapon_state),
     BUFFER(saved_state, uint8_t, saved_size))
CALL(OTHER, sct_status, sct_weapon_state_load, OUT(sct_weapon_state),
     LIST(saved_state, uint8_t, saved_size))
