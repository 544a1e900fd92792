// The emitters that read the caller's buffers, in every layout, and what they refuse. Also turning
// a vector, and the fit to holes.

#include "samplers.h"

enum { COUNT = 150, MANY = 20000 };

typedef struct {
    float u;
    sct_point3 place;
    float v;
} vertex;

typedef struct {
    sct_point3 place;
    sct_dir3 normal;
} spark;

// Area 1 facing +z, no area, and area 9 facing -x.
static const vertex VERTICES[6] = {{NAN, {0, 0, 0}, NAN}, {NAN, {2, 0, 0}, NAN},
                                   {NAN, {0, 1, 0}, NAN}, {NAN, {5, 0, 0}, NAN},
                                   {NAN, {5, 0, 3}, NAN}, {NAN, {5, 6, 0}, NAN}};
static const uint32_t INDICES[9] = {0, 1, 2, 0, 1, 3, 3, 4, 5};
static uint64_t table[3];

static sct_mesh described(void) {
    return (sct_mesh){.vertices = &VERTICES->place,
                      .vertex_count = 6,
                      .vertex_stride = sizeof(vertex),
                      .indices = INDICES,
                      .triangle_count = 3,
                      .table = table};
}

static void mesh_fills_equal_single_draws(sct_rng start) {
    const sct_mesh mesh = described();
    sct_point3 points[COUNT];
    spark sparks[COUNT];
    float x[COUNT], y[COUNT], z[COUNT];
    sct_rng rngs[5] = {start, start, start, start, start};
    CHECK_OK(sct_mesh_prepare(&mesh));
    CHECK_OK(sct_fill_mesh(&mesh, &rngs[0], points, COUNT, 0));
    CHECK_OK(sct_fill_mesh_planar(&mesh, &rngs[1], x, y, z, COUNT));
    CHECK_OK(sct_fill_mesh_with_normals(&mesh, &rngs[2], &sparks->place, sizeof(spark),
                                        &sparks->normal, COUNT, sizeof(spark)));
    for (size_t i = 0; i < COUNT; ++i) {
        const sct_point3 single = sct_mesh_sample(&mesh, &rngs[3]), planar = {x[i], y[i], z[i]};
        sct_surface_point whole;
        CHECK_OK(sct_mesh_surface_point(&mesh, &rngs[4], &whole));
        CHECK_SAME(single, points[i]);
        CHECK_SAME(single, planar);
        CHECK_SAME(single, whole.point);
        CHECK_SAME(single, sparks[i].place);
        CHECK_SAME(whole.normal, sparks[i].normal);
        CHECK(whole.triangle == 0 ? whole.normal.z == 1 : whole.normal.x == -1);
    }
    CHECK_OK(sct_rng_skip(&start, (uint64_t)2 * COUNT));
    for (size_t i = 0; i < COUNT_OF(rngs); ++i) {
        CHECK_SAME(rngs[i], start);
    }
}

static double share_on_the_small_one(sct_mesh mesh) {
    sct_rng rng = sct_rng_keyed(1, 2, 3);
    double hits = 0;
    CHECK_OK(sct_mesh_prepare(&mesh));
    for (int i = 0; i < MANY; ++i) {
        hits += sct_mesh_sample(&mesh, &rng).x < 5;
    }
    return hits / MANY;
}

static void every_kind_of_index(void) {
    static const uint16_t padded[12] = {0, 1, 2, 99, 0, 1, 3, 99, 3, 4, 5, 99};
    sct_mesh mesh = described();
    const double share = share_on_the_small_one(mesh);
    CHECK_NEAR(share, 0.1, 0.01);

    mesh.indices_u16 = padded;
    mesh.triangle_stride = 4 * sizeof *padded;
    CHECK_STATUS(sct_mesh_prepare(&mesh), SCT_ERROR_CONFLICT);
    mesh.indices = NULL;
    CHECK(share_on_the_small_one(mesh) == share);

    mesh.indices_u16 = NULL;
    CHECK_STATUS(sct_mesh_prepare(&mesh), SCT_ERROR_TOO_LARGE);
    mesh.triangle_count = 2;
    CHECK_NEAR(share_on_the_small_one(mesh), 0.1, 0.01);
}

