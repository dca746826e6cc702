#include "analysis/playtest/gentle.h"
#include "analysis/playtest/people.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/scratch.h"

enum {
    RUNS = 60
};

static SkrovLevel *load(const char *folder, const char *name)
{
    return load_fixture_level(folder, name, "../conformance/dart.png", NULL);
}

static SkrovPlaytest *play(const SkrovLevel *level, uint32_t runs, uint32_t seed)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReach) reach = skrov_reach_new(scene, NULL, NULL, NULL);
    return skrov_playtest_new(reach, runs, seed, NULL, NULL);
}

static double get_rate(const SkrovPlaytest *playtest, SkrovPilotKind pilot)
{
    return skrov_results_get_rate(&playtest->pilots[pilot]);
}

/* With the places of ladders.csv where the trouble is on the last two rungs. */
static const struct Ladder {
    const char *name;
    SkrovRect trouble[2];
} ladders[] = {
    {"fuel"},
    {"gap", {{280, 120, 330, 160}, {280, 124, 330, 152}}},
    {"well", {{402, 240, 136, 380}, {406, 240, 128, 380}}},
};

static void test_ladder(gconstpointer data)
{
    if (skip_if_sanitized())
        return;
    const struct Ladder *ladder = data;
    int32_t rungs[5];
    for (int32_t i = 0; i < 5; i++) {
        g_autofree char *name = g_strdup_printf("%s-%d.png", ladder->name, i + 1);
        g_autoptr(SkrovLevel) level = load("ladders", name);
        g_autoptr(SkrovPlaytest) playtest = play(level, RUNS, 1);
        rungs[i] = playtest->difficulty;
        g_assert_cmpint(rungs[i], >=, rungs[MAX(i - 1, 0)] - 3);
        for (SkrovPilotKind pilot = 1; pilot < SKROV_N_PILOTS; pilot++)
            g_assert_cmpfloat(get_rate(playtest, pilot), >=, get_rate(playtest, pilot - 1) - 0.1);
        if (i >= 3 && ladder->trouble[0].width > 0) {
            SkrovPoint worst = g_array_index(playtest->hotspots, SkrovHotspot, 0).position;
            g_assert_true(skrov_rect_contains(ladder->trouble[i - 3], worst.x, worst.y));
        }
    }
    g_assert_cmpint(rungs[4] - rungs[0], >=, 40);
    g_assert_cmpint(rungs[2], >, rungs[0]);
}

static void test_experts_land_long_courses_but_not_tight_tubes(void)
{
    if (skip_if_sanitized())
        return;
    const char *courses[] = {"winding.png", "maze.png", "around.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(courses); i++) {
        g_autoptr(SkrovLevel) level = load("courses", courses[i]);
        g_autoptr(SkrovPlaytest) playtest = play(level, 20, 1);
        g_assert_cmpfloat(get_rate(playtest, SKROV_PILOT_EXPERT), >=, 0.75);
    }
    const char *tubes[] = {"tube-2-short.png", "tube-2-long.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(tubes); i++) {
        g_autoptr(SkrovLevel) level = load("tubes", tubes[i]);
        g_autoptr(SkrovPlaytest) playtest = play(level, 20, 1);
        g_assert_cmpint(playtest->difficulty, >=, 85);
    }
}

static void test_an_open_level_is_easy_under_other_rules(void)
{
    if (skip_if_sanitized())
        return;
    g_autoptr(SkrovLevel) level = load("ladders", "gap-1.png");
    g_autoptr(SkrovSettings) strong = skrov_settings_copy(level->settings);
    strong->rules.thrust = 0.1F;
    skrov_level_set_settings(level, strong);
    g_autoptr(SkrovPlaytest) thrusting = play(level, RUNS, 1);
    g_assert_cmpint(thrusting->difficulty, <=, 30);

    g_autoptr(SkrovLevel) weightless =
        load_fixture_level("ladders", "gap-1.png", "../conformance/dart.png", "drift");
    g_autoptr(SkrovPlaytest) drifting = play(weightless, RUNS, 1);
    g_assert_cmpint(drifting->difficulty, <=, 30);
}

