//! Two places, measured from an origin that moves.

use scattershot::{Error, Point2, Vector2};

use crate::page;

/// Writes the coordinates of `p` and `q` from `origin`, what can be made of them, and where on the
/// board the sum and the midpoint fall.
pub fn measure() -> Result<(), Error> {
    let place = |x, y| Point2::new(page::number(x), page::number(y));
    let origin = place("origin_x", "origin_y");
    let [p, q] = [place("p_x", "p_y"), place("q_x", "q_y")].map(|point| point.relative_to(origin));
    let from_origin = |point: Point2<f64>| -> Vector2<f64> { point - Point2::ORIGIN };

    // `p + q` does not compile, so the mistake has to be spelled out.
    let sum = p + from_origin(q);
    let midpoint = p.midpoint(q);

    page::write("p", p.to_array());
    page::write("q", q.to_array());
    page::write("displacement", (q - p).to_array());
    page::write("sum", sum.to_array());
    page::write("midpoint", midpoint.to_array());
    page::write("sum_on_board", (origin + from_origin(sum)).to_array());
    page::write("midpoint_on_board", (origin + from_origin(midpoint)).to_array());
    Ok(())
}
