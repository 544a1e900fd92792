// Containers of pairs, such as a `std::map`, as the arrays that C takes.

#pragma once

#include "explained.hpp"

namespace sct::detail {

/// Gives `use(items, count)` an `Item` for each pair, and returns the `Explained<T>` that it does.
template <typename T, typename Item, std::size_t Most, typename Pairs, typename Use>
Explained<T> with_pairs(const Pairs &pairs, const char *too_many, Use use) {
    static_assert(std::is_lvalue_reference_v<decltype(*std::begin(pairs))>,
                  "Each pair must outlive the call. Copy them into a container first.");
    typename Item::C items[Most]{};
    std::size_t count = 0;
    for (const auto &[name, value] : pairs) {
        if (count == Most) {
            return refusal<T>(SCT_ERROR_TOO_LARGE, {too_many});
        }
        items[count++] = Item(name, value);
    }
    return use(&items[0], count);
}

/// The C structs of a braced list.
template <typename Item>
const typename Item::C *c_items(std::initializer_list<Item> items) {
    static_assert(sizeof(Item) == sizeof(typename Item::C));
    return items.begin();
}

} // namespace sct::detail