typedef struct {
    bool left_start, on_goal;
} Touches;

static void check_contact(const SkrovContact *contact, void *data)
{
    Touches *touches = data;
    g_assert_false(contact->cell & SKROV_CELL_HARMFUL);
    if (touches->left_start)
        g_assert_cmpfloat(hypotf(contact->velocity_before.x, contact->velocity_before.y), <=, 0.5);
    touches->on_goal |= touches->left_start;
}

static void assert_lands_gently(const SkrovReach *reach)
{
    g_autoptr(SkrovReplay) keys = skrov_find_gentle_landing(reach, 3, NULL);
    g_assert_nonnull(keys);
    const SkrovWorld *world = reach->poses->scene->world;
    SkrovFlight flight = skrov_flight_start(world);
    Touches touches = {0};
    uint32_t ticks_on_goal = 0;
    for (guint i = 0; i < keys->len; i++) {
        skrov_flight_step_full(&flight, NULL, world, keys->data[i],
                               &(SkrovObserver){.contact = check_contact, .data = &touches});
        touches.left_start |= flight.thrusting;
        ticks_on_goal += touches.on_goal;
    }
    g_assert_cmpint(flight.outcome, ==, SKROV_OUTCOME_LANDED);
    g_assert_cmpuint(ticks_on_goal, <=, 30);
}

static void test_the_real_levels_are_for_beginners(void)
{
    const char *names[] = {"level01.png", "level02.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = test_data_path_or_skip("spacerace", names[i]);
        g_autofree char *ship = test_data_path("spacerace", "ship.png");
        if (!path)
            return;
        g_autoptr(SkrovLevel) level = load_level_with(path, ship, NULL);
        g_autoptr(SkrovPlaytest) playtest = play(level, RUNS, 1);
        g_assert_cmpint(playtest->difficulty, <=, 45);
        g_assert_cmpfloat(get_rate(playtest, SKROV_PILOT_AVERAGE), >=, 0.8);
        assert_lands_gently(playtest->reach);
    }
}

static void test_a_gentle_landing_touches_only_the_goal(void)
{
    g_autoptr(SkrovLevel) level = load("ladders", "gap-4.png");
    g_autoptr(SkrovPlaytest) playtest = play(level, 1, 1);
    assert_lands_gently(playtest->reach);
}

static void test_every_run_is_a_replay_that_hands_could_make(void)
{
    g_autoptr(SkrovLevel) level = load("ladders", "gap-4.png");
    g_autoptr(SkrovPlaytest) playtest = play(level, 10, 1);
    g_autoptr(SkrovPlaytest) again = play(level, 10, 1);
    for (guint i = 0; i < playtest->runs->len; i++) {
        const SkrovRun *run = playtest->runs->pdata[i];
        const SkrovRun *twin = again->runs->pdata[i];
        g_assert_cmpmem(run->keys->data, run->keys->len, twin->keys->data, twin->keys->len);
        SkrovFlight flight = skrov_flight_start(playtest->scene->world);
        guint last_change = 0;
        for (guint tick = 0; tick < run->keys->len; tick++) {
            skrov_flight_step(&flight, playtest->scene->world, run->keys->data[tick]);
            if (run->keys->data[tick] == (tick ? run->keys->data[tick - 1] : SKROV_KEY_NONE))
                continue;
            g_assert_cmpuint(tick, >=, MAX(last_change + 3, 12));
            last_change = tick;
        }
        g_assert_cmpint(flight.outcome, ==, run->end.outcome);
        g_assert_cmpuint(flight.ticks, ==, run->end.ticks);
    }
}

