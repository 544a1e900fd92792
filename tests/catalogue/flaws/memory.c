// Running a step on guarded memory. Whatever it may not write must be left as it was.

#include "../../targets/float_exceptions.h"
#include "../../targets/float_modes.h"
#include "flaws.h"
#include <stdlib.h>

enum { MAX_SPAN = 1 << 16 };

typedef struct {
    unsigned char *bytes, *before;
    size_t size;
} block;

// Only pointers have blocks, and an aliased output has none of its own.
typedef struct {
    block blocks[MAX_ARGUMENTS];
    void *pointers[MAX_ARGUMENTS];
    extent extents[MAX_ARGUMENTS];
} layout;

// A list may seem longer than its memory if its end is never read, as when its length is refused.
static int is_too_long(const argument *list) {
    const type *t = list->is->type, *length_type = list[1].is->type;
    const size_t given = size_in(list + 1);
    const int is_refused = length_type->limits.high > 0 && (double)given > length_type->limits.high;
    return given > t->size / t->element_size && !is_refused && !(t->traits & MAY_BE_LONGER);
}

int fits_in_memory(void) {
    for (const argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        if (is_array(a) ? extent_of(a).count > MAX_COUNT || span_of(extent_of(a)) > MAX_SPAN
                        : a->is->role == ROLE_LIST && is_too_long(a)) {
            return 0;
        }
    }
    return 1;
}

int is_overwritten(size_t index) {
    return index == current.alias_target && index != current.alias_output &&
           !is_array(&current.arguments[current.alias_output]);
}

static unsigned char *allocate(block *b, size_t size, const surroundings *under) {
    b->size = size + 2 * under->margin;
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): `run` frees every block.
    b->bytes = malloc(b->size ? b->size : 1);
    b->before = malloc(b->size ? b->size : 1);
    if (!b->bytes || !b->before) {
        abort();
    }
    memset(b->bytes, under->canary, b->size);
    return b->bytes + under->margin;
}

static void lay_out(const surroundings *under, layout *l) {
    const size_t written = current.alias_output, target = current.alias_target;
    const int is_aliased = under->is_aliased && written != target;
    size_t spans[MAX_ARGUMENTS] = {0};
    unsigned char *starts[MAX_ARGUMENTS] = {NULL};
    for (size_t i = 0; i < current.count; ++i) {
        const argument *a = &current.arguments[i];
        l->extents[i] = extent_of(a);
        l->blocks[i].bytes = NULL;
        spans[i] = span_of(l->extents[i]) + a->misalignment;
        if (is_pointer(a) && (!is_aliased || (i != written && i != target))) {
            starts[i] = allocate(&l->blocks[i], spans[i], under);
        }
    }
    if (is_aliased) {
        const size_t first = current.shift > 0 ? (size_t)current.shift : 0,
                     second = first - (size_t)current.shift;
        const size_t ends[] = {first + spans[written], second + spans[target]};
        unsigned char *start = allocate(&l->blocks[target], ends[ends[1] > ends[0]], under);
        starts[written] = start + first;
        starts[target] = start + second;
    }
    for (size_t i = 0; i < current.count; ++i) {
        const argument *a = &current.arguments[i];
        l->pointers[i] = !is_pointer(a) ? a->value
                         : a->is_null   ? NULL
                                        : starts[i] + a->misalignment;
    }
    link_layouts(l->pointers);
    for (size_t i = 0; i < current.count; ++i) {
        const argument *a = &current.arguments[i];
        if (is_pointer(a) && is_input(a) && !a->is_null) {
            copy_in(a, l->extents[i], l->pointers[i]);
        }
    }
}

static void toggle_modes(uintptr_t bits) {
#ifdef FLUSH_TO_ZERO
    uintptr_t modes = 0;
    READ_MODES(modes);
    modes ^= bits;
    WRITE_MODES(modes);
#else
    (void)bits;
#endif
}

static void copy_members(const type *t, char *to, const char *from) {
    if (!t->members) {
        memcpy(to, from, t->size);
    }
    for (const member *m = t->members; m && m->type; ++m) {
        copy_members(m->type, to + m->offset, from + m->offset);
    }
}

static void pack(const type *t, extent e, const char *from, output *to) {
    to->size = e.count * e.size;
    if (t->members && e.size == t->size && e.count == 1) {
        memset(to->bytes, 0, t->size);
        copy_members(t, (char *)to->bytes, from);
        return;
    }
    const size_t piece = e.stride == e.size ? to->size : e.size;
    // A lone element may have any stride, so no pointer is stepped past it.
    for (size_t i = 0; i * piece < to->size; ++i) {
        memcpy((char *)to->bytes + i * piece, from + i * e.stride, piece);
    }
}

// An output's bytes are free to change, and its padding has no value to compare.
static void blank_output(size_t index, const layout *l, extent e) {
    unsigned char *const first = l->pointers[index];
    const block *b = &l->blocks[l->blocks[index].bytes ? index : current.alias_target];
    for (size_t i = 0; first && i < e.count; ++i) {
        unsigned char *element = first + i * e.stride;
        memset(element, 0, e.size);
        memset(b->before + (element - b->bytes), 0, e.size);
    }
}

void run(const surroundings *under, outcome *out) {
    static output result;
    layout l;
    lay_out(under, &l);
    for (const block *b = l.blocks; b < l.blocks + current.count; ++b) {
        if (b->bytes) {
            memcpy(b->before, b->bytes, b->size);
        }
    }

    latest_surroundings = *under;
    require(uses_level(under->level), "a level that the processor has can be the cap");
    toggle_modes(under->modes);
    watch_exceptions(under->traps);
    current.call->invoke(result.bytes, l.pointers);
    out->raised_an_exception = stop_watching_exceptions();
    toggle_modes(under->modes);

    const type *t = current.call->result;
    pack(t, (extent){1, t->size, t->size, 0}, (const char *)result.bytes, &out->result);
    out->status = under->assumed_status;
    if (t == &sct_status_type) {
        memcpy(&out->status, result.bytes, sizeof out->status);
    }
    latest_status = out->status;
    extent written[MAX_ARGUMENTS];
    const size_t count = current.count;
    for (size_t i = 0; i < count; ++i) {
        written[i] = written_by(&current.arguments[i], l.pointers, out->status);
        pack(current.arguments[i].is->type, written[i], l.pointers[i], &out->outputs[i]);
    }
    for (size_t i = 0; i < count; ++i) {
        const int is_spoilt = out->status != SCT_OK && l.pointers[i] &&
                              current.arguments[i].is->type->traits & WORKED_IN;
        blank_output(i, &l, is_spoilt ? l.extents[i] : written[i]);
    }
    if (under->is_aliased && is_overwritten(current.alias_target)) {
        out->outputs[current.alias_target].size = 0;
    }
    for (const block *b = l.blocks; b < l.blocks + current.count; ++b) {
        if (b->bytes) {
            require(memcmp(b->before, b->bytes, b->size) == 0,
                    out->status == SCT_OK ? "only the outputs are written"
                                          : "a failure writes nothing and draws nothing");
            free(b->bytes);
            free(b->before);
        }
    }
}
