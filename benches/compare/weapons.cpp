#include "weapons.hpp"

#include "ours.hpp"

#include <array>
#include <optional>

namespace {

constexpr std::uint32_t pellet_count = 12;
constexpr std::size_t shots_in_a_run = 64;
/// Each shot then finds the heat and the recoil part of the way through their recovery.
constexpr std::int64_t interval_us = 250'000;

sct_weapon built(const sct_weapon_settings &settings) {
    sct_weapon gun{};
    ours::check(sct_weapon_init(&gun, &settings));
    return gun;
}

/// With a shared error, a centre pellet, bloom, kicks and noise.
sct_weapon shotgun(sct_pattern pattern) {
    std::array<sct_vec2, pellet_count - 1> offsets{};
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.spread = settings.pellet_spread = settings.kick_noise = ours::gaussian();
    sct_rng rng = ours::keyed();
    ours::check(sct_fill_offsets(&settings.spread, &rng, offsets.data(), offsets.size(), 0));
    settings.kicks = offsets.data();
    settings.kick_count = offsets.size();
    if (pattern == SCT_PATTERN_TABLE) {
        settings.pellet_table = offsets.data();
        settings.pellet_table_count = offsets.size();
    }
    settings.pellets = {pellet_count, pattern, 1, 0};
    settings.bloom.max_scale = 2;
    settings.bloom.heat_per_shot = 0.3F;
    return built(settings);
}

Work shots(std::string name, sct_pattern pattern) {
    auto fire = [gun = shotgun(pattern), aim = ours::aim(), state = sct_weapon_state{},
                 out = output<sct_dir3>(), number = std::int64_t{0}]() mutable {
        for (std::size_t i = 0; i < shots_in_a_run; ++i, ++number) {
            const sct_shot_key key = sct_make_key(seed, 2, static_cast<std::uint64_t>(number));
            sct_shot shot;
            ours::check(sct_weapon_fire(&gun, &state, &aim, number * interval_us, 1, key, &shot));
            ours::check(sct_weapon_fill_pellets(&gun, &shot, out, pellet_count, 0));
        }
    };
    return {std::move(name), shots_in_a_run, fire};
}

/// Straight-line bloom, instant kicks and their noise.
sct_weapon_settings plain_rifle() {
    static constexpr std::array<sct_vec2, 3> kicks{{{0, 0.2F}, {0.1F, 0.2F}, {-0.15F, 0.15F}}};
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.spread = settings.kick_noise = ours::gaussian();
    settings.kicks = kicks.data();
    settings.kick_count = settings.recoil.repeat_last = kicks.size();
    settings.bloom.max_scale = 2;
    settings.bloom.heat_per_shot = 0.3F;
    return settings;
}

/// Every other setting at once. Each shot finds all of them at work, and the recoil at its limit.
sct_weapon_settings rifle_with_everything() {
    sct_weapon_settings settings = plain_rifle();
    settings.bloom.max_scale = 1;
    settings.bloom.heat_per_shot = 0;
    settings.bloom.scale_curve = {3, {{0, 1}, {0.5F, 1.4F}, {1, 4}}};
    settings.bloom.heat_per_shot_curve = {2, {{0, 0.05F}, {1, 0.2F}}};
    settings.bloom.cooling_curve = {2, {{0, 0.6F}, {1, 0.2F}}};
    settings.bloom.shot_term = 4;
    settings.bloom.term_half_life_us = 3'000'000;
    settings.recoil.rise_half_life_us = 150'000;
    settings.recoil.recover_half_life_us = 90'000;
    settings.recoil.recover_speed = 0.6F;
    settings.recoil.length_limit = 0.05F;
    settings.recoil.rewind_delay_us = 110'000;
    settings.recoil.rewind_half_life_us = 150'000;
    settings.recoil.rewind_speed = 0.5F;
    return settings;
}

/// With `conditions`, or else with a multiplier alone.
Work rifle_shots(std::string name, const sct_weapon &gun, std::optional<sct_conditions> conditions,
                 bool finds_bullet, const sct_weapon_state &start = {}) {
    auto fire = [=, aim = ours::aim(), state = start, out = output<sct_dir3>(),
                 number = std::int64_t{0}]() mutable {
        for (std::size_t i = 0; i < shots_in_a_run; ++i, ++number) {
            const sct_shot_key key = sct_make_key(seed, 2, static_cast<std::uint64_t>(number));
            const std::int64_t time_us = number * interval_us;
            sct_shot shot;
            ours::check(conditions ? sct_weapon_fire_with(&gun, &state, &aim, time_us, &*conditions,
                                                          key, &shot)
                                   : sct_weapon_fire(&gun, &state, &aim, time_us, 1, key, &shot));
            if (finds_bullet) {
                ours::check(sct_weapon_pellet(&gun, &shot, 0, out));
            }
        }
    };
    return {std::move(name), shots_in_a_run, fire};
}

/// A rifle from a version 2 file, with these members in its `modifiers`.
sct_weapon carbine(const std::string &modifiers) {
    return ours::loaded(R"(
        "rate": "240 rpm",
        "spread": { "capped": { "half_angle": "1 deg", "max_sigmas": 3 } },
        "bloom": { "max_scale": 3, "heat_per_shot": "20%", "cool_delay": 0, "cool_half_life": "250 ms" },
        "kicks": [["0.1 deg", "0.8 deg"]],
        "kick_noise": { "box": { "half_width": "0.2 deg", "half_height": "0.1 deg" } },
        "recoil": { "limit_x": "1.75 deg", "limit_y": "5.75 deg" },
        "modifiers": {)" +
                        modifiers + "}");
}

/// Attachments, which scale the spread and the kicks.
constexpr const char *eight_factors = R"(
    "a": { "times": { "spread": 0.9 } }, "b": { "times": { "kicks": 0.9 } },
    "c": { "times": { "spread": 0.8 } }, "d": { "times": { "kicks.x": 0.5 } },
    "e": { "times": { "spread": 1.1 } }, "f": { "times": { "kicks.y": 0.7 } },
    "g": { "times": { "spread": 0.7 } }, "h": { "times": { "kicks": 1.2 } })";

