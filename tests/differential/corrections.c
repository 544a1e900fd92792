// Give each its reason, and run `cargo xtask compat record`. A release empties the list.

#include "corrections.h"

static int is_simple_state(const type *t, const void *value) {
    if (t != &sct_weapon_state_type) {
        return 0;
    }
    const state_record record = record_of_state(value);
    return fits_version_1(&record);
}

static int has_a_nul(const type *t, const void *value) {
    const size_t *size = argument_of(&file_size_type);
    return t == &file_text_type && size && strlen(value) < *size;
}

static int has_two_bad_pointers_or_aims(const type *t, const void *value) {
    (void)t;
    (void)value;
    int faults = 0;
    for (const argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        const type *own = a->is->type;
        uint64_t code;
        uint16_t code2;
        faults +=
            a->is_null || (own == &checked_aim_type && sct_aim_pack(a->value, &code) != SCT_OK) ||
            (own == &sct_dir2_type && sct_dir2_pack(*(sct_dir2 *)a->value, &code2) != SCT_OK) ||
            (a->value && own->traits & NOT_ALL_ZERO && is_filled_with(0, a->value, own->size));
    }
    return faults > 1;
}

const correction CORRECTIONS[] = {
    // Every state is saved in 80 bytes. The release saves a simple one in 48.
    {"simple_states_are_saved_in_full", "sct_weapon_state_save", is_simple_state, NULL},
    // One message serves for UTF-16 and for any other text with a NUL in it.
    {"a_nul_has_one_message", "sct_weapon*_from_json", has_a_nul, &message_type},
    // With two causes to fail either may be named, and these look for them in another order.
    {"two_faults_are_found_in_another_order", "sct_weapon*_fire_with", has_two_bad_pointers_or_aims,
     &sct_status_type},
    {NULL, NULL, NULL, NULL},
};
