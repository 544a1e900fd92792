// The benchmark builds as C++, and its arithmetic is right on a scripted clock.

// NOLINTNEXTLINE(bugprone-suspicious-include): as an engine's unity build would.
#include "../../benches/on_target/scattershot_bench.c"
#include "../support/check.h"
#include <string>

namespace {

struct Script {
    uint32_t now = UINT32_MAX - 1000; // It soon wraps round.
    int readings = 0;
    uint32_t scale = 1;
    std::string printed;
};

// A warm-up is very slow. Other batches take 415 ticks down to 401, less 200 in the fourth row, and
// plus 40 on the seeded generator.
uint32_t read_clock(void *context) {
    Script &script = *static_cast<Script *>(context);
    const int readings_a_row = 2 * GENERATORS * (1 + BATCHES) + 1;
    const int row = script.readings / readings_a_row;
    const int ended = script.readings++ % readings_a_row / 2 - 1;
    const int batch = ended % (1 + BATCHES);
    const int ticks = 416 - batch - (row == 3 ? 200 : 0) + (ended > BATCHES ? 40 : 0);
    return script.now += static_cast<uint32_t>(batch == 0 ? 99999 : ticks) / script.scale;
}

void print_line(void *context, const char *line) {
    static_cast<Script *>(context)->printed += line;
}

bool has(const Script &script, const char *text) {
    return script.printed.find(text) != std::string::npos;
}

} // namespace

int main() {
    Script fine;
    CHECK_OK(sct_bench_run(read_clock, print_line, &fine, 4));
    CHECK(
        has(fine, "sct_classic_dir2_discard            52.00      53.75      62.00      63.75\n"));
    CHECK(
        has(fine, "sct_fill_dir2                      102.00     103.75     112.00     113.75\n"));
    CHECK(has(fine, "singly: sct_classic_dir2_discard (keyed), sct_classic_dir2_discard (seeded)"));
    CHECK(!has(fine, "under 100 ticks"));

    Script coarse;
    coarse.scale = 100;
    CHECK_OK(sct_bench_run(read_clock, print_line, &coarse, SCT_BENCH_FILL + 1));
    CHECK(has(coarse, "under 100 ticks"));

    CHECK_STATUS(sct_bench_run(nullptr, print_line, &fine, 4), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_bench_run(read_clock, nullptr, &fine, 4), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_bench_run(read_clock, print_line, &fine, 0), SCT_ERROR_ZERO);
    return check_result();
}
