// Intel MKL, on one thread. It is spared work that ours does: its directions stay in separate x, y
// and z arrays, and its offsets have one sigma for both axes.

#include "header_only.hpp"

#if defined(HAVE_MKL)

#include <link.h>
#include <mkl_service.h>
#include <mkl_vml.h>
#include <mkl_vsl.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <sstream>

// On other makers' processors MKL falls back to kernels that are several times slower, whatever
// the instruction set. The program's definitions of its vendor checks win over its own, so that
// the comparison is with MKL at its best. The names differ between releases.
extern "C" {
using VendorCheck = int();
int mkl_serv_intel_cpu_true() {
    return 1;
}
int mkl_serv_intel_cpu() {
    return 1;
}
VendorCheck *mkl_serv_get_cpu_true() {
    return &mkl_serv_intel_cpu_true;
}
VendorCheck *mkl_serv_get_cpu() {
    return &mkl_serv_intel_cpu;
}
}

namespace mkl {
namespace {

constexpr float pi = 3.14159265F;
/// The bound on the library's own circle kernel.
constexpr double circle_bound = 1e-6;

using Stream = std::shared_ptr<void>;

void check(bool succeeded, const char *what) {
    if (!succeeded) {
        std::fprintf(stderr, "MKL could not %s\n", what);
        std::exit(EXIT_FAILURE);
    }
}

/// Must come before any computation, which would load the threaded layer.
void use_one_thread() {
    mkl_set_threading_layer(MKL_THREADING_SEQUENTIAL);
}

struct Accuracy {
    const char *name;
    MKL_INT64 mode;
    double error;
};

/// The largest distance from the true point on the circle, over a sweep of angles.
double circle_error(MKL_INT64 mode) {
    constexpr std::size_t count = 100'000;
    std::vector<float> angles(count);
    std::vector<float> sines(count);
    std::vector<float> cosines(count);
    for (std::size_t i = 0; i < count; ++i) {
        angles[i] = pi * (2 * static_cast<float>(i) / count - 1);
    }
    vmsSinCos(count, angles.data(), sines.data(), cosines.data(), mode);
    double worst = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double angle = angles[i];
        worst =
            std::max(worst, std::hypot(sines[i] - std::sin(angle), cosines[i] - std::cos(angle)));
    }
    return worst;
}

/// The quickest of MKL's modes that measures within our bound.
const Accuracy &accuracy() {
    static const Accuracy chosen = [] {
        std::array<Accuracy, 3> modes = {{{"EP", VML_EP, 0}, {"LA", VML_LA, 0}, {"HA", VML_HA, 0}}};
        for (Accuracy &candidate : modes) {
            candidate.mode |= VML_ERRMODE_IGNORE;
            candidate.error = circle_error(candidate.mode);
            if (candidate.error <= circle_bound) {
                return candidate;
            }
        }
        return modes.back();
    }();
    return chosen;
}

void fill_uniform(const Stream &stream, float *out, float limit) {
    check(vsRngUniform(VSL_RNG_METHOD_UNIFORM_STD, stream.get(), batch, out, -limit, limit) ==
              VSL_STATUS_OK,
          "draw uniform numbers");
}

void fill_circle(const Stream &stream) {
    float *const angles = output_plane(2);
    fill_uniform(stream, angles, pi);
    vmsSinCos(batch, angles, output_plane(1), output_plane(0), accuracy().mode);
}

void fill_sphere(const Stream &stream) {
    float *const x = output_plane(0);
    float *const y = output_plane(1);
    float *const z = output_plane(2);
    fill_circle(stream);
    fill_uniform(stream, z, 1);
    for (std::size_t i = 0; i < batch; ++i) {
        const float radius = std::sqrt(1 - z[i] * z[i]);
        x[i] *= radius;
        y[i] *= radius;
    }
}

void fill_normals(const Stream &stream, int method, float *out) {
    check(vsRngGaussian(method, stream.get(), 2 * batch, out, 0, weapon.sigma_x) == VSL_STATUS_OK,
          "draw normals");
}

void fill_shots(const Stream &stream, const Weapon &aimed) {
    const Weapon gun = aimed;
    float *const x = output_plane(0);
    float *const y = output_plane(1);
    float *const z = output_plane(2);
    float *const normals = output_plane(3);
    fill_normals(stream, VSL_RNG_METHOD_GAUSSIAN_ICDF, normals);
    for (std::size_t i = 0; i < batch; ++i) {
        const sct_dir3 shot = shot_through(gun, {normals[i], normals[batch + i]});
        x[i] = shot.x;
        y[i] = shot.y;
        z[i] = shot.z;
    }
}

/// The file name of the kernels that MKL has loaded.
std::string loaded_kernels() {
    std::string name = "unknown kernels";
    const auto visit = [](dl_phdr_info *library, std::size_t /*size*/, void *found) {
        if (const char *const file = std::strstr(library->dlpi_name, "libmkl_vml_")) {
            *static_cast<std::string *>(found) = file;
        }
        return 0;
    };
    dl_iterate_phdr(visit, &name);
    return name;
}

} // namespace

