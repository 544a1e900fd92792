//! Fits with the smallest largest error, by Lawson's reweighted least squares.

use std::f64::consts::PI;
use std::ops::Range;

const POINTS: usize = 600;
const ROUNDS: usize = 300;

/// What to approximate.
pub struct Problem {
    pub domain: Range<f64>,
    pub function: fn(f64) -> f64,
    /// What an error of 1 in the function costs the kernel, at each argument.
    pub cost: fn(f64) -> f64,
}

/// A ratio of two polynomials, lowest power first, rounded to f32.
pub struct Fit {
    pub numerator: Vec<f32>,
    /// Starts with 1.
    pub denominator: Vec<f32>,
    /// The largest cost of the rounded coefficients, in exact arithmetic.
    pub error: f64,
}

impl Problem {
    /// Rounds one coefficient at a time and refits the rest, which absorb its rounding error.
    pub fn fit(&self, numerator_degree: usize, denominator_degree: usize) -> Fit {
        let split = numerator_degree + 1;
        let mut rounded: Vec<f64> = Vec::new();
        while rounded.len() < split + denominator_degree {
            let best = self.complete(&rounded, split, denominator_degree);
            rounded.push((best[rounded.len()] as f32).into());
        }
        let narrow = |coefficient: &f64| *coefficient as f32;
        Fit {
            numerator: rounded[..split].iter().map(narrow).collect(),
            denominator: [1.0].iter().chain(&rounded[split..]).map(narrow).collect(),
            error: self.grid().map(|point| point.error(&rounded, split)).fold(0.0, f64::max),
        }
    }

    /// Chebyshev nodes, which crowd toward the ends as the error's peaks do.
    fn grid(&self) -> impl Iterator<Item = Point> {
        (0..POINTS).map(|i| {
            let along = 0.5 - 0.5 * libm::cos(PI * (i as f64 + 0.5) / POINTS as f64);
            let x = self.domain.start + along * (self.domain.end - self.domain.start);
            Point { x, y: (self.function)(x), cost: (self.cost)(x) }
        })
    }

    /// The best coefficients that start with `fixed`.
    fn complete(&self, fixed: &[f64], split: usize, denominator_degree: usize) -> Vec<f64> {
        let grid: Vec<Point> = self.grid().collect();
        let mut weights = vec![1.0; POINTS];
        let mut coefficients = vec![0.0; split + denominator_degree];
        for _ in 0..ROUNDS {
            // p - y q is linear in the coefficients; the last round's q turns it into p / q - y.
            let rows = grid.iter().zip(&weights).map(|(point, &weight)| {
                let scale = libm::sqrt(weight) * point.cost / point.below(&coefficients, split);
                let terms: Vec<f64> = powers(point.x)
                    .take(split)
                    .chain(powers(point.x).skip(1).take(denominator_degree).map(|p| -point.y * p))
                    .collect();
                let target = point.y - dot(fixed, &terms);
                terms[fixed.len()..].iter().chain([&target]).map(|term| term * scale).collect()
            });
            coefficients = [fixed, &least_squares(rows.collect())].concat();

            for (weight, point) in weights.iter_mut().zip(&grid) {
                *weight *= point.error(&coefficients, split);
            }
            let total: f64 = weights.iter().sum();
            weights.iter_mut().for_each(|weight| *weight /= total);
        }
        coefficients
    }
}

struct Point {
    x: f64,
    y: f64,
    cost: f64,
}

impl Point {
    fn below(&self, coefficients: &[f64], split: usize) -> f64 {
        1.0 + self.x * polynomial(&coefficients[split..], self.x)
    }

    fn error(&self, coefficients: &[f64], split: usize) -> f64 {
        let above = polynomial(&coefficients[..split], self.x);
        (above / self.below(coefficients, split) - self.y).abs() * self.cost
    }
}

fn powers(x: f64) -> impl Iterator<Item = f64> {
    std::iter::successors(Some(1.0), move |power| Some(power * x))
}

fn polynomial(coefficients: &[f64], x: f64) -> f64 {
    coefficients.iter().zip(powers(x)).map(|(coefficient, power)| coefficient * power).sum()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Modified Gram-Schmidt. Each row ends with its target.
fn least_squares(rows: Vec<Vec<f64>>) -> Vec<f64> {
    let unknowns = rows[0].len() - 1;
    let mut columns: Vec<Vec<f64>> =
        (0..=unknowns).map(|j| rows.iter().map(|row| row[j]).collect()).collect();
    let mut shares = vec![vec![0.0; unknowns + 1]; unknowns];
    for (i, shares) in shares.iter_mut().enumerate() {
        let pivot = columns[i].clone();
        for (share, column) in shares.iter_mut().zip(&mut columns).skip(i + 1) {
            *share = dot(&pivot, column) / dot(&pivot, &pivot);
            column.iter_mut().zip(&pivot).for_each(|(entry, pivot)| *entry -= *share * pivot);
        }
    }
    let mut solution = vec![0.0; unknowns];
    for i in (0..unknowns).rev() {
        solution[i] = shares[i][unknowns] - dot(&shares[i], &solution);
    }
    solution
}

#[test]
fn the_best_line_through_a_parabola_is_chebyshevs() {
    let fit = Problem { domain: 0.0..1.0, function: |x| x * x, cost: |_| 1.0 }.fit(1, 0);
    assert!((fit.numerator[0] + 0.125).abs() < 1e-3 && (fit.numerator[1] - 1.0).abs() < 1e-3);
    assert!((fit.error - 0.125).abs() < 1e-3);
}
