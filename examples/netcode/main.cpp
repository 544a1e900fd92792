// A client and a server in one program, at different tick rates, with a network that loses packets.
// The player sprays a rifle, crouches, runs and lands. The client mispredicts and rolls back, and
// both must end with the same bullets. Run it with `cargo xtask demo netcode`.
// A second client lies about its times, and gains nothing. The program fails with `--no-rollback`,
// where the client keeps its mistakes, and with `--trust-times`, where the server believes the
// liar.

#include "cheat.hpp"
#include "client.hpp"
#include "server.hpp"

#include <algorithm>
#include <cinttypes>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

constexpr int64_t second_us = 1'000'000;
/// The match is a month old already.
constexpr int64_t start_us = second_us * 3600 * 24 * 31;
constexpr int64_t cease_fire_us = start_us + 12 * second_us;
/// Time for the last packets to arrive.
constexpr int64_t end_us = cease_fire_us + second_us;
/// The server's ticks from one landing to the next.
constexpr int64_t landing_interval = 50;

/// Stands in for an engine's camera. An aim takes the camera's own up, because the world's up says
/// nothing about which way the player faces once they look straight up or down.
struct Camera {
    /// With no roll, along any vector that is not vertical. Neither axis needs to be unit.
    static Camera looking_along(sct::Vector3 v) {
        return {v, {-v.x * v.z, -v.y * v.z, v.x * v.x + v.y * v.y}};
    }

    sct::Vector3 forward;
    sct::Vector3 up;
};

/// Sprays for two seconds in every three, pulling against the recoil, and keeps changing stance.
struct Player {
    int64_t ready_us = start_us;
    size_t stance_changes = 0;
    float largest_jump = 0;

    void play(int64_t now_us, Client &client) {
        const int64_t played_us = now_us - start_us;
        const auto stance = static_cast<Stance>(played_us / 730'000 % 3);
        const bool changes_stance = stance != client.history.back().stance;
        const bool fires = !changes_stance && now_us >= ready_us && played_us / second_us % 3 != 2;
        ready_us = fires ? now_us + 100'000 : ready_us;

        const sct::Weapon::Reading before = client.view(now_us);
        const Camera camera = Camera::looking_along({1, 0.1f, -before.recoil.y});
        const sct::Aim aim = value_of(sct::Aim::make(camera.forward, camera.up));
        client.act({now_us, value_of(aim.pack()), stance, fires});

        if (changes_stance) {
            ++stance_changes;
            largest_jump = std::max(largest_jump, std::abs(client.view(now_us).heat - before.heat));
        }
    }
};

/// Runs whichever side's tick comes next, until the end.
void play_match(Player &player, Client &client, Server &server, Network &network) {
    int64_t client_tick = 0;
    int64_t server_tick = 0;
    for (;;) {
        const int64_t client_us = start_us + client_tick * second_us / Client::ticks_per_second;
        const int64_t server_us = start_us + server_tick * second_us / Server::ticks_per_second;
        if (std::min(client_us, server_us) >= end_us) {
            return;
        }
        if (client_us < server_us) {
            if (client_us < cease_fire_us) {
                player.play(client_us, client);
            }
            client.tick(client_us, network);
            ++client_tick;
        } else {
            if (server_tick % landing_interval == landing_interval / 2 &&
                server_us < cease_fire_us) {
                server.landings.push_back(server_us);
            }
            server.tick(server_us, network);
            ++server_tick;
        }
    }
}

void report(const Player &player, const Client &client, const Server &server,
            const Network &network) {
    std::printf("Client at %" PRId64 " Hz, server at %" PRId64 " Hz, %" PRId64 " ms each way\n\n",
                Client::ticks_per_second, Server::ticks_per_second, latency_us / 1000);
    std::printf("Packets lost:       %zu to the server, %zu to the client\n",
                network.to_server.lost, network.to_client.lost);
    std::printf("Shots:              %" PRIu64 "\n", server.shooter.shots_fired);
    std::printf("Landings:           %zu\n", server.shooter.landings_done);
    std::printf("Changes of stance:  %zu, with a largest jump in heat of %g\n",
                player.stance_changes, static_cast<double>(player.largest_jump));
    std::printf("Rollbacks:          %zu, which corrected %zu shots\n", client.rollbacks,
                client.mispredicted_shots);
    std::printf("Snapshots:          %zu, of which %zu differ from the client's state\n",
                client.snapshots, client.mismatched_snapshots);
}

int fail(const char *reason) {
    std::fprintf(stderr, "%s\n", reason);
    return EXIT_FAILURE;
}

} // namespace

int main(int argc, char **argv) {
    Player player;
    Client client;
    Server server;
    Network network;
    const auto lacks = [&](std::string_view flag) {
        return std::count(argv, argv + argc, flag) == 0;
    };
    client.rolls_back = lacks("--no-rollback");
    server.checks_times = lacks("--trust-times");
    if (client.rifle.hash() != server.rifle.hash()) {
        return fail("The client's rifle is not the server's.");
    }
    const size_t working_lies = lies_that_work(server);
    play_match(player, client, server, network);
    report(player, client, server, network);
    std::printf("Lies about time:    %zu, of which %zu changed a bullet\n\n", std::size(lies),
                working_lies);

    if (working_lies != 0) {
        return fail("The server let a client lie about the time.");
    }
    if (client.bullets != server.bullets) {
        return fail("The client and the server disagree on the bullets.");
    }
    if (client.mismatched_snapshots != 0) {
        return fail("The client and the server disagree on the gun's state.");
    }
    std::puts("Every bullet is identical.");
    return EXIT_SUCCESS;
}