static void test_fair_limits_keep_nine_landings_in_ten(void)
{
    if (skip_if_sanitized())
        return;
    g_autoptr(SkrovLevel) level = load("ladders", "gap-2.png");
    g_autoptr(SkrovPlaytest) open = play(level, SKROV_PLAYTEST_RUNS, 1);
    g_assert_false(skrov_playtest_has_fair_limits(open));
    g_assert_cmpint(open->medals.gold, <, open->medals.silver);
    g_assert_cmpint(open->medals.silver, <, open->medals.bronze);

    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->rules.time_limit = open->fair.time_limit;
    settings->rules.fuel_burn = open->fair.fuel_burn;
    skrov_level_set_settings(level, settings);
    g_autoptr(SkrovPlaytest) limited = play(level, SKROV_PLAYTEST_RUNS, 2);
    g_assert_true(skrov_playtest_has_fair_limits(limited));
    double kept = get_rate(limited, SKROV_PILOT_NOVICE) / get_rate(open, SKROV_PILOT_NOVICE);
    g_assert_cmpfloat(kept, >=, 0.82);
    g_assert_cmpfloat(kept, <=, 0.98);
}

static void test_people_are_sorted_and_likened_to_a_skill(void)
{
    g_autoptr(SkrovLevel) level = load("ladders", "gap-4.png");
    g_autoptr(SkrovLevel) other = load("ladders", "gap-1.png");
    g_autoptr(SkrovPlaytest) playtest = play(level, 40, 7);
    g_autoptr(GPtrArray) made = skrov_recordings_new();
    const SkrovResults *average = &playtest->pilots[SKROV_PILOT_AVERAGE];
    const SkrovRun *run = NULL;
    for (guint i = 0; i < average->runs->len; i++) {
        run = average->runs->pdata[i];
        g_ptr_array_add(made, skrov_recording_new(level, "gap", run->keys, &run->end));
    }
    g_assert_nonnull(run);
    /* From another version of the level, but it ends as it did. */
    g_ptr_array_add(made, skrov_recording_new(other, "gap", run->keys, &run->end));
    g_ptr_array_add(made, skrov_recording_new(other, "cave", run->keys, &run->end));
    g_ptr_array_add(made, skrov_recording_new(level, "gap", run->keys, &(SkrovFlight){0}));

    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *path = g_build_filename(scratch_get_folder(scratch), "all.flights", NULL);
    g_autofree char *text =
        skrov_recordings_format((const SkrovRecording *const *)made->pdata, made->len);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    g_autoptr(GPtrArray) loaded = skrov_recordings_new();
    g_assert_true(skrov_recordings_load(loaded, path, NULL, NULL, NULL));

    g_autoptr(SkrovPeople) people = skrov_people_new(playtest, loaded, "gap", NULL, NULL);
    g_assert_cmpuint(people->results.runs->len, ==, 41);
    g_assert_cmpuint(people->results.landed, ==,
                     average->landed + (run->end.outcome == SKROV_OUTCOME_LANDED));
    g_assert_cmpuint(people->flagged, ==, 1);
    g_assert_cmpuint(people->skipped, ==, 1);
    g_assert_cmpint(ABS((int32_t)people->pilot.skill - 50), <=, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(ladders); i++) {
        g_autofree char *name = g_strconcat("/playtest/ladder-gets-harder/", ladders[i].name, NULL);
        g_test_add_data_func(name, &ladders[i], test_ladder);
    }
    g_test_add_func("/playtest/experts-land-long-courses-but-not-tight-tubes",
                    test_experts_land_long_courses_but_not_tight_tubes);
    g_test_add_func("/playtest/the-real-levels-are-for-beginners",
                    test_the_real_levels_are_for_beginners);
    g_test_add_func("/playtest/a-gentle-landing-touches-only-the-goal",
                    test_a_gentle_landing_touches_only_the_goal);
    g_test_add_func("/playtest/every-run-is-a-replay-that-hands-could-make",
                    test_every_run_is_a_replay_that_hands_could_make);
    g_test_add_func("/playtest/fair-limits-keep-nine-landings-in-ten",
                    test_fair_limits_keep_nine_landings_in_ten);
    g_test_add_func("/playtest/people-are-sorted-and-likened-to-a-skill",
                    test_people_are_sorted_and_likened_to_a_skill);
    g_test_add_func("/playtest/an-open-level-is-easy-under-other-rules",
                    test_an_open_level_is_easy_under_other_rules);
    return g_test_run();
}
