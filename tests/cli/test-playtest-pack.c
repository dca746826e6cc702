#include "run.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/levels.h"

#define PACK "game.skrov-pack.json"

static void write_pack(Scratch *scratch, const char *levels)
{
    g_autofree char *text = g_strdup_printf("{\"version\": 1, \"levels\": [%s]}", levels);
    scratch_write(scratch, PACK, text, -1);
}

/* A drop onto a goal that is the whole floor. */
static void write_level(Scratch *scratch, const char *name, int32_t height)
{
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){120, height}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
    fill_rect(level, (SkrovRect){0, height - 10, 120, 10}, (SkrovTexel){SKROV_BLUE});
    fill_rect(level, (SkrovRect){60, 60, 1, 1}, (SkrovTexel){SKROV_RED});
    save_level(level, scratch_path(scratch, name));
}

static JsonObject *get_level(JsonObject *json, guint index)
{
    return json_array_get_object_element(json_object_get_array_member(json, "levels"), index);
}

static int64_t count_testers(JsonObject *json, guint index)
{
    JsonObject *people = json_object_get_object_member(get_level(json, index), "people");
    g_assert_cmpint(json_object_get_int_member(people, "flagged"), ==, 0);
    return json_object_get_int_member(people, "runs");
}

static void test_each_level_is_tested_as_it_is_alone(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_level(scratch, "a.png", 100);
    write_level(scratch, "b.png", 120);
    write_pack(scratch, "\"a.png\", \"b.png\"");
    g_autoptr(Run) a = run_line(scratch, "playtest a.png --runs 3 --seed 7");
    g_autoptr(Run) b = run_line(scratch, "playtest b.png --runs 3 --seed 7");
    g_autoptr(Run) pack = run_assert_done(run_line(scratch, "playtest " PACK " --runs 3 --seed 7"));
    g_autofree char *expected =
        g_strconcat("Level 1 of 2: a.png\n", a->out, "\nLevel 2 of 2: b.png\n", b->out, NULL);
    g_assert_cmpstr(pack->out, ==, expected);
}

/* The two levels have one name, and a third of another name is a copy of the first. */
static void test_a_flight_counts_on_the_level_that_it_was_made_on(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_level(scratch, "mars/one.png", 100);
    write_level(scratch, "moon/one.png", 120);
    write_level(scratch, "copy.png", 100);
    write_level(scratch, "other.png", 110);
    write_pack(scratch, "\"copy.png\", \"mars/one.png\", \"moon/one.png\"");
    run_well(scratch, "playtest mars/one.png --runs 1 --save-runs first");
    run_well(scratch, "playtest moon/one.png --runs 2 --save-runs second");
    run_well(scratch, "playtest other.png --runs 1 --save-runs stray");
    scratch_write(scratch, "nameless.keys", "5 W\n", -1);
    g_autoptr(Run) run = run_line(
        scratch, "playtest " PACK " --runs 2 --json --replays first second stray nameless.keys");
    JsonObject *json = run_get_json(run);
    g_assert_cmpint(count_testers(json, 0), ==, 0);
    g_assert_cmpint(count_testers(json, 1), ==, 3);
    g_assert_cmpint(count_testers(json, 2), ==, 6);
    g_assert_cmpint(json_object_get_int_member(json, "skipped"), ==, 4);
    assert_matches(run->out, "*],\"testers\":{\"skill\":*,\"pace\":*},\"skipped\":4}\n");

    g_autoptr(Run) alone =
        run_line(scratch, "playtest moon/one.png --runs 2 --json --replays second");
    JsonObject *level = get_level(json, 2);
    g_assert_cmpstr(json_object_get_string_member(level, "level"), ==, "moon/one.png");
    json_object_remove_member(level, "level");
    g_assert_true(json_object_equal(level, run_get_json(alone)));
}

static void test_the_text_ends_with_the_whole_packs_testers(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_level(scratch, "a.png", 100);
    write_level(scratch, "other.png", 110);
    write_pack(scratch, "\"a.png\"");
    run_well(scratch, "playtest a.png --runs 2 --save-runs own");
    run_well(scratch, "playtest other.png --runs 1 --save-runs stray");
    g_autoptr(Run) run =
        run_line(scratch, "playtest " PACK " --runs 1 --replays own --replays stray");
    assert_matches(run->out, "*Testers: ? of 6 landed*\n\nTesters, over the whole pack\n*pilot*\n"
                             "Flights that belong to no level of this pack: 3\n");
    g_autoptr(Run) unflown = run_line(scratch, "playtest " PACK " --runs 1 --replays stray");
    assert_matches(unflown->out, "*\nNo tester has flown this level\n*\nNo flight counts*: 3\n");
    g_autoptr(Run) strays = run_line(scratch, "playtest " PACK " --runs 1 --replays stray --json");
    g_assert_true(json_object_get_null_member(run_get_json(strays), "testers"));
}

static void test_an_unreadable_level_stops_no_other(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_level(scratch, "a.png", 100);
    write_pack(scratch, "\"gone.png\", \"a.png\"");
    g_autoptr(Run) run = run_line(scratch, "playtest " PACK " --runs 1 --json");
    g_assert_cmpint(run->status, ==, 1);
    assert_matches(run->out, "{\"levels\":[{\"level\":\"gone.png\",\"error\":\"*gone.png*\"},"
                             "{\"level\":\"a.png\",\"difficulty\":*}]}\n");
}

static void test_slips_get_one_message(void)
{
    static const char *const cases[][2] = {
        {PACK " --save-runs runs", "--save-runs takes one level"},
        {PACK " a.png", "a.png is one file too many"},
        {"a.png b.png", "b.png is one file too many"},
        {PACK " --rules moon", "“moon”"},
        {PACK " --replays gone.flights", "gone.flights"},
    };
    g_autoptr(Scratch) scratch = scratch_new();
    write_pack(scratch, "\"a.png\", \"b.png\"");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = run_line(scratch, "playtest %s", cases[i][0]);
        assert_refused(run, cases[i][1]);
    }
    g_assert_cmpstr(scratch_list(scratch), ==, PACK);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/playtest-pack/each-level-is-tested-as-it-is-alone",
                    test_each_level_is_tested_as_it_is_alone);
    g_test_add_func("/playtest-pack/a-flight-counts-on-the-level-that-it-was-made-on",
                    test_a_flight_counts_on_the_level_that_it_was_made_on);
    g_test_add_func("/playtest-pack/the-text-ends-with-the-whole-packs-testers",
                    test_the_text_ends_with_the_whole_packs_testers);
    g_test_add_func("/playtest-pack/an-unreadable-level-stops-no-other",
                    test_an_unreadable_level_stops_no_other);
    g_test_add_func("/playtest-pack/slips-get-one-message", test_slips_get_one_message);
    return g_test_run();
}
