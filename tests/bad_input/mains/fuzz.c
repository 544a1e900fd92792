// The judge under libFuzzer: see `cargo xtask fuzz`.

#include "../judge.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    choose_from_bytes(bytes, size);
    run_sequence();
    return 0;
}
