// Seeded weapons, their states and their shots. weapon_twin.h has what 3D and 2D each need a copy
// of.

#include "differential.h"
#include <string.h>

sct_shot_key any_key(void) {
    sct_shot_key key;
    key.match_seed = any_word();
    key.shooter = below(64);
    key.shot_number = any_integer();
    return key;
}

float any_multiplier(void) {
    return one_in(3) ? 1 : any_size(3, 1000);
}

// So few that the time between two shots often equals a delay, or a delay and a duration.
static uint32_t any_duration(void) {
    static const uint32_t USUAL[] = {0, 1, 100000, 150000, 300000, 500000, UINT32_MAX};
    return one_in(4) ? below(1000000) : ONE_OF(USUAL);
}

int64_t time_after(const sct_weapon_state *state) {
    int64_t last = INT64_MIN;
    sct_weapon_state_last_shot(state, &last);
    if (last == INT64_MIN || one_in(32)) {
        return (int64_t)any_integer();
    }
    uint64_t time = (uint64_t)last;
    if (one_in(2)) {
        return (int64_t)(time + below(200000));
    }
    time += any_duration();
    time += one_in(2) ? any_duration() : 0;
    return (int64_t)(time + below(3) - 1);
}

static sct_pellets good_pellets(void) {
    sct_pellets pellets;
    pellets.count = one_in(3) ? 1 : 1 + below(one_in(16) ? SCT_MAX_PELLETS : 20);
    pellets.pattern = below(3);
    pellets.centre = below(5) / 2;
    pellets.keep_size = below(5) / 2;
    return pellets;
}

static sct_bloom good_bloom(void) {
    sct_bloom bloom;
    const float one = one_in(2) ? 1 : good_size(2, 1000), other = good_size(5, 1000);
    bloom.min_scale = one < other ? one : other;
    bloom.max_scale = one < other ? other : one;
    bloom.heat_per_shot = good_size(0.5F, 1);
    bloom.cool_delay_us = any_duration();
    bloom.cool_us = any_duration();
    bloom.exact_after_us = one_in(2) ? 0 : any_duration();
    bloom.exact_max_multiplier = one_in(2) ? 1000 : good_size(3, 1000);
    return bloom;
}

static sct_recoil good_recoil(void) {
    sct_recoil recoil;
    recoil.repeat_last = one_in(8) ? (uint32_t)any_integer() : below(5);
    recoil.limit = good_size(0.3F, PI);
    recoil.limit = recoil.limit > 0 ? recoil.limit : 1;
    recoil.recover_delay_us = any_duration();
    recoil.recover_us = any_duration();
    return recoil;
}

// Either side of a limit, or anything at all. Patterns that a later release may add are left out.
static void spoil(sct_pellets *pellets, sct_bloom *bloom, sct_recoil *recoil) {
    float *const numbers[] = {&bloom->min_scale, &bloom->max_scale, &bloom->heat_per_shot,
                              &bloom->exact_max_multiplier, &recoil->limit};
    const float limits[] = {0, 1e-12F, 1, PI, 1000};
    const uint32_t counts[] = {0, SCT_MAX_PELLETS, SCT_MAX_PELLETS + 1, UINT32_MAX};
    float *const number = ONE_OF(numbers);
    if (one_in(6)) {
        pellets->count = ONE_OF(counts);
    } else if (one_in(10)) {
        pellets->pattern = UINT32_MAX - below(4);
    } else {
        *number = one_in(2) ? any_float() : nudged(ONE_OF(limits), 1);
    }
}

static void see_numbers(const sct_pellets *pellets, const sct_bloom *bloom,
                        const sct_recoil *recoil) {
#define SEE_INTEGER(field) see_integer(#field, field)
#define SEE_FLOAT(field) see_floats(#field, &(field), 1)
    SEE_INTEGER(pellets->count);
    SEE_INTEGER(pellets->pattern);
    SEE_INTEGER(pellets->centre);
    SEE_INTEGER(pellets->keep_size);
    SEE_FLOAT(bloom->min_scale);
    SEE_FLOAT(bloom->max_scale);
    SEE_FLOAT(bloom->heat_per_shot);
    SEE_INTEGER(bloom->cool_delay_us);
    SEE_INTEGER(bloom->cool_us);
    SEE_INTEGER(bloom->exact_after_us);
    SEE_FLOAT(bloom->exact_max_multiplier);
    SEE_INTEGER(recoil->repeat_last);
    SEE_FLOAT(recoil->limit);
    SEE_INTEGER(recoil->recover_delay_us);
    SEE_INTEGER(recoil->recover_us);
}

static void put_offsets(float *numbers, size_t count, int may_be_bad) {
    for (size_t i = 0; i < count; ++i) {
        const int is_odd = may_be_bad && one_in(4 * count);
        numbers[i] = either_sign(is_odd ? any_float() : good_size(0.05F, PI));
    }
}

static const sct_aim LEVEL_AIM = {{0.6F, 0, 0.8F}, {-0.8F, 0, 0.6F}, {0, 1, 0}};
static const sct_dir2 LEVEL_AIM_2D = {0.6F, 0.8F};

#define WEAPON(prefix, suffix) prefix##weapon##suffix
#define SHOT(prefix) prefix##shot
#define SCATTER(prefix) prefix##spread
#define OFFSET sct_vec2
#define DIRECTION sct_dir3
#define TABLE pellet_table
#define KICKS kicks
#define RECOIL recoil
#define ANY_AIM const sct_aim made = any_aim(), *const aim = &made
#define FIXED_AIM (&LEVEL_AIM)
#include "weapon_twin.h"

#define WEAPON(prefix, suffix) prefix##weapon2##suffix
#define SHOT(prefix) prefix##shot2
#define SCATTER(prefix) prefix##fan
#define OFFSET float
#define DIRECTION sct_dir2
#define TABLE pellet_table_rad
#define KICKS kicks_rad
#define RECOIL recoil_rad
#define ANY_AIM const sct_dir2 made = any_dir2(), aim = made
#define FIXED_AIM LEVEL_AIM_2D
#include "weapon_twin.h"
