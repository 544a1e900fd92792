// The files in examples/weapons, and the frozen ones. `cargo xtask targets` writes the definitions.

#ifndef WEAPON_FILES_H
#define WEAPON_FILES_H

#include <stddef.h>
#include <stdint.h>

typedef struct weapon_file {
    const char *text;
    size_t size;
} weapon_file;

extern const weapon_file WEAPON_FILES[];
extern const size_t WEAPON_FILE_COUNT;

#endif // WEAPON_FILES_H
