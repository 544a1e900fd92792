// Threads with their own generators share everything else with no lock, and a fill split across
// threads equals the whole. All the while, another thread changes the vector level.

#include "../catalogue/samplers/structs.h"
#include "../support/check.h"

#include <array>
#include <atomic>
#include <functional>
#include <thread>
#include <type_traits>
#include <vector>

namespace {

constexpr size_t THREADS = 8;
constexpr size_t PELLETS = 21;

using Floats = std::vector<float>;

struct Shared : structs {
    sct_weapon weapon;
};

Shared build_shared() {
    Shared all{};
    CHECK(build_structs(&all));
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.spread = settings.pellet_spread = settings.kick_noise = all.spread;
    settings.pellets.count = PELLETS;
    CHECK_OK(sct_weapon_init(&all.weapon, &settings));
    return all;
}

struct Sampler {
    size_t size, words;
    std::function<sct_status(sct_rng *, void *, size_t)> fill;

    size_t floats_for(size_t count) const { return (count * size + 3) / sizeof(float); }
};

std::vector<Sampler> samplers_of(const structs *in) {
    return {
#define SAMPLER(reads, output, words, cpp, gives, single, fill, planes, planar, ...)               \
    {sizeof(output), words, [=](sct_rng *rng, void *out, size_t count) {                           \
         return fill(__VA_ARGS__, static_cast<std::add_pointer_t<output>>(out), count, 0);         \
     }},
#include "../catalogue/samplers/expand.h"
    };
}

// Runs `work` for each index at once, and tells whether all returned true. The checks count their
// failures with no lock, so only the main thread may make them.
bool on_every_thread(const std::function<bool(size_t)> &work) {
    std::atomic<size_t> finished{0}, passed{0};
    std::vector<std::thread> threads;
    threads.reserve(THREADS);
    for (size_t index = 0; index < THREADS; ++index) {
        threads.emplace_back([&, index] {
            passed.fetch_add(work(index) ? 1 : 0, std::memory_order_relaxed);
            finished.fetch_add(1, std::memory_order_relaxed);
        });
    }
    // Relaxed, so that the test adds no ordering that could hide a race.
    static sct_simd cap = SCT_SIMD_SCALAR;
    do {
        cap = (cap + 1) % (SCT_SIMD_WASM128 + 1);
        CHECK_OK(sct_simd_set_cap(cap));
        std::this_thread::yield();
    } while (finished.load(std::memory_order_relaxed) < THREADS);
    for (std::thread &thread : threads) {
        thread.join();
    }
    return passed == THREADS;
}

bool same_bits(const Floats &a, const Floats &b) {
    return a.size() == b.size() && check_same_bytes(a.data(), b.data(), a.size() * sizeof(float));
}

// One player's frames: fills, a single draw, a prediction and a shot.
bool play(const Shared &all, size_t player, Floats &record) {
    sct_rng rng = player % 2 ? sct_rng_keyed(1, player, 0) : sct_rng_seeded(player);
    sct_weapon_state state{};
    const std::vector<Sampler> samplers = samplers_of(&all);
    bool ok = true;
    const auto room = [&](size_t floats) {
        record.resize(record.size() + floats);
        return &record[record.size() - floats];
    };
    for (size_t frame = 1; frame <= 40; ++frame) {
        for (const Sampler &each : samplers) {
            ok &= each.fill(&rng, room(each.floats_for(frame)), frame) == SCT_OK;
        }
        const sct_vec2 target = sct_spread_offset(&all.spread, &rng);
        ok &= sct_spread_hit_disc(&all.spread, target, 0.1f, room(1)) == SCT_OK;

        sct_shot shot;
        auto *pellets = reinterpret_cast<sct_dir3 *>(room(3 * PELLETS));
        ok &= sct_weapon_fire(&all.weapon, &state, &all.aim, static_cast<int64_t>(frame) * 50000, 1,
                              {1, player, frame}, &shot) == SCT_OK &&
              sct_weapon_fill_pellets(&all.weapon, &shot, pellets, PELLETS, 0) == SCT_OK;
    }
    return ok;
}

// The threads go first, so that they also race to find out what the processor has.
void check_players(const Shared &all) {
    std::array<Floats, THREADS> records;
    CHECK(on_every_thread([&](size_t player) { return play(all, player, records[player]); }));
    for (size_t player = 0; player < THREADS; ++player) {
        Floats alone;
        CHECK(play(all, player, alone));
        CHECK(same_bits(records[player], alone));
    }
}

// The parts are neighbours in one array, and end inside registers, so a wide store would race.
void check_split(const Sampler &each, sct_rng start) {
    constexpr std::array<size_t, THREADS + 1> CUTS = {0, 1, 1, 18, 147, 1000, 1003, 17001, 17500};
    Floats whole(each.floats_for(CUTS.back())), parts(whole.size());
    char *const bytes = reinterpret_cast<char *>(parts.data());
    CHECK(on_every_thread([&](size_t part) {
        sct_rng rng = start;
        return sct_rng_skip(&rng, CUTS[part] * each.words) == SCT_OK &&
               each.fill(&rng, bytes + CUTS[part] * each.size, CUTS[part + 1] - CUTS[part]) ==
                   SCT_OK;
    }));
    CHECK_OK(each.fill(&start, whole.data(), CUTS.back()));
    CHECK(same_bits(parts, whole));
}

} // namespace

int main() {
    const Shared all = build_shared();
    check_players(all);
    for (const Sampler &each : samplers_of(&all)) {
        check_split(each, sct_rng_keyed(1, 2, 3));
        check_split(each, sct_rng_seeded(1));
    }
    return check_result();
}
