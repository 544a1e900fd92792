//! Other crates' traits. Most need a feature: run `cargo test -p scattershot --all-features --test
//! interop`.

#[cfg(feature = "serde")]
mod long_lists;
#[cfg(feature = "mint_0_5")]
mod mint;
#[cfg(feature = "rand_0_10")]
mod rand;
mod seedable;
#[cfg(feature = "serde")]
mod serde;

/// The self-test holds every path that feeds a stream to fixed hashes. CI runs this with no
/// features and with all of them.
#[test]
fn no_feature_changes_a_value() {
    assert_eq!(scattershot::self_test(), Ok(()));
}
