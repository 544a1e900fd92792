// Mistakes that still compile, but with a warning. Each follows the right way to do the same.
//
// `// warns:` names the compilers that see a mistake, each with the first version tested.

#include <scattershot.hpp>

#include <chrono>
#include <vector>

using namespace sct;

float chaining(const Result<Spread> &spread) {
    const auto width = [](const Spread &built) { return built.scale().x; };
    float sum = spread.transform(width).value_or(0);
    sum += spread.and_then([](const Spread &built) { return built.radius(0.5f); }).value_or(0);
    spread.and_then([&](const Spread &built) { sum += width(built); });
#ifdef MISTAKE_AND_THEN_A_FLOAT
    // warns: gcc 12, clang 14
    sum += spread.and_then(width);
#endif
#ifdef MISTAKE_AND_THEN_A_BOOL
    // warns: gcc 12, clang 14
    sum += spread.and_then([](const Spread &) { return false; }) ? 1.0f : 0.0f;
#endif
    return sum;
}

bool times(const Weapon &weapon, const Weapon2 &flat, WeaponState &state, double seconds) {
    const std::chrono::duration<double> now(seconds);
    bool fired = weapon.fire(state, {}, now, 1, {}) && flat.read(state, 0, 1);
#ifdef MISTAKE_FIRE_IN_SECONDS
    // warns: gcc 12, clang 14
    fired = fired && weapon.fire(state, {}, seconds, 1, {});
#endif
#ifdef MISTAKE_READ_IN_SECONDS
    // warns: gcc 12, clang 14
    fired = fired && flat.read(state, 0.5f, 1);
#endif
    return fired;
}

void use(const void *);

void temporaries(const Weapon &weapon, const WeaponState &state, const WeaponSettings &settings) {
    const auto copy = weapon.read(state, 0, 1)->recoil;
    const auto &kept_alive = (*weapon.read(state, 0, 1)).recoil;
    use(&copy);
    use(&kept_alive);
    use(settings.validate().message());
    use(state.save().data());
    const char *const static_message = Weapon::make(settings).message();
    use(static_message);
#ifdef MISTAKE_KEEP_A_MEMBER
    // warns: clang 23
    const auto &recoil = weapon.read(state, 0, 1)->recoil;
    use(&recoil);
#endif
#ifdef MISTAKE_KEEP_A_C_STRUCT
    // warns: clang 14
    const sct_spread &spread = Spread::gaussian(1, 1)->c();
    use(&spread);
#endif
#ifdef MISTAKE_KEEP_A_MESSAGE
    // warns: clang 14
    const char *const message = settings.validate().message();
    use(message);
#endif
#ifdef MISTAKE_KEEP_SAVED_BYTES
    // warns: clang 14
    const uint8_t *const bytes = state.save().data();
    use(bytes);
#endif
}

const std::vector<Vector2> load_kicks();
const std::vector<float> load_radii();

// Another library's view, like `std::span`.
struct View {
    const Vector2 *data() const;
    size_t size() const;
};
const View view_kicks();

Span<const Vector2> a_view_may_be_local(View view, WeaponSettings &settings) {
    settings.kicks = view_kicks();
    settings.pellet_table = {};
    return view;
}

Result<Spread> an_argument_may_be_a_temporary() {
    return Spread::curve(1, 1, load_radii());
}

OwnedWeaponSettings owned_lists() {
    const Vector2 table[] = {{0, 0.01f}};
    OwnedWeaponSettings settings;
    settings.pellet_table = table;
    settings.kicks = load_kicks();
    return settings;
}

WeaponSettings viewed_lists(const std::vector<Vector2> &callers) {
    WeaponSettings settings;
    settings.kicks = callers;
#ifdef MISTAKE_ASSIGN_A_CONST_TEMPORARY
    // warns: gcc 12, clang 14
    settings.kicks = load_kicks();
#endif
#ifdef MISTAKE_VIEW_A_CONST_TEMPORARY
    // warns: clang 14
    const Span<const Vector2> view = load_kicks();
    use(view.data());
#endif
#ifdef MISTAKE_RETURN_A_LOCAL_LIST
    // warns: clang 14
    const Vector2 kicks[] = {{0, 0.01f}};
    return {{}, {}, {}, kicks};
#endif
    return settings;
}
