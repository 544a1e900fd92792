// Stand-ins for Unreal's macros and types, and for the macros of other headers that engines
// include.

#pragma once

// The standard library makes its own arrangements for these macros, and may undefine them.
#include <algorithm>
#include <chrono>
#include <random>
#include <vector>

#define check(condition) macro_was_expanded
#define checkf(condition, ...) macro_was_expanded
#define ensure(condition) macro_was_expanded
#define verify(condition) macro_was_expanded
#define TEXT(words) macro_was_expanded
#define PI (3.1415926535897932f)
#define HALF_PI (1.57079632679f)

// <windows.h>
#define min(a, b) macro_was_expanded
#define max(a, b) macro_was_expanded
#define near
#define far
#define small char

// Xlib
#define Status int
#define Success 0
#define None 0L

// Arduino
#define radians(angle) macro_was_expanded
#define degrees(angle) macro_was_expanded

struct FVector {
    double X, Y, Z;
};

template <typename T>
class TArray {
public:
    T *GetData() { return items_.data(); }
    int Num() const { return static_cast<int>(items_.size()); }

private:
    std::vector<T> items_;
};
