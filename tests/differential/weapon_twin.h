// weapons.c includes this once for 3D and once for 2D, with the macros that it undefines at its
// end.

#define SETTINGS WEAPON(sct_, _settings)
#define FLOATS_IN(type) (sizeof(type) / sizeof(uint32_t))
// NOLINTBEGIN(misc-definitions-in-headers): each inclusion defines other names.

// The weapon that a shot is seen through.
static const WEAPON(sct_, ) * WEAPON(latest_, );

static SETTINGS WEAPON(settings_of_, )(int may_be_bad) {
    static float table[(SCT_MAX_PELLETS + 1) * FLOATS_IN(OFFSET)];
    static float kicks[(SCT_MAX_KICKS + 1) * FLOATS_IN(OFFSET)];
    SETTINGS settings = WEAPON(sct_, _settings_default)();
    settings.spread = SCATTER(any_)();
    if (!one_in(3)) {
        settings.pellet_spread = SCATTER(any_)();
        settings.pellets = good_pellets();
    }
    if (!one_in(4)) {
        settings.bloom = good_bloom();
    }
    if (!one_in(4)) {
        settings.recoil = good_recoil();
        settings.kick_count = below(one_in(16) ? SCT_MAX_KICKS + 1 : 8);
    }
    if (one_in(2)) {
        settings.kick_noise = SCATTER(any_)();
    }
    if (settings.pellets.pattern == SCT_PATTERN_TABLE) {
        settings.pellet_table_count = settings.pellets.count - (settings.pellets.centre != 0);
    }
    settings.TABLE = (const OFFSET *)table;
    settings.KICKS = (const OFFSET *)kicks;

    while (may_be_bad && one_in(2)) {
        switch (below(12)) {
        case 0:
            settings.pellet_table_count = below(SCT_MAX_PELLETS + 2);
            break;
        case 1:
            settings.kick_count = SCT_MAX_KICKS + below(2);
            break;
        case 2:
            *(one_in(2) ? &settings.TABLE : &settings.KICKS) = NULL;
            break;
        case 3:
            // New fields come from the front.
            settings.reserved_[COUNT_OF(settings.reserved_) - 1] = 1;
            break;
        default:
            spoil(&settings.pellets, &settings.bloom, &settings.recoil);
        }
    }
    put_offsets(table, settings.pellet_table_count * FLOATS_IN(OFFSET), may_be_bad);
    put_offsets(kicks, settings.kick_count * FLOATS_IN(OFFSET), may_be_bad);
    return settings;
}

SETTINGS WEAPON(any_, _settings)(void) {
    return WEAPON(settings_of_, )(1);
}

void WEAPON(see_sct_, _settings)(const char *name, const SETTINGS *settings) {
    (void)name;
    SCATTER(see_sct_)("spread", &settings->spread);
    SCATTER(see_sct_)("pellet_spread", &settings->pellet_spread);
    SCATTER(see_sct_)("kick_noise", &settings->kick_noise);
    see_numbers(&settings->pellets, &settings->bloom, &settings->recoil);
    see_integer("pellet_table_count", settings->pellet_table_count);
    see_integer("kick_count", settings->kick_count);
    if (settings->TABLE) {
        see_floats("table", settings->TABLE, settings->pellet_table_count * FLOATS_IN(OFFSET));
    }
    if (settings->KICKS) {
        see_floats("kicks", settings->KICKS, settings->kick_count * FLOATS_IN(OFFSET));
    }
}

WEAPON(sct_, ) WEAPON(any_, )(void) {
    static WEAPON(sct_, ) built;
    const SETTINGS settings = WEAPON(settings_of_, )(0);
    if (is_tracing) {
        WEAPON(see_sct_, _settings)("settings", &settings);
    }
    memset(&built, 0, sizeof built);
    if (!one_in(64)) {
        see_status("init", WEAPON(sct_, _init)(&built, &settings));
    }
    WEAPON(latest_, ) = &built;
    return built;
}

sct_weapon_state WEAPON(state_of_, )(const WEAPON(sct_, ) * built) {
    sct_weapon_state state = {{0}};
    if (one_in(4)) {
        state = forged_state();
    }
    for (uint32_t shots = below(one_in(16) ? 24 : 4); shots > 0; --shots) {
        SHOT(sct_) fired;
        const int64_t time_us = time_after(&state);
        WEAPON(sct_, _fire)(built, &state, FIXED_AIM, time_us, 1, any_key(), &fired);
    }
    return state;
}

SHOT(sct_) SHOT(any_)(const WEAPON(sct_, ) * built) {
    SHOT(sct_) fired = {{0}};
    if (one_in(64)) {
        WEAPON(any_, )();
        built = WEAPON(latest_, );
    }
    sct_weapon_state state = WEAPON(state_of_, )(built);
    ANY_AIM;
    const int64_t time_us = time_after(&state);
    const sct_shot_key key = any_key();
    see_sct_weapon_state("state", &state);
    see_floats("aim", &made, FLOATS_IN(made));
    see_integer("time_us", (uint64_t)time_us);
    GIVEN_FLOAT(multiplier, any_multiplier());
    see_status("fire", WEAPON(sct_, _fire)(built, &state, aim, time_us, multiplier, key, &fired));
    return fired;
}

void WEAPON(see_sct_, _reading)(const char *name, const WEAPON(sct_, _reading) * reading) {
    (void)name;
    SCATTER(see_sct_)("spread", &reading->spread);
    SCATTER(see_sct_)("pellet_spread", &reading->pellet_spread);
    see_floats("pellet_scale", &reading->pellet_scale, 1);
    see_floats("heat", &reading->heat, 1);
    see_floats("recoil", &reading->RECOIL, FLOATS_IN(OFFSET));
}

static void WEAPON(see_pellets_of_, )(const WEAPON(sct_, ) * built, const SHOT(sct_) * fired) {
    DIRECTION pellets[SCT_MAX_PELLETS];
    const size_t count = WEAPON(sct_, _pellet_count)(built);
    const sct_status status = WEAPON(sct_, _fill_pellets)(built, fired, pellets, count, 0);
    see_integer("fill_pellets", (uint32_t)status);
    see_floats("pellets", pellets, status == SCT_OK ? count * FLOATS_IN(DIRECTION) : 0);
}

void SHOT(see_sct_)(const char *name, const SHOT(sct_) * fired) {
    (void)name;
    WEAPON(see_pellets_of_, )(WEAPON(latest_, ), fired);
}

// Its hash, and a short burst.
void WEAPON(see_sct_, )(const char *name, const WEAPON(sct_, ) * built) {
    see_integer(name, WEAPON(sct_, _hash)(built));
    sct_weapon_state state = {{0}};
    SHOT(sct_) fired = {{0}};
    for (uint64_t i = 0; i < 3; ++i) {
        const sct_shot_key key = {1, 2, i};
        WEAPON(sct_, _fire)(built, &state, FIXED_AIM, (int64_t)i * 120000, 1, key, &fired);
    }
    WEAPON(see_pellets_of_, )(built, &fired);
}

// NOLINTEND(misc-definitions-in-headers)
#undef SETTINGS
#undef WEAPON
#undef SHOT
#undef SCATTER
#undef OFFSET
#undef DIRECTION
#undef TABLE
#undef KICKS
#undef RECOIL
#undef ANY_AIM
#undef FIXED_AIM
