/* The pilots on missions. */
#include "analysis/concerns.h"
#include "analysis/playtest/gentle.h"
#include "analysis/playtest/likeness.h"
#include "support/assertions.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"

enum {
    TRIES = 20
};

static const char *const presets[] = {"swept", "spacerace"};

static SkrovLevel *load(const char *name, const char *preset)
{
    g_autoptr(SkrovLevel) own = load_fixture_level("missions", name, NULL, NULL);
    SkrovLevel *level = load_fixture_level("missions", name, NULL, preset);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->rules.fuel_burn = own->settings->rules.fuel_burn;
    settings->rules.time_limit = own->settings->rules.time_limit;
    skrov_level_set_settings(level, settings);
    return level;
}

typedef void (*Change)(SkrovLevelObject *object);

/* Changes the object with this id. */
static SkrovLevel *load_changed(const char *name, const char *preset, const char *id, Change change)
{
    SkrovLevel *level = load(name, preset);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    change(&g_array_index(settings->objects, SkrovLevelObject,
                          skrov_settings_find_object(settings, id)));
    skrov_level_set_settings(level, settings);
    return level;
}

static SkrovReach *new_reach(const SkrovLevel *level, const char *want)
{
    g_autoptr(SkrovScene) scene =
        skrov_scene_new_wanting(level, (const char *[]){*want ? want : NULL, NULL}, NULL);
    return skrov_reach_new(scene, NULL, NULL, NULL);
}

static SkrovPlaytest *play(const SkrovLevel *level, const char *want)
{
    g_autoptr(SkrovReach) reach = new_reach(level, want);
    return skrov_playtest_new(reach, TRIES, 1, NULL, NULL);
}

/* With all the objects, as the window flies it. */
static bool wins(const SkrovScene *scene, const SkrovReplay *keys)
{
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight = skrov_flight_start(scene->world);
    for (guint i = 0; i < keys->len; i++)
        skrov_flight_step_full(&flight, objects, scene->world, keys->data[i], NULL);
    return skrov_scene_is_won(scene, &flight, objects);
}

static void assert_expert_lands(const SkrovLevel *level, const char *want)
{
    g_autoptr(SkrovReach) reach = new_reach(level, want);
    g_autoptr(SkrovWays) ways = skrov_ways_new(reach, NULL, NULL);
    SkrovPilot expert = {(float)skrov_pilots[SKROV_PILOT_EXPERT].skill, 1};
    g_autoptr(SkrovPractice) practice = skrov_practice_new((SkrovTrial){ways, 1}, expert);
    g_auto(SkrovResults) results = skrov_practice_fly(practice, TRIES);
    g_assert_cmpfloat(skrov_results_get_rate(&results), >=, 0.6);
    for (guint i = 0; i < TRIES / 4; i++) {
        const SkrovRun *run = results.runs->pdata[i];
        g_assert_cmpint(wins(ways->chart->scene, run->keys), ==, skrov_run_has_landed(run));
    }
}

static void test_the_expert_lands_every_example(void)
{
    if (skip_if_sanitized())
        return;
    g_autofree char *path = fixture_path("missions", "missions.csv");
    g_autoptr(Csv) csv = csv_load(path);
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        for (size_t i = 0;
             i < G_N_ELEMENTS(presets) && g_str_equal(csv_get(csv, row, "beatable"), "yes"); i++) {
            g_test_message("%s, %s", csv_get(csv, row, "level"), presets[i]);
            g_autoptr(SkrovLevel) level = load(csv_get(csv, row, "level"), presets[i]);
            assert_expert_lands(level, csv_get(csv, row, "want"));
        }
    }
}

static void send_round(SkrovLevelObject *orb)
{
    const SkrovVector points[] = {{760, 380}, {760, 100}, {560, 100}};
    skrov_level_object_set_path(orb, &(SkrovPath){points, 3, 0.7F, .loops = true});
}

static void shrink_into_corner(SkrovLevelObject *gem)
{
    gem->physics.position = (SkrovVector){40, 40};
    gem->physics.body.width = gem->physics.body.height = 6;
}

static void sweep_the_gap(SkrovLevelObject *saw)
{
    const SkrovVector points[] = {{590, 150}, {590, 380}};
    skrov_level_object_set_path(saw, &(SkrovPath){points, 2, 0.9F});
}

static void open_for_less(SkrovLevelObject *gate)
{
    gate->behaviour.open = 200;
    gate->behaviour.shut = 400;
}

