// The error rules, restated: what a step must come to, worked out without the library.

#include "driver.h"
#include <math.h>
#include <string.h>

static sct_status number_refusal(const type *t, double number) {
    if (isnan(number)) {
        return SCT_ERROR_NOT_A_NUMBER;
    }
    if (isinf(number)) {
        return SCT_ERROR_INFINITE;
    }
    if (number == 0 && t->limits.low <= 1) {
        return t->limits.low == 0 || t->traits & OR_ZERO ? SCT_OK : SCT_ERROR_ZERO;
    }
    if (number < 0 && !(t->traits & SIGNED)) {
        return SCT_ERROR_NEGATIVE;
    }
    return fabs(number) < t->limits.low    ? SCT_ERROR_TOO_SMALL
           : fabs(number) > t->limits.high ? SCT_ERROR_TOO_LARGE
                                           : SCT_OK;
}

// With two causes, either may be named.
sct_status either_refusal(sct_status first, sct_status second) {
    return first == SCT_OK ? second : second == SCT_OK || second == first ? first : ANY_FAILURE;
}

// For the first `size` bytes of a value.
sct_status refusal_of(const type *t, const void *value, size_t size) {
    if (t->limits.high == 0) {
        const int is_unbuilt = t->traits & NOT_ALL_ZERO && is_filled_with(0, value, size);
        return is_unbuilt ? SCT_ERROR_NOT_BUILT : t->refusal ? t->refusal(value) : SCT_OK;
    }
    sct_status refusal = SCT_OK;
    int is_zero = 1, falls = 0;
    for (size_t field = 0; field < size / t->field_size; ++field) {
        const double number = field_number(t, value, field);
        const sct_status own = number_refusal(t, number);
        refusal = either_refusal(refusal, own);
        is_zero &= number == 0;
        falls |= own == SCT_OK && field > 0 && number < field_number(t, value, field - 1);
    }
    if (refusal != SCT_OK && falls && t->traits & RISING) {
        return ANY_FAILURE; // The order is a second flaw, and either may be named.
    }
    return is_zero && t->traits & NOT_ALL_ZERO ? SCT_ERROR_ZERO : refusal;
}

sct_status members_refusal(const type *t, const void *value) {
    sct_status refusal = SCT_OK;
    for (const member *m = t->members; m->type; ++m) {
        const void *part = (const char *)value + m->offset;
        refusal = either_refusal(refusal, refusal_of(m->type, part, m->type->size));
    }
    return refusal;
}

int is_sound(const type *t, const void *value) {
    return refusal_of(t, value, t->size) == SCT_OK && (!t->is_sound || t->is_sound(value));
}

static void refuse(expectation *r, sct_status status) {
    if (status != SCT_OK) {
        ++r->refusals;
        r->refusal = status;
    }
}

static sct_status pointer_refusal(const step *s, size_t index) {
    const extent e = extent_of(s, index);
    const int is_missing = s->arguments[index].is_null && e.count > 0;
    return is_missing && e.is_bad ? ANY_FAILURE
           : is_missing           ? SCT_ERROR_NULL_POINTER
           : e.is_bad             ? SCT_ERROR_BAD_BUFFER
                                  : SCT_OK;
}

static void expect_of_list(const step *s, size_t index, expectation *r) {
    const type *t = s->call->parameters[index].type;
    const extent e = extent_of(s, index);
    size_t length;
    memcpy(&length, &s->arguments[index + 1].value, sizeof length);

    expectation own = {0};
    refuse(&own, pointer_refusal(s, index));
    refuse(&own, refusal_of(t, &s->arguments[index].value, span_of(e)));
    refuse(&own, length > e.count && !(t->traits & MAY_BE_LONGER) ? SCT_ERROR_TOO_LARGE : SCT_OK);
    if (t->traits & MAY_GO_UNREAD) {
        r->may_refuse |= own.refusals > 0;
    } else {
        refuse(r, own.refusals > 1 ? ANY_FAILURE : own.refusal);
    }
}

static void expect_of_input(const step *s, size_t index, expectation *r) {
    const parameter p = s->call->parameters[index];
    const argument *a = &s->arguments[index];
    const int has_changed = memcmp(&a->usual, &a->value, p.type->size) != 0;
    if (p.role == ROLE_RAW) {
        r->is_tainted |= has_changed;
        return;
    }
    refuse(r, refusal_of(p.type, &a->value, p.type->size));
    if (p.type->is_corrupted) {
        r->is_tainted |= p.type->is_corrupted(&a->usual, &a->value);
    } else if (p.type->traits & TRUSTED) {
        r->is_tainted |= has_changed && !is_filled_with(0, &a->value, p.type->size);
    }
}

// Element by element, and so unlike the library's arithmetic.
static int share_a_byte(extent output, ptrdiff_t shift, extent target) {
    for (size_t i = 0, j = 0; i < output.count && j < target.count;) {
        const ptrdiff_t gap =
            shift + (ptrdiff_t)(i * output.stride) - (ptrdiff_t)(j * target.stride);
        if (gap <= -(ptrdiff_t)output.size) {
            ++i;
        } else if (gap >= (ptrdiff_t)target.size) {
            ++j;
        } else {
            return 1;
        }
    }
    return 0;
}

// A fill may write over an input that it has copied, and over its axes element for element.
static void expect_of_alias(const step *s, expectation *r) {
    const parameter output = s->call->parameters[s->alias_output],
                    target = s->call->parameters[s->alias_target];
    const int is_copied = target.role == ROLE_IN && !(target.type->traits & NOT_COPIED);
    if (!is_fill_output(output.role) || is_copied || s->arguments[s->alias_output].is_null ||
        s->arguments[s->alias_target].is_null) {
        return;
    }
    const extent written = extent_of(s, s->alias_output), other = extent_of(s, s->alias_target);
    const int is_axes = target.role == ROLE_ARRAY_IN, is_in_step = written.stride == other.stride;
    const int works_in_place = is_axes && !(target.type->traits & NOT_COPIED);
    if (works_in_place && output.role == ROLE_ARRAY_OUT && is_in_step && s->shift == 0) {
        return;
    }
    if (share_a_byte(written, s->shift, other)) {
        refuse(r, SCT_ERROR_BAD_BUFFER);
    } else {
        r->may_refuse |= is_axes && !is_in_step;
    }
}

expectation expect(const step *s, int is_aliased) {
    expectation r = {.is_tainted = s->is_tainted};
    for (size_t i = 0; i < s->count; ++i) {
        const role as = s->call->parameters[i].role;
        if (as == ROLE_LIST) {
            expect_of_list(s, i, &r);
            continue;
        }
        if (is_pointer(as)) {
            refuse(&r, pointer_refusal(s, i));
        }
        if (as == ROLE_VALUE || as == ROLE_RAW || as == ROLE_IN || as == ROLE_IN_OUT) {
            expect_of_input(s, i, &r);
        }
    }
    if (is_aliased && s->alias_output != s->alias_target) {
        expect_of_alias(s, &r);
    }
    return r;
}
