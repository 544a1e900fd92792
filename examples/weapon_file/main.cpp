// Loads weapon files, and prints each one's spray or what is wrong with it.
//
//     weapon_file RPM SHOTS once|watch FILE...
//
// `cargo xtask demo FILE.json` builds it, checks its options and runs it.

#include "weapon_file.hpp"

#include <chrono>
#include <cstdlib>
#include <thread>

int main(int argc, char **argv) {
    constexpr int first_file = 4;
    const auto number = [&](int index) {
        return index < argc ? std::strtol(argv[index], nullptr, 10) : 0;
    };
    const Trigger trigger{number(1), number(2)};
    if (argc <= first_file || trigger.rounds_a_minute <= 0) {
        std::fprintf(stderr, "Usage: weapon_file RPM SHOTS once|watch FILE...\n");
        return 2;
    }

    std::vector<WeaponFile> files(argv + first_file, argv + argc);
    bool are_all_good = true;
    for (WeaponFile &file : files) {
        are_all_good = file.load(trigger) && are_all_good;
    }
    if (std::string(argv[3]) != "watch") {
        return are_all_good ? 0 : 1;
    }
    while (true) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        for (WeaponFile &file : files) {
            if (file.has_changed()) {
                file.load(trigger);
            }
        }
    }
}
