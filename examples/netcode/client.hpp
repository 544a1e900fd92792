// The client: it acts at once, and rolls back when it hears of a landing that it missed.
#pragma once

#include "network.hpp"

#include <cstring>

struct Client {
    Timeline timeline;
    size_t commands_done = 0;

    bool rolls_back = true;
    size_t rollbacks = 0;
    size_t mispredicted_shots = 0;
    size_t snapshots = 0;
    size_t mismatched_snapshots = 0;

    void tick(int64_t now_us, Network &network) {
        Landings &landings = timeline.landings;
        while (const auto packet = network.to_client.receive(now_us)) {
            const size_t known = landings.size();
            packet->landings.complete(landings);
            if (landings.size() > known && rolls_back) {
                roll_back_to(landings[known]);
            }
            commands_done = packet->commands_done;
            compare_with(value_of(sct::WeaponState::load(packet->gun)));
        }
        network.to_server.send(now_us, {{timeline.commands, commands_done}, landings.size()});
    }

private:
    void roll_back_to(int64_t time_us) {
        const std::vector<Bullet> predicted = timeline.bullets;
        timeline.run_again_from(time_us);
        ++rollbacks;
        for (size_t i = 0; i < predicted.size() && i < timeline.bullets.size(); ++i) {
            mispredicted_shots += timeline.bullets[i] == predicted[i] ? 0 : 1;
        }
    }

    /// A game would adopt the server's state here. This one only checks that it had no need to.
    void compare_with(const sct::WeaponState &theirs) {
        ++snapshots;
        if (std::memcmp(&theirs, &timeline.history[commands_done].gun, sizeof theirs) != 0) {
            ++mismatched_snapshots;
        }
    }
};
