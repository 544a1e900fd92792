// What the manual's C++ fragments take for granted.

#include <cstdio>
#include <string>

#include "../engine_macros/unreal.hpp"

#include <scattershot.hpp>
