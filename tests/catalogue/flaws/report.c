// Describing a step to a person.

#include "flaws.h"
#include <inttypes.h>
#include <stdlib.h>

enum { MAX_FIELDS_SHOWN = 32 };

surroundings latest_surroundings;
sct_status latest_status;

void print_field(FILE *to, const type *t, uint64_t bits) {
    if (t->fields == REALS) {
        uint64_t field = 0;
        set_bits(t, &field, bits);
        fprintf(to, " %.*g", t->field_size == sizeof(float) ? 9 : 17, number_at(t, &field));
    } else if (t->field_size == 1 && t != &flag_type) {
        fputc(bits == '\n' ? ' ' : bits >= ' ' && bits <= '~' ? (int)bits : '?', to);
    } else {
        fprintf(to, t->fields == INTEGERS ? " %" PRIu64 : " %" PRIx64, bits);
    }
}

void print_fields(FILE *to, const type *t, const void *value) {
    // A judge that shows what is seen has no use for private words.
    if (show_field && t->fields == PRIVATE_WORDS) {
        see(t, value, t->size);
        return;
    }
    for (const member *m = t->members; m && m->type; ++m) {
        fprintf(to, " %s:", m->name);
        print_fields(to, m->type, (const char *)value + m->offset);
    }
    const size_t count = t->members ? 0 : t->size / t->field_size;
    for (size_t i = 0; i < count && (i < MAX_FIELDS_SHOWN || t->field_size == 1); ++i) {
        const uint64_t bits = bits_at(t, (const char *)value + i * t->field_size);
        if (bits != 0 || t->field_size > 1) {
            print_field(to, t, bits);
        }
    }
}

void print_argument(FILE *to, const argument *a) {
    const size_t index = (size_t)(a - current.arguments);
    fprintf(to, "%zu: %s%s%s ", index, a->is->type->name, a->is_null ? " NULL" : "",
            a->misalignment ? " misaligned" : "");
    if (index == current.alias_output && index != current.alias_target) {
        fprintf(to, "aliased at %td bytes from %zu", current.shift, current.alias_target);
    }
    if (a->value) {
        print_fields(to, a->is->type, a->value);
    }
    fputc('\n', to);
}

void require(int holds, const char *rule) {
    if (holds) {
        return;
    }
    const surroundings *under = &latest_surroundings;
    fprintf(stderr, "Broken: %s.\n", rule);
    fprintf(stderr, "%s at the level %s%s%s; the latest status was \"%s\"\n", current.call->name,
            sct_simd_name(under->level), under->modes ? ", flushing to zero" : "",
            under->is_aliased ? "" : ", with nothing aliased", sct_status_message(latest_status));
    for (size_t i = 0; i < current.count; ++i) {
        print_argument(stderr, &current.arguments[i]);
    }
    abort();
}
