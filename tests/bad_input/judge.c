// Checks a step's outcomes against the rules, and against each other. The first failure aborts.

#include "types.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MARGIN = 64, MAX_FIELDS_SHOWN = 32 };

// For the report.
static const step *current;
static conditions now;
static const outcome *latest;

static void describe_value(const type *t, const void *value) {
    for (size_t field = 0; field < t->size / t->field_size && field < MAX_FIELDS_SHOWN; ++field) {
        if (t->fields == REALS) {
            fprintf(stderr, " %.*g", t->field_size == 4 ? 9 : 17, field_number(t, value, field));
        } else {
            fprintf(stderr, " %#llx", (unsigned long long)field_bits(t, value, field));
        }
    }
}

static void describe_step(void) {
    const step *s = current;
    if (!s) {
        return;
    }
    fprintf(stderr, "%s at the level %s%s; the latest status was \"%s\"\n", s->call->name,
            sct_simd_name(now.level), now.flushes_to_zero ? ", flushing to zero" : "",
            sct_status_message(latest->status));
    for (size_t i = 0; i < s->count; ++i) {
        const parameter p = s->call->parameters[i];
        fprintf(stderr, "  %zu: %s%s%s", i, p.type->name, s->arguments[i].is_null ? " NULL" : "",
                s->arguments[i].misalignment ? " misaligned" : "");
        if (now.is_aliased && i == s->alias_output && i != s->alias_target) {
            fprintf(stderr, " at %td bytes from %zu", s->shift, s->alias_target);
        }
        if (p.role == ROLE_IN_OUT || !is_output(p.role)) {
            describe_value(p.type, &s->arguments[i].value);
        }
        fputc('\n', stderr);
    }
}

void require(int holds, const char *rule) {
    if (!holds) {
        fprintf(stderr, "Broken: %s.\n", rule);
        describe_step();
        abort();
    }
}

// rules.c predicts every cause of these statuses, so one that it did not predict is a bug.
static int has_known_causes(sct_status status) {
    return status == SCT_ERROR_NULL_POINTER || status == SCT_ERROR_BAD_BUFFER ||
           status == SCT_ERROR_NOT_BUILT || status == SCT_ERROR_NOT_A_NUMBER ||
           status == SCT_ERROR_INFINITE || status == SCT_ERROR_CONFLICT;
}

static int has_role(const step *s, role r) {
    size_t found = 0;
    while (found < s->count && s->call->parameters[found].role != r) {
        ++found;
    }
    return found < s->count;
}

static int is_finite(const type *t, const void *value) {
    int holds = 1;
    for (size_t field = 0; field < t->size / t->field_size; ++field) {
        holds &= isfinite(field_number(t, value, field)) != 0;
    }
    return holds;
}

static int is_plain_arithmetic_on_numbers(const step *s, const outcome *out) {
    int holds = has_role(s, ROLE_RAW) && is_finite(s->call->result, &out->result);
    for (size_t i = 0; holds && i < s->count; ++i) {
        holds = is_finite(s->call->parameters[i].type, &s->arguments[i].value);
    }
    return holds;
}

static expectation run_and_check_status(const step *s, outcome *out) {
    const expectation r = expect(s, now.is_aliased);
    latest = out;
    now.traps = !r.is_tainted || (s->has_one_flaw && r.refusals > 0);
    run(s, &now, out);
    require(!out->raised_an_exception || !(now.traps || is_plain_arithmetic_on_numbers(s, out)),
            NO_EXCEPTION);
    if (s->call->result != &sct_status_type) {
        require(r.refusals == 0 || is_filled_with(0, &out->result, s->call->result->size),
                "a call with no status answers bad input with zeros");
        return r;
    }
    require(is_sound(&sct_status_type, &out->status), "every status has its own message");
    if (r.refusals == 0) {
        require(r.may_refuse || r.is_tainted || !has_known_causes(out->status),
                "a refusal has a cause");
        return r;
    }
    require(out->status != SCT_OK, "bad input is refused");
    require(!s->has_one_flaw || r.refusals > 1 || r.refusal == ANY_FAILURE ||
                out->status == r.refusal,
            "the status names the cause");
    return r;
}

