// Firing and reading under conditions, and disturbances, in 3D and 2D.

#include "../support/check.h"

static const sct_shot_key key = {1, 2, 3};
static const sct_aim aim = {{1, 0, 0}, {0, -1, 0}, {0, 0, 1}};
static const sct_dir2 aim2 = {1, 0};
static const sct_disturbance nothing = {0};
static const sct_disturbance2 nothing2 = {0};

// The same tuning in both spaces: a size of 0.01 that triples with heat, and kicks of 0.02. Heat
// and recoil each take a second to go, after the default 150 ms.
static sct_weapon gun;
static sct_weapon2 gun2;

static void build_guns(void) {
    const sct_vec2 kick = {0, 0.02f};
    sct_weapon_settings settings = sct_weapon_settings_default();
    CHECK_OK(sct_spread_power(&settings.spread, 0.01f, 0.01f, 0.5f));
    settings.kicks = &kick;
    settings.kick_count = 1;
    settings.bloom.max_scale = 3;
    settings.bloom.heat_per_shot = 0.5f;
    settings.bloom.cool_us = 1000000;
    settings.recoil.recover_us = 1000000;
    CHECK_OK(sct_weapon_init(&gun, &settings));

    sct_weapon2_settings flat = sct_weapon2_settings_default();
    CHECK_OK(sct_fan_uniform(&flat.spread, 0.01f));
    flat.kicks_rad = &kick.y;
    flat.kick_count = 1;
    flat.bloom = settings.bloom;
    flat.recoil = settings.recoil;
    CHECK_OK(sct_weapon2_init(&gun2, &flat));
}

// Each of these three makes the call in both spaces, which must agree.

typedef struct states {
    sct_weapon_state in_3d, in_2d;
} states;

static sct_status fire(states *both, int64_t time_us, const sct_conditions *conditions) {
    sct_shot shot = {{0}};
    sct_shot2 shot2 = {{0}};
    const sct_status status =
        sct_weapon_fire_with(&gun, &both->in_3d, &aim, time_us, conditions, key, &shot);
    CHECK_STATUS(sct_weapon2_fire_with(&gun2, &both->in_2d, aim2, time_us, conditions, key, &shot2),
                 status);
    static const unsigned char zeros[sizeof shot] = {0};
    CHECK(check_same_bytes(&shot, zeros, sizeof shot) == (status != SCT_OK));
    CHECK(check_same_bytes(&shot2, zeros, sizeof shot2) == (status != SCT_OK));
    return status;
}

static sct_status disturb(states *both, int64_t time_us, const sct_conditions *conditions,
                          float heat, float min_heat, float kick) {
    const sct_disturbance added = {heat, min_heat, {0, kick}};
    const sct_disturbance2 added2 = {heat, min_heat, kick};
    const sct_status status = sct_weapon_disturb(&gun, &both->in_3d, time_us, conditions, &added);
    CHECK_STATUS(sct_weapon2_disturb(&gun2, &both->in_2d, time_us, conditions, &added2), status);
    return status;
}

typedef struct seen {
    sct_status status;
    float size, heat, recoil;
} seen;

static seen look(const states *both, int64_t time_us, const sct_conditions *conditions) {
    sct_weapon_reading reading = {.heat = -1};
    sct_weapon2_reading reading2 = {.heat = -1};
    const sct_status status =
        sct_weapon_read_with(&gun, &both->in_3d, time_us, conditions, &reading);
    CHECK_STATUS(sct_weapon2_read_with(&gun2, &both->in_2d, time_us, conditions, &reading2),
                 status);
    sct_vec2 size = {0, 0};
    float size2 = 0;
    CHECK_OK(sct_spread_scale(&reading.spread, &size));
    CHECK_OK(sct_fan_scale(&reading2.spread, &size2));
    CHECK(size.x == size2 && size.y == size2);
    CHECK(reading.heat == reading2.heat && reading.recoil.y == reading2.recoil_rad);
    CHECK((reading.heat == -1) == (status != SCT_OK));
    return (seen){status, size2, reading.heat, reading.recoil.y};
}

