// The library's own textbook methods.

#include "peers.hpp"

std::vector<Work> classic::peers(Task task, sct_rng rng) {
    if (task == Task::dir2) {
        return {
            loop("classic angle", [=]() mutable { return sct_classic_dir2_angle(&rng); }),
            loop("classic discard", [=]() mutable { return sct_classic_dir2_discard(&rng); }),
            loop("classic von Neumann",
                 [=]() mutable { return sct_classic_dir2_von_neumann(&rng); }),
        };
    }
    if (task == Task::offset) {
        // Standard normals: these are spared the two multiplications by sigma.
        const auto one_at_a_time = [rng, spare = sct_polar{}]() mutable {
            return sct_vec2{sct_classic_polar_next(&spare, &rng),
                            sct_classic_polar_next(&spare, &rng)};
        };
        return {
            loop("classic Box-Muller", [=]() mutable { return sct_classic_box_muller(&rng); }),
            loop("classic polar", [=]() mutable { return sct_classic_polar(&rng); }),
            loop("classic polar with a spare", one_at_a_time),
        };
    }
    return {};
}
