// Directions about an axis.

#pragma once

#include "even.hpp"

namespace sct {

/// A cone, a hollow cone or a hemisphere. One word.
///
/// An axis is any finite vector but zero. A half angle is 0, or from 1e-12 to pi, the whole sphere.
class Cone : public detail::EvenSampler<Cone, Direction3, sct_cone_sample, sct_fill_cone,
                                        sct_fill_cone_planar, sct_fill_cone_even,
                                        sct_fill_cone_even_planar>,
             public detail::Described<sct_cone> {
public:
    using Described::Described;

    /// Uniform over the solid angle within `half_angle` of the axis.
    static Result<Cone> make(Vector3 axis, Angle half_angle) {
        return detail::build<Cone>(sct_cone_init, axis, half_angle.in_radians());
    }

    /// Uniform over the solid angle between two half angles: a deliberate near miss.
    static Result<Cone> hollow(Vector3 axis, Angle inner_half_angle, Angle outer_half_angle) {
        return detail::build<Cone>(sct_cone_hollow, axis, inner_half_angle.in_radians(),
                                   outer_half_angle.in_radians());
    }

    /// Uniform over the side of a surface that `axis`, its normal, points to.
    static Result<Cone> hemisphere(Vector3 axis) {
        return detail::build<Cone>(sct_cone_hemisphere, axis);
    }

    /// With density proportional to the cosine from `axis`: a diffuse bounce.
    static Result<Cone> cosine_hemisphere(Vector3 axis) {
        return detail::build<Cone>(sct_cone_cosine_hemisphere, axis);
    }

    /// The same shape about another axis. This is cheaper than building a cone.
    Result<Cone> with_axis(Vector3 axis) const {
        return detail::build<Cone>(sct_cone_with_axis, &c_, axis);
    }

    /// One direction about each of `axes`, such as the surface normals under sparks. An axis that
    /// is zero, NaN or infinite falls back to the cone's own. `out` has the same length. It may be
    /// `axes` itself, or another member of the same structs, but must not otherwise overlap them.
    template <typename Axes, typename Range>
    Result<> fill_about(Rng &rng, const Axes &axes, Range &&out) const {
        const auto to = detail::strided(out);
        return for_axes(axes, to.count, [&](std::size_t start, AxisView some) {
            const auto part_of_out = to.part(start, some.count);
            return detail::write_values<Value>(part_of_out, [&](std::size_t offset, auto part) {
                return sct_fill_cone_axes(&c_, &rng.c(), some.part(offset, part.count).first,
                                          some.stride, part.first, part.count, part.stride);
            });
        });
    }

    /// `fill_about`, into three ranges of floats. None may overlap another, or `axes`.
    template <typename Axes, typename X, typename Y, typename Z>
    Result<> fill_about_planar(Rng &rng, const Axes &axes, X &&x, Y &&y, Z &&z) const {
        return detail::plane_length<3>(x, y, z).and_then([&](std::size_t count) {
            return for_axes(axes, count, [&](std::size_t start, AxisView some) {
                return sct_fill_cone_axes_planar(&c_, &rng.c(), some.first, some.stride,
                                                 std::data(x) + start, std::data(y) + start,
                                                 std::data(z) + start, some.count);
            });
        });
    }

private:
    using AxisView = detail::Strided<const sct_vec3>;

    template <typename Axes, typename Use>
    static Result<> for_axes(const Axes &axes, std::size_t count, Use use) {
        const auto from = detail::strided(axes);
        return Result<>(from.count == count ? detail::read_vectors(from, use)
                                            : SCT_ERROR_LENGTH_MISMATCH);
    }
};

} // namespace sct
