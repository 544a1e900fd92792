// C++ weapons give the same results as the C functions.

#include "../support/engine.hpp"

#include <cstring>
#include <vector>

using namespace sct;

namespace {

constexpr ShotKey key{1, 2, 3};

void the_defaults_are_those_of_c() {
    const sct_weapon_settings c = sct_weapon_settings_default();
    CHECK(built_as(Weapon::make({}), sct_weapon_init, &c));
    const sct_weapon2_settings c2 = sct_weapon2_settings_default();
    CHECK(built_as(Weapon2::make({}), sct_weapon2_init, &c2));
}

// Every setting differs from its default and from its neighbours.
Weapon shotgun() {
    const Vector2 table[] = {{0.1f, 0}, {0, 0.1f}, {-0.1f, 0}};
    const std::vector<Vector2> kicks{{0, 0.01f}, {0.01f, 0.02f}};
    WeaponSettings settings;
    settings.spread = *Spread::gaussian(0.01f, 0.01f);
    settings.pellet_spread = *Spread::gaussian(0.02f, 0.02f);
    settings.kick_noise = *Spread::gaussian(0.003f, 0.003f);
    settings.pellet_table = table;
    settings.kicks = span(kicks.data(), 2);
    settings.pellets = {4, Pattern::table, true, false};
    settings.bloom.max_scale = 3;
    settings.bloom.heat_per_shot = 0.5f;
    settings.recoil.limit = 0.5f;

    sct_weapon_settings c = sct_weapon_settings_default();
    c.spread = settings.spread.c();
    c.pellet_spread = settings.pellet_spread.c();
    c.kick_noise = settings.kick_noise.c();
    const sct_vec2 c_table[] = {table[0], table[1], table[2]};
    const sct_vec2 c_kicks[] = {kicks[0], kicks[1]};
    c.pellet_table = c_table;
    c.pellet_table_count = 3;
    c.kicks = c_kicks;
    c.kick_count = 2;
    c.pellets = {4, SCT_PATTERN_TABLE, 1, 0};
    c.bloom.max_scale = 3;
    c.bloom.heat_per_shot = 0.5f;
    c.recoil.limit = 0.5f;
    CHECK(built_as(Weapon::make(settings), sct_weapon_init, &c));
    return *Weapon::make(settings);
}

void a_shot_is_that_of_c() {
    const Weapon weapon = shotgun();
    const Aim aim = *Aim::make({1, 2, 0}, {0, 0, 1});
    CHECK(weapon.pellet_count() == 4 && weapon.hash() == sct_weapon_hash(&weapon.c()));

    WeaponState state;
    CHECK(state.last_shot_us() == INT64_MIN);
    const Result<Weapon::Shot> shot = weapon.fire(state, aim, 1000, 2, key);
    sct_weapon_state c_state{};
    sct_shot c_shot{};
    sct_dir3 expected[4]{};
    CHECK_OK(sct_weapon_fire(&weapon.c(), &c_state, &aim.c(), 1000, 2, key, &c_shot));
    CHECK_OK(sct_weapon_fill_pellets(&weapon.c(), &c_shot, expected, 4, 0));
    CHECK(shot && same_bits(state, c_state) && state.last_shot_us() == 1000);
    CHECK(same_bits(*WeaponState::load(state.save()), state));

    Direction3 pellets[4];
    Double3 doubles[4]{};
    CHECK(weapon.fill_pellets(*shot, pellets) && same_bits(pellets, expected));
    CHECK(weapon.fill_pellets(*shot, doubles) && same_bits(Vector3(doubles[3]), expected[3]));
    CHECK(same_bits(*weapon.pellet(*shot, 2), expected[2]));
    CHECK_STATUS(weapon.fire(state, aim, 999, 1, key).code(), SCT_ERROR_TIME_RUNS_BACKWARD);
    CHECK_STATUS(Weapon().fire(state, aim, 1000, 1, key).code(), SCT_ERROR_NOT_BUILT);

    const Weapon::Reading now = *weapon.read(state, 2000, 2);
    sct_weapon_reading c{};
    CHECK_OK(sct_weapon_read(&weapon.c(), &c_state, 2000, 2, &c));
    CHECK(same_bits(now.spread, c.spread) && same_bits(now.pellet_spread, c.pellet_spread));
    CHECK(now.pellet_scale == 4 && now.heat == 0.5f && same_bits(now.recoil, c.recoil));
}

// The largest shot is exactly one batch of converted values.
void a_range_must_fit_the_shot() {
    WeaponSettings settings;
    settings.pellets.count = SCT_MAX_PELLETS;
    const Weapon weapon = *Weapon::make(settings);
    WeaponState state;
    const Weapon::Shot shot = *weapon.fire(state, *Aim::make({1, 0, 0}, {}), 0, 1, key);
    std::vector<Double3> out(size_t{2} * SCT_MAX_PELLETS);
    CHECK_STATUS(weapon.fill_pellets(shot, out).code(), SCT_ERROR_LENGTH_MISMATCH);
    CHECK_STATUS(weapon.fill_pellets(shot, span(out.data(), 5)).code(), SCT_ERROR_LENGTH_MISMATCH);
    CHECK(out[0][0] == 0);
    CHECK(weapon.fill_pellets(shot, span(out.data(), SCT_MAX_PELLETS)));
    CHECK(out[SCT_MAX_PELLETS - 1][0] == 1);
}

void a_2d_weapon_takes_angles() {
    const Angle table[] = {Angle::from_degrees(-10), Angle::from_degrees(20)};
    const Angle kicks[] = {Angle::from_degrees(3)};
    Weapon2Settings settings;
    settings.pellets = {2, Pattern::table};
    settings.pellet_table = table;
    settings.kicks = kicks;
    const Weapon2 weapon = *Weapon2::make(settings);
    CHECK(weapon.pellet_count() == 2 && weapon.hash() == sct_weapon2_hash(&weapon.c()));

    WeaponState state;
    const Weapon2::Shot shot = *weapon.fire(state, *Direction2::make({0, 1}), 0, 1, key);
    Direction2 pellets[2];
    CHECK(weapon.fill_pellets(shot, pellets) && *weapon.pellet(shot, 1) == pellets[1]);
    CHECK_NEAR(pellets[0].heading().in_degrees(), 80, 1e-3);
    CHECK_NEAR(pellets[1].heading().in_degrees(), 110, 1e-3);
    CHECK_NEAR(weapon.read(state, 0, 1)->recoil.in_degrees(), 3, 1e-5);
}

void bad_settings_are_explained() {
    WeaponSettings settings;
    CHECK(settings.validate() && std::strcmp(settings.validate().message(), "no error") == 0);
    settings.bloom.heat_per_shot = 1.08f;
    const Explained<> verdict = settings.validate();
    CHECK_STATUS(verdict.code(), Weapon::make(settings).code());
    CHECK(std::strcmp(verdict.message(),
                      "`bloom.heat_per_shot` is 1.08, but must be 0, or from 1e-12 to 1") == 0);

    Weapon2Settings flat;
    flat.pellets.count = 0;
    CHECK(std::strstr(flat.validate().message(), "`pellets.count` is 0"));
}

} // namespace

int main() {
    the_defaults_are_those_of_c();
    a_shot_is_that_of_c();
    a_range_must_fit_the_shot();
    a_2d_weapon_takes_angles();
    bad_settings_are_explained();
    return check_result();
}
