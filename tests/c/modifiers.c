// Inputs, events, the rate, the view and layers, by their C names. The core's tests have the
// numbers.

#include "../support/check.h"

#include <scattershot.h>
#include <string.h>

#define FILE_OF(name, text)                                                                        \
    { name, text, sizeof(text) - 1 }

static const char RIFLES[] =
    "{ \"version\": 2, \"rate\": \"600 rpm\","
    "  \"spread\": { \"uniform\": { \"radius\": \"2 m at 100 m\" } },"
    "  \"pellet_spread\": { \"uniform\": { \"radius\": \"1 m at 100 m\" } },"
    "  \"bloom\": { \"max_scale\": 3 },"
    "  \"kicks\": [[0, \"40 mrad\"]], \"recoil\": { \"stays\": \"25%\" },"
    "  \"modifiers\": {"
    "    \"sights\": { \"blend\": \"200 ms\", \"times\": { \"spread\": 0.5 } },"
    "    \"barrels\": { \"input\": [[1, 0], [3, 1]], \"plus\": { \"pellets.count\": 2 } } },"
    "  \"events\": { \"land\": { \"heat\": \"25%\" } },"
    "  \"game\": { \"damage\": 31, \"sound\": \"crack\" } }";
static const char CARBINE[] =
    "{ \"version\": 2, \"extends\": \"../rifles.json\", \"times\": { \"rate\": 2 },"
    "  \"game\": { \"damage\": 24 } }";
static const char BLASTER[] = "{ \"version\": 2, \"dimensions\": 2, \"rate\": \"4 Hz\","
                              "  \"kicks\": [\"40 mrad\"], \"recoil\": { \"stays\": \"25%\" }, "
                              "\"bloom\": { \"max_scale\": 3 },"
                              "  \"modifiers\": { \"hot\": { \"times\": { \"rate\": 2 } } },"
                              "  \"events\": { \"hit\": { \"heat\": \"50%\" } } }";
static const sct_file FILES[] = {FILE_OF("blaster.json", BLASTER), FILE_OF("rifles.json", RIFLES),
                                 FILE_OF("army/carbine.json", CARBINE)};
enum { FILE_COUNT = sizeof FILES / sizeof FILES[0] };
static const sct_shot_key KEY = {1, 2, 3};

static sct_weapon carbine;
static sct_weapon2 blaster;
static sct_aim aim;
static char text[64], message[SCT_MAX_MESSAGE_BYTES];
static size_t size;

static void a_file_is_laid_over_its_parent(void) {
    double rate = 0;
    CHECK_OK(sct_weapon_file_parent(&FILES[2], text, sizeof text, &size, NULL, 0));
    CHECK(strcmp(text, "rifles.json") == 0);
    CHECK_OK(sct_weapon_file_parent(&FILES[1], text, sizeof text, &size, NULL, 0));
    CHECK(size == 0 && text[0] == 0);

    CHECK_STATUS(
        sct_weapon_from_files(&carbine, "army/carbine.json", &FILES[2], 1, message, sizeof message),
        SCT_ERROR_MISSING_FILE);
    CHECK(strstr(message, "army/carbine.json") == message && strstr(message, "../rifles.json"));
    CHECK_OK(sct_weapon_from_files(&carbine, "army/carbine.json", FILES, FILE_COUNT, NULL, 0));
    CHECK_OK(sct_weapon2_from_files(&blaster, "blaster.json", FILES, FILE_COUNT, NULL, 0));
    CHECK_OK(sct_weapon_get_number(&carbine, "rate", &rate));
    CHECK(rate == 1200);
}

static int has_in_its_files(const char *key, const char *value) {
    return sct_weapon_files_get("army/carbine.json", FILES, FILE_COUNT, key, text, sizeof text,
                                &size, NULL, 0) == SCT_OK &&
           strcmp(text, value) == 0;
}

static void the_games_own_data_is_inherited(void) {
    CHECK(has_in_its_files("game.damage", "24"));
    CHECK(has_in_its_files("game.sound", "crack"));
    CHECK(has_in_its_files("notes", ""));
    CHECK(!has_in_its_files("game.weight", ""));
}

