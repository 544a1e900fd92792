// Calls benches/on_target as a user's program would.

#include <board.h>
#include <scattershot.h>

sct_status sct_bench_run(uint32_t (*clock)(void *context),
                         void (*print)(void *context, const char *line), void *context,
                         uint32_t samples_per_batch);

static uint32_t read_clock(void *context) {
    (void)context;
    return board_clock();
}

static void print_line(void *context, const char *line) {
    (void)context;
    board_print(line);
}

int main(void) {
    return sct_bench_run(read_clock, print_line, NULL, __STDC_HOSTED__ ? 16384 : 64);
}
