// WebAssembly, under wasm.mjs. Define BOARD_ENTROPY as the word to give.

#include <board.h>

__attribute__((import_module("board"), import_name("put"))) void put(char letter);

__attribute__((export_name("start"))) int start(void) {
    return main();
}

void board_print(const char *text) {
    while (*text != '\0') {
        put(*text++);
    }
}

uint32_t board_entropy(void) {
    return BOARD_ENTROPY;
}

// The product of two 128-bit integers. WASI and Emscripten have it in the compiler's run-time
// library, which a bare Clang lacks.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __multi3(uint64_t product[2], uint64_t a, uint64_t a_high, uint64_t b, uint64_t b_high) {
    const uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
    const uint64_t middle = a1 * b0 + (a0 * b0 >> 32);
    const uint64_t carry = (middle >> 32) + ((a0 * b1 + (uint32_t)middle) >> 32);
    product[0] = a * b;
    product[1] = a1 * b1 + carry + a * b_high + a_high * b;
}
