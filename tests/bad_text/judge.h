// What any bytes must come to, as a weapon file and as a list of changes.

#ifndef BAD_TEXT_JUDGE_H
#define BAD_TEXT_JUDGE_H

#include <scattershot.h>
#include <stddef.h>
#include <stdint.h>

// Reads the bytes both ways, in 3D and in 2D, and gives how many of the four made a weapon. As
// changes, each line is `name=text`, or `name=#number` for a double. A file of version 2 is
// also tried as a child or a parent, and as a layer. A broken rule aborts.
int judge_text(const uint8_t *bytes, size_t size);

// file_edits.c. The first makes fixed changes to any text, and the second any changes to fixed
// files.
void judge_edits_of_file(int is_2d, const char *file, size_t size);
void judge_changes_to_files(int is_2d, const sct_setting_change *changes, size_t count);

int has_key(const char *file, size_t size, const char *key);
int is_version_2(const char *file, size_t size);

// One of version 2, with modifiers and an event.
const char *modified_file(int is_2d);

// For SCT_MAX_MESSAGE_BYTES that a failure has written to.
void check_message(const char *message);

// Prints the rule and the latest text, and aborts, unless it holds.
void require(int holds, const char *rule);

#endif // BAD_TEXT_JUDGE_H
