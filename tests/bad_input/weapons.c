// What is asked of weapons, their settings and their states.

#include "judge.h"
#include <math.h>

static sct_status curve_refusal(const type *values, const sct_heat_curve *curve) {
    if (curve->count > SCT_MAX_CURVE_KEYS) {
        return SCT_ERROR_TOO_LARGE;
    }
    if (has_uncounted_keys(curve)) {
        return SCT_ERROR_ZERO;
    }
    for (const sct_heat_key *key = curve->keys; key < curve->keys + curve->count; ++key) {
        const sct_status refusal = either_refusal(number_refusal(&heat_type, key->heat),
                                                  number_refusal(values, key->value));
        if (refusal != SCT_OK) {
            return refusal;
        }
        if (key > curve->keys && key->heat <= key[-1].heat) {
            return SCT_ERROR_OUT_OF_ORDER;
        }
    }
    return SCT_OK;
}

// The library describes a setting's range, but for the least size above zero.
static type range_of(const sct_setting_info *info) {
    const double least = strcmp(info->name, "bloom.cooling_curve") == 0          ? 1e-6f
                         : strcmp(info->name, "bloom.exact_max_multiplier") == 0 ? 0
                         : strcmp(info->name, "rate") == 0                       ? 0.1f
                                                                                 : 1e-12f;
    return (type){.limits = {info->min > 0 ? (float)info->min : least,
                             info->kind == SCT_SETTING_WHOLE ? info->max : (float)info->max},
                  .traits = info->min > 0 ? 0 : OR_ZERO};
}

static sct_status setting_refusal(const member *m, const void *field) {
    sct_setting_info info;
    describe_setting(m->name, &info);
    const type range = range_of(&info);
    switch (info.kind) {
    case SCT_SETTING_CURVE:
        return curve_refusal(&range, field);
    case SCT_SETTING_NUMBER:
    case SCT_SETTING_WHOLE:
    case SCT_SETTING_PATTERN:
        return number_refusal(&range, number_at(m->type, field));
    default:
        return refusal_of(m->type, field, m->type->size);
    }
}

// The rules that tie settings to each other.
static sct_status mismatch(const type *t, const void *settings) {
#define BLOOM(name) number_named("bloom." #name, t, settings)
    const sct_bloom plain = sct_weapon_settings_default().bloom;
    const int ways_to_cool = (BLOOM(cool_us) != plain.cool_us) + (BLOOM(cool_half_life_us) != 0) +
                             (BLOOM(cooling_curve) != 0) + (BLOOM(cool_speed) != 0);
    const int has_scales =
        BLOOM(min_scale) != plain.min_scale || BLOOM(max_scale) != plain.max_scale;
    const int ways_to_grow = has_scales + (BLOOM(scale_curve) != 0) + (BLOOM(max_size) != 0);
    const int has_a_curve = BLOOM(heat_per_shot_curve) != 0 || BLOOM(cooling_curve) != 0;
    const int has_sizes = BLOOM(size_per_shot) != 0 || BLOOM(cool_speed) != 0 || BLOOM(floor) != 0;
    const int conflicts = ways_to_cool > 1 || ways_to_grow > 1 ||
                          (BLOOM(max_size) != 0 && has_a_curve) ||
                          (BLOOM(heat_per_shot) != 0 &&
                           (BLOOM(heat_per_shot_curve) != 0 || BLOOM(size_per_shot) != 0));
    const int lacks_another = (BLOOM(shot_term) != 0 && BLOOM(term_half_life_us) == 0) ||
                              (has_sizes && BLOOM(max_size) == 0);
    return either_refusal(either_refusal(conflicts ? SCT_ERROR_CONFLICT : SCT_OK,
                                         lacks_another ? SCT_ERROR_ZERO : SCT_OK),
                          BLOOM(max_scale) < BLOOM(min_scale) ? SCT_ERROR_OUT_OF_ORDER : SCT_OK);
}

