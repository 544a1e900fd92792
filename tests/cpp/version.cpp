// The library accepts only headers of its own minor version. In C++, to show that the header links
// there.

#include "../support/check.h"

#if SCT_VERSION < 1000
#error "SCT_VERSION must work in the preprocessor"
#endif

int main() {
    CHECK(sct_version() == SCT_VERSION);
    CHECK_OK(sct_version_check(SCT_VERSION));
    CHECK_OK(sct_version_check(SCT_VERSION - SCT_VERSION_PATCH));
    CHECK_STATUS(sct_version_check(SCT_VERSION - SCT_VERSION_PATCH - 1),
                 SCT_ERROR_VERSION_MISMATCH);
    CHECK_STATUS(sct_version_check(SCT_VERSION + 1), SCT_ERROR_VERSION_MISMATCH);
    return check_result();
}
