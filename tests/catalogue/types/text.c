// Weapon files, settings by name, and messages.

#include "../types.h"

static void copy_text(void *to, size_t room, const char *text) {
    require(length_of(text) < room, "a usual text fits in its type");
    memcpy(to, text, length_of(text));
}

static void make_file(void *value) {
    copy_text(value, sizeof(file_text), (const char *)WEAPON_FILES[below(WEAPON_FILE_COUNT)]);
}

static void make_file_size(void *value) {
    *(size_t *)value = length_of(argument_of(&file_text_type));
}

static void make_name(void *value) {
    copy_text(value, sizeof(setting_name), any_setting(&sct_weapon_settings_type)->name);
}

// Mostly enough.
static void make_text_room(void *value) {
    *(size_t *)value = one_in(4) ? below(200) : MAX_TEXT;
}

static void make_message_room(void *value) {
    *(size_t *)value = one_in(2) ? below(100) : SCT_MAX_MESSAGE_BYTES;
}

// For the setting that was just named. Each kind has one form for each space, or two for both.
static void make_setting_text(void *value) {
    static const char *const NO_VALUES[] = {"", "null"};
    static const char *const TEXTS[][2] = {
        [SCT_SETTING_NUMBER] = {"0.75", "7.5 deg"},
        [SCT_SETTING_WHOLE] = {"9", "90 ms"},
        [SCT_SETTING_FLAG] = {"true", "0"},
        [SCT_SETTING_PATTERN] = {"even", "2"},
        [SCT_SETTING_SPREAD] = {"80% within 12 cm at 50 m",
                                "{\"uniform\": {\"full_angle\": \"7 deg\"}}"},
        [SCT_SETTING_OFFSETS] = {"[[0, 1e-2], {\"angle\": \"5 deg\", \"size\": \"3 MOA\"}]",
                                 "[\"-6 deg\", {\"mrad\": 20}]"},
        [SCT_SETTING_CURVE] = {"[[0, 0.5], [0.7, 0.125], [1, 1]]", "[[0.3, 0.3]]"}};
#ifndef ONLY_RELEASED
    if (one_in(3)) {
        make_section_change(argument_of(&setting_name_type), value);
        return;
    }
#endif
    sct_setting_info info;
    describe_setting(argument_of(&setting_name_type), &info);
    copy_text(value, sizeof(setting_text),
              one_in(8) ? ONE_OF(NO_VALUES) : ONE_OF(TEXTS[info.kind]));
}

TYPE(setting_text, char, INTEGERS, .traits = PROSE, .make = make_setting_text);

typedef struct {
    sct_setting_change first, second;
} two_changes;
LAYOUT(both_changes, PART(two_changes, first.name, STRING, setting_name),
       PART_OR_NULL(two_changes, first.text, STRING, setting_text),
       PART(two_changes, second.name, STRING, setting_name),
       PART_OR_NULL(two_changes, second.text, STRING, setting_text));
static const parameter *const changes_layouts[] = {both_changes, NULL};
MEMBERS(changes, MEMBER(two_changes, first.number, any_double),
        MEMBER(two_changes, second.number, any_double));
STRUCT_TYPE(changes, .element_size = sizeof(sct_setting_change), .layouts = changes_layouts);

// A release may add settings at any index, so each is known by its name.
static void make_setting_index(void *value) {
    sct_setting_info info;
    const size_t index = describe_setting(any_setting(&sct_weapon_settings_type)->name, &info);
    *(size_t *)value = one_in(16) ? sct_setting_count() : index;
}

static void see_setting_total(const void *value, size_t size) {
    sct_setting_info info;
    const size_t total = *(const size_t *)value;
    see_integer((uint32_t)sct_setting_describe(total - 1, &info));
    see_integer((uint32_t)sct_setting_describe(total, &info));
    (void)size;
}

TYPE(file_text, char, INTEGERS, .element_size = 1, .traits = PROSE, .make = make_file);
TYPE(written_text, char, INTEGERS, .element_size = 1, .traits = PROSE | MAY_BE_LONGER);
TYPE(value_text, char, INTEGERS, .element_size = 1, .traits = PROSE | MAY_BE_LONGER | STANDS_APART);
TYPE(edited_text, char, INTEGERS, .element_size = 1,
     .traits = PROSE | MAY_BE_LONGER | STANDS_APART | WORKED_IN);
TYPE(message, char, INTEGERS, .element_size = 1, .traits = PROSE | MAY_BE_LONGER);
TYPE(setting_name, char, INTEGERS, .make = make_name);
TYPE(file_size, size_t, INTEGERS, .limits = {0, SCT_MAX_FILE_BYTES}, .make = make_file_size);
TYPE(text_room, size_t, INTEGERS, .make = make_text_room);
TYPE(message_room, size_t, INTEGERS, .make = make_message_room);
TYPE(change_count, size_t, INTEGERS, .usual = {0.9f, 2.5f});
TYPE(setting_index, size_t, INTEGERS, .traits = OPEN_ENDED, .make = make_setting_index);
TYPE(setting_total, size_t, INTEGERS, .limits = {1, 1000}, .see = see_setting_total);

#define INFO(field, t) MEMBER(sct_setting_info, field, t)
MEMBERS(sct_setting_info, INFO(min, any_double), INFO(max, any_double), INFO(name, static_text),
        INFO(help, static_text), INFO(unit, static_text), INFO(max_count, used_size),
        INFO(kind, uint32_t));
STRUCT_TYPE(sct_setting_info, .traits = 0);
