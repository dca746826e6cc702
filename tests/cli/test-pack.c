#include "run.h"
#include "support/assertions.h"
#include "support/fixtures.h"

#include <stdint.h>
#include <stdio.h>

#define PACK "game.skrov-pack.json"

static void write_pack(Scratch *scratch, const char *levels)
{
    g_autofree char *text =
        g_strdup_printf("{\"version\": 1, \"title\": \"<b>&\", \"levels\": [%s]}", levels);
    scratch_write(scratch, PACK, text, -1);
}

static JsonObject *get_level(JsonObject *json, guint index)
{
    return json_array_get_object_element(json_object_get_array_member(json, "levels"), index);
}

static void test_agrees_with_playtest_and_marks_a_spike(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_pack(scratch, "\"builtin:squeeze\", \"builtin:first-hop\", // a comment\n");
    g_autoptr(Run) pack = run_cli(scratch, "pack", PACK, "--json", "--seconds", "100");
    g_autoptr(Run) alone = run_cli(scratch, "playtest", "builtin:first-hop", "--json");
    JsonObject *level = get_level(run_get_json(pack), 1);
    JsonObject *expected = run_get_json(alone);
    g_assert_cmpstr(json_object_get_string_member(level, "level"), ==, "builtin:first-hop");
    g_assert_cmpstr(json_object_get_string_member(level, "outcome"), ==, "landed");
    g_assert_true(json_node_equal(json_object_get_member(level, "difficulty"),
                                  json_object_get_member(expected, "difficulty")));
    g_assert_true(json_node_equal(json_object_get_member(level, "medals"),
                                  json_object_get_member(expected, "medals")));
    assert_matches(pack->out, "*\"spike\":true*\"spike\":false*");
}

static void test_a_bad_level_is_one_failed_row(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixture(scratch, "faults", "walled-off.png");
    scratch_write(scratch, "walled-off.skrov.json", "{\"version\": 1, \"title\": \"<i>\"}", -1);
    write_pack(scratch, "\"<u>.png\", \"walled-off.png\"");
    g_autoptr(Run) run = run_cli(scratch, "pack", PACK, "--json", "--report", "r.html");
    g_assert_cmpint(run->status, ==, 1);
    assert_matches(
        run->out,
        "*\"not-flown\",\"difficulty\":null*\"unreadable\"*\"no-route\"*\"goal-unreachable\"*");
    g_autofree char *page = read_text(scratch_path(scratch, "r.html"));
    assert_matches(
        page, "*<h1>&lt;b&gt;&amp;</h1>*1. &lt;u&gt;.png*data:image/png*2. &lt;i&gt;*</main>\n");
    assert_matches(page, "*<main>*2 of 2 are broken*id=\"curve\"*&lt;i&gt;</span><span "
                         "class=\"broken\">*id=\"level-2\"*class=\"blockage\"*");
    g_assert_null(strstr(page, "<u>"));
}

static void test_the_report_replaces_no_input(void)
{
    static const char *const inputs[] = {PACK, "broken.png", "walled-off.png", "walled-off.keys",
                                         "dart.png"};
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixture(scratch, "faults", "walled-off.png");
    scratch_copy_fixture(scratch, "conformance", "dart.png");
    scratch_write(scratch, "walled-off.skrov.json", "{\"version\": 1, \"ship\": \"dart.png\"}", -1);
    scratch_write(scratch, "walled-off.keys", "# nothing\n", -1);
    scratch_write(scratch, "broken.png", "no image", -1);
    write_pack(scratch, "\"broken.png\", \"walled-off.png\"");
    for (size_t i = 0; i < G_N_ELEMENTS(inputs); i++) {
        g_autoptr(GBytes) before = read_bytes(scratch_path(scratch, inputs[i]));
        g_autoptr(Run) run = run_cli(scratch, "pack", PACK, "--report", inputs[i]);
        assert_refused(run, inputs[i]);
        g_autoptr(GBytes) after = read_bytes(scratch_path(scratch, inputs[i]));
        g_assert_true(g_bytes_equal(after, before));
    }
}

