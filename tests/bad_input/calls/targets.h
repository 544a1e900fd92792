// Targets in the world, and trial shots.

CALL(sct_status, sct_aim_offset_of, IN(checked_aim), VALUE(axis), OUT(sct_vec2))
CALL(sct_status, sct_spread_hit_sphere, IN(sct_spread), IN(checked_aim), VALUE(sct_vec3),
     VALUE(length), OUT(chance))
CALL(sct_status, sct_spread_certain_shot_for_sphere, IN(sct_spread), VALUE(sct_shot_key),
     IN(checked_aim), VALUE(sct_vec3), VALUE(length), VALUE(outcome_wanted), OUT(sct_dir3))
CALL(sct_status, sct_spread_certain_shot_for_rect, IN(sct_spread), VALUE(sct_shot_key),
     IN(checked_aim), VALUE(sct_vec2), VALUE(sct_vec2), VALUE(outcome_wanted), OUT(sct_dir3))

CALL_THROUGH(sct_weapon_trials_with_error, sct_status, sct_weapon_fill_trials, IN(sct_weapon),
             IN(sct_weapon_state), IN(checked_aim), VALUE(time_us), IN(sct_conditions),
             IN(sct_spread), RNG, ARRAY(sct_dir3, trial_count))
CALL_THROUGH(sct_weapon2_trials_with_error, sct_status, sct_weapon2_fill_trials, IN(sct_weapon2),
             IN(sct_weapon_state), VALUE(sct_dir2), VALUE(time_us), IN(sct_conditions), IN(sct_fan),
             RNG, ARRAY(sct_dir2, trial_count))
