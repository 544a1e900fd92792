// Loads a weapon file as a game would. Prints its hash, then the pellets of the group in code.js.
// Any words after its path are inputs, each a name and a value.

#include <scattershot.hpp>

#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>

int main(int count, char **words) {
    std::ifstream file(count >= 2 ? words[1] : "", std::ios::binary);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    const auto weapon = sct::Weapon::from_json(text);
    if (!weapon) {
        std::fprintf(stderr, "%s\n", weapon.message());
        return 1;
    }
    std::printf("%016" PRIx64 "\n", weapon->hash());

    const sct::Aim ahead = *sct::Aim::make({0.0f, 0.0f, -1.0f}, {0.0f, 1.0f, 0.0f});
    sct::Aim aim = ahead;
    sct::WeaponState state;
    int64_t time_us = 0;
    for (uint32_t number = 0; number < 120; ++number) {
        if (number % 20 == 0) {
            state = sct::WeaponState();
            aim = ahead;
            for (int word = 2; word + 1 < count; word += 2) {
                const float value = std::strtof(words[word + 1], nullptr);
                if (!weapon->set_input(state, time_us, words[word], value)) {
                    return 1;
                }
            }
            time_us += 5000000; // Every blend is then over.
        }
        time_us = weapon->next_shot_us(state, time_us).value_or(time_us + 100000);
        const auto shot = *weapon->fire(state, aim, time_us, 1.0f, {7, 0, number});
        aim = *weapon->turned(aim, shot.aim_change());
        for (size_t index = 0; index < shot.pellet_count(); ++index) {
            const sct::Direction3 pellet = *weapon->pellet(shot, index);
            std::printf("%.9g %.9g %.9g\n", pellet.x, pellet.y, pellet.z);
        }
    }
}
