// Choices, read from bytes or from a seed.

#include "catalogue.h"

static const uint64_t GOLDEN_GAMMA = 0x9e3779b97f4a7c15;

static struct {
    const uint8_t *next;
    size_t left;
    int is_seeded;
    uint64_t position;
    // One more than the next choice, or 0.
    uint32_t forced;
} source;

uint64_t mixed(uint64_t hash, uint64_t word) {
    hash += word + GOLDEN_GAMMA;
    hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9;
    hash = (hash ^ hash >> 27) * 0x94d049bb133111eb;
    return hash ^ hash >> 31;
}

void choose_from_bytes(const uint8_t *bytes, size_t size) {
    memset(&source, 0, sizeof source);
    source.next = bytes;
    source.left = size;
}

void choose_from_seed(uint64_t seed) {
    memset(&source, 0, sizeof source);
    source.is_seeded = 1;
    source.position = mixed(0, seed);
}

void choose_for_round(const call *c, uint64_t seed, uint64_t round) {
    for (const char *letter = c->name; *letter; ++letter) {
        seed = seed * 31 + (uint8_t)*letter;
    }
    choose_from_seed(mixed(mixed(0, seed), round));
    source.forced = (uint32_t)round + 1;
}

int has_bytes_left(void) {
    return source.is_seeded || source.left > 0;
}

uint64_t take(size_t bytes) {
    source.forced = 0;
    if (source.is_seeded) {
        return mixed(source.position += GOLDEN_GAMMA, 0) >> (64 - 8 * bytes);
    }
    uint64_t bits = 0;
    for (size_t i = 0; i < bytes && source.left > 0; ++i, --source.left) {
        bits |= (uint64_t)*source.next++ << (8 * i);
    }
    return bits;
}

uint32_t below(size_t bound) {
    const uint32_t forced = source.forced;
    const uint32_t bits = (uint32_t)take(source.is_seeded || bound > 65536 ? 4 : 1 + (bound > 256));
    return (forced ? forced - 1 : bits) % (uint32_t)bound;
}

int one_in(size_t rounds) {
    return below(rounds) == rounds - 1;
}

uint64_t any_integer(void) {
    static const uint16_t EDGES[] = {0, 0, 1, 0x3fff, 0x4000, 0x7fff, 0x8000, 0xffff, 0xffff};
    uint64_t word = take(8);
    if (one_in(4)) {
        return word >> below(64);
    }
    for (int quarters = one_in(3) ? 4 : 0; quarters > 0; --quarters) {
        word = word << 16 | (one_in(6) ? word >> 48 : ONE_OF(EDGES));
    }
    return word;
}

// With a share of 20 bits the arithmetic is exact, unless one end is over 500 times the other.
double within(float low, float high) {
    // The offset keeps an exhausted source off the ends, and off zero.
    const double share = (double)(int32_t)((take(3) + 640000) % (1 << 20)) / (1 << 20);
    return low + share * ((double)high - low);
}
