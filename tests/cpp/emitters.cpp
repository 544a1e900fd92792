// Choices, meshes and fits over each kind of range give the bits of their C functions.

#include "../support/engine.hpp"

#include <vector>

using namespace sct;

namespace {

// More than one batch of converted values.
constexpr size_t count = 600;

struct Vertex {
    float u;
    Float3 place;
};

struct Spark {
    Point3 place;
    Direction3 normal;
};

const Point3 corners[6] = {{0, 0, 0}, {2, 0, 0}, {0, 1, 0}, {5, 0, 0}, {5, 0, 3}, {5, 6, 0}};
const std::array<uint32_t, 6> indices{0, 1, 2, 3, 4, 5};

bool draws_as_c(const Result<Mesh> &mesh) {
    uint64_t table[2]{};
    sct_mesh plain{};
    plain.vertices = corners;
    plain.vertex_count = 6;
    plain.vertex_stride = sizeof corners[0];
    plain.triangle_count = 2;
    plain.table = table;
    Rng rng;
    Rng twin;
    Point3 found[count];
    sct_point3 expected[count];
    return sct_mesh_prepare(&plain) == SCT_OK && mesh && mesh->fill(rng, found) &&
           sct_fill_mesh(&plain, &twin.c(), expected, count, 0) == SCT_OK &&
           same_bits(found, expected);
}

void kinds_of_buffer() {
    std::vector<uint64_t> table(2);
    std::vector<Vertex> vertices;
    std::vector<std::array<float, 3>> arrays;
    for (const Point3 &corner : corners) {
        vertices.push_back({0, corner.as<Float3>()});
        arrays.push_back(corner.to_array());
    }
    const uint16_t narrow[6] = {0, 1, 2, 3, 4, 5};
    const int32_t negative[6] = {0, 1, 2, 3, 4, -1};
    CHECK(draws_as_c(Mesh::make(corners, table)));
    CHECK(draws_as_c(Mesh::make(arrays, indices, table)));
    CHECK(draws_as_c(Mesh::make(members(vertices, &Vertex::place), span(narrow, 6), table)));

    const Backward reordered[6]{};
    CHECK_STATUS(Mesh::make(reordered, table).code(), SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(Mesh::make(corners, negative, table).code(), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(Mesh::make(corners, span(narrow, 3), table).code(), SCT_ERROR_LENGTH_MISMATCH);
    CHECK_STATUS(Mesh::make(span(corners, 4), span(table.data(), 1)).code(),
                 SCT_ERROR_LENGTH_MISMATCH);
    Rng rng;
    CHECK_STATUS(Mesh().surface_point(rng).code(), SCT_ERROR_NOT_BUILT);
}

void normals() {
    uint64_t table[2];
    const Mesh mesh = *Mesh::make(corners, indices, table);
    std::vector<Spark> sparks(count);
    std::vector<Double3> places(count);
    std::vector<Backward> facings(count);
    Rng rngs[4];
    CHECK(mesh.fill_with_normals(rngs[0], members(sparks, &Spark::place),
                                 members(sparks, &Spark::normal)));
    CHECK(mesh.fill_with_normals(rngs[1], places, facings));
    for (size_t index = 0; index < count; ++index) {
        const SurfacePoint whole = *mesh.surface_point(rngs[2]);
        CHECK(whole.point() == mesh.sample(rngs[3]) && whole.point() == sparks[index].place);
        CHECK(whole.normal() == sparks[index].normal);
        CHECK(same_bits(whole.point().as<Double3>(), places[index]));
        CHECK(same_bits(whole.normal().as<Backward>(), facings[index]));
        CHECK(whole.point().y == whole.weights()[2] * (whole.triangle() == 0 ? 1.0f : 6.0f));
    }
    CHECK_STATUS(mesh.fill_with_normals(rngs[1], places, span(facings.data(), 1)).code(),
                 SCT_ERROR_LENGTH_MISMATCH);
}

void choices() {
    const Vertex weighted[3] = {{1, {}}, {0, {}}, {3, {}}};
    const float weights[3] = {1, 0, 3};
    uint64_t table[3];
    uint64_t expected[3];
    const auto choice = WeightedChoice::make(members(weighted, &Vertex::u), table);
    CHECK_OK(sct_choice_prepare(expected, weights, 3, 0));
    CHECK(choice && same_bits(table, expected));

    Rng rng;
    Rng twin;
    uint32_t picks[count];
    CHECK(choice->fill(rng, picks));
    for (const uint32_t pick : picks) {
        CHECK(pick == WeightedChoice(expected).sample(twin) && pick != 1);
    }
    CHECK_STATUS(WeightedChoice::make(weights, span(table, 2)).code(), SCT_ERROR_LENGTH_MISMATCH);
    CHECK_STATUS(WeightedChoice().fill(rng, picks).code(), SCT_ERROR_NOT_BUILT);
}

void turning() {
    Rng rng;
    const Vector3 vector{1, 2, 3};
    const Quaternion rotation = UniformRotation().sample(rng);
    const Aim aim = *Aim::make({2, -3, 6}, {0, 1, 0});
    CHECK(same_bits(rotation.rotate(vector), sct_quat_rotate(rotation, vector)));
    CHECK(same_bits(aim.to_world(vector), sct_aim_to_world(&aim.c(), vector)));
}

void fits() {
    const Vector2 holes[3] = {{1, 2}, {-3, 0.5f}, {4, 7}};
    const float pairs[3][2] = {{1, 2}, {-3, 0.5f}, {4, 7}};
    sct_fit c{};
    CHECK_OK(sct_fit_to_holes(&c, holes, 3, 0, 50));
    const Fit fit = *Fit::to_holes(holes, 50);
    CHECK(same_bits(fit, c) && same_bits(*Fit::to_holes(pairs, 50), c));
    CHECK(fit.sigma() == c.sigma && fit.sigma_low() == c.sigma_low);
    CHECK(fit.sigma_high() == c.sigma_high && same_bits(fit.centre(), c.centre));
    CHECK(same_bits(fit.axis_sigmas(), c.axis_sigmas) && same_bits(fit.radii(), c.radii));
    CHECK(same_bits(*Spread::curve(1, 1, fit.radii()), *Spread::curve(1, 1, c.radii)));
    CHECK_STATUS(Fit::to_holes(span(holes, 1), 50).code(), SCT_ERROR_TOO_SMALL);
}

} // namespace

int main() {
    kinds_of_buffer();
    normals();
    choices();
    turning();
    fits();
    return check_result();
}
