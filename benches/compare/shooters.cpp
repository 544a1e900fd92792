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
    return for_each_shooter(std::move(name),
                            [spread = ours::gaussian()](const Shooter &s, sct_dir3 *shot) {
                                return sct_spread_shoot_at(&spread, s.key, s.from, s.to, world_up,
                                                           s.factor, SCT_RIGHT_HANDED, shot);
                            });
}

/// An array of structs, with three keys for each. One in `failing` stands on its target.
Work all_at_once(std::string name, std::size_t count, std::size_t failing = 0) {
    const auto crowd = std::make_shared<std::vector<Shooter>>(make_crowd(count));
    for (std::size_t i = 0; failing != 0 && i < count; i += failing) {
        (*crowd)[i].to = (*crowd)[i].from;
    }
    const Shooter &first = crowd->front();
    sct_shooters c{};
    c.match_seed = &first.key.match_seed;
    c.shooter = &first.key.shooter;
    c.shot_number = &first.key.shot_number;
    c.from = &first.from;
    c.to = &first.to;
    c.factor = &first.factor;
    c.match_seed_stride = c.shooter_stride = c.shot_number_stride = sizeof(Shooter);
    c.from_stride = c.to_stride = c.factor_stride = sizeof(Shooter);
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
        field.add(Role::aside, all_at_once("2048, of which 1% fail", batch, 100));
        field.add(Role::aside, one_call("2048 single calls"));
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
