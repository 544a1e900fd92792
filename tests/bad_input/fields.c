// One field of a value of any type.

#include "driver.h"
#include <string.h>

typedef union {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    uint64_t u64;
    float f32;
    double f64;
} any_field;

static any_field load(const type *t, const void *value, size_t field) {
    any_field any = {.u64 = 0};
    memcpy(&any, (const char *)value + field * t->field_size, t->field_size);
    return any;
}

static void store(const type *t, void *value, size_t field, any_field any) {
    memcpy((char *)value + field * t->field_size, &any, t->field_size);
}

int is_filled_with(int byte, const void *memory, size_t size) {
    const unsigned char *bytes = memory;
    return size == 0 || (bytes[0] == byte && memcmp(bytes, bytes + 1, size - 1) == 0);
}

uint64_t field_bits(const type *t, const void *value, size_t field) {
    const any_field any = load(t, value, field);
    const size_t size = t->field_size;
    return size == 1 ? any.u8 : size == 2 ? any.u16 : size == 4 ? any.u32 : any.u64;
}

void set_field_bits(const type *t, void *value, size_t field, uint64_t bits) {
    const size_t size = t->field_size;
    store(t, value, field,
          size == 1   ? (any_field){.u8 = (uint8_t)bits}
          : size == 2 ? (any_field){.u16 = (uint16_t)bits}
          : size == 4 ? (any_field){.u32 = (uint32_t)bits}
                      : (any_field){.u64 = bits});
}

double field_number(const type *t, const void *value, size_t field) {
    if (t->fields != REALS) {
        return (double)field_bits(t, value, field);
    }
    const any_field any = load(t, value, field);
    return t->field_size == sizeof(float) ? any.f32 : any.f64;
}

void set_field_number(const type *t, void *value, size_t field, double number) {
    if (t->fields != REALS) {
        set_field_bits(t, value, field, (uint64_t)number);
    } else if (t->field_size == sizeof(float)) {
        store(t, value, field, (any_field){.f32 = (float)number});
    } else {
        store(t, value, field, (any_field){.f64 = number});
    }
}
