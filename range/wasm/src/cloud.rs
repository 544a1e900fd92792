//! Where a shot's pellets may go, about its recoil: a shared error, a table and their own spread.

use scattershot::weapon::{MAX_PELLETS, Pattern, Reading, Settings, ShotKey, State, Weapon};
use scattershot::{Aim, Direction3, Error, Spread, Vector2, Vector3};

pub fn aim() -> Result<Aim, Error> {
    Aim::new(Vector3::new(0.0, 0.0, -1.0), Vector3::new(0.0, 1.0, 0.0))
}

/// Where a pellet fired from [`aim`] meets a wall.
pub fn on_wall(pellet: Direction3, distance: f32) -> Vector2 {
    Vector2::new(pellet.x(), pellet.y()) * (distance / -pellet.z())
}

/// The scale of a spread's longer axis.
pub fn size(spread: &Spread) -> f32 {
    spread.scale().x.max(spread.scale().y)
}

/// Offsets that cover a spread evenly: the library's even pattern. Each `turn` gives other ones.
pub fn fill_evenly(spread: &Spread, turn: u64, offsets: &mut [Vector2]) -> Result<(), Error> {
    let mut settings = Settings::default();
    settings.pellet_spread = *spread;
    settings.pellets.count = offsets.len() as u32;
    settings.pellets.pattern = Pattern::Even;
    let weapon = Weapon::new(&settings)?;
    // The page fires as shooter 0, so these owe nothing to its shots.
    let key = ShotKey { match_seed: 0, shooter: 1, shot_number: turn };
    let shot = weapon.fire(&mut State::default(), &aim()?, 0, 1.0, key)?;
    let pellets = &mut [Direction3::X; MAX_PELLETS][..offsets.len()];
    weapon.fill_pellets(&shot, pellets)?;
    for (offset, pellet) in offsets.iter_mut().zip(pellets) {
        *offset = on_wall(*pellet, 1.0);
    }
    Ok(())
}

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub count: usize,
    /// 1 if there is a centre pellet, or else 0.
    pub centred: usize,
    pub table: &'a [Vector2],
}

impl<'a> Layout<'a> {
    pub fn of(weapon: &'a Weapon) -> Self {
        let Settings { pellets, pellet_table, .. } = weapon.settings();
        Self { count: weapon.pellet_count(), centred: pellets.centre.into(), table: pellet_table }
    }

    /// The spread of every pellet, if one spread says it all.
    pub fn only_spread(&self, shot: &Reading) -> Option<Spread> {
        if self.count == self.centred || (self.table.is_empty() && size(&shot.pellet_spread) == 0.0)
        {
            return Some(shot.spread);
        }
        let is_alone = self.table.is_empty() && self.centred == 0 && size(&shot.spread) == 0.0;
        is_alone.then_some(shot.pellet_spread)
    }

    /// Whether the pellets share no luck, and have one chance that the library gives exactly.
    pub fn are_independent(&self, shot: &Reading) -> bool {
        self.only_spread(shot).is_some() && (self.count == 1 || size(&shot.spread) == 0.0)
    }
}
