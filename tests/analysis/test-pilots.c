/* The pilots' ways and manners, their likeness to people, and the medals. */
#include "analysis/assessment.h"
#include "analysis/pilot/look-ahead.h"
#include "analysis/playtest/likeness.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/levels.h"

static SkrovAssessment *assess(const SkrovLevel *level, SkrovAssessmentParts parts)
{
    return skrov_assess(level, (SkrovAssessmentRequest){parts, .runs = 60, 1}, NULL, NULL);
}

static SkrovLevel *load_ladder(const char *name)
{
    return load_fixture_level("ladders", name, "../conformance/dart.png", NULL);
}

static const SkrovWayReport *get_report(const SkrovPlaytest *playtest, guint way)
{
    return &g_array_index(playtest->reports, SkrovWayReport, way);
}

static void test_a_short_cut_is_for_those_who_can(void)
{
    g_autoptr(SkrovLevel) level = load_fixture_level("fairness", "block.png", NULL, NULL);
    g_autoptr(SkrovAssessment) closed = assess(level, SKROV_ASSESS_FULL_GRADE);
    g_assert_cmpuint(closed->playtest->reports->len, ==, 1);

    fill_rect(level, (SkrovRect){260, 740, 280, 62}, (SkrovTexel){SKROV_WHITE});
    g_autoptr(SkrovAssessment) open = assess(level, SKROV_ASSESS_FULL_GRADE);
    const SkrovPlaytest *playtest = open->playtest;
    g_assert_cmpuint(playtest->reports->len, ==, 2);
    bool is_first_short = get_report(playtest, 0)->way->length < 800;
    const SkrovWayReport *short_cut = get_report(playtest, !is_first_short);
    const SkrovWayReport *detour = get_report(playtest, is_first_short);
    g_assert_cmpfloat(detour->way->length, >, 2 * short_cut->way->length);
    g_assert_true(detour->is_taken[SKROV_PILOT_NOVICE] && !short_cut->is_taken[SKROV_PILOT_NOVICE]);
    g_assert_true(short_cut->is_taken[SKROV_PILOT_EXPERT]);
    g_assert_cmpuint(short_cut->pilots[SKROV_PILOT_NOVICE].runs->len, >=, 20);
    g_assert_cmpfloat(playtest->medals.gold, <, 0.6 * closed->playtest->medals.gold);
}

static void test_the_limit_is_named(void)
{
    if (skip_if_sanitized())
        return;
    g_autoptr(SkrovLevel) narrow = load_ladder("gap-4.png");
    g_autoptr(SkrovLevel) thirsty = load_ladder("fuel-5.png");
    g_autoptr(SkrovLevel) late = load_ladder("fuel-1.png");
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(late->settings);
    settings->rules.time_limit = 700;
    skrov_level_set_settings(late, settings);
    const SkrovLevel *const levels[] = {narrow, thirsty, late};
    const char *const limits[] = {"walls", "fuel", "time"};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(SkrovAssessment) assessment = assess(levels[i], SKROV_ASSESS_FULL_GRADE);
        g_assert_cmpstr(skrov_limit_name(assessment->playtest->limit), ==, limits[i]);
    }
}

static void test_an_empty_room_has_no_limit(void)
{
    g_autoptr(SkrovLevel) level =
        load_fixture_level("fairness", "weak-thrust-swept.png", NULL, "swept");
    g_autoptr(SkrovAssessment) assessment = assess(level, SKROV_ASSESS_FULL_GRADE);
    g_assert_cmpint(assessment->playtest->limit, ==, SKROV_LIMIT_NONE);
}

static void test_a_drifting_ship_lands_on_a_ceiling(void)
{
    g_autoptr(SkrovLevel) level =
        load_fixture_level("fairness", "weak-thrust-exact.png", NULL, "drift");
    fill_rect(level, (SkrovRect){500, 470, 280, 30}, (SkrovTexel){SKROV_BLACK});
    fill_rect(level, (SkrovRect){600, 16, 120, 6}, (SkrovTexel){SKROV_BLUE});
    g_autoptr(SkrovAssessment) assessment = assess(level, SKROV_ASSESS_FULL_GRADE);
    g_assert_cmpuint(assessment->playtest->pilots[SKROV_PILOT_EXPERT].landed, >=, 58);
}

