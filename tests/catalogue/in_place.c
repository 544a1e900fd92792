// Making a step's call on the step's own memory, which takes the least of it.

#include "types.h"

void lay_out_in_place(void **pointers) {
    for (size_t i = 0; i < current.count; ++i) {
        const argument *a = &current.arguments[i];
        const extent e = extent_of(a);
        pointers[i] = a->value;
        // An output may be the same object as an input, and there is no room for two weapons.
        for (size_t other = 0; a->is->role == ROLE_OUT && other < current.count; ++other) {
            const argument *input = &current.arguments[other];
            if (input->is->role == ROLE_IN && input->is->type == a->is->type) {
                pointers[i] = input->value;
            }
        }
        if (!pointers[i] || is_array(a)) {
            pointers[i] = memset(reserve(span_of(e)), 0, span_of(e));
        }
        pointers[i] = a->is_null ? NULL : pointers[i];
    }
    link_layouts(pointers);
    for (size_t i = 0; i < current.count; ++i) {
        const argument *a = &current.arguments[i];
        if (a->is->role == ROLE_ARRAY_IN && pointers[i]) {
            copy_in(a, extent_of(a), pointers[i]);
        }
    }
}

sct_status see_outputs(const void *result, void *const *pointers) {
    const type *t = current.call->result;
    const sct_status status = t == &sct_status_type ? *(const sct_status *)result : SCT_OK;
    see(t, result, t->size);
    for (size_t i = 0; i < current.count; ++i) {
        const extent e = written_by(&current.arguments[i], pointers, status);
        const size_t span = span_of(e), piece = e.stride == e.size ? span : e.size;
        for (size_t at = 0; at < span; at += piece + e.stride - e.size) {
            const char *element = (const char *)pointers[i] + at;
            see(current.arguments[i].is->type, element, piece);
            require(at + piece == span || is_filled_with(0, element + piece, e.stride - e.size),
                    "nothing is written between elements");
        }
    }
    return status;
}
