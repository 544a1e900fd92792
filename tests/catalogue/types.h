// The types of the calls' arguments. Each C type `t` has a description `t_type`, in the file of
// types/ that is named here. A value with limits or a meaning of its own has a name of its own.

#ifndef TYPES_H
#define TYPES_H

#include "catalogue.h"
#include "samplers/structs.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define DESCRIBED(name) extern const type name##_type
#define NAMED(name, c_type)                                                                        \
    typedef c_type name;                                                                           \
    DESCRIBED(name)
#define NAMED_ARRAY(name, element, length)                                                         \
    typedef element name[length];                                                                  \
    DESCRIBED(name)

// Describes a type whose fields are all alike.
#define TYPE(c_type, field, kind, ...)                                                             \
    const type c_type##_type = {.name = #c_type,                                                   \
                                .size = sizeof(c_type),                                            \
                                .field_size = sizeof(field),                                       \
                                .fields = kind,                                                    \
                                __VA_ARGS__}

// Describes a struct, whose members are in `<c_type>_members`.
#define STRUCT_TYPE(c_type, ...)                                                                   \
    TYPE(c_type, char, INTEGERS, .members = c_type##_members, __VA_ARGS__)
#define MEMBERS(c_type, ...) static const member c_type##_members[] = {__VA_ARGS__, {NULL, 0, NULL}}
#define MEMBER(c_type, field, t)                                                                   \
    { #field, offsetof(c_type, field), &t##_type }

// One way to fill in a struct's pointers. They are then laid out and given flaws as a call's are.
#define LAYOUT(name, ...) static const parameter name[] = {__VA_ARGS__, {NULL, 0, 0, 0}}
#define PART(c_type, field, role, t)                                                               \
    { &t##_type, ROLE_##role, 0, offsetof(c_type, field) }
#define PART_OR_NULL(c_type, field, role, t)                                                       \
    { &t##_type, ROLE_##role, 1, offsetof(c_type, field) }
// NOLINTEND(bugprone-macro-parentheses)

#define PI 3.14159274f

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
NAMED(heat, float);
NAMED(heat_change, float);
NAMED(any_float, float);
NAMED(any_double, double);
NAMED(flag, uint8_t);
NAMED(off_or_on, uint32_t);
NAMED(bound, uint32_t);
NAMED(group_shots, uint32_t);
NAMED(fill_count, size_t);
NAMED(stride, size_t);
NAMED(required_stride, size_t);
NAMED(used_size, size_t);
DESCRIBED(sct_handedness);
DESCRIBED(uint16_t);
DESCRIBED(uint32_t);
DESCRIBED(uint64_t);
// The list of samplers gives its outputs their C types.
#define float_type real_type
#define uint8_t_type flag_type

// library.c
NAMED(static_text, const char *);
NAMED(known_status, sct_status);
NAMED(known_level, sct_simd);
NAMED(level_in_use, sct_simd);
NAMED(own_version, uint32_t);
DESCRIBED(sct_status);

// geometry.c
NAMED(axis, sct_vec3);
NAMED_ARRAY(axes, sct_vec3, 5);
NAMED(checked_aim, sct_aim);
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
NAMED_ARRAY(radii, float, SCT_MAX_CURVE_RADII);
NAMED(radius_count, size_t);
#define STRUCT(name, zero_filled) DESCRIBED(sct_##name);
#include "samplers/expand.h"
DESCRIBED(sct_polar);

// emitters.c
enum { TABLE_LENGTH = 4 };
NAMED_ARRAY(weights, float, 6);
NAMED_ARRAY(holes, sct_vec2, 6);
NAMED_ARRAY(choice_table, uint64_t, TABLE_LENGTH);
NAMED(table_entry, uint64_t);
NAMED(table_length, size_t);
NAMED(input_count, size_t);
NAMED(chosen_index, uint32_t);
NAMED(new_mesh, sct_mesh);
DESCRIBED(sct_mesh);
DESCRIBED(sct_surface_point);
DESCRIBED(sct_fit);

// shooters.c
NAMED(shot_or_zeros, sct_dir3);
NAMED(shot2_or_zeros, sct_dir2);
DESCRIBED(sct_shot_key);
DESCRIBED(sct_shooters);
DESCRIBED(sct_shooters2);

// saved.c
enum { SAVED_BYTES = 272 };
NAMED_ARRAY(saved_rng, uint8_t, SAVED_BYTES);
NAMED_ARRAY(saved_state, uint8_t, SAVED_BYTES);
NAMED(saved_size, size_t);
DESCRIBED(sct_rng);
// A generator whose next word is `word`.
sct_rng rng_giving(uint64_t word);
// Words at the ends of a sampler's range.
extern const uint64_t EDGE_WORDS[6];
// As a little-endian number.
uint64_t read_bytes(const uint8_t *bytes, size_t count);
int has_good_checksum(const uint8_t *record);
size_t size_of_record(const uint8_t *record);

// What a saved state holds before its inputs. Version 1 stops before the pending kicks, and has no
// squares. Version 3 counts time in `version`, and a spray's side and shots in `next_kick`.
typedef struct {
    uint32_t header[2], time_us[2], version, next_kick;
    float heat, squares, recoil[2], pending[2], kick_fraction, faded;
    uint32_t since_us[4];
} state_record;
DESCRIBED(state_record);
state_record read_state_record(const uint8_t *record);
state_record record_of_state(const sct_weapon_state *state);
int fits_version_1(const state_record *record);
// A state that no weapon need have left. It may be refused.
void forge_state_record(void *record);

// settings.c
NAMED(setting_number, float);
NAMED(setting_whole, uint32_t);
DESCRIBED(sct_heat_curve);
DESCRIBED(sct_weapon_settings);
DESCRIBED(sct_weapon2_settings);
uint32_t any_duration(void);
const member *any_setting(const type *settings);
// Gives its index too.
size_t describe_setting(const char *name, sct_setting_info *info);
// The release has shorter curves, and a step must be the same with its header.
#ifdef ONLY_RELEASED
enum { CURVE_KEYS = 8 };
#else
enum { CURVE_KEYS = SCT_MAX_CURVE_KEYS };
#endif
int has_uncounted_keys(const sct_heat_curve *curve);
// Of settings that are an argument of the step.
int has_an_uncounted_list(const void *settings);
int has_an_unread_table(const type *t, const void *settings);
// Points the two lists into `room`, and fills that.
void give_lists(const type *t, void *settings, sct_vec2 *room);
enum { LONGEST_LIST = MAX_COUNT < SCT_MAX_PELLETS ? MAX_COUNT : SCT_MAX_PELLETS };

// weapons.c
NAMED(time_us, int64_t);
NAMED(pellet_index, size_t);
NAMED(pellet_count, size_t);
NAMED(pellet_total, size_t);
NAMED(trial_count, size_t);
DESCRIBED(sct_conditions);
DESCRIBED(sct_disturbance);
DESCRIBED(sct_disturbance2);
DESCRIBED(sct_weapon);
DESCRIBED(sct_weapon2);
DESCRIBED(sct_shot);
DESCRIBED(sct_shot2);
DESCRIBED(sct_weapon_reading);
DESCRIBED(sct_weapon2_reading);
DESCRIBED(sct_weapon_state);
NAMED(aim_change, sct_vec2);
// Making a weapon takes as long as fifty calls, so a judge's `recall_value` may let one serve for
// several rounds. It must zero the count before each function.
extern size_t weapons_used;
int reuse_weapon(const type *t, void *value, size_t uses);

// text.c
NAMED_ARRAY(file_text, char, 4096);
NAMED_ARRAY(written_text, char, MAX_TEXT);
NAMED_ARRAY(value_text, char, MAX_TEXT);
NAMED_ARRAY(edited_text, char, MAX_TEXT);
NAMED_ARRAY(message, char, SCT_MAX_MESSAGE_BYTES);
NAMED_ARRAY(setting_name, char, 80);
NAMED_ARRAY(setting_text, char, 80);
NAMED_ARRAY(changes, sct_setting_change, 2);
NAMED(file_size, size_t);
NAMED(text_room, size_t);
NAMED(message_room, size_t);
NAMED(change_count, size_t);
NAMED(setting_index, size_t);
NAMED(setting_total, size_t);
DESCRIBED(sct_setting_info);
// Good weapon files, each NUL-terminated. xtask writes the definitions.
extern const unsigned char *const WEAPON_FILES[];
extern const size_t WEAPON_FILE_COUNT;

#ifndef ONLY_RELEASED
// modifiers.c
NAMED_ARRAY(modifier_name, char, SCT_MAX_NAME_BYTES);
NAMED_ARRAY(event_name, char, SCT_MAX_NAME_BYTES);
NAMED(input, float);
NAMED(weight, float);
NAMED(name_index, size_t);
NAMED(input_total, size_t);
NAMED(event_total, size_t);
DESCRIBED(sct_input_info);
DESCRIBED(sct_event_info);
// An edit of a modifier or an event, or one under `set`, `times` or `plus`. It may be refused.
void make_section_change(setting_name name, setting_text text);

// layers.c
NAMED_ARRAY(file_name, char, 16);
NAMED_ARRAY(file_key, char, 16);
NAMED_ARRAY(number_key, char, 16);
NAMED_ARRAY(lineage, sct_file, 2);
NAMED_ARRAY(layers, sct_file, 2);
NAMED(file_count, size_t);
DESCRIBED(sct_file);
#endif

#endif // TYPES_H