static void attachments_go_on_in_any_order(void) {
    static const sct_file PARTS[] = {
        FILE_OF("spring.json", "{ \"version\": 2, \"times\": { \"rate\": 0.5 } }"),
        FILE_OF("bolt.json", "{ \"version\": 2, \"plus\": { \"rate\": \"60 rpm\" } }"),
        FILE_OF("spring.json", "{ \"version\": 2, \"times\": { \"rate\": 0.5 } }")};
    static sct_weapon first, second;
    static sct_weapon2 flat;
    double rate = 0;
    second = carbine;
    CHECK_OK(sct_weapon_layer(&first, &carbine, PARTS, 2, NULL, 0));
    CHECK_OK(sct_weapon_layer(&second, &second, PARTS + 1, 2, NULL, 0));
    CHECK(sct_weapon_hash(&first) == sct_weapon_hash(&second));
    CHECK_OK(sct_weapon_get_number(&first, "rate", &rate));
    CHECK(rate == 660);
    CHECK_OK(sct_weapon2_layer(&flat, &blaster, PARTS, 2, NULL, 0));
    CHECK_OK(sct_weapon2_get_number(&flat, "rate", &rate));
    CHECK(rate == 180);
}

static void a_weapon_lists_its_inputs_and_events(void) {
    sct_input_info input;
    sct_event_info event;
    CHECK(sct_weapon_input_count(&carbine) == 2 && sct_weapon_event_count(&carbine) == 1);
    CHECK_OK(sct_weapon_input_info(&carbine, 0, &input));
    CHECK(strcmp(input.name, "barrels") == 0 && input.has_curve && input.min == 0 &&
          input.max == 3);
    CHECK_STATUS(sct_weapon_input_info(&carbine, 2, &input), SCT_ERROR_TOO_LARGE);
    CHECK_OK(sct_weapon_event_info(&carbine, 0, &event));
    CHECK(strcmp(event.name, "land") == 0);

    CHECK(sct_weapon2_input_count(&blaster) == 1 && sct_weapon2_event_count(&blaster) == 1);
    CHECK_OK(sct_weapon2_input_info(&blaster, 0, &input));
    CHECK(strcmp(input.name, "hot") == 0 && !input.has_curve && input.max == 1);
    CHECK_OK(sct_weapon2_event_info(&blaster, 0, &event));
    CHECK(strcmp(event.name, "hit") == 0);
}

