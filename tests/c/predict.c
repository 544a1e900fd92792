// Specifying and predicting spreads and fans.

#include "../support/check.h"

#if defined(__SSE2__)
#include <xmmintrin.h>
#endif

static const sct_vec2 aim = {0, 0};

static float sigma_of(const sct_spread *spread) {
    sct_vec2 scale = {0, 0};
    CHECK_OK(sct_spread_scale(spread, &scale));
    return scale.x;
}

static void spreads_are_specified_in_place(void) {
    sct_spread spread = {0};
    sct_spread disc;
    CHECK_OK(sct_spread_with_share_in_radius(&spread, &spread, 0.8F, 0.25F, 100));
    CHECK_NEAR(sigma_of(&spread), 1.3934e-3, 5e-8);
    CHECK_OK(sct_spread_with_share_in_half_angle(&spread, &spread, 0.5F, 0.0011774F));
    CHECK_NEAR(sigma_of(&spread), 1e-3, 5e-8);
    CHECK_OK(sct_spread_with_sigma_angle(&spread, &spread, 0.5F));
    CHECK_NEAR(sigma_of(&spread), tan(0.5), 1e-7);
    CHECK_STATUS(sct_spread_with_half_angle(&spread, &spread, 0.5F), SCT_ERROR_WRONG_PROFILE);
    CHECK_OK(sct_spread_power(&disc, 1, 1, 0.5F));
    CHECK_OK(sct_spread_with_half_angle(&disc, &disc, 0.5F));
    CHECK_NEAR(sigma_of(&disc), tan(0.5), 1e-7);
    CHECK_OK(sct_spread_with_full_angle(&disc, &disc, 0.5F));
    CHECK_NEAR(sigma_of(&disc), tan(0.25), 1e-7);
    CHECK_OK(sct_spread_gaussian_from_group(&spread, 5, 6.1316F, 2));
    CHECK_NEAR(sigma_of(&spread), 1, 4e-4);
    CHECK_OK(sct_spread_power(&disc, 1, 1, 1));
    CHECK_OK(sct_spread_matching(&disc, &disc, &spread, 0.5F));
    CHECK_NEAR(sigma_of(&disc), 2 * 1.1774, 1e-3);
}

static void spreads_are_predicted(void) {
    const sct_vec2 beside = {1, 0};
    const sct_vec2 corner = {1, 100};
    sct_spread spread;
    float result = 0;
    CHECK_OK(sct_spread_gaussian(&spread, 1, 1));
    CHECK_OK(sct_spread_radius(&spread, 0.95F, &result));
    CHECK_NEAR(result, 2.4477, 5e-5);
    CHECK_OK(sct_spread_radius_pixels(&spread, 0.95F, 1.5707964F, 200, &result));
    CHECK_NEAR(result, 244.77, 5e-3);
    CHECK_OK(sct_spread_hit_disc(&spread, beside, 1.1F, &result));
    CHECK_NEAR(result, 1 - 0.685377, 1e-6);
    CHECK_OK(sct_spread_hit_rect(&spread, aim, corner, &result));
    CHECK_NEAR(result, 0.6826895 / 4, 1e-6);
    CHECK_OK(sct_spread_max_factor_for_disc(&spread, beside, 1.1F, 1 - 0.685377F, &result));
    CHECK_NEAR(result, 1, 1e-5);
    CHECK_OK(sct_spread_max_factor_for_rect(&spread, aim, corner, 0.6826895F / 4, &result));
    CHECK_NEAR(result, 1, 1e-5);
}

static void fans_are_specified_and_predicted(void) {
    sct_fan fan;
    sct_fan uniform = {0};
    float result = 0;
    CHECK_OK(sct_fan_gaussian(&fan, 1));
    CHECK_OK(sct_fan_with_share_in_half_angle(&fan, &fan, 0.6826895F, 0.1F));
    CHECK_OK(sct_fan_half_angle(&fan, 0.95F, &result));
    CHECK_NEAR(result, 0.1959964, 1e-6);
    CHECK_OK(sct_fan_hit_interval(&fan, 0, 0.1F, &result));
    CHECK_NEAR(result, 0.6826895 / 2, 1e-6);
    CHECK_OK(sct_fan_matching(&uniform, &uniform, &fan, 0.5F));
    CHECK_OK(sct_fan_scale(&uniform, &result));
    CHECK_NEAR(result, 2 * 0.06744898, 1e-6);
    CHECK_OK(sct_fan_max_factor_for_interval(&fan, -0.2F, 0.2F, 0.6826895F, &result));
    CHECK_NEAR(result, 2, 1e-5);
}

