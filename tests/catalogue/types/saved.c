// Generators and saved bytes. This file knows the saved format, so that it can forge records, which
// reach values that are otherwise too rare to meet.

#include "../types.h"

// A record is a header, a value's words and a checksum, each a little-endian 64-bit word.
enum { KEYED = 1, SEEDED = 2, STATE = 3, VERSION_BYTE = 4, KIND_BYTE = 6, MAGIC = 0x53544353 };

const uint64_t EDGE_WORDS[] = {0,          UINT64_MAX,         0xffffffff00000000,
                               0xffffffff, 0x8000000080000000, 0x7fffffff7fffffff};

uint64_t read_bytes(const uint8_t *bytes, size_t count) {
    uint64_t bits = 0;
    while (count-- > 0) {
        bits = bits << 8 | bytes[count];
    }
    return bits;
}

static void write_bytes(uint8_t *bytes, size_t count, uint64_t bits) {
    for (size_t i = 0; i < count; ++i, bits >>= 8) {
        bytes[i] = (uint8_t)bits;
    }
}

size_t size_of_record(const uint8_t *record) {
    const int version = record[KIND_BYTE] == STATE ? record[VERSION_BYTE] : 1;
    return record[KIND_BYTE] == KEYED ? 24 : version == 2 ? 80 : version == 3 ? SAVED_BYTES : 48;
}

static uint64_t checksum(const uint8_t *record) {
    uint64_t hash = 0;
    for (size_t at = 0; at < size_of_record(record) - 8; at += 8) {
        hash = mixed(hash, read_bytes(record + at, 8));
    }
    return hash;
}

static void fix_checksum(void *record) {
    write_bytes((uint8_t *)record + size_of_record(record) - 8, 8, checksum(record));
}

int has_good_checksum(const uint8_t *record) {
    return read_bytes(record + size_of_record(record) - 8, 8) == checksum(record);
}

// With a first word of zero, xoshiro256++ gives its last word rotated left by 23.
sct_rng rng_giving(uint64_t word) {
    saved_rng record = {0};
    write_bytes(record, 8, MAGIC | (uint64_t)(SEEDED << 16 | 1) << 32);
    write_bytes(record + 16, 8, 1);
    write_bytes(record + 32, 8, word >> 23 | word << 41);
    fix_checksum(record);
    sct_rng rng = {{0}};
    require(sct_rng_load(&rng, record, sizeof record) == SCT_OK, "a forged record loads");
    sct_rng copy = rng;
    require(sct_rng_next(&copy) == word, "a rigged generator gives its word");
    return rng;
}

static void make_rng(void *value) {
    const size_t kind = below(8);
    const uint64_t seed = any_integer();
    *(sct_rng *)value = kind % 2 == 0   ? sct_rng_keyed(seed, 1, 2)
                        : kind % 4 == 1 ? sct_rng_seeded(seed)
                                        : rng_giving(kind == 3 ? ONE_OF(EDGE_WORDS) : seed);
}

static void see_rng(const void *value, size_t size) {
    sct_rng copy;
    memcpy(&copy, value, size);
    see_integer(sct_rng_next(&copy));
    see_integer(sct_rng_next(&copy));
}

typedef float squares, fraction;
typedef uint32_t place, word_pair[2], delays[4];
static TYPE(squares, float, REALS, .limits = {1e-12f, 5e6f}, .traits = OR_ZERO, .usual = {0, 9});
static TYPE(fraction, float, REALS, .limits = {1e-12f, 0.99999994f}, .traits = OR_ZERO,
            .usual = {0, 0.9f});
static TYPE(place, place, INTEGERS, .usual = {0, 8});
static TYPE(word_pair, uint32_t, INTEGERS, .traits = 0);
static TYPE(delays, uint32_t, INTEGERS, .usual = {0, 2});

