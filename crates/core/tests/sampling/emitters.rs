//! Ricochets, windows, boxes and frustums.

use std::f32::consts::{FRAC_PI_2, PI};
use std::f64::consts::TAU;

use scattershot::{
    Aim, Angle, Cause, Cone, Cuboid, Error, Frustum, Ricochet, Sampler, Spread, UniformRotation,
    UnitSphere, Vector3, Window,
};

use super::errors::{needs_scale, needs_size, refuses};
use super::exact::{about, along, cross, dot, length, turn, unit};
use super::support::{
    AXES, OBLIQUE, UP, Value, aim, draw, fit, radians, rng, samples, words_near_edges,
};
use super::wrong::{from_uniforms, polar, spherical};
use crate::support::statistics::{Fit, share};

fn degrees(degrees: f32) -> Angle {
    Angle::from_degrees(degrees)
}

/// On the floor z = 0, heading along +x.
fn off_the_floor(graze: f64, half_angle: f64) -> Ricochet {
    let incoming = Vector3::new(graze.cos() as f32, 0.0, -graze.sin() as f32);
    Ricochet::new(incoming, AXES[2], radians(half_angle as f32)).unwrap()
}

/// Slices the region by height, as the sampler does not. Each slice is an arc, and Archimedes makes
/// their lengths the density of the height.
fn fit_ricochet(samples: &[[f64; 3]], graze: f64, half_angle: f64) -> Fit {
    const SLICES: usize = 20_000;
    let half_arc = |z: f64| {
        let across = (graze.cos() * (1.0 - z * z).sqrt()).max(1e-300);
        ((half_angle.cos() - z * graze.sin()) / across).clamp(-1.0, 1.0).acos()
    };
    let [low, high] =
        [-1.0, 1.0].map(|side| (graze + side * half_angle).clamp(0.0, TAU / 4.0).sin());
    let mut below = vec![0.0];
    for slice in 0..SLICES {
        below.push(
            below[slice] + half_arc(low + (high - low) * (slice as f64 + 0.5) / SLICES as f64),
        );
    }
    fit(samples, |v| {
        let [x, y, z] = unit(v);
        let slice = (along(z, low, high) * SLICES as f64).round() as usize;
        let round = 0.5 + 0.5 * y.atan2(x) / half_arc(z).max(1e-9);
        [below[slice.min(SLICES)] / below[SLICES], round.clamp(0.0, 1.0)]
    })
}

#[test]
fn a_ricochet_is_uniform_over_what_the_surface_leaves() {
    let cases = [
        (10.0, 25.0),
        (40.0, 25.0),
        (0.0, 25.0),
        (0.02, 0.05),
        (24.9, 25.0),
        (60.0, 80.0),
        (30.0, 120.0),
        (1.0, 170.0),
        (50.0, 160.0),
        (0.0, 180.0),
        (90.0, 90.0),
    ];
    for (graze, half_angle) in cases {
        let what = format!("{half_angle} degrees at a graze of {graze}");
        let [graze, half_angle] = [graze, half_angle].map(f64::to_radians);
        fit_ricochet(&samples(&off_the_floor(graze, half_angle)), graze, half_angle)
            .assert_accepts(&what);
    }
}

#[test]
fn a_cone_enters_the_wall_and_folding_or_clamping_it_piles_up() -> Result<(), Error> {
    let [graze, half_angle] = [10.0, 25.0].map(f64::to_radians);
    let mirrored = Vector3::new(graze.cos() as f32, 0.0, graze.sin() as f32);
    let cone = samples::<3>(&Cone::new(mirrored, degrees(25.0))?);
    let entering = cone.iter().filter(|v| v[2] < 0.0).count() as f64 / cone.len() as f64;
    assert!((entering - 0.26).abs() < 0.01, "{entering}");
    assert!(samples::<3>(&off_the_floor(graze, half_angle)).iter().all(|v| v[2] > 0.0));

    let mended =
        |mend: fn(f64) -> f64| Vec::from_iter(cone.iter().map(|&[x, y, z]| [x, y, mend(z)]));
    fit_ricochet(&mended(f64::abs), graze, half_angle).assert_rejects("a folded cone");
    fit_ricochet(&mended(|z| z.max(0.0)), graze, half_angle).assert_rejects("a clamped cone");
    let kept = Vec::from_iter(cone.iter().copied().filter(|v| v[2] > 0.0));
    fit_ricochet(&kept, graze, half_angle).assert_accepts("rejection sampling");
    Ok(())
}

