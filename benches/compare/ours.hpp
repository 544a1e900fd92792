// The library's side of each task, through its C interface.
#pragma once

#include "task.hpp"
#include "work.hpp"

namespace ours {

inline sct_rng keyed() {
    return sct_rng_keyed(seed, 2, 3);
}
inline sct_rng seeded() {
    return sct_rng_seeded(seed);
}

/// The shared weapon's spread and aim.
sct_spread gaussian();
sct_aim aim();

/// The weapon of a version 2 file with these members.
sct_weapon loaded(const std::string &members);

/// Ends the process if a call failed: a refusal is quick, and must not pass for a result.
void check(sct_status status);

/// Work from one library call, `sct_status call(sct_rng *)`, that makes `samples` samples.
template <class Call>
Work bulk(std::string name, sct_rng rng, std::size_t samples, Call call) {
    check(call(&rng));
    return {std::move(name), samples, [rng, call]() mutable { call(&rng); }};
}

/// `count` single draws.
Work singles(std::string name, Task task, sct_rng rng, std::size_t count = batch);

/// One fill. A stride of 0 is packed.
Work fill(std::string name, Task task, sct_rng rng, std::size_t count = batch,
          std::size_t stride = 0);

/// One fill of separate x, y and z arrays.
Work planar_fill(std::string name, Task task, sct_rng rng);

} // namespace ours
