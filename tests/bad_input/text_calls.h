// What the rows of calls/files.h go through. These calls write on failure too: a message, or the
// size that is needed. The general rules forbid that, so such outputs are checked here.

#ifndef TEXT_CALLS_H
#define TEXT_CALLS_H

#include "types/files.h"
#include <string.h>

enum { TEXT_CANARY = 0x5c, TEXT_MARGIN = 16, MAX_TEXT = 1 << 15 };

// The same call is made with each. A capacity that `cut` has no room for goes with NULL.
typedef struct {
    char whole[SCT_MAX_MESSAGE_BYTES], cut[SCT_MAX_MESSAGE_BYTES + TEXT_MARGIN];
} messages;

static char *blank_messages(messages *m, size_t room) {
    memset(m, TEXT_CANARY, sizeof *m);
    return room <= SCT_MAX_MESSAGE_BYTES ? m->cut : NULL;
}

// Gives the status for the general rules, which cannot foresee which settings conflict.
static sct_status check_messages(const messages *m, size_t room, sct_status first,
                                 sct_status status) {
    require(first == status, "the room for a message changes no status");
    const size_t used = status == SCT_OK || room > SCT_MAX_MESSAGE_BYTES ? 0 : room;
    require(is_filled_with(TEXT_CANARY, m->cut + used, sizeof m->cut - used),
            "a message is written only on failure, and only in its room");
    if (used > 0) {
        require(memchr(m->whole, 0, sizeof m->whole) && m->whole[0] && memchr(m->cut, 0, used),
                "a failure has a message, which ends in a NUL");
        const size_t kept = strlen(m->cut), longest_character = 4;
        require(strncmp(m->cut, m->whole, kept) == 0 && (m->whole[kept] & 0xc0) != 0x80 &&
                    (m->whole[kept] == 0 || kept + longest_character >= room),
                "a message is cut to fit, between two characters");
    }
    return status == SCT_ERROR_CONFLICT ? SCT_ERROR_MALFORMED : status;
}

// The name in place if it can be, so that an output may alias it.
static const char *terminated(const setting_name *name) {
    return !name ? NULL : memchr(name->text, 0, sizeof name->text) ? name->text : "no such name";
}

static sct_status noted(sct_status status, int is_same, agreement *agrees) {
    if (status == SCT_OK) {
        *agrees = is_same != 0;
    }
    return status;
}

typedef sct_status text_writer(const void *weapon, const char *name, char *text, size_t capacity,
                               size_t *size);

// Asks for the length, and then writes with a byte too few, with just enough, and over the weapon.
static sct_status write_checked(text_writer *write, const void *weapon, size_t weapon_size,
                                const char *name, char *text) {
    static union {
        char text[MAX_TEXT];
        sct_weapon aligned;
    } over;
    size_t length = SIZE_MAX, size = 0;
    const sct_status status = write(weapon, name, NULL, 0, &length);
    if (status != SCT_ERROR_TOO_SHORT) {
        require(status != SCT_OK && length == SIZE_MAX, "only a lack of room sets the size");
        return status;
    }
    require(length < MAX_TEXT - TEXT_MARGIN, "a lack of room sets the size");
    memset(text, TEXT_CANARY, length + TEXT_MARGIN);
    require(write(weapon, name, NULL, 1, &size) == SCT_ERROR_NULL_POINTER && size == 0,
            "only an empty buffer may be NULL");
    require(write(weapon, name, text, length, &size) == SCT_ERROR_TOO_SHORT && size == length &&
                is_filled_with(TEXT_CANARY, text, length + TEXT_MARGIN),
            "a text that does not fit is not begun");
    require(write(weapon, name, text, length + 1, &size) == SCT_OK && size == length &&
                memchr(text, 0, length + 1) == text + length &&
                is_filled_with(TEXT_CANARY, text + length + 1, TEXT_MARGIN - 1),
            "a text that fits is written with its NUL, and no more");
    memcpy(over.text, weapon, weapon_size);
    require(write(over.text, name, over.text, MAX_TEXT, &size) == SCT_OK &&
                strcmp(over.text, text) == 0,
            "a text may be written over its weapon");
    return SCT_OK;
}

#define WEAPON(suffix) sct_weapon##suffix
#define FIELD(name) name
#include "text_calls_twin.h"

#define WEAPON(suffix) sct_weapon2##suffix
#define FIELD(name) name##_rad
#include "text_calls_twin.h"

#endif // TEXT_CALLS_H