#[test]
fn no_ricochet_enters_any_surface_or_leaves_its_cone() -> Result<(), Error> {
    let (mut rng, words) = (rng(), Vec::from_iter(words_near_edges(200)));
    for round in 0..3000 {
        let normal = UnitSphere.sample(&mut rng).to_vector() * 3.0;
        let any = UnitSphere.sample(&mut rng).to_vector();
        let (flat, lean) = (normal.cross(any), [1.0, 1e-3, 1e-6, 0.0, -1e-7, -0.3, 1e9][round % 7]);
        let incoming = if round % 100 == 0 { -normal } else { flat - normal * lean };
        let half_angle = [0.0, 1e-7, 1e-6, 1e-3, 0.4, FRAC_PI_2, 3.0, PI][round % 8];
        let ricochet = Ricochet::new(incoming, normal, radians(half_angle))?;

        let (up, along) = (unit(normal.wide::<3>()), unit(incoming.wide::<3>()));
        let rise = dot(up, along).abs() - dot(up, along);
        let from_mirrored = about([0, 1, 2].map(|axis| along[axis] + rise * up[axis]));
        for &word in &words {
            let sample = ricochet.map([word]);
            assert!(sample.to_vector().dot(normal) > 0.0 && dot(sample.wide(), up) > 0.0);
            let past_the_rim = from_mirrored(sample.wide())[0] - f64::from(half_angle);
            assert!(past_the_rim <= 2e-6, "{past_the_rim} from {ricochet:?} at {word:x}");
            assert!((length(sample.wide::<3>()) - 1.0).abs() <= 5e-7);
        }
    }
    Ok(())
}

/// A direction's components along three axes.
fn seen_from(axes: [scattershot::Direction3; 3], v: [f64; 3]) -> [f64; 3] {
    axes.map(|axis| dot(axis.wide(), v))
}

fn yaw_and_pitch(aim: &Aim, v: [f64; 3]) -> [f64; 2] {
    let [x, y, z] = seen_from([aim.forward(), aim.right(), aim.up()], v);
    [y.atan2(x), z.atan2(x.hypot(y))]
}

fn fit_window(samples: &[[f64; 3]], [wide, tall]: [f64; 2]) -> Fit {
    let aim = aim();
    fit(samples, |v| {
        let [yaw, pitch] = yaw_and_pitch(&aim, v);
        [along(yaw, -wide, wide), along(pitch.sin(), -tall.sin(), tall.sin())]
    })
}

#[test]
fn a_window_is_uniform_over_its_solid_angle() -> Result<(), Error> {
    for size in [[0.7, 0.04], [1e-3, 1.0], [2.0, 1e-3], [PI, FRAC_PI_2]] {
        let window = Window::new(&aim(), radians(size[0]), radians(size[1]))?;
        fit_window(&samples(&window), size.map(f64::from)).assert_accepts(&format!("{size:?}"));
    }
    let by_euler_angles = from_uniforms(|[u, v]| {
        let [forward, right, up] = spherical(TAU / 4.0 - (2.0 * u - 1.0), (2.0 * v - 1.0) / TAU);
        aim().to_world([right, up, forward].map(|x| x as f32).into()).wide()
    });
    fit_window(&by_euler_angles, [1.0, 1.0]).assert_rejects("uniform yaw and pitch");
    Ok(())
}

#[test]
fn half_of_a_flat_spray_is_in_its_middle_half() -> Result<(), Error> {
    let aim = aim();
    let is_central = |v: &[f64; 3]| yaw_and_pitch(&aim, *v)[0].abs() < 20_f64.to_radians();
    let spray = samples(&Window::new(&aim, degrees(40.0), degrees(2.5))?);
    share(spray.iter().map(is_central), 0.5).assert_accepts("a window");

    let [wide, tall] = [40.0, 2.5].map(|angle| degrees(angle).radians().tan());
    let ellipse = samples(&Spread::power(wide, tall, 0.5)?.shots(&aim));
    share(ellipse.iter().map(is_central), 0.5).assert_rejects("a spread");
    Ok(())
}

/// The angle from forward, and that round it from up.
fn angle_and_roll(aim: &Aim, v: [f64; 3]) -> [f64; 2] {
    let [x, y, z] = seen_from([aim.up(), aim.right(), aim.forward()], v);
    [x.hypot(y).atan2(z), y.atan2(x)]
}

