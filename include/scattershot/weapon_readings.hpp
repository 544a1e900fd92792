// What a weapon can tell of a gun at any moment, without changing it.

#pragma once

#include "conditions.hpp"
#include "shot.hpp"
#include "text.hpp"
#include "weapon_state.hpp"

namespace sct::detail {

/// The part of `Weapon` and `Weapon2` that serves the camera, the crosshair and an AI.
template <typename Scatter>
class WeaponReadings : public Wrapper<typename WeaponCalls<Scatter>::Weapon> {
    using Calls = WeaponCalls<Scatter>;
    using Base = Wrapper<typename Calls::Weapon>;

public:
    using Base::Base;
    using Reading = detail::Reading<Scatter>;
    /// An `Aim`, or a `Direction2` in 2D.
    using Aiming = typename Calls::Aiming;
    /// A `Direction3`, or a `Direction2` in 2D.
    using Pellet = typename Calls::Pellet;

    /// The spreads and the recoil that a shot fired at `time_us` would have. A multiplier, from 0
    /// to 1000, scales the spreads on top of what the file does.
    Result<Reading> read(const WeaponState &state, Time time_us, float multiplier = 1) const {
        return read_by(Calls::read, state, time_us, multiplier);
    }

    /// The same, under any conditions.
    Result<Reading> read_with(const WeaponState &state, Time time_us,
                              const Conditions &conditions) const {
        const sct_conditions for_c = conditions.c();
        return read_by(Calls::read_with, state, time_us, &for_c);
    }

    /// The player's `aim`, turned by the recoil. A camera that looks along it has the centre of the
    /// next shot's group in the middle of the screen.
    Result<Aiming> view(const WeaponState &state, const Aiming &aim, Time time_us,
                        const Conditions &conditions = {}) const {
        const sct_conditions for_c = conditions.c();
        return query<Aiming>(timed(Calls::view), &this->c_, &state.c(), Calls::argument(aim),
                             time_us, &for_c);
    }

    /// How much a modifier counts: from 0 to 1, or more if it stacks. The camera's zoom can follow
    /// that of the sights.
    Result<float> weight(const WeaponState &state, Time time_us, CString name) const {
        return query<float>(timed(Calls::weight), &this->c_, &state.c(), time_us, name.data);
    }

    /// The earliest time, from `from_us` on, at which the rate lets the gun fire. Fire at that very
    /// time, even between two ticks, and the tick rate cannot matter. It fails if there is no rate.
    Result<int64_t> next_shot_us(const WeaponState &state, Time from_us) const {
        return query<int64_t>(timed(Calls::next_shot), &this->c_, &state.c(), from_us);
    }

    /// The smallest circle about the group's centre that holds `share` of the pellets, for a shot
    /// fired at `time_us`. It is on the plane one unit ahead of a camera that looks along the
    /// recoil. This and the other answers are within 0.003 of the real shots, and draw nothing.
    Result<float> radius(const WeaponState &state, Time time_us, float share,
                         const Conditions &conditions = {}) const {
        return answer<float>(Calls::radius, state, time_us, conditions, share);
    }

    /// That radius for a crosshair, in a view whose `full_fov` spans `screen_pixels`.
    Result<float> radius_pixels(const WeaponState &state, Time time_us, float share, Angle full_fov,
                                float screen_pixels, const Conditions &conditions = {}) const {
        return answer<float>(Calls::radius_pixels, state, time_us, conditions, share,
                             full_fov.in_radians(), screen_pixels);
    }

    /// A pellet's chance of hitting a disc on the plane one unit ahead of the player's aim.
    Result<float> hit_disc(const WeaponState &state, Time time_us, Vector2 centre,
                           float disc_radius, const Conditions &conditions = {}) const {
        return answer<float>(Calls::hit_disc, state, time_us, conditions, centre, disc_radius);
    }

    /// The same, for a rectangle.
    Result<float> hit_rect(const WeaponState &state, Time time_us, Vector2 min_corner,
                           Vector2 max_corner, const Conditions &conditions = {}) const {
        return answer<float>(Calls::hit_rect, state, time_us, conditions, min_corner, max_corner);
    }

    /// In 2D, the angle either side of the recoil that holds `share` of the pellets.
    Result<Angle> half_angle(const WeaponState &state, Time time_us, float share,
                             const Conditions &conditions = {}) const {
        return answer<Angle>(Calls::half_angle, state, time_us, conditions, share);
    }

    /// In 2D, a pellet's chance of flying between two angles, each within a turn of the aim.
    Result<float> hit_interval(const WeaponState &state, Time time_us, Angle from, Angle to,
                               const Conditions &conditions = {}) const {
        return answer<float>(Calls::hit_interval, state, time_us, conditions, from.in_radians(),
                             to.in_radians());
    }

    /// An even set of trial shots, as `fire_with` might fire them, for the engine to cast as rays.
    /// Each takes the reading's `pellet_count` places of `out` in a row. `aim_error` is the
    /// shooter's own, and adds to the shared error; pass `{}` for none. It draws one word, and
    /// changes no state.
    template <typename Range>
    Result<> fill_trials(const WeaponState &state, const Aiming &aim, Time time_us,
                         const Conditions &conditions, const Scatter &aim_error, Rng &rng,
                         Range &&out) const {
        const sct_conditions for_c = conditions.c();
        return Result<>(write_at_once<Pellet>(strided(out), [&](auto all) {
            return timed(Calls::fill_trials)(&this->c_, &state.c(), Calls::argument(aim), time_us,
                                             &for_c, &aim_error.c(), &rng.c(), all.first, all.count,
                                             all.stride);
        }));
    }

private:
    template <typename Answer, typename Call, typename... Arguments>
    Result<Answer> answer(Call call, const WeaponState &state, Time time_us,
                          const Conditions &conditions, Arguments... arguments) const {
        const sct_conditions for_c = conditions.c();
        return query<Answer>(timed(call), &this->c_, &state.c(), time_us, &for_c, arguments...);
    }

    template <typename Call, typename Given>
    Result<Reading> read_by(Call call, const WeaponState &state, Time time_us,
                            Given conditions) const {
        return {std::in_place, [&](Reading &out) {
                    typename Reading::C now{};
                    const sct_status code =
                        timed(call)(&this->c_, &state.c(), time_us, conditions, &now);
                    const auto recoil = from_c<typename Scatter::Value>(now.*Calls::recoil);
                    out = {Scatter(now.spread),
                           Scatter(now.pellet_spread),
                           now.pellet_scale,
                           now.heat,
                           recoil,
                           now.pellet_count};
                    return code;
                }};
    }
};

} // namespace sct::detail
