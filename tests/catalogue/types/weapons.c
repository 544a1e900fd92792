// Weapons in 3D and 2D, their states and shots, and what they undergo.

#include "../types.h"

// Each member may be left as it is, and then changes nothing.
static void make_some_members(const type *t, char *value) {
    for (const member *m = t->members; m->type; ++m) {
        if (one_in(2)) {
            make_new_value(m->type, value + m->offset);
        }
    }
}

static void make_conditions(void *value) {
    *(sct_conditions *)value = sct_conditions_default();
    make_some_members(&sct_conditions_type, value);
}

typedef float terms[SCT_MAX_TERMS];
static TYPE(terms, float, REALS, .limits = {0, 1000}, .traits = SIGNED, .usual = {-2.1f, 2});

MEMBERS(sct_conditions, MEMBER(sct_conditions, multiplier, multiplier),
        MEMBER(sct_conditions, flat, offset), MEMBER(sct_conditions, recoil, multiplier),
        MEMBER(sct_conditions, recovery, multiplier),
        MEMBER(sct_conditions, recoil_recovery, multiplier), MEMBER(sct_conditions, terms, terms));
STRUCT_TYPE(sct_conditions, .traits = MARKED, .make = make_conditions);

MEMBERS(sct_disturbance, MEMBER(sct_disturbance, heat, heat_change),
        MEMBER(sct_disturbance, min_heat, chance), MEMBER(sct_disturbance, kick.x, offset),
        MEMBER(sct_disturbance, kick.y, offset));
MEMBERS(sct_disturbance2, MEMBER(sct_disturbance2, heat, heat_change),
        MEMBER(sct_disturbance2, min_heat, chance), MEMBER(sct_disturbance2, kick_rad, offset));

#ifdef ONLY_RELEASED
#define IF_NEWER(...)
#else
#define IF_NEWER(...) __VA_ARGS__
typedef uint32_t pellets_read;
static TYPE(pellets_read, uint32_t, INTEGERS, .limits = {1, SCT_MAX_PELLETS});
#endif

#define READING(r, scatter, ...)                                                                   \
    MEMBERS(r, MEMBER(r, spread, scatter), MEMBER(r, pellet_spread, scatter),                      \
            MEMBER(r, pellet_scale, length), MEMBER(r, heat, chance),                              \
            __VA_ARGS__ IF_NEWER(, MEMBER(r, pellet_count, pellets_read)));                        \
    STRUCT_TYPE(r, .traits = 0)
READING(sct_weapon_reading, sct_spread, MEMBER(sct_weapon_reading, recoil.x, heading),
        MEMBER(sct_weapon_reading, recoil.y, heading));
READING(sct_weapon2_reading, sct_fan, MEMBER(sct_weapon2_reading, recoil_rad, heading));

// Mostly soon after the last change, and often just where a delay ends.
static int64_t time_after(const sct_weapon_state *state) {
    int64_t last = INT64_MIN;
    sct_weapon_state_last_change(state, &last);
    if (last == INT64_MIN || one_in(32)) {
        return (int64_t)any_integer();
    }
    uint64_t time = (uint64_t)last;
    if (one_in(2)) {
        return (int64_t)(time + below(200000));
    }
    time += any_duration();
    time += one_in(2) ? any_duration() : 0;
    return (int64_t)(time + below(3) - 1);
}

typedef void event(const void *gun, sct_weapon_state *state, void *fired);

