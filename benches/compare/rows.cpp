// What is compared. To add a row, push a title, a required ratio and a function that names the
// contenders: see `add_short_fills`.

#include "ours.hpp"
#include "peers/peers.hpp"
#include "queries.hpp"
#include "row.hpp"
#include "scenes.hpp"
#include "shooters.hpp"
#include "weapons.hpp"

#include <array>

namespace {

using ours::keyed;
using ours::seeded;
using Rows = std::vector<Row>;

constexpr std::array<Task, 4> tasks = {Task::dir2, Task::dir3, Task::offset, Task::shot};

std::string title(const std::string &kind, Task task) {
    constexpr std::array<const char *, tasks.size()> names = {"2D direction", "3D direction",
                                                              "Gaussian offset", "aimed 3D shot"};
    return kind + ": " + names.at(static_cast<std::size_t>(task));
}

Row one_call(Task task, double required) {
    const auto enter = [task](Field &field) {
        field.add(Role::ours, ours::singles("keyed", task, keyed()));
        field.add(Role::ours, ours::singles("seeded", task, seeded()));
        field.add(Role::peer, scalar_peers(task, Style::called));
        field.add(Role::peer, classic::peers(task, seeded()));
        field.add(Role::aside, scalar_peers(task, Style::inlined));
    };
    return {title("One call", task), required, enter};
}

/// A fill's ratio is against MKL where MKL has a call for the job. ARS5 needs AES hardware: it
/// counts for Gaussians, and is reported for directions. MKL's 3D rows are put together here from
/// several calls and a loop, and are reported.
Role mkl_role(Task task, mkl::Generator generator) {
    const bool counts =
        task == Task::offset || (task == Task::dir2 && generator != mkl::Generator::ars5);
    return counts ? Role::peer : Role::aside;
}

Row keyed_fill(const std::string &kind, Task task, double required) {
    const auto enter = [task](Field &field) {
        field.add(Role::ours, ours::fill("keyed", task, keyed()));
        field.add(Role::peer, scalar_peers(task, Style::inlined));
        for (const mkl::Generator generator : mkl::generators) {
            field.add(mkl_role(task, generator), mkl::peers(task, generator));
        }
        field.note = mkl::setup(task);
    };
    return {title(kind, task), required, enter};
}

Row fill(Task task, double required) {
    return keyed_fill("Fill of 2048", task, required);
}

Row avx2_fill(Task task, double required) {
    Row row = keyed_fill("Fill held to AVX2", task, required);
    row.held_to_avx2 = true;
    return row;
}

/// MKL's shots are planar, so this is like for like.
Row planar_shots(bool held_to_avx2, double required) {
    const auto enter = [](Field &field) {
        field.add(Role::ours, ours::planar_fill("keyed", Task::shot, keyed()));
        field.add(Role::peer, mkl::peers(Task::shot, mkl::Generator::ars5));
        field.note = mkl::setup(Task::shot);
    };
    const std::string title = "Fill of aimed shots, planar";
    return {title + (held_to_avx2 ? ", AVX2" : ""), required, enter, held_to_avx2};
}

Row seeded_fill(Task task, double required) {
    const auto enter = [task](Field &field) {
        field.add(Role::ours, ours::fill("seeded", task, seeded()));
        field.add(Role::peer, scalar_peers(task, Style::inlined));
    };
    return {title("Fill on xoshiro256++", task), required, enter};
}

/// A shotgun's worth in one fill should be no slower than the single calls.
void add_short_fills(Rows &rows, Task task) {
    for (const std::size_t count : {8U, 12U, 16U}) {
        const auto enter = [=](Field &field) {
            field.add(Role::ours, ours::fill("keyed", task, keyed(), count));
            field.add(Role::peer, ours::singles("our single calls", task, keyed(), count));
        };
        rows.push_back({title("Short fill of " + std::to_string(count), task), 1.0, enter});
    }
}

Row sizes(Task task) {
    const auto enter = [task](Field &field) {
        for (const std::size_t count : {1'000U, 10'000U, 100'000U, 1'000'000U}) {
            field.add(Role::aside, ours::fill(std::to_string(count), task, keyed(), count));
        }
    };
    return {title("Sizes", task), report_only, enter};
}

Row layouts(Task task) {
    const auto enter = [task](Field &field) {
        field.add(Role::aside, ours::fill("packed", task, keyed()));
        field.add(Role::aside, ours::fill("stride of 16 bytes", task, keyed(), batch, 16));
        field.add(Role::aside, ours::fill("stride of 64 bytes", task, keyed(), batch, 64));
        field.add(Role::aside, ours::planar_fill("planar", task, keyed()));
        field.add(Role::aside, ours::fill("packed, seeded generator", task, seeded()));
    };
    return {title("Layouts", task), report_only, enter};
}

void enter_cones(Field &field) {
    sct_cone cone{};
    ours::check(sct_cone_init(&cone, weapon.forward, 0.3F));
    std::vector<sct_vec3> axes(batch);
    sct_rng rng = keyed();
    for (sct_vec3 &axis : axes) {
        const sct_dir3 normal = sct_random_dir3(&rng);
        axis = {normal.x, normal.y, normal.z};
    }
    auto *const out = output<sct_dir3>();
    const auto single = [=]() mutable { return sct_cone_sample(&cone, &rng); };
    const auto one_axis = [=](sct_rng *r) { return sct_fill_cone(&cone, r, out, batch, 0); };
    const auto each_axis = [=](sct_rng *r) {
        return sct_fill_cone_axes(&cone, r, axes.data(), 0, out, batch, 0);
    };
    field.add(Role::aside, loop("single calls", single));
    field.add(Role::aside, ours::bulk("fill about one axis", keyed(), batch, one_axis));
    field.add(Role::aside, ours::bulk("fill with an axis for each", keyed(), batch, each_axis));
}

/// The levels that this processor can run.
std::vector<Level> available_levels() {
    const Level widest = sct_simd_level();
    std::vector<Level> levels;
    for (const Level level :
         std::array<Level, 6>{SCT_SIMD_SCALAR, SCT_SIMD_SSE2, SCT_SIMD_AVX2, SCT_SIMD_AVX512,
                              SCT_SIMD_NEON, SCT_SIMD_WASM128}) {
        sct_simd_set_cap(level);
        if (sct_simd_level() == level) {
            levels.push_back(level);
        }
    }
    sct_simd_set_cap(widest);
    return levels;
}

Row levels(Task task) {
    const auto enter = [task](Field &field) {
        for (const Level level : available_levels()) {
            field.add(Role::aside, ours::fill(sct_simd_name(level), task, keyed()), level);
        }
    };
    return {title("Levels", task), report_only, enter};
}

Row classic_methods(Task task) {
    const auto enter = [task](Field &field) {
        field.add(Role::ours, ours::singles("keyed", task, keyed()));
        field.add(Role::peer, classic::peers(task, keyed()));
    };
    return {title("Classic methods", task), report_only, enter};
}

} // namespace

std::vector<Row> all_rows() {
    // What is required of many shooters depends on the width of a register.
    const double many = sct_simd_level() == SCT_SIMD_AVX512 ? 3.0 : report_only;
    Rows rows = {
        whole_shot_row(false, 0.5),
        whole_shot_row(true, 0.75),
        weapon_shot_row(0.45),
        many_shooters_row(false, many),
        new_cone_row(0.4),
        one_call(Task::dir2, 2.0),
        one_call(Task::dir3, 1.5),
        one_call(Task::offset, 1.0),
        one_call(Task::shot, 0.8),
        fill(Task::offset, 1.0),
        fill(Task::dir2, 1.0),
        fill(Task::dir3, 10.0),
        fill(Task::shot, 4.0),
        planar_shots(false, 0.9),
        // These are together, so that they share a process.
        planar_shots(true, 1.05),
        many_shooters_row(true, 2.4),
        avx2_fill(Task::offset, 1.25),
        avx2_fill(Task::dir2, 0.85),
        avx2_fill(Task::dir3, 6.0),
        scenes_row(true),
        scenes_row(false),
        hit_chances_row(),
        trials_row(),
        seeded_fill(Task::offset, 2.0),
    };
    add_short_fills(rows, Task::offset);
    add_short_fills(rows, Task::shot);
    rows.push_back(weapon_file_row());
    rows.push_back(rifle_row());
    rows.push_back(modifiers_row());
    rows.push_back(shotgun_row(available_levels()));
    for (const auto row_for : {sizes, layouts, levels}) {
        for (const Task task : tasks) {
            rows.push_back(row_for(task));
        }
    }
    rows.push_back(crowds_row());
    rows.push_back({"Cone", report_only, enter_cones});
    rows.push_back(classic_methods(Task::dir2));
    rows.push_back(classic_methods(Task::offset));
    return rows;
}
