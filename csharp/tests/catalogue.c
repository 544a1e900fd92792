// The catalogue of calls, as a shared library for Game/Catalogue.cs. C and C# each make a step's
// call, and must leave the same digest.

#include "../../tests/catalogue/types.h"
#include <stdio.h>
#include <stdlib.h>

static void *pointers[MAX_ARGUMENTS];

void require(int holds, const char *rule) {
    if (!holds) {
        fprintf(stderr, "Broken: %s.\n", rule);
        abort();
    }
}

// Gives a pointer for each parameter: the one to pass, or one to the value to pass.
void *const *catalogue_prepare(const char *name, uint32_t round, int is_packed) {
    size_t row = 0;
    while (!is_same_text(CALLS[row]->name, name)) {
        require(++row < CALL_COUNT, "each function that C# declares has a row");
    }
    choose_for_round(CALLS[row], 0, round);
    begin_step(CALLS[row]);
    for (size_t i = 0; is_packed && i < current.count; ++i) {
        if (current.arguments[i].is->role == ROLE_STRIDE) {
            *(size_t *)current.arguments[i].value = 0;
        }
    }
    lay_out_in_place(pointers);
    return pointers;
}

void catalogue_call(void *result) {
    current.call->invoke(result, pointers);
}

uint64_t catalogue_digest(const void *result, sct_status *status) {
    digest = 0;
    *status = see_outputs(result, pointers);
    return digest;
}
