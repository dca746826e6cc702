/* What a mission adds to the cost of the first proof. */
#include "analysis/autopilot/autopilot.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "timing.h"

typedef struct {
    SkrovScene *scene;
    uint32_t ticks;
} Proof;

static void prove(gpointer data)
{
    Proof *proof = data;
    g_autoptr(SkrovSolution) solution =
        skrov_autopilot_solve(&(SkrovAutopilotRequest){proof->scene, .first = true}, NULL);
    g_assert_cmpint(solution->verdict, ==, SKROV_VERDICT_LANDED);
    proof->ticks = solution->flight.ticks;
}

static SkrovScene *load_scene(const char *name, const char *want)
{
    g_autoptr(SkrovLevel) level = load_fixture_level("missions", name, NULL, NULL);
    return skrov_scene_new_wanting(level, (const char *[]){*want ? want : NULL, NULL}, NULL);
}

static SkrovScene *new_plain_scene(void)
{
    g_autoptr(SkrovLevel) level = load_fixture_level("missions", "collect.png", NULL, NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    g_array_set_size(settings->objects, 0);
    skrov_level_set_settings(level, settings);
    return skrov_scene_new(level);
}

static void measure_examples(void)
{
    g_autofree char *path = fixture_path("missions", "missions.csv");
    g_autoptr(Csv) csv = csv_load(path);
    g_autoptr(SkrovScene) plain_scene = new_plain_scene();
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        if (!g_str_equal(csv_get(csv, row, "beatable"), "yes"))
            continue;
        g_autoptr(SkrovScene) scene =
            load_scene(csv_get(csv, row, "level"), csv_get(csv, row, "want"));
        Proof mission = {scene};
        Proof plain = {plain_scene};
        BenchTimes times = bench_compare((BenchJob){prove, &mission}, (BenchJob){prove, &plain});
        times.ours *= (double)plain.ticks / mission.ticks;
        g_autofree char *what =
            g_strdup_printf("first proof of %s, for each second, against a plain level",
                            csv_get(csv, row, "level"));
        bench_expect_cost(what, times, 3);
    }
}

static void measure_growth(void)
{
    g_autoptr(SkrovScene) dozen = load_scene("a-dozen.png", "");
    g_autoptr(SkrovLevel) level = skrov_level_copy(dozen->level);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    for (size_t i = 0; i < dozen->object_count; i++) {
        const SkrovLevelObject *coin = skrov_settings_get_object(level->settings, i);
        SkrovLevelObject *twin = skrov_settings_add_object(settings, coin->sprite);
        twin->behaviour = coin->behaviour;
        twin->physics.body = coin->physics.body;
        twin->physics.position =
            (SkrovVector){coin->physics.position.x - 45, 480 - coin->physics.position.y};
    }
    skrov_level_set_settings(level, settings);
    g_autoptr(SkrovScene) two_dozen = skrov_scene_new(level);
    bench_expect_cost(
        "first proof with 24 pickups, against 12",
        bench_compare((BenchJob){prove, &(Proof){two_dozen}}, (BenchJob){prove, &(Proof){dozen}}),
        3);
}

int main(void)
{
    measure_examples();
    measure_growth();
    return bench_finish();
}
