// Every function of the release, and no later one. calls.c says how to read a row.

// Points, vectors and directions

CALL(SOME, sct_vec2, sct_vec2_between, VALUE(sct_point2, from, any_point2()),
     VALUE(sct_point2, to, point2_near(from)))
CALL(SOME, sct_vec2, sct_vec2_between_f64, VALUE(sct_point2d, from, any_point2d()),
     VALUE(sct_point2d, to, point2d_near(from)))
CALL(SOME, sct_vec2, sct_vec2_along, VALUE(sct_dir2, direction, any_dir2()),
     VALUE(float, length, any_float()))
CALL(SOME, sct_point2, sct_point2_moved, VALUE(sct_point2, point, any_point2()),
     VALUE(sct_vec2, step, any_vec2()))
CALL(SOME, sct_point2d, sct_point2_moved_f64, VALUE(sct_point2d, point, any_point2d()),
     VALUE(sct_vec2, step, any_vec2()))
CALL(MOST, sct_status, sct_dir2_from_vec, OUT(sct_dir2), VALUE(sct_vec2, v, any_vec2()))
CALL(MOST, sct_status, sct_dir2_between, OUT(sct_dir2), VALUE(sct_point2, from, any_point2()),
     VALUE(sct_point2, to, point2_near(from)))
CALL(MOST, sct_status, sct_dir2_between_f64, OUT(sct_dir2), VALUE(sct_point2d, from, any_point2d()),
     VALUE(sct_point2d, to, point2d_near(from)))
CALL(MANY, float, sct_dir2_angle_between_rad, VALUE(sct_dir2, from, any_dir2()),
     VALUE(sct_dir2, to, dir2_near(from)))
CALL(SOME, sct_vec3, sct_vec3_between, VALUE(sct_point3, from, any_point3()),
     VALUE(sct_point3, to, point3_near(from)))
CALL(SOME, sct_vec3, sct_vec3_between_f64, VALUE(sct_point3d, from, any_point3d()),
     VALUE(sct_point3d, to, point3d_near(from)))
CALL(SOME, sct_vec3, sct_vec3_along, VALUE(sct_dir3, direction, any_dir3()),
     VALUE(float, length, any_float()))
CALL(SOME, sct_point3, sct_point3_moved, VALUE(sct_point3, point, any_point3()),
     VALUE(sct_vec3, step, any_vec3()))
CALL(SOME, sct_point3d, sct_point3_moved_f64, VALUE(sct_point3d, point, any_point3d()),
     VALUE(sct_vec3, step, any_vec3()))
CALL(MOST, sct_status, sct_dir3_from_vec, OUT(sct_dir3), VALUE(sct_vec3, v, any_vec3()))
CALL(MOST, sct_status, sct_dir3_between, OUT(sct_dir3), VALUE(sct_point3, from, any_point3()),
     VALUE(sct_point3, to, point3_near(from)))
CALL(MOST, sct_status, sct_dir3_between_f64, OUT(sct_dir3), VALUE(sct_point3d, from, any_point3d()),
     VALUE(sct_point3d, to, point3d_near(from)))
CALL(MANY, float, sct_dir3_angle_between_rad, VALUE(sct_dir3, from, any_dir3()),
     VALUE(sct_dir3, to, dir3_near(from)))
CALL(MANY, float, sct_dir2_angle_to_rad, VALUE(sct_dir2, from, any_dir2()),
     VALUE(sct_dir2, to, dir2_near(from)))
CALL(MANY, float, sct_dir2_heading_rad, VALUE(sct_dir2, direction, any_dir2()))
CALL(MANY, sct_status, sct_dir2_from_heading, OUT(sct_dir2),
     VALUE(float, heading, any_signed(7, MAX_SCALE)))
CALL(MANY, sct_status, sct_dir2_rotated, OUT(sct_dir2), VALUE(sct_dir2, direction, any_dir2()),
     VALUE(float, angle, any_signed(7, MAX_SCALE)))

// Units of angle

