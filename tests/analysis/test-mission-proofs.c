/* Checks and proofs of missions. A proof is judged by flying its keys with the physics alone. */
#include "analysis/assessment.h"
#include "support/assertions.h"
#include "support/csv.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/scratch.h"

enum {
    AMPLE_SECONDS = 100,
    ROOM = 420, /* with its wall */
};

#define BOX(width, height) \
    "\"body\": {\"shape\": \"box\", \"width\": " #width ", \"height\": " #height "}"
#define GATE(id, x) \
    "{\"id\": \"" id "\", \"role\": \"door\", \"x\": " #x ", \"y\": 200, " BOX(12, 140)
#define LEVER(id, x, door) \
    "{\"id\": \"" id "\", \"role\": \"switch\", \"x\": " #x ", \"y\": 80, \"opens\": [\"" door "\"]"
#define GEM(id, x, y) "{\"id\": \"" id "\", \"role\": \"pickup\", \"x\": " #x ", \"y\": " #y
#define ENDLESS "\"fuel_burn\": 0"

/* Rooms in a row, with an opening from y = 130 to 270 at x = 400, 820 and so on. The ship starts in
 * the first, and the goal is in the last. */
static SkrovLevel *new_rooms(int32_t count, const char *rules, const char *objects)
{
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){count * ROOM, 400}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    for (int32_t i = 0; i < count; i++)
        fill_rect(level, (SkrovRect){i * ROOM + 20, 20, 360, 340}, (SkrovTexel){SKROV_WHITE});
    fill_rect(level, (SkrovRect){20, 130, count * ROOM - 60, 140}, (SkrovTexel){SKROV_WHITE});
    fill_rect(level, (SkrovRect){50, 360, 100, 8}, (SkrovTexel){SKROV_GREEN});
    fill_rect(level, (SkrovRect){100, 360, 1, 1}, (SkrovTexel){SKROV_RED});
    fill_rect(level, (SkrovRect){count * ROOM - 180, 360, 100, 8}, (SkrovTexel){SKROV_BLUE});

    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "rooms.png");
    save_level(level, path);
    g_autofree char *settings =
        g_strdup_printf("{\"version\": 3, \"rules\": {\"preset\": \"swept\", \"time_limit\": 0, "
                        "%s}, \"objects\": [%s]}",
                        rules, objects);
    scratch_write(scratch, "rooms.skrov.json", settings, -1);
    return load_level(path);
}

static SkrovSolution *solve(const SkrovLevel *level, const char *want, double seconds)
{
    g_autoptr(SkrovScene) scene =
        skrov_scene_new_wanting(level, (const char *[]){want, NULL}, NULL);
    return skrov_autopilot_solve(&(SkrovAutopilotRequest){scene, .seconds = seconds, .first = true},
                                 NULL);
}

static SkrovFlight assert_proved(const SkrovLevel *level, const char *want)
{
    g_autoptr(SkrovSolution) solution = solve(level, want, AMPLE_SECONDS);
    g_assert_cmpstr(skrov_verdict_name(solution->verdict), ==, "landed");
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autofree SkrovObjectState *objects = skrov_scene_start_objects(scene);
    SkrovFlight flight = skrov_flight_start(scene->world);
    for (guint tick = 0; tick < solution->keys->len; tick++)
        skrov_flight_step_full(&flight, objects, scene->world, solution->keys->data[tick], NULL);
    g_assert_cmpint(flight.outcome, ==, SKROV_OUTCOME_LANDED);
    g_assert_cmpuint(flight.missing, ==, 0);
    return flight;
}

static void assert_stopped(const SkrovLevel *level, const char *want, const char *pattern)
{
    g_autoptr(SkrovSolution) solution = solve(level, want, SANITIZED ? 8 : 1.5);
    g_assert_cmpint(solution->verdict, !=, SKROV_VERDICT_LANDED);
    g_autofree char *text = skrov_solution_describe(solution, solution->scene);
    assert_matches(text, pattern);
}