// Puts the step's weapon through some events, and then fires `last_shot` if there is one. Now and
// then the weapon is made anew, as after a change of tuning.
static void live(const type *weapon, event *undergo, sct_weapon_state *state, void *last_shot) {
    void *gun = argument_of(weapon);
    if (!gun) {
        make_value(weapon, gun = reserve(weapon->size));
    }
    for (size_t events = below(one_in(8) ? 24 : 5); events > 0; --events) {
        undergo(gun, state, NULL);
    }
    if (last_shot) {
        undergo(gun, state, last_shot);
    }
    if (one_in(last_shot ? 64 : 6)) {
        make_new_value(weapon, gun);
    }
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#ifndef ONLY_RELEASED
// The library refuses many of these edits and names, and then changes nothing.
#define MODIFIER_HELPERS(weapon)                                                                   \
    static void modify_##weapon(weapon *gun) {                                                     \
        for (size_t count = one_in(3) ? 0 : below(24); count > 0; --count) {                       \
            setting_name name;                                                                     \
            setting_text text;                                                                     \
            make_section_change(name, text);                                                       \
            const sct_setting_change change = {name, text, 0};                                     \
            weapon##_edit(gun, gun, &change, 1, NULL, 0);                                          \
        }                                                                                          \
    }                                                                                              \
    static void tell_##weapon(const weapon *gun, sct_weapon_state *state) {                        \
        for (size_t count = below(4); count > 0; --count) {                                        \
            const int64_t time = time_after(state);                                                \
            modifier_name name;                                                                    \
            input value;                                                                           \
            make_new_value(one_in(4) ? &event_name_type : &modifier_name_type, name);              \
            make_new_value(&input_type, &value);                                                   \
            weapon##_set_input(gun, state, time, name, value);                                     \
            weapon##_event(gun, state, time, name);                                                \
        }                                                                                          \
    }
MODIFIER_HELPERS(sct_weapon)
MODIFIER_HELPERS(sct_weapon2)
#endif

