#include "game.hpp"

#include <cstdio>
#include <cstdlib>

namespace {

constexpr uint64_t match_seed = 2024;
constexpr uint64_t player = 7;
constexpr float target_radius = 0.4f;
constexpr float shaken_multiplier = 2.5f;

// Offsets are on the plane one metre ahead, so 0.01 is 12 cm at the target.
void build_rifle(sct_weapon &out) {
    const std::array<sct_vec2, 6> kicks{
        {{0, 0.008f}, {0, 0.01f}, {0.003f, 0.008f}, {0.004f, 0.004f}, {-0.006f, 0}, {0.006f, 0}}};
    sct_weapon_settings settings = sct_weapon_settings_default();
    require(sct_spread_capped(&settings.spread, 0.004f, 0.004f, 3));
    require(sct_spread_gaussian(&settings.kick_noise, 0.001f, 0.0005f));
    settings.kicks = kicks.data();
    settings.kick_count = kicks.size();
    settings.recoil.repeat_last = 2;
    settings.bloom.max_scale = 3;
    settings.bloom.heat_per_shot = 0.1f;
    settings.bloom.exact_after_us = 700'000;
    require(sct_weapon_init(&out, &settings));
}

void build_shotgun(sct_weapon &out) {
    const sct_vec2 kick{0, 0.06f};
    sct_weapon_settings settings = sct_weapon_settings_default();
    require(sct_spread_gaussian(&settings.spread, 0.005f, 0.005f));
    require(sct_spread_power(&settings.pellet_spread, 0.05f, 0.05f, 0.5f));
    settings.pellets.count = 12;
    settings.pellets.pattern = SCT_PATTERN_EVEN;
    settings.pellets.centre = 1;
    settings.kicks = &kick;
    settings.kick_count = 1;
    require(sct_weapon_init(&out, &settings));
}

bool strikes_target(sct_dir3 pellet) {
    const sct_vec3 to_target = sct_vec3_between(muzzle, target);
    const float distance = to_target.x / pellet.x;
    const float y = pellet.y * distance - to_target.y;
    const float z = pellet.z * distance - to_target.z;
    return distance > 0 && y * y + z * z <= target_radius * target_radius;
}

} // namespace

void require(sct_status status) {
    if (status != SCT_OK) {
        std::fprintf(stderr, "Scattershot: %s\n", sct_status_message(status));
        std::exit(EXIT_FAILURE);
    }
}

Arsenal::Arsenal() {
    build_rifle(weapons[rifle]);
    build_shotgun(weapons[shotgun]);
}

Hits run_command(const Arsenal &arsenal, Guns &guns, const Command &command,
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
    const sct_weapon &weapon = arsenal.weapons[command.slot];
    const sct_aim aim = sct_aim_unpack(command.packed_aim);
    const sct_shot_key key{match_seed, player, command.shot_number};
    sct_shot shot;
    require(sct_weapon_fire(&weapon, &guns[command.slot], &aim, command.time_us, multiplier, key,
                            &shot));
    std::vector<sct_dir3> pellets(sct_weapon_pellet_count(&weapon));
    require(sct_weapon_fill_pellets(&weapon, &shot, pellets.data(), pellets.size(), 0));

    Hits hits;
    for (size_t i = 0; i < pellets.size(); ++i) {
        if (strikes_target(pellets[i])) {
            hits.push_back({i, pellets[i]});
        }
    }
    return hits;
}
