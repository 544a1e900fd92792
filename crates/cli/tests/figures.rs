//! The figures of `spray` and `table`, against what can be worked out by hand.

use scattershot::weapon::{ShotKey, State, Weapon};
use scattershot::{Aim, Direction3};

use crate::{Folder, in_examples};

/// A uniform disc's hit chance is a ratio of areas.
const RIFLE: &str = r#"{
    "version": 2, "name": "Rifle", "rate": "750 rpm",
    "spread": { "uniform": { "radius": "24 cm at 10 m" } },
    "bloom": { "max_scale": 2, "heat_per_shot": "100%" },
    "kicks": [[0, "1 deg"]], "recoil": { "stays": "25%" },
    "modifiers": {
        "sights": { "blend": "5 s", "times": { "spread": 0.5, "kicks": 0.5 } },
        "speed": { "input": [[1, 0], [6, 1]], "times": { "spread": 3, "rate": 2 } }
    },
    "events": { "land": { "heat": "50%" } }
}"#;

/// The half angle that holds 95% of a disc of `times` the rifle's size.
fn crosshair(times: f64) -> f64 {
    (0.024 * times * 0.95_f64.sqrt()).atan().to_degrees()
}

#[test]
fn a_table_has_a_row_for_each_weapon_and_stance() {
    let grip = r#"{"version": 2, "times": {"kicks": 0.5}}"#;
    let folder = Folder::with(&[("rifle.json", RIFLE), ("grip.json", grip)]);
    let rows = folder.run("table . --csv").rows();
    let stances: Vec<_> = rows.iter().map(|row| row.0["stance"].as_str()).collect();
    assert_eq!(stances, ["(base)", "sights", "speed=6"]);
    for (row, [size, climb, rpm]) in
        rows.iter().zip([[1.0, 9.0, 750.0], [0.5, 4.5, 750.0], [3.0, 9.0, 1500.0]])
    {
        row.has("rpm", rpm, 0.0).has("climb_deg", climb, 0.001).has("drift_deg", 0.0, 0.0);
        row.has("crosshair_deg", crosshair(size), 0.005).has(
            "last_crosshair_deg",
            crosshair(2.0 * size),
            0.01,
        );
        let first = 100.0 * (0.12 / 25.0 / 0.024 / size).powi(2);
        row.has("hit_percent_25m", first, 0.05).has(
            "spray_hit_percent_25m",
            first * 3.25 / 10.0,
            0.05,
        );
    }
    let rows = folder
        .run("table rifle.json --csv --with grip.json -i sights --shots 3 --rate 1000")
        .rows();
    assert_eq!(rows.len(), 2);
    rows[0].has("climb_deg", 0.5, 0.001).has("rpm", 1000.0, 0.0);
}

#[test]
fn the_drift_is_a_mean_over_many_sprays() {
    let noisy =
        r#"{"version": 2, "kick_noise": {"box": {"half_width": "2 deg", "half_height": 0}}}"#;
    // Four standard errors of the mean of 256 that are uniform from 0 to 2.
    Folder::with(&[("a.json", noisy)]).run("table a.json --csv --shots 2").rows()[0].has(
        "drift_deg",
        1.0,
        0.145,
    );
}

#[test]
fn parents_with_no_rate_get_no_row_and_a_bad_file_costs_only_its_own() {
    let rows = in_examples("table counter-strike --csv").rows();
    let mut weapons: Vec<_> = rows.iter().map(|row| row.0["weapon"].as_str()).collect();
    weapons.dedup();
    assert_eq!(weapons, ["AK-47", "AWP", "Desert Eagle"]);
    // A curve reads the AWP's.
    assert_eq!(rows.iter().filter(|row| row.0["stance"] == "crouch").count(), 3);
    Folder::with(&[("a.json", "{,"), ("b.json", RIFLE)])
        .run("table .")
        .says(1, &["a.json:1:2", "Rifle   sights"]);
}

