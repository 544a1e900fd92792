// The types that 3D and 2D weapons each have. weapons.c includes this once for each, having
// defined the names that differ.

// These let a name be expanded before it is pasted.
#define PASTED_TYPE(name) name##_type
#define TYPE_OF(name) PASTED_TYPE(name)
#define EXPANDED_TYPE(...) TYPE(__VA_ARGS__)

static void SUFFIXED(make_table)(step *s, void *value) {
    fill_offsets(s, value, sizeof(LIST(pellet_table)));
}

static void SUFFIXED(make_kicks)(step *s, void *value) {
    fill_offsets(s, value, sizeof(LIST(kicks)));
}

#define SETTING(field, name) MEMBER(WEAPON(_settings), field, name)

// Every setting that is a float or a curve, with its range.
static const member SUFFIXED(SETTINGS)[] = {
    SETTING(bloom.min_scale, bloom_scale),
    SETTING(bloom.max_scale, bloom_scale),
    SETTING(bloom.heat_per_shot, heat),
    SETTING(bloom.exact_max_multiplier, multiplier),
    SETTING(bloom_scale_curve, scale_curve),
    SETTING(bloom_heat_per_shot_curve, heat_curve),
    SETTING(bloom_cooling_curve, cooling_curve),
    SETTING(bloom_shot_term, bloom_scale),
    SETTING(recoil.limit, axis_limit),
    SETTING(recoil_recover_speed, speed),
    SETTING(recoil_length_limit, length_limit),
    SETTING(recoil_rewind_speed, speed),
    {0, NULL},
};

// Curves and half-lives, each with the defaults of the settings whose place it takes.
static void SUFFIXED(vary_bloom)(step *s, WEAPON(_settings) * settings) {
    const size_t choices = choose(s->source, 256);
    if (choices & 1) {
        settings->bloom.max_scale = 1;
        make_value(s, &scale_curve_type, &settings->bloom_scale_curve);
    }
    if (choices & 2) {
        settings->bloom.heat_per_shot = 0;
        make_value(s, &heat_curve_type, &settings->bloom_heat_per_shot_curve);
    }
    if (choices & 4) {
        make_value(s, &cooling_curve_type, &settings->bloom_cooling_curve);
    } else if (choices & 8) {
        settings->bloom_cool_half_life_us = any_duration(s);
    } else {
        settings->bloom.cool_us = any_duration(s);
    }
    settings->bloom.cool_delay_us = any_duration(s);
    settings->bloom_term_half_life_us = any_duration(s);
    if (settings->bloom_term_half_life_us != 0) {
        settings->bloom_shot_term = usual_or_end(s, &bloom_scale_type);
    }
}

static void SUFFIXED(vary_recoil)(step *s, WEAPON(_settings) * settings) {
    const size_t choices = choose(s->source, 256);
    settings->recoil.limit = usual_or_end(s, &axis_limit_type);
    settings->recoil.recover_delay_us = any_duration(s);
    settings->recoil.recover_us = any_duration(s);
    settings->recoil_rise_half_life_us = any_duration(s);
    settings->recoil_rewind_delay_us = any_duration(s);
    settings->recoil_recover_half_life_us = choices & 1 ? any_duration(s) : 0;
    settings->recoil_recover_speed = choices & 2 ? usual_or_end(s, &speed_type) : 0;
    settings->recoil_length_limit = choices & 4 ? usual_or_end(s, &length_limit_type) : 0;
    settings->recoil_rewind_half_life_us = choices & 8 ? any_duration(s) : 0;
    settings->recoil_rewind_speed = choices & 16 ? usual_or_end(s, &speed_type) : 0;
}

