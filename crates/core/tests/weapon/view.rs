//! Recoil as angles, the camera's view, and the recoil that stays.

use super::support::{MS, assert_near, assert_refused, file, key};
use scattershot::weapon::{State, Weapon};
use scattershot::{
    Aim, Angle, Cause, Direction2, Fan, Keyed, Sampler, UnitSphere, Vector2, Vector3,
};

fn local(aim: &Aim, direction: scattershot::Direction3) -> [f64; 3] {
    [aim.right(), aim.up(), aim.forward()].map(|axis| direction.dot(axis).into())
}

#[test]
fn the_view_is_a_yaw_then_a_pitch_and_a_perfect_shot_goes_along_it() {
    let mut rng = Keyed::new(1, 2, 3);
    for (angles, [x, y]) in [true, false]
        .into_iter()
        .flat_map(|it| [[0.3, 0.9], [-1.0, 0.2], [0.0, -0.5]].map(|by| (it, by)))
    {
        let weapon: Weapon = file(&format!(r#""recoil_angles": {angles}"#));
        let weapon = weapon.edited([("kicks", format!("[[{x}, {y}]]"))]).unwrap();
        for new in [Aim::new, Aim::new_left_handed] {
            let [forward, up] = [(); 2].map(|()| UnitSphere.sample(&mut rng).to_vector());
            let (aim, mut state) = (new(forward, up).unwrap(), State::default());
            assert_eq!(weapon.view(&aim, &weapon.read(&state, 0, 1.0).unwrap()), aim);
            _ = weapon.fire(&mut state, &aim, 0, 1.0, key(0)).unwrap();
            let view = weapon.view(&aim, &weapon.read(&state, 0, 1.0).unwrap());

            let (yaw, pitch): (f32, f32) =
                if angles { (x, y) } else { (x.atan(), (y / x.hypot(1.0)).atan()) };
            assert_near(
                local(&aim, view.forward()),
                [yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos()],
            );
            assert_near(local(&aim, view.right()), [yaw.cos(), 0.0, -yaw.sin()]);
            assert_near(local(&view, view.up()), [0.0, 1.0, 0.0]);
            let shot = weapon.fire(&mut state, &aim, 0, 1.0, key(1)).unwrap();
            assert_near(local(&view, weapon.pellet(&shot, 0).unwrap()), [0.0, 0.0, 1.0]);
        }
    }
}

#[test]
fn the_part_of_a_kick_that_stays_makes_no_jump_in_a_rising_view() {
    let weapon: Weapon = file(
        r#""kicks": [[0, "20 mrad"]],
        "recoil": { "stays": "25%", "rise_half_life": "10 ms", "recover_delay": "500 ms" }"#,
    );
    let mut state = State::default();
    let shot = weapon.fire(&mut state, &Aim::default(), 0, 1.0, key(0)).unwrap();
    let aim = weapon.turned(&Aim::default(), shot.aim_change()).unwrap();
    let pitch = |ms| {
        let view = weapon.view(&aim, &weapon.read(&state, ms * MS, 1.0).unwrap());
        local(&Aim::default(), view.forward())[1].asin()
    };
    assert_near([0, 10, 400, 5000].map(pitch), [0.0, 0.01, 0.02, 0.005]);
}

#[test]
fn turn_after_turn_keeps_an_aim_square() {
    let weapon: Weapon = file(r#""name": "Any""#);
    let mut aim = Aim::new(Vector3::new(1.0, 2.0, 3.0), Vector3::new(0.0, 1.0, 0.0)).unwrap();
    for _ in 0..20_000 {
        aim = weapon.turned(&aim, Vector2::new(0.013, 0.007)).unwrap();
    }
    assert_near(local(&aim, aim.forward()), [0.0, 0.0, 1.0]);
    assert_refused(weapon.turned(&aim, Vector2::new(f32::NAN, 0.0)), "change", Cause::NotANumber);
}

#[test]
fn a_2d_weapon_has_a_view_and_a_part_that_stays() {
    let weapon: Weapon<Fan> =
        file(r#""dimensions": 2, "kicks": ["8 deg"], "recoil": { "stays": 0.25 }"#);
    let mut state = State::default();
    let shot = weapon.fire(&mut state, &Direction2::X, 0, 1.0, key(0)).unwrap();
    let aim = weapon.turned(&Direction2::X, shot.aim_change()).unwrap();
    let view = weapon.view(&aim, &weapon.read(&state, 0, 1.0).unwrap());
    let expected = [2.0, 8.0].map(|it| Angle::from_degrees(it).radians());
    assert_near([aim, view].map(|it| it.heading().radians().into()), expected);
}
