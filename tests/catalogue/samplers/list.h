// The list of samplers in the C interface. It drives the C and C++ sampler tests, the on-target
// benchmark and rows of the catalogue. To use it, include expand.h.
//
// CONSTANT(type, name, value...)
//     A value that other rows pass. In C++, `to_cpp` converts a vector or a direction.
// STRUCT(name, zero_filled)
//     `sct_<name>`, which samplers read. Zero-filled, it has NO_SIZE or is NOT_BUILT.
// BUILDER(name, function, cpp, arguments...)
//     A function that builds that struct, and the same call in C++. The benchmark uses a struct's
//     first builder, and the tests use its last. The first must not take that struct.
// REFUSED(name, status, function, arguments...)
//     Plain C arguments that a builder must refuse with `SCT_ERROR_<status>`.
// SAMPLER(reads, output, words, cpp, gives, single, fill, planes, planar, arguments...)
//     A single draw, its fill and its planar fill, which all start with the same arguments.
//     `reads` is a struct's name, or `none`. `cpp` is the same sampler in C++. The single draw
//     RETURNS its value or WRITES it. With no planar fill, `planes, planar` is `0, none`.
// FILL_ONLY(reads, output, fill, planes, planar, arguments...)
//     A fill that no single draw matches. Only the catalogue's judges and the benchmark run it, so
//     it needs a test of its own.
//
// The arguments are:
//
// ARG(kind, value)                        By value. Kinds are in ../types.h.
// ARG_LIST(kind, element, array, length)  An array and its length.
// ARG_STRUCT(name)                        The built struct. In `cpp` it is `in->name`.
// ARG_AIM, ARG_FACING                     An aim in 3D, or in 2D.
// ARG_AXES                                A vector for each sample, and their stride.
// ARG_RNG                                 The generator.
//
// Give no two arguments of a call the same value, so that one in the wrong register shows.

CONSTANT(sct_vec3, OBLIQUE, {2, -3, 6})
CONSTANT(sct_vec3, OTHER_AXIS, {-0.4f, 1.3f, 0.9f})
CONSTANT(sct_dir2, FACING, {-0.6f, 0.8f})
CONSTANT(sct_aim, AIM,
         {{0.2857143f, -0.42857143f, 0.85714287f},
          {-0.85714287f, 0.2857143f, 0.42857143f},
          {0.42857143f, 0.85714287f, 0.2857143f}})

// ---- Numbers ----

SAMPLER(none, float, 1, *FloatRange::make(-2, 5), WRITES, sct_random_range, sct_fill_range, 0, none,
        ARG(real, -2.0f), ARG(real, 5.0f), ARG_RNG)
SAMPLER(none, uint32_t, 1, *IntBelow::make(1000003), WRITES, sct_random_below, sct_fill_below, 0,
        none, ARG(bound, 1000003), ARG_RNG)
SAMPLER(none, uint8_t, 1, *Chance::make(0.3f), WRITES, sct_random_chance, sct_fill_chance, 0, none,
        ARG(chance, 0.3f), ARG_RNG)
SAMPLER(none, float, 1, *Normal::make(1.5f, 0.3f), WRITES, sct_random_normal, sct_fill_normal, 0,
        none, ARG(real, 1.5f), ARG(scale, 0.3f), ARG_RNG)
SAMPLER(none, sct_pair, 1, *NormalPair::make(1.5f, 0.3f), WRITES, sct_random_normal_pair,
        sct_fill_normal_pair, 2, sct_fill_normal_pair_planar, ARG(real, 1.5f), ARG(scale, 0.3f),
        ARG_RNG)

// ---- Directions ----

SAMPLER(none, sct_dir2, 1, UnitCircle(), RETURNS, sct_random_dir2, sct_fill_dir2, 2,
        sct_fill_dir2_planar, ARG_RNG)
SAMPLER(none, sct_dir3, 1, UnitSphere(), RETURNS, sct_random_dir3, sct_fill_dir3, 3,
        sct_fill_dir3_planar, ARG_RNG)
FILL_ONLY(none, sct_dir2, sct_fill_dir2_even, 2, sct_fill_dir2_even_planar, ARG_RNG)
FILL_ONLY(none, sct_dir3, sct_fill_dir3_even, 3, sct_fill_dir3_even_planar, ARG_RNG)

// ---- Cones ----

STRUCT(cone, NOT_BUILT)
BUILDER(cone, sct_cone_init, Cone::make(to_cpp(OBLIQUE), Angle::from_radians(0.3f)),
        ARG(axis, OBLIQUE), ARG(half_angle, 0.3f))
