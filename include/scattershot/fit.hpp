// A spread from the holes that one made.

#pragma once

#include "in_place.hpp"
#include "spread.hpp"

namespace sct {

/// What a group of holes says of the spread that made it. Every length is over the distance to the
/// target, as a spread's scales are.
class Fit : public detail::Wrapper<sct_fit> {
public:
    using Wrapper::Wrapper;

    /// From a range of two holes or more: `Vector2`, pairs of floats or your engine's float
    /// vectors. They are measured on a target at `distance`, in its unit.
    template <typename Holes>
    static Result<Fit> to_holes(const Holes &holes, float distance) {
        return detail::in_place<Vector2>(detail::strided(holes)).and_then([&](auto view) {
            return detail::build<Fit>(sct_fit_to_holes, view.first, view.count, view.stride,
                                      distance);
        });
    }

    /// The mean of the holes. The rest is measured from here.
    [[nodiscard]] Vector2 centre() const { return Vector2(c_.centre); }
    /// A round Gaussian's sigma, without bias for any number of holes.
    [[nodiscard]] float sigma() const { return c_.sigma; }
    /// The ends of the exact 95% confidence interval for that sigma.
    [[nodiscard]] float sigma_low() const { return c_.sigma_low; }
    [[nodiscard]] float sigma_high() const { return c_.sigma_high; }
    /// Each axis's own sigma, without bias. Where they differ, the pattern is not round.
    [[nodiscard]] Vector2 axis_sigmas() const { return Vector2(c_.axis_sigmas); }
    /// For `Spread::curve`, with scales of 1. It follows any round pattern.
    [[nodiscard]] auto radii() const {
        return detail::recast<std::array<float, SCT_MAX_CURVE_RADII>>(c_.radii);
    }
};

} // namespace sct
