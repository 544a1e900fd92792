// Weapon files and settings by name, from C.

#include "../support/check.h"

#include <locale.h>
#include <stdlib.h>

static const char RIFLE[] = "{ \"spread\": \"80% within 12 cm at 50 m\", \"kicks\": [[0, 0.01]],\n"
                            "  \"bloom\": { \"max_scale\": 2.5, \"cool_delay\": \"0.12 s\" } }";
static const char BLASTER[] = "{ \"dimensions\": 2, \"pellet_table\": [\"-6 deg\", \"6 deg\"] }";

static sct_weapon rifle, other;
static sct_weapon2 blaster, other2;
static char message[SCT_MAX_MESSAGE_BYTES], text[1024];

static void a_file_gives_what_the_same_code_gives(void) {
    const sct_vec2 kick = {0, 0.01f};
    sct_weapon_settings settings = sct_weapon_settings_default();
    CHECK_OK(sct_spread_with_share_in_radius(&settings.spread, &settings.spread, 0.8f, 0.12f, 50));
    settings.kicks = &kick;
    settings.kick_count = 1;
    settings.bloom.max_scale = 2.5f;
    settings.bloom.cool_delay_us = 120000;
    CHECK_OK(sct_weapon_init(&other, &settings));
    CHECK_OK(sct_weapon_from_json(&rifle, RIFLE, strlen(RIFLE), NULL, 0));
    CHECK(sct_weapon_hash(&rifle) == sct_weapon_hash(&other));
    CHECK_OK(sct_weapon2_from_json(&blaster, BLASTER, strlen(BLASTER), NULL, 0));
    CHECK(sct_weapon2_pellet_count(&blaster) == 2);
}

