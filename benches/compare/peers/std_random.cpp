// The standard library's <random>. It has no directions, so they come from uniform numbers.

#include "header_only.hpp"

#include <random>

namespace std_random {
namespace {

constexpr float pi = 3.14159265F;

struct Circle {
    Xoshiro rng;
    std::uniform_real_distribution<float> angles{-pi, pi};

    sct_dir2 operator()() {
        const float angle = angles(rng);
        return {std::cos(angle), std::sin(angle)};
    }
};

struct Sphere {
    Circle circle;
    std::uniform_real_distribution<float> heights{-1, 1};

    sct_dir3 operator()() {
        const float z = heights(circle.rng);
        const float radius = std::sqrt(1 - z * z);
        const sct_dir2 around = circle();
        return {radius * around.x, radius * around.y, z};
    }
};

} // namespace

std::vector<Work> peers(Task task, Style style) {
    return entry<Circle, Sphere, Offsets<std::normal_distribution<float>>>("<random>", task, style);
}

} // namespace std_random