static void a_multiplier_alone_gives_the_bits_of_the_short_calls(void) {
    sct_conditions conditions = sct_conditions_default();
    const sct_conditions expected = {1, 0, 1, 1, 1, {0}, conditions.mark_};
    CHECK_SAME(conditions, expected);
    conditions.multiplier = 2.5f;

    states plain = {{{0}}, {{0}}};
    states with = plain;
    for (int64_t time_us = 0; time_us < 1000000; time_us += 230000) {
        sct_shot shots[2];
        sct_dir3 bullets[2];
        CHECK_OK(sct_weapon_fire(&gun, &plain.in_3d, &aim, time_us, 2.5f, key, &shots[0]));
        CHECK_OK(
            sct_weapon_fire_with(&gun, &with.in_3d, &aim, time_us, &conditions, key, &shots[1]));
        sct_shot2 shots2[2];
        sct_dir2 bullets2[2];
        CHECK_OK(sct_weapon2_fire(&gun2, &plain.in_2d, aim2, time_us, 2.5f, key, &shots2[0]));
        CHECK_OK(
            sct_weapon2_fire_with(&gun2, &with.in_2d, aim2, time_us, &conditions, key, &shots2[1]));
        for (int i = 0; i < 2; ++i) {
            CHECK_OK(sct_weapon_pellet(&gun, &shots[i], 0, &bullets[i]));
            CHECK_OK(sct_weapon2_pellet(&gun2, &shots2[i], 0, &bullets2[i]));
        }
        CHECK_SAME(bullets[0], bullets[1]);
        CHECK_SAME(bullets2[0], bullets2[1]);
        CHECK_SAME(plain, with);
    }
}

static void each_condition_has_its_own_effect(void) {
    const sct_conditions conditions = {
        3, -0.04f, 0.5f, 2, 4, {1, -2, 4, 0}, sct_conditions_default().mark_};
    states both = {{{0}}, {{0}}};
    CHECK_OK(fire(&both, 0, &conditions));
    seen now = look(&both, 0, &conditions);
    CHECK_NEAR(now.size, 0.01 * sqrt(2 * 2 + 1 + 4 + 16) * 3 - 0.04, 1e-7);
    CHECK(now.heat == 0.5f && now.recoil == 0.01f);

    now = look(&both, 150000 + 100000, &conditions);
    CHECK_NEAR(now.heat, 0.5 - 2 * 0.1, 1e-6);
    CHECK_NEAR(now.recoil, 0.01 * (1 - 4 * 0.1), 1e-8);
}

static void with_a_flat_bonus_larger_than_the_spread_a_shot_goes_where_the_reading_says(void) {
    sct_conditions conditions = sct_conditions_default();
    conditions.flat = -1;
    states both = {{{0}}, {{0}}};
    CHECK_OK(disturb(&both, 0, &conditions, 1, 0, 0.125f));
    const seen now = look(&both, 0, &conditions);
    CHECK(now.size == 0 && now.recoil == 0.125f);

    sct_shot shot;
    sct_dir3 bullet;
    CHECK_OK(sct_weapon_fire_with(&gun, &both.in_3d, &aim, 0, &conditions, key, &shot));
    CHECK_OK(sct_weapon_pellet(&gun, &shot, 0, &bullet));
    CHECK_NEAR(bullet.z / bullet.x, 0.125, 1e-6);
    CHECK(bullet.y == 0);
    sct_shot2 shot2;
    sct_dir2 bullet2;
    CHECK_OK(sct_weapon2_fire_with(&gun2, &both.in_2d, aim2, 0, &conditions, key, &shot2));
    CHECK_OK(sct_weapon2_pellet(&gun2, &shot2, 0, &bullet2));
    CHECK_NEAR(sct_dir2_heading_rad(bullet2), 0.125, 1e-6);
}

