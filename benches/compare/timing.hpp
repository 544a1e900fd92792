// Times contenders in turns, so that a change in the machine's speed falls on all alike.
#pragma once

#include "row.hpp"

enum class Pace : std::uint8_t {
    measure,
    /// One turn each, to see that everything runs.
    smoke_test,
};

/// Sets every contender's timing. All the fields share one rotation, which spreads each contender's
/// turns over seconds: longer than most bursts of other work on the machine.
void time_in_turns(std::vector<Field> &fields, Pace pace);
