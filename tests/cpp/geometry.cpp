// Results, points, vectors, directions, angles and aims in C++.

#include "../support/engine.hpp"

using namespace sct;

namespace {

constexpr Vector3 z_up{0, 0, 1};

void a_failure_is_harmless() {
    const Result<Cone> cone = Cone::make({0, 0, 0}, Angle::from_degrees(5));
    CHECK(!cone);
    CHECK_STATUS(cone.code(), SCT_ERROR_ZERO);
    CHECK(cone.message() == sct_status_message(SCT_ERROR_ZERO));

    Rng rng = Rng::seeded(1);
    Direction3 out[2];
    CHECK(Cone().sample(rng) == Direction3());
    CHECK_STATUS(Cone().fill(rng, out).code(), SCT_ERROR_NOT_BUILT);
    CHECK(IntBelow().sample(rng) == 0);
    CHECK(same_bits(rng, Rng::seeded(1)));

    const Spread &outlives_its_result = *Spread::gaussian(1, 2);
    CHECK(outlives_its_result.scale() == Vector2(1, 2));
    CHECK(outlives_its_result.radius(2).value_or(7) == 7);
    CHECK(outlives_its_result.radius(0).value_or(7) == 0);

    const auto doubled = [](const Spread &spread) { return spread.scaled(2); };
    CHECK(Spread::gaussian(1, 2).and_then(doubled)->scale() == Vector2(2, 4));
    CHECK_STATUS(Spread::gaussian(-1, 2).and_then(doubled).code(), SCT_ERROR_NEGATIVE);
}

void operators_mean_what_they_say() {
    constexpr Point3 a{1, 2, 3};
    constexpr Vector3 v{10, 20, 40};
    CHECK(a + v == Point3(11, 22, 43));
    CHECK(a - v == Point3(-9, -18, -37));
    CHECK(Point3(2, 4, 8) - a == Vector3(1, 2, 5));
    CHECK(v + z_up == Vector3(10, 20, 41) && v - z_up == Vector3(10, 20, 39));
    CHECK(v * 2 == Vector3(20, 40, 80) && 2 * v == v + v && -v == Vector3(-10, -20, -40));
    CHECK(v != z_up);

    Point2d far_away{1e9, -1e9};
    far_away += Vector2{0.5f, 0.25f};
    far_away -= Vector2{0.25f, 1};
    CHECK(far_away - Point2d(1e9, -1e9) == Vector2(0.25f, -0.75f));
    Vector2 step{1, 2};
    step += {3, 4};
    step -= {1, 1};
    CHECK(Point2(1, 1) + step - Point2(0, 2) == Vector2(4, 4));

    const Direction3 up = *Direction3::make({0, 0, 9});
    CHECK(a + up * 3 == Point3(1, 2, 6) && 3 * -up == Vector3(0, 0, -3));
}

void angles_keep_their_units() {
    CHECK_NEAR(Angle::from_degrees(90).in_radians(), 1.5707963, 1e-6);
    CHECK_NEAR(Angle::from_moa(60).in_degrees(), 1, 1e-6);
    CHECK_NEAR(Angle::from_mrad(1).in_moa(), 3.4377468, 1e-5);
    CHECK_NEAR((-Angle::from_radians(0.5f)).in_mrad(), -500, 1e-4);

    const Direction2 north = *Direction2::between(Point2{1, 1}, Point2{1, 5});
    const Direction2 east = *Direction2::from_heading(Angle());
    CHECK_NEAR(north.heading().in_degrees(), 90, 1e-4);
    CHECK_NEAR(north.angle_to(east).in_degrees(), -90, 1e-4);
    CHECK_NEAR(north.angle_between(east).in_degrees(), 90, 1e-4);
    CHECK_NEAR(north.rotated(Angle::from_degrees(45))->heading().in_degrees(), 135, 1e-4);
    CHECK(Direction2::unpack(*north.pack()) == north);
    CHECK(*Direction2::between(Point2d{1e12, 1}, Point2d{1e12 + 1, 1}) == east);
}

void aims_are_those_of_c() {
    constexpr Vector3 ahead{1, 2, 0.5f};
    constexpr Point3 from{1, 2, 3};
    const Direction3 way = *Direction3::make(ahead);
    CHECK(built_as(Aim::make(ahead, z_up), sct_aim_init, ahead, z_up));
    CHECK(
        built_as(Aim::make(ahead, z_up, Handedness::left), sct_aim_init_left_handed, ahead, z_up));
    CHECK(built_as(Aim::along(way, z_up, Handedness::left), sct_aim_along, way, z_up, 1u));
    CHECK(built_as(Aim::between(from, from + ahead, z_up), sct_aim_init, ahead, z_up));
    CHECK_STATUS(Aim::make(ahead, z_up, Handedness{2}).code(), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(Aim::between(from, from, z_up).code(), SCT_ERROR_ZERO);

    const Aim aim = *Aim::from_axes({2, 0, 0}, {0, 3, 0}, z_up);
    CHECK(aim.forward() * 1 == Vector3(1, 0, 0) && aim.right() * 1 == Vector3(0, 1, 0));
    CHECK(aim.up() * 1 == z_up);
    CHECK(Aim::unpack(*aim.pack()).right() == aim.right());
    CHECK(Direction3::unpack(*aim.up().pack()) == aim.up());
    CHECK_NEAR(aim.up().angle_between(aim.right()).in_degrees(), 90, 1e-4);
}

void engine_vectors_convert_both_ways() {
    CHECK(Point3(Backward{3, 2, 1}) == Point3(1, 2, 3));
    CHECK(Vector3(Register({1, 2, 3})) == Vector3(1, 2, 3));
    CHECK(Vector3(Double3{{0.1, 2, 3}}) == Vector3(0.1f, 2, 3));
    CHECK(Vector3(1, 2, 3).as<Backward>().X == 1);
    CHECK(Point3(1, 2, 0.1f).as<Double3>()[2] == double{0.1f});
    CHECK(Point3d(1, 2, 0.1).as<Double3>()[2] == 0.1);
    CHECK_STATUS(Cone::hemisphere(Double3{{1e300, 0, 0}}).code(), SCT_ERROR_INFINITE);
}

// As floats these two points are the same.
void doubles_are_subtracted_before_they_are_rounded() {
    const Double3 muzzle{{1e9, 1e9, 1e9}};
    const Double3 target{{1e9 + 3, 1e9 + 4, 1e9}};
    const Direction3 expected = *Direction3::make({3, 4, 0});
    CHECK(*Direction3::between(muzzle, target) == expected);
    CHECK(Aim::between(muzzle, target, Double3{{0, 0, 1}}, Handedness::left)->forward() ==
          expected);
    CHECK(Point3d(target) - Point3d(muzzle) == Vector3(3, 4, 0));
    CHECK(Point3d(muzzle) + Vector3(3, 4, 0) == Point3d(target));
    CHECK(*Direction3::between(Point3{1e9f, 1e9f, 1e9f}, target) == expected);
    CHECK(*Direction3::between(Float3{{0, 0, 0}}, Float3{{3, 4, 0}}) == expected);
}

void the_library_describes_itself() {
    CHECK(self_test());
    CHECK(self_test_samplers() && self_test_emitters() && self_test_spreads());
    CHECK(self_test_sizing() && self_test_weapons());
    CHECK(version_check() && version() == SCT_VERSION);
    CHECK(simd::set_cap(simd::Level::scalar) && simd::level() == simd::Level::scalar);
    CHECK(simd::set_cap(simd::Level::uncapped));
    CHECK(simd::lanes(simd::Level::avx2) == 8 &&
          strcmp(simd::name(simd::Level::avx2), "AVX2") == 0);
}

} // namespace

int main() {
    a_failure_is_harmless();
    operators_mean_what_they_say();
    angles_keep_their_units();
    aims_are_those_of_c();
    engine_vectors_convert_both_ways();
    doubles_are_subtracted_before_they_are_rounded();
    the_library_describes_itself();
    return check_result();
}
