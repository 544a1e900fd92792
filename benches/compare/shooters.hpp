// A whole shot, as a game must make it: key a stream, aim, scale the spread and draw.
#pragma once

#include "row.hpp"

/// Through four calls, and through one.
Row whole_shot_row(bool in_one_call, double required);
/// One call for all, held to AVX2 or not.
Row weapon_shot_row(double required);
Row many_shooters_row(bool held_to_avx2, double required);
/// The cost for each shooter, from a thousand to a million, and for each kind of aim.
Row crowds_row();
/// Building a cone about a new axis, and drawing from it once.
Row new_cone_row(double required);
