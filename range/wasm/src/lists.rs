//! Lists of offsets and curves over heat, as points to draw and to move.

use core::f32::consts::LN_2;

use scattershot::internal::{Field, Setting};
use scattershot::weapon::{MAX_PELLETS, SettingInfo, Settings};
use scattershot::{EvenSampler, Keyed, Spread, Vector2};

use crate::describe::chosen_setting;
use crate::files;
use crate::page::{self, Refusal};
use crate::spray::Spray;
use crate::tuning::Tuning;

/// A moved key stays this far in heat from its neighbours.
const KEY_GAP: f64 = 0.001;
/// The radius of a new table, for pellets with no spread to follow.
const TABLE_RADIUS: f32 = 0.03;
/// The most that a cooling curve may have.
const FASTEST_COOLING: f32 = 1000.0;

/// The entries of the list called `setting`.
struct List {
    setting: Setting,
    is_curve: bool,
    count: usize,
    room: [[f64; 2]; MAX_PELLETS],
}

impl List {
    fn from_page() -> Result<Self, Refusal> {
        let (weapon, setting) = (files::alone()?, chosen_setting());
        let mut list = Self { setting, is_curve: false, count: 0, room: [[0.0; 2]; _] };
        match setting.field(&mut weapon.settings()) {
            Field::Offsets(offsets, _) => offsets.iter().for_each(|it| list.push(it.to_array())),
            Field::Curve(curve, _) => {
                list.is_curve = true;
                curve.keys().iter().for_each(|&key| list.push(key));
            }
            _ => {}
        }
        Ok(list)
    }

    fn push(&mut self, entry: [f32; 2]) {
        self.room[self.count] = entry.map(f64::from);
        self.count += 1;
    }

    fn entries(&self) -> &[[f64; 2]] {
        &self.room[..self.count]
    }

    fn offsets(&self) -> [Vector2; MAX_PELLETS] {
        self.room.map(|[x, y]| Vector2::new(x as f32, y as f32))
    }

    /// For kicks that can be drawn where the shots land.
    fn spray(&self) -> Result<Option<Spray>, Refusal> {
        match self.setting {
            Setting::Kicks => Ok(Spray::of(Tuning::from_page()?, &self.offsets()[..self.count])?),
            _ => Ok(None),
        }
    }

    /// The keys before and after one.
    fn neighbours(&self, index: usize) -> [Option<[f64; 2]>; 2] {
        [index.wrapping_sub(1), index + 1].map(|index| self.entries().get(index).copied())
    }
}

/// Writes where each entry is drawn. Kicks are drawn where the shots land if they can be, and else
/// end to end. For a curve, it also writes the step from each key to a place for a new one.
pub fn plot() -> Result<(), Refusal> {
    let list = List::from_page()?;
    let spray = list.spray()?;
    page::write("is_landing", [spray.is_some()]);
    if let Some(spray) = spray {
        let show = &mut |_, place: Vector2| page::write("points", place.to_array());
        return Ok(spray.land(&list.offsets()[..list.count], show)?);
    }
    let mut sum = [0.0; 2];
    for (index, &[x, y]) in list.entries().iter().enumerate() {
        sum = [sum[0] + x, sum[1] + y];
        page::write("points", if list.setting == Setting::Kicks { sum } else { [x, y] });
        if list.is_curve {
            let [before, after] = list.neighbours(index);
            let end = (x < 1.0).then_some([1.0, y]);
            let [to_x, to_y] = after.or(end).or(before).unwrap_or([0.0, y]);
            page::write("openings", [(to_x - x) / 2.0, (to_y - y) / 2.0]);
        }
    }
    Ok(())
}

/// Moves the point at `index` by a `step`, within limits. Writes the entries that this changes.
pub fn move_entry() -> Result<(), Refusal> {
    let (list, index) = (List::from_page()?, page::number("index") as usize);
    let ([x, y], [right, up]) = (list.entries()[index], page::array("step").unwrap_or_default());
    if let Some(spray) = list.spray()? {
        let kicks = &mut list.offsets()[..list.count];
        spray.bend(kicks, index, Vector2::new(right as f32, up as f32))?;
        for (index, (&old, new)) in list.entries().iter().zip(kicks).enumerate() {
            write_change(index, old, new.to_array().map(f64::from));
        }
        return Ok(());
    }
    let found = SettingInfo::all().zip(Setting::ALL).find(|row| *row.1 == list.setting);
    let [min, max] = found.map_or([0.0; 2], |(info, _)| [info.min, info.max]);
    let [left, right_end] = if list.is_curve {
        let [before, after] = list.neighbours(index);
        [
            before.map_or(0.0, |key| (key[0] + KEY_GAP).min(x)),
            after.map_or(1.0, |key| (key[0] - KEY_GAP).max(x)),
        ]
    } else {
        [min, max]
    };
    let moved = [(x + right).clamp(left, right_end), (y + up).clamp(min, max)];
    write_change(index, [x, y], moved);
    Ok(())
}

/// Writes an entry before and after: as pairs, and as radians from up toward the right with a size.
fn write_change(index: usize, old: [f64; 2], new: [f64; 2]) {
    if old != new {
        page::write("indices", [index as f64]);
        for [x, y] in [old, new] {
            page::write("pairs", [x, y]);
            page::write("polars", [libm::atan2(x, y), libm::hypot(x, y)]);
        }
    }
}

/// Writes the values at no heat and at full heat of a curve that does what the weapon does now.
pub fn lay_out_curve() -> Result<(), Refusal> {
    let bloom = files::weapon()?.settings().bloom;
    let per_second = |us: u32| (1e6 / us as f32).min(FASTEST_COOLING);
    let ends = match chosen_setting() {
        Setting::ScaleCurve => [bloom.min_scale, bloom.max_scale],
        Setting::HeatPerShotCurve => [bloom.heat_per_shot; 2],
        _ if bloom.cool_half_life_us == 0 => [per_second(bloom.cool_us); 2],
        // A decay loses heat in proportion to what is left.
        _ => [0.0, LN_2 * per_second(bloom.cool_half_life_us)],
    };
    ends.iter().for_each(|value| page::write_text("ends", value));
    Ok(())
}

/// Writes the entries of a table that is like the weapon's present pattern.
pub fn lay_out_table() -> Result<(), Refusal> {
    let weapon = files::weapon()?;
    let Settings { pellets, pellet_spread: mut spread, .. } = weapon.settings();
    if spread.scale() == Vector2::ZERO {
        spread = Spread::power(TABLE_RADIUS, TABLE_RADIUS, 0.5)?;
    }
    let placed = (pellets.count - u32::from(pellets.centre)).max(1);
    let entries = &mut [Vector2::ZERO; MAX_PELLETS][..placed as usize];
    spread.fill_even(&mut Keyed::new(0, 0, 0), entries);
    entries.iter().for_each(|entry| page::write("entries", entry.to_array()));
    Ok(())
}
