//! Uniform rotations.

use std::array;
use std::f64::consts::PI;

use scattershot::{Quaternion, Sampler, UniformRotation};

use super::exact::{about, cross, length, sphere_shares};
use super::support::{AXES, Value, fit, samples, words_near_edges};
use super::wrong::{from_uniforms, normalised_cube, spherical};
use crate::support::statistics::Fit;

fn rotate([x, y, z, w]: [f64; 4], v: [f64; 3]) -> [f64; 3] {
    let once = cross([x, y, z], v);
    let twice = cross([x, y, z], once);
    array::from_fn(|axis| v[axis] + 2.0 * (w * once[axis] + twice[axis]))
}

/// Where `forward` goes, and the roll about it. These three shares are the whole rotation.
fn fit_frames(rotations: &[[f64; 4]], forward: [f64; 3]) -> Fit {
    let side = cross(forward, [1.0, 1.0, 1.0]);
    fit(rotations, |rotation| {
        let turned = rotate(rotation, forward);
        let [height, turn] = sphere_shares(turned);
        [height, turn, about(turned)(rotate(rotation, side))[1]]
    })
}

/// The angle has the distribution function (a - sin a) / pi, and the axis is uniform.
fn fit_angles_and_axes(rotations: &[[f64; 4]]) -> Fit {
    fit(rotations, |[x, y, z, w]| {
        let angle = 2.0 * length([x, y, z]).atan2(w.abs());
        let [height, turn] = sphere_shares([x, y, z].map(|c| c * w.signum()));
        [(angle - angle.sin()) / PI, height, turn]
    })
}

fn mistakes() -> [(&'static str, Vec<[f64; 4]>); 2] {
    let about_any_axis = from_uniforms(|[height, turn, angle]| {
        let (sin, cos) = (PI * angle).sin_cos();
        let [x, y, z] = spherical((2.0 * height - 1.0).acos(), turn).map(|c| c * sin);
        [x, y, z, cos]
    });
    [("a uniform angle about any axis", about_any_axis), ("a normalised cube", normalised_cube())]
}

#[test]
fn rotated_vectors_are_uniform_and_so_is_the_roll_about_them() {
    let rotations = samples(&UniformRotation);
    for forward in [AXES[0], AXES[2], AXES[6]] {
        fit_frames(&rotations, forward.wide()).assert_accepts(&format!("{forward:?}"));
    }
    for (name, rotations) in mistakes() {
        fit_frames(&rotations, AXES[0].wide()).assert_rejects(name);
    }
}

#[test]
fn the_angle_and_the_axis_have_their_distributions() {
    fit_angles_and_axes(&samples(&UniformRotation)).assert_accepts("the rotation");
    for (name, rotations) in mistakes() {
        fit_angles_and_axes(&rotations).assert_rejects(name);
    }
}

#[test]
fn quaternions_are_unit() {
    for (first, second) in words_near_edges(1_000_000).zip(words_near_edges(1_000_000).skip(3)) {
        let quaternion = UniformRotation.map([first, second]);
        assert!((length(quaternion.wide::<4>()) - 1.0).abs() <= 5e-7, "{quaternion:?}");
    }
}

#[test]
fn the_default_turns_nothing() {
    assert_eq!(rotate(Quaternion::default().wide(), [1.0, 2.0, 3.0]), [1.0, 2.0, 3.0]);
    assert_eq!(<[f32; 4]>::from(Quaternion::default()), [0.0, 0.0, 0.0, 1.0]);
}
