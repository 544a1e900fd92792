// 2D weapons. The calls that they share with 3D ones are tested in weapon.c.

#include "../support/check.h"

static const sct_shot_key key = {1, 2, 3};
static const sct_dir2 aim = {1, 0};

static void an_even_fan_has_equal_gaps(void) {
    sct_weapon2_settings settings = sct_weapon2_settings_default();
    CHECK_OK(sct_fan_uniform(&settings.pellet_spread, 0.25f));
    settings.pellets.count = 5;
    settings.pellets.pattern = SCT_PATTERN_EVEN;
    sct_weapon2 weapon;
    CHECK_OK(sct_weapon2_init(&weapon, &settings));
    CHECK(sct_weapon2_pellet_count(&weapon) == 5);
    // The Rust tests pin the same tuning.
    CHECK(sct_weapon2_hash(&weapon) == UINT64_C(0x32b9044a56ff75f5));

    sct_weapon_state state = {{0}};
    sct_shot2 shot;
    sct_dir2 pellets[5];
    CHECK_OK(sct_weapon2_fire(&weapon, &state, aim, 0, 1, key, &shot));
    CHECK_OK(sct_weapon2_fill_pellets(&weapon, &shot, pellets, 5, 0));
    for (size_t i = 1; i < 5; ++i) {
        sct_dir2 alone;
        CHECK_OK(sct_weapon2_pellet(&weapon, &shot, i, &alone));
        CHECK_SAME(alone, pellets[i]);
        CHECK_NEAR(sct_dir2_angle_to_rad(pellets[i - 1], pellets[i]), 0.1, 1e-6);
    }
}

static void tables_and_kicks_are_radians(void) {
    const float table[2] = {-0.5f, 0.25f};
    const float kick = 0.125f;
    sct_weapon2_settings settings = sct_weapon2_settings_default();
    CHECK_OK(sct_fan_uniform(&settings.spread, 1e-9f));
    settings.pellets = (sct_pellets){3, SCT_PATTERN_TABLE, 1, 1};
    settings.pellet_table_rad = table;
    settings.pellet_table_count = 2;
    settings.kicks_rad = &kick;
    settings.kick_count = 1;
    settings.bloom.heat_per_shot = 0.5f;
    sct_weapon2 weapon;
    CHECK_OK(sct_weapon2_init(&weapon, &settings));

    sct_weapon_state state = {{0}};
    sct_shot2 shot;
    sct_weapon2_reading reading;
    float scale = 0;
    CHECK_OK(sct_weapon2_fire(&weapon, &state, aim, 0, 1, key, &shot));
    CHECK_OK(sct_weapon2_read(&weapon, &state, 0, 2, &reading));
    CHECK_OK(sct_fan_scale(&reading.spread, &scale));
    CHECK(reading.recoil_rad == kick && reading.heat == 0.5f);
    CHECK(reading.pellet_scale == 1 && scale == 2e-9f);

    const sct_weapon_state before = state;
    CHECK_STATUS(sct_weapon2_fire(&weapon, &state, (sct_dir2){0, 0}, 0, 1, key, &shot),
                 SCT_ERROR_ZERO);
    CHECK_SAME(state, before);

    sct_dir2 pellets[3];
    CHECK_OK(sct_weapon2_fire(&weapon, &state, (sct_dir2){5, 0}, 0, 2, key, &shot));
    CHECK_OK(sct_weapon2_fill_pellets(&weapon, &shot, pellets, 3, 0));
    CHECK_NEAR(pellets[0].x, cos(0.125), 1e-6);
    CHECK_NEAR(sct_dir2_heading_rad(pellets[1]), -0.375, 1e-6);
    CHECK_NEAR(sct_dir2_heading_rad(pellets[2]), 0.375, 1e-6);
}

int main(void) {
    an_even_fan_has_equal_gaps();
    tables_and_kicks_are_radians();
    return check_result();
}
