// Rust's rand_distr, through the archive that benches/rand_distr builds.

#include "../crowd.hpp"
#include "peers.hpp"

#if defined(HAVE_RAND_DISTR)

#include <memory>

extern "C" {
struct RandDistr;
RandDistr *rand_distr_new(std::uint64_t seed, const Weapon *weapon);
void rand_distr_free(RandDistr *peer);
sct_dir2 rand_distr_dir2(RandDistr *peer);
sct_dir3 rand_distr_dir3(RandDistr *peer);
sct_vec2 rand_distr_offset(RandDistr *peer);
sct_dir3 rand_distr_shot(RandDistr *peer);
void rand_distr_fill_dir2(RandDistr *peer, sct_dir2 *out, std::size_t count);
void rand_distr_fill_dir3(RandDistr *peer, sct_dir3 *out, std::size_t count);
void rand_distr_fill_offsets(RandDistr *peer, sct_vec2 *out, std::size_t count);
void rand_distr_fill_shots(RandDistr *peer, sct_dir3 *out, std::size_t count);
sct_dir3 rand_distr_whole_shot(const Weapon *weapon, const Shooter *shooter);
void rand_distr_whole_shots(const Weapon *weapon, const Shooter *crowd, sct_dir3 *out,
                            std::size_t count);
}

namespace rand_distr {
namespace {

template <auto draw, auto fill>
Work entry(Style style) {
    const std::shared_ptr<RandDistr> peer(rand_distr_new(seed, &weapon), rand_distr_free);
    const std::string name = styled("rand_distr", style);
    if (style == Style::called) {
        return loop(name, [peer] { return draw(peer.get()); });
    }
    auto *const out = output<decltype(draw(nullptr))>();
    return {name, batch, [peer, out] { fill(peer.get(), out, batch); }};
}

} // namespace

const bool installed = true;

std::vector<Work> peers(Task task, Style style) {
    switch (task) {
    case Task::dir2:
        return {entry<rand_distr_dir2, rand_distr_fill_dir2>(style)};
    case Task::dir3:
        return {entry<rand_distr_dir3, rand_distr_fill_dir3>(style)};
    case Task::offset:
        return {entry<rand_distr_offset, rand_distr_fill_offsets>(style)};
    case Task::shot:
        break;
    }
    return {entry<rand_distr_shot, rand_distr_fill_shots>(style)};
}

std::vector<Work> whole_shots(Style style) {
    const std::string name = styled("by hand, rand_distr", style);
    const std::vector<Shooter> crowd = make_crowd(batch);
    if (style == Style::called) {
        return {loop(name, [crowd, next = std::size_t{0}]() mutable {
            return rand_distr_whole_shot(&upright_weapon, &crowd[next++ % batch]);
        })};
    }
    auto *const out = output<sct_dir3>();
    return {
        {name, batch, [=] { rand_distr_whole_shots(&upright_weapon, crowd.data(), out, batch); }}};
}

} // namespace rand_distr

#else

const bool rand_distr::installed = false;
std::vector<Work> rand_distr::peers(Task /*task*/, Style /*style*/) {
    return {};
}
std::vector<Work> rand_distr::whole_shots(Style /*style*/) {
    return {};
}

#endif
