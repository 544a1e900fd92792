// The catalogue of the C interface: a row for each function in calls/, and a description of each
// type in types/. From those, `begin_step` makes arguments that a game might pass to any function.
//
// Its judges know no function by name:
//
//   tests/bad_input         gives the arguments flaws, and checks the answers against the rules
//   tests/differential      gives them flaws, and compares the results with the release's
//   tests/targets/tour.c    leaves them good, and compares the results between targets and with C#
//
// Outside flaws/ it is freestanding C99. A step must be the same with any compiler and processor,
// so never choose twice in one expression, and do no arithmetic that rounds.
//
// With ONLY_RELEASED it must compile against the release's header too. So put whatever is newer
// inside `#ifndef ONLY_RELEASED`.

#ifndef CATALOGUE_H
#define CATALOGUE_H

#include <scattershot.h>

#if __STDC_HOSTED__
#include <string.h>
#else
void *memcpy(void *to, const void *from, size_t size);
void *memset(void *to, int value, size_t size);
int memcmp(const void *left, const void *right, size_t size);
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define ONE_OF(array) ((array)[below(COUNT_OF(array))])

#ifdef SMALL_VALUES
// A fill is two of the widest registers and a partial one. All this fits in 32 KB with the stack.
enum { MAX_COUNT = 37, MAX_PADDING = 1, MAX_TEXT = 1792, STEP_BYTES = 9216 };
#else
enum { MAX_COUNT = 600, MAX_PADDING = 4, MAX_TEXT = 1 << 14, STEP_BYTES = 1 << 14 };
#endif

enum { MAX_PARAMETERS = 10, MAX_ARGUMENTS = 22 };

// ---- Types ----

// What a type's fields are. Private words may change between releases, so no hash reads them.
typedef enum { INTEGERS, REALS, PRIVATE_WORDS } field_kind;

enum {
    // A number's size has limits, and these say what else is allowed.
    OR_ZERO = 1 << 0,
    SIGNED = 1 << 1,
    // It is refused when all its fields are zero, as a direction or a cone is.
    NOT_ALL_ZERO = 1 << 2,
    // The library does not check it. Corrupt bytes must be memory-safe, but may give any result.
    TRUSTED = 1 << 3,
    // A fill reads it in place, and so must not write over it.
    NOT_COPIED = 1 << 4,
    // A fill may write over it, element for element.
    IN_PLACE = 1 << 5,
    // Of a list: a flaw in it need not be found; its end is not read; its numbers never fall.
    MAY_GO_UNREAD = 1 << 6,
    MAY_BE_LONGER = 1 << 7,
    RISING = 1 << 8,
    // Words, in which any mistake may be found. As an output, they end in a NUL.
    PROSE = 1 << 9,
    // A stride that may be SCT_SHARED.
    MAY_BE_SHARED = 1 << 10,
    // Another release may give a meaning to other values than the usual ones.
    OPEN_ENDED = 1 << 11,
    // It has a mark from its `_default` function, which is none of its members.
    MARKED = 1 << 12,
    // A stride that may not be 0.
    REQUIRED = 1 << 13,
    // A buffer that is written while the inputs are read, and so must lie apart from them.
    STANDS_APART = 1 << 14,
    // A buffer that a failure may have written to.
    WORKED_IN = 1 << 15
};

typedef struct type type;
typedef struct parameter parameter;

// A part of a struct, with a type of its own.
typedef struct {
    const char *name;
    size_t offset;
    const type *type;
} member;

struct type {
    const char *name;
    // An array's size is that of the elements that are made. A longer one repeats them.
    size_t size, element_size, field_size;
    field_kind fields;
    unsigned traits;
    // The documented size of each field, if it has one.
    struct {
        double low, high;
    } limits;
    // What a game might put in each field. With neither this nor `make`, it is any integer.
    struct {
        float low, high;
    } usual;

    // The rest are optional. A list of members or of parameters ends at one with no type.
    const member *members;
    // Each way to fill in the pointers of a struct, as a list of further parameters.
    const parameter *const *layouts;
    void (*make)(void *zero_filled);
    // Sees what a caller can tell of `size` bytes of it, in place of its fields.
    void (*see)(const void *value, size_t size);
    // Mends a checksum, so that a flaw reaches the checks behind it.
    void (*fix_checksum)(void *value);
    // Of an output: whether a call that fails with this status writes it all the same.
    int (*is_written_despite)(sct_status status);
};

// ---- Calls ----

typedef enum {
    // By value. The library checks a VALUE, and takes a RAW one as it is.
    ROLE_VALUE,
    ROLE_RAW,
    // An array has the next count after it, or else the call's first, and any stride that comes
    // before the next pointer.
    ROLE_COUNT,
    ROLE_STRIDE,
    // One object, an array, a short packed list whose length comes next, and NUL-terminated text.
    ROLE_IN,
    ROLE_ARRAY_IN,
    ROLE_LIST,
    ROLE_STRING,
    ROLE_IN_OUT,
    // One object, an array, and one component of an array.
    ROLE_OUT,
    ROLE_ARRAY_OUT,
    ROLE_PLANE,
    // Bytes, whose capacity comes next. A buffer's is followed by the size that is used. A message
    // is written only on failure.
    ROLE_BUFFER,
    ROLE_MESSAGE
} role;

