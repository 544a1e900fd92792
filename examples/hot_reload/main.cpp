// A gun that follows its file and that file's parents, as a game's does while a designer tunes it.

#include "../support/support.hpp"

#include <chrono>
#include <map>
#include <optional>
#include <thread>

namespace {

/// By their paths.
using Texts = std::map<std::string, std::string>;

/// Every file that a load asks for. Files' times are too coarse on some systems to go by.
Texts read_with_parents(const std::string &path) {
    Texts texts;
    const sct::Lineage files(path, [&](const char *name) { return texts[name] = read_file(name); });
    return texts;
}

/// A bad file leaves the last good weapon in use.
void reload(std::optional<sct::Weapon> &weapon, const std::string &path, const Texts &texts) {
    const auto loaded = sct::Weapon::load(path, [&](const char *name) { return texts.at(name); });
    if (loaded) {
        weapon = *loaded;
    } else {
        std::printf("%s\n", loaded.message());
    }
}

} // namespace

int main(int argc, char **argv) {
    const std::string path = examples_folder(argc, argv) + "/netcode/weapons/carbine.json";
    std::printf("Edit %s or its parent. Ctrl+C stops this.\n", path.c_str());

    std::optional<sct::Weapon> weapon;
    const sct::WeaponState gun; // a state outlives any reload
    Texts loaded;
    Texts last_seen;
    while (true) {
        const Texts now = read_with_parents(path);
        // What has not stood for two looks may be half saved.
        if (now == last_seen && now != loaded) {
            loaded = now;
            reload(weapon, path, loaded);
            if (weapon) {
                const float radius = value_of(weapon->radius(gun, 0, 0.95F));
                std::printf("The crosshair is %.0f cm at 10 m.\n", 1000.0 * radius);
            }
            std::fflush(stdout);
        }
        last_seen = now;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
}
