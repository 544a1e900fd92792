// A weapon's tuning, in 3D and 2D.

#pragma once

#include "bloom.hpp"
#include "explained.hpp"
#include "fan.hpp"
#include "owned_list.hpp"
#include "spread.hpp"

namespace sct {
namespace detail {

/// The types and C functions of a weapon that scatters with a `Spread` or a `Fan`.
template <typename Scatter>
struct WeaponCalls;

template <>
struct WeaponCalls<Spread> {
    using Aiming = Aim;
    using Pellet = Direction3;
    using Settings = sct_weapon_settings;
    using Weapon = sct_weapon;
    using Shot = sct_shot;
    using Reading = sct_weapon_reading;
    using Disturbance = sct_disturbance;
    static constexpr auto kick = &Disturbance::kick;
    static constexpr auto pellet_table = &Settings::pellet_table;
    static constexpr auto kicks = &Settings::kicks;
    static constexpr auto recoil = &Reading::recoil;
    static constexpr auto defaults = sct_weapon_settings_default;
    static constexpr auto validate = sct_weapon_settings_check;
    static constexpr auto init = sct_weapon_init;
    static constexpr auto from_json = sct_weapon_from_json;
    static constexpr auto to_json = sct_weapon_to_json;
    static constexpr auto edit = sct_weapon_edit;
    static constexpr auto get = sct_weapon_get;
    static constexpr auto get_number = sct_weapon_get_number;
    static constexpr auto get_settings = sct_weapon_get_settings;
    static constexpr auto hash = sct_weapon_hash;
    static constexpr auto pellet_count = sct_weapon_pellet_count;
    static constexpr auto read = sct_weapon_read;
    static constexpr auto fire = sct_weapon_fire;
    static constexpr auto read_with = sct_weapon_read_with;
    static constexpr auto fire_with = sct_weapon_fire_with;
    static constexpr auto disturb = sct_weapon_disturb;
    static constexpr auto pellet = sct_weapon_pellet;
    static constexpr auto fill_pellets = sct_weapon_fill_pellets;
    static constexpr auto fill_trials = sct_weapon_fill_trials;
    static const sct_aim *argument(const Aim &aim) { return &aim.c(); }
};

template <>
struct WeaponCalls<Fan> {
    using Aiming = Direction2;
    using Pellet = Direction2;
    using Settings = sct_weapon2_settings;
    using Weapon = sct_weapon2;
    using Shot = sct_shot2;
    using Reading = sct_weapon2_reading;
    using Disturbance = sct_disturbance2;
    static constexpr auto kick = &Disturbance::kick_rad;
    static constexpr auto pellet_table = &Settings::pellet_table_rad;
    static constexpr auto kicks = &Settings::kicks_rad;
    static constexpr auto recoil = &Reading::recoil_rad;
    static constexpr auto defaults = sct_weapon2_settings_default;
    static constexpr auto validate = sct_weapon2_settings_check;
    static constexpr auto init = sct_weapon2_init;
    static constexpr auto from_json = sct_weapon2_from_json;
    static constexpr auto to_json = sct_weapon2_to_json;
    static constexpr auto edit = sct_weapon2_edit;
    static constexpr auto get = sct_weapon2_get;
    static constexpr auto get_number = sct_weapon2_get_number;
    static constexpr auto get_settings = sct_weapon2_get_settings;
    static constexpr auto hash = sct_weapon2_hash;
    static constexpr auto pellet_count = sct_weapon2_pellet_count;
    static constexpr auto read = sct_weapon2_read;
    static constexpr auto fire = sct_weapon2_fire;
    static constexpr auto read_with = sct_weapon2_read_with;
    static constexpr auto fire_with = sct_weapon2_fire_with;
    static constexpr auto disturb = sct_weapon2_disturb;
    static constexpr auto pellet = sct_weapon2_pellet;
    static constexpr auto fill_pellets = sct_weapon2_fill_pellets;
    static constexpr auto fill_trials = sct_weapon2_fill_trials;
    static sct_dir2 argument(Direction2 aim) { return aim; }
};

} // namespace detail

/// How pellets are laid out within `pellet_spread`.
enum class Pattern : sct_pattern {
    /// Each is drawn by itself, so there are clumps and gaps.
    independent = SCT_PATTERN_INDEPENDENT,
    /// They cover the profile evenly: a sunflower in 3D, a comb in 2D.
    even = SCT_PATTERN_EVEN,
    /// Each takes its offset from `pellet_table`, with `pellet_spread` as jitter.
    table = SCT_PATTERN_TABLE,
};

/// The pellets of one shot.
struct Pellets {
    /// From 1 to `SCT_MAX_PELLETS`. A centre pellet counts.
    uint32_t count = 1;
    Pattern pattern = Pattern::independent;
    /// Pellet 0 goes through the shot's centre, leaving the others to the pattern.
    bool centre = false;
    /// Bloom and the multiplier scale only the shared error, and not the pattern too.
    bool keep_size = false;
};

/// How the kicks rise, repeat and recover. It starts at its defaults.
struct Recoil : sct_recoil {
    Recoil() : Recoil(sct_weapon_settings_default().recoil) {}
    Recoil(const sct_recoil &from_c) : sct_recoil(from_c) {}
};

template <typename Scatter>
class BasicWeapon;

/// Starts as one pellet that goes exactly along the aim: change what you need.
///
/// Its two lists copy any range or braced list that they are given, so it takes up to 4 KB.
template <typename Scatter>
struct BasicWeaponSettings {
    /// In 3D a `Vector2` on the plane one unit ahead of the muzzle. In 2D an `Angle`.
    using Offset = typename Scatter::Value;

