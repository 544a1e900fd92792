// A weapon's file and those that it extends. The library opens none: your function reads them.

#pragma once

#include "pairs.hpp"
#include "text.hpp"

namespace sct {
namespace detail {

/// A parameter that takes a file's name and its text. It only views them, so it cannot be kept.
struct File : sct_file {
    using C = sct_file;

    File(CString path, Text bytes) : sct_file{path.data, bytes.data, bytes.size} {}

    File(const File &) = delete;
    File &operator=(const File &) = delete;
};

/// Gives `use(files, count)` a container's pairs, and returns the `Explained<T>` that it does.
template <typename T, typename Pairs, typename Use>
Explained<T> with_files(const Pairs &pairs, Use use) {
    return with_pairs<T, File, 256>(
        pairs, "a container holds at most 256 files: use `load`, which asks for those it needs",
        use);
}

/// The bytes that a function has read, or none.
template <typename Contents>
Text bytes_of(const Contents &contents) {
    if constexpr (std::is_pointer_v<Contents>) {
        return contents != nullptr ? contents : "";
    } else if constexpr (std::is_convertible_v<const Contents &, Text>) {
        return contents;
    } else {
        return contents ? bytes_of(*contents) : "";
    }
}

} // namespace detail

/// A file with its parent, and so on, for `Weapon::load` and for the `game` block. It takes 9 KB.
///
///     const sct::Lineage files("guns/carbine.json", read_file);
///     const auto carbine = sct::Weapon::load(files);
///     const auto damage = files.get_number("game.damage");
template <typename Contents>
class Lineage {
    static_assert(std::is_class_v<Contents> || std::is_convertible_v<Contents, const char *>,
                  "Return the file's bytes, such as a std::string, or a std::optional of them.");

public:
    /// Calls `read(const char *path)` for each file. That returns a string or any other range of
    /// bytes, or a `std::optional` of one, which is empty if there is no such file. What a view
    /// points to must outlive this object. A path has at most 1,023 bytes.
    ///
    /// Whatever is wrong is reported by the first call that uses the files.
    template <typename Read>
    Lineage(detail::CString path, Read &&read) {
        const std::size_t length = detail::Text(path.data).size;
        if (path.data == nullptr || length >= path_room) {
            status_ = path.data == nullptr ? SCT_ERROR_NULL_POINTER : SCT_ERROR_TOO_LARGE;
            return;
        }
        std::memcpy(paths_[0], path.data, length);
        do {
            contents_[count_] = read(static_cast<const char *>(paths_[count_]));
        } while (file(count_).size != 0 && ++count_ < most && find_parent());
    }

    /// Sets `value` to what the nearest file writes at a key, such as "game.model". Text comes with
    /// no quotes or escapes. It is any string with `resize`.
    template <typename String>
    Explained<> get(detail::CString key, String &value) const {
        return with_c<void>([&](auto... files) {
            return detail::replace_text(value, [&](auto... outputs) {
                return sct_weapon_files_get(files..., key.data, outputs...);
            });
        });
    }

    /// The same as a number, which no locale can change. It fails for a key that no file has.
    Explained<double> get_number(detail::CString key) const {
        return with_c<double>([&](auto... files) {
            return Explained<double>(std::in_place, [&](char *message, std::size_t capacity) {
                return Result<double>(std::in_place, [&](double &number) {
                    return sct_weapon_files_get_number(files..., key.data, &number, message,
                                                       capacity);
                });
            });
        });
    }

private:
    template <typename>
    friend class BasicWeapon;

    // One too many, so that a chain that is too long is told from one with a missing file.
    static constexpr std::size_t most = SCT_MAX_LINEAGE + 1;
    static constexpr std::size_t path_room = 1024;

    [[nodiscard]] sct_file file(std::size_t index) const {
        const detail::Text text = detail::bytes_of(contents_[index]);
        return {paths_[index], text.data, text.size};
    }

    /// A file that does not parse has none, and the library says why when it is used.
    bool find_parent() {
        const sct_file child = file(count_ - 1);
        std::size_t size = 0;
        const sct_status status =
            sct_weapon_file_parent(&child, paths_[count_], path_room, &size, nullptr, 0);
        if (size >= path_room) {
            status_ = SCT_ERROR_TOO_LARGE;
        }
        return status == SCT_OK && size != 0;
    }

    /// What `use(name, files, count)` returns, unless there is nothing to give it.
    template <typename T, typename Use>
    Explained<T> with_c(Use use) const {
        if (status_ != SCT_OK) {
            return detail::refusal<T>(status_, {"a path must be a string of at most 1,023 bytes"});
        }
        if (count_ == 0) {
            return detail::refusal<T>(SCT_ERROR_MISSING_FILE,
                                      {"this file cannot be read, or is empty: ", paths_[0]});
        }
        sct_file files[most]{};
        for (std::size_t i = 0; i < count_; ++i) {
            files[i] = file(i);
        }
        return use(&paths_[0][0], &files[0], count_);
    }

    char paths_[most][path_room]{};
    Contents contents_[most]{};
    std::size_t count_ = 0;
    sct_status status_ = SCT_OK;
};

template <typename Read>
Lineage(detail::CString, Read &&)
    -> Lineage<std::decay_t<std::invoke_result_t<Read &, const char *>>>;

} // namespace sct
