// A toy engine: bots face random ways, aim at a target and fire, sparks fly, and an army
// fires a volley.
// The world is in metres, with z up. Run it with `cargo xtask demo`.

#include "group.hpp"
#include "picture.hpp"

#include <scattershot.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

constexpr uint64_t match_seed = 2024;
constexpr sct::Vector3 world_up{0, 0, 1};
constexpr sct::Point3 target{0, 0, 1.5f};
// On the plane one metre ahead of the muzzle, so this is 10 cm at 25 m.
constexpr float rifle_sigma = 0.004f;

// A generator is keyed by who acts and what they do, so a server can repeat any one action.
enum Entity : uint64_t { first_bot = 0, test_bench = 100, grenade = 200, first_soldier = 1000 };
enum Event : uint64_t { spawn, fire, fire_uniformly, explode };

// Building a value can fail. Sampling from it cannot.
void require(sct::Result<> result) {
    if (!result) {
        std::fprintf(stderr, "Scattershot: %s\n", result.message());
        std::exit(EXIT_FAILURE);
    }
}

template <typename T>
T value_of(const sct::Result<T> &result) {
    require(result);
    return *result;
}

struct Bot {
    sct::Point3 position;
    sct::Direction2 facing;
};

Bot spawn_bot(uint64_t id, float range) {
    sct::Rng rng = sct::Rng::keyed(match_seed, id, spawn);
    // One draw a statement: C++ may evaluate a call's arguments in any order.
    const sct::Vector2 step = sct::UnitCircle().sample(rng) * range;
    const sct::Direction2 facing = sct::UnitCircle().sample(rng);
    return {target + sct::Vector3{step.x, step.y, 0}, facing};
}

sct::Aim aim_at_target(sct::Point3 self) {
    return value_of(sct::Aim::make(target - self, world_up));
}

std::vector<sct::Direction3> fire_rifle(uint64_t id, const sct::Aim &aim, size_t count) {
    const sct::Spread spread = value_of(sct::Spread::gaussian(rifle_sigma, rifle_sigma));
    sct::Rng rng = sct::Rng::keyed(match_seed, id, fire);
    std::vector<sct::Direction3> shots(count);
    require(spread.shots(aim).fill(rng, shots));
    return shots;
}

// A cone twice as wide as sigma gives a group with the same deviation as the rifle's.
std::vector<sct::Direction3> fire_in_cone(uint64_t id, sct::Vector3 axis, size_t count) {
    const sct::Angle half_angle = sct::Angle::from_radians(2 * rifle_sigma);
    const sct::Cone cone = value_of(sct::Cone::make(axis, half_angle));
    sct::Rng rng = sct::Rng::keyed(match_seed, id, fire_uniformly);
    std::vector<sct::Direction3> shots(count);
    for (sct::Direction3 &shot : shots) {
        shot = cone.sample(rng);
    }
    return shots;
}

void run_bots() {
    constexpr size_t shots = 2000;
    std::printf("Bots spawn facing random ways, turn to the target and fire %zu shots each\n",
                shots);
    std::printf("  bot    facing    turns by    range     sigma    expected    off centre\n");
    for (unsigned index = 0; index < 5; ++index) {
        const uint64_t id = first_bot + index;
        const float range = 10.0f * static_cast<float>(index + 1);
        const Bot bot = spawn_bot(id, range);
        const sct::Aim aim = aim_at_target(bot.position);
        const sct::Vector2 horizontal{aim.forward().x, aim.forward().y};
        const sct::Angle turn = bot.facing.angle_to(value_of(sct::Direction2::make(horizontal)));
        const Group group(fire_rifle(id, aim, shots), bot.position, target, aim);
        std::printf(
            "  %3u  %4.0f deg    %4.0f deg     %2.0f m  %5.2f cm    %5.2f cm       %4.2f cm\n",
            index, bot.facing.heading().in_degrees(), turn.in_degrees(), range, 100 * group.sigma(),
            100 * rifle_sigma * range, 100 * group.off_centre());
    }
}

void report(const char *name, const Group &group, double sigma, const char *expected) {
    std::printf("  %-8s  %5.2f cm           %5.1f%%           %5.1f%%    %s\n", name,
                100 * group.sigma(), 100 * group.share_within(sigma),
                100 * group.share_within(2 * sigma), expected);
}

