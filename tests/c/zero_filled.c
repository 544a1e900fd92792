// Structs that a C programmer starts from zeros, and fills in only in part.

#include "../support/check.h"

static const sct_shot_key key = {1, 2, 3};

static void conditions_start_from_their_default(void) {
    const sct_weapon_settings settings = sct_weapon_settings_default();
    sct_weapon rifle;
    CHECK_OK(sct_weapon_init(&rifle, &settings));
    const sct_aim aim = sct_aim_unpack(0);
    const sct_disturbance landing = {.heat = 0.5f};
    const sct_conditions slips[] = {{.flat = 0}, {.flat = 0.02f}, {.multiplier = 1, .recoil = 1}};
    for (const sct_conditions *c = slips; c < slips + 3; ++c) {
        sct_weapon_state gun = {{0}};
        sct_weapon_reading now;
        sct_shot shot;
        sct_rng rng = {{0}};
        sct_dir3 ray;
        CHECK_STATUS(sct_weapon_fire_with(&rifle, &gun, &aim, 0, c, key, &shot),
                     SCT_ERROR_NOT_FROM_DEFAULT);
        CHECK_STATUS(sct_weapon_read_with(&rifle, &gun, 0, c, &now), SCT_ERROR_NOT_FROM_DEFAULT);
        CHECK_STATUS(sct_weapon_disturb(&rifle, &gun, 0, c, &landing), SCT_ERROR_NOT_FROM_DEFAULT);
        CHECK_STATUS(sct_weapon_fill_trials(&rifle, &gun, &aim, 0, c, NULL, &rng, &ray, 1, 0),
                     SCT_ERROR_NOT_FROM_DEFAULT);
    }
    CHECK(strstr(sct_status_message(SCT_ERROR_NOT_FROM_DEFAULT), "sct_conditions_default"));
}

static int is_refused(sct_weapon_settings settings, sct_status status, const char *words) {
    static sct_weapon weapon;
    char message[SCT_MAX_MESSAGE_BYTES] = "";
    return sct_weapon_init(&weapon, &settings) == status &&
           sct_weapon_settings_check(&settings, message, sizeof message) == status &&
           strstr(message, words);
}

static void so_do_settings_and_their_groups(void) {
    sct_weapon_settings settings = {.pellets = {.count = 1}, .recoil = {.limit = 1}};
    CHECK(is_refused(settings, SCT_ERROR_NOT_FROM_DEFAULT, "sct_weapon_settings_default"));

    settings = sct_weapon_settings_default();
    settings.recoil = (sct_recoil){.limit = 0.1f};
    CHECK(is_refused(settings, SCT_ERROR_NOT_FROM_DEFAULT, "`recoil` must start from"));
    settings.bloom = (sct_bloom){.max_scale = 3, .heat_per_shot = 0.2f};
    CHECK(is_refused(settings, SCT_ERROR_NOT_FROM_DEFAULT, "`bloom` must start from"));
}

static void a_list_or_a_curve_needs_its_count(void) {
    const sct_vec2 offsets[] = {{0, 0.01f}};
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.pellet_table = offsets;
    CHECK(is_refused(settings, SCT_ERROR_ZERO, "`pellet_table` is set, but its count is 0"));
    settings.kicks = offsets;
    CHECK(is_refused(settings, SCT_ERROR_ZERO, "`kicks` is set, but its count is 0"));

    settings = sct_weapon_settings_default();
    settings.bloom.scale_curve = (sct_heat_curve){.keys = {{0, 1}, {1, 3}}};
    CHECK(
        is_refused(settings, SCT_ERROR_ZERO, "`bloom.scale_curve` has keys, but its `count` is 0"));
}

static void an_aim_needs_more_than_forward(void) {
    const sct_aim aim = {.forward = {1, 0, 0}};
    const sct_dir3 none = {0, 0, 0};
    sct_spread rifle;
    CHECK_OK(sct_spread_gaussian(&rifle, 0.01f, 0.01f));
    sct_rng rng = {{0}};
    sct_dir3 shot = sct_spread_shot(&rifle, &aim, &rng);
    CHECK_SAME(shot, none);
    CHECK(sct_aim_to_world(&aim, (sct_vec3){1, 1, 1}).x == 0);
    CHECK_STATUS(sct_fill_shots(&rifle, &aim, &rng, &shot, 1, 0), SCT_ERROR_ZERO);
}

int main(void) {
    conditions_start_from_their_default();
    so_do_settings_and_their_groups();
    a_list_or_a_curve_needs_its_count();
    an_aim_needs_more_than_forward();
    return check_result();
}
