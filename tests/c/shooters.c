// A whole shot is the four calls that it stands for, singly and for many shooters at once.

#include "../support/check.h"

enum { COUNT = 203 };
typedef enum { ALONG, AT, AT_F64, AIM_KINDS } aim_kind;

typedef struct {
    sct_shot_key key;
    sct_point3d far_from, far_to;
    sct_point3 from, to;
    sct_vec3 forward, up;
    float factor;
    sct_dir3 shot;
    sct_status status;
} bot;

static bot bots[COUNT];

static float between(sct_rng *rng, float low, float high) {
    float value = 0;
    sct_random_range(low, high, rng, &value);
    return value;
}

static sct_vec3 any_vector(sct_rng *rng, float size) {
    sct_vec3 v;
    v.x = between(rng, -size, size);
    v.y = between(rng, -size, size);
    v.z = between(rng, -size, size);
    return v;
}

// Each is something that the vector code must hand over, or must get right by itself.
static void make_odd(bot *b, uint64_t which) {
    const float oddities[] = {0, -0.0f, 1e-40f, -1e-20f, 0.25f, 1e20f, 3e38f, HUGE_VALF};
    const float odd = oddities[which / 8 % 8];
    switch (which % 8) {
    case 0:
        b->to = b->from;
        b->forward = (sct_vec3){0, 0, 0};
        b->far_to = b->far_from;
        break;
    case 1:
        b->factor = which & 64 ? odd * 0 : odd;
        break;
    case 2:
        b->from.x = b->forward.y = odd;
        b->far_to.x = odd;
        break;
    case 3:
        b->up = which & 64 ? b->forward : (sct_vec3){odd, 0, 0};
        break;
    case 4: // Near the origin, a difference is scaled up, and this one is then already unit.
        b->from = (sct_point3){0, 0, 0};
        b->to = (sct_point3){0.15f, 0.2000001f, 0};
        break;
    case 5:
        b->forward = (sct_vec3){0, 0.6f, 0.8000003f};
        b->to = (sct_point3){b->from.x + 0.5f, b->from.y, b->from.z};
        break;
    case 6:
        b->from.y = odd;
        b->to.y = -odd;
        break;
    default:
        b->factor = 0;
    }
}

static void make_bots(uint64_t round, uint64_t one_odd_in) {
    sct_rng rng = sct_rng_keyed(12, round, 0);
    for (bot *b = bots; b < bots + COUNT; ++b) {
        b->key.match_seed = sct_rng_next(&rng);
        b->key.shooter = sct_rng_next(&rng);
        b->key.shot_number = sct_rng_next(&rng);
        const sct_vec3 place = any_vector(&rng, 500);
        b->forward = any_vector(&rng, round % 2 ? 1 : 80);
        b->up = any_vector(&rng, 1);
        b->from = (sct_point3){place.x, place.y, place.z};
        b->to = sct_point3_moved(b->from, b->forward);
        b->far_from = (sct_point3d){1e7 + place.x, place.y, -3e9};
        b->far_to = sct_point3_moved_f64(b->far_from, b->forward);
        b->factor = between(&rng, 0.2f, 4);
        const uint64_t dice = sct_rng_next(&rng);
        if (dice % one_odd_in == 0) {
            make_odd(b, dice >> 32);
        }
    }
}

static sct_status in_four_calls(const sct_spread *spread, const bot *b, aim_kind kind,
                                sct_handedness hand, sct_dir3 *shot) {
    sct_aim aim;
    sct_spread scaled;
    sct_status status =
        kind == AT                ? sct_aim_between(&aim, b->from, b->to, b->up, hand)
        : kind == AT_F64          ? sct_aim_between_f64(&aim, b->far_from, b->far_to, b->up, hand)
        : hand == SCT_LEFT_HANDED ? sct_aim_init_left_handed(&aim, b->forward, b->up)
                                  : sct_aim_init(&aim, b->forward, b->up);
    status = status != SCT_OK ? status : sct_spread_scaled(&scaled, spread, b->factor);
    if (status == SCT_OK) {
        sct_rng rng = sct_rng_keyed(b->key.match_seed, b->key.shooter, b->key.shot_number);
        *shot = sct_spread_shot(&scaled, &aim, &rng);
    }
    return status;
}