bool compare_spreads(const std::string &picture_path) {
    constexpr size_t shots = 100000;
    constexpr float range = 25;
    constexpr double sigma = double{rifle_sigma} * range;
    const sct::Point3 bench = target - sct::Vector3{range, 0, 0};
    const sct::Aim aim = aim_at_target(bench);
    const sct::Vector3 axis = target - bench;
    const std::vector<sct::Direction3> rifle_shots = fire_rifle(test_bench, aim, shots);
    const Group gaussian(rifle_shots, bench, target, aim);
    const Group uniform(fire_in_cone(test_bench, axis, shots), bench, target, aim);

    std::printf("\nTwo spreads with the same sigma, %zu shots each at %.0f m\n", shots, range);
    std::printf("  spread       sigma   within 1 sigma   within 2 sigma    expected\n");
    report("uniform", uniform, sigma, "25.0% and 100.0%");
    report("Gaussian", gaussian, sigma, "39.3% and  86.5%");
    std::printf("  The first Gaussian shot, on any machine: (%.7f, %.7f, %.7f)\n", rifle_shots[0].x,
                rifle_shots[0].y, rifle_shots[0].z);
    return write_picture(picture_path, uniform, gaussian, sigma);
}

void burst_of_sparks() {
    struct Spark {
        sct::Point3 position;
        sct::Direction3 direction;
        float seconds_left;
    };
    std::vector<Spark> sparks(100000, Spark{target, {}, 1.0f});

    // This fills one member of each struct, and leaves the others alone.
    sct::Rng rng = sct::Rng::keyed(match_seed, grenade, explode);
    require(sct::UnitSphere().fill(rng, sct::members(sparks, &Spark::direction)));

    size_t steep = 0;
    double worst_length = 0;
    for (const Spark &spark : sparks) {
        const sct::Direction3 direction = spark.direction;
        steep += direction.z > 0.5f ? 1 : 0;
        const double length =
            std::hypot(double{direction.x}, double{direction.y}, double{direction.z});
        worst_length = std::max(worst_length, std::abs(length - 1));
    }
    std::printf("\nA burst of %zu sparks from one call\n", sparks.size());
    std::printf("  within 60 deg of straight up: %.1f%% (expected 25.0%%)\n",
                100.0 * static_cast<double>(steep) / static_cast<double>(sparks.size()));
    std::printf("  largest error in length: %.1e\n", worst_length);
}

// One tick of a big battle: everybody fires once, and one call makes all the shots.
void volley() {
    struct Soldier {
        uint32_t id;
        sct::Point3 muzzle;
        float unsteadiness;
    };
    constexpr uint32_t count = 10000;
    const sct::Disc field = value_of(sct::Disc::annulus(10, 100));
    std::vector<Soldier> army;
    for (uint32_t id = first_soldier; id < first_soldier + count; ++id) {
        sct::Rng rng = sct::Rng::keyed(match_seed, id, spawn);
        const sct::Vector2 step = field.sample(rng);
        const bool is_running = id % 4 == 0;
        army.push_back({id, target + sct::Vector3{step.x, step.y, 0}, is_running ? 3.0f : 1.0f});
    }
    army.back().muzzle = target; // This one has nowhere to aim.

    sct::Shooters shooters;
    shooters.match_seed = match_seed;
    shooters.shooter = sct::members(army, &Soldier::id);
    shooters.shot_number = fire;
    shooters.from = sct::members(army, &Soldier::muzzle);
    shooters.to = target;
    shooters.factor = sct::members(army, &Soldier::unsteadiness);
    shooters.up = world_up;
    const sct::Spread rifle = value_of(sct::Spread::gaussian(rifle_sigma, rifle_sigma));
    std::vector<sct::Direction3> shots(count);
    std::vector<sct_status> statuses(count);
    require(rifle.shoot_each(shooters, shots, statuses));

    unsigned fired = 0, within_sigma = 0;
    for (uint32_t index = 0; index < count; ++index) {
        if (statuses[index] == SCT_OK) {
            const Soldier &soldier = army[index];
            const sct::Angle miss =
                shots[index].angle_between(aim_at_target(soldier.muzzle).forward());
            within_sigma += miss.in_radians() < rifle_sigma * soldier.unsteadiness ? 1U : 0U;
            ++fired;
        }
    }
    std::printf("\nA tick of %u soldiers from one call\n", unsigned{count});
    std::printf("  fired: %u, since one stands on the target\n", fired);
    std::printf("  within their own sigma: %.1f%% (expected 39.3%%)\n",
                100.0 * within_sigma / fired);
}

} // namespace

int main(int argc, char **argv) {
    require(sct::version_check());
    const std::string picture_path = std::string(argc > 1 ? argv[1] : ".") + "/spread.svg";

    run_bots();
    if (!compare_spreads(picture_path)) {
        std::fprintf(stderr, "Cannot write %s\n", picture_path.c_str());
        return EXIT_FAILURE;
    }
    burst_of_sparks();
    volley();

    const sct::simd::Level level = sct::simd::level();
    std::printf("\nVector width: %u samples at a time (%s)\n", unsigned{sct::simd::lanes(level)},
                sct::simd::name(level));
    std::printf("Picture: %s\n", picture_path.c_str());
    return EXIT_SUCCESS;
}
