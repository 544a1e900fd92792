// Seeded integers and floats. The awkward floats are built from their bits.

#include "differential.h"
#include <string.h>

#define MIN_SCALE 1e-12F
static const uint32_t SIGN = 0x80000000, SIGNIFICAND = 0x7fffff, INFINITE = 0x7f800000;

static uint64_t stream, position;

void seed_inputs(uint64_t seed) {
    stream = seed;
    position = 0;
}

uint64_t mixed(uint64_t hash, uint64_t word) {
    hash += word + 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ hash >> 27) * 0x94d049bb133111eb;
    return hash ^ hash >> 31;
}

uint64_t any_word(void) {
    return mixed(stream, ++position * 0x9e3779b97f4a7c15);
}

uint32_t below(size_t bound) {
    return (uint32_t)((any_word() >> 32) * bound >> 32);
}

int one_in(size_t rounds) {
    return below(rounds) == 0;
}

uint64_t any_integer(void) {
    static const uint64_t EDGES[] = {0, 0, 1, 0x3fff, 0x4000, 0x7fff, 0x8000, 0xffff, 0xffff};
    uint64_t word = any_word();
    switch (below(4)) {
    case 0:
        return word >> below(64);
    case 1:
        for (int quarter = 0; quarter < 4; ++quarter) {
            word = word << 16 | (one_in(6) ? word >> 48 : ONE_OF(EDGES));
        }
        return word;
    default:
        return word;
    }
}

static float from_bits(uint32_t bits) {
    float x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static uint32_t to_bits(float x) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

float any_fraction(void) {
    return (float)below(1 << 30) * 0x1p-30F;
}

float either_sign(float x) {
    return from_bits(to_bits(x) ^ (one_in(2) ? SIGN : 0));
}

float nudged(float x, uint32_t steps) {
    const uint32_t magnitude = to_bits(x) & ~SIGN, raised = magnitude + below(2 * steps + 1);
    if (magnitude >= INFINITE) {
        return x;
    }
    return from_bits((to_bits(x) & SIGN) | (raised < steps ? 0 : raised - steps));
}

float with_exponent(int lowest, int highest) {
    const int exponents = highest - lowest + 1;
    const int field = 127 + lowest + (int)below((size_t)exponents);
    const uint32_t ends[] = {0, 1, SIGNIFICAND};
    const uint32_t significand = one_in(4) ? ONE_OF(ends) : below(SIGNIFICAND + 1);
    if (field > 0) {
        return from_bits((uint32_t)field << 23 | significand);
    }
    return from_bits(field < -23 ? 0 : (SIGNIFICAND + 1 + significand) >> (1 - field));
}

float any_float(void) {
    // Zero, the ends of the subnormal and normal numbers, 1, infinity and two NaNs.
    static const uint32_t SPECIAL[] = {0,          0,          1,          0x007fffff, 0x00800000,
                                       0x7f7fffff, 0x3f800000, 0x7f800000, 0x7fc00000, 0x7f800001};
    switch (below(4)) {
    case 0:
        return either_sign(from_bits(ONE_OF(SPECIAL)));
    case 1:
        return either_sign(with_exponent(-6, 8));
    default:
        return either_sign(with_exponent(-149, 127));
    }
}

float good_size(float usual, float limit) {
    const float edges[] = {0, 0, MIN_SCALE, 0.5F, 1, 1, 2, limit};
    float size;
    switch (below(8)) {
    case 0:
        size = ONE_OF(edges);
        break;
    case 1:
        size = with_exponent(-39, (int)(to_bits(limit) >> 23) - 127);
        break;
    default:
        size = usual * any_fraction();
    }
    return size > limit ? limit : size;
}

float any_size(float usual, float limit) {
    const float edges[] = {-0.0F, MIN_SCALE, 1e-6F, 0.5F, 1, PI / 4, PI / 2, PI, limit, limit};
    switch (below(12)) {
    case 0:
        return any_float();
    case 1:
        return nudged(ONE_OF(edges), 2);
    default:
        return good_size(usual, limit);
    }
}

float any_signed(float usual, float limit) {
    return either_sign(any_size(usual, limit));
}