static sct_status settings_refusal(const type *t, const void *settings) {
    sct_status refusal = SCT_OK;
    for (const member *m = t->members; m->type; ++m) {
        refusal = either_refusal(refusal, setting_refusal(m, (const char *)settings + m->offset));
    }
    if (has_an_unread_table(t, settings) || has_an_uncounted_list(settings)) {
        return ANY_FAILURE; // Something else may be found wrong with the list first.
    }
    return refusal != SCT_OK ? refusal : mismatch(t, settings);
}

// A number stands in for a missing text.
static sct_status changes_refusal(const type *t, const void *value) {
    const sct_setting_change *list = value;
    const size_t count = *(const size_t *)argument_of(&change_count_type);
    sct_status refusal = SCT_OK;
    for (size_t i = 0; i < count && i < t->size / sizeof *list; ++i) {
        if (!list[i].text && !isfinite(list[i].number)) {
            refusal = either_refusal(refusal, isnan(list[i].number) ? SCT_ERROR_NOT_A_NUMBER
                                                                    : SCT_ERROR_INFINITE);
        }
    }
    return refusal;
}

// Only the files that the call is told of count.
static sct_status files_refusal(const type *t, const void *value) {
    const sct_file *files = value;
    const size_t *count = argument_of(&file_count_type);
    int is_too_large = 0;
    for (size_t i = 0; (!count || i < *count) && i < t->size / sizeof *files; ++i) {
        is_too_large |= files[i].size > SCT_MAX_FILE_BYTES;
    }
    return is_too_large ? SCT_ERROR_TOO_LARGE : SCT_OK;
}

// Below zero it may be refused for its sign, if no curve reads it.
static sct_status input_refusal(const type *t, const void *value) {
    const double number = number_at(t, value);
    const sct_status refusal = number_refusal(t, number);
    return refusal == SCT_ERROR_TOO_LARGE && number < 0 ? ANY_FAILURE : refusal;
}

static int has_a_name(const type *t, const void *info) {
    const char *name = (const char *)info + t->members->offset;
    return name[0] != '\0' && name[SCT_MAX_NAME_BYTES - 1] == '\0';
}

static int input_is_sound(const type *t, const void *value) {
    const sct_input_info *info = value;
    return has_a_name(t, info) && info->min <= 0 && info->max >= 0 &&
           (info->has_curve || (info->min == 0 && info->max == 1));
}

static sct_status index_refusal(const type *t, const void *value) {
    return bits_at(t, value) < sct_setting_count() ? SCT_OK : SCT_ERROR_TOO_LARGE;
}

static int info_is_sound(const type *t, const void *value) {
    const sct_setting_info *info = value;
    const int is_list = info->kind == SCT_SETTING_OFFSETS || info->kind == SCT_SETTING_CURVE;
    (void)t;
    return info->name && info->name[0] && info->help && info->help[0] && info->min <= info->max &&
           info->kind >= SCT_SETTING_NUMBER && info->kind <= SCT_SETTING_CURVE &&
           is_list == (info->max_count > 0);
}

// A key is a tag and then two bits for its kind: an input, or the microseconds left of a blend.
static int has_good_inputs(const uint8_t *record) {
    enum { KEYS = sizeof(state_record), VALUES = KEYS + 2 * SCT_MAX_MODIFIERS };
    int holds = 1;
    for (size_t i = 0, before = 1; i < SCT_MAX_MODIFIERS; ++i) {
        const size_t key = read_bytes(record + KEYS + 2 * i, 2);
        const uint32_t bits = (uint32_t)read_bytes(record + VALUES + 4 * i, 4);
        const int is_good =
            key % 4 == 0 ? bits != 0 && number_refusal(&input_type, float_from_bits(bits)) == SCT_OK
                         : key % 4 < 3 && (bits <= 60000000 || -bits <= 60000000);
        holds &= key == 0 ? bits == 0 : before != 0 && key > before && key >= 4 && is_good;
        before = key;
    }
    return holds;
}

// All but the inputs.
static int has_good_numbers(const uint8_t *record) {
    enum { VERSION_1_BYTES = 48, LAST_PLACE = 1 << 16 };
    state_record fields = read_state_record(record);
    if (size_of_record(record) == SAVED_BYTES) {
        fields.next_kick %= 2 * LAST_PLACE;
    }
    return has_good_checksum(record) && is_sound(&state_record_type, &fields) &&
           fields.next_kick <= LAST_PLACE &&
           (size_of_record(record) > VERSION_1_BYTES || fits_version_1(&fields));
}