static void test_pilots_hurry_under_a_time_limit(void)
{
    if (skip_if_sanitized())
        return;
    g_autoptr(SkrovLevel) level =
        load_fixture_level("fairness", "long-hall-on-a-tank.png", NULL, "tutorial");
    g_autoptr(SkrovAssessment) at_ease = assess(level, SKROV_ASSESS_FULL_GRADE);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->rules.time_limit = (int32_t)(0.85 * at_ease->playtest->medals.gold);
    skrov_level_set_settings(level, settings);
    g_autoptr(SkrovAssessment) pressed = assess(level, SKROV_ASSESS_FULL_GRADE);
    g_assert_cmpfloat(skrov_results_get_rate(&pressed->playtest->pilots[SKROV_PILOT_EXPERT]), >,
                      0.8);
}

static void test_luck_is_not_called_easy(void)
{
    g_autoptr(SkrovLevel) level = load_ladder("gap-1.png");
    g_autoptr(SkrovAssessment) assessment = assess(level, SKROV_ASSESS_FULL_GRADE);
    SkrovTrial trial = {assessment->playtest->ways, 1};
    g_assert_cmpint(assessment->playtest->difficulty, <=, 30);
    const SkrovScore chancy[] = {{25, 60, 45}, {50, 60, 45}, {75, 60, 45}};
    g_assert_cmpstr(skrov_difficulty_describe(skrov_difficulty_find(trial, chancy, 3).value), ==,
                    "Moderate");
}

static void test_known_pilots_are_recovered(void)
{
    if (skip_if_sanitized())
        return;
    static const SkrovPilot pilots[] = {{20, 0.6F}, {30, 1.6F}, {50, 1}, {75, 0.6F}, {80, 1.6F}};
    g_autoptr(SkrovLevel) level = load_ladder("gap-3.png");
    g_autoptr(SkrovAssessment) assessment = assess(level, SKROV_ASSESS_CHECKS);
    g_autoptr(SkrovWays) ways = skrov_ways_new(assessment->reach, NULL, NULL);
    for (uint32_t i = 0; i < G_N_ELEMENTS(pilots) * (g_test_thorough() ? 10 : 1); i++) {
        SkrovPilot known = pilots[i % G_N_ELEMENTS(pilots)];
        g_autoptr(SkrovPractice) practice = skrov_practice_new((SkrovTrial){ways, 1000 + i}, known);
        g_auto(SkrovResults) flights = skrov_practice_fly(practice, 30);
        g_autofree SkrovLikeness *likeness = g_new0(SkrovLikeness, 1);
        skrov_likeness_add(likeness, (SkrovTrial){ways, 1}, flights.runs);
        SkrovPilot found = skrov_likeness_get_pilot(likeness);
        g_test_message("%g at %g: %g at %g", known.skill, known.pace, found.skill, found.pace);
        g_assert_cmpfloat_with_epsilon(found.skill, known.skill, 15);
        g_assert_cmpfloat_with_epsilon(logf(found.pace / known.pace), 0, 0.3);
    }
}

static const SkrovFinding *check_medals(SkrovAssessment **assessment, SkrovLevel *level,
                                        SkrovMedals medals)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->medals = medals;
    skrov_level_set_settings(level, settings);
    g_clear_pointer(assessment, skrov_assessment_free);
    *assessment = assess(level, SKROV_ASSESS_CHECKS);
    return skrov_analysis_find((*assessment)->analysis, "unfit-medals");
}

static void test_unfit_medals_are_noticed(void)
{
    g_autoptr(SkrovLevel) closed = load_fixture_level("fairness", "block.png", NULL, NULL);
    g_autoptr(SkrovLevel) open = skrov_level_copy(closed);
    fill_rect(open, (SkrovRect){260, 680, 280, 170}, (SkrovTexel){SKROV_WHITE});
    g_autoptr(SkrovAssessment) assessment = assess(closed, SKROV_ASSESS_FULL_GRADE);
    SkrovMedals slow = assessment->playtest->medals;
    g_autoptr(SkrovAssessment) other = assess(open, SKROV_ASSESS_FULL_GRADE);
    SkrovMedals fast = other->playtest->medals;

    g_assert_null(check_medals(&assessment, closed, slow));
    g_assert_null(check_medals(&assessment, open, fast));
    g_assert_null(check_medals(&assessment, open, (SkrovMedals){.bronze = slow.bronze}));
    assert_matches(check_medals(&assessment, open, slow)->message,
                   "Nearly every landing wins gold*");
    assert_matches(check_medals(&assessment, closed, fast)->message,
                   "Gold needs a landing within*");
    assert_matches(
        check_medals(&assessment, open, (SkrovMedals){fast.gold, fast.gold - 1})->message,
        "Silver can never be won*");
    assert_matches(check_medals(&assessment, open, (SkrovMedals){7200})->message,
                   "Every landing wins gold*");
}

