//! The classic methods.
//!
//! The textbook ways, plainly written, to time against the samplers on your own hardware. They
//! stand outside the promise of the same bits: some draw a varying number of words, and their last
//! bits may change between releases. Those that discard give up after 32 words, so a broken
//! generator can neither hang them nor make them return NaN.

use crate::geometry::points::{sct_dir2, sct_vec2};
use crate::plumbing::pointer::read;
use crate::random::rng::{CallersRng, sct_rng, with_generator};
use crate::status::Failure;
use scattershot::classic::{self, Polar};

/// What `sct_classic_polar_next` keeps between calls. Zero-filled, it is empty. Empty it when you
/// reseed, because the spare belongs to the generator that made it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_polar {
    /// The second normal of the last pair.
    pub spare: f32,
    /// Not 0 while `spare` is still to be used.
    pub has_spare: u32,
}

impl From<sct_polar> for Polar {
    #[inline]
    fn from(polar: sct_polar) -> Self {
        Self { spare: (polar.has_spare != 0).then_some(polar.spare) }
    }
}

impl From<Polar> for sct_polar {
    #[inline]
    fn from(polar: Polar) -> Self {
        polar.spare.map_or(Self::default(), |spare| Self { spare, has_spare: 1 })
    }
}

/// A method's result, or zeros for a NULL generator. The generator's kind is matched once, outside
/// the method's loop.
macro_rules! draw {
    ($rng:expr, $method:expr) => {{
        let drawn = || Ok::<_, Failure>(with_generator!($rng, |generator| $method(generator)));
        drawn().map(Into::into).unwrap_or_default()
    }};
}

/// A uniform direction from a random angle, with sin and cos. Draws one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_classic_dir2_angle(rng: *mut sct_rng) -> sct_dir2 {
    draw!(rng, classic::direction_by_angle)
}

/// A uniform direction by drawing in the square, discarding points outside the unit circle or
/// within 0.001 of the centre, and normalising. Draws 4/pi words on average. If it gives up, +x.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_classic_dir2_discard(rng: *mut sct_rng) -> sct_dir2 {
    draw!(rng, classic::direction_by_discard)
}

/// A uniform direction by von Neumann's method: the same discard, with no root and no
/// trigonometry. Draws 4/pi words on average. If it gives up, +x.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_classic_dir2_von_neumann(rng: *mut sct_rng) -> sct_dir2 {
    draw!(rng, classic::direction_by_von_neumann)
}

/// Two independent standard normals by Box and Muller's method, with sin and cos. They reach 6.66
/// deviations. Draws one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_classic_box_muller(rng: *mut sct_rng) -> sct_vec2 {
    draw!(rng, classic::box_muller)
}

/// Two independent standard normals by Marsaglia's polar method. They reach 9.27 deviations. Draws
/// 4/pi words on average. If it gives up, zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_classic_polar(rng: *mut sct_rng) -> sct_vec2 {
    draw!(rng, classic::polar)
}

/// One standard normal: the spare, which draws nothing, or else the first of a new
/// `sct_classic_polar` pair. A spare that is NaN or infinite is dropped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_classic_polar_next(polar: *mut sct_polar, rng: *mut sct_rng) -> f32 {
    // SAFETY: both pointers are NULL or valid, by the rules under Pointers.
    let (Ok(held), Ok(mut rng)) = (unsafe { (read(polar), CallersRng::new(rng)) }) else {
        return 0.0;
    };
    let mut held = Polar::from(held);
    let normal = held.next(&mut rng);
    // SAFETY: it was just read.
    unsafe { polar.write(held.into()) };
    normal
}
