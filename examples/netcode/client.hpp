// The client: it fires at once, and rolls back when it hears of a blast that it missed.
#pragma once

#include "network.hpp"

#include <cstring>

struct Client {
    static constexpr int64_t ticks_per_second = 144;

    Loadout loadout;
    std::vector<Blast> blasts;
    /// These three are indexed by shot number. `history[n]` holds the states before shot n.
    std::vector<Command> commands;
    std::vector<Hits> hits;
    std::vector<WeaponStates> history{WeaponStates{}};

    bool rolls_back = true;
    size_t rollbacks = 0;
    size_t replayed_shots = 0;
    size_t mispredicted_shots = 0;
    size_t snapshots = 0;
    size_t mismatched_snapshots = 0;

    void tick(int64_t now_us, Network &network) {
        while (const auto blast = network.blasts.receive(now_us)) {
            blasts.push_back(*blast);
            if (rolls_back) {
                roll_back_to(blast->time_us);
            }
        }
        while (const auto snapshot = network.snapshots.receive(now_us)) {
            compare_with(*snapshot);
        }
    }

    /// What the camera and the crosshair show. Reading changes nothing, at any frame rate.
    [[nodiscard]] sct::Weapon::Reading view(Slot slot, int64_t now_us) const {
        return value_of(loadout.weapons[slot].read(history.back()[slot], now_us, 1));
    }

    void pull_trigger(Slot slot, const sct::Aim &aim, int64_t now_us, Network &network) {
        const Command command{commands.size(), now_us, value_of(aim.pack()), slot};
        network.commands.send(now_us, command);
        commands.push_back(command);
        hits.push_back(predict(command));
    }

private:
    Hits predict(const Command &command) {
        history.push_back(history.back());
        return run_command(loadout, history.back(), command, blasts);
    }

    void roll_back_to(int64_t time_us) {
        size_t first = commands.size();
        while (first > 0 && commands[first - 1].time_us >= time_us) {
            --first;
        }
        history.resize(first + 1);
        ++rollbacks;
        for (size_t shot = first; shot < commands.size(); ++shot) {
            const Hits corrected = predict(commands[shot]);
            ++replayed_shots;
            mispredicted_shots += corrected == hits[shot] ? 0 : 1;
            hits[shot] = corrected;
        }
    }

    /// A game would adopt the server's state here. This one only checks that it had no need to.
    void compare_with(const Snapshot &snapshot) {
        WeaponStates theirs;
        for (size_t slot = 0; slot < slot_count; ++slot) {
            theirs[slot] = value_of(sct::WeaponState::load(snapshot.states[slot]));
        }
        ++snapshots;
        if (std::memcmp(&theirs, &history[snapshot.commands_done], sizeof theirs) != 0) {
            ++mismatched_snapshots;
        }
    }
};
