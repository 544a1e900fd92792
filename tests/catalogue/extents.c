// The memory that each argument stands for.

#include "catalogue.h"

int is_pointer(const argument *a) {
    return a->is->role >= ROLE_IN;
}

int is_input(const argument *a) {
    return a->is->role <= ROLE_IN_OUT;
}

int is_output(const argument *a) {
    return a->is->role >= ROLE_IN_OUT;
}

int is_array(const argument *a) {
    const role r = a->is->role;
    return r == ROLE_ARRAY_IN || r == ROLE_ARRAY_OUT || r == ROLE_PLANE;
}

size_t size_in(const argument *a) {
    return *(const size_t *)a->value;
}

static int is_sibling(const argument *a, const argument *other) {
    return other < current.arguments + current.count && other->owner == a->owner;
}

static size_t count_of(const argument *array) {
    for (const argument *a = array; is_sibling(array, a); ++a) {
        if (a->is->role == ROLE_COUNT) {
            return size_in(a);
        }
    }
    const argument *first = current.arguments;
    while (first->is->role != ROLE_COUNT) {
        ++first;
    }
    return size_in(first);
}

static const argument *stride_of(const argument *array) {
    for (const argument *a = array + 1; is_sibling(array, a) && !is_pointer(a); ++a) {
        if (a->is->role == ROLE_STRIDE) {
            return a;
        }
    }
    return NULL;
}

int lacks_its_stride(const argument *a) {
    const argument *given = is_array(a) && !a->is_null ? stride_of(a) : NULL;
    return given && given->is->type->traits & REQUIRED && size_in(given) == 0 && count_of(a) > 0;
}

static extent extent_of_array(const argument *a, size_t size) {
    const argument *given = stride_of(a);
    size_t count = count_of(a), stride = given && size_in(given) != 0 ? size_in(given) : size;
    if (given && given->is->type->traits & MAY_BE_SHARED && stride == SCT_SHARED) {
        count = count > 0;
        stride = size;
    }
    if (stride < size || stride % a->is->type->field_size != 0 ||
        (a->misalignment && !a->is_null) ||
        (count > 0 && count - 1 > (PTRDIFF_MAX - size) / stride)) {
        return (extent){count > 0, size, size, 1};
    }
    return (extent){count, stride, size, 0};
}

extent extent_of(const argument *a) {
    const type *t = a->is->type;
    const size_t size = t->element_size ? t->element_size : t->size;
    switch (a->is->role) {
    case ROLE_ARRAY_IN:
    case ROLE_ARRAY_OUT:
        return extent_of_array(a, size);
    case ROLE_PLANE:
        return extent_of_array(a, t->field_size);
    case ROLE_STRING:
        return (extent){length_of(a->value) + 1, 1, 1, 0};
    case ROLE_LIST:
    case ROLE_BUFFER:
    case ROLE_MESSAGE: {
        const size_t length = size_in(a + 1), most = t->size / size;
        return (extent){length < most ? length : most, size, size, 0};
    }
    default:
        return (extent){1, size, size, 0};
    }
}

size_t span_of(extent e) {
    return e.count == 0 ? 0 : (e.count - 1) * e.stride + e.size;
}

void link_layouts(void *const *pointers) {
    for (size_t i = 0; i < current.count; ++i) {
        const argument *a = &current.arguments[i];
        if (a->owner && is_pointer(a)) {
            memcpy((char *)a->owner->value + a->is->offset, &pointers[i], sizeof pointers[i]);
        }
    }
}

void copy_in(const argument *a, extent e, void *to) {
    const size_t size = a->is->type->size;
    if (e.stride == e.size && span_of(e) <= size) {
        memcpy(to, a->value, span_of(e));
        return;
    }
    for (size_t i = 0; i < e.count; ++i) {
        memcpy((char *)to + i * e.stride, (const char *)a->value + i * e.size % size, e.size);
    }
}

extent written_by(const argument *a, void *const *pointers, sct_status status) {
    void *const *own = pointers + (a - current.arguments);
    extent e = extent_of(a);
    const size_t room = e.count;
    int (*const is_written_despite)(sct_status) = a->is->type->is_written_despite;
    if (!*own || !is_output(a)) {
        e.count = 0;
    } else if (a->is->role == ROLE_MESSAGE) {
        const char *text = *own;
        for (e.count = 0; status != SCT_OK && e.count < room && text[e.count++] != '\0';) {
        }
    } else if (status != SCT_OK && !(is_written_despite && is_written_despite(status))) {
        const int is_size_of_text = a >= current.arguments + 2 && a[-2].is->role == ROLE_BUFFER &&
                                    a[-2].is->type->traits & PROSE;
        e.count = is_size_of_text && status == SCT_ERROR_TOO_SHORT;
    } else if (a->is->role == ROLE_BUFFER) {
        e.count = *(const size_t *)own[2] + ((a->is->type->traits & PROSE) != 0);
        require(e.count <= room, "what is written fits in its buffer");
    }
    return e;
}
