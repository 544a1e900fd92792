#include "picture.hpp"

#include <algorithm>
#include <cstdio>

namespace {

constexpr int rings = 4;
constexpr double ring_pixels = 50;
constexpr size_t holes_drawn = 1500;

// Each of these draws with the target's centre at the origin.

void draw_paper(std::FILE *svg) {
    for (int ring = rings; ring > 0; --ring) {
        std::fprintf(svg, "<circle r='%g' fill='%s'/>\n", ring * ring_pixels,
                     ring % 2 == 0 ? "#ffffff" : "#f1ede3");
    }
}

void draw_rings(std::FILE *svg) {
    std::fputs("<g fill='none' stroke='#2b2924' stroke-opacity='0.45'>\n", svg);
    for (int ring = 1; ring <= rings; ++ring) {
        std::fprintf(svg, "<circle r='%g'/>\n", ring * ring_pixels);
    }
    constexpr double edge = rings * ring_pixels;
    std::fprintf(svg, "<path d='M-%g 0H%g M0 -%g V%g' stroke-opacity='0.15'/>\n</g>\n", edge, edge,
                 edge, edge);
}

void draw_holes(std::FILE *svg, const Group &group, double sigma) {
    const double scale = ring_pixels / sigma;
    for (size_t i = 0; i < std::min(holes_drawn, group.holes().size()); ++i) {
        const Hole hole = group.holes()[i];
        std::fprintf(svg, "<circle cx='%.1f' cy='%.1f' r='1.9' opacity='0.7'/>\n", hole.x * scale,
                     -hole.y * scale);
    }
}

// How all the shots fall from left to right, on an axis in centimetres.
void draw_histogram(std::FILE *svg, const Group &group, double sigma) {
    constexpr int bars_a_ring = 5;
    constexpr double bar_pixels = ring_pixels / bars_a_ring;
    constexpr double baseline = 300;
    const double bar_metres = sigma / bars_a_ring;
    for (int bar = -rings * bars_a_ring; bar < rings * bars_a_ring; ++bar) {
        const double height = 1000 * group.share_between(bar * bar_metres, (bar + 1) * bar_metres);
        std::fprintf(svg, "<rect x='%g' y='%.1f' width='%g' height='%.1f'/>\n",
                     bar * bar_pixels + 0.5, baseline - height, bar_pixels - 1, height);
    }
    std::fprintf(svg, "<path d='M-%g %g H%g' stroke='#b9b2a2'/>\n", rings * ring_pixels, baseline,
                 rings * ring_pixels);
    for (int ring = -rings; ring <= rings; ring += 2) {
        std::fprintf(svg, "<text x='%g' y='%g' font-size='12' fill='#57534a'>%.0f cm</text>\n",
                     ring * ring_pixels, baseline + 18, 100 * ring * sigma);
    }
}

void draw_panel(std::FILE *svg, int centre_x, const char *title, const char *colour,
                const Group &group, double sigma) {
    std::fprintf(svg, "<g transform='translate(%d 290)' fill='%s'>\n", centre_x, colour);
    std::fprintf(svg, "<text y='-246' font-size='24' font-weight='bold'>%s</text>\n", title);
    std::fprintf(svg,
                 "<text y='-220' font-size='14' fill='#57534a'>%.0f%% inside the first ring, "
                 "%.0f%% inside the second</text>\n",
                 100 * group.share_within(sigma), 100 * group.share_within(2 * sigma));
    draw_paper(svg);
    draw_holes(svg, group, sigma);
    draw_rings(svg);
    draw_histogram(svg, group, sigma);
    std::fputs("</g>\n", svg);
}

} // namespace

bool write_picture(const std::string &path, const Group &uniform, const Group &gaussian,
                   double sigma) {
    std::FILE *svg = std::fopen(path.c_str(), "w");
    if (svg == nullptr) {
        return false;
    }
    std::fputs("<svg xmlns='http://www.w3.org/2000/svg' width='960' height='664' "
               "viewBox='0 0 960 664' font-family='sans-serif' text-anchor='middle'>\n"
               "<rect width='960' height='664' fill='#faf8f3'/>\n",
               svg);
    draw_panel(svg, 245, "Uniform", "#1f6fb2", uniform, sigma);
    draw_panel(svg, 715, "Gaussian", "#c8441b", gaussian, sigma);
    std::fprintf(
        svg,
        "<text x='480' y='645' font-size='13' fill='#57534a'>Both have a sigma of %.0f cm, "
        "one ring. The targets show the first %zu shots, and the bars all %zu.</text>\n"
        "</svg>\n",
        100 * sigma, holes_drawn, gaussian.holes().size());
    const bool written = std::ferror(svg) == 0;
    return std::fclose(svg) == 0 && written;
}
