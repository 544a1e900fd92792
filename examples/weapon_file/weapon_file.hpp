// A weapon that follows its file, as a game's would while a designer tunes it.

#pragma once

#include "spray.hpp"

#include <fstream>
#include <optional>
#include <string>
#include <variant>

class WeaponFile {
public:
    explicit WeaponFile(std::string path) : path_(std::move(path)), text_(read()) {}

    /// Prints the spray, or else what is wrong. A bad file leaves the last good weapon in use.
    bool load(Trigger trigger) {
        const std::string problem = text_ ? parse(*text_) : "it cannot be read";
        if (!problem.empty()) {
            std::fprintf(stderr, "%s: %s\n", path_.c_str(), problem.c_str());
            with_weapon([](const auto &kept) {
                std::fprintf(stderr, "Keeping the last good weapon, whose hash is %016llx.\n\n",
                             static_cast<unsigned long long>(kept.hash()));
            });
        } else {
            std::printf("%s\n", path_.c_str());
            with_weapon([&](const auto &weapon) { spray::print(weapon, trigger); });
        }
        std::fflush(nullptr);
        return problem.empty();
    }

    /// Whether it has new text that was also there at the last look, so is not half saved. Times of
    /// files are too coarse on some systems to go by.
    bool has_changed() {
        const std::optional<std::string> now = read();
        const bool is_new = now != text_ && now == last_seen_;
        last_seen_ = now;
        if (is_new) {
            text_ = now;
        }
        return is_new;
    }

private:
    using AnyWeapon = std::variant<std::monostate, sct::Weapon, sct::Weapon2>;

    template <typename Use>
    void with_weapon(Use use) const {
        if (const auto *in_3d = std::get_if<sct::Weapon>(&weapon_)) {
            use(*in_3d);
        } else if (const auto *in_2d = std::get_if<sct::Weapon2>(&weapon_)) {
            use(*in_2d);
        }
    }

    /// One byte past the limit is enough for the library to refuse it.
    [[nodiscard]] std::optional<std::string> read() const {
        std::ifstream file(path_, std::ios::binary);
        std::string text(SCT_MAX_FILE_BYTES + 1, '\0');
        file.read(text.data(), static_cast<std::streamsize>(text.size()));
        text.resize(static_cast<std::size_t>(file.gcount()));
        return file.is_open() && !file.bad() ? std::optional(text) : std::nullopt;
    }

    /// Gives the message, if there is one. A game knows which of the two spaces it wants.
    std::string parse(const std::string &text) {
        const auto in_3d = sct::Weapon::from_json(text);
        if (in_3d.code() != SCT_ERROR_WRONG_KIND) {
            return keep(in_3d);
        }
        const auto in_2d = sct::Weapon2::from_json(text);
        if (in_2d.code() != SCT_ERROR_WRONG_KIND) {
            return keep(in_2d);
        }
        return std::string("it mixes 2D and 3D\n  ") + in_3d.message() + "\n  " + in_2d.message();
    }

    template <typename Weapon>
    std::string keep(const sct::Explained<Weapon> &loaded) {
        if (!loaded) {
            return loaded.message();
        }
        weapon_ = AnyWeapon(*loaded);
        return "";
    }

    std::string path_;
    /// What was last loaded or refused, and what the file last held. Neither is there if it could
    /// not be read.
    std::optional<std::string> text_;
    std::optional<std::string> last_seen_ = text_;
    AnyWeapon weapon_;
};
