// The lists of rows. The linker drops any row that they leave out, and its function.

#include "types.h"

#define CALL(kind, t, name, ...) extern const call name##_row;
#define BARE_CALL(kind, t, name) extern const call name##_row;
#include "rows.h"
#undef CALL
#undef BARE_CALL

#ifndef ROWS
#define ROWS "rows.h"
#endif

#define CALL(kind, t, name, ...) &name##_row,
#define BARE_CALL(kind, t, name) &name##_row,
const call *const CALLS[] = {
#include ROWS
};
const size_t CALL_COUNT = COUNT_OF(CALLS);

#define BUILDER(name, function, ...) &function##_row,
const call *const BUILDERS[] = {
#include "samplers/expand.h"
    NULL};
