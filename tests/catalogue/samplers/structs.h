// The constants and structs that the rows of list.h use. Freestanding C99, or C++.

#ifndef SAMPLER_STRUCTS_H
#define SAMPLER_STRUCTS_H

#include <scattershot.h>

#define CONSTANT(type, name, ...) static const type name = __VA_ARGS__;
#include "expand.h"

// One of each struct that a sampler reads.
typedef struct {
#define STRUCT(name, zero_filled) sct_##name name;
#include "expand.h"
    sct_aim aim;
    sct_dir2 facing;
} structs;

// Which of them a sampler reads.
typedef enum {
    READS_none,
#define STRUCT(name, zero_filled) READS_##name,
#include "expand.h"
    READS_END
} struct_id;

// What a zero-filled struct means.
typedef enum { NO_SIZE, NOT_BUILT } zero_meaning;

// Runs every builder in turn, and tells whether all succeeded.
static inline int build_structs(structs *in) {
    int is_built = 1;
    in->aim = AIM;
    in->facing = FACING;
#define BUILDER(name, function, cpp, ...) is_built &= function(&in->name, __VA_ARGS__) == SCT_OK;
#include "expand.h"
    return is_built;
}

// `IF_PLANAR_##planes(code)` drops the code of a row that has no planar fill.
#define IF_PLANAR_0(...)
#define IF_PLANAR_2(...) __VA_ARGS__
#define IF_PLANAR_3(...) __VA_ARGS__
#define IF_PLANAR_4(...) __VA_ARGS__

// The first elements of an array of planes, as arguments.
#define FIRST_2(planes) (planes)[0], (planes)[1]
#define FIRST_3(planes) FIRST_2(planes), (planes)[2]
#define FIRST_4(planes) FIRST_3(planes), (planes)[3]

// `SINGLE_##gives` makes a single draw into `*place`, and gives a status.
#define SINGLE_RETURNS(place, function, ...) (*(place) = function(__VA_ARGS__), SCT_OK)
#define SINGLE_WRITES(place, function, ...) function(__VA_ARGS__, place)

#endif // SAMPLER_STRUCTS_H