/* The errors and warnings, like "error goal-unreachable: …\n". */
static char *list_faults(const SkrovLevel *level, const SkrovAnalysis *earlier)
{
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovAnalysis) analysis = skrov_analysis_new(scene, earlier, NULL, NULL);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < analysis->findings->len; i++) {
        const SkrovFinding *finding = analysis->findings->pdata[i];
        if (finding->check->severity != SKROV_SEVERITY_NOTE)
            g_string_append_printf(text, "%s %s: %s\n",
                                   skrov_severity_name(finding->check->severity),
                                   finding->check->id, finding->message);
    }
    return g_string_free(text, FALSE);
}

static void assert_faults(const SkrovLevel *level, const char *pattern)
{
    g_autofree char *faults = list_faults(level, NULL);
    assert_matches(faults, pattern);
}

static void test_examples(void)
{
    g_autofree char *path = fixture_path("missions", "missions.csv");
    g_autoptr(Csv) csv = csv_load(path);
    for (size_t row = 0; row < csv_get_row_count(csv); row++) {
        g_autoptr(SkrovLevel) level =
            load_fixture_level("missions", csv_get(csv, row, "level"), NULL, NULL);
        const char *finding = csv_get(csv, row, "finding");
        const char *want = csv_get(csv, row, "want");
        g_autofree char *pattern = *finding ? g_strdup_printf("* %s: *", finding) : g_strdup("");
        assert_faults(level, pattern);
        if (g_str_equal(csv_get(csv, row, "beatable"), "yes")) {
            g_assert_cmpint(assert_proved(level, *want ? want : NULL).score, ==,
                            csv_get_int(csv, row, "score"));
        } else {
            g_autoptr(SkrovSolution) solution = solve(level, NULL, AMPLE_SECONDS);
            g_assert_cmpint(solution->verdict, ==, SKROV_VERDICT_NO_ROUTE);
        }
    }
}

static void test_samples(void)
{
    if (skip_if_sanitized())
        return;
    for (const char *const *path = (const char *[]){"builtin:quarry", "builtin:vault",
                                                    "builtin:slalom", "builtin:foundry", NULL};
         *path; path++) {
        g_autoptr(SkrovLevel) level = load_level(*path);
        assert_faults(level, "");
        assert_proved(level, NULL);
    }
}

static void test_opens_two_locks_on_one_opening(void)
{
    g_autoptr(SkrovLevel) level =
        new_rooms(2, ENDLESS,
                  GATE("a", 400) "}, " GATE("b", 400) "}, " LEVER("left", 60, "a") "}, " LEVER(
                      "right", 330, "b") "}");
    assert_proved(level, NULL);
}

static void test_opens_a_timed_door_again_on_the_way_back(void)
{
    g_autoptr(SkrovLevel) level = new_rooms(
        2, ENDLESS,
        GATE("gate", 400) "}, " LEVER("outer", 300, "gate") ", \"ticks\": 250}, " LEVER(
            "inner", 500, "gate") ", \"ticks\": 250}, "
                                  "{\"role\": \"checkpoint\", \"x\": 740, \"y\": 300}, {\"role\": "
                                  "\"checkpoint\", \"x\": 100, \"y\": 100, \"finish\": true}");
    assert_proved(level, NULL);
}

static void test_waits_for_a_door_and_catches_what_moves(void)
{
    g_autoptr(SkrovLevel) level =
        new_rooms(2, ENDLESS,
                  GATE("gate", 400) ", \"cycle\": [90, 900], \"phase\": 90}, " GEM(
                      "moth", 500, 80) ", \"path\": {\"points\": [[500, 80], [750, 80], [750, "
                                       "300]], \"speed\": 1, \"repeat\": \"loop\"}}");
    g_assert_cmpuint(assert_proved(level, NULL).ticks, >, 900);
}

static void test_takes_the_optional_when_wanted(void)
{
    g_autoptr(SkrovLevel) level =
        new_rooms(2, ENDLESS,
                  GEM("a", 50, 50) ", \"required\": false, \"score\": 1}, " GEM(
                      "b", 770, 50) ", \"required\": false, \"score\": 10}");
    g_assert_cmpint(assert_proved(level, NULL).score, ==, 0);
    g_assert_cmpint(assert_proved(level, "b").score, ==, 10);
    g_assert_cmpint(assert_proved(level, "all").score, ==, 11);
}

