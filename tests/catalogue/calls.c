// Turns each row of calls/ into a function that makes the call, and a description of it.
//
// A row is `CALL(kind, result, function, parameters...)`, and the compiler checks it against the
// header. catalogue.h explains the kinds and the roles, and types.h lists the types.

#include "types.h"

// A parameter is its role, its type, whether it may be NULL, and the cast that makes a `void *` the
// argument.
#define VALUE(t) (ROLE_VALUE, t, 0, *(t *))
#define RAW(t) (ROLE_RAW, t, 0, *(t *))
#define COUNT(t) (ROLE_COUNT, t, 0, *(size_t *))
#define STRIDE (ROLE_STRIDE, stride, 0, *(size_t *))
#define IN(t) (ROLE_IN, t, 0, (const t *))
#define IN_OR_NULL(t) (ROLE_IN, t, 1, (const t *))
#define ARRAY_IN(t, element) (ROLE_ARRAY_IN, t, 0, (const element *))
#define LIST(t, element, length) (ROLE_LIST, t, 0, (const element *)), VALUE(length)
#define STRING(t) (ROLE_STRING, t, 0, (const char *))
#define IN_OUT(t) (ROLE_IN_OUT, t, 0, (t *))
#define OUT(t) (ROLE_OUT, t, 0, (t *))
#define ARRAY_OUT(t) (ROLE_ARRAY_OUT, t, 0, (t *))
#define ARRAY_OR_NULL(t) (ROLE_ARRAY_OUT, t, 1, (t *))
#define PLANE(t) (ROLE_PLANE, t, 0, (float *))
#define BUFFER(t, element, capacity)                                                               \
    (ROLE_BUFFER, t, 0, (element *)), VALUE(capacity), OUT(used_size)
#define MESSAGE (ROLE_MESSAGE, message, 1, (char *)), VALUE(message_room)

#define RNG IN_OUT(sct_rng)
#define ARRAY(t, count) ARRAY_OUT(t), COUNT(count), STRIDE
#define SAMPLES(t) ARRAY(t, fill_count)
#define PLANES_2(t) PLANE(t), PLANE(t), COUNT(fill_count)
#define PLANES_3(t) PLANE(t), PLANES_2(t)
#define PLANES_4(t) PLANE(t), PLANES_3(t)

// `f(parameter, index)` for each of up to ten.
#define EACH(f, ...)                                                                               \
    ELEVENTH(__VA_ARGS__, E10, E9, E8, E7, E6, E5, E4, E3, E2, E1, )(f, 0, __VA_ARGS__)
#define ELEVENTH(a, b, c, d, e, f, g, h, i, j, eleventh, ...) eleventh
#define E1(f, i, p) f(p, i)
#define E2(f, i, p, ...) f(p, i), E1(f, (i) + 1, __VA_ARGS__)
#define E3(f, i, p, ...) f(p, i), E2(f, (i) + 1, __VA_ARGS__)
#define E4(f, i, p, ...) f(p, i), E3(f, (i) + 1, __VA_ARGS__)
#define E5(f, i, p, ...) f(p, i), E4(f, (i) + 1, __VA_ARGS__)
#define E6(f, i, p, ...) f(p, i), E5(f, (i) + 1, __VA_ARGS__)
#define E7(f, i, p, ...) f(p, i), E6(f, (i) + 1, __VA_ARGS__)
#define E8(f, i, p, ...) f(p, i), E7(f, (i) + 1, __VA_ARGS__)
#define E9(f, i, p, ...) f(p, i), E8(f, (i) + 1, __VA_ARGS__)
#define E10(f, i, p, ...) f(p, i), E9(f, (i) + 1, __VA_ARGS__)

#define CAST_OF(role, t, may_be_null, cast) cast
#define PARAMETER_OF(role, t, may_be_null, cast)                                                   \
    { &t##_type, role, may_be_null, 0 }
#define ARGUMENT(p, i) CAST_OF p arguments[i]
#define PARAMETER(p, i) PARAMETER_OF p

// The function that makes a call measures it, so that no frame of ours is counted.
uint32_t *stack_depth_wanted;
#define UNMEASURED(statement) statement;
#ifdef MEASURE_STACK
#include "../targets/stack.h"
#define MEASURED(statement)                                                                        \
    if (stack_depth_wanted) {                                                                      \
        stack_paint();                                                                             \
    }                                                                                              \
    statement;                                                                                     \
    if (stack_depth_wanted) {                                                                      \
        *stack_depth_wanted = stack_depth();                                                       \
    }
#else
#define MEASURED UNMEASURED
#endif

#define ROW(kind, t, name, WRAPPED, passed, ...)                                                   \
    static void invoke_##name(void *result, void *const *arguments) {                              \
        WRAPPED(const t value = name passed)                                                       \
        memcpy(result, &value, sizeof value);                                                      \
        (void)arguments;                                                                           \
    }                                                                                              \
    const call name##_row = {#name, kind, invoke_##name, &t##_type, {__VA_ARGS__}};
#define CALL(kind, t, name, ...)                                                                   \
    ROW(kind, t, name, MEASURED, (EACH(ARGUMENT, __VA_ARGS__)), EACH(PARAMETER, __VA_ARGS__))
// These give constants, which may be large enough to crowd the painted stack.
#define BARE_CALL(kind, t, name) ROW(kind, t, name, UNMEASURED, (), {NULL, 0, 0, 0})
#include "rows.h"
