//! A spread's size, in each unit.

use scattershot::{Angle, Direction2, Error, Vector2};

use crate::{page, units};

/// Writes the size as each kind of angle, and as a length at `distance_m`.
pub fn convert() -> Result<(), Error> {
    let (angle, tangent) = match as_angle() {
        Some(angle) => (angle, units::tangent(angle)?),
        None => {
            let edge = Vector2::new(page::float("size_at_m"), units::metres("size"));
            (Direction2::new(edge)?.heading(), edge.y / edge.x)
        }
    };
    let metres = f64::from(tangent) * page::number("distance_m");
    page::write("degrees", [angle.degrees()]);
    page::write("mrad", [angle.mrad()]);
    page::write("moa", [angle.moa()]);
    page::write("metres", [metres]);
    page::write("cm", [metres * units::CM_PER_METRE]);
    Ok(())
}

/// Nothing, if the size is a length.
pub fn as_angle() -> Option<Angle> {
    let size = page::float("size");
    let readings = [
        ("degrees", Angle::from_degrees(size)),
        ("mrad", Angle::from_mrad(size)),
        ("moa", Angle::from_moa(size)),
    ];
    readings.into_iter().find_map(|(unit, angle)| page::chose("size_unit", unit).then_some(angle))
}
