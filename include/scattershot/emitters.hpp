// Ricochets, windows of directions, boxes and frustums.

#pragma once

#include "aim.hpp"
#include "sampler.hpp"

namespace sct {

/// Uniform over the part of a cone about the mirrored direction that is clear of the surface. One
/// word.
class Ricochet : public detail::Sampler<Ricochet, Direction3, sct_ricochet_sample,
                                        sct_fill_ricochet, sct_fill_ricochet_planar>,
                 public detail::Described<sct_ricochet> {
public:
    using Described::Described;

    /// Every sample is on the side that `normal` points to, whichever way the shot travels.
    static Result<Ricochet> make(Vector3 incoming, Vector3 normal, Angle half_angle) {
        return detail::build<Ricochet>(sct_ricochet_init, incoming, normal,
                                       half_angle.in_radians());
    }
};

/// Uniform over the solid angle of a window. One word.
class Window : public detail::Sampler<Window, Direction3, sct_window_sample, sct_fill_window,
                                      sct_fill_window_planar>,
               public detail::Described<sct_window> {
public:
    using Described::Described;

    /// Within `half_width` of forward in yaw, up to pi, and `half_height` in pitch, up to pi / 2.
    static Result<Window> make(const Aim &aim, Angle half_width, Angle half_height) {
        return detail::build<Window>(sct_window_init, &aim.c(), half_width.in_radians(),
                                     half_height.in_radians());
    }

    /// The part of a hollow cone about forward that is within `half_sweep` of the aim's up.
    static Result<Window> sector(const Aim &aim, Angle half_sweep, Angle inner_half_angle,
                                 Angle outer_half_angle) {
        return detail::build<Window>(sct_window_sector, &aim.c(), half_sweep.in_radians(),
                                     inner_half_angle.in_radians(), outer_half_angle.in_radians());
    }
};

/// A displacement from the centre of a box, uniform over its volume. Two words.
class Cuboid : public detail::Sampler<Cuboid, Vector3, sct_cuboid_sample, sct_fill_cuboid,
                                      sct_fill_cuboid_planar>,
               public detail::Described<sct_cuboid> {
public:
    using Described::Described;

    /// From the centre to a face. A side of zero gives a rectangle.
    static Result<Cuboid> make(float half_x, float half_y, float half_z) {
        return detail::build<Cuboid>(sct_cuboid_init, half_x, half_y, half_z);
    }
};

/// A displacement from the centre of a solid frustum's base, uniform over its volume. Two words.
class Frustum : public detail::Sampler<Frustum, Vector3, sct_frustum_sample, sct_fill_frustum,
                                       sct_fill_frustum_planar>,
                public detail::Described<sct_frustum> {
public:
    using Described::Described;

    /// About +z, from z = 0 to `height`. Any of the three may be 0. `Aim::to_world` lays a sample
    /// along an aim.
    static Result<Frustum> make(float base_radius, float top_radius, float height) {
        return detail::build<Frustum>(sct_frustum_init, base_radius, top_radius, height);
    }
};

} // namespace sct
