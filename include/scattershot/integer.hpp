// Integer parameters that are checked before they are narrowed.

#pragma once

#include "vector_traits.hpp"

#include <cstdint>
#include <type_traits>
#include <utility>

namespace sct::detail {

/// Takes whatever an `int64_t` parameter takes, such as an atomic or an engine's own wrapper.
struct Integer {
    constexpr Integer() = default;
    constexpr Integer(int64_t number) : value(number) {}

    template <typename T, If<std::is_class_v<std::remove_reference_t<T>> &&
                             std::is_convertible_v<T, int64_t>> = 0>
    // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): an Integer is no int64_t.
    constexpr Integer(T &&wrapper) : value(static_cast<int64_t>(std::forward<T>(wrapper))) {}

    int64_t value = 0;
};

} // namespace sct::detail
