// Positions.
//
//     point - point = vector    point + vector = point    point - vector = point

#pragma once

#include "vector.hpp"

namespace sct {
namespace detail {

template <std::size_t N, typename Scalar>
using CPoint = std::conditional_t<std::is_same_v<Scalar, double>, typename Space<N>::PointF64,
                                  typename Space<N>::Point>;

} // namespace detail

/// A position, in floats or, for a large world, in doubles.
///
/// Doubles never become a float point: 100 km from the origin, rounding moves it by up to 4 mm,
/// which turns an aim at 2 m by more than a rifle's spread. Every call that takes two points has an
/// overload that subtracts in doubles first, and your engine's double vectors choose it.
template <std::size_t N, typename Scalar = float>
struct Point : detail::Components<detail::CPoint<N, Scalar>, Scalar, N> {
    using Base = detail::Components<detail::CPoint<N, Scalar>, Scalar, N>;
    using Base::Base;

    Point() = default;

    template <std::size_t M = N, detail::If<M == 2> = 0>
    constexpr Point(Scalar x_, Scalar y_) : Base({x_, y_}) {}

    template <std::size_t M = N, detail::If<M == 3> = 0>
    constexpr Point(Scalar x_, Scalar y_, Scalar z_) : Base({x_, y_, z_}) {}

    /// From your engine's vector of the same precision.
    template <typename T, detail::If<detail::is_engine_vector_of<T, Scalar, N>> = 0>
    Point(const T &place)
        : Point(detail::recast<typename Base::C>(VectorTraits<T>::to_array(place))) {}

    /// A float point widens exactly.
    template <typename Wide = Scalar, detail::If<std::is_same_v<Wide, double>> = 0>
    Point(const Point<N, float> &place)
        : Point(detail::recast<typename Base::C>(detail::widened(place.to_array()))) {}

    template <typename T, detail::If<std::is_same_v<Scalar, float> &&
                                     (detail::is_engine_vector_of<T, double, N> ||
                                      std::is_same_v<T, Point<N, double>>)> = 0>
    explicit Point(const T &) {
        static_assert(detail::never<T>, "Rounding a point to floats before subtracting ruins an "
                                        "aim far from the origin. Use Point2d or Point3d.");
    }

    Point &operator+=(Vector<N> step) { return *this = *this + step; }
    Point &operator-=(Vector<N> step) { return *this = *this - step; }
};

using Point2 = Point<2>;
using Point3 = Point<3>;
using Point2d = Point<2, double>;
using Point3d = Point<3, double>;

/// The displacement from one point to another. Doubles are subtracted, and then rounded.
template <std::size_t N, typename Scalar>
[[nodiscard]] Vector<N> operator-(Point<N, Scalar> to, Point<N, Scalar> from) {
    if constexpr (std::is_same_v<Scalar, double>) {
        return Vector<N>(detail::Space<N>::between_f64(from, to));
    } else {
        return Vector<N>(detail::Space<N>::between(from, to));
    }
}

template <std::size_t N, typename Scalar>
[[nodiscard]] Point<N, Scalar> operator+(Point<N, Scalar> point, Vector<N> step) {
    if constexpr (std::is_same_v<Scalar, double>) {
        return Point<N, Scalar>(detail::Space<N>::moved_f64(point, step));
    } else {
        return Point<N, Scalar>(detail::Space<N>::moved(point, step));
    }
}

template <std::size_t N, typename Scalar>
[[nodiscard]] Point<N, Scalar> operator-(Point<N, Scalar> point, Vector<N> step) {
    return point + -step;
}

// Operators that make no sense for points, each with a compile error that says why.

template <std::size_t N, typename A, typename B>
Point<N, A> operator+(Point<N, A> point, Point<N, B>) {
    static_assert(detail::never<A>, "Points cannot be added: the sum would depend on where the "
                                    "origin is. Subtract two points, or add a vector to one.");
    return point;
}

template <std::size_t N, typename Scalar>
Point<N, Scalar> operator*(Point<N, Scalar> point, double) {
    static_assert(detail::never<Scalar>, "A point cannot be scaled: the result would depend on "
                                         "where the origin is. Scale its vector from an anchor.");
    return point;
}

} // namespace sct
