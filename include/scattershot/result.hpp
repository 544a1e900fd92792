// What a call that can fail returns.

#pragma once

#include "failed.hpp"
#include "lifetime.hpp"

#include <type_traits>
#include <utility>

namespace sct {

template <typename T = void>
class Result;

/// Success, or the reason for a failure. A call that fails draws nothing, and only `shoot_each`
/// then writes anything.
template <>
class [[nodiscard]] Result<void> {
public:
    constexpr explicit Result(sct_status code) : code_(code) {}

    constexpr explicit operator bool() const { return code_ == SCT_OK; }

    /// `SCT_OK`, or one of the `SCT_ERROR_*` constants.
    [[nodiscard]] constexpr sct_status code() const { return code_; }

    /// A short English description. It is a static string, never null.
    [[nodiscard]] const char *message() const { return sct_status_message(code_); }

protected:
    sct_status code_;
};

namespace detail {

template <typename Function, typename T>
using Returned = std::decay_t<decltype(std::declval<Function &>()(std::declval<const T &>()))>;

template <typename Function, typename T>
inline constexpr bool returns_plain_value =
    !std::is_void_v<Returned<Function, T>> && !std::is_base_of_v<Result<>, Returned<Function, T>>;

} // namespace detail

/// A value, or the reason that there is none.
///
/// Test it before you use `*` or `->`, or chain with `and_then`. Using a failed one trips
/// `SCT_ASSERT`. With that off, it gives a value that every later call with a status refuses,
/// unless it is an integer, such as a packed aim. That is 0.
template <typename T>
class [[nodiscard]] Result : public Result<> {
public:
    /// A failure, or `T{}` for `SCT_OK`.
    explicit Result(sct_status code) : Result(std::in_place, [code](T &) { return code; }) {}

    /// Lets `write(T &)` build the value where it lies, and keeps the code that it returns.
    template <typename Write>
    Result(std::in_place_t, Write write) : Result<>(SCT_OK) {
        code_ = write(value_);
        if (code_ != SCT_OK) {
            detail::spoil(value_);
        }
    }

    /// It points into this result. Copy a temporary's member, and never keep a reference to it.
    const T *operator->() const SCT_DETAIL_BORROWED { return &tested(value_); }
    T *operator->() SCT_DETAIL_BORROWED { return &tested(value_); }
    const T &operator*() const & { return tested(value_); }
    T &operator*() & { return tested(value_); }
    /// A temporary gives a copy, so `const auto &r = (*weapon.read(...)).recoil` is safe.
    T operator*() const && { return tested(value_); }

    [[nodiscard]] T value_or(const T &fallback) const { return *this ? value_ : fallback; }

    /// The `Result` that `next(value)` returns, or else this failure.
    template <typename Next>
    auto and_then(Next next) const {
        static_assert(!detail::returns_plain_value<Next, T>,
                      "A plain value cannot hold the error. Use transform, or return a Result.");
        return *this ? next(value_) : detail::Returned<Next, T>(code_);
    }

    /// A `Result` that holds `convert(value)`, or else this failure.
    template <typename Convert>
    auto transform(Convert convert) const {
        using Converted = detail::Returned<Convert, T>;
        static_assert(detail::returns_plain_value<Convert, T>, "This function needs and_then.");
        return Result<Converted>(std::in_place, [&](Converted &out) {
            if (*this) {
                out = convert(value_);
            }
            return code_;
        });
    }

private:
    template <typename Value>
    Value &tested(Value &value) const {
        SCT_ASSERT(code_ == SCT_OK, message());
        return value;
    }

    T value_{};
};

} // namespace sct
