// A stand-in for a network: reliable, ordered and late.
#pragma once

#include "game.hpp"

#include <deque>
#include <optional>
#include <utility>

constexpr int64_t latency_us = 120'000;

template <class Message>
class Channel {
public:
    void send(int64_t now_us, const Message &message) {
        in_flight_.emplace_back(now_us + latency_us, message);
    }

    std::optional<Message> receive(int64_t now_us) {
        if (in_flight_.empty() || in_flight_.front().first > now_us) {
            return std::nullopt;
        }
        const Message message = in_flight_.front().second;
        in_flight_.pop_front();
        return message;
    }

private:
    std::deque<std::pair<int64_t, Message>> in_flight_;
};

/// No pellet and no hit is ever sent: each side works them out.
struct Network {
    Channel<Command> commands;
    Channel<Blast> blasts;
    Channel<Snapshot> snapshots;
};
