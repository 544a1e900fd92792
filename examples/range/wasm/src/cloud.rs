//! Where a shot's pellets may go, about its recoil: a shared error, a table and their own spread.

use scattershot::weapon::{MAX_PELLETS, Pattern, Reading, Settings, ShotKey, State, Weapon};
use scattershot::{Aim, Direction3, Error, Spread, Vector2, Vector3};

/// How many sets of [`MAX_PELLETS`] points estimate a ring.
const RING_ROUNDS: usize = 4;
/// Odd, and near [`MAX_PELLETS`] over the golden ratio, so it pairs two even sets without a bias.
const PAIRING_STRIDE: usize = 159;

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

    /// The radii that hold these shares of the pellets. Without an only spread, they are estimates.
    pub fn radii<const N: usize>(
        &self,
        shot: &Reading,
        shares: [f32; N],
    ) -> Result<[f32; N], Error> {
        let mut radii = [0.0; N];
        if let Some(spread) = self.only_spread(shot) {
            for (radius, share) in radii.iter_mut().zip(shares) {
                *radius = spread.radius(share)?;
            }
            return Ok(radii);
        }
        let mut lengths = [0.0; RING_ROUNDS * MAX_PELLETS];
        let [mut shared, mut own] = [[Vector2::ZERO; MAX_PELLETS]; 2];
        for (index, length) in lengths.iter_mut().enumerate() {
            if index.is_multiple_of(MAX_PELLETS) {
                fill_evenly(&shot.spread, index as u64, &mut shared)?;
                fill_evenly(&shot.pellet_spread, index as u64 + 1, &mut own)?;
            }
            let mut offset = shared[index * PAIRING_STRIDE % MAX_PELLETS];
            if let Some(placed) = (index % self.count).checked_sub(self.centred) {
                let entry = self.table.get(placed).copied().unwrap_or_default();
                offset = offset + own[index % MAX_PELLETS] + entry * shot.pellet_scale;
            }
            *length = offset.length();
        }
        Ok(shares.map(|share| {
            let rank = (share * lengths.len() as f32) as usize;
            *lengths.select_nth_unstable_by(rank, f32::total_cmp).1
        }))
    }
}

/// Roughly the radius that holds a share of the pellets, quickly enough for every shot of a group.
pub struct Reach {
    share: f32,
    table: f32,
    /// For each of the two spreads, that radius at a size of 1.
    ratios: [Option<f32>; 2],
}

impl Reach {
    pub fn new(layout: Layout<'_>, share: f32) -> Self {
        let table = layout.table.iter().map(|entry| entry.length()).fold(0.0, f32::max);
        Self { share, table, ratios: [None; 2] }
    }

    pub fn of(&mut self, shot: &Reading) -> Result<f32, Error> {
        let mut reach = self.table * shot.pellet_scale;
        for (spread, ratio) in [shot.spread, shot.pellet_spread].iter().zip(&mut self.ratios) {
            if ratio.is_none() && size(spread) > 0.0 {
                *ratio = Some(spread.radius(self.share)? / size(spread));
            }
            reach += ratio.unwrap_or_default() * size(spread);
        }
        Ok(reach)
    }
}
