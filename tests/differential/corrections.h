// Results that have been changed on purpose since the release.

#ifndef CORRECTIONS_H
#define CORRECTIONS_H

#include "../catalogue/types.h"

// One case that is left out of the comparison. Every other call of its functions is still compared.
// It fails if it matches no call, or if those that it matches all give the release's results.
typedef struct {
    // What has changed, in one word.
    const char *name;
    // A function's name, in which a `*` stands for any letters or none.
    const char *functions;
    // A call matches if this holds for any argument, or for any value that went into making one,
    // such as a weapon's settings or the conditions of its earlier shots. It may also look at the
    // whole step, in `current`. With none, all match.
    int (*applies)(const type *t, const void *value);
    // If there is one, only the outputs of this type are left out.
    const type *output;
} correction;

// Up to the first with no name.
extern const correction CORRECTIONS[];
enum { MAX_CORRECTIONS = 32 };

#endif // CORRECTIONS_H
