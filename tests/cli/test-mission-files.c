/* The example missions as they are flown, described, converted and sent to games. */
#include "run.h"
#include "support/assertions.h"
#include "support/csv.h"
#include "support/fixtures.h"

static char *join(JsonObject *json, const char *key)
{
    JsonArray *names = json_object_get_array_member(json, key);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < json_array_get_length(names); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "",
                               json_array_get_string_element(names, i));
    return g_string_free(text, FALSE);
}

static void assert_names(JsonObject *json, const char *key, const char *wanted)
{
    g_autofree char *names = join(json, key);
    g_assert_cmpstr(names, ==, wanted);
}

static Scratch *copy_examples(void)
{
    Scratch *scratch = scratch_new();
    scratch_copy_fixtures(scratch, "missions");
    return scratch;
}

static void test_landings(void)
{
    g_autoptr(Scratch) scratch = copy_examples();
    g_autoptr(Csv) examples = csv_load(scratch_path(scratch, "missions.csv"));
    for (size_t row = 0; row < csv_get_row_count(examples); row++) {
        if (!g_str_equal(csv_get(examples, row, "beatable"), "yes"))
            continue;
        const char *level = csv_get(examples, row, "level");
        g_autoptr(Run) run = run_line(scratch, "fly %s --keys %.*skeys --json", level,
                                      (int)(strlen(level) - strlen("png")), level);
        JsonObject *json = run_get_json(run);
        g_assert_cmpstr(json_object_get_string_member(json, "outcome"), ==, "landed");
        g_assert_cmpint(json_object_get_int_member(json, "score"), ==,
                        csv_get_int(examples, row, "score"));
        assert_names(json, "done", csv_get(examples, row, "done"));
        assert_names(json, "missing", "");
    }
}

static void test_playtest_wants_and_bonuses(void)
{
    g_autoptr(Scratch) scratch = copy_examples();
    g_autoptr(Run) run = run_line(scratch, "playtest two-pads.png --runs 4 --want deep-pad --json");
    JsonObject *json = run_get_json(run);
    JsonObject *way = json_array_get_object_element(json_object_get_array_member(json, "ways"), 0);
    /* The near pad is 300 pixels from the start, and the deep one 800. */
    g_assert_cmpint(json_object_get_int_member(way, "length"), >, 800);
    JsonObject *bonus =
        json_array_get_object_element(json_object_get_array_member(json, "bonuses"), 0);
    g_assert_cmpstr(json_object_get_string_member(bonus, "id"), ==, "near-pad");
    g_assert_cmpint(json_object_get_int_member(bonus, "score"), ==, 50);
    g_assert_cmpint(json_object_get_int_member(bonus, "difficulty"), <=, 30);
}

static void test_cheats(void)
{
    static const struct {
        const char *name, *outcome, *done, *missing;
    } cheats[] = {
        {"collect", "flying", "", "gem-1 gem-2 gem-3"},
        {"crusher", "crashed", "", ""},
        {"fetch", "flying", "", "orb"},
        {"patrol", "crashed", "", ""},
        {"race", "flying", "ring-1", "ring-2 ring-3"},
        {"switch", "crashed", "", ""},
        {"timed-door", "crashed", "lever", ""},
        {"two-keys", "crashed", "first-key", ""},
    };
    g_autoptr(Scratch) scratch = copy_examples();
    g_auto(GStrv) parts = g_strsplit(scratch_list(scratch), "-cheat.keys", -1);
    g_assert_cmpuint(g_strv_length(parts) - 1, ==, G_N_ELEMENTS(cheats));
    for (size_t i = 0; i < G_N_ELEMENTS(cheats); i++) {
        g_autoptr(Run) run = run_line(scratch, "fly %s.png --keys %s-cheat.keys --json",
                                      cheats[i].name, cheats[i].name);
        JsonObject *json = run_get_json(run);
        g_assert_cmpstr(json_object_get_string_member(json, "outcome"), ==, cheats[i].outcome);
        assert_names(json, "done", cheats[i].done);
        assert_names(json, "missing", cheats[i].missing);
    }
}

