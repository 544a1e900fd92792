// Firmware with no C library. It is linked and never run.

#include <scattershot.h>

int main(void) {
    return sct_version_check(SCT_VERSION);
}
