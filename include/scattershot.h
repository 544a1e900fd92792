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
// - A function that can fail returns `sct_status`. On failure it writes nothing and draws nothing.
// - A single draw returns its value. Given NULL, or a zero-filled aim or cone, it returns all
//   zeros and draws nothing.
// - A zero-filled `sct_rng` is a good keyed generator. A zero-filled `sct_spread` is no spread.
// - Any bytes at all in a struct are memory-safe, and the call ends.
//
// # Pointers
//
// A pointer must be NULL, or aligned for its type and valid for as many values as the call reads
// or writes. No pointer is kept after the call. A single output may be the same object as an
// input. A `stride` is the distance in bytes from one element to the next, and 0 means packed.
// It is at least an element's size, and keeps its alignment. An empty buffer may be NULL.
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
// - Everyday draws. Each takes one word, and checks its arguments at every call
// - Random directions
// - Cones
// - Spread
// - Fans: spread for 2D games
// - Vector levels
// - The classic methods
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

/// The time is before that of the last shot.
#define SCT_ERROR_TIME_RUNS_BACKWARD 10

/// Saved data is cut short, or a buffer has no room for it.
#define SCT_ERROR_TOO_SHORT 11

/// Saved data is damaged, or was never saved by this library.
#define SCT_ERROR_DAMAGED 12

/// Saved data or settings come from a newer version of this library.
#define SCT_ERROR_NEWER 13

/// Saved data or a weapon is of another kind than the call takes.
#define SCT_ERROR_WRONG_KIND 14

/// A pointer is NULL.
#define SCT_ERROR_NULL_POINTER 64

/// A stride or a count cannot describe a buffer: elements overlap, are misaligned or run past the
/// end of memory.
#define SCT_ERROR_BAD_BUFFER 65

/// A struct, such as an aim or a cone, is zero-filled: no function built it.
#define SCT_ERROR_NOT_BUILT 66

/// The header and the library come from versions that do not work together.
#define SCT_ERROR_VERSION_MISMATCH 67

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
    /// The kind, up to four words of state, and spare room.
    uint64_t private_[6];
} sct_rng;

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
// Everyday draws. Each takes one word, and checks its arguments at every call.
// -------------------------------------------------------------------------------------------------

/// Two independent numbers.
typedef struct sct_pair {
    float first;
    float second;
} sct_pair;

/// A uniform float from `low` up to, but never, `high`, in 2^24 steps. The ends are any finite
/// numbers but subnormals, at least 1e-12 apart.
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
    uint32_t private_[20];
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
// Spread.
//
// A spread is a radial profile, times a point on the circle, times a scale for each axis. An
// offset has the unit of the scales: pixels, or metres on a target. A shot goes through its offset
// on the plane one unit ahead of the muzzle, so there a scale is the tangent of an angle, and the
// group at distance d is d times the offset. Each scale is 0, or from 1e-12 to 1e12.
// -------------------------------------------------------------------------------------------------

/// The most radii that `sct_spread_curve` takes.
#define SCT_MAX_CURVE_RADII 17

/// How shots scatter about the aim. Zero-filled, it is no spread.
typedef struct sct_spread {
    uint32_t private_[32];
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

/// The same profile, `factor` times as large: for bloom, stance or range. The factor, and the
/// scales that it gives, have the range of a scale.
sct_status sct_spread_scaled(sct_spread *out, const sct_spread *spread, float factor);

/// The scale along each axis: a Gaussian's sigma, or any other profile's outermost radius.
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
/// aim. Draws one word.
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
    uint32_t private_[12];
} sct_fan;

/// Every angle up to `half_angle_rad` either way is equally likely.
sct_status sct_fan_uniform(sct_fan *out, float half_angle_rad);

/// A Gaussian with the standard deviation `sigma_rad`. It reaches 6.2 sigma.
sct_status sct_fan_gaussian(sct_fan *out, float sigma_rad);

/// A Gaussian cut off at `max_sigmas` either way, from 1e-6 to 1e12, with no pile at the cuts.
sct_status sct_fan_capped(sct_fan *out, float sigma_rad, float max_sigmas);

/// The same shape, `factor` times as wide. The factor is 0, or from 1e-12 to 1e12.
sct_status sct_fan_scaled(sct_fan *out, const sct_fan *fan, float factor);

/// A uniform fan's half angle, or a Gaussian one's sigma.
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
// Versions.
//
// Later releases only add: functions, struct layouts, status codes and random streams stay as
// they are. So a header works with the library of its own release and with every later one.
// -------------------------------------------------------------------------------------------------

/// The first part of this header's version.
#define SCT_VERSION_MAJOR 0

/// The second part.
#define SCT_VERSION_MINOR 1

/// The third part.
#define SCT_VERSION_PATCH 0

/// This header's version as one number that rises with each release. It works in `#if`.
#define SCT_VERSION (((SCT_VERSION_MAJOR * 1000000) + (SCT_VERSION_MINOR * 1000)) + SCT_VERSION_PATCH)

/// The `SCT_VERSION` of the library that is linked.
uint32_t sct_version(void);

/// Checks the header against the library: call `sct_version_check(SCT_VERSION)` at start-up.
/// Fails with `SCT_ERROR_VERSION_MISMATCH` when the library is older than the header.
sct_status sct_version_check(uint32_t header_version);

// -------------------------------------------------------------------------------------------------
// Layout checks. An error here means that the compiler would not lay a struct out as the library
// does. Look for a `#pragma pack` that is still in force, or a packing option.
// -------------------------------------------------------------------------------------------------

#if defined(__i386__) && !defined(_WIN32)
#define SCT_ALIGNMENT_64 4
#else
#define SCT_ALIGNMENT_64 8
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
SCT_CHECK_LAYOUT(sct_cone, 80, 4);
SCT_CHECK_LAYOUT(sct_dir2, 8, 4);
SCT_CHECK_LAYOUT(sct_dir3, 12, 4);
SCT_CHECK_LAYOUT(sct_fan, 48, 4);
SCT_CHECK_LAYOUT(sct_pair, 8, 4);
SCT_CHECK_LAYOUT(sct_point2, 8, 4);
SCT_CHECK_LAYOUT(sct_point2d, 16, SCT_ALIGNMENT_64);
SCT_CHECK_LAYOUT(sct_point3, 12, 4);
SCT_CHECK_LAYOUT(sct_point3d, 24, SCT_ALIGNMENT_64);
SCT_CHECK_LAYOUT(sct_polar, 8, 4);
SCT_CHECK_LAYOUT(sct_rng, 48, SCT_ALIGNMENT_64);
SCT_CHECK_LAYOUT(sct_spread, 128, 4);
SCT_CHECK_LAYOUT(sct_vec2, 8, 4);
SCT_CHECK_LAYOUT(sct_vec3, 12, 4);

#undef SCT_CHECK_LAYOUT
#undef SCT_ALIGNMENT_64

#ifdef __cplusplus
} // extern "C"
#endif

#endif // SCATTERSHOT_H
