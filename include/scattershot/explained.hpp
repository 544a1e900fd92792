// A result that says, in full, what was wrong.

#pragma once

#include "result.hpp"

#include <initializer_list>

namespace sct {

/// A `Result` with a message of its own, which names the bad value and what is allowed.
template <typename T = void>
class [[nodiscard]] Explained : public Result<T> {
public:
    /// With the general message for this code.
    explicit Explained(sct_status code) : Result<T>(code) {}

    /// `make(message, capacity)` gives the result, and writes the message if it fails.
    template <typename Make>
    Explained(std::in_place_t, Make make) : Result<T>(SCT_OK) {
        static_cast<Result<T> &>(*this) = make(text_, sizeof text_);
    }

    /// Never null. It lives as long as this object.
    [[nodiscard]] const char *message() const SCT_DETAIL_BORROWED {
        return text_[0] != 0 ? text_ : Result<T>::message();
    }

private:
    char text_[SCT_MAX_MESSAGE_BYTES]{};
};

namespace detail {

/// A failure whose message is these parts, cut to fit.
template <typename T>
Explained<T> refusal(sct_status code, std::initializer_list<const char *> parts) {
    return {std::in_place, [&](char *message, std::size_t capacity) {
                std::size_t size = 0;
                for (const char *part : parts) {
                    for (; *part != 0 && size + 1 < capacity; ++part) {
                        message[size++] = *part;
                    }
                }
                return Result<T>(code);
            }};
}

} // namespace detail
} // namespace sct
