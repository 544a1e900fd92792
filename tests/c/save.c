// Saved bytes load as what they were, and nothing else loads at all.

#include "../support/check.h"

typedef struct saved {
    uint8_t bytes[SCT_MAX_SAVED_BYTES];
    size_t size;
} saved;

// Loading as either type fails, and leaves the destination alone.
static void check_refused(const uint8_t *bytes, size_t size) {
    const sct_rng rng_before = sct_rng_seeded(9);
    const sct_weapon_state state_before = {{1, 2, 3, 4, 5, 6, 7, 8}};
    sct_rng rng = rng_before;
    sct_weapon_state state = state_before;
    CHECK(sct_rng_load(&rng, bytes, size) != SCT_OK);
    CHECK(sct_weapon_state_load(&state, bytes, size) != SCT_OK);
    CHECK_SAME(rng, rng_before);
    CHECK_SAME(state, state_before);
}

static void check_all_damage_is_refused(saved data) {
    for (size_t size = 0; size < data.size; ++size) {
        check_refused(data.bytes, size);
    }
    for (size_t bit = 0; bit < 8 * data.size; ++bit) {
        saved flipped = data;
        flipped.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        check_refused(flipped.bytes, sizeof flipped.bytes);
    }
}

static void a_generator_goes_on_from_where_it_was(sct_rng rng, size_t size) {
    saved data = {{0}, 0};
    CHECK_OK(sct_rng_skip(&rng, 5));
    CHECK_STATUS(sct_rng_save(&rng, data.bytes, size - 1, &data.size), SCT_ERROR_TOO_SHORT);
    CHECK_STATUS(sct_rng_save(&rng, data.bytes, size, NULL), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_rng_save(&rng, NULL, size, &data.size), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_rng_save(NULL, data.bytes, size, &data.size), SCT_ERROR_NULL_POINTER);
    CHECK(data.bytes[0] == 0 && data.size == 0);
    CHECK_OK(sct_rng_save(&rng, data.bytes, size, &data.size));
    CHECK(data.size == size && memcmp(data.bytes, "SCTS\1\0", 6) == 0);

    sct_rng loaded;
    sct_weapon_state state;
    CHECK_OK(sct_rng_load(&loaded, data.bytes, size));
    CHECK_SAME(loaded, rng);
    CHECK_STATUS(sct_weapon_state_load(&state, data.bytes, size), SCT_ERROR_WRONG_KIND);
    check_all_damage_is_refused(data);

    CHECK_STATUS(sct_rng_load(&loaded, data.bytes, size - 1), SCT_ERROR_TOO_SHORT);
    CHECK_STATUS(sct_rng_load(&loaded, NULL, 0), SCT_ERROR_TOO_SHORT);
    CHECK_STATUS(sct_rng_load(&loaded, NULL, size), SCT_ERROR_NULL_POINTER);
    CHECK_STATUS(sct_rng_load(NULL, data.bytes, size), SCT_ERROR_NULL_POINTER);
    ++data.bytes[8];
    CHECK_STATUS(sct_rng_load(&loaded, data.bytes, size), SCT_ERROR_DAMAGED);
    ++data.bytes[4];
    CHECK_STATUS(sct_rng_load(&loaded, data.bytes, size), SCT_ERROR_NEWER);
}

static void a_state_comes_back_with_its_bits(void) {
    sct_weapon2_settings settings = sct_weapon2_settings_default();
    CHECK_OK(sct_fan_gaussian(&settings.kick_noise, 0.1f));
    settings.bloom.heat_per_shot = 0.3f;
    sct_weapon2 weapon;
    sct_weapon_state state = {{0}};
    sct_shot2 shot;
    CHECK_OK(sct_weapon2_init(&weapon, &settings));
    CHECK_OK(
        sct_weapon2_fire(&weapon, &state, (sct_dir2){1, 0}, -5, 1, (sct_shot_key){1, 2, 3}, &shot));

    saved data = {{0}, 0};
    sct_weapon_state loaded;
    sct_rng rng;
    CHECK_OK(sct_weapon_state_save(&state, data.bytes, sizeof data.bytes, &data.size));
    CHECK(data.size == 80 && sizeof state <= 256);
    CHECK_OK(sct_weapon_state_load(&loaded, data.bytes, sizeof data.bytes));
    CHECK_SAME(loaded, state);
    CHECK_STATUS(sct_rng_load(&rng, data.bytes, data.size), SCT_ERROR_WRONG_KIND);
    check_all_damage_is_refused(data);
}

int main(void) {
    a_generator_goes_on_from_where_it_was((sct_rng){{0}}, 24);
    a_generator_goes_on_from_where_it_was(sct_rng_keyed(1, 2, 3), 24);
    a_generator_goes_on_from_where_it_was(sct_rng_seeded(1), 48);
    a_state_comes_back_with_its_bits();
    return check_result();
}