#define WEAPON_TYPES(weapon, shot, disturbance, aim, direction, AS_ARGUMENT)                       \
    static void make_##disturbance(void *value) {                                                  \
        make_some_members(&disturbance##_type, value);                                             \
    }                                                                                              \
    STRUCT_TYPE(disturbance, .make = make_##disturbance);                                          \
                                                                                                   \
    static void make_##weapon(void *value) {                                                       \
        weapon##_settings settings;                                                                \
        sct_vec2 lists[LONGEST_LIST];                                                              \
        make_new_value(&weapon##_settings_type, &settings);                                        \
        give_lists(&weapon##_settings_type, &settings, lists);                                     \
        require(weapon##_init(value, &settings) == SCT_OK, "usual settings build a weapon");       \
        IF_NEWER(modify_##weapon(value);)                                                          \
    }                                                                                              \
    static void see_##weapon(const void *value, size_t size) {                                     \
        see_integer(weapon##_hash(value));                                                         \
        (void)size;                                                                                \
    }                                                                                              \
    TYPE(weapon, uint32_t, PRIVATE_WORDS, .traits = TRUSTED | NOT_ALL_ZERO | NOT_COPIED,           \
         .make = make_##weapon, .see = see_##weapon);                                              \
                                                                                                   \
    /* A corrupted weapon may refuse. */                                                           \
    static void fire_or_disturb_##weapon(const void *gun, sct_weapon_state *state, void *fired) {  \
        IF_NEWER(tell_##weapon(gun, state);)                                                       \
        const int64_t time = time_after(state);                                                    \
        sct_conditions conditions;                                                                 \
        make_new_value(&sct_conditions_type, &conditions);                                         \
        if (!fired && one_in(3)) {                                                                 \
            disturbance cause;                                                                     \
            make_new_value(&disturbance##_type, &cause);                                           \
            weapon##_disturb(gun, state, time, &conditions, &cause);                               \
            return;                                                                                \
        }                                                                                          \
        aim sights;                                                                                \
        shot unused;                                                                               \
        make_new_value(&aim##_type, &sights);                                                      \
        const sct_shot_key key = {take(2), 1, 2};                                                  \
        weapon##_fire_with(gun, state, AS_ARGUMENT sights, time, &conditions, key,                 \
                           fired ? fired : &unused);                                               \
    }                                                                                              \
                                                                                                   \
    static void make_##shot(void *value) {                                                         \
        sct_weapon_state state = {{0}};                                                            \
        live(&weapon##_type, fire_or_disturb_##weapon, &state, value);                             \
    }                                                                                              \
    static void see_##shot(const void *value, size_t size) {                                       \
        const weapon *gun = argument_of(&weapon##_type);                                           \
        direction pellet;                                                                          \
        for (size_t i = 0; weapon##_pellet(gun, value, i, &pellet) == SCT_OK; i += 1 + i / 8) {    \
            see(&direction##_type, &pellet, sizeof pellet);                                        \
        }                                                                                          \
        (void)size;                                                                                \
    }                                                                                              \
    TYPE(shot, uint32_t, PRIVATE_WORDS, .traits = TRUSTED | NOT_ALL_ZERO | NOT_COPIED,             \
         .make = make_##shot, .see = see_##shot)
// NOLINTEND(bugprone-macro-parentheses)

WEAPON_TYPES(sct_weapon, sct_shot, sct_disturbance, sct_aim, sct_dir3, &);
WEAPON_TYPES(sct_weapon2, sct_shot2, sct_disturbance2, sct_dir2, sct_dir2, );

size_t weapons_used;

int reuse_weapon(const type *t, void *value, size_t uses) {
    static sct_weapon kept;
    if (t != &sct_weapon_type && t != &sct_weapon2_type) {
        return 0;
    }
    if (weapons_used++ % uses == 0) {
        make_new_value(t, &kept);
    }
    memcpy(value, &kept, t->size);
    return 1;
}

static void make_state(void *value) {
    if (one_in(4)) {
        saved_state record;
        forge_state_record(record);
        sct_weapon_state_load(value, record, sizeof record);
    }
    if (argument_of(&sct_weapon2_type)) {
        live(&sct_weapon2_type, fire_or_disturb_sct_weapon2, value, NULL);
    } else {
        live(&sct_weapon_type, fire_or_disturb_sct_weapon, value, NULL);
    }
}

// By the numbers that it saves, in whichever version.
static void see_state(const void *value, size_t size) {
    saved_state bytes;
    require(sct_weapon_state_save(value, bytes, sizeof bytes, &size) == SCT_OK, "a state saves");
    const state_record record = read_state_record(bytes);
    int64_t last_shot = 0;
    sct_weapon_state_last_shot(value, &last_shot);
    see_integer((uint64_t)last_shot);
    see(&state_record_type, &record, sizeof record);
    if (size == SAVED_BYTES) {
        see(&saved_state_type, bytes, size);
    }
}

static void make_time(void *value) {
    *(int64_t *)value = time_after(argument_of(&sct_weapon_state_type));
}

// A modifier may give a shot more than there is room for, and the call then refuses this count.
static void make_pellet_count(void *value) {
    size_t count = 0;
    IF_NEWER(count = sct_shot_pellet_count(argument_of(&sct_shot_type)) +
                     sct_shot2_pellet_count(argument_of(&sct_shot2_type));)
    if (count == 0) {
        count = sct_weapon_pellet_count(argument_of(&sct_weapon_type)) +
                sct_weapon2_pellet_count(argument_of(&sct_weapon2_type));
    }
    *(size_t *)value = count < MAX_COUNT ? count : MAX_COUNT;
}

static void make_pellet_index(void *value) {
    make_pellet_count(value);
    *(size_t *)value = below(*(size_t *)value + one_in(8) + (*(size_t *)value == 0));
}

// The pellets of a few trials.
static void make_trial_count(void *value) {
    size_t *count = value;
    make_pellet_count(count);
    *count *= 1 + below(*count < 8 ? 5 : 2);
}

TYPE(sct_weapon_state, uint32_t, PRIVATE_WORDS, .traits = TRUSTED, .make = make_state,
     .see = see_state);
TYPE(aim_change, float, REALS, .limits = {0, PI}, .traits = SIGNED, .usual = {-0.3f, 0.3f});
TYPE(time_us, time_us, INTEGERS, .make = make_time);
TYPE(pellet_count, size_t, INTEGERS, .make = make_pellet_count);
TYPE(pellet_index, size_t, INTEGERS, .make = make_pellet_index);
TYPE(trial_count, size_t, INTEGERS, .make = make_trial_count);
TYPE(pellet_total, size_t, INTEGERS, .limits = {0, SCT_MAX_PELLETS});
