// A row of the comparison: contenders that do the same job and are timed against each other.
#pragma once

#include "work.hpp"

#include <scattershot.h>

#include <cstdint>
#include <optional>
#include <vector>

/// One of the library's SCT_SIMD_ constants.
using Level = sct_simd;

enum class Role : std::uint8_t {
    /// Gets a line in the closing table, against the row's fastest peer.
    ours,
    peer,
    /// Timed and printed, but left out of the ratio.
    aside,
};

/// Nanoseconds a sample, over all of a contender's turns.
struct Timing {
    double minimum;
    double median;
};

struct Contender {
    Role role;
    Work work;
    /// The library's vector level while this runs, where it is not the row's.
    std::optional<Level> level;
    Timing timing{};
};

/// The contenders of one row.
struct Field {
    std::vector<Contender> contenders;
    /// A line to print above them.
    std::string note;

    void add(Role role, Work work, std::optional<Level> level = std::nullopt) {
        contenders.push_back({role, std::move(work), level});
    }
    void add(Role role, const std::vector<Work> &works) {
        for (const Work &work : works) {
            add(role, work);
        }
    }
};

/// For a row that has no ratio to reach.
constexpr double report_only = 0;

struct Row {
    std::string title;
    /// The least that the fastest peer's time over ours should be.
    double required;
    /// Names the contenders. It runs once the vector level is set.
    std::function<void(Field &)> enter;
    /// Whether the library and MKL are both held to AVX2.
    bool held_to_avx2 = false;
};

/// Every row, in the order of the report.
std::vector<Row> all_rows();
