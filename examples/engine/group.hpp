// Where shots land on a target, and the figures that a shooter would measure.

#pragma once

#include <scattershot.hpp>

#include <cmath>
#include <vector>

// In metres from the target's centre: x to the shooter's right, y up.
struct Hole {
    double x, y;
};

class Group {
public:
    // Traces each shot from the muzzle to a target that squarely faces the aim.
    Group(const std::vector<sct::Direction3> &shots, sct::Point3 muzzle, sct::Point3 target,
          const sct::Aim &aim) {
        const sct::Vector3 to_target = target - muzzle;
        for (const sct::Direction3 &shot : shots) {
            const double flight = dot(to_target, aim.forward()) / dot(shot, aim.forward());
            const auto miss_along = [&](sct::Direction3 axis) {
                return flight * dot(shot, axis) - dot(to_target, axis);
            };
            holes_.push_back({miss_along(aim.right()), miss_along(aim.up())});
        }
    }

    const std::vector<Hole> &holes() const { return holes_; }

    // The standard deviation along one axis, about the target's centre.
    double sigma() const {
        return std::sqrt(mean([](Hole hole) { return hole.x * hole.x + hole.y * hole.y; }) / 2);
    }

    // How far the mean point of impact is from the target's centre.
    double off_centre() const {
        return std::hypot(mean([](Hole hole) { return hole.x; }),
                          mean([](Hole hole) { return hole.y; }));
    }

    double share_within(double radius) const {
        return mean([=](Hole hole) { return std::hypot(hole.x, hole.y) <= radius ? 1.0 : 0.0; });
    }

    // The share of holes in the upright strip from `left` to `right`.
    double share_between(double left, double right) const {
        return mean([=](Hole hole) { return left <= hole.x && hole.x < right ? 1.0 : 0.0; });
    }

private:
    static double dot(sct::Vector3 v, sct::Direction3 axis) {
        return double{v.x} * axis.x + double{v.y} * axis.y + double{v.z} * axis.z;
    }

    template <typename Measure>
    double mean(Measure measure) const {
        double sum = 0;
        for (const Hole hole : holes_) {
            sum += measure(hole);
        }
        return sum / static_cast<double>(holes_.size());
    }

    std::vector<Hole> holes_;
};
