// Weapons: pellets, bloom and recoil.
//
// A shot is a pure function of the weapon, a gun's state, the time, the aim, a multiplier or
// other conditions, and a key, so every peer finds the same pellets. A time, on any clock of yours,
// is whole microseconds or a `std::chrono` duration. A multiplier, from 0 to 1000, scales the
// spreads for stance, movement or sights.

#pragma once

#include "conditions.hpp"
#include "setting_info.hpp"
#include "time.hpp"
#include "weapon_settings.hpp"

namespace sct {

/// What one gun remembers of its last shot or disturbance, in 3D or 2D. It starts rested. Rollback
/// is a copy.
class WeaponState : public detail::Wrapper<sct_weapon_state> {
public:
    using Wrapper::Wrapper;

    /// When the last shot was fired, or `INT64_MIN` if none was.
    [[nodiscard]] int64_t last_shot_us() const {
        return *detail::query<int64_t>(sct_weapon_state_last_shot, &c_);
    }

    /// When it was last fired or disturbed, or `INT64_MIN` if never.
    [[nodiscard]] int64_t last_change_us() const {
        return *detail::query<int64_t>(sct_weapon_state_last_change, &c_);
    }

    /// Moves it to another clock, as after loading a saved game. The moment that was `old_time_us`
    /// is now `new_time_us`, and the gun goes on from there just as it would have. It fails if
    /// `old_time_us` is over a second before the last change.
    Result<> change_clock(detail::Time old_time_us, detail::Time new_time_us) {
        const sct_status status =
            old_time_us.status != SCT_OK ? old_time_us.status : new_time_us.status;
        return Result<>(status != SCT_OK ? status
                                         : sct_weapon_state_change_clock(&c_, old_time_us.value,
                                                                         new_time_us.value));
    }

    [[nodiscard]] SavedBytes save() const { return {sct_weapon_state_save, c_}; }

    /// From the start of any range of bytes. It fails if they are damaged or cut short.
    template <typename Bytes>
    static Result<WeaponState> load(const Bytes &bytes) {
        return detail::load<WeaponState>(sct_weapon_state_load, bytes);
    }
};

/// A weapon's tuning, checked. It never changes, and any number of guns can share one.
template <typename Scatter>
class BasicWeapon : public detail::Wrapper<typename detail::WeaponCalls<Scatter>::Weapon> {
    using Calls = detail::WeaponCalls<Scatter>;
    using Base = detail::Wrapper<typename Calls::Weapon>;

public:
    using Base::Base;
    using Settings = BasicWeaponSettings<Scatter>;
    using Disturbance = BasicDisturbance<Scatter>;
    /// A `Direction3`, or a `Direction2` in 2D.
    using Pellet = typename Calls::Pellet;

    /// One shot. The weapon that fired it turns it into pellets, at any later time.
    using Shot = detail::Wrapper<typename Calls::Shot>;

    /// How a shot fired at some moment would go: for the camera, the crosshair and hit chances.
    struct Reading {
        using C = typename Calls::Reading;

        /// The shared error, after bloom and the conditions.
        Scatter spread{};
        /// Each pellet's own spread, times `pellet_scale`.
        Scatter pellet_spread{};
        /// The factor on the pellets' spread and table.
        float pellet_scale = 0;
        /// From 0 to 1.
        float heat = 0;
        /// The offset from the aim about which the shot scatters.
        typename Settings::Offset recoil{};
    };

    /// The same as `settings.make_weapon()`. If it fails, `settings.validate()` says why.
    static Result<BasicWeapon> make(const Settings &settings) { return settings.make_weapon(); }

    /// The weapon that a file's text describes: a C string, or any range of bytes. If it fails,
    /// `message()` gives the line, the setting's path, its value and what is allowed.
    static Explained<BasicWeapon> from_json(detail::Text text) {
        return explained(Calls::from_json, text.data, text.size);
    }