CALL(SOME, float, sct_rad_from_degrees, VALUE(float, degrees, any_float()))
CALL(SOME, float, sct_degrees_from_rad, VALUE(float, rad, any_float()))
CALL(SOME, float, sct_rad_from_mrad, VALUE(float, mrad, any_float()))
CALL(SOME, float, sct_mrad_from_rad, VALUE(float, rad, any_float()))
CALL(SOME, float, sct_rad_from_moa, VALUE(float, moa, any_float()))
CALL(SOME, float, sct_moa_from_rad, VALUE(float, rad, any_float()))

// Aims, and packing

CALL(MOST, sct_status, sct_aim_init, OUT(sct_aim), VALUE(sct_vec3, forward, any_vec3()),
     VALUE(sct_vec3, up, hint_for(forward.x, forward.y, forward.z)))
CALL(MANY, sct_status, sct_aim_init_left_handed, OUT(sct_aim), VALUE(sct_vec3, forward, any_vec3()),
     VALUE(sct_vec3, up, hint_for(forward.x, forward.y, forward.z)))
CALL(MOST, sct_status, sct_aim_along, OUT(sct_aim), VALUE(sct_dir3, forward, any_dir3()),
     VALUE(sct_vec3, up, hint_for(forward.x, forward.y, forward.z)),
     VALUE(uint32_t, handedness, any_known(0, 1)))
CALL(MOST, sct_status, sct_aim_between, OUT(sct_aim), VALUE(sct_point3, from, any_point3()),
     VALUE(sct_point3, to, point3_near(from)),
     VALUE(sct_vec3, up, hint_for(to.x - from.x, to.y - from.y, to.z - from.z)),
     VALUE(uint32_t, handedness, any_known(0, 1)))
CALL(MOST, sct_status, sct_aim_between_f64, OUT(sct_aim), VALUE(sct_point3d, from, any_point3d()),
     VALUE(sct_point3d, to, point3d_near(from)),
     VALUE(sct_vec3, up,
           hint_for((float)(to.x - from.x), (float)(to.y - from.y), (float)(to.z - from.z))),
     VALUE(uint32_t, handedness, any_known(0, 1)))
CALL(MOST, sct_status, sct_aim_from_axes, OUT(sct_aim), VALUE(sct_vec3, forward, any_vec3()),
     VALUE(sct_vec3, right, any_vec3()),
     VALUE(sct_vec3, up,
           one_in(2) ? hint_for(forward.x, forward.y, forward.z)
                     : hint_for(right.x, right.y, right.z)))
CALL(MOST, sct_status, sct_dir2_pack, VALUE(sct_dir2, direction, any_dir2()), OUT(uint16_t))
CALL(MOST, sct_dir2, sct_dir2_unpack, VALUE(uint16_t, code, (uint16_t)any_integer()))
CALL(MOST, sct_status, sct_dir3_pack, VALUE(sct_dir3, direction, any_dir3()), OUT(uint32_t))
CALL(MOST, sct_dir3, sct_dir3_unpack, VALUE(uint32_t, code, (uint32_t)any_integer()))
CALL(MOST, sct_status, sct_aim_pack, IN(sct_aim, aim, any_aim()), OUT(uint64_t))
CALL(MOST, sct_aim, sct_aim_unpack, VALUE(uint64_t, code, any_integer()))

// Generators, and saved bytes

CALL(SOME, sct_rng, sct_rng_keyed, VALUE(uint64_t, seed, any_integer()),
     VALUE(uint64_t, entity, any_integer()), VALUE(uint64_t, event, any_integer()))
CALL(SOME, sct_rng, sct_rng_seeded, VALUE(uint64_t, seed, any_integer()))
CALL(SOME, uint64_t, sct_rng_next, RNG())
CALL(FEW, sct_status, sct_rng_skip, RNG(), VALUE(uint64_t, words, any_integer()))
CALL(SOME, sct_status, sct_rng_fork, OUT_FROM(sct_rng, any_rng()),
     VALUE(uint64_t, label, any_integer()))
