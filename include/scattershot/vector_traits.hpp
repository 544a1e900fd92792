// Conversions to and from an engine's own vectors.

#pragma once

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace sct {

/// Specialise this for a vector of floats or doubles. It then converts by itself to a point or a
/// vector, `as<T>()` converts back, and fills write to it.
///
///     template <>
///     struct sct::VectorTraits<Vec> {
///         static std::array<float, 3> to_array(const Vec &v) { return {v.X, v.Y, v.Z}; }
///         static Vec from_array(const std::array<float, 3> &a) { return {a[0], a[1], a[2]}; }
///     };
///
/// Both must only copy. A quaternion's order is x, y, z, w.
template <typename T>
struct VectorTraits {};

/// The traits of any vector with `operator[]`, such as GLM's, Eigen's, Godot's and Unreal's.
///
///     template <>
///     struct sct::VectorTraits<glm::vec3> : sct::IndexedVector<glm::vec3, 3> {};
template <typename T, int N>
struct IndexedVector {
    using Array = std::array<std::decay_t<decltype(std::declval<const T &>()[0])>, std::size_t{N}>;

    static Array to_array(const T &vector) {
        Array array{};
        for (int axis = 0; axis < N; ++axis) {
            array[static_cast<std::size_t>(axis)] = vector[axis];
        }
        return array;
    }

    static T from_array(const Array &array) {
        T vector{};
        for (int axis = 0; axis < N; ++axis) {
            vector[axis] = array[static_cast<std::size_t>(axis)];
        }
        return vector;
    }
};

namespace detail {

template <typename T, typename Scalar, std::size_t N, typename = void>
inline constexpr bool is_engine_vector_of = false;

/// Whether `T` has traits, and they give `N` of `Scalar`.
template <typename T, typename Scalar, std::size_t N>
inline constexpr bool is_engine_vector_of<
    T, Scalar, N,
    std::enable_if_t<std::is_same_v<decltype(VectorTraits<T>::to_array(std::declval<const T &>())),
                                    std::array<Scalar, N>>>> = true;

template <typename T, std::size_t N>
inline constexpr bool is_engine_vector =
    is_engine_vector_of<T, float, N> || is_engine_vector_of<T, double, N>;

/// Takes a template out of overload resolution unless the condition holds.
template <bool Condition>
using If = std::enable_if_t<Condition, int>;

} // namespace detail
} // namespace sct
