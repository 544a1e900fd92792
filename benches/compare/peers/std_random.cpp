// The standard library's <random>. It has no directions, so they come from uniform numbers.

#include "by_hand.hpp"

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

std::vector<Work> whole_shots(Style style) {
    return {
        styled("by hand, <random>", style, by_hand::WholeShots<std::normal_distribution<float>>{})};
}

Work weapon_shots() {
    return called("by hand, <random>", by_hand::WeaponShots<std::normal_distribution<float>>{});
}

Work new_cones() {
    return called("by hand", by_hand::NewCones{});
}

} // namespace std_random