CALL(SOME, sct_status, sct_rng_save, IN(sct_rng, rng, any_rng()), ROOM())
CALL(SOME, sct_status, sct_rng_load, OUT(sct_rng), SAVED(any_saved_rng()))
CALL(SOME, sct_status, sct_weapon_state_save, IN(sct_weapon_state, state, forged_state()), ROOM())
CALL(SOME, sct_status, sct_weapon_state_load, OUT(sct_weapon_state), SAVED(any_saved_state()))
CALL(SOME, sct_status, sct_weapon_state_last_shot, IN(sct_weapon_state, state, forged_state()),
     OUT(int64_t))

// Everyday draws

CALL(MANY, sct_status, sct_random_range, VALUE(float, low, any_signed(100, MAX_SCALE)),
     VALUE(float, high, one_in(8) ? nudged(low, 4) : low + any_size(100, MAX_SCALE)), RNG(),
     OUT(float))
CALL(SOME, sct_status, sct_fill_range, VALUE(float, low, any_signed(100, MAX_SCALE)),
     VALUE(float, high, one_in(8) ? nudged(low, 4) : low + any_size(100, MAX_SCALE)), RNG(),
     FILL(float))
CALL(MANY, sct_status, sct_random_below, VALUE(uint32_t, bound, (uint32_t)any_integer()), RNG(),
     OUT(uint32_t))
CALL(SOME, sct_status, sct_fill_below, VALUE(uint32_t, bound, (uint32_t)any_integer()), RNG(),
     FILL(uint32_t))
CALL(MANY, sct_status, sct_random_chance, VALUE(float, probability, any_size(1, 1)), RNG(),
     OUT(uint8_t))
CALL(SOME, sct_status, sct_fill_chance, VALUE(float, probability, any_size(1, 1)), RNG(),
     FILL(uint8_t))
CALL(MANY, sct_status, sct_random_normal, VALUE(float, mean, any_signed(100, MAX_SCALE)),
     VALUE(float, deviation, any_size(10, MAX_SCALE)), RNG(), OUT(float))
CALL(SOME, sct_status, sct_fill_normal, VALUE(float, mean, any_signed(100, MAX_SCALE)),
     VALUE(float, deviation, any_size(10, MAX_SCALE)), RNG(), FILL(float))
CALL(MANY, sct_status, sct_random_normal_pair, VALUE(float, mean, any_signed(100, MAX_SCALE)),
     VALUE(float, deviation, any_size(10, MAX_SCALE)), RNG(), OUT(sct_pair))
CALL(SOME, sct_status, sct_fill_normal_pair, VALUE(float, mean, any_signed(100, MAX_SCALE)),
     VALUE(float, deviation, any_size(10, MAX_SCALE)), RNG(), FILL(sct_pair))
CALL(SOME, sct_status, sct_fill_normal_pair_planar, VALUE(float, mean, any_signed(100, MAX_SCALE)),
     VALUE(float, deviation, any_size(10, MAX_SCALE)), RNG(), PLANES(2))

// Directions, rotations and shapes

CALL(MANY, sct_dir2, sct_random_dir2, RNG())
CALL(SOME, sct_status, sct_fill_dir2, RNG(), FILL(sct_dir2))
CALL(SOME, sct_status, sct_fill_dir2_planar, RNG(), PLANES(2))
CALL(MANY, sct_dir3, sct_random_dir3, RNG())
CALL(SOME, sct_status, sct_fill_dir3, RNG(), FILL(sct_dir3))
CALL(SOME, sct_status, sct_fill_dir3_planar, RNG(), PLANES(3))
CALL(MANY, sct_quat, sct_random_rotation, RNG())
CALL(SOME, sct_status, sct_fill_rotations, RNG(), FILL(sct_quat))
CALL(SOME, sct_status, sct_fill_rotations_planar, RNG(), PLANES(4))
CALL(MOST, sct_status, sct_cone_init, OUT(sct_cone), VALUE(sct_vec3, axis, any_vec3()),
     VALUE(float, half_angle, any_size(PI, PI)))
CALL(MANY, sct_status, sct_cone_hollow, OUT(sct_cone), VALUE(sct_vec3, axis, any_vec3()),
     VALUE(float, inner, any_size(1, PI)), VALUE(float, outer, any_size(PI, PI)))