#[test]
fn a_spray_is_the_librarys_own_under_the_inputs_and_events_given() {
    let folder = Folder::with(&[("a.json", RIFLE)]);
    let words = "spray a.json --csv --seed 7 -i speed=3.5 --event land -d 100~yd --radius 9~in";
    let rows = folder.run(words).rows();
    rows[0].has("crosshair_deg", crosshair(2.0 * 1.5), 0.01).has("heat_percent", 50.0, 0.0);
    rows[0].has("hit_percent_91.44m", 100.0 * (0.0025_f64 / 0.072).powi(2), 0.01);

    let (rifle, mut gun, mut aim): (Weapon, _, _) =
        (Weapon::from_json(RIFLE).unwrap(), State::default(), Aim::default());
    rifle.set_input(&mut gun, 0, "speed", 3.5).unwrap();
    rifle.event(&mut gun, 0, "land").unwrap();
    assert_eq!(rows.len(), 10);
    for (shot_number, row) in (0..).zip(&rows) {
        let (time_us, key) = (
            rifle.next_shot_us(&gun, 0.max(gun.last_shot_us().unwrap_or(0))).unwrap(),
            ShotKey { match_seed: 7, shooter: 0, shot_number },
        );
        let shot = rifle.fire(&mut gun, &aim, time_us, 1.0, key).unwrap();
        aim = rifle.turned(&aim, shot.aim_change()).unwrap();
        let bullet: Direction3 = rifle.pellet(&shot, 0).unwrap();
        row.has("time_ms", shot_number as f64 * 53.333, 0.006).has(
            "recoil_up_deg",
            shot_number as f64,
            0.001,
        );
        row.has("lands_up_deg", bullet.y().asin().to_degrees().into(), 1e-4);
        row.has("lands_right_deg", bullet.z().atan2(bullet.x()).to_degrees().into(), 1e-4);
    }
}

#[test]
fn a_2d_weapon_with_no_rate_fires_at_600_rpm() {
    let flat =
        r#"{"dimensions": 2, "spread": {"uniform": {"half_angle": "2 deg"}}, "kicks": ["-1 deg"]}"#;
    let folder = Folder::with(&[("a.json", flat)]);
    folder.run("spray a.json").says(0, &["a: 2D, with 1 pellet", "no rate, so this is 600 rpm"]);
    let third = &folder.run("spray a.json --csv").rows()[2];
    third.has("time_ms", 200.0, 0.0).has("recoil_right_deg", 2.0, 0.001).has(
        "crosshair_deg",
        1.9,
        0.005,
    );
    third.has("hit_percent_10m", 50.0 * 0.012_f64.atan().to_degrees(), 0.05);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let names = [
        ("=HYPERLINK(\\\"x\\\")", "'=HYPERLINK(\"x\")"),
        ("+SUM(A1)", "'+SUM(A1)"),
        ("-rifle", "'-rifle"),
        ("@rifle", "'@rifle"),
        (" =rifle()", "' =rifle()"),
        ("\\t=rifle()", "'?=rifle()"),
        ("rifle;=A1", "rifle,=A1"),
        ("5.56", "'5.56"),
        ("1E5", "'1E5"),
        ("AUG-3", "'AUG-3"),
        ("True", "'True"),
        ("AUG A3", "AUG A3"),
        ("9mm, \\\"long\\\"", "9mm, \"long\""),
        ("P90", "P90"),
        ("Fusil é 銃", "Fusil é 銃"),
    ];
    let folder = Folder::with(&[]);
    for (at, (name, _)) in names.iter().enumerate() {
        folder.write(&format!("{at:02}.json"), format!(r#"{{"name": "{name}"}}"#));
    }
    let outcome = folder.run("table . --csv");
    let cells: Vec<_> = outcome.rows().into_iter().map(|row| row.0["weapon"].clone()).collect();
    assert_eq!(cells, names.map(|(_, cell)| cell));
    assert!(outcome.out.starts_with("\u{feff}weapon,"));
    for (file, option) in [("all.txt", " --csv"), ("all.csv", ""), ("Other.CSV", "")] {
        folder.run(&format!("table . --output {file}{option}")).says(0, &[]);
        assert_eq!(folder.read(file), outcome.out);
    }
}

#[test]
fn a_picture_has_each_hole_where_it_lands_and_the_name_as_text() {
    let name = r#"<script>&\"\u0000]]>"#;
    let folder = Folder::with(&[("a.json", &RIFLE.replace("Rifle", name))]);
    let rows = folder.run("spray a.json --csv --svg a.svg").rows();
    let text = folder.read("a.svg");
    let svg = roxmltree::Document::parse(&text).unwrap();
    let of_class = |class| svg.descendants().filter(move |it| it.attribute("class") == Some(class));
    assert_eq!(of_class("title").next().unwrap().text(), Some("<script>&\"?]]>"));

    let holes = of_class("hole")
        .map(|hole| ["cx", "cy"].map(|at| hole.attribute(at).unwrap().parse::<f64>().unwrap()));
    let holes: Vec<_> = holes.collect();
    let moved = |row: usize, column| rows[row].number(column) - rows[0].number(column);
    let scale = (holes[0][1] - holes[9][1]) / moved(9, "lands_up_deg");
    assert!(holes.len() == 10 && scale > 10.0);
    for (row, [x, y]) in holes.iter().enumerate() {
        let expected =
            [moved(row, "lands_right_deg"), -moved(row, "lands_up_deg")].map(|it| it * scale);
        assert!(
            (x - holes[0][0] - expected[0]).abs() + (y - holes[0][1] - expected[1]).abs() < 0.5
        );
        assert!([x, y].iter().all(|it| (60.0..580.0).contains(*it)));
    }
}
