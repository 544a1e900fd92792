// An engine's own vectors, and comparisons, for the tests of scattershot.hpp.

#pragma once

#include "check.h"

#include <scattershot.hpp>

// Vectors with the bytes of the C structs, if `Scalar` is float.
template <typename Scalar, int N>
struct Packed {
    Scalar axes[static_cast<size_t>(N)];
    Scalar &operator[](int axis) { return axes[axis]; }
    Scalar operator[](int axis) const { return axes[axis]; }
};

template <typename Scalar, int N>
struct sct::VectorTraits<Packed<Scalar, N>> : sct::IndexedVector<Packed<Scalar, N>, N> {};

using Float3 = Packed<float, 3>;
using Double3 = Packed<double, 3>;

// As large as a `sct_vec3`, in another order.
struct Backward {
    float Z, Y, X;
};

template <>
struct sct::VectorTraits<Backward> {
    static std::array<float, 3> to_array(const Backward &v) { return {v.X, v.Y, v.Z}; }
    static Backward from_array(const std::array<float, 3> &a) { return {a[2], a[1], a[0]}; }
};

// Like a SIMD register, with a fourth lane and no public fields.
class alignas(16) Register {
public:
    Register() = default;
    explicit Register(const std::array<float, 3> &a) : lanes_{a[0], a[1], a[2], a[2]} {}
    std::array<float, 3> get() const { return {lanes_[0], lanes_[1], lanes_[2]}; }

private:
    float lanes_[4]{};
};

template <>
struct sct::VectorTraits<Register> {
    static std::array<float, 3> to_array(const Register &v) { return v.get(); }
    static Register from_array(const std::array<float, 3> &a) { return Register(a); }
};

template <typename A, typename B>
bool same_bits(const A &a, const B &b) {
    static_assert(sizeof a == sizeof b);
    return check_same_bytes(&a, &b, sizeof a) != 0;
}

// The call succeeded, and gave the bits that a C function writes to its first parameter.
template <typename T, typename C, typename... Parameters, typename... Arguments>
bool built_as(const sct::Result<T> &result, sct_status (*build)(C *, Parameters...),
              const Arguments &...arguments) {
    C expected{};
    return result && build(&expected, arguments...) == SCT_OK && same_bits(*result, expected);
}

// The same, for a C function that writes a float to its last parameter.
template <typename T, typename Query, typename... Arguments>
bool answered_as(const sct::Result<T> &result, Query query, const Arguments &...arguments) {
    float expected = 0;
    return result && query(arguments..., &expected) == SCT_OK && same_bits(*result, expected);
}
