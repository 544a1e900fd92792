// Weighted choices, meshes and fits read buffers of any length. The driver's arguments have fixed
// sizes, so it makes those calls through the functions here, which hold small buffers.

#ifndef EMITTER_TYPES_H
#define EMITTER_TYPES_H

enum { ENTRIES = 4, VERTICES = 6, HOLES = 6 };

typedef struct {
    uint64_t entries[ENTRIES];
} choice_table;

typedef struct {
    choice_table table;
    sct_point3 vertices[VERTICES];
    uint32_t indices[3 * ENTRIES];
} small_mesh;

typedef float weights[ENTRIES];
typedef sct_point3 mesh_vertices[VERTICES];
typedef uint16_t mesh_indices[3 * ENTRIES];
typedef sct_vec2 holes[HOLES];
DESCRIBED(choice_table);
DESCRIBED(small_mesh);
DESCRIBED(weights);
DESCRIBED(mesh_vertices);
DESCRIBED(mesh_indices);
DESCRIBED(holes);
DESCRIBED(sct_surface_point);
DESCRIBED(sct_fit);
NAMED(chosen_index, uint32_t);
NAMED(rotation, sct_quat);

sct_status prepare_choice(choice_table *out, const float *list, size_t count);
sct_status random_choice(const choice_table *table, sct_rng *rng, uint32_t *out);
sct_status fill_choice(const choice_table *table, sct_rng *rng, uint32_t *out, size_t count,
                       size_t stride);
sct_status prepare_mesh(choice_table *out, const sct_point3 *vertices, size_t vertex_count,
                        const uint16_t *indices, size_t index_count);
sct_point3 sample_mesh(const small_mesh *mesh, sct_rng *rng);
sct_status surface_point(const small_mesh *mesh, sct_rng *rng, sct_surface_point *out);
sct_status fill_mesh(const small_mesh *mesh, sct_rng *rng, sct_point3 *out, size_t count,
                     size_t stride);
sct_status fill_mesh_planar(const small_mesh *mesh, sct_rng *rng, float *x, float *y, float *z,
                            size_t count);
sct_status fill_mesh_with_normals(const small_mesh *mesh, sct_rng *rng, sct_point3 *points,
                                  size_t points_stride, sct_dir3 *normals, size_t count,
                                  size_t normals_stride);
sct_status fit_to_holes(sct_fit *out, const sct_vec2 *list, size_t count, float range);

#endif // EMITTER_TYPES_H
