// Memory for fills. The gaps between elements and a margin at each end are seen too, so that a
// stray write is a difference.

#include "differential.h"
#include <string.h>

enum { MAX_COUNT = 600, MAX_STRIDE = 32, MARGIN = 16, MAX_SHIFT = 64 };

size_t any_count(void) {
    const size_t block = (size_t)16 << below(5);
    switch (below(16)) {
    case 0:
        return below(MAX_COUNT + 1);
    case 1:
    case 2:
        return block - 1 + below(3);
    case 3:
    case 4:
    case 5:
        return below(80);
    default:
        return below(20);
    }
}

static buffer placed(size_t slot, size_t element_size, size_t count, size_t stride) {
    static float slots[BUFFER_SLOTS][(MAX_SHIFT + 2 * MARGIN + MAX_COUNT * MAX_STRIDE) / 4];
    uint8_t *memory = (uint8_t *)&slots[slot][below(MAX_SHIFT / 4)];
    const size_t step = stride > element_size ? stride : element_size;
    const buffer placed = {memory + MARGIN, count, stride, memory, MARGIN + count * step + MARGIN};
    memset(memory, UNWRITTEN, placed.size);
    return placed;
}

buffer any_buffer(size_t slot, size_t element_size, size_t count) {
    size_t stride = 0;
    if (one_in(32)) {
        stride = below(MAX_STRIDE);
    } else if (one_in(2)) {
        stride = element_size + sizeof(float) * below(5);
    }
    see_integer("count", count);
    see_integer("stride", stride);
    return placed(slot, element_size, count, stride);
}

buffer any_plane(size_t slot, size_t count) {
    return placed(slot, sizeof(float), count, 0);
}

void put_axes(const buffer *axes) {
    // In some fills every axis is ordinary, since one awkward lane can send a register the slow
    // way.
    const int is_ordinary = one_in(2);
    const size_t step = axes->stride > sizeof(sct_vec3) ? axes->stride : sizeof(sct_vec3);
    for (size_t i = 0; i < axes->count; ++i) {
        sct_vec3 axis;
        if (is_ordinary && !one_in(64)) {
            axis.x = either_sign(any_fraction());
            axis.y = either_sign(any_fraction());
            axis.z = either_sign(any_fraction());
        } else {
            axis = any_vec3();
        }
        see_floats("axis", &axis, 3);
        memcpy((uint8_t *)axes->start + i * step, &axis, sizeof axis);
    }
}
