// Questions about the library that is linked.

#pragma once

#include "result.hpp"

namespace sct {

/// The library's `SCT_VERSION`.
[[nodiscard]] inline uint32_t version() {
    return sct_version();
}

/// Call it at start-up. It fails when the library does not suit these headers.
inline Result<> version_check() {
    return Result<>(sct_version_check(SCT_VERSION));
}

/// Checks that this build, on this thread, gives the same bits as every other. A failure's status
/// is the `SCT_SELF_TEST_*` code of what differed first.
inline Result<> self_test() {
    return Result<>(sct_self_test());
}

// Its parts, for programs with no room for the whole. Each also checks the generators, geometry
// and random directions.

/// Numbers, cones, discs, balls, rotations and their even sets.
inline Result<> self_test_samplers() {
    return Result<>(sct_self_test_samplers());
}

/// Ricochets, windows, cuboids, frustums, meshes and weighted choices.
inline Result<> self_test_emitters() {
    return Result<>(sct_self_test_emitters());
}

/// Spreads and fans, their even sets, whole shots, and packed directions and aims.
inline Result<> self_test_spreads() {
    return Result<>(sct_self_test_spreads());
}

/// Sizing a spread in a designer's terms, fitting one to holes, and certain shots.
inline Result<> self_test_sizing() {
    return Result<>(sct_self_test_sizing());
}

/// Weapons, their trial shots, and saved states and generators.
inline Result<> self_test_weapons() {
    return Result<>(sct_self_test_weapons());
}

/// Fills use the widest vector instructions that the processor has. Every level gives the same
/// bits.
namespace simd {

/// Later versions may add more.
enum class Level : sct_simd {
    scalar = SCT_SIMD_SCALAR,
    sse2 = SCT_SIMD_SSE2,
    avx2 = SCT_SIMD_AVX2,
    avx512 = SCT_SIMD_AVX512,
    neon = SCT_SIMD_NEON,
    wasm128 = SCT_SIMD_WASM128,
    /// No level: `set_cap` takes it to lift the cap.
    uncapped = SCT_SIMD_UNCAPPED,
};

/// The level that fills use now.
[[nodiscard]] inline Level level() {
    return Level{sct_simd_level()};
}

/// Limits fills, in every thread, to levels whose registers are no wider than `cap`'s.
inline Result<> set_cap(Level cap) {
    return Result<>(sct_simd_set_cap(static_cast<sct_simd>(cap)));
}

/// Such as "AVX2". It is a static string, never null.
[[nodiscard]] inline const char *name(Level of) {
    return sct_simd_name(static_cast<sct_simd>(of));
}

/// How many samples one register holds.
[[nodiscard]] inline uint32_t lanes(Level of) {
    return sct_simd_lanes(static_cast<sct_simd>(of));
}

} // namespace simd
} // namespace sct
