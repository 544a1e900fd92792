// Uniform directions, rotations and shapes.
//
// A shape's sample is a displacement: add it to the centre. Each radius is 0, or from 1e-12 to
// 1e12.

#pragma once

#include "even.hpp"

namespace sct {

/// A uniform direction in the plane: `sct::UnitCircle().sample(rng)`. One word.
class UnitCircle : public detail::EvenSampler<UnitCircle, Direction2, sct_random_dir2,
                                              sct_fill_dir2, sct_fill_dir2_planar,
                                              sct_fill_dir2_even, sct_fill_dir2_even_planar>,
                   public detail::Undescribed {};

/// A uniform direction in space. One word.
class UnitSphere : public detail::EvenSampler<UnitSphere, Direction3, sct_random_dir3,
                                              sct_fill_dir3, sct_fill_dir3_planar,
                                              sct_fill_dir3_even, sct_fill_dir3_even_planar>,
                   public detail::Undescribed {};

/// A rotation: `x`, `y`, `z` and then the scalar part, `w`.
struct Quaternion : detail::Components<sct_quat, float, 4> {
    using Components::Components;

    /// `vector`, turned by this rotation, which has unit length.
    [[nodiscard]] Vector3 rotate(Vector3 vector) const {
        return Vector3(sct_quat_rotate(*this, vector));
    }
};

/// Uniform over all orientations. Two words.
class UniformRotation : public detail::Sampler<UniformRotation, Quaternion, sct_random_rotation,
                                               sct_fill_rotations, sct_fill_rotations_planar>,
                        public detail::Undescribed {};

/// Uniform over the area of a disc, an annulus or a sector. One word.
class Disc : public detail::EvenSampler<Disc, Vector2, sct_disc_sample, sct_fill_disc,
                                        sct_fill_disc_planar, sct_fill_disc_even,
                                        sct_fill_disc_even_planar>,
             public detail::Described<sct_disc> {
public:
    using Described::Described;

    static Result<Disc> make(float radius) { return detail::build<Disc>(sct_disc_init, radius); }

    /// Equal radii give a ring.
    static Result<Disc> annulus(float inner_radius, float outer_radius) {
        return detail::build<Disc>(sct_disc_annulus, inner_radius, outer_radius);
    }

    /// The part of an annulus within `half_angle`, up to pi, either side of `facing`.
    static Result<Disc> sector(Direction2 facing, Angle half_angle, float inner_radius,
                               float outer_radius) {
        return detail::build<Disc>(sct_disc_sector, facing, half_angle.in_radians(), inner_radius,
                                   outer_radius);
    }
};

/// Uniform over the volume of a ball or a shell. Two words.
class Ball
    : public detail::Sampler<Ball, Vector3, sct_ball_sample, sct_fill_ball, sct_fill_ball_planar>,
      public detail::Described<sct_ball> {
public:
    using Described::Described;

    static Result<Ball> make(float radius) { return detail::build<Ball>(sct_ball_init, radius); }

    /// Equal radii give the surface of a sphere.
    static Result<Ball> shell(float inner_radius, float outer_radius) {
        return detail::build<Ball>(sct_ball_shell, inner_radius, outer_radius);
    }
};

} // namespace sct
