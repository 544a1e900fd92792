// Numbers of every exponent, and vectors, points and aims that crowd about each place where
// normalising changes its course. Of the C maths library, only `sqrtf` is the same everywhere.

#include "flaws.h"
#include <math.h>

// Directions closer than this are parallel, and components below TINY become zero.
#define PARALLEL 1e-6F
#define TINY 0x1p-60F
static const uint32_t SIGN = 0x80000000, SIGNIFICAND = 0x7fffff, INFINITE = 0x7f800000;

static float any_fraction(void) {
    return (float)below(1 << 30) * 0x1p-30F;
}

static float either_sign(float x) {
    return float_from_bits(bits_of_float(x) ^ (one_in(2) ? SIGN : 0));
}

// Up to `steps` floats away from `x`.
static float nudged(float x, uint32_t steps) {
    const uint32_t magnitude = bits_of_float(x) & ~SIGN, raised = magnitude + below(2 * steps + 1);
    if (magnitude >= INFINITE) {
        return x;
    }
    return float_from_bits((bits_of_float(x) & SIGN) | (raised < steps ? 0 : raised - steps));
}

// A positive float whose exponent is in this range. Below -126 it is subnormal.
static float with_exponent(int lowest, int highest) {
    const int exponents = highest - lowest + 1;
    const int field = 127 + lowest + (int)below((size_t)exponents);
    const uint32_t ends[] = {0, 1, SIGNIFICAND};
    const uint32_t significand = one_in(4) ? ONE_OF(ends) : below(SIGNIFICAND + 1);
    if (field > 0) {
        return float_from_bits((uint32_t)field << 23 | significand);
    }
    return float_from_bits(field < -23 ? 0 : (SIGNIFICAND + 1 + significand) >> (1 - field));
}

static float any_size(void) {
    // Zero, the ends of the subnormal and normal numbers, 1, infinity and two NaNs.
    static const uint32_t SPECIAL[] = {0,          0,          1,          0x007fffff, 0x00800000,
                                       0x7f7fffff, 0x3f800000, 0x7f800000, 0x7fc00000, 0x7f800001};
    switch (below(4)) {
    case 0:
        return either_sign(float_from_bits(ONE_OF(SPECIAL)));
    case 1:
        return either_sign(with_exponent(-6, 8));
    default:
        return either_sign(with_exponent(-149, 127));
    }
}

static void put_ordinary(float *v, size_t n, float size) {
    for (size_t i = 0; i < n; ++i) {
        v[i] = either_sign(size * any_fraction());
    }
}

// As an engine would, so the length is a few roundings from 1.
static void normalise(float *v, size_t n) {
    float square = 0;
    for (size_t i = 0; i < n; ++i) {
        const float product = v[i] * v[i];
        square += product;
    }
    const float norm = sqrtf(square);
    for (size_t i = 0; i < n && norm > 0; ++i) {
        v[i] /= norm;
    }
}

static void stretch(float *v, size_t n, float factor) {
    for (size_t i = 0; i < n; ++i) {
        v[i] *= factor;
    }
}

// A component beside one of about 1.
static float small_component(void) {
    switch (below(8)) {
    case 0:
        return either_sign(nudged(PARALLEL, 4));
    case 1:
        return either_sign(nudged(TINY, 4));
    case 2:
        return either_sign(with_exponent(-26, -8));
    case 3:
        return either_sign(with_exponent(-66, -56));
    case 4:
        return either_sign(with_exponent(-149, -8));
    default:
        return either_sign(0);
    }
}

// Unit to within rounding: anywhere, on a diagonal, by a plane of two axes, or by a pole.
static void put_unit(float *v, size_t n) {
    const size_t kind = below(6), pole = below(n);
    put_ordinary(v, n, 1);
    for (size_t i = 0; i < n; ++i) {
        if (kind == 0) {
            v[i] = either_sign((float)below(3));
        } else if ((kind == 1 && i == pole) || (kind == 2 && i != pole)) {
            v[i] = 0;
        }
    }
    normalise(v, n);
    for (size_t i = 0; i < n; ++i) {
        if (v[i] == 0) {
            v[i] = small_component();
        }
    }
}

