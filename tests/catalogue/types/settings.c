// A weapon's settings, in 3D and 2D. settings.h says where each is, and the library says the rest.

#include "../types.h"

#ifdef ONLY_RELEASED
#define SETTINGS "../release.h"
#else
#define SETTINGS "../settings.h"
#endif

// So few that the time between two shots often equals a delay, or a delay and a duration.
uint32_t any_duration(void) {
    static const uint32_t USUAL[] = {0, 1, 40000, 100000, 150000, 300000, 500000, UINT32_MAX};
    return one_in(4) ? below(1000000) : ONE_OF(USUAL);
}

size_t describe_setting(const char *name, sct_setting_info *info) {
    for (size_t index = 0;; ++index) {
        require(sct_setting_describe(index, info) == SCT_OK, "each listed setting is described");
        if (is_same_text(info->name, name)) {
            return index;
        }
    }
}

const member *any_setting(const type *settings) {
    size_t count = 0;
    while (settings->members[count].type) {
        ++count;
    }
    return &settings->members[below(count)];
}

static float number_for(const sct_setting_info *info) {
    const float most = is_same_text(info->unit, "offset") ? 0.3f : info->max > 1 ? 4 : 0.6f;
    const type range = {.limits = {info->min > 0 ? info->min : 1e-12f, info->max},
                        .traits = info->min > 0 ? 0 : OR_ZERO,
                        .usual = {0, most}};
    return usual_float(&range);
}

// Keys may be as close as floats can be, or at either end. Those past the count are ignored.
static void make_curve(const sct_setting_info *info, sct_heat_curve *curve) {
    static const float HEATS[][16] = {{0, 0.05f, 0.1f, 0.15f, 0.2f, 0.3f, 0.35f, 0.4f, 0.5f, 0.6f,
                                       0.7f, 0.8f, 0.85f, 0.9f, 0.95f, 1},
                                      {0, 1e-12f, 1.0000001e-12f, 1e-9f, 1e-6f, 0.1f, 0.2f, 0.3f,
                                       0.4f, 0.49999997f, 0.5f, 0.50000006f, 0.7f, 0.9f,
                                       0.99999994f, 1}};
    // A shorter curve has both ends, and leaves out some between.
    enum { FIRST_KEYS = 3, SKIPPED = COUNT_OF(HEATS[0]) - CURVE_KEYS };
    const float *heats = ONE_OF(HEATS);
    const uint32_t all = (1u << CURVE_KEYS) - 1, used = one_in(4) ? all : 1 + below(all);
    memset(curve, 0, sizeof *curve);
    memset(curve->keys, 0xff, CURVE_KEYS * sizeof curve->keys[0]);
    for (size_t key = 0; key < CURVE_KEYS; ++key) {
        if (used >> key & 1) {
            const float heat = heats[key < FIRST_KEYS ? key : key + SKIPPED];
            curve->keys[curve->count++] = (sct_heat_key){heat, number_for(info)};
        }
    }
}

static void make_setting(const member *m, void *field) {
    sct_setting_info info;
    describe_setting(m->name, &info);
    if (info.kind == SCT_SETTING_NUMBER) {
        *(float *)field = number_for(&info);
    } else if (info.kind == SCT_SETTING_CURVE) {
        make_curve(&info, field);
    } else if (info.kind == SCT_SETTING_SPREAD) {
        make_value(m->type, field);
    } else if (is_same_text(info.unit, "us")) {
        *(uint32_t *)field = any_duration();
    } else {
        set_bits(m->type, field, below(one_in(8) ? LONGEST_LIST + 1 : info.max == 2 ? 3 : 12));
    }
}

int has_uncounted_keys(const sct_heat_curve *curve) {
    return curve->count == 0 && !is_filled_with(0, curve->keys, sizeof curve->keys);
}

int has_an_uncounted_list(const void *settings) {
    int holds = 0;
    for (const argument *a = current.arguments; a < current.arguments + current.count; ++a) {
        const int is_its_list = a->is->role == ROLE_LIST && a->owner && a->owner->value == settings;
        const int is_read = !(a->is->type->traits & MAY_GO_UNREAD) ||
                            (is_its_list && number_named("pellets.pattern", a->owner->is->type,
                                                         settings) != SCT_PATTERN_EVEN);
        holds |= is_its_list && is_read && !a->is_null && is_empty_list(a->is, settings);
    }
    return holds;
}

int has_an_unread_table(const type *t, const void *settings) {
    return number_named("pellets.pattern", t, settings) == SCT_PATTERN_INDEPENDENT &&
           number_named("pellet_table", t, settings) > 0;
}

static void make_offsets(float *numbers, size_t bytes) {
    enum { PERIOD = 7 };
    for (size_t i = 0; i < bytes / sizeof(float); ++i) {
        numbers[i] = i < PERIOD ? usual_float(&offset_type) : numbers[i - PERIOD];
    }
}

void give_lists(const type *t, void *settings, sct_vec2 *room) {
    make_offsets(&room->x, LONGEST_LIST * sizeof *room);
    for (const parameter *p = t->layouts[0]; p->type; ++p) {
        if (p->role == ROLE_LIST && !is_empty_list(p, settings)) {
            memcpy((char *)settings + p->offset, &room, sizeof(void *));
        }
    }
}

