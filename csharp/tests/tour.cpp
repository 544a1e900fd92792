// The twin of Game/Tour.cs, through the C++ layer. The two must print the same bytes.

#include <scattershot.hpp>

#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

using namespace sct;

namespace {

Rng rng = Rng::keyed(1, 2, 3);
const Point3 muzzle{1, 2, 3}, head{9, 4, -20};
const Point3d far_muzzle{1e7, 2, 3}, far_head{1e7 + 8.1, 4, -20};
const Point2 here{1, 2}, there{9, -4};
const Point2d far_here{1e7, 2}, far_there{1e7 + 8.1, -4};
const Vector3 ahead{1, 0.3f, -3}, roll{1, 5, 0};
const Angle narrow = Angle::from_degrees(3), wide = Angle::from_degrees(20);
const Aim aim = *Aim::make({1, 0.25f, -3}, {0, 1, 0}, Handedness::left);
const Direction2 heading = *Direction2::make({3, -1});
const ShotKey key{2024, 7, 11};
const Conditions running{1.5f, 0.01f, 0.8f, 1.2f, 0.7f, {0.1f, 0.2f, 0.3f, 0.4f}};

template <typename Range>
void show_all(const Range &values) {
    const auto *bytes = reinterpret_cast<const unsigned char *>(std::data(values));
    for (size_t index = 0; index < std::size(values) * sizeof *std::data(values); ++index) {
        std::printf("%s%02X", index == 0 ? "" : "-", bytes[index]);
    }
    std::puts("");
}

template <typename T>
void show(std::initializer_list<T> values) {
    show_all(values);
}

template <typename T, typename Fill>
void show_fill(Fill fill, size_t count = 21) {
    std::vector<T> values(count);
    if (fill(values)) {
        show_all(values);
    }
}

template <typename Sampler>
void show_sampler(const Sampler &sampler) {
    show({sampler.sample(rng)});
    show_fill<typename Sampler::Value>([&](auto &values) { return sampler.fill(rng, values); });
}

template <typename Sampler>
void show_even_sampler(const Sampler &sampler) {
    show_sampler(sampler);
    show_fill<typename Sampler::Value>([&](auto &all) { return sampler.fill_even(rng, all); });
}

std::string text_of(const char *path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

void weapons(const char *path) {
    const Weapon weapon = *Weapon::from_json(text_of(path));
    const size_t count = weapon.pellet_count();
    WeaponState state;
    show({weapon.hash()});
    for (uint32_t number = 0; number < 60; ++number) {
        const int64_t time = int64_t{number} * 100000;
        const auto shot = number < 30
                              ? *weapon.fire(state, aim, time, 1, {7, 1, number})
                              : *weapon.fire_with(state, aim, time, running, {7, 1, number});
        show_fill<Direction3>([&](auto &all) { return weapon.fill_pellets(shot, all); }, count);
        show({*weapon.pellet(shot, count - 1)});
    }
    if (!weapon.disturb(state, 5950000, running, {0.1f, 0.3f, {0.01f, 0.02f}})) {
        return;
    }
    const auto now = *weapon.read_with(state, 6000000, running);
    show({now.spread.scale(), now.pellet_spread.scale(), now.recoil,
          Vector2{now.pellet_scale, now.heat}});
    const Spread error = *Spread::gaussian(0.01f, 0.02f);
    show_fill<Direction3>(
        [&](auto &all) {
            return weapon.fill_trials(state, aim, 6000000, running, error, rng, all);
        },
        3 * count);
    show_all(state.save());
}

void weapons2() {
    const Weapon2 weapon = *Weapon2::from_json(text_of("blaster-2d.json"));
    WeaponState state;
    show({weapon.hash()});
    for (uint32_t number = 0; number < 8; ++number) {
        const int64_t time = int64_t{number} * 100000;
        const auto shot = *weapon.fire_with(state, heading, time, running, {7, 1, number});
        show_fill<Direction2>([&](auto &all) { return weapon.fill_pellets(shot, all); },
                              weapon.pellet_count());
        show({*weapon.pellet(shot, 1)});
    }
    if (!weapon.disturb(state, 750000, {}, {-0.6f, 0.3f, -narrow})) {
        return;
    }
    const auto now = *weapon.read_with(state, 800000, running);
    show({now.spread.scale(), now.pellet_spread.scale(), now.recoil});
    show({now.pellet_scale, now.heat});
    show_fill<Direction2>([&](auto &all) {
        return weapon.fill_trials(state, heading, 800000, running, *Fan::uniform(wide), rng, all);
    });
}

void geometry() {
    const Direction3 to_head = *Direction3::between(muzzle, head);
    const Direction2 turned = *Direction2::from_heading(wide);
    show({Angle::from_mrad(2), Angle::from_moa(3), to_head.angle_between(aim.up())});
    show({wide.in_degrees(), wide.in_mrad(), wide.in_moa()});
    show({head - muzzle, far_head - far_muzzle, to_head * 3, -(ahead * 0.3f), aim.to_world(ahead)});
    show({there - here, far_there - far_here, heading * 3, -((there - here) * 0.3f),
          *aim.offset_of(ahead)});
    show({muzzle + ahead});
    show({far_muzzle + ahead});
    show({here + heading * 3});
    show({far_here + heading * 3});
    show({-to_head, *Direction3::make(ahead), *Direction3::between(far_muzzle, far_head)});
    show({-heading, *Direction2::between(here, there), *Direction2::between(far_here, far_there)});
    show({turned, *heading.rotated(wide), Direction2::unpack(*heading.pack())});
    show({heading.heading(), heading.angle_to(turned), heading.angle_between(-heading)});
    show({Direction3::unpack(*to_head.pack()), aim.forward(), aim.right(), aim.up()});
    show({*Aim::make(ahead, roll), *Aim::from_axes(ahead, aim.right(), roll),
          Aim::unpack(*aim.pack())});
    show({*Aim::between(muzzle, head, roll, Handedness::left),
          *Aim::between(far_muzzle, far_head, roll, Handedness::left)});
}

void draws() {
    const FloatRange range = *FloatRange::make(2, 5);
    const Normal normal = *Normal::make(1, 3);
    rng.skip(5);
    show({rng(), Rng::seeded(4)(), rng.fork(6)()});
    show({range.sample(rng), normal.sample(rng)});
    show<uint32_t>({IntBelow::make(1000)->sample(rng), Chance::make(0.999f)->sample(rng),
                    Chance::make(0.001f)->sample(rng)});
    show_fill<float>([&](auto &values) { return range.fill(rng, values); });
    show_fill<float>([&](auto &values) { return normal.fill(rng, values); });
    show_all(rng.save());
}

void shapes() {
    show_even_sampler(UnitCircle());
    show_even_sampler(UnitSphere());
    show_sampler(UniformRotation());
    show({UniformRotation().sample(rng).rotate(ahead)});
    show_even_sampler(*Cone::make(ahead, wide));
    show_even_sampler(*Cone::hollow(ahead, narrow, wide));
    show_even_sampler(*Cone::hemisphere(ahead));
    show_even_sampler(*Cone::cosine_hemisphere(ahead)->with_axis(roll));
    show_sampler(*Window::make(aim, wide, narrow));
    show_sampler(*Window::sector(aim, Angle::from_radians(1), narrow, wide));
    show_sampler(*Ricochet::make(ahead, roll, wide));
    show_even_sampler(*Disc::make(2));
    show_even_sampler(*Disc::annulus(1, 2));
    show_even_sampler(*Disc::sector(heading, wide, 1, 2));
    show_sampler(*Ball::make(2));
    show_sampler(*Ball::shell(1, 2));
    show_sampler(*Cuboid::make(1, 2, 3));
    show_sampler(*Frustum::make(1, 2, 3));
}

void spreads() {
    const Spread spread = *Spread::gaussian(0.02f, 0.03f), power = *Spread::power(1, 2, 3);
    for (const Spread &it :
         {spread, *Spread::capped(1, 2, 3), power, *Spread::curve(1, 2, {0, 0.2f, 1}),
          *Spread::gaussian_from_group(5, 0.1f, 90), *spread.scaled(2),
          *spread.with_half_angle(wide), *spread.with_full_angle(wide),
          *spread.with_share_in_radius(0.9f, 2, 50), *spread.with_share_in_half_angle(0.9f, wide),
          *spread.matching(power, 0.9f)}) {
        show_even_sampler(it);
    }
    show_even_sampler(spread.shots(aim));
    show({*spread.shoot_at(key, muzzle, head, roll, 2, Handedness::left)});
    show({*spread.shoot_at(key, far_muzzle, far_head, roll, 2, Handedness::left)});
    show({*spread.shoot_along(key, ahead, roll)});
    const Vector2 low{-0.01f, -0.02f}, high{0.03f, 0.04f};
    show({*spread.radius(0.9f), *spread.radius_pixels(0.9f, wide, 1080),
          *spread.hit_sphere(aim, ahead, 0.1f)});
    show({*spread.hit_disc(low, 0.05f), *spread.hit_rect(low, high)});
    show({*spread.max_factor_for_disc(low, 0.05f, 0.5f),
          *spread.max_factor_for_rect(low, high, 0.5f)});
    show({*spread.certain_shot_for_sphere(key, aim, ahead, 0.1f, true)});
    show({*spread.certain_shot_for_rect(key, aim, low, high, false)});
}

void fans() {
    const Fan fan = *Fan::gaussian(narrow), uniform = *Fan::uniform(wide);
    for (const Fan &it :
         {fan, uniform, *Fan::capped(wide, 2), *fan.scaled(2),
          *fan.with_share_in_half_angle(0.9f, wide), *fan.matching(uniform, 0.9f)}) {
        show_even_sampler(it);
    }
    show_even_sampler(fan.shots(heading));
    show({*fan.shoot_at(key, here, there, 2), *fan.shoot_at(key, far_here, far_there, 2),
          *fan.shoot_along(key, heading)});
    show({*fan.half_angle(0.9f)});
    show({*fan.hit_interval(-narrow, wide), *fan.max_factor_for_interval(-narrow, wide, 0.5f)});
}

} // namespace

int main() {
    weapons("tactical-rifle.json");
    weapons("shotgun.json");
    weapons2();
    geometry();
    draws();
    shapes();
    spreads();
    fans();
}
