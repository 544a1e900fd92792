#include "files.h"
#include <float.h>
#include <string.h>

// The last two are each for one space.
static void make_file(step *s, void *value) {
    static const file_text FILES[] = {
        "{\"spread\": \"80% within 12 cm at 50 m\", \"bloom\": {\"max_scale\": 3, \"cool\": \"1 "
        "s\"}}",
        "{\"pellet_spread\": {\"uniform\": {\"full_angle\": \"7 deg\"}}, \"pellets\": {\"count\": "
        "9}}",
        "{\"version\": 1, \"kicks\": [[0, 1e-2], {\"angle\": \"5 deg\", \"size\": \"3 MOA\"}]}",
        "{\"dimensions\": 2, \"pellet_table\": [\"-6 deg\", {\"mrad\": 20}], \"name\": "
        "\"\\u00e9\"}"};
    memcpy(value, FILES[choose(s->source, COUNT_OF(FILES))], sizeof(file_text));
}

static void make_file_size(step *s, void *value) {
    *(size_t *)value = strlen(earlier_argument(s, &file_text_type));
}

static void make_name(step *s, void *value) {
    sct_setting_info info;
    require(sct_setting_describe(choose(s->source, sct_setting_count()), &info) == SCT_OK &&
                strlen(info.name) < sizeof(setting_name),
            "each setting has a short name");
    memcpy(value, info.name, strlen(info.name) + 1);
}

static sct_status index_refusal(const void *value) {
    return *(const size_t *)value < sct_setting_count() ? SCT_OK : SCT_ERROR_TOO_LARGE;
}

static int info_is_sound(const void *value) {
    const sct_setting_info *info = value;
    const int is_list = info->kind == SCT_SETTING_OFFSETS || info->kind == SCT_SETTING_CURVE;
    return info->name && info->name[0] && info->help && info->help[0] && info->unit &&
           info->min <= info->max && info->kind >= SCT_SETTING_NUMBER &&
           info->kind <= SCT_SETTING_CURVE && is_list == (info->max_count > 0) &&
           is_filled_with(0, info->reserved_, sizeof info->reserved_);
}

TYPE(file_text, char, PRIVATE_WORDS, .element_size = 1, .make = make_file);
TYPE(setting_name, uint32_t, PRIVATE_WORDS, .make = make_name);
TYPE(file_size, size_t, INTEGERS, .make = make_file_size);
TYPE(text_size, size_t, INTEGERS, .limits = {1, SCT_MAX_FILE_BYTES});
TYPE(message_room, size_t, INTEGERS, .usual = {0, 200});
TYPE(setting_index, size_t, INTEGERS, .usual = {0, 30}, .refusal = index_refusal);
TYPE(setting_total, size_t, INTEGERS, .limits = {1, 1000});
TYPE(setting_number, double, REALS, .limits = {0, DBL_MAX}, .traits = SIGNED, .usual = {0.1, 2});
TYPE(agreement, uint32_t, INTEGERS, .limits = {1, 1});
TYPE(sct_setting_info, uint32_t, PRIVATE_WORDS, .is_sound = info_is_sound);
