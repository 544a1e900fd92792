// Each C++ sampler, size and prediction gives the bits of its C function.

#include "../catalogue/samplers/structs.h"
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

// Single draws, a fill and a planar fill all match the C fill.
template <typename Sampler, typename Fill>
bool draws_as(const Sampler &sampler, Fill c_fill) {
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
    bool agree = c_fill(&for_c.c(), expected) == SCT_OK && sampler.fill(for_fill, filled) &&
                 same_bits(filled, expected) && same_bits(singles, expected) &&
                 same_bits(for_fill, for_c) && same_bits(for_singles, for_c);
    if constexpr (sizeof(Value) > sizeof(float)) {
        agree =
            agree && planes_agree(sampler, filled, std::make_index_sequence<Value::dimensions>());
    }
    return agree;
}

Vector3 to_cpp(sct_vec3 v) {
    return {v.x, v.y, v.z};
}

Direction2 to_cpp(sct_dir2 d) {
    return *Direction2::make({d.x, d.y});
}

// Each row's C++ expression, against its C call.
void listed_samplers() {
    structs all{};
    structs *in = &all;
    CHECK(build_structs(in));

#define BUILDER(name, function, cpp, ...)                                                          \
    {                                                                                              \
        const auto made = cpp;                                                                     \
        CHECK_OK(function(&in->name, __VA_ARGS__));                                                \
        CHECK(made &&same_bits(*made, in->name));                                                  \
    }
#define SAMPLER(reads, output, words, cpp, gives, single, fill, planes, planar, ...)               \
    CHECK(draws_as(cpp, [&](sct_rng *rng, auto *out) { return fill(__VA_ARGS__, out, count, 0); }));
#include "../catalogue/samplers/expand.h"
}

void numbers() {
    CHECK_STATUS(FloatRange::make(2, 1).code(), SCT_ERROR_OUT_OF_ORDER);
    CHECK_STATUS(IntBelow::make(0).code(), SCT_ERROR_ZERO);
    CHECK_STATUS(Chance::make(2).code(), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(NormalPair::make(0, -1).code(), SCT_ERROR_NEGATIVE);
}

void cones() {
    CHECK(built_as(Cone::make(axis, wide)->with_axis(-axis), sct_cone_init, -axis, 0.4f));
}

void spreads() {
    const Spread spread = *Spread::capped(1, 2, 3);
    const Spread other = *Spread::power(4, 4, 0.5f);
    const sct_spread *c = &spread.c();
    const Aim aim = *Aim::make(axis, {0, 0, 1});
    Rng rng;
    Rng twin;
    CHECK(spread.shot(aim, rng) == spread.shots(aim).sample(twin));

    const float radii[] = {0, 0.25f, 1};
    CHECK(same_bits(*Spread::curve(1, 2, {0, 0.25f, 1}), *Spread::curve(1, 2, radii)));
    CHECK(same_bits(*Spread::curve(1, 2, {0, 1}), *Spread::curve(1, 2, {0.0f, 1.0f})));
    CHECK(built_as(Spread::gaussian_from_group(5, 1, 90), sct_spread_gaussian_from_group, 5u, 1.0f,
                   90.0f));
    const Spread disc = *Spread::power(1, 2, 0.5f), bell = *Spread::gaussian(1, 2);
    CHECK(built_as(disc.with_half_angle(wide), sct_spread_with_half_angle, &disc.c(), 0.4f));
    CHECK(built_as(disc.with_full_angle(wide), sct_spread_with_full_angle, &disc.c(), 0.4f));
    CHECK(built_as(bell.with_sigma_angle(wide), sct_spread_with_sigma_angle, &bell.c(), 0.4f));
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
    Rng rng;
    Rng twin;
    CHECK(same_bits(fan.shot(aim, rng), sct_fan_shot(c, aim, &twin.c())));

    CHECK(same_bits(fan.scale(), narrow));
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
    listed_samplers();
    numbers();
    cones();
    spreads();
    fans();
    classic_methods();
    return check_result();
}
