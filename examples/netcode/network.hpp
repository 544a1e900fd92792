// A stand-in for a network that is late and loses packets. So each side sends again all that the
// other has not acknowledged. No bullet is ever sent: each side works them out.
#pragma once

#include "game.hpp"

#include <deque>
#include <optional>
#include <utility>

constexpr int64_t latency_us = 120'000;

/// The end of a list that only grows.
template <class Item>
struct Tail {
    Tail(const std::vector<Item> &list, size_t acknowledged)
        : first(acknowledged),
          items(list.begin() + static_cast<std::ptrdiff_t>(first), list.end()) {}

    /// Adds those that the receiver's copy of the list lacks.
    void complete(std::vector<Item> &list) const {
        while (list.size() < first + items.size()) {
            list.push_back(items[list.size() - first]);
        }
    }

    size_t first;
    std::vector<Item> items;
};

struct ToServer {
    Tail<Command> commands;
    size_t landings_heard;
};

struct ToClient {
    Tail<int64_t> landings;
    size_t commands_done;
    /// The gun's state after those commands.
    sct::SavedBytes gun;
};

template <class Packet>
class Channel {
public:
    explicit Channel(uint64_t seed) : rng_(sct::Rng::seeded(seed)) {}

    /// One packet in four is lost.
    void send(int64_t now_us, const Packet &packet) {
        if (rng_() % 4 == 0) {
            ++lost;
        } else {
            in_flight_.emplace_back(now_us + latency_us, packet);
        }
    }

    std::optional<Packet> receive(int64_t now_us) {
        if (in_flight_.empty() || in_flight_.front().first > now_us) {
            return std::nullopt;
        }
        Packet packet = std::move(in_flight_.front().second);
        in_flight_.pop_front();
        return packet;
    }

    size_t lost = 0;

private:
    sct::Rng rng_;
    std::deque<std::pair<int64_t, Packet>> in_flight_;
};

struct Network {
    Channel<ToServer> to_server{1};
    Channel<ToClient> to_client{2};
};
