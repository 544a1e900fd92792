// A weapon's spray, shot by shot, with the chance of a hit at several distances.

#pragma once

#include <scattershot.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <vector>

struct Trigger {
    long rounds_a_minute = 600;
    long shots = 10;
};

namespace spray {

constexpr std::array<float, 5> distances_m{5, 10, 25, 50, 100};
constexpr float target_radius_m = 0.12F;
constexpr int trials = 4000;

/// On the plane one unit ahead of the muzzle.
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
    static bool hits(sct::Direction3 pellet, sct::Vector2 centre, float radius) {
        return std::hypot(-pellet.y - centre.x * pellet.x, pellet.z - centre.y * pellet.x) <=
               radius * pellet.x;
    }
};

template <>
struct Space<sct::Weapon2> {
    static constexpr const char *name = "2D";
    sct::Direction2 aim = *sct::Direction2::from_heading(sct::Angle{});

    static Offset of_recoil(sct::Angle recoil) { return {-recoil.in_radians(), 0}; }
    static float radius(const sct::Fan &fan) { return fan.half_angle(0.95F)->in_radians(); }
    static bool hits(sct::Direction2 pellet, sct::Angle centre, float radius) {
        const float cos = std::cos(centre.in_radians());
        const float sin = std::sin(centre.in_radians());
        return std::abs(pellet.y * cos - pellet.x * sin) <=
               radius * (pellet.x * cos + pellet.y * sin);
    }
};

/// Fires the same shot many times, each from a copy of the state, at targets on `centre`.
template <typename Weapon, typename Centre>
void print_hit_chances(const Weapon &weapon, const sct::WeaponState &state, int64_t time_us,
                       Centre centre) {
    const Space<Weapon> space;
    std::vector<typename Weapon::Pellet> pellets(weapon.pellet_count());
    std::array<int, distances_m.size()> hits{};
    for (uint64_t trial = 0; trial < trials; ++trial) {
        sct::WeaponState copy = state;
        (void)weapon.fill_pellets(*weapon.fire(copy, space.aim, time_us, 1, {2, 0, trial}),
                                  pellets);
        for (std::size_t i = 0; i < hits.size(); ++i) {
            const auto is_hit = [&](auto pellet) {
                return space.hits(pellet, centre, target_radius_m / distances_m[i]);
            };
            hits[i] += std::any_of(pellets.begin(), pellets.end(), is_hit) ? 1 : 0;
        }
    }
    for (const int count : hits) {
        std::printf(" %5.0f%%", 100.0 * count / trials);
    }
}

template <typename Weapon>
void print(const Weapon &weapon, Trigger trigger) {
    const Space<Weapon> space;
    std::printf("A %s weapon with %zu pellet%s, at %ld rounds a minute. Its hash is %016llx.\n",
                space.name, weapon.pellet_count(), weapon.pellet_count() == 1 ? "" : "s",
                trigger.rounds_a_minute, static_cast<unsigned long long>(weapon.hash()));
    std::printf(
        "Spread and pellets are the radii that hold 95%%. A hit is any pellet within %.0f cm "
        "of the aim,\nif the player pulls against the recoil, in %d trials.\n\n",
        100.0 * target_radius_m, trials);
    std::printf("%17s %17s %17s   Chance of a hit\n", "", "Recoil, mrad", "Radius, mrad");
    std::printf("Shot     ms  Heat    Right       Up   Spread  Pellets");
    for (const float distance : distances_m) {
        std::printf(" %4.0f m", static_cast<double>(distance));
    }
    sct::WeaponState state;
    for (long shot = 0; shot < trigger.shots; ++shot) {
        const int64_t time_us = int64_t{60'000'000} * shot / trigger.rounds_a_minute;
        const auto reading = *weapon.read(state, time_us, 1);
        const Offset recoil = space.of_recoil(reading.recoil);
        std::printf("\n%4ld %6lld %5.2f %8.1f %8.1f %8.1f %8.1f", shot + 1,
                    static_cast<long long>(time_us / 1000), static_cast<double>(reading.heat),
                    1000.0 * recoil.right + 0.0, 1000.0 * recoil.up,
                    1000.0 * space.radius(reading.spread),
                    1000.0 * space.radius(reading.pellet_spread));
        print_hit_chances(weapon, state, time_us, reading.recoil);
        (void)weapon.fire(state, space.aim, time_us, 1, {1, 0, static_cast<uint64_t>(shot)});
    }
    std::printf("\n\n");
}

} // namespace spray