// A quarter are plain, and so take the short cut.
static void SUFFIXED(make_settings)(step *s, void *value) {
    WEAPON(_settings) *settings = value;
    *settings = WEAPON(_settings_default)();
    make_value(s, &TYPE_OF(SPREAD), &settings->spread);
    make_value(s, &TYPE_OF(SPREAD), &settings->pellet_spread);
    make_value(s, &TYPE_OF(SPREAD), &settings->kick_noise);
    make_tuning(s, &settings->pellets, &settings->bloom, &settings->recoil);
    if (choose(s->source, 4) != 0) {
        SUFFIXED(vary_bloom)(s, settings);
        SUFFIXED(vary_recoil)(s, settings);
    }
}

// The rules that tie settings to each other.
static sct_status SUFFIXED(mismatch)(const WEAPON(_settings) * settings) {
    const sct_bloom bloom = settings->bloom, plain = WEAPON(_settings_default)().bloom;
    const int ways_to_cool = (bloom.cool_us != plain.cool_us) +
                             (settings->bloom_cool_half_life_us != 0) +
                             (settings->bloom_cooling_curve.count != 0);
    const int has_scales = bloom.min_scale != plain.min_scale || bloom.max_scale != plain.max_scale;
    const int conflicts =
        ways_to_cool > 1 || (settings->bloom_scale_curve.count != 0 && has_scales) ||
        (settings->bloom_heat_per_shot_curve.count != 0 && bloom.heat_per_shot != 0);
    const int lacks_half_life =
        settings->bloom_shot_term != 0 && settings->bloom_term_half_life_us == 0;
    return either_refusal(either_refusal(conflicts ? SCT_ERROR_CONFLICT : SCT_OK,
                                         lacks_half_life ? SCT_ERROR_ZERO : SCT_OK),
                          bloom.max_scale < bloom.min_scale ? SCT_ERROR_OUT_OF_ORDER : SCT_OK);
}

static sct_status SUFFIXED(settings_refusal)(const void *value) {
    const WEAPON(_settings) *settings = value;
    if (!is_filled_with(0, settings->reserved_, sizeof settings->reserved_)) {
        return SCT_ERROR_NEWER;
    }
    const sct_status refusal = members_refusal(&TYPE_OF(WEAPON(_settings)), value);
    return refusal != SCT_OK ? refusal : SUFFIXED(mismatch)(settings);
}

static int SUFFIXED(spreads_differ)(const void *usual, const void *flawed) {
    const WEAPON(_settings) *a = usual, *b = flawed;
    return memcmp(&a->spread, &b->spread, sizeof(SPREAD)) != 0 ||
           memcmp(&a->pellet_spread, &b->pellet_spread, sizeof(SPREAD)) != 0 ||
           memcmp(&a->kick_noise, &b->kick_noise, sizeof(SPREAD)) != 0;
}

static void SUFFIXED(make_weapon)(step *s, void *value) {
    WEAPON(_settings) settings;
    LIST(pellet_table) offsets;
    SUFFIXED(make_settings)(s, &settings);
    SUFFIXED(make_table)(s, offsets);
    settings.FIELD(pellet_table) = settings.FIELD(kicks) = offsets;
    settings.pellet_table_count = table_length(&settings.pellets);
    settings.kick_count = choose(s->source, 5);
    require(WEAPON(_init)(value, &settings) == SCT_OK, "usual settings are accepted");
}

// Fires and disturbs a gun a few times, and ends before any usual time. A corrupted weapon may
// refuse.
static void SUFFIXED(make_history)(step *s, const WEAPON() * weapon, sct_weapon_state *state) {
    int64_t time_us = LAST_CHANGE_US;
    uint32_t gaps_us[MAX_EVENTS];
    const size_t events = choose(s->source, MAX_EVENTS + 1);
    for (size_t i = 0; i < events; ++i) {
        time_us -= gaps_us[i] = any_duration(s);
    }
    for (size_t i = 0; i < events; ++i) {
        sct_conditions conditions;
        DISTURBANCE disturbance;
        SHOT shot;
        time_us += gaps_us[i];
        make_usual_value(s, &sct_conditions_type, &conditions);
        if (choose(s->source, 3) == 0) {
            make_usual_value(s, &TYPE_OF(DISTURBANCE), &disturbance);
            WEAPON(_disturb)(weapon, state, time_us, &conditions, &disturbance);
        } else {
            WEAPON(_fire_with)(weapon, state, AIM_ARGUMENT, time_us, &conditions, KEY, &shot);
        }
    }
}