static sct_status in_one_call(const sct_spread *spread, const bot *b, aim_kind kind,
                              sct_handedness hand, sct_dir3 *shot) {
    if (kind == AT_F64) {
        return sct_spread_shoot_at_f64(spread, b->key, b->far_from, b->far_to, b->up, b->factor,
                                       hand, shot);
    }
    return kind == AT
               ? sct_spread_shoot_at(spread, b->key, b->from, b->to, b->up, b->factor, hand, shot)
               : sct_spread_shoot_along(spread, b->key, b->forward, b->up, b->factor, hand, shot);
}

// Both structs have these fields. The first two numbers of each 3D value serve as a 2D one.
#define SET(c, field, first) ((c).field = (const void *)(first), (c).field##_stride = sizeof(bot))
#define SET_ALL(c, b, kind)                                                                        \
    do {                                                                                           \
        SET(c, match_seed, &(b)->key.match_seed);                                                  \
        SET(c, shooter, &(b)->key.shooter);                                                        \
        SET(c, shot_number, &(b)->key.shot_number);                                                \
        SET(c, factor, &(b)->factor);                                                              \
        SET(c, forward, (kind) == ALONG ? &(b)->forward : NULL);                                   \
        SET(c, from, (kind) == AT ? &(b)->from : NULL);                                            \
        SET(c, to, (kind) == AT ? &(b)->to : NULL);                                                \
        SET(c, from_f64, (kind) == AT_F64 ? &(b)->far_from : NULL);                                \
        SET(c, to_f64, (kind) == AT_F64 ? &(b)->far_to : NULL);                                    \
    } while (0)

static sct_shooters columns(const bot *first, aim_kind kind, sct_handedness hand) {
    sct_shooters c = {0};
    SET_ALL(c, first, kind);
    SET(c, up, &first->up);
    c.handedness = hand;
    return c;
}

// The shots and statuses go into the bots themselves, in two calls.
static size_t check_3d(const sct_spread *spread, aim_kind kind, sct_handedness hand, size_t split) {
    const sct_shooters head = columns(bots, kind, hand), tail = columns(bots + split, kind, hand);
    CHECK_OK(sct_spread_shoot_each(spread, &tail, &bots[split].shot, COUNT - split, sizeof(bot),
                                   &bots[split].status, sizeof(bot)));
    CHECK_OK(sct_spread_shoot_each(spread, &head, &bots[0].shot, split, sizeof(bot),
                                   &bots[0].status, sizeof(bot)));
    size_t failures = 0;
    for (size_t i = 0; i < COUNT; ++i) {
        sct_dir3 expected = {0, 0, 0}, single = {0, 0, 0};
        const sct_status status = in_four_calls(spread, &bots[i], kind, hand, &expected);
        CHECK_STATUS(in_one_call(spread, &bots[i], kind, hand, &single), status);
        CHECK_STATUS(bots[i].status, status);
        CHECK_SAME(single, expected);
        CHECK_SAME(bots[i].shot, expected);
        failures += status != SCT_OK;
    }
    return failures;
}

