//! A gun: a weapon, its state and its key. What needs a transform is in `in_3d` and `in_2d`.

mod firing;
mod in_2d;
mod in_3d;
mod saved;

use std::collections::BTreeMap;
use std::sync::Mutex;

use godot::classes::Json;
use godot::prelude::*;
use scattershot::{Cause, Error};
use scattershot_workbench::{AnyWeapon, either};

use self::firing::Gun;
use crate::convert::{microseconds, seconds};
use crate::refusal::{Outcome, Refusal, reported};
use crate::shared::{Shared, Table};
use crate::weapon::{ScattershotWeapon, Tuning, input_names};

/// One gun in the world: it fires a `ScattershotWeapon`, and remembers its stance, bloom and recoil.
///
/// The game says only what is happening, and the weapon's file says what that does.
///
/// ```gdscript
/// func _physics_process(delta: float) -> void:
///     gun.set_input(&"crouch", float(Input.is_action_pressed(&"crouch")), now)
///     if Input.is_action_pressed(&"fire"):
///         for time in gun.get_shot_times(now, now + delta):
///             for direction in gun.fire_3d(head.global_transform, time):
///                 cast_ray(head.global_position, direction)
///     now += delta
///     camera.global_transform = gun.get_view_3d(head.global_transform, now)
/// ```
///
/// There is nothing to update. Each call takes a time in seconds, on any one clock, and works out how
/// far the gun has recovered. A shot, an input or an event must not be earlier than the last one. A
/// question may be up to a second earlier.
///
/// A call that is refused prints why, changes nothing, and returns zero or an empty array.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct ScattershotGun {
    /// What it fires. The gun keeps its state through a change, so give each slot its own gun.
    #[var(set)]
    weapon: Option<Gd<ScattershotWeapon>>,
    /// This, `shooter` and `shot_number` decide a shot's random numbers. It starts at random. For
    /// multiplayer or a replay, give every peer the same one.
    #[var(get, set)]
    match_seed: PhantomVar<i64>,
    /// Tells this gun from the others that have its `match_seed`.
    #[var(get, set)]
    shooter: PhantomVar<i64>,
    /// The number of the next shot. Each shot adds 1.
    #[var(get, set)]
    shot_number: PhantomVar<i64>,

    data: Shared<Data>,
}

#[derive(Default)]
struct Data {
    gun: Gun,
    tuning: Option<Tuning>,
}

#[godot_api]
impl IRefCounted for ScattershotGun {
    /// A weapon's file that is named as any other is the likeliest slip.
    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let json = value.try_to::<Gd<Json>>().ok().filter(|_| property == "weapon");
        let Some(Err(plain)) = json.map(Gd::try_cast::<ScattershotWeapon>) else { return false };
        let why = format!("{} is plain JSON. End its name with .weapon.json.", plain.get_path());
        reported::<()>("ScattershotGun", "set_weapon", Err(Refusal(why)));
        true
    }
}

#[godot_api]
impl ScattershotGun {
    /// Gives a modifier its input from `time` on: 1 for crouched, say, or a speed. Every input starts
    /// at 0, and setting the value that it has changes nothing, so you may call this on every tick.
    ///
    /// The value is from 0 to 1, unless the modifier has an `input` curve.
    #[func(gd_self)]
    fn set_input(this: Gd<Self>, name: StringName, value: f32, time: f64) {
        Self::armed(&this, "set_input", |gun, weapon| {
            let (name, time_us) = (name.to_string(), microseconds(time)?);
            either!(weapon, it => it.set_input(&mut gun.state, time_us, &name, value)).map_err(
                |error| match error.argument() {
                    "value" => Refusal(format!(
                        "\"{name}\" cannot be {value}. An input is from 0 to 1, or with an `input` \
                         curve, from -1e9 to 1e9."
                    )),
                    _ => unknown(error, "input", &name, &input_names(weapon)),
                },
            )
        })
    }

    /// Tells it of something that happens once, such as a landing.
    #[func(gd_self)]
    fn send_event(this: Gd<Self>, name: StringName, time: f64) {
        Self::armed(&this, "send_event", |gun, weapon| {
            let (name, time_us) = (name.to_string(), microseconds(time)?);
            either!(weapon, it => it.event(&mut gun.state, time_us, &name))
                .map_err(|error| unknown(error, "event", &name, &weapon.events()))
        })
    }

    /// How much a modifier counts at `time`, from 0 to 1. The camera's zoom can follow the sights'.
    #[func(gd_self)]
    fn get_weight(this: Gd<Self>, name: StringName, time: f64) -> f32 {
        Self::armed(&this, "get_weight", |gun, weapon| {
            let (name, time_us) = (name.to_string(), microseconds(time)?);
            either!(weapon, it => it.weight(&gun.state, time_us, &name))
                .map_err(|error| unknown(error, "input", &name, &input_names(weapon)))
        })
    }

