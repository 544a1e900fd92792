// Points, directions, angles and aims.

CALL(QUICK, sct_vec2, sct_vec2_between, RAW(sct_point2), RAW(sct_point2))
CALL(QUICK, sct_vec2, sct_vec2_between_f64, RAW(sct_point2d), RAW(sct_point2d))
CALL(QUICK, sct_vec2, sct_vec2_along, RAW(sct_dir2), RAW(real))
CALL(QUICK, sct_point2, sct_point2_moved, RAW(sct_point2), RAW(sct_vec2))
CALL(QUICK, sct_point2d, sct_point2_moved_f64, RAW(sct_point2d), RAW(sct_vec2))
CALL(QUICK, sct_vec3, sct_vec3_between, RAW(sct_point3), RAW(sct_point3))
CALL(QUICK, sct_vec3, sct_vec3_between_f64, RAW(sct_point3d), RAW(sct_point3d))
CALL(QUICK, sct_vec3, sct_vec3_along, RAW(sct_dir3), RAW(real))
CALL(QUICK, sct_point3, sct_point3_moved, RAW(sct_point3), RAW(sct_vec3))
CALL(QUICK, sct_point3d, sct_point3_moved_f64, RAW(sct_point3d), RAW(sct_vec3))

CALL(QUICK, sct_status, sct_dir3_from_vec, OUT(sct_dir3), VALUE(axis))
CALL(QUICK, sct_status, sct_dir3_between, OUT(sct_dir3), VALUE(sct_point3), VALUE(sct_point3))
CALL(QUICK, sct_status, sct_dir3_between_f64, OUT(sct_dir3), VALUE(sct_point3d), VALUE(sct_point3d))
CALL(QUICK, angle_between, sct_dir3_angle_between_rad, RAW(sct_dir3), RAW(sct_dir3))
CALL(QUICK, sct_status, sct_dir2_from_vec, OUT(sct_dir2), VALUE(sct_vec2))
CALL(QUICK, sct_status, sct_dir2_between, OUT(sct_dir2), VALUE(sct_point2), VALUE(sct_point2))
CALL(QUICK, sct_status, sct_dir2_between_f64, OUT(sct_dir2), VALUE(sct_point2d), VALUE(sct_point2d))
CALL(QUICK, angle_between, sct_dir2_angle_between_rad, RAW(sct_dir2), RAW(sct_dir2))
CALL(QUICK, heading, sct_dir2_angle_to_rad, RAW(sct_dir2), RAW(sct_dir2))
CALL(QUICK, heading, sct_dir2_heading_rad, RAW(sct_dir2))
CALL(QUICK, sct_status, sct_dir2_from_heading, OUT(sct_dir2), VALUE(real))
CALL(QUICK, sct_status, sct_dir2_rotated, OUT(sct_dir2), VALUE(sct_dir2), VALUE(real))

CALL(QUICK, real, sct_rad_from_degrees, RAW(heading))
CALL(QUICK, real, sct_degrees_from_rad, RAW(heading))
CALL(QUICK, real, sct_rad_from_mrad, RAW(heading))
CALL(QUICK, real, sct_mrad_from_rad, RAW(heading))
CALL(QUICK, real, sct_rad_from_moa, RAW(heading))
CALL(QUICK, real, sct_moa_from_rad, RAW(heading))

CALL(QUICK, sct_status, sct_aim_init, OUT(sct_aim), VALUE(axis), VALUE(sct_vec3))
CALL(QUICK, sct_status, sct_aim_init_left_handed, OUT(sct_aim), VALUE(axis), VALUE(sct_vec3))
CALL(QUICK, sct_status, sct_aim_along, OUT(sct_aim), VALUE(sct_dir3), VALUE(sct_vec3),
     VALUE(sct_handedness))
CALL(QUICK, sct_status, sct_aim_between, OUT(sct_aim), VALUE(sct_point3), VALUE(sct_point3),
     VALUE(sct_vec3), VALUE(sct_handedness))
CALL(QUICK, sct_status, sct_aim_between_f64, OUT(sct_aim), VALUE(sct_point3d), VALUE(sct_point3d),
     VALUE(sct_vec3), VALUE(sct_handedness))
CALL(QUICK, sct_status, sct_aim_from_axes, OUT(sct_aim), VALUE(axis), VALUE(axis), VALUE(axis))

CALL(QUICK, sct_status, sct_dir2_pack, VALUE(sct_dir2), OUT(uint16_t))
CALL(QUICK, sct_dir2, sct_dir2_unpack, VALUE(uint16_t))
CALL(QUICK, sct_status, sct_dir3_pack, VALUE(sct_dir3), OUT(uint32_t))
CALL(QUICK, sct_dir3, sct_dir3_unpack, VALUE(uint32_t))
CALL(QUICK, sct_status, sct_aim_pack, IN(checked_aim), OUT(uint64_t))
CALL(QUICK, sct_aim, sct_aim_unpack, VALUE(uint64_t))

CALL(QUICK, sct_vec3, sct_aim_to_world, IN(sct_aim), RAW(sct_vec3))
CALL(QUICK, sct_vec3, sct_quat_rotate, RAW(sct_quat), RAW(sct_vec3))