const bool installed = true;

void hold_to_avx2() {
    use_one_thread();
    check(mkl_enable_instructions(MKL_ENABLE_AVX2) == 1, "be held to AVX2");
}

std::vector<Work> peers(Task task, Generator generator) {
    constexpr std::array<std::pair<const char *, int>, generators.size()> known = {
        {{"SFMT19937", VSL_BRNG_SFMT19937},
         {"Philox", VSL_BRNG_PHILOX4X32X10},
         {"ARS5", VSL_BRNG_ARS5}}};
    const auto [generator_name, id] = known.at(static_cast<std::size_t>(generator));
    const std::string name = std::string("MKL ") + generator_name;

    use_one_thread();
    // Measures the modes now, which also loads the kernels, and not during a timed turn.
    accuracy();
    VSLStreamStatePtr state = nullptr;
    if (vslNewStream(&state, id, seed) != VSL_STATUS_OK) {
        std::printf("Skipped %s: it does not run on this processor\n", name.c_str());
        return {};
    }
    const Stream stream(state, [](VSLStreamStatePtr done) { vslDeleteStream(&done); });
    const auto normals = [&](const char *method_name, int method) {
        return Work{name + method_name, batch,
                    [=] { fill_normals(stream, method, output<float>()); }};
    };

    switch (task) {
    case Task::dir2:
        return {{name + ", vmsSinCos", batch, [=] { fill_circle(stream); }}};
    case Task::dir3:
        return {
            {name + ", vmsSinCos, then a vectorised loop", batch, [=] { fill_sphere(stream); }}};
    case Task::offset:
        return {normals(", ICDF", VSL_RNG_METHOD_GAUSSIAN_ICDF),
                normals(", Box-Muller", VSL_RNG_METHOD_GAUSSIAN_BOXMULLER),
                normals(", Box-Muller 2", VSL_RNG_METHOD_GAUSSIAN_BOXMULLER2)};
    case Task::shot:
        break;
    }
    return {{name + ", ICDF, then a vectorised loop", batch,
             [stream, gun = weapon] { fill_shots(stream, gun); }}};
}

std::string setup(Task task) {
    MKLVersion version{};
    mkl_get_version(&version);
    std::ostringstream text;
    text << "MKL " << version.MajorVersion << '.' << version.UpdateVersion << ", "
         << loaded_kernels() << ", vendor check overridden";
    if (task == Task::dir2 || task == Task::dir3) {
        text.precision(2);
        text << "; accuracy mode " << accuracy().name << ", error " << accuracy().error;
    }
    return text.str();
}

} // namespace mkl

#else

const bool mkl::installed = false;
void mkl::hold_to_avx2() {}
std::vector<Work> mkl::peers(Task /*task*/, Generator /*generator*/) {
    return {};
}
std::string mkl::setup(Task /*task*/) {
    return {};
}

#endif
