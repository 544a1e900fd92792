// Loads a weapon file as a game would. Prints its hash, then the pellets of the group in code.js.

#include <scattershot.hpp>

#include <cinttypes>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>

int main(int count, char **words) {
    std::ifstream file(count == 2 ? words[1] : "", std::ios::binary);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    const auto weapon = sct::Weapon::from_json(text);
    if (!weapon) {
        std::fprintf(stderr, "%s\n", weapon.message());
        return 1;
    }
    std::printf("%016" PRIx64 "\n", weapon->hash());

    const sct::Aim aim = *sct::Aim::make({0.0f, 0.0f, -1.0f}, {0.0f, 1.0f, 0.0f});
    sct::WeaponState state;
    for (uint32_t number = 0; number < 120; ++number) {
        if (number % 20 == 0) {
            state = sct::WeaponState();
        }
        const auto shot = *weapon->fire(state, aim, int64_t{number} * 100000, 1.0f, {7, 0, number});
        for (size_t index = 0; index < weapon->pellet_count(); ++index) {
            const sct::Direction3 pellet = *weapon->pellet(shot, index);
            std::printf("%.9g %.9g %.9g\n", pellet.x, pellet.y, pellet.z);
        }
    }
}
