// Where a weapon points.

#pragma once

#include "direction.hpp"

namespace sct {

enum class Handedness : sct_handedness {
    /// Right is forward x up, as in Godot and Bevy.
    right = SCT_RIGHT_HANDED,
    /// Right is up x forward. Unreal and Unity need this, or their recoil is mirrored.
    left = SCT_LEFT_HANDED,
};

/// Three directions at right angles.
///
/// `up` is a hint. For a player, pass the camera's own up. The world's up is parallel to forward
/// when they look straight up or down. Such a hint, or zero, is no error, but +y takes its place,
/// or else +z, so recoil then goes that way whichever way they face.
class Aim : public detail::Wrapper<sct_aim> {
public:
    using Wrapper::Wrapper;

    /// Along a vector of any length but zero.
    static Result<Aim> make(Vector3 forward, Vector3 up, Handedness hand = Handedness::right) {
        if (hand == Handedness::left) {
            return detail::build<Aim>(sct_aim_init_left_handed, forward, up);
        }
        return hand == Handedness::right ? detail::build<Aim>(sct_aim_init, forward, up)
                                         : Result<Aim>(SCT_ERROR_TOO_LARGE);
    }

    /// Along a direction, whose bits it keeps.
    static Result<Aim> along(Direction3 forward, Vector3 up, Handedness hand = Handedness::right) {
        return detail::build<Aim>(sct_aim_along, forward, up, static_cast<sct_handedness>(hand));
    }

    /// From one point at another. It fails if they coincide. A bare `{x, y, z}` does not say
    /// its precision, so write `Point3{x, y, z}`.
    static Result<Aim> between(Point3 from, Point3 to, Vector3 up,
                               Handedness hand = Handedness::right) {
        return detail::build<Aim>(sct_aim_between, from, to, up, static_cast<sct_handedness>(hand));
    }

    /// The same for a large world: it subtracts in doubles.
    static Result<Aim> between(Point3d from, Point3d to, Vector3 up,
                               Handedness hand = Handedness::right) {
        return detail::build<Aim>(sct_aim_between_f64, from, to, up,
                                  static_cast<sct_handedness>(hand));
    }

    /// From an engine's axes, which may be scaled or skewed. `right` gives only the handedness.
    static Result<Aim> from_axes(Vector3 forward, Vector3 right, Vector3 up) {
        return detail::build<Aim>(sct_aim_from_axes, forward, right, up);
    }

    /// Where a shot with no spread goes.
    [[nodiscard]] Direction3 forward() const { return Direction3(c_.forward); }
    /// Where a positive x offset moves a shot.
    [[nodiscard]] Direction3 right() const { return Direction3(c_.right); }
    /// Where a positive y offset moves a shot.
    [[nodiscard]] Direction3 up() const { return Direction3(c_.up); }

    /// The offset whose shot passes through a point. It fails for one behind the muzzle.
    Result<Vector2> offset_of(Vector3 muzzle_to_point) const {
        return detail::query<Vector2>(sct_aim_offset_of, &c_, muzzle_to_point);
    }

    /// The vector that goes `local.x` to the right, `local.y` up and `local.z` forward.
    [[nodiscard]] Vector3 to_world(Vector3 local) const {
        return Vector3(sct_aim_to_world(&c_, local));
    }

    /// For the wire, in the low 49 bits. Both ends must fire from the unpacked value.
    Result<uint64_t> pack() const { return detail::query<uint64_t>(sct_aim_pack, &c_); }

    /// Any 64 bits give a valid aim.
    [[nodiscard]] static Aim unpack(uint64_t code) { return Aim(sct_aim_unpack(code)); }
};

} // namespace sct
