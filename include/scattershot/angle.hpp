// Angles, which name their unit on the way in and on the way out.

#pragma once

#include "c_bridge.hpp"

namespace sct {

/// An angle. A bare number is never one. In 2D it is positive from +x toward +y.
class Angle {
public:
    using C = float;

    Angle() = default;

    [[nodiscard]] static constexpr Angle from_radians(float rad) { return Angle(rad); }
    /// 180 degrees gives exactly pi as a float rounds it.
    [[nodiscard]] static Angle from_degrees(float deg) { return Angle(sct_rad_from_degrees(deg)); }
    /// A milliradian spans 10 cm at 100 m.
    [[nodiscard]] static Angle from_mrad(float mrad) { return Angle(sct_rad_from_mrad(mrad)); }
    /// A minute of angle is a sixtieth of a degree: 1.047 in at 100 yd.
    [[nodiscard]] static Angle from_moa(float moa) { return Angle(sct_rad_from_moa(moa)); }

    [[nodiscard]] constexpr float in_radians() const { return c_; }
    [[nodiscard]] float in_degrees() const { return sct_degrees_from_rad(c_); }
    [[nodiscard]] float in_mrad() const { return sct_mrad_from_rad(c_); }
    [[nodiscard]] float in_moa() const { return sct_moa_from_rad(c_); }

    /// The same turn the other way, which needs no rounding.
    [[nodiscard]] constexpr Angle operator-() const { return Angle(-c_); }

private:
    friend detail::Access;

    constexpr explicit Angle(float rad) : c_(rad) {}

    C c_ = 0;
};

} // namespace sct
