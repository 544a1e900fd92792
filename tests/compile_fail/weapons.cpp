// Slips with results, times and lists that would give wrong shots if they compiled.

#include <scattershot.hpp>

#include <atomic>
#include <chrono>
#include <vector>

using namespace sct;

float chaining(const Result<Spread> &spread) {
    const auto width = [](const Spread &built) { return built.scale().x; };
    float sum = spread.transform(width).value_or(0);
    sum += spread.and_then([](const Spread &built) { return built.radius(0.5f); }).value_or(0);
    spread.and_then([&](const Spread &built) { sum += width(built); });
#ifdef MISTAKE_AND_THEN_A_PLAIN_VALUE
    // error: A plain value cannot hold the error.
    sum += spread.and_then(width);
#endif
    return sum;
}

bool times(const Weapon &weapon, WeaponState &state, const std::atomic<double> &seconds) {
    const std::chrono::duration<double> now(seconds.load());
#ifdef MISTAKE_FIRE_IN_SECONDS
    // error: A time is whole microseconds
    static_cast<void>(weapon.fire(state, {}, seconds.load(), 1, {}));
#endif
#ifdef MISTAKE_READ_IN_WRAPPED_SECONDS
    // error: A time is whole microseconds
    static_cast<void>(weapon.read(state, seconds, 1));
#endif
    return weapon.fire(state, {}, now, 1, {}) && weapon.read(state, 0, 1);
}

bool inputs(const Weapon &weapon, WeaponState &state, float seconds, int64_t tick_end_us) {
#ifdef MISTAKE_INPUT_IN_SECONDS
    // error: A time is whole microseconds
    static_cast<void>(weapon.set_input(state, seconds, "crouch", 1));
#endif
#ifdef MISTAKE_MULTIPLIER_FOR_THE_TIME
    // error: A time is whole microseconds
    static_cast<void>(weapon.fire(state, {}, 0.5f, ShotKey{}));
#endif
#ifdef MISTAKE_FIRE_WITH_NO_KEY
    // error: fire
    static_cast<void>(weapon.fire(state, {}, 0, 1));
#endif
#ifdef MISTAKE_COMPARE_AN_UNTESTED_TIME
    // error: Result
    static_cast<void>(weapon.next_shot_us(state, 0) < tick_end_us);
#endif
#ifdef MISTAKE_READER_GIVES_NO_BYTES
    // error: Return the file's bytes
    static_cast<void>(Weapon::load("rifle.json", [](const char *) { return true; }));
#endif
    return weapon.set_input(state, tick_end_us, "speed", seconds) && weapon.fire(state, {}, 0, {});
}

Rng keys(int seed, const std::atomic<uint32_t> &player, double seconds) {
#ifdef MISTAKE_KEY_ON_SECONDS
    // error: A key is an integer.
    static_cast<void>(Rng::keyed(1, player, seconds));
#endif
    return Rng::keyed(static_cast<uint64_t>(seed), player, static_cast<uint64_t>(seconds * 1e6));
}

const std::vector<Vector2> load_kicks();

std::size_t lists(const Weapon &weapon, const std::vector<Vector2> &kicks) {
    Span<const Vector2> view = kicks;
#ifdef MISTAKE_VIEW_A_TEMPORARY
    // error: Span
    view = std::vector<Vector2>(1);
#endif
#ifdef MISTAKE_VIEW_A_CONST_TEMPORARY
    // at: Span(Range &&temporary) = delete
    const Span<const Vector2> dangling = load_kicks();
#endif
#ifdef MISTAKE_POINT_INTO_TEMPORARY_SETTINGS
    // at: c() const && = delete
    (*weapon.settings()).c();
#endif
    const WeaponSettings settings = *weapon.settings();
    return view.size() + settings.c().kick_count;
}
