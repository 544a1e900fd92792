#include "tour.h"

static const sct_shot_key key = {0x4142434445464748ULL, 0x5152535455565758ULL, 0x600000001ULL};

// One stands on the target, and so fails.
static struct shooter {
    uint64_t id;
    sct_point3 place;
    float factor;
} shooters[COUNT];
static sct_status statuses[COUNT];

#define DESCRIBE(c)                                                                                \
    ((c).match_seed = &key.match_seed, (c).shot_number = &key.shot_number,                         \
     (c).shooter = &shooters[0].id, (c).factor = &shooters[0].factor,                              \
     (c).from = (const void *)&shooters[0].place, (c).to = (const void *)&shooters[20].place,      \
     (c).match_seed_stride = (c).shot_number_stride = (c).to_stride = SCT_SHARED,                  \
     (c).shooter_stride = (c).factor_stride = (c).from_stride = sizeof(struct shooter))

static void hash_statuses(void) {
    for (int i = 0; i < COUNT; ++i) {
        hash_integer((uint64_t)statuses[i]);
    }
}

static void in_3d(size_t stride) {
    static const sct_point3 from = {1.5f, -2.25f, 0.6f}, to = {7.1f, 3.3f, -9.4f};
    static const sct_point3d far_from = {1e9, -3e8, 17}, far_to = {1e9 + 4.125, -3e8, 1.25};
    static const sct_vec3 forward = {2, -3, 6}, up = {0.1f, 0.2f, 0.9f};
    static sct_shooters columns;
    sct_spread spread;
    CALL(sct_spread_capped(&spread, 0.02f, 0.03f, 2.5f));
    FIRE(sct_spread_shoot_at(&spread, key, from, to, up, 1.3f, SCT_LEFT_HANDED, &out.dir3));
    FIRE(sct_spread_shoot_at_f64(&spread, key, far_from, far_to, up, 0.7f, SCT_RIGHT_HANDED,
                                 &out.dir3));
    FIRE(sct_spread_shoot_along(&spread, key, forward, up, 2.1f, SCT_LEFT_HANDED, &out.dir3));
    DESCRIBE(columns);
    FILL(sct_spread_shoot_each(&spread, &columns, INTO(dir3), statuses, 0));
    hash_statuses();
}

static void in_2d(size_t stride) {
    static const sct_point2 from = {1.5f, -2.25f}, to = {7.1f, 3.3f};
    static const sct_point2d far_from = {1e9, 17}, far_to = {1e9 + 4.125, 1.25};
    static const sct_vec2 forward = {2, -3};
    static sct_shooters2 columns;
    sct_fan fan;
    CALL(sct_fan_gaussian(&fan, 0.02f));
    FIRE(sct_fan_shoot_at(&fan, key, from, to, 1.3f, &out.dir2));
    FIRE(sct_fan_shoot_at_f64(&fan, key, far_from, far_to, 0.7f, &out.dir2));
    FIRE(sct_fan_shoot_along(&fan, key, forward, 2.1f, &out.dir2));
    DESCRIBE(columns);
    FILL(sct_fan_shoot_each(&fan, &columns, INTO(dir2), statuses, 0));
    hash_statuses();
}

void tour_shooters(size_t stride) {
    // Whole numbers, so that no compiler's arithmetic can differ.
    for (int i = 0; i < COUNT; ++i) {
        shooters[i].id = 0x100000001ULL * (uint64_t)i;
        shooters[i].place = (sct_point3){(float)(3 * i), (float)(i * i % 11), (float)-i};
        shooters[i].factor = (float)(1 + i % 4);
    }
    in_3d(stride);
    in_2d(stride);
}
