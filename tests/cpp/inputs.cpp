// Inputs, events, the rate and the camera give the same results as the C functions.

#include "../support/engine.hpp"

#include <chrono>
#include <string>
#include <vector>

using namespace sct;
using namespace std::chrono_literals;

namespace {

constexpr ShotKey key{1, 2, 3};

constexpr const char *shared = R"({
  "version": 2, "rate": "600 rpm", "spread": "90% within 1 deg", "recoil": { "stays": "25%" },
  "pellet_spread": "90% within 2 deg", "bloom": { "max_size": "3 deg", "size_per_shot": "0.5 deg" },
  "modifiers": {
    "buckshot": { "set": { "pellets.count": 5 } },
    "sights": { "blend": "200 ms", "times": { "spread": 0.5 } },
    "speed": { "input": [[1, 0], [6, 1]], "times": { "spread": 2 } }
  },
  "events": { "land": { "heat": "50%" }, "draw": { "min_heat": 1 } },)";

Weapon rifle() {
    return *Weapon::from_json(shared + std::string(R"("kicks": [["1 deg", "2 deg"]] })"));
}

Weapon2 blaster() {
    return *Weapon2::from_json(shared + std::string(R"("dimensions": 2, "kicks": ["2 deg"] })"));
}

template <typename Kind>
void inputs_and_events_reach_the_shot(const Kind &weapon, const typename Kind::Aiming &aim) {
    WeaponState state;
    CHECK(weapon.set_input(state, 1s, "sights", true));
    CHECK(weapon.set_input(state, 1s, std::string("speed"), 3.5f));
    CHECK(*weapon.weight(state, 1100ms, "sights") == 0.5f);
    CHECK(*weapon.weight(state, 1'100'000, "speed") == 0.5f);
    CHECK(weapon.event(state, 2s, "land") && weapon.read(state, 2s)->heat == 0.5f);
    CHECK(weapon.read(state, 2s)->pellet_count == 1);
    CHECK(weapon.set_input(state, 2s, "buckshot", 1) && weapon.read(state, 2s)->pellet_count == 5);

    WeaponState twin = state;
    const typename Kind::Shot shot = *weapon.fire(state, aim, 2s, key);
    CHECK(same_bits(shot, *weapon.fire(twin, aim, 2s, 1, key)) && same_bits(state, twin));
    std::vector<typename Kind::Pellet> pellets(shot.pellet_count());
    CHECK(pellets.size() == 5 && weapon.pellet_count() == 1 && weapon.fill_pellets(shot, pellets));
    CHECK(*weapon.next_shot_us(state, 2s) == 2'100'000);
    CHECK(*weapon.next_shot_us(state, 3s) == 3'000'000);
}

template <typename Kind>
void a_refused_call_changes_nothing(const Kind &weapon, const typename Kind::Aiming &aim) {
    WeaponState state;
    CHECK(weapon.set_input(state, 2s, "sights", 1));
    const WeaponState before = state;
    CHECK_STATUS(weapon.set_input(state, 3s, "sihgts", 1).code(), SCT_ERROR_UNKNOWN_NAME);
    CHECK_STATUS(weapon.set_input(state, 3s, "sights", 2).code(), SCT_ERROR_TOO_LARGE);
    CHECK_STATUS(weapon.event(state, 3s, "sights").code(), SCT_ERROR_UNKNOWN_NAME);
    CHECK_STATUS(weapon.event(state, 1s, "land").code(), SCT_ERROR_TIME_RUNS_BACKWARD);

    const std::chrono::duration<double> never(NAN);
    for (const sct_status code :
         {weapon.set_input(state, never, "sights", 0).code(),
          weapon.event(state, never, "land").code(), weapon.weight(state, never, "sights").code(),
          weapon.next_shot_us(state, never).code(), weapon.view(state, aim, never).code(),
          weapon.read(state, never).code(), weapon.fire(state, aim, never, key).code()}) {
        CHECK_STATUS(code, SCT_ERROR_NOT_A_NUMBER);
    }
    CHECK(same_bits(state, before));
    CHECK_STATUS(Kind::make({})->next_shot_us(state, 3s).code(), SCT_ERROR_NO_RATE);

    const typename Kind::Shot unfired;
    CHECK(unfired.pellet_count() == 0 && !weapon.turned(aim, unfired.aim_change()));
}

