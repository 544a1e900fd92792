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

int has_key(const char *file, size_t size, const char *key) {
    size_t length = 0;
    sct_weapon_file_get(file, size, key, NULL, 0, &length, NULL, 0);
    return length > 0;
}

int is_version_2(const char *file, size_t size) {
    char version[2 * MAX_WORDS_BYTES] = "";
    size_t length = 0;
    sct_weapon_file_get(file, size, "version", version, sizeof version, &length, NULL, 0);
    return strchr(version, '2') != NULL;
}

static int has_changes(const char *file, size_t size) {
    return has_key(file, size, "set") || has_key(file, size, "times") ||
           has_key(file, size, "plus");
}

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
    static const char *const IN_VERSION_2[] = {
        "`allow`",          "is given twice",  "takes the place of", "cannot change the profile",
        "must be an angle", "must be a speed", "must be a rate"};
    int holds = strstr(message, "needs a unit, since the file") ||
                strstr(message, "limit of 1 MB") || strstr(message, "needs \"version\": 2");
    for (size_t i = 0; i < COUNT_OF(IN_VERSION_2); ++i) {
        holds |= strstr(message, IN_VERSION_2[i]) && is_version_2(e->file, e->size);
    }
    for (size_t i = 0; i < e->count; ++i) {
        const char *value = e->changes[i].text;
        const int is_json = !value || value[0] == '[' || value[0] == '{' || value[0] == '"';
        holds |= !is_json && (strchr(value, '\\') || strlen(value) > MAX_WORDS_BYTES);
    }
    return holds;
}

// A file's own changes come after an edit of its text, and it reads all its recoil anew. A weapon
// merges modifiers and events, and keeps their names, where a text replaces or removes them.
static int means_the_same_to_both(const edit *e) {
    for (size_t i = 0; i < e->count; ++i) {
        const char *name = e->changes[i].name, *value = e->changes[i].text;
        const int is_merged = strstr(name, "modifiers") || strstr(name, "events");
        if (strstr(name, "recoil_angles") ||
            (is_merged && value && (strstr(value, "null") || strchr(value, '{')))) {
            return 0;
        }
    }
    return !has_changes(e->file, e->size);
}

// Such a text is only checked as far as it can be alone.
static int may_need_others(const edit *e) {
    const int has_sections =
        has_changes(e->file, e->size) || has_key(e->file, e->size, "modifiers") ||
        has_key(e->file, e->size, "events") || has_key(e->file, e->size, "game") ||
        has_key(e->file, e->size, "allow");
    return has_key(text, text_size, "extends") ||
           ((has_sections || is_version_2(e->file, e->size)) &&
            hash_by_name(&(edit){e->is_2d, e->file, e->size, NULL, 0}) == 0);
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
        require(expected == 0 || only_a_file_refuses(e) || !means_the_same_to_both(e),
                "a file takes what its weapon takes");
        return;
    }
    const uint64_t found = hash_by_name(&(edit){e->is_2d, text, text_size, NULL, 0});
    require(found != 0 || may_need_others(e), "an edited text loads");
    require(expected == 0 || found == expected || !means_the_same_to_both(e),
            "an edited text has the edited weapon's hash");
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
        // In a file it stands for the default, and in an edit it removes the key.
        if (strcmp(values + used, "null") == 0) {
            values[used] = 0;
        }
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
    const sct_setting_change modifiers[] = {{"rate", "200 rpm", 0},
                                            {"modifiers.crouch.times.recoil.limit_y", "0.5", 0},
                                            {"modifiers.c.plus.bloom.cool_delay_us", "+5 ms", 0},
                                            {"events.land.heat", "5%", 0}};
    if (is_version_2(file, size)) {
        judge_edit(&(edit){is_2d, file, size, modifiers, COUNT_OF(modifiers)});
    }
    judge_edit(&(edit){is_2d, file, size, parts, COUNT_OF(parts)});
    judge_edit(&(edit){is_2d, file, size, additions, COUNT_OF(additions)});
    judge_edit(&(edit){is_2d, file, size, removals, COUNT_OF(removals)});
    if (hash_by_name(&(edit){is_2d, file, size, NULL, 0}) != 0) {
        check_values_go_back_unchanged(is_2d, file, size);
    }
}

void judge_changes_to_files(int is_2d, const sct_setting_change *changes, size_t count) {
    const char *const files[] = {
        "{}", modified_file(is_2d),
        "\xef\xbb\xbf{\r\n\t\"notes\": [\"a\"],\r\n\t\"spread\": \"80% within 1 deg\",\r\n"
        "\t\"pellets\": {\"count\":3,\"pattern\":\"even\"},\r\n\t\"kicks\": [],\r\n"
        "\t\"recoil\": {\r\n\t\t\"limit\": \"9 deg\",\r\n\t\t\"recover_us\": 5\r\n\t}\r\n}"};
    for (size_t i = 0; i < COUNT_OF(files); ++i) {
        judge_edit(&(edit){is_2d, files[i], strlen(files[i]), changes, count});
    }
}
