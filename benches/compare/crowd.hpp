// The shooters that the library and its peers are given. No two are alike.
#pragma once

#include "task.hpp"

#include <array>
#include <cstddef>
#include <vector>

/// The Rust peer declares the same struct.
struct Shooter {
    sct_shot_key key;
    sct_point3 from, to;
    float factor;
};

constexpr sct_vec3 world_up = {0, 0, 1};

/// For the peers, whose `up` is then the hint.
constexpr Weapon upright_weapon = {weapon.sigma_x, weapon.sigma_y, {}, {}, world_up};

inline float cone_half_angle(const Shooter &shooter) {
    return 0.1F * shooter.factor;
}

constexpr float crowd_reach = 200;

/// Within that many metres of the origin, with factors from 0.5 to 3.
inline std::vector<Shooter> make_crowd(std::size_t count) {
    std::vector<Shooter> crowd(count);
    sct_rng rng = sct_rng_keyed(seed, 0, 1);
    sct_ball level{};
    sct_ball_init(&level, crowd_reach);
    for (Shooter &shooter : crowd) {
        shooter.key.match_seed = seed;
        shooter.key.shooter = sct_rng_next(&rng);
        shooter.key.shot_number = sct_rng_next(&rng);
        shooter.from = sct_point3_moved({}, sct_ball_sample(&level, &rng));
        shooter.to = sct_point3_moved({}, sct_ball_sample(&level, &rng));
        sct_random_range(0.5F, 3, &rng, &shooter.factor);
    }
    return crowd;
}

/// The columns of an array of structs, from its first. The points are left to the caller.
template <class Columns, class Element>
Columns columns_of(const Element &first) {
    Columns c{};
    c.match_seed = &first.key.match_seed;
    c.shooter = &first.key.shooter;
    c.shot_number = &first.key.shot_number;
    c.factor = &first.factor;
    c.match_seed_stride = c.shooter_stride = c.shot_number_stride = sizeof(Element);
    c.from_stride = c.to_stride = c.from_f64_stride = c.to_f64_stride = sizeof(Element);
    c.factor_stride = sizeof(Element);
    return c;
}

/// A rifle whose heat and recoil have half-lives. Each shot finds both part of the way back.
namespace half_lives {
constexpr std::int64_t interval_us = 250'000, delay_us = 150'000;
constexpr std::uint32_t heat_us = 250'000, recoil_us = 120'000;
constexpr float max_scale = 2, heat_per_shot = 0.3F, noise = 0.002F, limit = 1;
constexpr std::array<sct_vec2, 3> kicks{{{0, 0.02F}, {0.01F, 0.02F}, {-0.015F, 0.015F}}};
} // namespace half_lives
