// The jobs that the library and its peers are given, and the settings that they share.
#pragma once

#include <scattershot.h>

#include <cstdint>

enum class Task : std::uint8_t { dir2, dir3, offset, shot };

/// An aimed Gaussian weapon as plain numbers. The Rust peer declares the same struct.
struct Weapon {
    float sigma_x, sigma_y;
    sct_vec3 forward, right, up;
};

/// Aimed along no axis, so that no product in a shot is trivial.
constexpr Weapon weapon = {
    0.02F, 0.03F, {0.48F, 0.64F, 0.6F}, {0.8F, -0.6F, 0.0F}, {-0.36F, -0.48F, 0.8F}};

constexpr std::uint64_t seed = 1;
