#include "queries.hpp"

#include "ours.hpp"

namespace {

constexpr std::size_t queries_in_a_run = 200;
constexpr std::size_t trial_count = 256;

/// The members of each weapon's file. Each has a size of about 0.02.
constexpr const char *gaussian = R"("spread": {"gaussian": {"sigma": "20 mrad"}})";
constexpr const char *capped = R"("spread": {"capped": {"sigma": "20 mrad", "max_sigmas": 3}})";
constexpr const char *power = R"("spread": {"power": {"radius": "40 mrad", "exponent": 0.7}})";
constexpr const char *curve = R"("spread": {"curve": {"scale": "10 mrad", "radii": [0, 1, 2, 4]}})";
/// The proportions of the example's.
constexpr const char *tactical_rifle = R"("spread": {"power": {"radius": "40 mrad", "exponent": 1}},
    "pellet_spread": {"power": {"radius": "3.7 mrad", "exponent": 1}})";
constexpr const char *shotgun = R"("spread": {"gaussian": {"sigma": "5 mrad"}},
    "pellet_spread": {"uniform": {"radius": "40 mrad"}}, "pellets": {"count": 8, "pattern": "even"})";

/// `sct_status ask(sct_vec2 centre, float radius, float *)`, for discs from 0.002 to 0.4, whose
/// edges cross the thick of the shots.
template <class Ask>
Work off_centre(std::string name, Ask ask) {
    const auto next = [ask, step = std::size_t{0}]() mutable {
        step = step % queries_in_a_run + 1;
        const float radius = 0.002F * static_cast<float>(step);
        float chance = 0;
        ours::check(ask({radius, 0.02F}, radius, &chance));
        return chance;
    };
    return loop(std::move(name), next, queries_in_a_run);
}

Work of_spread(std::string name, const sct_spread &spread) {
    return off_centre(std::move(name), [spread](sct_vec2 centre, float radius, float *chance) {
        return sct_spread_hit_disc(&spread, centre, radius, chance);
    });
}

Work of_weapon(std::string name, const char *members) {
    const auto ask = [gun = ours::loaded(members),
                      state = sct_weapon_state{}](sct_vec2 centre, float radius, float *chance) {
        return sct_weapon_hit_disc(&gun, &state, 0, nullptr, centre, radius, chance);
    };
    return off_centre(std::move(name), ask);
}

Work trials(std::string name, const char *members, std::size_t pellets = 1) {
    const auto fill = [gun = ours::loaded(members), state = sct_weapon_state{}, aim = ours::aim(),
                       usual = sct_conditions_default(), pellets](sct_rng *rng) {
        return sct_weapon_fill_trials(&gun, &state, &aim, 0, &usual, nullptr, rng,
                                      output<sct_dir3>(), trial_count * pellets, 0);
    };
    return ours::bulk(std::move(name), ours::keyed(), trial_count * pellets, fill);
}

} // namespace

Row hit_chances_row() {
    const auto enter = [](Field &field) {
        field.note = "A round weapon may take 10 times the round Gaussian.";
        sct_spread round{};
        ours::check(sct_spread_gaussian(&round, 0.02F, 0.02F));
        field.add(Role::aside, of_spread("a round Gaussian", round));
        field.add(Role::aside, of_spread("an elliptical Gaussian", ours::gaussian()));
        field.add(Role::aside, of_weapon("a weapon: Gaussian", gaussian));
        field.add(Role::aside, of_weapon("capped", capped));
        field.add(Role::aside, of_weapon("power", power));
        field.add(Role::aside, of_weapon("curve", curve));
        field.add(Role::aside, of_weapon("the tactical rifle", tactical_rifle));
        field.add(Role::aside, of_weapon("a shotgun", shotgun));
    };
    return {"AI: an off-centre hit chance", report_only, enter, true};
}

Row trials_row() {
    const auto enter = [](Field &field) {
        field.note = "A sample is a pellet, of 256 trials. It may take 3 times a plain fill's.";
        field.add(Role::ours, trials("a Gaussian", gaussian));
        field.add(Role::ours, trials("the tactical rifle", tactical_rifle));
        field.add(Role::ours, trials("a shotgun", shotgun, 8));
        field.add(Role::peer, ours::fill("our plain fill", Task::shot, ours::keyed(), trial_count));
    };
    return {"AI: trials", 1.0 / 3, enter, true};
}
