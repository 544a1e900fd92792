// Scattershot: random directions and weapon spread for game engines.
//
// Every struct is plain data that you own and may copy. There is nothing to set up or free, and
// no call allocates or locks. Give each thread its own generator; the rest can be shared.
//
// # Errors
//
// Arguments are checked when a value is built. Sampling from a built value cannot fail, and
// never gives NaN.
//
// - A function that can fail returns `sct_status`. On failure it draws nothing, and writes
//   nothing but its `message`, if it has one. The calls for many shooters and for editing a file
//   state their own exceptions.
// - A single draw returns its value. Given NULL, or a zero-filled aim or cone, it returns all
//   zeros and draws nothing.
// - A zero-filled `sct_rng` is a good keyed generator. A zero-filled `sct_spread` is no spread.
//   Conditions and settings must start from their `_default` function.
// - Any bytes at all in a struct are memory-safe, and the call ends.
//
// # Pointers
//
// A pointer must be NULL, or aligned for its type and valid for as many values as the call reads
// or writes. No pointer is kept after the call. A single output may be the same object as an
// input. A `stride` is the distance in bytes from one element to the next. It is at least an
// element's size, and keeps its alignment. As a function's argument, 0 means packed. An empty
// buffer may be NULL. A fill that would write over its own generator fails with
// `SCT_ERROR_BAD_BUFFER`.
//
// # Angles
//
// An angle's name gives its unit, and says whether it is a half or a full angle.
//
// # Contents
//
// - Status codes
// - Points, vectors and directions
// - Making and measuring directions
// - Units of angle
// - Aims
// - Directions and aims for the wire
// - Generators
// - Everyday draws
// - Random directions
// - Cones
// - Windows of directions
// - Ricochets
// - Discs
// - Balls
// - Boxes
// - Solid frustums, cylinders and cones
// - Weighted choices
// - Triangle meshes
// - Random rotations
// - The classic methods
// - Spread
// - Fans: spread for 2D games
// - Even sets
// - A whole shot in one call
// - Many shooters in one call
// - Specifying a spread
// - Fitting a spread to holes
// - Predicting a spread
// - Targets in the world
// - Weapon settings
// - Conditions and disturbances
// - Weapon states, which serve 3D and 2D alike
// - Weapons: pellets, bloom and recoil
// - Weapons for 2D games
// - Inputs and events: the game says what is happening, and the weapon's file says what that does
// - The camera, and the recoil that stays in the player's aim
// - A whole weapon's crosshair and hit chances
// - Trial shots
// - Weapon files
// - The list of settings, for editors
// - Settings by name, for consoles, spreadsheets and editors
// - Editing a weapon file
// - Weapons from several files: a file with its parents, and attachments
// - Saving and loading
// - Vector levels
// - The self-test
// - Versions
//
// C99 or C++. Written by `cargo xtask header` from crates/ffi: make changes there.
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef SCATTERSHOT_H
#define SCATTERSHOT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// -------------------------------------------------------------------------------------------------
// Status codes.
// -------------------------------------------------------------------------------------------------

/// `SCT_OK`, or why a call failed. Later versions may add codes.
typedef int32_t sct_status;

/// The call succeeded.
#define SCT_OK 0

/// A value is NaN.
#define SCT_ERROR_NOT_A_NUMBER 1

/// A value is infinite.
#define SCT_ERROR_INFINITE 2

/// A value is zero, a vector has zero length or two points coincide.
#define SCT_ERROR_ZERO 3

/// A value is negative.
#define SCT_ERROR_NEGATIVE 4

/// A value is below its documented limit.
#define SCT_ERROR_TOO_SMALL 5

/// A value is above its documented limit.
#define SCT_ERROR_TOO_LARGE 6

/// Values that must rise, such as the ends of a range, are out of order.
#define SCT_ERROR_OUT_OF_ORDER 7

/// Arrays that belong together differ in length.
#define SCT_ERROR_LENGTH_MISMATCH 8

/// Axes that must span space lie in one plane.
#define SCT_ERROR_COPLANAR 9

/// The time is before that of the last shot or disturbance. If the clock is another one, see
/// `sct_weapon_state_change_clock`.
#define SCT_ERROR_TIME_RUNS_BACKWARD 10

/// Saved data is cut short, or a buffer has no room for it.
#define SCT_ERROR_TOO_SHORT 11

/// Saved data is damaged, or was never saved by this library.
#define SCT_ERROR_DAMAGED 12

/// Saved data or a file comes from a newer version of this library.
#define SCT_ERROR_NEWER 13

/// Data is of another type, such as a 2D file for a 3D weapon, a shot is from another weapon, or a
/// setting that is read as a number is not one.
#define SCT_ERROR_WRONG_KIND 14

/// No shot goes there, or no size of spread gives that share or hit chance.
#define SCT_ERROR_UNREACHABLE 15

/// A setting is given twice, or two settings exclude each other.
#define SCT_ERROR_CONFLICT 16

/// The text is not JSON in UTF-8, or a value has the wrong form.
#define SCT_ERROR_MALFORMED 17

/// No setting, key, choice, input or event has that name.
#define SCT_ERROR_UNKNOWN_NAME 18

/// A Gaussian is sized by a plain half or full angle, or another profile by a sigma.
#define SCT_ERROR_WRONG_PROFILE 19

/// The weapon has no rate of fire.
#define SCT_ERROR_NO_RATE 20

/// A weapon's file, or one that it extends, is not among those given.
#define SCT_ERROR_MISSING_FILE 21

/// A pointer is NULL.
#define SCT_ERROR_NULL_POINTER 64

/// A stride or a count cannot describe a buffer: elements overlap, are misaligned or run past the
/// end of memory.
#define SCT_ERROR_BAD_BUFFER 65

/// A struct, such as an aim or a cone, is zero-filled, or is the value of a failed result in C++.
#define SCT_ERROR_NOT_BUILT 66

/// The header and the library come from versions that do not work together.
#define SCT_ERROR_VERSION_MISMATCH 67

/// Conditions or settings were not started from their `_default` function.
#define SCT_ERROR_NOT_FROM_DEFAULT 68

/// A column of shooters, or a mesh's vertices, has a pointer but a stride of 0.
#define SCT_ERROR_NO_STRIDE 69

/// Room for any message that a call writes to a buffer of yours, with its NUL.
#define SCT_MAX_MESSAGE_BYTES 512

/// A short English description of any status, known or not. Never NULL; do not free it.
const char *sct_status_message(sct_status status);

// -------------------------------------------------------------------------------------------------
// Points, vectors and directions.
//
// A point is a place, a vector is a displacement and a direction is a vector of length 1. They
// are distinct structs, so the compiler refuses one where another is meant.
// -------------------------------------------------------------------------------------------------

/// A place in the plane.
typedef struct sct_point2 {
    float x;
    float y;
} sct_point2;

/// A place in space.
typedef struct sct_point3 {
    float x;
    float y;
    float z;
} sct_point3;

/// A place in the plane, in doubles for a large world.
typedef struct sct_point2d {
    double x;
    double y;
} sct_point2d;

/// A place in space, in doubles for a large world.
typedef struct sct_point3d {
    double x;
    double y;
    double z;
} sct_point3d;

/// A displacement in the plane.
typedef struct sct_vec2 {
    float x;
    float y;
} sct_vec2;

/// A displacement in space.
typedef struct sct_vec3 {
    float x;
    float y;
    float z;
} sct_vec3;

/// A direction in the plane. Those that the library gives have a length within 5e-7 of 1.
typedef struct sct_dir2 {
    float x;
    float y;
} sct_dir2;

/// A direction in space. Those that the library gives have a length within 5e-7 of 1.
typedef struct sct_dir3 {
    float x;
    float y;
    float z;
} sct_dir3;

/// `to - from`: the displacement from one point to another.
sct_vec2 sct_vec2_between(sct_point2 from, sct_point2 to);

/// `to - from`, subtracted in doubles and then rounded.
sct_vec2 sct_vec2_between_f64(sct_point2d from, sct_point2d to);

/// `direction * length`: a displacement along a direction.
sct_vec2 sct_vec2_along(sct_dir2 direction, float length);

/// `point + step`: the point after a displacement.
sct_point2 sct_point2_moved(sct_point2 point, sct_vec2 step);

/// `point + step`, added in doubles.
sct_point2d sct_point2_moved_f64(sct_point2d point, sct_vec2 step);

/// `to - from`: the displacement from one point to another.
sct_vec3 sct_vec3_between(sct_point3 from, sct_point3 to);

/// `to - from`, subtracted in doubles and then rounded.
sct_vec3 sct_vec3_between_f64(sct_point3d from, sct_point3d to);

/// `direction * length`: a displacement along a direction.
sct_vec3 sct_vec3_along(sct_dir3 direction, float length);

/// `point + step`: the point after a displacement.
sct_point3 sct_point3_moved(sct_point3 point, sct_vec3 step);

/// `point + step`, added in doubles.
sct_point3d sct_point3_moved_f64(sct_point3d point, sct_vec3 step);

// -------------------------------------------------------------------------------------------------
// Making and measuring directions.
//
// In 2D an angle is positive from +x toward +y.
//
// You may also fill in a direction by hand. A function that returns a status normalises one that
// is not unit, and refuses zero, NaN and infinity. The others take it as it is.
// -------------------------------------------------------------------------------------------------

/// The direction of any finite vector but zero, however tiny or huge. A vector that is already
/// unit keeps its bits, except that components below 2^-60 become zero.
/// Fails with `SCT_ERROR_ZERO`, `SCT_ERROR_NOT_A_NUMBER` or `SCT_ERROR_INFINITE`.
sct_status sct_dir3_from_vec(sct_dir3 *out, sct_vec3 v);

/// The direction from one point to another, however near or far they are.
/// Fails if a point is NaN or infinite, and with `SCT_ERROR_ZERO` if they coincide.
sct_status sct_dir3_between(sct_dir3 *out, sct_point3 from, sct_point3 to);

/// `sct_dir3_between` for a large world. It subtracts in doubles, so it is as accurate far from
/// the origin as near it.
sct_status sct_dir3_between_f64(sct_dir3 *out, sct_point3d from, sct_point3d to);

/// The angle between two directions, from 0 to pi. Unlike the arccosine of a dot product, it is
/// accurate near both ends.
float sct_dir3_angle_between_rad(sct_dir3 a, sct_dir3 b);

/// `sct_dir3_from_vec` in the plane.
sct_status sct_dir2_from_vec(sct_dir2 *out, sct_vec2 v);

/// `sct_dir3_between` in the plane.
sct_status sct_dir2_between(sct_dir2 *out, sct_point2 from, sct_point2 to);

/// `sct_dir3_between_f64` in the plane.
sct_status sct_dir2_between_f64(sct_dir2 *out, sct_point2d from, sct_point2d to);

/// `sct_dir3_angle_between_rad` in the plane.
float sct_dir2_angle_between_rad(sct_dir2 a, sct_dir2 b);

/// The shorter turn from one direction onto another, from -pi to pi. A half turn is +pi.
float sct_dir2_angle_to_rad(sct_dir2 from, sct_dir2 to);

/// The angle from +x, from -pi to pi. That of -x is +pi.
float sct_dir2_heading_rad(sct_dir2 direction);

/// The direction at an angle from +x. Fails if the angle is NaN or infinite.
sct_status sct_dir2_from_heading(sct_dir2 *out, float heading_rad);

/// A direction turned by an angle. It stays unit, however often it is turned.
/// Fails if the angle is NaN or infinite.
sct_status sct_dir2_rotated(sct_dir2 *out, sct_dir2 direction, float angle_rad);

// -------------------------------------------------------------------------------------------------
// Units of angle.
//
// Every other function takes radians. 180 degrees gives exactly pi as a float rounds it.
// -------------------------------------------------------------------------------------------------

/// Radians from degrees.
float sct_rad_from_degrees(float degrees);

/// Degrees from radians.
float sct_degrees_from_rad(float rad);

/// Radians from milliradians. One spans 10 cm at 100 m.
float sct_rad_from_mrad(float mrad);

/// Milliradians from radians.
float sct_mrad_from_rad(float rad);

/// Radians from minutes of angle. One is a sixtieth of a degree: 1.047 in at 100 yd.
float sct_rad_from_moa(float moa);

/// Minutes of angle from radians.
float sct_moa_from_rad(float rad);

// -------------------------------------------------------------------------------------------------
// Aims.
//
// The `up` that these functions take is a hint, such as the world's up: the aim's own is the
// nearest direction at right angles to forward. Players do look straight up, so a hint that is
// zero, or within 1e-6 rad of parallel to forward, is no error. +y takes its place, or +z when +y
// is parallel too. A NaN or an infinity in any argument is an error.
// -------------------------------------------------------------------------------------------------

/// Where a weapon points: three directions at right angles. Read them freely, and set them with
/// the functions below.
typedef struct sct_aim {
    /// Where a shot with no spread goes.
    sct_dir3 forward;
    /// Where a positive x offset moves a shot.
    sct_dir3 right;
    /// Where a positive y offset moves a shot.
    sct_dir3 up;
} sct_aim;

/// `SCT_RIGHT_HANDED` or `SCT_LEFT_HANDED`. Any other value fails with `SCT_ERROR_TOO_LARGE`.
typedef uint32_t sct_handedness;

/// Right is forward x up, as in Godot and Bevy.
#define SCT_RIGHT_HANDED 0

/// Right is up x forward, as in Unreal and Unity.
#define SCT_LEFT_HANDED 1

/// A right-handed aim along a vector of any length: right is forward x up.
/// Fails with `SCT_ERROR_ZERO` if `forward` is zero.
sct_status sct_aim_init(sct_aim *out, sct_vec3 forward, sct_vec3 up);

/// The left-handed twin of `sct_aim_init`. Unreal and Unity need it, or their recoil is mirrored.
sct_status sct_aim_init_left_handed(sct_aim *out, sct_vec3 forward, sct_vec3 up);

/// An aim along a direction, whose bits it keeps.
sct_status sct_aim_along(sct_aim *out, sct_dir3 forward, sct_vec3 up, sct_handedness handedness);

/// An aim from one point at another. Fails with `SCT_ERROR_ZERO` if they coincide.
sct_status sct_aim_between(sct_aim *out,
                           sct_point3 from,
                           sct_point3 to,
                           sct_vec3 up,
                           sct_handedness handedness);

/// `sct_aim_between` for a large world: it subtracts in doubles.
sct_status sct_aim_between_f64(sct_aim *out,
                               sct_point3d from,
                               sct_point3d to,
                               sct_vec3 up,
                               sct_handedness handedness);

/// An aim from an engine's three axes, which may be scaled or skewed. It keeps the direction of
/// `forward`, takes `up` as the hint, and takes only the handedness from `right`.
/// Fails with `SCT_ERROR_ZERO` if an axis is zero, and with `SCT_ERROR_COPLANAR` unless the three,
/// scaled to length 1, enclose a volume above 1e-6.
sct_status sct_aim_from_axes(sct_aim *out, sct_vec3 forward, sct_vec3 right, sct_vec3 up);

/// The vector that goes `local.x` to the right, `local.y` up and `local.z` forward. So a shape about
/// +z comes to lie along the aim. It is plain arithmetic. A NULL aim, or a zero axis, gives zeros.
sct_vec3 sct_aim_to_world(const sct_aim *aim,
                          sct_vec3 local);

// -------------------------------------------------------------------------------------------------
// Directions and aims for the wire.
//
// The sender and the receiver must both fire from the unpacked value. Every code unpacks to a
// valid value, with the same bits on every target, and packing that again gives the same value.
// The axes, and aims along them, are exact. Packing refuses zero, NaN and infinity.
// -------------------------------------------------------------------------------------------------

