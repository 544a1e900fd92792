#include "game.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace {

constexpr uint64_t match_seed = 2024;
constexpr uint64_t player = 7;

} // namespace

void require(sct::Result<> result) {
    if (!result) {
        std::fprintf(stderr, "Scattershot: %s\n", result.message());
        std::exit(EXIT_FAILURE);
    }
}

sct::Weapon build_rifle() {
    // The library's sines, unlike the C library's, are the same on every peer.
    const float degrees[] = {90, 80, 100, 85, 70, 65, 120, 135, 140, 70, 35, 30, 45, 80, 130, 150};
    sct::Vector2 kicks[16];
    for (int k = 0; k < 16; ++k) {
        const float size = static_cast<float>(std::min(7 + k, 10)) * 0.0233333f;
        const sct::Angle heading = sct::Angle::from_degrees(degrees[k]);
        kicks[k] = value_of(sct::Direction2::from_heading(heading)) * size;
    }

    sct::WeaponSettings settings;
    settings.spread = value_of(sct::Spread::power(0.00641f, 0.00641f, 1));
    settings.pellet_spread = value_of(sct::Spread::power(0.0006f, 0.0006f, 1));
    settings.pellets.keep_size = true;
    settings.bloom.max_scale = 157.006f;
    settings.bloom.heat_per_shot = 0.0078f;
    settings.bloom.cool_delay_us = 0;
    settings.bloom.cool_half_life_us = 110'779;
    settings.kicks = kicks;
    settings.recoil.repeat_last = 8;
    settings.recoil.recover_delay_us = 0;
    settings.recoil.rise_half_life_us = 154'033;
    settings.recoil.recover_half_life_us = 86'643;
    settings.recoil.recover_speed = 0.63f;
    settings.recoil.rewind_delay_us = 110'000;
    settings.recoil.rewind_half_life_us = 150'515;
    return value_of(settings.make_weapon());
}

// Constants only: the game does no arithmetic that a compiler could round its own way.
sct::Conditions conditions_of(Stance stance) {
    sct::Conditions conditions;
    if (stance == Stance::crouching) {
        conditions.flat = -0.0016f;
        conditions.recovery = 1.20656f;
    } else if (stance == Stance::running) {
        conditions.flat = 0.17506f;
    }
    return conditions;
}

// Both sides use the time in the command, and never that of their own tick.
Bullet run_command(const sct::Weapon &rifle, Shooter &shooter, const Command &command,
                   const Landings &landings) {
    const sct::Conditions so_far = conditions_of(shooter.stance);
    for (size_t &next = shooter.landings_done;
         next < landings.size() && landings[next] <= command.time_us; ++next) {
        sct::Disturbance landing;
        landing.heat = 0.14076f;
        require(rifle.disturb(shooter.gun, landings[next], so_far, landing));
    }
    if (command.stance != shooter.stance) {
        // Without this, the new stance's rate would count from the last shot, and the heat jump.
        require(rifle.disturb(shooter.gun, command.time_us, so_far));
        shooter.stance = command.stance;
    }
    if (!command.fires) {
        return std::nullopt;
    }

    const sct::Aim aim = sct::Aim::unpack(command.packed_aim);
    const sct::ShotKey key{match_seed, player, shooter.shots_fired++};
    const sct::Weapon::Shot shot = value_of(
        rifle.fire_with(shooter.gun, aim, command.time_us, conditions_of(shooter.stance), key));
    return value_of(rifle.pellet(shot, 0));
}
