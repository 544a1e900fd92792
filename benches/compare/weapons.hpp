// The cost of firing a weapon.
#pragma once

#include "row.hpp"

/// One whole 12-pellet shot for each pattern: the state's update, and every pellet's direction.
Row shotgun_row(const std::vector<Level> &levels);

/// One shot and its bullet, from a plain rifle and from one with every setting and condition.
Row rifle_row();

/// The same from a file, with and without modifiers in force.
Row modifiers_row();

/// Loading a typical file, and writing it.
Row weapon_file_row();
