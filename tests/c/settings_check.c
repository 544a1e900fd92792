// What a designer is told about bad settings.

#include "../support/check.h"

static int says(const sct_weapon_settings *settings, sct_status status, const char *expected) {
    static sct_weapon weapon;
    char message[SCT_MAX_MESSAGE_BYTES] = "";
    const int holds = sct_weapon_settings_check(settings, message, sizeof message) == status &&
                      sct_weapon_init(&weapon, settings) == status &&
                      strcmp(message, expected) == 0;
    if (!holds) {
        fprintf(stderr, "It said: %s\n", message);
    }
    return holds;
}

static void numbers_come_with_their_ranges(void) {
    sct_weapon_settings settings = sct_weapon_settings_default();
    CHECK(says(&settings, SCT_OK, ""));
    settings.pellets.count = 300;
    CHECK(
        says(&settings, SCT_ERROR_TOO_LARGE, "`pellets.count` is 300, but must be from 1 to 256"));
    settings.recoil.limit = 45;
    CHECK(says(&settings, SCT_ERROR_TOO_LARGE,
               "`recoil.limit` is 45, but must be from 1e-12 to 3.1415927"));
    settings.bloom.min_scale = 3.5f;
    CHECK(says(&settings, SCT_ERROR_OUT_OF_ORDER,
               "`bloom.max_scale` is 1, but must be at least `bloom.min_scale`, which is 3.5"));
    settings.bloom.exact_max_multiplier = -1;
    CHECK(says(&settings, SCT_ERROR_NEGATIVE,
               "`bloom.exact_max_multiplier` is -1, but must be from 0 to 1000"));
    settings.bloom.heat_per_shot = 1.08f;
    CHECK(says(&settings, SCT_ERROR_TOO_LARGE,
               "`bloom.heat_per_shot` is 1.08, but must be 0, or from 1e-12 to 1"));
}

static void lists_come_with_their_lengths_and_indices(void) {
    const sct_vec2 offsets[] = {{0, 0.01f}, {0, 0.02f}, {0, 20}};
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.pellets = (sct_pellets){12, SCT_PATTERN_TABLE, 1, 0};
    settings.pellet_table = offsets;
    settings.pellet_table_count = 2;
    CHECK(says(&settings, SCT_ERROR_LENGTH_MISMATCH,
               "`pellet_table` has a length of 2, but must have 11: an entry for each pellet but a "
               "centre one"));
    settings.kicks = offsets;
    settings.kick_count = 3;
    CHECK(says(&settings, SCT_ERROR_TOO_LARGE,
               "`kicks[2].y` is 20, but must be from -3.1415927 to 3.1415927"));

    const float degrees[] = {0, 20};
    sct_weapon2_settings flat = sct_weapon2_settings_default();
    flat.kicks_rad = degrees;
    flat.kick_count = 2;
    char message[SCT_MAX_MESSAGE_BYTES];
    CHECK(sct_weapon2_settings_check(&flat, message, sizeof message) == SCT_ERROR_TOO_LARGE);
    CHECK(strcmp(message, "`kicks[1]` is 20, but must be from -3.1415927 to 3.1415927") == 0);
}

static void mistakes_that_only_c_can_make_are_explained(void) {
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.kick_count = 3;
    CHECK(says(&settings, SCT_ERROR_NULL_POINTER,
               "`kicks` is NULL or misaligned, but its count is not 0"));
    settings.kick_count = 129;
    CHECK(says(&settings, SCT_ERROR_TOO_LARGE,
               "`kicks` has a length of 129, but may have at most 128 entries"));
    settings.pellets.pattern = 7;
    CHECK(says(&settings, SCT_ERROR_TOO_LARGE,
               "`pellets.pattern` is 7, but must be 0 (independent), 1 (even) or 2 (table)"));
    CHECK(says(NULL, SCT_ERROR_NULL_POINTER, "`settings` is NULL"));
}

static void a_message_is_cut_to_fit(void) {
    static const char whole[] = "`pellets.count` is 0, but must be from 1 to 256";
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.pellets.count = 0;
    CHECK(sct_weapon_settings_check(&settings, NULL, 100) == SCT_ERROR_ZERO);
    for (size_t capacity = 0; capacity <= sizeof whole; ++capacity) {
        char message[sizeof whole + 1];
        memset(message, '#', sizeof message);
        CHECK(sct_weapon_settings_check(&settings, message, capacity) == SCT_ERROR_ZERO);
        CHECK(message[capacity] == '#');
        CHECK(capacity == 0 ||
              (message[capacity - 1] == 0 && memcmp(message, whole, capacity - 1) == 0));
    }
}

int main(void) {
    numbers_come_with_their_ranges();
    lists_come_with_their_lengths_and_indices();
    mistakes_that_only_c_can_make_are_explained();
    a_message_is_cut_to_fit();
    return check_result();
}