#define KEPT(field, t) MEMBER(state_record, field, t)
MEMBERS(state_record, KEPT(time_us, word_pair), KEPT(next_kick, place), KEPT(heat, heat),
        KEPT(squares, squares), KEPT(recoil[0], offset), KEPT(recoil[1], offset),
        KEPT(pending[0], offset), KEPT(pending[1], offset), KEPT(kick_fraction, fraction),
        KEPT(faded, fraction), KEPT(since_us, delays));
STRUCT_TYPE(state_record, .traits = 0);

state_record read_state_record(const uint8_t *record) {
    state_record fields;
    for (size_t at = 0; at < sizeof fields; at += 4) {
        const uint32_t bits =
            at < size_of_record(record) - 8 ? (uint32_t)read_bytes(record + at, 4) : 0;
        memcpy((char *)&fields + at, &bits, 4);
    }
    return fields;
}

state_record record_of_state(const sct_weapon_state *state) {
    saved_state record;
    size_t size;
    require(sct_weapon_state_save(state, record, sizeof record, &size) == SCT_OK, "a state saves");
    return read_state_record(record);
}

int fits_version_1(const state_record *record) {
    return record->next_kick <= SCT_MAX_KICKS && bits_of_float(record->squares) == 0 &&
           is_filled_with(0, record->pending, sizeof *record - offsetof(state_record, pending));
}

void forge_state_record(void *record) {
    state_record fields;
    make_new_value(&state_record_type, &fields);
    fields.header[0] = MAGIC;
    fields.version = 1 + below(2);
    fields.header[1] = STATE << 16 | fields.version;
    if (fields.version == 1) {
        fields.squares = 0;
    }
    for (size_t at = 0; at < sizeof fields; at += 4) {
        write_bytes((uint8_t *)record + at, 4, bits_at(&uint32_t_type, (char *)&fields + at));
    }
    fix_checksum(record);
}

static void make_saved_rng(void *record) {
    sct_rng rng;
    size_t size;
    make_value(&sct_rng_type, &rng);
    require(sct_rng_save(&rng, record, sizeof(saved_rng), &size) == SCT_OK, "a generator saves");
}

// A few are of the other kind, or claim version 3. Only a weapon can give a state its inputs.
static void make_saved_state(void *record) {
#ifndef ONLY_RELEASED
    if (one_in(2)) {
        sct_weapon_state state;
        size_t size;
        make_value(&sct_weapon_state_type, &state);
        sct_weapon_state_save(&state, record, sizeof(saved_state), &size);
        return;
    }
#endif
    (one_in(16) ? make_saved_rng : forge_state_record)(record);
    if (one_in(16)) {
        ((uint8_t *)record)[VERSION_BYTE] = 3;
        fix_checksum(record);
    }
}

static void see_bytes(const void *value, size_t size) {
    see(&flag_type, value, size);
}

// Any bytes are a good generator, and whatever loads must be as good as a built value.
TYPE(sct_rng, uint64_t, PRIVATE_WORDS, .make = make_rng, .see = see_rng);
TYPE(saved_size, size_t, INTEGERS, .usual = {60, 2 * SAVED_BYTES});
TYPE(saved_rng, uint32_t, INTEGERS, .element_size = 1, .traits = MAY_BE_LONGER,
     .make = make_saved_rng, .see = see_bytes, .fix_checksum = fix_checksum);
// Flaws go to each number that it holds, and to the rest as words.
typedef uint32_t last_words[(SAVED_BYTES - sizeof(state_record)) / 4];
static TYPE(last_words, uint32_t, INTEGERS, .traits = 0);
MEMBERS(saved_state, KEPT(header, word_pair), KEPT(version, uint32_t),
        {"state", 0, &state_record_type},
        {"inputs and checksum", sizeof(state_record), &last_words_type});
STRUCT_TYPE(saved_state, .element_size = 1, .traits = MAY_BE_LONGER, .make = make_saved_state,
            .see = see_bytes, .fix_checksum = fix_checksum);
