// The names that a weapon answers to, for a menu or an editor.

#pragma once

#include "../scattershot.h"
#include "lifetime.hpp"

#include <cstddef>

namespace sct {

/// An input's `name`, whether it `has_curve`, and the `min` and `max` that make a difference.
using InputInfo = sct_input_info;
/// An event's `name`.
using EventInfo = sct_event_info;

namespace detail {

/// For a range-based `for`. It holds a copy of the weapon, which may so be a temporary.
template <typename Weapon, typename Info>
class InfoList {
public:
    using Describe = sct_status (*)(const Weapon *, std::size_t, Info *);

    struct Iterator {
        const InfoList *list;
        std::size_t index;

        Info operator*() const { return (*list)[index]; }
        bool operator!=(Iterator other) const { return index != other.index; }
        void operator++() { ++index; }
    };

    InfoList(const Weapon &weapon, std::size_t count, Describe describe)
        : weapon_(weapon), size_(count), describe_(describe) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] Iterator begin() const SCT_DETAIL_BORROWED { return {this, 0}; }
    [[nodiscard]] Iterator end() const SCT_DETAIL_BORROWED { return {this, size_}; }

    /// Past the end, its name is empty.
    Info operator[](std::size_t index) const {
        Info info{};
        describe_(&weapon_, index, &info);
        return info;
    }

private:
    Weapon weapon_;
    std::size_t size_;
    Describe describe_;
};

} // namespace detail
} // namespace sct
