// Times Scattershot on your own hardware. Add this one file to an engine or to firmware, as C99 or
// C++, and call `sct_bench_run`. It needs no operating system, heap or stdio, and takes about 6 KB
// of static RAM.

#include <scattershot.h>

// Any steady clock, such as a cycle counter. It may wrap round, but not twice in one batch.
typedef uint32_t sct_bench_clock(void *context);

// Takes one line at a time, with its line end.
typedef void sct_bench_print(void *context, const char *line);

// Prints the ticks for each sample, in the median batch and in the worst. Give a batch enough
// samples to last a hundred ticks or more: 16384 suits a desktop, and 64 a microcontroller.
#ifdef __cplusplus
extern "C"
#endif
    sct_status
    sct_bench_run(sct_bench_clock *clock, sct_bench_print *print, void *context,
                  uint32_t samples_per_batch);

// The samples in one fill.
#ifndef SCT_BENCH_FILL
#define SCT_BENCH_FILL 256
#endif

// An engine's C++ build may warn of NULL.
#ifdef __cplusplus
#define SCT_BENCH_NULL nullptr
#else
#define SCT_BENCH_NULL NULL
#endif

enum { BATCHES = 15, FEWEST_TICKS = 100, PELLETS = 12, NAME_WIDTH = 32, NUMBER_WIDTH = 11 };
enum { KEYED, SEEDED, GENERATORS };
enum { SINGLY, IN_FILLS, CALL_STYLES };

typedef struct result {
    const char *name;
    uint32_t ticks;
} result;

static struct {
    sct_bench_clock *clock;
    sct_bench_print *print;
    void *context;
    uint32_t samples;
    sct_status status;
    int is_too_coarse;

    char line[96];
    size_t length;

    // The row being timed. Each generator has a batch to warm up, and then BATCHES.
    const char *name;
    int call_style;
    int batches_begun;
    uint32_t began_at;
    uint32_t ticks[GENERATORS][1 + BATCHES];

    result fastest[CALL_STYLES][GENERATORS];
} bench;

static sct_rng rng;

static union {
    float number[SCT_BENCH_FILL];
    uint32_t integer[SCT_BENCH_FILL];
    uint8_t flag[SCT_BENCH_FILL];
    sct_pair pair[SCT_BENCH_FILL];
    sct_point3 point3[SCT_BENCH_FILL];
    sct_vec2 vec2[SCT_BENCH_FILL];
    sct_vec3 vec3[SCT_BENCH_FILL];
    sct_dir2 dir2[SCT_BENCH_FILL];
    sct_dir3 dir3[SCT_BENCH_FILL];
    sct_quat quat[SCT_BENCH_FILL];
    // No fill is timed while a weapon is, and a small chip has no room for both.
    sct_weapon weapon;
    sct_weapon2 weapon2;
} out;

// ---- Printing ----

static void put(const char *text) {
    while (*text != '\0' && bench.length < sizeof bench.line - 1) {
        bench.line[bench.length++] = *text++;
    }
}

static void pad_to(size_t column) {
    while (bench.length < column) {
        put(" ");
    }
}

static void end_line(const char *text) {
    put(text);
    put("\n");
    bench.line[bench.length] = '\0';
    bench.print(bench.context, bench.line);
    bench.length = 0;
}

// A batch's ticks for each sample, to two places and aligned on the right.
static void put_ticks_per_sample(uint32_t ticks) {
    uint64_t hundredths = ((uint64_t)ticks * 100 + bench.samples / 2) / bench.samples;
    char text[16] = {0};
    size_t first = sizeof text - 1;
    for (int digits = 0; digits < 3 || hundredths > 0; ++digits, hundredths /= 10) {
        if (digits == 2) {
            text[--first] = '.';
        }
        text[--first] = (char)('0' + hundredths % 10);
    }
    for (size_t width = sizeof text - 1 - first; width < NUMBER_WIDTH - 1; ++width) {
        put(" ");
    }
    put(" ");
    put(text + first);
}

// ---- Timing ----

static void check(sct_status status) {
    if (status != SCT_OK) {
        bench.status = status;
    }
}