CALL(MANY, sct_status, sct_cone_hemisphere, OUT(sct_cone), VALUE(sct_vec3, axis, any_vec3()))
CALL(MANY, sct_status, sct_cone_cosine_hemisphere, OUT(sct_cone), VALUE(sct_vec3, axis, any_vec3()))
CALL(MOST, sct_status, sct_cone_with_axis, OUT_FROM(sct_cone, any_cone()),
     VALUE(sct_vec3, axis, any_vec3()))
CALL(MOST, sct_dir3, sct_cone_sample, IN(sct_cone, cone, any_cone()), RNG())
CALL(SOME, sct_status, sct_fill_cone, IN(sct_cone, cone, any_cone()), RNG(), FILL(sct_dir3))
CALL(SOME, sct_status, sct_fill_cone_planar, IN(sct_cone, cone, any_cone()), RNG(), PLANES(3))
CALL(SOME, sct_status, sct_fill_cone_axes, IN(sct_cone, cone, any_cone()), RNG(), AXES(),
     FILL_FOR_AXES())
CALL(SOME, sct_status, sct_fill_cone_axes_planar, IN(sct_cone, cone, any_cone()), RNG(), AXES(),
     PLANES_OF(3, axes.count))
CALL(SOME, sct_status, sct_disc_init, OUT(sct_disc), VALUE(float, radius, any_size(10, MAX_SCALE)))
CALL(SOME, sct_status, sct_disc_annulus, OUT(sct_disc), VALUE(float, inner, any_size(3, MAX_SCALE)),
     VALUE(float, outer, any_size(10, MAX_SCALE)))
CALL(MANY, sct_status, sct_disc_sector, OUT(sct_disc), VALUE(sct_dir2, facing, any_dir2()),
     VALUE(float, half_angle, any_size(PI, PI)), VALUE(float, inner, any_size(3, MAX_SCALE)),
     VALUE(float, outer, any_size(10, MAX_SCALE)))
CALL(MANY, sct_vec2, sct_disc_sample, IN(sct_disc, disc, any_disc()), RNG())
CALL(SOME, sct_status, sct_fill_disc, IN(sct_disc, disc, any_disc()), RNG(), FILL(sct_vec2))
CALL(SOME, sct_status, sct_fill_disc_planar, IN(sct_disc, disc, any_disc()), RNG(), PLANES(2))
CALL(SOME, sct_status, sct_ball_init, OUT(sct_ball), VALUE(float, radius, any_size(10, MAX_SCALE)))
CALL(SOME, sct_status, sct_ball_shell, OUT(sct_ball), VALUE(float, inner, any_size(3, MAX_SCALE)),
     VALUE(float, outer, any_size(10, MAX_SCALE)))
CALL(MANY, sct_vec3, sct_ball_sample, IN(sct_ball, ball, any_ball()), RNG())
CALL(SOME, sct_status, sct_fill_ball, IN(sct_ball, ball, any_ball()), RNG(), FILL(sct_vec3))
CALL(SOME, sct_status, sct_fill_ball_planar, IN(sct_ball, ball, any_ball()), RNG(), PLANES(3))

// Spreads and fans

CALL(MANY, sct_status, sct_spread_gaussian, OUT(sct_spread),
     VALUE(float, x, any_size(1, MAX_SCALE)), VALUE(float, y, any_size(1, MAX_SCALE)))
CALL(MANY, sct_status, sct_spread_capped, OUT(sct_spread), VALUE(float, x, any_size(1, MAX_SCALE)),
     VALUE(float, y, any_size(1, MAX_SCALE)), VALUE(float, max_sigmas, any_size(7, MAX_SCALE)))
CALL(MANY, sct_status, sct_spread_power, OUT(sct_spread), VALUE(float, x, any_size(1, MAX_SCALE)),
     VALUE(float, y, any_size(1, MAX_SCALE)), VALUE(float, exponent, any_size(3, 1000)))
CALL(SOME, sct_status, sct_spread_curve, OUT(sct_spread), VALUE(float, x, any_size(1, MAX_SCALE)),
     VALUE(float, y, any_size(1, MAX_SCALE)), RADII())
