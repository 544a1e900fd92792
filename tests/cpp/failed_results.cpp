// Using a failed result trips the engine's assertion. Past that, its value is refused.

namespace {
int trips = 0;
const char *last_message = nullptr;
} // namespace

#define SCT_ASSERT(condition, message)                                                             \
    ((condition) ? void() : void((++trips, last_message = (message))))

#include "../support/engine.hpp"

#include <cmath>

using namespace sct;

namespace {

const Aim aim = *Aim::make({1, 0, 0}, {0, 0, 1});
const Angle small = Angle::from_degrees(2);

template <typename T>
bool is_refused(const Result<T> &result) {
    return result.code() == SCT_ERROR_NOT_BUILT;
}

void each_way_in_trips_once() {
    const Result<Spread> good = Spread::gaussian(1, 1), constant = Spread::gaussian(-1, 1);
    Result<Spread> variable = constant;
    CHECK(good->scale().x == 1 && same_bits(constant.value_or(*good), *good) && trips == 0);
    static_cast<void>(*constant);
    static_cast<void>(*variable);
    static_cast<void>(*Spread::gaussian(-1, 1));
    static_cast<void>(constant->c());
    static_cast<void>(variable->c());
    CHECK(trips == 5 && last_message == constant.message());
}

void a_failed_spread_sizes_and_fires_nothing() {
    const Spread failed = *Spread::capped(1, 1, 0);
    CHECK(is_refused(failed.with_half_angle(small)) && is_refused(failed.with_sigma_angle(small)));
    CHECK(is_refused(failed.with_share_in_radius(0.8f, 0.12f, 50)));
    CHECK(is_refused(Spread().matching(failed, 0.5f)) && is_refused(failed.hit_disc({}, 1)));
    CHECK(is_refused(failed.shoot_along({}, {1, 0, 0}, {0, 0, 1})));
    Rng rng;
    CHECK(failed.shot(aim, rng) == Direction3());

    WeaponSettings settings;
    settings.spread = *Spread().with_share_in_radius(80, 0.12f, 50);
    CHECK(is_refused(settings.make_weapon()) && is_refused(settings.validate()));
    CHECK(strstr(settings.validate().message(), "`spread` is the value of a call that failed"));

    Weapon2Settings flat;
    flat.kick_noise = *Fan::uniform(Angle::from_degrees(-1));
    CHECK(strstr(flat.validate().message(), "`kick_noise` is the value of a call that failed"));
    CHECK(is_refused(Weapon::from_json("{")->settings()->make_weapon()));
}

template <typename Sampler>
bool fills_nothing(const Result<Sampler> &failed) {
    Rng rng;
    typename Sampler::Value out[3];
    return !failed && !failed->fill(rng, out) && same_bits(rng, Rng());
}

void no_failed_sampler_fills() {
    const Vector3 zero;
    CHECK(fills_nothing(Spread::gaussian(-1, 1)) && fills_nothing(Fan::uniform(-small)));
    CHECK(fills_nothing(Disc::make(-1)) && fills_nothing(Ball::make(-1)));
    CHECK(fills_nothing(Cuboid::make(-1, 1, 1)) && fills_nothing(Frustum::make(-1, 1, 1)));
    CHECK(fills_nothing(Cone::make(zero, small)) &&
          fills_nothing(Window::make(aim, -small, small)));
    CHECK(fills_nothing(Ricochet::make(zero, zero, small)) && fills_nothing(IntBelow::make(0)));
    CHECK(fills_nothing(FloatRange::make(2, 1)) && fills_nothing(Chance::make(2)));
    CHECK(fills_nothing(Normal::make(0, -1)) && fills_nothing(NormalPair::make(0, -1)));

    const float weights[] = {-1};
    const Point3 corners[3];
    uint64_t table[1];
    CHECK(fills_nothing(WeightedChoice::make(weights, table)));
    CHECK(fills_nothing(Mesh::make(corners, table)));
}

void damaged_bytes_are_no_fresh_start() {
    const uint8_t damaged[SCT_MAX_SAVED_BYTES]{};
    const Weapon rifle = *Weapon::make({});
    WeaponState gun = *WeaponState::load(damaged);
    CHECK(is_refused(rifle.fire(gun, aim, 0, 1, {})) && is_refused(rifle.read(gun, 0, 1)));
    CHECK(!WeaponState::load(gun.save()));

    Rng rng = *Rng::load(damaged);
    Direction3 out[1];
    CHECK(is_refused(UnitSphere().fill(rng, out)) && is_refused(UnitSphere().fill_even(rng, out)));
    CHECK(!Rng::load(rng.save()) && !Rng::load(rng.fork(1).save()));
}

void a_failed_number_is_not_zero() {
    const Spread rifle = *Spread::gaussian(1, 1);
    CHECK(!rifle.scaled(*rifle.max_factor_for_disc({}, -1, 0.5f)));
    CHECK(!rifle.hit_disc(*aim.offset_of({-1, 0, 0}), 1));
    CHECK(!Fan::uniform(*Fan().half_angle(2)));

    const auto now = *Weapon::make({})->read({}, 0, -1);
    CHECK(std::isnan(now.heat) && is_refused(now.spread.radius(0.5f)));
}

} // namespace

int main() {
    each_way_in_trips_once();
    a_failed_spread_sizes_and_fires_nothing();
    no_failed_sampler_fills();
    damaged_bytes_are_no_fresh_start();
    a_failed_number_is_not_zero();
    return check_result();
}
