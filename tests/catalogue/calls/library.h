// Generators, the classic methods and the library's account of itself.

CALL(OTHER, sct_rng, sct_rng_keyed, VALUE(uint64_t), VALUE(uint64_t), VALUE(uint64_t))
CALL(OTHER, sct_rng, sct_rng_seeded, VALUE(uint64_t))
CALL(OTHER, uint64_t, sct_rng_next, RNG)
CALL(SEARCH, sct_status, sct_rng_skip, RNG, VALUE(uint64_t))
CALL(OTHER, sct_status, sct_rng_fork, OUT(sct_rng), IN(sct_rng), VALUE(uint64_t))
CALL(OTHER, sct_status, sct_rng_save, IN(sct_rng), BUFFER(saved_rng, uint8_t, saved_size))
CALL(OTHER, sct_status, sct_rng_load, OUT(sct_rng), LIST(saved_rng, uint8_t, saved_size))

// Their bits follow libm's version, which every target here shares. They have no stack budget.
CALL(OTHER, sct_dir2, sct_classic_dir2_angle, RNG)
CALL(OTHER, sct_dir2, sct_classic_dir2_discard, RNG)
CALL(OTHER, sct_dir2, sct_classic_dir2_von_neumann, RNG)
CALL(OTHER, sct_vec2, sct_classic_box_muller, RNG)
CALL(OTHER, sct_vec2, sct_classic_polar, RNG)
CALL(OTHER, real, sct_classic_polar_next, IN_OUT(sct_polar), RNG)

CALL(OTHER, static_text, sct_status_message, VALUE(known_status))
BARE_CALL(OTHER, own_version, sct_version)
CALL(OTHER, sct_status, sct_version_check, VALUE(own_version))
BARE_CALL(OTHER, level_in_use, sct_simd_level)
CALL(OTHER, sct_status, sct_simd_set_cap, VALUE(known_level))
CALL(OTHER, static_text, sct_simd_name, VALUE(known_level))
CALL(OTHER, uint32_t, sct_simd_lanes, VALUE(known_level))
