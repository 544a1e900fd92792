// A C++ fill gives the same values wherever it writes, and touches nothing else.

#include "../support/engine.hpp"

#include <vector>

using namespace sct;

namespace {

// Either side of the size of the batch in which values are converted.
constexpr size_t counts[] = {0, 1, 255, 256, 257, 600};

const Rng start = Rng::keyed(1, 2, 3);
const Cone cone = *Cone::make({1, 2, 3}, Angle::from_degrees(20));

template <typename T>
struct Spark {
    char before = 'b';
    T normal{};
    T direction{};
    char after = 'a';
};

// A container in the style of Unreal's TArray.
template <typename T>
struct EngineArray {
    std::vector<T> items;
    T *GetData() { return items.data(); }
    int Num() const { return static_cast<int>(items.size()); }
};

// `at(index)` gives the single draws in turn, and `rng` has ended where they do.
template <typename At>
bool holds_the_draws(size_t count, const Rng &rng, At at) {
    Rng singles = start;
    bool holds = true;
    for (size_t index = 0; index < count; ++index) {
        holds = same_bits(Vector3(at(index)), cone.sample(singles)) && holds;
    }
    return holds && same_bits(rng, singles);
}

template <typename T>
void every_kind_of_range(size_t count) {
    Rng rng = start;
    std::vector<T> vector(count);
    CHECK(cone.fill(rng, vector));
    CHECK(holds_the_draws(count, rng, [&](size_t index) { return vector[index]; }));

    rng = start;
    EngineArray<T> array{std::vector<T>(count + 1)};
    CHECK(cone.fill(rng, span(array.GetData(), array.Num() - 1)));
    CHECK(holds_the_draws(count, rng, [&](size_t index) { return array.items[index]; }));
    CHECK(Vector3(array.items[count]) == Vector3());

    rng = start;
    std::vector<Spark<T>> sparks(count);
    CHECK(cone.fill(rng, members(sparks, &Spark<T>::direction)));
    CHECK(holds_the_draws(count, rng, [&](size_t index) { return sparks[index].direction; }));
    for (const Spark<T> &spark : sparks) {
        CHECK(spark.before == 'b' && spark.after == 'a' && Vector3(spark.normal) == Vector3());
    }
}

template <typename T>
void about_each_axis(size_t count) {
    std::vector<Spark<T>> sparks(count);
    Rng rng = Rng::seeded(4);
    CHECK(UnitSphere().fill(rng, members(sparks, &Spark<T>::normal)));
    const auto normals = members(std::as_const(sparks), &Spark<T>::normal);

    Rng singles = start;
    std::vector<Direction3> expected;
    expected.reserve(count);
    for (const Spark<T> &spark : sparks) {
        expected.push_back(cone.with_axis(spark.normal)->sample(singles));
    }

    Rng rngs[] = {start, start, start, start};
    std::vector<Double3> doubles(count);
    std::vector<float> x(count), y(count), z(count);
    CHECK(cone.fill_about(rngs[0], normals, members(sparks, &Spark<T>::direction)));
    CHECK(cone.fill_about(rngs[1], normals, doubles));
    CHECK(cone.fill_about_planar(rngs[2], normals, x, y, z));
    CHECK(cone.fill_about(rngs[3], normals, members(sparks, &Spark<T>::normal)));
    for (size_t index = 0; index < count; ++index) {
        const Vector3 one = expected[index];
        CHECK(Vector3(sparks[index].direction) == one && Vector3(sparks[index].normal) == one);
        CHECK(Vector3(doubles[index]) == one && Vector3(x[index], y[index], z[index]) == one);
    }
    for (const Rng &used : rngs) {
        CHECK(same_bits(used, singles));
    }
}

template <typename T>
void bad_ranges_change_nothing() {
    Rng rng = start;
    std::array<T, 2> two{};
    const T three[3]{};
    CHECK_STATUS(cone.fill(rng, Span<T>(nullptr, 2)).code(), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(cone.fill(rng, span(two.data(), -1)).code(), SCT_ERROR_BAD_BUFFER);
    CHECK_STATUS(cone.fill(rng, members(Span<Spark<T>>(nullptr, 2), &Spark<T>::normal)).code(),
                 SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(cone.fill_about(rng, three, two).code(), SCT_ERROR_LENGTH_MISMATCH);
    CHECK_STATUS(cone.fill_about(rng, Span<T>(nullptr, 2), two).code(), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(Cone().fill(rng, two).code(), SCT_ERROR_NOT_BUILT);
    CHECK_STATUS(Cone().fill(rng, Span<T>()).code(), SCT_ERROR_NOT_BUILT);
    CHECK(same_bits(rng, start) && Vector3(two[0]) == Vector3());
}

template <typename T>
void elements_of_type() {
    for (const size_t count : counts) {
        every_kind_of_range<T>(count);
        about_each_axis<T>(count);
    }
    bad_ranges_change_nothing<T>();
}

void bad_planes_change_nothing() {
    Rng rng = start;
    float x[2]{}, y[2]{}, longer[3]{};
    CHECK_STATUS(cone.fill_planar(rng, x, y, longer).code(), SCT_ERROR_LENGTH_MISMATCH);
    CHECK_STATUS(cone.fill_planar(rng, x, y, x).code(), SCT_ERROR_BAD_BUFFER);
    CHECK(same_bits(rng, start) && x[0] == 0);
}

template <typename T, typename Sampler>
void numbers_widen(const Sampler &sampler) {
    Rng rng = start;
    Rng singles = start;
    T out[300]{};
    CHECK(sampler.fill(rng, out));
    for (const T value : out) {
        CHECK(value == T{sampler.sample(singles)});
    }
}

void a_member_may_be_inherited() {
    struct Ember : Spark<sct_dir3> {
        double heat = 9;
    };
    Ember embers[3];
    Rng rng = start;
    CHECK(cone.fill(rng, members(embers, &Ember::direction)));
    CHECK(
        holds_the_draws(3, rng, [&](size_t index) { return Direction3(embers[index].direction); }));
    CHECK(embers[1].heat == 9);
}

} // namespace

int main() {
    elements_of_type<Direction3>();
    elements_of_type<Vector3>();
    elements_of_type<Float3>();
    elements_of_type<Double3>();
    elements_of_type<Backward>();
    elements_of_type<Register>();
    CHECK((detail::is_plain_floats<Float3, 3>()));

    bad_planes_change_nothing();
    numbers_widen<double>(*Normal::make(0, 1));
    numbers_widen<int64_t>(*IntBelow::make(4000000000));
    numbers_widen<uint8_t>(*Chance::make(0.5f));
    a_member_may_be_inherited();
    return check_result();
}
