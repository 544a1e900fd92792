// Ranges that the library reads where they lie, in one call.

#pragma once

#include "transfer.hpp"

namespace sct::detail {

/// A view of the C structs of `Value`. It fails if an engine's vector has another order.
template <typename Value, typename T>
Result<Strided<const CType<Value>>> in_place(Strided<T> range) {
    using Plain = std::remove_const_t<T>;
    constexpr std::size_t n = dimensions_of<Value>;
    constexpr bool is_known = is_native<Value, Plain> || std::is_same_v<Plain, float[n]> ||
                              std::is_same_v<Plain, std::array<float, n>>;
    static_assert(is_known || (is_engine_vector_of<Plain, float, n> && sizeof(T) == sizeof(Value)),
                  "These are read in place, so each must be floats and nothing more. For one "
                  "member of each struct, use sct::members.");
    return {std::in_place, [&](Strided<const CType<Value>> &view) {
                view = for_library<const CType<Value>>(range);
                return is_known || is_plain_floats<Plain, n>() ? SCT_OK : SCT_ERROR_BAD_BUFFER;
            }};
}

/// For the type that a `Range &&` parameter deduces: whether its elements end with the statement.
template <typename Range>
inline constexpr bool is_fleeting = is_temporary_container<Range>;

template <typename T>
inline constexpr bool is_fleeting<Fleeting<T>> = true;

template <typename T>
inline constexpr bool is_fleeting<Strided<T>> = false;

} // namespace sct::detail