static void test_the_expert_lands_similar_levels(void)
{
    static const struct {
        const char *level, *id;
        Change change;
    } cases[] = {
        {"fetch.png", "orb", send_round},
        {"collect.png", "gem-1", shrink_into_corner},
        {"patrol.png", "saw", sweep_the_gap},
        {"crusher.png", "gate", open_for_less},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases) * G_N_ELEMENTS(presets); i++) {
        g_test_message("%s, %s", cases[i / 2].level, presets[i % 2]);
        g_autoptr(SkrovLevel) level =
            load_changed(cases[i / 2].level, presets[i % 2], cases[i / 2].id, cases[i / 2].change);
        assert_expert_lands(level, "");
    }
}

static void open_briefly(SkrovLevelObject *gate)
{
    gate->behaviour.open = 60;
}

static void hold_briefly(SkrovLevelObject *lever)
{
    lever->behaviour.ticks = 150;
}

static void race_through_the_gap(SkrovLevelObject *saw)
{
    const SkrovVector points[] = {{590, 170}, {590, 360}};
    skrov_level_object_set_path(saw, &(SkrovPath){points, 2, 4});
}

static void test_trouble_names_the_door_or_the_patrol(void)
{
    static const struct {
        const char *level, *id;
        Change change;
        const char *title, *remedy;
    } cases[] = {
        {"crusher.png", "gate", open_briefly, "*door “gate”", "*cycle*"},
        {"timed-door.png", "lever", hold_briefly, "*door “gate”", "*switch*"},
        {"patrol.png", "saw", race_through_the_gap, "*patrol “saw”", "*patrol*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SkrovLevel) level =
            load_changed(cases[i].level, "swept", cases[i].id, cases[i].change);
        g_autoptr(SkrovPlaytest) playtest = play(level, "");
        g_assert_cmpint(playtest->difficulty, >, 55);
        g_assert_cmpstr(skrov_limit_name(playtest->limit), ==, "objects");
        g_autoptr(GArray) concerns = skrov_concerns_list(NULL, NULL, playtest);
        const SkrovConcern *worst = &g_array_index(concerns, SkrovConcern, 0);
        assert_matches(skrov_concern_get_title(worst), cases[i].title);
        assert_matches(skrov_concern_get_remedy(worst), cases[i].remedy);
    }
}

static void hold_barely_long_enough(SkrovLevelObject *lever)
{
    lever->behaviour.ticks = 240;
}

/* Whether it comes half way from the switch to the door, and then to the switch again. */
static bool goes_back(const SkrovRun *run)
{
    const SkrovVector lever = {250, 200};
    guint steps = 0;
    for (guint i = 0; i < run->poses->len; i++) {
        SkrovVector at = g_array_index(run->poses, SkrovRunPose, i).position;
        steps += steps % 2 ? at.x > 420 : vector_distance(at, lever) < 40;
    }
    return steps >= 3;
}

static void test_a_late_pilot_goes_back_to_the_switch(void)
{
    g_autoptr(SkrovLevel) level =
        load_changed("timed-door.png", "swept", "lever", hold_barely_long_enough);
    g_autoptr(SkrovPlaytest) playtest = play(level, "");
    guint second_chances = 0;
    for (guint i = 0; i < playtest->runs->len; i++)
        second_chances +=
            goes_back(playtest->runs->pdata[i]) && skrov_run_has_landed(playtest->runs->pdata[i]);
    g_assert_cmpuint(second_chances, >, 0);
}

static void test_each_bonus_has_its_own_difficulty(void)
{
    g_autoptr(SkrovLevel) level = load("two-pads.png", "swept");
    /* The shaft over the deep pad is left only a little wider than the ship. */
    fill_rect(level, (SkrovRect){850, 300, 28, 200}, (SkrovTexel){SKROV_BLACK});
    fill_rect(level, (SkrovRect){922, 300, 28, 200}, (SkrovTexel){SKROV_BLACK});
    g_autoptr(SkrovPlaytest) playtest = play(level, "");
    g_assert_cmpuint(playtest->bonuses->len, ==, 2);
    const SkrovBonusRating *near = &g_array_index(playtest->bonuses, SkrovBonusRating, 0);
    const SkrovBonusRating *deep = near + 1;
    g_assert_cmpstr(deep->name, ==, "deep-pad");
    g_assert_cmpint(deep->score, ==, 500);
    g_assert_true(near->has_way && deep->has_way);
    g_assert_cmpint(near->difficulty, <=, 10);
    g_assert_cmpint(deep->difficulty, >, near->difficulty + 10);
}

static void test_a_landing_without_what_is_wanted_does_not_count(void)
{
    g_autoptr(SkrovLevel) level = load("two-pads.png", "swept");
    g_autoptr(SkrovReach) near = new_reach(level, "near-pad");
    g_autoptr(SkrovReach) deep = new_reach(level, "deep-pad");
    g_autofree char *path = fixture_path("missions", "two-pads.keys");
    g_autoptr(SkrovReplay) keys = skrov_replay_load(path, NULL);
    g_autoptr(SkrovRun) won = skrov_run_replay(deep->poses->scene, keys, NULL);
    g_autoptr(SkrovRun) lost = skrov_run_replay(near->poses->scene, keys, NULL);
    g_assert_true(skrov_run_has_landed(won));
    g_assert_false(skrov_run_has_landed(lost));
    g_assert_cmpint(g_array_index(lost->mishaps, SkrovMishap, lost->mishaps->len - 1).cause, ==,
                    SKROV_CAUSE_MISSED);
}

static void test_a_gentle_landing_does_the_mission(void)
{
    static const char *const names[] = {"fetch.png", "race.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(SkrovLevel) level = load(names[i], "swept");
        g_autoptr(SkrovReach) reach = new_reach(level, "");
        g_autoptr(SkrovReplay) keys = skrov_find_gentle_landing(reach, 3, NULL);
        g_assert_nonnull(keys);
        g_assert_true(wins(reach->poses->scene, keys));
    }
}

static void test_fair_fuel_counts_the_cans(void)
{
    g_autoptr(SkrovLevel) level = load("fuel-cans.png", "swept");
    g_autoptr(SkrovReach) reach = new_reach(level, "");
    g_autoptr(SkrovWays) ways = skrov_ways_new(reach, NULL, NULL);
    SkrovTrial trial = {ways, 1, .only_ways = 1U << (ways->list->len - 1)};
    g_autoptr(SkrovPractice) practice = skrov_practice_new(trial, (SkrovPilot){75, 1});
    /* A single tank would have to last some 1,500 ticks of thrust, at a burn of under 0.1. */
    g_assert_cmpfloat(skrov_fair_limits_find(practice, TRIES).fuel_burn, >, 0.3);
}

static void test_testers_pace_is_found(void)
{
    g_autoptr(SkrovLevel) level = load("switch.png", "swept");
    g_autoptr(SkrovReach) reach = new_reach(level, "");
    g_autoptr(SkrovWays) ways = skrov_ways_new(reach, NULL, NULL);
    g_autoptr(SkrovPractice) practice =
        skrov_practice_new((SkrovTrial){ways, 77}, (SkrovPilot){60, 0.6F});
    g_auto(SkrovResults) testers = skrov_practice_fly(practice, 30);
    g_autofree SkrovLikeness *likeness = g_new0(SkrovLikeness, 1);
    skrov_likeness_add(likeness, (SkrovTrial){ways, 1}, testers.runs);
    g_assert_cmpfloat_with_epsilon(skrov_likeness_get_pilot(likeness).pace, 0.6, 0.2);
}

/* The shortest order is the switch, the gem and the door, for which the time is too short. */
static void test_a_gem_is_taken_before_a_timed_switch(void)
{
    g_autoptr(SkrovLevel) level = load("timed-door.png", "swept");
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    SkrovLevelObject *lever = skrov_settings_get_object(settings, 0);
    lever->behaviour.ticks = 400;
    SkrovLevelObject *gem = skrov_settings_add_object(settings, lever->sprite);
    gem->behaviour = skrov_behaviour_default(SKROV_ROLE_PICKUP);
    gem->physics.position = (SkrovVector){400, 60};
    skrov_level_set_settings(level, settings);
    assert_expert_lands(level, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mission-pilots/the-expert-lands-every-example",
                    test_the_expert_lands_every_example);
    g_test_add_func("/mission-pilots/the-expert-lands-similar-levels",
                    test_the_expert_lands_similar_levels);
    g_test_add_func("/mission-pilots/trouble-names-the-door-or-the-patrol",
                    test_trouble_names_the_door_or_the_patrol);
    g_test_add_func("/mission-pilots/each-bonus-has-its-own-difficulty",
                    test_each_bonus_has_its_own_difficulty);
    g_test_add_func("/mission-pilots/a-landing-without-what-is-wanted-does-not-count",
                    test_a_landing_without_what_is_wanted_does_not_count);
    g_test_add_func("/mission-pilots/a-gentle-landing-does-the-mission",
                    test_a_gentle_landing_does_the_mission);
    g_test_add_func("/mission-pilots/fair-fuel-counts-the-cans", test_fair_fuel_counts_the_cans);
    g_test_add_func("/mission-pilots/testers-pace-is-found", test_testers_pace_is_found);
    g_test_add_func("/mission-pilots/a-late-pilot-goes-back-to-the-switch",
                    test_a_late_pilot_goes_back_to_the_switch);
    g_test_add_func("/mission-pilots/a-gem-is-taken-before-a-timed-switch",
                    test_a_gem_is_taken_before_a_timed_switch);
    return g_test_run();
}