CALL(MOST, sct_status, sct_spread_scaled, OUT_FROM(sct_spread, any_spread()),
     VALUE(float, factor, any_size(3, MAX_SCALE)))
CALL(SOME, sct_status, sct_spread_scale, IN(sct_spread, spread, any_spread()), OUT(sct_vec2))
CALL(MANY, sct_vec2, sct_spread_offset, IN(sct_spread, spread, any_spread()), RNG())
CALL(SOME, sct_status, sct_fill_offsets, IN(sct_spread, spread, any_spread()), RNG(),
     FILL(sct_vec2))
CALL(SOME, sct_status, sct_fill_offsets_planar, IN(sct_spread, spread, any_spread()), RNG(),
     PLANES(2))
CALL(MOST, sct_dir3, sct_spread_shot, IN(sct_spread, spread, any_spread()),
     IN(sct_aim, aim, any_aim()), RNG())
CALL(SOME, sct_status, sct_fill_shots, IN(sct_spread, spread, any_spread()),
     IN(sct_aim, aim, any_aim()), RNG(), FILL(sct_dir3))
CALL(SOME, sct_status, sct_fill_shots_planar, IN(sct_spread, spread, any_spread()),
     IN(sct_aim, aim, any_aim()), RNG(), PLANES(3))
CALL(SOME, sct_status, sct_fan_uniform, OUT(sct_fan), VALUE(float, half_angle, any_size(PI, PI)))
CALL(SOME, sct_status, sct_fan_gaussian, OUT(sct_fan), VALUE(float, sigma, any_size(PI, PI)))
CALL(MANY, sct_status, sct_fan_capped, OUT(sct_fan), VALUE(float, sigma, any_size(PI, PI)),
     VALUE(float, max_sigmas, any_size(7, MAX_SCALE)))
CALL(MOST, sct_status, sct_fan_scaled, OUT_FROM(sct_fan, any_fan()),
     VALUE(float, factor, any_size(3, MAX_SCALE)))
CALL(SOME, sct_status, sct_fan_scale, IN(sct_fan, fan, any_fan()), OUT(float))
CALL(MANY, float, sct_fan_angle_rad, IN(sct_fan, fan, any_fan()), RNG())
CALL(SOME, sct_status, sct_fill_fan_angles_rad, IN(sct_fan, fan, any_fan()), RNG(), FILL(float))
CALL(MOST, sct_dir2, sct_fan_shot, IN(sct_fan, fan, any_fan()), VALUE(sct_dir2, aim, any_dir2()),
     RNG())
CALL(SOME, sct_status, sct_fill_fan_shots, IN(sct_fan, fan, any_fan()),
     VALUE(sct_dir2, aim, any_dir2()), RNG(), FILL(sct_dir2))
CALL(SOME, sct_status, sct_fill_fan_shots_planar, IN(sct_fan, fan, any_fan()),
     VALUE(sct_dir2, aim, any_dir2()), RNG(), PLANES(2))

// Specifying

CALL(SOME, sct_status, sct_spread_with_half_angle, OUT_FROM(sct_spread, any_spread()),
     VALUE(float, half_angle, any_size(1, PI / 2)))
CALL(SOME, sct_status, sct_spread_with_full_angle, OUT_FROM(sct_spread, any_spread()),
     VALUE(float, full_angle, any_size(PI, PI)))
CALL(FEW, sct_status, sct_spread_with_share_in_radius, OUT_FROM(sct_spread, any_spread()),
     VALUE(float, share, any_size(1, 1)), VALUE(float, radius, any_size(1, MAX_SCALE)),
     VALUE(float, distance, any_size(100, MAX_SCALE)))
CALL(FEW, sct_status, sct_spread_with_share_in_half_angle, OUT_FROM(sct_spread, any_spread()),
     VALUE(float, share, any_size(1, 1)), VALUE(float, half_angle, any_size(1, PI / 2)))
CALL(FEW, sct_status, sct_spread_matching, OUT_FROM(sct_spread, any_spread()),
     IN(sct_spread, other, any_spread()), VALUE(float, share, any_size(1, 1)))
