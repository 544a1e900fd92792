// Running a step on guarded memory. Whatever it may not write must be left as it was.

#include "../targets/float_exceptions.h"
#include "types.h"
#include <stdlib.h>
#include <string.h>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

enum { MAX_SPAN = 1 << 16 };

typedef struct {
    unsigned char *bytes, *before;
    size_t size;
} block;

// An aliased output has no block of its own.
typedef struct {
    block blocks[MAX_ARGUMENTS];
    void *pointers[MAX_ARGUMENTS];
    extent extents[MAX_ARGUMENTS];
} layout;

int is_pointer(role r) {
    return r != ROLE_VALUE && r != ROLE_RAW && r != ROLE_COUNT && r != ROLE_STRIDE;
}

int is_fill_output(role r) {
    return r == ROLE_ARRAY_OUT || r == ROLE_PLANE;
}

int is_output(role r) {
    return r == ROLE_IN_OUT || r == ROLE_OUT || r == ROLE_SAVE_BUFFER || is_fill_output(r);
}

// The first argument from `start` that has the role.
static size_t size_argument(const step *s, role r, size_t start) {
    while (s->call->parameters[start].role != r) {
        ++start;
    }
    size_t size;
    memcpy(&size, &s->arguments[start].value, sizeof size);
    return size;
}

extent extent_of(const step *s, size_t index) {
    const parameter p = s->call->parameters[index];
    const size_t element = p.type->element_size ? p.type->element_size : p.type->size;
    if (p.role == ROLE_LIST || p.role == ROLE_SAVE_BUFFER) {
        const size_t length = size_argument(s, ROLE_VALUE, index), most = p.type->size / element;
        return (extent){length < most ? length : most, element, element, 0};
    }
    if (!is_fill_output(p.role) && p.role != ROLE_ARRAY_IN) {
        return (extent){1, element, element, 0};
    }
    const size_t size = p.role == ROLE_PLANE ? sizeof(float) : element;
    const size_t count = size_argument(s, ROLE_COUNT, 0);
    size_t stride = p.role == ROLE_PLANE ? 0 : size_argument(s, ROLE_STRIDE, index);
    stride = stride == 0 ? size : stride;
    const argument *a = &s->arguments[index];
    if (stride < size || stride % p.type->field_size != 0 || (a->misalignment && !a->is_null) ||
        (count > 0 && count - 1 > (PTRDIFF_MAX - size) / stride)) {
        return (extent){count > 0, size, size, 1};
    }
    return (extent){count, stride, size, 0};
}

size_t span_of(extent e) {
    return e.count == 0 ? 0 : (e.count - 1) * e.stride + e.size;
}

// No function can tell that a well-formed buffer is larger than the memory behind it.
int fits_in_memory(const step *s) {
    for (size_t i = 0; i < s->count; ++i) {
        const extent e = extent_of(s, i);
        if (e.count > MAX_ELEMENTS || span_of(e) > MAX_SPAN) {
            return 0;
        }
    }
    return 1;
}

static unsigned char *allocate(block *b, size_t size, const conditions *under) {
    b->size = size + 2 * under->margin;
    b->bytes = malloc(b->size ? b->size : 1);
    b->before = malloc(b->size ? b->size : 1);
    if (!b->bytes || !b->before) {
        abort();
    }
    memset(b->bytes, under->canary, b->size);
    return b->bytes + under->margin;
}

// An array repeats the elements that its type has.
static void copy_in(const step *s, size_t index, const layout *l) {
    const extent e = l->extents[index];
    const size_t size = s->call->parameters[index].type->size;
    for (size_t i = 0; i < e.count; ++i) {
        const unsigned char *element = s->arguments[index].value.bytes + i * e.size % size;
        memcpy((char *)l->pointers[index] + i * e.stride, element, e.size);
    }
}

