// Checks for the C and C++ tests. A failure is printed and the test goes on, so `main` ends with
// `return check_result();`.

#ifndef CHECK_H
#define CHECK_H

#include <math.h>
#include <scattershot.h>
#include <stdio.h>
#include <string.h>

#define CHECK(condition) check_true((condition) ? 1 : 0, #condition, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK_STATUS(call, SCT_OK)
#define CHECK_STATUS(call, expected) check_status(call, expected, #call, __FILE__, __LINE__)
#define CHECK_NEAR(value, expected, tolerance)                                                     \
    check_near(value, expected, tolerance, #value, __FILE__, __LINE__)
// Two variables hold the same bits.
#define CHECK_SAME(a, b) CHECK(sizeof(a) == sizeof(b) && check_same_bytes(&(a), &(b), sizeof(a)))

static long check_count;
static long check_failures;

static inline int check_true(int holds, const char *text, const char *file, int line) {
    ++check_count;
    if (!holds) {
        ++check_failures;
        fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
    }
    return holds;
}

static inline void check_status(sct_status status, sct_status expected, const char *text,
                                const char *file, int line) {
    if (!check_true(status == expected, text, file, line)) {
        fprintf(stderr, "  gave \"%s\", not \"%s\"\n", sct_status_message(status),
                sct_status_message(expected));
    }
}

static inline void check_near(double value, double expected, double tolerance, const char *text,
                              const char *file, int line) {
    if (!check_true(fabs(value - expected) <= tolerance, text, file, line)) {
        fprintf(stderr, "  gave %.9g, not within %g of %.9g\n", value, tolerance, expected);
    }
}

static inline int check_same_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

// The exit status. A test that checked nothing fails too.
static inline int check_result(void) {
    printf("%ld checks, %ld failed\n", check_count, check_failures);
    return check_count == 0 || check_failures != 0;
}

#endif // CHECK_H
