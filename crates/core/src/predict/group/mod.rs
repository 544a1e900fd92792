//! Where a whole shot's pellets go: a shared error, plus an entry of a table, plus their own spread.
//!
//! A pattern only shares a profile out among the pellets, so a mean over them does not depend on it.

mod fans;
mod law;
mod lines;
mod outline;
mod rim;
mod solve;
mod spreads;
#[cfg(test)]
mod survey;
mod view;

pub use view::View;

/// So that rounding leaves no pellet outside the rim.
const RIM_MARGIN: f64 = 1.0 + 1e-6;

/// The pellets of one shot, about its centre.
pub struct Group<'a, S> {
    /// The error that moves them all.
    pub shared: &'a S,
    /// The spread of each, other than a centre pellet.
    pub own: &'a S,
    pub count: usize,
    pub has_centre: bool,
    /// The offsets of those others, if a table gives them.
    pub table: Option<&'a dyn Fn(usize) -> [f64; 2]>,
}

/// Pellets that all have one distribution.
#[derive(Clone, Copy)]
struct Part {
    /// The number of its first pellet.
    first: usize,
    pellets: usize,
    offset: [f64; 2],
    has_own_spread: bool,
}

impl<S> Group<'_, S> {
    /// How many pellets are not the centre one.
    fn placed(&self) -> usize {
        self.count.saturating_sub(self.has_centre.into())
    }

    /// How many parts those make.
    fn placed_parts(&self) -> usize {
        if self.table.is_some() { self.placed() } else { self.placed().min(1) }
    }

    fn parts(&self) -> impl Iterator<Item = Part> {
        let centred = usize::from(self.has_centre);
        (0..centred + self.placed_parts()).map(move |first| {
            let has_own_spread = first >= centred;
            let (pellets, offset) = match self.table {
                _ if !has_own_spread => (1, [0.0; 2]),
                Some(entry) => (1, entry(first - centred)),
                None => (self.placed(), [0.0; 2]),
            };
            Part { first, pellets, offset, has_own_spread }
        })
    }

    /// The mean over the pellets.
    fn mean(&self, value: impl Fn(&Part) -> f64) -> f64 {
        let total: f64 = self.parts().map(|part| part.pellets as f64 * value(&part)).sum();
        total / self.count.max(1) as f64
    }

    /// The mean square of the table's offsets.
    fn table_square(&self) -> f64 {
        self.mean(|&Part { offset: [x, y], .. }| x * x + y * y)
    }
}
