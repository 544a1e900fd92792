// Fills with no clumps and no gaps.

#pragma once

#include "sampler.hpp"

namespace sct::detail {

/// Fills `out` by one call of `fill(all)`, where `all` is a view of C structs. An even set cannot
/// be made in batches, so a long range of an engine's vectors is its own scratch space: each
/// element takes a C struct, and is then replaced by that value.
template <typename Value, typename T, typename Fill>
sct_status write_at_once(Strided<T> out, Fill fill) {
    using C = CType<Value>;
    constexpr bool is_only_numbers =
        std::is_trivially_destructible_v<T> && !std::is_polymorphic_v<T>;
    constexpr bool has_room = sizeof(T) >= sizeof(C);
    constexpr bool is_aligned = alignof(T) >= alignof(C);
    if constexpr (!is_native<Value, T> && !std::is_const_v<T> && is_only_numbers && has_room &&
                  is_aligned) {
        if (out.count > batch_size && !is_plain_floats<T, dimensions_of<Value>>()) {
            const sct_status code = fill(for_library<C>(out));
            for (std::size_t index = 0; code == SCT_OK && index < out.count; ++index) {
                C value;
                std::memcpy(&value, static_cast<const void *>(&out[index]), sizeof value);
                out[index] = as_element<Value, T>(value);
            }
            return code;
        }
    }
    return write_values<Value>(out, [&](std::size_t, auto part) {
        return part.count == out.count ? fill(part) : SCT_ERROR_TOO_LARGE;
    });
}

/// A `Sampler` that can also give an even set, from the C functions `Even` and `EvenPlanar`.
template <typename Self, typename Sample, auto One, auto Many, auto Planar, auto Even,
          auto EvenPlanar>
class EvenSampler : public Sampler<Self, Sample, One, Many, Planar> {
public:
    /// Fills a range with values that cover the distribution with no clumps and no gaps. Over many
    /// sets, the value at each index follows it exactly. One word, whatever the length. Only the
    /// whole set is even.
    ///
    /// Engine vectors that own memory, or are smaller than the same number of floats, are limited
    /// to 256.
    template <typename Range>
    Result<> fill_even(Rng &rng, Range &&out) const {
        return Result<>(write_at_once<Sample>(strided(out), [&](auto all) {
            return Access::call(whole(), Even, &rng.c(), all.first, all.count, all.stride);
        }));
    }

    /// The same set, into a range of floats for each component. All have the same length.
    template <typename... Planes>
    Result<> fill_even_planar(Rng &rng, Planes &&...planes) const {
        static_assert(dimensions_of<Sample> > 1, "A number has only one plane. Use fill_even.");
        return plane_length<dimensions_of<Sample>>(planes...).and_then([&](std::size_t count) {
            return Result<>(
                Access::call(whole(), EvenPlanar, &rng.c(), std::data(planes)..., count));
        });
    }

private:
    const Self &whole() const { return static_cast<const Self &>(*this); }
};

} // namespace sct::detail
