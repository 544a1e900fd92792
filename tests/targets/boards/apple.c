// Apple's arm64 ABI and Mach-O, with none of its libraries, under apple_loader.c. Define
// BOARD_ENTROPY as the word to give.

#include <board.h>
#include <stddef.h>

static void (*print)(const char *text);

int start(void (*loaders_print)(const char *text)) {
    print = loaders_print;
    return main();
}

void board_print(const char *text) {
    print(text);
}

uint32_t board_entropy(void) {
    return BOARD_ENTROPY;
}

// Code for Apple's systems also calls these two of their memory functions.

void bzero(void *to, size_t size) {
    for (size_t i = 0; i < size; ++i) {
        ((char *)to)[i] = 0;
    }
}

void memset_pattern16(void *to, const void *pattern, size_t size) {
    for (size_t i = 0; i < size; ++i) {
        ((char *)to)[i] = ((const char *)pattern)[i % 16];
    }
}