template <typename Kind>
void a_weapon_lists_its_names(Kind (*make)()) {
    std::string names;
    for (const InputInfo &input : make().inputs()) {
        names += input.name + std::string(input.has_curve != 0 && input.max == 6 ? "~ " : " ");
    }
    for (const EventInfo &event : make().events()) {
        names += event.name + std::string("! ");
    }
    CHECK(names == "buckshot sights speed~ draw! land! ");
    CHECK(make().events()[2].name[0] == 0);
    CHECK(Kind().inputs().size() == 0 && Kind().events().size() == 0);
}

template <typename Kind>
void settings_keep_the_modifiers(Kind (*make)()) {
    std::vector<typename Kind::Settings> moved{*make().settings()};
    moved.resize(3, moved[0]);
    typename Kind::Settings &settings = moved[2];
    CHECK(settings.rate == 600 && settings.make_weapon()->hash() == make().hash());
    settings.rate = 300;
    CHECK(settings.make_weapon()->hash() == make()
                                                .edited({{"rate", "300 rpm"},
                                                         {"bloom.cool_delay", "150 ms"},
                                                         {"recoil.recover_delay", "150 ms"}})
                                                ->hash());
    settings.modifiers_of = {};
    CHECK(settings.make_weapon()->inputs().size() == 0);
    settings.modifiers_of = make();
    CHECK(settings.make_weapon()->inputs().size() == 3);
    settings.modifiers_of = Kind();
    CHECK(std::strstr(settings.validate().message(), "`modifiers_of`"));
}

void the_camera_is_that_of_c(const Aim &aim) {
    const Weapon weapon = rifle();
    CHECK(weapon.settings()->recoil_angles);
    WeaponState state;
    const Vector2 change = weapon.fire(state, aim, 0, key)->aim_change();
    CHECK_NEAR(change.x, Angle::from_degrees(0.25f).in_radians(), 1e-8);
    CHECK_NEAR(change.y, Angle::from_degrees(0.5f).in_radians(), 1e-8);

    sct_aim expected{};
    CHECK_OK(sct_weapon_turn(&weapon.c(), &aim.c(), change, &expected));
    CHECK(same_bits(*weapon.turned(aim, change), expected) && !same_bits(aim, expected));
    CHECK_OK(sct_weapon_view(&weapon.c(), &state.c(), &aim.c(), 200'000, nullptr, &expected));
    CHECK(same_bits(*weapon.view(state, aim, 200ms), expected) && !same_bits(aim, expected));
    Conditions quick;
    quick.recoil_recovery = 100;
    CHECK(same_bits(*weapon.view(state, aim, 200ms, quick), aim));
}

void a_2d_camera_turns_by_angles(Direction2 aim) {
    const Weapon2 weapon = blaster();
    WeaponState state;
    const Angle change = weapon.fire(state, aim, 0, key)->aim_change();
    CHECK_NEAR(weapon.turned(aim, change)->heading().in_degrees(), 90.5, 1e-4);
    CHECK_NEAR(weapon.view(state, aim, 0)->heading().in_degrees(), 91.5, 1e-4);
}

} // namespace

int main() {
    const Aim aim = *Aim::make({1, 2, 0}, {0, 0, 1});
    const Direction2 north = *Direction2::make({0, 1});
    inputs_and_events_reach_the_shot(rifle(), aim);
    inputs_and_events_reach_the_shot(blaster(), north);
    a_refused_call_changes_nothing(rifle(), aim);
    a_refused_call_changes_nothing(blaster(), north);
    a_weapon_lists_its_names(rifle);
    a_weapon_lists_its_names(blaster);
    settings_keep_the_modifiers(rifle);
    settings_keep_the_modifiers(blaster);
    the_camera_is_that_of_c(aim);
    a_2d_camera_turns_by_angles(north);
    return check_result();
}
