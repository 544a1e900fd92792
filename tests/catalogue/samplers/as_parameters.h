// Expands the list of samplers once, with each argument as a parameter of a row.

#define ARG(kind, value) VALUE(kind)
#define ARG_LIST(kind, element, array, length) LIST(kind, element, radius_count)
#define ARG_STRUCT(name) IN(sct_##name)
#define ARG_FACING VALUE(sct_dir2)
#define ARG_AXES ARRAY_IN(axes, sct_vec3), STRIDE
#define ARG_RNG RNG
#include "expand.h"
