// Tables, meshes and holes.

#include "../types.h"
#include <float.h>

enum { VERTICES = 3 * TABLE_LENGTH, DRAWS = 16 };

static void make_usual_weights(float *list) {
    for (size_t i = 0; i < sizeof(weights) / sizeof *list; ++i) {
        list[i] = usual_float(&weights_type);
    }
}

// Only their ratios matter, so some lists are so small that half are subnormal.
static void make_weights(void *value) {
    float *list = value;
    make_usual_weights(list);
    for (size_t i = one_in(8) ? sizeof(weights) / sizeof *list : 0; i > 0; --i) {
        list[i - 1] = float_from_bits(below(2 * (size_t)bits_of_float(FLT_MIN)));
    }
}

static void make_choice_table(void *value) {
    weights list;
    make_usual_weights(list);
    require(sct_choice_prepare(value, list, TABLE_LENGTH, 0) == SCT_OK, "usual weights will do");
}

static void see_table(const void *value, size_t size) {
    sct_rng rng = sct_rng_keyed(1, 2, 3);
    for (int i = 0; i < DRAWS; ++i) {
        uint32_t index = 0;
        sct_random_choice(value, size / sizeof(uint64_t), &rng, &index);
        see_integer(index);
    }
}

static void make_table_length(void *value) {
    *(size_t *)value = TABLE_LENGTH;
}

TYPE(weights, float, REALS, .element_size = sizeof(float), .limits = {0, FLT_MAX},
     .usual = {0.1f, 9}, .make = make_weights);
TYPE(holes, float, REALS, .element_size = sizeof(sct_vec2), .limits = {0, 1e12f}, .traits = SIGNED,
     .usual = {-0.9f, 1});
TYPE(choice_table, uint64_t, PRIVATE_WORDS, .element_size = sizeof(uint64_t),
     .traits = TRUSTED | NOT_ALL_ZERO, .make = make_choice_table, .see = see_table);
TYPE(table_entry, uint64_t, PRIVATE_WORDS, .see = see_table);
TYPE(table_length, size_t, INTEGERS, .traits = TRUSTED | OPEN_ENDED, .make = make_table_length);
TYPE(input_count, size_t, INTEGERS, .usual = {2, 13});
TYPE(chosen_index, uint32_t, INTEGERS, .limits = {0, TABLE_LENGTH - 1});

// Only preparing checks a mesh's buffers, and then only what a triangle uses.
typedef sct_point3 vertices[VERTICES], new_vertices[VERTICES];
typedef uint32_t indices[3 * TABLE_LENGTH];
typedef uint16_t indices_u16[3 * TABLE_LENGTH];
typedef uint64_t mesh_table[TABLE_LENGTH];
typedef size_t vertex_count;

static void make_vertex_count(void *value) {
    *(size_t *)value = VERTICES;
}

static TYPE(vertices, float, REALS, .element_size = sizeof(sct_point3), .traits = TRUSTED,
            .usual = {-8.7f, 9});
static TYPE(new_vertices, float, REALS, .element_size = sizeof(sct_point3), .limits = {0, 1e12f},
            .traits = SIGNED | MAY_GO_UNREAD, .usual = {-8.7f, 9});
static TYPE(vertex_count, size_t, INTEGERS, .traits = TRUSTED, .make = make_vertex_count);
static TYPE(indices, uint32_t, INTEGERS, .element_size = 3 * sizeof(uint32_t), .traits = TRUSTED,
            .usual = {0, VERTICES});
static TYPE(indices_u16, uint16_t, INTEGERS, .element_size = 3 * sizeof(uint16_t),
            .traits = TRUSTED, .usual = {0, VERTICES});

// It comes last in its layout. Triangles with no area leave it zero-filled.
static void make_mesh_table(void *value) {
    const sct_mesh packed = {.vertices = argument_of(&vertices_type),
                             .vertex_count = VERTICES,
                             .vertex_stride = sizeof(sct_point3),
                             .indices = argument_of(&indices_type),
                             .indices_u16 = argument_of(&indices_u16_type),
                             .triangle_count = TABLE_LENGTH,
                             .table = value};
    sct_mesh_prepare(&packed);
}

static TYPE(mesh_table, uint64_t, PRIVATE_WORDS, .element_size = sizeof(uint64_t),
            .traits = TRUSTED | NOT_ALL_ZERO, .make = make_mesh_table, .see = see_table);

#define CORNERS(t)                                                                                 \
    PART(sct_mesh, vertices, ARRAY_IN, t), PART(sct_mesh, vertex_count, COUNT, vertex_count),      \
        PART(sct_mesh, vertex_stride, STRIDE, required_stride)
#define INDICES(field)                                                                             \
    PART_OR_NULL(sct_mesh, field, ARRAY_IN, field), PART(sct_mesh, triangle_stride, STRIDE, stride)
#define TABLE(role, t)                                                                             \
    PART(sct_mesh, table, role, t), PART(sct_mesh, triangle_count, COUNT, table_length)
#define MESH(name, corners, table)                                                                 \
    LAYOUT(name##_32, corners, INDICES(indices), table);                                           \
    LAYOUT(name##_16, corners, INDICES(indices_u16), table);                                       \
    static const parameter *const name##_layouts[] = {name##_32, name##_16, NULL};                 \
    static const member name##_members[] = {{NULL, 0, NULL}};                                      \
    STRUCT_TYPE(name, .layouts = name##_layouts)

MESH(new_mesh, CORNERS(new_vertices), TABLE(ARRAY_OUT, table_entry));
MESH(sct_mesh, CORNERS(vertices), TABLE(ARRAY_IN, mesh_table));

MEMBERS(sct_surface_point, MEMBER(sct_surface_point, point, sct_point3),
        MEMBER(sct_surface_point, normal, sct_dir3),
        MEMBER(sct_surface_point, triangle, chosen_index),
        MEMBER(sct_surface_point, weights, sct_vec3));
STRUCT_TYPE(sct_surface_point, .traits = 0);

MEMBERS(sct_fit, MEMBER(sct_fit, centre, sct_vec2), MEMBER(sct_fit, sigma, scale),
        MEMBER(sct_fit, sigma_low, scale), MEMBER(sct_fit, sigma_high, scale),
        MEMBER(sct_fit, axis_sigmas.x, scale), MEMBER(sct_fit, axis_sigmas.y, scale),
        MEMBER(sct_fit, radii, radii));
STRUCT_TYPE(sct_fit, .traits = 0);