/* A try leaves out the objects that are far away, which must change nothing. */
static void test_tries_among_objects_are_ordinary_replays(void)
{
    g_autoptr(SkrovLevel) level = load_level("builtin:asteroids");
    g_autoptr(SkrovAssessment) assessment = assess(level, SKROV_ASSESS_FULL_GRADE);
    const SkrovScene *scene = assessment->scene;
    uint32_t harmed = 0;
    for (guint i = 0; i < assessment->playtest->runs->len; i++) {
        const SkrovRun *run = assessment->playtest->runs->pdata[i];
        g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
        SkrovFlight flight = skrov_flight_start(scene->world);
        for (guint tick = 0; tick < run->keys->len; tick++)
            skrov_flight_step_full(&flight, objects, scene->world, run->keys->data[tick], NULL);
        g_assert_cmpmem(&flight.position, sizeof flight.position, &run->end.position,
                        sizeof flight.position);
        g_assert_cmpfloat(flight.shield, ==, run->end.shield);
        harmed += run->mishaps->len > 0;
    }
    g_assert_cmpuint(harmed, >, 10);
}

static void test_every_processor_weighs_alike(void)
{
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2")) {
        g_test_skip("needs AVX2");
        return;
    }
    g_autoptr(SkrovLevel) level = load_ladder("well-3.png");
    g_autoptr(SkrovAssessment) assessment = assess(level, SKROV_ASSESS_CHECKS);
    g_autoptr(SkrovWays) ways = skrov_ways_new(assessment->reach, NULL, NULL);
    g_autoptr(GPtrArray) courses = skrov_pilot_plan_courses(
        ways->chart, ways->list->pdata[0], skrov_skill_get(50), (SkrovManner){1, 0.1F});
    const SkrovCourse *course = courses->pdata[0];
    SkrovGesture gestures[SKROV_OPTIONS];
    for (int32_t i = 0; i < SKROV_OPTIONS; i++)
        gestures[i] =
            (SkrovGesture){{{0, (float)(5 * i - 40), 60}, {(float)(i % 3), (float)i, 20}}};
    for (int32_t point = 0; point < course->leg->count; point++) {
        const SkrovCoursePoint *at = &course->points[point];
        SkrovSituation situation = {course,
                                    {at->position, vector_scale(at->direction, at->speed)},
                                    0.03F,
                                    point,
                                    skrov_leg_get_length(course->leg),
                                    true,
                                    .landing_range = 0.03F,
                                    1};
        float portable[SKROV_OPTIONS];
        float wide[SKROV_OPTIONS];
        skrov_look_ahead_portable(&situation, gestures, portable);
        skrov_look_ahead_avx2(&situation, gestures, wide);
        g_assert_cmpmem(portable, sizeof portable, wide, sizeof wide);
        g_assert_cmpfloat(portable[0], !=, portable[SKROV_OPTIONS - 1]);
    }
#else
    g_test_skip("needs x86-64");
#endif
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pilots/a-short-cut-is-for-those-who-can",
                    test_a_short_cut_is_for_those_who_can);
    g_test_add_func("/pilots/the-limit-is-named", test_the_limit_is_named);
    g_test_add_func("/pilots/they-hurry-under-a-time-limit", test_pilots_hurry_under_a_time_limit);
    g_test_add_func("/pilots/luck-is-not-called-easy", test_luck_is_not_called_easy);
    g_test_add_func("/pilots/unfit-medals-are-noticed", test_unfit_medals_are_noticed);
    g_test_add_func("/pilots/tries-among-objects-are-ordinary-replays",
                    test_tries_among_objects_are_ordinary_replays);
    g_test_add_func("/pilots/every-processor-weighs-alike", test_every_processor_weighs_alike);
    g_test_add_func("/pilots/known-pilots-are-recovered", test_known_pilots_are_recovered);
    g_test_add_func("/pilots/an-empty-room-has-no-limit", test_an_empty_room_has_no_limit);
    g_test_add_func("/pilots/a-drifting-ship-lands-on-a-ceiling",
                    test_a_drifting_ship_lands_on_a_ceiling);
    return g_test_run();
}