static void check_output(const type *t, const void *value) {
    if (!is_sound(t, value)) {
        fprintf(stderr, "It gave the %s", t->name);
        describe_value(t, value);
        fputc('\n', stderr);
        require(0, "built values give no NaN, and nothing else that is out of range");
    }
}

// Puts each element back together from the planes that start at `first`.
static void check_planes(const type *t, const outcome *out, size_t first) {
    for (size_t at = 0; at < out->outputs[first].size; at += sizeof(float)) {
        float element[MAX_ELEMENT_SIZE / sizeof(float)];
        for (size_t plane = 0; plane < t->size / sizeof(float); ++plane) {
            memcpy(&element[plane], (const char *)out->outputs[first + plane].room + at,
                   sizeof(float));
        }
        check_output(t, element);
    }
}

static void check_outputs(const step *s, const outcome *out) {
    for (size_t i = 0; i < s->count; ++i) {
        const parameter p = s->call->parameters[i];
        if (p.role == ROLE_PLANE) {
            check_planes(p.type, out, i);
            return;
        }
        for (size_t at = 0; at + p.type->size <= out->outputs[i].size; at += p.type->size) {
            check_output(p.type, (const char *)out->outputs[i].room + at);
        }
    }
}

// The two runs have different canaries, so a byte that neither wrote shows up here too.
static void check_same(const step *s, const outcome *plain, const outcome *other) {
    const char *rule = "aliasing, the vector level and flush-to-zero change no result";
    require(memcmp(&plain->result, &other->result, s->call->result->size) == 0, rule);
    for (size_t i = 0; i < s->count; ++i) {
        const int is_overwritten = i == s->alias_target && s->alias_output != s->alias_target &&
                                   !is_fill_output(s->call->parameters[s->alias_output].role);
        require(is_overwritten || (plain->outputs[i].size == other->outputs[i].size &&
                                   memcmp(plain->outputs[i].room, other->outputs[i].room,
                                          plain->outputs[i].size) == 0),
                rule);
    }
}

static void keep_outputs(const step *s, const outcome *out, int is_tainted) {
    if (s->call->result != &sct_status_type) {
        keep_for_later(s->call->result, &out->result, is_tainted);
    }
    for (size_t i = 0; i < s->count; ++i) {
        const parameter p = s->call->parameters[i];
        if (p.role == ROLE_OUT || p.role == ROLE_IN_OUT) {
            keep_for_later(p.type, out->outputs[i].room, is_tainted);
        }
    }
}

verdict judge(const step *s) {
    static outcome plain, other;
    if (!fits_in_memory(s)) {
        return SKIPPED;
    }
    current = s;
    now = (conditions){.level = SCT_SIMD_SCALAR, .margin = MARGIN, .canary = 0xa5};
    const expectation first = run_and_check_status(s, &plain);
    // A count must be safe to size a buffer by, whatever it came from.
    if (plain.status == SCT_OK && (!first.is_tainted || s->call->result->fields == INTEGERS)) {
        check_output(s->call->result, &plain.result);
    }
    if (plain.status == SCT_OK && !first.is_tainted) {
        check_outputs(s, &plain);
    }

    const sct_simd last_level = has_role(s, ROLE_COUNT) ? SCT_SIMD_WASM128 : SCT_SIMD_SCALAR;
    for (sct_simd level = SCT_SIMD_SCALAR; level <= last_level; ++level) {
        if (sct_simd_set_cap(level) != SCT_OK || sct_simd_level() != level) {
            continue;
        }
        const size_t choices = choose(s->source, 4);
        now = (conditions){level, 1, choices % 2 == 1, choices / 2 * MARGIN, 0x5a, 0};
        const expectation r = run_and_check_status(s, &other);
        const int is_refused_alias =
            other.status == SCT_ERROR_BAD_BUFFER && (r.refusals > first.refusals || r.may_refuse);
        // Plain arithmetic flushes as the caller's own would.
        const int may_differ = now.flushes_to_zero ? r.is_tainted || has_role(s, ROLE_RAW)
                                                   : r.is_tainted && level != SCT_SIMD_SCALAR;
        if (!is_refused_alias && !may_differ) {
            check_same(s, &plain, &other);
        }
    }

    if (plain.status != SCT_OK) {
        return REFUSED;
    }
    keep_outputs(s, &plain, first.is_tainted);
    return ACCEPTED;
}