static void sort(uint32_t *ticks) {
    for (int sorted = 1; sorted < BATCHES; ++sorted) {
        for (int i = sorted; i > 0 && ticks[i] < ticks[i - 1]; --i) {
            const uint32_t smaller = ticks[i];
            ticks[i] = ticks[i - 1];
            ticks[i - 1] = smaller;
        }
    }
}

static void begin_row(const char *name, int call_style) {
    bench.name = name;
    bench.call_style = call_style;
    bench.batches_begun = 0;
}

static void end_row(void) {
    put("  ");
    put(bench.name);
    pad_to(NAME_WIDTH);
    for (int generator = 0; generator < GENERATORS; ++generator) {
        uint32_t *ticks = bench.ticks[generator] + 1;
        sort(ticks);
        const result median = {bench.name, ticks[BATCHES / 2]};
        put_ticks_per_sample(median.ticks);
        put_ticks_per_sample(ticks[BATCHES - 1]);
        bench.is_too_coarse |= median.ticks < FEWEST_TICKS;

        // A single call may also be the fastest way to fill.
        for (int call_style = bench.call_style; call_style < CALL_STYLES; ++call_style) {
            result *fastest = &bench.fastest[call_style][generator];
            if (median.ticks <= fastest->ticks) {
                *fastest = median;
            }
        }
    }
    end_line("");
}

// Ends the batch that is running, and starts the next if the row has one.
static int next_batch(void) {
    const uint32_t now = bench.clock(bench.context);
    const int begun = bench.batches_begun++;
    if (begun > 0) {
        bench.ticks[(begun - 1) / (1 + BATCHES)][(begun - 1) % (1 + BATCHES)] =
            now - bench.began_at;
    }
    if (begun == GENERATORS * (1 + BATCHES)) {
        end_row();
        return 0;
    }
    if (begun % (1 + BATCHES) == 0) {
        rng = begun == 0 ? sct_rng_keyed(1, 2, 3) : sct_rng_seeded(1);
    }
    bench.began_at = bench.clock(bench.context);
    return 1;
}

// Times a statement that writes element `i` of `out`.
#define TIME_SINGLY(name, statement)                                                               \
    for (begin_row(name, SINGLY); next_batch();) {                                                 \
        for (uint32_t left = bench.samples; left > 0; --left) {                                    \
            const size_t i = left % SCT_BENCH_FILL;                                                \
            (statement);                                                                           \
        }                                                                                          \
    }

