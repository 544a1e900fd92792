// Calls every released function on seeded inputs, and hashes all that a caller can see of the
// results. Built against two libraries, it must print the same. See docs/compatibility.md.
//
// The hashes are also recorded, so inputs must not depend on the compiler or the processor: never
// draw twice in one expression, and use nothing from the C maths library but `sqrtf`.

#ifndef DIFFERENTIAL_H
#define DIFFERENTIAL_H

#include <scattershot.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define ONE_OF(array) ((array)[below(COUNT_OF(array))])

#define PI 3.14159265F
#define MAX_SCALE 1e12F
// What an output holds before the call, in every byte.
#define UNWRITTEN 0x5a

// calls.c

typedef struct call {
    const char *name;
    // How many rounds it gets, in thousandths of those asked for.
    uint32_t weight;
    // One round: draws the arguments, makes the call and sees the results.
    void (*run)(void);
} call;

extern const call CALLS[];
extern const size_t CALL_COUNT;

// main.c

// The vector level of this run.
extern sct_simd chosen_level;
// Whether values are printed.
extern int is_tracing;

// These go round the call under test, which alone runs with flush-to-zero. From the second until
// the round ends, whatever is seen is a result, and is hashed.
void before_call(void);
void after_call(void);

void see_floats(const char *name, const void *values, size_t count);
void see_doubles(const char *name, const void *values, size_t count);
void see_bytes(const char *name, const void *values, size_t count);
void see_integer(const char *name, uint64_t value);
void see_status(const char *name, sct_status status);

// numbers.c

void seed_inputs(uint64_t seed);
// SplitMix64's step: a hash of `hash` and `word`.
uint64_t mixed(uint64_t hash, uint64_t word);
uint64_t any_word(void);
uint32_t below(size_t bound);
int one_in(size_t rounds);
// Mostly random, but also short, or made of the halves that codes and counters turn on.
uint64_t any_integer(void);
// From 0 to 1.
float any_fraction(void);
float either_sign(float x);
// Up to `steps` floats away from `x`.
float nudged(float x, uint32_t steps);
// A positive float whose exponent is in this range. Below -126 it is subnormal.
float with_exponent(int lowest, int highest);
// Ordinary, of any exponent, zero, infinite or NaN.
float any_float(void);
// 0, or from 1e-12 to `limit`, and mostly below `usual`.
float good_size(float usual, float limit);
// Mostly that, but also either side of each limit, or any float.
float any_size(float usual, float limit);
// The same, of either sign.
float any_signed(float usual, float limit);

// geometry.c

sct_vec2 any_vec2(void);
sct_vec3 any_vec3(void);
sct_dir2 any_dir2(void);
sct_dir3 any_dir3(void);
sct_dir2 dir2_near(sct_dir2 other);
sct_dir3 dir3_near(sct_dir3 other);
// A hint for up: often a world axis, or parallel or nearly parallel to x, y and z.
sct_vec3 hint_for(float x, float y, float z);
sct_point2 any_point2(void);
sct_point3 any_point3(void);
sct_point2d any_point2d(void);
sct_point3d any_point3d(void);
sct_point2 point2_near(sct_point2 from);
sct_point3 point3_near(sct_point3 from);
sct_point2d point2d_near(sct_point2d from);
sct_point3d point3d_near(sct_point3d from);
// Built by the library, or filled in by hand.
sct_aim any_aim(void);

// saved.c

typedef struct saved {
    uint8_t bytes[SCT_MAX_SAVED_BYTES];
    size_t size;
} saved;

sct_rng any_rng(void);
// A state that no weapon need have left.
sct_weapon_state forged_state(void);
// Whole, cut short, damaged or of the other kind.
saved any_saved_rng(void);
saved any_saved_state(void);
void see_sct_rng(const char *name, const sct_rng *rng);
void see_sct_weapon_state(const char *name, const sct_weapon_state *state);

// samplers.c. The bytes of a private struct may change, so it is seen through what it draws.

typedef struct curve {
    float radii[SCT_MAX_CURVE_RADII + 1];
    size_t count;
} curve;

curve any_curve(void);
sct_cone any_cone(void);
sct_disc any_disc(void);
sct_ball any_ball(void);
sct_spread any_spread(void);
sct_fan any_fan(void);
void see_sct_cone(const char *name, const sct_cone *cone);
void see_sct_disc(const char *name, const sct_disc *disc);
void see_sct_ball(const char *name, const sct_ball *ball);
void see_sct_spread(const char *name, const sct_spread *spread);
void see_sct_fan(const char *name, const sct_fan *fan);

// buffers.c

typedef struct buffer {
    void *start;
    size_t count, stride;
    // The memory to look at afterwards, which has a margin at each end.
    uint8_t *memory;
    size_t size;
} buffer;

enum { BUFFER_SLOTS = 4 };

// A length for a fill: on and about the sizes of registers and blocks.
size_t any_count(void);
// Packed, strided or badly strided. Buffers in different slots do not overlap.
buffer any_buffer(size_t slot, size_t element_size, size_t count);
buffer any_plane(size_t slot, size_t count);
// Puts a vector in each element.
void put_axes(const buffer *axes);

// weapons.c

sct_shot_key any_key(void);
float any_multiplier(void);
// Mostly soon after the last shot, and often just where a delay ends.
int64_t time_after(const sct_weapon_state *state);

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of names.
#define DECLARE_WEAPON(weapon, shot)                                                               \
    sct_##weapon##_settings any_##weapon##_settings(void);                                         \
    sct_##weapon any_##weapon(void);                                                               \
    sct_weapon_state state_of_##weapon(const sct_##weapon *built);                                 \
    sct_##shot any_##shot(const sct_##weapon *built);                                              \
    void see_sct_##weapon##_settings(const char *name, const sct_##weapon##_settings *settings);   \
    void see_sct_##weapon##_reading(const char *name, const sct_##weapon##_reading *reading);      \
    void see_sct_##weapon(const char *name, const sct_##weapon *built);                            \
    void see_sct_##shot(const char *name, const sct_##shot *fired)
// NOLINTEND(bugprone-macro-parentheses)

DECLARE_WEAPON(weapon, shot);
DECLARE_WEAPON(weapon2, shot2);

// Declares a value that goes into building an argument, and shows it in a trace.
#define GIVEN_FLOAT(name, value)                                                                   \
    const float name = value;                                                                      \
    see_floats(#name, &(name), 1)

#endif // DIFFERENTIAL_H
