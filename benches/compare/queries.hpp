// Rows for what an AI asks on every tick.
#pragma once

#include "row.hpp"

Row hit_chances_row();
Row trials_row();
