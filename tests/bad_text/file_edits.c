// What an edit of a file's text must come to.

#include "judge.h"

#define WATCH_IN_ANY_BUILD
#include "../targets/float_exceptions.h"
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { MAX_SETTINGS = 64, MAX_WORDS_BYTES = 128 };

typedef struct {
    int is_2d;
    const char *file;
    size_t size;
    const sct_setting_change *changes;
    size_t count;
} edit;

// With room to find that a text is over the limit.
static char text[2 * SCT_MAX_FILE_BYTES], message[SCT_MAX_MESSAGE_BYTES];
static size_t text_size;

// The hash of the file's weapon after `sct_weapon_edit`, or 0 if either step fails.
static uint64_t hash_by_name(const edit *e) {
    static sct_weapon in_3d;
    static sct_weapon2 in_2d;
    if (e->is_2d) {
        return sct_weapon2_from_json(&in_2d, e->file, e->size, NULL, 0) == SCT_OK &&
                       sct_weapon2_edit(&in_2d, &in_2d, e->changes, e->count, NULL, 0) == SCT_OK
                   ? sct_weapon2_hash(&in_2d)
                   : 0;
    }
    return sct_weapon_from_json(&in_3d, e->file, e->size, NULL, 0) == SCT_OK &&
                   sct_weapon_edit(&in_3d, &in_3d, e->changes, e->count, NULL, 0) == SCT_OK
               ? sct_weapon_hash(&in_3d)
               : 0;
}

// A file takes no bare number for one with a unit, and has a limit. What is not JSON goes into it
// in quotes, where a backslash is only itself and a number has a limit too.
static int only_a_file_refuses(const edit *e) {
    int holds = strstr(message, "needs a unit, since the file") || strstr(message, "limit of 1 MB");
    for (size_t i = 0; i < e->count; ++i) {
        const char *value = e->changes[i].text;
        const int is_json = !value || value[0] == '[' || value[0] == '{' || value[0] == '"';
        holds |= !is_json && (strchr(value, '\\') || strlen(value) > MAX_WORDS_BYTES);
    }
    return holds;
}

static void judge_edit(const edit *e) {
    memset(message, 1, sizeof message);
    watch_exceptions(1);
    const sct_status status = (e->is_2d ? sct_weapon2_file_edit : sct_weapon_file_edit)(
        e->file, e->size, e->changes, e->count, text, sizeof text, &text_size, message,
        sizeof message);
    require(!stop_watching_exceptions(), "editing raises no floating-point exception");
    const uint64_t expected = hash_by_name(e);
    if (status != SCT_OK) {
        check_message(message);
        require(expected == 0 || only_a_file_refuses(e), "a file takes what its weapon takes");
        return;
    }
    const uint64_t found = hash_by_name(&(edit){e->is_2d, text, text_size, NULL, 0});
    require(found != 0, "an edited text loads");
    require(expected == 0 || found == expected, "an edited text has the edited weapon's hash");
}

static void check_values_go_back_unchanged(int is_2d, const char *file, size_t size) {
    static char values[SCT_MAX_FILE_BYTES + MAX_SETTINGS];
    sct_setting_change changes[MAX_SETTINGS];
    const size_t count = sct_setting_count();
    for (size_t i = 0, used = 0, length = 0; i < count; ++i, used += length + 1) {
        sct_setting_info info;
        sct_setting_describe(i, &info);
        require(sct_weapon_file_get(file, size, info.name, values + used, sizeof values - used,
                                    &length, NULL, 0) == SCT_OK,
                "each setting of a file that loads can be read");
        changes[i] = (sct_setting_change){info.name, values + used, 0};
    }
    // An edit takes no "+1 deg", though a file does.
    if (hash_by_name(&(edit){is_2d, file, size, changes, count}) != 0) {
        require((is_2d ? sct_weapon2_file_edit : sct_weapon_file_edit)(
                    file, size, changes, count, text, sizeof text, &text_size, NULL, 0) == SCT_OK &&
                    text_size == size && memcmp(text, file, size) == 0,
                "a file that is given its own values stays byte for byte");
    }
}

void judge_edits_of_file(int is_2d, const char *file, size_t size) {
    const sct_setting_change additions[] = {
        {"spread", "80% within 1 deg", 0},
        {"bloom.cool_delay", "0.25 s", 0},
        {"recoil.recover_delay_us", NULL, 1234},
        {"pellet_table", is_2d ? "[\"1 deg\",\n\"2 deg\"]" : "[[0, 0],\n[\"1 deg\", 0]]", 0}};
    const sct_setting_change removals[] = {{"kick_noise", "null", 0},
                                           {"bloom.cool_delay_us", "null", 0},
                                           {"recoil.recover_delay", "null", 0},
                                           {"pellets.pattern", "even", 0}};
    // A weapon has no such names, so these need only give a text that loads.
    const sct_setting_change parts[] = {{"kicks[0]", "null", 0},
                                        {"kicks[1]", is_2d ? "1 deg" : "[0, 0]", 0},
                                        {"notes", "\"a\"\n\\", 0}};
    judge_edit(&(edit){is_2d, file, size, parts, COUNT_OF(parts)});
    judge_edit(&(edit){is_2d, file, size, additions, COUNT_OF(additions)});
    judge_edit(&(edit){is_2d, file, size, removals, COUNT_OF(removals)});
    if (hash_by_name(&(edit){is_2d, file, size, NULL, 0}) != 0) {
        check_values_go_back_unchanged(is_2d, file, size);
    }
}

void judge_changes_to_files(int is_2d, const sct_setting_change *changes, size_t count) {
    static const char *const FILES[] = {
        "{}", "\xef\xbb\xbf{\r\n\t\"notes\": [\"a\"],\r\n\t\"spread\": \"80% within 1 deg\",\r\n"
              "\t\"pellets\": {\"count\":3,\"pattern\":\"even\"},\r\n\t\"kicks\": [],\r\n"
              "\t\"recoil\": {\r\n\t\t\"limit\": \"9 deg\",\r\n\t\t\"recover_us\": 5\r\n\t}\r\n}"};
    for (size_t i = 0; i < COUNT_OF(FILES); ++i) {
        judge_edit(&(edit){is_2d, FILES[i], strlen(FILES[i]), changes, count});
    }
}