static void a_disturbance_adds_heat_raises_it_and_kicks(void) {
    const sct_conditions usual = sct_conditions_default();
    states both = {{{0}}, {{0}}};
    CHECK_OK(disturb(&both, 0, &usual, 0.25f, 0.125f, 0));
    CHECK(look(&both, 0, &usual).heat == 0.25f);
    CHECK_OK(disturb(&both, 0, &usual, 0.25f, 0.75f, 0));
    CHECK(look(&both, 0, &usual).heat == 0.75f);
    CHECK_OK(disturb(&both, 0, &usual, -0.25f, 0, -0.0625f));
    const seen now = look(&both, 150000, &usual);
    CHECK(now.heat == 0.5f && now.recoil == -0.0625f);
}

static void an_empty_disturbance_changes_stance_without_a_jump(void) {
    const sct_conditions standing = sct_conditions_default();
    sct_conditions crouching = standing;
    crouching.recovery = crouching.recoil_recovery = 2;
    states both = {{{0}}, {{0}}};
    CHECK_OK(fire(&both, 0, &standing));
    const seen before = look(&both, 350000, &standing);
    CHECK_NEAR(before.heat, 0.3, 1e-6);
    CHECK_NEAR(look(&both, 350000, &crouching).heat, 0.1, 1e-6);

    CHECK_OK(disturb(&both, 350000, &standing, 0, 0, 0));
    const seen after = look(&both, 350000, &crouching);
    CHECK_SAME(after, before);
    const seen later = look(&both, 450000, &crouching);
    CHECK_NEAR(later.heat, 0.1, 1e-6);
    CHECK_NEAR(later.recoil, 0.02 * 0.6, 1e-8);
}

static int has_times(const sct_weapon_state *state, int64_t shot_us, int64_t change_us) {
    int64_t shot = 1;
    int64_t change = 1;
    return sct_weapon_state_last_shot(state, &shot) == SCT_OK && shot == shot_us &&
           sct_weapon_state_last_change(state, &change) == SCT_OK && change == change_us;
}

static void a_disturbance_is_a_change_but_no_shot(void) {
    const sct_conditions usual = sct_conditions_default();
    states both = {{{0}}, {{0}}};
    CHECK(has_times(&both.in_3d, INT64_MIN, INT64_MIN));
    CHECK_OK(disturb(&both, -50, &usual, 0, 0, 0));
    CHECK(has_times(&both.in_3d, INT64_MIN, -50));
    CHECK_OK(fire(&both, 100, &usual));
    CHECK(has_times(&both.in_3d, 100, 100));
    CHECK_OK(disturb(&both, 300, &usual, 0.5f, 0, 0));
    CHECK(has_times(&both.in_3d, 100, 300) && has_times(&both.in_2d, 100, 300));

    const states before = both;
    CHECK_STATUS(fire(&both, 299, &usual), SCT_ERROR_TIME_RUNS_BACKWARD);
    CHECK_STATUS(disturb(&both, 299, &usual, 0, 0, 0), SCT_ERROR_TIME_RUNS_BACKWARD);
    CHECK_SAME(both, before);
    CHECK(look(&both, 0, &usual).heat == 1);

    CHECK_OK(sct_weapon_state_change_clock(&both.in_3d, 400, -5000));
    CHECK(has_times(&both.in_3d, -5300, -5100));
}

