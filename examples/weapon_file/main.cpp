// Loads weapon files, and prints each one's spray or what is wrong with it.
//
//     weapon_file RPM SHOTS once|watch [--input NAME VALUE]... FILE...
//
// An RPM of 0 stands for each file's own rate. `cargo xtask demo FILE.json` builds the program,
// checks its options and runs it.

#include "weapon_file.hpp"

#include <chrono>
#include <thread>

int main(int argc, char **argv) {
    const std::vector<std::string> words(argv, argv + argc);
    if (words.size() < 5) {
        std::fputs("Usage: weapon_file RPM SHOTS once|watch [--input NAME VALUE]... FILE...\n",
                   stderr);
        return 2;
    }
    Trigger trigger{std::strtol(argv[1], nullptr, 10), std::strtol(argv[2], nullptr, 10), {}};
    auto word = words.begin() + 4;
    for (; words.end() - word > 3 && *word == "--input"; word += 3) {
        trigger.inputs[word[1]] = std::strtof(word[2].c_str(), nullptr);
    }

    std::vector<WeaponFile> files(word, words.end());
    bool are_all_good = true;
    for (WeaponFile &file : files) {
        are_all_good = file.load(trigger) && are_all_good;
    }
    if (words[3] != "watch") {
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
