// The samplers' structs. One is sound if it gives valid samples for the extreme random words.

#include "../types.h"
#include <math.h>
#include <string.h>

enum { MAX_TRIES = 8 };

static float usual(step *s, const type *t) {
    return (float)within(s->source, t->usual);
}

static void make_radii(step *s, void *value) {
    const float rise = usual(s, &scale_type), bend = usual(s, &exponent_type);
    for (size_t i = 0; i < SCT_MAX_CURVE_RADII; ++i) {
        ((float *)value)[i] = rise * (float)i * (1 + bend * (float)i) / 8;
    }
}

static structs listed_structs(void) {
    static structs all;
    static int is_built;
    is_built = is_built || build_structs(&all);
    require(is_built, "the listed arguments are accepted");
    return all;
}

// Whether a call builds a `t` from plain values, and from no other struct.
static int builds(const call *c, const type *t) {
    int holds = c->parameters[0].role == ROLE_OUT && c->parameters[0].type == t;
    for (const parameter *p = c->parameters; holds && p->type; ++p) {
        holds = p->role != ROLE_IN;
    }
    return holds;
}

// Calls a builder on usual arguments. It may refuse them, such as for their order.
static int try_to_build(step *s, const call *c, void *value) {
    storage values[MAX_ARGUMENTS];
    void *arguments[MAX_ARGUMENTS] = {value};
    for (size_t i = 1; c->parameters[i].type; ++i) {
        // Equal neighbours take paths of their own: a round spread, or a ring of no width.
        if (c->parameters[i].type == c->parameters[i - 1].type && choose(s->source, 2)) {
            arguments[i] = arguments[i - 1];
        } else {
            arguments[i] = &values[i];
            make_usual_value(s, c->parameters[i].type, arguments[i]);
        }
    }
    sct_status status = SCT_OK;
    c->invoke(&status, arguments);
    return status == SCT_OK;
}

// Uses any builder of `t`. `value` stays as it was if there is none, or if every try is refused.
static void build_any(step *s, const type *t, void *value) {
    size_t count = 0;
    for (size_t i = 0; i < CALL_COUNT; ++i) {
        count += builds(&CALLS[i], t);
    }
    if (count == 0) {
        return;
    }
    const call *c = CALLS;
    for (size_t skipped = choose(s->source, count); !builds(c, t) || skipped-- > 0;) {
        ++c;
    }
    for (int tries = 0; tries < MAX_TRIES && !try_to_build(s, c, value); ++tries) {
    }
}

// Tries every sampler that reads this struct.
static int draws_are_sound(struct_id id, const structs *in) {
    int holds = 1;
    for (size_t i = 0; i < COUNT_OF(EDGE_WORDS); ++i) {
#define SAMPLER(reads, output, words, cpp, gives, single, fill, planes, planar, ...)               \
    if (id == READS_##reads) {                                                                     \
        sct_rng rigged = rng_giving(EDGE_WORDS[i]), *rng = &rigged;                                \
        output sample;                                                                             \
        holds &= SINGLE_##gives(&sample, single, __VA_ARGS__) == SCT_OK &&                         \
                 is_sound(&output##_type, &sample);                                                \
    }
#include "../../targets/samplers/expand.h"
    }
    return holds;
}

#define STRUCT(name, zero_filled)                                                                  \
    static void make_##name(step *s, void *value) {                                                \
        *(sct_##name *)value = listed_structs().name;                                              \
        build_any(s, &sct_##name##_type, value);                                                   \
    }                                                                                              \
    static int name##_is_sound(const void *value) {                                                \
        structs in = listed_structs();                                                             \
        memcpy(&in.name, value, sizeof in.name);                                                   \
        return draws_are_sound(READS_##name, &in);                                                 \
    }                                                                                              \
    TYPE(sct_##name, uint32_t, PRIVATE_WORDS,                                                      \
         .traits = TRUSTED | ((zero_filled) == NOT_BUILT ? NOT_ALL_ZERO : 0), .make = make_##name, \
         .is_sound = name##_is_sound);
#include "../../targets/samplers/expand.h"

static int polar_is_sound(const void *value) {
    return isfinite(((const sct_polar *)value)->spare);
}

TYPE(radii, float, REALS, .element_size = sizeof(float), .limits = {1e-12f, 1e12f},
     .traits = OR_ZERO | RISING, .make = make_radii);
TYPE(sct_polar, uint32_t, PRIVATE_WORDS, .usual = {0, 2}, .is_sound = polar_is_sound);
