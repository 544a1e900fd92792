// The textbook methods, to time against the samplers on your own hardware.
//
// They are not promised to give the same bits. Those that reject points draw 4/pi words on average,
// and last bits may change between releases.

#pragma once

#include "direction.hpp"
#include "rng.hpp"

namespace sct::classic {

/// From a random angle, with sin and cos. One word.
[[nodiscard]] inline Direction2 direction_by_angle(Rng &rng) {
    return Direction2(sct_classic_dir2_angle(&rng.c()));
}

/// By drawing in the square, discarding points outside the circle, and normalising.
[[nodiscard]] inline Direction2 direction_by_discard(Rng &rng) {
    return Direction2(sct_classic_dir2_discard(&rng.c()));
}

/// By the same rejection, with no square root and no trigonometry.
[[nodiscard]] inline Direction2 direction_by_von_neumann(Rng &rng) {
    return Direction2(sct_classic_dir2_von_neumann(&rng.c()));
}

/// Two independent standard normals, with sin and cos. One word.
[[nodiscard]] inline Vector2 box_muller(Rng &rng) {
    return Vector2(sct_classic_box_muller(&rng.c()));
}

/// Two independent standard normals, by Marsaglia's polar method.
[[nodiscard]] inline Vector2 polar(Rng &rng) {
    return Vector2(sct_classic_polar(&rng.c()));
}

/// The polar method one normal at a time, keeping the spare. Start a new one when you reseed.
struct Polar : detail::Wrapper<sct_polar> {
    using Wrapper::Wrapper;

    [[nodiscard]] float next(Rng &rng) { return sct_classic_polar_next(&c_, &rng.c()); }
};

} // namespace sct::classic