/// Packs a 2D direction into 16 bits, to within 0.062 mrad.
sct_status sct_dir2_pack(sct_dir2 direction, uint16_t *code);

/// The 2D direction that a code stands for.
sct_dir2 sct_dir2_unpack(uint16_t code);

/// Packs a direction into 32 bits, to within 0.044 mrad.
sct_status sct_dir3_pack(sct_dir3 direction, uint32_t *code);

/// The direction that a code stands for.
sct_dir3 sct_dir3_unpack(uint32_t code);

/// Packs an aim, with its roll and handedness, into the low 49 bits. Forward is kept to within
/// 0.044 mrad, and right and up to within 0.076.
sct_status sct_aim_pack(const sct_aim *aim, uint64_t *code);

/// The aim that a code stands for. The top 15 bits are ignored.
sct_aim sct_aim_unpack(uint64_t code);

// -------------------------------------------------------------------------------------------------
// Generators.
//
// A generator only makes 64-bit words, and each sampler says how many it draws. Neither kind is
// cryptographic: a client that knows the seed can cancel its spread.
// -------------------------------------------------------------------------------------------------

/// A generator of either kind. Copy it to save its place. Zero-filled, it is a good keyed one.
typedef struct sct_rng {
    /// The kind, and up to four words of state.
    uint64_t private_[5];
} sct_rng;

/// Names a shot's random numbers. Any values will do. A whole shot takes the first word of
/// `sct_rng_keyed` with these three keys. A weapon forks a stream of its own, whose words are
/// unrelated to that one's.
typedef struct sct_shot_key {
    /// One for the whole match.
    uint64_t match_seed;
    /// Who fires.
    uint64_t shooter;
    /// Counts that shooter's shots, over all their weapons.
    uint64_t shot_number;
} sct_shot_key;

/// SplitMix64, started from a hash of three keys: for netcode, rollback, threads and the fastest
/// fills. Any values will do. To use your own generator, pass one of its draws as the seed.
sct_rng sct_rng_keyed(uint64_t seed, uint64_t entity, uint64_t event);

/// xoshiro256++: one long sequence. Any seed will do.
sct_rng sct_rng_seeded(uint64_t seed);

/// The next word.
uint64_t sct_rng_next(sct_rng *rng);

/// Moves on by `words`: at once when keyed, and in tens of microseconds at most when seeded.
sct_status sct_rng_skip(sct_rng *rng, uint64_t words);

/// An unrelated keyed stream, named by the present position of `rng` and by `label`.
/// Draws nothing.
sct_status sct_rng_fork(sct_rng *out, const sct_rng *rng, uint64_t label);

// -------------------------------------------------------------------------------------------------
// Everyday draws.
//
// Each takes one word, and checks its arguments at every call.
// -------------------------------------------------------------------------------------------------

/// Two independent numbers.
typedef struct sct_pair {
    float first;
    float second;
} sct_pair;

/// A uniform float from `low` up to, but never, `high`, in 2^24 steps. The ends are any finite
/// numbers but subnormals. They are at least 1e-12 apart, or equal, which gives that one number.
sct_status sct_random_range(float low, float high, sct_rng *rng, float *out);

/// `sct_random_range`, `count` times.
sct_status sct_fill_range(float low,
                          float high,
                          sct_rng *rng,
                          float *out,
                          size_t count,
                          size_t stride);

/// A uniform integer from 0 to `bound - 1`, for a bound of 1 or more. Nothing is rejected, so the
/// relative bias is up to `bound / 2^64`, which is below 2.4e-10.
sct_status sct_random_below(uint32_t bound, sct_rng *rng, uint32_t *out);

/// `sct_random_below`, `count` times.
sct_status sct_fill_below(uint32_t bound, sct_rng *rng, uint32_t *out, size_t count, size_t stride);

/// 1 with a probability from 0 to 1, to within 2^-63, and otherwise 0.
sct_status sct_random_chance(float probability, sct_rng *rng, uint8_t *out);

/// `sct_random_chance`, `count` times.
sct_status sct_fill_chance(float probability,
                           sct_rng *rng,
                           uint8_t *out,
                           size_t count,
                           size_t stride);

/// A normal number, up to 6.5 deviations from a finite mean. `deviation` is the standard
/// deviation, never the variance: 0, or from 1e-12 to 1e12.
sct_status sct_random_normal(float mean, float deviation, sct_rng *rng, float *out);

/// `sct_random_normal`, `count` times.
sct_status sct_fill_normal(float mean,
                           float deviation,
                           sct_rng *rng,
                           float *out,
                           size_t count,
                           size_t stride);

/// Two independent normal numbers from one word. The first is the one that `sct_random_normal`
/// gives.
sct_status sct_random_normal_pair(float mean, float deviation, sct_rng *rng, sct_pair *out);

/// `sct_random_normal_pair`, `count` times.
sct_status sct_fill_normal_pair(float mean,
                                float deviation,
                                sct_rng *rng,
                                sct_pair *out,
                                size_t count,
                                size_t stride);

/// `sct_fill_normal_pair`, into an array for each component.
sct_status sct_fill_normal_pair_planar(float mean,
                                       float deviation,
                                       sct_rng *rng,
                                       float *first,
                                       float *second,
                                       size_t count);

// -------------------------------------------------------------------------------------------------
// Random directions.
//
// Every fill gives the bits of that many single draws, and leaves the generator where they would.
// -------------------------------------------------------------------------------------------------

/// Uniform on the circle. Draws one word.
sct_dir2 sct_random_dir2(sct_rng *rng);

/// `sct_random_dir2`, `count` times.
sct_status sct_fill_dir2(sct_rng *rng, sct_dir2 *out, size_t count, size_t stride);

/// `sct_fill_dir2`, into an array for each component.
sct_status sct_fill_dir2_planar(sct_rng *rng, float *x, float *y, size_t count);

/// Uniform on the sphere. Draws one word.
sct_dir3 sct_random_dir3(sct_rng *rng);

/// `sct_random_dir3`, `count` times.
sct_status sct_fill_dir3(sct_rng *rng, sct_dir3 *out, size_t count, size_t stride);

/// `sct_fill_dir3`, into an array for each component.
sct_status sct_fill_dir3_planar(sct_rng *rng, float *x, float *y, float *z, size_t count);

// -------------------------------------------------------------------------------------------------
// Cones.
//
// An axis is any finite vector but zero. A half angle is 0, or from 1e-12 to pi, the whole sphere.
// -------------------------------------------------------------------------------------------------

/// Directions about an axis: a cone, a hollow cone or a hemisphere.
typedef struct sct_cone {
    uint32_t private_[13];
} sct_cone;

/// Uniform over the solid angle within `half_angle_rad` of the axis. 0 gives the axis exactly.
sct_status sct_cone_init(sct_cone *out, sct_vec3 axis, float half_angle_rad);

/// Uniform over the solid angle between two half angles: a deliberate near miss.
sct_status sct_cone_hollow(sct_cone *out,
                           sct_vec3 axis,
                           float inner_half_angle_rad,
                           float outer_half_angle_rad);

/// Uniform over the side of a surface that `axis`, its normal, points to.
sct_status sct_cone_hemisphere(sct_cone *out, sct_vec3 axis);

/// A hemisphere with density proportional to the cosine from `axis`: a diffuse bounce.
sct_status sct_cone_cosine_hemisphere(sct_cone *out, sct_vec3 axis);

/// The same shape about another axis, for less than it costs to build.
sct_status sct_cone_with_axis(sct_cone *out, const sct_cone *cone, sct_vec3 axis);

/// One direction. Draws one word.
sct_dir3 sct_cone_sample(const sct_cone *cone, sct_rng *rng);

/// `sct_cone_sample`, `count` times.
sct_status sct_fill_cone(const sct_cone *cone,
                         sct_rng *rng,
                         sct_dir3 *out,
                         size_t count,
                         size_t stride);

/// `sct_fill_cone`, into an array for each component.
sct_status sct_fill_cone_planar(const sct_cone *cone,
                                sct_rng *rng,
                                float *x,
                                float *y,
                                float *z,
                                size_t count);

/// One direction about each of `axes`, such as the surface normals under sparks: the bits of
/// `sct_cone_with_axis` and `sct_cone_sample` for each. An axis that is zero, NaN or infinite falls
/// back to the cone's own. `out` may be `axes` itself, or another field of the same structs; any
/// other overlap fails with `SCT_ERROR_BAD_BUFFER`.
sct_status sct_fill_cone_axes(const sct_cone *cone,
                              sct_rng *rng,
                              const sct_vec3 *axes,
                              size_t axes_stride,
                              sct_dir3 *out,
                              size_t count,
                              size_t stride);

/// `sct_fill_cone_axes`, into an array for each component. None may overlap `axes`.
sct_status sct_fill_cone_axes_planar(const sct_cone *cone,
                                     sct_rng *rng,
                                     const sct_vec3 *axes,
                                     size_t axes_stride,
                                     float *x,
                                     float *y,
                                     float *z,
                                     size_t count);

// -------------------------------------------------------------------------------------------------
// Windows of directions.
//
// A direction is uniform over the window's solid angle, and passes an edge by at most 1e-6 rad.
// Each angle is 0, or from 1e-12 to pi.
// -------------------------------------------------------------------------------------------------

/// So wide and so tall, or part of the way round a cone. Zero-filled, it is not built.
typedef struct sct_window {
    uint32_t private_[14];
} sct_window;

/// Within `half_width_rad` of forward in yaw, about the aim's up, and `half_height_rad` in pitch.
/// The height stops at pi / 2.
sct_status sct_window_init(sct_window *out,
                           const sct_aim *aim,
                           float half_width_rad,
                           float half_height_rad);

/// The part of a hollow cone about forward that is within `half_sweep_rad` either side of the aim's
/// up. An inner angle of 0 gives a whole slice.
sct_status sct_window_sector(sct_window *out,
                             const sct_aim *aim,
                             float half_sweep_rad,
                             float inner_half_angle_rad,
                             float outer_half_angle_rad);

/// One direction. Draws one word.
sct_dir3 sct_window_sample(const sct_window *window, sct_rng *rng);

/// `sct_window_sample`, `count` times.
sct_status sct_fill_window(const sct_window *window,
                           sct_rng *rng,
                           sct_dir3 *out,
                           size_t count,
                           size_t stride);

/// `sct_fill_window`, into an array for each component.
sct_status sct_fill_window_planar(const sct_window *window,
                                  sct_rng *rng,
                                  float *x,
                                  float *y,
                                  float *z,
                                  size_t count);

// -------------------------------------------------------------------------------------------------
// Ricochets.
//
// A direction is uniform over the solid angle that is both within a cone about the mirrored
// direction, and on the side that the normal points to. Nothing piles up along the surface. Every
// sample has a positive dot product with the normal, and passes the rim by at most 2e-6 rad.
// -------------------------------------------------------------------------------------------------

/// One shot on one surface. Zero-filled, it is not built.
typedef struct sct_ricochet {
    uint32_t private_[18];
} sct_ricochet;

/// For a shot that travels along `incoming`. Each vector is any finite one but zero.
/// `half_angle_rad` is 0, which is a mirror, or from 1e-12 to pi, the whole hemisphere. A shot that
/// is already leaving the surface is not mirrored, so for the back of a face, negate the normal.
sct_status sct_ricochet_init(sct_ricochet *out,
                             sct_vec3 incoming,
                             sct_vec3 normal,
                             float half_angle_rad);

/// One direction. Draws one word.
sct_dir3 sct_ricochet_sample(const sct_ricochet *ricochet, sct_rng *rng);

/// `sct_ricochet_sample`, `count` times.
sct_status sct_fill_ricochet(const sct_ricochet *ricochet,
                             sct_rng *rng,
                             sct_dir3 *out,
                             size_t count,
                             size_t stride);

/// `sct_fill_ricochet`, into an array for each component.
sct_status sct_fill_ricochet_planar(const sct_ricochet *ricochet,
                                    sct_rng *rng,
                                    float *x,
                                    float *y,
                                    float *z,
                                    size_t count);

// -------------------------------------------------------------------------------------------------
// Discs.
//
// A sample is a displacement: add it to the centre. Each radius is 0, or from 1e-12 to 1e12, and
// samples pass it by at most 1e-6 of itself.
// -------------------------------------------------------------------------------------------------

/// A disc, annulus or sector. Zero-filled, it has a radius of 0: it draws as usual and gives zeros.
typedef struct sct_disc {
    uint32_t private_[7];
} sct_disc;

/// Uniform over the area within `radius`.
sct_status sct_disc_init(sct_disc *out, float radius);

/// Uniform over the area between two radii. Equal radii give a ring.
sct_status sct_disc_annulus(sct_disc *out, float inner_radius, float outer_radius);

/// The part of an annulus within `half_angle_rad` either side of `facing`, which is normalised if
/// it is not unit. The angle is 0, or from 1e-12 to pi. An inner radius of 0 gives a whole slice.
sct_status sct_disc_sector(sct_disc *out,
                           sct_dir2 facing,
                           float half_angle_rad,
                           float inner_radius,
                           float outer_radius);

/// One displacement. Draws one word.
sct_vec2 sct_disc_sample(const sct_disc *disc, sct_rng *rng);

/// `sct_disc_sample`, `count` times.
sct_status sct_fill_disc(const sct_disc *disc,
                         sct_rng *rng,
                         sct_vec2 *out,
                         size_t count,
                         size_t stride);

/// `sct_fill_disc`, into an array for each component.
sct_status sct_fill_disc_planar(const sct_disc *disc,
                                sct_rng *rng,
                                float *x,
                                float *y,
                                size_t count);

// -------------------------------------------------------------------------------------------------
// Balls.
//
// A sample is a displacement: add it to the centre. Each radius is 0, or from 1e-12 to 1e12, and
// samples pass it by at most 1e-6 of itself.
// -------------------------------------------------------------------------------------------------

/// A ball or a shell. Zero-filled, it has a radius of 0: it draws as usual and gives zeros.
typedef struct sct_ball {
    uint32_t private_[3];
} sct_ball;

/// Uniform over the volume within `radius`.
sct_status sct_ball_init(sct_ball *out, float radius);

/// Uniform over the volume between two radii. Equal radii give the surface of a sphere.
sct_status sct_ball_shell(sct_ball *out, float inner_radius, float outer_radius);

/// One displacement. Draws two words.
sct_vec3 sct_ball_sample(const sct_ball *ball, sct_rng *rng);

/// `sct_ball_sample`, `count` times.
sct_status sct_fill_ball(const sct_ball *ball,
                         sct_rng *rng,
                         sct_vec3 *out,
                         size_t count,
                         size_t stride);

/// `sct_fill_ball`, into an array for each component.
sct_status sct_fill_ball_planar(const sct_ball *ball,
                                sct_rng *rng,
                                float *x,
                                float *y,
                                float *z,
                                size_t count);

// -------------------------------------------------------------------------------------------------
// Boxes.
//
// A sample is a displacement: add it to the centre.
// -------------------------------------------------------------------------------------------------

/// A solid box. Zero-filled, it has no size: it draws as usual and gives zeros.
typedef struct sct_cuboid {
    uint32_t private_[3];
} sct_cuboid;

/// Uniform over the volume. Each size is from the centre to a face: 0, or from 1e-12 to 1e12. No
/// sample passes it. A side of zero gives a rectangle, and two give a line.
sct_status sct_cuboid_init(sct_cuboid *out, float half_x, float half_y, float half_z);

/// One displacement. Draws two words.
sct_vec3 sct_cuboid_sample(const sct_cuboid *cuboid, sct_rng *rng);

/// `sct_cuboid_sample`, `count` times.
sct_status sct_fill_cuboid(const sct_cuboid *cuboid,
                           sct_rng *rng,
                           sct_vec3 *out,
                           size_t count,
                           size_t stride);

