// A weapon's tuning, in 3D and 2D.

#pragma once

#include "bloom.hpp"
#include "explained.hpp"
#include "owned_list.hpp"
#include "weapon_calls.hpp"

namespace sct {
namespace detail {

/// A copy of a weapon, kept for its modifiers and events, or else nothing.
template <typename Weapon>
class Lender {
public:
    Lender() = default;
    Lender(const Wrapper<Weapon> &weapon) : Lender(&weapon.c()) {}
    template <typename C, If<std::is_same_v<C, Weapon>> = 0>
    explicit Lender(const C *weapon)
        : weapon_(weapon != nullptr ? *weapon : Weapon{}), is_held_(weapon != nullptr) {}

    [[nodiscard]] const Weapon *c() const SCT_DETAIL_BORROWED {
        return is_held_ ? &weapon_ : nullptr;
    }

private:
    Weapon weapon_{};
    bool is_held_ = false;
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
/// It copies the lists and the weapon that it is given, so it takes up to 8 KB.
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
    /// Shots in a minute, for `next_shot_us`: from 0.1 to 60,000. With 0 the game keeps the time.
    float rate = 0;
    /// The recoil turns the aim by angles, as in a version 2 file. Kicks, their noise and their
    /// limits are then radians to the right and up. In 2D they always are.
    bool recoil_angles = false;
    /// A weapon whose modifiers and events this one has too, or `{}` for none. Only a file or an
    /// edit makes any.
    detail::Lender<typename detail::WeaponCalls<Scatter>::Weapon> modifiers_of{};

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

    /// The same settings, for the functions of scattershot.h. They point into this object, so it
    /// needs a name.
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
        out.recoil_angles = recoil_angles;
        out.modifiers_of = modifiers_of.c();
        return out;
    }

    /// From those of scattershot.h, whose lists and modifiers it copies.
    static BasicWeaponSettings from_c(const typename detail::WeaponCalls<Scatter>::Settings &c) {
        using Calls = detail::WeaponCalls<Scatter>;
        BasicWeaponSettings out;
        each_shared_field(out, c, [](auto &ours, const auto &theirs) { ours = theirs; });
        out.pellet_table =
            span(reinterpret_cast<const Offset *>(c.*Calls::pellet_table), c.pellet_table_count);
        out.kicks = span(reinterpret_cast<const Offset *>(c.*Calls::kicks), c.kick_count);
        out.pellets = {c.pellets.count, static_cast<Pattern>(c.pellets.pattern),
                       c.pellets.centre != 0, c.pellets.keep_size != 0};
        out.recoil_angles = c.recoil_angles != 0;
        out.modifiers_of = decltype(modifiers_of)(c.modifiers_of);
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
        visit(ours.rate, theirs.rate);
    }
};

using WeaponSettings = BasicWeaponSettings<Spread>;
using Weapon2Settings = BasicWeaponSettings<Fan>;

} // namespace sct
