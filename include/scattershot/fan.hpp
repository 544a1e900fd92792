// Spread for 2D games.

#pragma once

#include "even.hpp"
#include "shooters.hpp"

namespace sct {

/// A fan about an aim, as a sampler of directions. One word. It holds copies of both.
class FanShots : public detail::EvenSampler<FanShots, Direction2, sct_fan_shot, sct_fill_fan_shots,
                                            sct_fill_fan_shots_planar, sct_fill_fan_shots_even,
                                            sct_fill_fan_shots_even_planar> {
    friend class Fan;
    friend detail::Access;

    FanShots(const sct_fan &fan, sct_dir2 aim) : fan_(fan), aim_(aim) {}

    template <typename Function, typename... Arguments>
    auto call(Function function, Arguments... arguments) const {
        return function(&fan_, aim_, arguments...);
    }

    sct_fan fan_;
    sct_dir2 aim_;
};

/// How shots scatter in a plane. As a sampler it gives angles from the aim, one word each. Its half
/// angle or sigma is 0, or from 1e-12 to pi. `Fan()` is no spread.
class Fan : public detail::EvenSampler<Fan, Angle, sct_fan_angle_rad, sct_fill_fan_angles_rad,
                                       nullptr, sct_fill_fan_angles_even_rad, nullptr>,
            public detail::Described<sct_fan> {
public:
    using Described::Described;

    // Profiles.

    /// Every angle up to `half_width` either way is equally likely.
    static Result<Fan> uniform(Angle half_width) {
        return detail::build<Fan>(sct_fan_uniform, half_width.in_radians());
    }

    /// Up to `half_width` either way, as the mean of two uniform angles is.
    static Result<Fan> triangular(Angle half_width) {
        return detail::build<Fan>(sct_fan_triangular, half_width.in_radians());
    }

    /// It reaches 6.2 sigma.
    static Result<Fan> gaussian(Angle sigma) {
        return detail::build<Fan>(sct_fan_gaussian, sigma.in_radians());
    }

    /// A Gaussian cut off at `max_sigmas` either way, with no pile at the cuts.
    static Result<Fan> capped(Angle sigma, float max_sigmas) {
        return detail::build<Fan>(sct_fan_capped, sigma.in_radians(), max_sigmas);
    }

    // Shots.

    /// One shot, turned from `aim`. One word.
    [[nodiscard]] Direction2 shot(Direction2 aim, Rng &rng) const { return shots(aim).sample(rng); }

    /// For many: `fan.shots(aim).fill(rng, out)`.
    [[nodiscard]] FanShots shots(Direction2 aim) const { return {c_, aim}; }

    // Whole shots. Each has the bits of building the aim, `scaled(factor)`, `Rng::keyed` with the
    // key, and `shot`. It fails as they would, such as for a shooter that stands on its target.

    /// From one point at another.
    Result<Direction2> shoot_at(ShotKey key, Point2 from, Point2 to, float factor = 1) const {
        return detail::query<Direction2>(sct_fan_shoot_at, &c_, detail::remade(key), from, to,
                                         factor);
    }

    /// The same in a large world: it subtracts in doubles.
    Result<Direction2> shoot_at(ShotKey key, Point2d from, Point2d to, float factor = 1) const {
        return detail::query<Direction2>(sct_fan_shoot_at_f64, &c_, detail::remade(key), from, to,
                                         factor);
    }

    /// Along a vector of any length but zero.
    Result<Direction2> shoot_along(ShotKey key, Vector2 forward, float factor = 1) const {
        return detail::query<Direction2>(sct_fan_shoot_along, &c_, detail::remade(key), forward,
                                         factor);
    }

    /// For many shooters, on vector code. Every range has the length of `shots`. A shooter that
    /// fails gets a shot of all zeros. The others still fire, and the result is the first such
    /// error.
    template <typename Range>
    Result<> shoot_each(const Shooters2 &shooters, Range &&shots) const {
        return shooters.shoot(sct_fan_shoot_each, c_, detail::strided(shots), nullptr);
    }

    /// The same, but each shooter's `sct_status` goes to `statuses`, and not to the result.
    template <typename Range, typename Statuses>
    Result<> shoot_each(const Shooters2 &shooters, Range &&shots, Statuses &&statuses) const {
        const detail::Strided<sct_status> view = detail::strided(statuses);
        return shooters.shoot(sct_fan_shoot_each, c_, detail::strided(shots), &view);
    }

    // Sizes. Each keeps the profile. A share is from 1e-12 to 1.

    /// A Gaussian fan's sigma, or any other's half angle.
    [[nodiscard]] Angle scale() const { return *detail::query<Angle>(sct_fan_scale, &c_); }

    /// `factor` times as wide.
    Result<Fan> scaled(float factor) const {
        return detail::build<Fan>(sct_fan_scaled, &c_, factor);
    }

    /// With `share` of the shots `within` this angle of the aim, either way.
    Result<Fan> with_share_in_half_angle(float share, Angle within) const {
        return detail::build<Fan>(sct_fan_with_share_in_half_angle, &c_, share,
                                  within.in_radians());
    }

    /// With the same half angle as `other` holding `share` of the shots.
    Result<Fan> matching(const Fan &other, float share) const {
        return detail::build<Fan>(sct_fan_matching, &c_, &other.c_, share);
    }

    // Predictions, to within 1e-5.

    /// The angle either side of the aim that holds `share`. An uncapped Gaussian refuses 1.
    Result<Angle> half_angle(float share) const {
        return detail::query<Angle>(sct_fan_half_angle, &c_, share);
    }

    /// The chance that a shot flies between two angles, each within a turn of the aim.
    Result<float> hit_interval(Angle from, Angle to) const {
        return detail::query<float>(sct_fan_hit_interval, &c_, from.in_radians(), to.in_radians());
    }

    /// The largest factor for `scaled` at which `hit_interval` gives at least `chance`.
    Result<float> max_factor_for_interval(Angle from, Angle to, float chance) const {
        return detail::query<float>(sct_fan_max_factor_for_interval, &c_, from.in_radians(),
                                    to.in_radians(), chance);
    }
};

} // namespace sct
