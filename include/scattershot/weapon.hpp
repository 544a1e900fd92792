// Weapons: pellets, bloom and recoil.
//
// The game says what is happening, with inputs and events, and the weapon's file says what that
// does. A shot is a pure function of the weapon, a gun's state, the time, the aim and a key, so
// every peer finds the same pellets.
//
// A time, on any clock of yours, is whole microseconds or a `std::chrono` duration. A call that
// changes a state fails for a time before its last change, and one that only reads it fails for a
// time over a second before.

#pragma once

#include "inputs.hpp"
#include "lineage.hpp"
#include "setting_info.hpp"
#include "weapon_readings.hpp"
#include "weapon_settings.hpp"

namespace sct {

/// A weapon's tuning, checked. It never changes, and any number of guns can share one.
/// weapon_readings.hpp has `read`, `view`, `next_shot_us`, the crosshair and the hit chances.
template <typename Scatter>
class BasicWeapon : public detail::WeaponReadings<Scatter> {
    using Calls = detail::WeaponCalls<Scatter>;
    using Base = detail::WeaponReadings<Scatter>;

public:
    using Base::Base;
    using Settings = BasicWeaponSettings<Scatter>;
    using Disturbance = BasicDisturbance<Scatter>;
    using Shot = detail::Shot<Scatter>;
    using typename Base::Aiming;
    using typename Base::Pellet;

    // ---- Making one

    /// The weapon of the file at `path`, and of those that it extends. `read` is your function from
    /// a path to a file's text, as `Lineage` describes. If it fails, `message()` gives the file,
    /// the line, the setting's path, its value and what is allowed.
    template <typename Read>
    static Explained<BasicWeapon> load(detail::CString path, Read &&read) {
        return load(Lineage(path, read));
    }

    /// The same, from files that you keep for their `game` block.
    template <typename Contents>
    static Explained<BasicWeapon> load(const Lineage<Contents> &lineage) {
        return lineage.template with_c<BasicWeapon>(
            [](auto... files) { return explained(Calls::from_files, files...); });
    }

    /// The same, from the text of one file that extends none: a C string, or any range of bytes.
    static Explained<BasicWeapon> from_json(detail::Text text) {
        return explained(Calls::from_json, text.data, text.size);
    }

    /// The same, for the file called `name` among some that you have read. Each is `{name, text}`.
    static Explained<BasicWeapon> from_files(detail::CString name,
                                             std::initializer_list<detail::File> files) {
        return explained(Calls::from_files, name.data, detail::c_items(files), files.size());
    }

    /// The same, from any container of up to 256 pairs, such as a `std::map<std::string,
    /// std::string>`.
    template <typename Pairs>
    static Explained<BasicWeapon> from_files(detail::CString name, const Pairs &files) {
        return detail::with_files<BasicWeapon>(
            files, [&](auto... list) { return explained(Calls::from_files, name.data, list...); });
    }

    /// The same as `settings.make_weapon()`. If it fails, `settings.validate()` says why.
    static Result<BasicWeapon> make(const Settings &settings) { return settings.make_weapon(); }

    /// A copy with up to 16 files laid over it, such as attachments. Each is `{name, text}`. Their
    /// order does not matter, and it fails if two set one setting.
    Explained<BasicWeapon> layered(std::initializer_list<detail::File> layers) const {
        return explained(Calls::layer, &this->c_, detail::c_items(layers), layers.size());
    }

    /// The same, from any container of pairs.
    template <typename Pairs>
    Explained<BasicWeapon> layered(const Pairs &layers) const {
        return detail::with_files<BasicWeapon>(
            layers, [&](auto... list) { return explained(Calls::layer, &this->c_, list...); });
    }

    /// A copy with some settings changed by name, all at once, so their order does not matter. Each
    /// change is `{name, value}`, where the value is a number, or text as a file has it.
    Explained<BasicWeapon> edited(std::initializer_list<detail::Change> changes) const {
        return explained(Calls::edit, &this->c_, detail::c_items(changes), changes.size());
    }

    /// The same, from any container of up to 64 pairs.
    template <typename Pairs>
    Explained<BasicWeapon> edited(const Pairs &changes) const {
        return detail::with_changes<BasicWeapon>(
            changes, [&](auto... list) { return explained(Calls::edit, &this->c_, list...); });
    }

    // ---- What it is

    /// Sets `text` to a file that loads to the same hash. It is any string with `resize`. To change
    /// a designer's file and save it, use `weapon_file::edit`.
    template <typename String>
    Result<> to_json(String &text) const {
        return detail::write_text(
            text, [&](auto... outputs) { return Calls::to_json(&this->c_, outputs...); });
    }

    /// Settings that build this weapon again, modifiers and all.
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

    /// Sets `text` to a setting's value, as `edited` takes it. It is any string with `resize`.
    template <typename String>
    Result<> get(detail::CString name, String &text) const {
        return detail::write_text(
            text, [&](auto... outputs) { return Calls::get(&this->c_, name.data, outputs...); });
    }

