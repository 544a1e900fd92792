// Checks the sway of docs/reference/recipes.md against the true sines. It also prints hashes of
// its results, which no compiler option may change.

#include "../support/check.h"

#include <scattershot.hpp>

#include <cinttypes>

using namespace sct;

Result<Aim> swayed(const Aim &aim, int64_t time_us, float size);

namespace {

constexpr double pi = 3.141592653589793;

double dot(Direction3 a, Direction3 b) {
    return double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z;
}

// Before the clock's zero, just after it, and a year on.
void check_the_sway(Handedness hand) {
    const Aim aim = *Aim::make({1, 2, 0.5f}, {0, 0, 1}, hand);
    const double size = 0.015625;
    uint64_t hash = 0;
    for (const int64_t start_us :
         {INT64_C(-200'000'000), INT64_C(0), INT64_C(31'536'000'000'000)}) {
        for (int64_t time_us = start_us; time_us < start_us + 120'000'000; time_us += 77'773) {
            const Aim moved = *swayed(aim, time_us, static_cast<float>(size));
            const double depth = dot(moved.forward(), aim.forward()) * size;
            const double turns = static_cast<double>(time_us) * 1e-6 * 0.12;
            CHECK_NEAR(dot(moved.forward(), aim.right()) / depth, sin(4 * pi * turns), 3e-4);
            CHECK_NEAR(dot(moved.forward(), aim.up()) / depth, sin(2 * pi * turns), 3e-4);
            CHECK(dot(moved.right(), aim.right()) > 0.999 && dot(moved.up(), aim.up()) > 0.999);

            uint32_t words[sizeof moved / 4];
            memcpy(words, &moved.c(), sizeof words);
            for (const uint32_t word : words) {
                hash = Rng::keyed(hash, word, 0)();
            }
        }
    }
    printf("%016" PRIx64 "\n", hash);
}

} // namespace

int main() {
    check_the_sway(Handedness::right);
    check_the_sway(Handedness::left);
    return check_result();
}
