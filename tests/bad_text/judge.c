#include "judge.h"

#define WATCH_IN_ANY_BUILD
#include "../targets/float_exceptions.h"
#include <scattershot.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CHANGES = 64, MAX_WRITTEN = 1 << 17, CANARY = 0xa5 };

typedef union {
    sct_weapon in_3d;
    sct_weapon2 in_2d;
    unsigned char bytes[sizeof(sct_weapon)];
} any_weapon;

// What a text is, among other files.
typedef enum { ALONE, CHILD, PARENT, FIRST_LAYER, LAST_LAYER } role;

// A file, unless it has changes.
typedef struct {
    int is_2d;
    const char *text;
    size_t size;
    const sct_setting_change *changes;
    size_t count;
    role role;
} request;

typedef struct {
    sct_status status;
    any_weapon weapon;
    char message[SCT_MAX_MESSAGE_BYTES];
} answer;

static const uint8_t *latest;
static size_t latest_size;

void require(int holds, const char *rule) {
    if (!holds) {
        fprintf(stderr, "Broken: %s. The text was:\n", rule);
        fwrite(latest, 1, latest_size, stderr);
        fputc('\n', stderr);
        abort();
    }
}

static sct_file fixed(const char *name, const char *text) {
    return (sct_file){name, text, strlen(text)};
}

static sct_status load_with_others(const request *r, any_weapon *w, char *message, size_t room) {
    static char parent[SCT_MAX_MESSAGE_BYTES];
    const sct_file own = {"guns/own.json", r->text, r->size};
    const sct_file layer =
        fixed("grip.json", "{\"times\": {\"kicks\": 0.7, \"spread\": 1.1}, "
                           "\"modifiers\": {\"b\": {\"times\": {\"kicks\": 2}}}}");
    const sct_file child = fixed("child.json", "{\"version\": 2, \"extends\": \"guns/own.json\", "
                                               "\"plus\": {\"spread\": \"1 deg\"}, "
                                               "\"modifiers\": {\"a\": null}}");
    if (r->role == FIRST_LAYER || r->role == LAST_LAYER) {
        const sct_file layers[] = {own, layer, own};
        const sct_file *two = layers + (r->role == LAST_LAYER);
        return r->is_2d ? sct_weapon2_layer(&w->in_2d, &w->in_2d, two, 2, message, room)
                        : sct_weapon_layer(&w->in_3d, &w->in_3d, two, 2, message, room);
    }
    size_t length = 0;
    parent[0] = 0;
    sct_weapon_file_parent(&own, parent, sizeof parent, &length, NULL, 0);
    const sct_file files[] = {own, child, fixed(parent, modified_file(r->is_2d))};
    const char *name = files[r->role == PARENT].name;
    return r->is_2d ? sct_weapon2_from_files(&w->in_2d, name, files, 3, message, room)
                    : sct_weapon_from_files(&w->in_3d, name, files, 3, message, room);
}

// Changes and layers are made in place.
static void ask(const request *r, const any_weapon *before, answer *a) {
    any_weapon *w = &a->weapon;
    char *message = memset(a->message, CANARY, sizeof a->message);
    const size_t room = sizeof a->message;
    *w = *before;
    watch_exceptions(1);
    if (r->changes) {
        a->status =
            r->is_2d ? sct_weapon2_edit(&w->in_2d, &w->in_2d, r->changes, r->count, message, room)
                     : sct_weapon_edit(&w->in_3d, &w->in_3d, r->changes, r->count, message, room);
    } else if (r->role != ALONE) {
        a->status = load_with_others(r, w, message, room);
    } else {
        a->status = r->is_2d ? sct_weapon2_from_json(&w->in_2d, r->text, r->size, message, room)
                             : sct_weapon_from_json(&w->in_3d, r->text, r->size, message, room);
    }
    require(!stop_watching_exceptions(), "reading raises no floating-point exception");
}

static uint64_t hash_of(int is_2d, const any_weapon *w) {
    return is_2d ? sct_weapon2_hash(&w->in_2d) : sct_weapon_hash(&w->in_3d);
}

