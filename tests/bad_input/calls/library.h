// The library's account of itself.

CALL(text, sct_status_message, VALUE(any_status))
BARE_CALL(uint32_t, sct_version)
CALL(sct_status, sct_version_check, VALUE(any_version))
BARE_CALL(sct_simd, sct_simd_level)
CALL(sct_status, sct_simd_set_cap, VALUE(sct_simd))
CALL(text, sct_simd_name, VALUE(sct_simd))
CALL(uint32_t, sct_simd_lanes, VALUE(sct_simd))
BARE_CALL(sct_status, sct_self_test)
