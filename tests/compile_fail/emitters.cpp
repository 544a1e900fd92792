// A mesh keeps pointers to its buffers, and reads them in place.

#include "../support/engine.hpp"

#include <vector>

using namespace sct;

void meshes(std::vector<Point3> &vertices, std::vector<uint32_t> &indices,
            std::vector<uint64_t> &table) {
    static_cast<void>(Mesh::make(vertices, indices, table));
#ifdef MISTAKE_TEMPORARY_VERTICES
    // error: A mesh would outlive these vertices.
    static_cast<void>(Mesh::make(std::vector<Point3>(3), indices, table));
#endif
#ifdef MISTAKE_TEMPORARY_INDICES
    // error: A mesh would outlive these indices.
    static_cast<void>(Mesh::make(vertices, std::vector<uint32_t>(3), table));
#endif
#ifdef MISTAKE_VERTICES_OF_DOUBLES
    // error: These are read in place
    std::vector<Double3> wide(3);
    static_cast<void>(Mesh::make(wide, indices, table));
#endif
}
