// What any bytes must come to, as a weapon file and as a list of changes.

#ifndef BAD_TEXT_JUDGE_H
#define BAD_TEXT_JUDGE_H

#include <stddef.h>
#include <stdint.h>

// Reads the bytes both ways, in 3D and in 2D, and gives how many of the four made a weapon. As
// changes, each line is `name=text`, or `name=#number` for a double. A broken rule aborts.
int judge_text(const uint8_t *bytes, size_t size);

// Prints the rule and the latest text, and aborts, unless it holds.
void require(int holds, const char *rule);

#endif // BAD_TEXT_JUDGE_H
