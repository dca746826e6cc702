/* What the swept model, distant objects and missions cost the pilots. */
#include "analysis/assessment.h"
#include "generate/generator.h"
#include "io/pictures/sprite-file.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "timing.h"

static void play(gpointer level)
{
    skrov_assessment_free(
        skrov_assess(level, (SkrovAssessmentRequest){SKROV_ASSESS_FULL_GRADE}, NULL, NULL));
}

/* It takes long enough for one round to do. */
static double time_generating(SkrovPreset preset)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    skrov_settings_set_preset(settings, preset);
    g_autoptr(GTimer) timer = g_timer_new();
    for (const SkrovStyle *const *style = skrov_styles; *style; style++) {
        SkrovOrder order = {settings, *style, {1200, 700}, SKROV_USUAL_DIFFICULTY, 1};
        g_autoptr(SkrovGenerated) generated = skrov_generate(&order, NULL, NULL);
        g_assert_null(generated->shortfall);
    }
    return g_timer_elapsed(timer, NULL);
}

static void measure_swept(const char *name, const char *path)
{
    g_autoptr(SkrovLevel) exact = load_level_with(path, NULL, "spacerace");
    g_autoptr(SkrovLevel) swept = load_level_with(path, NULL, "swept");
    g_autofree char *what =
        g_strdup_printf("%s, a play-test in the swept model against the exact", name);
    bench_expect_cost(what, bench_compare((BenchJob){play, swept}, (BenchJob){play, exact}), 2.5);
}

/* The way runs along the bottom of a hall, and the objects drift high above it. */
static void measure_objects(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SkrovLevel) bare =
        filled_level((SkrovPoint){1200, 1400}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
    fill_rect(bare, (SkrovRect){0, 1380, 1200, 20}, (SkrovTexel){SKROV_BLACK});
    fill_rect(bare, (SkrovRect){60, 1380, 100, 4}, (SkrovTexel){SKROV_GREEN});
    fill_rect(bare, (SkrovRect){1000, 1380, 120, 4}, (SkrovTexel){SKROV_BLUE});
    fill_rect(bare, (SkrovRect){110, 1380, 1, 1}, (SkrovTexel){SKROV_RED});
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(bare->settings);
    g_autoptr(SkrovSprite) rock = skrov_sprite_load("builtin:rock", NULL);
    for (int32_t i = 0; i < 2000; i++) {
        SkrovObject *object = &skrov_settings_add_object(settings, rock)->physics;
        object->position.x = (float)g_rand_double_range(random, 50, 1150);
        object->position.y = (float)g_rand_double_range(random, 50, 600);
        object->velocity.x = (float)g_rand_double_range(random, -0.1, 0.1);
        object->damage_to_ship = 10;
    }
    g_autoptr(SkrovLevel) crowded = skrov_level_copy(bare);
    skrov_level_set_settings(crowded, settings);
    bench_expect_cost("a play-test with 2,000 objects far from the way, against none",
                      bench_compare((BenchJob){play, crowded}, (BenchJob){play, bare}), 4);
}

typedef struct {
    double seconds; /* that a whole play-test takes */
    double flight;  /* ticks, of the expert's typical landing */
} Cost;

/* `want` may be NULL. It takes long enough for one round to do. */
static Cost measure_cost(const SkrovLevel *level, const char *want)
{
    g_autoptr(GTimer) timer = g_timer_new();
    g_autoptr(SkrovScene) scene =
        skrov_scene_new_wanting(level, (const char *[]){want, NULL}, NULL);
    g_autoptr(SkrovAssessment) assessment = skrov_assessment_new_for_scene(scene, NULL);
    skrov_assessment_run(assessment, (SkrovAssessmentRequest){SKROV_ASSESS_FULL_GRADE}, NULL, NULL);
    return (Cost){g_timer_elapsed(timer, NULL),
                  assessment->playtest->pilots[SKROV_PILOT_EXPERT].median_ticks};
}

/* The room of a-dozen.png, with so many pickups strewn over it. */
static Cost measure_pickups(int32_t count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SkrovLevel) level = load_fixture_level("missions", "a-dozen.png", NULL, NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    const SkrovLevelObject *coin = skrov_settings_get_object(level->settings, 0);
    g_array_set_size(settings->objects, 0);
    for (int32_t i = 0; i < count; i++) {
        SkrovLevelObject *object = skrov_settings_add_object(settings, coin->sprite);
        object->behaviour = coin->behaviour;
        object->physics.body = coin->physics.body;
        object->physics.position.x = (float)g_rand_double_range(random, 200, 1200);
        object->physics.position.y = (float)g_rand_double_range(random, 100, 400);
    }
    skrov_level_set_settings(level, settings);
    return measure_cost(level, NULL);
}

static void measure_missions(void)
{
    g_autoptr(SkrovLevel) bare = load_fixture_level("missions", "collect.png", NULL, NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(bare->settings);
    g_array_set_size(settings->objects, 0);
    skrov_level_set_settings(bare, settings);
    Cost plain = measure_cost(bare, NULL);

    g_autofree char *path = fixture_path("missions", "missions.csv");
    g_autoptr(Csv) csv = csv_load(path);
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        if (!g_str_equal(csv_get(csv, row, "beatable"), "yes"))
            continue;
        const char *name = csv_get(csv, row, "level");
        const char *want = csv_get(csv, row, "want");
        g_autoptr(SkrovLevel) level = load_fixture_level("missions", name, NULL, NULL);
        Cost cost = measure_cost(level, *want ? want : NULL);
        g_autofree char *what =
            g_strdup_printf("%s, a play-test against a plain level's, for as long a flight", name);
        bench_expect_cost(
            what, (BenchTimes){cost.seconds, plain.seconds * cost.flight / plain.flight}, 3);
    }
    bench_expect_cost("a play-test with 24 pickups, against 12",
                      (BenchTimes){measure_pickups(24).seconds, measure_pickups(12).seconds}, 3);
}

int main(void)
{
    measure_missions();
    measure_swept("Mesa", "builtin:mesa-plain");
    measure_swept("Depot", "builtin:depot-plain");
    measure_objects();
    bench_expect_cost(
        "generating in each style in the swept model, against the exact",
        (BenchTimes){time_generating(SKROV_PRESET_SWEPT), time_generating(SKROV_PRESET_SPACERACE)},
        4);
    return bench_finish();
}
