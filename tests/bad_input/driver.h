// Drives every exported function with bad input, and checks each answer against the error rules.
//
// A step is one call. Its arguments start as values that a game might pass (step.c), and are then
// given flaws (flaws.c). The rules say what must come of it (rules.c). It is run on guarded memory
// (memory.c), first plainly and then aliased, at each vector level and under flush-to-zero, and
// the outcomes are judged (judge.c). Only the tables in calls/ and types/ know the API.

#ifndef DRIVER_H
#define DRIVER_H

#include <scattershot.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { MAX_ARGUMENTS = 10, MAX_ELEMENTS = 512, MAX_ELEMENT_SIZE = 16 };

// The call must fail, and any error status will do.
enum { ANY_FAILURE = -1 };

// The random or fuzzed bytes from which every choice is made. Past their end, they are zeros.
typedef struct {
    const uint8_t *next;
    size_t left;
} source;

typedef struct step step;

// What a type's fields are, and so which bad values they are given.
typedef enum { INTEGERS, REALS, PRIVATE_WORDS } field_kind;

enum {
    // Traits of a number. Its size has limits, and these say what else is allowed.
    OR_ZERO = 1 << 0,
    SIGNED = 1 << 1,
    // It is refused when all its fields are zero, as a direction or a cone is.
    NOT_ALL_ZERO = 1 << 2,
    // The library does not check it. Corrupt bytes must be memory-safe, but may give any result.
    TRUSTED = 1 << 3,
    // A fill reads it in place, and so must not write over it.
    NOT_COPIED = 1 << 4,
    // Traits of a list.
    MAY_GO_UNREAD = 1 << 5,
    MAY_BE_LONGER = 1 << 6,
    RISING = 1 << 7
};

typedef struct {
    double low, high;
} interval;

typedef struct type type;

// A part of a struct, with a type of its own.
typedef struct {
    size_t offset;
    const type *type;
} member;

struct type {
    const char *name;
    size_t size, field_size;
    // For a list, of one element.
    size_t element_size;
    field_kind fields;
    unsigned traits;
    // The documented size of each field, if it has one, and values that a game might use.
    interval limits, usual;
    // The rest are optional. `make` takes the place of `usual`.
    void (*make)(step *s, void *value);
    // The status for which an input must be refused, or SCT_OK.
    sct_status (*refusal)(const void *value);
    // Whether an output is valid, such as a direction of unit length.
    int (*is_sound)(const void *value);
    // Whether flaws have reached a part of it that nothing checks.
    int (*is_corrupted)(const void *usual, const void *flawed);
    // Mends a checksum, so that a flaw reaches the checks behind it.
    void (*fix_checksum)(void *value);
    // Each is given the edges of its own type. They run up to the first with no type.
    const member *members;
};

typedef enum {
    // By value. The library checks a VALUE, and takes a RAW one as it is.
    ROLE_VALUE,
    ROLE_RAW,
    // One object.
    ROLE_IN,
    ROLE_IN_OUT,
    ROLE_OUT,
    // The buffers of a fill, which share its count. A stride belongs to the array before it.
    ROLE_ARRAY_IN,
    ROLE_ARRAY_OUT,
    ROLE_PLANE,
    ROLE_COUNT,
    ROLE_STRIDE,
    // A short packed input, or room for saved bytes. Its length comes next.
    ROLE_LIST,
    ROLE_SAVE_BUFFER
} role;

typedef struct {
    role role;
    const type *type;
} parameter;

typedef struct {
    const char *name;
    // Each argument is the pointer to pass, or points to the value to pass.
    void (*invoke)(void *result, void *const *arguments);
    const type *result;
    // Up to the first with no type.
    parameter parameters[MAX_ARGUMENTS + 1];
} call;

// Room for a value of any type.
typedef union {
    unsigned char bytes[sizeof(sct_weapon)];
    sct_weapon aligned;
} storage;

typedef struct {
    storage usual, value;
    int is_null;
    size_t misalignment;
} argument;

struct step {
    const call *call;
    source *source;
    size_t count;
    argument arguments[MAX_ARGUMENTS];
    // If these indices differ, the output starts `shift` bytes after the start of the target.
    size_t alias_output, alias_target;
    ptrdiff_t shift;
    // An input was corrupted, or was computed from one that was, so results may be anything.
    int is_tainted;
    // It succeeded before its one flaw, so it can have only one cause to fail.
    int has_one_flaw;
};

// The memory behind one pointer.
typedef struct {
    size_t count, stride, size;
    // Its count, stride or address cannot describe a buffer.
    int is_bad;
} extent;

// What the rules ask of a step.
typedef struct {
    // How many causes it has to fail, and the last one's status.
    int refusals;
    sct_status refusal;
    int may_refuse;
    // An input is only memory-safe, so the outputs may be anything.
    int is_tainted;
} expectation;

typedef struct {
    sct_simd level;
    int is_aliased, flushes_to_zero;
    // Bytes of canary either side of each object. With none, a memory checker sees stray reads.
    size_t margin;
    unsigned char canary;
    // The floating-point exceptions are unmasked, where they can be.
    int traps;
} conditions;

typedef struct {
    sct_status status;
    storage result;
    int raised_an_exception;
    // What each argument was left holding, packed.
    struct {
        storage room[(size_t)MAX_ELEMENTS * MAX_ELEMENT_SIZE / sizeof(storage)];
        size_t size;
    } outputs[MAX_ARGUMENTS];
} outcome;

typedef struct {
    // How many of this family an argument can be given.
    size_t (*count)(const step *s, size_t index);
    void (*apply)(step *s, size_t index, size_t which);
} flaw_family;

// calls.c
extern const call CALLS[];
extern const size_t CALL_COUNT;

// source.c
uint64_t take(source *from, size_t bytes);
size_t choose(source *from, size_t options);
double within(source *from, interval range);

// fields.c
int is_filled_with(int byte, const void *memory, size_t size);
uint64_t field_bits(const type *t, const void *value, size_t field);
void set_field_bits(const type *t, void *value, size_t field, uint64_t bits);
double field_number(const type *t, const void *value, size_t field);
void set_field_number(const type *t, void *value, size_t field, double number);

// step.c
void begin_step(step *s, const call *c, source *from);
void make_usual_value(step *s, const type *t, void *value);
void make_value(step *s, const type *t, void *value);
float usual_or_end(step *s, const type *t);
const void *earlier_argument(const step *s, const type *t);
void keep_for_later(const type *t, const void *value, int is_tainted);
void forget_kept_values(void);
void run_sequence(const uint8_t *bytes, size_t size);

// flaws.c
extern const flaw_family FLAWS[];
extern const size_t FLAW_COUNT;

// rules.c
sct_status refusal_of(const type *t, const void *value, size_t size);
sct_status either_refusal(sct_status first, sct_status second);
sct_status members_refusal(const type *t, const void *value);
int is_sound(const type *t, const void *value);
expectation expect(const step *s, int is_aliased);

// memory.c
int is_pointer(role r);
int is_output(role r);
int is_fill_output(role r);
extent extent_of(const step *s, size_t index);
size_t span_of(extent e);
int fits_in_memory(const step *s);
void run(const step *s, const conditions *under, outcome *out);

// judge.c
#define NO_EXCEPTION "no call raises a floating-point exception"
typedef enum { SKIPPED, REFUSED, ACCEPTED } verdict;
verdict judge(const step *s);
void require(int holds, const char *rule);

#endif // DRIVER_H
