//! Units of angle.
//!
//! Every other function takes radians. 180 degrees gives exactly pi as a float rounds it.

use scattershot::Angle;

/// Radians from degrees.
#[unsafe(no_mangle)]
pub extern "C" fn sct_rad_from_degrees(degrees: f32) -> f32 {
    Angle::from_degrees(degrees).radians()
}

/// Degrees from radians.
#[unsafe(no_mangle)]
pub extern "C" fn sct_degrees_from_rad(rad: f32) -> f32 {
    Angle::from_radians(rad).degrees()
}

/// Radians from milliradians. One spans 10 cm at 100 m.
#[unsafe(no_mangle)]
pub extern "C" fn sct_rad_from_mrad(mrad: f32) -> f32 {
    Angle::from_mrad(mrad).radians()
}

/// Milliradians from radians.
#[unsafe(no_mangle)]
pub extern "C" fn sct_mrad_from_rad(rad: f32) -> f32 {
    Angle::from_radians(rad).mrad()
}

/// Radians from minutes of angle. One is a sixtieth of a degree: 1.047 in at 100 yd.
#[unsafe(no_mangle)]
pub extern "C" fn sct_rad_from_moa(moa: f32) -> f32 {
    Angle::from_moa(moa).radians()
}

/// Minutes of angle from radians.
#[unsafe(no_mangle)]
pub extern "C" fn sct_moa_from_rad(rad: f32) -> f32 {
    Angle::from_radians(rad).moa()
}
