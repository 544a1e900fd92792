// Every row of samplers/list.h, and the classic methods.

#include "samplers/structs.h"
#include "tour.h"

// Static, since a microcontroller's stack is small.
static structs built;
static sct_vec3 axes[COUNT];

// `out` is hashed as 32-bit words, so one-byte samples go here to hash alike in any byte order.
static uint8_t bytes[COUNT];

static void *place_for(size_t size) {
    return size == 1 ? (void *)bytes : (void *)&out;
}

// Each call is made in the function that measures its stack, and not through a table.
#define TOUR_CALL(kind, name, output, call)                                                        \
    VISIT(kind, name "()", call);                                                                  \
    hash_bytes(bytes, sizeof(output) == 1 ? sizeof bytes : 0);
#define TOUR_FILLS(output, fill, plane_count, planar, ...)                                         \
    TOUR_CALL(                                                                                     \
        BULK_FILL, #fill, output,                                                                  \
        fill(__VA_ARGS__, place_for(sizeof(output)), COUNT, sizeof(output) == 1 ? 0 : stride))     \
    IF_PLANAR_##plane_count(VISIT(BULK_FILL, #planar "()",                                         \
                                  planar(__VA_ARGS__, FIRST_##plane_count(out.planes), COUNT));)

// Runs every sampler that reads this struct.
static void draw_from(struct_id id, sct_rng *rng, size_t stride) {
    const structs *in = &built;
#define SAMPLER(reads, output, words, cpp, gives, single, fill, plane_count, planar, ...)          \
    if (id == READS_##reads) {                                                                     \
        void *place = place_for(sizeof(output));                                                   \
        TOUR_CALL(SINGLE_DRAW, #single, output,                                                    \
                  SINGLE_##gives((output *)place, single, __VA_ARGS__))                            \
        TOUR_FILLS(output, fill, plane_count, planar, __VA_ARGS__)                                 \
    }
#define FILL_ONLY(reads, output, fill, plane_count, planar, ...)                                   \
    if (id == READS_##reads) {                                                                     \
        TOUR_FILLS(output, fill, plane_count, planar, __VA_ARGS__)                                 \
    }
#include "samplers/expand.h"

    if (id == READS_spread) {
        CALL(sct_spread_scale(&in->spread, &out.vec2));
    } else if (id == READS_fan) {
        CALL(sct_fan_scale(&in->fan, &out.number));
    }
}

// Their bits follow libm's version, which every target here shares. They have no stack budget.
static void classic(sct_rng *rng) {
    sct_polar polar = {0.0f, 0};
    VALUE(dir2, sct_classic_dir2_angle(rng));
    VALUE(dir2, sct_classic_dir2_discard(rng));
    VALUE(dir2, sct_classic_dir2_von_neumann(rng));
    VALUE(vec2, sct_classic_box_muller(rng));
    VALUE(vec2, sct_classic_polar(rng));
    VALUE(number, sct_classic_polar_next(&polar, rng));
    VALUE(number, sct_classic_polar_next(&polar, rng));
}

void tour_samplers(sct_rng *rng, size_t stride) {
    structs *in = &built;
    in->aim = AIM;
    in->facing = FACING;
    for (int i = 0; i < COUNT; ++i) {
        axes[i] = (sct_vec3){(float)(i - 9), 2.0f, (float)(20 - i)};
        bytes[i] = 0;
    }

    draw_from(READS_none, rng, stride);
#define BUILDER(name, function, cpp, ...)                                                          \
    VISIT(OTHER_CALL, #function "()", function(&in->name, __VA_ARGS__));                           \
    draw_from(READS_##name, rng, stride);
#include "samplers/expand.h"
    classic(rng);
}
