// The rules that the client and the server both run, and the messages between them.
// The world is in metres, with z up.
#pragma once

#include <scattershot.hpp>

#include <array>
#include <cstdint>
#include <vector>

enum Slot : uint8_t { rifle, shotgun };
constexpr size_t slot_count = 2;

/// Ends the program if a call failed.
void require(sct::Result<> result);

template <typename T>
T value_of(const sct::Result<T> &result) {
    require(result);
    return *result;
}

/// The player's weapons. The client and the server each build their own.
struct Loadout {
    Loadout();
    std::array<sct::Weapon, slot_count> weapons;
};

/// All that firing changes. It is plain data, so a snapshot for rollback is a copy.
using WeaponStates = std::array<sct::WeaponState, slot_count>;

/// From the client: one pull of the trigger.
struct Command {
    uint64_t shot_number;
    int64_t time_us;
    uint64_t packed_aim;
    Slot slot;
};

/// From the server: a blast that the client could not foresee. The player cannot fire until
/// `stunned_until_us`, and then fires wide until `shaken_until_us`.
struct Blast {
    int64_t time_us;
    int64_t stunned_until_us;
    int64_t shaken_until_us;
};

/// From the server: the weapon states after some number of commands, as saved bytes.
struct Snapshot {
    size_t commands_done;
    std::array<sct::SavedBytes, slot_count> states;
};

/// A pellet that struck the target.
struct Hit {
    size_t pellet;
    sct::Direction3 direction;

    bool operator==(const Hit &other) const {
        return pellet == other.pellet && direction == other.direction;
    }
};
using Hits = std::vector<Hit>;

constexpr sct::Point3 muzzle{0, 0, 1.5f};
/// The centre of a disc that faces along x.
constexpr sct::Point3 target{12, 1, 1.2f};

/// Carries out one command, given the blasts that this side knows of.
Hits run_command(const Loadout &loadout, WeaponStates &states, const Command &command,
                 const std::vector<Blast> &blasts);
