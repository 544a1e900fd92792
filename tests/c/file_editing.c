// The buffers of an edit of a file's text. The core's tests have what it writes.

#include "../support/check.h"

#include <scattershot.h>
#include <string.h>

static const char FILE_TEXT[] = "{ \"name\": \"Rifle\" }";
static char text[100], message[SCT_MAX_MESSAGE_BYTES];
static size_t size;

static sct_status edit(const char *file, sct_setting_change change, size_t capacity) {
    return sct_weapon_file_edit(file, strlen(file), &change, 1, text, capacity, &size, message,
                                sizeof message);
}

static void the_length_is_exact(void) {
    const char *const expected = "{ \"name\": \"Rifle\", \"pellets\": { \"count\": 8 } }";
    const sct_setting_change change = {"pellets.count", NULL, 8};
    CHECK_STATUS(edit(FILE_TEXT, change, strlen(expected)), SCT_ERROR_TOO_SHORT);
    CHECK(size == strlen(expected) && text[0] == 0);
    CHECK_STATUS(edit(FILE_TEXT, change, size + 1), SCT_OK);
    CHECK(strcmp(text, expected) == 0);
}

static void a_text_that_does_not_load_is_not_left_to_be_saved(void) {
    const sct_setting_change change = {"bloom.min_scale", "2", 0};
    CHECK_STATUS(edit(FILE_TEXT, change, sizeof text), SCT_ERROR_OUT_OF_ORDER);
    CHECK(text[0] == 0 && strstr(message, "`bloom.max_scale`"));
}

static void no_input_is_written_over(void) {
    memcpy(text, FILE_TEXT, sizeof FILE_TEXT);
    CHECK_STATUS(edit(text, (sct_setting_change){"name", "Carbine", 0}, sizeof text),
                 SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(edit("{}", (sct_setting_change){"notes", text + 2, 0}, sizeof text),
                 SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(sct_weapon_file_get(text, strlen(text), "name", text, sizeof text, &size, NULL, 0),
                 SCT_ERROR_BAD_BUFFER);
    CHECK(strcmp(text, FILE_TEXT) == 0);
}

int main(void) {
    the_length_is_exact();
    a_text_that_does_not_load_is_not_left_to_be_saved();
    no_input_is_written_over();
    return check_result();
}
