// Uses Scattershot and another Rust library in one program.

#include "../support/check.h"

uint32_t neighbour_digits(uint32_t number);

int main(void) {
    CHECK_OK(sct_version_check(SCT_VERSION));
    CHECK(neighbour_digits(12345) == 5);
    CHECK(neighbour_digits(0) == 0); // Its panic still unwinds to its own handler.
    return check_result();
}
