#include "weapons.hpp"

#include "ours.hpp"

#include <array>

namespace {

constexpr std::uint32_t pellet_count = 12;
constexpr std::size_t shots_in_a_run = 64;
/// Each shot then finds the heat and the recoil part of the way through their recovery.
constexpr std::int64_t interval_us = 250'000;

/// With every feature on: a shared error, a centre pellet, bloom, kicks and noise.
sct_weapon shotgun(sct_pattern pattern) {
    std::array<sct_vec2, pellet_count - 1> offsets{};
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.spread = settings.pellet_spread = settings.kick_noise = ours::gaussian();
    sct_rng rng = ours::keyed();
    ours::check(sct_fill_offsets(&settings.spread, &rng, offsets.data(), offsets.size(), 0));
    settings.kicks = settings.pellet_table = offsets.data();
    settings.kick_count = settings.pellet_table_count = offsets.size();
    settings.pellets = {pellet_count, pattern, 1, 0};
    settings.bloom.max_scale = 2;
    settings.bloom.heat_per_shot = 0.3F;
    sct_weapon built{};
    ours::check(sct_weapon_init(&built, &settings));
    return built;
}

Work shots(std::string name, sct_pattern pattern) {
    auto fire = [gun = shotgun(pattern), aim = ours::aim(), state = sct_weapon_state{},
                 out = output<sct_dir3>(), number = std::int64_t{0}]() mutable {
        for (std::size_t i = 0; i < shots_in_a_run; ++i, ++number) {
            const sct_shot_key key{seed, 2, static_cast<std::uint64_t>(number)};
            sct_shot shot;
            ours::check(sct_weapon_fire(&gun, &state, &aim, number * interval_us, 1, key, &shot));
            ours::check(sct_weapon_fill_pellets(&gun, &shot, out, pellet_count, 0));
        }
    };
    return {std::move(name), shots_in_a_run, fire};
}

} // namespace

Row shotgun_row(const std::vector<Level> &levels) {
    const auto enter = [levels](Field &field) {
        field.note = "A sample is a whole shot, fired and filled. The budget is 250 ns.";
        field.add(Role::ours, shots("independent", SCT_PATTERN_INDEPENDENT));
        field.add(Role::ours, shots("even", SCT_PATTERN_EVEN));
        field.add(Role::ours, shots("table", SCT_PATTERN_TABLE));
        for (const Level level : levels) {
            const std::string name = std::string("even, held to ") + sct_simd_name(level);
            field.add(Role::aside, shots(name, SCT_PATTERN_EVEN), level);
        }
    };
    return {"12-pellet shot", report_only, enter};
}
