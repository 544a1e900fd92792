#include "scenes.hpp"

#include "crowd.hpp"
#include "ours.hpp"

#include <array>
#include <memory>

namespace {

constexpr std::size_t count = 10'000;

/// One shooter, in each space and precision.
struct Member {
    sct_shot_key key;
    sct_point3 from, to;
    sct_point3d from_f64, to_f64;
    sct_point2 from_2d, to_2d;
    float factor;
};

enum class Kind : std::uint8_t { floats, doubles, flat };

struct Scene {
    const char *name;
    Kind kind;
    /// The points start within this distance of the origin.
    double reach;
    /// Then this moves them, given a number from 0 to 99.
    void (*arrange)(Member &, unsigned);
    sct_vec3 up = world_up;
};

void leave(Member & /*member*/, unsigned /*number*/) {}

void at_the_origin(Member &member, unsigned /*number*/) {
    member.to_2d = {0, 0};
}

void in_a_unit_square(Member &member, unsigned /*number*/) {
    for (sct_point2 *point : {&member.from_2d, &member.to_2d}) {
        *point = {point->x + 0.5F, point->y + 0.5F};
    }
}

void four_ways(Member &member, unsigned number) {
    member.to = member.from;
    (number % 2 == 0 ? member.to.x : member.to.y) += number < 50 ? 10.0F : -10.0F;
}

void straight_down(Member &member, unsigned /*number*/) {
    member.to = {member.from.x, member.from.y, member.from.z - 10};
}

template <unsigned Percent>
void zeroed(Member &member, unsigned number) {
    if (number < Percent) {
        member = {};
    }
}

constexpr std::array<Scene, 12> scenes = {{
    {"a world of 100", Kind::floats, 100, leave},
    {"a world of 0.5", Kind::floats, 0.5, leave},
    {"top-down, four ways, with the default up", Kind::floats, 100, four_ways, {0, 1, 0}},
    {"straight down", Kind::floats, 100, straight_down},
    {"1% zeroed", Kind::floats, 100, zeroed<1>},
    {"3% zeroed", Kind::floats, 100, zeroed<3>},
    {"10% zeroed", Kind::floats, 100, zeroed<10>},
    {"doubles: a world of 100", Kind::doubles, 100, leave},
    {"doubles: a world of 1e10", Kind::doubles, 1e10, leave},
    {"2D: a world of 100", Kind::flat, 100, leave},
    {"2D: a unit square", Kind::flat, 0.5, in_a_unit_square},
    {"2D: a world of 1, aiming at the origin", Kind::flat, 1, at_the_origin},
}};

std::vector<Member> members_of(const Scene &scene) {
    std::vector<Member> members;
    for (const Shooter &shooter : make_crowd(count)) {
        const double scale = scene.reach / crowd_reach;
        const auto far = [scale](sct_point3 p) {
            return sct_point3d{p.x * scale, p.y * scale, p.z * scale};
        };
        const auto near = [](sct_point3d p) {
            return sct_point3{static_cast<float>(p.x), static_cast<float>(p.y),
                              static_cast<float>(p.z)};
        };
        const sct_point3d from = far(shooter.from), to = far(shooter.to);
        const sct_point3 a = near(from), b = near(to);
        members.push_back({shooter.key, a, b, from, to, {a.x, a.y}, {b.x, b.y}, shooter.factor});
        scene.arrange(members.back(), static_cast<unsigned>(shooter.key.shooter % 100));
    }
    return members;
}

sct_fan gaussian_fan() {
    sct_fan fan{};
    ours::check(sct_fan_gaussian(&fan, weapon.sigma_x));
    return fan;
}

Work all_at_once(const Scene &scene) {
    const auto members = std::make_shared<std::vector<Member>>(members_of(scene));
    const Member &first = members->front();
    auto in_3d = columns_of<sct_shooters>(first);
    auto in_2d = columns_of<sct_shooters2>(first);
    in_2d.from = &first.from_2d;
    in_2d.to = &first.to_2d;
    in_3d.up = &scene.up;
    in_3d.up_stride = SCT_SHARED;
    if (scene.kind == Kind::doubles) {
        in_3d.from_f64 = &first.from_f64;
        in_3d.to_f64 = &first.to_f64;
    } else {
        in_3d.from = &first.from;
        in_3d.to = &first.to;
    }
    auto run = [members, in_3d, in_2d, is_flat = scene.kind == Kind::flat, fan = gaussian_fan(),
                spread = ours::gaussian(), statuses = std::vector<sct_status>(count)]() mutable {
        ours::check(is_flat ? sct_fan_shoot_each(&fan, &in_2d, output<sct_dir2>(), count, 0,
                                                 statuses.data(), 0)
                            : sct_spread_shoot_each(&spread, &in_3d, output<sct_dir3>(), count, 0,
                                                    statuses.data(), 0));
    };
    return {scene.name, count, run};
}

/// The zeroed ones fail, so statuses are dropped.
Work one_by_one(const Scene &scene) {
    auto run = [members = members_of(scene), scene, fan = gaussian_fan(),
                spread = ours::gaussian()] {
        auto *const out = output<sct_dir3>();
        auto *const flat_out = output<sct_dir2>();
        for (std::size_t i = 0; i < batch; ++i) {
            const Member &m = members[i];
            const sct_shot_key key = sct_make_key(seed, i, m.key.shot_number);
            if (scene.kind == Kind::floats) {
                (void)sct_spread_shoot_at(&spread, key, m.from, m.to, scene.up, m.factor,
                                          SCT_RIGHT_HANDED, &out[i]);
            } else if (scene.kind == Kind::doubles) {
                (void)sct_spread_shoot_at_f64(&spread, key, m.from_f64, m.to_f64, scene.up,
                                              m.factor, SCT_RIGHT_HANDED, &out[i]);
            } else {
                (void)sct_fan_shoot_at(&fan, key, m.from_2d, m.to_2d, m.factor, &flat_out[i]);
            }
        }
    };
    return {scene.name, batch, run};
}

} // namespace

Row scenes_row(bool in_one_batch) {
    const auto enter = [in_one_batch](Field &field) {
        field.note = "Each may take twice the first.";
        for (const Scene &scene : scenes) {
            field.add(Role::aside, in_one_batch ? all_at_once(scene) : one_by_one(scene));
        }
    };
    return {in_one_batch ? "Scenes: 10,000 shooters" : "Scenes: single shots", report_only, enter,
            true};
}