    /// A setting in the unit of its `SettingInfo`. It fails for a spread, a list or a curve.
    Result<double> get_number(detail::CString name) const {
        return detail::query<double>(Calls::get_number, &this->c_, name.data);
    }

    /// A hash of the tuning, for peers to compare. It is the same on every target.
    [[nodiscard]] uint64_t hash() const { return Calls::hash(&this->c_); }

    /// How many pellets a shot has, unless a modifier changes that. Each shot knows its own.
    [[nodiscard]] std::size_t pellet_count() const { return Calls::pellet_count(&this->c_); }

    /// The inputs that it takes, in the order of their names.
    [[nodiscard]] detail::InfoList<typename Calls::Weapon, InputInfo> inputs() const {
        return {this->c_, Calls::input_count(&this->c_), Calls::input_info};
    }

    /// Its events, in the order of their names.
    [[nodiscard]] detail::InfoList<typename Calls::Weapon, EventInfo> events() const {
        return {this->c_, Calls::event_count(&this->c_), Calls::event_info};
    }

    // ---- What is happening

    /// Gives a modifier its input, from `time_us` on: `true` for crouched, say, or a speed. Each
    /// starts at 0, and setting the value that it has changes nothing. `value` is from 0 to 1, or
    /// from -1e9 to 1e9 if a curve reads it. It fails for a name that the weapon does not have.
    Result<> set_input(WeaponState &state, detail::Time time_us, detail::CString name,
                       float value) const {
        return Result<>(
            detail::timed(Calls::set_input)(&this->c_, &state.c(), time_us, name.data, value));
    }

    /// Tells a gun of one of its file's events, such as a landing.
    Result<> event(WeaponState &state, detail::Time time_us, detail::CString name) const {
        return Result<>(detail::timed(Calls::event)(&this->c_, &state.c(), time_us, name.data));
    }

    /// Brings `state` up to `time_us` under `conditions`, then disturbs it as an event would.
    ///
    /// To change to another weapon without a jump, call this on the old one, with no disturbance.
    /// What follows then starts from that moment.
    Result<> disturb(WeaponState &state, detail::Time time_us, const Conditions &conditions,
                     const Disturbance &disturbance = {}) const {
        const sct_conditions for_c = conditions.c();
        const auto added = disturbance.c();
        return Result<>(
            detail::timed(Calls::disturb)(&this->c_, &state.c(), time_us, &for_c, &added));
    }

    // ---- Firing

    /// Fires one shot as `read` describes it, then adds its heat and kick to `state`. `aim` is the
    /// player's own, without recoil. It does not enforce the rate.
    Result<Shot> fire(WeaponState &state, const Aiming &aim, detail::Time time_us,
                      ShotKey key) const {
        return fire(state, aim, time_us, 1, key);
    }

    /// The same, with a multiplier.
    Result<Shot> fire(WeaponState &state, const Aiming &aim, detail::Time time_us, float multiplier,
                      ShotKey key) const {
        return detail::query<Shot>(detail::timed(Calls::fire), &this->c_, &state.c(),
                                   Calls::argument(aim), time_us, multiplier, detail::remade(key));
    }

    /// The same, under any conditions.
    Result<Shot> fire_with(WeaponState &state, const Aiming &aim, detail::Time time_us,
                           const Conditions &conditions, ShotKey key) const {
        const sct_conditions for_c = conditions.c();
        return detail::query<Shot>(detail::timed(Calls::fire_with), &this->c_, &state.c(),
                                   Calls::argument(aim), time_us, &for_c, detail::remade(key));
    }

    /// The player's `aim`, turned by a shot's `aim_change()`. Each number of that is from -pi to
    /// pi.
    Result<Aiming> turned(const Aiming &aim, typename Scatter::Value change) const {
        return detail::query<Aiming>(Calls::turn, &this->c_, Calls::argument(aim),
                                     *detail::Access::c_pointer(change));
    }

    /// One pellet, with the bits that `fill_pellets` gives it. A rifle's bullet is pellet 0.
    Result<Pellet> pellet(const Shot &shot, std::size_t index) const {
        return detail::query<Pellet>(Calls::pellet, &this->c_, &shot.c(), index);
    }

    /// Every pellet, into a range of exactly `shot.pellet_count()` directions or engine vectors.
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

private:
    /// Calls a C function whose first parameter is its output, and whose last two take a message.
    template <typename Function, typename... Arguments>
    static Explained<BasicWeapon> explained(Function function, Arguments... arguments) {
        return {std::in_place, [&](char *message, std::size_t capacity) {
                    return detail::build<BasicWeapon>(function, arguments..., message, capacity);
                }};
    }
};

using Weapon = BasicWeapon<Spread>;
using Weapon2 = BasicWeapon<Fan>;

} // namespace sct
