/* What any rating must get right, on given levels and on random ones. */
#include "analysis/playtest/playtest.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"

enum {
    TOLERANCE = 8
};

static SkrovPlaytest *play(const SkrovLevel *level, uint32_t seed)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReach) reach = skrov_reach_new(scene, NULL, NULL, NULL);
    return skrov_playtest_new(reach, SKROV_PLAYTEST_RUNS, seed, NULL, NULL);
}

static SkrovPlaytest *play_fixture(GHashTable *played, const char *name)
{
    if (!g_hash_table_contains(played, name)) {
        g_autoptr(SkrovLevel) level = load_fixture_level("fairness", name, NULL, NULL);
        g_hash_table_insert(played, (gpointer)name, play(level, 1));
    }
    return g_hash_table_lookup(played, name);
}

static void test_given_levels(void)
{
    if (skip_if_sanitized())
        return;
    g_autofree char *path = fixture_path("fairness", "cases.csv");
    g_autoptr(Csv) csv = csv_load(path);
    g_autoptr(GHashTable) played =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)skrov_playtest_unref);
    g_assert_cmpuint(csv_get_row_count(csv), ==, 17);
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        const char *rule = csv_get(csv, row, "must_be");
        const SkrovPlaytest *own = play_fixture(played, csv_get(csv, row, "level"));
        g_test_message("%s: %d", csv_get(csv, row, "level"), own->difficulty);
        for (SkrovPilotKind pilot = 0; pilot < SKROV_PILOT_EXPERT; pilot++)
            g_assert_cmpfloat(skrov_results_get_rate(&own->pilots[SKROV_PILOT_EXPERT]), >=,
                              skrov_results_get_rate(&own->pilots[pilot]) - 0.08);
        if (g_str_equal(rule, "easy")) {
            g_assert_cmpint(own->difficulty, <=, 30);
            continue;
        }
        const SkrovPlaytest *other = play_fixture(played, csv_get(csv, row, "other"));
        g_assert_cmpint(own->difficulty, <=, other->difficulty + TOLERANCE);
        if (g_str_equal(rule, "the same as"))
            g_assert_cmpint(own->difficulty, >=, other->difficulty - TOLERANCE);
        if (g_str_equal(rule, "no slower than"))
            g_assert_cmpfloat(own->medals.gold, <=, 1.1 * other->medals.gold);
    }
}

/* Two halls with a crooked tunnel between them, under a loft that leads nowhere. */
typedef struct {
    int32_t gap, first_y, second_y, pad;
    bool is_swept;
    /* What must make no difference. */
    SkrovPoint shift;
    bool is_mirrored, has_far_rock;
} Layout;

static void fill(SkrovLevel *level, const Layout *layout, SkrovRect rect, SkrovPixel colour)
{
    rect.x = layout->shift.x + (layout->is_mirrored ? 720 - rect.x - rect.width : rect.x);
    rect.y += layout->shift.y;
    fill_rect(level, rect, (SkrovTexel){colour});
}

static int32_t rate(Layout layout, uint32_t seed)
{
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){724, 604}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    int32_t top = MIN(layout.first_y, layout.second_y);
    fill(level, &layout, (SkrovRect){10, 10, 200, 580}, SKROV_WHITE);
    fill(level, &layout, (SkrovRect){500, 320, 210, 270}, SKROV_WHITE);
    fill(level, &layout, (SkrovRect){10, 10, 700, 200}, SKROV_WHITE);
    fill(level, &layout, (SkrovRect){210, layout.first_y, 160, layout.gap}, SKROV_WHITE);
    fill(level, &layout,
         (SkrovRect){310, top, 90, ABS(layout.first_y - layout.second_y) + layout.gap},
         SKROV_WHITE);
    fill(level, &layout, (SkrovRect){340, layout.second_y, 160, layout.gap}, SKROV_WHITE);
    fill(level, &layout, (SkrovRect){50, 586, 100, 4}, SKROV_GREEN);
    fill(level, &layout, (SkrovRect){605 - layout.pad / 2, 586, layout.pad, 4}, SKROV_BLUE);
    fill(level, &layout, (SkrovRect){100, 586, 1, 1}, SKROV_RED);
    if (layout.has_far_rock)
        fill(level, &layout, (SkrovRect){400, 80, 120, 50}, SKROV_BLACK);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_settings_set_preset(settings,
                              layout.is_swept ? SKROV_PRESET_SWEPT : SKROV_PRESET_SPACERACE);
    skrov_level_set_settings(level, settings);
    g_autoptr(SkrovPlaytest) playtest = play(level, seed);
    g_test_message("gap %d, pad %d: %d", layout.gap, layout.pad, playtest->difficulty);
    return playtest->difficulty;
}

static void test_random_level(gconstpointer seed)
{
    if (skip_if_sanitized())
        return;
    g_autoptr(GRand) random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    Layout plain = {g_rand_int_range(random, 41, 54), g_rand_int_range(random, 350, 480),
                    g_rand_int_range(random, 350, 480), g_rand_int_range(random, 40, 90),
                    GPOINTER_TO_UINT(seed) % 2};
    int32_t difficulty = rate(plain, 1);
    g_assert_cmpint(ABS(rate(plain, 2) - difficulty), <=, TOLERANCE);
    Layout changed[] = {plain, plain, plain, plain};
    changed[0].shift = (SkrovPoint){1, 1};
    changed[1].is_mirrored = true;
    changed[2].has_far_rock = true;
    changed[3].pad += 60;
    for (size_t i = 0; i < G_N_ELEMENTS(changed); i++) {
        int32_t rise = rate(changed[i], 1) - difficulty;
        g_assert_cmpint(changed[i].pad > plain.pad ? rise : ABS(rise), <=, TOLERANCE);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fairness/levels-whose-rating-anyone-can-predict", test_given_levels);
    for (guint seed = 1; seed <= (g_test_thorough() ? 30 : 2); seed++) {
        g_autofree char *name = g_strdup_printf("/fairness/what-makes-no-difference/%u", seed);
        g_test_add_data_func(name, GUINT_TO_POINTER(seed), test_random_level);
    }
    return g_test_run();
}
