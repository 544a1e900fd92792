// Generators and saved bytes. This file knows the saved format, so that it can forge records.

#include "../types.h"
#include <string.h>

// A record is a header, a value's words and a checksum, each a little-endian 64-bit word.
enum { KEYED = 1, SEEDED = 2, STATE = 3, VERSION_BYTE = 4, KIND_BYTE = 6 };
static const uint64_t SEEDED_HEADER = 0x0002000153544353;

const uint64_t EDGE_WORDS[] = {0,          UINT64_MAX,         0xffffffff00000000,
                               0xffffffff, 0x8000000080000000, 0x7fffffff7fffffff};

static uint64_t word_at(const uint8_t *record, size_t index) {
    source bytes = {record + 8 * index, 8};
    return take(&bytes, 8);
}

static void set_word(uint8_t *record, size_t index, uint64_t word) {
    for (size_t i = 0; i < 8; ++i) {
        record[8 * index + i] = (uint8_t)(word >> (8 * i));
    }
}

static int is_state_of_version_2(const uint8_t *record) {
    return record[KIND_BYTE] == STATE && record[VERSION_BYTE] == 2;
}

static size_t checksum_index(const uint8_t *record) {
    return record[KIND_BYTE] == KEYED ? 2 : is_state_of_version_2(record) ? 9 : 5;
}

// Each word is added to the hash, and then mixed as SplitMix64 mixes.
static uint64_t checksum(const uint8_t *record) {
    uint64_t hash = 0;
    for (size_t i = 0; i < checksum_index(record); ++i) {
        hash += word_at(record, i) + 0x9e3779b97f4a7c15;
        hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9;
        hash = (hash ^ hash >> 27) * 0x94d049bb133111eb;
        hash ^= hash >> 31;
    }
    return hash;
}

static void fix_checksum(void *record) {
    set_word(record, checksum_index(record), checksum(record));
}

static sct_status bad_checksum(const void *record) {
    return word_at(record, checksum_index(record)) == checksum(record) ? SCT_OK : ANY_FAILURE;
}

// With a first word of zero, xoshiro256++ gives its last word rotated left by 23.
sct_rng rng_giving(uint64_t word) {
    saved_rng record = {0};
    set_word(record, 0, SEEDED_HEADER);
    set_word(record, 2, 1);
    set_word(record, 4, word >> 23 | word << 41);
    fix_checksum(record);
    sct_rng rng = {{0}};
    require(sct_rng_load(&rng, record, sizeof record) == SCT_OK, "a forged record loads");
    sct_rng copy = rng;
    require(sct_rng_next(&copy) == word, "a rigged generator gives its word");
    return rng;
}

static void make_rng(step *s, void *value) {
    const size_t kind = choose(s->source, 4), seed = choose(s->source, 256);
    *(sct_rng *)value = kind == SEEDED ? sct_rng_seeded(seed)
                        : kind < 2     ? sct_rng_keyed(seed, 0, 0)
                                       : rng_giving(EDGE_WORDS[seed % COUNT_OF(EDGE_WORDS)]);
}

static void make_saved_rng(step *s, void *record) {
    sct_rng rng;
    size_t size;
    make_value(s, &sct_rng_type, &rng);
    require(sct_rng_save(&rng, record, sizeof(saved_rng), &size) == SCT_OK, "a generator saves");
}

static void make_saved_state(step *s, void *record) {
    sct_weapon_state state;
    size_t size;
    make_value(s, &sct_weapon_state_type, &state);
    require(sct_weapon_state_save(&state, record, sizeof(saved_state), &size) == SCT_OK,
            "a state saves");
}

typedef float squares, fraction;
typedef uint32_t place;
static TYPE(squares, float, REALS, .limits = {1e-12f, 5e6f}, .traits = OR_ZERO);
static TYPE(fraction, float, REALS, .limits = {1e-12f, 0.99999994f}, .traits = OR_ZERO);
static TYPE(place, place, INTEGERS, .limits = {0, 65536});

// Version 1 stops before the pending kicks, and has zero for the squares.
typedef struct {
    uint32_t header[2], time_us[2], version, next_kick;
    float heat, squares, recoil[2], pending[2], kick_fraction, faded;
} state_record;

static const member STATE_MEMBERS[] = {
    MEMBER(state_record, next_kick, place),   MEMBER(state_record, heat, heat),
    MEMBER(state_record, squares, squares),   MEMBER(state_record, recoil[0], offset),
    MEMBER(state_record, recoil[1], offset),  MEMBER(state_record, pending[0], offset),
    MEMBER(state_record, pending[1], offset), MEMBER(state_record, kick_fraction, fraction),
    MEMBER(state_record, faded, fraction),    {0, NULL},
};

static int is_state_in_range(const uint8_t *record) {
    uint32_t fields[sizeof(state_record) / sizeof(uint32_t)] = {0};
    const int is_version_2 = is_state_of_version_2(record);
    source bytes = {record, is_version_2 ? sizeof(state_record) : offsetof(state_record, pending)};
    for (size_t i = 0; i < COUNT_OF(fields); ++i) {
        fields[i] = (uint32_t)take(&bytes, sizeof(uint32_t));
    }
    return members_refusal(&saved_state_type, fields) == SCT_OK &&
           (is_version_2 || word_at(record, 2) >> 32 <= SCT_MAX_KICKS);
}

static sct_status bad_state(const void *record) {
    return is_state_in_range(record) ? bad_checksum(record) : ANY_FAILURE;
}

int state_is_sound(const void *state) {
    saved_state record;
    sct_weapon_state loaded;
    size_t size;
    return sct_weapon_state_save(state, record, sizeof record, &size) == SCT_OK &&
           size == 8 * (checksum_index(record) + 1) && is_state_in_range(record) &&
           sct_weapon_state_load(&loaded, record, size) == SCT_OK &&
           memcmp(&loaded, state, sizeof loaded) == 0;
}

// Any bytes are a good generator, and whatever loads must be as good as a built value.
TYPE(sct_rng, uint64_t, INTEGERS, .make = make_rng);
TYPE(saved_size, size_t, INTEGERS, .usual = {48, 100});
TYPE(saved_rng, uint32_t, PRIVATE_WORDS, .element_size = 1, .traits = MAY_BE_LONGER,
     .make = make_saved_rng, .refusal = bad_checksum, .fix_checksum = fix_checksum);
TYPE(saved_state, uint32_t, PRIVATE_WORDS, .element_size = 1, .traits = MAY_BE_LONGER,
     .make = make_saved_state, .refusal = bad_state, .members = STATE_MEMBERS,
     .fix_checksum = fix_checksum);
