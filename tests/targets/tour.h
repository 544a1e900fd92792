// A tour of the C interface. It passes and returns every struct by value, runs every draw and
// every fill, and hashes all that comes back. So the hash differs if C and Rust disagree on a
// calling convention, or if two targets disagree on a bit.

#ifndef TOUR_H
#define TOUR_H

#include "stack.h"
#include <scattershot.h>

// Samples in a fill: two of the widest registers, and a partial one.
enum { COUNT = 37 };

// Strides of a fill.
enum { PACKED = 0, STRIDED = 20 };

// Where calls write. Every field is made of 32-bit numbers, so it hashes alike in any byte order.
typedef union outputs {
    float number;
    uint32_t integer;
    sct_pair pair;
    sct_point2 point2;
    sct_point3 point3;
    sct_vec2 vec2;
    sct_vec3 vec3;
    sct_dir2 dir2;
    sct_dir3 dir3;
    sct_quat quat;
    sct_aim aim;
    sct_spread spread;
    sct_fan fan;
    sct_weapon_reading reading;
    sct_weapon2_reading reading2;
    float planes[4][COUNT];
    uint32_t words[5 * COUNT];
} outputs;

extern outputs out;

typedef enum call_kind {
    OTHER_CALL,
    WEAPON_SHOT,
    SINGLE_DRAW,
    BULK_FILL,
    WEAPON_TEXT,
    CALL_KINDS
} call_kind;

// Hashes `out` and clears it, and notes the call's depth and any failure.
void record(call_kind kind, const char *call, sct_status status, uint32_t depth);

void hash_bytes(const uint8_t *bytes, size_t size);
void hash_integer(uint64_t value);

#define VISIT(kind, text, call)                                                                    \
    do {                                                                                           \
        stack_paint();                                                                             \
        const sct_status status = (call);                                                          \
        record(kind, text, status, stack_depth());                                                 \
    } while (0)

// For calls that return a status.
#define CALL(call) VISIT(OTHER_CALL, #call, call)
#define DRAW_INTO(call) VISIT(SINGLE_DRAW, #call, call)
#define FIRE(call) VISIT(WEAPON_SHOT, #call, call)
#define FILL(call) VISIT(BULK_FILL, #call, call)

// For calls that return a value, which goes in a field of `out`.
#define VALUE(field, call) VISIT(OTHER_CALL, #call, (out.field = (call), SCT_OK))
#define DRAW(field, call) VISIT(SINGLE_DRAW, #call, (out.field = (call), SCT_OK))

// The last arguments of a fill.
#define INTO(field) &out.field, COUNT, stride

// Each file in routes/ defines this, and makes a program of its own. The whole tour would not fit
// in a Cortex-M0's flash.
void follow_route(void);

void tour_emitters(sct_rng *rng, size_t stride);
void tour_geometry(void);
void tour_recovery(void);
void tour_samplers(sct_rng *rng, size_t stride);
void tour_shooters(size_t stride);
void tour_sizing(void);
void tour_targets(void);
void tour_weapon_ends(void);
void tour_weapons(size_t stride);

#endif // TOUR_H
