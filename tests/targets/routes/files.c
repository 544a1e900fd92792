// The route through weapon files and settings by name. It hashes each file's weapon, and all that
// is written about it.

#include "../report.h"
#include "../tour.h"
#include "../weapon_files.h"

#define TEXT(call) VISIT(WEAPON_TEXT, #call, call)

// They are large, and a microcontroller's stack is small.
static union {
    sct_weapon in_3d;
    sct_weapon2 in_2d;
} weapon;
static union {
    char text[2048];
    sct_weapon_settings in_3d;
    sct_weapon2_settings in_2d;
} room;

static const sct_setting_change CHANGES[] = {{"recoil.limit", "7.5 deg", 0},
                                             {"bloom.exact_max_multiplier", NULL, 0.1}};

static void hash_text(const char *text) {
    for (; *text; ++text) {
        hash_bytes((const uint8_t *)text, 1);
    }
}

static void hash_number(double number) {
    const union {
        double number;
        uint64_t bits;
    } both = {number};
    hash_integer(both.bits);
}

static sct_status is_equal(uint64_t first, uint64_t second) {
    return first == second ? SCT_OK : SCT_ERROR_MALFORMED;
}

static void visit_3d(sct_weapon *gun) {
    const uint64_t hash = sct_weapon_hash(gun);
    size_t size = 0;
    double number = 0;
    hash_integer(hash);
    TEXT(sct_weapon_to_json(gun, room.text, sizeof room.text, &size));
    hash_text(room.text);
    TEXT(sct_weapon_from_json(gun, room.text, size, NULL, 0));
    CALL(is_equal(sct_weapon_hash(gun), hash));
    TEXT(sct_weapon_edit(gun, gun, CHANGES, 2, NULL, 0));
    hash_integer(sct_weapon_hash(gun));
    TEXT(sct_weapon_get(gun, "spread", room.text, sizeof room.text, &size));
    hash_text(room.text);
    TEXT(sct_weapon_get_number(gun, "recoil.limit", &number));
    hash_number(number);
    CALL(sct_weapon_get_settings(gun, &room.in_3d));
    hash_integer(room.in_3d.kick_count);
    hash_integer(room.in_3d.bloom.cool_us);
}

static void visit_2d(sct_weapon2 *gun) {
    const uint64_t hash = sct_weapon2_hash(gun);
    size_t size = 0;
    double number = 0;
    hash_integer(hash);
    TEXT(sct_weapon2_to_json(gun, room.text, sizeof room.text, &size));
    hash_text(room.text);
    TEXT(sct_weapon2_from_json(gun, room.text, size, NULL, 0));
    CALL(is_equal(sct_weapon2_hash(gun), hash));
    TEXT(sct_weapon2_edit(gun, gun, CHANGES, 2, NULL, 0));
    hash_integer(sct_weapon2_hash(gun));
    TEXT(sct_weapon2_get(gun, "spread", room.text, sizeof room.text, &size));
    hash_text(room.text);
    TEXT(sct_weapon2_get_number(gun, "recoil.limit", &number));
    hash_number(number);
    CALL(sct_weapon2_get_settings(gun, &room.in_2d));
    hash_integer(room.in_2d.kick_count);
    hash_integer(room.in_2d.bloom.cool_us);
}

// A 2D file is refused first, so a message is hashed too.
static void visit_file(const char *text, size_t size) {
    sct_status in_3d = SCT_OK;
    VISIT(WEAPON_TEXT, "sct_weapon_from_json()",
          (in_3d = sct_weapon_from_json(&weapon.in_3d, text, size, room.text, sizeof room.text),
           in_3d == SCT_ERROR_WRONG_KIND ? SCT_OK : in_3d));
    if (in_3d == SCT_OK) {
        visit_3d(&weapon.in_3d);
    } else {
        hash_text(room.text);
        TEXT(sct_weapon2_from_json(&weapon.in_2d, text, size, NULL, 0));
        visit_2d(&weapon.in_2d);
    }
}

static void visit_settings(void) {
    for (size_t index = 0; index < sct_setting_count(); ++index) {
        sct_setting_info info;
        CALL(sct_setting_describe(index, &info));
        hash_text(info.name);
        hash_text(info.help);
        hash_text(info.unit);
        hash_number(info.min);
        hash_number(info.max);
        hash_integer(info.max_count);
        hash_integer(info.kind);
    }
}

void follow_route(void) {
    visit_settings();
    for (size_t index = 0; index < WEAPON_FILE_COUNT; ++index) {
        visit_file(WEAPON_FILES[index].text, WEAPON_FILES[index].size);
    }
    report("weapon files loaded", "", (uint32_t)WEAPON_FILE_COUNT);
}
