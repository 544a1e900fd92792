//! Reading a value as a number, a time, an angle, an offset or a list.

use super::decimal::{held, moderate};
use super::flaw::{Blame, Flaw, Keys, Measure, Want};
use super::terms::{Extent, Phrase, angle_in, narrowed};
use super::value::Value;
use crate::list::List;
use crate::math::elementary::sin_cos;
use crate::weapon::settings::field::{Range, Unit};
use crate::weapon::settings::offset::MAX_OFFSET;
use crate::weapon::settings::table::Setting;
use crate::weapon::settings::tunable::Space;
use crate::{Angle, Cause, MIN_SCALE};

pub type Reading<V, T> = Result<T, Flaw<V>>;

/// How a setting's offsets are read.
#[derive(Clone, Copy)]
pub struct Ruler {
    pub space: Space,
    /// Whether they are radians, rather than lengths on the plane one unit ahead.
    pub is_angles: bool,
    /// Whether a number with no unit is in the library's own.
    pub takes_bare: bool,
}

impl Ruler {
    pub const fn of(setting: Setting, space: Space, recoil_angles: bool, takes_bare: bool) -> Self {
        let is_angles = matches!(space, Space::Two) || recoil_angles && setting.is_recoil_offset();
        Self { space, is_angles, takes_bare }
    }

    /// The space whose offsets are measured alike.
    pub const fn measures_as(self) -> Space {
        if self.is_angles { Space::Two } else { Space::Three }
    }
}

impl<V: Value> Read for V {}

/// The forms that a value may take.
pub trait Read: Value {
    fn object(self) -> Reading<Self, Self> {
        if self.is_object() { Ok(self) } else { Err(self.must_be("an object, in { and }")) }
    }

