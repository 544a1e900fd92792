// Each C++ sampler, size and prediction gives the bits of its C function.

#include "../support/engine.hpp"

using namespace sct;

namespace {

constexpr size_t count = 37;
constexpr Vector3 axis{1, 2, 3};
constexpr Angle narrow = Angle::from_radians(0.1f);
constexpr Angle wide = Angle::from_radians(0.4f);

template <typename Sampler, size_t... Axis>
bool planes_agree(const Sampler &sampler, const typename Sampler::Value *values,
                  std::index_sequence<Axis...>) {
    Rng rng = Rng::seeded(5);
    float planes[sizeof...(Axis)][count]{};
    bool agree = static_cast<bool>(sampler.fill_planar(rng, planes[Axis]...));
    for (size_t index = 0; index < count; ++index) {
        agree = agree && same_bits(std::array{planes[Axis][index]...}, values[index]);
    }
    return agree;
}

// Single draws, a fill and a planar fill all match the C fill, which takes these arguments first.
template <typename Sampler, typename Fill, typename... Arguments>
bool draws_as(const Sampler &sampler, Fill c_fill, const Arguments &...arguments) {
    using Value = typename Sampler::Value;
    Rng for_c = Rng::seeded(5);
    Rng for_fill = for_c;
    Rng for_singles = for_c;
    detail::CType<Value> expected[count]{};
    Value filled[count]{};
    Value singles[count]{};
    for (Value &value : singles) {
        value = sampler.sample(for_singles);
    }
    bool agree = c_fill(arguments..., &for_c.c(), expected, count, 0) == SCT_OK &&
                 sampler.fill(for_fill, filled) && same_bits(filled, expected) &&
                 same_bits(singles, expected) && same_bits(for_fill, for_c) &&
                 same_bits(for_singles, for_c);
    if constexpr (sizeof(Value) > sizeof(float)) {
        agree =
            agree && planes_agree(sampler, filled, std::make_index_sequence<Value::dimensions>());
    }
    return agree;
}

void numbers() {
    CHECK(draws_as(*FloatRange::make(-1, 5), sct_fill_range, -1.0f, 5.0f));
    CHECK(draws_as(*IntBelow::make(6), sct_fill_below, 6u));
    CHECK(draws_as(*Chance::make(0.3f), sct_fill_chance, 0.3f));
    CHECK(draws_as(*Normal::make(2, 3), sct_fill_normal, 2.0f, 3.0f));
    CHECK(draws_as(*NormalPair::make(2, 3), sct_fill_normal_pair, 2.0f, 3.0f));
    CHECK_STATUS(FloatRange::make(2, 1).code(), SCT_ERROR_OUT_OF_ORDER);
    CHECK_STATUS(IntBelow::make(0).code(), SCT_ERROR_ZERO);
    CHECK_STATUS(Chance::make(2).code(), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(NormalPair::make(0, -1).code(), SCT_ERROR_NEGATIVE);
}

void shapes() {
    CHECK(draws_as(UnitCircle(), sct_fill_dir2));
    CHECK(draws_as(UnitSphere(), sct_fill_dir3));
    CHECK(draws_as(UniformRotation(), sct_fill_rotations));

    const Cone cone = *Cone::make(axis, wide);
    CHECK(draws_as(cone, sct_fill_cone, &cone.c()));
    CHECK(built_as(Cone::make(axis, wide), sct_cone_init, axis, 0.4f));
    CHECK(built_as(Cone::hollow(axis, narrow, wide), sct_cone_hollow, axis, 0.1f, 0.4f));
    CHECK(built_as(Cone::hemisphere(axis), sct_cone_hemisphere, axis));
    CHECK(built_as(Cone::cosine_hemisphere(axis), sct_cone_cosine_hemisphere, axis));
    CHECK(built_as(cone.with_axis(-axis), sct_cone_init, -axis, 0.4f));

    const Direction2 facing = *Direction2::make({3, 4});
    const Disc disc = *Disc::make(2);
    CHECK(draws_as(disc, sct_fill_disc, &disc.c()));
    CHECK(built_as(Disc::make(2), sct_disc_init, 2.0f));
    CHECK(built_as(Disc::annulus(1, 2), sct_disc_annulus, 1.0f, 2.0f));
    CHECK(built_as(Disc::sector(facing, wide, 1, 2), sct_disc_sector, facing, 0.4f, 1.0f, 2.0f));

    const Ball ball = *Ball::make(2);
    CHECK(draws_as(ball, sct_fill_ball, &ball.c()));
    CHECK(built_as(Ball::make(2), sct_ball_init, 2.0f));
    CHECK(built_as(Ball::shell(1, 2), sct_ball_shell, 1.0f, 2.0f));
}

void spreads() {
    const Spread spread = *Spread::capped(1, 2, 3);
    const Spread other = *Spread::power(4, 4, 0.5f);
    const sct_spread *c = &spread.c();
    const Aim aim = *Aim::make(axis, {0, 0, 1});
    CHECK(draws_as(spread, sct_fill_offsets, c));
    CHECK(draws_as(spread.shots(aim), sct_fill_shots, c, &aim.c()));
    Rng rng;
    Rng twin;
    CHECK(spread.shot(aim, rng) == spread.shots(aim).sample(twin));

    const float radii[] = {0, 0.25f, 1};
    CHECK(built_as(Spread::gaussian(1, 2), sct_spread_gaussian, 1.0f, 2.0f));
    CHECK(built_as(Spread::capped(1, 2, 3), sct_spread_capped, 1.0f, 2.0f, 3.0f));
    CHECK(built_as(Spread::power(1, 2, 3), sct_spread_power, 1.0f, 2.0f, 3.0f));
    CHECK(built_as(Spread::curve(1, 2, radii), sct_spread_curve, 1.0f, 2.0f, radii, size_t{3}));
    CHECK(same_bits(*Spread::curve(1, 2, {0, 0.25f, 1}), *Spread::curve(1, 2, radii)));
    CHECK(same_bits(*Spread::curve(1, 2, {0, 1}), *Spread::curve(1, 2, {0.0f, 1.0f})));
    CHECK(built_as(Spread::gaussian_from_group(5, 1, 90), sct_spread_gaussian_from_group, 5u, 1.0f,
                   90.0f));
    CHECK(built_as(spread.scaled(3), sct_spread_scaled, c, 3.0f));
    CHECK(built_as(spread.with_half_angle(wide), sct_spread_with_half_angle, c, 0.4f));
    CHECK(built_as(spread.with_full_angle(wide), sct_spread_with_full_angle, c, 0.4f));
    CHECK(built_as(spread.with_share_in_radius(0.5f, 2, 30), sct_spread_with_share_in_radius, c,
                   0.5f, 2.0f, 30.0f));
    CHECK(built_as(spread.with_share_in_half_angle(0.5f, wide), sct_spread_with_share_in_half_angle,
                   c, 0.5f, 0.4f));
    CHECK(built_as(spread.matching(other, 0.5f), sct_spread_matching, c, &other.c(), 0.5f));

    constexpr Vector2 low{-1, -0.5f};
    constexpr Vector2 high{2, 3};
    CHECK(answered_as(spread.radius(0.5f), sct_spread_radius, c, 0.5f));
    CHECK(answered_as(spread.radius_pixels(0.5f, wide, 1080), sct_spread_radius_pixels, c, 0.5f,
                      0.4f, 1080.0f));
    CHECK(answered_as(spread.hit_disc(low, 2), sct_spread_hit_disc, c, low, 2.0f));
    CHECK(answered_as(spread.hit_rect(low, high), sct_spread_hit_rect, c, low, high));
    CHECK(answered_as(spread.max_factor_for_disc(low, 2, 0.5f), sct_spread_max_factor_for_disc, c,
                      low, 2.0f, 0.5f));
    CHECK(answered_as(spread.max_factor_for_rect(low, high, 0.5f), sct_spread_max_factor_for_rect,
                      c, low, high, 0.5f));
}

void fans() {
    const Fan fan = *Fan::capped(narrow, 2);
    const Fan other = *Fan::uniform(wide);
    const sct_fan *c = &fan.c();
    const Direction2 aim = *Direction2::make({3, 4});
    CHECK(draws_as(fan, sct_fill_fan_angles_rad, c));
    CHECK(draws_as(fan.shots(aim), sct_fill_fan_shots, c, aim));
    Rng rng;
    Rng twin;
    CHECK(same_bits(fan.shot(aim, rng), sct_fan_shot(c, aim, &twin.c())));

    CHECK(same_bits(fan.scale(), narrow));
    CHECK(built_as(Fan::uniform(wide), sct_fan_uniform, 0.4f));
    CHECK(built_as(Fan::gaussian(wide), sct_fan_gaussian, 0.4f));
    CHECK(built_as(Fan::capped(wide, 2), sct_fan_capped, 0.4f, 2.0f));
    CHECK(built_as(fan.scaled(3), sct_fan_scaled, c, 3.0f));
    CHECK(built_as(fan.with_share_in_half_angle(0.5f, wide), sct_fan_with_share_in_half_angle, c,
                   0.5f, 0.4f));
    CHECK(built_as(fan.matching(other, 0.5f), sct_fan_matching, c, &other.c(), 0.5f));
    CHECK(answered_as(fan.half_angle(0.5f), sct_fan_half_angle, c, 0.5f));
    CHECK(answered_as(fan.hit_interval(-narrow, wide), sct_fan_hit_interval, c, -0.1f, 0.4f));
    CHECK(answered_as(fan.max_factor_for_interval(-narrow, wide, 0.5f),
                      sct_fan_max_factor_for_interval, c, -0.1f, 0.4f, 0.5f));
}

void classic_methods() {
    Rng rng;
    sct_rng c{};
    CHECK(same_bits(classic::direction_by_angle(rng), sct_classic_dir2_angle(&c)));
    CHECK(same_bits(classic::direction_by_discard(rng), sct_classic_dir2_discard(&c)));
    CHECK(same_bits(classic::direction_by_von_neumann(rng), sct_classic_dir2_von_neumann(&c)));
    CHECK(same_bits(classic::box_muller(rng), sct_classic_box_muller(&c)));
    CHECK(same_bits(classic::polar(rng), sct_classic_polar(&c)));
    classic::Polar polar;
    const sct_vec2 pair = sct_classic_polar(&c);
    CHECK(polar.next(rng) == pair.x);
    CHECK(polar.next(rng) == pair.y);
}

} // namespace

int main() {
    numbers();
    shapes();
    spreads();
    fans();
    classic_methods();
    return check_result();
}
