// Turns each row of calls/ into a function that makes the call, and into an entry of CALLS.
//
// A row is `CALL(result, function, parameters...)`. The compiler checks it against the header.

#include "text_calls.h"
#include "types.h"
#include <string.h>

// A parameter is its role, its type, and the cast that makes a `void *` the argument.
#define VALUE(t) (ROLE_VALUE, t, *(t *))
#define RAW(t) (ROLE_RAW, t, *(t *))
#define IN(t) (ROLE_IN, t, (const t *))
#define IN_OUT(t) (ROLE_IN_OUT, t, (t *))
#define OUT(t) (ROLE_OUT, t, (t *))
#define LIST(t, element, length) (ROLE_LIST, t, (const element *)), VALUE(length)
#define SAVE_BUFFER(t) (ROLE_SAVE_BUFFER, t, (uint8_t *)), VALUE(saved_size), OUT(saved_size)
#define COUNT(t) (ROLE_COUNT, t, *(size_t *))
#define STRIDE (ROLE_STRIDE, fill_stride, *(size_t *))
#define AXES COLUMN(axes, sct_vec3)
#define COLUMN(t, c_type) (ROLE_ARRAY_IN, t, (const c_type *)), STRIDE
#define ARRAY(t, count) (ROLE_ARRAY_OUT, t, (t *)), COUNT(count), STRIDE
#define FILL(t) ARRAY(t, fill_count)
#define PLANE(t) (ROLE_PLANE, t, (float *))
#define PLANES_2(t) PLANE(t), PLANE(t), COUNT(fill_count)
#define PLANES_3(t) PLANE(t), PLANES_2(t)
#define PLANES_4(t) PLANE(t), PLANES_3(t)
#define RNG IN_OUT(sct_rng)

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

#define CAST_OF(role, t, cast) cast
#define PARAMETER_OF(role, t, cast)                                                                \
    { role, &t##_type }
#define ARGUMENT(p, i) CAST_OF p arguments[i]
#define PARAMETER(p, i) PARAMETER_OF p

// Settings point to their lists, so a row names those as if they were arguments. Settings from a
// newer version keep their wild pointers, which must never be followed.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define INIT_WITH_LISTS(weapon, offset, table_field, kicks_field)                                  \
    static sct_status weapon##_init_with_lists(weapon *out, const weapon##_settings *settings,     \
                                               const offset *table, size_t table_length,           \
                                               const offset *kick_list, size_t kick_count) {       \
        if (!settings || !is_filled_with(0, settings->reserved_, sizeof settings->reserved_)) {    \
            return weapon##_init(out, settings);                                                   \
        }                                                                                          \
        weapon##_settings *patched = (weapon##_settings *)settings, before = *settings;            \
        patched->table_field = table;                                                              \
        patched->pellet_table_count = table_length;                                                \
        patched->kicks_field = kick_list;                                                          \
        patched->kick_count = kick_count;                                                          \
        const weapon##_settings given = *patched;                                                  \
        char message[SCT_MAX_MESSAGE_BYTES] = "";                                                  \
        const sct_status verdict = weapon##_settings_check(patched, message, sizeof message);      \
        const sct_status status = weapon##_init(out, patched);                                     \
        require(!out || (verdict == status && (status == SCT_OK) == (message[0] == 0)),            \
                "a check gives the status of building, and explains a failure");                   \
        if (memcmp(patched, &given, sizeof given) == 0) {                                          \
            *patched = before;                                                                     \
        }                                                                                          \
        return status;                                                                             \
    }
// NOLINTEND(bugprone-macro-parentheses)

INIT_WITH_LISTS(sct_weapon, sct_vec2, pellet_table, kicks)
INIT_WITH_LISTS(sct_weapon2, float, pellet_table_rad, kicks_rad)

