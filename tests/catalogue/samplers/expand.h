// Expands list.h once. Define a macro for each kind of row that you want, then include this file.
// Other rows are skipped, and all these macros are undefined again at the end.
//
// Unless you define them too, the arguments are values that use `in`, `rng` and `axes`.

#ifndef CONSTANT
#define CONSTANT(...)
#endif
#ifndef STRUCT
#define STRUCT(...)
#endif
#ifndef BUILDER
#define BUILDER(...)
#endif
#ifndef REFUSED
#define REFUSED(...)
#endif
#ifndef SAMPLER
#define SAMPLER(...)
#endif
#ifndef FILL_ONLY
#define FILL_ONLY(...)
#endif

#ifndef ARG
#define ARG(kind, value) value
#endif
#ifndef ARG_LIST
#define ARG_LIST(kind, element, array, length) array, length
#endif
#ifndef ARG_STRUCT
#define ARG_STRUCT(name) (&in->name)
#endif
#ifndef ARG_AIM
#define ARG_AIM (&in->aim)
#endif
#ifndef ARG_FACING
#define ARG_FACING (in->facing)
#endif
#ifndef ARG_AXES
#define ARG_AXES axes, 0
#endif
#ifndef ARG_RNG
#define ARG_RNG rng
#endif

#include "list.h"

#undef CONSTANT
#undef STRUCT
#undef BUILDER
#undef REFUSED
#undef SAMPLER
#undef FILL_ONLY
#undef ARG
#undef ARG_LIST
#undef ARG_STRUCT
#undef ARG_AIM
#undef ARG_FACING
#undef ARG_AXES
#undef ARG_RNG
