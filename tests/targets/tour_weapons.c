#include "tour_weapons.h"

enum { SHOTS = 3 };

any_weapon weapon;

static const sct_bloom bloom = {0.8f, 2.5f, 0.3f, 40000, 700000, 0, 1000.0f};
static const sct_recoil recoil = {2, 0.2f, 50000, 400000};

// The times and keys use both halves of their 64 bits.
static int64_t time_of(int shot) {
    return 0x100000000LL + 90000LL * shot;
}

static sct_shot_key key_of(int shot) {
    const sct_shot_key key = {0x4142434445464748ULL, 0x5152535455565758ULL, 0x600000000ULL + shot};
    return key;
}

static void save_and_load(sct_weapon_state *state) {
    uint8_t bytes[SCT_MAX_SAVED_BYTES];
    size_t size = 0;
    int64_t time_us = 0;
    CALL(sct_weapon_state_save(state, bytes, sizeof bytes, &size));
    hash_bytes(bytes, size);
    CALL(sct_weapon_state_load(state, bytes, size));
    CALL(sct_weapon_state_last_shot(state, &time_us));
    hash_integer((uint64_t)time_us);
    CALL(sct_weapon_state_last_change(state, &time_us));
    hash_integer((uint64_t)time_us);
}

static void build_3d(sct_pattern pattern) {
    static const sct_vec2 kicks[] = {{0.01f, 0.03f}, {-0.02f, 0.04f}};
    static const sct_vec2 table[COUNT - 1] = {{0.05f, -0.01f}, {-0.03f, 0.02f}, {0.04f, 0.06f}};
    sct_weapon_settings settings = sct_weapon_settings_default();
    CALL(sct_spread_gaussian(&settings.spread, 0.004f, 0.005f));
    CALL(sct_spread_power(&settings.pellet_spread, 0.06f, 0.07f, 0.5f));
    CALL(sct_spread_capped(&settings.kick_noise, 0.001f, 0.002f, 2.0f));
    settings.pellet_table = table;
    settings.pellet_table_count = COUNT - 1;
    settings.kicks = kicks;
    settings.kick_count = 2;
    settings.pellets = (sct_pellets){COUNT, pattern, 1, 0};
    settings.bloom = bloom;
    settings.recoil = recoil;
    CALL(sct_weapon_init(&weapon.in_3d, &settings));

    uint8_t message[80] = {0};
    settings.bloom.heat_per_shot = 1.08f;
    hash_integer((uint64_t)sct_weapon_settings_check(&settings, (char *)message, sizeof message));
    hash_bytes(message, sizeof message);
}

static void fire_3d(size_t stride) {
    const sct_weapon *gun = &weapon.in_3d;
    const sct_aim aim = sct_aim_unpack(0x0123456789abcdefULL);
    sct_weapon_state state = {{0}};
    sct_shot shot;
    hash_integer(sct_weapon_hash(gun) + sct_weapon_pellet_count(gun));
    for (int number = 0; number < SHOTS; ++number) {
        CALL(sct_weapon_read(gun, &state, time_of(number), 1.3f, &out.reading));
        FIRE(sct_weapon_fire(gun, &state, &aim, time_of(number), 1.3f, key_of(number), &shot));
        DRAW_INTO(sct_weapon_pellet(gun, &shot, 7, &out.dir3));
        FILL(sct_weapon_fill_pellets(gun, &shot, INTO(dir3)));
        save_and_load(&state);
    }
}

void undergo_3d(sct_weapon_state *state, const event *e) {
    const sct_weapon *gun = &weapon.in_3d;
    const sct_aim aim = sct_aim_unpack(0x0123456789abcdefULL);
    const sct_shot_key key = key_of((uint8_t)e->time_us);
    const sct_conditions *conditions = &e->conditions;
    sct_shot shot;
    hash_integer(sct_weapon_hash(gun));
    CALL(sct_weapon_read(gun, state, e->time_us, conditions->multiplier, &out.reading));
    CALL(sct_weapon_read_with(gun, state, e->time_us, conditions, &out.reading));
    if (e->fires) {
        sct_weapon_state copy = *state;
        FIRE(sct_weapon_fire(gun, &copy, &aim, e->time_us, conditions->multiplier, key, &shot));
        DRAW_INTO(sct_weapon_pellet(gun, &shot, 0, &out.dir3));
        FIRE(sct_weapon_fire_with(gun, state, &aim, e->time_us, conditions, key, &shot));
        DRAW_INTO(sct_weapon_pellet(gun, &shot, 0, &out.dir3));
    }
    if (e->disturbs) {
        FIRE(sct_weapon_disturb(gun, state, e->time_us, conditions, &e->disturbance));
    }
    save_and_load(state);
}

