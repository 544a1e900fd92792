// The three calls that every sampler has.

#pragma once

#include "rng.hpp"
#include "transfer.hpp"

namespace sct::detail {

/// `One`, `Many` and `Planar` are the sampler's C functions. `Self::call` puts the arguments that
/// describe it in front of the rest.
template <typename Self, typename Sample, auto One, auto Many, auto Planar = nullptr>
class Sampler {
public:
    using Value = Sample;

    /// One value. Give each draw its own statement, since C++ may evaluate a call's arguments in
    /// any order.
    [[nodiscard]] Value sample(Rng &rng) const {
        if constexpr (reports_status(One)) {
            CType<Value> value{};
            Access::call(self(), One, &rng.c(), &value);
            return from_c<Value>(value);
        } else {
            return from_c<Value>(Access::call(self(), One, &rng.c()));
        }
    }

    /// Fills a range of `Value`, or of your engine's vectors. It gives the bits of that many single
    /// draws, and leaves the generator where they would.
    template <typename Range>
    Result<> fill(Rng &rng, Range &&out) const {
        return Result<>(write_values<Value>(strided(out), [&](std::size_t, auto part) {
            return Access::call(self(), Many, &rng.c(), part.first, part.count, part.stride);
        }));
    }

    /// The same values, into a range of floats for each component. All have the same length.
    template <typename... Planes>
    Result<> fill_planar(Rng &rng, Planes &&...planes) const {
        static_assert(dimensions_of<Value> > 1, "A number has only one plane. Use fill.");
        return plane_length<dimensions_of<Value>>(planes...).and_then([&](std::size_t count) {
            return Result<>(Access::call(self(), Planar, &rng.c(), std::data(planes)..., count));
        });
    }

private:
    const Self &self() const { return static_cast<const Self &>(*this); }

    template <typename Returned, typename... Parameters>
    static constexpr bool reports_status(Returned (*)(Parameters...)) {
        return std::is_same_v<Returned, sct_status>;
    }
};

/// The base of a sampler that C describes with one struct.
template <typename Struct>
class Described : public Wrapper<Struct> {
public:
    using Wrapper<Struct>::Wrapper;

protected:
    friend Access;

    template <typename Function, typename... Arguments>
    auto call(Function function, Arguments... arguments) const {
        return function(&this->c_, arguments...);
    }
};

/// The base of a sampler that needs no description.
class Undescribed {
protected:
    friend Access;

    template <typename Function, typename... Arguments>
    static auto call(Function function, Arguments... arguments) {
        return function(arguments...);
    }
};

} // namespace sct::detail
