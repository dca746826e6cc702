/* Takes the paths of skrov-cli and of bench-analysis-pygame.py. */
#include "analysis/autopilot/autopilot.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "timing.h"

typedef struct {
    const char *cli, *pygame;
} Programs;

static void map_poses(gpointer scene)
{
    skrov_pose_map_unref(skrov_pose_map_new(scene, NULL, NULL, NULL));
}

/* NULL if it fails. */
static char *run_program(const char *const *arguments)
{
    g_autofree char *output = NULL;
    int status = 0;
    bool ran = g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                            NULL, &status, NULL);
    return ran && status == 0 ? g_steal_pointer(&output) : NULL;
}

static void run_to_success(gpointer arguments)
{
    g_autofree char *output = run_program(arguments);
    g_assert_nonnull(output);
}

static GString *describe_for_pygame(const SkrovScene *scene)
{
    const SkrovLevel *level = scene->level;
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "%d %d\n", level->width, level->height);
    for (int32_t y = 0; y < level->height; y++) {
        for (int32_t x = 0; x < level->width; x++)
            g_string_append_c(text,
                              skrov_level_get_cell(level, x, y) & SKROV_CELL_SOLID ? '1' : '0');
    }
    g_autofree SkrovPoint *points = g_new(SkrovPoint, skrov_hull_get_count(scene->hull));
    for (int32_t angle = 0; angle < SKROV_ANGLES; angle++) {
        g_string_append_c(text, '\n');
        size_t count = skrov_hull_rotate(scene->hull, skrov_angle_rotation(angle), points);
        for (size_t i = 0; i < count; i++)
            g_string_append_printf(text, "%d %d ", points[i].x, points[i].y);
    }
    return text;
}

/* 0 without pygame. It must agree on the answer, or the race would mean nothing. */
static double time_pygame(const char *script, const SkrovScene *scene)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(GString) text = describe_for_pygame(scene);
    const char *path = scratch_write(scratch, "level.txt", text->str, -1);
    g_autofree char *output = run_program((const char *[]){script, path, NULL});
    if (!output)
        return 0;
    char *rest = NULL;
    double seconds = g_ascii_strtod(output, &rest);
    g_autoptr(SkrovPoseMap) map = skrov_pose_map_new(scene, NULL, NULL, NULL);
    g_assert_cmpuint(g_ascii_strtoull(rest, NULL, 10), ==, skrov_pose_map_count_blocked(map, NULL));
    return seconds;
}

static void race_known_landing(const char *name, const SkrovLevel *level, int64_t known_ticks)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovSolution) solution = skrov_autopilot_solve(
        &(SkrovAutopilotRequest){scene, .preference = SKROV_PREFER_TIME}, NULL);
    g_assert_cmpint(solution->verdict, ==, SKROV_VERDICT_LANDED);
    g_autofree char *what = g_strdup_printf("%s, solve --prefer time", name);
    bench_expect_at_most(what, solution->flight.ticks, (double)known_ticks, "ticks");
}

static void bench_real_level(const Programs *programs, const char *name, int64_t known_ticks)
{
    g_autofree char *path = test_data_path("spacerace", name);
    g_autofree char *ship = test_data_path("spacerace", "ship.png");
    if (!path) {
        bench_skip(name, "SKROV_TEST_DATA has no spacerace");
        return;
    }
    g_autoptr(SkrovLevel) level = load_level_with(path, ship, NULL);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    double pygame = time_pygame(programs->pygame, scene);
    if (pygame > 0) {
        g_autofree char *mapping = g_strdup_printf("%s, pose map against pygame", name);
        bench_expect_speedup(mapping,
                             (BenchTimes){bench_time((BenchJob){map_poses, scene}), pygame}, 30);

        const char *solve[] = {programs->cli, "solve", "--first", path, "--ship", ship, NULL};
        g_autofree char *solving = g_strdup_printf("%s, solve --first against pygame's map", name);
        bench_expect_cost(solving,
                          (BenchTimes){bench_time((BenchJob){run_to_success, solve}), pygame}, 3);

        const char *playtest[] = {programs->cli, "playtest", path, "--ship", ship, NULL};
        g_autofree char *rating = g_strdup_printf("%s, playtest against pygame's map", name);
        if (strstr(name, "01"))
            bench_expect_cost(
                rating, (BenchTimes){bench_time((BenchJob){run_to_success, playtest}), pygame}, 3);
    } else {
        bench_skip(name, "pygame did not run");
    }
    race_known_landing(name, level, known_ticks);
}

static void bench_courses(void)
{
    g_autofree char *path = fixture_path("courses", "courses.csv");
    g_autoptr(Csv) csv = csv_load(path);
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        if (!g_str_equal(csv_get(csv, row, "beatable"), "yes"))
            continue;
        const char *name = csv_get(csv, row, "level");
        g_autoptr(SkrovLevel) level =
            load_fixture_level("courses", name, csv_get(csv, row, "ship"), NULL);
        race_known_landing(name, level, csv_get_int(csv, row, "known_ticks"));
    }
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 3);
    Programs programs = {argv[1], argv[2]};
    bench_real_level(&programs, "level01.png", 320);
    bench_real_level(&programs, "level02.png", 511);
    bench_courses();

    return bench_finish();
}
