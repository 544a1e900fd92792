// An AI holds its fire until its chance against an enemy behind cover is good enough, and a mortar
// crew finds where its shells may land. Both cast a weapon's trial shots in the level.

#include "level.hpp"

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>

namespace {

using namespace std::chrono_literals;
using Trials = std::array<sct::Direction3, 256>;

constexpr uint64_t match_seed = 2024;
constexpr uint64_t bot = 7;
const sct::Vector3 up{0, 1, 0};

void require(const sct::Result<> &result) {
    if (!result) {
        std::fprintf(stderr, "%s\n", result.message());
        std::exit(EXIT_FAILURE);
    }
}

template <typename T>
T value_of(const sct::Result<T> &result) {
    require(result);
    return *result;
}

sct::Weapon make_rifle() {
    static const sct::Vector2 kicks[] = {{0.002f, 0.012f}};
    sct::Weapon::Settings settings;
    settings.spread = value_of(sct::Spread::gaussian(0.006f, 0.006f));
    settings.bloom.max_scale = 3;
    settings.bloom.heat_per_shot = 0.5f;
    settings.bloom.cool_us = 900'000;
    settings.kicks = kicks;
    settings.recoil.recover_us = 400'000;
    return value_of(settings.make_weapon());
}

void hold_fire() {
    constexpr float good_enough = 0.45f;
    const level::Enemy enemy;
    const sct::Weapon rifle = make_rifle();
    const sct::Spread nerves = value_of(sct::Spread::gaussian(0.008f, 0.008f));
    const sct::Point3 muzzle{0, 1.45f, 0};
    const sct::Aim aim = value_of(sct::Aim::between(muzzle, sct::Point3{enemy.x, 1.45f, 0}, up));

    std::printf("The AI fires at a chance of %.0f%% or better. It runs for the first 300 ms.\n",
                100.0 * good_enough);
    sct::WeaponState gun;
    sct::Rng rng = sct::Rng::seeded(match_seed);
    uint64_t shot_number = 0;
    for (auto now = 0ms; now <= 2000ms; now += 100ms) {
        sct::Conditions conditions;
        conditions.multiplier = now < 300ms ? 2.5f : 1.0f;

        Trials trials;
        require(rifle.fill_trials(gun, aim, now, conditions, nerves, rng, trials));
        const auto hits = std::count_if(trials.begin(), trials.end(), [&](sct::Direction3 trial) {
            return level::ray_hits(enemy, muzzle, trial);
        });
        const float chance = static_cast<float>(hits) / static_cast<float>(trials.size());

        const char *action = "holds";
        if (chance >= good_enough) {
            // The trials allowed for the AI's nerves. The real shot must suffer from them too.
            const sct::Aim shaky = value_of(sct::Aim::along(nerves.shot(aim, rng), up));
            const sct::ShotKey key{match_seed, bot, shot_number++};
            const auto shot = value_of(rifle.fire_with(gun, shaky, now, conditions, key));
            const bool is_hit = level::ray_hits(enemy, muzzle, value_of(rifle.pellet(shot, 0)));
            action = is_hit ? "fires, and hits" : "fires, and misses";
        }
        std::printf("  %4d ms  %4.1f%%  %s\n", static_cast<int>(now.count()), 100.0 * chance,
                    action);
    }
}

void footprint() {
    constexpr float speed = 110;
    constexpr float range = 100;
    const sct::Spread disc = value_of(sct::Spread::power(1, 1, 0.5f));
    sct::Weapon::Settings settings;
    settings.spread = value_of(disc.with_half_angle(sct::Angle::from_moa(25)));
    const sct::Weapon mortar = value_of(settings.make_weapon());

    // The higher of the two arcs that reach the target.
    const float from_upright = 0.5f * std::asin(range * level::gravity / (speed * speed));
    const sct::Aim aim =
        value_of(sct::Aim::make({std::sin(from_upright), std::cos(from_upright), 0}, up));

    Trials shells;
    sct::Rng rng = sct::Rng::seeded(match_seed);
    require(mortar.fill_trials({}, aim, 0ms, {}, {}, rng, shells));
    float nearest = range;
    float farthest = range;
    float half_width = 0;
    for (const sct::Direction3 shell : shells) {
        const sct::Vector3 crater = level::landing(shell, speed);
        nearest = std::min(nearest, crater.x);
        farthest = std::max(farthest, crater.x);
        half_width = std::max(half_width, std::abs(crater.z));
    }
    std::printf("\nA mortar lobs shells at %.0f m/s, to land %.0f m away.\n", speed, range);
    std::printf("  footprint: from %.1f to %.1f m, and %.1f m either side\n", nearest, farthest,
                half_width);
    std::printf("  the spread times the range: %.2f m\n", settings.spread.scale().x * range);
}

} // namespace

int main() {
    hold_fire();
    footprint();
}
