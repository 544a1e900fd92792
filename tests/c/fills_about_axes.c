// A cone about an array of axes: apart from them, beside them in one struct, or in their place.

#include "samplers.h"

enum { MAX_COUNT = 133, ALIGNMENTS = 16, ROOM = 3 * (MAX_COUNT + 1) + 2 * ALIGNMENTS };

typedef struct {
    float age;
    sct_vec3 normal;
    sct_dir3 heading;
} spark;

static sct_cone shape;
static sct_vec3 axes[MAX_COUNT];
static sct_dir3 singles[MAX_COUNT];
static sct_rng after[MAX_COUNT + 1];

static void choose_axes(void) {
    const sct_vec3 odd[] = {{0, 0, 0}, {1, NAN, 0}, {0, 1, INFINITY}, {0, 0, -1}, {1e-44f, 0, 0}};
    const structs all = built_structs();
    sct_rng rng = sct_rng_seeded(2);
    shape = all.cone;
    for (size_t i = 0; i < MAX_COUNT; ++i) {
        axes[i] = i % 3 == 2 ? odd[i % COUNT_OF(odd)] : sct_ball_sample(&all.ball, &rng);
    }
}

static void draw_singles(sct_rng rng) {
    after[0] = rng;
    for (size_t i = 0; i < MAX_COUNT; ++i) {
        sct_cone turned;
        const int usable = sct_cone_with_axis(&turned, &shape, axes[i]) == SCT_OK;
        singles[i] = sct_cone_sample(usable ? &turned : &shape, &rng);
        after[i + 1] = rng;
    }
}

static void check_packed(size_t count, size_t shift, int in_place) {
    float filled[ROOM], expected[ROOM], source[ROOM];
    memset(filled, CANARY, sizeof filled);
    memset(expected, CANARY, sizeof expected);
    memcpy(&expected[shift], singles, count * sizeof(sct_dir3));
    void *out = &filled[shift];
    void *in = in_place ? out : &source[ALIGNMENTS - shift];
    memcpy(in, axes, count * sizeof(sct_vec3));

    sct_rng rng = after[0];
    CHECK_OK(sct_fill_cone_axes(&shape, &rng, in, 0, out, count, 0));
    CHECK_SAME(filled, expected);
    CHECK_SAME(rng, after[count]);
}

static void check_planar(size_t count, size_t shift) {
    float filled[ROOM], expected[ROOM];
    memset(filled, CANARY, sizeof filled);
    memset(expected, CANARY, sizeof expected);
    const size_t x = shift, y = x + count + 1, z = y + count + 1;
    for (size_t i = 0; i < count; ++i) {
        expected[x + i] = singles[i].x;
        expected[y + i] = singles[i].y;
        expected[z + i] = singles[i].z;
    }
    sct_rng rng = after[0];
    CHECK_OK(sct_fill_cone_axes_planar(&shape, &rng, axes, 0, &filled[x], &filled[y], &filled[z],
                                       count));
    CHECK_SAME(filled, expected);
    CHECK_SAME(rng, after[count]);
}

static void check_structs(size_t count, int in_place) {
    spark filled[MAX_COUNT + 1], expected[MAX_COUNT + 1];
    const size_t field = in_place ? offsetof(spark, normal) : offsetof(spark, heading);
    memset(filled, CANARY, sizeof filled);
    memset(expected, CANARY, sizeof expected);
    for (size_t i = 0; i < count; ++i) {
        filled[i].normal = expected[i].normal = axes[i];
        memcpy((char *)&expected[i] + field, &singles[i], sizeof(sct_dir3));
    }
    sct_rng rng = after[0];
    void *out = (char *)filled + field;
    CHECK_OK(sct_fill_cone_axes(&shape, &rng, &filled->normal, sizeof(spark), out, count,
                                sizeof(spark)));
    CHECK_SAME(filled, expected);
    CHECK_SAME(rng, after[count]);
}

static void check_layouts(sct_rng start) {
    draw_singles(start);
    for (size_t count = 0; count <= MAX_COUNT; ++count) {
        for (size_t shift = 0; shift < ALIGNMENTS; ++shift) {
            check_packed(count, shift, 0);
            check_packed(count, shift, 1);
            check_planar(count, shift);
        }
        check_structs(count, 0);
        check_structs(count, 1);
    }
}

static void check_refusals(void) {
    const sct_rng start = sct_rng_keyed(1, 2, 3);
    sct_rng rng = start;
    sct_cone unbuilt;
    float room[ROOM];
    memset(&unbuilt, 0, sizeof unbuilt);
    memset(room, CANARY, sizeof room);
    void *out = room, *shifted = &room[1], *next = &room[3];
    float *x = &room[100], *y = &room[110], *z = &room[120];

    CHECK_STATUS(sct_fill_cone_axes(NULL, &rng, axes, 0, out, 4, 0), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_fill_cone_axes(&shape, NULL, axes, 0, out, 4, 0), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_fill_cone_axes(&shape, &rng, NULL, 0, out, 4, 0), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_fill_cone_axes(&shape, &rng, axes, 0, NULL, 4, 0), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_fill_cone_axes(&unbuilt, &rng, axes, 0, out, 4, 0), SCT_ERROR_NOT_BUILT);
    CHECK_STATUS(sct_fill_cone_axes(&shape, &rng, axes, 8, out, 4, 0), SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(sct_fill_cone_axes(&shape, &rng, axes, 13, out, 4, 0), SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(sct_fill_cone_axes(&shape, &rng, axes, 0, out, 4, 8), SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(sct_fill_cone_axes(&shape, &rng, out, 0, shifted, 4, 0), SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(sct_fill_cone_axes(&shape, &rng, out, 0, next, 4, 0), SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(sct_fill_cone_axes(&shape, &rng, out, 0, out, 4, 16), SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(sct_fill_cone_axes_planar(&shape, &rng, NULL, 0, x, y, z, 4),
                 SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_fill_cone_axes_planar(&unbuilt, &rng, axes, 0, x, y, z, 4),
                 SCT_ERROR_NOT_BUILT);
    CHECK_STATUS(sct_fill_cone_axes_planar(&shape, &rng, axes, 0, x, y, y, 4),
                 SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(sct_fill_cone_axes_planar(&shape, &rng, out, 0, x, y, next, 4),
                 SCT_ERROR_BAD_BUFFER);
    CHECK_OK(sct_fill_cone_axes(&shape, &rng, NULL, 0, NULL, 0, 0));
    CHECK(all_bytes_are(CANARY, room, sizeof room));
    CHECK_SAME(rng, start);
}

int main(void) {
    choose_axes();
    at_every_level(check_layouts);
    check_refusals();
    return check_result();
}
