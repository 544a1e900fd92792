// The server: it runs each command once, at a time that its own clock allows, and knows of every
// landing in time. Its history of states gives the player's view at any past moment, for a killcam.
#pragma once

#include "network.hpp"

#include <algorithm>

struct Server {
    static constexpr int64_t ticks_per_second = 30;
    /// How much later than usual a command may be: a tick, and a few packets that were lost.
    static constexpr int64_t slack_us = 150'000;

    Timeline timeline;
    /// As the client sent them.
    std::vector<Command> received{};
    size_t landings_heard = 0;
    bool checks_times = true;

    void tick(int64_t now_us, Network &network) {
        while (const auto packet = network.to_server.receive(now_us)) {
            packet->commands.complete(received);
            landings_heard = packet->landings_heard;
        }
        while (timeline.commands.size() < received.size()) {
            run(now_us, received[timeline.commands.size()]);
        }
        const sct::SavedBytes gun = timeline.history.back().gun.save();
        network.to_client.send(now_us, {{timeline.landings, landings_heard}, received.size(), gun});
    }

    /// The weapon's rate limits the shots, however many commands a client sends.
    void run(int64_t now_us, Command command) {
        if (checks_times) {
            command.time_us = believed(now_us, command.time_us);
        }
        if (!timeline.commands.empty()) {
            command.time_us = std::max(command.time_us, timeline.commands.back().time_us);
        }
        timeline.run(command);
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
