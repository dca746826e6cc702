/* Faults that users of other tools report, and wrong answers of the same kinds. */
#include "run.h"
#include "support/assertions.h"
#include "support/editing.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/system.h"

#define PACK "twins.skrov-pack.json"

static Scratch *new_project(void)
{
    Scratch *scratch = scratch_new();
    scratch_copy_fixtures(scratch, "reported");
    return scratch;
}

static void write_pack(Scratch *scratch, const char *levels)
{
    g_autofree char *text = g_strdup_printf("{\"version\": 1, \"levels\": [%s]}", levels);
    scratch_write(scratch, PACK, text, -1);
}

static void assert_file_matches(Scratch *scratch, const char *name, const char *pattern)
{
    g_autofree char *text = read_text(scratch_path(scratch, name));
    assert_matches(text, pattern);
}

/* Takes the run. The pattern is for both streams, the standard one first. */
static void assert_says(Run *run, int status, const char *pattern)
{
    g_autofree char *text = g_strconcat(run->out, run->err, NULL);
    assert_matches(text, pattern);
    g_assert_cmpint(run->status, ==, status);
    run_free(run);
}

static void write_square_ship(Scratch *scratch, int32_t side, const char *name)
{
    g_autoptr(SkrovLevel) ship =
        filled_level((SkrovPoint){side, side}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
    save_level(ship, scratch_path(scratch, name));
}

/* The way to the goal is 45 pixels high. */
static void write_narrow_level(Scratch *scratch, const char *name)
{
    g_autoptr(SkrovLevel) room =
        filled_level((SkrovPoint){400, 200}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    fill_rect(room, (SkrovRect){10, 10, 150, 180}, (SkrovTexel){SKROV_WHITE});
    fill_rect(room, (SkrovRect){10, 145, 380, 45}, (SkrovTexel){SKROV_WHITE});
    fill_rect(room, (SkrovRect){300, 190, 60, 3}, (SkrovTexel){SKROV_BLUE});
    fill_rect(room, (SkrovRect){80, 189, 1, 1}, (SkrovTexel){SKROV_RED});
    save_level(room, scratch_path(scratch, name));
}

static void test_objects_are_exported(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "export rocks.png --to outline -o a.json");
    assert_file_matches(scratch, "a.json",
                        "*\"objects\": [*\"builtin:rock\",\"x\":157,\"y\":53,*\"pieces\":[[[*");
    run_well(scratch, "export rocks.png --to svg -o a.svg");
    assert_file_matches(scratch, "a.svg", "*<g id=\"objects\"*translate(157 53)*");
}

static void test_a_clear_sky_stays_clear(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "export clear.png --to godot -o a.tscn");
    g_autoptr(SkrovLevel) picture = load_level(scratch_path(scratch, "a-picture.png"));
    g_assert_cmpuint(skrov_pixel_channels(skrov_level_get_texel(picture, 5, 5).art).alpha, ==, 0);

    g_autoptr(SkrovEditor) editor = editing_new(load_level(scratch_path(scratch, "clear.png")));
    g_autoptr(SkrovLevel) before = editing_snapshot(editor);
    editing_paint(editor, skrov_level_get_bounds(before), SKROV_KIND_AIR);
    uint32_t outline = 0;
    for (int32_t i = 0; i < before->width * before->height; i++) {
        SkrovPoint at = {i % before->width, i / before->width};
        SkrovPixel art = editing_texel(editor, at.x, at.y).art;
        g_assert_cmphex(art, !=, SKROV_SKY);
        if (skrov_level_is_solid(before, at.x, at.y))
            g_assert_cmpuint(skrov_pixel_channels(art).alpha, ==, 0);
        outline += skrov_level_get_texel(before, at.x, at.y).art == SKROV_BLACK &&
                   skrov_pixel_channels(art).alpha == 0;
    }
    g_assert_cmpuint(outline, >, 0);
}

