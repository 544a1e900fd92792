// Short curves from heat to a value.

#pragma once

#include "c_bridge.hpp"
#include "span.hpp"

#include <initializer_list>

namespace sct {

/// A value for each heat: straight between keys, and flat before the first and after the last.
///
/// It copies a braced list or any range of `{heat, value}` keys, whose heats rise within 0 to 1.
/// Making the weapon checks them, and refuses more than `SCT_MAX_CURVE_KEYS`.
class HeatCurve : public detail::Wrapper<sct_heat_curve> {
public:
    using Key = sct_heat_key;

    HeatCurve() = default;
    explicit HeatCurve(const sct_heat_curve &from_c) : Wrapper(from_c) {}
    HeatCurve(std::initializer_list<Key> keys) { copy(keys.begin(), keys.size()); }

    template <typename Range,
              detail::If<std::is_same_v<const detail::Element<const Range>, const Key>> = 0>
    HeatCurve(const Range &keys) {
        copy(std::data(keys), static_cast<std::size_t>(std::size(keys)));
    }

private:
    void copy(const Key *first, std::size_t count) {
        c_.count = count < UINT32_MAX ? static_cast<uint32_t>(count) : UINT32_MAX;
        for (std::size_t i = 0; i < count && i < SCT_MAX_CURVE_KEYS; ++i) {
            c_.keys[i] = first[i];
        }
    }
};

} // namespace sct
