// Numbers, with the limits that the header documents.

#include "../types.h"
#include <float.h>
#include <string.h>

#define PI 3.14159274f
#define BELOW_PI 3.14159250f

#define FLOAT(name, low, high, allowed, usual_low, usual_high)                                     \
    TYPE(name, float, REALS, .limits = {low, high}, .traits = (allowed),                           \
         .usual = {usual_low, usual_high})

FLOAT(real, 0, FLT_MAX, SIGNED, -2, 2);
FLOAT(length, 0, FLT_MAX, 0, 0.1, 2);
FLOAT(scale, 1e-12f, 1e12f, OR_ZERO, 0.1, 1);
FLOAT(distance, 1e-12f, 1e12f, 0, 1, 100);
FLOAT(max_sigmas, 1e-6f, 1e12f, 0, 0.5, 4);
FLOAT(exponent, 0, 1000, 0, 0.2, 2);
FLOAT(multiplier, 0, 1000, 0, 0.5, 2);
FLOAT(chance, 0, 1, 0, 0.1, 0.9);
FLOAT(wanted_chance, 1e-6f, 1, 0, 0.01, 0.5);
FLOAT(share, 1e-12f, 1, 0, 0.1, 0.9);
FLOAT(half_angle, 1e-12f, PI, OR_ZERO, 0.01, 3);
FLOAT(half_height, 1e-12f, PI / 2, OR_ZERO, 0.01, 1.5);
FLOAT(acute_angle, 1e-12f, BELOW_PI / 2, OR_ZERO, 0.01, 1);
FLOAT(full_angle, 2e-12f, BELOW_PI, OR_ZERO, 0.01, 2);
FLOAT(field_of_view, 1e-12f, BELOW_PI, 0, 0.5, 2);
FLOAT(angle_between, 0, PI, 0, 0, 3);
FLOAT(heading, 0, PI, SIGNED, -3, 3);
FLOAT(turn, 0, 2 * PI, SIGNED, -1, 1);
FLOAT(offset, 0, PI, SIGNED, -0.05, 0.05);
FLOAT(term, 0, 1000, SIGNED, -5, 5);
FLOAT(heat, 1e-12f, 1, OR_ZERO, 0.01, 0.5);
FLOAT(heat_change, 0, 1, SIGNED, -0.3, 0.6);
FLOAT(bloom_scale, 1e-12f, 1000, OR_ZERO, 0.5, 4);
FLOAT(cooling_rate, 1e-6f, 1000, OR_ZERO, 0.1, 5);
FLOAT(speed, 1e-12f, 1000, OR_ZERO, 0.01, 2);
FLOAT(axis_limit, 1e-12f, PI, 0, 0.05, 1);
FLOAT(length_limit, 1e-12f, PI, OR_ZERO, 0.01, 0.3);

static void make_stride(step *s, void *value) {
    // The last leaves room for a generator between two elements.
    static const size_t STRIDES[] = {0, 24, 64};
    *(size_t *)value = STRIDES[choose(s->source, COUNT_OF(STRIDES))];
}

static int is_text(const void *value) {
    const char *message = *(const text *)value;
    return message && strlen(message) > 0 && strlen(message) < 100;
}

static int has_a_message(const void *value) {
    const char *message = sct_status_message(*(const sct_status *)value);
    return is_text(&message) && strcmp(message, sct_status_message(INT32_MIN)) != 0;
}

TYPE(flag, flag, INTEGERS, .limits = {0, 1});
TYPE(bound, bound, INTEGERS, .limits = {1, UINT32_MAX}, .usual = {1, 1000});
TYPE(group_shots, group_shots, INTEGERS, .limits = {2, SCT_MAX_GROUP_SHOTS}, .usual = {2, 30});
TYPE(sct_handedness, sct_handedness, INTEGERS, .limits = {0, 1}, .usual = {0, 2});
TYPE(sct_simd, sct_simd, INTEGERS, .usual = {0, 6});
TYPE(time_us, time_us, INTEGERS, .usual = {1e6, 2e6});
TYPE(fill_count, size_t, INTEGERS, .usual = {1, 40});
TYPE(fill_stride, size_t, INTEGERS, .make = make_stride);
TYPE(small_size, size_t, INTEGERS, .usual = {0, 6});
TYPE(text, text, INTEGERS, .is_sound = is_text);
TYPE(any_status, sct_status, INTEGERS, .usual = {0, 80});
TYPE(any_version, uint32_t, INTEGERS, .usual = {0, SCT_VERSION});
TYPE(sct_status, sct_status, INTEGERS, .is_sound = has_a_message);
TYPE(uint16_t, uint16_t, INTEGERS, .traits = 0);
TYPE(uint32_t, uint32_t, INTEGERS, .traits = 0);
TYPE(uint64_t, uint64_t, INTEGERS, .traits = 0);
