//! Panels with axes.

use crate::svg::{Ink, Panel};
use scattershot::Vector2;

/// The corners of the plot, which leave room in the panel for the numbers.
const LOW: Vector2 = Vector2::new(-0.78, -0.82);
const HIGH: Vector2 = Vector2::new(0.98, 0.94);

/// Three numbers, evenly spaced from one end of an axis to the other.
fn ticks([low, high]: [f32; 2]) -> [f32; 3] {
    [low, (low + high) / 2.0, high]
}

pub struct Chart {
    panel: Panel,
    x: [f32; 2],
    y: [f32; 2],
}

impl Chart {
    /// With a grid over the ranges of x and y.
    pub fn new(title: &str, caption: &str, x: [f32; 2], y: [f32; 2]) -> Self {
        let mut chart = Self { panel: Panel::new(title, caption), x, y };
        for (across, up) in ticks(x).into_iter().zip(ticks(y)) {
            let (foot, side) = (chart.place([across, y[0]]), chart.place([x[0], up]));
            chart = chart.line(Ink::Grid, &y.map(|end| [across, end]));
            chart = chart.line(Ink::Grid, &x.map(|end| [end, up]));
            chart.panel = (chart.panel)
                .label(foot - Vector2::new(0.0, 0.16), &across.to_string())
                .label(side - Vector2::new(0.17, 0.04), &up.to_string());
        }
        chart
    }

    pub fn line(self, ink: Ink, points: &[[f32; 2]]) -> Self {
        let places = self.places(points);
        Self { panel: self.panel.line(ink, places), ..self }
    }

    pub fn dots(self, points: &[[f32; 2]]) -> Self {
        let places = self.places(points);
        Self { panel: self.panel.dots(4.5, places), ..self }
    }

    pub fn finish(self) -> Panel {
        self.panel
    }

    fn places(&self, points: &[[f32; 2]]) -> Vec<Vector2> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    fn place(&self, [x, y]: [f32; 2]) -> Vector2 {
        let share = |value: f32, [low, high]: [f32; 2]| (value - low) / (high - low);
        let size = HIGH - LOW;
        LOW + Vector2::new(share(x, self.x) * size.x, share(y, self.y) * size.y)
    }
}
