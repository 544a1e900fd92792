// 3D weapons: every setting takes effect, and a failed call changes nothing.

#include "../support/check.h"

#include <stddef.h>

enum { PELLETS = 12 };

static const sct_vec2 kicks[3] = {{0.01f, 0.02f}, {-0.03f, 0.01f}, {0, 0.04f}};
static const sct_shot_key key = {1, 2, 3};
static const sct_aim aim = {{0, 0, -1}, {1, 0, 0}, {0, 1, 0}};

static sct_weapon_settings shotgun_settings(void) {
    sct_weapon_settings settings = sct_weapon_settings_default();
    CHECK_OK(sct_spread_gaussian(&settings.spread, 0.01f, 0.01f));
    CHECK_OK(sct_spread_power(&settings.pellet_spread, 0.05f, 0.03f, 0.5f));
    CHECK_OK(sct_spread_gaussian(&settings.kick_noise, 0.002f, 0.002f));
    settings.pellets.count = PELLETS;
    settings.kicks = kicks;
    settings.kick_count = 3;
    return settings;
}

static sct_weapon build(sct_weapon_settings settings) {
    sct_weapon weapon = {{0}};
    CHECK_OK(sct_weapon_init(&weapon, &settings));
    return weapon;
}

static void check_refused(sct_weapon_settings settings, sct_status status) {
    const sct_weapon before = build(shotgun_settings());
    sct_weapon weapon = before;
    CHECK_STATUS(sct_weapon_init(&weapon, &settings), status);
    CHECK_SAME(weapon, before);
}

static void a_spray_blooms_climbs_and_recovers(void) {
    sct_vec2 list[3] = {{0.01f, 0.02f}, {-0.03f, 0.01f}, {0, 0.04f}};
    sct_weapon_settings settings = sct_weapon_settings_default();
    CHECK_OK(sct_spread_gaussian(&settings.spread, 0.25f, 0.125f));
    settings.kicks = list;
    settings.kick_count = 3;
    settings.bloom.max_scale = 3;
    settings.bloom.heat_per_shot = 0.5f;
    settings.bloom.cool_delay_us = settings.recoil.recover_delay_us = 100;
    settings.bloom.cool_us = 400;
    settings.bloom.exact_after_us = 1000;
    settings.bloom.exact_max_multiplier = 2;
    settings.recoil.recover_us = 200;
    const sct_weapon rifle = build(settings);
    memset(list, 0xff, sizeof list); // It was copied.

    sct_weapon_state state = {{0}};
    int64_t last_us = 0;
    CHECK_OK(sct_weapon_state_last_shot(&state, &last_us));
    CHECK(last_us == INT64_MIN);
    sct_shot shot;
    sct_dir3 bullet;
    CHECK_OK(sct_weapon_fire(&rifle, &state, &aim, 5000, 1, key, &shot));
    CHECK_OK(sct_weapon_pellet(&rifle, &shot, 0, &bullet));
    CHECK_SAME(bullet, aim.forward);
    CHECK_OK(sct_weapon_state_last_shot(&state, &last_us));
    CHECK(last_us == 5000);

    sct_weapon_reading reading;
    sct_vec2 scale;
    CHECK_OK(sct_weapon_read(&rifle, &state, 5200, 2, &reading));
    CHECK_OK(sct_spread_scale(&reading.spread, &scale));
    CHECK(reading.heat == 0.25f && reading.pellet_scale == 3);
    CHECK(scale.x == 0.75f && scale.y == 0.375f);
    CHECK(reading.recoil.x == 0.005f && reading.recoil.y == 0.01f);

    CHECK_OK(sct_weapon_fire(&rifle, &state, &aim, 5000, 0, key, &shot));
    CHECK_OK(sct_weapon_pellet(&rifle, &shot, 0, &bullet));
    CHECK_NEAR(bullet.x / -bullet.z, 0.01, 1e-7);
    CHECK_NEAR(bullet.y / -bullet.z, 0.02, 1e-7);
}

