// MinGW's <windows.h>, with the two macros that only Microsoft's gives to C++.

#pragma once

#include <windows.h>

// MinGW's standard library cannot bear those macros, so it comes first.
#include <algorithm>
#include <chrono>
#include <random>
#include <vector>

#define min(a, b) macro_was_expanded
#define max(a, b) macro_was_expanded
