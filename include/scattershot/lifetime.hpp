// Lets Clang warn about a pointer or a view that outlives what it points into.

#pragma once

// After a parameter, or after a member function for `this`: the result points into that object.
#if __has_cpp_attribute(clang::lifetimebound)
#define SCT_DETAIL_BORROWED [[clang::lifetimebound]]
#else
#define SCT_DETAIL_BORROWED
#endif
