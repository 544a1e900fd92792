#include "peers.hpp"

#include <cstdio>

std::vector<Work> scalar_peers(Task task, Style style) {
    std::vector<Work> all;
    for (const auto peers :
         {rand_distr::peers, std_random::peers, boost_random::peers, glm_random::peers}) {
        const std::vector<Work> found = peers(task, style);
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

std::vector<Work> whole_shot_peers(Style style) {
    std::vector<Work> all;
    for (const auto peers :
         {rand_distr::whole_shots, std_random::whole_shots, boost_random::whole_shots}) {
        const std::vector<Work> found = peers(style);
        all.insert(all.end(), found.begin(), found.end());
    }
    return all;
}

void print_missing_peers() {
    const auto note = [](bool installed, const char *name, const char *remedy) {
        if (!installed) {
            std::printf("Skipped %s, which is not installed: %s\n", name, remedy);
        }
    };
    note(rand_distr::installed, "rand_distr", "run `cargo fetch` with a network");
    note(boost_random::installed, "Boost.Random", "`apt install libboost-dev`");
    note(glm_random::installed, "GLM", "`apt install libglm-dev`");
    note(mkl::installed, "Intel MKL", "`pip install mkl-devel`, or set MKLROOT (x86-64 Linux)");
}