// Checks the settings with no lists, and with too little room for most messages.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define CHECK_WITHOUT_LISTS(weapon)                                                                \
    static sct_status weapon##_check_without_lists(const weapon##_settings *settings) {            \
        weapon##_settings copy = settings ? *settings : weapon##_settings_default();               \
        copy.pellet_table_count = copy.kick_count = 0;                                             \
        char message[40] = "";                                                                     \
        const sct_status status =                                                                  \
            weapon##_settings_check(settings ? &copy : NULL, message, sizeof message);             \
        require(memchr(message, 0, sizeof message) != NULL, "a message is cut to fit");            \
        return status;                                                                             \
    }
// NOLINTEND(bugprone-macro-parentheses)

CHECK_WITHOUT_LISTS(sct_weapon)
CHECK_WITHOUT_LISTS(sct_weapon2)

// Shooters that share a key and a factor, and aim along a column of vectors. Any bits will do for
// those, since a shooter that fails gets zeros. The rules know no shared stride, so it is spoiled.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define SHOOT_EACH_ALONG(scatter, shooters, vector, direction)                                     \
    static sct_status scatter##_shoot_each_along(                                                  \
        const scatter *spread, sct_shot_key key, float factor, const vector *forward,              \
        size_t forward_stride, direction *shots, size_t count, size_t stride) {                    \
        shooters c = {0};                                                                          \
        c.match_seed = &key.match_seed;                                                            \
        c.shooter = &key.shooter;                                                                  \
        c.shot_number = &key.shot_number;                                                          \
        c.factor = &factor;                                                                        \
        c.match_seed_stride = c.shooter_stride = c.shot_number_stride = c.factor_stride =          \
            SCT_SHARED;                                                                            \
        c.forward = forward;                                                                       \
        c.forward_stride = forward_stride == SCT_SHARED ? 2 : forward_stride;                      \
        return scatter##_shoot_each(spread, &c, shots, count, stride, NULL, 0);                    \
    }
// NOLINTEND(bugprone-macro-parentheses)

SHOOT_EACH_ALONG(sct_spread, sct_shooters, sct_vec3, sct_dir3)
SHOOT_EACH_ALONG(sct_fan, sct_shooters2, sct_vec2, sct_dir2)

// The rules know no input that may be NULL, so a missing aim error is refused here.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define TRIALS_WITH_ERROR(weapon, aiming, scatter, direction)                                      \
    static sct_status weapon##_trials_with_error(                                                  \
        const weapon *gun, const sct_weapon_state *state, aiming aim, int64_t when,                \
        const sct_conditions *given, const scatter *aim_error, sct_rng *rng, direction *out,       \
        size_t count, size_t stride) {                                                             \
        return aim_error ? weapon##_fill_trials(gun, state, aim, when, given, aim_error, rng, out, \
                                                count, stride)                                     \
                         : SCT_ERROR_NULL_POINTER;                                                 \
    }
// NOLINTEND(bugprone-macro-parentheses)

TRIALS_WITH_ERROR(sct_weapon, const sct_aim *, sct_spread, sct_dir3)
TRIALS_WITH_ERROR(sct_weapon2, sct_dir2, sct_fan, sct_dir2)

#define CALL(t, name, ...) CALL_THROUGH(name, t, name, __VA_ARGS__)

#define INVOKER(t, name, expression)                                                               \
    static void invoke_##name(void *result, void *const *arguments) {                              \
        const t value = expression;                                                                \
        memcpy(result, &value, sizeof value);                                                      \
        (void)arguments;                                                                           \
    }
#define CALL_THROUGH(function, t, name, ...) INVOKER(t, name, function(EACH(ARGUMENT, __VA_ARGS__)))
#define BARE_CALL(t, name) INVOKER(t, name, name())
#include "calls/all.h"
#undef CALL_THROUGH
#undef BARE_CALL

#define CALL_THROUGH(function, t, name, ...)                                                       \
    {#name, invoke_##name, &t##_type, {EACH(PARAMETER, __VA_ARGS__)}},
#define BARE_CALL(t, name) {#name, invoke_##name, &t##_type, {{ROLE_VALUE, NULL}}},
const call CALLS[] = {
#include "calls/all.h"
};
const size_t CALL_COUNT = COUNT_OF(CALLS);