// Changes any settings in any order, and takes back each change that the library refuses. So it
// needs to know nothing of which ones exclude each other.
static void vary(const type *t, char *settings, int (*settle)(void *settings)) {
    for (size_t count = below(one_in(2) ? 24 : 80); count > 0; --count) {
        const member *m = any_setting(t);
        char before[sizeof(sct_spread) + sizeof(sct_heat_curve)];
        memcpy(before, settings + m->offset, m->type->size);
        make_setting(m, settings + m->offset);
        if (!settle(settings)) {
            memcpy(settings + m->offset, before, m->type->size);
        }
    }
    require(settle(settings), "usual settings are accepted");
}

typedef sct_heat_key heat_keys[CURVE_KEYS];
typedef size_t kick_count, table_count;
TYPE(setting_number, float, REALS, .traits = 0);
TYPE(setting_whole, uint32_t, INTEGERS, .traits = 0);
typedef uint32_t key_count;
static TYPE(key_count, uint32_t, INTEGERS, .traits = OPEN_ENDED);
static TYPE(heat_keys, float, REALS, .traits = 0);
static TYPE(kick_count, size_t, INTEGERS, .limits = {0, SCT_MAX_KICKS});
static TYPE(table_count, size_t, INTEGERS, .traits = 0);
MEMBERS(sct_heat_curve, MEMBER(sct_heat_curve, count, key_count),
        MEMBER(sct_heat_curve, keys, heat_keys));
STRUCT_TYPE(sct_heat_curve, .traits = 0);

#define SETTING_AT(name, field, kind) {name, offsetof(OWNER, field), &setting_##kind##_type},
#define SETTING(path, kind) SETTING_AT(#path, path, kind)
#define setting_curve_type sct_heat_curve_type

#define OWNER sct_weapon_settings
#define setting_spread_type sct_spread_type
static const member sct_weapon_settings_members[] = {
#include SETTINGS
    {"kicks", offsetof(OWNER, kick_count), &kick_count_type},
    {"pellet_table", offsetof(OWNER, pellet_table_count), &table_count_type},
    {NULL, 0, NULL}};
#undef OWNER
#undef setting_spread_type

#define OWNER sct_weapon2_settings
#define setting_spread_type sct_fan_type
static const member sct_weapon2_settings_members[] = {
#include SETTINGS
    {"kicks", offsetof(OWNER, kick_count), &kick_count_type},
    {"pellet_table", offsetof(OWNER, pellet_table_count), &table_count_type},
    {NULL, 0, NULL}};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define OFFSETS_TYPE(name, element, most, more_traits)                                             \
    typedef element name[(most) < LONGEST_LIST ? (most) : LONGEST_LIST];                           \
    static void make_##name(void *value) {                                                         \
        make_offsets(value, sizeof(name));                                                         \
    }                                                                                              \
    static TYPE(name, float, REALS, .element_size = sizeof(element), .limits = {0, PI},            \
                .traits = SIGNED | (more_traits), .make = make_##name)

#ifdef ONLY_RELEASED
#define LENDER(s, weapon)
#else
#define LENDER(s, weapon) , PART_OR_NULL(s, modifiers_of, IN, weapon)
#endif

#define SETTINGS_TYPE(s, weapon, scatter, element, table_field, kicks_field)                       \
    OFFSETS_TYPE(table_field, element, SCT_MAX_PELLETS, MAY_GO_UNREAD | MAY_BE_LONGER);            \
    OFFSETS_TYPE(kicks_field, element, SCT_MAX_KICKS, 0);                                          \
    LAYOUT(s##_lists, PART(s, table_field, LIST, table_field),                                     \
           PART(s, pellet_table_count, VALUE, table_count),                                        \
           PART(s, kicks_field, LIST, kicks_field),                                                \
           PART(s, kick_count, VALUE, kick_count) LENDER(s, weapon));                              \
    static const parameter *const s##_layouts[] = {s##_lists, NULL};                               \
    static int settle_##s(void *value) {                                                           \
        static const table_field ZEROS;                                                            \
        s *settings = value;                                                                       \
        settings->pellet_table_count = settings->pellets.count - (settings->pellets.centre != 0);  \
        settings->pellet_table_count *= settings->pellets.pattern != SCT_PATTERN_INDEPENDENT;      \
        settings->table_field = settings->pellet_table_count > 0 ? ZEROS : NULL;                   \
        settings->kicks_field = settings->kick_count > 0 ? ZEROS : NULL;                           \
        return s##_check(settings, NULL, 0) == SCT_OK;                                             \
    }                                                                                              \
    static void make_##s(void *value) {                                                            \
        s *settings = value;                                                                       \
        const s defaults = s##_default();                                                          \
        /* Not their padding, which has no value. */                                               \
        memcpy(settings, &defaults, offsetof(s, recoil) + sizeof defaults.recoil);                 \
        make_value(&scatter##_type, &settings->spread);                                            \
        settings->kick_count = below(6);                                                           \
        vary(&s##_type, value, settle_##s);                                                        \
    }                                                                                              \
    STRUCT_TYPE(s, .traits = MARKED, .layouts = s##_layouts, .make = make_##s)
// NOLINTEND(bugprone-macro-parentheses)

SETTINGS_TYPE(sct_weapon_settings, sct_weapon, sct_spread, sct_vec2, pellet_table, kicks);
SETTINGS_TYPE(sct_weapon2_settings, sct_weapon2, sct_fan, float, pellet_table_rad, kicks_rad);
