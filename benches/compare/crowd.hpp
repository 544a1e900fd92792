// The shooters that the library and its peers are given. No two are alike.
#pragma once

#include "task.hpp"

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

/// Within 200 m of the origin, with factors from 0.5 to 3.
inline std::vector<Shooter> make_crowd(std::size_t count) {
    std::vector<Shooter> crowd(count);
    sct_rng rng = sct_rng_keyed(seed, 0, 1);
    sct_ball level{};
    sct_ball_init(&level, 200);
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
