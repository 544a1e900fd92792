// Tables, meshes and holes, and the calls that take them.

#include "../types.h"
#include <float.h>
#include <string.h>

static size_t at_most(size_t count, size_t room) {
    return count < room ? count : room;
}

// A table may not overlap its inputs, so it is written here first and then copied out.
static sct_status copy_table(sct_status status, choice_table *out, const choice_table *written) {
    require(status == SCT_OK || is_filled_with(0, written, sizeof *written),
            "a failure leaves the table as it was");
    if (status == SCT_OK) {
        *out = *written;
    }
    return status;
}

sct_status prepare_choice(choice_table *out, const float *list, size_t count) {
    choice_table table = {{0}};
    const sct_status status =
        sct_choice_prepare(out ? table.entries : NULL, list, at_most(count, ENTRIES), 0);
    return out ? copy_table(status, out, &table) : status;
}

sct_status random_choice(const choice_table *table, sct_rng *rng, uint32_t *out) {
    return sct_random_choice(table ? table->entries : NULL, ENTRIES, rng, out);
}

sct_status fill_choice(const choice_table *table, sct_rng *rng, uint32_t *out, size_t count,
                       size_t stride) {
    return sct_fill_choice(table ? table->entries : NULL, ENTRIES, rng, out, count, stride);
}

sct_status prepare_mesh(choice_table *out, const sct_point3 *vertices, size_t vertex_count,
                        const uint16_t *indices, size_t index_count) {
    choice_table table = {{0}};
    const sct_mesh mesh = {.vertices = vertices,
                           .vertex_count = at_most(vertex_count, VERTICES),
                           .indices_u16 = indices,
                           .triangle_count = at_most(index_count / 3, ENTRIES),
                           .table = out ? table.entries : NULL};
    const sct_status status = sct_mesh_prepare(&mesh);
    return out ? copy_table(status, out, &table) : status;
}

static const sct_mesh *describe(const small_mesh *mesh, sct_mesh *room) {
    if (!mesh) {
        return NULL;
    }
    *room = (sct_mesh){.vertices = mesh->vertices,
                       .vertex_count = VERTICES,
                       .indices = mesh->indices,
                       .triangle_count = ENTRIES,
                       .table = (uint64_t *)mesh->table.entries};
    return room;
}

sct_point3 sample_mesh(const small_mesh *mesh, sct_rng *rng) {
    sct_mesh room;
    return sct_mesh_sample(describe(mesh, &room), rng);
}

sct_status surface_point(const small_mesh *mesh, sct_rng *rng, sct_surface_point *out) {
    sct_mesh room;
    return sct_mesh_surface_point(describe(mesh, &room), rng, out);
}

sct_status fill_mesh(const small_mesh *mesh, sct_rng *rng, sct_point3 *out, size_t count,
                     size_t stride) {
    sct_mesh room;
    return sct_fill_mesh(describe(mesh, &room), rng, out, count, stride);
}

sct_status fill_mesh_planar(const small_mesh *mesh, sct_rng *rng, float *x, float *y, float *z,
                            size_t count) {
    sct_mesh room;
    return sct_fill_mesh_planar(describe(mesh, &room), rng, x, y, z, count);
}

sct_status fill_mesh_with_normals(const small_mesh *mesh, sct_rng *rng, sct_point3 *points,
                                  size_t points_stride, sct_dir3 *normals, size_t count,
                                  size_t normals_stride) {
    sct_mesh room;
    return sct_fill_mesh_with_normals(describe(mesh, &room), rng, points, points_stride, normals,
                                      count, normals_stride);
}

sct_status fit_to_holes(sct_fit *out, const sct_vec2 *list, size_t count, float range) {
    return sct_fit_to_holes(out, list, at_most(count, HOLES), 0, range);
}

static void make_table(step *s, void *value) {
    weights list;
    make_usual_value(s, &weights_type, list);
    require(prepare_choice(value, list, ENTRIES) == SCT_OK, "usual weights are accepted");
}

// A tetrahedron, moved about. Its last two vertices go unused.
static void make_mesh(step *s, void *value) {
    static const small_mesh FIRST = {.vertices = {{9, 0, 0}, {0, 9, 0}, {0, 0, 9}},
                                     .indices = {0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0}};
    small_mesh *mesh = value;
    sct_mesh room;
    *mesh = FIRST;
    for (size_t i = 0; i < VERTICES; ++i) {
        sct_vec3 shift;
        make_usual_value(s, &sct_vec3_type, &shift);
        mesh->vertices[i] = sct_point3_moved(mesh->vertices[i], shift);
    }
    require(sct_mesh_prepare(describe(mesh, &room)) == SCT_OK, "a usual mesh is accepted");
}

static void make_rotation(step *s, void *value) {
    sct_rng rng = sct_rng_keyed(take(s->source, 4), 0, 0);
    *(sct_quat *)value = sct_random_rotation(&rng);
}

static int table_is_built(const void *value) {
    sct_rng rng = {{0}};
    uint32_t index;
    return random_choice(value, &rng, &index) == SCT_OK;
}

static int surface_point_is_sound(const void *value) {
    const sct_surface_point *it = value;
    return is_sound(&sct_point3_type, &it->point) && is_sound(&sct_dir3_type, &it->normal) &&
           it->triangle < ENTRIES && it->weights[0] + it->weights[1] + it->weights[2] == 1;
}

static int fit_is_sound(const void *value) {
    const sct_fit *fit = value;
    sct_spread spread;
    return is_sound(&sct_vec2_type, &fit->centre) && fit->sigma_low <= fit->sigma &&
           fit->sigma <= fit->sigma_high &&
           sct_spread_gaussian(&spread, fit->sigma_low, fit->sigma_high) == SCT_OK &&
           sct_spread_gaussian(&spread, fit->axis_sigmas.x, fit->axis_sigmas.y) == SCT_OK &&
           sct_spread_curve(&spread, 1, 1, fit->radii, SCT_MAX_CURVE_RADII) == SCT_OK;
}

TYPE(choice_table, uint32_t, PRIVATE_WORDS, .traits = TRUSTED | NOT_ALL_ZERO | NOT_COPIED,
     .make = make_table, .is_sound = table_is_built);
TYPE(small_mesh, uint32_t, PRIVATE_WORDS, .traits = TRUSTED | NOT_ALL_ZERO | NOT_COPIED,
     .make = make_mesh);
TYPE(weights, float, REALS, .element_size = sizeof(float), .limits = {0, FLT_MAX},
     .traits = MAY_BE_LONGER, .usual = {0.1, 9});
TYPE(mesh_vertices, float, REALS, .element_size = sizeof(sct_point3), .limits = {0, 1e12f},
     .traits = SIGNED | MAY_BE_LONGER | MAY_GO_UNREAD, .usual = {-9, 9});
TYPE(mesh_indices, uint16_t, INTEGERS, .element_size = sizeof(uint16_t),
     .traits = MAY_BE_LONGER | MAY_GO_UNREAD, .usual = {0, 4});
TYPE(holes, float, REALS, .element_size = sizeof(sct_vec2), .limits = {0, 1e12f},
     .traits = SIGNED | MAY_BE_LONGER, .usual = {-1, 1});
TYPE(sct_surface_point, uint32_t, PRIVATE_WORDS, .is_sound = surface_point_is_sound);
TYPE(sct_fit, float, REALS, .is_sound = fit_is_sound);
TYPE(chosen_index, uint32_t, INTEGERS, .limits = {0, ENTRIES - 1});
TYPE(rotation, float, REALS, .limits = {0, FLT_MAX}, .traits = SIGNED, .make = make_rotation);
