// Points, vectors, directions and angles.

#include "../support/check.h"

#include <float.h>

static const double pi = 3.14159265358979323846;

#define CHECK_XY(v, ex, ey) (CHECK_NEAR((v).x, ex, 2e-7), CHECK_NEAR((v).y, ey, 2e-7))
#define CHECK_XYZ(v, ex, ey, ez) (CHECK_XY(v, ex, ey), CHECK_NEAR((v).z, ez, 2e-7))

static void points_and_vectors(void) {
    const sct_point3 from = {1, 2, 3};
    const sct_vec3 step = sct_vec3_between(from, (sct_point3){5, 0, 4});
    CHECK_XYZ(step, 4, -2, 1);
    CHECK_XYZ(sct_point3_moved(from, step), 5, 0, 4);
    CHECK_XYZ(sct_vec3_along((sct_dir3){0, 0, -1}, 3), 0, 0, -3);

    CHECK_XY(sct_vec2_between((sct_point2){1, 2}, (sct_point2){5, 0}), 4, -2);
    CHECK_XY(sct_point2_moved((sct_point2){1, 2}, sct_vec2_along((sct_dir2){0, 1}, 3)), 1, 5);
}

static void a_large_world(void) {
    const sct_point3d from = {1e12, -2e12, 3e12};
    const sct_point3d to = sct_point3_moved_f64(from, (sct_vec3){0, 0.375F, -0.5F});
    sct_dir3 direction;
    CHECK_XYZ(sct_vec3_between_f64(from, to), 0, 0.375, -0.5);
    CHECK_OK(sct_dir3_between_f64(&direction, from, to));
    CHECK_XYZ(direction, 0, 0.6, -0.8);

    const sct_point2d start = {1e12, -2e12};
    const sct_point2d end = sct_point2_moved_f64(start, (sct_vec2){-0.375F, 0.5F});
    sct_dir2 flat;
    CHECK_XY(sct_vec2_between_f64(start, end), -0.375, 0.5);
    CHECK_OK(sct_dir2_between_f64(&flat, start, end));
    CHECK_XY(flat, -0.6, 0.8);
}

static void directions_of_any_size(void) {
    const float sizes[] = {1e-45F, 1e-30F, 1, 1e30F, FLT_MAX};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; ++i) {
        const float size = sizes[i];
        sct_dir2 flat;
        sct_dir3 solid;
        CHECK_OK(sct_dir2_from_vec(&flat, (sct_vec2){size, size}));
        CHECK_XY(flat, sqrt(0.5), sqrt(0.5));
        CHECK_OK(sct_dir2_between(&flat, (sct_point2){size, 0}, (sct_point2){-size, 0}));
        CHECK_XY(flat, -1, 0);
        CHECK_OK(sct_dir3_from_vec(&solid, (sct_vec3){0, -size, size}));
        CHECK_XYZ(solid, 0, -sqrt(0.5), sqrt(0.5));
        CHECK_OK(sct_dir3_between(&solid, (sct_point3){7, 7, -size}, (sct_point3){7, 7, size}));
        CHECK_XYZ(solid, 0, 0, 1);
    }
}

static void failures_write_nothing(void) {
    const sct_point3 point = {1, 2, 3};
    sct_dir3 out = {7, 8, 9};
    CHECK_STATUS(sct_dir3_from_vec(&out, (sct_vec3){0, 0, 0}), SCT_ERROR_ZERO);
    CHECK_STATUS(sct_dir3_from_vec(&out, (sct_vec3){1, NAN, 0}), SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(sct_dir3_from_vec(&out, (sct_vec3){1, 0, INFINITY}), SCT_ERROR_INFINITE);
    CHECK_STATUS(sct_dir3_between(&out, point, point), SCT_ERROR_ZERO);
    CHECK_STATUS(sct_dir3_from_vec(NULL, (sct_vec3){1, 0, 0}), SCT_ERROR_NULL_POINTER);
    CHECK_XYZ(out, 7, 8, 9);

    sct_dir2 flat = {7, 8};
    CHECK_STATUS(sct_dir2_from_heading(&flat, NAN), SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(sct_dir2_rotated(&flat, (sct_dir2){1, 0}, INFINITY), SCT_ERROR_INFINITE);
    CHECK_STATUS(sct_dir2_rotated(&flat, (sct_dir2){0, 0}, 1), SCT_ERROR_ZERO);
    CHECK_XY(flat, 7, 8);
}

static void units(void) {
    CHECK(sct_rad_from_degrees(180) == (float)pi);
    CHECK(sct_degrees_from_rad((float)pi) == 180);
    CHECK_NEAR(sct_rad_from_mrad(250), 0.25, 0);
    CHECK_NEAR(sct_mrad_from_rad(sct_rad_from_moa(1)), 0.290888, 1e-6);
    CHECK_NEAR(sct_moa_from_rad(sct_rad_from_degrees(1)), 60, 1e-5);
}

static void headings_and_turns(void) {
    const sct_dir2 east = {1, 0};
    sct_dir2 facing;
    CHECK_OK(sct_dir2_from_heading(&facing, 0.5F));
    CHECK_XY(facing, cos(0.5), sin(0.5));
    CHECK_OK(sct_dir2_rotated(&facing, facing, -2));
    CHECK_NEAR(sct_dir2_heading_rad(facing), -1.5, 2e-7);
    CHECK_NEAR(sct_dir2_angle_to_rad(facing, east), 1.5, 2e-7);
    CHECK_NEAR(sct_dir2_angle_between_rad(east, facing), 1.5, 2e-7);
    CHECK_NEAR(sct_dir3_angle_between_rad((sct_dir3){1, 0, 0}, (sct_dir3){1, 0, 1e-6F}), 1e-6,
               1e-12);

    CHECK_OK(sct_dir2_rotated(&facing, (sct_dir2){3, 4}, 0));
    CHECK_XY(facing, 0.6, 0.8);
}

int main(void) {
    points_and_vectors();
    a_large_world();
    directions_of_any_size();
    failures_write_nothing();
    units();
    headings_and_turns();
    return check_result();
}
