// A client that lies about when it fired, in the hope of less recoil.
#pragma once

#include "server.hpp"

/// What the client adds to the true time of each shot.
using Lie = int64_t (*)(int64_t shot);

/// Five seconds' rest after each shot, the same by dating shots back, and one shot an hour ahead.
constexpr Lie lies[] = {
    [](int64_t shot) { return shot * 4'900'000; },
    [](int64_t shot) { return (shot - 9) * 4'900'000; },
    [](int64_t shot) { return shot == 4 ? int64_t{3'600'000'000} : 0; },
};

/// The server's bullets for ten shots, which truly are 100 ms apart.
inline std::vector<Bullet> burst(Server server, Lie lie) {
    const uint64_t aim = value_of(value_of(sct::Aim::make({1, 0, 0}, {0, 0, 1})).pack());
    for (int64_t shot = 0; shot < 10; ++shot) {
        const int64_t fired_us = shot * 100'000;
        server.run(fired_us + latency_us, {fired_us + lie(shot), aim, 0, false, false, true});
    }
    return server.timeline.bullets;
}

/// How many of the lies change any bullet on this server.
inline size_t lies_that_work(const Server &server) {
    const std::vector<Bullet> honest = burst(server, [](int64_t) { return int64_t{0}; });
    const auto works = [&](Lie lie) { return burst(server, lie) != honest; };
    return static_cast<size_t>(std::count_if(std::begin(lies), std::end(lies), works));
}
