// The emitters that read the caller's buffers, turning a vector, and the fit to holes.

#include "samplers/structs.h"
#include "tour.h"

enum { TRIANGLES = 3, HALF = COUNT / 2 };

// Static, since a microcontroller's stack is small.
static uint64_t table[TRIANGLES];
static sct_mesh mesh;

static void hash_table(void) {
    for (size_t i = 0; i < TRIANGLES; ++i) {
        hash_integer(table[i]);
    }
}

static void choices(sct_rng *rng, size_t stride) {
    static const float weights[TRIANGLES] = {0.3f, 2.6f, 1.1f};
    CALL(sct_choice_prepare(table, weights, TRIANGLES, 0));
    hash_table();
    DRAW_INTO(sct_random_choice(table, TRIANGLES, rng, &out.integer));
    FILL(sct_fill_choice(table, TRIANGLES, rng, INTO(integer)));
}

static void meshes(sct_rng *rng, size_t stride) {
    static const sct_point3 vertices[4] = {
        {0.3f, -1.2f, 2.6f}, {0.7f, 4.1f, -0.9f}, {1.7f, 0.2f, -3.3f}, {2.2f, 0.6f, 1.4f}};
    static const uint32_t indices[3 * TRIANGLES] = {0, 1, 2, 1, 1, 3, 3, 2, 1};
    static const uint16_t indices_u16[3 * TRIANGLES] = {0, 1, 3, 3, 2, 0, 2, 1, 0};
    mesh.vertices = vertices;
    mesh.vertex_count = 4;
    mesh.indices = stride == 0 ? indices : NULL;
    mesh.indices_u16 = stride == 0 ? NULL : indices_u16;
    mesh.triangle_count = TRIANGLES;
    mesh.table = table;
    CALL(sct_mesh_prepare(&mesh));
    hash_table();

    // These check a whole description, so a single draw's budget for stack is not theirs.
    VALUE(point3, sct_mesh_sample(&mesh, rng));
    CALL(sct_mesh_surface_point(&mesh, rng, (sct_surface_point *)&out));
    FILL(sct_fill_mesh(&mesh, rng, INTO(point3)));
    FILL(sct_fill_mesh_planar(&mesh, rng, out.planes[0], out.planes[1], out.planes[2], COUNT));
    FILL(sct_fill_mesh_with_normals(&mesh, rng, &out.point3, stride,
                                    (sct_dir3 *)&out.words[(size_t)5 * HALF], HALF, stride));
}

void tour_emitters(sct_rng *rng, size_t stride) {
    static const sct_vec2 holes[5] = {
        {1.2f, 0.4f}, {-0.8f, 2.1f}, {0.3f, -1.0f}, {2.2f, 1.7f}, {-0.4f, 0.6f}};
    choices(rng, stride);
    meshes(rng, stride);
    VALUE(vec3, sct_quat_rotate(sct_random_rotation(rng), OBLIQUE));
    VALUE(vec3, sct_aim_to_world(&AIM, OTHER_AXIS));
    CALL(sct_fit_to_holes((sct_fit *)&out, holes, 5, 0, 91.0f));
}
