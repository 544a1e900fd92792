// The types of the calls' arguments. Each C type `t` has a description `t_type`. A number with
// limits of its own has a name of its own.

#ifndef TYPES_H
#define TYPES_H

#include "../targets/samplers/structs.h"
#include "driver.h"

#define DESCRIBED(name) extern const type name##_type
#define NAMED(name, c_type)                                                                        \
    typedef c_type name;                                                                           \
    DESCRIBED(name)

// Starts a description, from the type of its fields.
#define TYPE(c_type, field, kind, ...)                                                             \
    const type c_type##_type = {.name = #c_type,                                                   \
                                .size = sizeof(c_type),                                            \
                                .field_size = sizeof(field),                                       \
                                .fields = kind,                                                    \
                                __VA_ARGS__}

#define MEMBER(c_type, field, name)                                                                \
    { offsetof(c_type, field), &name##_type }

// numbers.c
NAMED(real, float);
NAMED(length, float);
NAMED(scale, float);
NAMED(distance, float);
NAMED(max_sigmas, float);
NAMED(exponent, float);
NAMED(multiplier, float);
NAMED(chance, float);
NAMED(wanted_chance, float);
NAMED(share, float);
NAMED(half_angle, float);
NAMED(half_height, float);
NAMED(acute_angle, float);
NAMED(full_angle, float);
NAMED(field_of_view, float);
NAMED(angle_between, float);
NAMED(heading, float);
NAMED(turn, float);
NAMED(offset, float);
NAMED(term, float);
NAMED(heat, float);
NAMED(heat_change, float);
NAMED(bloom_scale, float);
NAMED(cooling_rate, float);
NAMED(speed, float);
NAMED(axis_limit, float);
NAMED(length_limit, float);
NAMED(flag, uint8_t);
NAMED(bound, uint32_t);
NAMED(group_shots, uint32_t);
NAMED(time_us, int64_t);
NAMED(fill_count, size_t);
NAMED(fill_stride, size_t);
NAMED(small_size, size_t);
NAMED(text, const char *);
NAMED(any_status, sct_status);
NAMED(any_version, uint32_t);
DESCRIBED(sct_status);
DESCRIBED(sct_handedness);
DESCRIBED(sct_simd);
DESCRIBED(uint16_t);
DESCRIBED(uint32_t);
DESCRIBED(uint64_t);
// The list of samplers gives its outputs their C types.
#define float_type real_type
#define uint8_t_type flag_type

// geometry.c
NAMED(axis, sct_vec3);
NAMED(checked_aim, sct_aim);
typedef sct_vec3 axes[5];
DESCRIBED(axes);
typedef sct_vec3 forwards[5];
typedef sct_vec2 forwards2[5];
DESCRIBED(forwards);
DESCRIBED(forwards2);
NAMED(any_factor, float);
NAMED(shot_or_zeros, sct_dir3);
NAMED(shot2_or_zeros, sct_dir2);
DESCRIBED(sct_point2);
DESCRIBED(sct_point3);
DESCRIBED(sct_point2d);
DESCRIBED(sct_point3d);
DESCRIBED(sct_vec2);
DESCRIBED(sct_vec3);
DESCRIBED(sct_dir2);
DESCRIBED(sct_dir3);
DESCRIBED(sct_quat);
DESCRIBED(sct_pair);
DESCRIBED(sct_aim);

// samplers.c
typedef float radii[SCT_MAX_CURVE_RADII];
DESCRIBED(radii);
#define STRUCT(name, zero_filled) DESCRIBED(sct_##name);
#include "../targets/samplers/expand.h"
DESCRIBED(sct_polar);

// emitters.c
#include "types/emitters.h"

// saved.c
typedef uint8_t saved_rng[SCT_MAX_SAVED_BYTES], saved_state[SCT_MAX_SAVED_BYTES];
DESCRIBED(saved_rng);
DESCRIBED(saved_state);
NAMED(saved_size, size_t);
DESCRIBED(sct_rng);
// A generator whose next word is `word`.
sct_rng rng_giving(uint64_t word);
// Words at the ends of a sampler's range.
extern const uint64_t EDGE_WORDS[6];
// Whether a weapon state saves to fields that are in range, and loads again.
int state_is_sound(const void *state);

// conditions.c
DESCRIBED(sct_conditions);
DESCRIBED(sct_disturbance);
DESCRIBED(sct_disturbance2);

// heat_curves.c
NAMED(scale_curve, sct_heat_curve);
NAMED(heat_curve, sct_heat_curve);
NAMED(cooling_curve, sct_heat_curve);

// trials.c
NAMED(trial_count, size_t);
NAMED(outcome_wanted, uint32_t);

// weapons.c
typedef sct_vec2 pellet_table[SCT_MAX_PELLETS], kicks[SCT_MAX_KICKS];
typedef float pellet_table2[SCT_MAX_PELLETS], kicks2[SCT_MAX_KICKS];
DESCRIBED(pellet_table);
DESCRIBED(pellet_table2);
DESCRIBED(kicks);
DESCRIBED(kicks2);
NAMED(table_count, size_t);
NAMED(pellet_count, size_t);
NAMED(pellet_total, size_t);
DESCRIBED(sct_weapon_settings);
DESCRIBED(sct_weapon2_settings);
DESCRIBED(sct_weapon);
DESCRIBED(sct_weapon2);
DESCRIBED(sct_shot);
DESCRIBED(sct_shot2);
DESCRIBED(sct_weapon_reading);
DESCRIBED(sct_weapon2_reading);
DESCRIBED(sct_weapon_state);
DESCRIBED(sct_shot_key);

#endif // TYPES_H
