// A piece of work to time, and the loops that make one from a function that draws a sample.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>

// GCC would otherwise fit the caller to a function that it can see, which no library's user gets.
#if defined(__clang__)
#define LIBRARY_CALL [[gnu::noinline, gnu::flatten]]
#elif defined(_MSC_VER)
#define LIBRARY_CALL __declspec(noinline)
#else
#define LIBRARY_CALL [[gnu::noipa, gnu::flatten]]
#endif

/// Samples in an ordinary run. Their output stays in the first-level cache.
constexpr std::size_t batch = 2048;
/// The size of the output buffer, in floats.
constexpr std::size_t output_floats = 3'000'000;

struct Work {
    std::string name;
    /// How many samples one `run` makes.
    std::size_t samples;
    std::function<void()> run;
};

/// The one buffer that every contender writes to, aligned to a page. The compiler must assume that
/// it is read, so no result can be optimised away.
void *output_buffer();

template <class T>
T *output() {
    return static_cast<T *>(output_buffer());
}

/// One of several arrays of `batch` floats in the buffer. They start at different offsets in a
/// page, or a load from one would wait on a store to another.
inline float *output_plane(std::size_t index) {
    return output<float>() + index * (batch + 272);
}

/// Stores `count` results of `draw` in the output buffer.
template <class Draw>
void store_each(Draw &&draw, std::size_t count) {
    auto *const out = output<decltype(draw())>();
    for (std::size_t i = 0; i < count; ++i) {
        out[i] = draw();
    }
}

/// A loop over `draw`, which calls a library that is compiled apart.
template <class Draw>
Work loop(std::string name, Draw draw, std::size_t count = batch) {
    return {std::move(name), count, [draw, count]() mutable { store_each(draw, count); }};
}

template <class Draw>
LIBRARY_CALL auto call_once(Draw &draw) {
    return draw();
}

/// A header-only `draw` behind a call that is not inlined, as a C library's is.
template <class Draw>
Work called(std::string name, Draw draw) {
    return loop(std::move(name), [draw]() mutable { return call_once(draw); });
}

template <class Draw>
LIBRARY_CALL void fill_inlined(Draw &draw) {
    Draw in_registers = std::move(draw);
    store_each(in_registers, batch);
    draw = std::move(in_registers);
}

/// A header-only `draw` inlined in the loop.
template <class Draw>
Work inlined(std::string name, Draw draw) {
    return {std::move(name), batch, [draw]() mutable { fill_inlined(draw); }};
}