#define REFUSES(field, value, status)                                                              \
    mesh = described();                                                                            \
    mesh.field = value;                                                                            \
    CHECK_STATUS(sct_mesh_prepare(&mesh), SCT_ERROR_##status)

static void bad_meshes(void) {
    sct_mesh mesh;
    memset(table, CANARY, sizeof table);
    REFUSES(vertex_count, 5, TOO_LARGE);
    REFUSES(vertices, NULL, NULL_POINTER);
    REFUSES(vertices, (const sct_point3 *)VERTICES, NOT_A_NUMBER);
    REFUSES(vertex_stride, 8, BAD_BUFFER);
    REFUSES(vertex_stride, 0, NO_STRIDE);
    REFUSES(vertex_count, SIZE_MAX, BAD_BUFFER);
    REFUSES(triangle_stride, 14, BAD_BUFFER);
    REFUSES(triangle_count, 0, ZERO);
    REFUSES(triangle_count, SIZE_MAX, BAD_BUFFER);
    REFUSES(table, NULL, NULL_POINTER);
    REFUSES(indices, (const uint32_t *)table, BAD_BUFFER);
    CHECK(all_bytes_are(CANARY, table, sizeof table));

    sct_rng rng = {{0}};
    spark sparks[2];
    mesh = described();
    memset(table, 0, sizeof table);
    CHECK_STATUS(sct_fill_mesh(&mesh, &rng, &sparks->place, 1, 0), SCT_ERROR_NOT_BUILT);
    CHECK_STATUS(sct_fill_mesh(&(sct_mesh){0}, &rng, &sparks->place, 1, 0), SCT_ERROR_NOT_BUILT);
    CHECK_OK(sct_mesh_prepare(&mesh));
    CHECK_STATUS(sct_fill_mesh_with_normals(&mesh, &rng, &sparks->place, 0, &sparks->normal, 2, 0),
                 SCT_ERROR_BAD_BUFFER);
    CHECK(all_bytes_are(0, &rng, sizeof rng));
}

static void choices(sct_rng start) {
    static const float every_other[6] = {1, NAN, 0, NAN, 3, NAN};
    static uint32_t filled[MANY];
    sct_rng rng = start;
    double firsts = 0;
    CHECK_OK(sct_choice_prepare(table, every_other, 3, 2 * sizeof(float)));
    CHECK_STATUS(sct_choice_prepare(table, every_other, 3, 0), SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(sct_choice_prepare(table, (const float *)table, 3, 0), SCT_ERROR_BAD_BUFFER);
    CHECK_OK(sct_fill_choice(table, 3, &start, filled, MANY, 0));
    for (size_t i = 0; i < MANY; ++i) {
        uint32_t index = 1;
        CHECK(sct_random_choice(table, 3, &rng, &index) == SCT_OK && index == filled[i] &&
              index != 1);
        firsts += index == 0;
    }
    CHECK_NEAR(firsts / MANY, 0.25, 0.015);
    CHECK_SAME(rng, start);
}

static void check_vector(sct_vec3 v, double x, double y, double z) {
    CHECK_NEAR(fabs(v.x - x) + fabs(v.y - y) + fabs(v.z - z), 0, 1e-5);
}

// Each builder has its arguments in their places.
static void shapes(void) {
    const sct_vec3 forward = {1, 0, 0}, up = {0, 0, 1};
    sct_rng rng = sct_rng_keyed(1, 2, 3);
    sct_aim aim;
    sct_ricochet mirror;
    sct_window flat, ray;
    sct_cuboid line;
    sct_frustum pointed;
    CHECK_OK(sct_aim_init(&aim, forward, up));
    CHECK_OK(sct_ricochet_init(&mirror, (sct_vec3){4, 0, -3}, up, 0));
    CHECK_OK(sct_window_init(&flat, &aim, 1, 0));
    CHECK_OK(sct_window_sector(&ray, &aim, 0, 1, 1));
    CHECK_OK(sct_cuboid_init(&line, 0, 2, 0));
    CHECK_OK(sct_frustum_init(&pointed, 0, 1, 4));
    for (int i = 0; i < COUNT; ++i) {
        check_vector(sct_vec3_along(sct_ricochet_sample(&mirror, &rng), 5), 4, 0, 3);
        check_vector(sct_vec3_along(sct_window_sample(&ray, &rng), 1), cos(1), 0, sin(1));
        const sct_dir3 spray = sct_window_sample(&flat, &rng);
        CHECK(spray.z == 0 && spray.x > 0.54 && spray.y != 0);
        const sct_vec3 on_line = sct_cuboid_sample(&line, &rng);
        CHECK(on_line.x == 0 && on_line.y != 0 && on_line.z == 0);
        const sct_vec3 in_cone = sct_frustum_sample(&pointed, &rng);
        CHECK(hypotf(in_cone.x, in_cone.y) <= in_cone.z / 4 + 2e-6 && in_cone.z <= 4);
    }

    check_vector(sct_aim_to_world(&aim, (sct_vec3){1, 2, 3}), 3, -1, 2);
    // A third of a turn about the diagonal takes x to y.
    check_vector(sct_quat_rotate((sct_quat){0.5f, 0.5f, 0.5f, 0.5f}, (sct_vec3){1, 2, 3}), 3, 1, 2);
}

static void fits(void) {
    static const float rows[4][3] = {{13, 20, NAN}, {7, 20, NAN}, {10, 24, NAN}, {10, 16, NAN}};
    sct_fit fit;
    CHECK_OK(sct_fit_to_holes(&fit, (const sct_vec2 *)rows, 4, sizeof *rows, 10));
    CHECK(fit.centre.x == 1 && fit.centre.y == 2);
    // The mean of chi, and the quantiles of its square, from tables: for 6 and 3 degrees of
    // freedom.
    CHECK_NEAR(fit.sigma, sqrt(0.5) / 2.34996, 1e-5);
    CHECK_NEAR(fit.sigma_low, sqrt(0.5 / 14.4494), 1e-5);
    CHECK_NEAR(fit.sigma_high, sqrt(0.5 / 1.23734), 1e-5);
    CHECK_NEAR(fit.axis_sigmas.x, sqrt(0.18) / 1.59577, 1e-5);
    CHECK_NEAR(fit.radii[16], 0.4 * sqrt(4.0 / 3), 1e-5);
    CHECK_STATUS(sct_fit_to_holes(&fit, (const sct_vec2 *)rows, 4, 4, 10), SCT_ERROR_BAD_BUFFER);
}

int main(void) {
    at_every_level(mesh_fills_equal_single_draws);
    at_every_level(choices);
    every_kind_of_index();
    bad_meshes();
    shapes();
    fits();
    return check_result();
}