static void test_twins_keep_their_names(void)
{
    static const char *const packs[] = {"\"moon/one.png\"", "\"moon/one.png\", \"mars/one.png\"",
                                        "\"mars/one.png\", \"moon/one.png\""};
    g_autoptr(Scratch) scratch = new_project();
    g_autoptr(SkrovLevel) moon = load_level(scratch_path(scratch, "moon/one.png"));
    for (size_t i = 0; i < G_N_ELEMENTS(packs); i++) {
        write_pack(scratch, packs[i]);
        run_well(scratch, "export " PACK " --to folder -o kept");
        g_autoptr(SkrovLevel) copy = load_level(scratch_path(scratch, "kept/one.png"));
        assert_same_pixels(copy, moon);
        run_well(scratch, "export " PACK " --to outline -o fresh%zu", i);
    }
    g_autofree char *first = read_text(scratch_path(scratch, "fresh1/one-2.outline.json"));
    g_autofree char *second = read_text(scratch_path(scratch, "fresh2/one-2.outline.json"));
    g_assert_cmpstr(first, ==, second);
}

static void test_a_bmp_is_read_as_a_png_would_be(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "convert night.bmp -o plain-night.png");
    run_well(scratch, "convert plain-night.png --game night.skrov-game.json -o a.png");
    run_well(scratch, "convert night.bmp --game night.skrov-game.json -o b.png");
    g_autoptr(SkrovLevel) from_png = load_level(scratch_path(scratch, "a.png"));
    g_autoptr(SkrovLevel) from_bmp = load_level(scratch_path(scratch, "b.png"));
    assert_same_pixels(from_bmp, from_png);
    g_assert_cmpuint(count_kind(from_bmp, "air"), >, 0);
}

static void test_a_missing_goal_or_spawn_is_named(void)
{
    g_autoptr(Scratch) scratch = new_project();
    write_pack(scratch, "\"no-goal.png\"");
    assert_says(run_line(scratch, "solve no-goal.png"), 1, "The level has no goal*");
    assert_says(run_line(scratch, "reach no-goal.png"), 1, "The level has no goal*");
    assert_says(run_line(scratch, "pack " PACK " --report r.html"), 1, "*has no goal*");
    assert_file_matches(scratch, "r.html", "*has no goal*");
    scratch_copy_fixture(scratch, "faults", "no-spawn.png");
    assert_says(run_line(scratch, "solve no-spawn.png"), 1, "The level has no spawn*");
    assert_says(run_line(scratch, "playtest no-spawn.png --runs 2 --json"), 0,
                "{\"difficulty\":null*");
}

static void test_a_game_with_no_goal_passes(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_luola_level(scratch, LUOLA_TEXT);
    write_pack(scratch, "\"cave.lev\"");
    assert_says(run_line(scratch, "pack " PACK " --report r.html"), 0, "*Luola has no goal*");
    assert_file_matches(scratch, "r.html", "*class=\"passed\"*");
}

static void test_the_report_has_the_levels_medals_and_no_absolute_path(void)
{
    g_autoptr(Scratch) scratch = new_project();
    scratch_write(scratch, "plain.skrov.json", "{\"version\": 1, \"medals\": {\"gold\": 1234}}",
                  -1);
    scratch_write(scratch, "rocks.skrov.json",
                  "{\"version\": 1, \"objects\": [{\"sprite\": \"/far away/gone.png\"}]}", -1);
    write_pack(scratch, "\"plain.png\", \"rocks.png\", \"sub/gone.png\"");
    assert_says(run_line(scratch, "pack " PACK " --report r.html"), 1, "*");
    g_autofree char *page = read_text(scratch_path(scratch, "r.html"));
    assert_matches(page, "*Gold\u00A020.57\u00A0s* gone.png*</b> sub/gone.png: *");
    g_assert_null(strstr(page, scratch_get_folder(scratch)));
    g_assert_null(strstr(page, "far away"));
}

