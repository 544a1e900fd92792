// The fields of a value of any type.

#include "catalogue.h"

typedef union {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
    float f32;
    double f64;
} any_field;

// Each size is a constant, so that no copy is a call.
#define COPY_FIELD(to, from, size)                                                                 \
    ((size) == 4   ? memcpy(to, from, 4)                                                           \
     : (size) == 8 ? memcpy(to, from, 8)                                                           \
     : (size) == 2 ? memcpy(to, from, 2)                                                           \
                   : memcpy(to, from, 1))

uint64_t bits_at(const type *t, const void *field) {
    const size_t size = t->field_size;
    any_field any;
    COPY_FIELD(&any, field, size);
    return size == 4 ? any.u32 : size == 8 ? any.u64 : size == 2 ? any.u16 : any.u8;
}

void set_bits(const type *t, void *field, uint64_t bits) {
    const size_t size = t->field_size;
    const any_field any = size == 4   ? (any_field){.u32 = (uint32_t)bits}
                          : size == 8 ? (any_field){.u64 = bits}
                          : size == 2 ? (any_field){.u16 = (uint16_t)bits}
                                      : (any_field){.u8 = (uint8_t)bits};
    COPY_FIELD(field, &any, size);
}

float float_from_bits(uint32_t bits) {
    return (any_field){.u32 = bits}.f32;
}

uint32_t bits_of_float(float number) {
    return (any_field){.f32 = number}.u32;
}

double number_at(const type *t, const void *field) {
    const uint64_t bits = bits_at(t, field);
    return t->fields != REALS               ? (double)bits
           : t->field_size == sizeof(float) ? float_from_bits((uint32_t)bits)
                                            : (any_field){.u64 = bits}.f64;
}

void set_number(const type *t, void *field, double number) {
    set_bits(t, field,
             t->fields != REALS               ? (uint64_t)number
             : t->field_size == sizeof(float) ? bits_of_float((float)number)
                                              : (any_field){.f64 = number}.u64);
}

int only_stable_fields;

size_t field_count(const type *t) {
    if (only_stable_fields && (t->fields == PRIVATE_WORDS || t->traits & OPEN_ENDED)) {
        return 0;
    }
    size_t count = t->members ? 0 : t->size / t->field_size;
    for (const member *m = t->members; m && m->type; ++m) {
        count += field_count(m->type);
    }
    return count;
}

member field_of(const type *t, size_t index) {
    if (!t->members) {
        return (member){t->name, index * t->field_size, t};
    }
    const member *m = t->members;
    for (size_t count; index >= (count = field_count(m->type)); ++m) {
        index -= count;
    }
    const member field = field_of(m->type, index);
    return (member){m->name, m->offset + field.offset, field.type};
}

double number_named(const char *name, const type *t, const void *value) {
    for (const member *m = t->members; m && m->type; ++m) {
        if (is_same_text(m->name, name)) {
            const member first = field_of(m->type, 0);
            return number_at(first.type, (const char *)value + m->offset + first.offset);
        }
    }
    return 0;
}

int is_filled_with(int byte, const void *memory, size_t size) {
    const unsigned char *bytes = memory;
    return size == 0 || (bytes[0] == byte && memcmp(bytes, bytes + 1, size - 1) == 0);
}

size_t length_of(const char *text) {
    size_t length = 0;
    while (text[length] != '\0') {
        ++length;
    }
    return length;
}

void append(char *text, const char *more) {
    memcpy(text + length_of(text), more, length_of(more) + 1);
}

int is_same_text(const char *a, const char *b) {
    for (; *a != '\0' && *a == *b; ++a) {
        ++b;
    }
    return *a == *b;
}