static void test_convert_and_info(void)
{
    static const char *const copies[][2] = {
        {"convert two-keys.png -o masked.png --form masked", "masked.png"},
        {"convert two-keys.png -o game.png --game spacerace", "game.png"},
        {"convert two-keys.png -o luola.lev", "luola.lev"},
        {"export two-keys.png --to folder -o copy", "copy/two-keys.png"},
    };
    g_autoptr(Scratch) scratch = copy_examples();
    for (size_t i = 0; i < G_N_ELEMENTS(copies); i++) {
        run_well(scratch, "%s", copies[i][0]);
        g_autoptr(Run) info = run_line(scratch, "info %s --json", copies[i][1]);
        assert_matches(
            info->out,
            "*\"mission\":{\"roles\":{\"switch\":2,\"door\":2},\"required\":0,\"paths\":0,*");
    }
    g_autoptr(Run) flight = run_line(scratch, "fly masked.png --keys two-keys.keys --json");
    assert_names(run_get_json(flight), "done", "first-key second-key");
    g_autoptr(Run) info = run_line(scratch, "info game.png");
    assert_matches(info->out, "*role door: 2\n*SpaceRace has no objects*");
}

/* The mission cannot be done, but the game has no door. */
static void test_spacerace_verdict(void)
{
    g_autoptr(Scratch) scratch = copy_examples();
    scratch_write(scratch, "Content/Content.mgcb", "/outputDir:bin\n", -1);
    g_autoptr(Run) export =
        run_assert_done(run_line(scratch, "export locked-in.png --to spacerace -o Content"));
    assert_matches(export->err, "skrov-cli: *locked-in.png: SpaceRace has no objects, so the "
                                "mission is left out. As the game plays it: Beatable by *");
    g_assert_null(strstr(export->err, "unreachable"));

    run_well(scratch, "convert locked-in.png -o game.png --game spacerace");
    g_autoptr(Run) solve = run_assert_done(run_line(scratch, "solve game.png --first"));
    assert_matches(
        solve->out,
        "SpaceRace has no objects, so the level is flown without its mission. Beatable by *");
    static const char *const commands[] = {"reach", "playtest --runs 1", "fly --keys switch.keys"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(Run) run = run_assert_done(run_line(scratch, "%s game.png", commands[i]));
        assert_matches(run->out, "SpaceRace has no objects*");
    }
    g_autoptr(Run) check = run_line(scratch, "check game.png");
    assert_matches(check->out, "*flown without its mission*");
    g_assert_null(strstr(check->out, "unreachable"));
}

static void test_luola_course(void)
{
    g_autoptr(Scratch) scratch = copy_examples();
    run_well(scratch, "convert race.png -o race.lev");
    g_autoptr(Run) solve = run_assert_done(run_line(scratch, "solve race.lev --first"));
    assert_matches(solve->out,
                   "Luola has no objects, so the mission is only a trial course. Beatable by *");
}

static void test_export_warnings(void)
{
    g_autoptr(Scratch) scratch = copy_examples();
    g_autoptr(Run) dangling =
        run_assert_done(run_line(scratch, "export wrong-name.png --to tiled -o a.tmx"));
    assert_matches(dangling->err, "*“lever” names “Gaet”, which is no door*");
    g_autoptr(Run) race =
        run_assert_done(run_line(scratch, "export race.png --to godot -o a.tscn"));
    g_assert_cmpstr(race->err, ==, "");
}

static void test_old_version(void)
{
    g_autoptr(Scratch) scratch = copy_examples();
    scratch_write(scratch, "fetch.skrov.json",
                  "{\"version\": 2, \"objects\": [{\"Role\": \"pickup\"}]}", -1);
    g_autoptr(Run) check = run_line(scratch, "check fetch.png");
    assert_matches(
        check->out,
        "*“objects[0].Role”. “shapes”, and an object’s “role” and “path”, need \"version\": 3*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mission-files/each-example-lands-as-listed", test_landings);
    g_test_add_func("/mission-files/no-cheat-lands", test_cheats);
    g_test_add_func("/mission-files/playtest-wants-and-bonuses", test_playtest_wants_and_bonuses);
    g_test_add_func("/mission-files/a-copy-keeps-the-mission", test_convert_and_info);
    g_test_add_func("/mission-files/spacerace-gives-its-own-verdict-and-says-so",
                    test_spacerace_verdict);
    g_test_add_func("/mission-files/a-race-in-luola-is-a-trial-course", test_luola_course);
    g_test_add_func("/mission-files/an-export-warns-of-a-broken-link", test_export_warnings);
    g_test_add_func("/mission-files/a-role-in-an-old-file-asks-for-version-3", test_old_version);
    return g_test_run();
}
