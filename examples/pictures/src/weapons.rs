//! The manual's recipes, under fire.

use crate::chart::Chart;
use crate::svg::{Ink, Panel};
use scattershot::weapon::{Reading, ShotKey, State, Weapon};
use scattershot::{Aim, Error};

fn example(text: &str) -> Weapon {
    Weapon::from_json(text).unwrap_or_else(|error| panic!("an example weapon: {error}"))
}

#[derive(Clone, Copy)]
enum Act {
    Fire,
    Event(&'static str),
    Start(&'static str),
    Stop(&'static str),
}

/// Each act, after its time in milliseconds.
type Script = Vec<(i64, Act)>;

fn spray(start_ms: i64, shots: i64, interval_ms: i64) -> Script {
    (0..shots).map(|shot| (start_ms + shot * interval_ms, Act::Fire)).collect()
}

/// Readings, each after its time in seconds.
#[derive(Default)]
struct Trace {
    throughout: Vec<(f32, Reading)>,
    at_shots: Vec<(f32, Reading)>,
}

impl Trace {
    /// It reads 200 times, and on each side of every act.
    fn new(weapon: &Weapon, script: &Script, end_ms: i64) -> Result<Self, Error> {
        let (mut trace, mut state) = (Self::default(), State::default());
        for time_ms in 0..=end_ms {
            let (time_us, seconds) = (time_ms * 1000, time_ms as f32 / 1000.0);
            let read = |state: &State| weapon.read(state, time_us, 1.0).map(|now| (seconds, now));
            if time_ms % (end_ms / 200) == 0 {
                trace.throughout.push(read(&state)?);
            }
            for &(_, act) in script.iter().filter(|(due_ms, _)| *due_ms == time_ms) {
                let before = read(&state)?;
                match act {
                    Act::Fire => {
                        trace.at_shots.push(before);
                        let (aim, key) = (Aim::default(), ShotKey::default());
                        _ = weapon.fire(&mut state, &aim, time_us, 1.0, key)?;
                    }
                    Act::Event(name) => weapon.event(&mut state, time_us, name)?,
                    Act::Start(name) => weapon.set_input(&mut state, time_us, name, 1.0)?,
                    Act::Stop(name) => weapon.set_input(&mut state, time_us, name, 0.0)?,
                }
                trace.throughout.extend([before, read(&state)?]);
            }
        }
        Ok(trace)
    }

    /// A line through every reading, and a dot for what each shot saw.
    fn plot(&self, chart: Chart, point: impl Fn(f32, &Reading) -> [f32; 2]) -> Panel {
        let [line, dots] = [&self.throughout, &self.at_shots].map(|readings| {
            readings.iter().map(|(seconds, reading)| point(*seconds, reading)).collect::<Vec<_>>()
        });
        chart.line(Ink::Trace, &line).dots(&dots).finish()
    }
}

/// One figure of a weapon's readings, from 0 to `top`, over whole seconds.
fn over_time(
    [title, caption]: [&str; 2],
    (weapon, script): (&Weapon, Script),
    (seconds, top): (u8, f32),
    figure: fn(&Reading) -> f32,
) -> Result<Panel, Error> {
    let chart = Chart::new(title, caption, [0.0, seconds.into()], [0.0, top]);
    let trace = Trace::new(weapon, &script, i64::from(seconds) * 1000)?;
    Ok(trace.plot(chart, |seconds, reading| [seconds, figure(reading)]))
}

fn spread_mrad(reading: &Reading) -> f32 {
    reading.spread.scale().x * 1000.0
}

pub fn tactical_rifle() -> Result<Vec<Panel>, Error> {
    let rifle = example(include_str!("../../weapons/tactical-rifle.json"));
    let pattern = Chart::new("A spray of 30", "recoil in mrad", [-120.0, 120.0], [0.0, 240.0]);
    let pattern = Trace::new(&rifle, &spray(0, 30, 100), 4000)?
        .plot(pattern, |_, reading| [reading.recoil.x * 1000.0, reading.recoil.y * 1000.0]);

    let spray_then_taps = [spray(0, 10, 100), spray(2000, 8, 200)].concat();
    let jump =
        vec![(1300, Act::Start("air")), (2000, Act::Stop("air")), (2000, Act::Event("land"))];
    let run = vec![(3000, Act::Start("run")), (3600, Act::Stop("run"))];
    Ok(vec![
        pattern,
        over_time(
            ["A spray, then taps", "upward recoil in mrad, over seconds"],
            (&rifle, spray_then_taps),
            (4, 200.0),
            |reading| reading.recoil.y * 1000.0,
        )?,
        over_time(
            ["A spray, a jump, a run", "spread in mrad, over seconds"],
            (&rifle, [spray(0, 10, 100), jump, run].concat()),
            (4, 240.0),
            spread_mrad,
        )?,
    ])
}

pub fn heat_rifle() -> Result<Vec<Panel>, Error> {
    let rifle = example(include_str!("../../weapons/heat-rifle.json"));
    let (fire, title) = (|| (&rifle, spray(0, 12, 120)), "12 shots, 120 ms apart");
    Ok(vec![
        over_time([title, "heat, over seconds"], fire(), (5, 1.0), |reading| reading.heat)?,
        over_time(["The same", "full angle in degrees, over seconds"], fire(), (5, 10.0), |now| {
            now.pellet_scale * 2.5
        })?,
    ])
}

pub fn tank() -> Result<Vec<Panel>, Error> {
    let tank = example(include_str!("../../weapons/tank.json"));
    let (turn, stop) = (Act::Start("turret"), Act::Stop("turret"));
    let plot = |title, script| {
        let labels = [title, "scale, over seconds"];
        over_time(labels, (&tank, script), (20, 8.0), |reading| reading.pellet_scale)
    };
    Ok(vec![
        plot("Turn, aim, fire", vec![(1000, turn), (3000, stop), (12000, Act::Fire)])?,
        plot("Fire on the turn", vec![(1000, turn), (4000, Act::Fire), (9000, stop)])?,
    ])
}

pub fn machine_gun() -> Result<Vec<Panel>, Error> {
    let gun = example(include_str!("../../weapons/machine-gun.json"));
    let plot = |title, script| {
        let labels = [title, "spread in mrad, over seconds"];
        // The game's spread is this many sigmas.
        over_time(labels, (&gun, script), (3, 60.0), |now| spread_mrad(now) * 5_f32.sqrt())
    };
    Ok(vec![plot("100 ms a shot", spray(0, 16, 100))?, plot("200 ms a shot", spray(0, 11, 200))?])
}