static void test_stops_on_a_fuel_pad_during_a_mission(void)
{
    g_autoptr(SkrovLevel) level = load_level("builtin:quarry-plain");
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->rules.fuel_burn = 0.16F;
    skrov_level_set_settings(level, settings);
    assert_proved(level, NULL);
}

static void test_says_what_stopped_it(void)
{
    g_autoptr(SkrovLevel) hasty =
        new_rooms(2, ENDLESS,
                  GATE("gate", 400) "}, " LEVER("lever", 60, "gate") ", \"ticks\": 20}, " GEM(
                      "gem", 600, 200) "}");
    assert_stopped(hasty, NULL, "*on its way to “gem”*door “gate”*");

    g_autoptr(SkrovLevel) guarded =
        new_rooms(2, ENDLESS,
                  "{\"id\": \"saw\", \"x\": 400, \"y\": 195, \"damage_to_ship\": -1, " BOX(
                      40, 140) ", \"path\": {\"points\": [[400, 195], [400, 205]], \"speed\": 1, "
                               "\"repeat\": \"return\"}}");
    assert_stopped(guarded, NULL, "*patrol “saw”*");

    g_autoptr(SkrovLevel) thirsty = new_rooms(3, "\"fuel_burn\": 2", GEM("gem", 1100, 50) "}");
    assert_stopped(thirsty, NULL, "*on its way to “gem”*fuel*");

    g_autoptr(SkrovLevel) pads = load_fixture_level("missions", "two-pads.png", NULL, NULL);
    assert_stopped(pads, "all", "*both “near-pad” and “deep-pad”");
}

static void test_a_door_with_a_way_round_closes_nothing(void)
{
    g_autoptr(SkrovLevel) wide =
        new_rooms(2, ENDLESS, "{\"role\": \"door\", \"x\": 400, \"y\": 165, " BOX(12, 70) "}");
    assert_faults(wide, "");
    assert_proved(wide, NULL);

    g_autoptr(SkrovLevel) narrow =
        new_rooms(2, ENDLESS, "{\"role\": \"door\", \"x\": 400, \"y\": 190, " BOX(12, 120) "}");
    assert_faults(narrow, "error goal-unreachable: *“door 1”, which no switch opens\n");
}

static SkrovLevel *new_with_gap_and_body(float side)
{
    SkrovLevel *level =
        new_rooms(2, ENDLESS,
                  "{\"role\": \"door\", \"x\": 400, \"y\": 160, " BOX(
                      12, 60) "}, "
                              "{\"role\": \"door\", \"x\": 400, \"y\": 245, " BOX(12, 50) "}");
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->ship_body = (SkrovBody){SKROV_SHAPE_BOX, side, side};
    skrov_level_set_settings(level, settings);
    return level;
}

/* The gap between the two doors is 30 pixels high. */
static void test_a_door_meets_the_ships_body(void)
{
    g_autoptr(SkrovLevel) small = new_with_gap_and_body(12);
    assert_faults(small, "");
    assert_proved(small, NULL);
    g_autoptr(SkrovLevel) large = new_with_gap_and_body(34);
    assert_faults(large, "error goal-unreachable*");
}

static void test_what_turns_or_comes_by_can_be_taken(void)
{
    g_autoptr(SkrovLevel) level =
        new_rooms(1, ENDLESS,
                  GEM("wheel", 200, -16) ", \"spin\": 0.02, " BOX(60, 60) "}, " GEM(
                      "comet", -100000, 200) ", \"path\": {\"points\": [[-100000, 200], [100100, "
                                             "200]], \"speed\": 50, \"repeat\": \"loop\"}}");
    assert_faults(level, "");
}

static void test_follows_the_brush(void)
{
    g_autoptr(SkrovLevel) level =
        new_rooms(3, ENDLESS,
                  GATE("first", 400) "}, " GATE("second", 820) "}, " LEVER(
                      "one", 200, "first") "}, " LEVER("two", 600, "second") "}");
    g_autoptr(SkrovScene) open_scene = skrov_scene_new(level);
    g_autoptr(SkrovAnalysis) open = skrov_analysis_new(open_scene, NULL, NULL, NULL);
    g_assert_true(open->reach->goal_reachable);

    fill_rect(level, (SkrovRect){540, 20, 120, 110}, (SkrovTexel){SKROV_BLACK});
    g_autofree char *buried = list_faults(level, open);
    assert_matches(
        buried,
        "error goal-unreachable: *“second”, whose switch “two”*warning objective-unreachable*");
    assert_faults(level, buried);

    g_autoptr(SkrovScene) shut_scene = skrov_scene_new(level);
    g_autoptr(SkrovAnalysis) shut = skrov_analysis_new(shut_scene, open, NULL, NULL);
    g_autofree char *dug_out = list_faults(open_scene->level, shut);
    g_assert_cmpstr(dug_out, ==, "");
}