    /// Sets `text` to a file that loads to the same hash. It is any string with `resize`. To change
    /// a designer's file and save it, use `weapon_file::edit`.
    template <typename String>
    Result<> to_json(String &text) const {
        return detail::write_text(text, [&](char *to, std::size_t capacity, std::size_t *size) {
            return Calls::to_json(&this->c_, to, capacity, size);
        });
    }

    /// Settings that build this weapon again.
    Result<Settings> settings() const {
        return {std::in_place, [&](Settings &out) {
                    typename Calls::Settings from_c = Calls::defaults();
                    const sct_status code = Calls::get_settings(&this->c_, &from_c);
                    out = Settings::from_c(from_c);
                    if (code != SCT_OK) {
                        detail::spoil(out.spread);
                    }
                    return code;
                }};
    }

    /// A copy with some settings changed by name, all at once, so their order does not matter. Each
    /// change is `{name, value}`, where the value is a number, or text as a file has it.
    Explained<BasicWeapon> edited(std::initializer_list<detail::Change> changes) const {
        static_assert(sizeof(detail::Change) == sizeof(sct_setting_change));
        const sct_setting_change *const first = changes.begin();
        return explained(Calls::edit, &this->c_, first, changes.size());
    }

    /// The same, from any container of up to 64 pairs, such as a `std::map<std::string,
    /// std::string>`.
    template <typename Pairs>
    Explained<BasicWeapon> edited(const Pairs &changes) const {
        return detail::with_changes<BasicWeapon>(changes, [&](auto *first, std::size_t count) {
            return explained(Calls::edit, &this->c_, first, count);
        });
    }

    /// Sets `text` to a setting's value, as `edited` takes it. It is any string with `resize`.
    template <typename String>
    Result<> get(detail::CString name, String &text) const {
        return detail::write_text(text, [&](char *to, std::size_t capacity, std::size_t *size) {
            return Calls::get(&this->c_, name.data, to, capacity, size);
        });
    }

    /// A setting in the unit of its `SettingInfo`. It fails for a spread, a list or a curve.
    Result<double> get_number(detail::CString name) const {
        return detail::query<double>(Calls::get_number, &this->c_, name.data);
    }

    /// A hash of the tuning, for peers to compare. It is the same on every target.
    [[nodiscard]] uint64_t hash() const { return Calls::hash(&this->c_); }

    [[nodiscard]] std::size_t pellet_count() const { return Calls::pellet_count(&this->c_); }

    /// The spreads and the recoil that a shot fired at `time_us` would have. It fails for a time
    /// over a second before the state's last change.
    Result<Reading> read(const WeaponState &state, detail::Time time_us, float multiplier) const {
        return read_by(Calls::read, state, time_us, multiplier);
    }

    /// The same, under any conditions.
    Result<Reading> read_with(const WeaponState &state, detail::Time time_us,
                              const Conditions &conditions) const {
        const sct_conditions for_c = conditions.c();
        return read_by(Calls::read_with, state, time_us, &for_c);
    }

    /// Fires one shot as `read` describes it, then adds its heat and kick to `state`. `aim` is the
    /// player's own, without recoil: an `Aim`, or a `Direction2` in 2D. It fails for a time before
    /// the state's last change.
    Result<Shot> fire(WeaponState &state, const typename Calls::Aiming &aim, detail::Time time_us,
                      float multiplier, ShotKey key) const {
        if (time_us.status != SCT_OK) {
            return Result<Shot>(time_us.status);
        }
        return detail::query<Shot>(Calls::fire, &this->c_, &state.c(), Calls::argument(aim),
                                   time_us.value, multiplier, key);
    }

    /// The same, under any conditions.
    Result<Shot> fire_with(WeaponState &state, const typename Calls::Aiming &aim,
                           detail::Time time_us, const Conditions &conditions, ShotKey key) const {
        if (time_us.status != SCT_OK) {
            return Result<Shot>(time_us.status);
        }
        const sct_conditions for_c = conditions.c();
        return detail::query<Shot>(Calls::fire_with, &this->c_, &state.c(), Calls::argument(aim),
                                   time_us.value, &for_c, key);
    }

