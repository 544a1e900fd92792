#include "timing.hpp"

#include <scattershot.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace {

using Clock = std::chrono::steady_clock;
using Nanoseconds = std::chrono::duration<double, std::nano>;

/// Long beside the cost of reading the clock, and short enough that most turns see no interrupt.
constexpr Nanoseconds turn_length = std::chrono::microseconds(100);
constexpr Nanoseconds time_for_each_contender = std::chrono::milliseconds(90);
constexpr Nanoseconds shortest_rotation = std::chrono::seconds(2);

Nanoseconds time_runs(const Work &work, std::size_t runs) {
    const Clock::time_point start = Clock::now();
    for (std::size_t i = 0; i < runs; ++i) {
        work.run();
    }
    return Clock::now() - start;
}

/// Takes one contender's turns, and keeps their times.
class Timer {
public:
    Timer(Contender &contender, Level row_level)
        : contender_(&contender), level_(contender.level.value_or(row_level)) {
        // The first turn pays for page faults and lazy set-up. The next ones size the turn.
        for (int i = 0; i < 4; ++i) {
            const double scale = turn_length / std::max(time_turn(), Nanoseconds(1));
            runs_ = static_cast<std::size_t>(std::ceil(static_cast<double>(runs_) * scale));
        }
    }

    void take_turn() {
        times_.push_back(time_turn().count() /
                         static_cast<double>(runs_ * contender_->work.samples));
    }

    void finish() {
        std::sort(times_.begin(), times_.end());
        contender_->timing = {times_.front(), times_[times_.size() / 2]};
    }

private:
    [[nodiscard]] Nanoseconds time_turn() const {
        sct_simd_set_cap(level_);
        // Wins back the caches and predictors from the contender before.
        time_runs(contender_->work, 1 + runs_ / 8);
        return time_runs(contender_->work, runs_);
    }

    Contender *contender_;
    Level level_;
    std::size_t runs_ = 1;
    std::vector<double> times_;
};

} // namespace

void *output_buffer() {
    alignas(4096) static float buffer[output_floats];
    // Hides where the pointer came from, even from link-time optimisation.
    void *volatile escaped = buffer;
    return escaped;
}

void time_in_turns(std::vector<Field> &fields, Pace pace) {
    const Level row_level = sct_simd_level();
    std::vector<Timer> timers;
    for (Field &field : fields) {
        for (Contender &contender : field.contenders) {
            timers.emplace_back(contender, row_level);
        }
    }

    const Nanoseconds length = time_for_each_contender * static_cast<double>(timers.size());
    const auto end = Clock::now() + std::max(length, shortest_rotation);
    do {
        for (Timer &timer : timers) {
            timer.take_turn();
        }
    } while (pace == Pace::measure && Clock::now() < end);

    for (Timer &timer : timers) {
        timer.finish();
    }
    sct_simd_set_cap(row_level);
}
