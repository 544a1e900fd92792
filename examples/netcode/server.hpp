// The server: it runs each command once, and knows of every blast in time.
#pragma once

#include "network.hpp"

struct Server {
    static constexpr int64_t ticks_per_second = 30;

    Loadout loadout;
    WeaponStates states{};
    std::vector<Blast> blasts;
    /// By shot number.
    std::vector<Hits> hits;

    void tick(int64_t now_us, Network &network) {
        while (const auto command = network.commands.receive(now_us)) {
            hits.push_back(run_command(loadout, states, *command, blasts));
        }
        network.snapshots.send(now_us,
                               {hits.size(), {states[rifle].save(), states[shotgun].save()}});
    }

    void set_off_blast(int64_t now_us, Network &network) {
        blasts.push_back({now_us, now_us + 100'000, now_us + 900'000});
        network.blasts.send(now_us, blasts.back());
    }
};
