// Runs the self-test: as it is, and under each floating-point mode that the processor has.

#include "float_modes.h"
#include "report.h"
#include "stack.h"
#include <scattershot.h>

static int failures;

static void expect(const char *when, sct_status status, sct_status expected) {
    if (status != expected) {
        report(when, sct_status_message(status), (uint32_t)status);
        ++failures;
    }
}

int main(void) {
    stack_paint();
    const sct_status status = sct_self_test();
    report("stack for the self-test", "", stack_depth());
    expect("in the usual mode: ", status, SCT_OK);

#ifdef FLUSH_TO_ZERO
    expect("when flushing: ", self_test_with(FLUSH_TO_ZERO | DENORMALS_ARE_ZERO), SCT_OK);
    for (uintptr_t mode = 1; mode < 4; ++mode) {
        expect("in another rounding mode: ", self_test_with(mode << ROUNDING_SHIFT),
               SCT_SELF_TEST_GEOMETRY);
    }
#endif
    return failures != 0;
}
