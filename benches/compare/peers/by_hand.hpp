// What a good programmer would write for a whole shot, around a library's normal distribution.
#pragma once

#include "../crowd.hpp"
#include "header_only.hpp"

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

/// Zeros for a shooter that stands on its target, or looks straight up.
template <class Normal>
sct_dir3 shot(const Shooter &shooter, const Weapon &tuning) {
    const sct_point3 from = shooter.from, to = shooter.to;
    Weapon gun = tuning;
    gun.forward = {to.x - from.x, to.y - from.y, to.z - from.z};
    if (!normalise(gun.forward)) {
        return {};
    }
    gun.right = cross(gun.forward, tuning.up);
    if (!normalise(gun.right)) {
        return {};
    }
    gun.up = cross(gun.right, gun.forward);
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
