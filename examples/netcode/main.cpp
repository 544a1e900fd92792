// A client and a server in one program, at different tick rates. The client mispredicts and rolls
// back, and both must end with the same hits. Run it with `cargo xtask demo netcode`.
// With `--no-rollback` the client keeps its mistakes, and the program fails.

#include "client.hpp"
#include "server.hpp"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

constexpr int64_t second_us = 1'000'000;
/// The match is a month old already.
constexpr int64_t start_us = second_us * 3600 * 24 * 31;
constexpr int64_t cease_fire_us = start_us + 12 * second_us;
/// Time for the last messages to arrive.
constexpr int64_t end_us = cease_fire_us + second_us;
/// The server's ticks from one blast to the next.
constexpr int64_t blast_interval = 50;
constexpr std::array<const char *, slot_count> names{"rifle", "shotgun"};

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

/// Sprays the rifle for two seconds, then fires the shotgun for two, pulling against the recoil.
class Player {
public:
    void play(int64_t now_us, Client &client, Network &network) {
        if (now_us < ready_us_ || now_us >= cease_fire_us) {
            return;
        }
        const Slot slot = (now_us - start_us) / (2 * second_us) % 2 == 0 ? rifle : shotgun;
        ready_us_ = now_us + (slot == rifle ? 90'000 : 350'000);

        const float climb = client.view(slot, now_us).recoil.y * (target.x - muzzle.x);
        const sct::Point3 below_target = target - sct::Vector3{0, 0, 0.5f * climb};
        const Camera camera = Camera::looking_along(below_target - muzzle);
        const sct::Aim aim = value_of(sct::Aim::make(camera.forward, camera.up));
        client.pull_trigger(slot, aim, now_us, network);
    }

private:
    int64_t ready_us_ = start_us;
};

bool same_tuning(const Client &client, const Server &server) {
    bool same = true;
    for (size_t slot = 0; slot < slot_count; ++slot) {
        const uint64_t ours = client.loadout.weapons[slot].hash();
        const uint64_t theirs = server.loadout.weapons[slot].hash();
        std::printf("Tuning of the %-8s client %016" PRIx64 ", server %016" PRIx64 "\n",
                    names[slot], ours, theirs);
        same = same && ours == theirs;
    }
    return same;
}

/// Runs whichever side's tick comes next, until the end.
void play_match(Client &client, Server &server) {
    Network network;
    Player player;
    int64_t client_tick = 0;
    int64_t server_tick = 0;
    for (;;) {
        const int64_t client_us = start_us + client_tick * second_us / Client::ticks_per_second;
        const int64_t server_us = start_us + server_tick * second_us / Server::ticks_per_second;
        if (std::min(client_us, server_us) >= end_us) {
            return;
        }
        if (client_us < server_us) {
            client.tick(client_us, network);
            player.play(client_us, client, network);
            ++client_tick;
        } else {
            if (server_tick % blast_interval == blast_interval / 2) {
                server.set_off_blast(server_us, network);
            }
            server.tick(server_us, network);
            ++server_tick;
        }
    }
}

size_t count_hits(const std::vector<Hits> &hits, const std::vector<Command> &commands, Slot slot) {
    size_t count = 0;
    for (size_t shot = 0; shot < hits.size(); ++shot) {
        count += commands[shot].slot == slot ? hits[shot].size() : 0;
    }
    return count;
}

void report(const Client &client, const Server &server) {
    std::printf("\nClient at %" PRId64 " Hz, server at %" PRId64 " Hz, %" PRId64 " ms each way\n",
                Client::ticks_per_second, Server::ticks_per_second, latency_us / 1000);
    std::printf("Trigger pulls:  %zu\n", client.commands.size());
    std::printf("Rollbacks:      %zu, replaying %zu shots\n", client.rollbacks,
                client.replayed_shots);
    std::printf("Mispredicted:   %zu shots\n", client.mispredicted_shots);
    std::printf("Snapshots:      %zu, of which %zu differ from the client's state\n\n",
                client.snapshots, client.mismatched_snapshots);
    for (const Slot slot : {rifle, shotgun}) {
        std::printf("Hits with the %-8s client %3zu, server %3zu\n", names[slot],
                    count_hits(client.hits, client.commands, slot),
                    count_hits(server.hits, client.commands, slot));
    }
}

int fail(const char *reason) {
    std::fprintf(stderr, "%s\n", reason);
    return EXIT_FAILURE;
}

} // namespace

int main(int argc, char **argv) {
    Client client;
    Server server;
    client.rolls_back = std::count(argv, argv + argc, std::string_view("--no-rollback")) == 0;
    if (!same_tuning(client, server)) {
        return fail("The client's weapons are not the server's.");
    }
    play_match(client, server);
    report(client, server);

    if (client.hits != server.hits) {
        return fail("The client and the server disagree on the hits.");
    }
    if (client.mismatched_snapshots != 0) {
        return fail("The client and the server disagree on the guns' state.");
    }
    if (client.mispredicted_shots == 0) {
        return fail("The client never mispredicted, so nothing was shown.");
    }
    std::puts("Every hit is identical.");
    return EXIT_SUCCESS;
}
