// The error rules, restated: what a step must come to, worked out without the library.

#include "judge.h"
#include <math.h>

const type_rules *rules_of(const type *t) {
    static const type_rules NONE;
    const type_rules *const lists[] = {VALUE_RULES, WEAPON_RULES};
    for (size_t i = 0; i < COUNT_OF(lists); ++i) {
        for (const type_rules *rules = lists[i]; rules->type; ++rules) {
            if (rules->type == t) {
                return rules;
            }
        }
    }
    return &NONE;
}

sct_status number_refusal(const type *t, double number) {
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

sct_status either_refusal(sct_status first, sct_status second) {
    return first == SCT_OK ? second : second == SCT_OK || second == first ? first : ANY_FAILURE;
}

static sct_status limits_refusal(const type *t, const char *value, size_t size) {
    sct_status refusal = SCT_OK;
    int is_zero = 1, falls = 0;
    for (const char *field = value; field < value + size; field += t->field_size) {
        const double number = number_at(t, field);
        const sct_status own = number_refusal(t, number);
        refusal = either_refusal(refusal, own);
        is_zero &= number == 0;
        falls |= own == SCT_OK && field > value && number < number_at(t, field - t->field_size);
    }
    if (refusal != SCT_OK && falls && t->traits & RISING) {
        return ANY_FAILURE; // The order is a second flaw, and either may be named.
    }
    return is_zero && t->traits & NOT_ALL_ZERO ? SCT_ERROR_ZERO : refusal;
}

sct_status refusal_of(const type *t, const void *value, size_t size) {
    const type_rules *rules = rules_of(t);
    if (t->limits.high > 0 && !rules->refusal) {
        return limits_refusal(t, value, size);
    }
    if (t->traits & NOT_ALL_ZERO && is_filled_with(0, value, size)) {
        return SCT_ERROR_NOT_BUILT;
    }
    if (rules->refusal) {
        return rules->refusal(t, value);
    }
    sct_status refusal = SCT_OK;
    for (const member *m = t->members; m && m->type; ++m) {
        const void *part = (const char *)value + m->offset;
        refusal = either_refusal(refusal, refusal_of(m->type, part, m->type->size));
    }
    return refusal;
}

int is_sound(const type *t, const void *value) {
    const type_rules *rules = rules_of(t);
    int holds =
        refusal_of(t, value, t->size) == SCT_OK && (!rules->is_sound || rules->is_sound(t, value));
    for (const member *m = t->members; holds && m && m->type; ++m) {
        holds = is_sound(m->type, (const char *)value + m->offset);
    }
    return holds;
}

// Whether flaws have reached a part that nothing checks. Any function can tell a zero-filled one.
static int is_corrupted(const type *t, const char *usual, const char *flawed) {
    int holds = t->traits & TRUSTED && memcmp(usual, flawed, t->size) != 0 &&
                (t->element_size || t->fields == INTEGERS || !is_filled_with(0, flawed, t->size));
    for (const member *m = t->members; m && m->type; ++m) {
        holds |= is_corrupted(m->type, usual + m->offset, flawed + m->offset);
    }
    return holds;
}

static void refuse(expectation *r, sct_status status) {
    if (status != SCT_OK) {
        ++r->refusals;
        r->refusal = status;
    }
}

static sct_status pointer_refusal(const argument *a, extent e) {
    if (a->is_null && a->is->may_be_null) {
        return SCT_OK;
    }
    if (lacks_its_stride(a)) {
        return e.is_bad ? ANY_FAILURE : SCT_ERROR_NO_STRIDE;
    }
    const int is_missing = a->is_null && e.count > 0;
    return is_missing && e.is_bad ? ANY_FAILURE
           : is_missing           ? SCT_ERROR_NULL_POINTER
           : e.is_bad             ? SCT_ERROR_BAD_BUFFER
                                  : SCT_OK;
}

static void expect_of_argument(const argument *a, expectation *r) {
    const type *t = a->is->type;
    const extent e = extent_of(a);
    expectation own = {0};
    refuse(&own, is_pointer(a) ? pointer_refusal(a, e) : SCT_OK);
    if (a->value && !a->is_null) {
        const size_t size = e.count < t->size / e.size ? e.count * e.size : t->size;
        if (a->is->role == ROLE_RAW) {
            r->is_tainted |= memcmp(usual_copy_of(a->value), a->value, t->size) != 0;
        } else if (t->traits & MARKED && a->was_zero_filled) {
            refuse(&own, SCT_ERROR_NOT_FROM_DEFAULT);
        } else if (!(a->owner && a->is->role == ROLE_VALUE)) {
            refuse(&own, refusal_of(t, a->value, size));
            r->is_tainted |= is_corrupted(t, usual_copy_of(a->value), a->value);
        }
        r->reads_prose |= t->traits & PROSE || t == &setting_name_type;
    }
    // With nowhere to put a shooter's status, the call returns it.
    r->may_refuse |= t == &sct_status_type && a->is_null;
    const argument *usual = usual_copy_of(a);
    r->is_tainted |= t->traits & TRUSTED && a->owner && a->is_null != usual->is_null;
    if (t->traits & MAY_GO_UNREAD) {
        r->may_refuse |= own.refusals > 0;
    } else {
        refuse(r, own.refusals > 1 ? ANY_FAILURE : own.refusal);
    }
}

// Element by element, and so unlike the library's arithmetic.
static int share_a_byte(extent written, ptrdiff_t shift, extent target) {
    for (size_t i = 0, j = 0; i < written.count && j < target.count;) {
        const ptrdiff_t gap =
            shift + (ptrdiff_t)(i * written.stride) - (ptrdiff_t)(j * target.stride);
        if (gap <= -(ptrdiff_t)written.size) {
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
static void expect_of_alias(expectation *r) {
    const argument *a = &current.arguments[current.alias_output],
                   *target = &current.arguments[current.alias_target];
    const unsigned traits = target->is->type->traits;
    const int is_copied = target->is->role == ROLE_IN && !(traits & NOT_COPIED);
    r->may_refuse |= (a->is->type->traits & STANDS_APART) != 0;
    if (!is_array(a) || is_copied || a->is_null || target->is_null) {
        return;
    }
    const extent written = extent_of(a), other = extent_of(target);
    const int is_in_step = written.stride == other.stride;
    if (traits & IN_PLACE && a->is->role == ROLE_ARRAY_OUT && is_in_step && current.shift == 0) {
        return;
    }
    if (share_a_byte(written, current.shift, other)) {
        refuse(r, SCT_ERROR_BAD_BUFFER);
    } else {
        r->may_refuse |= is_array(target) && !is_in_step;
    }
}

// A parameter of a layout counts only if the call is given that part of its struct.
static int is_given(const argument *a) {
    return !a->owner || (!a->owner->is_null && a->is->offset < span_of(extent_of(a->owner)));
}

expectation expect(int is_aliased) {
    // The rules for a struct may follow its pointers.
    void *values[MAX_ARGUMENTS];
    for (size_t i = 0; i < current.count; ++i) {
        values[i] = current.arguments[i].is_null ? NULL : current.arguments[i].value;
    }
    link_layouts(values);

    expectation r = {.is_tainted = current.is_tainted};
    for (const argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        if (is_given(a)) {
            expect_of_argument(a, &r);
        }
    }
    if (is_aliased && current.alias_output != current.alias_target) {
        expect_of_alias(&r);
    }
    return r;
}
