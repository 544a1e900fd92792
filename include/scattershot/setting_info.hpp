// A weapon's settings by name, for consoles, spreadsheets and editors.

#pragma once

#include "pairs.hpp"
#include "text.hpp"

namespace sct {

/// A setting's name, help, unit, kind and range.
using SettingInfo = sct_setting_info;

/// Every setting of a weapon: `for (const sct::SettingInfo &setting : sct::all_settings())`.
class SettingList {
public:
    class Iterator {
    public:
        explicit Iterator(std::size_t index) : index_(index) {}

        SettingInfo operator*() const { return SettingList()[index_]; }
        bool operator!=(Iterator other) const { return index_ != other.index_; }
        Iterator &operator++() {
            ++index_;
            return *this;
        }

    private:
        std::size_t index_;
    };

    [[nodiscard]] static std::size_t size() { return sct_setting_count(); }
    [[nodiscard]] static Iterator begin() { return Iterator(0); }
    [[nodiscard]] static Iterator end() { return Iterator(size()); }

    /// Past the end, its strings are empty and its numbers are zero.
    SettingInfo operator[](std::size_t index) const {
        SettingInfo info{0, 0, "", "", "", 0, 0};
        sct_setting_describe(index, &info);
        return info;
    }
};

[[nodiscard]] inline SettingList all_settings() {
    return {};
}

namespace detail {

/// A parameter that takes a name and a value. It only views their strings, so it cannot be kept.
struct Change : sct_setting_change {
    using C = sct_setting_change;

    /// Quotes round the whole value may be left out. An empty one changes nothing, and "null"
    /// stands for the default.
    Change(CString setting, CString value)
        : sct_setting_change{setting.data, value.data != nullptr ? value.data : "", 0} {}

    template <typename Number, If<std::is_arithmetic_v<Number>> = 0>
    Change(CString setting, Number value)
        : sct_setting_change{setting.data, nullptr, static_cast<double>(value)} {}

    Change(const Change &) = delete;
    Change &operator=(const Change &) = delete;
};

/// Gives `use(changes, count)` a container's pairs, and returns the `Explained<T>` that it does.
template <typename T, typename Pairs, typename Use>
Explained<T> with_changes(const Pairs &pairs, Use use) {
    return with_pairs<T, Change, 64>(pairs, "a container holds at most 64 changes", use);
}

} // namespace detail
} // namespace sct