/// `sct_fill_cuboid`, into an array for each component.
sct_status sct_fill_cuboid_planar(const sct_cuboid *cuboid,
                                  sct_rng *rng,
                                  float *x,
                                  float *y,
                                  float *z,
                                  size_t count);

// -------------------------------------------------------------------------------------------------
// Solid frustums, cylinders and cones.
//
// A sample is a displacement from the centre of the base. It stays between the ends, and passes
// the side by at most 2e-6 of the larger radius. `sct_aim_to_world` lays it along an aim.
// -------------------------------------------------------------------------------------------------

/// A solid frustum. Zero-filled, it has no size: it draws as usual and gives zeros.
typedef struct sct_frustum {
    uint32_t private_[6];
} sct_frustum;

/// Uniform over the volume about +z, from z = 0 to z = `height`. Each size is 0, or from 1e-12 to
/// 1e12. Equal radii give a cylinder, and a radius of 0 a pointed cone. A height of 0 gives a
/// uniform disc of the larger radius.
sct_status sct_frustum_init(sct_frustum *out, float base_radius, float top_radius, float height);

/// One displacement. Draws two words.
sct_vec3 sct_frustum_sample(const sct_frustum *frustum, sct_rng *rng);

/// `sct_frustum_sample`, `count` times.
sct_status sct_fill_frustum(const sct_frustum *frustum,
                            sct_rng *rng,
                            sct_vec3 *out,
                            size_t count,
                            size_t stride);

/// `sct_fill_frustum`, into an array for each component.
sct_status sct_fill_frustum_planar(const sct_frustum *frustum,
                                   sct_rng *rng,
                                   float *x,
                                   float *y,
                                   float *z,
                                   size_t count);

// -------------------------------------------------------------------------------------------------
// Weighted choices.
//
// An index is chosen in proportion to its weight, in the same time for any number of weights. A
// weight of zero is never chosen, and every other chance is right to within 2^-31. You own the
// table, which has a `uint64_t` for each weight.
// -------------------------------------------------------------------------------------------------

/// Writes `table`, of `count` entries, in linear time. There are up to 2^30 weights, each a finite
/// number from zero up. Fails with `SCT_ERROR_ZERO` if none is above zero. The table must not
/// overlap the weights.
sct_status sct_choice_prepare(uint64_t *table, const float *weights, size_t count, size_t stride);

/// An index below `table_count`, which is the count that the table was prepared with. Draws one
/// word. A table that is empty or zero-filled fails with `SCT_ERROR_NOT_BUILT`.
sct_status sct_random_choice(const uint64_t *table,
                             size_t table_count,
                             sct_rng *rng,
                             uint32_t *out);

/// `sct_random_choice`, `count` times. `out` must not overlap the table.
sct_status sct_fill_choice(const uint64_t *table,
                           size_t table_count,
                           sct_rng *rng,
                           uint32_t *out,
                           size_t count,
                           size_t stride);

// -------------------------------------------------------------------------------------------------
// Triangle meshes.
//
// A point is uniform over the mesh's area, and takes the same steps for any number of triangles.
// Triangles of no area are never chosen. Every draw takes two words.
//
// Describe your buffers in an `sct_mesh`, call `sct_mesh_prepare` once, and then draw. Vertices may
// move afterwards, within their range: points follow them, and each triangle keeps its chance. No
// draw reads outside the buffers, whatever they hold. A fill that would write over any of them
// fails with `SCT_ERROR_BAD_BUFFER`.
// -------------------------------------------------------------------------------------------------

/// Where your triangles are. Start from zeros. With no indices, each triangle has the next three
/// vertices.
typedef struct sct_mesh {
    /// Each coordinate is at most 1e12 in size. Those that no triangle uses are never read.
    const sct_point3 *vertices;
    /// Every index is below this.
    size_t vertex_count;
    /// The size of one of your vertices, in bytes. 0 fails with `SCT_ERROR_NO_STRIDE`.
    size_t vertex_stride;
    /// Three for each triangle, or NULL.
    const uint32_t *indices;
    /// The same in 16 bits. Giving both fails with `SCT_ERROR_CONFLICT`.
    const uint16_t *indices_u16;
    /// Up to 2^30.
    size_t triangle_count;
    /// The bytes from one triangle's first index to the next's, or 0 for packed.
    size_t triangle_stride;
    /// Room for an entry for each triangle. `sct_mesh_prepare` writes it, and draws only read it.
    uint64_t *table;
} sct_mesh;

/// A point on a mesh, with all that is known of it.
typedef struct sct_surface_point {
    /// Where it is, in the space of the vertices.
    sct_point3 point;
    /// The direction of (b - a) x (c - a), for the triangle's corners a, b and c.
    sct_dir3 normal;
    /// The triangle's index.
    uint32_t triangle;
    /// The weight of each corner, for blending colours, texture coordinates or smooth normals.
    /// They add up to exactly 1.
    float weights[3];
} sct_surface_point;

/// Checks every triangle and writes the mesh's table, in linear time. Fails with
/// `SCT_ERROR_TOO_LARGE` if an index is past the last vertex, and with `SCT_ERROR_ZERO` if no
/// triangle has any area. A coordinate below 2^-60 counts as zero, and if that could change a
/// millionth of the area, it fails with `SCT_ERROR_TOO_SMALL`. Until it succeeds, a zero-filled
/// table makes draws fail with `SCT_ERROR_NOT_BUILT`.
sct_status sct_mesh_prepare(const sct_mesh *mesh);

/// One point. Any failure gives zeros.
sct_point3 sct_mesh_sample(const sct_mesh *mesh, sct_rng *rng);

/// The point that `sct_mesh_sample` would give, with its normal and its triangle.
sct_status sct_mesh_surface_point(const sct_mesh *mesh, sct_rng *rng, sct_surface_point *out);

/// `sct_mesh_sample`, `count` times.
sct_status sct_fill_mesh(const sct_mesh *mesh,
                         sct_rng *rng,
                         sct_point3 *out,
                         size_t count,
                         size_t stride);

/// `sct_fill_mesh`, into an array for each component.
sct_status sct_fill_mesh_planar(const sct_mesh *mesh,
                                sct_rng *rng,
                                float *x,
                                float *y,
                                float *z,
                                size_t count);

/// The point and the normal of `sct_mesh_surface_point`, `count` times. The two may be fields of
/// the same structs; any other overlap fails with `SCT_ERROR_BAD_BUFFER`.
sct_status sct_fill_mesh_with_normals(const sct_mesh *mesh,
                                      sct_rng *rng,
                                      sct_point3 *points,
                                      size_t points_stride,
                                      sct_dir3 *normals,
                                      size_t count,
                                      size_t normals_stride);

// -------------------------------------------------------------------------------------------------
// Random rotations.
// -------------------------------------------------------------------------------------------------

/// A rotation, with the scalar part last. Those that the library gives have a length within 5e-7
/// of 1.
typedef struct sct_quat {
    float x;
    float y;
    float z;
    float w;
} sct_quat;

/// Uniform over all orientations, in any handedness. `w` takes either sign. Draws two words.
sct_quat sct_random_rotation(sct_rng *rng);

/// `sct_random_rotation`, `count` times.
sct_status sct_fill_rotations(sct_rng *rng, sct_quat *out, size_t count, size_t stride);

/// `sct_fill_rotations`, into an array for each component.
sct_status sct_fill_rotations_planar(sct_rng *rng,
                                     float *x,
                                     float *y,
                                     float *z,
                                     float *w,
                                     size_t count);

/// `vector`, turned by a rotation of unit length. It is plain arithmetic, and checks nothing.
sct_vec3 sct_quat_rotate(sct_quat rotation, sct_vec3 vector);

// -------------------------------------------------------------------------------------------------
// The classic methods.
//
// The textbook ways, plainly written, to time against the samplers on your own hardware. They
// stand outside the promise of the same bits: some draw a varying number of words, and their last
// bits may change between releases. Those that discard give up after 32 words, so a broken
// generator can neither hang them nor make them return NaN.
// -------------------------------------------------------------------------------------------------

/// What `sct_classic_polar_next` keeps between calls. Zero-filled, it is empty. Empty it when you
/// reseed, because the spare belongs to the generator that made it.
typedef struct sct_polar {
    /// The second normal of the last pair.
    float spare;
    /// Not 0 while `spare` is still to be used.
    uint32_t has_spare;
} sct_polar;

/// A uniform direction from a random angle, with sin and cos. Draws one word.
sct_dir2 sct_classic_dir2_angle(sct_rng *rng);

/// A uniform direction by drawing in the square, discarding points outside the unit circle or
/// within 0.001 of the centre, and normalising. Draws 4/pi words on average. If it gives up, +x.
sct_dir2 sct_classic_dir2_discard(sct_rng *rng);

/// A uniform direction by von Neumann's method: the same discard, with no root and no
/// trigonometry. Draws 4/pi words on average. If it gives up, +x.
sct_dir2 sct_classic_dir2_von_neumann(sct_rng *rng);

/// Two independent standard normals by Box and Muller's method, with sin and cos. They reach 6.66
/// deviations. Draws one word.
sct_vec2 sct_classic_box_muller(sct_rng *rng);

/// Two independent standard normals by Marsaglia's polar method. They reach 9.27 deviations. Draws
/// 4/pi words on average. If it gives up, zeros.
sct_vec2 sct_classic_polar(sct_rng *rng);

/// One standard normal: the spare, which draws nothing, or else the first of a new
/// `sct_classic_polar` pair. A spare that is NaN or infinite is dropped.
float sct_classic_polar_next(sct_polar *polar, sct_rng *rng);

// -------------------------------------------------------------------------------------------------
// Spread.
//
// A spread is a profile, round or square, times a scale for each axis. An offset has the unit of
// the scales: pixels, or metres on a target. A shot goes through its offset on the plane one unit
// ahead of the muzzle, so there a scale is the tangent of an angle, and the group at distance d is
// d times the offset. Each scale is 0, or from 1e-12 to 1e12.
// -------------------------------------------------------------------------------------------------

/// The most radii that `sct_spread_curve` takes.
#define SCT_MAX_CURVE_RADII 17

/// How shots scatter about the aim. Zero-filled, it is no spread.
typedef struct sct_spread {
    uint32_t private_[25];
} sct_spread;

/// A Gaussian with a standard deviation, never a variance, for each axis. It reaches 6.5 sigma.
sct_status sct_spread_gaussian(sct_spread *out, float sigma_x, float sigma_y);

/// A Gaussian cut off at the ellipse of `max_sigmas`, from 1e-6 to 1e12, with no pile on the rim.
sct_status sct_spread_capped(sct_spread *out, float sigma_x, float sigma_y, float max_sigmas);

/// The radius times u^exponent, for a uniform u and an exponent from 0 to 1000: 0 is a ring, 0.5
/// the uniform disc, and 1 is uniform in radius, which crowds the centre.
sct_status sct_spread_power(sct_spread *out, float radius_x, float radius_y, float exponent);

/// A designer's table of 2 to 17 radii that never fall, in units of the scales. The one at index i
/// holds a share i / (count - 1) of the shots, and straight lines join them. The table is copied.
/// Each radius, and each scale times the last radius, has the range of a scale.
sct_status sct_spread_curve(sct_spread *out,
                            float scale_x,
                            float scale_y,
                            const float *radii,
                            size_t count);

/// Uniform in a rectangle, so x and y are independent. A half size of 0 leaves a line, as for
/// sideways noise.
sct_status sct_spread_uniform_box(sct_spread *out, float half_width, float half_height);

/// In a rectangle, with x and y independent. On each axis the density falls in a straight line from
/// the aim to the side, as for the mean of two uniform numbers.
sct_status sct_spread_triangular(sct_spread *out, float half_width, float half_height);

/// The same profile, `factor` times as large: for bloom, stance or range. The factor, and the
/// scales that it gives, have the range of a scale.
sct_status sct_spread_scaled(sct_spread *out, const sct_spread *spread, float factor);

/// The scale along each axis: a Gaussian's sigma, a square's half size, or any other profile's
/// outermost radius.
sct_status sct_spread_scale(const sct_spread *spread, sct_vec2 *scale);

/// One offset. Draws one word.
sct_vec2 sct_spread_offset(const sct_spread *spread, sct_rng *rng);

/// `sct_spread_offset`, `count` times.
sct_status sct_fill_offsets(const sct_spread *spread,
                            sct_rng *rng,
                            sct_vec2 *out,
                            size_t count,
                            size_t stride);

/// `sct_fill_offsets`, into an array for each component.
sct_status sct_fill_offsets_planar(const sct_spread *spread,
                                   sct_rng *rng,
                                   float *x,
                                   float *y,
                                   size_t count);

/// One shot, with the offset's x to the aim's right and its y up. With no spread it is exactly the
/// aim. Draws one word. An aim with a zero axis gives zeros. For speed it trusts any other that you
/// filled in by hand, which the fills would normalise or refuse.
sct_dir3 sct_spread_shot(const sct_spread *spread, const sct_aim *aim, sct_rng *rng);

/// `sct_spread_shot`, `count` times.
sct_status sct_fill_shots(const sct_spread *spread,
                          const sct_aim *aim,
                          sct_rng *rng,
                          sct_dir3 *out,
                          size_t count,
                          size_t stride);

/// `sct_fill_shots`, into an array for each component.
sct_status sct_fill_shots_planar(const sct_spread *spread,
                                 const sct_aim *aim,
                                 sct_rng *rng,
                                 float *x,
                                 float *y,
                                 float *z,
                                 size_t count);

// -------------------------------------------------------------------------------------------------
// Fans: spread for 2D games.
//
// A fan draws an angle about a direction, positive from +x toward +y. Its half angle or sigma is
// 0, or from 1e-12 to pi.
// -------------------------------------------------------------------------------------------------

/// How shots scatter in a plane. Zero-filled, it is no spread.
typedef struct sct_fan {
    uint32_t private_[5];
} sct_fan;

/// Every angle up to `half_angle_rad` either way is equally likely.
sct_status sct_fan_uniform(sct_fan *out, float half_angle_rad);

/// Up to `half_angle_rad` either way, with a density that falls in a straight line from the aim to
/// the edge, as for the mean of two uniform angles.
sct_status sct_fan_triangular(sct_fan *out, float half_angle_rad);

/// A Gaussian with the standard deviation `sigma_rad`. It reaches 6.2 sigma.
sct_status sct_fan_gaussian(sct_fan *out, float sigma_rad);

/// A Gaussian cut off at `max_sigmas` either way, from 1e-6 to 1e12, with no pile at the cuts.
sct_status sct_fan_capped(sct_fan *out, float sigma_rad, float max_sigmas);

/// The same shape, `factor` times as wide. The factor is 0, or from 1e-12 to 1e12.
sct_status sct_fan_scaled(sct_fan *out, const sct_fan *fan, float factor);

/// A Gaussian fan's sigma, or any other's half angle.
sct_status sct_fan_scale(const sct_fan *fan, float *scale_rad);

/// One angle from the aim. Draws one word.
float sct_fan_angle_rad(const sct_fan *fan, sct_rng *rng);

/// `sct_fan_angle_rad`, `count` times.
sct_status sct_fill_fan_angles_rad(const sct_fan *fan,
                                   sct_rng *rng,
                                   float *out,
                                   size_t count,
                                   size_t stride);

/// One shot, turned from `aim`. With no spread it is exactly the aim. Draws one word.
/// An aim that is not unit is normalised; a zero, NaN or infinite one gives zeros and draws nothing.
sct_dir2 sct_fan_shot(const sct_fan *fan,
                      sct_dir2 aim,
                      sct_rng *rng);