static void test_a_full_disk_is_named(void)
{
    if (skip_on_windows("there is no /dev/full"))
        return;
    g_autoptr(Scratch) scratch = new_project();
    assert_says(run_line(scratch, "pack " PACK " --report /dev/full"), 2,
                "*/dev/full: *No space left*");
}

static void test_other_encodings_are_named(void)
{
    g_autoptr(Scratch) scratch = new_project();
    assert_says(run_line(scratch, "info cp1251.png"), 2, "*cp1251.skrov.json: *save it as UTF-8\n");
}

static void test_slips_in_the_look_are_found(void)
{
    g_autoptr(Scratch) scratch = new_project();
    scratch_write(scratch, "plain.skrov.json", "{\"version\": 1, \"look\": {\"sead\": 4}}", -1);
    assert_says(run_line(scratch, "check plain.png"), 0,
                "*“look.sead” (did you mean “look.seed”?)*");
    scratch_write(scratch, "plain.skrov.json",
                  "{\"version\": 1, \"look\": {\"theme\": \"ice\", \"sead\": 4}}", -1);
    assert_says(run_line(scratch, "check plain.png"), 0,
                "*“look.sead” (did you mean “look.seed”?)*");
}

static void test_dressing_keeps_a_fast_crash(void)
{
    g_autoptr(Scratch) scratch = new_project();
    g_autoptr(Run) bare = run_line(scratch, "fly long-run.png --keys long-run.keys --json");
    assert_matches(bare->out, "{\"outcome\":\"crashed\"*");
    run_well(scratch, "dress long-run.png --theme rock -o a.png");
    assert_says(run_line(scratch, "fly a.png --keys long-run.keys --json"), 0, bare->out);

    assert_says(run_line(scratch, "dress a.png --theme rock --rim 6 -o a.png"), 0,
                "*the rim needs*");
    assert_says(run_line(scratch, "check a.png"), 0, "*[thin-rim]*");
    assert_says(run_line(scratch, "check a.png --fix -o a.png"), 0, "*fixed: *[thin-rim]*");
    assert_says(run_line(scratch, "fly a.png --keys long-run.keys --json"), 0, bare->out);
}

static void test_the_games_own_ship_is_judged(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_narrow_level(scratch, "room.png");
    run_well(scratch, "convert room.png --game spacerace -o named.png");
    run_well(scratch, "convert room.png --form masked -o level01.png");
    write_square_ship(scratch, 60, "ship.png");
    write_pack(scratch, "\"named.png\"");
    assert_says(run_line(scratch, "pack " PACK), 1, "*too narrow for ship.png*");
    assert_says(run_line(scratch, "reach level01.png"), 1, "*too narrow for ship.png*");
    assert_says(run_line(scratch, "reach named.png --ship builtin:skiff"), 0, "*room for skiff*");
    run_well(scratch, "convert named.png --ship builtin:skiff -o named.png");
    assert_says(run_line(scratch, "reach named.png"), 0, "*room for skiff*");
}

static void test_changing_the_game_says_what_changes(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_narrow_level(scratch, "room.png");
    run_well(scratch, "dress room.png --theme ice --harmless -o room.png");
    assert_says(run_line(scratch, "convert room.png --game diver -o room.png"), 0,
                "*42470 pixels of Solid art (solid, harmless) become Wall (wall, harmful)*");
    g_assert_cmpstr(scratch_list(scratch), ==, "room-terrain.png room.png room.skrov.json");
    run_well(scratch, "convert room.png --game spacerace -o room.png");
    g_assert_cmpstr(scratch_list(scratch), ==, "room.png room.skrov.json room_masked.png");
}

