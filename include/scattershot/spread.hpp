// How shots scatter about an aim.

#pragma once

#include "aim.hpp"
#include "even.hpp"
#include "shooters.hpp"

#include <initializer_list>

namespace sct {

/// A spread along an aim, as a sampler of directions. One word. It holds copies of both.
class Shots : public detail::EvenSampler<Shots, Direction3, sct_spread_shot, sct_fill_shots,
                                         sct_fill_shots_planar, sct_fill_shots_even,
                                         sct_fill_shots_even_planar> {
    friend class Spread;
    friend detail::Access;

    Shots(const sct_spread &spread, const sct_aim &aim) : spread_(spread), aim_(aim) {}

    template <typename Function, typename... Arguments>
    auto call(Function function, Arguments... arguments) const {
        return function(&spread_, &aim_, arguments...);
    }

    sct_spread spread_;
    sct_aim aim_;
};

/// A round or square profile with a scale for each axis. As a sampler it gives offsets, one word
/// each, in the unit of the scales. `Spread()` is no spread.
///
/// A shot goes through its offset on the plane one unit ahead of the muzzle. So for shots a scale
/// is the tangent of an angle, and the group at distance d is d times the offset. Each scale is 0,
/// or from 1e-12 to 1e12.
class Spread : public detail::EvenSampler<Spread, Vector2, sct_spread_offset, sct_fill_offsets,
                                          sct_fill_offsets_planar, sct_fill_offsets_even,
                                          sct_fill_offsets_even_planar>,
               public detail::Described<sct_spread> {
public:
    using Described::Described;

    // Profiles.

    /// With a standard deviation, never a variance, for each axis. It reaches 6.5 sigma.
    static Result<Spread> gaussian(float sigma_x, float sigma_y) {
        return detail::build<Spread>(sct_spread_gaussian, sigma_x, sigma_y);
    }

    /// A Gaussian cut off at the ellipse of `max_sigmas`, with no pile on the rim.
    static Result<Spread> capped(float sigma_x, float sigma_y, float max_sigmas) {
        return detail::build<Spread>(sct_spread_capped, sigma_x, sigma_y, max_sigmas);
    }

    /// The radius times u^exponent: 0 is a ring, 0.5 the uniform disc, and 1 crowds the centre.
    static Result<Spread> power(float radius_x, float radius_y, float exponent) {
        return detail::build<Spread>(sct_spread_power, radius_x, radius_y, exponent);
    }

    /// A designer's table of 2 to 17 radii that never fall, at evenly spaced shares of the shots.
    template <typename Floats>
    static Result<Spread> curve(float scale_x, float scale_y, const Floats &radii) {
        const Span<const float> view = span(std::data(radii), std::size(radii));
        return detail::build<Spread>(sct_spread_curve, scale_x, scale_y, view.data(), view.size());
    }

    static Result<Spread> curve(float scale_x, float scale_y, std::initializer_list<float> radii) {
        return curve(scale_x, scale_y, span(radii.begin(), radii.size()));
    }

    /// Uniform in a rectangle, so x and y are independent. A half size of 0 leaves a line.
    static Result<Spread> uniform_box(float half_width, float half_height) {
        return detail::build<Spread>(sct_spread_uniform_box, half_width, half_height);
    }

    /// In a rectangle, with each axis drawn as the mean of two uniform numbers is.
    static Result<Spread> triangular(float half_width, float half_height) {
        return detail::build<Spread>(sct_spread_triangular, half_width, half_height);
    }

    /// The round Gaussian whose groups of 2 to 30 shots average `mean_diameter` at `distance`.
    static Result<Spread> gaussian_from_group(uint32_t group_shots, float mean_diameter,
                                              float distance) {
        return detail::build<Spread>(sct_spread_gaussian_from_group, group_shots, mean_diameter,
                                     distance);
    }

    // Shots.

    /// One shot, with the offset's x to the aim's right and its y up. One word.
    [[nodiscard]] Direction3 shot(const Aim &aim, Rng &rng) const {
        return Direction3(sct_spread_shot(&c_, &aim.c(), &rng.c()));
    }

    /// For many: `spread.shots(aim).fill(rng, out)`.
    [[nodiscard]] Shots shots(const Aim &aim) const { return {c_, aim.c()}; }

    // Whole shots. Each has the bits of building the aim, `scaled(factor)`, `Rng::keyed` with the
    // key, and `shot`. It fails as they would, such as for a shooter that stands on its target.

    /// From one point at another.
    Result<Direction3> shoot_at(ShotKey key, Point3 from, Point3 to, Vector3 up, float factor = 1,
                                Handedness hand = Handedness::right) const {
        return detail::query<Direction3>(sct_spread_shoot_at, &c_, detail::remade(key), from, to,
                                         up, factor, static_cast<sct_handedness>(hand));
    }

    /// The same in a large world: it subtracts in doubles.
    Result<Direction3> shoot_at(ShotKey key, Point3d from, Point3d to, Vector3 up, float factor = 1,
                                Handedness hand = Handedness::right) const {
        return detail::query<Direction3>(sct_spread_shoot_at_f64, &c_, detail::remade(key), from,
                                         to, up, factor, static_cast<sct_handedness>(hand));
    }

    /// Along a vector of any length but zero.
    Result<Direction3> shoot_along(ShotKey key, Vector3 forward, Vector3 up, float factor = 1,
                                   Handedness hand = Handedness::right) const {
        return detail::query<Direction3>(sct_spread_shoot_along, &c_, detail::remade(key), forward,
                                         up, factor, static_cast<sct_handedness>(hand));
    }

    /// For many shooters, on vector code. Every range has the length of `shots`. A shooter that
    /// fails gets a shot of all zeros. The others still fire, and the result is the first such
    /// error.
    template <typename Range>
    Result<> shoot_each(const Shooters &shooters, Range &&shots) const {
        return shooters.shoot(sct_spread_shoot_each, c_, detail::strided(shots), nullptr);
    }

    /// The same, but each shooter's `sct_status` goes to `statuses`, and not to the result.
    template <typename Range, typename Statuses>
    Result<> shoot_each(const Shooters &shooters, Range &&shots, Statuses &&statuses) const {
        const detail::Strided<sct_status> view = detail::strided(statuses);
        return shooters.shoot(sct_spread_shoot_each, c_, detail::strided(shots), &view);
    }

    // Sizes. Each keeps the profile and the ratio of the scales. A share is from 1e-12 to 1.

    /// A Gaussian's sigmas, or any other profile's outermost radii.
    [[nodiscard]] Vector2 scale() const { return *detail::query<Vector2>(sct_spread_scale, &c_); }

    /// `factor` times as large: for bloom, stance or range.
    Result<Spread> scaled(float factor) const {
        return detail::build<Spread>(sct_spread_scaled, &c_, factor);
    }

    /// With this angle, below pi / 2, from the aim to the rim or to the middle of a square's side.
    /// A Gaussian fails: use `with_sigma_angle`, or `with_share_in_half_angle(1, angle)` to place
    /// its cap.
    Result<Spread> with_half_angle(Angle half_angle) const {
        return detail::build<Spread>(sct_spread_with_half_angle, &c_, half_angle.in_radians());
    }

    /// The same, for the angle from rim to rim.
    Result<Spread> with_full_angle(Angle full_angle) const {
        return detail::build<Spread>(sct_spread_with_full_angle, &c_, full_angle.in_radians());
    }

    /// A Gaussian, capped or not, with this angle from the aim to its larger sigma.
    Result<Spread> with_sigma_angle(Angle sigma) const {
        return detail::build<Spread>(sct_spread_with_sigma_angle, &c_, sigma.in_radians());
    }

    /// With `share` of the shots within `within_radius` of the aim at `distance`, in the same unit.
    Result<Spread> with_share_in_radius(float share, float within_radius, float distance) const {
        return detail::build<Spread>(sct_spread_with_share_in_radius, &c_, share, within_radius,
                                     distance);
    }

    /// With `share` of the shots within `half_angle` of the aim.
    Result<Spread> with_share_in_half_angle(float share, Angle half_angle) const {
        return detail::build<Spread>(sct_spread_with_share_in_half_angle, &c_, share,
                                     half_angle.in_radians());
    }

    /// With the same circle as `other` holding `share` of the shots.
    Result<Spread> matching(const Spread &other, float share) const {
        return detail::build<Spread>(sct_spread_matching, &c_, &other.c_, share);
    }

    // Predictions, to within 1e-5. Lengths are in the unit of the offsets and measured from the
    // aim, so for shots divide a target's place and size by its distance.

    /// The radius that holds `share` of the shots. An uncapped Gaussian refuses 1.
    Result<float> radius(float share) const {
        return detail::query<float>(sct_spread_radius, &c_, share);
    }

    /// That radius for a crosshair, in a view whose `full_fov` spans `screen_pixels`.
    Result<float> radius_pixels(float share, Angle full_fov, float screen_pixels) const {
        return detail::query<float>(sct_spread_radius_pixels, &c_, share, full_fov.in_radians(),
                                    screen_pixels);
    }

    /// The chance of hitting a disc.
    Result<float> hit_disc(Vector2 centre, float disc_radius) const {
        return detail::query<float>(sct_spread_hit_disc, &c_, centre, disc_radius);
    }

    /// The chance of hitting a rectangle.
    Result<float> hit_rect(Vector2 min_corner, Vector2 max_corner) const {
        return detail::query<float>(sct_spread_hit_rect, &c_, min_corner, max_corner);
    }

    /// The largest factor for `scaled` at which `hit_disc` gives at least `chance`.
    Result<float> max_factor_for_disc(Vector2 centre, float disc_radius, float chance) const {
        return detail::query<float>(sct_spread_max_factor_for_disc, &c_, centre, disc_radius,
                                    chance);
    }

    /// The largest factor for `scaled` at which `hit_rect` gives at least `chance`.
    Result<float> max_factor_for_rect(Vector2 min_corner, Vector2 max_corner, float chance) const {
        return detail::query<float>(sct_spread_max_factor_for_rect, &c_, min_corner, max_corner,
                                    chance);
    }

    // Targets in the world.

    /// The chance of hitting a sphere, to within 1e-3: 0 behind the muzzle, and 1 from inside.
    Result<float> hit_sphere(const Aim &aim, Vector3 muzzle_to_centre, float sphere_radius) const {
        return detail::query<float>(sct_spread_hit_sphere, &c_, &aim.c(), muzzle_to_centre,
                                    sphere_radius);
    }

    /// For games that roll first: a shot that follows the spread, given that it `hits` that sphere
    /// or else misses it. Its work is bounded, and it fails if the spread has no such shot.
    Result<Direction3> certain_shot_for_sphere(ShotKey key, const Aim &aim,
                                               Vector3 muzzle_to_centre, float sphere_radius,
                                               bool hits) const {
        return detail::query<Direction3>(sct_spread_certain_shot_for_sphere, &c_, key, &aim.c(),
                                         muzzle_to_centre, sphere_radius,
                                         static_cast<uint32_t>(hits));
    }

    /// The same, for the target of `hit_rect`.
    Result<Direction3> certain_shot_for_rect(ShotKey key, const Aim &aim, Vector2 min_corner,
                                             Vector2 max_corner, bool hits) const {
        return detail::query<Direction3>(sct_spread_certain_shot_for_rect, &c_, key, &aim.c(),
                                         min_corner, max_corner, static_cast<uint32_t>(hits));
    }
};

} // namespace sct
