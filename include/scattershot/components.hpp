// What points, vectors, directions and quaternions have in common.

#pragma once

#include "c_bridge.hpp"
#include "vector_traits.hpp"

#include <cstring>

namespace sct::detail {

/// The C structs and functions for `N` dimensions.
template <std::size_t N>
struct Space;

template <>
struct Space<2> {
    using Point = sct_point2;
    using PointF64 = sct_point2d;
    using Vector = sct_vec2;
    using Direction = sct_dir2;
    using Code = uint16_t;
    static constexpr auto between = sct_vec2_between;
    static constexpr auto between_f64 = sct_vec2_between_f64;
    static constexpr auto along = sct_vec2_along;
    static constexpr auto moved = sct_point2_moved;
    static constexpr auto moved_f64 = sct_point2_moved_f64;
    static constexpr auto direction_of = sct_dir2_from_vec;
    static constexpr auto direction_between = sct_dir2_between;
    static constexpr auto direction_between_f64 = sct_dir2_between_f64;
    static constexpr auto angle_between = sct_dir2_angle_between_rad;
    static constexpr auto pack = sct_dir2_pack;
    static constexpr auto unpack = sct_dir2_unpack;
};

template <>
struct Space<3> {
    using Point = sct_point3;
    using PointF64 = sct_point3d;
    using Vector = sct_vec3;
    using Direction = sct_dir3;
    using Code = uint32_t;
    static constexpr auto between = sct_vec3_between;
    static constexpr auto between_f64 = sct_vec3_between_f64;
    static constexpr auto along = sct_vec3_along;
    static constexpr auto moved = sct_point3_moved;
    static constexpr auto moved_f64 = sct_point3_moved_f64;
    static constexpr auto direction_of = sct_dir3_from_vec;
    static constexpr auto direction_between = sct_dir3_between;
    static constexpr auto direction_between_f64 = sct_dir3_between_f64;
    static constexpr auto angle_between = sct_dir3_angle_between_rad;
    static constexpr auto pack = sct_dir3_pack;
    static constexpr auto unpack = sct_dir3_unpack;
};

/// The same components, in another struct or an array.
template <typename To, typename From>
To recast(const From &from) {
    static_assert(sizeof(To) == sizeof(From) && std::is_trivial_v<To>);
    To to;
    std::memcpy(&to, &from, sizeof to);
    return to;
}

/// Each component as a double, which is exact.
template <typename Scalar, std::size_t N>
std::array<double, N> widened(const std::array<Scalar, N> &narrow) {
    std::array<double, N> wide{};
    for (std::size_t axis = 0; axis < N; ++axis) {
        wide[axis] = static_cast<double>(narrow[axis]);
    }
    return wide;
}

/// A C struct of `N` scalars. Deriving from it gives `x`, `y` and `z`, and lets C take the value.
template <typename Struct, typename Scalar, std::size_t N>
struct Components : Struct {
    using C = Struct;
    static constexpr std::size_t dimensions = N;

    constexpr Components() : C{} {}
    constexpr explicit Components(const C &from_c) : C(from_c) {}

    [[nodiscard]] std::array<Scalar, N> to_array() const {
        return recast<std::array<Scalar, N>, C>(*this);
    }

    /// The same value as your engine's vector, which needs `VectorTraits`.
    template <typename T>
    [[nodiscard]] T as() const {
        if constexpr (is_engine_vector_of<T, double, N>) {
            return VectorTraits<T>::from_array(widened(to_array()));
        } else {
            static_assert(is_engine_vector_of<T, float, N>,
                          "This type needs sct::VectorTraits, with the same number of components.");
            static_assert(std::is_same_v<Scalar, float>,
                          "A float vector would lose this point's precision. Use one of doubles.");
            return VectorTraits<T>::from_array(to_array());
        }
    }

    friend bool operator==(const Components &a, const Components &b) {
        return a.to_array() == b.to_array();
    }
    friend bool operator!=(const Components &a, const Components &b) { return !(a == b); }
};

} // namespace sct::detail