static size_t round_trip(const sct_weapon_state *state) {
    uint8_t bytes[SCT_MAX_SAVED_BYTES] = {0};
    size_t size = 0;
    sct_weapon_state loaded = {{0}};
    CHECK_OK(sct_weapon_state_save(state, bytes, sizeof bytes, &size));
    CHECK_OK(sct_weapon_state_load(&loaded, bytes, size));
    CHECK(bytes[4] == 2);

    size_t unwritten = 0;
    CHECK_STATUS(sct_weapon_state_save(state, bytes, size - 1, &unwritten), SCT_ERROR_TOO_SHORT);
    CHECK_STATUS(sct_weapon_state_load(&loaded, bytes, size - 1), SCT_ERROR_TOO_SHORT);
    bytes[size - 9] ^= 1;
    CHECK_STATUS(sct_weapon_state_load(&loaded, bytes, size), SCT_ERROR_DAMAGED);
    CHECK_SAME(loaded, *state);
    return size;
}

static void a_state_is_saved_after_shots_and_disturbances(void) {
    const sct_conditions usual = sct_conditions_default();
    states both = {{{0}}, {{0}}};
    CHECK_OK(fire(&both, 0, &usual));
    CHECK(round_trip(&both.in_3d) == 80 && round_trip(&both.in_2d) == 80);
    CHECK_OK(disturb(&both, 200000, &usual, 0.25f, 0, 0));
    CHECK(round_trip(&both.in_3d) == 80 && round_trip(&both.in_2d) == 80);
    CHECK_OK(fire(&both, 300000, &usual));
    CHECK(round_trip(&both.in_3d) == 80 && round_trip(&both.in_2d) == 80);
}

static int is_refused(const sct_conditions *conditions, sct_status status) {
    const sct_conditions usual = sct_conditions_default();
    states both = {{{0}}, {{0}}};
    CHECK_OK(fire(&both, 0, &usual));
    const states before = both;
    return look(&both, 200000, conditions).status == status &&
           fire(&both, 200000, conditions) == status &&
           disturb(&both, 200000, conditions, 0.5f, 0, 0.5f) == status &&
           check_same_bytes(&both, &before, sizeof both);
}

static void bad_conditions_change_nothing(void) {
    CHECK(is_refused(NULL, SCT_ERROR_NULL_POINTER));
    sct_conditions bad;
    float *const factors[] = {&bad.multiplier, &bad.recoil, &bad.recovery, &bad.recoil_recovery};
    float *const sizes[] = {&bad.flat, &bad.terms[0], &bad.terms[1], &bad.terms[SCT_MAX_TERMS - 1]};
    const float values[] = {NAN, INFINITY, 1001, -1001};
    const sct_status statuses[] = {SCT_ERROR_NOT_A_NUMBER, SCT_ERROR_INFINITE, SCT_ERROR_TOO_LARGE,
                                   SCT_ERROR_TOO_LARGE};
    for (size_t field = 0; field < 4; ++field) {
        for (size_t i = 0; i < 4; ++i) {
            bad = sct_conditions_default();
            *factors[field] = values[i];
            CHECK(is_refused(&bad, values[i] < 0 ? SCT_ERROR_NEGATIVE : statuses[i]));
            bad = sct_conditions_default();
            *sizes[field] = values[i];
            CHECK(is_refused(&bad, statuses[i]));
        }
    }
}

