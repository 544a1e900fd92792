// Every exported function. calls.c says how to read a row.

#include "draws.h"
#include "geometry.h"
#include "library.h"
#include "samplers.h"
#include "spreads.h"
#include "weapons.h"
