// Gives every row of the catalogue bad input, and checks each answer against the error rules.
//
// The rules say what must come of a step (rules.c, values.c). It is run first plainly and then
// aliased, at each vector level and under flush-to-zero, and the outcomes are judged (judge.c).

#ifndef JUDGE_H
#define JUDGE_H

#include "../catalogue/flaws/flaws.h"

// The call must fail, and any error status will do.
enum { ANY_FAILURE = -1 };

// What the rules ask of a step.
typedef struct {
    // How many causes it has to fail, and the last one's status.
    int refusals;
    sct_status refusal;
    int may_refuse, reads_prose;
    // An input is only memory-safe, so the outputs may be anything.
    int is_tainted;
} expectation;

// What a type asks beyond its limits and its members'. Each is optional.
typedef struct {
    const type *type;
    // The status for which an input must be refused, or SCT_OK.
    sct_status (*refusal)(const type *t, const void *value);
    // Whether an output is valid, such as a direction of unit length.
    int (*is_sound)(const type *t, const void *value);
    // Requires two functions to agree about an input.
    void (*cross_check)(const type *t, const void *value);
} type_rules;

// values.c and weapons.c. Each list ends at a row with no type.
extern const type_rules VALUE_RULES[], WEAPON_RULES[];

// rules.c
const type_rules *rules_of(const type *t);
// For the first `size` bytes of a value.
sct_status refusal_of(const type *t, const void *value, size_t size);
sct_status number_refusal(const type *t, double number);
// With two causes, either may be named.
sct_status either_refusal(sct_status first, sct_status second);
int is_sound(const type *t, const void *value);
expectation expect(int is_aliased);

// judge.c
#define NO_EXCEPTION "no call raises a floating-point exception"
typedef enum { SKIPPED, REFUSED, ACCEPTED } verdict;
verdict judge(void);

// sequence.c. Calls that take earlier calls' results, as the choices decide.
void keep_for_later(const type *t, const void *value, int is_tainted);
void run_sequence(void);

#endif // JUDGE_H