static void test_testers_flights_count_while_they_end_as_they_did(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "playtest plain.png --runs 4 --save-runs runs");
    scratch_copy(scratch, scratch_path(scratch, "runs/expert-1.keys"), "runs/again.flights");
    scratch_write(scratch, "runs/damaged.flights", "10 W\n---\n5 X\n", -1);
    run_well(scratch, "dress plain.png --theme ice -o plain.png");
    assert_says(run_line(scratch, "playtest plain.png --runs 2 --replays runs --json"), 0,
                "*\"people\":{\"runs\":12,*\"flagged\":0,*runs/damaged.flights: line 3*skipped\n");
}

static void test_spacerace_is_told_of_faults_and_sizes(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "Content/Content.mgcb", "\n", -1);
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){2048, 2048}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_CLEAR});
    fill_rect(level, (SkrovRect){0, 300, 2048, 20}, (SkrovTexel){SKROV_BLACK});
    fill_rect(level, (SkrovRect){100, 299, 1, 1}, (SkrovTexel){SKROV_RED});
    save_level(level, scratch_path(scratch, "a.png"));
    assert_says(run_line(scratch, "export a.png --to spacerace -o ."), 0,
                "*[no-goal]*[invisible-wall]*34 MB on every tick*");
}

static void test_a_dressed_luola_level_has_a_backdrop_like_its_craters(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_luola_level(scratch, LUOLA_TEXT);
    run_well(scratch, "dress cave.lev --theme ice -o cave.lev --force");
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, "cave.lev"));
    for (int32_t y = 0; y < level->height; y++)
        g_assert_cmpuint(skrov_pixel_brightness(skrov_level_get_texel(level, 100, y).art, 0), <,
                         28);
}

static void test_a_dark_outline_shows_against_a_clear_sky(void)
{
    g_autoptr(Scratch) scratch = new_project();
    g_autoptr(Run) run = run_line(scratch, "check clear.png --json");
    g_assert_nonnull(strstr(run->out, "findings"));
    g_assert_null(strstr(run->out, "invisible-wall"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reported/objects-are-exported", test_objects_are_exported);
    g_test_add_func("/reported/a-clear-sky-stays-clear", test_a_clear_sky_stays_clear);
    g_test_add_func("/reported/twins-keep-their-names", test_twins_keep_their_names);
    g_test_add_func("/reported/a-bmp-is-read-as-a-png-would-be",
                    test_a_bmp_is_read_as_a_png_would_be);
    g_test_add_func("/reported/a-missing-goal-or-spawn-is-named",
                    test_a_missing_goal_or_spawn_is_named);
    g_test_add_func("/reported/a-game-with-no-goal-passes", test_a_game_with_no_goal_passes);
    g_test_add_func("/reported/the-report-has-the-levels-medals-and-no-absolute-path",
                    test_the_report_has_the_levels_medals_and_no_absolute_path);
    g_test_add_func("/reported/a-full-disk-is-named", test_a_full_disk_is_named);
    g_test_add_func("/reported/other-encodings-are-named", test_other_encodings_are_named);
    g_test_add_func("/reported/slips-in-the-look-are-found", test_slips_in_the_look_are_found);
    g_test_add_func("/reported/dressing-keeps-a-fast-crash", test_dressing_keeps_a_fast_crash);
    g_test_add_func("/reported/the-games-own-ship-is-judged", test_the_games_own_ship_is_judged);
    g_test_add_func("/reported/changing-the-game-says-what-changes",
                    test_changing_the_game_says_what_changes);
    g_test_add_func("/reported/testers-flights-count-while-they-end-as-they-did",
                    test_testers_flights_count_while_they_end_as_they_did);
    g_test_add_func("/reported/spacerace-is-told-of-faults-and-sizes",
                    test_spacerace_is_told_of_faults_and_sizes);
    g_test_add_func("/reported/a-dressed-luola-level-has-a-backdrop-like-its-craters",
                    test_a_dressed_luola_level_has_a_backdrop_like_its_craters);
    g_test_add_func("/reported/a-dark-outline-shows-against-a-clear-sky",
                    test_a_dark_outline_shows_against_a_clear_sky);
    return g_test_run();
}
