// What the comparison prints.
#pragma once

#include "row.hpp"

#include <cstdio>

/// The processor, the compiler, the vector level and the method.
void print_conditions();

/// Every contender's time.
void print_timings(const Row &row, const Field &field);

void print_ratio_heading();

/// Writes the row's lines of the closing table: one for each contender of ours.
void write_ratios(std::FILE *table, const Row &row, const Field &field);
