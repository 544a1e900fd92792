// A weapon that follows its file and that file's parents, as a game's would while a designer tunes
// it.

#pragma once

#include "spray.hpp"

#include <variant>

class WeaponFile {
public:
    explicit WeaponFile(std::string path) : path_(std::move(path)), texts_(read()) {}

    /// Prints the spray, or else what is wrong. A bad file leaves the last good weapon in use.
    bool load(const Trigger &trigger) {
        std::string problem = parse();
        if (!problem.empty()) {
            complain(problem);
            with_weapon([](const auto &kept) {
                std::fprintf(stderr, "Keeping the last good weapon, whose hash is %016llx.\n\n",
                             static_cast<unsigned long long>(kept.hash()));
            });
        } else {
            std::printf("%s\n", path_.c_str());
            with_weapon([&](const auto &weapon) { problem = spray::print(weapon, trigger); });
            if (!problem.empty()) {
                complain(problem);
            }
        }
        std::fflush(nullptr);
        return problem.empty();
    }

    /// Whether it has new text that was also there at the last look, so is not half saved. Times of
    /// files are too coarse on some systems to go by.
    bool has_changed() {
        const Texts now = read();
        const bool is_new = now != texts_ && now == last_seen_;
        last_seen_ = now;
        if (is_new) {
            texts_ = now;
        }
        return is_new;
    }

private:
    using AnyWeapon = std::variant<std::monostate, sct::Weapon, sct::Weapon2>;
    /// By their paths.
    using Texts = std::map<std::string, std::string>;

    template <typename Use>
    void with_weapon(Use use) const {
        if (const auto *in_3d = std::get_if<sct::Weapon>(&weapon_)) {
            use(*in_3d);
        } else if (const auto *in_2d = std::get_if<sct::Weapon2>(&weapon_)) {
            use(*in_2d);
        }
    }

    /// Every file that a load asks for.
    [[nodiscard]] Texts read() const {
        Texts texts;
        const sct::Lineage files(path_,
                                 [&](const char *path) { return texts[path] = read_file(path); });
        return texts;
    }

    /// Gives the message, if there is one. A game knows which of the two spaces it wants.
    std::string parse() {
        const sct::Lineage files(path_, [&](const char *path) { return texts_.at(path); });
        const auto in_3d = sct::Weapon::load(files);
        if (in_3d.code() != SCT_ERROR_WRONG_KIND) {
            return keep(in_3d);
        }
        const auto in_2d = sct::Weapon2::load(files);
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

    /// A message names the file that it is in, which may be a parent.
    void complain(const std::string &problem) const {
        std::fflush(stdout);
        std::fprintf(stderr, "%s cannot be used:\n  %s\n", path_.c_str(), problem.c_str());
    }

    std::string path_;
    /// What was last loaded or refused, and what the files last held.
    Texts texts_;
    Texts last_seen_ = texts_;
    AnyWeapon weapon_;
};