static void a_failed_load_leaves_the_weapon_and_cuts_its_message_to_fit(void) {
    const char bad[] = "{\n\"\xc3\xa9\": 1}";
    other = rifle;
    CHECK_STATUS(sct_weapon_from_json(&other, bad, strlen(bad), message, 22),
                 SCT_ERROR_UNKNOWN_NAME);
    CHECK(strcmp(message, "line 2, column 1: `\xc3\xa9") == 0);
    CHECK_STATUS(sct_weapon_from_json(&other, bad, strlen(bad), message, 21),
                 SCT_ERROR_UNKNOWN_NAME);
    CHECK(strcmp(message, "line 2, column 1: `") == 0);
    CHECK_STATUS(sct_weapon_from_json(&other, BLASTER, strlen(BLASTER), NULL, 9),
                 SCT_ERROR_WRONG_KIND);
    CHECK_STATUS(sct_weapon_from_json(&other, RIFLE, (size_t)-1, NULL, 0), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(sct_weapon_from_json(&other, RIFLE, sizeof RIFLE, NULL, 0), SCT_ERROR_MALFORMED);
    CHECK_STATUS(sct_weapon_from_json(&other, NULL, 0, NULL, 0), SCT_ERROR_MALFORMED);
    CHECK_STATUS(sct_weapon_from_json(&other, NULL, 2, message, sizeof message),
                 SCT_ERROR_NULL_POINTER);
    CHECK(strcmp(message, sct_status_message(SCT_ERROR_NULL_POINTER)) == 0);
    CHECK_SAME(rifle, other);
}

static void writing_gives_the_length_and_all_of_the_text_or_none(void) {
    size_t needed = 0, size = 0;
    CHECK_STATUS(sct_weapon_to_json(&rifle, NULL, 0, &needed), SCT_ERROR_TOO_SHORT);
    text[0] = '?';
    CHECK_STATUS(sct_weapon_to_json(&rifle, text, needed, &size), SCT_ERROR_TOO_SHORT);
    CHECK(text[0] == '?' && size == needed);
    CHECK_OK(sct_weapon_to_json(&rifle, text, needed + 1, &size));
    CHECK(size == needed && size == strlen(text));
    CHECK_OK(sct_weapon_from_json(&other, text, size, NULL, 0));
    CHECK(sct_weapon_hash(&rifle) == sct_weapon_hash(&other));

    CHECK_OK(sct_weapon2_to_json(&blaster, text, sizeof text, &size));
    CHECK_OK(sct_weapon2_from_json(&other2, text, size, NULL, 0));
    CHECK(sct_weapon2_hash(&blaster) == sct_weapon2_hash(&other2));
}

static void settings_come_back(void) {
    sct_weapon_settings settings;
    sct_weapon2_settings settings2;
    CHECK_OK(sct_weapon_get_settings(&rifle, &settings));
    CHECK(settings.kick_count == 1 && settings.kicks[0].y == 0.01f &&
          settings.pellet_table == NULL);
    CHECK_OK(sct_weapon_init(&other, &settings));
    CHECK(sct_weapon_hash(&rifle) == sct_weapon_hash(&other));
    CHECK_OK(sct_weapon2_get_settings(&blaster, &settings2));
    // Over the weapon that the lists lie in.
    other2 = blaster;
    CHECK_OK(sct_weapon2_init(&blaster, &settings2));
    CHECK(sct_weapon2_hash(&blaster) == sct_weapon2_hash(&other2));
}

static void a_loop_over_the_list_copies_a_weapon(void) {
    static char values[64][128];
    sct_setting_change changes[64];
    sct_setting_info info;
    size_t size = 0;
    for (size_t i = 0; i < sct_setting_count(); ++i) {
        CHECK_OK(sct_setting_describe(i, &info));
        CHECK(strlen(info.help) > 10 && strlen(info.unit) < 10 && info.min <= info.max);
        changes[i] = (sct_setting_change){info.name, NULL, 0};
        if (sct_weapon_get_number(&rifle, info.name, &changes[i].number) != SCT_OK) {
            CHECK(info.kind >= SCT_SETTING_SPREAD);
            CHECK_OK(sct_weapon_get(&rifle, info.name, values[i], sizeof values[i], &size));
            changes[i].text = values[i];
        }
    }
    CHECK_STATUS(sct_setting_describe(sct_setting_count(), &info), SCT_ERROR_TOO_LARGE);
    CHECK_OK(sct_weapon_edit(&other, NULL, changes, sct_setting_count(), NULL, 0));
    CHECK(sct_weapon_hash(&rifle) == sct_weapon_hash(&other));
}

static void a_console_sets_one_value_in_place(void) {
    const sct_setting_change good = {"bloom.cool", "0.25 s", 0},
                             bad = {"bloom.max_scale", NULL, 0.5};
    const sct_setting_change nan = {"bloom.max_scale", NULL, strtod("nan", NULL)};
    double number = 0;
    size_t size = 0;
    CHECK_OK(sct_weapon2_edit(&blaster, &blaster, &good, 1, NULL, 0));
    CHECK_STATUS(sct_weapon2_edit(&blaster, &blaster, &bad, 1, message, sizeof message),
                 SCT_ERROR_OUT_OF_ORDER);
    CHECK(strcmp(message,
                 "`bloom.max_scale` is 0.5, but must be at least `bloom.min_scale`, which is 1") ==
          0);
    CHECK_STATUS(sct_weapon2_edit(&blaster, &blaster, &nan, 1, NULL, 0), SCT_ERROR_NOT_A_NUMBER);
    CHECK_OK(sct_weapon2_get_number(&blaster, "bloom.cool_us", &number));
    CHECK_OK(sct_weapon2_get(&blaster, "pellet_table", text, sizeof text, &size));
    CHECK(number == 250000 && strcmp(text, "[\"-6 deg\", \"6 deg\"]") == 0);
    CHECK_STATUS(sct_weapon2_get_number(&blaster, "cool", &number), SCT_ERROR_UNKNOWN_NAME);
}

int main(void) {
    // One with a decimal comma, where it is installed.
    (void)setlocale(LC_ALL, "de_DE.UTF-8");
    a_file_gives_what_the_same_code_gives();
    a_failed_load_leaves_the_weapon_and_cuts_its_message_to_fit();
    writing_gives_the_length_and_all_of_the_text_or_none();
    settings_come_back();
    a_loop_over_the_list_copies_a_weapon();
    a_console_sets_one_value_in_place();
    return check_result();
}
