// The rules that the client and the server both run. The world is in metres, with z up.
#pragma once

#include <scattershot.hpp>

#include <cstdint>
#include <optional>
#include <vector>

/// Ends the program if a call failed.
void require(sct::Result<> result);

template <typename T>
T value_of(const sct::Result<T> &result) {
    require(result);
    return *result;
}

/// The tactical rifle of docs/reference/recipes.md. Each peer builds its own.
sct::Weapon build_rifle();

enum class Stance : uint8_t { standing, crouching, running };

sct::Conditions conditions_of(Stance stance);

/// What the player did in one of the client's ticks.
struct Command {
    int64_t time_us;
    uint64_t packed_aim;
    Stance stance;
    bool fires;
};

/// When the player lands, after blasts that only the server can foresee. In order of time.
using Landings = std::vector<int64_t>;

/// All that commands change. It is plain data, so a snapshot for rollback is a copy.
struct Shooter {
    sct::WeaponState gun;
    Stance stance = Stance::standing;
    uint64_t shots_fired = 0;
    size_t landings_done = 0;
};

/// Where a command's bullet went, if it fired one.
using Bullet = std::optional<sct::Direction3>;

/// Carries out one command, given the landings that this side knows of.
Bullet run_command(const sct::Weapon &rifle, Shooter &shooter, const Command &command,
                   const Landings &landings);