CALL(SOME, sct_status, sct_spread_gaussian_from_group, OUT(sct_spread),
     VALUE(uint32_t, shots, any_known(0, SCT_MAX_GROUP_SHOTS + 1)),
     VALUE(float, diameter, any_size(1, MAX_SCALE)),
     VALUE(float, distance, any_size(100, MAX_SCALE)))
CALL(FEW, sct_status, sct_fan_with_share_in_half_angle, OUT_FROM(sct_fan, any_fan()),
     VALUE(float, share, any_size(1, 1)), VALUE(float, half_angle, any_size(PI, PI)))
CALL(FEW, sct_status, sct_fan_matching, OUT_FROM(sct_fan, any_fan()), IN(sct_fan, other, any_fan()),
     VALUE(float, share, any_size(1, 1)))

// Predicting

CALL(FEWEST, sct_status, sct_spread_radius, IN(sct_spread, spread, any_spread()),
     VALUE(float, share, any_size(1, 1)), OUT(float))
CALL(FEWEST, sct_status, sct_spread_radius_pixels, IN(sct_spread, spread, any_spread()),
     VALUE(float, share, any_size(1, 1)), VALUE(float, fov, any_size(PI, PI)),
     VALUE(float, pixels, any_size(2000, MAX_SCALE)), OUT(float))
CALL(FEW, sct_status, sct_spread_hit_disc, IN(sct_spread, spread, any_spread()),
     VALUE(sct_vec2, centre, any_offset()), VALUE(float, radius, any_size(0.2F, MAX_SCALE)),
     OUT(float))
CALL(FEW, sct_status, sct_spread_hit_rect, IN(sct_spread, spread, any_spread()),
     VALUE(sct_vec2, low, any_offset()), VALUE(sct_vec2, high, corner_beyond(low)), OUT(float))
CALL(FEWEST, sct_status, sct_spread_max_factor_for_disc, IN(sct_spread, spread, any_spread()),
     VALUE(sct_vec2, centre, any_offset()), VALUE(float, radius, any_size(0.2F, MAX_SCALE)),
     VALUE(float, chance, any_size(1, 1)), OUT(float))
CALL(FEWEST, sct_status, sct_spread_max_factor_for_rect, IN(sct_spread, spread, any_spread()),
     VALUE(sct_vec2, low, any_offset()), VALUE(sct_vec2, high, corner_beyond(low)),
     VALUE(float, chance, any_size(1, 1)), OUT(float))
CALL(FEW, sct_status, sct_fan_half_angle, IN(sct_fan, fan, any_fan()),
     VALUE(float, share, any_size(1, 1)), OUT(float))
CALL(FEW, sct_status, sct_fan_hit_interval, IN(sct_fan, fan, any_fan()),
     VALUE(float, from, any_signed(0.3F, 2 * PI)), VALUE(float, to, from + any_size(1, PI)),
     OUT(float))
CALL(FEW, sct_status, sct_fan_max_factor_for_interval, IN(sct_fan, fan, any_fan()),
     VALUE(float, from, any_signed(0.3F, 2 * PI)), VALUE(float, to, from + any_size(1, PI)),
     VALUE(float, chance, any_size(1, 1)), OUT(float))

// Weapons in 3D

CALL(ONCE, sct_weapon_settings, sct_weapon_settings_default, VOID())
CALL(SOME, sct_status, sct_weapon_init, OUT(sct_weapon),
     IN(sct_weapon_settings, settings, any_weapon_settings()))
CALL(SOME, uint64_t, sct_weapon_hash, IN(sct_weapon, weapon, any_weapon()))
CALL(FEW, size_t, sct_weapon_pellet_count, IN(sct_weapon, weapon, any_weapon()))
CALL(MANY, sct_status, sct_weapon_read, IN(sct_weapon, weapon, any_weapon()),
     IN(sct_weapon_state, state, state_of_weapon(&weapon)),
     VALUE(int64_t, time_us, time_after(&state)), VALUE(float, multiplier, any_multiplier()),
     OUT(sct_weapon_reading))