/// `sct_fan_shot`, `count` times.
sct_status sct_fill_fan_shots(const sct_fan *fan,
                              sct_dir2 aim,
                              sct_rng *rng,
                              sct_dir2 *out,
                              size_t count,
                              size_t stride);

/// `sct_fill_fan_shots`, into an array for each component.
sct_status sct_fill_fan_shots_planar(const sct_fan *fan,
                                     sct_dir2 aim,
                                     sct_rng *rng,
                                     float *x,
                                     float *y,
                                     size_t count);

// -------------------------------------------------------------------------------------------------
// Even sets.
//
// An even set covers its distribution with no clumps and no gaps. Taken over many sets, the value
// at each index follows the distribution exactly. A set draws one word, whatever its `count`. An
// area gets a sunflower. A circle, a fan or a thin ring gets equal steps. Only the whole set is
// even: a part of it lies in a band, and two fills do not join into one set.
// -------------------------------------------------------------------------------------------------

/// An even set in place of `sct_fill_dir2`: equal steps round the circle.
sct_status sct_fill_dir2_even(sct_rng *rng, sct_dir2 *out, size_t count, size_t stride);

/// `sct_fill_dir2_even`, into an array for each component.
sct_status sct_fill_dir2_even_planar(sct_rng *rng, float *x, float *y, size_t count);

/// An even set in place of `sct_fill_dir3`: fragments with no safe gaps.
sct_status sct_fill_dir3_even(sct_rng *rng, sct_dir3 *out, size_t count, size_t stride);

/// `sct_fill_dir3_even`, into an array for each component.
sct_status sct_fill_dir3_even_planar(sct_rng *rng, float *x, float *y, float *z, size_t count);

/// An even set in place of `sct_fill_cone`.
sct_status sct_fill_cone_even(const sct_cone *cone,
                              sct_rng *rng,
                              sct_dir3 *out,
                              size_t count,
                              size_t stride);

/// `sct_fill_cone_even`, into an array for each component.
sct_status sct_fill_cone_even_planar(const sct_cone *cone,
                                     sct_rng *rng,
                                     float *x,
                                     float *y,
                                     float *z,
                                     size_t count);

/// An even set in place of `sct_fill_disc`.
sct_status sct_fill_disc_even(const sct_disc *disc,
                              sct_rng *rng,
                              sct_vec2 *out,
                              size_t count,
                              size_t stride);

/// `sct_fill_disc_even`, into an array for each component.
sct_status sct_fill_disc_even_planar(const sct_disc *disc,
                                     sct_rng *rng,
                                     float *x,
                                     float *y,
                                     size_t count);

/// An even set in place of `sct_fill_offsets`.
sct_status sct_fill_offsets_even(const sct_spread *spread,
                                 sct_rng *rng,
                                 sct_vec2 *out,
                                 size_t count,
                                 size_t stride);

/// `sct_fill_offsets_even`, into an array for each component.
sct_status sct_fill_offsets_even_planar(const sct_spread *spread,
                                        sct_rng *rng,
                                        float *x,
                                        float *y,
                                        size_t count);

/// An even set in place of `sct_fill_shots`.
sct_status sct_fill_shots_even(const sct_spread *spread,
                               const sct_aim *aim,
                               sct_rng *rng,
                               sct_dir3 *out,
                               size_t count,
                               size_t stride);

/// `sct_fill_shots_even`, into an array for each component.
sct_status sct_fill_shots_even_planar(const sct_spread *spread,
                                      const sct_aim *aim,
                                      sct_rng *rng,
                                      float *x,
                                      float *y,
                                      float *z,
                                      size_t count);

/// An even set in place of `sct_fill_fan_angles_rad`.
sct_status sct_fill_fan_angles_even_rad(const sct_fan *fan,
                                        sct_rng *rng,
                                        float *out,
                                        size_t count,
                                        size_t stride);

/// An even set in place of `sct_fill_fan_shots`.
sct_status sct_fill_fan_shots_even(const sct_fan *fan,
                                   sct_dir2 aim,
                                   sct_rng *rng,
                                   sct_dir2 *out,
                                   size_t count,
                                   size_t stride);

/// `sct_fill_fan_shots_even`, into an array for each component.
sct_status sct_fill_fan_shots_even_planar(const sct_fan *fan,
                                          sct_dir2 aim,
                                          sct_rng *rng,
                                          float *x,
                                          float *y,
                                          size_t count);

// -------------------------------------------------------------------------------------------------
// A whole shot in one call.
//
// Each call here has the bits of four: building the aim, `sct_spread_scaled` by `factor`,
// `sct_rng_keyed` with the key, and `sct_spread_shot`, which draws that stream's first word. It
// fails as they would, such as with `SCT_ERROR_ZERO` for a shooter that stands on its target. A
// factor is 0, or from 1e-12 to 1e12, and 1 leaves the spread alone.
// -------------------------------------------------------------------------------------------------

/// A shot from one point at another, aimed as by `sct_aim_between`.
sct_status sct_spread_shoot_at(const sct_spread *spread,
                               sct_shot_key key,
                               sct_point3 from,
                               sct_point3 to,
                               sct_vec3 up,
                               float factor,
                               sct_handedness handedness,
                               sct_dir3 *shot);

/// The same in a large world, aimed as by `sct_aim_between_f64`.
sct_status sct_spread_shoot_at_f64(const sct_spread *spread,
                                   sct_shot_key key,
                                   sct_point3d from,
                                   sct_point3d to,
                                   sct_vec3 up,
                                   float factor,
                                   sct_handedness handedness,
                                   sct_dir3 *shot);

/// A shot along a vector of any length, aimed as by `sct_aim_init` or its left-handed twin.
sct_status sct_spread_shoot_along(const sct_spread *spread,
                                  sct_shot_key key,
                                  sct_vec3 forward,
                                  sct_vec3 up,
                                  float factor,
                                  sct_handedness handedness,
                                  sct_dir3 *shot);

/// A 2D shot from one point at another, aimed as by `sct_dir2_between`.
sct_status sct_fan_shoot_at(const sct_fan *fan,
                            sct_shot_key key,
                            sct_point2 from,
                            sct_point2 to,
                            float factor,
                            sct_dir2 *shot);

/// The same in a large world, aimed as by `sct_dir2_between_f64`.
sct_status sct_fan_shoot_at_f64(const sct_fan *fan,
                                sct_shot_key key,
                                sct_point2d from,
                                sct_point2d to,
                                float factor,
                                sct_dir2 *shot);

/// A 2D shot along a vector of any length, aimed as by `sct_dir2_from_vec`.
sct_status sct_fan_shoot_along(const sct_fan *fan,
                               sct_shot_key key,
                               sct_vec2 forward,
                               float factor,
                               sct_dir2 *shot);

// -------------------------------------------------------------------------------------------------
// Many shooters in one call.
//
// Shooters are given as columns: a pointer to the first shooter's value, and a stride to the next
// one's. So a column may be an array or a field of an array of structs, with the size of an element
// as its stride, or one value for all with a stride of `SCT_SHARED`. Zero-fill the struct, then set
// what you use. A column whose stride is left at 0 fails with `SCT_ERROR_NO_STRIDE`.
//
// Each shot has the bits of the single call above, whatever the order of the shooters and however
// they are split between calls. A shooter that fails gets a shot of all zeros, and spoils no other.
// Its status goes to `statuses`. If that is NULL, the call writes every shot and then returns the
// first such status.
//
// A call that cannot shoot at all writes nothing. It returns `SCT_ERROR_NULL_POINTER` for a missing
// key or aim, and `SCT_ERROR_BAD_BUFFER` for two kinds of aim at once, or for an output that
// overlaps a column or the other output.
// -------------------------------------------------------------------------------------------------

/// As a column's stride: every shooter has the one value that it points to.
#define SCT_SHARED 1

/// The columns of many shooters.
typedef struct sct_shooters {
    /// The key's first part. It is usually `SCT_SHARED`.
    const uint64_t *match_seed;
    size_t match_seed_stride;
    /// The key's second part.
    const uint64_t *shooter;
    size_t shooter_stride;
    /// The key's third part.
    const uint64_t *shot_number;
    size_t shot_number_stride;
    /// To aim along a vector. Give this, or else one of the two pairs below.
    const sct_vec3 *forward;
    size_t forward_stride;
    /// To aim from one point...
    const sct_point3 *from;
    size_t from_stride;
    /// ...at another.
    const sct_point3 *to;
    size_t to_stride;
    /// To aim from one point in a large world...
    const sct_point3d *from_f64;
    size_t from_f64_stride;
    /// ...at another.
    const sct_point3d *to_f64;
    size_t to_f64_stride;
    /// The factor on the spread. NULL is 1 for all.
    const float *factor;
    size_t factor_stride;
    /// The hint for up. NULL is +y for all.
    const sct_vec3 *up;
    size_t up_stride;
    /// One for all.
    sct_handedness handedness;
} sct_shooters;

/// `sct_shooters` for a 2D game.
typedef struct sct_shooters2 {
    const uint64_t *match_seed;
    size_t match_seed_stride;
    const uint64_t *shooter;
    size_t shooter_stride;
    const uint64_t *shot_number;
    size_t shot_number_stride;
    const sct_vec2 *forward;
    size_t forward_stride;
    const sct_point2 *from;
    size_t from_stride;
    const sct_point2 *to;
    size_t to_stride;
    const sct_point2d *from_f64;
    size_t from_f64_stride;
    const sct_point2d *to_f64;
    size_t to_f64_stride;
    const float *factor;
    size_t factor_stride;
} sct_shooters2;

/// A whole shot for each of `count` shooters, on vector code. `statuses` may be NULL, or else gets
/// `count` statuses, `status_stride` bytes apart: those that the single calls would return.
sct_status sct_spread_shoot_each(const sct_spread *spread,
                                 const sct_shooters *shooters,
                                 sct_dir3 *shots,
                                 size_t count,
                                 size_t stride,
                                 sct_status *statuses,
                                 size_t status_stride);

/// The same for a 2D game.
sct_status sct_fan_shoot_each(const sct_fan *fan,
                              const sct_shooters2 *shooters,
                              sct_dir2 *shots,
                              size_t count,
                              size_t stride,
                              sct_status *statuses,
                              size_t status_stride);

// -------------------------------------------------------------------------------------------------
// Specifying a spread.
//
// These resize a built spread or fan: its profile stays, and so does the ratio of its scales. A
// spread of no size counts as round. `out` may be the input. A `share` is from 1e-12 to 1, and
// below 1 for an uncapped Gaussian. Lengths have the range of a scale, and a distance is not 0.
// -------------------------------------------------------------------------------------------------

/// The most shots that `sct_spread_gaussian_from_group` takes.
#define SCT_MAX_GROUP_SHOTS 30

/// Makes `half_angle_rad`, below pi / 2, the angle from the aim to the rim along the longer axis.
/// For a square that is the middle of a side. A Gaussian, capped or not, fails with
/// `SCT_ERROR_WRONG_PROFILE`: use `sct_spread_with_sigma_angle`, or
/// `sct_spread_with_share_in_half_angle` to place its cap.
sct_status sct_spread_with_half_angle(sct_spread *out,
                                      const sct_spread *spread,
                                      float half_angle_rad);

/// `sct_spread_with_half_angle`, for the angle from rim to rim, which is below pi.
sct_status sct_spread_with_full_angle(sct_spread *out,
                                      const sct_spread *spread,
                                      float full_angle_rad);

/// Makes a Gaussian's larger sigma the tangent of `sigma_rad`, which is below pi / 2. That angle holds
/// 39% of a round, uncapped one. Any other profile fails with `SCT_ERROR_WRONG_PROFILE`.
sct_status sct_spread_with_sigma_angle(sct_spread *out,
                                       const sct_spread *spread,
                                       float sigma_rad);

/// Puts `share` of the shots within `radius` of the aim at `distance`, in the same unit.
/// `SCT_ERROR_UNREACHABLE` if the profile puts that share on the aim itself.
sct_status sct_spread_with_share_in_radius(sct_spread *out,
                                           const sct_spread *spread,
                                           float share,
                                           float radius,
                                           float distance);

/// Puts `share` of the shots within `half_angle_rad` of the aim, which is below pi / 2. A share of
/// 1 places the rim or the cap.
sct_status sct_spread_with_share_in_half_angle(sct_spread *out,
                                               const sct_spread *spread,
                                               float share,
                                               float half_angle_rad);

/// Makes the circle that holds `share` of the shots the same as `other`'s: 0.5 keeps a weapon's
/// typical shot through a change of profile, and 0.95 its crosshair.
sct_status sct_spread_matching(sct_spread *out,
                               const sct_spread *spread,
                               const sct_spread *other,
                               float share);

/// The round Gaussian whose groups of 2 to 30 `shots` average `mean_diameter` at `distance`, in the
/// same unit. A group's diameter is between the centres of its two farthest holes.
sct_status sct_spread_gaussian_from_group(sct_spread *out,
                                          uint32_t shots,
                                          float mean_diameter,
                                          float distance);

/// Puts `share` of the shots within `half_angle_rad` of the aim, either way.
sct_status sct_fan_with_share_in_half_angle(sct_fan *out,
                                            const sct_fan *fan,
                                            float share,
                                            float half_angle_rad);

/// Makes the half angle that holds `share` of the shots the same as `other`'s.
sct_status sct_fan_matching(sct_fan *out, const sct_fan *fan, const sct_fan *other, float share);

// -------------------------------------------------------------------------------------------------
// Fitting a spread to holes.
// -------------------------------------------------------------------------------------------------

/// What a group of holes says of the spread that made it. Every length is over the distance to the
/// target, as a spread's scales are. A size below 1e-12 becomes 0.
typedef struct sct_fit {
    /// The mean of the holes. The sigmas are measured from here.
    sct_vec2 centre;
    /// A round Gaussian's sigma, without bias for any number of holes.
    float sigma;
    /// The low end of the exact 95% confidence interval for that sigma.
    float sigma_low;
    /// Its high end.
    float sigma_high;
    /// Each axis's own sigma, without bias. Where they differ, the pattern is not round.
    sct_vec2 axis_sigmas;
    /// For `sct_spread_curve`, with scales of 1. It follows any round pattern. From 8 holes up it
    /// leaves out strays, which are over four times as far out as the rest reach. It finds one among
    /// 8 holes, two among 16, and one more for each 64.
    float radii[SCT_MAX_CURVE_RADII];
} sct_fit;

/// Fits from 2 to 2^30 holes, in linear time. They are measured on a target at `distance`, in its
/// unit; for offsets on an aim's plane, that is 1. The distance is from 1e-12 to 1e12, and no
/// coordinate or result is above 1e12 in size.
sct_status sct_fit_to_holes(sct_fit *out,
                            const sct_vec2 *holes,
                            size_t count,
                            size_t stride,
                            float distance);

// -------------------------------------------------------------------------------------------------
// Predicting a spread.
//
// Lengths are in the unit of the offsets and measured from the aim, so for shots divide a
// target's place and size by its distance. Targets include their edges. A fan's shot that wraps
// round counts where it ends up. Chances are within 1e-5 of the exact distribution's. Nothing is
// drawn, and a later version may change a result within that bound.
// -------------------------------------------------------------------------------------------------

/// The radius of the smallest circle about the aim that holds at least `fraction` of the shots,
/// from 0 to 1. An uncapped Gaussian has no rim, so it refuses 1.
sct_status sct_spread_radius(const sct_spread *spread, float fraction, float *radius);

/// `sct_spread_radius` on the screen, for a crosshair at the centre of a perspective view.
/// `full_fov_rad` is below pi and spans `screen_pixels`: give both vertically or both horizontally.
sct_status sct_spread_radius_pixels(const sct_spread *spread,
                                    float fraction,
                                    float full_fov_rad,
                                    float screen_pixels,
                                    float *radius_pixels);

