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

static void SUFFIXED(make_settings)(step *s, void *value) {
    WEAPON(_settings) *settings = value;
    *settings = WEAPON(_settings_default)();
    make_value(s, &TYPE_OF(SPREAD), &settings->spread);
    make_value(s, &TYPE_OF(SPREAD), &settings->pellet_spread);
    make_value(s, &TYPE_OF(SPREAD), &settings->kick_noise);
    make_tuning(s, &settings->pellets, &settings->bloom, &settings->recoil);
}

static sct_status SUFFIXED(settings_refusal)(const void *value) {
    const WEAPON(_settings) *settings = value;
    if (!is_filled_with(0, settings->reserved_, sizeof settings->reserved_)) {
        return SCT_ERROR_NEWER;
    }
    return tuning_refusal(&settings->bloom, &settings->recoil);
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

// A rested shot and a hot one, at the largest multiplier.
static int SUFFIXED(weapon_is_sound)(const void *value) {
    const size_t count = WEAPON(_pellet_count)(value);
    sct_weapon_state state = {{0}};
    int holds = 1;
    for (int shots = 0; shots < 2; ++shots) {
        SHOT shot;
        DIRECTION pellets[SCT_MAX_PELLETS];
        holds = holds &&
                WEAPON(_fire)(value, &state, AIM_ARGUMENT, 0, 1000, KEY, &shot) == SCT_OK &&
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
              .refusal = SUFFIXED(settings_refusal), .is_corrupted = SUFFIXED(spreads_differ));
EXPANDED_TYPE(WEAPON(), uint32_t, PRIVATE_WORDS, .traits = TRUSTED | NOT_ALL_ZERO | NOT_COPIED,
              .make = SUFFIXED(make_weapon), .is_sound = SUFFIXED(weapon_is_sound));
EXPANDED_TYPE(SHOT, uint32_t, PRIVATE_WORDS, .traits = TRUSTED | NOT_ALL_ZERO | NOT_COPIED,
              .make = SUFFIXED(make_shot));
EXPANDED_TYPE(WEAPON(_reading), uint32_t, PRIVATE_WORDS, .is_sound = SUFFIXED(reading_is_sound));

#undef WEAPON
#undef SHOT
#undef SPREAD
#undef DIRECTION
#undef OFFSET
#undef SUFFIXED
#undef LIST
#undef FIELD
#undef AIM_ARGUMENT