static void test_a_gem_half_in_the_rock_can_be_taken(void)
{
    g_autoptr(SkrovLevel) shallow = new_rooms(1, ENDLESS, GEM("gem", 200, 14) ", " BOX(24, 24) "}");
    assert_faults(shallow, "");
    assert_proved(shallow, NULL);

    g_autoptr(SkrovLevel) deep = new_rooms(1, ENDLESS, GEM("gem", 200, 4) ", " BOX(24, 24) "}");
    assert_faults(deep, "error objective-unreachable: *“gem”*");
}

static void test_the_other_checks(void)
{
    g_autoptr(SkrovLevel) twins =
        new_rooms(1, ENDLESS, GEM("gem", 200, 100) "}, " GEM("gem", 250, 100) "}");
    assert_faults(twins, "error bad-reference: Two objects have the id “gem”\n");
    g_autoptr(SkrovLevel) no_door =
        new_rooms(1, ENDLESS, GEM("gem", 200, 100) "}, " LEVER("lever", 60, "gem") "}");
    assert_faults(no_door, "error bad-reference: *“lever”*not a door\n");

    g_autoptr(SkrovLevel) idle = new_rooms(1, ENDLESS, "");
    fill_rect(idle, (SkrovRect){50, 360, 100, 8}, (SkrovTexel){SKROV_BLUE});
    fill_rect(idle, (SkrovRect){100, 360, 1, 1}, (SkrovTexel){SKROV_RED});
    assert_faults(idle, "warning goal-at-start: *");

    g_autoptr(SkrovLevel) walled = new_rooms(2, ENDLESS, "");
    fill_rect(walled, (SkrovRect){240, 360, 100, 8}, (SkrovTexel){SKROV_BLUE});
    assert_faults(walled, "");
    fill_rect(walled, (SkrovRect){380, 130, 60, 140}, (SkrovTexel){SKROV_BLACK});
    assert_faults(walled, "warning pad-unreachable: *1 pad*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/missions/every-example-holds", test_examples);
    g_test_add_func("/missions/the-samples-are-sound", test_samples);
    g_test_add_func("/missions/opens-two-locks-on-one-opening",
                    test_opens_two_locks_on_one_opening);
    g_test_add_func("/missions/opens-a-timed-door-again-on-the-way-back",
                    test_opens_a_timed_door_again_on_the_way_back);
    g_test_add_func("/missions/waits-for-a-door-and-catches-what-moves",
                    test_waits_for_a_door_and_catches_what_moves);
    g_test_add_func("/missions/takes-the-optional-when-wanted",
                    test_takes_the_optional_when_wanted);
    g_test_add_func("/missions/stops-on-a-fuel-pad", test_stops_on_a_fuel_pad_during_a_mission);
    g_test_add_func("/missions/says-what-stopped-it", test_says_what_stopped_it);
    g_test_add_func("/missions/a-door-with-a-way-round-closes-nothing",
                    test_a_door_with_a_way_round_closes_nothing);
    g_test_add_func("/missions/a-door-meets-the-ships-body", test_a_door_meets_the_ships_body);
    g_test_add_func("/missions/what-turns-or-comes-by-can-be-taken",
                    test_what_turns_or_comes_by_can_be_taken);
    g_test_add_func("/missions/checks-follow-the-brush", test_follows_the_brush);
    g_test_add_func("/missions/a-gem-half-in-the-rock-can-be-taken",
                    test_a_gem_half_in_the_rock_can_be_taken);
    g_test_add_func("/missions/names-idle-wins-and-cut-off-pads", test_the_other_checks);
    return g_test_run();
}
