// What a call that can fail returns.

#pragma once

#include "../scattershot.h"

#include <utility>

namespace sct {

template <typename T = void>
class Result;

/// Success, or the reason for a failure. A call that fails writes nothing and draws nothing.
template <>
class [[nodiscard]] Result<void> {
public:
    constexpr explicit Result(sct_status code) : code_(code) {}

    constexpr explicit operator bool() const { return code_ == SCT_OK; }

    /// `SCT_OK`, or one of the `SCT_ERROR_*` constants.
    [[nodiscard]] constexpr sct_status code() const { return code_; }

    /// A short English description. It is never null, and lives for ever.
    [[nodiscard]] const char *message() const { return sct_status_message(code_); }

protected:
    sct_status code_;
};

/// A value, or the reason that there is none.
///
/// Forgetting to test one is harmless. After a failure the value is `T{}`, which every call takes:
/// a spread has no size, a cone or an aim gives zeros, and a weapon refuses to fire.
template <typename T>
class [[nodiscard]] Result : public Result<> {
public:
    /// Holds `T{}`, whatever the code.
    constexpr explicit Result(sct_status code) : Result<>(code) {}

    /// Lets `write(T &)` build the value where it lies, and keeps the code that it returns.
    template <typename Write>
    Result(std::in_place_t, Write write) : Result<>(SCT_OK) {
        code_ = write(value_);
    }

    const T *operator->() const { return &value_; }
    T *operator->() { return &value_; }
    const T &operator*() const & { return value_; }
    T &operator*() & { return value_; }
    /// A temporary gives a copy, so no reference is left dangling.
    T operator*() const && { return value_; }

    [[nodiscard]] T value_or(const T &fallback) const { return *this ? value_ : fallback; }

    /// The result of `next(value)`, or else this failure.
    template <typename Next>
    auto and_then(Next next) const {
        return *this ? next(value_) : decltype(next(value_))(code_);
    }

private:
    T value_{};
};

} // namespace sct
