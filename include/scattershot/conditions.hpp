// What the game says of a shot's circumstances, and what disturbs a gun between shots.

#pragma once

#include "weapon_settings.hpp"

namespace sct {

/// Stance, movement, grips and perks, in 3D or 2D. They start by changing nothing.
/// `sct_conditions` gives their ranges.
///
///     size = spread x sqrt(bloom^2 + terms^2) x multiplier + flat
struct Conditions {
    /// A factor on the spreads.
    float multiplier = 1;
    /// Added to the shared error's size, which stops at zero. In 2D it is in radians.
    float flat = 0;
    /// A factor on each kick and its noise.
    float recoil = 1;
    /// A factor on how fast heat and lingering terms fall.
    float recovery = 1;
    /// The same, for the recoil and the place in the list of kicks.
    float recoil_recovery = 1;
    /// Such as for driving and for turning a turret. They add to bloom as squares.
    float terms[SCT_MAX_TERMS]{};

    /// The same conditions, for the functions of scattershot.h.
    [[nodiscard]] sct_conditions c() const {
        sct_conditions out = sct_conditions_default();
        out.multiplier = multiplier;
        out.flat = flat;
        out.recoil = recoil;
        out.recovery = recovery;
        out.recoil_recovery = recoil_recovery;
        for (std::size_t i = 0; i < SCT_MAX_TERMS; ++i) {
            out.terms[i] = terms[i];
        }
        return out;
    }
};

/// Landing, being hit, turning or drawing the weapon. It starts by adding nothing.
template <typename Scatter>
struct BasicDisturbance {
    /// Added to the heat, which stays within 0 to 1. It may be negative.
    float heat = 0;
    /// The heat is then raised to at least this.
    float min_heat = 0;
    /// Added to the recoil as a shot's kick would be: a `Vector2`, or an `Angle` in 2D.
    typename Scatter::Value kick{};

    /// The same disturbance, for the functions of scattershot.h.
    [[nodiscard]] auto c() const {
        using Calls = detail::WeaponCalls<Scatter>;
        typename Calls::Disturbance out{};
        auto offset = kick;
        out.heat = heat;
        out.min_heat = min_heat;
        out.*Calls::kick = *detail::Access::c_pointer(offset);
        return out;
    }
};

using Disturbance = BasicDisturbance<Spread>;
using Disturbance2 = BasicDisturbance<Fan>;

} // namespace sct
