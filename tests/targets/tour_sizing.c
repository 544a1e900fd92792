// Sizing a spread, and predicting its hits.

#include "tour.h"

static void spreads(void) {
    const sct_vec2 centre = {0.01f, -0.02f}, corner = {0.04f, 0.03f};
    sct_spread gaussian, power;
    CALL(sct_spread_gaussian(&gaussian, 0.02f, 0.03f));
    CALL(sct_spread_power(&power, 0.05f, 0.05f, 0.7f));

    CALL(sct_spread_with_half_angle(&out.spread, &power, 0.04f));
    CALL(sct_spread_with_full_angle(&out.spread, &power, 0.09f));
    CALL(sct_spread_with_share_in_radius(&out.spread, &gaussian, 0.8f, 0.25f, 100.0f));
    CALL(sct_spread_with_share_in_half_angle(&out.spread, &power, 0.9f, 0.03f));
    CALL(sct_spread_matching(&out.spread, &power, &gaussian, 0.5f));
    CALL(sct_spread_gaussian_from_group(&out.spread, 5, 0.03f, 91.0f));

    CALL(sct_spread_radius(&gaussian, 0.95f, &out.number));
    CALL(sct_spread_radius_pixels(&power, 0.95f, 1.1f, 1080.0f, &out.number));
    CALL(sct_spread_hit_disc(&gaussian, centre, 0.035f, &out.number));
    CALL(sct_spread_hit_rect(&gaussian, centre, corner, &out.number));
    CALL(sct_spread_max_factor_for_disc(&gaussian, centre, 0.035f, 0.6f, &out.number));
    CALL(sct_spread_max_factor_for_rect(&gaussian, centre, corner, 0.1f, &out.number));
}

static void fans(void) {
    sct_fan uniform, capped;
    CALL(sct_fan_uniform(&uniform, 0.4f));
    CALL(sct_fan_capped(&capped, 0.05f, 2.5f));

    CALL(sct_fan_with_share_in_half_angle(&out.fan, &capped, 0.8f, 0.03f));
    CALL(sct_fan_matching(&out.fan, &uniform, &capped, 0.5f));

    CALL(sct_fan_half_angle(&capped, 0.95f, &out.number));
    CALL(sct_fan_hit_interval(&capped, -0.02f, 0.07f, &out.number));
    CALL(sct_fan_max_factor_for_interval(&capped, -0.02f, 0.07f, 0.6f, &out.number));
}

void tour_sizing(void) {
    spreads();
    fans();
}