#[test]
fn part_of_a_hollow_cone_is_uniform_and_all_inside() -> Result<(), Error> {
    let aim = aim();
    let fit_sector = |samples: &[[f64; 3]], angles: [f32; 3]| {
        let [sweep, inner, outer] = angles.map(f64::from);
        fit(samples, |v| {
            let [angle, roll] = angle_and_roll(&aim, v);
            [along(angle.cos(), inner.cos(), outer.cos()), along(roll, -sweep, sweep)]
        })
    };
    for angles in [[PI / 4.0, 0.3, 0.9], [PI, 0.0, PI], [0.01, 2.0, 3.0], [2.0, 0.0, 0.01]] {
        let [sweep, inner, outer] = angles.map(radians);
        let sector = Window::sector(&aim, sweep, inner, outer)?;
        fit_sector(&samples(&sector), angles).assert_accepts(&format!("{angles:?}"));
    }
    let by_angle = from_uniforms(|[u, v]| {
        let [up, right, forward] = spherical(0.3 + 0.6 * u, (v - 0.5) / 4.0);
        aim.to_world([right, up, forward].map(|x| x as f32).into()).wide()
    });
    fit_sector(&by_angle, [PI / 4.0, 0.3, 0.9]).assert_rejects("a uniform angle");
    Ok(())
}

#[test]
fn no_sample_passes_a_windows_edge() -> Result<(), Error> {
    let (mut rng, angles) = (rng(), [0.0, 1e-6, 0.02, 0.8, 1.5, FRAC_PI_2]);
    for (first, second) in super::extremes::pairs(&angles, &angles) {
        let aim = Aim::new_left_handed(UnitSphere.sample(&mut rng).into(), UP)?;
        let window = Window::new(&aim, radians(2.0 * first), radians(second))?;
        let sector =
            Window::sector(&aim, radians(2.0 * first), radians(second), radians(2.0 * second))?;
        let (round, edge) = (2.0 * f64::from(first), f64::from(second));
        for word in words_near_edges(2000) {
            let [yaw, pitch] = yaw_and_pitch(&aim, window.map([word]).wide());
            let [angle, roll] = angle_and_roll(&aim, sector.map([word]).wide());
            let past = [
                (yaw.abs() - round) * pitch.cos(),
                pitch.abs() - edge,
                (roll.abs() - round) * angle.sin(),
                angle - 2.0 * edge,
                edge - angle,
            ];
            assert!(past.iter().all(|past| *past <= 1e-6), "{past:?}: {first}, {second}, {word:x}");
        }
    }
    Ok(())
}

#[test]
fn a_box_is_uniform_and_a_flat_one_is_a_rectangle() -> Result<(), Error> {
    let halves = [1.0, 0.25, 30.0];
    let shares = |v: [f64; 3]| [0, 1, 2].map(|axis| along(v[axis], -halves[axis], halves[axis]));
    let solid = Cuboid::new(1.0, 0.25, 30.0)?;
    fit(&samples(&solid), shares).assert_accepts("a box");
    let shared = from_uniforms(|[u, v]| [2.0 * u - 1.0, 0.5 * v - 0.25, 60.0 * u - 30.0]);
    fit(&shared, shares).assert_rejects("one number for two axes");
    for word in words_near_edges(0) {
        assert!(shares(solid.map([word; 2]).wide()).iter().all(|it| (0.0..=1.0).contains(it)));
    }

    let flat = samples(&Cuboid::new(1.0, 0.0, 30.0)?);
    assert!(flat.iter().all(|v| v[1] == 0.0));
    fit(&flat, |v| [shares(v)[0], shares(v)[2]]).assert_accepts("a rectangle");
    Ok(())
}

fn fit_frustum(samples: &[[f64; 3]], sizes: [f32; 3]) -> Fit {
    let [base, top, height] = sizes.map(f64::from);
    let radius = |z: f64| base + (top - base) * z / height;
    let volume = |z: f64| z * (base * base + base * radius(z) + radius(z).powi(2));
    fit(samples, |[x, y, z]| {
        [volume(z) / volume(height), (x.hypot(y) / radius(z)).powi(2), turn([x, y])]
    })
}