CALL(MANY, sct_status, sct_weapon_fire, IN(sct_weapon, weapon, any_weapon()),
     IN_OUT(sct_weapon_state, state, state_of_weapon(&weapon)), IN(sct_aim, aim, any_aim()),
     VALUE(int64_t, time_us, time_after(&state)), VALUE(float, multiplier, any_multiplier()),
     VALUE(sct_shot_key, key, any_key()), OUT(sct_shot))
CALL(MANY, sct_status, sct_weapon_pellet, IN(sct_weapon, weapon, any_weapon()),
     IN(sct_shot, shot, any_shot(&weapon)),
     VALUE(size_t, index, index_below(sct_weapon_pellet_count(&weapon))), OUT(sct_dir3))
CALL(SOME, sct_status, sct_weapon_fill_pellets, IN(sct_weapon, weapon, any_weapon()),
     IN(sct_shot, shot, any_shot(&weapon)),
     ARRAY(sct_dir3, one_in(32) ? below(20) : sct_weapon_pellet_count(&weapon)))

// Weapons in 2D

CALL(ONCE, sct_weapon2_settings, sct_weapon2_settings_default, VOID())
CALL(SOME, sct_status, sct_weapon2_init, OUT(sct_weapon2),
     IN(sct_weapon2_settings, settings, any_weapon2_settings()))
CALL(SOME, uint64_t, sct_weapon2_hash, IN(sct_weapon2, weapon, any_weapon2()))
CALL(FEW, size_t, sct_weapon2_pellet_count, IN(sct_weapon2, weapon, any_weapon2()))
CALL(MANY, sct_status, sct_weapon2_read, IN(sct_weapon2, weapon, any_weapon2()),
     IN(sct_weapon_state, state, state_of_weapon2(&weapon)),
     VALUE(int64_t, time_us, time_after(&state)), VALUE(float, multiplier, any_multiplier()),
     OUT(sct_weapon2_reading))
CALL(MANY, sct_status, sct_weapon2_fire, IN(sct_weapon2, weapon, any_weapon2()),
     IN_OUT(sct_weapon_state, state, state_of_weapon2(&weapon)), VALUE(sct_dir2, aim, any_dir2()),
     VALUE(int64_t, time_us, time_after(&state)), VALUE(float, multiplier, any_multiplier()),
     VALUE(sct_shot_key, key, any_key()), OUT(sct_shot2))
CALL(MANY, sct_status, sct_weapon2_pellet, IN(sct_weapon2, weapon, any_weapon2()),
     IN(sct_shot2, shot, any_shot2(&weapon)),
     VALUE(size_t, index, index_below(sct_weapon2_pellet_count(&weapon))), OUT(sct_dir2))
CALL(SOME, sct_status, sct_weapon2_fill_pellets, IN(sct_weapon2, weapon, any_weapon2()),
     IN(sct_shot2, shot, any_shot2(&weapon)),
     ARRAY(sct_dir2, one_in(32) ? below(20) : sct_weapon2_pellet_count(&weapon)))

// The classic methods

CALL(SOME, sct_dir2, sct_classic_dir2_angle, RNG())
CALL(SOME, sct_dir2, sct_classic_dir2_discard, RNG())
CALL(SOME, sct_dir2, sct_classic_dir2_von_neumann, RNG())
CALL(SOME, sct_vec2, sct_classic_box_muller, RNG())
CALL(SOME, sct_vec2, sct_classic_polar, RNG())
CALL(SOME, float, sct_classic_polar_next, IN_OUT(sct_polar, polar, any_polar()), RNG())

// The library's account of itself

CALL(SOME, text, sct_status_message, VALUE(sct_status, status, any_status()))
CALL(ONCE, version, sct_version, VOID())
CALL(FEW, sct_status, sct_version_check, VALUE(uint32_t, header, any_known(0, 1000)))
CALL(ONCE, level, sct_simd_level, VOID())
CALL(FEW, sct_status, sct_simd_set_cap, CAP())
CALL(FEW, text, sct_simd_name, VALUE(uint32_t, named, any_level()))
CALL(FEW, uint32_t, sct_simd_lanes, VALUE(uint32_t, named, any_level()))
CALL(ONCE, sct_status, sct_self_test, VOID())
