// Mistakes that still compile, but with a warning. Each follows the right way to do the same.
//
// `// warns:` names the compilers that see a mistake, each with the first version tested.

#include <scattershot.hpp>

#include <vector>

using namespace sct;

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

const std::vector<float> load_radii();

// Another library's view, like `std::span`.
struct View {
    const Vector2 *data() const;
    size_t size() const;
};
const View view_kicks();

Span<const Vector2> a_view_may_be_local(View view, Span<const Vector2> &other) {
    other = view_kicks();
    return view;
}

Result<Spread> an_argument_may_be_a_temporary() {
    return Spread::curve(1, 1, load_radii());
}