static void a_pellet_alone_equals_its_place_in_any_fill(sct_pattern pattern, uint32_t count) {
    sct_weapon_settings settings = shotgun_settings();
    sct_vec2 table[SCT_MAX_PELLETS];
    sct_rng rng = sct_rng_seeded(1);
    CHECK_OK(sct_fill_offsets(&settings.spread, &rng, table, count, 0));
    if (pattern != SCT_PATTERN_INDEPENDENT) {
        settings.pellet_table = table;
        settings.pellet_table_count = count;
    }
    settings.pellets.count = count;
    settings.pellets.pattern = pattern;
    const sct_weapon weapon = build(settings);
    CHECK(sct_weapon_pellet_count(&weapon) == count);

    sct_dir3 packed[SCT_MAX_PELLETS + 1] = {{0, 0, 0}};
    struct {
        sct_dir3 direction;
        float damage;
    } rays[SCT_MAX_PELLETS] = {{{0, 0, 0}, 0}};
    sct_weapon_state state = {{0}};
    sct_shot shot;
    CHECK_OK(sct_weapon_fire(&weapon, &state, &aim, 0, 1, key, &shot));
    CHECK_OK(sct_weapon_fill_pellets(&weapon, &shot, packed, count, 0));
    CHECK_OK(sct_weapon_fill_pellets(&weapon, &shot, &rays[0].direction, count, sizeof rays[0]));
    for (size_t i = 0; i < count; ++i) {
        sct_dir3 alone;
        CHECK_OK(sct_weapon_pellet(&weapon, &shot, i, &alone));
        CHECK_SAME(alone, packed[i]);
        CHECK_SAME(alone, rays[i].direction);
        CHECK(alone.z < -0.99f && rays[i].damage == 0);
    }
    CHECK(packed[count].z == 0);
}

static void the_hash_is_that_of_rust(void) {
    sct_weapon_settings settings = shotgun_settings();
    settings.pellets.count = 3;
    const sct_weapon plain = build(settings);
    // The Rust tests pin the same tuning.
    settings.bloom.max_scale = 3;
    settings.bloom.heat_per_shot = 0.3f;
    settings.kicks = (sct_vec2[]){{0, 0.02f}, {0.01f, 0.015f}, {-0.03f, 0.005f}};
    const sct_weapon pinned = build(settings);
    CHECK(sct_weapon_hash(&pinned) == UINT64_C(0xcb17f530a39bac9c));
    CHECK(sct_weapon_hash(&plain) != sct_weapon_hash(&pinned));
}

static void bad_settings_are_refused(void) {
    sct_weapon_settings settings;
    memset(&settings, 0, sizeof settings);
    check_refused(settings, SCT_ERROR_NOT_FROM_DEFAULT);

    settings = shotgun_settings();
    settings.kick_count = SIZE_MAX;
    check_refused(settings, SCT_ERROR_TOO_LARGE);
    settings.kick_count = 1;
    settings.kicks = NULL;
    check_refused(settings, SCT_ERROR_NULL_POINTER);

    settings = shotgun_settings();
    settings.pellet_table_count = PELLETS;
    settings.pellets.pattern = SCT_PATTERN_EVEN;
    (void)build(settings); // Only a table pattern reads the table.
    settings.pellets.pattern = SCT_PATTERN_TABLE;
    check_refused(settings, SCT_ERROR_NULL_POINTER);
    settings.pellet_table = kicks;
    settings.pellet_table_count = 3;
    check_refused(settings, SCT_ERROR_LENGTH_MISMATCH);
    settings.pellets.pattern = 3;
    check_refused(settings, SCT_ERROR_TOO_LARGE);

    sct_weapon weapon;
    CHECK_STATUS(sct_weapon_init(NULL, &settings), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_weapon_init(&weapon, NULL), SCT_ERROR_NULL_POINTER);
}