static void check_2d(const sct_fan *fan, aim_kind kind) {
    sct_status statuses[COUNT];
    sct_dir2 shots[COUNT];
    sct_shooters2 c = {0};
    SET_ALL(c, bots, kind);
    CHECK_OK(sct_fan_shoot_each(fan, &c, shots, COUNT, 0, statuses, 0));
    for (size_t i = 0; i < COUNT; ++i) {
        const bot *b = &bots[i];
        const sct_vec2 forward = {b->forward.x, b->forward.y};
        const sct_point2 from = {b->from.x, b->from.y}, to = {b->to.x, b->to.y};
        const sct_point2d far_from = {b->far_from.x, b->far_from.y},
                          far_to = {b->far_to.x, b->far_to.y};
        sct_dir2 aim, expected = {0, 0}, single = {0, 0};
        sct_fan scaled;
        sct_status status = kind == AT       ? sct_dir2_between(&aim, from, to)
                            : kind == AT_F64 ? sct_dir2_between_f64(&aim, far_from, far_to)
                                             : sct_dir2_from_vec(&aim, forward);
        status = status != SCT_OK ? status : sct_fan_scaled(&scaled, fan, b->factor);
        if (status == SCT_OK) {
            sct_rng rng = sct_rng_keyed(b->key.match_seed, b->key.shooter, b->key.shot_number);
            expected = sct_fan_shot(&scaled, aim, &rng);
        }
        CHECK_STATUS(kind == AT ? sct_fan_shoot_at(fan, b->key, from, to, b->factor, &single)
                     : kind == AT_F64
                         ? sct_fan_shoot_at_f64(fan, b->key, far_from, far_to, b->factor, &single)
                         : sct_fan_shoot_along(fan, b->key, forward, b->factor, &single),
                     status);
        CHECK_STATUS(statuses[i], status);
        CHECK_SAME(single, expected);
        CHECK_SAME(shots[i], expected);
    }
}

static void every_way_gives_the_same_bits(void) {
    static const float radii[] = {0, 0.3f, 1};
    sct_spread spreads[7];
    sct_fan fans[4];
    CHECK_OK(sct_spread_gaussian(&spreads[0], 0.02f, 0.03f));
    CHECK_OK(sct_spread_capped(&spreads[1], 0, 0.5f, 2));
    CHECK_OK(sct_spread_power(&spreads[2], 3e-12f, 0.1f, 0.5f));
    CHECK_OK(sct_spread_curve(&spreads[3], 2, 3, radii, 3));
    CHECK_OK(sct_spread_gaussian(&spreads[4], 0, 0));
    CHECK_OK(sct_spread_uniform_box(&spreads[5], 0.1f, 0));
    CHECK_OK(sct_spread_triangular(&spreads[6], 0.02f, 0.03f));
    CHECK_OK(sct_fan_uniform(&fans[0], 0.8f));
    CHECK_OK(sct_fan_gaussian(&fans[1], 0.02f));
    CHECK_OK(sct_fan_capped(&fans[2], 0.1f, 1.5f));
    CHECK_OK(sct_fan_triangular(&fans[3], 0.3f));

    size_t failures = 0;
    for (sct_simd level = SCT_SIMD_SCALAR; level <= SCT_SIMD_WASM128; ++level) {
        CHECK_OK(sct_simd_set_cap(level));
        for (uint32_t round = 0; round < 30 && sct_simd_level() == level; ++round) {
            make_bots(round, round < 15 ? 24 : 2);
            for (aim_kind kind = ALONG; kind < AIM_KINDS; ++kind) {
                failures += check_3d(&spreads[round % 7], kind, round / 2 % 2, round * 7 % COUNT);
                check_2d(&fans[round % 4], kind);
            }
        }
    }
    CHECK(failures > 100);
    CHECK_OK(sct_simd_set_cap(SCT_SIMD_UNCAPPED));
}

