// C++ shooters are those of C, from whatever ranges an engine has.

#include "../support/engine.hpp"

#include <vector>

using namespace sct;

namespace {

constexpr std::size_t count = 300;
constexpr std::size_t on_target = 170;
constexpr Vector3 up{0, 0, 1};

struct Bot {
    uint32_t id;
    Point3 muzzle;
    Double3 far_muzzle;
    float factor;
    Direction3 shot;
    sct_status status = -1;
};

std::vector<Bot> make_bots() {
    std::vector<Bot> bots(count);
    for (uint32_t id = 0; id < count; ++id) {
        const float x = static_cast<float>(id) - float{on_target};
        bots[id] = {id,
                    {x, 2, 3},
                    Point3d{1e9 + x, 2, 3}.as<Double3>(),
                    0.01f * static_cast<float>(id),
                    {}};
    }
    return bots;
}

void a_whole_shot_is_its_four_calls() {
    const Spread rifle = *Spread::gaussian(0.02f, 0.03f);
    const Point3 from{1, 2, 3}, to{40, -5, 6};
    Rng rng = Rng::keyed(1, 2, 3);
    const Direction3 expected =
        (*rifle.scaled(2)).shot(*Aim::between(from, to, up, Handedness::left), rng);
    CHECK(*rifle.shoot_at({1, 2, 3}, from, to, up, 2, Handedness::left) == expected);
    CHECK(*rifle.shoot_at({1, 2, 3}, Point3d(from), Point3d(to), up, 2, Handedness::left) ==
          expected);
    CHECK(*rifle.shoot_along({1, 2, 3}, to - from, up, 2, Handedness::left) == expected);
    CHECK_STATUS(rifle.shoot_at({1, 2, 3}, from, from, up).code(), SCT_ERROR_ZERO);

    const Fan fan = *Fan::gaussian(Angle::from_degrees(2));
    const Point2 here{1, 2}, there{40, -5};
    rng = Rng::keyed(1, 2, 3);
    const Direction2 flat = fan.shot(*Direction2::between(here, there), rng);
    CHECK(*fan.shoot_at({1, 2, 3}, here, there) == flat);
    CHECK(*fan.shoot_at({1, 2, 3}, Point2d(here), Point2d(there)) == flat);
    CHECK(*fan.shoot_along({1, 2, 3}, there - here) == flat);
}

void columns_are_values_ranges_or_members() {
    const Spread rifle = *Spread::gaussian(0.02f, 0.03f);
    std::vector<Bot> bots = make_bots();
    const std::vector<uint64_t> numbers(count, 8);
    const Point3 target{0, 2, 3};
    Shooters shooters;
    enum class Match { final = 2024 };
    shooters.match_seed = Match::final;
    shooters.shooter = members(bots, &Bot::id);
    shooters.shot_number = numbers;
    shooters.from = members(bots, &Bot::muzzle);
    shooters.to = target;
    shooters.factor = members(bots, &Bot::factor);
    shooters.up = {0, 0, 1};
    std::vector<sct_status> statuses(count, -1);
    CHECK(rifle.shoot_each(shooters, members(bots, &Bot::shot), statuses));

    // The same in doubles, in and out.
    shooters.from = shooters.to = {};
    shooters.from_f64 = members(bots, &Bot::far_muzzle);
    shooters.to_f64 = Point3d{1e9, 2, 3};
    std::vector<Double3> wide(count);
    CHECK(rifle.shoot_each(shooters, wide, members(bots, &Bot::status)));
    wide.assign(count, {});
    CHECK_STATUS(rifle.shoot_each(shooters, wide).code(), SCT_ERROR_ZERO);

    for (const Bot &bot : bots) {
        const auto single = rifle.shoot_at({2024, bot.id, 8}, bot.muzzle, target, up, bot.factor);
        CHECK_STATUS(statuses[bot.id], bot.id == on_target ? SCT_ERROR_ZERO : SCT_OK);
        CHECK_STATUS(bot.status, statuses[bot.id]);
        CHECK(bot.shot == single.value_or({}) && Vector3(wide[bot.id]) == Vector3(bot.shot));
    }

    CHECK_STATUS(rifle.shoot_each(shooters, span(wide.data(), 5)).code(),
                 SCT_ERROR_LENGTH_MISMATCH);
    CHECK_STATUS(rifle.shoot_each(shooters, wide, std::vector<sct_status>()).code(),
                 SCT_ERROR_LENGTH_MISMATCH);
    shooters.handedness = Handedness{2};
    const Double3 before = wide[0];
    CHECK(rifle.shoot_each(shooters, wide).code() == SCT_ERROR_TOO_LARGE &&
          same_bits(wide[0], before));
    shooters.handedness = Handedness::right;
    shooters.shooter = {};
    CHECK_STATUS(rifle.shoot_each(shooters, wide).code(), SCT_ERROR_NULL_POINTER);
}

void columns_that_need_no_converting_are_read_in_place() {
    const Fan fan = *Fan::uniform(Angle::from_degrees(5));
    Rng rng;
    Direction2 facings[count], shots[count];
    uint64_t ids[count];
    CHECK(UnitCircle().fill(rng, facings));
    for (uint64_t &id : ids) {
        id = rng();
    }
    Shooters2 shooters;
    shooters.match_seed = shooters.shot_number = 1;
    shooters.shooter = span(ids, count);
    shooters.forward = facings;
    CHECK(fan.shoot_each(shooters, shots));
    for (std::size_t i = 0; i < count; ++i) {
        CHECK(shots[i] == *fan.shoot_along({1, ids[i], 1}, facings[i]));
    }
}

} // namespace

int main() {
    a_whole_shot_is_its_four_calls();
    columns_are_values_ranges_or_members();
    columns_that_need_no_converting_are_read_in_place();
    return check_result();
}
