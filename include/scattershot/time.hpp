// The time of a shot, from microseconds or from a `std::chrono` duration.

#pragma once

#include "../scattershot.h"
#include "integer.hpp"

#include <cstring>

namespace sct::detail {

/// A parameter that takes whole microseconds, or any duration. It knows a duration by its `period`
/// and `count()`, so that nobody has to include <chrono>.
class Time : public Integer {
public:
    constexpr Time(int64_t microseconds) : Integer(microseconds) {}

    /// Any other number, or a wrapper of one.
    template <typename Number, If<std::is_convertible_v<Number, int64_t> &&
                                  !std::is_integral_v<std::remove_reference_t<Number>>> = 0>
    // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): a Time is no int64_t.
    constexpr Time(Number &&microseconds)
        : Integer(static_cast<int64_t>(std::forward<Number>(microseconds))) {
        static_assert(!std::is_floating_point_v<decltype(promoted(std::declval<Number>(), 0))>,
                      "A time is whole microseconds, so seconds would never let a weapon recover. "
                      "Pass an int64_t, or std::chrono::duration<double>(seconds).");
    }

    template <typename Duration, typename Period = typename Duration::period,
              If<!std::is_convertible_v<const Duration &, int64_t>> = 0>
    Time(const Duration &duration) {
        constexpr int64_t common = greatest_common_divisor(1'000'000, Period::den);
        status = convert<1'000'000 / common * Period::num, Period::den / common>(duration.count());
    }

    /// Why a duration has no time in microseconds, if so.
    sct_status status = SCT_OK;

private:
    /// The number that arithmetic would take from a `T`, if that is plain.
    template <typename T>
    static auto promoted(T &&number, int) -> decltype(+std::forward<T>(number));
    template <typename T>
    static int64_t promoted(T &&, long);

    static constexpr int64_t greatest_common_divisor(int64_t a, int64_t b) {
        return b == 0 ? a : greatest_common_divisor(b, a % b);
    }

    /// Sets `value` to `count * Times / Over`, rounded toward zero as by `duration_cast`.
    template <int64_t Times, int64_t Over, typename Count, If<std::is_integral_v<Count>> = 0>
    sct_status convert(Count count) {
        const auto whole = static_cast<int64_t>(count);
        const int64_t lowest = std::is_signed_v<Count> ? INT64_MIN / Times : 0;
        if (whole < lowest || whole > INT64_MAX / Times) {
            return SCT_ERROR_TOO_LARGE;
        }
        value = whole * Times / Over;
        return SCT_OK;
    }

    /// The same, to the nearest microsecond, so that 0.15 s is not 149,999. Each floating-point
    /// step is exact and the checks read bits, so no compiler option changes the answer.
    template <int64_t Times, int64_t Over>
    sct_status convert(double count) {
        constexpr int64_t steps = int64_t{1} << 30;
        static_assert(Times < 4 * steps, "Cast this duration to hours or a smaller unit.");
        uint64_t bits = 0;
        std::memcpy(&bits, &count, sizeof bits);
        const uint64_t exponent = (bits >> 52) & 0x7ff;
        if (exponent == 0x7ff) {
            return bits << 12 == 0 ? SCT_ERROR_INFINITE : SCT_ERROR_NOT_A_NUMBER;
        }
        if (exponent >= 1023 + 63) {
            return SCT_ERROR_TOO_LARGE;
        }
        const int64_t sign = bits >> 63 == 0 ? 1 : -1;
        const auto whole = static_cast<int64_t>(count);
        if (sign * whole >= (INT64_MAX - Over) / Times) {
            return SCT_ERROR_TOO_LARGE;
        }
        const auto fraction = static_cast<int64_t>((count - static_cast<double>(whole)) * steps);
        // An odd `Over` leaves half a unit of its rounding to the fraction.
        const int64_t part = (sign * fraction * Times + Over % 2 * steps / 2) / steps;
        value = sign * ((sign * whole * Times + part + Over / 2) / Over);
        return SCT_OK;
    }
};

template <typename T>
constexpr sct_status time_status(const T &argument) {
    if constexpr (std::is_same_v<T, Time>) {
        return argument.status;
    } else {
        return SCT_OK;
    }
}

template <typename T>
constexpr const auto &untimed(const T &argument) {
    if constexpr (std::is_same_v<T, Time>) {
        return argument.value;
    } else {
        return argument;
    }
}

/// A C function that takes a `Time` for any `int64_t`, and fails as the first bad one does.
template <typename Function>
constexpr auto timed(Function function) {
    return [function](const auto &...arguments) {
        sct_status status = SCT_OK;
        const bool are_good = (... && ((status = time_status(arguments)) == SCT_OK));
        return are_good ? function(untimed(arguments)...) : status;
    };
}

} // namespace sct::detail
