// How the C++ types hold their C structs, and how C's output parameters become results.

#pragma once

#include "result.hpp"

#include <type_traits>

namespace sct::detail {

/// False, but only once a template is used: for a `static_assert` that explains a mistake.
template <typename...>
inline constexpr bool never = false;

/// Owns a C struct.
template <typename Struct>
class Wrapper {
public:
    using C = Struct;

    Wrapper() = default;
    explicit Wrapper(const C &from_c) : c_(from_c) {}

    /// The struct, for the functions of scattershot.h.
    [[nodiscard]] const C &c() const SCT_DETAIL_BORROWED { return c_; }
    [[nodiscard]] C &c() SCT_DETAIL_BORROWED { return c_; }

protected:
    friend struct Access;

    C c_{};
};

/// Reaches the private parts of the library's own types.
struct Access {
    /// Where C writes a `T`.
    template <typename T>
    static auto *c_pointer(T &value) {
        if constexpr (std::is_arithmetic_v<T>) {
            return &value;
        } else if constexpr (std::is_base_of_v<typename T::C, T>) {
            return static_cast<typename T::C *>(&value);
        } else {
            return &value.c_;
        }
    }

    /// Calls a C function, with the arguments that describe `sampler` before the others.
    template <typename Sampler, typename Function, typename... Arguments>
    static auto call(const Sampler &sampler, Function function, Arguments... arguments) {
        return sampler.call(function, arguments...);
    }
};

/// The C type that stands for a `T`.
template <typename T>
using CType =
    std::conditional_t<std::is_same_v<T, bool>, uint8_t,
                       std::remove_pointer_t<decltype(Access::c_pointer(std::declval<T &>()))>>;

template <typename T>
T from_c(const CType<T> &c) {
    if constexpr (std::is_arithmetic_v<T>) {
        return static_cast<T>(c);
    } else {
        T value;
        *Access::c_pointer(value) = c;
        return value;
    }
}

/// Calls a C function whose first parameter is its output.
template <typename T, typename Function, typename... Arguments>
Result<T> build(Function function, const Arguments &...arguments) {
    return {std::in_place, [&](T &out) { return function(Access::c_pointer(out), arguments...); }};
}

/// Calls a C function whose last parameter is its output.
template <typename T, typename Function, typename... Arguments>
Result<T> query(Function function, const Arguments &...arguments) {
    return {std::in_place, [&](T &out) { return function(arguments..., Access::c_pointer(out)); }};
}

} // namespace sct::detail
