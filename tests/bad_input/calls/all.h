// Every exported function. calls.c says how to read a row. A sampler's rows come from
// tests/targets/samplers/list.h.

#include "draws.h"
#include "emitters.h"
#include "files.h"
#include "geometry.h"
#include "library.h"
#include "samplers.h"
#include "spreads.h"
#include "targets.h"
#include "weapons.h"
