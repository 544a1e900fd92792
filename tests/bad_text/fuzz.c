// The judge under libFuzzer: see `cargo xtask fuzz --files`.

#include "judge.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    judge_text(bytes, size);
    return 0;
}