    /// Brings `state` up to `time_us` under `conditions`, then disturbs it without a shot.
    ///
    /// To change fire mode, stance or tuning without a jump, call this on the old weapon, with the
    /// old conditions and no disturbance. What follows then starts from that moment.
    Result<> disturb(WeaponState &state, detail::Time time_us, const Conditions &conditions,
                     const Disturbance &disturbance = {}) const {
        if (time_us.status != SCT_OK) {
            return Result<>(time_us.status);
        }
        const sct_conditions for_c = conditions.c();
        const auto added = disturbance.c();
        return Result<>(Calls::disturb(&this->c_, &state.c(), time_us.value, &for_c, &added));
    }

    /// One pellet, with the bits that `fill_pellets` gives it. A rifle's bullet is pellet 0.
    Result<Pellet> pellet(const Shot &shot, std::size_t index) const {
        return detail::query<Pellet>(Calls::pellet, &this->c_, &shot.c(), index);
    }

    /// Every pellet, into a range of exactly `pellet_count()` directions or engine vectors.
    template <typename Range>
    Result<> fill_pellets(const Shot &shot, Range &&out) const {
        const auto to = detail::strided(out);
        // A range that needs a second batch is longer than any shot.
        return Result<>(detail::write_values<Pellet>(to, [&](std::size_t, auto part) {
            return part.count != to.count ? SCT_ERROR_LENGTH_MISMATCH
                                          : Calls::fill_pellets(&this->c_, &shot.c(), part.first,
                                                                part.count, part.stride);
        }));
    }

    /// An even set of trial shots, as `fire_with` might fire them, for the engine to cast as rays.
    /// Each takes `pellet_count()` places of `out` in a row. `aim_error` is the shooter's own, and
    /// adds to the shared error; pass `{}` for none. It draws one word, and changes no state.
    template <typename Range>
    Result<> fill_trials(const WeaponState &state, const typename Calls::Aiming &aim,
                         detail::Time time_us, const Conditions &conditions,
                         const Scatter &aim_error, Rng &rng, Range &&out) const {
        if (time_us.status != SCT_OK) {
            return Result<>(time_us.status);
        }
        const sct_conditions for_c = conditions.c();
        return Result<>(detail::write_at_once<Pellet>(detail::strided(out), [&](auto all) {
            return Calls::fill_trials(&this->c_, &state.c(), Calls::argument(aim), time_us.value,
                                      &for_c, &aim_error.c(), &rng.c(), all.first, all.count,
                                      all.stride);
        }));
    }

private:
    /// Calls a C function whose first parameter is its output, and whose last two take a message.
    template <typename Function, typename... Arguments>
    static Explained<BasicWeapon> explained(Function function, Arguments... arguments) {
        return {std::in_place, [&](char *message, std::size_t capacity) {
                    return detail::build<BasicWeapon>(function, arguments..., message, capacity);
                }};
    }

    template <typename Call, typename Given>
    Result<Reading> read_by(Call call, const WeaponState &state, detail::Time time_us,
                            Given conditions) const {
        if (time_us.status != SCT_OK) {
            return Result<Reading>(time_us.status);
        }
        return {std::in_place, [&](Reading &out) {
                    typename Reading::C now{};
                    const sct_status code =
                        call(&this->c_, &state.c(), time_us.value, conditions, &now);
                    out = {Scatter(now.spread), Scatter(now.pellet_spread), now.pellet_scale,
                           now.heat, detail::from_c<typename Settings::Offset>(now.*Calls::recoil)};
                    return code;
                }};
    }
};

using Weapon = BasicWeapon<Spread>;
using Weapon2 = BasicWeapon<Fan>;

} // namespace sct
