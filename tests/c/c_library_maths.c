// An ordinary Rust archive defines its own sqrtf and fmodf, which set no errno, and a program that
// links it before -lm gets those. Ours must leave the C library's in place.
//
// flags: -fno-builtin

#include "../support/check.h"

#include <errno.h>

int main(void) {
    volatile float minus_one = -1.0f;
    volatile float zero = 0.0f;
    const int sets_errno = (math_errhandling & MATH_ERRNO) != 0;
    CHECK_OK(sct_version_check(SCT_VERSION));

    errno = 0;
    CHECK(isnan(sqrtf(minus_one)));
    CHECK(!sets_errno || errno == EDOM);

    errno = 0;
    CHECK(isnan(fmodf(minus_one, zero)));
    CHECK(!sets_errno || errno == EDOM);

    CHECK(fmodf(7.5f + zero, 2.0f) == 1.5f);
    return check_result();
}