BUILDER(cone, sct_cone_with_axis, Cone(in->cone).with_axis(to_cpp(OTHER_AXIS)), ARG_STRUCT(cone),
        ARG(axis, OTHER_AXIS))
BUILDER(cone, sct_cone_hemisphere, Cone::hemisphere(to_cpp(OBLIQUE)), ARG(axis, OBLIQUE))
BUILDER(cone, sct_cone_cosine_hemisphere, Cone::cosine_hemisphere(to_cpp(OBLIQUE)),
        ARG(axis, OBLIQUE))
BUILDER(cone, sct_cone_hollow,
        Cone::hollow(to_cpp(OBLIQUE), Angle::from_radians(0.2f), Angle::from_radians(2.6f)),
        ARG(axis, OBLIQUE), ARG(half_angle, 0.2f), ARG(half_angle, 2.6f))
REFUSED(cone, TOO_LARGE, sct_cone_init, OBLIQUE, 20)
REFUSED(cone, ZERO, sct_cone_init, (sct_vec3){0}, 1)
REFUSED(cone, OUT_OF_ORDER, sct_cone_hollow, OBLIQUE, 2, 1)
REFUSED(cone, NOT_A_NUMBER, sct_cone_hemisphere, (sct_vec3){0, NAN, 1})
REFUSED(cone, ZERO, sct_cone_cosine_hemisphere, (sct_vec3){0})
REFUSED(cone, ZERO, sct_cone_with_axis, &in->cone, (sct_vec3){0})
REFUSED(cone, NOT_BUILT, sct_cone_with_axis, &(sct_cone){0}, OBLIQUE)
REFUSED(cone, NULL_POINTER, sct_cone_with_axis, NULL, OBLIQUE)
SAMPLER(cone, sct_dir3, 1, Cone(in->cone), RETURNS, sct_cone_sample, sct_fill_cone, 3,
        sct_fill_cone_planar, ARG_STRUCT(cone), ARG_RNG)
FILL_ONLY(cone, sct_dir3, sct_fill_cone_axes, 3, sct_fill_cone_axes_planar, ARG_STRUCT(cone),
          ARG_RNG, ARG_AXES)
FILL_ONLY(cone, sct_dir3, sct_fill_cone_even, 3, sct_fill_cone_even_planar, ARG_STRUCT(cone),
          ARG_RNG)

// ---- Windows ----

STRUCT(window, NOT_BUILT)
BUILDER(window, sct_window_init,
        Window::make(Aim(AIM), Angle::from_radians(0.7f), Angle::from_radians(0.1f)), ARG_AIM,
        ARG(half_angle, 0.7f), ARG(half_height, 0.1f))
BUILDER(window, sct_window_sector,
        Window::sector(Aim(AIM), Angle::from_radians(0.8f), Angle::from_radians(0.2f),
                       Angle::from_radians(2.6f)),
        ARG_AIM, ARG(half_angle, 0.8f), ARG(half_angle, 0.2f), ARG(half_angle, 2.6f))
REFUSED(window, TOO_LARGE, sct_window_init, &AIM, 1, 2)
REFUSED(window, NOT_BUILT, sct_window_init, &(sct_aim){0}, 1, 1)
REFUSED(window, OUT_OF_ORDER, sct_window_sector, &AIM, 1, 2, 1)
SAMPLER(window, sct_dir3, 1, Window(in->window), RETURNS, sct_window_sample, sct_fill_window, 3,
        sct_fill_window_planar, ARG_STRUCT(window), ARG_RNG)

// ---- Ricochets ----

STRUCT(ricochet, NOT_BUILT)
BUILDER(ricochet, sct_ricochet_init,
        Ricochet::make(to_cpp(OBLIQUE), to_cpp(OTHER_AXIS), Angle::from_radians(0.4f)),
        ARG(axis, OBLIQUE), ARG(axis, OTHER_AXIS), ARG(half_angle, 0.4f))
REFUSED(ricochet, ZERO, sct_ricochet_init, OBLIQUE, (sct_vec3){0}, 1)
REFUSED(ricochet, TOO_LARGE, sct_ricochet_init, OBLIQUE, OTHER_AXIS, 25)
SAMPLER(ricochet, sct_dir3, 1, Ricochet(in->ricochet), RETURNS, sct_ricochet_sample,
        sct_fill_ricochet, 3, sct_fill_ricochet_planar, ARG_STRUCT(ricochet), ARG_RNG)

// ---- Discs ----