static void test_a_bad_pack_is_refused(void)
{
    g_autoptr(GString) many = g_string_new(NULL);
    for (int32_t i = 0; i <= 1000; i++)
        g_string_append(many, "\"a.png\",");
    const char *const cases[][2] = {{"", "no levels"}, {"7", "levels"}, {many->str, "1000"}};
    g_autoptr(Scratch) scratch = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_pack(scratch, cases[i][0]);
        g_autoptr(Run) run = run_cli(scratch, "pack", PACK);
        assert_refused(run, cases[i][1]);
    }
}

static void test_a_generated_level_lands_by_its_proof(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Run) made =
        run_cli(scratch, "generate", "-o", "a.png", "--style", "station", "--size", "560x300",
                "--difficulty", "20", "--theme", "station", "--game", "spacerace", "--json");
    g_assert_cmpint(json_object_get_int_member(run_get_json(made), "width"), ==, 560);
    g_assert_cmpint(ABS(json_object_get_int_member(run_get_json(made), "difficulty") - 20), <=, 8);
    g_assert_cmpstr(scratch_list(scratch), ==,
                    ".skrov-outputs a.keys a.png a.skrov.json a.skrov.layers a_masked.png");
    g_autoptr(Run) flown = run_cli(scratch, "fly", "a.png", "--keys", "a.keys", "--json");
    g_assert_cmpstr(json_object_get_string_member(run_get_json(flown), "outcome"), ==, "landed");
}

static void test_a_bad_order_is_refused(void)
{
    static const char *const cases[][3] = {
        {"--style", "maze", "cave, canyon"},    {"--size", "big", "1200x700"},
        {"--size", "99x99", "must be from"},    {"--size", "99999x700", "4096"},
        {"--difficulty", "101", "0 to 100"},    {"--game", "luola", "no goal"},
        {"--mission", "golf", "land, collect"}, {"--ship", "a.png", "sprite itself"}};
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *ship = fixture_path("conformance", "dart.png");
    scratch_copy(scratch, ship, "a.png");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = run_cli(scratch, "generate", "-o", "a.png", cases[i][0], cases[i][1]);
        assert_refused(run, cases[i][2]);
    }
    g_autoptr(Run) run = run_line(scratch, "generate -o b.png --game spacerace --mission race");
    assert_refused(run, "SpaceRace loads no objects");
    g_assert_cmpstr(scratch_list(scratch), ==, "a.png");
}

static void assert_rises(JsonObject *report, guint count)
{
    g_assert_cmpuint(json_array_get_length(json_object_get_array_member(report, "levels")), ==,
                     count);
    for (guint i = 1; i < count; i++)
        g_assert_cmpint(json_object_get_int_member(get_level(report, i), "difficulty"), >,
                        json_object_get_int_member(get_level(report, i - 1), "difficulty"));
}

static int64_t get_int(JsonObject *json, const char *object, const char *key)
{
    return json_object_get_int_member(json_object_get_object_member(json, object), key);
}

static void test_the_sample_pack_can_be_shipped(void)
{
    /* The fastest landings that `solve --prefer time` has found, in the pack's order. */
    static const double proofs[] = {287, 316, 1200, 955, 276, 567, 1368, 865, 336, 544};
    if (skip_if_sanitized())
        return;
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Run) run =
        run_line(scratch, "pack builtin:tour.skrov-pack.json --json --seconds 100");
    assert_rises(run_get_json(run), G_N_ELEMENTS(proofs));
    g_assert_null(strstr(run->out, "\"warning\""));

    guint too_tight = 0;
    guint too_slack = 0;
    for (guint i = 0; i < G_N_ELEMENTS(proofs); i++) {
        double gold = (double)get_int(get_level(run_get_json(run), i), "medals", "gold");
        g_assert_cmpfloat(get_int(get_level(run_get_json(run), i), "medals", "bronze"), >=,
                          1.4 * gold);
        too_tight += gold < 1.4 * proofs[i];
        too_slack += gold > 2.8 * proofs[i];
    }
    g_assert_cmpuint(MAX(too_tight, too_slack), <, G_N_ELEMENTS(proofs) / 2);
}

