// Checks a step's outcomes against the rules, and against each other. The first failure aborts.

#include "judge.h"
#include "../targets/float_modes.h"
#include <math.h>

#ifdef FLUSH_TO_ZERO
static const uintptr_t FLUSHING = FLUSH_TO_ZERO | DENORMALS_ARE_ZERO;
#else
static const uintptr_t FLUSHING = 0;
#endif

enum { MARGIN = 64 };
static const surroundings PLAINLY = {.level = SCT_SIMD_SCALAR, .margin = MARGIN, .canary = 0xa5};

static outcome plain, other;

// rules.c predicts every cause of these statuses, so one that it did not predict is a bug.
static int has_known_causes(sct_status status, const expectation *r) {
    return status == SCT_ERROR_NULL_POINTER || status == SCT_ERROR_BAD_BUFFER ||
           status == SCT_ERROR_NOT_FROM_DEFAULT || status == SCT_ERROR_NO_STRIDE ||
           status == SCT_ERROR_NOT_BUILT || status == SCT_ERROR_NOT_A_NUMBER ||
           status == SCT_ERROR_INFINITE || (status == SCT_ERROR_CONFLICT && !r->reads_prose);
}

static argument *with_role(role r) {
    for (argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        if (a->is->role == r) {
            return a;
        }
    }
    return NULL;
}

static int is_finite(const type *t, const void *value) {
    int holds = 1;
    for (size_t at = 0; at < t->size; at += t->field_size) {
        holds &= isfinite(number_at(t, (const char *)value + at)) != 0;
    }
    return holds;
}

static int is_plain_arithmetic_on_numbers(const outcome *out) {
    int holds = with_role(ROLE_RAW) && is_finite(current.call->result, out->result.bytes);
    for (size_t i = 0; holds && i < current.count; ++i) {
        holds = is_finite(current.arguments[i].is->type, current.arguments[i].value);
    }
    return holds;
}

static expectation run_and_check_status(surroundings under, outcome *out) {
    const expectation r = expect(under.is_aliased);
    under.traps = !r.is_tainted || (current.has_one_flaw && r.refusals > 0);
    under.assumed_status = r.refusal;
    run(&under, out);
    require(!out->raised_an_exception || !(under.traps || is_plain_arithmetic_on_numbers(out)),
            NO_EXCEPTION);
    if (current.call->result != &sct_status_type) {
        require(r.refusals == 0 || is_filled_with(0, out->result.bytes, out->result.size),
                "a call with no status answers bad input with zeros");
        return r;
    }
    require(is_sound(&sct_status_type, &out->status), "every status has its own message");
    if (r.refusals == 0) {
        require(r.may_refuse || r.is_tainted || !has_known_causes(out->status, &r),
                "a refusal has a cause");
        return r;
    }
    require(out->status != SCT_OK, "bad input is refused");
    require(!current.has_one_flaw || r.refusals > 1 || r.refusal == ANY_FAILURE ||
                out->status == r.refusal,
            "the status names the cause");
    return r;
}

static void check_output(const type *t, const void *value) {
    if (!is_sound(t, value)) {
        fprintf(stderr, "It gave the %s", t->name);
        print_fields(stderr, t, value);
        fputc('\n', stderr);
        require(0, "built values give no NaN, and nothing else that is out of range");
    }
}

// Puts each element back together from its planes.
static void check_planes(const type *t, const output *planes) {
    for (size_t at = 0; at < planes->size; at += sizeof(float)) {
        float element[4];
        for (size_t i = 0; i < t->size / sizeof(float); ++i) {
            memcpy(&element[i], (const char *)planes[i].bytes + at, sizeof(float));
        }
        check_output(t, element);
    }
}

static void check_outputs(void) {
    for (size_t i = 0; i < current.count; ++i) {
        const parameter *p = current.arguments[i].is;
        if (p->role == ROLE_PLANE) {
            check_planes(p->type, &plain.outputs[i]);
            return;
        }
        for (size_t at = 0; at + p->type->size <= plain.outputs[i].size; at += p->type->size) {
            check_output(p->type, (const char *)plain.outputs[i].bytes + at);
        }
    }
}

