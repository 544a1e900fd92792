// GLM's and Eigen's vectors go in and come out, as floats and as doubles.
// ignore: needs GLM and Eigen
// flags: -isystem /usr/include/eigen3

#include "../support/engine.hpp"

#include <Eigen/Core>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include <vector>

template <glm::length_t N, typename Scalar, glm::qualifier Q>
struct sct::VectorTraits<glm::vec<N, Scalar, Q>> : sct::IndexedVector<glm::vec<N, Scalar, Q>, N> {};

template <typename Scalar, int N>
struct sct::VectorTraits<Eigen::Matrix<Scalar, N, 1>>
    : sct::IndexedVector<Eigen::Matrix<Scalar, N, 1>, N> {};

template <>
struct sct::VectorTraits<glm::quat> {
    static std::array<float, 4> to_array(const glm::quat &q) { return {q.x, q.y, q.z, q.w}; }
    static glm::quat from_array(const std::array<float, 4> &a) { return {a[3], a[0], a[1], a[2]}; }
};

using namespace sct;

namespace {

// `offset` is as far from the origin as the type can go and still count in ones.
template <typename Vec3, typename Vec2, typename Scalar>
void fires_the_same_shots(Scalar offset) {
    const Vec3 muzzle(offset, offset, 1);
    const Vec3 target = muzzle + Vec3(3, 4, 0);
    const Aim aim = *Aim::between(muzzle, target, Vec3(0, 0, 1));
    CHECK(same_bits(aim, *Aim::make({3, 4, 0}, {0, 0, 1})));
    CHECK((aim.up() * 2).as<Vec3>() == Vec3(0, 0, 2));

    const Spread spread = *Spread::gaussian(0.1f, 0.2f);
    Rng rng;
    Rng singles;
    std::vector<Vec3> shots(300);
    std::vector<Vec2> offsets(300);
    CHECK(spread.shots(aim).fill(rng, shots) && spread.fill(rng, offsets));
    for (const Vec3 &shot : shots) {
        const Direction3 one = spread.shot(aim, singles);
        CHECK(shot == Vec3(one.x, one.y, one.z));
    }
    for (const Vec2 &hole : offsets) {
        const Vector2 one = spread.sample(singles);
        CHECK(hole == Vec2(one.x, one.y));
    }
}

void quaternions_keep_their_order() {
    Rng rng;
    Rng singles;
    glm::quat turns[1]{};
    const Quaternion one = UniformRotation().sample(singles);
    CHECK(UniformRotation().fill(rng, turns) && turns[0] == one.as<glm::quat>());
    CHECK(turns[0].w == one.w && turns[0].x == one.x);
}

} // namespace

int main() {
    fires_the_same_shots<glm::vec3, glm::vec2>(1e6f);
    fires_the_same_shots<glm::dvec3, glm::dvec2>(1e15);
    fires_the_same_shots<Eigen::Vector3f, Eigen::Vector2f>(1e6f);
    fires_the_same_shots<Eigen::Vector3d, Eigen::Vector2d>(1e15);
    quaternions_keep_their_order();
    return check_result();
}