static void columns_may_be_shared_packed_or_left_out(void) {
    sct_spread spread;
    CHECK_OK(sct_spread_gaussian(&spread, 0.02f, 0.03f));
    make_bots(0, UINT64_MAX);
    uint64_t ids[COUNT];
    for (size_t i = 0; i < COUNT; ++i) {
        ids[i] = i;
    }
    const uint64_t seed = 5, tick = 9;
    const sct_point3 boss = {3, 4, 5};
    sct_shooters c = {0};
    c.match_seed = &seed;
    c.shooter = ids;
    c.shooter_stride = sizeof ids[0];
    c.shot_number = &tick;
    SET(c, from, &bots[0].from);
    c.to = &boss;
    c.match_seed_stride = c.shot_number_stride = c.to_stride = SCT_SHARED;
    sct_dir3 shots[COUNT], single;
    CHECK_OK(sct_spread_shoot_each(&spread, &c, shots, COUNT, 0, NULL, 0));
    for (size_t i = 0; i < COUNT; ++i) {
        const sct_shot_key key = {seed, i, tick};
        const sct_vec3 up = {0, 1, 0};
        CHECK_OK(sct_spread_shoot_at(&spread, key, bots[i].from, boss, up, 1, SCT_RIGHT_HANDED,
                                     &single));
        CHECK_SAME(shots[i], single);
    }

    // With no statuses the others still fire, and the first error is the call's.
    sct_dir3 again[COUNT];
    bots[150].from.x = HUGE_VALF;
    bots[70].from = boss;
    memset(&shots[70], 0, sizeof shots[0]);
    memset(&shots[150], 0, sizeof shots[0]);
    CHECK_STATUS(sct_spread_shoot_each(&spread, &c, again, COUNT, 0, NULL, 0), SCT_ERROR_ZERO);
    CHECK_SAME(again, shots);
}

// Refused, with nothing written.
static int refuses(sct_shooters c, sct_dir3 *shots, sct_status *statuses, sct_status expected) {
    static const sct_spread spread;
    const sct_dir3 before = shots[0];
    sct_status status_before;
    memcpy(&status_before, statuses, sizeof status_before);
    return sct_spread_shoot_each(&spread, &c, shots, 8, 0, statuses, 0) == expected &&
           check_same_bytes(&before, shots, sizeof before) &&
           check_same_bytes(&status_before, statuses, sizeof status_before);
}

static void a_call_that_cannot_shoot_writes_nothing(void) {
    static sct_dir3 shots[8] = {{1, 2, 3}};
    static sct_status statuses[8] = {77};
    const sct_shooters good = columns(bots, AT, SCT_RIGHT_HANDED);
    sct_shooters c;
#define REFUSES(change, status) CHECK((c = good, (change), refuses(c, shots, statuses, status)))
    REFUSES(c.shooter = NULL, SCT_ERROR_NULL_POINTER);
    REFUSES(c.to = NULL, SCT_ERROR_NULL_POINTER);
    REFUSES(c.from = c.to = NULL, SCT_ERROR_NULL_POINTER);
    REFUSES(c.forward = &bots[0].forward, SCT_ERROR_BAD_BUFFER);
    REFUSES(c.from_f64 = &bots[0].far_from, SCT_ERROR_BAD_BUFFER);
    REFUSES(c.match_seed_stride = 0, SCT_ERROR_NO_STRIDE);
    REFUSES(c.to_stride = 0, SCT_ERROR_NO_STRIDE);
    REFUSES(c.up_stride = 8, SCT_ERROR_BAD_BUFFER);
    REFUSES(c.factor_stride = SIZE_MAX / 4 * 4, SCT_ERROR_BAD_BUFFER);
    REFUSES((c.factor = &shots[7].z, c.factor_stride = SCT_SHARED), SCT_ERROR_BAD_BUFFER);
    REFUSES((c.factor = (const void *)statuses, c.factor_stride = sizeof(float)),
            SCT_ERROR_BAD_BUFFER);
    REFUSES(c.handedness = 2, SCT_ERROR_TOO_LARGE);
    CHECK(refuses(good, shots, (void *)&shots[4], SCT_ERROR_BAD_BUFFER));

    const sct_spread spread = {{0}};
    const sct_shooters nobody = {0};
    CHECK_OK(sct_spread_shoot_each(&spread, &nobody, NULL, 0, 0, NULL, 0));
}

static void a_key_keeps_its_parts(void) {
    const sct_shot_key key = sct_make_key(UINT64_MAX, 2, 3);
    CHECK(key.match_seed == UINT64_MAX && key.shooter == 2 && key.shot_number == 3);
}

int main(void) {
    a_key_keeps_its_parts();
    every_way_gives_the_same_bits();
    columns_may_be_shared_packed_or_left_out();
    a_call_that_cannot_shoot_writes_nothing();
    return check_result();
}
