// Generators, weapon states and their saved bytes. Forged records reach values that are otherwise
// too rare to meet.

#include "differential.h"
#include <string.h>

enum { VALUE_WORDS = 4 };

// Format 1: the header that `model` has, four words and a checksum, each little-endian.
static saved forged(saved model, const uint64_t *value) {
    uint64_t words[VALUE_WORDS + 2] = {0};
    for (size_t i = 0; i < 8; ++i) {
        words[0] |= (uint64_t)model.bytes[i] << 8 * i;
    }
    memcpy(&words[1], value, VALUE_WORDS * sizeof *value);
    for (size_t i = 0; i <= VALUE_WORDS; ++i) {
        words[VALUE_WORDS + 1] = mixed(words[VALUE_WORDS + 1], words[i]);
    }
    for (size_t i = 0; i < sizeof words; ++i) {
        model.bytes[i] = (uint8_t)(words[i / 8] >> 8 * (i % 8));
    }
    return model;
}

static saved saved_rng(sct_rng rng) {
    saved record = {{0}, 0};
    sct_rng_save(&rng, record.bytes, sizeof record.bytes, &record.size);
    return record;
}

static saved saved_state(sct_weapon_state state) {
    saved record = {{0}, 0};
    sct_weapon_state_save(&state, record.bytes, sizeof record.bytes, &record.size);
    return record;
}

sct_rng any_rng(void) {
    sct_rng rng = {{0}};
    const uint64_t seed = any_word();
    const uint32_t kind = below(16);
    if (kind >= 8) {
        rng = sct_rng_keyed(seed, 1, 2);
    } else if (kind >= 4) {
        rng = sct_rng_seeded(seed);
    } else if (kind >= 1) {
        // From a first word of zero, xoshiro256++ gives its last word rotated left by 23.
        const uint64_t next = any_integer(), state[] = {0, seed, 1, next >> 23 | next << 41};
        const saved record = forged(saved_rng(sct_rng_seeded(0)), state);
        sct_rng_load(&rng, record.bytes, record.size);
    }
    return rng;
}

static uint64_t bits_of(float x) {
    uint32_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

static saved forged_state_record(void) {
    const sct_weapon_state rested = {{0}};
    uint64_t words[VALUE_WORDS];
    words[0] = any_integer();
    words[1] = one_in(16) ? below(3) : 1;
    words[1] |= (uint64_t)below(one_in(2) ? 8 : SCT_MAX_KICKS + 3) << 32;
    words[2] = bits_of(any_size(1, 1));
    words[3] = bits_of(any_signed(0.2F, PI));
    words[3] |= one_in(2) ? bits_of(any_signed(0.2F, PI)) << 32 : 0;
    return forged(saved_state(rested), words);
}

sct_weapon_state forged_state(void) {
    sct_weapon_state state = {{0}};
    const saved record = forged_state_record();
    sct_weapon_state_load(&state, record.bytes, record.size);
    return state;
}

static saved maybe_damaged(saved record) {
    const uint32_t bit = below(8 * sizeof record.bytes);
    if (one_in(4)) {
        record.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    if (one_in(4)) {
        record.size = below(sizeof record.bytes + 1);
    }
    return record;
}

saved any_saved_rng(void) {
    return maybe_damaged(one_in(16) ? forged_state_record() : saved_rng(any_rng()));
}

saved any_saved_state(void) {
    return maybe_damaged(one_in(16) ? saved_rng(any_rng()) : forged_state_record());
}

void see_sct_rng(const char *name, const sct_rng *rng) {
    sct_rng copy = *rng;
    see_integer(name, sct_rng_next(&copy));
    see_integer(name, sct_rng_next(&copy));
}

void see_sct_weapon_state(const char *name, const sct_weapon_state *state) {
    const saved record = saved_state(*state);
    see_bytes(name, record.bytes, record.size);
}
