// With invalid, divide-by-zero and overflow unmasked, as in an engine's debug build, no call traps.
// The tour in tests/targets and the sweep in tests/bad_input run that way too.

#include "../targets/float_exceptions.h"
#include "../support/check.h"
#include <float.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Only the call is watched, so its arguments must need no arithmetic.
#define QUIETLY(call)                                                                              \
    do {                                                                                           \
        watch_exceptions(1);                                                                       \
        call;                                                                                      \
        check_true(!stop_watching_exceptions(), #call, __FILE__, __LINE__);                        \
    } while (0)

enum { ROUNDS = 1000, SHOOTERS = 37 };

static sct_rng dice;

static size_t below(size_t bound) {
    return (size_t)(sct_rng_next(&dice) % bound);
}

static float between(double low, double high) {
    return (float)(low * pow(high / low, (double)below(1000001) / 1e6));
}

// Often a limit or a round number, so that edges meet exactly.
static float size_up_to(float most) {
    const float edges[] = {0, 0, 1e-12F, 0.5F, 1, 1, 2, most};
    const size_t kind = below(3);
    return kind == 0   ? edges[below(COUNT_OF(edges))]
           : kind == 1 ? between(0.01, 3)
                       : between(1 / (double)most, most);
}

static float any_scale(void) {
    return size_up_to(1e12F);
}

static float any_coordinate(void) {
    return below(2) ? size_up_to(FLT_MAX) : -size_up_to(FLT_MAX);
}

static float any_share(void) {
    const float edges[] = {0, 1e-12F, 1e-6F, 0.25F, 0.5F, 0.99999994F, 1};
    return below(2) ? edges[below(COUNT_OF(edges))] : between(0.01, 1);
}

static sct_spread any_spread(void) {
    sct_spread spread = {0};
    const float x = any_scale(), y = below(3) ? any_scale() : x;
    const float exponent = size_up_to(1000), cap = size_up_to(1e6F);
    float radii[5] = {below(2) ? 0 : any_scale()};
    for (size_t i = 1; i < COUNT_OF(radii); ++i) {
        radii[i] = radii[i - 1] + (below(3) ? between(1e-9, 1) : 0);
    }
    const size_t kind = below(6), count = 2 + below(COUNT_OF(radii) - 1);
    // One that is refused stays a spread of no size.
    QUIETLY(kind == 0   ? sct_spread_gaussian(&spread, x, y)
            : kind == 1 ? sct_spread_capped(&spread, x, y, cap)
            : kind == 2 ? sct_spread_power(&spread, x, y, exponent)
            : kind == 3 ? sct_spread_uniform_box(&spread, x, y)
            : kind == 4 ? sct_spread_triangular(&spread, x, y)
                        : sct_spread_curve(&spread, x, y, radii, count));
    return spread;
}

static sct_fan any_fan(void) {
    sct_fan fan = {0};
    const float angle = below(2) ? any_scale() : size_up_to(3.14159274F), cap = any_scale();
    const size_t kind = below(4);
    QUIETLY(kind == 0   ? sct_fan_uniform(&fan, angle)
            : kind == 2 ? sct_fan_triangular(&fan, angle)
            : kind == 1 ? sct_fan_gaussian(&fan, angle)
                        : sct_fan_capped(&fan, angle, cap));
    return fan;
}

static void spreads_are_sized_and_predicted(void) {
    const sct_spread spread = any_spread(), other = any_spread();
    const float share = any_share(), length = any_scale(), distance = any_scale();
    const float radius = size_up_to(FLT_MAX), angle = size_up_to(1.5707962F);
    const sct_vec2 a = {any_coordinate(), any_coordinate()};
    const sct_vec2 b = {any_coordinate(), any_coordinate()};
    const sct_vec2 low = {fminf(a.x, b.x), fminf(a.y, b.y)};
    const sct_vec2 high = {fmaxf(a.x, b.x), fmaxf(a.y, b.y)};
    sct_spread sized;
    float number;
    QUIETLY(sct_spread_with_half_angle(&sized, &spread, angle));
    QUIETLY(sct_spread_with_sigma_angle(&sized, &spread, angle));
    QUIETLY(sct_spread_with_share_in_radius(&sized, &spread, share, length, distance));
    QUIETLY(sct_spread_with_share_in_half_angle(&sized, &spread, share, angle));
    QUIETLY(sct_spread_matching(&sized, &spread, &other, share));
    QUIETLY(sct_spread_radius_pixels(&spread, share, angle, length, &number));
    QUIETLY(CHECK_OK(sct_spread_hit_disc(&spread, a, radius, &number)));
    QUIETLY(CHECK_OK(sct_spread_hit_rect(&spread, low, high, &number)));
    QUIETLY(sct_spread_max_factor_for_disc(&spread, a, radius, share, &number));
    QUIETLY(sct_spread_max_factor_for_rect(&spread, low, high, share, &number));
}

static void fans_are_sized_and_predicted(void) {
    const sct_fan fan = any_fan(), other = any_fan();
    const float share = any_share(), angle = size_up_to(3.14159274F), a = any_coordinate();
    const float b = size_up_to(6.2831855F), from = fminf(a, b), to = fmaxf(a, b);
    sct_fan sized;
    float number;
    QUIETLY(sct_fan_with_share_in_half_angle(&sized, &fan, share, angle));
    QUIETLY(sct_fan_matching(&sized, &fan, &other, share));
    QUIETLY(sct_fan_half_angle(&fan, share, &number));
    QUIETLY(sct_fan_hit_interval(&fan, from, to, &number));
    QUIETLY(sct_fan_max_factor_for_interval(&fan, from, to, share, &number));
}

// Ordinary numbers, and about `odd` in 256 that are extreme or bad.
static void fill_with_numbers(void *numbers, size_t size, size_t odd) {
    static const uint32_t ODD_BITS[] = {0,          0x80000000, 1,          0x00800000, 0x1f800000,
                                        0x4f000000, 0x5f800000, 0x7f7fffff, 0xff7fffff, 0x7f800000,
                                        0xff800000, 0x7fc00000, 0x7f800001};
    for (size_t at = 0; at < size; at += sizeof(float)) {
        const float usual = between(0.1, 100);
        const void *bits = below(256) < odd ? (const void *)&ODD_BITS[below(COUNT_OF(ODD_BITS))]
                                            : (const void *)&usual;
        memcpy((char *)numbers + at, bits, sizeof usual);
    }
}

static void odd_shooters_shoot(void) {
    static const uint64_t keys[SHOOTERS] = {1, 2, 3};
    static struct {
        sct_point3 from[SHOOTERS], to[SHOOTERS];
        sct_vec3 up[SHOOTERS];
        float factor[SHOOTERS];
    } in;
    fill_with_numbers(&in, sizeof in, (size_t)1 << below(9));
    in.to[below(SHOOTERS)] = in.from[0];
    const sct_spread spread = any_spread();
    sct_shooters shooters = {0};
    shooters.match_seed = shooters.shooter = shooters.shot_number = keys;
    shooters.from = in.from;
    shooters.to = in.to;
    shooters.up = in.up;
    shooters.factor = in.factor;
    shooters.match_seed_stride = shooters.shooter_stride = shooters.shot_number_stride =
        sizeof *keys;
    shooters.from_stride = shooters.to_stride = shooters.up_stride = sizeof *in.from;
    shooters.factor_stride = sizeof *in.factor;
    sct_dir3 shots[SHOOTERS];
    sct_status statuses[SHOOTERS];
    QUIETLY(CHECK_OK(sct_spread_shoot_each(&spread, &shooters, shots, SHOOTERS, 0, statuses, 0)));

    const sct_shot_key key = {1, 2, 3};
    sct_aim aim;
    QUIETLY(sct_aim_between(&aim, in.from[0], in.to[0], in.up[0], SCT_RIGHT_HANDED));
    QUIETLY(sct_aim_from_axes(&aim, in.up[1], in.up[2], in.up[3]));
    QUIETLY(sct_spread_shoot_at(&spread, key, in.from[0], in.to[0], in.up[0], in.factor[0],
                                SCT_RIGHT_HANDED, shots));
}

static void everyday_calls_succeed(sct_rng rng) {
    const sct_vec2 low = {-0.005F, -0.005F}, high = {0.005F, 0.005F};
    const sct_vec3 huge = {1e20F, 0, 0};
    sct_spread ellipse, line, disc, sized;
    sct_fan fan;
    sct_dir3 direction;
    sct_vec2 offset;
    uint8_t flags[5];
    float number;
    watch_exceptions(1);
    CHECK_OK(sct_self_test());
    CHECK_OK(sct_random_chance(1.0F, &rng, flags));
    CHECK_OK(sct_fill_chance(1.0F, &rng, flags, COUNT_OF(flags), 0));
    CHECK_OK(sct_dir3_from_vec(&direction, huge));
    CHECK_OK(sct_spread_gaussian(&ellipse, 0.01F, 0.02F));
    CHECK_OK(sct_spread_radius(&ellipse, 0.95F, &number));
    CHECK_OK(sct_spread_radius_pixels(&ellipse, 0.95F, 1, 1080, &number));
    CHECK_OK(sct_spread_with_share_in_radius(&sized, &ellipse, 0.95F, 0.1F, 25));
    CHECK_OK(sct_spread_power(&line, 0.01F, 0, 0.5F));
    CHECK_OK(sct_spread_hit_rect(&line, low, high, &number));
    CHECK_OK(sct_fan_gaussian(&fan, 0.1F));
    CHECK_OK(sct_fan_with_share_in_half_angle(&fan, &fan, 0.5F, 0));
    CHECK_OK(sct_spread_power(&disc, 0.05F, 0.05F, 0.5F));
    CHECK_OK(sct_fill_offsets(&disc, &rng, &offset, 1, 0));
    CHECK(!stop_watching_exceptions());
}

static void a_quiet_nan_passes_through_plain_arithmetic(void) {
    const uint32_t bits = 0x7fc00000;
    sct_dir3 odd = {0, 1, 0};
    memcpy(&odd.x, &bits, sizeof bits);
    const sct_dir3 up = {0, 1, 0};
    const sct_dir2 odd2 = {odd.x, 1}, up2 = {0, 1};
    float results[7];
    QUIETLY(results[0] = sct_dir3_angle_between_rad(odd, up));
    QUIETLY(results[1] = sct_dir3_angle_between_rad(up, odd));
    QUIETLY(results[2] = sct_dir2_angle_between_rad(odd2, up2));
    QUIETLY(results[3] = sct_dir2_angle_to_rad(up2, odd2));
    QUIETLY(results[4] = sct_dir2_heading_rad(odd2));
    QUIETLY(results[5] = sct_rad_from_degrees(odd.x));
    QUIETLY(results[6] = sct_vec3_along(odd, 2).x);
    for (size_t i = 0; i < COUNT_OF(results); ++i) {
        CHECK(isnan(results[i]));
    }
}

#if defined(__x86_64__) && !defined(_WIN32) && !defined(IS_SANITIZED)
typedef float whole_register __attribute__((vector_size(16)));
typedef void (*any_function)(void);

// A struct's x and y are passed in half a register, and an engine may leave anything in the rest.
static void spare_lanes_are_ignored(void) {
    const whole_register xy = {3, 4, FLT_MAX, FLT_MAX}, opposite = -xy;
    const volatile any_function from_vec = (any_function)sct_dir2_from_vec;
    const volatile any_function between = (any_function)sct_vec2_between;
    const volatile any_function moved = (any_function)sct_point3_moved;
    sct_dir2 direction = {0, 0};
    QUIETLY(((sct_status(*)(sct_dir2 *, whole_register))from_vec)(&direction, xy));
    CHECK_NEAR(direction.y, 0.8, 1e-7);
    QUIETLY(((sct_vec2(*)(whole_register, whole_register))between)(xy, opposite));
    QUIETLY(((sct_point3(*)(whole_register, float, whole_register, float))moved)(xy, 0, xy, 0));
}
#else
static void spare_lanes_are_ignored(void) {}
#endif

int main(void) {
    for (sct_simd level = 0; sct_simd_set_cap(level) == SCT_OK; ++level) {
        if (sct_simd_level() == level) {
            everyday_calls_succeed(sct_rng_keyed(1, 2, 3));
            everyday_calls_succeed(sct_rng_seeded(1));
            for (int round = 0; round < ROUNDS; ++round) {
                odd_shooters_shoot();
            }
        }
    }
    for (int round = 0; round < ROUNDS; ++round) {
        spreads_are_sized_and_predicted();
        fans_are_sized_and_predicted();
    }
    a_quiet_nan_passes_through_plain_arithmetic();
    spare_lanes_are_ignored();
    return check_result();
}