/// The chance that a shot lands within `radius` of `centre`.
sct_status sct_spread_hit_disc(const sct_spread *spread,
                               sct_vec2 centre,
                               float radius,
                               float *chance);

/// The chance that a shot lands in the rectangle with these corners.
sct_status sct_spread_hit_rect(const sct_spread *spread,
                               sct_vec2 min_corner,
                               sct_vec2 max_corner,
                               float *chance);

/// The largest factor for `sct_spread_scaled` at which `sct_spread_hit_disc` gives at least
/// `chance`, from 1e-6 to 1, or `SCT_ERROR_UNREACHABLE` if none does. A target beside the aim is
/// also missed by a spread that is too tight, so smaller factors need not do.
sct_status sct_spread_max_factor_for_disc(const sct_spread *spread,
                                          sct_vec2 centre,
                                          float radius,
                                          float chance,
                                          float *factor);

/// `sct_spread_max_factor_for_disc`, for a rectangle.
sct_status sct_spread_max_factor_for_rect(const sct_spread *spread,
                                          sct_vec2 min_corner,
                                          sct_vec2 max_corner,
                                          float chance,
                                          float *factor);

/// The smallest angle either side of the aim that holds at least `share` of the shots, from 0 to 1.
/// It is at most pi. An uncapped Gaussian has no edge, so it refuses 1.
sct_status sct_fan_half_angle(const sct_fan *fan, float share, float *half_angle_rad);

/// The chance that a shot flies between two angles, each within a turn of the aim.
sct_status sct_fan_hit_interval(const sct_fan *fan, float from_rad, float to_rad, float *chance);

/// `sct_spread_max_factor_for_disc`, for `sct_fan_scaled` and `sct_fan_hit_interval`.
sct_status sct_fan_max_factor_for_interval(const sct_fan *fan,
                                           float from_rad,
                                           float to_rad,
                                           float chance,
                                           float *factor);

// -------------------------------------------------------------------------------------------------
// Targets in the world.
//
// A target's place is the vector to it from the muzzle, as `sct_vec3_between` gives it, and a
// radius is in the same unit. No call here draws from a generator of yours.
// -------------------------------------------------------------------------------------------------

/// The offset whose shot passes through a point: where it is on the plane one unit ahead, with x to
/// the aim's right and y up. A point behind the muzzle, or so nearly beside it that the offset would
/// reach 1e12, fails with `SCT_ERROR_UNREACHABLE`.
sct_status sct_aim_offset_of(const sct_aim *aim,
                             sct_vec3 muzzle_to_point,
                             sct_vec2 *offset);

/// The chance that a shot along `aim` hits a sphere, at any angle and any range. It is 0 for a sphere
/// behind the muzzle, and 1 from inside. It is within 1e-3 of the exact chance, and a later version
/// may change it within that bound.
sct_status sct_spread_hit_sphere(const sct_spread *spread,
                                 const sct_aim *aim,
                                 sct_vec3 muzzle_to_centre,
                                 float radius,
                                 float *chance);

/// For games that roll first: a shot that misses a sphere if `hits` is 0, and otherwise hits it. The
/// shot follows the spread, given that outcome, and clears the edge by 1e-6 rad. Its words come from
/// a stream that `key` names, which is not the one that `sct_rng_keyed` gives.
///
/// It tries up to 512 ordinary shots, then searches along 512 angles. That finds an outcome however
/// unlikely it is, unless it is confined to a sliver narrower than 1/256 of a turn. With none, it
/// fails with `SCT_ERROR_UNREACHABLE`.
sct_status sct_spread_certain_shot_for_sphere(const sct_spread *spread,
                                              sct_shot_key key,
                                              const sct_aim *aim,
                                              sct_vec3 muzzle_to_centre,
                                              float radius,
                                              uint32_t hits,
                                              sct_dir3 *shot);

/// The same, for the target of `sct_spread_hit_rect`. Its corners are offsets.
sct_status sct_spread_certain_shot_for_rect(const sct_spread *spread,
                                            sct_shot_key key,
                                            const sct_aim *aim,
                                            sct_vec2 min_corner,
                                            sct_vec2 max_corner,
                                            uint32_t hits,
                                            sct_dir3 *shot);

// -------------------------------------------------------------------------------------------------
// Weapon settings.
//
// Start from `sct_weapon_settings_default`, or `sct_weapon2_settings_default` in a 2D game, and
// change what you need. The default is one pellet that goes exactly along the aim. Settings that
// start from zeros fail with `SCT_ERROR_NOT_FROM_DEFAULT`, as does such a `bloom` or `recoil`.
//
// In 3D an offset lies on the plane one unit ahead of the muzzle, x to the right and y up. In 2D
// it is an angle in radians, positive from +x toward +y. In the two lists each number is from -pi
// to pi, and counts as zero below 1e-12. The lists are copied when the weapon is built. An
// empty one must be NULL, so that a count cannot be forgotten.
// -------------------------------------------------------------------------------------------------

/// The most pellets in a shot, whatever the pattern.
#define SCT_MAX_PELLETS 256

/// The most kicks in a recoil pattern.
#define SCT_MAX_KICKS 128

/// The most keys in a heat curve.
#define SCT_MAX_CURVE_KEYS 16

/// How pellets share out `pellet_spread`. An unknown value fails with `SCT_ERROR_TOO_LARGE`.
typedef uint32_t sct_pattern;

/// Each pellet is drawn by itself, so there are clumps and gaps.
#define SCT_PATTERN_INDEPENDENT 0

/// The pellets cover the profile evenly: a sunflower in 3D, a comb in 2D. Each shot is turned and
/// jittered, so that the pellets of many shots together follow the profile.
#define SCT_PATTERN_EVEN 1

/// Each pellet takes its offset from the table, with `pellet_spread` as jitter.
#define SCT_PATTERN_TABLE 2

/// The pellets of one shot.
typedef struct sct_pellets {
    /// From 1, the default, to `SCT_MAX_PELLETS`. A centre pellet counts.
    uint32_t count;
    /// Independent by default.
    sct_pattern pattern;
    /// If not 0, pellet 0 goes through the shot's centre, leaving the others to the pattern.
    uint32_t centre;
    /// If not 0, bloom and the multiplier scale only the shared error, and not the pattern too.
    uint32_t keep_size;
} sct_pellets;

/// One key of an `sct_heat_curve`.
typedef struct sct_heat_key {
    /// From 0 to 1, and above that of the key before.
    float heat;
    /// The curve's value there.
    float value;
} sct_heat_key;

/// A value for each heat: straight between keys, and flat before the first and after the last.
typedef struct sct_heat_curve {
    /// At most `SCT_MAX_CURVE_KEYS`. With 0 the curve is not used, and its keys must be zeros.
    uint32_t count;
    /// Those past `count` are ignored.
    sct_heat_key keys[SCT_MAX_CURVE_KEYS];
} sct_heat_curve;

/// How the spreads grow under fire. Shots add heat, from 0 to 1, and the heat sets their scale.
///
/// A curve or a half-life takes the place of the settings that it names. Unless those have their
/// defaults, building the weapon fails with `SCT_ERROR_CONFLICT`.
typedef struct sct_bloom {
    /// The scale when cold: 0, or from 1e-12 to 1000. 1 by default.
    float min_scale;
    /// The scale at full heat, from `min_scale` to 1000, with a straight line between. 1 by default.
    float max_scale;
    /// What a shot adds once it has left: 0, the default, or from 1e-12 to 1.
    float heat_per_shot;
    /// How long after a shot the heat starts to fall. 150 ms by default.
    uint32_t cool_delay_us;
    /// How long full heat then takes to reach zero, at a steady rate. 500 ms by default.
    uint32_t cool_us;
    /// A first shot, or one at least this long after the last shot or added heat, has no shared
    /// error from bloom. 0, the default, turns that off.
    uint32_t exact_after_us;
    /// No shot is exact with a multiplier above this, such as in mid-air. From 0 to 1000, which is
    /// the default.
    float exact_max_multiplier;
    /// In place of `cool_us`: the heat halves in this time. 0, the default, turns that off.
    uint32_t cool_half_life_us;
    /// A term that each shot adds for an instant, to linger as those of `sct_conditions` do: 0, the
    /// default, or from 1e-12 to 1000. It needs `term_half_life_us`.
    float shot_term;
    /// Terms linger: the scale that they give a cold weapon, sqrt(1 + terms^2), halves in this
    /// time, but never falls below that of the present ones. With 0, the default, they end at once.
    uint32_t term_half_life_us;
    /// A term that is always present, for a modifier to give: 0, the default, or from 1e-12 to 1000.
    float term;
    /// In place of the scales and the curves: the size that the shared error grows to, from 1e-12
    /// to pi. Sustained fire reaches it, since cooling comes off first. 0, the default, turns that
    /// off. Each size is in the terms that a file gave the spread in, or else is a scale.
    float max_size;
    /// In place of `heat_per_shot`: the size that a shot adds. It needs `max_size`.
    float size_per_shot;
    /// In place of `cool_us`: the size that is lost in a second, up to 1000. It needs `max_size`.
    float cool_speed;
    /// The added size that bloom rises to at once, and cools no further than. It needs `max_size`.
    float floor;
    /// In place of `min_scale` and `max_scale`: the scale at each heat, which may rise or fall.
    /// Each value is 0, or from 1e-12 to 1000.
    sct_heat_curve scale_curve;
    /// In place of `heat_per_shot`: what a shot adds at each heat. Each value is 0, or from 1e-12
    /// to 1.
    sct_heat_curve heat_per_shot_curve;
    /// In place of `cool_us` and `cool_half_life_us`: the heat lost in a second at each heat. Each
    /// value is 0, or from 1e-6 to 1000.
    sct_heat_curve cooling_curve;
    /// Set by the `_default` function, so that a zero-filled struct is refused.
    uint32_t mark_;
} sct_bloom;

/// How the kicks rise, repeat and recover.
///
/// By default a kick is instant. After a delay the recoil fades to zero over `recover_us`, and
/// the list then starts again. Each of the three can be given a rate of its own.
typedef struct sct_recoil {
    /// Past the end of the list, this many of its last kicks repeat in a loop, or all of them if it
    /// has fewer. With 0 only the noise goes on. 1 by default.
    uint32_t repeat_last;
    /// The recoil stops at this size along each axis: from 1e-12 to pi. 1 by default.
    float limit;
    /// How long after a shot the recovery starts. 150 ms by default.
    uint32_t recover_delay_us;
    /// How long any recoil then takes to fade to zero, at a steady speed, and the list to start
    /// again. 300 ms by default.
    uint32_t recover_us;
    /// A kick adds speed: half of it has arrived after this time, and so on. With 0, the default,
    /// it is instant. For a speed v that decays as e^(-bt), the kick is v / b.
    uint32_t rise_half_life_us;
    /// In place of the fade: the recoil halves in this time. 0, the default, turns that off.
    uint32_t recover_half_life_us;
    /// In place of the fade, and on top of any half-life: the recoil moves this far toward zero in
    /// a second. 0, the default, or from 1e-12 to 1000.
    float recover_speed;
    /// The recoil stops at this length too: from 1e-12 to pi. 0, the default, turns that off.
    float length_limit;
    /// How long after a shot the place in the list of kicks starts to rewind. 0 by default.
    uint32_t rewind_delay_us;
    /// In place of starting the list again: the place halves in this time, so that taps stay near
    /// the start. 0, the default, turns that off.
    uint32_t rewind_half_life_us;
    /// In place of starting the list again, and on top of any half-life: the place goes back this
    /// many kicks in a second. 0, the default, or from 1e-12 to 1000.
    float rewind_speed;
    /// In place of `limit`, sideways: from 1e-12 to pi. 0, the default, turns that off.
    float limit_x;
    /// The same, up and down.
    float limit_y;
    /// The share of each kick and its noise that never returns, from 0, the default, to 1. It is no
    /// part of the recoil: the game adds it to the player's aim.
    float stays;
    /// Kicks keep to one side, which is random at the start of a spray, and flips after a shot with
    /// this chance: from 1e-12 to 1. With 0, the default, each goes to the side that the list gives.
    float flip_chance;
    /// Set by the `_default` function, so that a zero-filled struct is refused.
    uint32_t mark_;
} sct_recoil;

/// A weapon's tuning, checked. It holds no pointers, and any number of guns can share one.
typedef struct sct_weapon {
    uint32_t private_[1028];
} sct_weapon;

/// All that `sct_weapon_init` takes.
typedef struct sct_weapon_settings {
    /// The error that all pellets of a shot share. A rifle needs no other spread.
    sct_spread spread;
    /// Each pellet's own offset from the shot's centre. With a table, it is the jitter.
    sct_spread pellet_spread;
    /// For `SCT_PATTERN_TABLE`, an offset for each pellet but a centre one. With the default
    /// pattern there must be none, and an even pattern does not read them.
    const sct_vec2 *pellet_table;
    /// The length of `pellet_table`.
    size_t pellet_table_count;
    /// What each shot of a spray adds to the recoil.
    const sct_vec2 *kicks;
    /// The length of `kicks`: at most `SCT_MAX_KICKS`.
    size_t kick_count;
    /// A random offset added with every shot's kick, even where the list has none.
    sct_spread kick_noise;
    /// How many pellets there are, and how they are laid out.
    sct_pellets pellets;
    /// How the spreads grow under fire.
    sct_bloom bloom;
    /// How the kicks repeat and recover.
    sct_recoil recoil;
    /// Shots in a minute, for `sct_weapon_next_shot`: from 0.1 to 60,000. With 0, the default, the
    /// game keeps the time.
    float rate;
    /// If not 0, the recoil turns the aim by angles, and the spreads are about the turned aim. Kicks,
    /// their noise and their limits are then radians to the right and up. It is 0 by default, and
    /// on in a version 2 file. A 2D weapon's recoil is always an angle, and ignores this.
    uint32_t recoil_angles;
    /// A weapon whose modifiers and events this one has too, or NULL for none. Only a file or an edit
    /// makes any.
    const sct_weapon *modifiers_of;
} sct_weapon_settings;

typedef struct sct_weapon2 {
    uint32_t private_[968];
} sct_weapon2;

/// `sct_weapon_settings` for a 2D game, with fans for spreads and radians for offsets.
typedef struct sct_weapon2_settings {
    sct_fan spread;
    sct_fan pellet_spread;
    const float *pellet_table_rad;
    size_t pellet_table_count;
    const float *kicks_rad;
    size_t kick_count;
    sct_fan kick_noise;
    sct_pellets pellets;
    sct_bloom bloom;
    sct_recoil recoil;
    float rate;
    uint32_t recoil_angles;
    const sct_weapon2 *modifiers_of;
} sct_weapon2_settings;

// -------------------------------------------------------------------------------------------------
// Conditions and disturbances.
// -------------------------------------------------------------------------------------------------

/// How many terms conditions have.
#define SCT_MAX_TERMS 4

/// Stance, movement, grips and perks, for one shot, reading or disturbance, in 3D or 2D. Start from
/// `sct_conditions_default`. Any others fail with `SCT_ERROR_NOT_FROM_DEFAULT`.
///
///     size = spread x sqrt(bloom^2 + terms^2) x multiplier + flat
///
/// They count as having held since the state last changed. To change them in mid-recovery without
/// a jump, see `sct_weapon_disturb`.
typedef struct sct_conditions {
    /// A factor on the spreads, from 0 to 1000.
    float multiplier;
    /// Added to the shared error's size on each axis, which stops at zero. It is an offset, from
    /// -pi to pi. A spread of no size becomes a uniform disc or fan.
    float flat;
    /// A factor on each kick and its noise, from 0 to 1000.
    float recoil;
    /// A factor on how fast heat and lingering terms fall, from 0 to 1000. Delays stay as they are.
    float recovery;
    /// The same, for the recoil and the place in the list of kicks.
    float recoil_recovery;
    /// Such as for driving and for turning a turret, each from -1000 to 1000. They are on the scale
    /// of bloom, and linger if the weapon has a `bloom.term_half_life_us`.
    float terms[SCT_MAX_TERMS];
    /// Set by the `_default` function, so that a zero-filled struct is refused.
    uint32_t mark_;
} sct_conditions;

