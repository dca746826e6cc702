#include "run.h"
#include "support/assertions.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/plain-png.h"

#include <unistd.h>

/* What is rightly found in the diver's cave, whose art is all black. */
#define BLACK_ART "invisible-wall hidden-goal"

static void assert_findings(Run *run, const char *expected)
{
    g_autoptr(JsonNode) root = json_from_string(run->out, NULL);
    g_assert_nonnull(root);
    JsonArray *findings = json_object_get_array_member(json_node_get_object(root), "findings");
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < json_array_get_length(findings); i++)
        g_string_append_printf(
            ids, "%s ",
            json_object_get_string_member(json_array_get_object_element(findings, i), "id"));
    g_assert_cmpstr(g_strchomp(ids->str), ==, expected);
    run_free(run);
}

#define assert_check(scratch, expected, ...) \
    assert_findings(run_cli(scratch, "check", "--json", __VA_ARGS__), expected)

static gint64 get_kind(Run *run, const char *id)
{
    return json_object_get_int_member_with_default(
        json_object_get_object_member(run_get_json(run), "kinds"), id, -1);
}

static void test_info_counts_the_kinds(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_diver_level(scratch);
    g_autoptr(Run) run = run_cli(scratch, "info", "cave-solid.png", "--json");
    g_assert_cmpstr(json_object_get_string_member(run_get_json(run), "game"), ==, "Diver");
    g_assert_cmpint(get_kind(run, "water"), ==, DIVER_WATER_PIXELS);
    g_autoptr(Run) overridden =
        run_cli(scratch, "info", "cave.png", "--json", "--game", "tutorial");
    g_assert_cmpint(get_kind(overridden, "wall"), ==, 60000);
    g_assert_cmpint(get_kind(overridden, "air"), ==, -1);
    g_autoptr(Run) unknown = run_cli(scratch, "info", "cave.png", "--game", "doom");
    assert_refused(unknown, "diver, spacerace, tutorial, luola");
}

static void test_checks_are_silent_where_they_have_no_meaning(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_diver_level(scratch);
    write_luola_level(scratch, LUOLA_TEXT);
    assert_check(scratch, BLACK_ART, "cave.png", "cave-solid.png");
    assert_check(scratch, "invisible-wall", "cave.lev");
    g_autoptr(Run) solved = run_cli(scratch, "solve", "cave.png");
    g_assert_cmpint(solved->status, ==, 0);
    g_autoptr(Run) goalless = run_cli(scratch, "solve", "cave.lev");
    g_assert_cmpint(goalless->status, ==, 1);
}

static void test_the_game_refuses_what_it_cannot_load(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixture(scratch, "faults", "clean.png");
    assert_check(scratch, "", "clean.png", "--game", "tutorial");
    assert_check(scratch, "game-cannot-load", "clean.png", "--game", "spacerace");
    assert_check(scratch, "", "clean.png", "--game", "spacerace", "--fix", "-o", "level03.png");
    assert_check(scratch, "game-cannot-load", "level03.png", "--game", "tutorial");
    assert_check(scratch, "game-cannot-load",
                 write_luola_level(scratch, "[main]\ncollisionmap = art.png\n"));
    assert_check(scratch, "game-cannot-load",
                 write_luola_level(scratch, LUOLA_TEXT "[palette]\n0-255 = tunnel\n"));
}

static void test_the_game_ignores_other_rules_and_ships(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *level = scratch_copy_fixture(scratch, "faults", "clean.png");
    assert_check(scratch, "game-ignores", level, "--game", "tutorial", "--rules", "spacerace");
    g_assert_no_errno(rename(scratch_copy_fixture(scratch, "conformance", "dart.png"),
                             scratch_path(scratch, "ship.png")));
    assert_check(scratch, "", level);
    assert_check(scratch, "", level, "--game", "tutorial");
    assert_check(scratch, "game-ignores", level, "--game", "tutorial", "--ship", "builtin:skiff");
    assert_check(scratch, "", level, "--game", "tutorial", "--ship", "ship.png");
}

static void test_pixels_of_no_kind_are_snapped(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_diver_level(scratch);
    const char *path = scratch_path(scratch, "cave-solid.png");
    g_autoptr(PlainImage) image = plain_png_read(path, false);
    image->pixels[0] = SKROV_RGBA(0xF0F0F0FF);
    image->pixels[50 * 300 + 50] = SKROV_RGBA(0xFFFFFF20);
    plain_png_write(image, path);
    assert_check(scratch, "off-palette " BLACK_ART, "cave.png");
    assert_check(scratch, BLACK_ART, "cave.png", "--fix", "-o", "cave.png");
    g_autoptr(SkrovLevel) level = load_level(path);
    g_assert_cmpuint(count_kind(level, "rock"), ==, DIVER_ROCK_PIXELS);
}

static void test_a_missing_profile_is_never_green(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_diver_level(scratch);
    g_assert_no_errno(unlink(scratch_path(scratch, "diver.skrov-game.json")));
    assert_check(scratch, "game-cannot-load", "cave.png");
    g_autoptr(Run) run = run_cli(scratch, "reach", "cave.png");
    assert_refused(run, "diver.skrov-game.json");
}

static void test_convert_maps_to_the_games_kinds(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_diver_level(scratch);
    write_luola_level(scratch, LUOLA_TEXT);
    g_autoptr(Run) run =
        run_cli(scratch, "convert", "map.png", "-o", "b.png", "--game", "diver.skrov-game.json",
                "--map", "index:1-2=water", "--art", "art.png", "--json");
    g_assert_cmpint(get_kind(run, "water"), ==, 9600);
    g_autoptr(Run) by_meaning = run_cli(scratch, "convert", "cave.png", "-o", "c.lev", "--json");
    g_assert_cmpint(get_kind(by_meaning, "water"), ==, DIVER_WATER_PIXELS);
    g_assert_cmpint(get_kind(by_meaning, "ground"), ==, DIVER_ROCK_PIXELS);
    g_autoptr(Run) onto_image = run_cli(scratch, "render", "cave.lev", "-o", "map.png");
    assert_refused(onto_image, "belongs to the level");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/games/info-counts-the-kinds", test_info_counts_the_kinds);
    g_test_add_func("/games/checks-are-silent-where-they-have-no-meaning",
                    test_checks_are_silent_where_they_have_no_meaning);
    g_test_add_func("/games/the-game-refuses-what-it-cannot-load",
                    test_the_game_refuses_what_it_cannot_load);
    g_test_add_func("/games/the-game-ignores-other-rules-and-ships",
                    test_the_game_ignores_other_rules_and_ships);
    g_test_add_func("/games/pixels-of-no-kind-are-snapped", test_pixels_of_no_kind_are_snapped);
    g_test_add_func("/games/a-missing-profile-is-never-green",
                    test_a_missing_profile_is_never_green);
    g_test_add_func("/games/convert-maps-to-the-games-kinds", test_convert_maps_to_the_games_kinds);
    return g_test_run();
}
