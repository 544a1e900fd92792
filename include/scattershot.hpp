// Scattershot for C++17: random directions and weapon spread for game engines.
//
//     const auto aim = sct::Aim::between(muzzle, target, camera_up);
//     const auto rifle = sct::Spread::gaussian(0.004f, 0.004f);
//     if (aim && rifle) {
//         sct::Rng rng = sct::Rng::keyed(match_seed, player, shot_number);
//         const sct::Direction3 bullet = rifle->shot(*aim, rng);
//     }
//
// This layer only adds types to scattershot.h, which states every limit and error in full. It uses
// no exceptions, RTTI, allocation or streams. All floating-point arithmetic is done inside the
// library, so no compiler option of yours can change a shot.
//
// Every type is a value that you may copy. A default-constructed one is its C struct filled with
// zeros, except that settings start at their defaults.
//
// Include only this file. The names of those below may change, and so may `sct::detail`.
//
// SPDX-License-Identifier: MIT OR Apache-2.0

#pragma once

// Microsoft's compiler gives its standard in _MSVC_LANG, and leaves __cplusplus at C++98.
#if !defined(__cplusplus) ||                                                                       \
    (__cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L))
#error "scattershot.hpp needs C++17: pass -std=c++17 or /std:c++17. For C, include scattershot.h."
#else

#include "scattershot/failed.hpp" // SCT_ASSERT
#include "scattershot/result.hpp" // Result

#include "scattershot/aim.hpp"           // Aim, Handedness
#include "scattershot/angle.hpp"         // Angle
#include "scattershot/direction.hpp"     // Direction2, Direction3
#include "scattershot/point.hpp"         // Point2, Point3, Point2d, Point3d
#include "scattershot/vector.hpp"        // Vector2, Vector3
#include "scattershot/vector_traits.hpp" // VectorTraits, for your engine's own types

#include "scattershot/even.hpp"    // fill_even
#include "scattershot/rng.hpp"     // Rng
#include "scattershot/sampler.hpp" // sample, fill and fill_planar
#include "scattershot/span.hpp"    // span and members, to say where a fill writes

#include "scattershot/cone.hpp"     // Cone
#include "scattershot/emitters.hpp" // Ricochet, Window, Cuboid, Frustum
#include "scattershot/fan.hpp"      // Fan
#include "scattershot/fit.hpp"      // Fit
#include "scattershot/mesh.hpp"     // WeightedChoice, Mesh
#include "scattershot/numbers.hpp"  // FloatRange, IntBelow, Chance, Normal
#include "scattershot/shapes.hpp"   // UnitCircle, UnitSphere, UniformRotation, Disc, Ball
#include "scattershot/spread.hpp"   // Spread
#include "scattershot/weapon.hpp"   // Weapon, Weapon2

#include "scattershot/lineage.hpp"     // Lineage, a file with those that it extends
#include "scattershot/weapon_file.hpp" // edit and get, on the text of a file

#include "scattershot/classic.hpp" // the textbook methods
#include "scattershot/library.hpp" // versions, the self-test and vector levels

#endif
