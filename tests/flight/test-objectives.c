#include "flight/landing.h"
#include "flight/objectives.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/scenes.h"

static SkrovTimeline *fly(const char *name, const char *keys_name)
{
    g_autofree char *keys_path = fixture_path("missions", keys_name);
    g_autoptr(SkrovLevel) level = load_fixture_level("missions", name, NULL, NULL);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovReplay) keys = skrov_replay_load(keys_path, NULL);
    SkrovTimeline *timeline = skrov_timeline_new(scene, NULL);
    skrov_timeline_queue(timeline, keys);
    return timeline;
}

static char *dup_next(const SkrovMoment *moment)
{
    SkrovWaypoint next;
    return skrov_moment_find_next(moment, &next) ? skrov_moment_dup_name(moment, next.object)
                                                 : NULL;
}

/* Each thing that is said during the flight, once for each time that it is said anew. */
static void assert_said(const char *name, const char *keys, char *(*describe)(const SkrovMoment *),
                        const char *expected)
{
    g_autoptr(SkrovTimeline) timeline = fly(name, keys);
    g_autoptr(GString) said = g_string_new(NULL);
    do {
        g_autofree char *text = describe(skrov_timeline_get_present(timeline));
        if (text && !g_str_has_suffix(said->str, text))
            g_string_append_printf(said, "/%s", text);
    } while (skrov_timeline_play(timeline));
    g_assert_cmpstr(said->str, ==, expected);
}

static void test_points_to_each_objective_in_turn(void)
{
    assert_said("race.png", "race.keys", dup_next, "/ring-1/ring-2/ring-3");
    assert_said("fetch.png", "fetch.keys", dup_next, "/orb/the goal");
    assert_said("two-keys.png", "two-keys.keys", dup_next, "/first-key/second-key/the goal");
    assert_said("patrol.png", "patrol.keys", dup_next, "");
}

static void test_says_why_a_flight_was_not_won(void)
{
    assert_said("fetch.png", "fetch-cheat.keys", skrov_describe_failed_landing,
                "/The goal does not count yet. Still to do: orb");
    g_autoptr(SkrovTimeline) timeline = fly("switch.png", "switch-cheat.keys");
    skrov_timeline_seek(timeline, UINT32_MAX);
    g_autofree char *end = skrov_describe_end(skrov_timeline_get_present(timeline));
    g_assert_true(g_str_has_suffix(end, "gate was shut"));
}

static void test_rewinds_the_tally(void)
{
    g_autoptr(SkrovTimeline) timeline = fly("collect.png", "collect.keys");
    skrov_timeline_seek(timeline, UINT32_MAX);
    g_assert_cmpuint(skrov_moment_get_tally(skrov_timeline_get_present(timeline)).required.done, ==,
                     3);
    skrov_timeline_seek(timeline, 1);
    g_autofree char *missing = skrov_moment_dup_missing(skrov_timeline_get_present(timeline));
    g_assert_cmpstr(missing, ==, "gem-1, gem-2, gem-3");
}

static void test_an_edit_keeps_what_is_done(void)
{
    g_autoptr(SkrovTimeline) timeline = fly("collect.png", "collect.keys");
    while (skrov_timeline_get_present(timeline)->flight.missing > 2)
        g_assert_true(skrov_timeline_play(timeline));
    g_autoptr(SkrovLevel) level =
        skrov_level_copy(skrov_timeline_get_present(timeline)->scene->level);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    SkrovLevelObject *taken = skrov_settings_get_object(settings, 0);
    taken->physics.position.x += 100;
    taken->behaviour.score = 7;
    g_array_remove_index(settings->objects, 1);
    skrov_level_set_settings(level, settings);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    skrov_timeline_set_scene(timeline, scene);
    skrov_timeline_seek(timeline, UINT32_MAX);
    const SkrovFlight *end = &skrov_timeline_get_present(timeline)->flight;
    g_assert_cmpint(end->outcome, ==, SKROV_OUTCOME_LANDED);
    g_assert_cmpint(end->score, ==, 107);

    /* A start from before the edit, as when a flight from the probe is flown again. */
    g_autoptr(SkrovMoment) again = skrov_moment_new(scene, &(SkrovFlight){.missing = 3});
    g_assert_cmpuint(again->flight.missing, ==, 2);
}

static void test_an_edited_patrol_keeps_time(void)
{
    g_autoptr(SkrovTimeline) timeline = fly("patrol.png", "patrol.keys");
    skrov_timeline_seek(timeline, 100);
    g_autoptr(SkrovLevel) level =
        skrov_level_copy(skrov_timeline_get_present(timeline)->scene->level);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    skrov_level_object_set_path(skrov_settings_get_object(settings, 0),
                                &(SkrovPath){(SkrovVector[]){{500, 50}, {900, 50}}, 2, .speed = 2});
    skrov_level_set_settings(level, settings);
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    skrov_timeline_set_scene(timeline, scene);
    assert_near(skrov_timeline_get_present(timeline)->objects[0].position, 700, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/objectives/points-to-each-objective-in-turn",
                    test_points_to_each_objective_in_turn);
    g_test_add_func("/objectives/says-why-a-flight-was-not-won",
                    test_says_why_a_flight_was_not_won);
    g_test_add_func("/objectives/rewinds-the-tally", test_rewinds_the_tally);
    g_test_add_func("/objectives/an-edit-keeps-what-is-done", test_an_edit_keeps_what_is_done);
    g_test_add_func("/objectives/an-edited-patrol-keeps-time", test_an_edited_patrol_keeps_time);
    return g_test_run();
}