STRUCT(disc, NO_SIZE)
BUILDER(disc, sct_disc_init, Disc::make(2), ARG(scale, 2.0f))
BUILDER(disc, sct_disc_annulus, Disc::annulus(1.25f, 2.5f), ARG(scale, 1.25f), ARG(scale, 2.5f))
BUILDER(disc, sct_disc_sector, Disc::sector(to_cpp(FACING), Angle::from_radians(2), 1, 3),
        ARG_FACING, ARG(half_angle, 2.0f), ARG(scale, 1.0f), ARG(scale, 3.0f))
REFUSED(disc, NEGATIVE, sct_disc_init, -1)
REFUSED(disc, OUT_OF_ORDER, sct_disc_annulus, 2, 1)
REFUSED(disc, ZERO, sct_disc_sector, (sct_dir2){0}, 1, 0, 1)
REFUSED(disc, TOO_LARGE, sct_disc_sector, FACING, 45, 0, 1)
SAMPLER(disc, sct_vec2, 1, Disc(in->disc), RETURNS, sct_disc_sample, sct_fill_disc, 2,
        sct_fill_disc_planar, ARG_STRUCT(disc), ARG_RNG)
FILL_ONLY(disc, sct_vec2, sct_fill_disc_even, 2, sct_fill_disc_even_planar, ARG_STRUCT(disc),
          ARG_RNG)

// ---- Balls ----

STRUCT(ball, NO_SIZE)
BUILDER(ball, sct_ball_init, Ball::make(2), ARG(scale, 2.0f))
BUILDER(ball, sct_ball_shell, Ball::shell(1, 3), ARG(scale, 1.0f), ARG(scale, 3.0f))
REFUSED(ball, INFINITE, sct_ball_init, INFINITY)
REFUSED(ball, TOO_SMALL, sct_ball_shell, 1e-13f, 1)
SAMPLER(ball, sct_vec3, 2, Ball(in->ball), RETURNS, sct_ball_sample, sct_fill_ball, 3,
        sct_fill_ball_planar, ARG_STRUCT(ball), ARG_RNG)

// ---- Boxes and frustums ----

STRUCT(cuboid, NO_SIZE)
BUILDER(cuboid, sct_cuboid_init, Cuboid::make(1, 2, 3), ARG(scale, 1.0f), ARG(scale, 2.0f),
        ARG(scale, 3.0f))
REFUSED(cuboid, NEGATIVE, sct_cuboid_init, 1, 2, -3)
SAMPLER(cuboid, sct_vec3, 2, Cuboid(in->cuboid), RETURNS, sct_cuboid_sample, sct_fill_cuboid, 3,
        sct_fill_cuboid_planar, ARG_STRUCT(cuboid), ARG_RNG)

STRUCT(frustum, NO_SIZE)
BUILDER(frustum, sct_frustum_init, Frustum::make(1, 2, 3), ARG(scale, 1.0f), ARG(scale, 2.0f),
        ARG(scale, 3.0f))
REFUSED(frustum, NOT_A_NUMBER, sct_frustum_init, 1, 2, NAN)
SAMPLER(frustum, sct_vec3, 2, Frustum(in->frustum), RETURNS, sct_frustum_sample, sct_fill_frustum,
        3, sct_fill_frustum_planar, ARG_STRUCT(frustum), ARG_RNG)

// ---- Rotations ----

SAMPLER(none, sct_quat, 2, UniformRotation(), RETURNS, sct_random_rotation, sct_fill_rotations, 4,
        sct_fill_rotations_planar, ARG_RNG)

// ---- Spreads ----

CONSTANT(float, CURVE[4], {0, 0.2f, 0.5f, 1.4f})
STRUCT(spread, NO_SIZE)
BUILDER(spread, sct_spread_gaussian, Spread::gaussian(0.02f, 0.03f), ARG(scale, 0.02f),
        ARG(scale, 0.03f))
BUILDER(spread, sct_spread_power, Spread::power(0.02f, 0.03f, 0.7f), ARG(scale, 0.02f),
        ARG(scale, 0.03f), ARG(exponent, 0.7f))
BUILDER(spread, sct_spread_curve, Spread::curve(0.02f, 0.03f, CURVE), ARG(scale, 0.02f),
        ARG(scale, 0.03f), ARG_LIST(radii, float, CURVE, 4))
#ifndef ONLY_RELEASED
BUILDER(spread, sct_spread_uniform_box, Spread::uniform_box(0.02f, 0.03f), ARG(scale, 0.02f),
        ARG(scale, 0.03f))
BUILDER(spread, sct_spread_triangular, Spread::triangular(0.02f, 0.03f), ARG(scale, 0.02f),
        ARG(scale, 0.03f))
