// Every exported function. calls.c says how to read a row. Each file in calls/ is a part of the
// tour, and must fit in 512 KB of flash.

#include "calls/answers.h"
#include "calls/editing.h"
#include "calls/emitters.h"
#include "calls/file_editing.h"
#include "calls/geometry.h"
#include "calls/inputs.h"
#include "calls/layers.h"
#include "calls/library.h"
#include "calls/loading.h"
#include "calls/samplers.h"
#include "calls/spreads.h"
#include "calls/weapons.h"
#include "calls/writing.h"

// No part could hold these. tests/targets/self_test.c runs them on each target.
BARE_CALL(SELF_TEST, sct_status, sct_self_test)
#ifndef ONLY_RELEASED
BARE_CALL(SELF_TEST, sct_status, sct_self_test_samplers)
BARE_CALL(SELF_TEST, sct_status, sct_self_test_emitters)
BARE_CALL(SELF_TEST, sct_status, sct_self_test_spreads)
BARE_CALL(SELF_TEST, sct_status, sct_self_test_sizing)
BARE_CALL(SELF_TEST, sct_status, sct_self_test_weapons)
#endif
