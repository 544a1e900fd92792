// Generators and the classic methods.

CALL(sct_rng, sct_rng_keyed, VALUE(uint64_t), VALUE(uint64_t), VALUE(uint64_t))
CALL(sct_rng, sct_rng_seeded, VALUE(uint64_t))
CALL(uint64_t, sct_rng_next, RNG)
CALL(sct_status, sct_rng_skip, RNG, VALUE(uint64_t))
CALL(sct_status, sct_rng_fork, OUT(sct_rng), IN(sct_rng), VALUE(uint64_t))
CALL(sct_status, sct_rng_save, IN(sct_rng), SAVE_BUFFER(saved_rng))
CALL(sct_status, sct_rng_load, OUT(sct_rng), LIST(saved_rng, uint8_t, saved_size))

CALL(sct_dir2, sct_classic_dir2_angle, RNG)
CALL(sct_dir2, sct_classic_dir2_discard, RNG)
CALL(sct_dir2, sct_classic_dir2_von_neumann, RNG)
CALL(sct_vec2, sct_classic_box_muller, RNG)
CALL(sct_vec2, sct_classic_polar, RNG)
CALL(real, sct_classic_polar_next, IN_OUT(sct_polar), RNG)
