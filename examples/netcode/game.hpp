// The rules that the client and the server both run. The game says only what is happening, and the
// files in weapons/ say what that does. So no number of the weapon's passes through arithmetic that
// a compiler could round its own way.
#pragma once

#include "../support/support.hpp"

#include <cstdint>
#include <vector>

/// The carbine, with three attachments. Each peer loads its own.
sct::Weapon load_rifle(const std::string &folder);

/// The length of a command, which is one of the client's ticks.
constexpr int64_t command_us = 8'000;

/// What the player did in one tick.
struct Command {
    int64_t time_us;
    uint64_t packed_aim;
    uint16_t speed_cm_s;
    bool crouches;
    bool aims;
    bool holds_trigger;
};

/// When the player lands, after blasts that only the server can foresee. In order of time.
using Landings = std::vector<int64_t>;

using Bullet = sct::Direction3;

/// All that commands change. It is plain data, so a snapshot is a copy.
struct Shooter {
    sct::WeaponState gun;
    /// The player's own, with the part of each kick that stays.
    sct::Aim aim;
    size_t shots_fired = 0;
    size_t landings_done = 0;
};

/// What the player sees.
struct Frame {
    sct::Aim camera;
    /// From 0 at the hip to 1 in the sights, for the zoom and the animation.
    float sights;
    /// The radius that holds 95% of shots, at 1080p and before any zoom.
    float crosshair_pixels;
};

/// One player's commands and their outcome, with a history of states. A game would keep only the
/// last few seconds.
struct Timeline {
    sct::Weapon rifle;
    /// Those that this side knows of.
    Landings landings{};
    std::vector<Command> commands{};
    /// `history[n]` is the shooter before command n, and the last is the present.
    std::vector<Shooter> history{Shooter{}};
    std::vector<Bullet> bullets{};

    void run(const Command &command);

    /// Takes back the commands from `time_us` on, and runs them again.
    void run_again_from(int64_t time_us);

    /// The view at any time from the first command on. It changes nothing, at any frame rate.
    [[nodiscard]] Frame frame_at(int64_t time_us) const;

private:
    [[nodiscard]] size_t commands_before(int64_t time_us) const;
};
