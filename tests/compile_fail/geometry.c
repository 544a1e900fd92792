// Points, vectors and directions do not mix. Each mistake stands beside what was meant.

#include <scattershot.h>

#ifdef MISTAKE_POINT_PLUS_POINT
// at: return a + b;
typedef sct_point3 addend;
#else
typedef float addend;
#endif

addend sum(addend a, addend b) {
    return a + b;
}

#ifdef MISTAKE_POINT_TIMES_SCALAR
// at: return a * 2.0F;
typedef sct_point3 factor;
#else
typedef float factor;
#endif

factor twice(factor a) {
    return a * 2.0F;
}

sct_point3 add(sct_point3 a, sct_point3 b) {
#ifdef MISTAKE_POINT_MOVED_BY_A_POINT
    // error: sct_vec3
    return sct_point3_moved(a, b);
#endif
    return sct_point3_moved(a, sct_vec3_between(a, b));
}

sct_vec3 scale(sct_point3 point, sct_dir3 direction) {
    (void)point;
#ifdef MISTAKE_POINT_SCALED_AS_A_DIRECTION
    // error: sct_dir3
    return sct_vec3_along(point, 2.0F);
#endif
    return sct_vec3_along(direction, 2.0F);
}

sct_status face(sct_dir3 *out, sct_point3 self, sct_vec3 step) {
#ifdef MISTAKE_VECTOR_AS_A_POINT
    // error: sct_point3
    return sct_dir3_between(out, self, step);
#endif
#ifdef MISTAKE_POINT_AS_A_VECTOR
    // error: sct_vec3
    return sct_dir3_from_vec(out, self);
#endif
#ifdef MISTAKE_FLOATS_AS_DOUBLES
    // error: sct_point3d
    return sct_dir3_between_f64(out, self, self);
#endif
    return sct_dir3_between(out, self, sct_point3_moved(self, step));
}

sct_status aim(sct_aim *out, sct_dir3 forward, sct_vec3 up) {
#ifdef MISTAKE_VECTOR_AS_A_DIRECTION
    // error: sct_dir3
    return sct_aim_along(out, up, up, SCT_RIGHT_HANDED);
#endif
    return sct_aim_along(out, forward, up, SCT_RIGHT_HANDED);
}

sct_point2 walk(sct_point2 point, sct_dir2 direction) {
#ifdef MISTAKE_POINT_MOVED_BY_A_POINT_IN_2D
    // error: sct_vec2
    return sct_point2_moved(point, point);
#endif
#ifdef MISTAKE_DIRECTION_AS_A_VECTOR_IN_2D
    // error: sct_vec2
    return sct_point2_moved(point, direction);
#endif
    return sct_point2_moved(point, sct_vec2_along(direction, 2.0F));
}