static sct_status record_refusal(const type *t, const void *record) {
    const int has_inputs = size_of_record(record) == t->size;
    return has_good_numbers(record) && (!has_inputs || has_good_inputs(record)) ? SCT_OK
                                                                                : ANY_FAILURE;
}

// It saves to fields that are in range, and loads again.
static int state_is_sound(const type *t, const void *state) {
    saved_state record;
    sct_weapon_state loaded;
    size_t size;
    return sct_weapon_state_save(state, record, sizeof record, &size) == SCT_OK &&
           size == size_of_record(record) && record_refusal(&saved_state_type, record) == SCT_OK &&
           sct_weapon_state_load(&loaded, record, size) == SCT_OK &&
           memcmp(&loaded, state, t->size) == 0;
}

// A shot leaves the inputs alone, whatever their bytes.
static int has_recovered(const sct_weapon_state *state) {
    saved_state record;
    size_t size;
    return sct_weapon_state_save(state, record, sizeof record, &size) == SCT_OK &&
           has_good_numbers(record);
}

// Fills a state with arbitrary bytes, and gives a time at which it can be fired.
static int64_t scramble(sct_weapon_state *state, uint64_t noise) {
    for (size_t at = 0; at < sizeof *state; at += sizeof(uint32_t)) {
        // Some words are zero, so that some states pass for rested ones.
        noise = mixed(noise, at);
        set_bits(&uint32_t_type, (char *)state + at, noise & 3 ? noise >> 32 : 0);
    }
    int64_t last = 0;
    require(sct_weapon_state_last_change(state, &last) == SCT_OK, "any state has a time");
    return last < INT64_MAX - 200000 ? last + (int64_t)(noise % 200000) : last;
}