struct parameter {
    const type *type;
    uint8_t role, may_be_null;
    // In a layout: the field of the struct that it fills.
    uint16_t offset;
};

// This decides how often a call is made, and which budget its stack has.
typedef enum { QUICK, DRAW, FILL, FIRE, TEXT, OTHER, SEARCH, SELF_TEST, CALL_KINDS } call_kind;

typedef struct {
    const char *name;
    call_kind kind;
    // Each argument is the pointer to pass, or points to the value to pass.
    void (*invoke)(void *result, void *const *arguments);
    const type *result;
    parameter parameters[MAX_PARAMETERS + 1];
} call;

// lists.c. The builders are those in samplers/list.h, and then NULL.
extern const call *const CALLS[], *const BUILDERS[];
extern const size_t CALL_COUNT;
// calls.c. With MEASURE_STACK, a call puts its depth here unless this is NULL.
extern uint32_t *stack_depth_wanted;

// ---- Steps ----

typedef struct argument {
    const parameter *is;
    // An input's value, or NULL.
    void *value;
    // For a parameter of a layout, the struct that it belongs to.
    const struct argument *owner;
    uint8_t is_null, misalignment, was_zero_filled;
} argument;

// One call. The parameters of its structs' layouts follow its own.
typedef struct {
    const call *call;
    size_t count;
    argument arguments[MAX_ARGUMENTS];
    // If these indices differ, the output starts `shift` bytes after the start of the target.
    size_t alias_output, alias_target;
    ptrdiff_t shift;
    // An input was computed from a corrupted one, so results may be anything.
    int is_tainted;
    // It succeeded before its one flaw, so it can have only one cause to fail.
    int has_one_flaw;
    // The values, and whatever else lasts for one step.
    size_t used;
    uint64_t memory[STEP_BYTES / sizeof(uint64_t)];
} step;

// The memory behind one pointer.
typedef struct {
    size_t count, stride, size;
    // Its count, stride or address cannot describe a buffer.
    int is_bad;
} extent;

// step.c
extern step current;
// A judge may give a value of its own in place of a new one, and may look at each that is made.
extern int (*recall_value)(const type *t, void *value);
extern void (*note_value)(const type *t, const void *value);
void begin_step(const call *c);
void *reserve(size_t size);
void make_value(const type *t, void *value);
void make_new_value(const type *t, void *value);
float usual_float(const type *t);
// The latest argument of a type, for a value that must match it, as a shot does its weapon.
void *argument_of(const type *t);
// Of a list in a layout, which must then be NULL.
int is_empty_list(const parameter *list, const void *owner);
int uses_level(sct_simd level);
extern sct_simd chosen_level;

// extents.c
int is_pointer(const argument *a);
int is_input(const argument *a);
int is_output(const argument *a);
int is_array(const argument *a);
size_t size_in(const argument *a);
extent extent_of(const argument *a);
size_t span_of(extent e);
// Whether it is an array with a pointer and some elements, but 0 for a REQUIRED stride.
int lacks_its_stride(const argument *a);
// Puts the pointers to a layout's parameters into their struct.
void link_layouts(void *const *pointers);
void copy_in(const argument *a, extent e, void *to);
// The elements of an output that a call with this status writes.
extent written_by(const argument *a, void *const *pointers, sct_status status);

// in_place.c, for a step with no flaws. The second gives the call's status, if it has one.
void lay_out_in_place(void **pointers);
sct_status see_outputs(const void *result, void *const *pointers);

// choices.c. Every choice is read from the fuzzer's bytes, which are zeros past their end, or else
// from a seed.
void choose_from_bytes(const uint8_t *bytes, size_t size);
void choose_from_seed(uint64_t seed);
// Seeds the choices from a call's name. The first one counts up with `round`, so that it takes each
// builder or file in turn.
void choose_for_round(const call *c, uint64_t seed, uint64_t round);
int has_bytes_left(void);
uint64_t take(size_t bytes);
uint32_t below(size_t bound);
int one_in(size_t rounds);
// Mostly random, but also short, or made of the halves that codes and counters turn on.
uint64_t any_integer(void);
double within(float low, float high);
// SplitMix64's step.
uint64_t mixed(uint64_t hash, uint64_t word);

// fields.c
uint64_t bits_at(const type *t, const void *field);
void set_bits(const type *t, void *field, uint64_t bits);
double number_at(const type *t, const void *field);
void set_number(const type *t, void *field, double number);
float float_from_bits(uint32_t bits);
uint32_t bits_of_float(float number);
// A type's fields are its own, or else all those of its members. A judge may leave out those that
// another release could read differently.
extern int only_stable_fields;
size_t field_count(const type *t);
member field_of(const type *t, size_t index);
// The first field of the member with this name, or 0 if the type has none.
double number_named(const char *name, const type *t, const void *value);
int is_filled_with(int byte, const void *memory, size_t size);
size_t length_of(const char *text);
void append(char *text, const char *more);
int is_same_text(const char *a, const char *b);

// see.c. All that is seen goes into the digest. It is the same in any byte order and any layout.
extern uint64_t digest;
// A judge may print what is seen.
extern void (*show_field)(const type *t, uint64_t bits);
void see(const type *t, const void *value, size_t size);
void see_integer(uint64_t value);
void see_text(const char *text);

// Each judge defines this, and fails unless the rule holds.
void require(int holds, const char *rule);

#endif // CATALOGUE_H
