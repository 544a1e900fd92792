// A whole weapon's crosshair and hit chances.

#ifndef ONLY_RELEASED
CALL(SEARCH, sct_status, sct_weapon_radius, IN(sct_weapon), IN(sct_weapon_state), VALUE(time_us),
     IN_OR_NULL(sct_conditions), VALUE(chance), OUT(length))
CALL(SEARCH, sct_status, sct_weapon_radius_pixels, IN(sct_weapon), IN(sct_weapon_state),
     VALUE(time_us), IN_OR_NULL(sct_conditions), VALUE(chance), VALUE(field_of_view),
     VALUE(distance), OUT(length))
CALL(SEARCH, sct_status, sct_weapon_hit_disc, IN(sct_weapon), IN(sct_weapon_state), VALUE(time_us),
     IN_OR_NULL(sct_conditions), VALUE(sct_vec2), VALUE(length), OUT(chance))
CALL(SEARCH, sct_status, sct_weapon_hit_rect, IN(sct_weapon), IN(sct_weapon_state), VALUE(time_us),
     IN_OR_NULL(sct_conditions), VALUE(sct_vec2), VALUE(sct_vec2), OUT(chance))
CALL(SEARCH, sct_status, sct_weapon2_half_angle, IN(sct_weapon2), IN(sct_weapon_state),
     VALUE(time_us), IN_OR_NULL(sct_conditions), VALUE(chance), OUT(angle_between))
CALL(SEARCH, sct_status, sct_weapon2_hit_interval, IN(sct_weapon2), IN(sct_weapon_state),
     VALUE(time_us), IN_OR_NULL(sct_conditions), VALUE(turn), VALUE(turn), OUT(chance))
#endif
