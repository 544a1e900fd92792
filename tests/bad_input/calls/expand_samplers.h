// Expands the list of samplers once, with each argument as a parameter of a row.

#define ARG(kind, value) VALUE(kind)
#define ARG_LIST(kind, element, array, length) LIST(kind, element, small_size)
#define ARG_STRUCT(name) IN(sct_##name)
#define ARG_FACING VALUE(sct_dir2)
#define ARG_AXES AXES
#define ARG_RNG RNG
#include "../../targets/samplers/expand.h"
