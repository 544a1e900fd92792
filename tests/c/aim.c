// Building aims, and packing them for networking.

#include "../support/check.h"

static const sct_vec3 x = {1, 0, 0};
static const sct_vec3 y = {0, 1, 0};
static const sct_vec3 z = {0, 0, 1};
static const sct_vec3 zero = {0, 0, 0};
static const sct_vec3 slanted = {2, -3, 6};

static int is(sct_dir3 direction, sct_vec3 axis) {
    return direction.x == axis.x && direction.y == axis.y && direction.z == axis.z;
}

static void right_is_right_in_each_engine(void) {
    sct_aim unreal;
    sct_aim unity;
    sct_aim godot;
    CHECK_OK(sct_aim_init_left_handed(&unreal, x, z));
    CHECK(is(unreal.forward, x) && is(unreal.right, y) && is(unreal.up, z));
    CHECK_OK(sct_aim_init_left_handed(&unity, z, y));
    CHECK(is(unity.forward, z) && is(unity.right, x) && is(unity.up, y));
    CHECK_OK(sct_aim_init(&godot, (sct_vec3){0, 0, -5}, y));
    CHECK(godot.forward.z == -1 && is(godot.right, x) && is(godot.up, y));
}

static void looking_straight_up_succeeds(void) {
    sct_aim aim;
    CHECK_OK(sct_aim_init(&aim, y, y));
    CHECK(is(aim.up, z));
    CHECK_OK(sct_aim_init(&aim, z, z));
    CHECK(is(aim.up, y));
    CHECK_OK(sct_aim_init(&aim, x, zero));
    CHECK(is(aim.up, y));
}

static void every_way_gives(sct_aim expected, sct_handedness handedness) {
    const sct_point3 near = {1, 2, 3};
    const sct_point3d far = {1e12, 2e12, 3e12};
    sct_aim aims[5];
    CHECK_OK(sct_aim_along(&aims[0], expected.forward, y, handedness));
    CHECK_OK(sct_aim_along(&aims[1], (sct_dir3){2, -3, 6}, y, handedness));
    CHECK_OK(sct_aim_between(&aims[2], near, sct_point3_moved(near, slanted), y, handedness));
    CHECK_OK(sct_aim_between_f64(&aims[3], far, sct_point3_moved_f64(far, slanted), y, handedness));
    CHECK_OK(sct_aim_from_axes(&aims[4], slanted, sct_vec3_along(expected.right, 9), y));
    for (size_t i = 0; i < sizeof aims / sizeof *aims; ++i) {
        CHECK_SAME(aims[i], expected);
    }
}

static void survives_the_wire(sct_aim aim) {
    uint64_t code = 0;
    uint64_t again = 0;
    CHECK_OK(sct_aim_pack(&aim, &code));
    const sct_aim unpacked = sct_aim_unpack(code);
    CHECK_NEAR(sct_dir3_angle_between_rad(unpacked.forward, aim.forward), 0, 0.044e-3);
    CHECK_NEAR(sct_dir3_angle_between_rad(unpacked.right, aim.right), 0, 0.076e-3);
    CHECK_NEAR(sct_dir3_angle_between_rad(unpacked.up, aim.up), 0, 0.076e-3);
    CHECK_OK(sct_aim_pack(&unpacked, &again));
    CHECK(again == code);

    uint32_t forward_code = 0;
    CHECK_OK(sct_dir3_pack(aim.forward, &forward_code));
    const sct_dir3 forward = sct_dir3_unpack(forward_code);
    CHECK_SAME(forward, unpacked.forward);
}

static sct_dir3 times(sct_dir3 axis, float length) {
    return (sct_dir3){axis.x * length, axis.y * length, axis.z * length};
}

