// No two arguments are alike, so that one in the wrong register changes the hash.

#include "tour.h"

static const sct_vec3 forward = {0.3f, -1.7f, 2.9f};
static const sct_vec3 right = {2.3f, 0.4f, -0.2f};
static const sct_vec3 up = {0.1f, 1.1f, 0.6f};

static void hash_double(double value) {
    const union {
        double value;
        uint64_t bits;
    } view = {value};
    hash_integer(view.bits);
}

static void plane(void) {
    const sct_point2 from = {1.5f, -2.25f}, to = {7.1f, 3.3f};
    const sct_point2d far_from = {1e9 + 0.25, -3e8}, far_to = {1e9 + 4.5, -3e8 + 1.75};
    const sct_vec2 step = {-0.7f, 4.9f};
    const sct_dir2 a = sct_dir2_unpack(12345), b = sct_dir2_unpack(54321);

    VALUE(vec2, sct_vec2_between(from, to));
    VALUE(vec2, sct_vec2_between_f64(far_from, far_to));
    VALUE(vec2, sct_vec2_along(a, 3.7f));
    VALUE(point2, sct_point2_moved(from, step));
    const sct_point2d moved = sct_point2_moved_f64(far_from, step);
    hash_double(moved.x);
    hash_double(moved.y);

    CALL(sct_dir2_from_vec(&out.dir2, step));
    CALL(sct_dir2_between(&out.dir2, from, to));
    CALL(sct_dir2_between_f64(&out.dir2, far_from, far_to));
    CALL(sct_dir2_from_heading(&out.dir2, 2.1f));
    CALL(sct_dir2_rotated(&out.dir2, a, -0.8f));
    VALUE(number, sct_dir2_angle_between_rad(a, b));
    VALUE(number, sct_dir2_angle_to_rad(a, b));
    VALUE(number, sct_dir2_heading_rad(b));

    uint16_t code = 0;
    CALL(sct_dir2_pack(b, &code));
    hash_integer(code);
}

static void space(void) {
    const sct_point3 from = {1.5f, -2.25f, 0.6f}, to = {7.1f, 3.3f, -9.4f};
    const sct_point3d far_from = {1e9 + 0.25, -3e8, 17.0}, far_to = {1e9 + 4.5, -3e8 + 1.75, 11.5};
    const sct_dir3 a = sct_dir3_unpack(0x12345678), b = sct_dir3_unpack(0x9abcdef0);

    VALUE(vec3, sct_vec3_between(from, to));
    VALUE(vec3, sct_vec3_between_f64(far_from, far_to));
    VALUE(vec3, sct_vec3_along(a, 3.7f));
    VALUE(point3, sct_point3_moved(from, forward));
    const sct_point3d moved = sct_point3_moved_f64(far_from, forward);
    hash_double(moved.x);
    hash_double(moved.y);
    hash_double(moved.z);

    CALL(sct_dir3_from_vec(&out.dir3, forward));
    CALL(sct_dir3_between(&out.dir3, from, to));
    CALL(sct_dir3_between_f64(&out.dir3, far_from, far_to));
    VALUE(number, sct_dir3_angle_between_rad(a, b));
    CALL(sct_dir3_pack(b, &out.integer));

    CALL(sct_aim_along(&out.aim, a, up, SCT_LEFT_HANDED));
    CALL(sct_aim_between(&out.aim, from, to, up, SCT_RIGHT_HANDED));
    CALL(sct_aim_between_f64(&out.aim, far_from, far_to, up, SCT_LEFT_HANDED));
}

static void aims(void) {
    sct_aim aim;
    uint64_t code = 0;
    CALL(sct_aim_init(&aim, forward, up));
    CALL(sct_aim_pack(&aim, &code));
    hash_integer(code);
    VALUE(aim, sct_aim_unpack(code));
    CALL(sct_aim_init_left_handed(&out.aim, forward, up));
    CALL(sct_aim_from_axes(&out.aim, forward, right, up));
}

void tour_geometry(void) {
    plane();
    space();
    aims();
    VALUE(number, sct_degrees_from_rad(sct_rad_from_moa(1.3f)));
    VALUE(number, sct_moa_from_rad(sct_rad_from_mrad(1.4f)));
    VALUE(number, sct_mrad_from_rad(sct_rad_from_degrees(1.5f)));
}
