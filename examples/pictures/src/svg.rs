//! A row of square panels, as SVG.

use scattershot::Vector2;

/// Pixels from a panel's centre to a coordinate of 1.
const UNIT: f32 = 118.0;
const WIDTH: usize = 270;
const HEIGHT: usize = 320;
const CENTRE_HEIGHT: usize = 166;

const STYLE: &str = "text{font:13px system-ui,sans-serif;fill:#aab4c3;text-anchor:middle}\
    .title{font-size:16px;font-weight:600;fill:#f2f5fa}\
    circle{fill:none;stroke:#8fd3ff;stroke-width:1.2}\
    path{fill:none;stroke:#ffb454;stroke-linecap:round}";

/// What a line is for.
#[derive(Clone, Copy)]
pub enum Ink {
    Grid,
    Trace,
}

/// One plot, with its origin in the middle and y up.
pub struct Panel {
    body: String,
}

impl Panel {
    pub fn new(title: &str, caption: &str) -> Self {
        let title = format!(r#"<text class="title" y="-138">{title}</text>"#);
        Self { body: format!(r#"{title}<text y="140">{caption}</text>"#) }
    }

    /// Those outside the panel are left out.
    pub fn dots(self, pixels: f32, dots: impl IntoIterator<Item = Vector2>) -> Self {
        let inside = dots.into_iter().filter(|dot| dot.x.abs().max(dot.y.abs()) < 1.05);
        self.path(pixels, inside.map(|dot| format!("M{}h0", place(dot))))
    }

    /// Lines from the origin.
    pub fn spokes(self, pixels: f32, ends: impl IntoIterator<Item = Vector2>) -> Self {
        self.path(pixels, ends.into_iter().map(|end| format!("M0 0L{}", place(end))))
    }

    pub fn line(mut self, ink: Ink, points: impl IntoIterator<Item = Vector2>) -> Self {
        let colour = match ink {
            Ink::Grid => "#333d4d",
            Ink::Trace => "#8fd3ff",
        };
        let points = points.into_iter().map(place).collect::<Vec<_>>().join(" ");
        self.body += &format!(r#"<polyline fill="none" stroke="{colour}" points="{points}"/>"#);
        self
    }

    /// Centred on a point of its baseline.
    pub fn label(mut self, at: Vector2, text: &str) -> Self {
        self.body += &format!(r#"<text transform="translate({})">{text}</text>"#, place(at));
        self
    }

    pub fn ring(mut self, radius: f32) -> Self {
        self.body += &format!(r#"<circle r="{:.1}"/>"#, radius * UNIT);
        self
    }

    fn path(mut self, pixels: f32, steps: impl Iterator<Item = String>) -> Self {
        let steps: String = steps.collect();
        self.body += &format!(r#"<path stroke-width="{pixels}" d="{steps}"/>"#);
        self
    }
}

fn place(point: Vector2) -> String {
    format!("{:.1} {:.1}", point.x * UNIT, -point.y * UNIT)
}

pub fn row(panels: &[Panel]) -> String {
    let width = WIDTH * panels.len();
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" viewBox=\"0 0 {width} {HEIGHT}\">\n\
         <style>{STYLE}</style>\n\
         <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"#161b24\"/>\n"
    );
    for (index, Panel { body }) in panels.iter().enumerate() {
        let centre = WIDTH * index + WIDTH / 2;
        svg += &format!("<g transform=\"translate({centre} {CENTRE_HEIGHT})\">{body}</g>\n");
    }
    svg + "</svg>\n"
}
