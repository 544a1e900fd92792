//! The counts of a spray, in one word, since a state has no room for three.

/// A place in the list of kicks goes round the loop only from here, so that it can rewind.
pub const MAX_PLACE: u32 = 1 << 16;
/// Modifiers count the shots of a spray up to this.
pub const MAX_SHOTS: u32 = u32::MAX >> SHOTS_SHIFT;

const PLACE: u32 = 2 * MAX_PLACE - 1;
const IS_LEFT: u32 = 2 * MAX_PLACE;
const SHOTS_SHIFT: u32 = IS_LEFT.trailing_zeros() + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Tally(pub u32);

impl Tally {
    #[inline(always)]
    pub fn new(place: u32, is_left: bool, shots: u32) -> Self {
        Self(shots.min(MAX_SHOTS) << SHOTS_SHIFT | (u32::from(is_left) * IS_LEFT)).with_place(place)
    }

    /// Where the next kick is in the list.
    #[inline(always)]
    pub fn place(self) -> u32 {
        (self.0 & PLACE).min(MAX_PLACE)
    }

    #[inline(always)]
    pub fn with_place(self, place: u32) -> Self {
        Self(self.0 & !PLACE | place & PLACE)
    }

    /// Whether the next kick goes to the other side from the list's.
    #[inline(always)]
    pub fn is_left(self) -> bool {
        self.0 & IS_LEFT != 0
    }

    /// The place as the last shot left it, on a weapon that has modifiers.
    #[inline(always)]
    pub fn shots(self) -> u32 {
        self.0 >> SHOTS_SHIFT
    }
}
