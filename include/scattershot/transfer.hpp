// Moves values between C's structs and the caller's ranges.
//
// The library works on a range in place when its elements have the bytes of the C struct. Others,
// such as vectors of doubles, pass through a batch on the stack. Either way C++ never reads or
// writes an object as another type.

#pragma once

#include "direction.hpp"
#include "span.hpp"

#include <cstdint>
#include <cstring>

namespace sct::detail {

/// Large enough for a whole shot, because its pellets must come from one call.
inline constexpr std::size_t batch_size = SCT_MAX_PELLETS;

template <typename Value, typename = void>
inline constexpr std::size_t dimensions_of = 1;

template <typename Value>
inline constexpr std::size_t dimensions_of<Value, std::void_t<decltype(Value::dimensions)>> =
    Value::dimensions;

/// Whether a number becomes a `T` with nothing lost.
template <typename Value, typename T, typename = void>
inline constexpr bool widens_to = false;

template <typename Value, typename T>
inline constexpr bool widens_to<Value, T, std::void_t<decltype(T{std::declval<Value>()})>> =
    std::is_arithmetic_v<Value> &&std::is_arithmetic_v<T>;

/// Whether `T` is a `Value`, its C struct, or the vector that a direction also is.
template <typename Value, typename T>
inline constexpr bool is_native =
    !std::is_same_v<T, bool> &&
    (std::is_same_v<T, Value> ||
     (std::is_same_v<T, CType<Value>> && !std::is_same_v<Value, Angle>) ||
     (std::is_same_v<Value, Direction<2>> && std::is_same_v<T, Vector<2>>) ||
     (std::is_same_v<Value, Direction<3>> && std::is_same_v<T, Vector<3>>));

/// Whether an engine's vector is `N` floats in order and nothing more. An optimiser folds this.
template <typename T, std::size_t N>
bool is_plain_floats() {
    if constexpr (is_engine_vector_of<T, float, N> && std::is_trivially_copyable_v<T> &&
                  sizeof(T) == N * sizeof(float) && alignof(T) >= alignof(float)) {
        constexpr float distinct[] = {1, 2, 3, 4};
        std::array<float, N> components{};
        std::memcpy(components.data(), distinct, sizeof components);
        const T probe = VectorTraits<T>::from_array(components);
        return std::memcmp(&probe, distinct, sizeof probe) == 0;
    } else {
        return false;
    }
}

/// The same bytes, for the library to work on. C++ must not dereference the pointer.
template <typename C, typename T>
Strided<C> for_library(Strided<T> view) {
    return {reinterpret_cast<C *>(view.first), view.count, view.stride};
}

/// Checks a buffer as the library would, since the library sees only the batches.
template <typename T>
sct_status validate(Strided<T> view) {
    if (view.first == nullptr && view.count != 0) {
        return SCT_ERROR_NULL_POINTER;
    }
    return view.count > PTRDIFF_MAX / view.stride ? SCT_ERROR_BAD_BUFFER : SCT_OK;
}

/// Calls `step(start, count)` for each batch of a view: once even if it is empty, to check
/// arguments.
template <typename T, typename Step>
sct_status in_batches(Strided<T> view, Step step, std::size_t most = batch_size) {
    if (const sct_status code = validate(view); code != SCT_OK) {
        return code;
    }
    for (std::size_t start = 0;; start += most) {
        const bool is_last = view.count - start <= most;
        const sct_status code = step(start, is_last ? view.count - start : most);
        if (is_last || code != SCT_OK) {
            return code;
        }
    }
}

/// A sample, as an element of the caller's range.
template <typename Value, typename T>
T as_element(const CType<Value> &sample) {
    if constexpr (std::is_arithmetic_v<T>) {
        return static_cast<T>(sample);
    } else {
        return Value(sample).template as<T>();
    }
}

/// Fills `out` by calling `fill(start, part)`, where `part` is a view of C structs.
template <typename Value, typename T, typename Fill>
sct_status write_values(Strided<T> out, Fill fill) {
    using C = CType<Value>;
    constexpr std::size_t n = dimensions_of<Value>;
    static_assert(!std::is_const_v<T>, "A fill cannot write to a const range.");
    static_assert(std::is_const_v<T> || is_native<Value, T> || widens_to<Value, T> ||
                      is_engine_vector<T, n>,
                  "These elements cannot hold the samples. Use the sampler's own Value, or a "
                  "vector with sct::VectorTraits and the same number of components.");

    if constexpr (is_native<Value, T>) {
        return fill(0, for_library<C>(out));
    } else {
        if (is_plain_floats<T, n>()) {
            return fill(0, for_library<C>(out));
        }
        return in_batches(out, [&](std::size_t start, std::size_t count) {
            C batch[batch_size];
            const sct_status code = fill(start, Strided<C>{batch, count, sizeof(C)});
            for (std::size_t index = 0; code == SCT_OK && index < count; ++index) {
                out[start + index] = as_element<Value, T>(batch[index]);
            }
            return code;
        });
    }
}

/// Hands `in` over by calling `use(start, part)`, where `part` is a view of `sct_vec3`.
template <typename T, typename Use>
sct_status read_vectors(Strided<T> in, Use use) {
    using Plain = std::remove_const_t<T>;
    if constexpr (is_native<Direction3, Plain> || is_native<Vector3, Plain>) {
        return use(0, for_library<const sct_vec3>(in));
    } else {
        static_assert(is_engine_vector<Plain, 3>,
                      "An axis is a Vector3, a Direction3 or a vector with sct::VectorTraits.");
        if (is_plain_floats<Plain, 3>()) {
            return use(0, for_library<const sct_vec3>(in));
        }
        return in_batches(in, [&](std::size_t start, std::size_t count) {
            sct_vec3 batch[batch_size]{};
            for (std::size_t index = 0; index < count; ++index) {
                batch[index] = Vector3(in[start + index]);
            }
            return use(start, Strided<const sct_vec3>{batch, count, sizeof(sct_vec3)});
        });
    }
}

/// The length that all the planes share.
template <std::size_t N, typename First, typename... Others>
Result<std::size_t> plane_length(First &first, Others &...others) {
    static_assert(1 + sizeof...(Others) == N, "A planar fill takes one range for each component.");
    static_assert(
        (std::is_same_v<Element<First>, float> && ... && std::is_same_v<Element<Others>, float>),
        "Each plane is a range of floats that can be written.");
    return {std::in_place, [&](std::size_t &length) {
                length = strided(first).count;
                const bool agree = ((strided(others).count == length) && ...);
                return agree ? SCT_OK : SCT_ERROR_LENGTH_MISMATCH;
            }};
}

} // namespace sct::detail
