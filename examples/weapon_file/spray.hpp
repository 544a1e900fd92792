// A weapon's spray, shot by shot, with the chance of a hit at several distances.

#pragma once

#include "../support/support.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <vector>

struct Trigger {
    /// With 0, the weapon's own rate.
    long rounds_a_minute;
    long shots;
    std::map<std::string, float> inputs;
};

namespace spray {

constexpr std::array<float, 5> distances_m{5, 10, 25, 50, 100};
constexpr float target_radius_m = 0.12F;
constexpr int trials = 4000;
/// For a weapon that has no rate.
constexpr long usual_rounds_a_minute = 600;
/// Longer than any blend.
constexpr int64_t an_hour_us = 3'600'000'000;

/// In the units of the kicks.
struct Offset {
    float right = 0;
    float up = 0;
};

/// What differs between the two spaces. Each gun fires along +x.
template <typename Weapon>
struct Space;

template <>
struct Space<sct::Weapon> {
    static constexpr const char *name = "3D";
    sct::Aim aim = *sct::Aim::between(sct::Point3{}, sct::Point3{1, 0, 0}, sct::Vector3{0, 0, 1});

    static Offset of_recoil(sct::Vector2 recoil) { return {recoil.x, recoil.y}; }
    static float radius(const sct::Spread &spread) { return *spread.radius(0.95F); }
    static bool hits(sct::Direction3 pellet, const sct::Aim &view, float radius) {
        const auto offset = view.offset_of(pellet);
        return offset && std::hypot(offset->x, offset->y) <= radius;
    }
};

template <>
struct Space<sct::Weapon2> {
    static constexpr const char *name = "2D";
    sct::Direction2 aim = *sct::Direction2::from_heading(sct::Angle{});

    static Offset of_recoil(sct::Angle recoil) { return {-recoil.in_radians(), 0}; }
    static float radius(const sct::Fan &fan) { return fan.half_angle(0.95F)->in_radians(); }
    static bool hits(sct::Direction2 pellet, sct::Direction2 view, float radius) {
        return std::abs(pellet.y * view.x - pellet.x * view.y) <=
               radius * (pellet.x * view.x + pellet.y * view.y);
    }
};

/// Fires the same shot many times, each from a copy of the state, at targets in the middle of the
/// view.
template <typename Weapon>
void print_hit_chances(const Weapon &weapon, const sct::WeaponState &state, int64_t time_us) {
    const Space<Weapon> space;
    std::vector<typename Weapon::Pellet> pellets(weapon.read(state, time_us)->pellet_count);
    const auto view = *weapon.view(state, space.aim, time_us);
    std::array<int, distances_m.size()> hits{};
    for (uint64_t trial = 0; trial < trials; ++trial) {
        sct::WeaponState copy = state;
        (void)weapon.fill_pellets(*weapon.fire(copy, space.aim, time_us, {2, 0, trial}), pellets);
        for (std::size_t i = 0; i < hits.size(); ++i) {
            const auto is_hit = [&](auto pellet) {
                return space.hits(pellet, view, target_radius_m / distances_m[i]);
            };
            hits[i] += std::any_of(pellets.begin(), pellets.end(), is_hit) ? 1 : 0;
        }
    }
    for (const int count : hits) {
        std::printf(" %5.0f%%", 100.0 * count / trials);
    }
}

/// Gives the gun the inputs that were asked for, and lists them all. Says what is wrong, if
/// anything.
template <typename Weapon>
std::string set_inputs(const Weapon &weapon, sct::WeaponState &state, const Trigger &trigger) {
    std::string names;
    for (const sct::InputInfo &input : weapon.inputs()) {
        names += (names.empty() ? "" : ", ") + std::string(input.name);
    }
    if (!names.empty()) {
        std::printf("Its inputs: %s\n", names.c_str());
    }
    for (const auto &[name, value] : trigger.inputs) {
        const sct::Result<> set = weapon.set_input(state, -an_hour_us, name, value);
        if (set.code() == SCT_ERROR_UNKNOWN_NAME) {
            return "it has no input `" + name + "`";
        }
        if (!set) {
            return "`" + name + "` must be from 0 to 1, or with a curve, from -1e9 to 1e9";
        }
        std::printf("With %s at %g\n", name.c_str(), static_cast<double>(value));
    }
    return "";
}

/// The time of a shot in a spray that starts at 0.
template <typename Weapon>
int64_t due_us(const Weapon &weapon, const sct::WeaponState &state, const Trigger &trigger,
               long shot) {
    const auto own_us = weapon.next_shot_us(state, std::max<int64_t>(state.last_shot_us(), 0));
    if (trigger.rounds_a_minute == 0 && own_us) {
        return *own_us;
    }
    const long rate =
        trigger.rounds_a_minute != 0 ? trigger.rounds_a_minute : usual_rounds_a_minute;
    return std::max(int64_t{60'000'000} * shot / rate, state.last_shot_us());
}

/// Gives what is wrong with the inputs, if anything.
template <typename Weapon>
std::string print(const Weapon &weapon, const Trigger &trigger) {
    const Space<Weapon> space;
    std::printf("A %s weapon with %zu pellet%s. Its hash is %016llx.\n", space.name,
                weapon.pellet_count(), weapon.pellet_count() == 1 ? "" : "s",
                static_cast<unsigned long long>(weapon.hash()));
    sct::WeaponState state;
    if (std::string problem = set_inputs(weapon, state, trigger); !problem.empty()) {
        return problem;
    }
    if (trigger.rounds_a_minute == 0 && !weapon.next_shot_us(state, 0)) {
        std::printf("It has no rate, so this is %ld rounds a minute.\n", usual_rounds_a_minute);
    }
    std::printf(
        "Spread and pellets are the radii that hold 95%%. A hit is any pellet within %.0f cm "
        "of the aim,\nif the player pulls against the recoil, in %d trials.\n\n",
        100.0 * target_radius_m, trials);
    std::printf("%17s %17s %17s   Chance of a hit\n", "", "Recoil, mrad", "Radius, mrad");
    std::printf("Shot     ms  Heat    Right       Up   Spread  Pellets");
    for (const float distance : distances_m) {
        std::printf(" %4.0f m", static_cast<double>(distance));
    }
    for (long shot = 0; shot < trigger.shots; ++shot) {
        const int64_t time_us = due_us(weapon, state, trigger, shot);
        const auto reading = *weapon.read(state, time_us);
        const Offset recoil = space.of_recoil(reading.recoil);
        std::printf("\n%4ld %6lld %5.2f %8.1f %8.1f %8.1f %8.1f", shot + 1,
                    static_cast<long long>(time_us / 1000), static_cast<double>(reading.heat),
                    1000.0 * recoil.right + 0.0, 1000.0 * recoil.up,
                    1000.0 * space.radius(reading.spread),
                    1000.0 * space.radius(reading.pellet_spread));
        print_hit_chances(weapon, state, time_us);
        (void)weapon.fire(state, space.aim, time_us, {1, 0, static_cast<uint64_t>(shot)});
    }
    std::printf("\n\n");
    return "";
}

} // namespace spray
