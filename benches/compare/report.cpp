#include "report.hpp"

#include <scattershot.h>

#include <cstdlib>
#include <fstream>

#if defined(__APPLE__)
#include <sys/sysctl.h>
#endif

namespace {

std::string processor() {
#if defined(__APPLE__)
    char name[256] = {};
    std::size_t size = sizeof name - 1;
    return sysctlbyname("machdep.cpu.brand_string", name, &size, nullptr, 0) == 0 ? name
                                                                                  : "unknown";
#elif defined(_WIN32)
    const char *const name = std::getenv("PROCESSOR_IDENTIFIER");
    return name == nullptr ? "unknown" : name;
#else
    // A virtual machine may give only the brand, so the family and model go with it.
    std::string name = "unknown";
    std::string details;
    std::ifstream cpuinfo("/proc/cpuinfo");
    for (std::string line; std::getline(cpuinfo, line) && !line.empty();) {
        const std::string key = line.substr(0, line.find('\t'));
        const std::string value = line.substr(line.find(':') + 1);
        if (key == "model name") {
            name = value.substr(1);
        } else if (key == "cpu family" || key == "model" || key == "CPU part") {
            details.append(", ").append(key).append(value);
        }
    }
    return name + details;
#endif
}

/// Null if the field has no peer.
const Contender *fastest_peer(const Field &field) {
    const Contender *fastest = nullptr;
    for (const Contender &contender : field.contenders) {
        if (contender.role == Role::peer &&
            (fastest == nullptr || contender.timing.median < fastest->timing.median)) {
            fastest = &contender;
        }
    }
    return fastest;
}

const char *label(Role role) {
    switch (role) {
    case Role::ours:
        return "ours";
    case Role::peer:
        return "peer";
    case Role::aside:
        break;
    }
    return "";
}

} // namespace

void print_conditions() {
    const Level level = sct_simd_level();
    std::printf("Processor:    %s\n", processor().c_str());
    std::printf("Vector level: %s, %u lanes\n", sct_simd_name(level),
                static_cast<unsigned>(sct_simd_lanes(level)));
#if defined(__clang__)
    std::printf("C++ compiler: %s\n", __VERSION__);
#elif defined(_MSC_VER)
    std::printf("C++ compiler: MSVC %d\n", _MSC_FULL_VER);
#else
    std::printf("C++ compiler: GCC %s\n", __VERSION__);
#endif
    std::puts("Times are ns a sample: the median of a contender's many short turns, and in\n"
              "brackets the least. Ratios are of the medians, between the lines marked ours and\n"
              "peer. A Gaussian offset is two normals. A fill makes 2048 samples on the keyed\n"
              "generator, unless it says otherwise.");
}

void print_timings(const Row &row, const Field &field) {
    std::printf("\n%s\n", row.title.c_str());
    if (!field.note.empty()) {
        std::printf("  %s\n", field.note.c_str());
    }
    const Contender *const fastest = fastest_peer(field);
    for (const Contender &contender : field.contenders) {
        std::printf("  %-4s %8.3f (%7.3f)  %s%s\n", label(contender.role), contender.timing.median,
                    contender.timing.minimum, contender.work.name.c_str(),
                    &contender == fastest ? "  <- fastest peer" : "");
    }
}

void print_ratio_heading() {
    std::printf("\n%-46s %-26s %6s %6s %6s %8s\n", "Row", "Best peer", "Peer", "Ours", "Ratio",
                "Required");
}

void write_ratios(std::FILE *table, const Row &row, const Field &field) {
    const Contender *const peer = fastest_peer(field);
    for (const Contender &contender : field.contenders) {
        if (contender.role != Role::ours) {
            continue;
        }
        const std::string title = row.title + ", " + contender.work.name;
        const double ours = contender.timing.median;
        if (peer == nullptr) {
            std::fprintf(table, "%-46s %-33s %6.2f\n", title.c_str(), "none", ours);
            continue;
        }
        const double ratio = peer->timing.median / ours;
        std::fprintf(table, "%-46s %-26s %6.2f %6.2f %6.2f", title.c_str(), peer->work.name.c_str(),
                     peer->timing.median, ours, ratio);
        if (row.required != report_only) {
            std::fprintf(table, " %8.2f  %s", row.required,
                         ratio >= row.required ? "met" : "SHORT");
        }
        std::fputc('\n', table);
    }
}
