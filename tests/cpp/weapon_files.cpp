// Weapon files and settings by name, from C++.

#include "../support/check.h"

#include <map>
#include <scattershot.hpp>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr const char *shotgun_file = R"({ "pellet_table": [[0, 0.1], [0.1, 0]], "kicks": [[0, 0.2]],
    "pellets": { "centre": true }, "bloom": { "scale_curve": [[0, 1], [1, 3]] } })";

void any_kind_of_text_loads() {
    const uint64_t hash = sct::Weapon::from_json(shotgun_file)->hash();
    const std::string text = shotgun_file;
    const std::string padded = text + "junk";
    CHECK(hash != 0 && sct::Weapon::from_json(text)->hash() == hash);
    CHECK(sct::Weapon::from_json(std::string_view(padded).substr(0, text.size()))->hash() == hash);
    CHECK(sct::Weapon::from_json(sct::span(padded.data(), text.size()))->hash() == hash);
    CHECK(sct::Weapon::from_json(std::vector<uint8_t>(text.begin(), text.end()))->hash() == hash);
    CHECK(sct::Weapon::from_json("{}"));

    const auto bad = sct::Weapon2::from_json(text);
    CHECK(bad.code() == SCT_ERROR_WRONG_KIND);
    CHECK(std::string(bad.message()).find("`pellet_table[0]` is for a 3D") != std::string::npos);
    const char *const none = nullptr;
    CHECK_STATUS(sct::Weapon::from_json(none).code(), SCT_ERROR_NULL_POINTER);
}

template <typename Weapon>
void a_weapon_comes_back(const char *file) {
    const Weapon weapon = *Weapon::from_json(file);
    std::string text = "left over";
    CHECK(weapon.to_json(text) && text.back() == '\n');
    CHECK(Weapon::from_json(text)->hash() == weapon.hash());
    CHECK(!Weapon().to_json(text) && text.back() == '\n' && !Weapon().settings());

    // The settings outlive their weapon.
    const auto settings = *Weapon::from_json(file)->settings();
    CHECK(settings.make_weapon()->hash() == weapon.hash());

    std::map<std::string, std::string> changes;
    for (const sct::SettingInfo &setting : sct::all_settings()) {
        CHECK(weapon.get(setting.name, changes[setting.name]));
    }
    CHECK(Weapon::from_json("{}")->edited(changes)->hash() == weapon.hash());
}

void changes_are_text_or_numbers() {
    const sct::Weapon shotgun = *sct::Weapon::from_json(shotgun_file);
    const auto edited = shotgun.edited({{"recoil.limit", 0.3F},
                                        {"recoil.repeat_last", 0},
                                        {"pellets.keep_size", true},
                                        {std::string("bloom.cool"), std::string("2 s")}});
    CHECK(edited && *edited->get_number("bloom.cool_us") == 2e6);
    const auto settings = *edited->settings();
    CHECK(settings.recoil.limit == 0.3F && settings.recoil.repeat_last == 0);
    CHECK(settings.pellets.keep_size && settings.bloom.scale_curve.c().count == 2);

    const auto refused = shotgun.edited({{"bloom.max_scale", 2}});
    CHECK_STATUS(refused.code(), SCT_ERROR_CONFLICT);
    CHECK(shotgun.edited({{"bloom.max_scale", 2}, {"bloom.scale_curve", "null"}}));
    CHECK_STATUS(shotgun.get_number("spread").code(), SCT_ERROR_WRONG_KIND);
}

void a_list_of_changes_owns_its_text() {
    std::vector<std::pair<std::string, std::string>> changes;
    changes.emplace_back("recoil.repeat_last", std::to_string(4));
    std::istringstream row("0.5,3");
    std::string cell;
    for (const char *name : {"bloom.min_scale", "bloom.max_scale"}) {
        std::getline(row, cell, ',');
        changes.emplace_back(name, cell);
    }
    changes.emplace_back("kicks", "[[0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]");
    const sct::Weapon base = *sct::Weapon::from_json("{}");
    const sct::WeaponSettings edited = *base.edited(changes)->settings();
    CHECK(edited.recoil.repeat_last == 4);
    CHECK(edited.bloom.min_scale == 0.5F && edited.bloom.max_scale == 3);

    const std::pair<const char *, float> numbers[] = {{"bloom.max_scale", 2.5F}};
    CHECK(*base.edited(numbers)->get_number("bloom.max_scale") == 2.5);

    changes.assign(63, {"", ""});
    changes.emplace_back("bloom.max_scale", "3");
    CHECK(*base.edited(changes)->get_number("bloom.max_scale") == 3);
    changes.insert(changes.begin(), {"", ""});
    CHECK(std::strstr(base.edited(changes).message(), "at most 64 changes"));
}

void an_edit_keeps_the_rest_of_the_file() {
    std::string file = "{\r\n\t\"name\": \"Rifle\",\r\n\t\"bloom\": { \"cool\": \"0.5 s\" }\r\n}";
    const auto done = sct::weapon_file::edit(file, {{"name", "null"}, {"bloom.max_scale", 2.5}});
    CHECK(done && std::string(done.message()) == sct_status_message(SCT_OK));
    const std::string edited = "{\r\n\t\"name\": \"null\",\r\n\t\"bloom\": { \"cool\": \"0.5 s\", "
                               "\"max_scale\": 2.5 }\r\n}";
    CHECK(file == edited);

    const auto refused = sct::weapon_file::edit(file, {{"name", "x"}, {"bloom.min_scale", 3}});
    CHECK(std::strstr(refused.message(), "`bloom.max_scale` is 2.5") && file == edited);

    std::string value = "left over";
    CHECK(!sct::weapon_file::get(file, "nmae", value) && value == "left over");
    CHECK(sct::weapon_file::get(file, "bloom.cool_us", value) && value == "\"0.5 s\"");
    CHECK(sct::weapon_file::get(file, "notes", value) && value.empty());
    CHECK(sct::weapon_file::get(file, "name", file) && file == "null");
}

void a_number_is_written_as_it_was_typed() {
    std::string file = "{}", value;
    CHECK(
        sct::weapon_file::edit(file, {{"bloom.heat_per_shot", 0.1F}, {"bloom.cool_us", 1 << 27}}));
    CHECK(sct::weapon_file::get(file, "bloom.heat_per_shot", value) && value == "0.1");
    CHECK(sct::weapon_file::get(file, "bloom.cool_us", value) && value == "134217728");
}

void a_file_is_edited_from_any_pairs() {
    std::vector<char> file{'{', '}'};
    std::map<std::string, std::string> changes{{"recoil.limit", "100 deg"}};
    CHECK(!sct::weapon_file::edit(file, changes));
    CHECK(sct::weapon_file::edit<sct::Weapon2>(file, changes) && sct::Weapon2::from_json(file));
    for (int index = 0; index < 64; ++index) {
        changes["kicks[" + std::to_string(index) + "]"] = "1 deg";
    }
    CHECK_STATUS(sct::weapon_file::edit<sct::Weapon2>(file, changes).code(), SCT_ERROR_TOO_LARGE);
}

} // namespace

int main() {
    any_kind_of_text_loads();
    a_weapon_comes_back<sct::Weapon>(shotgun_file);
    a_weapon_comes_back<sct::Weapon2>(R"({ "kicks": ["1 deg"], "spread": "80% within 2 deg" })");
    changes_are_text_or_numbers();
    a_list_of_changes_owns_its_text();
    an_edit_keeps_the_rest_of_the_file();
    a_number_is_written_as_it_was_typed();
    a_file_is_edited_from_any_pairs();
    return check_result();
}
