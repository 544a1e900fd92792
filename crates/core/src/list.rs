//! A sequence of limited length, with no allocator.

/// At most `MAX` items.
#[derive(Clone, Copy)]
pub struct List<T, const MAX: usize> {
    items: [T; MAX],
    len: usize,
}

impl<T: Copy + Default, const MAX: usize> List<T, MAX> {
    /// `items`, or nothing if there are too many.
    #[inline(always)]
    pub fn of(items: &[T]) -> Self {
        let mut list = Self::default();
        list.extend(items);
        list
    }

    /// `None` if it is full.
    #[inline]
    pub fn push(&mut self, item: T) -> Option<()> {
        *self.items.get_mut(self.len)? = item;
        self.len += 1;
        Some(())
    }

    /// Adds all of `items`, or none if they do not fit.
    pub fn extend(&mut self, items: &[T]) -> Option<()> {
        let room = self.items.get_mut(self.len..)?.get_mut(..items.len())?;
        room.iter_mut().zip(items).for_each(|(copy, item)| *copy = *item);
        self.len += items.len();
        Some(())
    }
}

impl<T, const MAX: usize> List<T, MAX> {
    /// The items so far.
    pub fn as_slice(&self) -> &[T] {
        self.items.get(..self.len).unwrap_or_default()
    }

    pub(crate) fn items_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.iter_mut().take(self.len)
    }

    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T: Copy + Default, const MAX: usize> Default for List<T, MAX> {
    #[inline(always)]
    fn default() -> Self {
        Self { items: [T::default(); MAX], len: 0 }
    }
}
