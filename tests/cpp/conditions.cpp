// C++ curves, conditions and disturbances give the same results as the C functions.

#include "../support/engine.hpp"

#include <chrono>
#include <cstring>
#include <limits>
#include <vector>

using namespace sct;

namespace {

constexpr ShotKey key{1, 2, 3};

void the_defaults_are_those_of_c() {
    CHECK(same_bits(Conditions().c(), sct_conditions_default()));
    CHECK(same_bits(Disturbance().c(), sct_disturbance{}));
    CHECK(same_bits(Disturbance2().c(), sct_disturbance2{}));
    CHECK(same_bits(HeatCurve(), sct_weapon_settings_default().bloom.scale_curve));
}

void a_curve_copies_a_braced_list_or_any_range() {
    const sct_heat_curve expected{2, {{0, 1}, {0.5f, 3}}};
    const HeatCurve::Key plain[] = {{0, 1}, {0.5f, 3}};
    const std::array<HeatCurve::Key, 2> array{{{0, 1}, {0.5f, 3}}};
    WeaponSettings settings;
    settings.bloom.scale_curve = {{0, 1}, {0.5f, 3}};
    CHECK(same_bits(settings.c().bloom.scale_curve, expected));
    CHECK(same_bits(HeatCurve(plain), expected) && same_bits(HeatCurve(array), expected));
    CHECK(same_bits(HeatCurve(span(plain, 2)), expected));
    settings.bloom.cooling_curve = std::vector<HeatCurve::Key>{{0, 1}, {0.5f, 3}};
    CHECK(same_bits(settings.c().bloom.cooling_curve, expected));

    settings.bloom.scale_curve = {{0.5f, 3}};
    CHECK(same_bits(settings.bloom.scale_curve, sct_heat_curve{1, {{0.5f, 3}}}));
    settings.bloom.scale_curve = {};
    settings.bloom.cooling_curve = std::vector<HeatCurve::Key>();
    CHECK(settings.make_weapon()->hash() == Weapon::make({})->hash());
}

template <typename Settings>
bool says(const Settings &settings, sct_status status, const char *message) {
    const Explained<> verdict = settings.validate();
    return verdict.code() == status && settings.make_weapon().code() == status &&
           std::strcmp(verdict.message(), message) == 0;
}

template <typename Settings>
void bad_curves_are_explained() {
    std::vector<HeatCurve::Key> keys(SCT_MAX_CURVE_KEYS);
    for (size_t i = 0; i < keys.size(); ++i) {
        keys[i] = {static_cast<float>(i) / SCT_MAX_CURVE_KEYS, 2};
    }
    Settings settings;
    settings.bloom.scale_curve = keys;
    CHECK(settings.make_weapon());
    settings.bloom.max_scale = 2;
    CHECK(
        says(settings, SCT_ERROR_CONFLICT,
             "`bloom.scale_curve` takes the place of `bloom.max_scale`, so set only one of them"));
    keys.push_back({1, 2});
    settings.bloom.scale_curve = keys;
    CHECK(says(settings, SCT_ERROR_TOO_LARGE,
               "`bloom.scale_curve` has a length of 17, but may have at most 16 entries"));
}

// Its kicks rise and its terms linger, so that every part of the state is used.
template <typename Scatter>
BasicWeapon<Scatter> rifle(const Scatter &spread, typename Scatter::Value kick) {
    BasicWeaponSettings<Scatter> settings;
    settings.spread = spread;
    settings.kicks = {kick};
    settings.bloom.scale_curve = {{0, 1}, {1, 4}};
    settings.bloom.heat_per_shot = 0.125f;
    settings.bloom.term_half_life_us = 900'000;
    settings.recoil.rise_half_life_us = 50'000;
    settings.recoil.recover_half_life_us = 400'000;
    settings.recoil.rewind_half_life_us = 300'000;
    return *settings.make_weapon();
}

// Every number differs from its default and from the others.
constexpr Conditions conditions{2, 0.003f, 0.5f, 0.75f, 1.5f, {0.1f, 0.2f, 0.3f, 0.4f}};
const sct_conditions c_conditions{
    2, 0.003f, 0.5f, 0.75f, 1.5f, {0.1f, 0.2f, 0.3f, 0.4f}, sct_conditions_default().mark_};

void the_3d_calls_are_those_of_c(const Weapon &weapon, const Aim &aim) {
    WeaponState state;
    sct_weapon_state c_state{};
    const sct_disturbance c_hit{0.25f, 0.5f, {0.01f, -0.02f}};
    CHECK(weapon.disturb(state, 1000, conditions, {0.25f, 0.5f, {0.01f, -0.02f}}));
    CHECK_OK(sct_weapon_disturb(&weapon.c(), &c_state, 1000, &c_conditions, &c_hit));
    CHECK(same_bits(state, c_state));

    const Weapon::Reading now = *weapon.read_with(state, 250'000, conditions);
    sct_weapon_reading c{};
    CHECK_OK(sct_weapon_read_with(&weapon.c(), &c_state, 250'000, &c_conditions, &c));
    CHECK(same_bits(now.spread, c.spread) && same_bits(now.recoil, c.recoil));
    CHECK(now.heat == c.heat && now.heat > 0 && now.recoil.x > 0 && now.recoil.y < 0);

    const Weapon::Shot shot = *weapon.fire_with(state, aim, 250'000, conditions, key);
    sct_shot c_shot{};
    CHECK_OK(sct_weapon_fire_with(&weapon.c(), &c_state, &aim.c(), 250'000, &c_conditions, key,
                                  &c_shot));
    const Result<Direction3> bullet = weapon.pellet(shot, 0);
    CHECK(bullet && *bullet == *weapon.pellet(Weapon::Shot(c_shot), 0) &&
          same_bits(state, c_state));
}

void the_2d_calls_are_those_of_c(const Weapon2 &weapon, Direction2 aim) {
    WeaponState state;
    sct_weapon_state c_state{};
    const sct_disturbance2 c_hit{0.25f, 0.5f, -0.02f};
    CHECK(weapon.disturb(state, 1000, conditions, {0.25f, 0.5f, Angle::from_radians(-0.02f)}));
    CHECK_OK(sct_weapon2_disturb(&weapon.c(), &c_state, 1000, &c_conditions, &c_hit));
    CHECK(same_bits(state, c_state));

    const Weapon2::Reading now = *weapon.read_with(state, 250'000, conditions);
    sct_weapon2_reading c{};
    CHECK_OK(sct_weapon2_read_with(&weapon.c(), &c_state, 250'000, &c_conditions, &c));
    CHECK(same_bits(now.spread, c.spread) && same_bits(now.recoil, c.recoil_rad));
    CHECK(now.heat == c.heat && now.heat > 0 && now.recoil.in_radians() < 0);

    const Weapon2::Shot shot = *weapon.fire_with(state, aim, 250'000, conditions, key);
    sct_shot2 c_shot{};
    CHECK_OK(
        sct_weapon2_fire_with(&weapon.c(), &c_state, aim, 250'000, &c_conditions, key, &c_shot));
    const Result<Direction2> bullet = weapon.pellet(shot, 0);
    CHECK(bullet && *bullet == *weapon.pellet(Weapon2::Shot(c_shot), 0) &&
          same_bits(state, c_state));
}

template <typename Gun, typename Aiming>
void a_saved_state_goes_on_as_the_original_does(const Gun &weapon, const Aiming &aim) {
    using std::chrono::milliseconds;
    WeaponState state;
    CHECK(state.last_change_us() == INT64_MIN);
    CHECK(weapon.fire_with(state, aim, milliseconds(1), conditions, key));
    CHECK(weapon.disturb(state, milliseconds(31), conditions));
    CHECK(state.last_shot_us() == 1000 && state.last_change_us() == 31'000);

    const SavedBytes bytes = state.save();
    WeaponState loaded = *WeaponState::load(bytes);
    CHECK(bytes.size() == 80 && same_bits(loaded, state));
    CHECK(*weapon.pellet(*weapon.fire_with(loaded, aim, 90'000, {}, key), 0) ==
          *weapon.pellet(*weapon.fire(state, aim, 90'000, 1, key), 0));
    CHECK(loaded.last_shot_us() == 90'000 && same_bits(loaded, state));

    const std::chrono::hours earlier(-1);
    CHECK_STATUS(weapon.read(loaded, earlier, 1).code(), SCT_ERROR_TIME_RUNS_BACKWARD);
    CHECK(loaded.change_clock(milliseconds(95), earlier));
    CHECK(*weapon.pellet(*weapon.fire(loaded, aim, earlier, 1, key), 0) ==
          *weapon.pellet(*weapon.fire(state, aim, 95'000, 1, key), 0));
}

template <typename Gun, typename Aiming>
void a_failed_call_changes_nothing(const Gun &weapon, const Aiming &aim) {
    WeaponState state;
    CHECK(weapon.disturb(state, 1000, {}, {0.5f, 0, {}}));
    const WeaponState before = state;
    const auto all_give = [&](sct_status status, const Gun &gun, auto time, Conditions given) {
        return gun.fire_with(state, aim, time, given, key).code() == status &&
               gun.read_with(state, time, given).code() == status &&
               gun.disturb(state, time, given).code() == status;
    };
    const std::chrono::duration<double> never(std::numeric_limits<double>::infinity());
    Conditions backward;
    backward.recovery = -1;
    CHECK(all_give(SCT_ERROR_INFINITE, weapon, never, {}));
    CHECK(all_give(SCT_ERROR_NEGATIVE, weapon, 2000, backward));
    CHECK(all_give(SCT_ERROR_NOT_BUILT, Gun(), 2000, {}));
    CHECK_STATUS(weapon.disturb(state, 999, {}).code(), SCT_ERROR_TIME_RUNS_BACKWARD);
    CHECK_STATUS(weapon.fire_with(state, aim, 999, {}, key).code(), SCT_ERROR_TIME_RUNS_BACKWARD);
    CHECK_STATUS(weapon.disturb(state, 2000, {}, {0.5f, 2, {}}).code(), SCT_ERROR_TOO_LARGE);
    CHECK(same_bits(state, before));
}

void another_weapon_drops_what_it_has_no_setting_for(const Weapon &weapon, const Aim &aim) {
    WeaponState state;
    CHECK(weapon.fire_with(state, aim, 0, conditions, key));
    CHECK(weapon.disturb(state, 50'000, conditions));
    const Weapon plain = *Weapon::make({});
    const Weapon::Reading before = *weapon.read(state, 50'000, 1);
    const Weapon::Reading after = *plain.read(state, 50'000, 1);
    CHECK(after.heat == 0.125f && after.recoil == before.recoil && after.pellet_scale == 1);
    CHECK_NEAR(after.recoil.y, 0.02 * 0.5 / 2, 1e-7);
    CHECK(plain.read(state, 100'000, 1)->recoil == after.recoil);
    CHECK_NEAR(weapon.read(state, 100'000, 1)->recoil.y, 0.02 * 0.5 * 3 / 4, 1e-7);
}

} // namespace

int main() {
    the_defaults_are_those_of_c();
    a_curve_copies_a_braced_list_or_any_range();
    bad_curves_are_explained<WeaponSettings>();
    bad_curves_are_explained<Weapon2Settings>();

    const Weapon weapon = rifle(*Spread::gaussian(0.01f, 0.01f), {0, 0.02f});
    const Aim aim = *Aim::make({1, 2, 0}, {0, 0, 1});
    the_3d_calls_are_those_of_c(weapon, aim);
    a_saved_state_goes_on_as_the_original_does(weapon, aim);
    a_failed_call_changes_nothing(weapon, aim);
    another_weapon_drops_what_it_has_no_setting_for(weapon, aim);

    const Weapon2 weapon2 = rifle(*Fan::gaussian(Angle::from_mrad(10)), Angle::from_mrad(20));
    const Direction2 aim2 = *Direction2::make({1, 2});
    the_2d_calls_are_those_of_c(weapon2, aim2);
    a_saved_state_goes_on_as_the_original_does(weapon2, aim2);
    a_failed_call_changes_nothing(weapon2, aim2);
    return check_result();
}
