// The server: it runs each command once, and knows of every landing in time.
#pragma once

#include "network.hpp"

struct Server {
    static constexpr int64_t ticks_per_second = 30;

    sct::Weapon rifle = build_rifle();
    Shooter shooter;
    Landings landings;
    size_t landings_heard = 0;
    /// These two are indexed by command.
    std::vector<Command> commands;
    std::vector<Bullet> bullets;

    void tick(int64_t now_us, Network &network) {
        while (const auto packet = network.to_server.receive(now_us)) {
            packet->commands.complete(commands);
            landings_heard = packet->landings_heard;
        }
        while (bullets.size() < commands.size()) {
            bullets.push_back(run_command(rifle, shooter, commands[bullets.size()], landings));
        }
        network.to_client.send(now_us,
                               {{landings, landings_heard}, commands.size(), shooter.gun.save()});
    }
};
