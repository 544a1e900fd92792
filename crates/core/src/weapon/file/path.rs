//! Places in JSON, named as messages name them: `bloom.max_scale`, `kicks[3].size`.

use super::json::Json;
use super::value::Value;

/// Keys and indices, from some value to one within it. An empty path is that value itself.
#[derive(Clone, Copy)]
pub struct Path<'p>(pub &'p [u8]);

/// From an object or a list to one of its entries.
#[derive(Clone, Copy, PartialEq)]
pub enum Step<'p> {
    /// A member's key, with no escapes in it.
    Key(&'p [u8]),
    /// An item's place, counted from 0.
    Index(usize),
}

impl<'p> Iterator for Path<'p> {
    type Item = Step<'p>;

    /// Whatever is not an index is a key, so any bytes are a path.
    #[inline(never)]
    fn next(&mut self) -> Option<Step<'p>> {
        let length = 1 + self.0.iter().skip(1).take_while(|it| !matches!(it, b'.' | b'[')).count();
        let (step, rest) = self.0.split_at_checked(length)?;
        self.0 = rest.strip_prefix(b".").filter(|rest| !rest.is_empty()).unwrap_or(rest);
        Some(index_in(step).map_or(Step::Key(step), Step::Index))
    }
}

fn index_in(step: &[u8]) -> Option<usize> {
    let digits = step.strip_prefix(b"[")?.strip_suffix(b"]").filter(|it| !it.is_empty())?;
    digits.iter().try_fold(0_usize, |index, &digit| {
        index.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)? as usize)
    })
}

impl Path<'_> {
    pub(super) fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether the two are one place, or one is within the other.
    pub(super) fn meets(self, other: Path<'_>) -> bool {
        self.zip(other).all(|(own, others)| own == others)
    }
}

/// A member of an object, or an item of a list.
#[derive(Clone, Copy)]
pub struct Entry<'t> {
    /// Its place, counted from 0.
    pub index: usize,
    /// A member's key, in its quotes.
    pub key: Option<Json<'t>>,
    /// What it holds.
    pub value: Json<'t>,
}

impl<'t> Entry<'t> {
    /// Those of an object or a list. Anything else has none.
    pub fn all_in(holder: Json<'t>) -> impl Iterator<Item = Self> {
        let mut items = holder.items();
        (0..).map_while(move |index| {
            let key = if holder.is_object() { Some(items.next()?) } else { None };
            Some(Self { index, key, value: items.next()? })
        })
    }

    /// Its key, or else its value.
    pub(super) fn start(self) -> Json<'t> {
        self.key.unwrap_or(self.value)
    }

    #[inline(never)]
    pub(super) fn is_at(self, step: Step<'_>) -> bool {
        match (step, self.key) {
            (Step::Key(name), Some(key)) => key.words().as_slice() == name,
            (Step::Index(index), None) => index == self.index,
            _ => false,
        }
    }
}

/// A path, and another key that its last step may have.
#[derive(Clone, Copy)]
pub struct Place<'p> {
    /// A member that is added takes its key from this.
    pub path: Path<'p>,
    /// A time has a key with `_us` and one without.
    pub other_key: Option<&'p [u8]>,
}

/// What a text has at a place.
#[derive(Clone, Copy)]
pub(super) enum Found<'t> {
    Value(Json<'t>),
    /// Nothing yet.
    Room,
    /// The path cannot go on from this: it is another kind of value, or too short a list.
    Obstacle(Json<'t>),
}

impl<'p> Place<'p> {
    /// The same place as seen from `entry`, if that is on the way.
    #[inline(never)]
    pub(super) fn past(mut self, entry: Entry<'_>) -> Option<Self> {
        let step = self.path.next()?;
        let other = self.other_key.filter(|_| self.path.is_empty()).map(Step::Key);
        (entry.is_at(step) || other.is_some_and(|other| entry.is_at(other))).then_some(self)
    }

    #[inline(never)]
    pub(super) fn find<'t>(mut self, mut within: Json<'t>) -> Found<'t> {
        while let Some((rest, value)) =
            Entry::all_in(within).find_map(|entry| Some((self.past(entry)?, entry.value)))
        {
            (self, within) = (rest, value);
        }
        let fits = match self.path.next() {
            None => return Found::Value(within),
            Some(Step::Key(_)) => within.is_object(),
            Some(Step::Index(index)) => within.is_list() && index == within.items().count(),
        };
        let starts_lists = self.path.all(|step| !matches!(step, Step::Index(1..)));
        if fits && starts_lists { Found::Room } else { Found::Obstacle(within) }
    }
}
