// Draws two groups on their targets, side by side, as SVG.

#pragma once

#include "group.hpp"

#include <string>

// The rings are `sigma` metres apart. Returns false if the file cannot be written.
bool write_picture(const std::string &path, const Group &uniform, const Group &gaussian,
                   double sigma);
