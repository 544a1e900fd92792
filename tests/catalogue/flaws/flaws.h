// Spoiling a step's arguments, and running it on guarded memory. This needs the C library.

#ifndef FLAWS_H
#define FLAWS_H

#include "../types.h"
#include <stdio.h>

// flaws.c

typedef struct {
    // How many of this family an argument can be given.
    size_t (*count)(const argument *a);
    void (*apply)(argument *a, size_t which);
} flaw_family;

extern const flaw_family FLAWS[];
extern const size_t FLAW_COUNT;
void add_any_flaw(void);
// Call this after `begin_step`. The two below give that step again, whole or any part of it.
void remember_usual_step(void);
void restore_usual_step(void);
const void *usual_copy_of(const void *part);

// awkward.c

int can_be_awkward(const argument *a);
void make_awkward(argument *a);

// memory.c

typedef struct {
    sct_simd level;
    // Bits of the floating-point unit's control register.
    uintptr_t modes;
    int is_aliased;
    // Bytes of canary either side of each object. With none, a memory checker sees stray reads.
    size_t margin;
    unsigned char canary;
    // The floating-point exceptions are unmasked, where they can be.
    int traps;
    // What to take for the status of a call that returns none.
    sct_status assumed_status;
} surroundings;

// What a call wrote: packed, and with zeros for whatever is no member of a struct.
typedef struct {
    size_t size;
    uint64_t bytes[MAX_TEXT / sizeof(uint64_t)];
} output;

typedef struct {
    sct_status status;
    int raised_an_exception;
    output result, outputs[MAX_ARGUMENTS];
} outcome;

// Whether the step can be run. No function can tell that a buffer is larger than its memory.
int fits_in_memory(void);
// Whether aliasing puts a single output over this argument, so that its own result is lost.
int is_overwritten(size_t index);
void run(const surroundings *under, outcome *out);

// report.c, which also defines `require`.

// Those of the latest run.
extern surroundings latest_surroundings;
extern sct_status latest_status;
void print_field(FILE *to, const type *t, uint64_t bits);
void print_fields(FILE *to, const type *t, const void *value);
void print_argument(FILE *to, const argument *a);

#endif // FLAWS_H
