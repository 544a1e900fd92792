// What an engine would bring: ray casts, and the flight of a shell. Lengths are metres, and y is
// up.

#pragma once

#include <scattershot.hpp>

#include <algorithm>
#include <cmath>

namespace level {

constexpr float gravity = 9.81f;

// An upright capsule on the x axis, just behind a wall.
struct Enemy {
    float x = 30;
    float radius = 0.3f;
    float height = 1.8f;
    float wall_height = 1.1f;
};

// For a shot that is nearly level, which meets the capsule where it crosses the capsule's x.
inline bool ray_hits(const Enemy &enemy, sct::Point3 muzzle, sct::Direction3 shot) {
    if (shot.x <= 0) {
        return false;
    }
    const sct::Point3 at = muzzle + shot * ((enemy.x - muzzle.x) / shot.x);
    const float nearest_on_axis = std::clamp(at.y, enemy.radius, enemy.height - enemy.radius);
    return at.y > enemy.wall_height && std::hypot(at.z, at.y - nearest_on_axis) < enemy.radius;
}

// From the mortar to where a shell lands, on level ground and with no drag.
inline sct::Vector3 landing(sct::Direction3 shot, float speed) {
    const float seconds = 2 * speed * shot.y / gravity;
    return {shot.x * speed * seconds, 0, shot.z * speed * seconds};
}

} // namespace level
