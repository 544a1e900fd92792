// Weapon files and settings by name, from C++.

#include "../support/check.h"

#include <scattershot.hpp>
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
    CHECK(bad.code() == SCT_ERROR_WRONG_KIND && bad->hash() == 0);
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

    std::vector<std::string> values(sct::all_settings().size());
    std::vector<sct::SettingChange> changes;
    for (const sct::SettingInfo &setting : sct::all_settings()) {
        std::string &value = values[changes.size()];
        CHECK(weapon.get(setting.name, value));
        changes.emplace_back(setting.name, value);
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
    CHECK(settings.pellets.keep_size && settings.bloom_scale_curve.c().count == 2);

    const auto refused = shotgun.edited({{"bloom.max_scale", 2}});
    CHECK_STATUS(refused.code(), SCT_ERROR_CONFLICT);
    CHECK(shotgun.edited({{"bloom.max_scale", 2}, {"bloom.scale_curve", ""}}));
    CHECK_STATUS(shotgun.get_number("spread").code(), SCT_ERROR_WRONG_KIND);
}

} // namespace

int main() {
    any_kind_of_text_loads();
    a_weapon_comes_back<sct::Weapon>(shotgun_file);
    a_weapon_comes_back<sct::Weapon2>(R"({ "kicks": ["1 deg"], "spread": "80% within 2 deg" })");
    changes_are_text_or_numbers();
    return check_result();
}