    /// The error that all pellets of a shot share. A rifle needs no other spread.
    Scatter spread{};
    /// Each pellet's own offset from the shot's centre.
    Scatter pellet_spread{};
    /// For `Pattern::table`, an offset for each pellet but a centre one. The default pattern
    /// refuses any.
    detail::OwnedList<Offset, SCT_MAX_PELLETS> pellet_table{};
    /// What each shot of a spray adds to the recoil: at most `SCT_MAX_KICKS`.
    detail::OwnedList<Offset, SCT_MAX_KICKS> kicks{};
    /// A random offset added with every shot's kick.
    Scatter kick_noise{};
    Pellets pellets{};
    /// How the spreads grow under fire.
    Bloom bloom{};
    /// How the kicks rise, repeat and recover.
    Recoil recoil{};

    /// The weapon with these settings. If it fails, `validate()` says why.
    Result<BasicWeapon<Scatter>> make_weapon() const {
        const auto for_c = c();
        return detail::build<BasicWeapon<Scatter>>(detail::WeaponCalls<Scatter>::init, &for_c);
    }

    /// The status of making a weapon, with a message that gives the first bad setting's path, its
    /// value and its range. It is not called `check`, which is a macro in Unreal.
    Explained<> validate() const {
        return {std::in_place, [&](char *message, std::size_t capacity) {
                    const auto for_c = c();
                    return Result<>(
                        detail::WeaponCalls<Scatter>::validate(&for_c, message, capacity));
                }};
    }

    /// The same settings, for the functions of scattershot.h. Their lists point into this object,
    /// so it needs a name.
    void c() const && = delete;
    [[nodiscard]] auto c() const & {
        using Calls = detail::WeaponCalls<Scatter>;
        using COffset = detail::CType<Offset>;
        static_assert(sizeof(Offset) == sizeof(COffset));
        typename Calls::Settings out = Calls::defaults();
        each_shared_field(*this, out, [](const auto &ours, auto &theirs) { theirs = ours; });
        out.*Calls::pellet_table = reinterpret_cast<const COffset *>(pellet_table.data());
        out.pellet_table_count = pellet_table.size();
        out.*Calls::kicks = reinterpret_cast<const COffset *>(kicks.data());
        out.kick_count = kicks.size();
        out.pellets = {pellets.count, static_cast<sct_pattern>(pellets.pattern), pellets.centre,
                       pellets.keep_size};
        return out;
    }

    /// From those of scattershot.h, whose lists it copies.
    static BasicWeaponSettings from_c(const typename detail::WeaponCalls<Scatter>::Settings &c) {
        using Calls = detail::WeaponCalls<Scatter>;
        BasicWeaponSettings out;
        each_shared_field(out, c, [](auto &ours, const auto &theirs) { ours = theirs; });
        out.pellet_table =
            span(reinterpret_cast<const Offset *>(c.*Calls::pellet_table), c.pellet_table_count);
        out.kicks = span(reinterpret_cast<const Offset *>(c.*Calls::kicks), c.kick_count);
        out.pellets = {c.pellets.count, static_cast<Pattern>(c.pellets.pattern),
                       c.pellets.centre != 0, c.pellets.keep_size != 0};
        return out;
    }

private:
    /// The fields that have one type on both sides.
    template <typename Ours, typename Theirs, typename Visit>
    static void each_shared_field(Ours &ours, Theirs &theirs, Visit visit) {
        visit(ours.spread.c(), theirs.spread);
        visit(ours.pellet_spread.c(), theirs.pellet_spread);
        visit(ours.kick_noise.c(), theirs.kick_noise);
        visit(ours.bloom, theirs.bloom);
        visit(ours.recoil, theirs.recoil);
    }
};

using WeaponSettings = BasicWeaponSettings<Spread>;
using Weapon2Settings = BasicWeaponSettings<Fan>;

} // namespace sct
