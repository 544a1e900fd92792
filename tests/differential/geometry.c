// Seeded vectors, points and aims, crowded about each place where normalising changes its course.

#include "differential.h"
#include <math.h>
#include <string.h>

// Directions closer than this are parallel, and components below TINY become zero.
#define PARALLEL 1e-6F
#define TINY 0x1p-60F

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
    const float length = sqrtf(square);
    for (size_t i = 0; i < n && length > 0; ++i) {
        v[i] /= length;
    }
}

static void scale(float *v, size_t n, float factor) {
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
    const size_t kind = below(6), axis = below(n);
    put_ordinary(v, n, 1);
    for (size_t i = 0; i < n; ++i) {
        if (kind == 0) {
            v[i] = either_sign((float)below(3));
        } else if ((kind == 1 && i == axis) || (kind == 2 && i != axis)) {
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
        scale(v, n, nudged(1, 10));
    } else {
        const size_t axis = below(n);
        v[axis] = nudged(v[axis], 12);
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
            v[i] = any_float();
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
        scale(v, n, with_exponent(-149, 127));
        break;
    case 4:
    case 5:
        put_unit(v, n);
        scale(v, n, with_exponent(-12, 12));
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

// An angle between directions depends on a NaN's bits, which arithmetic leaves to the processor.
static void settle_nans(float *v, size_t n) {
    const uint32_t quiet = 0x7fc00000;
    for (size_t i = 0; i < n; ++i) {
        if (isnan(v[i])) {
            memcpy(&v[i], &quiet, sizeof quiet);
            v[i] = either_sign(v[i]);
        }
    }
}

static void put_direction(float *v, size_t n) {
    void (*const kinds[])(float *, size_t) = {put_unit, put_unit, put_nearly_unit, put_vector};
    ONE_OF(kinds)(v, n);
    settle_nans(v, n);
}

// Turns `v` by a small angle or by none, and may reverse it.
static void put_nearly_parallel(float *v, size_t n) {
    const float angle = one_in(2) ? with_exponent(-22, -18) : small_component();
    float largest = 0;
    for (size_t i = 0; i < n; ++i) {
        const float size = v[i] < 0 ? -v[i] : v[i];
        largest = size > largest ? size : largest;
    }
    float step[3];
    put_unit(step, n);
    scale(step, n, largest);
    scale(step, n, angle);
    for (size_t i = 0; i < n; ++i) {
        v[i] += step[i];
    }
    scale(v, n, either_sign(1));
}

static void put_direction_near(float *v, size_t n) {
    (one_in(2) ? put_nearly_parallel : put_direction)(v, n);
    settle_nans(v, n);
}

// Replaces `point` with itself, one of its neighbours, one a vector away, or any other.
static void put_point_near(float *point, size_t n) {
    const uint32_t kind = below(8);
    float step[3];
    put_vector(step, n);
    for (size_t i = 0; i < n; ++i) {
        point[i] = kind == 0 ? nudged(point[i], 1) : kind < 3 ? step[i] : point[i] + step[i];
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
    const uint64_t exponent = one_in(4) ? 2043 * below(2) : below(2044);
    float narrow[3];
    put_vector(narrow, n);
    for (size_t i = 0; i < n; ++i) {
        uint64_t bits = any_word();
        if (kind == 0) {
            bits = (bits & 0x800fffffffffffff) | (exponent + below(4)) << 52;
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
    float step[3];
    put_vector(step, n);
    if (kind < 2) {
        put_double_point(point, n);
    }
    for (size_t i = 0; i < n && kind >= 2; ++i) {
        point[i] = kind < 4 ? nudged_double(point[i], kind == 2 ? 1 : 1 << 30) : point[i] + step[i];
    }
}

// A function that hands the components of `start` to `put`, and returns what it leaves.
#define MAKER(type, signature, number, start, put)                                                 \
    type signature {                                                                               \
        type value = start;                                                                        \
        number components[sizeof(type) / sizeof(number)];                                          \
        memcpy(components, &value, sizeof value);                                                  \
        put(components, COUNT_OF(components));                                                     \
        memcpy(&value, components, sizeof value);                                                  \
        return value;                                                                              \
    }

MAKER(sct_vec2, any_vec2(void), float, {0}, put_vector)
MAKER(sct_vec3, any_vec3(void), float, {0}, put_vector)
MAKER(sct_dir2, any_dir2(void), float, {0}, put_direction)
MAKER(sct_dir3, any_dir3(void), float, {0}, put_direction)
MAKER(sct_dir2, dir2_near(sct_dir2 other), float, other, put_direction_near)
MAKER(sct_dir3, dir3_near(sct_dir3 other), float, other, put_direction_near)
MAKER(sct_point2, any_point2(void), float, {0}, put_vector)
MAKER(sct_point3, any_point3(void), float, {0}, put_vector)
MAKER(sct_point2d, any_point2d(void), double, {0}, put_double_point)
MAKER(sct_point3d, any_point3d(void), double, {0}, put_double_point)
MAKER(sct_point2, point2_near(sct_point2 from), float, from, put_point_near)
MAKER(sct_point3, point3_near(sct_point3 from), float, from, put_point_near)
MAKER(sct_point2d, point2d_near(sct_point2d from), double, from, put_double_point_near)
MAKER(sct_point3d, point3d_near(sct_point3d from), double, from, put_double_point_near)

sct_vec3 hint_for(float x, float y, float z) {
    float v[] = {x, y, z};
    const uint32_t kind = below(8);
    if (kind < 3) {
        const uint32_t axis = below(7) % 4;
        for (uint32_t i = 0; i < 3; ++i) {
            v[i] = (float)(i == axis);
        }
    } else if (kind < 6) {
        put_nearly_parallel(v, 3);
        scale(v, 3, one_in(2) ? 1 : with_exponent(-20, 20));
    } else {
        put_vector(v, 3);
    }
    return (sct_vec3){v[0], v[1], v[2]};
}

sct_aim any_aim(void) {
    sct_aim aim = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}};
    if (one_in(4)) {
        aim = sct_aim_unpack(any_integer());
    } else if (!one_in(64)) {
        const sct_dir3 forward = any_dir3();
        const sct_vec3 up = hint_for(forward.x, forward.y, forward.z);
        sct_aim_along(&aim, forward, up, below(2));
    }

    float axes[3][3];
    memcpy(axes, &aim, sizeof aim);
    const int is_by_hand = one_in(3);
    for (size_t i = 0; i < 3 && is_by_hand; ++i) {
        switch (below(8)) {
        case 0:
            put_vector(axes[i], 3);
            break;
        case 1:
            scale(axes[i], 3, one_in(2) ? any_float() : with_exponent(-2, 1));
            break;
        case 2:
            put_nearly_parallel(axes[i], 3);
            break;
        case 3:
        case 4:
            scale(axes[i], 3, nudged(1, 10));
            break;
        default:
            for (size_t j = 0; j < 3; ++j) {
                axes[i][j] = axes[i][j] == 0 ? small_component() : axes[i][j];
            }
        }
    }
    memcpy(&aim, axes, sizeof aim);
    return aim;
}
