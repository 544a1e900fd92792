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

/// The paths of a file and its parents, as far as those have been read.
struct Chain {
    /// One too many, so that a chain that is too long is told from one with a missing file.
    static constexpr std::size_t most = SCT_MAX_LINEAGE + 1;
    static constexpr std::size_t path_room = 1024;

    explicit Chain(const char *first) {
        const std::size_t length = Text(first).size;
        if (first == nullptr || length >= path_room) {
            status = first == nullptr ? SCT_ERROR_NULL_POINTER : SCT_ERROR_TOO_LARGE;
        } else {
            std::memcpy(paths[0], first, length);
        }
    }

    /// Counts a file, and says whether it has a parent to read. One that does not parse has none,
    /// and the library says why when it is used.
    bool add(const sct_file &file) {
        if (file.size == 0 || ++count == most) {
            return false;
        }
        std::size_t size = 0;
        const sct_status found =
            sct_weapon_file_parent(&file, paths[count], path_room, &size, nullptr, 0);
        status = size < path_room ? SCT_OK : SCT_ERROR_TOO_LARGE;
        return found == SCT_OK && size != 0;
    }

    [[nodiscard]] bool has_files() const { return status == SCT_OK && count != 0; }

    template <typename T>
    Explained<T> why_not() const {
        return status != SCT_OK
                   ? refusal<T>(status, {"a path must be a string of at most 1,023 bytes"})
                   : refusal<T>(SCT_ERROR_MISSING_FILE,
                                {"this file cannot be read, or is empty: ", paths[0]});
    }

    char paths[most][path_room]{};
    std::size_t count = 0;
    sct_status status = SCT_OK;
};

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
    Lineage(detail::CString path, Read &&read) : chain_(path.data) {
        for (bool has_more = chain_.status == SCT_OK; has_more;) {
            const std::size_t next = chain_.count;
            contents_[next] = read(static_cast<const char *>(chain_.paths[next]));
            has_more = chain_.add(file(next));
        }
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

    [[nodiscard]] sct_file file(std::size_t index) const {
        const detail::Text text = detail::bytes_of(contents_[index]);
        return {chain_.paths[index], text.data, text.size};
    }

    /// What `use(name, files, count)` returns, unless there is nothing to give it.
    template <typename T, typename Use>
    Explained<T> with_c(Use use) const {
        if (!chain_.has_files()) {
            return chain_.why_not<T>();
        }
        sct_file files[detail::Chain::most]{};
        for (std::size_t i = 0; i < chain_.count; ++i) {
            files[i] = file(i);
        }
        return use(files[0].name, &files[0], chain_.count);
    }

    detail::Chain chain_;
    Contents contents_[detail::Chain::most]{};
};

template <typename Read>
Lineage(detail::CString, Read &&)
    -> Lineage<std::decay_t<std::invoke_result_t<Read &, const char *>>>;

} // namespace sct
