// Spreads and fans: their size, resizing, predicting, whole shots and targets in the world.

CALL(OTHER, sct_status, sct_spread_scale, IN(sct_spread), OUT(sct_vec2))
CALL(OTHER, sct_status, sct_fan_scale, IN(sct_fan), OUT(half_angle))

CALL(OTHER, sct_status, sct_spread_with_half_angle, OUT(sct_spread), IN(sct_spread),
     VALUE(acute_angle))
CALL(OTHER, sct_status, sct_spread_with_full_angle, OUT(sct_spread), IN(sct_spread),
     VALUE(full_angle))
#ifndef ONLY_RELEASED
CALL(OTHER, sct_status, sct_spread_with_sigma_angle, OUT(sct_spread), IN(sct_spread),
     VALUE(acute_angle))
#endif
CALL(SEARCH, sct_status, sct_spread_with_share_in_radius, OUT(sct_spread), IN(sct_spread),
     VALUE(share), VALUE(scale), VALUE(distance))
CALL(SEARCH, sct_status, sct_spread_with_share_in_half_angle, OUT(sct_spread), IN(sct_spread),
     VALUE(share), VALUE(acute_angle))
CALL(SEARCH, sct_status, sct_spread_matching, OUT(sct_spread), IN(sct_spread), IN(sct_spread),
     VALUE(share))
CALL(OTHER, sct_status, sct_spread_gaussian_from_group, OUT(sct_spread), VALUE(group_shots),
     VALUE(scale), VALUE(distance))
CALL(SEARCH, sct_status, sct_fan_with_share_in_half_angle, OUT(sct_fan), IN(sct_fan), VALUE(share),
     VALUE(half_angle))
CALL(SEARCH, sct_status, sct_fan_matching, OUT(sct_fan), IN(sct_fan), IN(sct_fan), VALUE(share))

CALL(SEARCH, sct_status, sct_spread_radius, IN(sct_spread), VALUE(chance), OUT(length))
CALL(SEARCH, sct_status, sct_spread_radius_pixels, IN(sct_spread), VALUE(chance),
     VALUE(field_of_view), VALUE(distance), OUT(length))
CALL(SEARCH, sct_status, sct_spread_hit_disc, IN(sct_spread), VALUE(sct_vec2), VALUE(length),
     OUT(chance))
CALL(SEARCH, sct_status, sct_spread_hit_rect, IN(sct_spread), VALUE(sct_vec2), VALUE(sct_vec2),
     OUT(chance))
CALL(SEARCH, sct_status, sct_spread_max_factor_for_disc, IN(sct_spread), VALUE(sct_vec2),
     VALUE(length), VALUE(wanted_chance), OUT(scale))
CALL(SEARCH, sct_status, sct_spread_max_factor_for_rect, IN(sct_spread), VALUE(sct_vec2),
     VALUE(sct_vec2), VALUE(wanted_chance), OUT(scale))
CALL(SEARCH, sct_status, sct_fan_half_angle, IN(sct_fan), VALUE(chance), OUT(angle_between))
CALL(SEARCH, sct_status, sct_fan_hit_interval, IN(sct_fan), VALUE(turn), VALUE(turn), OUT(chance))
CALL(SEARCH, sct_status, sct_fan_max_factor_for_interval, IN(sct_fan), VALUE(turn), VALUE(turn),
     VALUE(wanted_chance), OUT(scale))

CALL(FIRE, sct_status, sct_spread_shoot_at, IN(sct_spread), VALUE(sct_shot_key), VALUE(sct_point3),
     VALUE(sct_point3), VALUE(sct_vec3), VALUE(scale), VALUE(sct_handedness), OUT(sct_dir3))
CALL(FIRE, sct_status, sct_spread_shoot_at_f64, IN(sct_spread), VALUE(sct_shot_key),
     VALUE(sct_point3d), VALUE(sct_point3d), VALUE(sct_vec3), VALUE(scale), VALUE(sct_handedness),
     OUT(sct_dir3))
CALL(FIRE, sct_status, sct_spread_shoot_along, IN(sct_spread), VALUE(sct_shot_key), VALUE(axis),
     VALUE(sct_vec3), VALUE(scale), VALUE(sct_handedness), OUT(sct_dir3))
CALL(FIRE, sct_status, sct_fan_shoot_at, IN(sct_fan), VALUE(sct_shot_key), VALUE(sct_point2),
     VALUE(sct_point2), VALUE(scale), OUT(sct_dir2))
CALL(FIRE, sct_status, sct_fan_shoot_at_f64, IN(sct_fan), VALUE(sct_shot_key), VALUE(sct_point2d),
     VALUE(sct_point2d), VALUE(scale), OUT(sct_dir2))
CALL(FIRE, sct_status, sct_fan_shoot_along, IN(sct_fan), VALUE(sct_shot_key), VALUE(sct_vec2),
     VALUE(scale), OUT(sct_dir2))
CALL(FILL, sct_status, sct_spread_shoot_each, IN(sct_spread), IN(sct_shooters),
     SAMPLES(shot_or_zeros), ARRAY_OR_NULL(sct_status), STRIDE)
CALL(FILL, sct_status, sct_fan_shoot_each, IN(sct_fan), IN(sct_shooters2), SAMPLES(shot2_or_zeros),
     ARRAY_OR_NULL(sct_status), STRIDE)

CALL(QUICK, sct_status, sct_aim_offset_of, IN(checked_aim), VALUE(axis), OUT(sct_vec2))
CALL(SEARCH, sct_status, sct_spread_hit_sphere, IN(sct_spread), IN(checked_aim), VALUE(sct_vec3),
     VALUE(length), OUT(chance))
CALL(SEARCH, sct_status, sct_spread_certain_shot_for_sphere, IN(sct_spread), VALUE(sct_shot_key),
     IN(checked_aim), VALUE(sct_vec3), VALUE(length), VALUE(off_or_on), OUT(sct_dir3))
CALL(SEARCH, sct_status, sct_spread_certain_shot_for_rect, IN(sct_spread), VALUE(sct_shot_key),
     IN(checked_aim), VALUE(sct_vec2), VALUE(sct_vec2), VALUE(off_or_on), OUT(sct_dir3))
