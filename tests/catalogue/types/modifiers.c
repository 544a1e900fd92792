// Modifiers and events: the edits that give a weapon some, and the names that a game calls them by.

#include "../types.h"

#ifndef ONLY_RELEASED

static const char *const MODIFIERS[] = {"crouch", "sights", "speed", "spray",
                                        "the longest name of any at all_"};
static const char *const EVENTS[] = {"land", "hit", "gl\xc3\xbchen"};

// A key that is not a change, and its value.
typedef const char *const keyed_value[2];

static keyed_value WEIGHTS[] = {
    {".blend", "1 us"},
    {".blend", "200 ms"},
    {".blend", "60 s"},
    {".input", "[[1.5, 0], [6, 1]]"},
    {".input", "[[-1e9, 1], [1e-12, 0], [1.0000001e-12, 1], [1e9, 1e-12]]"},
    {".by_shots", "[[0, 0], [1, 1e-12], [3, 1]]"},
    {".stacks", "[[0, 1], [2, 1000]]"},
    {".reads", "speed"},
    {".when", "crouch"},
    {".when", "[\"spray\", \"speed\"]"},
    {".unless", "sights"},
    {"", "{}"},
    {"", "null"}};

static keyed_value EFFECTS[] = {{".heat", "14%"},    {".heat", "-1"},
                                {".min_heat", "1"},  {".size", "30 mrad"},
                                {".size", "-1 rad"}, {".kick", "[\"1e-12 rad\", \"1 rad\"]"},
                                {".kick", "-2 deg"}};

static void put_key(const keyed_value *key, char *name, char *text) {
    append(name, (*key)[0]);
    append(text, (*key)[1]);
}

// Its amount is often at an end of some range. The library refuses many.
static void put_change(char *name, char *text) {
    static const char *const KINDS[] = {"times.", "plus.", "set."}, *const AXES[] = {".x", ".y"};
    static const char *const AMOUNTS[] = {"0", "1e-12", "0.02", "0.6", "1", "3", "40", "1000"};
    static keyed_value UNITS[] = {
        {"offset", " m at 1 m"}, {"offset/s", " mrad/s"}, {"us", " ms"}, {"rpm", " rpm"}};
    static const char *const COMMON[] = {"spread", "kicks", "pellet_spread", "pellets.count"};
    const size_t kind = below(COUNT_OF(KINDS));
    sct_setting_info info;
    describe_setting(one_in(3) ? ONE_OF(COMMON) : any_setting(&sct_weapon_settings_type)->name,
                     &info);
    append(name, KINDS[kind]);
    append(name, info.name);
    const int is_list = info.kind == SCT_SETTING_OFFSETS;
    if ((is_list || info.kind == SCT_SETTING_SPREAD) && one_in(2)) {
        append(name, ONE_OF(AXES));
    }
    append(text, kind == 1 && one_in(3) ? "-" : "");
    append(text, ONE_OF(AMOUNTS));
    for (size_t i = 0; kind > 0 && i < COUNT_OF(UNITS); ++i) {
        append(text, is_same_text(info.unit, UNITS[i][0]) ? UNITS[i][1] : "");
    }
}

void make_section_change(setting_name name, setting_text text) {
    const size_t section = below(12);
    name[0] = text[0] = '\0';
    if (section == 0) {
        put_change(name, text);
    } else if (section < 3) {
        append(name, "events.");
        append(name, ONE_OF(EVENTS));
        put_key(&ONE_OF(EFFECTS), name, text);
    } else {
        append(name, "modifiers.");
        append(name, ONE_OF(MODIFIERS));
        if (section < 6) {
            put_key(&ONE_OF(WEIGHTS), name, text);
        } else {
            append(name, ".");
            put_change(name, text);
        }
    }
}

static void make_modifier_name(void *value) {
    append(value, ONE_OF(MODIFIERS));
}

static void make_event_name(void *value) {
    append(value, ONE_OF(EVENTS));
}

// Most are those of a switch.
static void make_input(void *value) {
    *(float *)value =
        one_in(2) ? (float)!one_in(3) : usual_float(one_in(2) ? &chance_type : &input_type);
}

TYPE(modifier_name, char, INTEGERS, .make = make_modifier_name);
TYPE(event_name, char, INTEGERS, .make = make_event_name);
TYPE(input, float, REALS, .limits = {0, 1e9f}, .traits = SIGNED, .usual = {-1, 8},
     .make = make_input);
TYPE(weight, float, REALS, .limits = {0, 1000});
TYPE(name_index, size_t, INTEGERS, .usual = {0, 3});
TYPE(input_total, size_t, INTEGERS, .limits = {0, SCT_MAX_MODIFIERS});
TYPE(event_total, size_t, INTEGERS, .limits = {0, 256});

MEMBERS(sct_input_info, MEMBER(sct_input_info, name, modifier_name),
        MEMBER(sct_input_info, has_curve, off_or_on), MEMBER(sct_input_info, min, input),
        MEMBER(sct_input_info, max, input));
STRUCT_TYPE(sct_input_info, .traits = 0);
MEMBERS(sct_event_info, MEMBER(sct_event_info, name, event_name));
STRUCT_TYPE(sct_event_info, .traits = 0);

#endif
