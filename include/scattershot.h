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

#ifdef __cplusplus
} // extern "C"
#endif

#endif // SCATTERSHOT_H
