// A turret on a microcontroller: it looks in a random direction and fires a burst there. It has no
// heap, no C library and no static RAM. `cargo xtask targets cortex-m4f` builds and runs it.

#include "board.h"
#include <scattershot.h>

enum { TURRET_ID = 7, BURST = 5 };

// Prints the bits, so that they can be compared with a server's.
static void print_direction(const char *label, sct_dir3 direction) {
    const union {
        sct_dir3 direction;
        uint32_t bits[3];
    } view = {direction};

    board_print(label);
    for (int axis = 0; axis < 3; ++axis) {
        board_print_hex(view.bits[axis]);
    }
    board_print("\n");
}

int main(void) {
#ifdef TURRET_SELF_TEST
    // Only the part that a turret uses. It is several times the size of the turret, but the whole
    // self-test would fill the chip.
    if (sct_self_test_spreads() != SCT_OK) {
        board_print("this build would not give a server's shots\n");
        return 1;
    }
#endif

    // A sampler needs 64 random bits a word. Keying a stream stretches a 32-bit source safely.
    sct_rng rng = sct_rng_keyed(board_entropy(), TURRET_ID, 0);

    const sct_dir2 bearing = sct_random_dir2(&rng);
    const sct_vec3 forward = {bearing.x, bearing.y, 0.0f};
    const sct_vec3 up = {0.0f, 0.0f, 1.0f};

    sct_aim aim;
    sct_spread spread;
    if (sct_aim_init(&aim, forward, up) != SCT_OK ||
        sct_spread_gaussian(&spread, 0.02f, 0.01f) != SCT_OK) {
        return 1;
    }

    print_direction("aim  ", aim.forward);
    for (int shot = 0; shot < BURST; ++shot) {
        print_direction("shot ", sct_spread_shot(&spread, &aim, &rng));
    }
    print_direction("spark", sct_random_dir3(&rng));
    return 0;
}
