// Weapons in 3D and 2D, and all that goes with them.

#include "../types.h"
#include <string.h>

enum { MAX_EVENTS = 4, LAST_CHANGE_US = 1000000 };

static const sct_shot_key KEY = {1, 2, 3};

// Fills either kind of list.
static void fill_offsets(step *s, float *offsets, size_t bytes) {
    const float size = (float)within(s->source, (interval){0, 0.1});
    for (size_t i = 0; i < bytes / sizeof(float); ++i) {
        offsets[i] = size * (float)((int)(i % 7) - 3);
    }
}

static void make_tuning(step *s, sct_pellets *pellets, sct_bloom *bloom, sct_recoil *recoil) {
    const uint32_t choices = (uint32_t)take(s->source, 2);
    *pellets = (sct_pellets){6 + choices / 32 % 16, choices % 3, choices & 1, choices & 2};
    bloom->max_scale = 3;
    bloom->heat_per_shot = 0.25f;
    bloom->exact_after_us = choices & 4 ? 500000 : 0;
    recoil->repeat_last = choices / 8 % 4;
}

static uint32_t any_duration(step *s) {
    static const uint32_t DURATIONS_US[] = {0, 0, 1, 40000, 90000, 150000, 700000, UINT32_MAX};
    return DURATIONS_US[choose(s->source, COUNT_OF(DURATIONS_US))];
}

// Fills a state with arbitrary bytes, and gives a time at which it can be fired.
static int64_t scramble(sct_weapon_state *state, uint64_t seed) {
    sct_rng noise = sct_rng_seeded(seed);
    for (size_t i = 0; i < COUNT_OF(state->private_); ++i) {
        // Either half may be zero, so that some states pass for plain or rested ones.
        const uint64_t halves = sct_rng_next(&noise);
        state->private_[i] = sct_rng_next(&noise) & ((halves & 3 ? 0xffffffff : 0) |
                                                     (halves & 12 ? 0xffffffff00000000 : 0));
    }
    int64_t time_us = 0;
    require(sct_weapon_state_last_change(state, &time_us) == SCT_OK, "any state has a time");
    return time_us < INT64_MAX - 200000 ? time_us + (int64_t)(seed % 200000) : time_us;
}

static size_t table_length(const sct_pellets *pellets) {
    return pellets->count - (pellets->centre != 0);
}

#define WEAPON(suffix) sct_weapon##suffix
#define SHOT sct_shot
#define DISTURBANCE sct_disturbance
#define SPREAD sct_spread
#define DIRECTION sct_dir3
#define OFFSET sct_vec2
#define SUFFIXED(name) name##3
#define LIST(name) name
#define FIELD(name) name
#define AIM_ARGUMENT &AIM
#include "weapon_twin.h"

#define WEAPON(suffix) sct_weapon2##suffix
#define SHOT sct_shot2
#define DISTURBANCE sct_disturbance2
#define SPREAD sct_fan
#define DIRECTION sct_dir2
#define OFFSET float
#define SUFFIXED(name) name##2
#define LIST(name) name##2
#define FIELD(name) name##_rad
#define AIM_ARGUMENT FACING
#include "weapon_twin.h"

static void make_table_count(step *s, void *value) {
    const sct_weapon_settings *in_3d = earlier_argument(s, &sct_weapon_settings_type);
    const sct_weapon2_settings *in_2d = earlier_argument(s, &sct_weapon2_settings_type);
    *(size_t *)value = table_length(in_3d ? &in_3d->pellets : &in_2d->pellets);
}

static void make_pellet_count(step *s, void *value) {
    *(size_t *)value = sct_weapon_pellet_count(earlier_argument(s, &sct_weapon_type)) +
                       sct_weapon2_pellet_count(earlier_argument(s, &sct_weapon2_type));
}

// Rested, or with a history: mostly on the step's own weapon, and otherwise on another.
static void make_state(step *s, void *value) {
    const sct_weapon *in_3d = earlier_argument(s, &sct_weapon_type);
    const sct_weapon2 *in_2d = earlier_argument(s, &sct_weapon2_type);
    if ((!in_3d && !in_2d) || choose(s->source, 4) == 3) {
        sct_weapon other;
        make_usual_value(s, &sct_weapon_type, &other);
        make_history3(s, &other, value);
    } else if (in_3d) {
        make_history3(s, in_3d, value);
    } else {
        make_history2(s, in_2d, value);
    }
}

TYPE(table_count, size_t, INTEGERS, .make = make_table_count);
TYPE(pellet_count, size_t, INTEGERS, .make = make_pellet_count);
TYPE(pellet_total, size_t, INTEGERS, .limits = {0, SCT_MAX_PELLETS});
TYPE(sct_shot_key, uint64_t, INTEGERS, .usual = {0, 1000});
TYPE(sct_weapon_state, uint32_t, PRIVATE_WORDS, .traits = TRUSTED, .make = make_state,
     .is_sound = state_is_sound);