static int is_same(const output *a, const output *b) {
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

// The two runs have different canaries, so a byte that neither wrote shows up here too.
static void check_same(void) {
    const char *rule = "aliasing, the vector level and flush-to-zero change no result";
    require(is_same(&plain.result, &other.result), rule);
    for (size_t i = 0; i < current.count; ++i) {
        require(is_overwritten(i) || is_same(&plain.outputs[i], &other.outputs[i]), rule);
    }
}

// Runs the step again with another capacity for a buffer or a message, and gives what that holds.
static const output *run_with_room(argument *a, size_t room, int is_null) {
    const argument given = *a;
    const size_t capacity = size_in(a + 1);
    *(size_t *)a[1].value = room;
    a->is_null = (uint8_t)is_null;
    run(&PLAINLY, &other);
    *(size_t *)a[1].value = capacity;
    *a = given;
    return &other.outputs[a - current.arguments];
}

static void check_buffer(argument *buffer) {
    const size_t index = (size_t)(buffer - current.arguments);
    const output *written = &plain.outputs[index], *size = &plain.outputs[index + 2];
    const int is_text = (buffer->is->type->traits & PROSE) != 0;
    require(!is_text || length_of((const char *)written->bytes) + 1 == written->size,
            "a text is written with its NUL");
    require(is_same(run_with_room(buffer, written->size, 0), written), "just enough room will do");
    for (int is_null = 0; is_null < 2; ++is_null) {
        run_with_room(buffer, is_null ? 0 : written->size - 1, is_null);
        require(other.status == SCT_ERROR_TOO_SHORT &&
                    (!is_text || is_same(&other.outputs[index + 2], size)),
                "too little room is refused, and a text's size is still set");
    }
}

static void check_message(argument *a) {
    enum { LONGEST_CHARACTER = 4 };
    const output *cut = &plain.outputs[a - current.arguments];
    const output *full = run_with_room(a, SCT_MAX_MESSAGE_BYTES, 0);
    const char *start = (const char *)cut->bytes, *whole = (const char *)full->bytes;
    require(other.status == plain.status, "the room for a message changes no status");
    require(full->size > 1 && whole[full->size - 1] == '\0', "a failure has a message");
    if (!a->is_null && size_in(a + 1) > 0) {
        const size_t kept = cut->size - 1;
        require(start[kept] == '\0' && kept < full->size && memcmp(start, whole, kept) == 0 &&
                    (whole[kept] & 0xc0) != 0x80 &&
                    (whole[kept] == '\0' || kept + LONGEST_CHARACTER >= size_in(a + 1)),
                "a message is cut to fit, between two characters");
    }
}

static expectation check_plain_run(void) {
    const expectation r = run_and_check_status(PLAINLY, &plain);
    const type *result = current.call->result;
    if (plain.status != SCT_OK) {
        if (with_role(ROLE_MESSAGE)) {
            check_message(with_role(ROLE_MESSAGE));
        }
        return r;
    }
    // A count must be safe to size a buffer by, whatever it came from.
    if (!r.is_tainted || result->fields == INTEGERS) {
        check_output(result, plain.result.bytes);
    }
    if (!r.is_tainted) {
        check_outputs();
    }
    if (with_role(ROLE_BUFFER)) {
        check_buffer(with_role(ROLE_BUFFER));
    }
    return r;
}

static void cross_check_inputs(void) {
    expect(0);
    for (const argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        if (a->value && rules_of(a->is->type)->cross_check) {
            rules_of(a->is->type)->cross_check(a->is->type, a->value);
        }
    }
}

static void keep_outputs(int is_tainted) {
    if (current.call->result != &sct_status_type) {
        keep_for_later(current.call->result, plain.result.bytes, is_tainted);
    }
    for (size_t i = 0; i < current.count; ++i) {
        const parameter *p = current.arguments[i].is;
        if (p->role == ROLE_OUT || p->role == ROLE_IN_OUT) {
            keep_for_later(p->type, plain.outputs[i].bytes, is_tainted);
        }
    }
}

verdict judge(void) {
    if (!fits_in_memory()) {
        return SKIPPED;
    }
    const expectation first = check_plain_run();
    cross_check_inputs();

    const sct_simd last_level = current.call->kind == FILL ? SCT_SIMD_WASM128 : SCT_SIMD_SCALAR;
    for (sct_simd level = SCT_SIMD_SCALAR; level <= last_level; ++level) {
        if (!uses_level(level)) {
            continue;
        }
        const size_t choices = below(4);
        const surroundings under = {level, choices % 2 * FLUSHING, 1, choices / 2 * MARGIN, 0x5a, 0,
                                    0};
        const expectation r = run_and_check_status(under, &other);
        const int is_refused_alias =
            other.status == SCT_ERROR_BAD_BUFFER && (r.refusals > first.refusals || r.may_refuse);
        // Plain arithmetic flushes as the caller's own would.
        const int may_differ = under.modes ? r.is_tainted || with_role(ROLE_RAW)
                                           : r.is_tainted && level != SCT_SIMD_SCALAR;
        if (!is_refused_alias && !may_differ) {
            check_same();
        }
    }

    if (plain.status != SCT_OK) {
        return REFUSED;
    }
    keep_outputs(first.is_tainted);
    return ACCEPTED;
}