// Takes one character, or gives -1 if it is not the shortest UTF-8 of one (RFC 3629).
static int32_t next_character(const unsigned char **text) {
    static const int32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    const int first = *(*text)++, more = (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    int32_t code = more == 0 ? first : first & (0x3f >> more);
    for (int i = 0; i < more; ++i) {
        if ((**text & 0xc0) != 0x80) {
            return -1;
        }
        code = code << 6 | (*(*text)++ & 0x3f);
    }
    const int is_stray = (first & 0xc0) == 0x80 || first >= 0xf8;
    const int is_surrogate = code >= 0xd800 && code < 0xe000;
    return is_stray || is_surrogate || code < LEAST[more] || code > 0x10ffff ? -1 : code;
}

void check_message(const char *message) {
    require(message[0] != 0 && memchr(message, 0, SCT_MAX_MESSAGE_BYTES) != NULL,
            "a failure has a message, which ends in a NUL");
    for (const unsigned char *rest = (const unsigned char *)message; *rest;) {
        const int32_t code = next_character(&rest);
        require(code >= 0, "a message is UTF-8");
        require(code >= ' ' && (code < 0x7f || code > 0x9f) && code != 0x2028 && code != 0x2029,
                "a message is one line, with no control characters");
    }
}

static void check_success(int is_2d, const answer *a, const any_weapon *before) {
    static char text[MAX_WRITTEN];
    static answer again;
    require((unsigned char)a->message[0] == CANARY, "a success writes no message");

    request saved = {is_2d, text, 0, NULL, 0, ALONE};
    watch_exceptions(1);
    const sct_status status =
        is_2d ? sct_weapon2_to_json(&a->weapon.in_2d, text, sizeof text, &saved.size)
              : sct_weapon_to_json(&a->weapon.in_3d, text, sizeof text, &saved.size);
    require(!stop_watching_exceptions(), "writing raises no floating-point exception");
    require(status == SCT_OK && saved.size == strlen(text), "a weapon can be written");
    ask(&saved, before, &again);
    require(again.status == SCT_OK && hash_of(is_2d, &again.weapon) == hash_of(is_2d, &a->weapon),
            "what is written loads back to the same hash");
}

static void check_when_flushing(const request *r, const any_weapon *before, const answer *plain) {
#ifdef FLUSH_TO_ZERO
    static answer flushed;
    uintptr_t usual = 0;
    READ_MODES(usual);
    const uintptr_t flushing = usual | FLUSH_TO_ZERO | DENORMALS_ARE_ZERO;
    WRITE_MODES(flushing);
    ask(r, before, &flushed);
    WRITE_MODES(usual);
    require(flushed.status == plain->status &&
                memcmp(flushed.weapon.bytes, plain->weapon.bytes, sizeof before->bytes) == 0 &&
                memcmp(flushed.message, plain->message, sizeof plain->message) == 0,
            "flush-to-zero changes no status, weapon or message");
#else
    (void)r, (void)before, (void)plain;
#endif
}

#define MODIFIED_FILE                                                                              \
    "\"version\": 2, \"spread\": \"80% within 1 deg\", \"events\": {\"land\": {\"heat\": 0.1}},\n" \
    "\"modifiers\": {\"air\": {}, \"crouch\": {\"times\": {\"spread\": 0.6}}},\n"

const char *modified_file(int is_2d) {
    return is_2d ? "{" MODIFIED_FILE "\"dimensions\": 2, \"kicks\": [\"1 deg\", \"-2 deg\"]}"
                 : "{" MODIFIED_FILE "\"kicks\": [[0, \"1 deg\"], [\"1 deg\", \"2 deg\"]]}";
}

// What is loaded over, or changed.
static const any_weapon *weapon_in_use(int is_2d) {
    static answer loaded[2];
    static const any_weapon NONE;
    if (hash_of(is_2d, &loaded[is_2d].weapon) == 0) {
        const char *file = modified_file(is_2d);
        ask(&(request){is_2d, file, strlen(file), NULL, 0, ALONE}, &NONE, &loaded[is_2d]);
        require(loaded[is_2d].status == SCT_OK, "a plain file loads");
    }
    return &loaded[is_2d].weapon;
}

// The hash of the weapon that it makes, or 0.
static uint64_t judge(const request *r) {
    static answer a;
    const any_weapon *before = weapon_in_use(r->is_2d);
    ask(r, before, &a);
    if (a.status == SCT_OK) {
        check_success(r->is_2d, &a, before);
    } else {
        require(memcmp(a.weapon.bytes, before->bytes, sizeof before->bytes) == 0,
                "a failure leaves the weapon alone");
        check_message(a.message);
    }
    check_when_flushing(r, before, &a);
    return a.status == SCT_OK ? hash_of(r->is_2d, &a.weapon) : 0;
}

static void judge_with_others(request r) {
    r.role = has_key(r.text, r.size, "extends") ? CHILD : PARENT;
    judge(&r);
    r.role = FIRST_LAYER;
    const uint64_t first = judge(&r);
    static answer last;
    r.role = LAST_LAYER;
    ask(&r, weapon_in_use(r.is_2d), &last);
    require(first == (last.status == SCT_OK ? hash_of(r.is_2d, &last.weapon) : 0),
            "the order of layers does not matter");
}

// Cuts `text` up in place. A line with no `=` is a name with a blank value.
static size_t split_changes(char *text, sct_setting_change *changes) {
    size_t count = 0;
    for (char *line = strtok(text, "\n"); line && count < MAX_CHANGES; line = strtok(NULL, "\n")) {
        char *value = line + strcspn(line, "=");
        if (*value) {
            *value++ = 0;
        }
        changes[count++] = *value == '#' ? (sct_setting_change){line, NULL, strtod(value + 1, NULL)}
                                         : (sct_setting_change){line, value, 0};
    }
    return count;
}

int judge_text(const uint8_t *bytes, size_t size) {
    latest = bytes;
    latest_size = size;
    char *lines = calloc(size + 1, 1);
    if (!lines) {
        abort();
    }
    sct_setting_change changes[MAX_CHANGES];
    const size_t count = split_changes(memcpy(lines, bytes, size), changes);
    int weapons = 0;
    for (int is_2d = 0; is_2d < 2; ++is_2d) {
        const request file = {is_2d, (const char *)bytes, size, NULL, 0, ALONE};
        weapons += judge(&file) != 0;
        weapons += judge(&(request){is_2d, NULL, 0, changes, count, ALONE}) != 0;
        if (is_version_2(file.text, size)) {
            judge_with_others(file);
        }
        judge_edits_of_file(is_2d, (const char *)bytes, size);
        judge_changes_to_files(is_2d, changes, count);
    }
    free(lines);
    return weapons;
}
