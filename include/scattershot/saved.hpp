// Saved generators and weapon states.

#pragma once

#include "c_bridge.hpp"
#include "span.hpp"

namespace sct {

/// A range of bytes that are versioned, carry a checksum and are the same on every target.
class SavedBytes {
public:
    /// Calls one of C's functions for saving. None can fail, since there is always room.
    template <typename C>
    SavedBytes(sct_status (*save)(const C *, uint8_t *, size_t, size_t *), const C &value) {
        save(&value, bytes_, sizeof bytes_, &size_);
    }

    [[nodiscard]] const uint8_t *data() const SCT_DETAIL_BORROWED { return bytes_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const uint8_t *begin() const SCT_DETAIL_BORROWED { return bytes_; }
    [[nodiscard]] const uint8_t *end() const SCT_DETAIL_BORROWED { return bytes_ + size_; }

private:
    uint8_t bytes_[SCT_MAX_SAVED_BYTES]{};
    std::size_t size_ = 0;
};

namespace detail {

template <typename T, typename Load, typename Bytes>
Result<T> load(Load function, const Bytes &bytes) {
    static_assert(sizeof(Element<const Bytes>) == 1, "Saved data is a range of bytes.");
    const auto view = strided(bytes);
    return build<T>(function, reinterpret_cast<const uint8_t *>(view.first), view.count);
}

} // namespace detail
} // namespace sct
