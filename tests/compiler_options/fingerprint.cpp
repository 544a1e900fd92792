// Takes inputs through every operator and conversion of scattershot.hpp into shots, and prints a
// hash of them. It must not depend on the compiler's options.
//
// The second line does such arithmetic here instead, to show that those options do change it.

#include "../support/engine.hpp"

#include <cinttypes>

using namespace sct;

namespace {

class Hash {
public:
    // FNV-1a.
    template <typename T>
    void add(const T &value) {
        unsigned char bytes[sizeof value];
        memcpy(bytes, &value, sizeof value);
        for (const unsigned char byte : bytes) {
            state_ = (state_ ^ byte) * 0x100000001b3;
        }
    }

    template <typename T>
    void add(const Result<T> &result) {
        CHECK(result);
        add(*result);
    }

    void print(const char *name) const { printf("%s %016" PRIx64 "\n", name, state_); }

private:
    uint64_t state_ = 0xcbf29ce484222325;
};

void add_shots(Hash &hash, const Result<Aim> &aim, Angle half_angle, Rng &rng) {
    const Result<Spread> spread = Spread::power(1, 2, 0.7f)->with_half_angle(half_angle);
    Double3 doubles[20]{};
    Float3 floats[20]{};
    CHECK(spread && spread->shots(*aim).fill(rng, doubles));
    CHECK(Cone::make(-aim->forward(), half_angle)->fill_about(rng, doubles, floats));
    hash.add(aim);
    hash.add(doubles);
    hash.add(floats);

    const Vector2 kicks[] = {spread->scale() * 0.3f, -spread->scale()};
    WeaponSettings settings;
    settings.spread = *spread;
    settings.kicks = kicks;
    const Weapon weapon = *Weapon::make(settings);
    WeaponState state;
    for (uint64_t shot = 0; shot < 3; ++shot) {
        hash.add(weapon.pellet(*weapon.fire(state, *aim, 0, 1, {rng(), 0, shot}), 0));
    }
}

void add_round(Hash &hash, Rng &rng) {
    const Ball world = *Ball::make(1000);
    const float size = FloatRange::make(0.1f, 40)->sample(rng);
    const Vector3 step = world.sample(rng);
    const Direction3 way = UnitSphere().sample(rng);
    const Point3 from = Point3() + world.sample(rng);
    const Point3 to = from + way * size - (step * 0.1f + step * size - step);
    add_shots(hash, Aim::between(from, to, {0, 0, 1}), Angle::from_degrees(size), rng);
    add_shots(hash, Aim::make(to - from + step, way, Handedness::left), Angle::from_moa(size), rng);

    const Point3d muzzle = Point3d{1e9, -3e8, 0.1} + step;
    const Double3 target = (muzzle + way * size).as<Double3>();
    add_shots(hash, Aim::between(muzzle.as<Double3>(), target, way), Angle::from_mrad(size), rng);
    add_shots(hash, Aim::make(target, from.as<Double3>()), Angle::from_radians(0.1f), rng);

    const Direction2 facing = *Direction2::from_heading(-Angle::from_degrees(size));
    hash.add(Fan::gaussian(Angle::from_mrad(size))->shot(-facing, rng));
    hash.add(facing.heading().in_degrees());
}

// Constants that an optimiser can fold. The sign of a zero chooses a cone's basis.
void add_constants(Hash &hash, Rng &rng) {
    hash.add(Cone::hemisphere(-Vector3{1, 0, 0})->sample(rng));
    hash.add(Cone::hemisphere(Vector3{1, 0, 0})->sample(rng));
    hash.add(Cone::hemisphere(Double3{{0.1, 1e-42, 0}})->sample(rng));
    hash.add(Fan::uniform(-Angle())->sample(rng));
}

} // namespace

int main() {
    Rng rng = Rng::keyed(1, 2, 3);
    Hash shots;
    Hash inline_arithmetic;
    add_constants(shots, rng);
    for (int round = 0; round < 200; ++round) {
        add_round(shots, rng);
        const Direction3 way = UnitSphere().sample(rng);
        inline_arithmetic.add(way.x / 180 * 3.14159265f + way.y * way.z);
    }
    shots.print("shots");
    inline_arithmetic.print("control");
    return check_result();
}
