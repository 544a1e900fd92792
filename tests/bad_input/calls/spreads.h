// Spreads and fans: reading their size, resizing and predicting.

CALL(sct_status, sct_spread_scale, IN(sct_spread), OUT(sct_vec2))
CALL(sct_status, sct_fan_scale, IN(sct_fan), OUT(half_angle))

CALL(sct_status, sct_spread_with_half_angle, OUT(sct_spread), IN(sct_spread), VALUE(acute_angle))
CALL(sct_status, sct_spread_with_full_angle, OUT(sct_spread), IN(sct_spread), VALUE(full_angle))
CALL(sct_status, sct_spread_with_share_in_radius, OUT(sct_spread), IN(sct_spread), VALUE(share),
     VALUE(scale), VALUE(distance))
CALL(sct_status, sct_spread_with_share_in_half_angle, OUT(sct_spread), IN(sct_spread), VALUE(share),
     VALUE(acute_angle))
CALL(sct_status, sct_spread_matching, OUT(sct_spread), IN(sct_spread), IN(sct_spread), VALUE(share))
CALL(sct_status, sct_spread_gaussian_from_group, OUT(sct_spread), VALUE(group_shots), VALUE(scale),
     VALUE(distance))
CALL(sct_status, sct_fan_with_share_in_half_angle, OUT(sct_fan), IN(sct_fan), VALUE(share),
     VALUE(half_angle))
CALL(sct_status, sct_fan_matching, OUT(sct_fan), IN(sct_fan), IN(sct_fan), VALUE(share))

CALL(sct_status, sct_spread_radius, IN(sct_spread), VALUE(chance), OUT(length))
CALL(sct_status, sct_spread_radius_pixels, IN(sct_spread), VALUE(chance), VALUE(field_of_view),
     VALUE(distance), OUT(length))
CALL(sct_status, sct_spread_hit_disc, IN(sct_spread), VALUE(sct_vec2), VALUE(length), OUT(chance))
CALL(sct_status, sct_spread_hit_rect, IN(sct_spread), VALUE(sct_vec2), VALUE(sct_vec2), OUT(chance))
CALL(sct_status, sct_spread_max_factor_for_disc, IN(sct_spread), VALUE(sct_vec2), VALUE(length),
     VALUE(wanted_chance), OUT(scale))
CALL(sct_status, sct_spread_max_factor_for_rect, IN(sct_spread), VALUE(sct_vec2), VALUE(sct_vec2),
     VALUE(wanted_chance), OUT(scale))
CALL(sct_status, sct_fan_half_angle, IN(sct_fan), VALUE(chance), OUT(angle_between))
CALL(sct_status, sct_fan_hit_interval, IN(sct_fan), VALUE(turn), VALUE(turn), OUT(chance))
CALL(sct_status, sct_fan_max_factor_for_interval, IN(sct_fan), VALUE(turn), VALUE(turn),
     VALUE(wanted_chance), OUT(scale))

CALL(sct_status, sct_spread_shoot_at, IN(sct_spread), VALUE(sct_shot_key), VALUE(sct_point3),
     VALUE(sct_point3), VALUE(sct_vec3), VALUE(scale), VALUE(sct_handedness), OUT(sct_dir3))
CALL(sct_status, sct_spread_shoot_at_f64, IN(sct_spread), VALUE(sct_shot_key), VALUE(sct_point3d),
     VALUE(sct_point3d), VALUE(sct_vec3), VALUE(scale), VALUE(sct_handedness), OUT(sct_dir3))
CALL(sct_status, sct_spread_shoot_along, IN(sct_spread), VALUE(sct_shot_key), VALUE(axis),
     VALUE(sct_vec3), VALUE(scale), VALUE(sct_handedness), OUT(sct_dir3))
CALL(sct_status, sct_fan_shoot_at, IN(sct_fan), VALUE(sct_shot_key), VALUE(sct_point2),
     VALUE(sct_point2), VALUE(scale), OUT(sct_dir2))
CALL(sct_status, sct_fan_shoot_at_f64, IN(sct_fan), VALUE(sct_shot_key), VALUE(sct_point2d),
     VALUE(sct_point2d), VALUE(scale), OUT(sct_dir2))
CALL(sct_status, sct_fan_shoot_along, IN(sct_fan), VALUE(sct_shot_key), VALUE(sct_vec2),
     VALUE(scale), OUT(sct_dir2))
CALL_THROUGH(sct_spread_shoot_each_along, sct_status, sct_spread_shoot_each, IN(sct_spread),
             VALUE(sct_shot_key), VALUE(any_factor), COLUMN(forwards, sct_vec3),
             FILL(shot_or_zeros))
CALL_THROUGH(sct_fan_shoot_each_along, sct_status, sct_fan_shoot_each, IN(sct_fan),
             VALUE(sct_shot_key), VALUE(any_factor), COLUMN(forwards2, sct_vec2),
             FILL(shot2_or_zeros))
