// The client: it acts at once, and rolls back when it hears of a landing that it missed.
#pragma once

#include "network.hpp"

#include <cstring>

struct Client {
    static constexpr int64_t ticks_per_second = 144;

    sct::Weapon rifle = build_rifle();
    Landings landings;
    size_t commands_done = 0;
    /// These three are indexed by command. `history[n]` is the shooter before command n.
    std::vector<Command> commands;
    std::vector<Bullet> bullets;
    std::vector<Shooter> history{Shooter{}};

    bool rolls_back = true;
    size_t rollbacks = 0;
    size_t mispredicted_shots = 0;
    size_t snapshots = 0;
    size_t mismatched_snapshots = 0;

    void tick(int64_t now_us, Network &network) {
        while (const auto packet = network.to_client.receive(now_us)) {
            const size_t known = landings.size();
            packet->landings.complete(landings);
            if (landings.size() > known && rolls_back) {
                roll_back_to(landings[known]);
            } else if (landings.size() > known) {
                history.back().landings_done = landings.size();
            }
            commands_done = packet->commands_done;
            compare_with(value_of(sct::WeaponState::load(packet->gun)));
        }
        network.to_server.send(now_us, {{commands, commands_done}, landings.size()});
    }

    /// What the camera and the crosshair show. Reading changes nothing, at any frame rate.
    [[nodiscard]] sct::Weapon::Reading view(int64_t now_us) const {
        const Shooter &shooter = history.back();
        return value_of(rifle.read_with(shooter.gun, now_us, conditions_of(shooter.stance)));
    }

    void act(const Command &command) {
        commands.push_back(command);
        bullets.push_back(predict(command));
    }

private:
    Bullet predict(const Command &command) {
        history.push_back(history.back());
        return run_command(rifle, history.back(), command, landings);
    }

    void roll_back_to(int64_t time_us) {
        size_t first = commands.size();
        while (first > 0 && commands[first - 1].time_us >= time_us) {
            --first;
        }
        history.resize(first + 1);
        ++rollbacks;
        for (size_t index = first; index < commands.size(); ++index) {
            const Bullet corrected = predict(commands[index]);
            mispredicted_shots += corrected == bullets[index] ? 0 : 1;
            bullets[index] = corrected;
        }
    }

    /// A game would adopt the server's state here. This one only checks that it had no need to.
    void compare_with(const sct::WeaponState &theirs) {
        ++snapshots;
        if (std::memcmp(&theirs, &history[commands_done].gun, sizeof theirs) != 0) {
            ++mismatched_snapshots;
        }
    }
};
