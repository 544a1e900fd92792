// Conditions and disturbances.

#include "../types.h"

static sct_status refusal_with_reserved(const type *t, const void *value, size_t reserved_offset) {
    return is_filled_with(0, (const char *)value + reserved_offset, t->size - reserved_offset)
               ? members_refusal(t, value)
               : SCT_ERROR_NEWER;
}

// Each number is left alone, or is at an end of its range, or is one that a game might use.
static void make_members(step *s, const type *t, void *value) {
    for (const member *m = t->members; m->type; ++m) {
        if (choose(s->source, 2)) {
            *(float *)((char *)value + m->offset) = usual_or_end(s, m->type);
        }
    }
}

static void make_conditions(step *s, void *value) {
    *(sct_conditions *)value = sct_conditions_default();
    make_members(s, &sct_conditions_type, value);
}

static void make_disturbance(step *s, void *value) {
    make_members(s, &sct_disturbance_type, value);
}

static void make_disturbance2(step *s, void *value) {
    make_members(s, &sct_disturbance2_type, value);
}

#define WITH_RESERVED(c_type, maker, ...)                                                          \
    static sct_status c_type##_refusal(const void *value) {                                        \
        return refusal_with_reserved(&c_type##_type, value, offsetof(c_type, reserved_));          \
    }                                                                                              \
    static const member c_type##_members[] = {__VA_ARGS__, {0, NULL}};                             \
    TYPE(c_type, uint32_t, PRIVATE_WORDS, .members = c_type##_members, .make = (maker),            \
         .refusal = c_type##_refusal)

WITH_RESERVED(sct_conditions, make_conditions, MEMBER(sct_conditions, multiplier, multiplier),
              MEMBER(sct_conditions, flat, offset), MEMBER(sct_conditions, recoil, multiplier),
              MEMBER(sct_conditions, recovery, multiplier),
              MEMBER(sct_conditions, recoil_recovery, multiplier),
              MEMBER(sct_conditions, terms[0], term), MEMBER(sct_conditions, terms[1], term),
              MEMBER(sct_conditions, terms[2], term), MEMBER(sct_conditions, terms[3], term));
WITH_RESERVED(sct_disturbance, make_disturbance, MEMBER(sct_disturbance, heat, heat_change),
              MEMBER(sct_disturbance, min_heat, chance), MEMBER(sct_disturbance, kick.x, offset),
              MEMBER(sct_disturbance, kick.y, offset));
WITH_RESERVED(sct_disturbance2, make_disturbance2, MEMBER(sct_disturbance2, heat, heat_change),
              MEMBER(sct_disturbance2, min_heat, chance),
              MEMBER(sct_disturbance2, kick_rad, offset));
