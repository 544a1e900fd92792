// Rows for shooters in scenes that are small, vast, aligned or partly empty.
#pragma once

#include "row.hpp"

Row scenes_row(bool in_one_batch);