/// Landing, being hit, turning or drawing the weapon. Zero-filled, it adds nothing.
typedef struct sct_disturbance {
    /// Added to the heat, which stays within 0 to 1. From -1 to 1.
    float heat;
    /// The heat is then raised to at least this, from 0 to 1.
    float min_heat;
    /// Added to the recoil as a shot's kick would be, with no noise and no step along the list.
    /// Each number is from -pi to pi.
    sct_vec2 kick;
} sct_disturbance;

/// `sct_disturbance` for a 2D game.
typedef struct sct_disturbance2 {
    float heat;
    float min_heat;
    float kick_rad;
} sct_disturbance2;

/// Conditions that change nothing: each factor is 1, and the rest are 0.
sct_conditions sct_conditions_default(void);

// -------------------------------------------------------------------------------------------------
// Weapon states, which serve 3D and 2D alike.
// -------------------------------------------------------------------------------------------------

/// What one gun remembers, in 3D or 2D: its heat, its recoil and the game's inputs. Rollback is a
/// copy. Zero-filled, it is a rested weapon with every input at 0, whatever the time.
typedef struct sct_weapon_state {
    uint64_t private_[32];
} sct_weapon_state;

/// When the last shot was fired, or `INT64_MIN` if none was. For the next, see
/// `sct_weapon_next_shot`.
sct_status sct_weapon_state_last_shot(const sct_weapon_state *state, int64_t *time_us);

/// When a shot, an input or an event last changed it, or `INT64_MIN` if none has. None can come
/// before then.
sct_status sct_weapon_state_last_change(const sct_weapon_state *state, int64_t *time_us);

/// Moves a state to another clock, as after loading a saved game. The moment that was `old_time_us`
/// is now `new_time_us`, and the gun goes on from there just as it would have. It fails if
/// `old_time_us` is over a second before the last change, or if the time of that change would
/// overflow.
sct_status sct_weapon_state_change_clock(sct_weapon_state *state,
                                         int64_t old_time_us,
                                         int64_t new_time_us);

// -------------------------------------------------------------------------------------------------
// Weapons: pellets, bloom and recoil.
//
// A weapon is built once and never changes. Each gun in the world has a state, which changes only
// when it fires, or is told of an input or an event. A shot is a pure function of those two, the time, the aim, a
// multiplier or other conditions, and a key, so every peer finds the same pellets. No call here
// draws from a generator of yours.
//
// Times are microseconds on any clock of yours. A multiplier, from 0 to 1000, scales the spreads
// for stance, movement or sights; 1 leaves them alone.
// -------------------------------------------------------------------------------------------------

/// One shot. The weapon that fired it turns it into pellets, at any later time.
typedef struct sct_shot {
    uint32_t private_[25];
} sct_shot;

/// How a shot fired at some moment would go: for the camera, the crosshair and hit chances.
typedef struct sct_weapon_reading {
    /// The shared error, after bloom and the conditions. For an exact shot, only terms and a flat
    /// amount give it any size.
    sct_spread spread;
    /// Each pellet's own spread, times `pellet_scale`.
    sct_spread pellet_spread;
    /// The factor on the pellets' spread and table: bloom and the terms times the multiplier, or 1
    /// if they keep their size.
    float pellet_scale;
    /// How many pellets the shot has.
    uint32_t pellet_count;
    /// From 0 to 1.
    float heat;
    /// How far from the aim the shot's group is: an offset, or with `recoil_angles`, radians to the
    /// right and up. `sct_weapon_view` turns an aim by it.
    sct_vec2 recoil;
} sct_weapon_reading;

/// One pellet, with no spread, bloom or recoil.
sct_weapon_settings sct_weapon_settings_default(void);

/// The status that `sct_weapon_init` would give. On failure `message`, which may be NULL, gets the
/// first bad setting's path, its value and what is allowed. It is NUL-terminated UTF-8, cut to fit;
/// `SCT_MAX_MESSAGE_BYTES` is enough.
sct_status sct_weapon_settings_check(const sct_weapon_settings *settings,
                                     char *message,
                                     size_t message_capacity);

/// Checks the settings and copies them, lists included. If it fails, `sct_weapon_settings_check`
/// says why.
sct_status sct_weapon_init(sct_weapon *out, const sct_weapon_settings *settings);

/// A hash of the tuning, for peers to compare. It is the same on every target, and not
/// cryptographic. Only NULL and a zero-filled weapon give 0.
uint64_t sct_weapon_hash(const sct_weapon *weapon);

/// How many pellets a shot has, unless a modifier changes that: never over `SCT_MAX_PELLETS`. NULL
/// and a zero-filled weapon give 0.
size_t sct_weapon_pellet_count(const sct_weapon *weapon);

/// How many pellets this shot has: never over `SCT_MAX_PELLETS`. NULL and a zero-filled shot give 0.
size_t sct_shot_pellet_count(const sct_shot *shot);

/// The spreads and the recoil that a shot fired at `time_us` would have. A time up to a second
/// before the state's last change reads as the moment just after it, and an earlier one fails with
/// `SCT_ERROR_TIME_RUNS_BACKWARD`.
sct_status sct_weapon_read(const sct_weapon *weapon,
                           const sct_weapon_state *state,
                           int64_t time_us,
                           float multiplier,
                           sct_weapon_reading *reading);

/// Fires one shot as `sct_weapon_read` describes it, then adds its heat and kick to `state`. `aim`
/// is the player's own, without recoil. A time before the state's last change fails with
/// `SCT_ERROR_TIME_RUNS_BACKWARD`; the same time is allowed.
sct_status sct_weapon_fire(const sct_weapon *weapon,
                           sct_weapon_state *state,
                           const sct_aim *aim,
                           int64_t time_us,
                           float multiplier,
                           sct_shot_key key,
                           sct_shot *shot);

/// `sct_weapon_read`, under any conditions.
sct_status sct_weapon_read_with(const sct_weapon *weapon,
                                const sct_weapon_state *state,
                                int64_t time_us,
                                const sct_conditions *conditions,
                                sct_weapon_reading *reading);

/// `sct_weapon_fire`, under any conditions.
sct_status sct_weapon_fire_with(const sct_weapon *weapon,
                                sct_weapon_state *state,
                                const sct_aim *aim,
                                int64_t time_us,
                                const sct_conditions *conditions,
                                sct_shot_key key,
                                sct_shot *shot);

/// Brings `state` up to `time_us` under `conditions`, then disturbs it without a shot. Heat that is
/// added starts the cooling's delay and the wait for an exact shot again, and a kick does the same
/// for the recoil's recovery. Its time follows the rule of `sct_weapon_fire`.
///
/// To change to another weapon or other rates in the conditions without a jump, call this on the old
/// weapon, with the old conditions and a zero-filled disturbance.
sct_status sct_weapon_disturb(const sct_weapon *weapon,
                              sct_weapon_state *state,
                              int64_t time_us,
                              const sct_conditions *conditions,
                              const sct_disturbance *disturbance);

/// One pellet, with the bits that `sct_weapon_fill_pellets` gives it. A rifle's bullet is pellet 0.
/// A shot from a weapon with other tuning fails with `SCT_ERROR_WRONG_KIND`.
sct_status sct_weapon_pellet(const sct_weapon *weapon,
                             const sct_shot *shot,
                             size_t index,
                             sct_dir3 *pellet);

/// Every pellet of a shot. `count` must be `sct_shot_pellet_count`, and `out` must lie clear of
/// the weapon and the shot.
sct_status sct_weapon_fill_pellets(const sct_weapon *weapon,
                                   const sct_shot *shot,
                                   sct_dir3 *out,
                                   size_t count,
                                   size_t stride);

// -------------------------------------------------------------------------------------------------
// Weapons for 2D games.
//
// Each call is the twin of the one above, with fans for spreads and radians for offsets.
// -------------------------------------------------------------------------------------------------

typedef struct sct_shot2 {
    uint32_t private_[18];
} sct_shot2;

typedef struct sct_weapon2_reading {
    sct_fan spread;
    sct_fan pellet_spread;
    float pellet_scale;
    uint32_t pellet_count;
    float heat;
    float recoil_rad;
} sct_weapon2_reading;

sct_weapon2_settings sct_weapon2_settings_default(void);

sct_status sct_weapon2_settings_check(const sct_weapon2_settings *settings,
                                      char *message,
                                      size_t message_capacity);

sct_status sct_weapon2_init(sct_weapon2 *out, const sct_weapon2_settings *settings);

uint64_t sct_weapon2_hash(const sct_weapon2 *weapon);

size_t sct_weapon2_pellet_count(const sct_weapon2 *weapon);

size_t sct_shot2_pellet_count(const sct_shot2 *shot);

sct_status sct_weapon2_read(const sct_weapon2 *weapon,
                            const sct_weapon_state *state,
                            int64_t time_us,
                            float multiplier,
                            sct_weapon2_reading *reading);

/// An aim that is not unit is normalised; a zero, NaN or infinite one is an error.
sct_status sct_weapon2_fire(const sct_weapon2 *weapon,
                            sct_weapon_state *state,
                            sct_dir2 aim,
                            int64_t time_us,
                            float multiplier,
                            sct_shot_key key,
                            sct_shot2 *shot);

sct_status sct_weapon2_read_with(const sct_weapon2 *weapon,
                                 const sct_weapon_state *state,
                                 int64_t time_us,
                                 const sct_conditions *conditions,
                                 sct_weapon2_reading *reading);

sct_status sct_weapon2_fire_with(const sct_weapon2 *weapon,
                                 sct_weapon_state *state,
                                 sct_dir2 aim,
                                 int64_t time_us,
                                 const sct_conditions *conditions,
                                 sct_shot_key key,
                                 sct_shot2 *shot);

sct_status sct_weapon2_disturb(const sct_weapon2 *weapon,
                               sct_weapon_state *state,
                               int64_t time_us,
                               const sct_conditions *conditions,
                               const sct_disturbance2 *disturbance);

sct_status sct_weapon2_pellet(const sct_weapon2 *weapon,
                              const sct_shot2 *shot,
                              size_t index,
                              sct_dir2 *pellet);

sct_status sct_weapon2_fill_pellets(const sct_weapon2 *weapon,
                                    const sct_shot2 *shot,
                                    sct_dir2 *out,
                                    size_t count,
                                    size_t stride);

// -------------------------------------------------------------------------------------------------
// Inputs and events: the game says what is happening, and the weapon's file says what that does.
//
// A name is NUL-terminated. One that the weapon does not have fails with `SCT_ERROR_UNKNOWN_NAME`,
// and a time before the state's last change with `SCT_ERROR_TIME_RUNS_BACKWARD`. No call here draws
// a word.
// -------------------------------------------------------------------------------------------------

/// The most modifiers of a weapon.
#define SCT_MAX_MODIFIERS 32

/// Room for the name of any modifier or event, with its NUL.
#define SCT_MAX_NAME_BYTES 32

/// An input that a weapon takes, for a menu or an editor.
typedef struct sct_input_info {
    /// NUL-terminated UTF-8.
    char name[SCT_MAX_NAME_BYTES];
    /// Not 0 for a quantity such as a speed, which a curve reads. Any other is from 0 to 1.
    uint32_t has_curve;
    /// The least value that makes any difference, or 0 if that is less.
    float min;
    /// The most.
    float max;
} sct_input_info;

/// An event that a weapon has.
typedef struct sct_event_info {
    /// NUL-terminated UTF-8.
    char name[SCT_MAX_NAME_BYTES];
} sct_event_info;

/// Gives a modifier its input, from `time_us` on: 1 for crouched, say, or a speed. Every input
/// starts at 0. It may be called on every tick, and setting the value that it has changes nothing.
///
/// `value` is from 0 to 1, or from -1e9 to 1e9 if a curve reads it. A state holds 32 inputs that are
/// not 0, where one that is neither 0 nor 1 counts twice while it blends.
sct_status sct_weapon_set_input(const sct_weapon *weapon,
                                sct_weapon_state *state,
                                int64_t time_us,
                                const char *name,
                                float value);

/// The same, in 2D.
sct_status sct_weapon2_set_input(const sct_weapon2 *weapon,
                                 sct_weapon_state *state,
                                 int64_t time_us,
                                 const char *name,
                                 float value);

/// Tells a gun of one of its file's events, such as a landing. Heat that is added starts the
/// cooling's delay and the wait for an exact shot again, and a kick does the same for the recoil.
sct_status sct_weapon_event(const sct_weapon *weapon,
                            sct_weapon_state *state,
                            int64_t time_us,
                            const char *name);

/// The same, in 2D.
sct_status sct_weapon2_event(const sct_weapon2 *weapon,
                             sct_weapon_state *state,
                             int64_t time_us,
                             const char *name);

/// How much a modifier counts at `time_us`: from 0 to 1, or more if it stacks. The camera's zoom can
/// follow that of the sights. Its time follows the rule of `sct_weapon_read`.
sct_status sct_weapon_weight(const sct_weapon *weapon,
                             const sct_weapon_state *state,
                             int64_t time_us,
                             const char *name,
                             float *weight);

/// The same, in 2D.
sct_status sct_weapon2_weight(const sct_weapon2 *weapon,
                              const sct_weapon_state *state,
                              int64_t time_us,
                              const char *name,
                              float *weight);

/// The earliest time, from `from_us` on, at which the weapon's rate lets the gun fire. It is never
/// before the state's last change. A weapon with no rate fails with `SCT_ERROR_NO_RATE`.
///
/// On each tick, set the inputs at its time. Then, while the trigger is held, fire at each time that
/// this gives before the next tick. The tick rate then cannot matter.
sct_status sct_weapon_next_shot(const sct_weapon *weapon,
                                const sct_weapon_state *state,
                                int64_t from_us,
                                int64_t *time_us);

/// The same, in 2D.
sct_status sct_weapon2_next_shot(const sct_weapon2 *weapon,
                                 const sct_weapon_state *state,
                                 int64_t from_us,
                                 int64_t *time_us);

/// How many inputs it takes. NULL and a zero-filled weapon give 0.
size_t sct_weapon_input_count(const sct_weapon *weapon);

/// The same, in 2D.
size_t sct_weapon2_input_count(const sct_weapon2 *weapon);

/// One of them, in the order of their names.
sct_status sct_weapon_input_info(const sct_weapon *weapon, size_t index, sct_input_info *info);

/// The same, in 2D.
sct_status sct_weapon2_input_info(const sct_weapon2 *weapon, size_t index, sct_input_info *info);

/// How many events it has. NULL and a zero-filled weapon give 0.
size_t sct_weapon_event_count(const sct_weapon *weapon);

/// The same, in 2D.
size_t sct_weapon2_event_count(const sct_weapon2 *weapon);

/// One of them, in the order of their names.
sct_status sct_weapon_event_info(const sct_weapon *weapon, size_t index, sct_event_info *info);

/// The same, in 2D.
sct_status sct_weapon2_event_info(const sct_weapon2 *weapon, size_t index, sct_event_info *info);

// -------------------------------------------------------------------------------------------------
// The camera, and the recoil that stays in the player's aim.
// -------------------------------------------------------------------------------------------------

