// What the header-only C++ peers share: a generator, and the code that an engine would write
// around their distributions.
#pragma once

#include "peers.hpp"

#include <cmath>
#include <limits>

/// xoshiro256++ (Blackman and Vigna, 2019), as a standard uniform random bit generator.
class Xoshiro {
public:
    using result_type = std::uint64_t;

    Xoshiro() {
        sct_rng source = sct_rng_keyed(::seed, 0, 0);
        for (result_type *word : {&a, &b, &c, &d}) {
            *word = sct_rng_next(&source);
        }
    }

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }

    result_type operator()() {
        const result_type word = rotate_left(a + d, 23) + a;
        const result_type shifted = b << 17U;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = rotate_left(d, 45);
        return word;
    }

private:
    static result_type rotate_left(result_type word, unsigned bits) {
        return word << bits | word >> (64U - bits);
    }

    // Spaced out, or GCC packs them into one vector store, which the next call must wait for.
    alignas(16) result_type a = 0;
    alignas(16) result_type b = 0;
    alignas(16) result_type c = 0;
    alignas(16) result_type d = 0;
};

template <class Draw>
Work styled(const std::string &name, Style style, Draw draw) {
    return style == Style::inlined ? inlined(styled(name, style), std::move(draw))
                                   : called(name, std::move(draw));
}

/// Offsets from a distribution of standard normals.
template <class Normal>
struct Offsets {
    Xoshiro rng;
    Normal normal{};
    float sigma_x = weapon.sigma_x;
    float sigma_y = weapon.sigma_y;

    sct_vec2 operator()() { return {sigma_x * normal(rng), sigma_y * normal(rng)}; }
};

/// The unit direction through an offset on the plane one unit ahead of the muzzle.
inline sct_dir3 shot_through(const Weapon &gun, sct_vec2 offset) {
    const float scale = 1 / std::sqrt(1 + offset.x * offset.x + offset.y * offset.y);
    const auto along = [&](float sct_vec3::*axis) {
        return (gun.forward.*axis + offset.x * gun.right.*axis + offset.y * gun.up.*axis) * scale;
    };
    return {along(&sct_vec3::x), along(&sct_vec3::y), along(&sct_vec3::z)};
}

/// Aimed shots from a source of offsets.
template <class Source>
struct Shots {
    Source offset{};
    Weapon gun = weapon;

    sct_dir3 operator()() { return shot_through(gun, offset()); }
};

/// A library's entry for `task`, from its three kinds of draw.
template <class Circle, class Sphere, class Offset>
std::vector<Work> entry(const std::string &name, Task task, Style style) {
    switch (task) {
    case Task::dir2:
        return {styled(name, style, Circle{})};
    case Task::dir3:
        return {styled(name, style, Sphere{})};
    case Task::offset:
        return {styled(name, style, Offset{})};
    case Task::shot:
        break;
    }
    return {styled(name, style, Shots<Offset>{})};
}
