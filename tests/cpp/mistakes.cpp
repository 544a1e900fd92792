// What common mistakes give at run time, and the better ways.

#include "../support/engine.hpp"

#include <atomic>
#include <chrono>
#include <limits>
#include <vector>

using namespace sct;
using namespace std::chrono;

namespace {

void a_chain_keeps_its_error() {
    const auto sized = [](const Spread &spread) { return spread.with_share_in_radius(0.5f, 1, 9); };
    CHECK(Spread::capped(1, 1, 2).and_then(sized));
    CHECK_STATUS(Spread::capped(1, 1, 0).and_then(sized).code(), SCT_ERROR_ZERO);

    const auto height = [](const Spread &spread) { return spread.scale().y + 1; };
    const Result<float> good = Spread::gaussian(1, 2).transform(height);
    const Result<float> bad = Spread::gaussian(-1, 2).transform(height);
    CHECK(good && *good == 3 && bad.code() == SCT_ERROR_NEGATIVE);

    const auto explain = [](const Spread &spread) { return WeaponSettings{spread}.validate(); };
    CHECK(Spread::gaussian(1, 1).and_then(explain));
    CHECK(Spread::gaussian(-1, 1).and_then(explain).message() ==
          sct_status_message(SCT_ERROR_NEGATIVE));
}

void a_bound_is_checked_before_it_is_narrowed() {
    enum { sides = 6, none = -1 };
    const std::atomic<int> shared{sides};
    const IntBelow die = *IntBelow::make(6U);
    CHECK(same_bits(*IntBelow::make(sides), die) && same_bits(*IntBelow::make(shared), die));
    CHECK(IntBelow::make(UINT32_MAX));
    CHECK_STATUS(IntBelow::make(0).code(), SCT_ERROR_ZERO);
    CHECK_STATUS(IntBelow::make(-1).code(), SCT_ERROR_NEGATIVE);
    CHECK_STATUS(IntBelow::make(none).code(), SCT_ERROR_NEGATIVE);
    CHECK_STATUS(IntBelow::make((int64_t{1} << 32) + 6).code(), SCT_ERROR_TOO_LARGE);
    CHECK(!Spread::gaussian_from_group(UINT32_MAX, 1, 1));
}

// When a shot at `time` is recorded. `read` must agree, and a failure must leave the state alone.
template <typename Time>
Result<int64_t> fired_at(const Time &time) {
    static const Weapon2 weapon = *Weapon2::make({});
    WeaponState state;
    const auto shot = weapon.fire(state, *Direction2::make({1, 0}), time, 1, {});
    CHECK_STATUS(weapon.read(state, time, 1).code(), shot.code());
    CHECK(shot || same_bits(state, WeaponState()));
    return shot.transform([&](const auto &) { return state.last_shot_us(); });
}

void durations_are_times() {
    using Seconds = duration<double>;
    using Frame = std::ratio<1, 60>;
    CHECK(*fired_at(7) == 7 && *fired_at(std::atomic<int64_t>{-7}) == -7);
    enum { start_us = 9 };
    CHECK(*fired_at(start_us) == 9 && *fired_at(uint32_t{UINT32_MAX}) == UINT32_MAX);
    CHECK(*fired_at(milliseconds(150)) == 150'000 && *fired_at(hours(-1)) == -3'600'000'000);
    CHECK(*fired_at(nanoseconds(1999)) == 1 && *fired_at(duration<unsigned, Frame>(1)) == 16'666);
    CHECK(*fired_at(microseconds(INT64_MAX)) == INT64_MAX);
    CHECK(*fired_at(duration<float, Frame>(1)) == 16'667);
    CHECK(*fired_at(duration<double, std::nano>(1499.9)) == 1);
    CHECK(*fired_at(duration<double, std::nano>(-1500)) == -2);

    // A month either way, in steps that no double holds exactly.
    for (int64_t us = -2'600'000'000'000; us < 2'600'000'000'000; us += 5'000'150'001) {
        CHECK(*fired_at(Seconds(static_cast<double>(us) / 1e6)) == us);
    }

    using Limits = std::numeric_limits<double>;
    CHECK_STATUS(fired_at(Seconds(Limits::quiet_NaN())).code(), SCT_ERROR_NOT_A_NUMBER);
    CHECK_STATUS(fired_at(Seconds(-Limits::infinity())).code(), SCT_ERROR_INFINITE);
    CHECK_STATUS(fired_at(Seconds(1e300)).code(), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(fired_at(Seconds(-1e13)).code(), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(fired_at(seconds(INT64_MAX)).code(), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(fired_at(duration<uint64_t>(UINT64_MAX)).code(), SCT_ERROR_TOO_LARGE);
}

WeaponSettings settings_from_locals() {
    std::vector<Vector2> table{{0.1f, 0}};
    WeaponSettings settings;
    settings.pellets.pattern = Pattern::table;
    settings.pellet_table = table;
    settings.kicks = {{0, 0.01f}, {0, 0.02f}};
    table[0] = {};
    return settings;
}

void settings_keep_their_lists() {
    const Vector2 kicks[] = {{0, 0.01f}, {0, 0.02f}};
    const auto in_a_file =
        Weapon::from_json(R"({ "pellet_table": [[0.1, 0]], "kicks": [[0, 0.01], [0, 0.02]] })");

    WeaponSettings owned = settings_from_locals();
    const WeaponSettings copy = owned;
    owned.kicks = std::vector<Vector2>(SCT_MAX_KICKS);
    CHECK(owned.make_weapon() && copy.make_weapon());
    CHECK(copy.make_weapon()->hash() == in_a_file->hash());
    owned.kicks = {&kicks[0], 2};
    CHECK(owned.make_weapon()->hash() == in_a_file->hash());

    owned.kicks = span(kicks, 0);
    CHECK(owned.make_weapon());
    owned.kicks = std::vector<Vector2>(200);
    CHECK_STATUS(owned.make_weapon().code(), SCT_ERROR_TOO_LARGE);
    CHECK(strstr(owned.validate().message(), "`kicks` has a length of 200"));
    owned.kicks = span(kicks, -1);
    CHECK_STATUS(owned.make_weapon().code(), SCT_ERROR_TOO_LARGE);
    owned.kicks = Span<Vector2>(nullptr, 1);
    CHECK_STATUS(owned.make_weapon().code(), SCT_ERROR_NULL_POINTER);

    Weapon2Settings flat;
    flat.kicks = {Angle::from_radians(0.25f)};
    const Weapon2 weapon = *flat.make_weapon();
    WeaponState state;
    CHECK(weapon.fire(state, *Direction2::make({1, 0}), 0, 1, {}));
    CHECK(weapon.read(state, 0, 1)->recoil.in_radians() == 0.25f);
}

void groups_of_settings_start_at_their_defaults() {
    WeaponSettings settings;
    settings.recoil = {};
    settings.bloom = {};
    CHECK(settings.make_weapon()->hash() == Weapon::from_json("{}")->hash());
}

void a_table_needs_its_pattern() {
    WeaponSettings settings;
    settings.pellets.count = 2;
    settings.pellet_table = {{0.1f, 0}, {-0.1f, 0}};
    CHECK_STATUS(settings.make_weapon().code(), SCT_ERROR_CONFLICT);
    CHECK(strstr(settings.validate().message(), "set `pellets.pattern` to `table`"));
}

void fitted_radii_outlive_their_fit() {
    std::vector<Vector2> holes(1000);
    Rng rng;
    CHECK(Spread::gaussian(1, 1)->fill(rng, holes));
    const auto radii = Fit::to_holes(holes, 1)->radii();
    const Fit fit = *Fit::to_holes(holes, 1);
    CHECK(same_bits(radii, fit.c().radii) && Spread::curve(1, 1, fit.radii()));
}

} // namespace

int main() {
    groups_of_settings_start_at_their_defaults();
    a_table_needs_its_pattern();
    fitted_radii_outlive_their_fit();
    a_chain_keeps_its_error();
    a_bound_is_checked_before_it_is_narrowed();
    durations_are_times();
    settings_keep_their_lists();
    return check_result();
}