/// The player's `aim`, turned by the recoil that `sct_weapon_read_with` gives. A camera that looks
/// along it has the centre of the next shot's group in the middle of the screen. `conditions` may be
/// NULL.
sct_status sct_weapon_view(const sct_weapon *weapon,
                           const sct_weapon_state *state,
                           const sct_aim *aim,
                           int64_t time_us,
                           const sct_conditions *conditions,
                           sct_aim *out);

/// The same, in 2D.
sct_status sct_weapon2_view(const sct_weapon2 *weapon,
                            const sct_weapon_state *state,
                            sct_dir2 aim,
                            int64_t time_us,
                            const sct_conditions *conditions,
                            sct_dir2 *out);

/// The part of a shot's kick that `recoil.stays` keeps, in the units of the kicks. Add it to the
/// player's yaw and pitch, or pass it to `sct_weapon_turn`.
sct_status sct_shot_aim_change(const sct_shot *shot, sct_vec2 *change);

/// The same, in 2D.
sct_status sct_shot2_aim_change(const sct_shot2 *shot, float *change_rad);

/// `aim`, turned by such a change. Each of its numbers is from -pi to pi.
sct_status sct_weapon_turn(const sct_weapon *weapon,
                           const sct_aim *aim,
                           sct_vec2 change,
                           sct_aim *out);

/// The same, in 2D.
sct_status sct_weapon2_turn(const sct_weapon2 *weapon,
                            sct_dir2 aim,
                            float change_rad,
                            sct_dir2 *out);

// -------------------------------------------------------------------------------------------------
// A whole weapon's crosshair and hit chances.
//
// These answer for the shot that `sct_weapon_fire_with` would fire at `time_us`, with its recoil,
// both spreads and all of its pellets. `conditions` may be NULL. A share or a chance is a mean over
// the pellets, and is within 0.003 of the real shots'. Targets include their edges. Nothing is
// drawn, and a later version may change a result within that bound.
// -------------------------------------------------------------------------------------------------

/// The radius of the smallest circle about the group's centre that holds `share` of the pellets,
/// from 0 to 1. It is on the plane one unit ahead of a camera that looks along the recoil, and is
/// `FLT_MAX` if too many pellets fly behind that camera. An uncapped Gaussian refuses a share of 1.
sct_status sct_weapon_radius(const sct_weapon *weapon,
                             const sct_weapon_state *state,
                             int64_t time_us,
                             const sct_conditions *conditions,
                             float share,
                             float *radius);

/// `sct_weapon_radius` on the screen, for a crosshair at the centre of that camera's view.
/// `full_fov_rad` is below pi and spans `screen_pixels`: give both vertically or both horizontally.
sct_status sct_weapon_radius_pixels(const sct_weapon *weapon,
                                    const sct_weapon_state *state,
                                    int64_t time_us,
                                    const sct_conditions *conditions,
                                    float share,
                                    float full_fov_rad,
                                    float screen_pixels,
                                    float *radius_pixels);

/// The chance that a pellet lands within `radius` of `centre`, on the plane one unit ahead of the
/// player's aim.
sct_status sct_weapon_hit_disc(const sct_weapon *weapon,
                               const sct_weapon_state *state,
                               int64_t time_us,
                               const sct_conditions *conditions,
                               sct_vec2 centre,
                               float radius,
                               float *chance);

/// `sct_weapon_hit_disc`, for the rectangle with these corners.
sct_status sct_weapon_hit_rect(const sct_weapon *weapon,
                               const sct_weapon_state *state,
                               int64_t time_us,
                               const sct_conditions *conditions,
                               sct_vec2 min_corner,
                               sct_vec2 max_corner,
                               float *chance);

/// In 2D, the smallest angle either side of the recoil that holds `share` of the pellets, from 0 to
/// 1. It is at most pi. An uncapped Gaussian refuses a share of 1.
sct_status sct_weapon2_half_angle(const sct_weapon2 *weapon,
                                  const sct_weapon_state *state,
                                  int64_t time_us,
                                  const sct_conditions *conditions,
                                  float share,
                                  float *half_angle_rad);

/// In 2D, the chance that a pellet flies between two angles, each within a turn of the player's
/// aim. A pellet that wraps round counts where it ends up.
sct_status sct_weapon2_hit_interval(const sct_weapon2 *weapon,
                                    const sct_weapon_state *state,
                                    int64_t time_us,
                                    const sct_conditions *conditions,
                                    float from_rad,
                                    float to_rad,
                                    float *chance);

// -------------------------------------------------------------------------------------------------
// Trial shots.
// -------------------------------------------------------------------------------------------------

/// An even set of trial shots, as `sct_weapon_fire_with` might fire them at `time_us`. Cast them as
/// rays or fly them as shells: the share of trials that hit is the hit chance. It draws one word,
/// and changes no state.
///
/// Each trial takes `sct_weapon_pellet_count` places of `out` in a row, so any `count` but a multiple
/// of that fails with `SCT_ERROR_LENGTH_MISMATCH`. A trial has the recoil, the shared error and the
/// pellets' pattern. `aim_error` is the shooter's own, and adds to the shared error unscaled; it may
/// be NULL. `out` must lie clear of the weapon.
sct_status sct_weapon_fill_trials(const sct_weapon *weapon,
                                  const sct_weapon_state *state,
                                  const sct_aim *aim,
                                  int64_t time_us,
                                  const sct_conditions *conditions,
                                  const sct_spread *aim_error,
                                  sct_rng *rng,
                                  sct_dir3 *out,
                                  size_t count,
                                  size_t stride);

/// The same, for a 2D game.
sct_status sct_weapon2_fill_trials(const sct_weapon2 *weapon,
                                   const sct_weapon_state *state,
                                   sct_dir2 aim,
                                   int64_t time_us,
                                   const sct_conditions *conditions,
                                   const sct_fan *aim_error,
                                   sct_rng *rng,
                                   sct_dir2 *out,
                                   size_t count,
                                   size_t stride);

// -------------------------------------------------------------------------------------------------
// Weapon files.
//
// A file is JSON in UTF-8, in a designer's own terms; the manual has the format. The same text
// gives the same hash on every target, in any locale. Nothing is allocated, and a program that
// calls none of these functions links none of their code.
// -------------------------------------------------------------------------------------------------

/// The largest weapon file: 1 MB.
#define SCT_MAX_FILE_BYTES 1048576

/// The weapon that the `size` bytes at `text` describe. They need no NUL, and `size` must not count
/// one. A file for a 2D weapon fails with `SCT_ERROR_WRONG_KIND`.
///
/// On failure `out` is left as it was, so a game can reload over a weapon in use. `message`, which
/// may be NULL, then gets the line, the setting's path, its value and what is allowed. It is
/// NUL-terminated UTF-8, cut to fit; `SCT_MAX_MESSAGE_BYTES` is enough.
sct_status sct_weapon_from_json(sct_weapon *out,
                                const char *text,
                                size_t size,
                                char *message,
                                size_t message_capacity);

/// The same, in 2D.
sct_status sct_weapon2_from_json(sct_weapon2 *out,
                                 const char *text,
                                 size_t size,
                                 char *message,
                                 size_t message_capacity);

/// Writes a file that loads to the same hash, and a NUL after it. Settings at their defaults are
/// left out. `size` gets the file's length, without the NUL. To change a designer's file and save
/// it, use `sct_weapon_file_edit`.
///
/// If `capacity` is not above that length, this fails with `SCT_ERROR_TOO_SHORT`: `text` is left
/// alone, but `size` is still set. So a NULL `text` with a capacity of 0 asks for the length.
sct_status sct_weapon_to_json(const sct_weapon *weapon, char *text, size_t capacity, size_t *size);

/// The same, in 2D.
sct_status sct_weapon2_to_json(const sct_weapon2 *weapon,
                               char *text,
                               size_t capacity,
                               size_t *size);

// -------------------------------------------------------------------------------------------------
// The list of settings, for editors.
// -------------------------------------------------------------------------------------------------

/// What a setting holds. Later versions may add kinds, and every kind can be handled as text.
typedef uint32_t sct_setting_kind;

/// A float.
#define SCT_SETTING_NUMBER 1

/// A whole number.
#define SCT_SETTING_WHOLE 2

/// Off or on: `false` or `true`, 0 or 1.
#define SCT_SETTING_FLAG 3

/// An `sct_pattern`, by its name or its number.
#define SCT_SETTING_PATTERN 4

/// A spread, or a fan in 2D.
#define SCT_SETTING_SPREAD 5

/// A list of offsets.
#define SCT_SETTING_OFFSETS 6

/// A heat curve.
#define SCT_SETTING_CURVE 7

/// One setting of a weapon, in 3D and 2D alike. Its strings are never NULL; do not free them.
typedef struct sct_setting_info {
    /// The least that it may be, or each number of a list, or each value of a curve. Where that is
    /// 0, a size between 0 and 1e-6 may still be refused.
    double min;
    /// The most. Both are 0 for a spread.
    double max;
    /// Its path, such as "bloom.max_scale".
    const char *name;
    /// A sentence or two for a designer.
    const char *help;
    /// What its numbers measure: "factor", "heat", "heat/s", "us", "offset", "offset/s", "kicks/s"
    /// or "". An offset is a length on the plane one unit ahead, or radians in 2D.
    const char *unit;
    /// The most entries of a list or keys of a curve, or else 0.
    size_t max_count;
    /// What it holds.
    sct_setting_kind kind;
} sct_setting_info;

/// How many settings a weapon has. Later versions may add more, at any index.
size_t sct_setting_count(void);

/// The setting at an index below `sct_setting_count`. Their order suits an editor.
sct_status sct_setting_describe(size_t index, sct_setting_info *info);

// -------------------------------------------------------------------------------------------------
// Settings by name, for consoles, spreadsheets and editors.
//
// A name is a NUL-terminated path, such as "bloom.max_scale". A time may also be named without its
// `_us`, and its value must then have a unit. An unknown name fails with `SCT_ERROR_UNKNOWN_NAME`.
// -------------------------------------------------------------------------------------------------

/// A new value for one setting.
typedef struct sct_setting_change {
    /// The setting's name.
    const char *name;
    /// The value as a file has it, NUL-terminated. Quotes round the whole of it may be left out. An
    /// empty one changes nothing, and `null` stands for the default.
    const char *text;
    /// The value, if `text` is NULL.
    double number;
} sct_setting_change;

/// A copy of `weapon` with some settings changed, all at once, so their order does not matter. A NULL
/// `weapon` stands for that of an empty file. On failure `out` and `message` are as for
/// `sct_weapon_from_json`.
sct_status sct_weapon_edit(sct_weapon *out,
                           const sct_weapon *weapon,
                           const sct_setting_change *changes,
                           size_t count,
                           char *message,
                           size_t message_capacity);

/// The same, in 2D.
sct_status sct_weapon2_edit(sct_weapon2 *out,
                            const sct_weapon2 *weapon,
                            const sct_setting_change *changes,
                            size_t count,
                            char *message,
                            size_t message_capacity);

/// A value on one line, as `sct_weapon_edit` takes it. The name is a setting's, or "modifiers",
/// "events" or any name under those. What a modifier or an event does not have is empty. `text`,
/// `capacity` and `size` are as for `sct_weapon_to_json`.
sct_status sct_weapon_get(const sct_weapon *weapon,
                          const char *name,
                          char *text,
                          size_t capacity,
                          size_t *size);

/// The same, in 2D.
sct_status sct_weapon2_get(const sct_weapon2 *weapon,
                           const char *name,
                           char *text,
                           size_t capacity,
                           size_t *size);

/// A setting as a number, in the unit of its `sct_setting_info`. A spread, a list or a curve fails
/// with `SCT_ERROR_WRONG_KIND`.
sct_status sct_weapon_get_number(const sct_weapon *weapon, const char *name, double *number);

/// The same, in 2D.
sct_status sct_weapon2_get_number(const sct_weapon2 *weapon, const char *name, double *number);

/// Settings that build the weapon again. Their two lists point into `weapon`, so they last until it
/// changes or moves.
sct_status sct_weapon_get_settings(const sct_weapon *weapon, sct_weapon_settings *settings);

/// The same, in 2D.
sct_status sct_weapon2_get_settings(const sct_weapon2 *weapon, sct_weapon2_settings *settings);

// -------------------------------------------------------------------------------------------------
// Editing a weapon file.
//
// A weapon holds only numbers, so an editor changes the file's text instead, and keeps its name,
// notes, units and layout. A name here is a setting's, a key of the header such as "name" or
// "extends", or the path of any other value, such as `kicks[3].size`,
// `modifiers.crouch.times.kicks.x` or `game.damage`.
//
// `file` is `file_size` bytes of JSON, with no NUL among them. `text`, `capacity` and `size` are as
// for `sct_weapon_to_json`, but `text` must not overlap an input, or the call fails with
// `SCT_ERROR_BAD_BUFFER`. `message` is as for `sct_weapon_from_json`.
// -------------------------------------------------------------------------------------------------

/// Writes the file with some values changed, all at once. Everything else stays byte for byte, and
/// what is added follows the file's indentation and line endings.
///
/// The changes are as for `sct_weapon_edit`: an empty value changes nothing, and "null" removes the
/// key. The name and the notes are plain text, whatever they hold, and are removed if they are
/// empty. A bare number is refused in place of a value that the file gives in a unit.
///
/// The new file must load. That is found out in `text`, so a call that only asks for the length
/// cannot tell, and after such a failure `text` is empty. A file that needs others to load, such as a
/// child or an attachment, is checked only as far as it can be without them.
sct_status sct_weapon_file_edit(const char *file,
                                size_t file_size,
                                const sct_setting_change *changes,
                                size_t count,
                                char *text,
                                size_t capacity,
                                size_t *size,
                                char *message,
                                size_t message_capacity);

/// The same, in 2D.
sct_status sct_weapon2_file_edit(const char *file,
                                 size_t file_size,
                                 const sct_setting_change *changes,
                                 size_t count,
                                 char *text,
                                 size_t capacity,
                                 size_t *size,
                                 char *message,
                                 size_t message_capacity);

/// A value as the file writes it, and as `sct_weapon_file_edit` takes it, in 3D or 2D. It is empty
/// if the file leaves it out. The name and the notes come as plain text, with no quotes or escapes.
/// A name that is not in the file, and that no file could have, fails with `SCT_ERROR_UNKNOWN_NAME`.
sct_status sct_weapon_file_get(const char *file,
                               size_t file_size,
                               const char *name,
                               char *text,
                               size_t capacity,
                               size_t *size,
                               char *message,
                               size_t message_capacity);

// -------------------------------------------------------------------------------------------------
// Weapons from several files: a file with its parents, and attachments.
//
// The library opens no file, so the caller hands it the texts. `out` and `message` are as for
// `sct_weapon_from_json`, and a message starts with the name of the file that it is about.
// -------------------------------------------------------------------------------------------------

/// The most files in a chain of `extends`, the first included.
#define SCT_MAX_LINEAGE 8

/// The most layers that go over a weapon in one call.
#define SCT_MAX_LAYERS 16

/// A file that the caller has read.
typedef struct sct_file {
    /// Its path, NUL-terminated, with either kind of slash between its folders.
    const char *name;
    /// Its bytes, which need no NUL.
    const char *text;
    /// How many there are.
    size_t size;
} sct_file;

/// The weapon of the file called `name`, laid over those that it extends. `extends` is a path from
/// the folder of its own file. `files` must have them all, or this fails with
/// `SCT_ERROR_MISSING_FILE`, and may have any others.
sct_status sct_weapon_from_files(sct_weapon *out,
                                 const char *name,
                                 const sct_file *files,
                                 size_t count,
                                 char *message,
                                 size_t message_capacity);

