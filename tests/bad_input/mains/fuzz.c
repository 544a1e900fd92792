// The driver under libFuzzer: see `cargo xtask fuzz`.

#include "../driver.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    run_sequence(bytes, size);
    return 0;
}
