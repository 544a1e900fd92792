#include "game.hpp"

#include <cstdio>
#include <cstdlib>

namespace {

constexpr uint64_t match_seed = 2024;
constexpr uint64_t player = 7;
constexpr float target_radius = 0.4f;
constexpr float shaken_multiplier = 2.5f;

// Offsets are on the plane one metre ahead, so 0.01 is 12 cm at the target.
sct::Weapon build_rifle() {
    const std::array<sct::Vector2, 6> kicks{
        {{0, 0.008f}, {0, 0.01f}, {0.003f, 0.008f}, {0.004f, 0.004f}, {-0.006f, 0}, {0.006f, 0}}};
    sct::WeaponSettings settings;
    settings.spread = value_of(sct::Spread::capped(0.004f, 0.004f, 3));
    settings.kick_noise = value_of(sct::Spread::gaussian(0.001f, 0.0005f));
    settings.kicks = kicks;
    settings.recoil.repeat_last = 2;
    settings.bloom.max_scale = 3;
    settings.bloom.heat_per_shot = 0.1f;
    settings.bloom.exact_after_us = 700'000;
    return value_of(sct::Weapon::make(settings));
}

sct::Weapon build_shotgun() {
    const sct::Vector2 kick{0, 0.06f};
    sct::WeaponSettings settings;
    settings.spread = value_of(sct::Spread::gaussian(0.005f, 0.005f));
    settings.pellet_spread = value_of(sct::Spread::power(0.05f, 0.05f, 0.5f));
    settings.pellets.count = 12;
    settings.pellets.pattern = sct::Pattern::even;
    settings.pellets.centre = true;
    settings.kicks = sct::span(&kick, 1);
    return value_of(sct::Weapon::make(settings));
}

bool strikes_target(sct::Direction3 pellet) {
    const sct::Vector3 to_target = target - muzzle;
    const float distance = to_target.x / pellet.x;
    const float y = pellet.y * distance - to_target.y;
    const float z = pellet.z * distance - to_target.z;
    return distance > 0 && y * y + z * z <= target_radius * target_radius;
}

} // namespace

void require(sct::Result<> result) {
    if (!result) {
        std::fprintf(stderr, "Scattershot: %s\n", result.message());
        std::exit(EXIT_FAILURE);
    }
}

Loadout::Loadout() : weapons{build_rifle(), build_shotgun()} {}

Hits run_command(const Loadout &loadout, WeaponStates &states, const Command &command,
                 const std::vector<Blast> &blasts) {
    float multiplier = 1;
    for (const Blast &blast : blasts) {
        if (command.time_us >= blast.time_us && command.time_us < blast.shaken_until_us) {
            if (command.time_us < blast.stunned_until_us) {
                return {};
            }
            multiplier = shaken_multiplier;
        }
    }

    // Both sides fire from the unpacked aim, and at the command's time rather than their tick's.
    const sct::Weapon &weapon = loadout.weapons[command.slot];
    const sct::Aim aim = sct::Aim::unpack(command.packed_aim);
    const sct::ShotKey key{match_seed, player, command.shot_number};
    const sct::Weapon::Shot shot =
        value_of(weapon.fire(states[command.slot], aim, command.time_us, multiplier, key));
    std::vector<sct::Direction3> pellets(weapon.pellet_count());
    require(weapon.fill_pellets(shot, pellets));

    Hits hits;
    for (size_t i = 0; i < pellets.size(); ++i) {
        if (strikes_target(pellets[i])) {
            hits.push_back({i, pellets[i]});
        }
    }
    return hits;
}
