// Hashing what a caller can see of a value: never padding, a size, an address or a private byte.

#include "types.h"

uint64_t digest;
void (*show_field)(const type *t, uint64_t bits);

// A NaN's sign and payload differ between processors, and nothing promises them.
static uint64_t canonical(const type *t, uint64_t bits) {
    const uint64_t infinity = t->field_size == sizeof(float) ? 0x7f800000 : 0x7ff0000000000000;
    const uint64_t magnitude = bits & (infinity | (infinity - 1));
    return t->fields == REALS && magnitude > infinity ? infinity | infinity >> 1 : bits;
}

static void see_field(const type *t, uint64_t bits) {
    digest = mixed(digest, bits);
    if (show_field) {
        show_field(t, bits);
    }
}

void see(const type *t, const void *value, size_t size) {
    const char *bytes = value;
    if (t->see) {
        t->see(value, size);
    } else if (t->members) {
        for (const member *m = t->members; m->type; ++m) {
            see(m->type, bytes + m->offset, m->type->size);
        }
    } else {
        require(t->fields != PRIVATE_WORDS, "a private type says how it is seen");
        for (size_t at = 0; at < size; at += t->field_size) {
            see_field(t, canonical(t, bits_at(t, bytes + at)));
        }
    }
}

void see_integer(uint64_t value) {
    see_field(&uint64_t_type, value);
}

void see_text(const char *text) {
    see(&message_type, text, length_of(text) + 1);
}