/// Ten changes to five settings, with a blend and both kinds of curve.
constexpr const char *eight_of_every_kind = R"(
    "crouch": { "times": { "spread": 0.6, "kicks": 0.5 } },
    "sights": { "blend": "200 ms", "times": { "spread": 0.25 }, "set": { "recoil.limit_y": "3 deg" } },
    "speed": { "input": [[0.5, 0], [2, 1]], "plus": { "spread": "2 deg" } },
    "long_spray": { "by_shots": [[2, 0], [5, 1]], "set": { "bloom.cool_half_life": "340 ms" } },
    "grip": { "times": { "kicks.x": 0.5 } }, "laser": { "times": { "spread": 0.9 } },
    "stock": { "times": { "kicks": 0.9 } }, "barrel": { "times": { "bloom.heat_per_shot": 0.9 } })";

/// With every input at `value`.
Work carbine_shots(std::string name, const char *modifiers, float value) {
    const sct_weapon gun = carbine(modifiers);
    sct_weapon_state state{};
    for (std::size_t i = 0; i < sct_weapon_input_count(&gun); ++i) {
        sct_input_info input;
        ours::check(sct_weapon_input_info(&gun, i, &input));
        ours::check(sct_weapon_set_input(&gun, &state, 0, input.name, value));
    }
    return rifle_shots(std::move(name), gun, {}, true, state);
}

Work changes_of_speed() {
    auto set = [gun = carbine(eight_of_every_kind), state = sct_weapon_state{},
                tick = std::int64_t{0}]() mutable {
        for (std::size_t i = 0; i < shots_in_a_run; ++i, ++tick) {
            const auto speed = static_cast<float>(tick % 3);
            ours::check(sct_weapon_set_input(&gun, &state, tick * 10'000, "speed", speed));
        }
    };
    return {"a new input, and no shot", shots_in_a_run, set};
}

} // namespace

Row modifiers_row() {
    const auto enter = [](Field &field) {
        field.note = "A sample is a shot and its bullet. Eight in force may take 1.5 times none.";
        field.add(Role::ours, carbine_shots("a file with none", "", 0));
        field.add(Role::ours, carbine_shots("eight factors", eight_factors, 1));
        field.add(Role::ours, carbine_shots("eight of every kind", eight_of_every_kind, 1));
        field.add(Role::aside, carbine_shots("those, with no input", eight_of_every_kind, 0));
        field.add(Role::aside, changes_of_speed());
    };
    return {"modifiers", report_only, enter};
}

Row rifle_row() {
    const auto enter = [](Field &field) {
        field.note =
            "A sample is a shot and its bullet. Everything may take 3 times a plain rifle's.";
        const sct_conditions busy{
            1.3F, 0.001F, 0.9F, 1.2F, 1.1F, {1, 2, 3, 4}, sct_conditions_default().mark_};
        for (const bool finds_bullet : {true, false}) {
            const std::string part = finds_bullet ? "" : ", firing alone";
            const Role role = finds_bullet ? Role::ours : Role::aside;
            field.add(role, rifle_shots("plain" + part, built(plain_rifle()), {}, finds_bullet));
            field.add(role, rifle_shots("plain, with conditions" + part, built(plain_rifle()), busy,
                                        finds_bullet));
            field.add(role, rifle_shots("everything" + part, built(rifle_with_everything()), busy,
                                        finds_bullet));
        }
    };
    return {"rifle shot", report_only, enter};
}

Row weapon_file_row() {
    const auto enter = [](Field &field) {
        field.note =
            "A sample is a rifle with every setting and 16 kicks. Loading may take 100 us.";
        const std::vector<sct_vec2> kicks(16, {0.0123456F, 0.234567F});
        sct_weapon_settings settings = rifle_with_everything();
        settings.kicks = kicks.data();
        settings.kick_count = kicks.size();
        sct_weapon gun = built(settings);
        std::string text(4096, '\0');
        std::size_t size = 0;
        ours::check(sct_weapon_to_json(&gun, text.data(), text.size(), &size));
        const auto load = [=]() mutable {
            ours::check(sct_weapon_from_json(&gun, text.data(), size, nullptr, 0));
        };
        const auto save = [=]() mutable {
            ours::check(sct_weapon_to_json(&gun, text.data(), text.size(), &size));
        };
        field.add(Role::ours, {"load", 1, load});
        field.add(Role::ours, {"save", 1, save});
    };
    return {"weapon file", report_only, enter};
}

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
