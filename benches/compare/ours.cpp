#include "ours.hpp"

#include <cstdio>
#include <cstdlib>

namespace ours {

void check(sct_status status) {
    if (status != SCT_OK) {
        std::fprintf(stderr, "the library refused a call: %s\n", sct_status_message(status));
        std::exit(EXIT_FAILURE);
    }
}

sct_spread gaussian() {
    sct_spread spread{};
    check(sct_spread_gaussian(&spread, weapon.sigma_x, weapon.sigma_y));
    return spread;
}

sct_weapon loaded(const std::string &members) {
    const std::string text = R"({"version": 2, )" + members + "}";
    sct_weapon gun{};
    check(sct_weapon_from_json(&gun, text.data(), text.size(), nullptr, 0));
    return gun;
}

sct_aim aim() {
    sct_aim aim{};
    check(sct_aim_init(&aim, weapon.forward, weapon.up));
    return aim;
}

Work singles(std::string name, Task task, sct_rng rng, std::size_t count) {
    const sct_spread spread = gaussian();
    const sct_aim at = aim();
    const auto of = [&](auto draw) { return loop(std::move(name), draw, count); };
    switch (task) {
    case Task::dir2:
        return of([=]() mutable { return sct_random_dir2(&rng); });
    case Task::dir3:
        return of([=]() mutable { return sct_random_dir3(&rng); });
    case Task::offset:
        return of([=]() mutable { return sct_spread_offset(&spread, &rng); });
    case Task::shot:
        break;
    }
    return of([=]() mutable { return sct_spread_shot(&spread, &at, &rng); });
}

Work fill(std::string name, Task task, sct_rng rng, std::size_t count, std::size_t stride) {
    const sct_spread spread = gaussian();
    const sct_aim at = aim();
    auto *const dir2s = output<sct_dir2>();
    auto *const dir3s = output<sct_dir3>();
    auto *const vec2s = output<sct_vec2>();
    const auto of = [&](auto call) { return bulk(std::move(name), rng, count, call); };
    switch (task) {
    case Task::dir2:
        return of([=](sct_rng *r) { return sct_fill_dir2(r, dir2s, count, stride); });
    case Task::dir3:
        return of([=](sct_rng *r) { return sct_fill_dir3(r, dir3s, count, stride); });
    case Task::offset:
        return of([=](sct_rng *r) { return sct_fill_offsets(&spread, r, vec2s, count, stride); });
    case Task::shot:
        break;
    }
    return of([=](sct_rng *r) { return sct_fill_shots(&spread, &at, r, dir3s, count, stride); });
}

Work planar_fill(std::string name, Task task, sct_rng rng) {
    const sct_spread spread = gaussian();
    const sct_aim at = aim();
    float *const x = output_plane(0);
    float *const y = output_plane(1);
    float *const z = output_plane(2);
    const auto of = [&](auto call) { return bulk(std::move(name), rng, batch, call); };
    switch (task) {
    case Task::dir2:
        return of([=](sct_rng *r) { return sct_fill_dir2_planar(r, x, y, batch); });
    case Task::dir3:
        return of([=](sct_rng *r) { return sct_fill_dir3_planar(r, x, y, z, batch); });
    case Task::offset:
        return of([=](sct_rng *r) { return sct_fill_offsets_planar(&spread, r, x, y, batch); });
    case Task::shot:
        break;
    }
    return of([=](sct_rng *r) { return sct_fill_shots_planar(&spread, &at, r, x, y, z, batch); });
}

} // namespace ours