static void test_testers_rate_a_level_that_they_have_not_flown(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixture(scratch, "ladders", "gap-3.png");
    scratch_copy_fixture(scratch, "ladders", "gap-5.png");
    write_pack(scratch, "\"gap-3.png\", \"gap-5.png\"");
    run_well(scratch, "playtest gap-3.png --runs 30 --seed 5 --save-runs flights");
    for (int32_t i = 0; i < 60; i++) {
        g_autofree char *name =
            g_strdup_printf("flights/%s-%d.keys", i % 2 ? "average" : "expert", i / 2 + 1);
        g_assert_no_errno(remove(scratch_path(scratch, name)));
    }
    g_autoptr(Run) run =
        run_line(scratch, "pack " PACK " --replays flights --json --seconds 100 --report r.html");
    g_autofree char *report = read_text(scratch_path(scratch, "r.html"));
    assert_matches(report, "*none is broken* of 30 landed*id=\"level-1\"* of 30 landed, "
                           "typically*id=\"level-2\"*Like your testers*");
    g_autoptr(Run) alone = run_line(scratch, "playtest gap-5.png --json");
    JsonObject *novice = json_array_get_object_element(
        json_object_get_array_member(run_get_json(alone), "pilots"), 0);
    g_assert_cmpfloat_with_epsilon(get_int(run_get_json(run), "testers", "skill"), 25, 12);
    g_assert_cmpfloat_with_epsilon(get_int(get_level(run_get_json(run), 1), "testers", "landed"),
                                   json_object_get_int_member(novice, "landed"), 50);

    g_autoptr(Run) twice =
        run_line(scratch, "playtest gap-3.png --runs 1 --replays flights --replays flights --json");
    g_assert_cmpint(get_int(run_get_json(twice), "people", "runs"), ==, 30);

    write_pack(scratch, "\"gap-5.png\"");
    g_autoptr(Run) strangers = run_line(scratch, "pack " PACK " --replays flights");
    assert_refused(strangers, "none of the flights");
}

static void test_ways_are_the_same_on_any_number_of_threads(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixture(scratch, "fairness", "block-cut-60.png");
    scratch_copy_fixture(scratch, "fairness", "block-cut-60.skrov.json");
    const char *const *line = ARGUMENTS("playtest", "block-cut-60.png", "--runs", "30", "--json");
    g_autoptr(Run) one = run_cli_with(scratch, ARGUMENTS("SKROV_THREADS=1"), line);
    g_autoptr(Run) five = run_cli_with(scratch, ARGUMENTS("SKROV_THREADS=5"), line);
    g_assert_cmpstr(one->out, ==, five->out);
    g_assert_cmpuint(json_array_get_length(json_object_get_array_member(run_get_json(one), "ways")),
                     ==, 2);
    assert_matches(one->out, "*\"length\":15??,\"stops\":0,\"taken_by\":[\"novice\"*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pack/agrees-with-playtest-and-marks-a-spike",
                    test_agrees_with_playtest_and_marks_a_spike);
    g_test_add_func("/pack/a-bad-level-is-one-failed-row", test_a_bad_level_is_one_failed_row);
    g_test_add_func("/pack/the-report-replaces-no-input", test_the_report_replaces_no_input);
    g_test_add_func("/pack/a-bad-pack-is-refused", test_a_bad_pack_is_refused);
    g_test_add_func("/pack/a-generated-level-lands-by-its-proof",
                    test_a_generated_level_lands_by_its_proof);
    g_test_add_func("/pack/a-bad-order-is-refused", test_a_bad_order_is_refused);
    g_test_add_func("/pack/the-sample-pack-rises-and-its-medals-can-be-shipped",
                    test_the_sample_pack_can_be_shipped);
    g_test_add_func("/pack/testers-rate-a-level-that-they-have-not-flown",
                    test_testers_rate_a_level_that_they_have_not_flown);
    g_test_add_func("/pack/ways-are-the-same-on-any-number-of-threads",
                    test_ways_are_the_same_on_any_number_of_threads);
    return g_test_run();
}
