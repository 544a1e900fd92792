// Turns each row of calls.h into a function that runs one round, and into an entry of CALLS.
//
// A row is `CALL(weight, result, function, parameters...)`. Each kind of parameter has three
// macros: MAKE_ declares it, PASS_ hands it over, and SEE_ looks at it after the call. They run
// from left to right, so a parameter may be made from those before it.

#include "differential.h"
#include <string.h>

// Weights. The cheaper a call is, and the more branches it has, the more rounds it gets.
enum { MOST = 1000, MANY = 250, SOME = 60, FEW = 10, FEWEST = 2, ONCE = 0 };

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.

// Each type `t` is seen by `see_t`.
#define SEEN_AS(t, see, number)                                                                    \
    static void see_##t(const char *name, const t *value) {                                        \
        see(name, value, sizeof(t) / sizeof(number));                                              \
    }
#define SEEN_AS_FLOATS(t) SEEN_AS(t, see_floats, uint32_t)
#define SEEN_AS_INTEGER(t)                                                                         \
    static void see_##t(const char *name, const t *value) {                                        \
        see_integer(name, (uint64_t)*value);                                                       \
    }

SEEN_AS_FLOATS(float)
SEEN_AS_FLOATS(sct_pair)
SEEN_AS_FLOATS(sct_point2)
SEEN_AS_FLOATS(sct_point3)
SEEN_AS_FLOATS(sct_vec2)
SEEN_AS_FLOATS(sct_vec3)
SEEN_AS_FLOATS(sct_dir2)
SEEN_AS_FLOATS(sct_dir3)
SEEN_AS_FLOATS(sct_quat)
SEEN_AS_FLOATS(sct_aim)
SEEN_AS(sct_point2d, see_doubles, double)
SEEN_AS(sct_point3d, see_doubles, double)
SEEN_AS_INTEGER(uint8_t)
SEEN_AS_INTEGER(uint16_t)
SEEN_AS_INTEGER(uint32_t)
SEEN_AS_INTEGER(uint64_t)
SEEN_AS_INTEGER(int64_t)
SEEN_AS_INTEGER(size_t)

static void see_sct_status(const char *name, const sct_status *status) {
    see_status(name, *status);
}

static void see_sct_shot_key(const char *name, const sct_shot_key *key) {
    see_integer(name, key->match_seed);
    see_integer(name, key->shooter);
    see_integer(name, key->shot_number);
}

static void see_sct_polar(const char *name, const sct_polar *polar) {
    see_floats(name, &polar->spare, 1);
    see_integer(name, polar->has_spare);
}

typedef const char *text;
static void see_text(const char *name, const text *words) {
    see_bytes(name, *words, strlen(*words));
}

// The version rises, and the level is the machine's, so only this much of each must stay.
typedef uint32_t version, level;
static void see_version(const char *name, const version *number) {
    see_integer(name, *number >= SCT_VERSION);
}
static void see_level(const char *name, const level *in_use) {
    see_integer(name, *in_use == chosen_level);
}

