#include "../support/check.h"
#include "../targets/float_modes.h"
#include <fenv.h>

static void passes_only_in_the_usual_rounding_mode(sct_status (*self_test)(void)) {
    CHECK_OK(self_test());
    const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (int i = 0; i < 3; ++i) {
        CHECK(fesetround(modes[i]) == 0);
        const sct_status status = self_test();
        CHECK(fesetround(FE_TONEAREST) == 0);
        CHECK_STATUS(status, SCT_SELF_TEST_GEOMETRY);
    }
}

static void flushing_changes_nothing(void) {
#ifdef FLUSH_TO_ZERO
    CHECK_OK(self_test_with(FLUSH_TO_ZERO));
    CHECK_OK(self_test_with(DENORMALS_ARE_ZERO));
    CHECK_OK(self_test_with(FLUSH_TO_ZERO | DENORMALS_ARE_ZERO));
#endif
}

static void the_cap_is_left_alone(void) {
    CHECK_OK(sct_simd_set_cap(SCT_SIMD_SCALAR));
    CHECK_OK(sct_self_test());
    CHECK(sct_simd_level() == SCT_SIMD_SCALAR);
    CHECK_OK(sct_simd_set_cap(SCT_SIMD_UNCAPPED));
}

static void each_part_has_its_own_message(void) {
    for (sct_status part = SCT_SELF_TEST_GENERATORS; part <= SCT_SELF_TEST_VECTOR_FILLS; ++part) {
        CHECK(strncmp(sct_status_message(part), "self-test: ", 11) == 0);
        CHECK(strcmp(sct_status_message(part), sct_status_message(part + 1)) != 0);
    }
}

int main(void) {
    passes_only_in_the_usual_rounding_mode(sct_self_test);
    passes_only_in_the_usual_rounding_mode(sct_self_test_samplers);
    passes_only_in_the_usual_rounding_mode(sct_self_test_emitters);
    passes_only_in_the_usual_rounding_mode(sct_self_test_spreads);
    passes_only_in_the_usual_rounding_mode(sct_self_test_sizing);
    passes_only_in_the_usual_rounding_mode(sct_self_test_weapons);
    flushing_changes_nothing();
    the_cap_is_left_alone();
    each_part_has_its_own_message();
    return check_result();
}
