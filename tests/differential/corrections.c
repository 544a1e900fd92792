// Give each its reason, and run `cargo xtask compat record`. A release empties the list.

#include "corrections.h"
#include <float.h>
#include <math.h>

static int is_simple_state(const type *t, const void *value) {
    if (t != &sct_weapon_state_type) {
        return 0;
    }
    const state_record record = record_of_state(value);
    return fits_version_1(&record);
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

static int is_a_gaussian(const type *t, const void *value) {
    static sct_weapon weapon;
    static written_text text;
    sct_weapon_settings settings = sct_weapon_settings_default();
    size_t size;
    if (t != &sct_spread_type || value != argument_of(t)) {
        return 0;
    }
    // A weapon forgets the profile of a spread of no size.
    settings.spread = *(const sct_spread *)value;
    sct_spread_with_share_in_radius(&settings.spread, value, 0.5f, 1, 1);
    return sct_weapon_init(&weapon, &settings) == SCT_OK &&
           sct_weapon_get(&weapon, "spread", text, sizeof text, &size) == SCT_OK &&
           (strstr(text, "gaussian") || strstr(text, "capped"));
}

static int is_told_of_as_not_built(const type *t, const void *value) {
    return t == &known_status_type && *(const sct_status *)value == SCT_ERROR_NOT_BUILT;
}

// The argument that has this very value, or NULL.
static const argument *argument_with(const type *t, const void *value) {
    for (const argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        if (a->is->type == t && a->value == value) {
            return a;
        }
    }
    return NULL;
}

static int was_zero_filled(const type *t, const void *value) {
    const argument *a = argument_with(t, value);
    return a && t->traits & MARKED && a->was_zero_filled;
}

static int has_a_setting_that_goes_unread(const type *t, const void *value) {
    if (t != &sct_weapon_settings_type && t != &sct_weapon2_settings_type) {
        return 0;
    }
    int holds = has_an_unread_table(t, value) || has_an_uncounted_list(value);
    for (const member *m = t->members; m->type; ++m) {
        const void *field = (const char *)value + m->offset;
        holds |= m->type == &sct_heat_curve_type && has_uncounted_keys(field);
    }
    return holds;
}

static int has_a_zero_axis(const type *t, const void *value) {
    const sct_aim *aim = value;
    return t == &sct_aim_type && !is_filled_with(0, &aim->forward, sizeof aim->forward) &&
           (is_filled_with(0, &aim->right, sizeof aim->right) ||
            is_filled_with(0, &aim->up, sizeof aim->up));
}

static int has_no_stride(const type *t, const void *value) {
    const argument *a = argument_with(t, value);
    return a && lacks_its_stride(a);
}

static int has_no_statuses(const type *t, const void *value) {
    int holds = 0;
    (void)t;
    (void)value;
    for (const argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        holds |= a->is->type == &sct_status_type && a->is_null;
    }
    return holds;
}

static int is_turning_setting(const char *text) {
    return strstr(text, "rise_half_life") || strstr(text, "recover_speed");
}

// In its settings or its file. An edit that sets one of the two may find the other there.
static int rises_and_returns_steadily(const type *t, const void *value) {
    if (t == &sct_weapon_settings_type || t == &sct_weapon2_settings_type) {
        return number_named("recoil.rise_half_life_us", t, value) != 0 &&
               number_named("recoil.recover_speed", t, value) != 0;
    }
    if (t == &file_text_type) {
        return strstr(value, "rise_half_life") && strstr(value, "recover_speed");
    }
    return t == &setting_name_type && argument_of(&changes_type) && is_turning_setting(value);
}

static int reads_over_a_second_early(const type *t, const void *value) {
    const sct_weapon_state *state = argument_of(&sct_weapon_state_type);
    int64_t last = 0;
    return t == &time_us_type && sct_weapon_state_last_change(state, &last) == SCT_OK &&
           last > INT64_MIN + 1000000 && *(const int64_t *)value < last - 1000000;
}

static int is_time_runs_backward(const type *t, const void *value) {
    return t == &known_status_type && *(const sct_status *)value == SCT_ERROR_TIME_RUNS_BACKWARD;
}

// By their bits, which flush-to-zero cannot change.
static int has_equal_ends(const type *t, const void *value) {
    const argument *ends = current.arguments;
    if (current.count < 2 || value != ends[1].value) {
        return 0;
    }
    const uint64_t low = bits_at(t, ends[0].value), high = bits_at(t, value);
    return low == high || ((low | high) & INT32_MAX) == 0;
}

static int has_a_subnormal_weight(const type *t, const void *value) {
    int holds = 0;
    for (size_t at = 0; t == &weights_type && at < t->size; at += sizeof(float)) {
        const uint64_t bits = bits_at(t, (const char *)value + at);
        holds |= bits > 0 && bits < bits_of_float(FLT_MIN);
    }
    return holds;
}

// The farthest hole from the mean is over twice as far as the next. A long list repeats its holes,
// and from 18 up each comes too often for a stray.
static int has_a_stray(const type *t, const void *value) {
    const size_t *count = argument_of(&input_count_type);
    if (t != &holes_type || !count || *count < 8 || *count >= 18) {
        return 0;
    }
    const sct_vec2 *given = value;
    const size_t period = t->size / sizeof *given;
    double x = 0, y = 0, farthest = 0, next = 0;
    for (size_t i = 0; i < *count; ++i) {
        x += given[i % period].x / (double)*count;
        y += given[i % period].y / (double)*count;
    }
    for (size_t i = 0; i < period; ++i) {
        const double reach = hypot(given[i].x - x, given[i].y - y);
        next = fmax(next, fmin(reach, farthest));
        farthest = fmax(farthest, reach);
    }
    return farthest > 2 * next;
}

static int is_blank_null_or_zero(const type *t, const void *value) {
    const sct_setting_change *list = value;
    return t == &setting_text_type
               ? strcmp(value, "") == 0 || strcmp(value, "null") == 0
               : t == &changes_type && (list[0].number == 0 || list[1].number == 0);
}

static int spells_units_out(const type *t, const void *value) {
    return t == &file_text_type && strstr(value, "milliradians");
}

static int is_wrong_kind(const type *t, const void *value) {
    return t == &known_status_type && *(const sct_status *)value == SCT_ERROR_WRONG_KIND;
}

static int is_unknown_name(const type *t, const void *value) {
    return t == &known_status_type && *(const sct_status *)value == SCT_ERROR_UNKNOWN_NAME;
}

static int is_index_of_a_curve(const type *t, const void *value) {
    sct_setting_info info;
    return t == &setting_index_type &&
           sct_setting_describe(*(const size_t *)value, &info) == SCT_OK &&
           info.kind == SCT_SETTING_CURVE;
}

static int is_state_of_version_3(const type *t, const void *value) {
    return (t == &saved_state_type || t == &saved_rng_type) && size_of_record(value) == SAVED_BYTES;
}

const correction CORRECTIONS[] = {
    // Every state is saved in 80 bytes. The release saves a simple one in 48.
    {"simple_states_are_saved_in_full", "sct_weapon_state_save", is_simple_state, NULL},
    // With two causes to fail either may be named, and these look for them in another order.
    {"two_faults_are_found_in_another_order", "sct_weapon*_fire_with", has_two_bad_pointers_or_aims,
     &sct_status_type},
    // These slips gave wrong shots in silence, and are refused.
    {"a_gaussian_has_no_half_angle", "sct_spread_with_half_angle", is_a_gaussian, NULL},
    {"a_gaussian_has_no_full_angle", "sct_spread_with_full_angle", is_a_gaussian, NULL},
    {"zero_filled_tuning_is_refused", "sct_weapon*", was_zero_filled, NULL},
    {"unread_settings_are_refused", "sct_weapon*", has_a_setting_that_goes_unread, NULL},
    {"a_half_filled_aim_is_refused", "sct_*", has_a_zero_axis, NULL},
    {"a_struct_needs_its_strides", "sct_*", has_no_stride, NULL},
    {"a_shooters_error_is_returned", "sct_*_shoot_each", has_no_statuses, &sct_status_type},
    // Its message now speaks of failed calls too.
    {"not_built_is_reworded", "sct_status_message", is_told_of_as_not_built, NULL},
    // The release's recoil could be off by its whole peak. These weapons have a new hash too.
    {"a_turning_recoil_is_accurate", "sct_weapon*", rises_and_returns_steadily, NULL},
    // The release reads a state from another clock as frozen.
    {"early_readings_are_refused", "sct_weapon*_read*", reads_over_a_second_early, NULL},
    {"early_trials_are_refused", "sct_weapon*_fill_trials", reads_over_a_second_early, NULL},
    {"a_message_names_change_clock", "sct_status_message", is_time_runs_backward, NULL},
    // The release refuses them.
    {"a_range_may_have_equal_ends", "sct_*_range", has_equal_ends, NULL},
    // The release takes them for zero.
    {"subnormal_weights_count", "sct_choice_prepare", has_a_subnormal_weight, NULL},
    // The release stretches the curve out to it.
    {"a_fitted_curve_leaves_out_a_stray", "sct_fit_to_holes", has_a_stray, NULL},
    // A blank changes nothing, `null` is the default, and a spread may be a bare 0.
    {"a_blank_changes_nothing", "sct_weapon*_edit", is_blank_null_or_zero, NULL},
    // The release refuses these spellings.
    {"units_may_be_spelt_out", "sct_weapon*_from_json", spells_units_out, NULL},
    // They list the units, name a time as the text does, and have one wording for any NUL.
    {"files_have_fuller_messages", "sct_weapon*_from_json", NULL, &message_type},
    {"edits_have_fuller_messages", "sct_weapon*_edit", NULL, &message_type},
    // It also covers a setting that is not a number.
    {"wrong_kind_is_reworded", "sct_status_message", is_wrong_kind, NULL},
    // It also covers inputs and events.
    {"unknown_name_is_reworded", "sct_status_message", is_unknown_name, NULL},
    // The release has 8.
    {"a_curve_is_described_with_16_keys", "sct_setting_describe", is_index_of_a_curve, NULL},
    // The release refuses it as newer.
    {"a_state_has_a_third_version", "sct_*_load", is_state_of_version_3, NULL},
    {NULL, NULL, NULL, NULL},
};
