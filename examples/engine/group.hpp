// Where shots land on a target, and the figures that a shooter would measure.

#pragma once

#include <scattershot.h>

#include <cmath>
#include <vector>

// In metres from the target's centre: x to the shooter's right, y up.
struct Hole {
    double x, y;
};

class Group {
public:
    // Traces each shot from the muzzle to a target that squarely faces the aim.
    Group(const std::vector<sct_dir3> &shots, sct_point3 muzzle, sct_point3 target,
          const sct_aim &aim) {
        const sct_vec3 to_target = sct_vec3_between(muzzle, target);
        for (const sct_dir3 &shot : shots) {
            const double flight = dot(to_target, aim.forward) / dot(shot, aim.forward);
            const auto miss_along = [&](sct_dir3 axis) {
                return flight * dot(shot, axis) - dot(to_target, axis);
            };
            holes_.push_back({miss_along(aim.right), miss_along(aim.up)});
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
    template <typename Vector>
    static double dot(Vector v, sct_dir3 axis) {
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
