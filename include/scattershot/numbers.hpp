// Everyday draws. Each takes one word.

#pragma once

#include "integer.hpp"
#include "sampler.hpp"

namespace sct {
namespace detail {

/// The base of a sampler that C describes with one or two numbers, which it checks at every call.
template <typename Number, std::size_t N>
class Numbers {
public:
    using C = std::array<Number, N>;

protected:
    friend Access;

    /// Checks the numbers now, with an empty fill, so that sampling cannot fail.
    template <typename Self>
    static Result<Self> checked(C numbers) {
        return {std::in_place, [&](Self &out) {
                    Self candidate;
                    candidate.numbers_ = numbers;
                    Rng unused;
                    const Result<> trial =
                        candidate.fill(unused, Span<CType<typename Self::Value>>());
                    out = trial ? candidate : out;
                    return trial.code();
                }};
    }

    template <typename Function, typename... Arguments>
    auto call(Function function, Arguments... arguments) const {
        if constexpr (N == 1) {
            return function(numbers_[0], arguments...);
        } else {
            return function(numbers_[0], numbers_[1], arguments...);
        }
    }

    C numbers_{};
};

} // namespace detail

/// A uniform float, in 2^24 steps.
struct FloatRange : detail::Sampler<FloatRange, float, sct_random_range, sct_fill_range>,
                    detail::Numbers<float, 2> {
    /// From `low` up to, but never, `high`. They are finite, and equal or at least 1e-12 apart.
    static Result<FloatRange> make(float low, float high) {
        return checked<FloatRange>({low, high});
    }
};

/// A uniform integer, with a relative bias below 2.4e-10.
struct IntBelow : detail::Sampler<IntBelow, uint32_t, sct_random_below, sct_fill_below>,
                  detail::Numbers<uint32_t, 1> {
    /// From 0 to `bound - 1`, for a bound from 1 to 2^32 - 1, of any integer type.
    static Result<IntBelow> make(detail::Integer bound) {
        if (bound.value < 0 || bound.value > UINT32_MAX) {
            return Result<IntBelow>(bound.value < 0 ? SCT_ERROR_NEGATIVE : SCT_ERROR_TOO_LARGE);
        }
        return checked<IntBelow>({static_cast<uint32_t>(bound.value)});
    }
};

/// True or false.
struct Chance : detail::Sampler<Chance, bool, sct_random_chance, sct_fill_chance>,
                detail::Numbers<float, 1> {
    /// True with a probability from 0 to 1.
    static Result<Chance> make(float probability) { return checked<Chance>({probability}); }
};

/// A normal number, up to 6.5 deviations from the mean.
struct Normal : detail::Sampler<Normal, float, sct_random_normal, sct_fill_normal>,
                detail::Numbers<float, 2> {
    /// `deviation` is the standard deviation, never the variance: 0, or from 1e-12 to 1e12.
    static Result<Normal> make(float mean, float deviation) {
        return checked<Normal>({mean, deviation});
    }
};

/// Two independent numbers, `first` and `second`.
struct Pair : detail::Components<sct_pair, float, 2> {
    using Components::Components;
};

/// Two normal numbers from one word. The first is the one that `Normal` gives.
struct NormalPair : detail::Sampler<NormalPair, Pair, sct_random_normal_pair, sct_fill_normal_pair,
                                    sct_fill_normal_pair_planar>,
                    detail::Numbers<float, 2> {
    static Result<NormalPair> make(float mean, float deviation) {
        return checked<NormalPair>({mean, deviation});
    }
};

} // namespace sct
