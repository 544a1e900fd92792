use scattershot::rand_core::{Rng, SeedableRng};
use scattershot::{Keyed, Seeded};

/// The first two words from the seed 7, from the bytes 0, 1, 2 and so on, from zeros, and from
/// another generator.
fn first_words<R: SeedableRng + Rng>() -> [[u64; 2]; 4] {
    let mut counting = R::Seed::default();
    counting.as_mut().iter_mut().zip(0..).for_each(|(byte, index)| *byte = index);
    let generators = [
        R::seed_from_u64(7),
        R::from_seed(counting),
        R::from_seed(R::Seed::default()),
        R::from_rng(&mut Keyed::new(1, 2, 3)),
    ];
    generators.map(|mut rng| [rng.next_u64(), rng.next_u64()])
}

/// The words come from the algorithms' definitions, worked apart from the library.
#[test]
fn the_streams_are_frozen() {
    let keyed = [
        [0x2bf6_f813_49ec_c50e, 0x34dc_3a73_04e2_dac1],
        [0xbed1_6787_34d2_9b23, 0x7f38_03ce_523a_f83c],
        [0x2130_748a_aac8_0268, 0x0cc7_8fb9_79ce_5090],
        [0x480a_e090_c350_3ca4, 0xe6b1_28a5_1185_2df3],
    ];
    let seeded = [
        [0x0e2c_1a00_2aae_913d, 0x2c0f_c8dd_fa4e_9e14],
        [0x1715_1311_0f15_1311, 0xa220_9f1d_9c1e_9d1b],
        [0x5317_5d61_490b_23df, 0x61da_6f3d_c380_d507],
        [0x7cbb_3acd_67b2_9e69, 0x503f_ff8e_db93_d8ca],
    ];
    assert_eq!(first_words::<Keyed>(), keyed);
    assert_eq!(first_words::<Seeded>(), seeded);
}

#[test]
fn seeds_agree_with_the_constructors() {
    for seed in [0, 1, u64::MAX] {
        assert_eq!(Keyed::seed_from_u64(seed), Keyed::new(seed, 0, 0));
        assert_eq!(Seeded::seed_from_u64(seed), Seeded::new(seed));
    }
    assert_eq!(Seeded::from_seed([0; 32]), Seeded::new(0));
}

/// The trait has a `fork` of its own, which a `&mut` finds first.
#[test]
fn a_labelled_fork_is_still_within_reach() {
    let mut rng = Keyed::new(1, 2, 3);
    let labelled = rng.fork(7);
    let borrowed = &mut rng;
    assert_eq!(Keyed::fork(borrowed, 7), labelled);
    assert_eq!(borrowed.fork(), Keyed::from_rng(&mut Keyed::new(1, 2, 3)));
}