static void a_failure_writes_nothing(void) {
    const sct_vec2 beside = {3, 0};
    const sct_fan fan = {0};
    sct_spread spread;
    float result = 7;
    CHECK_OK(sct_spread_gaussian(&spread, 1, 1));
    const sct_spread before = spread;
    CHECK_STATUS(sct_spread_with_sigma_angle(&spread, &spread, 2), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(sct_spread_matching(&spread, &spread, NULL, 0.5F), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_spread_gaussian_from_group(&spread, SCT_MAX_GROUP_SHOTS + 1, 1, 1),
                 SCT_ERROR_TOO_LARGE);
    CHECK_SAME(spread, before);
    CHECK_STATUS(sct_spread_radius(&spread, 1, &result), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(sct_spread_radius(NULL, 0.5F, &result), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_spread_hit_disc(&spread, aim, 1, NULL), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_spread_hit_disc(&spread, aim, NAN, &result), SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(sct_spread_hit_rect(&spread, beside, aim, &result), SCT_ERROR_OUT_OF_ORDER);
    CHECK_STATUS(sct_spread_max_factor_for_disc(&spread, beside, 1, 0.5F, &result),
                 SCT_ERROR_UNREACHABLE);
    CHECK_STATUS(sct_fan_max_factor_for_interval(&fan, 1, 2, 0.5F, &result), SCT_ERROR_UNREACHABLE);
    CHECK(result == 7);
}

// Every result for one spread and one fan. A refusal leaves a zero.
typedef struct {
    float values[9];
    sct_spread spread;
    sct_fan fan;
} Results;

static Results results_for(const sct_spread *spread, const sct_fan *fan, float size) {
    const sct_vec2 low = {size, -size};
    const sct_vec2 high = {1, 1};
    Results results;
    float *const out = results.values;
    memset(&results, 0, sizeof results);
    (void)sct_spread_hit_disc(spread, low, size, &out[0]);
    (void)sct_spread_hit_rect(spread, low, high, &out[1]);
    (void)sct_fan_hit_interval(fan, size, 1, &out[2]);
    (void)sct_spread_radius(spread, size, &out[3]);
    (void)sct_spread_radius_pixels(spread, 0.92F, 1, 1080, &out[4]);
    (void)sct_fan_half_angle(fan, size, &out[5]);
    (void)sct_spread_max_factor_for_disc(spread, low, size, 0.01F, &out[6]);
    (void)sct_spread_max_factor_for_rect(spread, low, high, 0.01F, &out[7]);
    (void)sct_fan_max_factor_for_interval(fan, size, 1, 0.01F, &out[8]);
    (void)sct_spread_matching(&results.spread, spread, spread, 0.6F);
    (void)sct_fan_matching(&results.fan, fan, fan, 0.6F);
    return results;
}

// Overwrites about one word in four, so that some damage gets past the first check.
static void damage(void *bytes, size_t size, sct_rng *rng) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        const uint64_t word = sct_rng_next(rng);
        const uint32_t bits = (uint32_t)word;
        if (word >> 62 == 0) {
            memcpy((char *)bytes + at, &bits, sizeof bits);
        }
    }
}

static void build(int kind, sct_spread *spread, sct_fan *fan) {
    static const float radii[] = {0, 0, 0.2F, 0.5F, 0.5F, 1};
    switch (kind % 6) {
    case 0:
        CHECK_OK(sct_spread_gaussian(spread, 0.02F, 0.02F));
        break;
    case 1:
        CHECK_OK(sct_spread_capped(spread, 1, 0.5F, 2));
        break;
    case 2:
        CHECK_OK(sct_spread_power(spread, 1, 0.5F, 1000));
        break;
    case 3:
        CHECK_OK(sct_spread_uniform_box(spread, 1, 0.5F));
        break;
    case 4:
        CHECK_OK(sct_spread_triangular(spread, 1, 0.5F));
        break;
    default:
        CHECK_OK(sct_spread_curve(spread, 1, 0.5F, radii, sizeof radii / sizeof *radii));
    }
    CHECK_OK(sct_fan_capped(fan, 0.5F, (float)(1 + kind % 4)));
}

static void damaged_structs_give_numbers_or_errors(void) {
    sct_rng rng = sct_rng_keyed(1, 2, 3);
    for (int round = 0; round < 200; ++round) {
        sct_spread spread;
        sct_fan fan;
        build(round, &spread, &fan);
        damage(&spread, sizeof spread, &rng);
        damage(&fan, sizeof fan, &rng);
        const Results results = results_for(&spread, &fan, 0.3F);
        for (int i = 0; i < 9; ++i) {
            CHECK(results.values[i] >= 0 && results.values[i] <= (i < 3 ? 1 : 3.5e38));
        }
    }
}

static void flush_to_zero_changes_nothing(void) {
#if defined(__SSE2__)
    static const float sizes[] = {1e-44F, 1e-39F, 2e-38F, 1e-20F, 0.25F, 0.49F, 0.915F};
    const unsigned flush_and_denormals_are_zero = 0x8040;
    const unsigned plain_mode = _mm_getcsr();
    for (int round = 0; round < 6 * 7; ++round) {
        sct_spread spread;
        sct_fan fan;
        build(round, &spread, &fan);
        const Results plain = results_for(&spread, &fan, sizes[round % 7]);
        _mm_setcsr(plain_mode | flush_and_denormals_are_zero);
        const Results flushed = results_for(&spread, &fan, sizes[round % 7]);
        _mm_setcsr(plain_mode);
        CHECK_SAME(plain, flushed);
    }
#endif
}

int main(void) {
    spreads_are_specified_in_place();
    spreads_are_predicted();
    fans_are_specified_and_predicted();
    a_failure_writes_nothing();
    damaged_structs_give_numbers_or_errors();
    flush_to_zero_changes_nothing();
    return check_result();
}
