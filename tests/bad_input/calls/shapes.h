// Cones, discs and balls.

CALL(sct_status, sct_cone_init, OUT(sct_cone), VALUE(axis), VALUE(half_angle))
CALL(sct_status, sct_cone_hollow, OUT(sct_cone), VALUE(axis), VALUE(half_angle), VALUE(half_angle))
CALL(sct_status, sct_cone_hemisphere, OUT(sct_cone), VALUE(axis))
CALL(sct_status, sct_cone_cosine_hemisphere, OUT(sct_cone), VALUE(axis))
CALL(sct_status, sct_cone_with_axis, OUT(sct_cone), IN(sct_cone), VALUE(axis))
CALL(sct_dir3, sct_cone_sample, IN(sct_cone), RNG)
CALL(sct_status, sct_fill_cone, IN(sct_cone), RNG, FILL(sct_dir3))
CALL(sct_status, sct_fill_cone_planar, IN(sct_cone), RNG, PLANES_3(sct_dir3))
CALL(sct_status, sct_fill_cone_axes, IN(sct_cone), RNG, AXES, FILL(sct_dir3))
CALL(sct_status, sct_fill_cone_axes_planar, IN(sct_cone), RNG, AXES, PLANES_3(sct_dir3))

CALL(sct_status, sct_disc_init, OUT(sct_disc), VALUE(scale))
CALL(sct_status, sct_disc_annulus, OUT(sct_disc), VALUE(scale), VALUE(scale))
CALL(sct_status, sct_disc_sector, OUT(sct_disc), VALUE(sct_dir2), VALUE(half_angle), VALUE(scale),
     VALUE(scale))
CALL(sct_vec2, sct_disc_sample, IN(sct_disc), RNG)
CALL(sct_status, sct_fill_disc, IN(sct_disc), RNG, FILL(sct_vec2))
CALL(sct_status, sct_fill_disc_planar, IN(sct_disc), RNG, PLANES_2(sct_vec2))

CALL(sct_status, sct_ball_init, OUT(sct_ball), VALUE(scale))
CALL(sct_status, sct_ball_shell, OUT(sct_ball), VALUE(scale), VALUE(scale))
CALL(sct_vec3, sct_ball_sample, IN(sct_ball), RNG)
CALL(sct_status, sct_fill_ball, IN(sct_ball), RNG, FILL(sct_vec3))
CALL(sct_status, sct_fill_ball_planar, IN(sct_ball), RNG, PLANES_3(sct_vec3))
