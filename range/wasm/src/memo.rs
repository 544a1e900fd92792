//! Answers that have been worked out already. A group's sprays repeat, and bloom soon tops out.

use scattershot::Error;

const KEPT: usize = 32;

pub struct Memo<K>([Option<(K, f32)>; KEPT]);

impl<K: Copy + PartialEq> Memo<K> {
    pub fn new() -> Self {
        Self([None; KEPT])
    }

    /// Once it is full, each new answer takes the last place.
    pub fn get(&mut self, key: K, work: impl FnOnce() -> Result<f32, Error>) -> Result<f32, Error> {
        let place = self.0.iter().position(|kept| kept.is_none_or(|(known, _)| known == key));
        match &mut self.0[place.unwrap_or(KEPT - 1)] {
            Some((known, answer)) if *known == key => Ok(*answer),
            kept => Ok(kept.insert((key, work()?)).1),
        }
    }
}