// Either side of each tolerance for "already unit", the widest of which is 6 epsilon in the square.
static void put_nearly_unit(float *v, size_t n) {
    put_unit(v, n);
    if (one_in(2)) {
        stretch(v, n, nudged(1, 10));
    } else {
        const size_t pole = below(n);
        v[pole] = nudged(v[pole], 12);
    }
}

// The components lie within 2^range of one another, at any exponent.
static void put_any_exponent(float *v, size_t n, int range) {
    const int top = (int)below(277) - 149;
    for (size_t i = 0; i < n; ++i) {
        v[i] = either_sign(with_exponent(top - range, top));
    }
}

static void put_vector(float *v, size_t n) {
    switch (below(12)) {
    case 0:
        for (size_t i = 0; i < n; ++i) {
            v[i] = any_size();
        }
        break;
    case 1:
        put_any_exponent(v, n, 3);
        break;
    case 2:
        put_any_exponent(v, n, 130);
        break;
    case 3:
        put_unit(v, n);
        stretch(v, n, with_exponent(-149, 127));
        break;
    case 4:
    case 5:
        put_unit(v, n);
        stretch(v, n, with_exponent(-12, 12));
        break;
    case 6:
        put_unit(v, n);
        break;
    case 7:
    case 8:
        put_nearly_unit(v, n);
        break;
    default:
        put_ordinary(v, n, with_exponent(-2, 10));
    }
}

// Turns `v` by a small angle or by none, and may reverse it.
static void put_nearly_parallel(float *v, size_t n) {
    const float angle = one_in(2) ? with_exponent(-22, -18) : small_component();
    float largest = 0;
    for (size_t i = 0; i < n; ++i) {
        const float size = v[i] < 0 ? -v[i] : v[i];
        largest = size > largest ? size : largest;
    }
    float change[3];
    put_unit(change, n);
    stretch(change, n, largest);
    stretch(change, n, angle);
    for (size_t i = 0; i < n; ++i) {
        v[i] += change[i];
    }
    stretch(v, n, either_sign(1));
}

// Replaces `point` with itself, one of its neighbours, one a vector away, or any other.
static void put_point_near(float *point, size_t n) {
    const uint32_t kind = below(8);
    float change[3];
    put_vector(change, n);
    for (size_t i = 0; i < n; ++i) {
        point[i] = kind == 0 ? nudged(point[i], 1) : kind < 3 ? change[i] : point[i] + change[i];
    }
}

static double nudged_double(double x, uint32_t steps) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    // A NaN's bits are not the same everywhere.
    bits += isnan(x) ? 0 : below(steps + 1);
    memcpy(&x, &bits, sizeof x);
    return x;
}

// A float's values with more digits, a place far out in a large world, or a double of any exponent.
static void put_double_point(double *point, size_t n) {
    const uint32_t kind = below(6);
    const uint64_t power = one_in(4) ? 2043 * below(2) : below(2044);
    float narrow[3];
    put_vector(narrow, n);
    for (size_t i = 0; i < n; ++i) {
        uint64_t bits = take(8);
        if (kind == 0) {
            bits = (bits & 0x800fffffffffffff) | (power + below(4)) << 52;
        }
        memcpy(&point[i], &bits, sizeof bits);
        if (kind == 2) {
            point[i] = nudged_double(either_sign(with_exponent(16, 50)), 1 << 29);
        } else if (kind > 2) {
            point[i] = nudged_double(narrow[i], kind == 3 ? 1 << 29 : 0);
        }
    }
}

static void put_double_point_near(double *point, size_t n) {
    const uint32_t kind = below(8);
    float change[3];
    put_vector(change, n);
    if (kind < 2) {
        put_double_point(point, n);
    }
    for (size_t i = 0; i < n && kind >= 2; ++i) {
        point[i] =
            kind < 4 ? nudged_double(point[i], kind == 2 ? 1 : 1 << 30) : point[i] + change[i];
    }
}

