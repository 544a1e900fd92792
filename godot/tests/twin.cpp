// Prints the bytes that twin.gd prints. It runs in the Godot project's folder.

#include <scattershot.hpp>

#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

namespace {

constexpr int64_t TICK_US = 15'625;

template <typename T>
void show(const T *values, size_t count) {
    const auto *bytes = reinterpret_cast<const unsigned char *>(values);
    std::printf("bytes ");
    for (size_t index = 0; index < count * sizeof(T); ++index) {
        std::printf("%02x", bytes[index]);
    }
    std::printf("\n");
}

template <typename Range>
void show(const Range &values) {
    show(values.data(), values.size());
}

std::string read_file(const char *path) {
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
}

sct::Aim aim() {
    return *sct::Aim::make({3, 0.5F, -9}, {0.25F, 1, 0});
}

bool in_3d(const char *path, bool has_speed) {
    const auto weapon = sct::Weapon::load(path, read_file);
    const uint64_t hash = weapon->hash();
    show(&hash, 1);
    sct::WeaponState gun;
    sct::ShotKey key{2024, 7, 0};
    for (int tick = 0; tick < 256; ++tick) {
        const int64_t now = tick * TICK_US;
        const float speed = static_cast<float>(tick % 40) / 8;
        const bool is_told = weapon->set_input(gun, now, "crouch", tick % 100 > 60) &&
                             weapon->set_input(gun, now, "sights", tick % 70 > 20) &&
                             (!has_speed || weapon->set_input(gun, now, "speed", speed)) &&
                             (!has_speed || tick % 90 != 45 || weapon->event(gun, now, "land"));
        if (!is_told) {
            return false;
        }
        for (; *weapon->next_shot_us(gun, now) < now + TICK_US; ++key.shot_number) {
            const auto shot = weapon->fire(gun, aim(), *weapon->next_shot_us(gun, now), key);
            std::vector<sct::Direction3> pellets(shot->pellet_count());
            if (!weapon->fill_pellets(*shot, pellets)) {
                return false;
            }
            show(pellets);
        }
        const auto view = weapon->view(gun, aim(), now);
        show(std::vector{view->right(), view->up(), view->forward()});
    }
    show(gun.save());
    return true;
}

bool in_2d() {
    const auto weapon = sct::Weapon2::load("weapons/blaster-2d.weapon.json", read_file);
    sct::WeaponState gun;
    if (!weapon->set_input(gun, 0, "focus", true)) {
        return false;
    }
    sct::ShotKey key{2024, 7, 0};
    for (int64_t time = 0; time < 2'000'000; time += 100'000, ++key.shot_number) {
        const auto forward = sct::Direction2::make({3, -4});
        const auto shot = weapon->fire(gun, *forward, time, key);
        for (size_t index = 0; index < shot->pellet_count(); ++index) {
            show(std::vector{*weapon->pellet(*shot, index)});
        }
    }
    return true;
}

// One at a time, where the script fills an array.
template <typename Draw>
void show_many(Draw draw) {
    std::vector<decltype(draw())> values;
    while (values.size() < 300) {
        values.push_back(draw());
    }
    show(values);
}

void samplers() {
    auto rng = sct::Rng::keyed(UINT64_MAX, 2, 3);
    const auto half = sct::Angle::from_radians(0.5F);
    const auto axis = *sct::Direction2::make({1, 2});
    const auto spread = *sct::Spread::gaussian(0.25F, 0.5F);
    show_many([&] { return sct::UnitCircle().sample(rng); });
    show_many([&] { return sct::UnitSphere().sample(rng); });
    show_many([&] { return sct::Fan::uniform(half)->shots(axis).sample(rng); });
    show_many([&] { return sct::Cone::make({1, 2, 3}, half)->sample(rng); });
    show_many([&] { return sct::Disc::annulus(1, 2)->sample(rng); });
    show_many([&] { return sct::Ball::shell(1, 2)->sample(rng); });
    show_many([&] { return sct::Cuboid::make(1, 2, 3)->sample(rng); });
    show_many([&] { return sct::Normal::make(1, 2)->sample(rng); });
    show_many([&] { return spread.sample(rng); });
    show_many([&] { return sct::Fan::gaussian(half)->shots(axis).sample(rng); });
    show_many([&] { return spread.shots(aim()).sample(rng); });
    show(std::vector{sct::UniformRotation().sample(rng)});
    show(rng.save());
}

} // namespace

int main() {
    if (!in_3d("weapons/carbine.weapon.json", true)) {
        return 1;
    }
    if (!in_3d("weapons/shotgun.weapon.json", false) || !in_2d()) {
        return 1;
    }
    samplers();
}
