//! The statistics themselves, against SciPy's figures.

use crate::support::statistics::{Fit, chi_square, kolmogorov_smirnov, share, uniform_cells};

#[track_caller]
fn assert_p_value(fit: Fit, expected: f64, tolerance: f64) {
    assert!((fit.p_value / expected - 1.0).abs() < tolerance, "{fit:?} is not {expected}");
}

#[test]
fn chi_square_has_the_right_tail() {
    assert_p_value(chi_square(&[60, 40], &[0.5; 2]), 0.045_500_264, 1e-6);
    assert_p_value(chi_square(&[120, 90, 90], &[1.0 / 3.0; 3]), 0.049_787_068, 1e-6);
    assert_p_value(chi_square(&[130, 70, 110, 90], &[0.25; 4]), 1.697_424_4e-4, 1e-6);

    let cell = |index: usize| [(index / 32) as f64 / 32.0, (index % 32) as f64 / 32.0];
    let points = (0..1024).flat_map(|index| vec![cell(index); [89, 111][index % 2]]);
    assert_p_value(uniform_cells(&points.collect::<Vec<_>>(), 32), 3.550_490_4e-6, 1e-6);
}

#[test]
fn the_binomial_test_is_exact() {
    assert_p_value(share((0..100).map(|trial| trial < 40), 0.5), 0.056_887_934, 1e-6);
    assert_p_value(share((0..1000).map(|trial| trial < 8), 0.001), 2.006_374_1e-5, 1e-6);
    share([false, true], 0.0).assert_rejects("an impossible hit");
    share([true, true], 1.0).assert_accepts("certain hits");
}

#[test]
fn kolmogorov_smirnov_sees_a_gap_on_either_side() {
    let even = || (0..10_000).map(|rank| f64::from(rank) / 10_000.0);
    assert_p_value(kolmogorov_smirnov(even(), |x| x + 0.0255), 4.415e-6, 0.03);
    assert_p_value(kolmogorov_smirnov(even(), |x| x - 0.0254), 4.415e-6, 0.03);
}
