// A modern shooter, with its client and its server in one program. They run at different tick
// rates, over a network that loses packets. The player runs, crouches, raises the sights, sprays
// and lands. The client mispredicts and rolls back, and both must end with the same bullets. Run it
// with `cargo xtask demo netcode`.
//
// A second client lies about its times, and gains nothing. The program fails with `--no-rollback`,
// where the client keeps its mistakes, and with `--trust-times`, where the server believes the
// liar. With `--long` it fires 10,000 shots.

#include "cheat.hpp"
#include "client.hpp"
#include "server.hpp"

#include <algorithm>
#include <cinttypes>
#include <string_view>

namespace {

constexpr int64_t second_us = 1'000'000;
/// The match is a month old already.
constexpr int64_t start_us = second_us * 3600 * 24 * 31;
/// The server's ticks from one landing to the next.
constexpr int64_t landing_interval = 83;

/// Every four seconds it slows from a run, raises the sights and sprays, then crouches and sprays
/// from the hip.
struct Player {
    /// A frame that it saw, and what it was doing.
    struct Seen {
        Command command;
        Frame frame;
    };

    size_t rounds = 100;
    std::vector<Seen> seen{};

    void play(int64_t now_us, Timeline &timeline) {
        const int64_t played_ms = (now_us - start_us) / 1000;
        const int64_t ms = played_ms % 4000;
        const sct::Aim aim =
            ms == 0 ? value_of(sct::Aim::make({1, 0, 0}, {0, 0, 1})) : timeline.history.back().aim;
        Command command{};
        command.time_us = now_us;
        command.packed_aim = value_of(aim.pack());
        command.speed_cm_s = static_cast<uint16_t>(std::max<int64_t>(600 - ms * 3 / 4, 0));
        command.aims = ms >= 600 && ms < 2000;
        command.crouches = ms >= 2600;
        command.holds_trigger = played_ms >= 1200 && (ms < 2000 || ms >= 2800);

        timeline.run(command);
        if (played_ms <= 2600 && ms % 200 == 0) {
            seen.push_back({command, timeline.frame_at(now_us)});
        }
    }
};

/// Runs whichever side's tick comes next, until a second after the last round.
void play_match(Player &player, Client &client, Server &server, Network &network) {
    int64_t client_us = start_us;
    int64_t server_tick = 0;
    for (int64_t end_us = start_us + second_us; client_us < end_us;) {
        const bool has_rounds = client.timeline.bullets.size() < player.rounds;
        const int64_t server_us = start_us + server_tick * second_us / Server::ticks_per_second;
        if (client_us < server_us) {
            if (has_rounds) {
                player.play(client_us, client.timeline);
                end_us = client_us + second_us;
            }
            client.tick(client_us, network);
            client_us += command_us;
        } else {
            if (++server_tick % landing_interval == 0 && has_rounds) {
                server.timeline.landings.push_back(server_us);
            }
            server.tick(server_us, network);
        }
    }
}

/// Prints the start of the match from the server's history. Gives the number of frames that are not
/// what the player saw.
size_t show_killcam(const Player &player, const Server &server) {
    std::puts("The server's killcam:\n    ms  Speed  Sights  Fires  Crosshair  Camera up");
    const sct::Aim level = sct::Aim::unpack(player.seen[0].command.packed_aim);
    size_t wrong = 0;
    for (const auto &[command, live] : player.seen) {
        const Frame frame = server.timeline.frame_at(command.time_us);
        const float up = value_of(level.offset_of(frame.camera.forward())).y;
        std::printf("%6" PRId64 " %6d %7.2f %6s %7.1f px %10.4f\n",
                    (command.time_us - start_us) / 1000, command.speed_cm_s,
                    static_cast<double>(frame.sights), command.holds_trigger ? "yes" : "no",
                    static_cast<double>(frame.crosshair_pixels), static_cast<double>(up));
        const bool is_same = frame.camera.forward() == live.camera.forward() &&
                             frame.crosshair_pixels == live.crosshair_pixels;
        wrong += is_same ? 0 : 1;
    }
    return wrong;
}

/// FNV-1a, for comparing one build with another.
uint64_t hash_of(const std::vector<Bullet> &bullets) {
    const auto *bytes = reinterpret_cast<const unsigned char *>(bullets.data());
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < bullets.size() * sizeof(Bullet); ++i) {
        hash = (hash ^ bytes[i]) * 0x100000001b3;
    }
    return hash;
}

void report(const Player &player, const Client &client, const Server &server,
            const Network &network) {
    std::printf("Client at %" PRId64 " Hz, server at %" PRId64 " Hz, %" PRId64 " ms each way\n\n",
                second_us / command_us, Server::ticks_per_second, latency_us / 1000);
    const size_t wrong_frames = show_killcam(player, server);
    std::printf("\nFrames:           %zu, of which %zu differ from the client's\n",
                player.seen.size(), wrong_frames);
    std::printf("Packets lost:     %zu to the server, %zu to the client\n", network.to_server.lost,
                network.to_client.lost);
    std::printf("Shots:            %zu, whose hash is 0x%016" PRIx64 "\n",
                server.timeline.bullets.size(), hash_of(server.timeline.bullets));
    std::printf("Landings:         %zu\n", server.timeline.history.back().landings_done);
    std::printf("Rollbacks:        %zu, which corrected %zu shots\n", client.rollbacks,
                client.mispredicted_shots);
    std::printf("Snapshots:        %zu, of which %zu differ from the client's state\n",
                client.snapshots, client.mismatched_snapshots);
}

int fail(const char *reason) {
    std::fprintf(stderr, "%s\n", reason);
    return EXIT_FAILURE;
}

} // namespace

int main(int argc, char **argv) {
    const auto has = [&](std::string_view flag) {
        return std::count(argv, argv + argc, flag) != 0;
    };
    const std::string weapons = examples_folder(argc, argv) + "/netcode/weapons/";
    Player player{has("--long") ? 10'000U : 100U};
    Client client{{load_rifle(weapons)}};
    Server server{{load_rifle(weapons)}};
    Network network;
    client.rolls_back = !has("--no-rollback");
    server.checks_times = !has("--trust-times");
    if (client.timeline.rifle.hash() != server.timeline.rifle.hash()) {
        return fail("The client's rifle is not the server's.");
    }
    const size_t working_lies = lies_that_work(server);
    play_match(player, client, server, network);
    report(player, client, server, network);
    std::printf("Lies about time:  %zu, of which %zu changed a bullet\n\n", std::size(lies),
                working_lies);

    if (working_lies != 0) {
        return fail("The server let a client lie about the time.");
    }
    if (client.timeline.bullets != server.timeline.bullets) {
        return fail("The client and the server disagree on the bullets.");
    }
    if (client.mismatched_snapshots != 0) {
        return fail("The client and the server disagree on the gun's state.");
    }
    std::puts("Every bullet is identical.");
    return EXIT_SUCCESS;
}