static int is_unwritten(const void *output, size_t size) {
    const uint8_t *bytes = output;
    return bytes[0] == UNWRITTEN && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static void see_buffer(const buffer *out, size_t element_size) {
    if (element_size == 1) {
        see_bytes("buffer", out->memory, out->size);
    } else {
        see_floats("buffer", out->memory, out->size / sizeof(float));
    }
}

// Codes and levels that the release knows, and some that no release will.
static uint32_t any_known(uint32_t first, uint32_t last) {
    return one_in(16) ? UINT32_MAX - below(1000) : first + below(last - first + 1);
}

static sct_status any_status(void) {
    static const uint32_t RANGES[][2] = {{SCT_OK, SCT_ERROR_UNREACHABLE},
                                         {SCT_ERROR_NULL_POINTER, SCT_ERROR_VERSION_MISMATCH},
                                         {SCT_SELF_TEST_GENERATORS, SCT_SELF_TEST_VECTOR_FILLS}};
    const uint32_t *range = ONE_OF(RANGES);
    return (sct_status)any_known(range[0], range[1]);
}

static sct_simd any_level(void) {
    return one_in(8) ? SCT_SIMD_UNCAPPED : any_known(SCT_SIMD_SCALAR, SCT_SIMD_WASM128);
}

static sct_polar any_polar(void) {
    sct_polar polar;
    polar.spare = any_float();
    polar.has_spare = below(3);
    return polar;
}

static size_t index_below(size_t count) {
    return one_in(16) ? count : below(count);
}

static sct_vec2 any_offset(void) {
    sct_vec2 offset;
    offset.x = any_signed(0.1F, MAX_SCALE);
    offset.y = any_signed(0.1F, MAX_SCALE);
    return offset;
}

static sct_vec2 corner_beyond(sct_vec2 corner) {
    corner.x += any_size(0.2F, MAX_SCALE);
    corner.y += any_size(0.2F, MAX_SCALE);
    return corner;
}

#define OR_NULL(pointer) (one_in(256) ? NULL : (pointer))

// No parameter.
#define MAKE_VOID()
#define PASS_VOID()
#define SEE_VOID()

// By value.
#define MAKE_VALUE(t, name, value)                                                                 \
    t name = value;                                                                                \
    if (is_tracing) {                                                                              \
        see_##t(#name, &name);                                                                     \
    }
#define PASS_VALUE(t, name, value) name
#define SEE_VALUE(t, name, value)

// By a pointer to const.
#define MAKE_IN(t, name, value) MAKE_VALUE(t, name, value) t *const name##_pointer = OR_NULL(&name);
#define PASS_IN(t, name, value) name##_pointer
#define SEE_IN(t, name, value)

// Read, and then changed.
#define MAKE_IN_OUT MAKE_IN
#define PASS_IN_OUT PASS_IN
#define SEE_IN_OUT(t, name, value) see_##t(#name, &name);

#define MAKE_RNG() MAKE_IN(sct_rng, rng, any_rng())
#define PASS_RNG() rng_pointer
#define SEE_RNG() see_sct_rng("rng", &rng);

// Written on success, and otherwise left alone.
#define MAKE_OUT(t)                                                                                \
    t out;                                                                                         \
    memset(&out, UNWRITTEN, sizeof out);                                                           \
    t *out_pointer = OR_NULL(&out);
#define PASS_OUT(t) out_pointer
#define SEE_OUT(t)                                                                                 \
    if (out_pointer && !is_unwritten(out_pointer, sizeof out)) {                                   \
        see_##t("out", out_pointer);                                                               \
    }

// An output and an input of one type, which may be one object.
#define MAKE_OUT_FROM(t, value)                                                                    \
    MAKE_OUT(t) MAKE_IN(t, from, value) out_pointer = one_in(3) ? &from : out_pointer;
#define PASS_OUT_FROM(t, value) out_pointer, from_pointer
#define SEE_OUT_FROM(t, value) SEE_OUT(t)

// A pointer, a count and a stride.
#define MAKE_ARRAY(t, length)                                                                      \
    const buffer out = any_buffer(0, sizeof(t), length);                                           \
    t *const out_pointer = OR_NULL(out.start);
#define PASS_ARRAY(t, length) out_pointer, out.count, out.stride
#define SEE_ARRAY(t, length) see_buffer(&out, sizeof(t));

#define MAKE_FILL(t) MAKE_ARRAY(t, any_count())
#define PASS_FILL(t) PASS_ARRAY(t, )
#define SEE_FILL(t) SEE_ARRAY(t, )

// An array for each of `n` components, and a count.
#define MAKE_PLANES_OF(n, length)                                                                  \
    const size_t count = length;                                                                   \
    see_integer("count", count);                                                                   \
    buffer planes[n];                                                                              \
    for (size_t i = 0; i < n; ++i) {                                                               \
        planes[i] = any_plane(i, count);                                                           \
        planes[i].start = OR_NULL(planes[i].start);                                                \
    }
#define PASS_PLANES_OF(n, length) PASS_PLANES(n)
#define SEE_PLANES_OF(n, length) SEE_PLANES(n)

#define MAKE_PLANES(n) MAKE_PLANES_OF(n, any_count())
#define PASS_PLANES(n) PLANES_##n, count
#define PLANES_2 planes[0].start, planes[1].start
#define PLANES_3 PLANES_2, planes[2].start
#define PLANES_4 PLANES_3, planes[3].start
#define SEE_PLANES(n)                                                                              \
    for (size_t i = 0; i < n; ++i) {                                                               \
        see_buffer(&planes[i], sizeof(float));                                                     \
    }

// Vectors to read, and their stride.
#define MAKE_AXES()                                                                                \
    const buffer axes = any_buffer(BUFFER_SLOTS - 1, sizeof(sct_vec3), any_count());               \
    put_axes(&axes);
#define PASS_AXES() axes.start, axes.stride
#define SEE_AXES()

// A direction for each axis, which may go in its place.
#define MAKE_FILL_FOR_AXES()                                                                       \
    const int is_in_place = one_in(4) && axes.stride % sizeof(float) == 0;                         \
    const buffer out = is_in_place ? axes : any_buffer(0, sizeof(sct_dir3), axes.count);
#define PASS_FILL_FOR_AXES() out.start, out.count, out.stride
#define SEE_FILL_FOR_AXES() SEE_FILL(sct_dir3)

#define MAKE_RADII() const curve table = any_curve();
#define PASS_RADII() table.radii, table.count
#define SEE_RADII()

// Bytes to load, and their number.
#define MAKE_SAVED(value)                                                                          \
    const saved record = value;                                                                    \
    see_bytes("bytes", record.bytes, record.size);
#define PASS_SAVED(value) record.bytes, record.size
#define SEE_SAVED(value)

// Bytes to save to, their number, and the number used.
#define MAKE_ROOM()                                                                                \
    saved room = {{0}, 0};                                                                         \
    MAKE_VALUE(size_t, capacity, one_in(2) ? sizeof room.bytes : below(sizeof room.bytes))
#define PASS_ROOM() room.bytes, capacity, &room.size
#define SEE_ROOM()                                                                                 \
    see_bytes("bytes", room.bytes, sizeof room.bytes);                                             \
    see_integer("size", room.size);

// A cap on the vector level, which lasts for the one round.
#define MAKE_CAP() MAKE_VALUE(uint32_t, cap, any_level())
#define PASS_CAP() cap
#define SEE_CAP()                                                                                  \
    see_integer("is_obeyed", sct_simd_lanes(cap) == 0 ||                                           \
                                 sct_simd_lanes(sct_simd_level()) <= sct_simd_lanes(cap));         \
    sct_simd_set_cap(chosen_level);

// Puts `step` before each of up to seven parameters, and `between()` between them.
#define EACH(step, between, ...)                                                                   \
    EIGHTH(__VA_ARGS__, EACH_7, EACH_6, EACH_5, EACH_4, EACH_3, EACH_2, EACH_1, )                  \
    (step, between, __VA_ARGS__)
#define EIGHTH(a, b, c, d, e, f, g, eighth, ...) eighth
#define EACH_1(step, between, first) step##first
#define EACH_2(step, between, first, ...) step##first between() EACH_1(step, between, __VA_ARGS__)
#define EACH_3(step, between, first, ...) step##first between() EACH_2(step, between, __VA_ARGS__)
#define EACH_4(step, between, first, ...) step##first between() EACH_3(step, between, __VA_ARGS__)
#define EACH_5(step, between, first, ...) step##first between() EACH_4(step, between, __VA_ARGS__)
#define EACH_6(step, between, first, ...) step##first between() EACH_5(step, between, __VA_ARGS__)
#define EACH_7(step, between, first, ...) step##first between() EACH_6(step, between, __VA_ARGS__)
#define COMMA() ,
#define NOTHING()

#define CALL(weight, t, function, ...)                                                             \
    static void run_##function(void) {                                                             \
        EACH(MAKE_, NOTHING, __VA_ARGS__)                                                          \
        before_call();                                                                             \
        const t result = function(EACH(PASS_, COMMA, __VA_ARGS__));                                \
        after_call();                                                                              \
        see_##t("result", &result);                                                                \
        EACH(SEE_, NOTHING, __VA_ARGS__)                                                           \
    }
// NOLINTEND(bugprone-macro-parentheses)
#include "calls.h"
#undef CALL

#define CALL(weight, t, function, ...) {#function, weight, run_##function},
const call CALLS[] = {
#include "calls.h"
};
const size_t CALL_COUNT = COUNT_OF(CALLS);
