//! A spray's holes, as SVG.

use scattershot_workbench::SprayShot;

use crate::report::printable;

/// The plot is a square of this many pixels, with a margin all round.
const SIDE: f64 = 520.0;
const MARGIN: f64 = 60.0;
/// Beyond this, only every fifth shot is numbered.
const MOST_NUMBERED: usize = 30;

const STYLE: &str = "text{font:13px system-ui,sans-serif;fill:#aab4c3;text-anchor:middle}\
    .title{font-size:18px;font-weight:600;fill:#f2f5fa}.number{font-size:11px;text-anchor:start}\
    .grid{stroke:#2a3342}.aim{stroke:#66738a}.hole{fill:#ffb454}\
    .recoil,.crosshair{fill:none;stroke:#8fd3ff}.crosshair{stroke-dasharray:4 4}";

/// In 2D, where no shot goes up, each has a row of its own.
pub fn svg(title: &str, shots: &[SprayShot], is_2d: bool) -> String {
    let frame = Frame::around(shots);
    let place = |index: usize, [right, up]: [f64; 2]| {
        let row = MARGIN + SIDE * (1.0 - (index as f64 + 0.5) / shots.len() as f64);
        [frame.x(right), if is_2d { row } else { frame.y(up) }]
    };
    let mut parts = frame.grid(is_2d);

    let path = shots.iter().enumerate().map(|(index, shot)| place(index, shot.recoil));
    let path: Vec<_> = path.map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
    parts.push(format!(r#"<polyline class="recoil" points="{}"/>"#, path.join(" ")));
    for index in [0, shots.len() - 1] {
        let ([x, y], r) = (place(index, shots[index].recoil), shots[index].crosshair * frame.scale);
        parts.push(match is_2d {
            true => format!(r#"<path class="crosshair" d="M{:.1} {y:.1}h{:.1}"/>"#, x - r, 2.0 * r),
            false => format!(r#"<circle class="crosshair" cx="{x:.1}" cy="{y:.1}" r="{r:.1}"/>"#),
        });
    }
    for (index, shot) in shots.iter().enumerate() {
        for [x, y] in shot.pellets.iter().map(|&pellet| place(index, pellet)) {
            parts.push(format!(r#"<circle class="hole" cx="{x:.1}" cy="{y:.1}" r="3"/>"#));
        }
        let (number, [x, y]) = (index + 1, place(index, shot.pellets[0]));
        if shot.pellets.len() == 1 && (shots.len() <= MOST_NUMBERED || number % 5 == 0) {
            parts.push(format!(
                r#"<text class="number" x="{:.1}" y="{y:.1}">{number}</text>"#,
                x + 5.0
            ));
        }
    }

    let title = printable(title).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let (size, middle) = (SIDE + 2.0 * MARGIN, MARGIN + SIDE / 2.0);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="0 0 {size} {size}">
<title>{title}</title>
<style>{STYLE}</style>
<rect width="100%" height="100%" fill="#141922"/>
<text class="title" x="{middle}" y="36">{title}</text>
<text x="{middle}" y="{}">Degrees from the aim. The line is the recoil, and the dashes are the first and last crosshairs.</text>
{}
</svg>
"##,
        size - 14.0,
        parts.join("\n")
    )
}

/// The square of the wall that is shown.
struct Frame {
    /// Its left and its bottom, in degrees.
    corner: [f64; 2],
    /// Pixels in a degree.
    scale: f64,
}

impl Frame {
    fn around(shots: &[SprayShot]) -> Self {
        let span = |axis: usize| {
            let holes = shots.iter().flat_map(|shot| &shot.pellets).map(|pellet| pellet[axis]);
            let rims = shots
                .iter()
                .flat_map(|it| [-1.0, 1.0].map(|side| it.recoil[axis] + side * it.crosshair));
            holes.chain(rims).fold([0.0_f64; 2], |[low, high], it| [low.min(it), high.max(it)])
        };
        let spans = [0, 1].map(span);
        let side = spans.iter().fold(0.01_f64, |side, [low, high]| side.max(high - low)) * 1.15;
        Self { corner: spans.map(|[low, high]| (low + high - side) / 2.0), scale: SIDE / side }
    }

    fn x(&self, right: f64) -> f64 {
        MARGIN + (right - self.corner[0]) * self.scale
    }

    fn y(&self, up: f64) -> f64 {
        MARGIN + SIDE - (up - self.corner[1]) * self.scale
    }

    /// Lines and their labels, at round steps of which at most ten fit.
    fn grid(&self, is_2d: bool) -> Vec<String> {
        let side = SIDE / self.scale;
        let power = 10_f64.powf((side / 10.0).log10().floor());
        let step =
            [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|step| step * 10.0 >= side);
        let step = step.unwrap_or(10.0 * power);
        let ticks = |axis: usize| {
            let [first, last] = [0.0, side].map(|far| (self.corner[axis] + far) / step);
            (first.ceil() as i32..=last.floor() as i32)
                .map(move |tick| (f64::from(tick) * step, if tick == 0 { "aim" } else { "grid" }))
        };
        let upright = ticks(0).map(|(degrees, class)| {
            let (x, y, label) = (self.x(degrees), MARGIN + SIDE + 18.0, degrees as f32);
            format!(r#"<path class="{class}" d="M{x:.1} {MARGIN}v{SIDE}"/><text x="{x:.1}" y="{y}">{label}</text>"#)
        });
        let level = ticks(1).filter(|_| !is_2d).map(|(degrees, class)| {
            let (x, y, label) = (MARGIN / 2.0, self.y(degrees), degrees as f32);
            format!(r#"<path class="{class}" d="M{MARGIN} {y:.1}h{SIDE}"/><text x="{x}" y="{y:.1}" dy="4">{label}</text>"#)
        });
        upright.chain(level).collect()
    }
}