    /// The value of each of an object's possible keys. An empty name is no key.
    fn fields<const N: usize>(
        self,
        names: &'static [&'static str; N],
    ) -> Reading<Self, [Option<Self>; N]> {
        let mut fields = [None; N];
        for (key, value) in self.object()?.members() {
            let words = key.words();
            let is_key = |name: &str| !name.is_empty() && name.as_bytes() == words.as_slice();
            let (field, _) = (fields.iter_mut().zip(names).find(|(_, name)| is_key(name)))
                .ok_or(key.flaw(Cause::UnknownName, Want::Key(Keys::Listed(names))))?;
            if field.replace(value).is_some() {
                return Err(key.flaw(Cause::Conflict, Want::Once));
            }
        }
        Ok(fields)
    }

    /// The one field of an object that must have exactly one of `names`, and its index.
    #[inline(never)]
    fn one_of(
        self,
        fields: &[Option<Self>],
        names: &'static [&'static str],
    ) -> Reading<Self, (usize, Self)> {
        let mut given =
            fields.iter().enumerate().filter_map(|(index, &field)| Some((index, field?)));
        match (given.next(), given.next()) {
            (Some(only), None) => Ok(only),
            (None, _) => Err(self.flaw(Cause::Malformed, Want::OneOf(names))),
            (Some(_), Some(_)) => Err(self.flaw(Cause::Conflict, Want::OneOf(names))),
        }
    }

    fn needs(self, field: Option<Self>, name: &'static str) -> Reading<Self, Self> {
        field.ok_or(self.flaw(Cause::Malformed, Want::Member(name)))
    }

    fn list<T: Copy + Default, const MAX: usize>(
        self,
        list: &mut List<T, MAX>,
        read: &dyn Fn(Self) -> Reading<Self, T>,
    ) -> Reading<Self, ()> {
        list.clear();
        self.each_item(MAX, &mut |item| read(item).map(|it| _ = list.push(it)))
    }

    /// Of a list that has at most `max`.
    #[inline(never)]
    fn each_item(
        self,
        max: usize,
        take: &mut dyn FnMut(Self) -> Reading<Self, ()>,
    ) -> Reading<Self, ()> {
        if !self.is_list() {
            return Err(self.must_be("a list, in [ and ]"));
        }
        let too_long = self.flaw(Cause::TooLarge, Want::AtMost(max));
        (self.items().enumerate())
            .try_for_each(|(index, item)| if index < max { take(item) } else { Err(too_long) })
    }

    #[inline(never)]
    fn pair(self, form: &'static str) -> Reading<Self, [Self; 2]> {
        let mut items = self.items();
        match [items.next(), items.next(), items.next()] {
            [Some(first), Some(second), None] if self.is_list() => Ok([first, second]),
            _ => Err(self.must_be(form)),
        }
    }

    /// What `read` makes of all its words.
    fn phrase<T>(self, read: impl FnOnce(&mut Phrase<'_>) -> Option<T>) -> Option<T> {
        Phrase::whole(self.words().as_slice(), read)
    }

    #[inline(never)]
    fn amount(self) -> Option<f64> {
        self.parsed_number().map(moderate).or_else(|| self.phrase(|phrase| phrase.amount()))
    }

    /// By its bits, since the optimiser may compare floats before it knows that there is one.
    fn is_exactly(self, number: f64) -> bool {
        self.amount().map(f64::to_bits) == Some(number.to_bits())
    }

    /// Zero is the same in any unit, so it needs none.
    fn is_zero(self) -> bool {
        self.is_exactly(0.0) || self.is_exactly(-0.0)
    }

    /// Out of line, so that nothing is narrowed unless it is a number.
    #[inline(never)]
    fn number(self) -> Reading<Self, f32> {
        self.amount().map(narrowed).ok_or(self.must_be("a number"))
    }

    /// `number` is what it was read as.
    #[inline(never)]
    fn within(self, range: Range, number: f32) -> Reading<Self, f32> {
        let want = || Want::Within(range, self.amount().is_none().then_some(number));
        range.check(number).map_err(|error| self.flaw(error.cause(), want()))
    }

    #[inline(never)]
    fn whole(self, [min, max]: [u32; 2]) -> Reading<Self, u32> {
        let refusal = |cause| self.flaw(cause, Want::Whole([min, max]));
        let amount = self.amount().ok_or(refusal(Cause::Malformed))?;
        match rounded(amount).map_err(refusal)? {
            whole if f64::from(whole) != amount => Err(refusal(Cause::Malformed)),
            whole if whole < min => {
                Err(refusal(if whole == 0 { Cause::Zero } else { Cause::TooSmall }))
            }
            whole if whole > max => Err(refusal(Cause::TooLarge)),
            whole => Ok(whole),
        }
    }

    /// The index of a word, in any case. A console may give the index itself.
    #[inline(never)]
    fn choice(self, words: &'static [&'static str]) -> Reading<Self, usize> {
        let by_word =
            words.iter().position(|word| self.phrase(|phrase| phrase.word(word)).is_some());
        let by_index = || self.whole([0, words.len() as u32 - 1]).ok().map(|index| index as usize);
        by_word.or_else(by_index).ok_or(self.flaw(Cause::UnknownName, Want::Word(words)))
    }

    fn flag(self) -> Reading<Self, bool> {
        self.choice(&["false", "true"]).map(|index| index != 0)
    }

    /// A number, or a percentage.
    fn share(self) -> Reading<Self, f32> {
        self.number().or_else(|flaw| self.phrase(|phrase| phrase.percentage()).ok_or(flaw))
    }

    /// To the nearest microsecond.
    #[inline(never)]
    fn time(self, needs_unit: bool) -> Reading<Self, u32> {
        match self.phrase(|phrase| phrase.microseconds()) {
            Some(us) => rounded_time(self, us),
            _ if self.is_zero() => Ok(0),
            _ if needs_unit => {
                Err(self.must_measure(Measure::Time, "a time with its unit, such as \"150 ms\""))
            }
            _ => {
                let form = "whole microseconds, from 0 to 4294967295, or a time such as \"0.15 s\"";
                let want = Want::Term(form, Measure::Time);
                self.whole([0, u32::MAX]).map_err(|flaw| Flaw { want, ..flaw })
            }
        }
    }

    /// A number in `unit`, or any other way to say the same.
    #[inline(never)]
    fn measure(self, unit: Unit, ruler: Ruler) -> Reading<Self, f32> {
        let bare = self.number().ok().filter(|_| ruler.takes_bare || self.is_zero());
        match (unit, bare) {
            (Unit::Factor | Unit::Heat, _) => self.share(),
            (_, Some(number)) => Ok(number),
            (Unit::Offset, _) => self.offset(ruler),
            // A speed has no tangent: near the aim, the plane and the angle agree.
            (Unit::OffsetPerSecond, _) => (self.phrase(|phrase| phrase.speed().map(Angle::radians)))
                .ok_or(self.must_measure(Measure::Angle, "a speed with its unit, such as \"30 deg/s\"")),
            (Unit::PerMinute, _) => (self.phrase(|phrase| phrase.rate())).ok_or(self.must_be(
                "a rate, such as \"600 rpm\" or \"10 /s\", or the time between shots, such as \"100 ms\"",
            )),
            _ => self.number(),
        }
    }

    #[inline(never)]
    fn angle(self, space: Space) -> Reading<Self, Angle> {
        const UNITS: &[&str; 4] = &["radians", "degrees", "mrad", "moa"];
        if self.is_zero() {
            return Ok(Angle::ZERO);
        }
        if !self.is_object() {
            let form = "an angle with its unit, such as \"2.5 deg\"";
            return self
                .phrase(|phrase| phrase.angle())
                .ok_or(self.must_measure(Measure::Angle, form));
        }
        // This is serde's form, which it writes only for a 2D weapon.
        let (unit, amount) = self.one_of(&self.fields(UNITS)?, UNITS)?;
        if space == Space::Three {
            return Err(self.flaw(Cause::WrongKind, Want::Space(space)));
        }
        let from_unit =
            [Angle::from_radians, Angle::from_degrees, Angle::from_mrad, Angle::from_moa];
        Ok(angle_in(*from_unit.get(unit).unwrap_or(&from_unit[0]), amount.number()?))
    }

    /// An angle, or a length at a distance.
    #[inline(never)]
    fn extent(self, space: Space) -> Reading<Self, Extent> {
        if self.is_object() || self.is_zero() {
            return self.angle(space).map(Extent::Angle);
        }
        self.phrase(|phrase| phrase.extent()).ok_or(self.must_measure(
            Measure::Extent,
            "an angle, such as \"2.5 deg\", or a length at a distance, such as \"12 cm at 50 m\"",
        ))
    }

    /// An extent as a weapon measures it. In 3D a bare number may be that already.
    #[inline(never)]
    fn offset(self, ruler: Ruler) -> Reading<Self, f32> {
        if let (Space::Three, true, Ok(number)) = (ruler.space, ruler.takes_bare, self.number()) {
            return Ok(number);
        }
        self.extent(ruler.space)?
            .offset(ruler.measures_as())
            .ok_or(self.flaw(Cause::TooLarge, Want::Form("below 90 deg")))
    }

    /// A kick, or a pellet of a table.
    #[inline(never)]
    fn entry(self, ruler: Ruler) -> Reading<Self, [f32; 2]> {
        const POLAR: &[&str; 2] = &["angle", "size"];
        let space = ruler.space;
        let is_polar = self.is_object() && POLAR.iter().any(|name| self.member(name).is_some());
        match space {
            Space::Two if is_polar || self.is_list() => {
                Err(self.flaw(Cause::WrongKind, Want::Space(space)))
            }
            Space::Two => Ok([self.offset(ruler)?, 0.0]),
            Space::Three if is_polar => {
                let [angle, size] = self.fields(POLAR)?;
                let (angle, size) = (self.needs(angle, POLAR[0])?, self.needs(size, POLAR[1])?);
                let size = f64::from(
                    size.within(Range::ZeroOr(MIN_SCALE, MAX_OFFSET), size.offset(ruler)?)?,
                );
                let (right, up) = sin_cos(angle.angle(space)?.radians().into());
                // The angle is an `f32`, so a quarter turn would leave a trace on the other axis.
                Ok([right, up]
                    .map(|part| narrowed(if part.abs() < 2e-7 { 0.0 } else { size * part })))
            }
            Space::Three => {
                let pair = self.pair("[right, up], or an object with an \"angle\" and a \"size\"");
                let is_2d = |flaw: &Flaw<Self>| flaw.cause == Cause::WrongKind;
                let [x, y] =
                    pair.map_err(|flaw| self.angle(space).err().filter(is_2d).unwrap_or(flaw))?;
                Ok([x.offset(ruler)?, y.offset(ruler)?])
            }
        }
    }
}

/// `us` is what `value` was read as.
pub fn rounded_time<V: Value>(value: V, us: f64) -> Reading<V, u32> {
    rounded(us).map_err(|cause| value.flaw(cause, Want::Form("from 0 to 4294.967295 s")))
}

fn rounded(amount: f64) -> Result<u32, Cause> {
    // Limited first, since a conversion that overflows raises an exception.
    let whole = (held(amount, 0.0, 1e10) + 0.5) as i64;
    if amount < 0.0 { Err(Cause::Negative) } else { whole.try_into().map_err(|_| Cause::TooLarge) }
}
