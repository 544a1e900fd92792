// Directions.
//
//     direction * length = vector    -direction

#pragma once

#include "angle.hpp"
#include "point.hpp"

namespace sct {

/// A vector whose length is within 5e-7 of 1. It can stand wherever a call takes a vector.
template <std::size_t N>
struct Direction : detail::Components<typename detail::Space<N>::Direction, float, N> {
    using Base = detail::Components<typename detail::Space<N>::Direction, float, N>;
    using Base::Base;

    /// 16 bits in 2D, and 32 in 3D.
    using Code = typename detail::Space<N>::Code;

    /// The direction of any finite vector but zero, however tiny or huge.
    static Result<Direction> make(Vector<N> vector) {
        return detail::build<Direction>(Space::direction_of, vector);
    }

    /// From one point toward another. It fails if they coincide.
    static Result<Direction> between(Point<N> from, Point<N> to) {
        return detail::build<Direction>(Space::direction_between, from, to);
    }

    /// The same for a large world: it subtracts in doubles.
    static Result<Direction> between(Point<N, double> from, Point<N, double> to) {
        return detail::build<Direction>(Space::direction_between_f64, from, to);
    }

    operator Vector<N>() const { return Vector<N>(detail::recast<typename Space::Vector>(*this)); }

    /// From 0 to pi, and accurate near both ends.
    [[nodiscard]] Angle angle_between(Direction other) const {
        return Angle::from_radians(Space::angle_between(*this, other));
    }

    /// For the wire: to within 0.062 mrad in 2D, and 0.044 in 3D. The sender and the receiver must
    /// both fire from the unpacked value.
    Result<Code> pack() const { return detail::query<Code>(Space::pack, *this); }

    /// Any bits give a valid direction.
    [[nodiscard]] static Direction unpack(Code code) { return Direction(Space::unpack(code)); }

    // In 2D only.

    /// At an angle from +x.
    static Result<Direction> from_heading(Angle heading) {
        static_assert(N == 2, "Only a Direction2 has a heading.");
        return detail::build<Direction>(sct_dir2_from_heading, heading.in_radians());
    }

    /// The angle from +x, from -pi to pi.
    [[nodiscard]] Angle heading() const {
        static_assert(N == 2, "Only a Direction2 has a heading.");
        return Angle::from_radians(sct_dir2_heading_rad(*this));
    }

    /// The shorter turn onto another direction, from -pi to pi.
    [[nodiscard]] Angle angle_to(Direction other) const {
        static_assert(N == 2, "A turn has a sign only in 2D. Use angle_between.");
        return Angle::from_radians(sct_dir2_angle_to_rad(*this, other));
    }

    /// The length stays 1, however often it is rotated.
    Result<Direction> rotated(Angle angle) const {
        static_assert(N == 2, "An angle alone turns only a Direction2.");
        return detail::build<Direction>(sct_dir2_rotated, *this, angle.in_radians());
    }

private:
    using Space = detail::Space<N>;
};

using Direction2 = Direction<2>;
using Direction3 = Direction<3>;

template <std::size_t N>
[[nodiscard]] Vector<N> operator*(Direction<N> direction, float length) {
    return Vector<N>(detail::Space<N>::along(direction, length));
}

template <std::size_t N>
[[nodiscard]] Vector<N> operator*(float length, Direction<N> direction) {
    return direction * length;
}

template <std::size_t N>
[[nodiscard]] Direction<N> operator-(Direction<N> direction) {
    return Direction<N>(detail::recast<typename Direction<N>::C>(direction * -1.0f));
}

template <std::size_t N, typename Scalar>
Point<N, Scalar> operator+(Point<N, Scalar> point, Direction<N>) {
    static_assert(detail::never<Scalar>,
                  "A direction does not say how far. Write point + direction * distance.");
    return point;
}

} // namespace sct