static void build_2d(sct_pattern pattern) {
    static const float kicks[] = {0.03f, -0.02f};
    static const float table[COUNT] = {0.05f, -0.03f, 0.04f};
    sct_weapon2_settings settings = sct_weapon2_settings_default();
    CALL(sct_fan_gaussian(&settings.spread, 0.004f));
    CALL(sct_fan_uniform(&settings.pellet_spread, 0.06f));
    CALL(sct_fan_capped(&settings.kick_noise, 0.001f, 2.0f));
    settings.pellet_table_rad = table;
    settings.pellet_table_count = COUNT;
    settings.kicks_rad = kicks;
    settings.kick_count = 2;
    settings.pellets = (sct_pellets){COUNT, pattern, 0, 1};
    settings.bloom = bloom;
    CALL(sct_weapon2_settings_check(&settings, NULL, 0));
    CALL(sct_weapon2_init(&weapon.in_2d, &settings));
}

static void fire_2d(size_t stride) {
    const sct_weapon2 *gun = &weapon.in_2d;
    const sct_dir2 aim = sct_dir2_unpack(23456);
    sct_weapon_state state = {{0}};
    sct_shot2 shot;
    hash_integer(sct_weapon2_hash(gun) + sct_weapon2_pellet_count(gun));
    for (int number = 0; number < SHOTS; ++number) {
        CALL(sct_weapon2_read(gun, &state, time_of(number), 0.7f, &out.reading2));
        FIRE(sct_weapon2_fire(gun, &state, aim, time_of(number), 0.7f, key_of(number), &shot));
        DRAW_INTO(sct_weapon2_pellet(gun, &shot, 7, &out.dir2));
        FILL(sct_weapon2_fill_pellets(gun, &shot, INTO(dir2)));
        save_and_load(&state);
    }
}

void undergo_2d(sct_weapon_state *state, const event *e) {
    const sct_weapon2 *gun = &weapon.in_2d;
    const sct_dir2 aim = sct_dir2_unpack(23456);
    const sct_shot_key key = key_of((uint8_t)e->time_us);
    const sct_conditions *conditions = &e->conditions;
    sct_shot2 shot;
    hash_integer(sct_weapon2_hash(gun));
    CALL(sct_weapon2_read(gun, state, e->time_us, conditions->multiplier, &out.reading2));
    CALL(sct_weapon2_read_with(gun, state, e->time_us, conditions, &out.reading2));
    if (e->fires) {
        sct_weapon_state copy = *state;
        FIRE(sct_weapon2_fire(gun, &copy, aim, e->time_us, conditions->multiplier, key, &shot));
        DRAW_INTO(sct_weapon2_pellet(gun, &shot, 0, &out.dir2));
        FIRE(sct_weapon2_fire_with(gun, state, aim, e->time_us, conditions, key, &shot));
        DRAW_INTO(sct_weapon2_pellet(gun, &shot, 0, &out.dir2));
    }
    if (e->disturbs) {
        const sct_disturbance *solid = &e->disturbance;
        const sct_disturbance2 flat = {solid->heat, solid->min_heat, solid->kick.x, {0}};
        FIRE(sct_weapon2_disturb(gun, state, e->time_us, conditions, &flat));
    }
    save_and_load(state);
}

void tour_weapons(size_t stride) {
    for (sct_pattern pattern = SCT_PATTERN_INDEPENDENT; pattern <= SCT_PATTERN_TABLE; ++pattern) {
        build_3d(pattern);
        fire_3d(stride);
        build_2d(pattern);
        fire_2d(stride);
    }
}