// A rested shot, a hot one and one from a state of arbitrary bytes, at the largest multiplier.
static int SUFFIXED(weapon_is_sound)(const void *value) {
    const size_t count = WEAPON(_pellet_count)(value);
    sct_weapon_state state = {{0}};
    int holds = 1;
    for (int shots = 0; shots < 3; ++shots) {
        SHOT shot;
        DIRECTION pellets[SCT_MAX_PELLETS];
        const int64_t time_us = shots < 2 ? 0 : scramble(&state, WEAPON(_hash)(value));
        holds = holds &&
                WEAPON(_fire)(value, &state, AIM_ARGUMENT, time_us, 1000, KEY, &shot) == SCT_OK &&
                WEAPON(_fill_pellets)(value, &shot, pellets, count, 0) == SCT_OK &&
                is_sound(&sct_weapon_state_type, &state);
        for (size_t i = 0; holds && i < count; ++i) {
            holds = is_sound(&TYPE_OF(DIRECTION), &pellets[i]);
        }
    }
    return holds;
}

// From the step's own weapon. One that cannot fire leaves the shot zero-filled.
static void SUFFIXED(make_shot)(step *s, void *value) {
    sct_weapon_state state = {{0}};
    const sct_shot_key key = {take(s->source, 1), 0, 0};
    WEAPON(_fire)(earlier_argument(s, &TYPE_OF(WEAPON())), &state, AIM_ARGUMENT, 0, 1, key, value);
}

static int SUFFIXED(reading_is_sound)(const void *value) {
    const WEAPON(_reading) *reading = value;
    return is_sound(&TYPE_OF(SPREAD), &reading->spread) &&
           is_sound(&TYPE_OF(SPREAD), &reading->pellet_spread) &&
           is_sound(&length_type, &reading->pellet_scale) &&
           is_sound(&chance_type, &reading->heat) &&
           refusal_of(&heading_type, &reading->FIELD(recoil), sizeof(OFFSET)) == SCT_OK &&
           is_filled_with(0, reading->reserved_, sizeof reading->reserved_);
}

EXPANDED_TYPE(LIST(pellet_table), float, REALS, .element_size = sizeof(OFFSET),
              .limits = {0, 3.14159274f}, .traits = SIGNED | MAY_GO_UNREAD,
              .make = SUFFIXED(make_table));
EXPANDED_TYPE(LIST(kicks), float, REALS, .element_size = sizeof(OFFSET), .limits = {0, 3.14159274f},
              .traits = SIGNED, .make = SUFFIXED(make_kicks));
EXPANDED_TYPE(WEAPON(_settings), uint32_t, PRIVATE_WORDS, .make = SUFFIXED(make_settings),
              .refusal = SUFFIXED(settings_refusal), .is_corrupted = SUFFIXED(spreads_differ),
              .members = SUFFIXED(SETTINGS));
EXPANDED_TYPE(WEAPON(), uint32_t, PRIVATE_WORDS, .traits = TRUSTED | NOT_ALL_ZERO | NOT_COPIED,
              .make = SUFFIXED(make_weapon), .is_sound = SUFFIXED(weapon_is_sound));
EXPANDED_TYPE(SHOT, uint32_t, PRIVATE_WORDS, .traits = TRUSTED | NOT_ALL_ZERO | NOT_COPIED,
              .make = SUFFIXED(make_shot));
EXPANDED_TYPE(WEAPON(_reading), uint32_t, PRIVATE_WORDS, .is_sound = SUFFIXED(reading_is_sound));

#undef WEAPON
#undef SETTING
#undef SHOT
#undef DISTURBANCE
#undef SPREAD
#undef DIRECTION
#undef OFFSET
#undef SUFFIXED
#undef LIST
#undef FIELD
#undef AIM_ARGUMENT
