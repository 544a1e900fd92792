// Mistakes that scattershot.hpp refuses, and what the compiler says about each.

#include "../support/engine.hpp"

#include <vector>

using namespace sct;

void geometry(Point3 point, Direction3 direction, Angle angle, Double3 far_away) {
    static_cast<void>(point + direction * 2);
    static_cast<void>(Cone::make(point - point, angle));
    static_cast<void>(Point3d(far_away).as<Double3>());
#ifdef MISTAKE_ADD_POINTS
    // error: Points cannot be added: the sum would depend on where the origin is.
    point + point;
#endif
#ifdef MISTAKE_SCALE_A_POINT
    // error: A point cannot be scaled
    point * 2;
#endif
#ifdef MISTAKE_ADD_A_DIRECTION
    // error: A direction does not say how far.
    point + direction;
#endif
#ifdef MISTAKE_POINT_AS_AN_AXIS
    // error: Point
    static_cast<void>(Cone::make(point, angle));
#endif
#ifdef MISTAKE_VECTOR_AS_A_DIRECTION
    // error: Direction
    static_cast<void>(Aim::along(point - point, {}));
#endif
#ifdef MISTAKE_ANGLE_WITH_NO_UNIT
    // error: Angle
    static_cast<void>(Cone::make(direction, 5.0f));
#endif
#ifdef MISTAKE_HEADING_IN_3D
    // error: Only a Direction2 has a heading.
    static_cast<void>(direction.heading());
#endif
#ifdef MISTAKE_ROUND_A_POINT
    // error: Rounding a point to floats before subtracting
    point = Point3(far_away);
#endif
#ifdef MISTAKE_ROUND_A_POINT_FOR_THE_ENGINE
    // error: would lose this point's precision
    static_cast<void>(Point3d(far_away).as<Float3>());
#endif
#ifdef MISTAKE_NO_TRAITS
    // error: This type needs sct::VectorTraits
    static_cast<void>(direction.as<sct_vec3>());
#endif
}

bool fills(const Cone &cone, Rng &rng, std::vector<Direction3> &out, Span<float> plane) {
#ifdef MISTAKE_IGNORE_A_RESULT
    // error: nodiscard
    cone.fill(rng, out);
#endif
#ifdef MISTAKE_FILL_POINTS
    // error: These elements cannot hold the samples.
    static_cast<void>(cone.fill(rng, std::vector<Point3>(1)));
#endif
#ifdef MISTAKE_FILL_ANGLES_WITH_NO_UNIT
    // error: These elements cannot hold the samples.
    static_cast<void>(Fan().fill(rng, plane));
#endif
#ifdef MISTAKE_FILL_NARROWER_NUMBERS
    // error: These elements cannot hold the samples.
    static_cast<void>(IntBelow().fill(rng, std::vector<uint8_t>(1)));
#endif
#ifdef MISTAKE_FILL_A_CONST_RANGE
    // error: A fill cannot write to a const range.
    static_cast<void>(cone.fill(rng, std::as_const(out)));
#endif
#ifdef MISTAKE_TOO_FEW_PLANES
    // error: A planar fill takes one range for each component.
    static_cast<void>(cone.fill_planar(rng, plane, plane));
#endif
    return cone.fill(rng, out) && Normal().fill(rng, plane);
}

void columns(Shooters &shooters, const std::vector<Point3> &points) {
    shooters.from = points;
    shooters.factor = members(span(points.data(), points.size()), &Point3::x);
#ifdef MISTAKE_A_TEMPORARY_COLUMN
    // error: the range needs a name
    shooters.from = std::vector<Point3>(points);
#endif
#ifdef MISTAKE_MEMBERS_OF_A_TEMPORARY
    // error: the range needs a name
    shooters.factor = members(std::vector<Point3>(points), &Point3::x);
#endif
#ifdef MISTAKE_A_FRACTION_AS_A_KEY
    // error: A key is an integer
    shooters.shot_number = 0.016;
#endif
}
