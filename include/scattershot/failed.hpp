// What becomes of a value whose call has failed.

#pragma once

#include "../scattershot.h"

#include <array>
#include <cstring>
#include <type_traits>

/// Checks that a `Result` has succeeded before its value is used. `message` is a C string that says
/// why it has not. To use your engine's assertion, define this alike in every file that includes
/// us.
#ifndef SCT_ASSERT
#include <cassert>
#define SCT_ASSERT(condition, message)                                                             \
    assert((condition) && "This sct::Result has failed, so test it first. message() says why.")
#endif

namespace sct::detail {

template <typename T, typename... Types>
inline constexpr bool is_one_of = (std::is_same_v<T, Types> || ...);

/// Whether zeros would pass for a good `T`, such as no spread or a gun at rest.
template <typename T, typename = void>
inline constexpr bool is_good_at_zero = std::is_floating_point_v<T>;

template <typename T>
inline constexpr bool is_good_at_zero<T, std::void_t<typename T::C>> =
    std::is_trivially_copyable_v<T> &&is_one_of<
        typename T::C, float, std::array<float, 1>, std::array<float, 2>, sct_vec2, sct_vec3,
        sct_spread, sct_fan, sct_disc, sct_ball, sct_cuboid, sct_frustum, sct_fit,
        sct_surface_point, sct_rng, sct_weapon_state, sct_weapon_reading, sct_weapon2_reading>;

template <typename T, typename = void>
inline constexpr bool is_reading = false;

template <typename T>
inline constexpr bool is_reading<T, std::void_t<typename T::C>> =
    is_one_of<typename T::C, sct_weapon_reading, sct_weapon2_reading>;

/// Makes `T{}` a value that the library refuses. With every bit set a number is NaN, and a struct
/// is not built. The other structs are refused as zeros. A count stays 0, so no loop runs on it.
template <typename T>
void spoil(T &value) {
    if constexpr (is_good_at_zero<T>) {
        std::memset(static_cast<void *>(&value), 0xff, sizeof value);
        if constexpr (is_reading<T>) {
            value.pellet_count = 0;
        }
    }
}

} // namespace sct::detail
