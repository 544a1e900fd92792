// The types of the calls that read and write text.

#ifndef TYPES_FILES_H
#define TYPES_FILES_H

#include "../types.h"

typedef char file_text[96];
DESCRIBED(file_text);
// Flaws may leave it with no NUL.
typedef struct {
    char text[32];
} setting_name;
DESCRIBED(setting_name);
NAMED(file_size, size_t);
NAMED(text_size, size_t);
NAMED(message_room, size_t);
NAMED(setting_index, size_t);
NAMED(setting_total, size_t);
NAMED(setting_number, double);
// 1 if an output gave the same weapon again, as it must unless the weapon was corrupted.
NAMED(agreement, uint32_t);
DESCRIBED(sct_setting_info);

#endif // TYPES_FILES_H