static void lay_out(const step *s, const conditions *under, layout *l) {
    const int is_aliased = under->is_aliased && s->alias_output != s->alias_target;
    size_t spans[MAX_ARGUMENTS] = {0};
    for (size_t i = 0; i < s->count; ++i) {
        l->extents[i] = extent_of(s, i);
        spans[i] = span_of(l->extents[i]) + s->arguments[i].misalignment;
        if (!is_aliased || (i != s->alias_output && i != s->alias_target)) {
            l->pointers[i] = allocate(&l->blocks[i], spans[i], under);
        }
    }
    if (is_aliased) {
        const size_t output = s->shift > 0 ? (size_t)s->shift : 0,
                     target = output - (size_t)s->shift;
        const size_t ends[] = {output + spans[s->alias_output], target + spans[s->alias_target]};
        unsigned char *start =
            allocate(&l->blocks[s->alias_target], ends[ends[1] > ends[0]], under);
        l->pointers[s->alias_output] = start + output;
        l->pointers[s->alias_target] = start + target;
    }
    for (size_t i = 0; i < s->count; ++i) {
        const role r = s->call->parameters[i].role;
        l->pointers[i] = (char *)l->pointers[i] + s->arguments[i].misalignment;
        if (r == ROLE_IN_OUT || !is_output(r)) {
            copy_in(s, i, l);
        }
        l->pointers[i] = s->arguments[i].is_null ? NULL : l->pointers[i];
    }
}

static void invoke(const step *s, const conditions *under, const layout *l, outcome *out) {
    require(sct_simd_set_cap(under->level) == SCT_OK, "a known level can be the cap");
#ifdef __SSE2__
    const unsigned usual = _mm_getcsr(), flush_to_zero = 0x8000, denormals_are_zero = 0x40;
    _mm_setcsr(under->flushes_to_zero ? usual | flush_to_zero | denormals_are_zero : usual);
#endif
    watch_exceptions(under->traps);
    s->call->invoke(&out->result, l->pointers);
    out->raised_an_exception = stop_watching_exceptions();
#ifdef __SSE2__
    _mm_setcsr(usual);
#endif
}

// Copies an output, and marks its bytes as free to change.
static size_t collect(const step *s, size_t index, const layout *l, void *to) {
    extent e = l->extents[index];
    if (s->call->parameters[index].role == ROLE_SAVE_BUFFER) {
        memcpy(&e.count, l->pointers[s->count - 1], sizeof e.count);
        require(e.count <= l->extents[index].count, "a save fits in its buffer");
    }
    const block *b = &l->blocks[l->blocks[index].bytes ? index : s->alias_target];
    for (size_t i = 0; i < e.count; ++i) {
        const unsigned char *element = (unsigned char *)l->pointers[index] + i * e.stride;
        memcpy((char *)to + i * e.size, element, e.size);
        memcpy(b->before + (element - b->bytes), element, e.size);
    }
    return e.count * e.size;
}

void run(const step *s, const conditions *under, outcome *out) {
    layout l = {0};
    lay_out(s, under, &l);
    for (const block *b = l.blocks; b < l.blocks + s->count; ++b) {
        if (b->bytes) {
            memcpy(b->before, b->bytes, b->size);
        }
    }

    invoke(s, under, &l, out);
    if (s->call->result == &sct_status_type) {
        memcpy(&out->status, &out->result, sizeof out->status);
    } else {
        out->status = expect(s, under->is_aliased).refusal;
    }

    for (size_t i = 0; i < s->count; ++i) {
        const int is_written = out->status == SCT_OK && is_output(s->call->parameters[i].role);
        out->outputs[i].size =
            is_written && l.pointers[i] ? collect(s, i, &l, out->outputs[i].room) : 0;
    }
    for (const block *b = l.blocks; b < l.blocks + s->count; ++b) {
        require(!b->bytes || memcmp(b->before, b->bytes, b->size) == 0,
                out->status == SCT_OK ? "only the outputs are written"
                                      : "a failure writes nothing and draws nothing");
        free(b->bytes);
        free(b->before);
    }
}
