// The C++ generator, and the standard library's.

#include "../support/engine.hpp"

#include <algorithm>
#include <random>
#include <vector>

using namespace sct;

#if __cplusplus >= 202002L
static_assert(std::uniform_random_bit_generator<Rng>);
#endif
static_assert((Rng::min)() == 0 && (Rng::max)() == UINT64_MAX);

namespace {

// A generator that always gives its highest value, and counts its draws.
template <typename Number, Number Lowest, Number Highest>
struct Counted {
    using result_type = Number;
    static constexpr Number(min)() { return Lowest; }
    static constexpr Number(max)() { return Highest; }
    Number operator()() {
        ++draws;
        return Highest;
    }
    int draws = 0;
};

template <typename Number, Number Lowest, Number Highest>
bool keys_with(int draws, uint64_t seed) {
    Counted<Number, Lowest, Highest> source;
    return same_bits(Rng::keyed_from(source), Rng::keyed(seed, 0, 0)) && source.draws == draws;
}

// The C++ standard fixes these generators' outputs, so the seeds hold for every library.
void any_generator_can_key_one() {
    std::mt19937 twister;
    CHECK(same_bits(Rng::keyed_from(twister, 7, 8),
                    Rng::keyed(uint64_t{3499211612} << 32 | 581869302, 7, 8)));
    CHECK(twister() == 3890346734);

    std::minstd_rand lehmer;
    constexpr uint64_t base = 2147483646;
    constexpr uint64_t seed = ((48271 - 1) * base + (182605794 - 1)) * base + (1291394886 - 1);
    CHECK(same_bits(Rng::keyed_from(lehmer), Rng::keyed(seed, 0, 0)));
    CHECK(lehmer() == 1914720637);

    CHECK(same_bits(Rng::keyed_from(std::mt19937_64()), Rng::keyed(14514284786278117030u, 0, 0)));
    CHECK(same_bits(Rng::keyed_from(Rng::seeded(1)), Rng::keyed(Rng::seeded(1)(), 0, 0)));

    CHECK((keys_with<uint8_t, 0, 1>(64, UINT64_MAX)));
    CHECK((keys_with<uint8_t, 0, 255>(8, UINT64_MAX)));
    CHECK((keys_with<uint16_t, 100, 100 + 32767>(5, UINT64_MAX)));
    // 10^19 < 2^64 < 10^20.
    CHECK((keys_with<uint32_t, 1, 10>(20, uint64_t{10000000000000000000u} * 10 - 1)));
    // One value short of a word.
    CHECK((keys_with<uint64_t, 1, UINT64_MAX>(2, 0)));
}

void the_standard_library_takes_one() {
    Rng rng = Rng::seeded(9);
    const std::vector<int> sorted{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    std::vector<int> deck = sorted;
    std::shuffle(deck.begin(), deck.end(), rng);
    CHECK(deck != sorted && std::is_permutation(deck.begin(), deck.end(), sorted.begin()));
    const int roll = std::uniform_int_distribution<int>(1, 6)(rng);
    CHECK(1 <= roll && roll <= 6);
}

void it_is_the_generator_of_c() {
    Rng rng = Rng::keyed(1, 2, 3);
    sct_rng c = sct_rng_keyed(1, 2, 3);
    CHECK(rng() == sct_rng_next(&c));
    rng.skip(5);
    CHECK_OK(sct_rng_skip(&c, 5));
    CHECK(same_bits(rng, c) && same_bits(Rng(c), c));
    CHECK(same_bits(Rng::seeded(4), sct_rng_seeded(4)));
    CHECK_OK(sct_rng_fork(&c, &c, 11));
    CHECK(same_bits(rng.fork(11), c));
}

void it_saves_and_loads() {
    const Rng rng = Rng::seeded(3);
    const SavedBytes saved = rng.save();
    CHECK(saved.size() == 48 && same_bits(*Rng::load(saved), rng));
    CHECK_STATUS(Rng::load(span(saved.data(), 47)).code(), SCT_ERROR_TOO_SHORT);
    CHECK_STATUS(WeaponState::load(saved).code(), SCT_ERROR_WRONG_KIND);

    std::vector<char> file(saved.begin(), saved.end());
    CHECK(same_bits(*Rng::load(file), rng));
    file[20] ^= 1;
    CHECK_STATUS(Rng::load(file).code(), SCT_ERROR_DAMAGED);
}

} // namespace

int main() {
    any_generator_can_key_one();
    the_standard_library_takes_one();
    it_is_the_generator_of_c();
    it_saves_and_loads();
    return check_result();
}
