// The server: it runs each command once, at a time that its own clock allows, and knows of every
// landing in time.
#pragma once

#include "network.hpp"

#include <algorithm>

struct Server {
    static constexpr int64_t ticks_per_second = 30;
    /// How much later than usual a command may be: a tick, and a few packets that were lost.
    static constexpr int64_t slack_us = 100'000;

    sct::Weapon rifle = build_rifle();
    Shooter shooter;
    Landings landings;
    size_t landings_heard = 0;
    /// These two are indexed by command.
    std::vector<Command> commands;
    std::vector<Bullet> bullets;
    int64_t last_command_us = INT64_MIN;
    bool checks_times = true;

    void tick(int64_t now_us, Network &network) {
        while (const auto packet = network.to_server.receive(now_us)) {
            packet->commands.complete(commands);
            landings_heard = packet->landings_heard;
        }
        while (bullets.size() < commands.size()) {
            run(now_us, commands[bullets.size()]);
        }
        network.to_client.send(now_us,
                               {{landings, landings_heard}, commands.size(), shooter.gun.save()});
    }

    void run(int64_t now_us, Command command) {
        const int64_t time_us = checks_times ? believed(now_us, command.time_us) : command.time_us;
        command.time_us = last_command_us = std::max(time_us, last_command_us);
        bullets.push_back(run_command(rifle, shooter, command, landings));
    }

private:
    /// A client that could claim any time would claim long rests, and so have no recoil. A claim
    /// that the network cannot explain gives way to the time at which the command must have left.
    /// A game would measure `latency_us`, as half of its shortest recent round trip.
    static int64_t believed(int64_t now_us, int64_t claimed_us) {
        const int64_t sent_us = now_us - latency_us;
        const bool is_believable = sent_us - slack_us <= claimed_us && claimed_us <= sent_us;
        return is_believable ? claimed_us : sent_us;
    }
};
