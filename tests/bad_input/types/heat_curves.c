// A weapon's three curves, which differ in the range of their values.

#include "../types.h"
#include <math.h>

// The members are the count, and then the heat and the value of each key.
static const type *type_of_values(const type *curve_type) {
    return curve_type->members[2].type;
}

// Keys may be next to each other, or at either end. Those past the count are ignored.
static void make_curve(step *s, const type *t, sct_heat_curve *curve) {
    static const float HEATS[SCT_MAX_CURVE_KEYS] = {0,    1e-12f,      0.1f,        0.3f,
                                                    0.5f, 0.50000006f, 0.99999994f, 1};
    const size_t used = 1 + choose(s->source, 255);
    for (size_t key = 0; key < SCT_MAX_CURVE_KEYS; ++key) {
        curve->keys[key] = (sct_heat_key){NAN, -1};
        if (used >> key & 1) {
            curve->keys[curve->count++] =
                (sct_heat_key){HEATS[key], usual_or_end(s, type_of_values(t))};
        }
    }
}

static sct_status curve_refusal(const type *t, const sct_heat_curve *curve) {
    if (curve->count > SCT_MAX_CURVE_KEYS) {
        return SCT_ERROR_TOO_LARGE;
    }
    for (const sct_heat_key *key = curve->keys; key < curve->keys + curve->count; ++key) {
        const sct_status refusal =
            either_refusal(refusal_of(&heat_type, &key->heat, sizeof(float)),
                           refusal_of(type_of_values(t), &key->value, sizeof(float)));
        if (refusal != SCT_OK) {
            return refusal;
        }
        if (key > curve->keys && key->heat <= key[-1].heat) {
            return SCT_ERROR_OUT_OF_ORDER;
        }
    }
    return SCT_OK;
}

#define KEY(index, values)                                                                         \
    MEMBER(sct_heat_curve, keys[index].heat, heat),                                                \
        MEMBER(sct_heat_curve, keys[index].value, values)

// clang-format off
#define CURVE(name, values)                                                                        \
    static void make_##name(step *s, void *value) {                                                \
        make_curve(s, &name##_type, value);                                                        \
    }                                                                                              \
    static sct_status name##_refusal(const void *value) {                                          \
        return curve_refusal(&name##_type, value);                                                 \
    }                                                                                              \
    static const member name##_members[] = {                                                       \
        MEMBER(sct_heat_curve, count, uint32_t),                                                   \
        KEY(0, values), KEY(1, values), KEY(2, values), KEY(3, values),                            \
        KEY(4, values), KEY(5, values), KEY(6, values), KEY(7, values), {0, NULL}};                \
    TYPE(name, uint32_t, PRIVATE_WORDS, .members = name##_members, .make = make_##name,            \
         .refusal = name##_refusal)
// clang-format on

CURVE(scale_curve, bloom_scale);
CURVE(heat_curve, heat);
CURVE(cooling_curve, cooling_rate);