/// The same, in 2D.
sct_status sct_weapon2_from_files(sct_weapon2 *out,
                                  const char *name,
                                  const sct_file *files,
                                  size_t count,
                                  char *message,
                                  size_t message_capacity);

/// A copy of `weapon` with some files laid over it, such as attachments. Their order does not matter,
/// and two that give one setting fail with `SCT_ERROR_CONFLICT`. `out` may be `weapon`.
sct_status sct_weapon_layer(sct_weapon *out,
                            const sct_weapon *weapon,
                            const sct_file *layers,
                            size_t count,
                            char *message,
                            size_t message_capacity);

/// The same, in 2D.
sct_status sct_weapon2_layer(sct_weapon2 *out,
                             const sct_weapon2 *weapon,
                             const sct_file *layers,
                             size_t count,
                             char *message,
                             size_t message_capacity);

/// The path of the file that `file` extends, or an empty text if it extends none. So a game can read
/// just the files that it needs. The other parameters are as for `sct_weapon_file_get`.
sct_status sct_weapon_file_parent(const sct_file *file,
                                  char *text,
                                  size_t capacity,
                                  size_t *size,
                                  char *message,
                                  size_t message_capacity);

/// The value at `key`, such as "game.damage", in the file called `name` or else in the nearest one that
/// it extends. Text comes with no quotes or escapes. The rest is as for `sct_weapon_file_get`.
sct_status sct_weapon_files_get(const char *name,
                                const sct_file *files,
                                size_t count,
                                const char *key,
                                char *text,
                                size_t capacity,
                                size_t *size,
                                char *message,
                                size_t message_capacity);

/// The same as a number, which no locale can change. With up to 15 digits it is the nearest double.
/// It fails for a key that no file has, and for a value with a unit.
sct_status sct_weapon_files_get_number(const char *name,
                                       const sct_file *files,
                                       size_t count,
                                       const char *key,
                                       double *number,
                                       char *message,
                                       size_t message_capacity);

// -------------------------------------------------------------------------------------------------
// Saving and loading.
//
// Saved bytes are versioned, carry a checksum and are the same on every target. A save writes to
// the start of a buffer of `capacity` bytes, and gives the number used in `size`. A load reads
// from the start of `size` bytes, and ignores any left over. It fails with `SCT_ERROR_TOO_SHORT`,
// `SCT_ERROR_DAMAGED`, `SCT_ERROR_NEWER` or `SCT_ERROR_WRONG_KIND`, and then leaves `out` alone.
// -------------------------------------------------------------------------------------------------

/// Room for any saved generator or weapon state. It may grow in a later version.
#define SCT_MAX_SAVED_BYTES 272

/// Saves a generator of either kind: 24 bytes when keyed, 48 when seeded.
sct_status sct_rng_save(const sct_rng *rng, uint8_t *bytes, size_t capacity, size_t *size);

/// Loads a generator of either kind.
sct_status sct_rng_load(sct_rng *out, const uint8_t *bytes, size_t size);

/// Saves a weapon's state, in 80 bytes, or 272 if it has inputs or a side to remember, or has fired
/// with modifiers.
sct_status sct_weapon_state_save(const sct_weapon_state *state,
                                 uint8_t *bytes,
                                 size_t capacity,
                                 size_t *size);

/// Loads a weapon's state.
sct_status sct_weapon_state_load(sct_weapon_state *out, const uint8_t *bytes, size_t size);

// -------------------------------------------------------------------------------------------------
// Vector levels.
//
// Fills use the widest vector instructions that the processor has. Every level gives the same bits.
// -------------------------------------------------------------------------------------------------

/// One of the `SCT_SIMD_*` constants. Later versions may add more.
typedef uint32_t sct_simd;

/// One sample at a time, on any target.
#define SCT_SIMD_SCALAR 0

/// x86, 4 lanes.
#define SCT_SIMD_SSE2 1

/// x86 from Haswell and Zen on, 8 lanes.
#define SCT_SIMD_AVX2 2

/// x86 from Ice Lake and Zen 4 on, 16 lanes.
#define SCT_SIMD_AVX512 3

/// AArch64, 4 lanes.
#define SCT_SIMD_NEON 4

/// WebAssembly built with simd128, 4 lanes.
#define SCT_SIMD_WASM128 5

/// No level: `sct_simd_set_cap` takes it to lift the cap.
#define SCT_SIMD_UNCAPPED 255

/// The level that fills use now.
sct_simd sct_simd_level(void);

/// Holds fills in every thread to levels with no more lanes than `cap`. It changes speed and never
/// a result, so it is safe while other threads fill. An unknown level is `SCT_ERROR_TOO_LARGE`.
sct_status sct_simd_set_cap(sct_simd cap);

/// A level's name, such as "AVX2", or "unknown". Never NULL; do not free it.
const char *sct_simd_name(sct_simd level);

/// The samples in one of a level's registers, or 0 for an unknown level.
uint32_t sct_simd_lanes(sct_simd level);

// -------------------------------------------------------------------------------------------------
// The self-test.
//
// The same seed gives the same bits on every target. To be sure of that on your own hardware and
// toolchain, call `sct_self_test` at start-up.
//
// That links most of the library. Where flash is short, call only the parts that the program uses.
// Each also checks the generators, geometry and random directions, and returns what
// `sct_self_test` does. The five together are the whole.
// -------------------------------------------------------------------------------------------------

/// Words, skips or forks differ. These use integers alone.
#define SCT_SELF_TEST_GENERATORS 128

/// Building directions, angles or aims differs. A changed rounding mode shows here.
#define SCT_SELF_TEST_GEOMETRY 129

/// Packing directions or aims differs.
#define SCT_SELF_TEST_PACKING 130

/// Numbers, directions, cones, shapes, rotations or emitters differ.
#define SCT_SELF_TEST_SAMPLERS 131

/// Spreads or fans differ.
#define SCT_SELF_TEST_SPREADS 132

/// Sizing a spread in a designer's terms differs.
#define SCT_SELF_TEST_SPECIFYING 133

/// Pellets, bloom or recoil differ.
#define SCT_SELF_TEST_WEAPONS 134

/// Saved bytes differ.
#define SCT_SELF_TEST_SAVING 135

/// A scalar fill is not its single draws.
#define SCT_SELF_TEST_FILLS 136

/// Only vector code differs. `sct_simd_set_cap(SCT_SIMD_SCALAR)` avoids it.
#define SCT_SELF_TEST_VECTOR_FILLS 137

/// Checks that this build, on this thread, gives the same bits as every other. Returns `SCT_OK`, or
/// the `SCT_SELF_TEST_*` code of what differed first.
///
/// It runs every path that feeds a stream, on both generators and at every vector level that the
/// processor has. The cap is neither obeyed nor changed, so other threads may go on filling. It
/// takes milliseconds on a desktop, and up to 10 KB of stack on a microcontroller.
sct_status sct_self_test(void);

/// The part for numbers, cones, discs, balls, rotations and their even sets.
sct_status sct_self_test_samplers(void);

/// The part for ricochets, windows, cuboids, frustums, meshes and weighted choices.
sct_status sct_self_test_emitters(void);

/// The part for spreads and fans, their even sets, whole shots, and packed directions and aims.
sct_status sct_self_test_spreads(void);

/// The part for sizing a spread in a designer's terms, fitting one to holes, and certain shots.
sct_status sct_self_test_sizing(void);

/// The part for weapons, their trial shots, and saved states and generators.
sct_status sct_self_test_weapons(void);

// -------------------------------------------------------------------------------------------------
// Versions.
//
// A header works with a library that has its major and minor version, and a patch version that is
// no older. Between minor versions structs may change, so rebuild your program. Random streams and
// stored data carry over.
// -------------------------------------------------------------------------------------------------

/// The first part of this header's version.
#define SCT_VERSION_MAJOR 0

/// The second part.
#define SCT_VERSION_MINOR 2

/// The third part.
#define SCT_VERSION_PATCH 0

/// This header's version as one number that rises with each release. It works in `#if`.
#define SCT_VERSION (((SCT_VERSION_MAJOR * 1000000) + (SCT_VERSION_MINOR * 1000)) + SCT_VERSION_PATCH)

/// The `SCT_VERSION` of the library that is linked.
uint32_t sct_version(void);

/// Checks the header against the library: call `sct_version_check(SCT_VERSION)` at start-up.
/// Fails with `SCT_ERROR_VERSION_MISMATCH` unless the two work together.
sct_status sct_version_check(uint32_t header_version);

/// Does nothing. If the linker cannot find it, the library is missing or of another version.
void sct_library_version_0_2(void);

/// A key from its three parts, to be made at the call. From braces, GCC and Clang store the parts
/// one by one and copy two at once. On x86-64 that stall nearly doubles the time of a whole shot.
#if defined(__GNUC__) || defined(__clang__)
__attribute__((__unused__))
#endif
static inline sct_shot_key sct_make_key(uint64_t match_seed, uint64_t shooter,
                                        uint64_t shot_number) {
    sct_shot_key key = {match_seed, shooter, shot_number};
#if defined(__GNUC__) && defined(__x86_64__) && defined(__SSE2__)
    uint64_t both __attribute__((vector_size(16))) = {match_seed, shooter};
    __asm__("" : "+x"(both));
    __builtin_memcpy(&key, &both, sizeof both);
#endif
    return key;
}

// Every program that includes this header needs sct_library_version_0_2, so it cannot
// link with a library of another version. Define SCT_NO_LINK_CHECK if you find the library's
// functions at run time, as with `dlsym`, and call `sct_version_check` first.
#if defined(SCT_NO_LINK_CHECK)
#elif defined(_MSC_VER) && defined(_M_IX86)
#pragma comment(linker, "/include:_sct_library_version_0_2")
#elif defined(_MSC_VER)
#pragma comment(linker, "/include:sct_library_version_0_2")
#elif defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wattributes" // Not every toolchain has `retain`.
__attribute__((used, retain)) static void (*const sct_link_check_)(void) = sct_library_version_0_2;
#pragma GCC diagnostic pop
#endif

// -------------------------------------------------------------------------------------------------
// Layout checks. An error here means that the compiler would not lay a struct out as the library
// does. Look for a `#pragma pack` that is still in force, or a packing option.
// -------------------------------------------------------------------------------------------------

#if defined(__i386__) && !defined(_WIN32)
#define SCT_BY_ABI(bits_64, bits_32, x86) (x86)
#else
#define SCT_BY_ABI(bits_64, bits_32, x86)                                                          \
    ((sizeof(void *) == 8) * (bits_64) + (sizeof(void *) != 8) * (bits_32))
#endif

#define SCT_CHECK_LAYOUT(type, size, alignment)                                                    \
    struct type##_layout_check {                                                                   \
        char before;                                                                               \
        struct type value;                                                                         \
        char wrong_size[sizeof(type) == (size) ? 1 : -1];                                          \
    };                                                                                             \
    typedef char type##_wrong_alignment[offsetof(struct type##_layout_check, value) == (alignment) \
                                            ? 1                                                    \
                                            : -1]

SCT_CHECK_LAYOUT(sct_aim, 36, 4);
SCT_CHECK_LAYOUT(sct_ball, 12, 4);
SCT_CHECK_LAYOUT(sct_bloom, 460, 4);
SCT_CHECK_LAYOUT(sct_conditions, 40, 4);
SCT_CHECK_LAYOUT(sct_cone, 52, 4);
SCT_CHECK_LAYOUT(sct_cuboid, 12, 4);
SCT_CHECK_LAYOUT(sct_dir2, 8, 4);
SCT_CHECK_LAYOUT(sct_dir3, 12, 4);
SCT_CHECK_LAYOUT(sct_disc, 28, 4);
SCT_CHECK_LAYOUT(sct_disturbance, 16, 4);
SCT_CHECK_LAYOUT(sct_disturbance2, 12, 4);
SCT_CHECK_LAYOUT(sct_event_info, 32, 1);
SCT_CHECK_LAYOUT(sct_fan, 20, 4);
SCT_CHECK_LAYOUT(sct_file, SCT_BY_ABI(24, 12, 12), SCT_BY_ABI(8, 4, 4));
SCT_CHECK_LAYOUT(sct_fit, 96, 4);
SCT_CHECK_LAYOUT(sct_frustum, 24, 4);
SCT_CHECK_LAYOUT(sct_heat_curve, 132, 4);
SCT_CHECK_LAYOUT(sct_heat_key, 8, 4);
SCT_CHECK_LAYOUT(sct_input_info, 44, 4);
SCT_CHECK_LAYOUT(sct_mesh, SCT_BY_ABI(64, 32, 32), SCT_BY_ABI(8, 4, 4));
SCT_CHECK_LAYOUT(sct_pair, 8, 4);
SCT_CHECK_LAYOUT(sct_pellets, 16, 4);
SCT_CHECK_LAYOUT(sct_point2, 8, 4);
SCT_CHECK_LAYOUT(sct_point2d, 16, SCT_BY_ABI(8, 8, 4));
SCT_CHECK_LAYOUT(sct_point3, 12, 4);
SCT_CHECK_LAYOUT(sct_point3d, 24, SCT_BY_ABI(8, 8, 4));
SCT_CHECK_LAYOUT(sct_polar, 8, 4);
SCT_CHECK_LAYOUT(sct_quat, 16, 4);
SCT_CHECK_LAYOUT(sct_recoil, 64, 4);
SCT_CHECK_LAYOUT(sct_ricochet, 72, 4);
SCT_CHECK_LAYOUT(sct_rng, 40, SCT_BY_ABI(8, 8, 4));
SCT_CHECK_LAYOUT(sct_setting_change, SCT_BY_ABI(24, 16, 16), SCT_BY_ABI(8, 8, 4));
SCT_CHECK_LAYOUT(sct_setting_info, SCT_BY_ABI(56, 40, 36), SCT_BY_ABI(8, 8, 4));
SCT_CHECK_LAYOUT(sct_shooters, SCT_BY_ABI(168, 84, 84), SCT_BY_ABI(8, 4, 4));
SCT_CHECK_LAYOUT(sct_shooters2, SCT_BY_ABI(144, 72, 72), SCT_BY_ABI(8, 4, 4));
SCT_CHECK_LAYOUT(sct_shot, 100, 4);
SCT_CHECK_LAYOUT(sct_shot2, 72, 4);
SCT_CHECK_LAYOUT(sct_shot_key, 24, SCT_BY_ABI(8, 8, 4));
SCT_CHECK_LAYOUT(sct_spread, 100, 4);
SCT_CHECK_LAYOUT(sct_surface_point, 40, 4);
SCT_CHECK_LAYOUT(sct_vec2, 8, 4);
SCT_CHECK_LAYOUT(sct_vec3, 12, 4);
SCT_CHECK_LAYOUT(sct_weapon, 4112, 4);
SCT_CHECK_LAYOUT(sct_weapon2, 3872, 4);
SCT_CHECK_LAYOUT(sct_weapon2_reading, 56, 4);
SCT_CHECK_LAYOUT(sct_weapon2_settings, SCT_BY_ABI(648, 628, 628), SCT_BY_ABI(8, 4, 4));
SCT_CHECK_LAYOUT(sct_weapon_reading, 220, 4);
SCT_CHECK_LAYOUT(sct_weapon_settings, SCT_BY_ABI(888, 868, 868), SCT_BY_ABI(8, 4, 4));
SCT_CHECK_LAYOUT(sct_weapon_state, 256, SCT_BY_ABI(8, 8, 4));
SCT_CHECK_LAYOUT(sct_window, 56, 4);

#undef SCT_CHECK_LAYOUT
#undef SCT_BY_ABI

#ifdef __cplusplus
} // extern "C"
#endif

#endif // SCATTERSHOT_H
