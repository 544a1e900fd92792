// An ordinary Rust archive defines its own sqrtf and fmodf, which set no errno, and a program that
// links it before -lm gets those. Ours must leave the C library's in place.
//
// flags: -fno-builtin

#include "../support/check.h"

#include <errno.h>

int main(void) {
    volatile float minus_one = -1.0f;
    volatile float zero = 0.0f;
#ifdef math_errhandling
    const int sqrt_sets_errno = (math_errhandling & MATH_ERRNO) != 0;
    const int fmod_sets_errno = sqrt_sets_errno;
#else
    // MinGW lacks the macro, and its fmodf sets no errno.
    const int sqrt_sets_errno = 1, fmod_sets_errno = 0;
#endif
    CHECK_OK(sct_version_check(SCT_VERSION));

    errno = 0;
    CHECK(isnan(sqrtf(minus_one)));
    CHECK(!sqrt_sets_errno || errno == EDOM);

    errno = 0;
    CHECK(isnan(fmodf(minus_one, zero)));
    CHECK(!fmod_sets_errno || errno == EDOM);

    CHECK(fmodf(7.5f + zero, 2.0f) == 1.5f);
    return check_result();
}
