// An AI holds its fire until its chance against an enemy behind cover is good enough, and a mortar
// crew finds where its shells may land. Both cast a weapon's trial shots in the level.

#include "../support/support.hpp"
#include "level.hpp"

#include <array>
#include <chrono>

namespace {

using namespace std::chrono_literals;
using Trials = std::array<sct::Direction3, 256>;

constexpr uint64_t match_seed = 2024;
constexpr uint64_t bot = 7;
const sct::Vector3 up{0, 1, 0};

void hold_fire(const sct::Weapon &rifle) {
    constexpr float good_enough = 0.45f;
    const level::Enemy enemy;
    const sct::Spread nerves = value_of(sct::Spread::gaussian(0.008f, 0.008f));
    const sct::Point3 muzzle{0, 1.45f, 0};
    const sct::Aim aim = value_of(sct::Aim::between(muzzle, sct::Point3{enemy.x, 1.45f, 0}, up));

    std::printf("The AI fires at a chance of %.0f%% or better. It runs for the first 300 ms.\n",
                100.0 * good_enough);
    sct::WeaponState gun;
    sct::Rng rng = sct::Rng::seeded(match_seed);
    uint64_t shot_number = 0;
    for (auto now = 0ms; now <= 2000ms; now += 100ms) {
        require(rifle.set_input(gun, now, "run", now < 300ms));

        Trials trials;
        require(rifle.fill_trials(gun, aim, now, {}, nerves, rng, trials));
        const auto hits = std::count_if(trials.begin(), trials.end(), [&](sct::Direction3 trial) {
            return level::ray_hits(enemy, muzzle, trial);
        });
        const float chance = static_cast<float>(hits) / static_cast<float>(trials.size());

        const char *action = "holds";
        if (chance >= good_enough) {
            // The trials allowed for the AI's nerves. The real shot must suffer from them too.
            const sct::Aim shaky = value_of(sct::Aim::along(nerves.shot(aim, rng), up));
            const sct::ShotKey key{match_seed, bot, shot_number++};
            const auto shot = value_of(rifle.fire(gun, shaky, now, key));
            const bool is_hit = level::ray_hits(enemy, muzzle, value_of(rifle.pellet(shot, 0)));
            action = is_hit ? "fires, and hits" : "fires, and misses";
        }
        std::printf("  %4d ms  %4.1f%%  %s\n", static_cast<int>(now.count()), 100.0 * chance,
                    action);
    }
}

void footprint(const std::string &path) {
    constexpr float range = 100;
    const sct::Lineage files(path, read_file);
    const sct::Weapon mortar = value_of(sct::Weapon::load(files));
    const auto speed = static_cast<float>(value_of(files.get_number("game.muzzle_speed")));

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
    std::printf("  the spread times the range: %.2f m\n",
                value_of(mortar.radius({}, 0ms, 1)) * range);
}

} // namespace

int main(int argc, char **argv) {
    const std::string folder = examples_folder(argc, argv) + "/cover/";
    hold_fire(value_of(sct::Weapon::load(folder + "rifle.json", read_file)));
    footprint(folder + "mortar.json");
}
