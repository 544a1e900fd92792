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
SCT_CHECK_LAYOUT(sct_dir2, 8, 4);
SCT_CHECK_LAYOUT(sct_dir3, 12, 4);
SCT_CHECK_LAYOUT(sct_point2, 8, 4);
SCT_CHECK_LAYOUT(sct_point2d, 16, SCT_ALIGNMENT_64);
SCT_CHECK_LAYOUT(sct_point3, 12, 4);
SCT_CHECK_LAYOUT(sct_point3d, 24, SCT_ALIGNMENT_64);
SCT_CHECK_LAYOUT(sct_vec2, 8, 4);
SCT_CHECK_LAYOUT(sct_vec3, 12, 4);

#undef SCT_CHECK_LAYOUT
#undef SCT_ALIGNMENT_64

#ifdef __cplusplus
} // extern "C"
#endif

#endif // SCATTERSHOT_H
