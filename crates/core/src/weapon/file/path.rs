//! Places in JSON, named as messages name them: `bloom.max_scale`, `kicks[3].size`.

use super::address::Address;
use super::json::Json;
use super::value::Value;

/// Keys and indices, from some value to one within it. An empty path is that value itself.
#[derive(Clone, Copy)]
pub struct Path<'p> {
    rest: &'p [u8],
    /// A key that has dots in it: how much of the path is left at its start, and its length.
    dotted: [usize; 2],
    /// Whatever it leads through with this much left stays, even if it is left empty.
    kept: usize,
}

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
        let length = match self.dotted {
            [left, length] if left == self.rest.len() && length > 0 => length,
            _ => 1 + self.rest.iter().skip(1).take_while(|it| !matches!(it, b'.' | b'[')).count(),
        };
        let (step, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest.strip_prefix(b".").filter(|rest| !rest.is_empty()).unwrap_or(rest);
        Some(index_in(step).map_or(Step::Key(step), Step::Index))
    }
}

fn index_in(step: &[u8]) -> Option<usize> {
    let digits = step.strip_prefix(b"[")?.strip_suffix(b"]").filter(|it| !it.is_empty())?;
    digits.iter().try_fold(0_usize, |index, &digit| {
        index.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)? as usize)
    })
}

impl<'p> Path<'p> {
    /// From the top of a file. A change's key, such as `kicks.x` under `times`, is one step.
    #[inline(never)]
    pub fn new(name: &'p [u8]) -> Self {
        let address @ Address { head, owner, key, rest } = Address::of(name);
        let unknown = if address.is_change() { rest.len() } else { 0 };
        let dotted = [rest.len(), address.change().map_or(unknown, |(key, _)| key.len())];
        // A game knows a modifier or an event by its name alone, and its own data is its own.
        let kept = match head {
            b"game" => 0,
            _ if owner.is_empty() || key.is_empty() => usize::MAX,
            _ => name.len().saturating_sub(head.len() + owner.len() + 2),
        };
        Self { rest: name, dotted, kept }
    }

    pub(super) fn is_empty(self) -> bool {
        self.rest.is_empty()
    }

    /// Whether what it has just led through stays when it is left empty.
    pub(super) fn keeps_holder(self) -> bool {
        self.rest.len() >= self.kept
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
    /// A time has a key with `_us` and one without, and `stacks` takes the place of `by_shots`.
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
    /// Its next step, as it is named and as it may also be.
    fn step(&mut self) -> Option<[Step<'p>; 2]> {
        let step = self.path.next()?;
        Some([step, self.other_key.filter(|_| self.path.is_empty()).map_or(step, Step::Key)])
    }

    /// The same place as seen from `entry`, if that is on the way.
    #[inline(never)]
    pub(super) fn past(mut self, entry: Entry<'_>) -> Option<Self> {
        let [step, other] = self.step()?;
        (entry.is_at(step) || other != step && entry.is_at(other)).then_some(self)
    }

    /// Whether the two are one place, or one is within the other.
    #[inline(never)]
    pub(super) fn meets(mut self, mut other: Self) -> bool {
        let mut steps = core::iter::from_fn(|| self.step().zip(other.step()));
        steps.all(|(own, others)| own.iter().any(|step| others.contains(step)))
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