static void a_failed_call_changes_nothing(void) {
    static const sct_weapon no_weapon = {{0}};
    static const sct_shot no_shot = {{0}};
    static const sct_aim no_aim = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}};
    const sct_aim nan_aim = {{0, 0, -1}, {1, 0, 0}, {0, NAN, 0}};
    const sct_weapon other = build(sct_weapon_settings_default());
    sct_weapon gun = build(shotgun_settings());
    sct_weapon_state state = {{0}};
    sct_shot shot;
    CHECK_OK(sct_weapon_fire(&gun, &state, &aim, 9, 1, key, &shot));
    const sct_weapon_state state_before = state;
    const sct_shot shot_before = shot;

    CHECK_STATUS(sct_weapon_fire(&gun, &state, &aim, 8, 1, key, &shot),
                 SCT_ERROR_TIME_RUNS_BACKWARD);
    CHECK_STATUS(sct_weapon_fire(&gun, &state, &aim, 9, -1, key, &shot), SCT_ERROR_NEGATIVE);
    CHECK_STATUS(sct_weapon_fire(&gun, &state, &nan_aim, 9, 1, key, &shot), SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(sct_weapon_fire(&gun, &state, &no_aim, 9, 1, key, &shot), SCT_ERROR_NOT_BUILT);
    CHECK_STATUS(sct_weapon_fire(&no_weapon, &state, &aim, 9, 1, key, &shot), SCT_ERROR_NOT_BUILT);
    CHECK_STATUS(sct_weapon_fire(NULL, &state, &aim, 9, 1, key, &shot), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_weapon_fire(&gun, NULL, &aim, 9, 1, key, &shot), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_weapon_fire(&gun, &state, NULL, 9, 1, key, &shot), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_weapon_fire(&gun, &state, &aim, 9, 1, key, NULL), SCT_ERROR_NULL_POINTER);
    CHECK_SAME(state, state_before);
    CHECK_SAME(shot, shot_before);

    const sct_dir3 blank[PELLETS] = {{0, 0, 0}};
    sct_dir3 out[PELLETS] = {{0, 0, 0}};
    CHECK_STATUS(sct_weapon_pellet(&gun, &shot, PELLETS, out), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(sct_weapon_pellet(&other, &shot, 0, out), SCT_ERROR_WRONG_KIND);
    CHECK_STATUS(sct_weapon_pellet(&gun, &no_shot, 0, out), SCT_ERROR_NOT_BUILT);
    CHECK_STATUS(sct_weapon_pellet(&gun, NULL, 0, out), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_weapon_fill_pellets(&gun, &shot, out, 11, 0), SCT_ERROR_LENGTH_MISMATCH);
    CHECK_STATUS(sct_weapon_fill_pellets(&gun, &shot, out, PELLETS, 8), SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(sct_weapon_fill_pellets(&gun, &shot, NULL, PELLETS, 0), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_weapon_fill_pellets(NULL, &shot, out, PELLETS, 0), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_weapon_fill_pellets(&gun, &shot, (sct_dir3 *)(void *)&gun, PELLETS, 0),
                 SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(sct_weapon_fill_pellets(&other, &shot, (sct_dir3 *)(void *)&shot, 1, 0),
                 SCT_ERROR_BAD_BUFFER);
    CHECK_SAME(out, blank);

    sct_weapon_reading reading;
    CHECK_STATUS(sct_weapon_read(&gun, &state, 0, NAN, &reading), SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(sct_weapon_read(&gun, NULL, 0, 1, &reading), SCT_ERROR_NULL_POINTER);
    CHECK(sct_weapon_hash(NULL) == 0 && sct_weapon_hash(&no_weapon) == 0);
    CHECK(sct_weapon_pellet_count(NULL) == 0 && sct_weapon_pellet_count(&no_weapon) == 0);
}

// Sets about one word in eight to anything.
static void scramble(void *object, size_t size, sct_rng *rng) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        const uint64_t word = sct_rng_next(rng);
        const uint32_t bits = word % 16 == 0 ? UINT32_MAX : (uint32_t)(word >> 32);
        if (word % 8 == 0) {
            memcpy((char *)object + at, &bits, sizeof bits);
        }
    }
}

static void any_bytes_are_safe(void) {
    const sct_weapon sound = build(shotgun_settings());
    sct_rng rng = sct_rng_seeded(1);
    int refused = 0;
    for (int round = 0; round < 2000; ++round) {
        sct_weapon_state state = {{0}};
        sct_shot shot;
        sct_dir3 out[PELLETS + 1] = {{0, 0, 0}};
        CHECK_OK(sct_weapon_fire(&sound, &state, &aim, 0, 1, key, &shot));
        scramble(&state, sizeof state, &rng);

        // A sound weapon gives a direction from any state that does not pass for a failed one.
        int64_t time_us = 0;
        if (sct_weapon_state_last_change(&state, &time_us) == SCT_ERROR_NOT_BUILT) {
            ++refused;
            continue;
        }
        CHECK_OK(sct_weapon_fire(&sound, &state, &aim, time_us, 1, key, &shot));
        CHECK_OK(sct_weapon_pellet(&sound, &shot, 0, out));
        CHECK_NEAR(out->x * out->x + out->y * out->y + out->z * out->z, 1, 2e-6);

        sct_weapon weapon = sound;
        scramble(&weapon, sizeof weapon, &rng);
        CHECK_OK(sct_weapon_fire(&weapon, &state, &aim, time_us, 1, key, &shot));
        scramble(&shot, sizeof shot, &rng);
        (void)sct_weapon_pellet(&weapon, &shot, (size_t)sct_rng_next(&rng) % 1000, out);
        (void)sct_weapon_fill_pellets(&weapon, &shot, out, PELLETS, 0);
        CHECK(out[PELLETS].x == 0);
    }
    CHECK(refused < 200); // One word has all its bits set in about 125 rounds.
}

int main(void) {
    a_spray_blooms_climbs_and_recovers();
    for (sct_pattern pattern = 0; pattern <= SCT_PATTERN_TABLE; ++pattern) {
        a_pellet_alone_equals_its_place_in_any_fill(pattern, PELLETS);
        a_pellet_alone_equals_its_place_in_any_fill(pattern, SCT_MAX_PELLETS);
    }
    the_hash_is_that_of_rust();
    bad_settings_are_refused();
    a_failed_call_changes_nothing();
    any_bytes_are_safe();
    return check_result();
}
