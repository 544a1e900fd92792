// Parents, attachments and the `game` block, from C++.

#include "../support/check.h"

#include <map>
#include <optional>
#include <scattershot.hpp>
#include <string>
#include <string_view>
#include <vector>

using namespace sct;

namespace {

using Folder = std::map<std::string, std::string>;

std::string extending(const std::string &parent, const std::string &members = "") {
    return R"({ "version": 2, "extends": ")" + parent + '"' + members + " }";
}

Folder armoury(const std::string &header = "") {
    return {
        {"data/all.json", "{" + header + R"("version": 2, "rate": "600 rpm",
                              "game": { "damage": 31.5, "model": "a \"long\" gun" } })"},
        {"data/guns/rifles.json", extending("../all.json", R"(, "times": { "rate": 2 })")},
        {"data/guns/ak.json", extending("rifles.json", R"(, "game": { "magazine": 30 })")},
        {"data/unused.json", "not JSON"},
    };
}

// Reads from a folder, and gives an empty `Contents` for a missing file.
template <typename Contents>
auto reader(const Folder &folder) {
    return [&folder](const char *path) {
        const auto found = folder.find(path);
        const char *const text = found != folder.end() ? found->second.c_str() : nullptr;
        return text != nullptr ? Contents(text) : Contents{};
    };
}

template <typename T>
bool says(const Explained<T> &result, sct_status code, const char *words) {
    return result.code() == code && std::strstr(result.message(), words) != nullptr;
}

template <typename Kind>
void every_way_in_gives_one_weapon(const Folder &folder) {
    const char *const ak = "data/guns/ak.json";
    const auto bytes = [&](const std::string &path) {
        return std::vector<uint8_t>(folder.at(path).begin(), folder.at(path).end());
    };
    for (const Explained<Kind> &weapon : {
             Kind::load(ak, reader<std::string>(folder)),
             Kind::load(std::string(ak), reader<std::optional<std::string>>(folder)),
             Kind::load(ak, reader<std::string_view>(folder)),
             Kind::load(ak, reader<const char *>(folder)),
             Kind::load(ak, bytes),
             Kind::load(Lineage(ak, bytes)),
             Kind::from_files(ak, folder),
             Kind::from_files("b", {{"b", extending("a", R"(, "times": { "rate": 2 })")},
                                    {"a", folder.at("data/all.json")}}),
         }) {
        CHECK(weapon && *weapon->get_number("rate") == 1200);
    }
}

template <typename Contents>
void a_missing_file_is_named() {
    Folder folder = armoury();
    const auto load = [&](const char *path) {
        return Weapon::load(path, reader<Contents>(folder));
    };
    CHECK(says(load("ka.json"), SCT_ERROR_MISSING_FILE, "cannot be read, or is empty: ka.json"));
    folder.erase("data/all.json");
    CHECK(says(load("data/guns/ak.json"), SCT_ERROR_MISSING_FILE,
               "data/guns/rifles.json: line 1, column 28: it extends `../all.json`"));
}

void a_bad_chain_is_explained() {
    Folder folder = armoury();
    const auto load = [&](const auto &path) {
        return Weapon::load(path, reader<std::string>(folder));
    };
    folder["child"] = extending("data/unused.json");
    CHECK(says(load("child"), SCT_ERROR_MALFORMED, "data/unused.json: line 1"));
    folder["a"] = extending("b");
    folder["b"] = extending("a");
    CHECK(says(load("a"), SCT_ERROR_CONFLICT, "in a loop"));

    folder["0"] = folder["data/all.json"];
    for (int i = 1; i < 12; ++i) {
        folder[std::to_string(i)] = extending(std::to_string(i - 1));
    }
    CHECK(load("7") && says(load("8"), SCT_ERROR_TOO_LARGE, "at most 8 files"));
    CHECK(says(load("11"), SCT_ERROR_TOO_LARGE, "at most 8 files"));

    const std::string deep = std::string(1020, 'x') + '/';
    folder[deep + "00"] = folder["0"];
    folder[deep + "1"] = extending("00");
    folder[deep + "2"] = extending("000");
    CHECK(load(deep + "00") && load(deep + "1"));
    CHECK(says(load(deep + "2"), SCT_ERROR_TOO_LARGE, "1,023 bytes"));
    CHECK(says(load(deep + "000"), SCT_ERROR_TOO_LARGE, "1,023 bytes"));
    CHECK_STATUS(load(static_cast<const char *>(nullptr)).code(), SCT_ERROR_NULL_POINTER);

    while (folder.size() < 256) {
        folder["spare " + std::to_string(folder.size())];
    }
    CHECK(Weapon::from_files("7", folder));
    folder["one more"];
    CHECK(says(Weapon::from_files("7", folder), SCT_ERROR_TOO_LARGE, "use `load`"));
}

void the_game_block_is_inherited() {
    const Folder folder = armoury();
    std::vector moved{Lineage("data/guns/ak.json", reader<std::string>(folder))};
    moved.push_back(moved[0]);
    const auto &files = moved[1];
    std::string value;
    CHECK(files.get("game.magazine", value) && value == "30");
    CHECK(files.get("game.model", value) && value == "a \"long\" gun");
    CHECK(says(files.get("game.modle", value), SCT_ERROR_UNKNOWN_NAME, "game.modle"));
    CHECK(value == "a \"long\" gun");
    CHECK(*files.get_number("game.damage") == 31.5 && *files.get_number("game.magazine") == 30);
    CHECK(says(files.get_number("game.model"), SCT_ERROR_MALFORMED, "data/all.json: line 2"));
    CHECK(says(files.get_number("game.damge"), SCT_ERROR_UNKNOWN_NAME, "game.damge"));

    const std::string &rifles = folder.at("data/guns/rifles.json");
    CHECK(weapon_file::parent("x/y/rifles.json", rifles, value) && value == "x/all.json");
    CHECK(weapon_file::parent("all.json", folder.at("data/all.json"), value) && value.empty());
    CHECK(says(weapon_file::parent("bad", "{", value), SCT_ERROR_MALFORMED, "bad: line 1"));
}

template <typename Kind>
void attachments_go_on_in_any_order(const Folder &folder) {
    const Kind bare = *Kind::from_files("data/all.json", folder);
    const Folder parts{{"spring", R"({ "version": 2, "times": { "rate": 1.5 } })"},
                       {"buffer", R"({ "version": 2, "plus": { "rate": "-50 rpm" } })"}};
    const Kind fitted = *bare.layered(parts);
    CHECK(*fitted.get_number("rate") == 850 && bare.layered({})->hash() == bare.hash());
    CHECK(bare.layered({{"a", parts.at("spring")}, {"b", parts.at("buffer")}})->hash() ==
          fitted.hash());
    const char *const slow = R"({ "version": 2, "rate": "60 rpm" })";
    CHECK(says(bare.layered({{"one", slow}, {"two", slow}}), SCT_ERROR_CONFLICT, "two: "));
}

} // namespace

int main() {
    every_way_in_gives_one_weapon<Weapon>(armoury());
    every_way_in_gives_one_weapon<Weapon2>(armoury(R"("dimensions": 2, )"));
    a_missing_file_is_named<std::string>();
    a_missing_file_is_named<std::optional<std::string>>();
    a_missing_file_is_named<const char *>();
    a_bad_chain_is_explained();
    the_game_block_is_inherited();
    attachments_go_on_in_any_order<Weapon>(armoury());
    attachments_go_on_in_any_order<Weapon2>(armoury(R"("dimensions": 2, )"));
    return check_result();
}
