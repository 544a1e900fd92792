#include "shooters.hpp"

#include "crowd.hpp"
#include "ours.hpp"
#include "peers/peers.hpp"

#include <memory>

namespace {

/// Work from `sct_status shoot(const Shooter &, sct_dir3 *)`, called for each of a crowd.
template <class Shoot>
Work for_each_shooter(std::string name, Shoot shoot) {
    auto run = [shoot, crowd = make_crowd(batch), out = output<sct_dir3>()]() mutable {
        sct_status worst = SCT_OK;
        for (std::size_t i = 0; i < batch; ++i) {
            worst |= shoot(crowd[i], &out[i]);
        }
        ours::check(worst);
    };
    return {std::move(name), batch, run};
}

Work four_calls() {
    return for_each_shooter("keyed", [spread = ours::gaussian()](const Shooter &s, sct_dir3 *shot) {
        sct_rng rng = sct_rng_keyed(s.key.match_seed, s.key.shooter, s.key.shot_number);
        sct_aim aim;
        sct_spread scaled;
        sct_status status = sct_aim_between(&aim, s.from, s.to, world_up, SCT_RIGHT_HANDED);
        status |= sct_spread_scaled(&scaled, &spread, s.factor);
        *shot = sct_spread_shot(&scaled, &aim, &rng);
        return status;
    });
}

Work one_call(std::string name) {
    return for_each_shooter(
        std::move(name), [spread = ours::gaussian()](const Shooter &s, sct_dir3 *shot) {
            // A game has its key in pieces.
            const sct_shot_key key = sct_make_key(seed, s.key.shooter, s.key.shot_number);
            return sct_spread_shoot_at(&spread, key, s.from, s.to, world_up, s.factor,
                                       SCT_RIGHT_HANDED, shot);
        });
}

Work weapon_shots() {
    sct_weapon_settings settings = sct_weapon_settings_default();
    settings.spread = ours::gaussian();
    ours::check(sct_spread_gaussian(&settings.kick_noise, half_lives::noise, half_lives::noise));
    settings.kicks = half_lives::kicks.data();
    settings.kick_count = settings.recoil.repeat_last = half_lives::kicks.size();
    settings.bloom.max_scale = half_lives::max_scale;
    settings.bloom.heat_per_shot = half_lives::heat_per_shot;
    settings.bloom.cool_half_life_us = half_lives::heat_us;
    settings.recoil.recover_half_life_us = half_lives::recoil_us;
    sct_weapon gun{};
    ours::check(sct_weapon_init(&gun, &settings));
    const auto shoot = [gun, state = sct_weapon_state{},
                        time_us = std::int64_t{0}](const Shooter &s, sct_dir3 *bullet) mutable {
        sct_aim aim;
        sct_shot shot;
        time_us += half_lives::interval_us;
        const sct_shot_key key = sct_make_key(seed, s.key.shooter, s.key.shot_number);
        sct_status status = sct_aim_between(&aim, s.from, s.to, world_up, SCT_RIGHT_HANDED);
        status |= sct_weapon_fire(&gun, &state, &aim, time_us, s.factor, key, &shot);
        return status | sct_weapon_pellet(&gun, &shot, 0, bullet);
    };
    return for_each_shooter("three calls", shoot);
}

/// An array of structs, with three keys for each.
Work all_at_once(std::string name, std::size_t count) {
    const auto crowd = std::make_shared<std::vector<Shooter>>(make_crowd(count));
    auto c = columns_of<sct_shooters>(crowd->front());
    c.from = &crowd->front().from;
    c.to = &crowd->front().to;
    c.up = &world_up;
    c.up_stride = SCT_SHARED;
    auto run = [crowd, c, spread = ours::gaussian(), out = output<sct_dir3>(),
                statuses = std::vector<sct_status>(count)]() mutable {
        ours::check(sct_spread_shoot_each(&spread, &c, out, crowd->size(), 0, statuses.data(), 0));
    };
    return {std::move(name), count, run};
}

} // namespace

Row whole_shot_row(bool in_one_call, double required) {
    const auto enter = [in_one_call](Field &field) {
        field.add(Role::ours, in_one_call ? one_call("keyed") : four_calls());
        field.add(Role::peer, whole_shot_peers(Style::called));
    };
    return {in_one_call ? "Whole shot: one call" : "Whole shot: four calls", required, enter};
}

Row weapon_shot_row(double required) {
    const auto enter = [](Field &field) {
        field.note = "It aims, cools, recovers, draws and kicks.";
        field.add(Role::ours, weapon_shots());
        field.add(Role::peer, std_random::weapon_shots());
        field.add(Role::peer, boost_random::weapon_shots());
    };
    return {"Whole shot: a weapon's", required, enter};
}

Row many_shooters_row(bool held_to_avx2, double required) {
    const auto enter = [](Field &field) {
        field.add(Role::ours, all_at_once(sct_simd_name(sct_simd_level()), batch));
        field.add(Role::peer, whole_shot_peers(Style::inlined));
    };
    return {held_to_avx2 ? "Many shooters, held to AVX2" : "Many shooters", required, enter,
            held_to_avx2};
}

Row crowds_row() {
    const auto enter = [](Field &field) {
        for (const std::size_t count : {1'000U, 10'000U, 100'000U, 1'000'000U}) {
            field.add(Role::aside, all_at_once(std::to_string(count), count));
        }
    };
    return {"Sizes: many shooters", report_only, enter};
}

Row new_cone_row(double required) {
    const auto enter = [](Field &field) {
        const auto draw = [rng = ours::keyed()](const Shooter &s, sct_dir3 *out) mutable {
            sct_cone cone;
            const sct_status status =
                sct_cone_init(&cone, {s.to.x, s.to.y, s.to.z}, cone_half_angle(s));
            *out = sct_cone_sample(&cone, &rng);
            return status;
        };
        field.add(Role::ours, for_each_shooter("keyed", draw));
        field.add(Role::peer, std_random::new_cones());
    };
    return {"New cone: build and draw once", required, enter};
}
