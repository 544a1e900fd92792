// Generators.

#pragma once

#include "saved.hpp"

#include <cstdint>

namespace sct {
namespace detail {

/// A parameter that takes whatever a `uint64_t` one takes, but for floating point.
struct Key {
    constexpr Key(uint64_t number) : value(number) {}

    template <typename Number, If<std::is_convertible_v<const Number &, uint64_t> &&
                                  !std::is_integral_v<Number>> = 0>
    constexpr Key(const Number &number) : value(static_cast<uint64_t>(number)) {
        static_assert(!std::is_floating_point_v<Number>,
                      "A key is an integer. Keys that differ by a fraction would draw the same.");
    }

    uint64_t value;
};

} // namespace detail

/// Names a shot's random numbers: `{match_seed, shooter, shot_number}`. Any values will do.
using ShotKey = sct_shot_key;

namespace detail {
/// The same key, in the form that is quickest to pass.
inline ShotKey remade(ShotKey key) {
    return sct_make_key(key.match_seed, key.shooter, key.shot_number);
}
} // namespace detail

/// Makes random 64-bit words. Copy it to save its state, and give each thread its own. It is not
/// cryptographic: a client that knows the seed can cancel its spread.
///
/// It is a standard UniformRandomBitGenerator. But `std::shuffle` and the standard distributions
/// differ between standard libraries, so keep them out of anything that peers must agree on.
class Rng : public detail::Wrapper<sct_rng> {
public:
    using Wrapper::Wrapper;
    using result_type = uint64_t;

    /// For netcode, rollback, threads and the fastest fills. Any values will do.
    [[nodiscard]] static Rng keyed(detail::Key seed, detail::Key entity, detail::Key event) {
        return Rng(sct_rng_keyed(seed.value, entity.value, event.value));
    }

    /// One long sequence: xoshiro256++. Any seed will do.
    [[nodiscard]] static Rng seeded(detail::Key seed) { return Rng(sct_rng_seeded(seed.value)); }

    /// Keyed by any UniformRandomBitGenerator. Its draws are the digits of the seed, first one
    /// highest, and it makes the fewest that span 64 bits: two from `std::mt19937`, and three from
    /// `std::minstd_rand`. The same draws give the same stream with every standard library.
    template <typename Generator>
    [[nodiscard]] static Rng keyed_from(Generator &&source, detail::Key entity = 0U,
                                        detail::Key event = 0U) {
        using Source = std::remove_reference_t<Generator>;
        static_assert(sizeof(source()) <= sizeof(uint64_t), "A draw has at most 64 bits.");
        constexpr uint64_t lowest = (Source::min)();
        constexpr uint64_t highest = (Source::max)();
        static_assert(lowest < highest, "A generator has at least two values.");
        constexpr uint64_t base = highest - lowest + 1;

        uint64_t seed = 0;
        if constexpr (base == 0) {
            seed = source();
        } else {
            for (uint64_t left = UINT64_MAX; left != 0; left /= base) {
                seed = seed * base + (uint64_t{source()} - lowest);
            }
        }
        return keyed(seed, entity, event);
    }

    // The parentheses stop the min and max macros of <windows.h> from expanding.
    static constexpr result_type(min)() { return 0; }
    static constexpr result_type(max)() { return UINT64_MAX; }

    /// The next word.
    result_type operator()() { return sct_rng_next(&c_); }

    /// Advances: in constant time when keyed, and in tens of microseconds at most when seeded.
    void skip(uint64_t words) { sct_rng_skip(&c_, words); }

    /// An independent keyed stream, derived from the state and `label`. This one does not advance.
    [[nodiscard]] Rng fork(detail::Key label) const {
        return *detail::build<Rng>(sct_rng_fork, &c_, label.value);
    }

    [[nodiscard]] SavedBytes save() const { return {sct_rng_save, c_}; }

    /// From the start of any range of bytes. It fails if they are damaged or cut short.
    template <typename Bytes>
    static Result<Rng> load(const Bytes &bytes) {
        return detail::load<Rng>(sct_rng_load, bytes);
    }
};

} // namespace sct
