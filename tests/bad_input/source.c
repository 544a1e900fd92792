// Choices, read from bytes.

#include "driver.h"

uint64_t take(source *from, size_t bytes) {
    uint64_t bits = 0;
    for (size_t i = 0; i < bytes && from->left > 0; ++i, --from->left) {
        bits |= (uint64_t)*from->next++ << (8 * i);
    }
    return bits;
}

size_t choose(source *from, size_t options) {
    return (size_t)take(from, options <= 256 ? 1 : 2) % options;
}

double within(source *from, interval range) {
    // The offset keeps an exhausted source off the ends, and off zero.
    const double share = (double)((take(from, 2) + 40000) % 65536) / 65536;
    return range.low + share * (range.high - range.low);
}