static void bad_disturbances_change_nothing(void) {
    const sct_conditions usual = sct_conditions_default();
    states both = {{{0}}, {{0}}};
    CHECK_OK(fire(&both, 0, &usual));
    const states before = both;
    CHECK_STATUS(disturb(&both, 9, &usual, -1.5f, 0, 0), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(disturb(&both, 9, &usual, NAN, 0, 0), SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(disturb(&both, 9, &usual, 0.5f, -0.5f, 0), SCT_ERROR_NEGATIVE);
    CHECK_STATUS(disturb(&both, 9, &usual, 0.5f, 1.5f, 0), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(disturb(&both, 9, &usual, 0.5f, 0, 4), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(disturb(&both, 9, &usual, 0.5f, 0, INFINITY), SCT_ERROR_INFINITE);
    CHECK_SAME(both, before);
}

static void null_pointers_and_unbuilt_weapons_change_nothing(void) {
    const sct_conditions usual = sct_conditions_default();
    const sct_weapon_state rested = {{0}};
    sct_weapon_state state = rested;
    sct_shot shot;
    sct_shot2 shot2;
    sct_weapon_reading reading;
    sct_weapon2_reading reading2;
    int64_t time_us = 0;
    const sct_status with_null[] = {
        sct_weapon_read_with(NULL, &state, 0, &usual, &reading),
        sct_weapon_read_with(&gun, NULL, 0, &usual, &reading),
        sct_weapon_read_with(&gun, &state, 0, &usual, NULL),
        sct_weapon_fire_with(NULL, &state, &aim, 0, &usual, key, &shot),
        sct_weapon_fire_with(&gun, NULL, &aim, 0, &usual, key, &shot),
        sct_weapon_fire_with(&gun, &state, NULL, 0, &usual, key, &shot),
        sct_weapon_fire_with(&gun, &state, &aim, 0, &usual, key, NULL),
        sct_weapon_disturb(NULL, &state, 0, &usual, &nothing),
        sct_weapon_disturb(&gun, NULL, 0, &usual, &nothing),
        sct_weapon_disturb(&gun, &state, 0, &usual, NULL),
        sct_weapon2_read_with(NULL, &state, 0, &usual, &reading2),
        sct_weapon2_read_with(&gun2, NULL, 0, &usual, &reading2),
        sct_weapon2_read_with(&gun2, &state, 0, &usual, NULL),
        sct_weapon2_fire_with(NULL, &state, aim2, 0, &usual, key, &shot2),
        sct_weapon2_fire_with(&gun2, NULL, aim2, 0, &usual, key, &shot2),
        sct_weapon2_fire_with(&gun2, &state, aim2, 0, &usual, key, NULL),
        sct_weapon2_disturb(NULL, &state, 0, &usual, &nothing2),
        sct_weapon2_disturb(&gun2, NULL, 0, &usual, &nothing2),
        sct_weapon2_disturb(&gun2, &state, 0, &usual, NULL),
        sct_weapon_state_last_change(NULL, &time_us),
        sct_weapon_state_last_change(&state, NULL),
    };
    for (size_t i = 0; i < sizeof with_null / sizeof *with_null; ++i) {
        CHECK_STATUS(with_null[i], SCT_ERROR_NULL_POINTER);
    }

    static sct_weapon blank;
    static sct_weapon2 blank2;
    const sct_status unbuilt[] = {
        sct_weapon_read_with(&blank, &state, 0, &usual, &reading),
        sct_weapon_fire_with(&blank, &state, &aim, 0, &usual, key, &shot),
        sct_weapon_disturb(&blank, &state, 0, &usual, &nothing),
        sct_weapon2_read_with(&blank2, &state, 0, &usual, &reading2),
        sct_weapon2_fire_with(&blank2, &state, aim2, 0, &usual, key, &shot2),
        sct_weapon2_disturb(&blank2, &state, 0, &usual, &nothing2),
    };
    for (size_t i = 0; i < sizeof unbuilt / sizeof *unbuilt; ++i) {
        CHECK_STATUS(unbuilt[i], SCT_ERROR_NOT_BUILT);
    }
    CHECK_SAME(state, rested);
}

int main(void) {
    build_guns();
    a_multiplier_alone_gives_the_bits_of_the_short_calls();
    each_condition_has_its_own_effect();
    with_a_flat_bonus_larger_than_the_spread_a_shot_goes_where_the_reading_says();
    a_disturbance_adds_heat_raises_it_and_kicks();
    an_empty_disturbance_changes_stance_without_a_jump();
    a_disturbance_is_a_change_but_no_shot();
    a_state_is_saved_after_shots_and_disturbances();
    bad_conditions_change_nothing();
    bad_disturbances_change_nothing();
    null_pointers_and_unbuilt_weapons_change_nothing();
    return check_result();
}
