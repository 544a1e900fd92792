// Displacements.
//
//     vector + vector    vector - vector    -vector    vector * float
//
// Each operator is a call into the library, out of reach of -ffast-math and fused multiply-add.
// They are for setting up a shot. Your engine's vectors are the ones for inner loops.

#pragma once

#include "components.hpp"

namespace sct {

/// A displacement: it has a length and a direction, but no place.
template <std::size_t N>
struct Vector : detail::Components<typename detail::Space<N>::Vector, float, N> {
    using Base = detail::Components<typename detail::Space<N>::Vector, float, N>;
    using Base::Base;

    Vector() = default;

    template <std::size_t M = N, detail::If<M == 2> = 0>
    constexpr Vector(float x_, float y_) : Base({x_, y_}) {}

    template <std::size_t M = N, detail::If<M == 3> = 0>
    constexpr Vector(float x_, float y_, float z_) : Base({x_, y_, z_}) {}

    /// From your engine's vector. Doubles are rounded, which costs a displacement only its last
    /// digits, wherever in the world it is.
    template <typename T, detail::If<detail::is_engine_vector<T, N>> = 0>
    Vector(const T &vector) : Vector(rounded(VectorTraits<T>::to_array(vector))) {}

    Vector &operator+=(Vector other) { return *this = *this + other; }
    Vector &operator-=(Vector other) { return *this = *this - other; }

private:
    using Space = detail::Space<N>;

    static auto rounded(const std::array<float, N> &array) {
        return detail::recast<typename Space::Vector>(array);
    }
    static auto rounded(const std::array<double, N> &array) {
        return Space::between_f64({}, detail::recast<typename Space::PointF64>(array));
    }
};

using Vector2 = Vector<2>;
using Vector3 = Vector<3>;

template <std::size_t N>
[[nodiscard]] Vector<N> operator+(Vector<N> a, Vector<N> b) {
    using Space = detail::Space<N>;
    const auto tip = Space::moved(detail::recast<typename Space::Point>(a), b);
    return Vector<N>(detail::recast<typename Space::Vector>(tip));
}

template <std::size_t N>
[[nodiscard]] Vector<N> operator*(Vector<N> vector, float factor) {
    using Space = detail::Space<N>;
    return Vector<N>(Space::along(detail::recast<typename Space::Direction>(vector), factor));
}

template <std::size_t N>
[[nodiscard]] Vector<N> operator*(float factor, Vector<N> vector) {
    return vector * factor;
}

template <std::size_t N>
[[nodiscard]] Vector<N> operator-(Vector<N> vector) {
    return vector * -1.0f;
}

template <std::size_t N>
[[nodiscard]] Vector<N> operator-(Vector<N> a, Vector<N> b) {
    return a + -b;
}

} // namespace sct
