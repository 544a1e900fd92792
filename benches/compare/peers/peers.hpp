// The other libraries. Each gives its ways of doing a task, or none if it is not installed.
#pragma once

#include "../task.hpp"
#include "../work.hpp"

#include <array>
#include <vector>

/// How a peer that draws one sample at a time meets the timing loop.
enum class Style : std::uint8_t { called, inlined };

inline std::string styled(const std::string &name, Style style) {
    return style == Style::inlined ? name + ", inlined" : name;
}

/// rand_distr, <random>, Boost.Random and GLM.
std::vector<Work> scalar_peers(Task task, Style style);

/// A whole shot by hand, on each installed ziggurat and on <random>.
std::vector<Work> whole_shot_peers(Style style);

/// One line for each peer that is not installed, with how to get it.
void print_missing_peers();

namespace rand_distr {
extern const bool installed;
std::vector<Work> whole_shots(Style style);
std::vector<Work> peers(Task task, Style style);
} // namespace rand_distr

namespace std_random {
std::vector<Work> whole_shots(Style style);
Work weapon_shots();
Work new_cones();
std::vector<Work> peers(Task task, Style style);
} // namespace std_random

namespace boost_random {
extern const bool installed;
std::vector<Work> weapon_shots();
std::vector<Work> whole_shots(Style style);
std::vector<Work> peers(Task task, Style style);
} // namespace boost_random

namespace glm_random {
extern const bool installed;
std::vector<Work> peers(Task task, Style style);
} // namespace glm_random

namespace classic {
/// The library's own textbook methods, through its C interface.
std::vector<Work> peers(Task task, sct_rng rng);
} // namespace classic

namespace mkl {
extern const bool installed;

enum class Generator : std::uint8_t { sfmt19937, philox, ars5 };
constexpr std::array<Generator, 3> generators = {Generator::sfmt19937, Generator::philox,
                                                 Generator::ars5};

/// Must come before any other use of MKL in the process.
void hold_to_avx2();
std::vector<Work> peers(Task task, Generator generator);
/// The kernels in use and, for directions, the accuracy mode.
std::string setup(Task task);
} // namespace mkl
