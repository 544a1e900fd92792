//! The plane on which pellets scatter, as someone who looks another way sees it.

use crate::math::elementary::{sin_cos, sqrt};

/// A function of an offset on the pellets' plane: the factors on x and y, and a constant.
pub type Affine = [f64; 3];

/// How far right, up and ahead of the viewer each offset lies.
#[derive(Clone, Copy, PartialEq)]
pub struct View(pub(super) [Affine; 3]);

impl View {
    /// From a viewer who looks at the middle of the plane.
    pub const SQUARE_ON: Self = Self::shifted([0.0; 2]);

    /// From the aim, when the recoil is an offset on the same plane.
    pub const fn shifted([x, y]: [f64; 2]) -> Self {
        Self([[1.0, 0.0, x], [0.0, 1.0, y], [0.0, 0.0, 1.0]])
    }

    /// From a camera that looks along that offset. Its roll is left open.
    pub fn along([x, y]: [f64; 2]) -> Self {
        let (level, length) = (sqrt(1.0 + x * x), sqrt(1.0 + x * x + y * y));
        let [over_level, over_length] = [1.0 / level, 1.0 / length];
        Self([
            [over_level, 0.0, 0.0],
            [-x * y * over_level * over_length, level * over_length, 0.0],
            [x * over_length, y * over_length, length],
        ])
    }

    /// From the aim, when the recoil turns it by a yaw and then a pitch.
    pub fn turned([yaw, pitch]: [f64; 2]) -> Self {
        let ((sin_x, cos_x), (sin_y, cos_y)) = (sin_cos(yaw), sin_cos(pitch));
        Self([
            [cos_x, -sin_y * sin_x, cos_y * sin_x],
            [0.0, cos_y, sin_y],
            [-sin_x, -sin_y * cos_x, cos_y * cos_x],
        ])
    }

    /// Where an offset lies.
    pub(super) fn place(&self, [x, y]: [f64; 2]) -> [f64; 3] {
        self.0.map(|[per_x, per_y, constant]| per_x * x + per_y * y + constant)
    }

    /// The same view, for offsets that count from `origin` in steps of `unit`.
    pub(super) fn about(&self, origin: [f64; 2], unit: f64) -> Self {
        let mut rows = self.0;
        for (row, constant) in rows.iter_mut().zip(self.place(origin)) {
            *row = [row[0] * unit, row[1] * unit, constant];
        }
        Self(rows)
    }
}
