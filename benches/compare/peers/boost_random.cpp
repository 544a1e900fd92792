// Boost.Random: its uniform_on_sphere, and its ziggurat for normals.

#include "by_hand.hpp"

#if __has_include(<boost/random/uniform_on_sphere.hpp>)

#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_on_sphere.hpp>

namespace boost_random {
namespace {

/// A container of fixed size, which spares the distribution its default std::vector.
template <int N>
struct Coordinates : std::array<float, N> {
    explicit Coordinates(int /*size*/) : std::array<float, N>{} {}
};

template <int N>
struct OnSphere {
    Xoshiro rng;

    // Built in place, so that the compiler sees the dimension and drops the code for the others.
    Coordinates<N> draw() {
        return boost::random::uniform_on_sphere<float, Coordinates<N>>(N)(rng);
    }
};

struct Circle : OnSphere<2> {
    sct_dir2 operator()() {
        const Coordinates<2> point = draw();
        return {point[0], point[1]};
    }
};

struct Sphere : OnSphere<3> {
    sct_dir3 operator()() {
        const Coordinates<3> point = draw();
        return {point[0], point[1], point[2]};
    }
};

using Normal = boost::random::normal_distribution<float>;

} // namespace

const bool installed = true;

std::vector<Work> peers(Task task, Style style) {
    return entry<Circle, Sphere, Offsets<Normal>>("Boost", task, style);
}

std::vector<Work> whole_shots(Style style) {
    return {styled("by hand, Boost", style, by_hand::WholeShots<Normal>{})};
}

std::vector<Work> weapon_shots() {
    return {called("by hand, Boost", by_hand::WeaponShots<Normal>{})};
}

} // namespace boost_random

#else

const bool boost_random::installed = false;
std::vector<Work> boost_random::peers(Task /*task*/, Style /*style*/) {
    return {};
}
std::vector<Work> boost_random::whole_shots(Style /*style*/) {
    return {};
}
std::vector<Work> boost_random::weapon_shots() {
    return {};
}

#endif
