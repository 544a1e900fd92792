// What is asked of directions, samplers and the like, beyond the limits of their fields.

#include "judge.h"
#include <math.h>

static double dot(const float *a, const float *b, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; ++i) {
        sum += (double)a[i] * b[i];
    }
    return sum;
}

static int is_unit(const type *t, const void *value) {
    return fabs(sqrt(dot(value, value, t->size / sizeof(float))) - 1) <= 5e-7;
}

static int is_unit_or_zeros(const type *t, const void *value) {
    return is_unit(t, value) || is_filled_with(0, value, t->size);
}

static int is_orthonormal(const type *t, const void *value) {
    const float *all = value;
    int holds = 1;
    for (size_t i = 0; i < t->size / sizeof(float); i += 3) {
        holds &=
            is_unit(&sct_dir3_type, all + i) && fabs(dot(all + i, all + (i + 3) % 9, 3)) <= 1e-6;
    }
    return holds;
}

static sct_status bad_axis(const type *t, const void *value) {
    for (size_t at = 0; at < t->size; at += sizeof(sct_dir3)) {
        if (refusal_of(&sct_dir3_type, (const char *)value + at, sizeof(sct_dir3)) != SCT_OK) {
            return ANY_FAILURE;
        }
    }
    return SCT_OK;
}

// Every sampler that reads this struct gives valid samples for the extreme random words.
static int draws_are_sound(const type *t, const void *value) {
    static structs given = {.facing = {0, 1}}, *const in = &given;
    struct_id id = READS_none;
    in->aim = AIM;
    in->facing = FACING;
#define STRUCT(name, zero_filled)                                                                  \
    if (t == &sct_##name##_type) {                                                                 \
        id = READS_##name;                                                                         \
        memcpy(&in->name, value, t->size);                                                         \
    }
#include "../catalogue/samplers/expand.h"

    int holds = 1;
    for (size_t i = 0; i < COUNT_OF(EDGE_WORDS); ++i) {
#define SAMPLER(reads, drawn, words, cpp, gives, single, fill, planes, planar, ...)                \
    if (id == READS_##reads) {                                                                     \
        sct_rng rigged = rng_giving(EDGE_WORDS[i]), *rng = &rigged;                                \
        drawn sample;                                                                              \
        holds &= SINGLE_##gives(&sample, single, __VA_ARGS__) == SCT_OK &&                         \
                 is_sound(&drawn##_type, &sample);                                                 \
    }
#include "../catalogue/samplers/expand.h"
    }
    return holds;
}

static int polar_is_sound(const type *t, const void *value) {
    return isfinite(number_named("spare", t, value));
}

static int weights_add_up(const type *t, const void *value) {
    const sct_surface_point *point = value;
    (void)t;
    return point->weights[0] + point->weights[1] + point->weights[2] == 1;
}

static int fit_is_sound(const type *t, const void *value) {
    const sct_fit *fit = value;
    sct_spread spread;
    (void)t;
    return fit->sigma_low <= fit->sigma && fit->sigma <= fit->sigma_high &&
           sct_spread_curve(&spread, 1, 1, fit->radii, SCT_MAX_CURVE_RADII) == SCT_OK;
}

static int entry_is_built(const type *t, const void *value) {
    return !is_filled_with(0, value, t->size);
}

static int is_text(const type *t, const void *value) {
    const char *text = *(const static_text *)value;
    (void)t;
    return text && strlen(text) < SCT_MAX_MESSAGE_BYTES;
}

static int has_a_message(const type *t, const void *value) {
    const char *text = sct_status_message((sct_status)bits_at(t, value));
    return text && text[0] && strlen(text) < 100 &&
           strcmp(text, sct_status_message(INT32_MIN)) != 0;
}

static void check_cap_is_obeyed(const type *t, const void *value) {
    const sct_simd cap = (sct_simd)bits_at(t, value);
    require(sct_simd_set_cap(cap) != SCT_OK || sct_simd_lanes(cap) == 0 ||
                sct_simd_lanes(sct_simd_level()) <= sct_simd_lanes(cap),
            "a cap is obeyed");
    require(sct_simd_name(cap)[0] && sct_status_message((sct_status)cap)[0],
            "any number has a name");
}

static sct_status bad_checksum(const type *t, const void *record) {
    (void)t;
    return has_good_checksum(record) ? SCT_OK : ANY_FAILURE;
}

// A failed result in C++ has every bit set, and the library looks at the first word.
static sct_status failed_generator(const type *t, const void *rng) {
    return is_filled_with(0xff, rng, t->field_size) ? SCT_ERROR_NOT_BUILT : SCT_OK;
}

const type_rules VALUE_RULES[] = {
    {&sct_rng_type, .refusal = failed_generator},
    {&sct_dir3_type, .is_sound = is_unit},
    {&sct_dir2_type, .is_sound = is_unit},
    {&sct_status_type, .is_sound = has_a_message},
    {&sct_quat_type, .is_sound = is_unit},
    {&shot_or_zeros_type, .is_sound = is_unit_or_zeros},
    {&shot2_or_zeros_type, .is_sound = is_unit_or_zeros},
    {&sct_aim_type, .is_sound = is_orthonormal},
    {&checked_aim_type, .refusal = bad_axis},
#define STRUCT(name, zero_filled) {&sct_##name##_type, .is_sound = draws_are_sound},
#include "../catalogue/samplers/expand.h"
    {&sct_polar_type, .is_sound = polar_is_sound},
    {&sct_surface_point_type, .is_sound = weights_add_up},
    {&sct_fit_type, .is_sound = fit_is_sound},
    {&table_entry_type, .is_sound = entry_is_built},
    {&static_text_type, .is_sound = is_text},
    {&known_level_type, .cross_check = check_cap_is_obeyed},
    {&saved_rng_type, .refusal = bad_checksum},
    {NULL, NULL, NULL, NULL},
};