static void require_of(const char *weapon_file, int holds, const char *rule) {
    if (!holds) {
        fprintf(stderr, "It gave the weapon %s", weapon_file);
    }
    require(holds, rule);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define WEAPON_CHECKS(weapon, shot, direction, aim)                                                \
    /* A rested shot, a hot one and one from arbitrary bytes, at the largest multiplier. */        \
    static int weapon##_fires_soundly(const weapon *gun) {                                         \
        sct_weapon_state state = {{0}};                                                            \
        int holds = 1;                                                                             \
        for (uint64_t shots = 0; holds && shots < 3; ++shots) {                                    \
            shot fired;                                                                            \
            direction pellets[SCT_MAX_PELLETS];                                                    \
            const int64_t time = shots < 2 ? 0 : scramble(&state, weapon##_hash(gun));             \
            const sct_shot_key key = {1, 2, shots};                                                \
            holds = weapon##_fire(gun, &state, aim, time, 1000, key, &fired) == SCT_OK;            \
            const size_t count = holds ? shot##_pellet_count(&fired) : 0;                          \
            holds =                                                                                \
                holds && weapon##_fill_pellets(gun, &fired, pellets, count, 0) == SCT_OK &&        \
                (shots < 2 ? is_sound(&sct_weapon_state_type, &state) : has_recovered(&state));    \
            for (size_t i = 0; holds && i < count; ++i) {                                          \
                holds = is_sound(&direction##_type, &pellets[i]);                                  \
            }                                                                                      \
        }                                                                                          \
        return holds;                                                                              \
    }                                                                                              \
                                                                                                   \
    static int weapon##_is_sound(const type *t, const void *gun) {                                 \
        static char text[2 * MAX_TEXT], value[MAX_TEXT];                                           \
        const uint64_t hash = weapon##_hash(gun);                                                  \
        sct_setting_info info;                                                                     \
        sct_setting_describe(hash % sct_setting_count(), &info);                                   \
        const sct_setting_change change = {info.name, value, 0};                                   \
        weapon##_settings settings;                                                                \
        weapon again;                                                                              \
        size_t size;                                                                               \
        (void)t;                                                                                   \
        require(weapon##_to_json(gun, text, sizeof text, &size) == SCT_OK, "a weapon is written"); \
        require_of(text,                                                                           \
                   weapon##_from_json(&again, text, size, NULL, 0) == SCT_OK &&                    \
                       weapon##_hash(&again) == hash,                                              \
                   "a weapon's file gives it again");                                              \
        require_of(text,                                                                           \
                   weapon##_get_settings(gun, &settings) == SCT_OK &&                              \
                       weapon##_init(&again, &settings) == SCT_OK &&                               \
                       weapon##_hash(&again) == hash,                                              \
                   "a weapon's settings give it again");                                           \
        require_of(text, weapon##_fires_soundly(gun), "a weapon fires soundly");                   \
        require_of(text,                                                                           \
                   weapon##_get(gun, info.name, value, sizeof value, &size) == SCT_OK &&           \
                       weapon##_edit(&again, gun, &change, 1, NULL, 0) == SCT_OK &&                \
                       weapon##_hash(&again) == hash,                                              \
                   "a setting's own text changes nothing");                                        \
        return 1;                                                                                  \
    }                                                                                              \
                                                                                                   \
    static void check_##weapon##_settings(const type *t, const void *settings) {                   \
        weapon built;                                                                              \
        (void)t;                                                                                   \
        require(weapon##_settings_check(settings, NULL, 0) == weapon##_init(&built, settings),     \
                "a check gives the status of building");                                           \
    }                                                                                              \
                                                                                                   \
    static void check_##weapon##_edit_of_null(const sct_setting_change *change) {                  \
        weapon plain;                                                                              \
        require(weapon##_from_json(&plain, "{}", 2, NULL, 0) == SCT_OK, "an empty file loads");    \
        weapon of_null = plain;                                                                    \
        require(weapon##_edit(&plain, &plain, change, 1, NULL, 0) ==                               \
                        weapon##_edit(&of_null, NULL, change, 1, NULL, 0) &&                       \
                    weapon##_hash(&plain) == weapon##_hash(&of_null),                              \
                "a NULL weapon stands for that of an empty file");                                 \
    }                                                                                              \
                                                                                                   \
    static void check_##weapon##_lists(const type *t, const void *gun) {                           \
        weapon##_settings settings;                                                                \
        (void)t;                                                                                   \
        require(weapon##_get_settings(gun, &settings) != SCT_OK ||                                 \
                    (settings.kick_count <= SCT_MAX_KICKS &&                                       \
                     settings.pellet_table_count <= SCT_MAX_PELLETS),                              \
                "a list is no longer than its room, even in a corrupted weapon");                  \
    }
// NOLINTEND(bugprone-macro-parentheses)

WEAPON_CHECKS(sct_weapon, sct_shot, sct_dir3, &AIM)
WEAPON_CHECKS(sct_weapon2, sct_shot2, sct_dir2, FACING)

static void check_edit_of_null(const type *t, const void *first) {
    (void)t;
    (current.arguments->is->type == &sct_weapon_type ? check_sct_weapon_edit_of_null
                                                     : check_sct_weapon2_edit_of_null)(first);
}

const type_rules WEAPON_RULES[] = {
    {&sct_weapon_type, .is_sound = sct_weapon_is_sound, .cross_check = check_sct_weapon_lists},
    {&sct_weapon2_type, .is_sound = sct_weapon2_is_sound, .cross_check = check_sct_weapon2_lists},
    {&sct_weapon_settings_type, settings_refusal, .cross_check = check_sct_weapon_settings},
    {&sct_weapon2_settings_type, settings_refusal, .cross_check = check_sct_weapon2_settings},
    {&sct_weapon_state_type, .is_sound = state_is_sound},
    {&saved_state_type, .refusal = record_refusal},
    {&changes_type, changes_refusal, .cross_check = check_edit_of_null},
    {&sct_file_type, .refusal = files_refusal},
    {&lineage_type, .refusal = files_refusal},
    {&layers_type, .refusal = files_refusal},
    {&input_type, .refusal = input_refusal},
    {&sct_input_info_type, .is_sound = input_is_sound},
    {&sct_event_info_type, .is_sound = has_a_name},
    {&setting_index_type, .refusal = index_refusal},
    {&sct_setting_info_type, .is_sound = info_is_sound},
    {NULL, NULL, NULL, NULL},
};