// Unless they are normalised, short axes lose their handedness and long ones overflow.
static void axes_of_any_length_pack_alike(sct_aim aim) {
    static const float lengths[] = {1e-20F, 2, 3e38F};
    uint64_t expected = 0;
    CHECK_OK(sct_aim_pack(&aim, &expected));
    for (int i = 0; i < 3; ++i) {
        const sct_aim by_hand = {times(aim.forward, lengths[i]), times(aim.right, lengths[i]),
                                 times(aim.up, lengths[i])};
        uint64_t code = 0;
        CHECK_OK(sct_aim_pack(&by_hand, &code));
        CHECK(code == expected);
    }
}

static void a_2d_direction_survives_the_wire(void) {
    const sct_dir2 direction = {-0.6F, -0.8F};
    uint16_t code = 0;
    CHECK_OK(sct_dir2_pack(direction, &code));
    CHECK_NEAR(sct_dir2_angle_between_rad(sct_dir2_unpack(code), direction), 0, 0.062e-3);
    CHECK_STATUS(sct_dir2_pack((sct_dir2){0, 0}, &code), SCT_ERROR_ZERO);
}

static void failures_write_nothing(const sct_aim before) {
    const sct_point3 point = {1, 2, 3};
    sct_aim aim = before;
    CHECK_STATUS(sct_aim_init(&aim, zero, y), SCT_ERROR_ZERO);
    CHECK_STATUS(sct_aim_init(&aim, x, (sct_vec3){0, NAN, 0}), SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(sct_aim_init_left_handed(&aim, (sct_vec3){INFINITY, 0, 0}, y), SCT_ERROR_INFINITE);
    CHECK_STATUS(sct_aim_along(&aim, (sct_dir3){NAN, 0, 0}, y, SCT_LEFT_HANDED),
                 SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(sct_aim_along(&aim, before.up, y, 2), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(sct_aim_between(&aim, point, point, y, SCT_RIGHT_HANDED), SCT_ERROR_ZERO);
    CHECK_STATUS(sct_aim_from_axes(&aim, x, (sct_vec3){1, 1, 0}, y), SCT_ERROR_COPLANAR);
    CHECK_STATUS(sct_aim_init(NULL, x, y), SCT_ERROR_NULL_POINTER);
    CHECK_SAME(aim, before);

    uint64_t code = 7;
    uint32_t short_code = 7;
    CHECK_STATUS(sct_aim_pack(&aim, NULL), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_aim_pack(NULL, &code), SCT_ERROR_NULL_POINTER);
    aim.up.x = NAN;
    CHECK_STATUS(sct_aim_pack(&aim, &code), SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(sct_dir3_pack(aim.up, &short_code), SCT_ERROR_NOT_A_NUMBER);
    memset(&aim, 0, sizeof aim);
    CHECK_STATUS(sct_aim_pack(&aim, &code), SCT_ERROR_NOT_BUILT);
    CHECK(code == 7 && short_code == 7);
}

// If it were kept, flush-to-zero would change the other two axes.
static void a_subnormal_component_counts_as_zero(void) {
    const sct_vec3 up = {0.855987549f, 0.856048584f, 0.855987549f};
    sct_aim tiny, clean;
    CHECK_OK(sct_aim_along(&tiny, (sct_dir3){1.83670992e-40f, -1, 0}, up, SCT_LEFT_HANDED));
    CHECK_OK(sct_aim_along(&clean, (sct_dir3){0, -1, 0}, up, SCT_LEFT_HANDED));
    CHECK_SAME(tiny, clean);
}

int main(void) {
    sct_aim right_handed;
    sct_aim left_handed;
    CHECK_OK(sct_aim_init(&right_handed, slanted, y));
    CHECK_OK(sct_aim_init_left_handed(&left_handed, slanted, y));

    right_is_right_in_each_engine();
    looking_straight_up_succeeds();
    every_way_gives(right_handed, SCT_RIGHT_HANDED);
    every_way_gives(left_handed, SCT_LEFT_HANDED);
    survives_the_wire(right_handed);
    survives_the_wire(left_handed);
    axes_of_any_length_pack_alike(left_handed);
    a_2d_direction_survives_the_wire();
    failures_write_nothing(right_handed);
    a_subnormal_component_counts_as_zero();
    return check_result();
}
