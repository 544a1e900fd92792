// Editing a weapon file.
//
// A weapon holds only numbers, so an editor changes the file's text instead, and keeps its name,
// notes, units and layout. A name here is a setting's, a key of the header such as "name" or
// "notes", or the path of any part of a value, such as "kicks[3].size". A `String` is any with
// `resize`, such as `std::string`.

#pragma once

#include "weapon.hpp"

namespace sct {
namespace detail {

template <typename Kind, typename String>
Explained<> edit_file(String &file, const sct_setting_change *changes, std::size_t count) {
    constexpr bool is_2d = std::is_same_v<Kind, Weapon2>;
    static_assert(is_2d || std::is_same_v<Kind, Weapon>, "A file is for a Weapon or a Weapon2.");
    const Text old(file);
    return replace_text(file, [&](auto... outputs) {
        const auto call = is_2d ? sct_weapon2_file_edit : sct_weapon_file_edit;
        return call(old.data, old.size, changes, count, outputs...);
    });
}

} // namespace detail

namespace weapon_file {

/// Changes some values of `file`, all at once. Everything else stays byte for byte, and what is
/// added follows the file's indentation and line endings. In 2D, call `edit<sct::Weapon2>`.
///
/// The changes are as for `Weapon::edited`: an empty value changes nothing, and "null" removes the
/// key. The name and the notes are plain text, whatever they hold, and are removed if they are
/// empty. It fails, and leaves `file` as it was, if the new text would not load, or if a bare
/// number would replace one with a unit.
template <typename Kind = Weapon, typename String>
Explained<> edit(String &file, std::initializer_list<detail::Change> changes) {
    return detail::edit_file<Kind>(file, changes.begin(), changes.size());
}

/// The same, from any container of up to 64 pairs, such as a `std::map<std::string, std::string>`.
template <typename Kind = Weapon, typename String, typename Pairs>
Explained<> edit(String &file, const Pairs &changes) {
    return detail::with_changes<void>(changes, [&](auto *first, std::size_t count) {
        return detail::edit_file<Kind>(file, first, count);
    });
}

/// Sets `value` to a value as the file writes it, and as `edit` takes it, in 3D or 2D. It is empty
/// for a setting or a key of the header that the file leaves out, and any other name that is not
/// there fails. The name and the notes come as plain text.
template <typename String>
Explained<> get(detail::Text file, detail::CString name, String &value) {
    return detail::replace_text(value, [&](auto... outputs) {
        return sct_weapon_file_get(file.data, file.size, name.data, outputs...);
    });
}

/// Sets `path` to that of the file that this one extends. It is empty if there is none. A game that
/// reads its files in the background can so ask for each in turn.
template <typename String>
Explained<> parent(detail::CString name, detail::Text file, String &path) {
    const detail::File child(name, file);
    return detail::replace_text(
        path, [&](auto... outputs) { return sct_weapon_file_parent(&child, outputs...); });
}

} // namespace weapon_file
} // namespace sct