REFUSED(spread, NEGATIVE, sct_spread_uniform_box, 1, -1)
REFUSED(spread, TOO_SMALL, sct_spread_triangular, 1e-13f, 1)
#endif
BUILDER(spread, sct_spread_capped, Spread::capped(0.1f, 3, 2), ARG(scale, 0.1f), ARG(scale, 3.0f),
        ARG(max_sigmas, 2.0f))
BUILDER(spread, sct_spread_scaled, Spread(in->spread).scaled(1.7f), ARG_STRUCT(spread),
        ARG(scale, 1.7f))
REFUSED(spread, NEGATIVE, sct_spread_gaussian, 1, -1)
REFUSED(spread, ZERO, sct_spread_capped, 1, 1, 0)
REFUSED(spread, NOT_A_NUMBER, sct_spread_power, 1, 1, NAN)
REFUSED(spread, OUT_OF_ORDER, sct_spread_curve, 1, 1, (float[]){0, 2, 1}, 3)
REFUSED(spread, TOO_SMALL, sct_spread_curve, 1, 1, CURVE, 1)
REFUSED(spread, TOO_LARGE, sct_spread_curve, 1, 1, CURVE, SIZE_MAX)
REFUSED(spread, NULL_POINTER, sct_spread_curve, 1, 1, NULL, 2)
REFUSED(spread, TOO_LARGE, sct_spread_scaled, &in->spread, 1e12f)
REFUSED(spread, NULL_POINTER, sct_spread_scaled, NULL, 1)
SAMPLER(spread, sct_vec2, 1, Spread(in->spread), RETURNS, sct_spread_offset, sct_fill_offsets, 2,
        sct_fill_offsets_planar, ARG_STRUCT(spread), ARG_RNG)
SAMPLER(spread, sct_dir3, 1, Spread(in->spread).shots(Aim(AIM)), RETURNS, sct_spread_shot,
        sct_fill_shots, 3, sct_fill_shots_planar, ARG_STRUCT(spread), ARG_AIM, ARG_RNG)
FILL_ONLY(spread, sct_vec2, sct_fill_offsets_even, 2, sct_fill_offsets_even_planar,
          ARG_STRUCT(spread), ARG_RNG)
FILL_ONLY(spread, sct_dir3, sct_fill_shots_even, 3, sct_fill_shots_even_planar, ARG_STRUCT(spread),
          ARG_AIM, ARG_RNG)

// ---- Fans ----

STRUCT(fan, NO_SIZE)
BUILDER(fan, sct_fan_uniform, Fan::uniform(Angle::from_radians(0.4f)), ARG(half_angle, 0.4f))
#ifndef ONLY_RELEASED
BUILDER(fan, sct_fan_triangular, Fan::triangular(Angle::from_radians(0.4f)), ARG(half_angle, 0.4f))
REFUSED(fan, TOO_LARGE, sct_fan_triangular, 4)
#endif
BUILDER(fan, sct_fan_gaussian, Fan::gaussian(Angle::from_radians(0.05f)), ARG(half_angle, 0.05f))
BUILDER(fan, sct_fan_capped, Fan::capped(Angle::from_radians(0.3f), 2), ARG(half_angle, 0.3f),
        ARG(max_sigmas, 2.0f))
BUILDER(fan, sct_fan_scaled, Fan(in->fan).scaled(1.7f), ARG_STRUCT(fan), ARG(scale, 1.7f))
REFUSED(fan, TOO_LARGE, sct_fan_uniform, 20)
REFUSED(fan, NEGATIVE, sct_fan_gaussian, -1)
REFUSED(fan, TOO_SMALL, sct_fan_capped, 1, 1e-7f)
REFUSED(fan, NULL_POINTER, sct_fan_scaled, NULL, 1)
SAMPLER(fan, float, 1, Fan(in->fan), RETURNS, sct_fan_angle_rad, sct_fill_fan_angles_rad, 0, none,
        ARG_STRUCT(fan), ARG_RNG)
SAMPLER(fan, sct_dir2, 1, Fan(in->fan).shots(to_cpp(FACING)), RETURNS, sct_fan_shot,
        sct_fill_fan_shots, 2, sct_fill_fan_shots_planar, ARG_STRUCT(fan), ARG_FACING, ARG_RNG)
FILL_ONLY(fan, float, sct_fill_fan_angles_even_rad, 0, none, ARG_STRUCT(fan), ARG_RNG)
FILL_ONLY(fan, sct_dir2, sct_fill_fan_shots_even, 2, sct_fill_fan_shots_even_planar,
          ARG_STRUCT(fan), ARG_FACING, ARG_RNG)