// These time a function that returns its sample, one that ends in an output, and a fill.
#define DRAW(field, function, ...) TIME_SINGLY(#function, out.field[i] = function(__VA_ARGS__))
#define DRAW_INTO(field, function, ...)                                                            \
    TIME_SINGLY(#function, check(function(__VA_ARGS__, &out.field[i])))
#define FILL(field, function, ...)                                                                 \
    for (begin_row(#function, IN_FILLS); next_batch();) {                                          \
        for (uint32_t left = bench.samples, count = 0; left > 0; left -= count) {                  \
            count = left < SCT_BENCH_FILL ? left : SCT_BENCH_FILL;                                 \
            check(function(__VA_ARGS__, out.field, count, 0));                                     \
        }                                                                                          \
    }

static void begin_group(const char *title) {
    end_line("");
    end_line(title);
    for (int call_style = 0; call_style < CALL_STYLES; ++call_style) {
        bench.fastest[call_style][KEYED].ticks = bench.fastest[call_style][SEEDED].ticks =
            UINT32_MAX;
    }
}

// For a group whose rows all do the same job.
static void name_the_fastest(void) {
    for (int call_style = 0; call_style < CALL_STYLES; ++call_style) {
        put(call_style == SINGLY ? "  Fastest singly: " : "  Fastest in bulk: ");
        put(bench.fastest[call_style][KEYED].name);
        put(" (keyed), ");
        put(bench.fastest[call_style][SEEDED].name);
        end_line(" (seeded)");
    }
}

// ---- What is timed ----

static const sct_vec3 forward = {0.3f, -0.4f, 0.8f};
static const sct_vec3 up = {0.0f, 1.0f, 0.0f};

static void time_beside_the_classic_methods(void) {
    begin_group("A 2D direction");
    DRAW(dir2, sct_random_dir2, &rng)
    FILL(dir2, sct_fill_dir2, &rng)
    DRAW(dir2, sct_classic_dir2_angle, &rng)
    DRAW(dir2, sct_classic_dir2_discard, &rng)
    DRAW(dir2, sct_classic_dir2_von_neumann, &rng)
    name_the_fastest();

    sct_spread gaussian;
    check(sct_spread_gaussian(&gaussian, 1.0f, 1.0f));
    begin_group("A Gaussian offset: two normal numbers");
    DRAW(vec2, sct_spread_offset, &gaussian, &rng)
    FILL(vec2, sct_fill_offsets, &gaussian, &rng)
    DRAW_INTO(pair, sct_random_normal_pair, 0.0f, 1.0f, &rng)
    FILL(pair, sct_fill_normal_pair, 0.0f, 1.0f, &rng)
    DRAW(vec2, sct_classic_box_muller, &rng)
    DRAW(vec2, sct_classic_polar, &rng)
    name_the_fastest();

    sct_polar polar = {0.0f, 0};
    begin_group("One normal number");
    DRAW_INTO(number, sct_random_normal, 0.0f, 1.0f, &rng)
    FILL(number, sct_fill_normal, 0.0f, 1.0f, &rng)
    DRAW(number, sct_classic_polar_next, &polar, &rng)
    name_the_fastest();
}

// These two functions are generated from tests/catalogue/samplers/list.h. They time the samplers
// that the rest of this file does not name.
// clang-format off
static void time_numbers(void) {
    sct_fan fan;
    check(sct_fan_uniform(&fan, 0.4f));
    begin_group("Other numbers");
    DRAW_INTO(number, sct_random_range, -2.0f, 5.0f, &rng)
    FILL(number, sct_fill_range, -2.0f, 5.0f, &rng)
    DRAW_INTO(integer, sct_random_below, 1000003, &rng)
    FILL(integer, sct_fill_below, 1000003, &rng)
    DRAW_INTO(flag, sct_random_chance, 0.3f, &rng)
    FILL(flag, sct_fill_chance, 0.3f, &rng)
    FILL(number, sct_fill_fan_angles_even_rad, &fan, &rng)
}

static void time_shapes(void) {
    static const sct_vec3 OBLIQUE = {2, -3, 6};
    static const sct_vec3 OTHER_AXIS = {-0.4f, 1.3f, 0.9f};
    static const sct_dir2 FACING = {-0.6f, 0.8f};
    static const sct_aim AIM = {{0.2857143f, -0.42857143f, 0.85714287f}, {-0.85714287f, 0.2857143f, 0.42857143f}, {0.42857143f, 0.85714287f, 0.2857143f}};
    sct_cone cone;
    check(sct_cone_init(&cone, OBLIQUE, 0.3f));
    sct_window window;
    check(sct_window_init(&window, &AIM, 0.7f, 0.1f));
    sct_ricochet ricochet;
    check(sct_ricochet_init(&ricochet, OBLIQUE, OTHER_AXIS, 0.4f));
    sct_disc disc;
    check(sct_disc_init(&disc, 2.0f));
    sct_ball ball;
    check(sct_ball_init(&ball, 2.0f));
    sct_cuboid cuboid;
    check(sct_cuboid_init(&cuboid, 1.0f, 2.0f, 3.0f));
    sct_frustum frustum;
    check(sct_frustum_init(&frustum, 1.0f, 2.0f, 3.0f));
    sct_spread spread;
    check(sct_spread_gaussian(&spread, 0.02f, 0.03f));
    sct_fan fan;
    check(sct_fan_uniform(&fan, 0.4f));
    begin_group("Directions and shapes");
    DRAW(dir3, sct_random_dir3, &rng)
    FILL(dir3, sct_fill_dir3, &rng)
    FILL(dir2, sct_fill_dir2_even, &rng)
    FILL(dir3, sct_fill_dir3_even, &rng)
    DRAW(dir3, sct_cone_sample, &cone, &rng)
    FILL(dir3, sct_fill_cone, &cone, &rng)
    FILL(dir3, sct_fill_cone_axes, &cone, &rng, out.vec3, 0)
    FILL(dir3, sct_fill_cone_even, &cone, &rng)
    DRAW(dir3, sct_window_sample, &window, &rng)
    FILL(dir3, sct_fill_window, &window, &rng)
    DRAW(dir3, sct_ricochet_sample, &ricochet, &rng)
    FILL(dir3, sct_fill_ricochet, &ricochet, &rng)
    DRAW(vec2, sct_disc_sample, &disc, &rng)
    FILL(vec2, sct_fill_disc, &disc, &rng)
    FILL(vec2, sct_fill_disc_even, &disc, &rng)
    DRAW(vec3, sct_ball_sample, &ball, &rng)
    FILL(vec3, sct_fill_ball, &ball, &rng)
    DRAW(vec3, sct_cuboid_sample, &cuboid, &rng)
    FILL(vec3, sct_fill_cuboid, &cuboid, &rng)
    DRAW(vec3, sct_frustum_sample, &frustum, &rng)
    FILL(vec3, sct_fill_frustum, &frustum, &rng)
    DRAW(quat, sct_random_rotation, &rng)
    FILL(quat, sct_fill_rotations, &rng)
    FILL(vec2, sct_fill_offsets_even, &spread, &rng)
    FILL(dir3, sct_fill_shots_even, &spread, &AIM, &rng)
    FILL(dir2, sct_fill_fan_shots_even, &fan, FACING, &rng)
}
// clang-format on

static void time_spreads(const sct_aim *aim) {
    static const char *const titles[] = {"A Gaussian spread", "A capped spread", "A power spread",
                                         "A spread from a curve"};
    static const float radii[] = {0.0f, 0.2f, 0.5f, 1.0f};
    sct_spread spreads[4];
    check(sct_spread_gaussian(&spreads[0], 0.02f, 0.01f));
    check(sct_spread_capped(&spreads[1], 0.02f, 0.01f, 2.5f));
    check(sct_spread_power(&spreads[2], 0.02f, 0.01f, 0.7f));
    check(sct_spread_curve(&spreads[3], 0.02f, 0.01f, radii, 4));

    for (int kind = 0; kind < 4; ++kind) {
        begin_group(titles[kind]);
        DRAW(vec2, sct_spread_offset, &spreads[kind], &rng)
        FILL(vec2, sct_fill_offsets, &spreads[kind], &rng)
        DRAW(dir3, sct_spread_shot, &spreads[kind], aim, &rng)
        FILL(dir3, sct_fill_shots, &spreads[kind], aim, &rng)
    }
}

static void time_fans(sct_dir2 aim) {
    static const char *const titles[] = {"A uniform fan", "A Gaussian fan", "A capped fan"};
    sct_fan fans[3];
    check(sct_fan_uniform(&fans[0], 0.1f));
    check(sct_fan_gaussian(&fans[1], 0.05f));
    check(sct_fan_capped(&fans[2], 0.05f, 2.5f));

    for (int kind = 0; kind < 3; ++kind) {
        begin_group(titles[kind]);
        DRAW(number, sct_fan_angle_rad, &fans[kind], &rng)
        FILL(number, sct_fill_fan_angles_rad, &fans[kind], &rng)
        DRAW(dir2, sct_fan_shot, &fans[kind], aim, &rng)
        FILL(dir2, sct_fill_fan_shots, &fans[kind], aim, &rng)
    }
}

enum { PART = 32 };

static struct {
    uint64_t table[4];
    sct_mesh mesh;
    sct_dir3 normals[PART];
} tables;

// `out` has room for only the points, so the normals are made a few at a time.
static sct_status points_with_normals(const sct_mesh *mesh, sct_point3 *points, size_t count,
                                      size_t stride) {
    sct_dir3 *normals = tables.normals;
    for (size_t done = 0; done < count; done += PART) {
        const size_t part = count - done < PART ? count - done : (size_t)PART;
        check(sct_fill_mesh_with_normals(mesh, &rng, points + done, stride, normals, part, stride));
    }
    return SCT_OK;
}

static void time_tables(void) {
    static const float weights[4] = {2.0f, 9.0f, 1.0f, 8.0f};
    static const sct_point3 corners[4] = {{0, 0, 0}, {1, 0, 0}, {0, 2, 0}, {0, 0, 3}};
    static const uint16_t indices[12] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    uint64_t *table = tables.table;
    sct_mesh *mesh = &tables.mesh;

    begin_group("Weighted choices and meshes, of four");
    check(sct_choice_prepare(table, weights, 4, 0));
    DRAW_INTO(integer, sct_random_choice, table, 4, &rng)
    FILL(integer, sct_fill_choice, table, 4, &rng)

    const sct_mesh described = {corners, 4,    sizeof corners[0], SCT_BENCH_NULL, indices, 4,
                                0,       table};
    *mesh = described;
    check(sct_mesh_prepare(mesh));
    DRAW(point3, sct_mesh_sample, mesh, &rng)
    FILL(point3, sct_fill_mesh, mesh, &rng)
    FILL(point3, points_with_normals, mesh)
}

// Each shooter's keys, place and factor come from its number.
enum { CROWD = 32 };
static struct shooter {
    uint64_t id;
    sct_point3 muzzle;
    float factor;
} crowd[CROWD];

static const uint64_t match_seed = 1;
static const sct_point3 target = {40.0f, 1.5f, -25.0f};

static sct_status shoot_in_four_calls(const sct_spread *spread, const struct shooter *who,
                                      sct_dir3 *shot) {
    sct_rng own = sct_rng_keyed(match_seed, who->id, who->id);
    sct_aim aim;
    sct_spread scaled;
    check(sct_aim_between(&aim, who->muzzle, target, up, SCT_RIGHT_HANDED));
    const sct_status status = sct_spread_scaled(&scaled, spread, who->factor);
    *shot = sct_spread_shot(&scaled, &aim, &own);
    return status;
}

static sct_status shoot_in_one_call(const sct_spread *spread, const struct shooter *who,
                                    sct_dir3 *shot) {
    const sct_shot_key key = {match_seed, who->id, who->id};
    return sct_spread_shoot_at(spread, key, who->muzzle, target, up, who->factor, SCT_RIGHT_HANDED,
                               shot);
}

static sct_status many_shooters(const sct_spread *spread, sct_dir3 *shots, size_t count,
                                size_t stride) {
    static sct_shooters columns;
    static sct_status statuses[CROWD];
    columns.match_seed = &match_seed;
    columns.shooter = columns.shot_number = &crowd[0].id;
    columns.from = &crowd[0].muzzle;
    columns.to = &target;
    columns.factor = &crowd[0].factor;
    columns.match_seed_stride = columns.to_stride = SCT_SHARED;
    columns.shooter_stride = columns.shot_number_stride = sizeof crowd[0];
    columns.from_stride = columns.factor_stride = sizeof crowd[0];
    for (size_t done = 0; done < count; done += CROWD) {
        const size_t part = count - done < CROWD ? count - done : (size_t)CROWD;
        check(sct_spread_shoot_each(spread, &columns, shots + done, part, stride, statuses, 0));
    }
    return SCT_OK;
}

static sct_status draw_from_a_new_cone(const struct shooter *who, sct_dir3 *direction) {
    const sct_vec3 axis = {who->muzzle.x, who->muzzle.y, who->muzzle.z};
    sct_cone cone;
    const sct_status status = sct_cone_init(&cone, axis, who->factor);
    *direction = sct_cone_sample(&cone, &rng);
    return status;
}

static void time_whole_shots(void) {
    for (int i = 0; i < CROWD; ++i) {
        const sct_point3 muzzle = {(float)(3 * i - 50), (float)(i % 5), (float)(i * i % 37)};
        crowd[i].id = (uint64_t)i;
        crowd[i].muzzle = muzzle;
        crowd[i].factor = (float)(20 + i) / 40.0f;
    }
    sct_spread spread;
    check(sct_spread_gaussian(&spread, 0.02f, 0.01f));
    begin_group("A whole shot: key, aim, scale and draw. The columns are alike");
    DRAW_INTO(dir3, shoot_in_four_calls, &spread, &crowd[i % CROWD])
    DRAW_INTO(dir3, shoot_in_one_call, &spread, &crowd[i % CROWD])
    FILL(dir3, many_shooters, &spread)
    begin_group("A new cone for each sample");
    DRAW_INTO(dir3, draw_from_a_new_cone, &crowd[i % CROWD])
}

static sct_status fire(sct_weapon_state *state, const sct_aim *aim, size_t number) {
    const sct_shot_key key = {1, 2, number};
    sct_shot shot;
    sct_dir3 pellets[PELLETS];
    check(sct_weapon_fire(&out.weapon, state, aim, 0, 1.0f, key, &shot));
    return sct_weapon_fill_pellets(&out.weapon, &shot, pellets,
                                   sct_weapon_pellet_count(&out.weapon), 0);
}

static sct_status fire_2d(sct_weapon_state *state, sct_dir2 aim, size_t number) {
    const sct_shot_key key = {1, 2, number};
    sct_shot2 shot;
    sct_dir2 pellets[PELLETS];
    check(sct_weapon2_fire(&out.weapon2, state, aim, 0, 1.0f, key, &shot));
    return sct_weapon2_fill_pellets(&out.weapon2, &shot, pellets, PELLETS, 0);
}

static sct_status trial(const sct_weapon_state *state, const sct_aim *aim) {
    const sct_conditions conditions = sct_conditions_default();
    sct_dir3 rays[PELLETS];
    return sct_weapon_fill_trials(&out.weapon, state, aim, 0, &conditions, SCT_BENCH_NULL, &rng,
                                  rays, PELLETS, 0);
}

static sct_status trial_2d(const sct_weapon_state *state, sct_dir2 aim) {
    const sct_conditions conditions = sct_conditions_default();
    sct_dir2 rays[PELLETS];
    return sct_weapon2_fill_trials(&out.weapon2, state, aim, 0, &conditions, SCT_BENCH_NULL, &rng,
                                   rays, PELLETS, 0);
}

static void time_weapons(const sct_aim *aim, sct_dir2 aim_2d) {
    static sct_weapon_state state;
    begin_group("Weapons, for a whole shot. They key their own stream, so the columns are alike");
    {
        sct_weapon_settings settings = sct_weapon_settings_default();
        check(sct_spread_gaussian(&settings.spread, 0.004f, 0.004f));
        check(sct_weapon_init(&out.weapon, &settings));
        TIME_SINGLY("a rifle", check(fire(&state, aim, i)))
        TIME_SINGLY("12 trials of it", check(((void)i, trial(&state, aim))))

        check(sct_spread_power(&settings.pellet_spread, 0.06f, 0.06f, 0.5f));
        settings.pellets.count = PELLETS;
        settings.pellets.pattern = SCT_PATTERN_EVEN;
        check(sct_weapon_init(&out.weapon, &settings));
        TIME_SINGLY("a shotgun of 12 pellets", check(fire(&state, aim, i)))
    }
    sct_weapon2_settings settings = sct_weapon2_settings_default();
    check(sct_fan_gaussian(&settings.spread, 0.004f));
    check(sct_fan_uniform(&settings.pellet_spread, 0.06f));
    settings.pellets.count = PELLETS;
    settings.pellets.pattern = SCT_PATTERN_EVEN;
    check(sct_weapon2_init(&out.weapon2, &settings));
    TIME_SINGLY("the same in 2D", check(fire_2d(&state, aim_2d, i)))
    TIME_SINGLY("one trial of it", check(((void)i, trial_2d(&state, aim_2d))))
}

sct_status sct_bench_run(sct_bench_clock *clock, sct_bench_print *print, void *context,
                         uint32_t samples_per_batch) {
    if (!clock || !print) {
        return SCT_ERROR_NULL_POINTER;
    }
    if (samples_per_batch == 0) {
        return SCT_ERROR_ZERO;
    }
    bench.clock = clock;
    bench.print = print;
    bench.context = context;
    bench.samples = samples_per_batch;
    bench.status = SCT_OK;
    bench.is_too_coarse = 0;

    sct_aim aim;
    const sct_dir2 aim_2d = {0.6f, 0.8f};
    check(sct_aim_init(&aim, forward, up));

    put("Ticks a sample. Vector level: ");
    end_line(sct_simd_name(sct_simd_level()));
    pad_to(NAME_WIDTH);
    end_line("      keyed                seeded");
    pad_to(NAME_WIDTH);
    end_line("     median      worst     median      worst");
    time_beside_the_classic_methods();
    time_numbers();
    time_shapes();
    time_tables();
    time_spreads(&aim);
    time_fans(aim_2d);
    time_whole_shots();
    time_weapons(&aim, aim_2d);

    if (bench.is_too_coarse) {
        end_line("");
        end_line("Some batches took under 100 ticks. Use more samples, or a finer clock.");
    }
    return bench.status;
}
