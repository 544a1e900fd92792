// Checks the functions of docs/reference/recipes.md against their rules' own figures. It also
// prints hashes of their results, which no compiler option may change.

#include "../support/check.h"

#include <scattershot.hpp>

#include <cinttypes>

using namespace sct;

Result<Weapon> tactical_rifle();
Conditions stance(bool crouching, bool running);
Disturbance landing();
Result<Weapon> heat_rifle();
Result<Weapon> tank();
Conditions turret(bool turning);
Result<> stop_turning(const Weapon &gun, WeaponState &state, int64_t time_us);
Result<Weapon> machine_gun();
Result<Aim> swayed(const Aim &aim, int64_t time_us, float size);

namespace {

constexpr double pi = 3.141592653589793;

Weapon built(const Result<Weapon> &weapon) {
    CHECK_OK(weapon.code());
    printf("%016" PRIx64 "\n", weapon->hash());
    return *weapon;
}

// What shot `last` sees, counting from 1. After every tenth shot there may be a longer pause.
Weapon::Reading shot(const Weapon &weapon, int64_t last, int64_t interval_ms,
                     const Conditions &conditions = {}, int64_t more_ms = 0) {
    const auto time_us = [=](int64_t i) { return (i * interval_ms + i / 10 * more_ms) * 1000; };
    const Aim aim = *Aim::make({1, 0, 0}, {0, 0, 1});
    WeaponState state;
    for (int64_t i = 0; i + 1 < last; ++i) {
        CHECK(weapon.fire_with(state, aim, time_us(i), conditions, {}));
    }
    return *weapon.read_with(state, time_us(last - 1), conditions);
}

// To the three or four digits that the figures have.
bool has_size(const Weapon::Reading &reading, double size) {
    return fabs(reading.spread.scale().x / size - 1) < 0.002;
}

bool has_mrad(const Weapon::Reading &reading, double x, double y, double size) {
    return hypot(reading.recoil.x * 1000 - x, reading.recoil.y * 1000 - y) < 3 &&
           has_size(reading, size / 1000) && reading.pellet_spread.scale().x == float{0.0006f};
}

void check_the_tactical_rifle() {
    const Weapon rifle = built(tactical_rifle());
    CHECK(has_mrad(shot(rifle, 5, 100, stance(false, false)), 1.4, 101.6, 14.65));
    CHECK(has_mrad(shot(rifle, 10, 100), -69.7, 144.4, 15.35));
    CHECK(has_mrad(shot(rifle, 30, 100), 84.8, 116.6, 15.38));
    CHECK(has_mrad(shot(rifle, 11, 100, stance(false, true)), -43.0, 151.0, 190.4));
    CHECK(has_mrad(shot(rifle, 30, 100, {}, 300), 59.3, 118.3, 15.35));
    CHECK(has_mrad(shot(rifle, 10, 200), 4.3, 24.5, 9.54));
    CHECK(has_mrad(shot(rifle, 1, 0, stance(true, true)), 0, 0, 4.81 + 175.06));

    WeaponState state;
    CHECK(rifle.disturb(state, 0, {}, landing()));
    CHECK(has_mrad(*rifle.read(state, 200'000, 1), 0, 0, 46.7));
    CHECK(has_mrad(*rifle.read_with(state, 305'000, stance(true, false)), 0, 0, 4.81 + 14.076));
}

void check_the_heat_rifle() {
    const Weapon rifle = built(heat_rifle());
    const double full_degrees[] = {3.375, 4.193, 5.922, 7.911, 10};
    for (int i = 0; i < 5; ++i) {
        CHECK(has_size(shot(rifle, 7 + i, 120), tan(1.25 * pi / 180) * full_degrees[i] / 2.5));
    }
    // After 50 ms of dh/dt = 0.4 h - 6, from 0.5.
    CHECK_NEAR(shot(rifle, 2, 200).heat * 10, 15 - 14.5 * exp(0.4 * 0.05), 1e-5);
}

void check_the_tank() {
    const Weapon gun = built(tank());
    CHECK(has_size(shot(gun, 1, 0, turret(true)), 0.0018 * 5.37));
    CHECK(has_size(shot(gun, 2, 0, turret(true)), 0.0018 * 6.70));
    WeaponState state;
    CHECK(stop_turning(gun, state, 0));
    CHECK(has_size(*gun.read_with(state, 2'000'000, turret(false)), 0.0018 * 3.45));
}

void check_the_machine_gun() {
    const Weapon gun = built(machine_gun());
    CHECK(has_size(shot(gun, 3, 100), 0.02 + 2 * (0.012 - 0.0048)));
    CHECK(has_size(shot(gun, 30, 100), 0.05));
}

double dot(Direction3 a, Direction3 b) {
    return double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z;
}

// Before the clock's zero, just after it, and a year on.
void check_the_sway(Handedness hand) {
    const Aim aim = *Aim::make({1, 2, 0.5f}, {0, 0, 1}, hand);
    const double size = 0.015625;
    uint64_t hash = 0;
    for (const int64_t start_us :
         {INT64_C(-200'000'000), INT64_C(0), INT64_C(31'536'000'000'000)}) {
        for (int64_t time_us = start_us; time_us < start_us + 120'000'000; time_us += 77'773) {
            const Aim moved = *swayed(aim, time_us, static_cast<float>(size));
            const double depth = dot(moved.forward(), aim.forward()) * size;
            const double turns = static_cast<double>(time_us) * 1e-6 * 0.12;
            CHECK_NEAR(dot(moved.forward(), aim.right()) / depth, sin(4 * pi * turns), 3e-4);
            CHECK_NEAR(dot(moved.forward(), aim.up()) / depth, sin(2 * pi * turns), 3e-4);
            CHECK(dot(moved.right(), aim.right()) > 0.999 && dot(moved.up(), aim.up()) > 0.999);

            uint32_t words[sizeof moved / 4];
            memcpy(words, &moved.c(), sizeof words);
            for (const uint32_t word : words) {
                hash = Rng::keyed(hash, word, 0)();
            }
        }
    }
    printf("%016" PRIx64 "\n", hash);
}

} // namespace

int main() {
    check_the_tactical_rifle();
    check_the_heat_rifle();
    check_the_tank();
    check_the_machine_gun();
    check_the_sway(Handedness::right);
    check_the_sway(Handedness::left);
    return check_result();
}
