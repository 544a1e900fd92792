// Many shooters, for `Spread::shoot_each` and `Fan::shoot_each`.

#pragma once

#include "aim.hpp"
#include "column.hpp"

namespace sct {
namespace detail {

template <std::size_t N>
struct Orientation {};

template <>
struct Orientation<3> {
    /// The hint for up. If it is not set, +y.
    Column<Vector3> up;
    Handedness handedness = Handedness::right;
};

} // namespace detail

/// A column for each thing that a shot needs. Set the three keys, and one kind of aim.
///
///     sct::Shooters shooters;
///     shooters.match_seed = seed;
///     shooters.shooter = sct::members(bots, &Bot::id);
///     shooters.shot_number = tick;
///     shooters.from = sct::members(bots, &Bot::muzzle);
///     shooters.to = targets;
///     rifle.shoot_each(shooters, shots, statuses);
template <std::size_t N>
struct BasicShooters : detail::Orientation<N> {
    Column<uint64_t> match_seed, shooter, shot_number;
    /// To aim along a vector of any length.
    Column<Vector<N>> forward;
    /// To aim from one point at another.
    Column<Point<N>> from, to;
    /// The same in a large world.
    Column<Point<N, double>> from_f64, to_f64;
    /// The factor on the spread. If it is not set, 1.
    Column<float> factor;

private:
    friend class Fan;
    friend class Spread;

    using C = std::conditional_t<N == 3, sct_shooters, sct_shooters2>;
    using Statuses = detail::Strided<sct_status>;

    /// One value of each column.
    static constexpr std::size_t bytes_for_each =
        3 * sizeof(uint64_t) + 4 * sizeof(Vector<N>) + 2 * sizeof(Point<N, double>) + sizeof(float);

    /// Calls `visit(column, pointer, stride)` with each column and its fields in C.
    template <typename Visit>
    void each_column(C &c, Visit visit) const {
        visit(match_seed, c.match_seed, c.match_seed_stride);
        visit(shooter, c.shooter, c.shooter_stride);
        visit(shot_number, c.shot_number, c.shot_number_stride);
        visit(forward, c.forward, c.forward_stride);
        visit(from, c.from, c.from_stride);
        visit(to, c.to, c.to_stride);
        visit(from_f64, c.from_f64, c.from_f64_stride);
        visit(to_f64, c.to_f64, c.to_f64_stride);
        visit(factor, c.factor, c.factor_stride);
        if constexpr (N == 3) {
            visit(this->up, c.up, c.up_stride);
            c.handedness = static_cast<sct_handedness>(this->handedness);
        }
    }

    template <typename Function, typename Scatter, typename Element>
    Result<> shoot(Function function, const Scatter &scatter, detail::Strided<Element> shots,
                   const Statuses *statuses) const {
        sct_status code = SCT_OK;
        if (statuses != nullptr) {
            code = statuses->count != shots.count ? SCT_ERROR_LENGTH_MISMATCH
                                                  : detail::validate(*statuses);
        }
        std::size_t most = shots.count;
        C unused{};
        each_column(unused, [&](const auto &column, auto &, auto &) {
            code = code != SCT_OK ? code : column.validate(shots.count);
            most = column.convert_ != nullptr ? detail::column_batch_size : most;
        });
        if (code != SCT_OK) {
            return Result<>(code);
        }
        // One shooter's error must not stop the batches that follow it.
        sct_status first_shooters = SCT_OK;
        code = detail::write_values<Direction<N>>(shots, [&](std::size_t start, auto out) {
            const auto step = [&](std::size_t done, std::size_t count) {
                const sct_status own = shoot_part(
                    function, scatter, start + done, out.part(done, count),
                    statuses != nullptr ? statuses->part(start + done, count) : Statuses{});
                if (!has_written_shots(own)) {
                    return own;
                }
                first_shooters = first_shooters != SCT_OK ? first_shooters : own;
                return sct_status{SCT_OK};
            };
            return detail::in_batches(out, step, most);
        });
        return Result<>(code != SCT_OK ? code : first_shooters);
    }

    /// A call that cannot shoot at all has a mistake that only C can make, or no known handedness.
    [[nodiscard]] bool has_written_shots(sct_status code) const {
        if constexpr (N == 3) {
            if (this->handedness > Handedness::left) {
                return false;
            }
        }
        return code < SCT_ERROR_NULL_POINTER;
    }

    template <typename Function, typename Scatter, typename Part>
    sct_status shoot_part(Function function, const Scatter &scatter, std::size_t start, Part shots,
                          Statuses statuses) const {
        // A column that is converted takes its part of this.
        alignas(double) unsigned char room[bytes_for_each * detail::column_batch_size];
        unsigned char *spare = room;
        C c{};
        each_column(c, [&](const auto &column, auto &first, std::size_t &stride) {
            column.describe(start, shots.count, spare, first, stride);
        });
        return function(&scatter, &c, shots.first, shots.count, shots.stride, statuses.first,
                        statuses.stride);
    }
};

using Shooters = BasicShooters<3>;
using Shooters2 = BasicShooters<2>;

} // namespace sct
