// `sct_bloom`, with curves that take a braced list or a range of keys.
//
// Written by `cargo xtask header` from crates/ffi: make changes there.
// clang-format off

#pragma once

#include "heat_curve.hpp"

#include <cstring>

namespace sct {

/// How the spreads grow under fire. Shots add heat, from 0 to 1, and the heat sets their scale.
///
/// A curve or a half-life takes the place of the settings that it names. Unless those have their
/// defaults, building the weapon fails with `SCT_ERROR_CONFLICT`.
struct Bloom {
    Bloom() : Bloom(sct_weapon_settings_default().bloom) {}
    Bloom(const sct_bloom &c) { std::memcpy(static_cast<void *>(this), &c, sizeof c); }

    operator sct_bloom() const {
        sct_bloom c;
        std::memcpy(&c, static_cast<const void *>(this), sizeof c);
        return c;
    }

    /// The scale when cold: 0, or from 1e-12 to 1000. 1 by default.
    float min_scale;
    /// The scale at full heat, from `min_scale` to 1000, with a straight line between. 1 by default.
    float max_scale;
    /// What a shot adds once it has left: 0, the default, or from 1e-12 to 1.
    float heat_per_shot;
    /// How long after a shot the heat starts to fall. 150 ms by default.
    uint32_t cool_delay_us;
    /// How long full heat then takes to reach zero, at a steady rate. 500 ms by default.
    uint32_t cool_us;
    /// A first shot, or one at least this long after the last shot or added heat, has no shared
    /// error from bloom. 0, the default, turns that off.
    uint32_t exact_after_us;
    /// No shot is exact with a multiplier above this, such as in mid-air. From 0 to 1000, which is
    /// the default.
    float exact_max_multiplier;
    /// In place of `cool_us`: the heat halves in this time. 0, the default, turns that off.
    uint32_t cool_half_life_us;
    /// A term that each shot adds for an instant, to linger as those of `sct_conditions` do: 0, the
    /// default, or from 1e-12 to 1000. It needs `term_half_life_us`.
    float shot_term;
    /// Terms linger: the scale that they give a cold weapon, sqrt(1 + terms^2), halves in this
    /// time, but never falls below that of the present ones. With 0, the default, they end at once.
    uint32_t term_half_life_us;
    /// A term that is always present, for a modifier to give: 0, the default, or from 1e-12 to 1000.
    float term;
    /// In place of the scales and the curves: the size that the shared error grows to, from 1e-12
    /// to pi. Sustained fire reaches it, since cooling comes off first. 0, the default, turns that
    /// off. Each size is in the terms that a file gave the spread in, or else is a scale.
    float max_size;
    /// In place of `heat_per_shot`: the size that a shot adds. It needs `max_size`.
    float size_per_shot;
    /// In place of `cool_us`: the size that is lost in a second, up to 1000. It needs `max_size`.
    float cool_speed;
    /// The added size that bloom rises to at once, and cools no further than. It needs `max_size`.
    float floor;
    /// In place of `min_scale` and `max_scale`: the scale at each heat, which may rise or fall.
    /// Each value is 0, or from 1e-12 to 1000.
    HeatCurve scale_curve;
    /// In place of `heat_per_shot`: what a shot adds at each heat. Each value is 0, or from 1e-12
    /// to 1.
    HeatCurve heat_per_shot_curve;
    /// In place of `cool_us` and `cool_half_life_us`: the heat lost in a second at each heat. Each
    /// value is 0, or from 1e-6 to 1000.
    HeatCurve cooling_curve;
    /// Set by the `_default` function, so that a zero-filled struct is refused.
    uint32_t mark_;
};

static_assert(sizeof(Bloom) == sizeof(sct_bloom) && std::is_trivially_copyable_v<Bloom>);

} // namespace sct
