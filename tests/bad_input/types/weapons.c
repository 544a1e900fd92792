// Weapons in 3D and 2D, and all that goes with them.

#include "../types.h"
#include <string.h>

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

static sct_status tuning_refusal(const sct_bloom *bloom, const sct_recoil *recoil) {
    const float numbers[] = {bloom->min_scale, bloom->max_scale, bloom->heat_per_shot,
                             bloom->exact_max_multiplier, recoil->limit};
    for (size_t i = 0; i < COUNT_OF(numbers); ++i) {
        if (refusal_of(&multiplier_type, &numbers[i], sizeof(float)) != SCT_OK) {
            return ANY_FAILURE;
        }
    }
    return SCT_OK;
}

static size_t table_length(const sct_pellets *pellets) {
    return pellets->count - (pellets->centre != 0);
}

#define WEAPON(suffix) sct_weapon##suffix
#define SHOT sct_shot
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

// Rested, or hot and kicked from a burst that ended before any usual time.
static void make_state(step *s, void *value) {
    static const sct_vec2 KICKS[] = {{0.01f, 0.02f}, {-0.03f, 0.01f}};
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.bloom.heat_per_shot = 0.4f;
    settings.kicks = KICKS;
    settings.kick_count = COUNT_OF(KICKS);
    sct_weapon weapon;
    sct_shot shot;
    require(sct_weapon_init(&weapon, &settings) == SCT_OK, "usual settings are accepted");
    for (size_t shots = choose(s->source, 4); shots > 0; --shots) {
        require(sct_weapon_fire(&weapon, value, &AIM, 1000000, 1, KEY, &shot) == SCT_OK,
                "a weapon fires");
    }
}

TYPE(table_count, size_t, INTEGERS, .make = make_table_count);
TYPE(pellet_count, size_t, INTEGERS, .make = make_pellet_count);
TYPE(pellet_total, size_t, INTEGERS, .limits = {0, SCT_MAX_PELLETS});
TYPE(sct_shot_key, uint64_t, INTEGERS, .usual = {0, 1000});
TYPE(sct_weapon_state, uint32_t, PRIVATE_WORDS, .traits = TRUSTED, .make = make_state,
     .is_sound = state_is_sound);
