// A list that holds a copy of its elements, with no allocation.

#pragma once

#include "span.hpp"

#include <initializer_list>

namespace sct::detail {

template <typename T, std::size_t Capacity>
class OwnedList {
public:
    OwnedList() = default;
    OwnedList(const T *first, std::size_t count) { copy(first, count); }
    OwnedList(std::initializer_list<T> items) { copy(items.begin(), items.size()); }

    template <typename Range, If<std::is_same_v<const Element<const Range>, const T>> = 0>
    OwnedList(const Range &range) {
        copy(std::data(range), static_cast<std::size_t>(std::size(range)));
    }

    /// Null for a list that was empty, null or too long. Its size is kept, so that a check can
    /// report it.
    [[nodiscard]] const T *data() const SCT_DETAIL_BORROWED { return is_held_ ? items_ : nullptr; }
    [[nodiscard]] std::size_t size() const { return count_; }

private:
    void copy(const T *first, std::size_t count) {
        count_ = count;
        is_held_ = first != nullptr && count > 0 && count <= Capacity;
        for (std::size_t i = 0; is_held_ && i < count; ++i) {
            items_[i] = first[i];
        }
    }

    T items_[Capacity]{};
    std::size_t count_ = 0;
    bool is_held_ = false;
};

} // namespace sct::detail
