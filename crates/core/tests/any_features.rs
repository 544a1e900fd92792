//! What holds whichever features are on.

/// The self-test holds every path that feeds a stream to fixed hashes. CI runs this with all
/// the features too.
#[test]
fn no_feature_changes_a_value() {
    assert_eq!(scattershot::self_test(), Ok(()));
}

#[cfg(not(feature = "seedable"))]
#[test]
fn fork_takes_a_label_beside_rand_cores_trait() {
    use scattershot::rand_core::SeedableRng as _;
    let mut rng = scattershot::Keyed::new(1, 2, 3);
    let expected = rng.fork(7);
    let borrowed = &mut rng;
    assert_eq!(borrowed.fork(7), expected);
    // The trait is in scope.
    let _ = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(0);
}