// As a program might fill it in: each axis is replaced, scaled, turned or given tiny components.
static void put_aim(float *axes_of_aim) {
    for (float *v = axes_of_aim; v < axes_of_aim + 9; v += 3) {
        switch (below(8)) {
        case 0:
            put_vector(v, 3);
            break;
        case 1:
            stretch(v, 3, one_in(2) ? any_size() : with_exponent(-2, 1));
            break;
        case 2:
            put_nearly_parallel(v, 3);
            break;
        case 3:
        case 4:
            stretch(v, 3, nudged(1, 10));
            break;
        default:
            for (size_t i = 0; i < 3; ++i) {
                v[i] = v[i] == 0 ? small_component() : v[i];
            }
        }
    }
}

// Anywhere, or beside the number before, or near a limit or a turning point.
static float awkward_number(const type *t, const float *before) {
    const float marks[] = {
        (float)t->limits.low, (float)t->limits.high, 0.5F, 1, PI / 4, PI / 2, PI};
    const uint32_t kind = below(4);
    const float size = kind == 0 && before ? nudged(*before, 4)
                       : kind == 1         ? nudged(ONE_OF(marks), 2)
                       : kind == 2         ? with_exponent(-41, 41)
                                           : any_size();
    return t->traits & SIGNED && kind > 0 ? either_sign(size) : size;
}

static size_t component_count(const argument *a) {
    const type *t = a->is->type;
    return (t->element_size ? t->element_size : t->size) / t->field_size;
}

int can_be_awkward(const argument *a) {
    return a->value && a->is->type->fields == REALS;
}

// The argument `back` places before, if it has as many components.
static const argument *alike_before(const argument *a, ptrdiff_t back) {
    const argument *other = a - current.arguments >= back ? a - back : a;
    const int is_alike = can_be_awkward(other) && component_count(other) == component_count(a);
    return other != a && is_alike ? other : NULL;
}

static double component(const argument *a, size_t index) {
    return number_at(a->is->type, (const char *)a->value + index * a->is->type->field_size);
}

// By itself, or by the vector or the point before it, or along the line between the two before it.
static void put_related_vector(const argument *a, float *v, size_t n) {
    const argument *last = alike_before(a, 1), *first = last ? alike_before(a, 2) : NULL;
    const uint32_t kind = below(first ? 8 : last ? 5 : 2);
    if (!last || kind < 2) {
        put_vector(v, n);
        return;
    }
    for (size_t i = 0; i < n; ++i) {
        v[i] = (float)(!first || kind < 5 ? component(last, i)
                       : kind == 5        ? component(first, i)
                                          : component(last, i) - component(first, i));
    }
    if (kind < 4 && a->is->type->usual.high > 1) {
        put_point_near(v, n);
    } else {
        put_nearly_parallel(v, n);
        stretch(v, n, one_in(2) ? 1 : with_exponent(-20, 20));
    }
}

static void put_element(const argument *a, void *element, size_t n) {
    const type *t = a->is->type;
    const argument *last = alike_before(a, 1);
    const int is_after_its_like = last && last->is->type->field_size == t->field_size;
    if (t->field_size == sizeof(double)) {
        if (is_after_its_like) {
            memcpy(element, last->value, n * sizeof(double));
        }
        (is_after_its_like ? put_double_point_near : put_double_point)(element, n);
    } else if (n == 9) {
        put_aim(element);
    } else if (n == 2 || n == 3) {
        put_related_vector(a, element, n);
    } else {
        const size_t index = below(n);
        ((float *)element)[index] = awkward_number(t, is_after_its_like ? last->value : NULL);
    }
}

// In an array it changes a few elements, since one awkward lane can send a register the slow way.
void make_awkward(argument *a) {
    const type *t = a->is->type;
    const size_t n = component_count(a), size = n * t->field_size;
    for (size_t count = t->size > size ? 1 + below(3) : 1; count > 0; --count) {
        char *element = (char *)a->value + below(t->size / size) * size;
        put_element(a, element, n);
        // Arithmetic leaves a NaN's bits to the processor.
        for (char *number = element; number < element + size; number += t->field_size) {
            if (isnan(number_at(t, number)) && (n > 1 || t->field_size == sizeof(double))) {
                set_number(t, number, NAN);
            }
        }
    }
}
