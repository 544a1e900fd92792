// Windows with Microsoft's ABI and none of its headers or run-time libraries. Define BOARD_ENTROPY
// as the word to give.

#include <board.h>

void *GetStdHandle(int32_t which);
int WriteFile(void *file, const void *bytes, uint32_t size, uint32_t *written, void *overlapped);
void ExitProcess(uint32_t code);

enum { STANDARD_OUTPUT = -11 };

void start(void) {
    ExitProcess((uint32_t)main());
}

void board_print(const char *text) {
    for (uint32_t written = 0; *text != '\0'; ++text) {
        WriteFile(GetStdHandle(STANDARD_OUTPUT), text, 1, &written, 0);
    }
}

uint32_t board_entropy(void) {
    return BOARD_ENTROPY;
}
