// A result that says, in full, what was wrong.

#pragma once

#include "result.hpp"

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

} // namespace sct
