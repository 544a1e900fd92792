// What firing a weapon gives, and what reading one does.

#pragma once

#include "weapon_calls.hpp"

namespace sct::detail {

/// One shot. The weapon that fired it turns it into pellets, at any later time.
template <typename Scatter>
class Shot : public Wrapper<typename WeaponCalls<Scatter>::Shot> {
    using Calls = WeaponCalls<Scatter>;
    using Base = Wrapper<typename Calls::Shot>;

public:
    using Base::Base;

    [[nodiscard]] std::size_t pellet_count() const { return Calls::shot_pellet_count(&this->c_); }

    /// The part of its kick that `recoil.stays` keeps, in the units of the kicks. Add it to the
    /// player's yaw and pitch, or pass it to `Weapon::turned`, which refuses that of a failed shot.
    [[nodiscard]] typename Scatter::Value aim_change() const {
        typename Scatter::Value change{};
        if (Calls::aim_change(&this->c_, Access::c_pointer(change)) != SCT_OK) {
            spoil(change);
        }
        return change;
    }
};

/// How a shot fired at some moment would go.
template <typename Scatter>
struct Reading {
    using C = typename WeaponCalls<Scatter>::Reading;

    /// The shared error, after bloom, the modifiers and the conditions.
    Scatter spread{};
    /// Each pellet's own spread, times `pellet_scale`.
    Scatter pellet_spread{};
    /// The factor on the pellets' spread and table.
    float pellet_scale = 0;
    /// From 0 to 1.
    float heat = 0;
    /// How far from the aim the shot's group is, in the units of the kicks. `Weapon::view` turns an
    /// aim by it.
    typename Scatter::Value recoil{};
    std::size_t pellet_count = 0;
};

} // namespace sct::detail