#[test]
fn a_frustum_is_uniform_over_its_volume() -> Result<(), Error> {
    let cases = [
        [1.0, 2.0, 3.0],
        [2.0, 1.0, 0.1],
        [0.0, 1.0, 1.0],
        [1e12, 0.0, 1e-12],
        [2.0, 2.0, 5.0],
        [1.0, 1_f32.next_up(), 1.0],
    ];
    for sizes @ [base, top, height] in cases {
        let frustum = Frustum::new(base, top, height)?;
        fit_frustum(&samples(&frustum), sizes).assert_accepts(&format!("{sizes:?}"));
        let [base, top, height] = sizes.map(f64::from);
        for word in words_near_edges(20_000) {
            let [x, y, z] = frustum.map([word | 0xffff_ffff, word]).wide();
            let past_the_side = x.hypot(y) - (base + (top - base) * z / height);
            assert!((0.0..=height).contains(&z) && past_the_side <= 2e-6 * base.max(top));
        }
    }
    let by_height = from_uniforms(|[u, v, w]| {
        let [x, y] = polar(v.sqrt() * (1.0 + u), w);
        [x, y, 3.0 * u]
    });
    fit_frustum(&by_height, cases[0]).assert_rejects("a uniform height");

    let in_narrow_half =
        samples::<3>(&Frustum::new(1.0, 2.0, 3.0)?).into_iter().map(|v| v[2] < 1.5);
    share(in_narrow_half, 0.3393).assert_accepts("radii 1 and 2");
    Ok(())
}

#[test]
fn a_flat_frustum_is_a_disc_and_a_thin_one_a_line() -> Result<(), Error> {
    let disc = samples::<3>(&Frustum::new(2.0, 1.0, 0.0)?);
    assert!(disc.iter().all(|v| v[2] == 0.0));
    fit(&disc, |[x, y, _]| [(x * x + y * y) / 4.0, turn([x, y])]).assert_accepts("a disc");
    let line = samples::<3>(&Frustum::new(0.0, 0.0, 2.0)?);
    assert!(line.iter().all(|v| v[..2] == [0.0; 2]));
    fit(&line, |v| [v[2] / 2.0]).assert_accepts("a line");
    Ok(())
}

#[test]
fn a_rotation_turns_a_vector_as_rodrigues_does() {
    let v = OBLIQUE.wide::<3>();
    for rotation in draw(&UniformRotation, 1000) {
        let [x, y, z, w] = rotation.wide();
        let (axis, (sin, cos)) = (unit([x, y, z]), (2.0 * length([x, y, z]).atan2(w)).sin_cos());
        let found = rotation.rotate(OBLIQUE).wide::<3>();
        for i in 0..3 {
            let expected =
                v[i] * cos + cross(axis, v)[i] * sin + axis[i] * dot(axis, v) * (1.0 - cos);
            assert!((found[i] - expected).abs() < 2e-6 * length(v));
        }
    }
}

#[test]
fn an_aim_takes_x_right_y_up_and_z_forward() -> Result<(), Error> {
    for aim in [aim(), Aim::new_left_handed(OBLIQUE, UP)?] {
        let found = [0, 1, 2].map(|axis| aim.to_world(AXES[axis]));
        assert_eq!(found, [aim.right(), aim.up(), aim.forward()].map(Vector3::from));
    }
    Ok(())
}

#[test]
fn bad_arguments_are_named() {
    let (aim, zero, some) = (aim(), Vector3::ZERO, radians(1.0));
    refuses(Ricochet::new(zero, UP, some), "incoming", Cause::Zero);
    refuses(Ricochet::new(UP, UP * f32::NAN, some), "normal", Cause::NotANumber);
    needs_size("half_angle", PI, |it| Ricochet::new(OBLIQUE, UP, radians(it)));
    needs_size("half_width", PI, |it| Window::new(&aim, radians(it), some));
    needs_size("half_height", FRAC_PI_2, |it| Window::new(&aim, some, radians(it)));
    needs_size("half_sweep", PI, |it| Window::sector(&aim, radians(it), some, some));
    needs_size("inner_half_angle", PI, |it| Window::sector(&aim, some, radians(it), radians(PI)));
    needs_size("outer_half_angle", PI, |it| Window::sector(&aim, some, radians(0.0), radians(it)));
    refuses(Window::sector(&aim, some, radians(2.0), some), "inner_half_angle", Cause::OutOfOrder);
    needs_scale("half_x", |it| Cuboid::new(it, 1.0, 1.0));
    needs_scale("half_y", |it| Cuboid::new(1.0, it, 1.0));
    needs_scale("half_z", |it| Cuboid::new(1.0, 1.0, it));
    needs_scale("base_radius", |it| Frustum::new(it, 1.0, 1.0));
    needs_scale("top_radius", |it| Frustum::new(1.0, it, 1.0));
    needs_scale("height", |it| Frustum::new(1.0, 1.0, it));
}