    /// The times at which a held trigger would fire, from `from` until just before `to`. Fire at these
    /// very times, and the tick rate changes neither the rate of fire nor the pattern. There may be up
    /// to 1,024.
    #[func(gd_self)]
    fn get_shot_times(this: Gd<Self>, from: f64, to: f64) -> PackedFloat64Array {
        Self::armed(
            &this,
            "get_shot_times",
            |gun, weapon| either!(weapon, it => gun.shot_times(it, [microseconds(from)?, microseconds(to)?])),
        )
    }

    /// The earliest time, from `from` on, at which its rate lets it fire. Firing does not enforce it.
    #[func(gd_self)]
    fn get_next_shot_time(this: Gd<Self>, from: f64) -> f64 {
        Self::armed(&this, "get_next_shot_time", |gun, weapon| {
            Ok(seconds(either!(weapon, it => it.next_shot_us(&gun.state, microseconds(from)?))?))
        })
    }

    /// Its inputs, bloom and recoil, and its `match_seed`, `shooter` and `shot_number`, for rollback
    /// or a saved game. The bytes are the same on every platform, and every later version reads them.
    #[func(gd_self)]
    fn save_state(this: Gd<Self>) -> PackedByteArray {
        Self::call(&this, "save_state", |data| Ok(saved::write(&data.gun)?.into()))
    }

    /// Goes back to what `save_state` gave, and returns whether it could. The weapon stays. To copy
    /// a gun, restore its state in a new one.
    #[func(gd_self)]
    fn restore_state(this: Gd<Self>, bytes: PackedByteArray) -> bool {
        Self::call(&this, "restore_state", |data| {
            data.gun = saved::read(bytes.as_slice())?;
            Ok(true)
        })
    }

    /// Moves it to another clock, as after loading a saved game. The moment that was `old_time` is now
    /// `new_time`.
    #[func(gd_self)]
    fn change_clock(this: Gd<Self>, old_time: f64, new_time: f64) {
        Self::call(&this, "change_clock", |data| {
            Ok(data.gun.state.change_clock(microseconds(old_time)?, microseconds(new_time)?)?)
        })
    }

    #[func]
    fn set_weapon(&mut self, weapon: Option<Gd<ScattershotWeapon>>) {
        self.data.lock().tuning = weapon.as_ref().map(|it| it.bind().tuning());
        self.weapon = weapon;
    }

    #[func]
    fn get_match_seed(&self) -> i64 {
        self.data.lock().gun.key.match_seed as i64
    }

    #[func]
    fn set_match_seed(&self, value: i64) {
        self.data.lock().gun.key.match_seed = value as u64;
    }

    #[func]
    fn get_shooter(&self) -> i64 {
        self.data.lock().gun.key.shooter as i64
    }

    #[func]
    fn set_shooter(&self, value: i64) {
        self.data.lock().gun.key.shooter = value as u64;
    }

    #[func]
    fn get_shot_number(&self) -> i64 {
        self.data.lock().gun.key.shot_number as i64
    }

    #[func]
    fn set_shot_number(&self, value: i64) {
        self.data.lock().gun.key.shot_number = value as u64;
    }
}

impl ScattershotGun {
    #[inline]
    fn call<T: Default>(
        this: &Gd<Self>,
        method: &str,
        work: impl FnOnce(&mut Data) -> Outcome<T>,
    ) -> T {
        static GUNS: Table<Data> = Mutex::new(BTreeMap::new());
        reported("ScattershotGun", method, Shared::with(&GUNS, this, |it| &it.data, work))
    }

    /// A call that needs the weapon.
    #[inline]
    fn armed<T: Default>(
        this: &Gd<Self>,
        method: &str,
        work: impl FnOnce(&mut Gun, &AnyWeapon) -> Outcome<T>,
    ) -> T {
        Self::call(this, method, |Data { gun, tuning }| {
            let why = "it has no weapon. Set `weapon` to a file whose name ends in .weapon.json.";
            tuning.as_ref().ok_or(why)?.with(|weapon| work(gun, weapon))
        })
    }
}

fn unknown(error: Error, kind: &str, name: &str, known: &[String]) -> Refusal {
    match error.cause() {
        Cause::UnknownName => Refusal(format!(
            "the weapon has no {kind} \"{name}\", only {known:?}. Add it to the file, or first ask \
             weapon.has_{kind}()."
        )),
        _ => error.into(),
    }
}
