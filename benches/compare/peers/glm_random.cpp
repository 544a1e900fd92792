// GLM. It takes no generator: it always draws from std::rand.

#include "header_only.hpp"

#if __has_include(<glm/gtc/random.hpp>)

#include <glm/glm.hpp>
#include <glm/gtc/random.hpp>

namespace glm_random {
namespace {

struct Circle {
    sct_dir2 operator()() const {
        const glm::vec2 point = glm::circularRand(1.0F);
        return {point.x, point.y};
    }
};

struct Sphere {
    sct_dir3 operator()() const {
        const glm::vec3 point = glm::sphericalRand(1.0F);
        return {point.x, point.y, point.z};
    }
};

struct Normal {
    float operator()(Xoshiro & /*unused*/) const { return glm::gaussRand(0.0F, 1.0F); }
};

} // namespace

const bool installed = true;

std::vector<Work> peers(Task task, Style style) {
    return entry<Circle, Sphere, Offsets<Normal>>("GLM", task, style);
}

} // namespace glm_random

#else

const bool glm_random::installed = false;
std::vector<Work> glm_random::peers(Task /*task*/, Style /*style*/) {
    return {};
}

#endif
