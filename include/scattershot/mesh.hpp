// Weighted choices, and points on a triangle mesh.
//
// Both keep pointers to your memory, which must outlive them. A table is any range of `uint64_t`
// with an entry for each weight or triangle.

#pragma once

#include "in_place.hpp"
#include "point.hpp"
#include "sampler.hpp"

namespace sct {

/// An index, with a chance in proportion to its weight. One word.
class WeightedChoice
    : public detail::Sampler<WeightedChoice, uint32_t, sct_random_choice, sct_fill_choice> {
public:
    WeightedChoice() = default;

    /// For a table that `make` wrote earlier, or a copy of one.
    explicit WeightedChoice(Span<const uint64_t> table) : table_(table) {}

    /// Writes the table from a range of floats, which need not outlive the call.
    template <typename Weights>
    static Result<WeightedChoice> make(const Weights &weights, Span<uint64_t> table) {
        const auto from = detail::strided(weights);
        return {std::in_place, [&](WeightedChoice &out) {
                    const sct_status code =
                        from.count == table.size()
                            ? sct_choice_prepare(table.data(), from.first, from.count, from.stride)
                            : SCT_ERROR_LENGTH_MISMATCH;
                    if (code == SCT_OK) {
                        out.table_ = {table.data(), table.size()};
                    }
                    return code;
                }};
    }

private:
    friend detail::Access;

    template <typename Function, typename... Arguments>
    auto call(Function function, Arguments... arguments) const {
        return function(table_.data(), table_.size(), arguments...);
    }

    Span<const uint64_t> table_;
};

/// A point on a mesh, with all that is known of it.
class SurfacePoint : public detail::Wrapper<sct_surface_point> {
public:
    using Wrapper::Wrapper;

    [[nodiscard]] Point3 point() const { return Point3(c_.point); }
    /// The direction of (b - a) x (c - a), for the triangle's corners a, b and c.
    [[nodiscard]] Direction3 normal() const { return Direction3(c_.normal); }
    [[nodiscard]] uint32_t triangle() const { return c_.triangle; }
    /// The weight of each corner, for blending colours, texture coordinates or smooth normals.
    [[nodiscard]] std::array<float, 3> weights() const {
        return {c_.weights[0], c_.weights[1], c_.weights[2]};
    }
};

/// A point on a triangle mesh, uniform over its area. Two words.
///
/// Vertices are a range of `Point3`, of three floats or of your engine's float vectors. They may
/// move afterwards: points follow them, and each triangle keeps its chance.
class Mesh
    : public detail::Sampler<Mesh, Point3, sct_mesh_sample, sct_fill_mesh, sct_fill_mesh_planar>,
      public detail::Described<sct_mesh> {
public:
    using Described::Described;

    /// Checks every triangle and writes the table. `indices` is a contiguous range of 16-bit or
    /// 32-bit integers, three for each triangle.
    template <typename Vertices, typename Indices>
    static Result<Mesh> make(Vertices &&vertices, Indices &&indices, Span<uint64_t> table) {
        using Index = std::remove_const_t<detail::Element<Indices>>;
        static_assert(std::is_same_v<Index, uint16_t> || std::is_same_v<Index, uint32_t> ||
                          std::is_same_v<Index, int32_t>,
                      "An index is a uint16_t, a uint32_t or an int32_t.");
        static_assert(!detail::is_fleeting<Indices>, "A mesh would outlive these indices.");
        const auto list = detail::strided(indices);
        sct_mesh mesh{};
        if constexpr (std::is_same_v<Index, uint16_t>) {
            mesh.indices_u16 = list.first;
        } else {
            mesh.indices = reinterpret_cast<const uint32_t *>(list.first);
        }
        const sct_status code = detail::validate(list);
        return code == SCT_OK ? prepared<Vertices>(mesh, vertices, list.count, table)
                              : Result<Mesh>(code);
    }

    /// With no indices: each triangle has the next three vertices.
    template <typename Vertices>
    static Result<Mesh> make(Vertices &&vertices, Span<uint64_t> table) {
        return prepared<Vertices>({}, vertices, detail::strided(vertices).count, table);
    }

    /// The point that `sample` would give, with its normal and its triangle.
    Result<SurfacePoint> surface_point(Rng &rng) const {
        return detail::query<SurfacePoint>(sct_mesh_surface_point, &c_, &rng.c());
    }

    /// The point and the normal of a `surface_point`, for each element. The ranges have the same
    /// length. They may be members of the same structs, but must not otherwise overlap.
    template <typename Points, typename Normals>
    Result<> fill_with_normals(Rng &rng, Points &&points, Normals &&normals) const {
        const auto places = detail::strided(points);
        const auto facings = detail::strided(normals);
        if (places.count != facings.count) {
            return Result<>(SCT_ERROR_LENGTH_MISMATCH);
        }
        if (const sct_status code = detail::validate(facings); code != SCT_OK) {
            return Result<>(code);
        }
        return Result<>(detail::write_values<Point3>(places, [&](std::size_t start, auto some) {
            return detail::write_values<Direction3>(
                facings.part(start, some.count), [&](std::size_t offset, auto part) {
                    return sct_fill_mesh_with_normals(
                        &c_, &rng.c(), some.part(offset, part.count).first, some.stride, part.first,
                        part.count, part.stride);
                });
        }));
    }

private:
    template <typename Vertices>
    static Result<Mesh> prepared(sct_mesh mesh, Vertices &vertices, std::size_t corners,
                                 Span<uint64_t> table) {
        static_assert(!detail::is_fleeting<Vertices>, "A mesh would outlive these vertices.");
        return detail::in_place<Point3>(detail::strided(vertices)).and_then([&](auto view) {
            mesh.vertices = view.first;
            mesh.vertex_count = view.count;
            mesh.vertex_stride = view.stride;
            mesh.triangle_count = corners / 3;
            mesh.table = table.data();
            const bool fits = corners % 3 == 0 && corners / 3 == table.size();
            const sct_status code = fits ? sct_mesh_prepare(&mesh) : SCT_ERROR_LENGTH_MISMATCH;
            return Result<Mesh>(std::in_place, [&](Mesh &out) {
                out = code == SCT_OK ? Mesh(mesh) : Mesh();
                return code;
            });
        });
    }
};

} // namespace sct
