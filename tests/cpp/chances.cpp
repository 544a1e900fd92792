// Even sets, targets and trial shots have the bits of their C functions.

#include "../support/engine.hpp"

#include <vector>

namespace {

// It owns memory, so a fill must not use it as scratch space.
struct Owning {
    std::vector<float> axes;
};

} // namespace

template <>
struct sct::VectorTraits<Owning> {
    static std::array<float, 3> to_array(const Owning &v) {
        return {v.axes[0], v.axes[1], v.axes[2]};
    }
    static Owning from_array(const std::array<float, 3> &a) { return {{a[0], a[1], a[2]}}; }
};

namespace {

using namespace sct;

constexpr std::size_t longer_than_a_batch = 300;

template <typename C, typename Sampler, typename Fill, typename... Arguments>
void check_set(const Sampler &sampler, Fill fill, Arguments... arguments) {
    std::array<typename Sampler::Value, 37> found{};
    std::array<C, 37> expected{};
    Rng rng = Rng::seeded(1);
    Rng for_c = rng;
    CHECK(sampler.fill_even(rng, found));
    CHECK_OK(fill(arguments..., &for_c.c(), expected.data(), expected.size(), 0));
    CHECK(same_bits(found, expected) && same_bits(rng, for_c));

    if constexpr (sizeof(C) > sizeof(float)) {
        std::array<float, 37> x{}, y{}, z{};
        rng = Rng::seeded(1);
        if constexpr (sizeof(C) == sizeof(sct_vec3)) {
            CHECK(sampler.fill_even_planar(rng, x, y, z) && z[36] == expected[36].z);
        } else {
            CHECK(sampler.fill_even_planar(rng, x, y));
        }
        CHECK(x[0] == expected[0].x && y[36] == expected[36].y);
    }
}

template <typename Vector>
void check_engine_vectors(std::size_t count) {
    std::vector<Vector> found(count);
    std::vector<Direction3> expected(count);
    Rng rng = Rng::seeded(2);
    Rng same = rng;
    CHECK(UnitSphere().fill_even(rng, found) && UnitSphere().fill_even(same, expected));
    CHECK(same_bits(rng, same));
    for (std::size_t i = 0; i < count; ++i) {
        CHECK(same_bits(Vector3(found[i]), expected[i]));
    }
}

void even_sets(const Spread &spread, const Aim &aim, const Fan &fan, Direction2 facing) {
    const Cone cone = *Cone::hemisphere({1, 2, 3});
    const Disc disc = *Disc::make(2);
    check_set<sct_dir2>(UnitCircle(), sct_fill_dir2_even);
    check_set<sct_dir3>(UnitSphere(), sct_fill_dir3_even);
    check_set<sct_dir3>(cone, sct_fill_cone_even, &cone.c());
    check_set<sct_vec2>(disc, sct_fill_disc_even, &disc.c());
    check_set<sct_vec2>(spread, sct_fill_offsets_even, &spread.c());
    check_set<sct_dir3>(spread.shots(aim), sct_fill_shots_even, &spread.c(), &aim.c());
    check_set<float>(fan, sct_fill_fan_angles_even_rad, &fan.c());
    check_set<sct_dir2>(fan.shots(facing), sct_fill_fan_shots_even, &fan.c(), facing);

    for (const std::size_t count : {std::size_t{256}, longer_than_a_batch}) {
        check_engine_vectors<Float3>(count);
        check_engine_vectors<Double3>(count);
        check_engine_vectors<Backward>(count);
        check_engine_vectors<Register>(count);
    }
    check_engine_vectors<Owning>(256);
    std::vector<Owning> too_many(longer_than_a_batch);
    Rng rng;
    CHECK_STATUS(UnitSphere().fill_even(rng, too_many).code(), SCT_ERROR_TOO_LARGE);
    CHECK(same_bits(rng, Rng()) && too_many[0].axes.empty());
}

void targets(const Spread &spread, const Aim &aim) {
    const Vector3 centre{0.1f, 0.2f, -20};
    const Vector2 offset = *aim.offset_of(centre);
    CHECK_NEAR(offset.x, 0.005, 1e-8);
    CHECK_STATUS(aim.offset_of(-centre).code(), SCT_ERROR_UNREACHABLE);
    CHECK(answered_as(spread.hit_sphere(aim, centre, 0.5f), sct_spread_hit_sphere, &spread.c(),
                      &aim.c(), centre, 0.5f));

    const ShotKey key{1, 2, 3};
    for (const uint32_t hits : {0U, 1U}) {
        sct_dir3 expected{};
        CHECK_OK(sct_spread_certain_shot_for_sphere(&spread.c(), key, &aim.c(), centre, 0.5f, hits,
                                                    &expected));
        CHECK(same_bits(*spread.certain_shot_for_sphere(key, aim, centre, 0.5f, hits != 0),
                        expected));
        CHECK_OK(sct_spread_certain_shot_for_rect(&spread.c(), key, &aim.c(), -offset, offset, hits,
                                                  &expected));
        CHECK(same_bits(*spread.certain_shot_for_rect(key, aim, -offset, offset, hits != 0),
                        expected));
    }
}

void trials(const Spread &spread, const Aim &aim, const Fan &fan, Direction2 facing) {
    const WeaponState state;
    Conditions conditions;
    conditions.flat = 0.01f;
    const sct_conditions for_c = conditions.c();
    Rng rng = Rng::seeded(3);
    Rng same = rng;

    const Weapon rifle = *Weapon::Settings().make_weapon();
    std::vector<Double3> found(longer_than_a_batch);
    std::vector<sct_dir3> expected(found.size());
    CHECK(rifle.fill_trials(state, aim, 5, conditions, spread, rng, found));
    CHECK_OK(sct_weapon_fill_trials(&rifle.c(), &state.c(), &aim.c(), 5, &for_c, &spread.c(),
                                    &same.c(), expected.data(), expected.size(), 0));
    CHECK(same_bits(Vector3(found.back()), expected.back()));

    const Weapon2 pistol = *Weapon2::Settings().make_weapon();
    std::array<Direction2, 9> found2{};
    std::array<sct_dir2, 9> expected2{};
    CHECK(pistol.fill_trials(state, facing, 5, conditions, fan, rng, found2));
    CHECK_OK(sct_weapon2_fill_trials(&pistol.c(), &state.c(), facing, 5, &for_c, &fan.c(),
                                     &same.c(), expected2.data(), expected2.size(), 0));
    CHECK(same_bits(found2, expected2) && same_bits(rng, same));
}

void whole_weapons(const Spread &spread, const Fan &fan) {
    const WeaponState gun;
    Conditions running;
    running.multiplier = 2;

    // Two equal Gaussians add up to one that is sqrt 2 times as wide.
    Weapon::Settings settings;
    settings.spread = settings.pellet_spread = spread;
    const Weapon shotgun = *settings.make_weapon();
    const Spread sum = *spread.scaled(2 * std::sqrt(2.0f));
    const auto is_near = [](float a, float b) { return std::abs(a - b) < 0.003f * b; };
    const Vector2 low{-0.01f, 0.02f};
    const Vector2 high{0.1f, 0.2f};
    const Angle fov = Angle::from_degrees(60);
    CHECK(is_near(*shotgun.radius(gun, 5, 0.9f, running), *sum.radius(0.9f)));
    CHECK(is_near(*shotgun.radius_pixels(gun, 5, 0.9f, fov, 1080, running),
                  *sum.radius_pixels(0.9f, fov, 1080)));
    CHECK(is_near(*shotgun.hit_disc(gun, 5, low, 0.1f, running), *sum.hit_disc(low, 0.1f)));
    CHECK(is_near(*shotgun.hit_rect(gun, 5, low, high, running), *sum.hit_rect(low, high)));
    CHECK(!shotgun.radius(gun, 5, 1));

    float with_null = 0;
    CHECK_OK(sct_weapon_radius(&shotgun.c(), &gun.c(), 5, nullptr, 0.9f, &with_null));
    CHECK(same_bits(with_null, *shotgun.radius(gun, 5, 0.9f)));

    Weapon2::Settings flat;
    flat.spread = fan;
    const Weapon2 pistol = *flat.make_weapon();
    const Angle half = *pistol.half_angle(gun, 5, 0.9f, running);
    CHECK(is_near(half.in_radians(), 2 * fan.half_angle(0.9f)->in_radians()));
    CHECK(is_near(*pistol.hit_interval(gun, 5, Angle(), half, running), 0.45f));
}

} // namespace

int main() {
    const Spread spread = *Spread::gaussian(0.02f, 0.03f);
    const Aim aim = *Aim::make({0, 0, -1}, {0, 1, 0});
    const Fan fan = *Fan::gaussian(Angle::from_radians(0.1f));
    const Direction2 facing = *Direction2::make({3, 4});
    even_sets(spread, aim, fan, facing);
    targets(spread, aim);
    trials(spread, aim, fan, facing);
    whole_weapons(spread, fan);
    return check_result();
}
