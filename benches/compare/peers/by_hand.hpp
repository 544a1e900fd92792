// What a good programmer would write for a whole shot, around a library's normal distribution.
#pragma once

#include "../crowd.hpp"
#include "header_only.hpp"

#include <algorithm>

namespace by_hand {

/// SplitMix64, started from three mixes of the keys.
class Stream {
public:
    using result_type = std::uint64_t;

    explicit Stream(const sct_shot_key &key)
        : state_(
              mix(mix(mix(key.match_seed + step) + key.shooter + step) + key.shot_number + step)) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
    result_type operator()() { return mix(state_ += step); }

private:
    static constexpr result_type step = 0x9e3779b97f4a7c15;

    static result_type mix(result_type z) {
        z = (z ^ z >> 30U) * 0xbf58476d1ce4e5b9;
        z = (z ^ z >> 27U) * 0x94d049bb133111eb;
        return z ^ z >> 31U;
    }

    result_type state_;
};

inline sct_vec3 cross(sct_vec3 a, sct_vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// False, for a vector that is too short, too long or NaN.
inline bool normalise(sct_vec3 &v) {
    const float square = v.x * v.x + v.y * v.y + v.z * v.z;
    if (!(square > 1e-12F && square < 1e30F)) {
        return false;
    }
    const float scale = 1 / std::sqrt(square);
    v = {v.x * scale, v.y * scale, v.z * scale};
    return true;
}

/// `gun.up` starts as the hint. False for a shooter that stands on its target, or looks straight
/// up.
inline bool aim(Weapon &gun, const Shooter &shooter) {
    const sct_point3 from = shooter.from, to = shooter.to;
    gun.forward = {to.x - from.x, to.y - from.y, to.z - from.z};
    if (!normalise(gun.forward)) {
        return false;
    }
    gun.right = cross(gun.forward, gun.up);
    if (!normalise(gun.right)) {
        return false;
    }
    gun.up = cross(gun.right, gun.forward);
    return true;
}

template <class Normal>
sct_dir3 shot(const Shooter &shooter, Weapon gun) {
    if (!aim(gun, shooter)) {
        return {};
    }
    Stream rng(shooter.key);
    Normal normal;
    return shot_through(gun, {gun.sigma_x * shooter.factor * normal(rng),
                              gun.sigma_y * shooter.factor * normal(rng)});
}

template <class Normal>
struct WholeShots {
    std::vector<Shooter> crowd = make_crowd(batch);
    Weapon tuning = upright_weapon;
    std::size_t next = 0;

    sct_dir3 operator()() { return shot<Normal>(crowd[next++ % batch], tuning); }
};

/// The rifle of `half_lives`. Its numbers are data, as a game's are.
template <class Normal>
struct WeaponShots {
    std::vector<Shooter> crowd = make_crowd(batch);
    Weapon tuning = upright_weapon;
    std::vector<sct_vec2> kicks{half_lives::kicks.begin(), half_lives::kicks.end()};
    std::int64_t cool_delay_us = half_lives::delay_us, recover_delay_us = half_lives::delay_us;
    float cooling = -1.0F / half_lives::heat_us, recovery = -1.0F / half_lives::recoil_us;
    float max_scale = half_lives::max_scale, heat_per_shot = half_lives::heat_per_shot;
    float noise = half_lives::noise, limit = half_lives::limit;

    std::int64_t time_us = 0, last_shot_us = 0;
    std::size_t next = 0, next_kick = 0;
    float heat = 0;
    sct_vec2 recoil{};

    [[nodiscard]] float left(std::int64_t delay_us, float halvings_each_us) const {
        const std::int64_t us = std::max<std::int64_t>(time_us - last_shot_us - delay_us, 0);
        return std::exp2(static_cast<float>(us) * halvings_each_us);
    }

    sct_dir3 operator()() {
        const Shooter &shooter = crowd[next++ % batch];
        time_us += half_lives::interval_us;
        Weapon gun = tuning;
        if (!aim(gun, shooter)) {
            return {};
        }
        heat *= left(cool_delay_us, cooling);
        const float recoil_left = left(recover_delay_us, recovery);
        const sct_vec2 centre{recoil.x * recoil_left, recoil.y * recoil_left};

        Stream rng(shooter.key);
        Normal normal;
        const float scale = (1 + (max_scale - 1) * heat) * shooter.factor;
        const sct_vec2 offset{centre.x + gun.sigma_x * scale * normal(rng),
                              centre.y + gun.sigma_y * scale * normal(rng)};

        const sct_vec2 kick = kicks[next_kick];
        next_kick = next_kick + 1 == kicks.size() ? 0 : next_kick + 1;
        recoil = {std::clamp(centre.x + kick.x + noise * normal(rng), -limit, limit),
                  std::clamp(centre.y + kick.y + noise * normal(rng), -limit, limit)};
        heat = std::min(heat + heat_per_shot, 1.0F);
        last_shot_us = time_us;
        return shot_through(gun, offset);
    }
};

/// A direction in a cone about each shooter's aim: Duff's basis, a height and a turn.
struct NewCones {
    std::vector<Shooter> crowd = make_crowd(batch);
    Xoshiro rng;
    std::size_t next = 0;

    sct_dir3 operator()() {
        const Shooter &shooter = crowd[next++ % batch];
        sct_vec3 n = {shooter.to.x, shooter.to.y, shooter.to.z};
        if (!normalise(n)) {
            return {};
        }
        const std::uint64_t word = rng();
        const auto uniform = [](std::uint64_t bits) {
            return static_cast<float>(static_cast<std::int32_t>(bits & 0xffffffU)) * 0x1p-24F;
        };
        const float z = 1 - uniform(word) * (1 - std::cos(cone_half_angle(shooter)));
        const float radius = std::sqrt(1 - z * z), turn = 6.2831853F * uniform(word >> 32U);
        const float x = radius * std::cos(turn), y = radius * std::sin(turn);
        const float sign = std::copysign(1.0F, n.z), a = -1 / (sign + n.z), b = n.x * n.y * a;
        return {x * (1 + sign * n.x * n.x * a) + y * b + z * n.x,
                x * sign * b + y * (sign + n.y * n.y * a) + z * n.y,
                z * n.z - x * sign * n.x - y * n.y};
    }
};

} // namespace by_hand
