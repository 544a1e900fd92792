// Links and runs one part of the self-test, and nothing else of the library.

#include <scattershot.h>

#ifndef PART
#define PART sct_self_test_samplers
#endif

int main(void) {
    return PART() != SCT_OK;
}