static void inputs_and_events_change_the_shots(void) {
    sct_weapon_state gun = {{0}};
    sct_weapon_reading reading;
    sct_shot shot;
    sct_dir3 pellets[3];
    float weight = 0;
    CHECK_OK(sct_weapon_set_input(&carbine, &gun, 0, "sights", 1));
    CHECK_OK(sct_weapon_weight(&carbine, &gun, 50000, "sights", &weight));
    CHECK(weight == 0.25f);
    CHECK_OK(sct_weapon_set_input(&carbine, &gun, 50000, "barrels", 3));
    CHECK_OK(sct_weapon_event(&carbine, &gun, 50000, "land"));
    CHECK_OK(sct_weapon_read(&carbine, &gun, 50000, 1, &reading));
    CHECK(reading.heat == 0.25f && reading.pellet_count == 3);
    CHECK_OK(sct_weapon_fire(&carbine, &gun, &aim, 50000, 1, KEY, &shot));
    CHECK(sct_shot_pellet_count(&shot) == 3 && sct_weapon_pellet_count(&carbine) == 1);
    CHECK_OK(sct_weapon_fill_pellets(&carbine, &shot, pellets, 3, 0));

    const sct_weapon_state before = gun;
    CHECK_STATUS(sct_weapon_set_input(&carbine, &gun, 60000, "land", 1), SCT_ERROR_UNKNOWN_NAME);
    CHECK_STATUS(sct_weapon_event(&carbine, &gun, 60000, "sights"), SCT_ERROR_UNKNOWN_NAME);
    CHECK_STATUS(sct_weapon_set_input(&carbine, &gun, 60000, "sights", 2), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(sct_weapon_set_input(&carbine, &gun, 0, "sights", 0),
                 SCT_ERROR_TIME_RUNS_BACKWARD);
    CHECK_SAME(gun, before);

    uint8_t bytes[SCT_MAX_SAVED_BYTES];
    CHECK_OK(sct_weapon_state_save(&before, bytes, sizeof bytes, &size));
    memset(&gun, 0, sizeof gun);
    CHECK_OK(sct_weapon_state_load(&gun, bytes, size));
    CHECK_SAME(gun, before);
}

static void the_rate_says_when_and_the_recoil_turns_the_view(void) {
    sct_weapon_state gun = {{0}};
    sct_shot shot;
    sct_vec2 change;
    sct_aim turned, view;
    int64_t due = 0;
    CHECK_OK(sct_weapon_next_shot(&carbine, &gun, 7, &due));
    CHECK(due == 7);
    CHECK_OK(sct_weapon_fire(&carbine, &gun, &aim, due, 1, KEY, &shot));
    CHECK_OK(sct_weapon_next_shot(&carbine, &gun, 7, &due));
    CHECK(due == 50007);

    CHECK_OK(sct_shot_aim_change(&shot, &change));
    CHECK_OK(sct_weapon_turn(&carbine, &aim, change, &turned));
    CHECK_OK(sct_weapon_view(&carbine, &gun, &turned, 7, NULL, &view));
    CHECK_NEAR(change.y, 0.01, 1e-8);
    CHECK_NEAR(sct_dir3_angle_between_rad(aim.up, turned.forward), acos(sin(0.01)), 1e-6);
    CHECK_NEAR(sct_dir3_angle_between_rad(aim.up, view.forward), acos(sin(0.04)), 1e-6);

    static sct_weapon untimed;
    CHECK_OK(sct_weapon_from_json(&untimed, "{}", 2, NULL, 0));
    CHECK_STATUS(sct_weapon_next_shot(&untimed, &gun, 7, &due), SCT_ERROR_NO_RATE);
}

static void it_all_works_in_2d(void) {
    const sct_dir2 east = {1, 0};
    sct_weapon_state gun = {{0}};
    sct_weapon2_reading reading;
    sct_shot2 shot;
    sct_dir2 turned, view;
    float weight = 0, change = 0;
    int64_t due = 0;
    CHECK_OK(sct_weapon2_set_input(&blaster, &gun, 0, "hot", 1));
    CHECK_OK(sct_weapon2_event(&blaster, &gun, 0, "hit"));
    CHECK_OK(sct_weapon2_weight(&blaster, &gun, 0, "hot", &weight));
    CHECK_OK(sct_weapon2_read(&blaster, &gun, 0, 1, &reading));
    CHECK_OK(sct_weapon2_fire(&blaster, &gun, east, 0, 1, KEY, &shot));
    CHECK_OK(sct_weapon2_next_shot(&blaster, &gun, 0, &due));
    CHECK(weight == 1 && reading.heat == 0.5f && due == 125000 &&
          sct_shot2_pellet_count(&shot) == 1);

    CHECK_OK(sct_shot2_aim_change(&shot, &change));
    CHECK_OK(sct_weapon2_turn(&blaster, east, change, &turned));
    CHECK_OK(sct_weapon2_view(&blaster, &gun, turned, 0, NULL, &view));
    CHECK_NEAR(turned.y, sin(0.01), 1e-6);
    CHECK_NEAR(view.y, sin(0.04), 1e-6);
}

static void a_modifiers_number_must_be_finite(void) {
    const sct_setting_change change = {"modifiers.sights.times.spread", NULL, INFINITY};
    CHECK_STATUS(sct_weapon_edit(&carbine, &carbine, &change, 1, NULL, 0), SCT_ERROR_INFINITE);
}

static void settings_borrow_the_modifiers(void) {
    static sct_weapon again;
    sct_weapon_settings settings;
    CHECK_OK(sct_weapon_get_settings(&carbine, &settings));
    CHECK_OK(sct_weapon_init(&again, &settings));
    CHECK(settings.modifiers_of == &carbine &&
          sct_weapon_hash(&again) == sct_weapon_hash(&carbine));
    settings.modifiers_of = NULL;
    CHECK_OK(sct_weapon_init(&again, &settings));
    CHECK(sct_weapon_input_count(&again) == 0);
}

int main(void) {
    aim = sct_aim_unpack(123456789);
    a_file_is_laid_over_its_parent();
    the_games_own_data_is_inherited();
    attachments_go_on_in_any_order();
    a_weapon_lists_its_inputs_and_events();
    inputs_and_events_change_the_shots();
    the_rate_says_when_and_the_recoil_turns_the_view();
    it_all_works_in_2d();
    a_modifiers_number_must_be_finite();
    settings_borrow_the_modifiers();
    return check_result();
}
