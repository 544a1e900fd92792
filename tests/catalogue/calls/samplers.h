// The builders, draws and fills in samplers/list.h, as rows.

#define DRAW_CALL_RETURNS(output, single, ...) CALL(DRAW, output, single, __VA_ARGS__)
#define DRAW_CALL_WRITES(output, single, ...)                                                      \
    CALL(DRAW, sct_status, single, __VA_ARGS__, OUT(output))
#define FILL_CALLS(output, fill, planes, planar, ...)                                              \
    CALL(FILL, sct_status, fill, __VA_ARGS__, SAMPLES(output))                                     \
    IF_PLANAR_##planes(CALL(FILL, sct_status, planar, __VA_ARGS__, PLANES_##planes(output)))

// A single draw takes its aim as it is.
#define ARG_AIM IN(sct_aim)
#define SAMPLER(reads, output, words, cpp, gives, single, fill, planes, planar, ...)               \
    DRAW_CALL_##gives(output, single, __VA_ARGS__)
#include "../samplers/as_parameters.h"

// The other calls check it.
#define ARG_AIM IN(checked_aim)
#define BUILDER(name, function, cpp, ...)                                                          \
    CALL(QUICK, sct_status, function, OUT(sct_##name), __VA_ARGS__)
#define SAMPLER(reads, output, words, cpp, gives, single, ...) FILL_CALLS(output, __VA_ARGS__)
#define FILL_ONLY(reads, ...) FILL_CALLS(__VA_ARGS__)
#include "../samplers/as_parameters.h"
