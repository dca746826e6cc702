#include "export/export.h"
#include "run.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/system.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define PACK "game.skrov-pack.json"
#define BLOCK(file)                                                                             \
    "#begin " file "\r\n/importer:TextureImporter\r\n/processorParam:Mine=\xE5\r\n/build:" file \
    "\r\n\r\n"
#define LEVEL_BLOCKS(number) BLOCK("level" number ".png") BLOCK("level" number "_masked.png")
#define OWN_LIST "/platform:Windows\r\n\r\n" LEVEL_BLOCKS("01") BLOCK("ship.png")

static void write_pack(Scratch *scratch, const char *levels)
{
    g_autofree char *text = g_strdup_printf("{\"version\": 1, \"levels\": [%s]}", levels);
    scratch_write(scratch, PACK, text, -1);
}

static void assert_text(Scratch *scratch, const char *name, const char *expected)
{
    g_autofree char *text = read_text(scratch_path(scratch, name));
    g_assert_cmpstr(text, ==, expected);
}

static void export(Scratch *scratch, const char *source, const char *format, const char *output)
{
    g_autoptr(Run) run = run_cli(scratch, "export", source, "--to", format, "-o", output, "--json");
    JsonArray *files = json_object_get_array_member(run_get_json(run), "files");
    g_assert_cmpuint(json_array_get_length(files), >, 0);
    for (guint i = 0; i < json_array_get_length(files); i++) {
        g_autofree char *path = g_canonicalize_filename(json_array_get_string_element(files, i),
                                                        scratch_get_folder(scratch));
        g_assert_true(skrov_file_exists(path));
    }
}

/* With three levels, of which the width tells which is which, and a game that has one. */
static Scratch *new_project(void)
{
    Scratch *scratch = scratch_new();
    for (int32_t i = 0; i < 3; i++) {
        g_autoptr(SkrovLevel) level =
            filled_level((SkrovPoint){101 + i, 90}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
        fill_rect(level, (SkrovRect){0, 80, 50, 5}, (SkrovTexel){SKROV_BLACK});
        fill_rect(level, (SkrovRect){50, 80, 50, 5}, (SkrovTexel){SKROV_BLUE});
        fill_rect(level, (SkrovRect){25, 79, 1, 1}, (SkrovTexel){SKROV_RED});
        save_level(level, scratch_path(scratch, (char[]){(char)('a' + i), '.', 'p', 'n', 'g', 0}));
    }
    scratch_write(scratch, "game/Content/Content.mgcb", OWN_LIST, -1);
    scratch_write(scratch, "game/Content/Level01.png", "own", -1);
    scratch_write(scratch, "game/Content/level01_masked.png", "own", -1);
    return scratch;
}

/* The letters of the game's levels from number 2 on. */
static void assert_game_has(Scratch *scratch, const char *letters)
{
    for (size_t i = 0; i <= strlen(letters); i++) {
        g_autofree char *name = g_strdup_printf("game/Content/level%02zu.png", i + 2);
        g_autoptr(SkrovLevel) level = skrov_file_exists(scratch_path(scratch, name))
                                          ? load_level(scratch_path(scratch, name))
                                          : NULL;
        g_assert_cmpint(level ? 'a' + level->width - 101 : 0, ==, letters[i]);
        g_assert_true(!level || (level->form == SKROV_FORM_MASKED &&
                                 skrov_level_count_cells(level).harmful == 250));
    }
    assert_text(scratch, "game/Content/Level01.png", "own");
}

static void test_spacerace_gets_the_next_numbers_and_keeps_them(void)
{
    g_autoptr(Scratch) scratch = new_project();
    write_pack(scratch, "\"a.png\", \"b.png\"");
    export(scratch, PACK, "spacerace", "game");
    assert_game_has(scratch, "ab");
    assert_text(scratch, "game/Content/Content.mgcb",
                OWN_LIST LEVEL_BLOCKS("02") LEVEL_BLOCKS("03"));
    g_autoptr(GBytes) png = read_bytes(scratch_path(scratch, "game/Content/level02_masked.png"));
    g_assert_cmpmem((const char *)g_bytes_get_data(png, NULL) + 24, 2, "\10\6", 2);
    g_assert_cmpmem((const char *)g_bytes_get_data(png, NULL) + 37, 4, "IDAT", 4);

    export(scratch, "c.png", "spacerace", "game/Content");
    export(scratch, "b.png", "spacerace", "game");
    assert_game_has(scratch, "abc");
    write_pack(scratch, "\"b.png\"");
    export(scratch, PACK, "spacerace", "game");
    assert_game_has(scratch, "bc");
    assert_text(scratch, "game/Content/Content.mgcb",
                OWN_LIST LEVEL_BLOCKS("02") LEVEL_BLOCKS("03"));
    export(scratch, "c.png", "spacerace", "game");
    assert_game_has(scratch, "bc");
}

static void test_spacerace_keeps_what_is_not_as_exported(void)
{
    g_autoptr(Scratch) scratch = new_project();
    write_pack(scratch, "\"a.png\", \"b.png\"");
    export(scratch, PACK, "spacerace", "game");
    scratch_write(scratch, "game/Content/level04.png", "later", -1);
    write_pack(scratch, "\"b.png\"");
    g_autoptr(Run) shrunk = run_cli(scratch, "export", PACK, "--to", "spacerace", "-o", "game");
    assert_refused(shrunk, "level04.png");
    g_remove(scratch_path(scratch, "game/Content/level04.png"));
    assert_game_has(scratch, "ab");

    scratch_write(scratch, "game/Content/level03_masked.png", "edited", -1);
    g_autoptr(Run) changed = run_cli(scratch, "export", PACK, "--to", "spacerace", "-o", "game");
    assert_refused(changed, "level03_masked.png");
    assert_text(scratch, "game/Content/level03_masked.png", "edited");
}

static void test_spacerace_refuses_and_warns(void)
{
    g_autoptr(Scratch) scratch = new_project();
    g_autoptr(SkrovLevel) wide =
        filled_level((SkrovPoint){4097, 8}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_RED});
    save_level(wide, scratch_path(scratch, "wide.png"));
    write_pack(scratch, "\"a.png\", \"wide.png\"");
    g_autoptr(Run) refused = run_cli(scratch, "export", PACK, "--to", "spacerace", "-o", "game");
    assert_refused(refused, "4096");
    assert_game_has(scratch, "");

    g_autofree char *ship = fixture_path("conformance", "dart.png");
    scratch_copy(scratch, ship, "game/Content/ship.png");
    g_autoptr(Run) warned =
        run_cli(scratch, "export", "a.png", "--to", "spacerace", "-o", "game", "--rules", "drift");
    assert_matches(warned->err, "*a.png*other rules*another ship*");
    assert_game_has(scratch, "a");
}

static void test_spacerace_tries_the_games_ship(void)
{
    g_autoptr(Scratch) scratch = new_project();
    g_autoptr(SkrovLevel) room =
        filled_level((SkrovPoint){400, 200}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_BLACK});
    fill_rect(room, (SkrovRect){10, 10, 150, 180}, (SkrovTexel){SKROV_WHITE});
    fill_rect(room, (SkrovRect){10, 145, 380, 45}, (SkrovTexel){SKROV_WHITE});
    fill_rect(room, (SkrovRect){300, 190, 60, 3}, (SkrovTexel){SKROV_BLUE});
    fill_rect(room, (SkrovRect){80, 189, 1, 1}, (SkrovTexel){SKROV_RED});
    save_level(room, scratch_path(scratch, "room.png"));
    for (int32_t side = 20; side <= 60; side += 40) {
        g_autoptr(SkrovLevel) ship =
            filled_level((SkrovPoint){side, side}, SKROV_FORM_SINGLE, (SkrovTexel){SKROV_WHITE});
        save_level(ship, scratch_path(scratch, side == 20 ? "small.png" : "large.png"));
        scratch_copy(scratch, scratch_path(scratch, side == 20 ? "small.png" : "large.png"),
                     "game/Content/ship.png");
        g_autoptr(Run) run =
            run_cli(scratch, "export", "room.png", "--to", "spacerace", "-o", "game");
        g_assert_cmpint(run->status, ==, 0);
        g_assert_cmpint(strstr(run->err, "has no room") != NULL, ==, side == 60);
    }
}

static void test_no_format_replaces_an_input(void)
{
    static const char *const inputs[] = {"a.png", "a_masked.png", "dart.png"};
    g_autoptr(Scratch) scratch = new_project();
    scratch_copy_fixture(scratch, "conformance", "dart.png");
    scratch_write(scratch, "a.skrov.json", "{\"version\": 1, \"ship\": \"dart.png\"}", -1);
    for (const SkrovExporter *const *exporter = skrov_exporters; *exporter; exporter++) {
        for (size_t i = 0; i < G_N_ELEMENTS(inputs) && (*exporter)->suffix; i++) {
            g_autoptr(Run) run =
                run_cli(scratch, "export", "a.png", "--to", (*exporter)->id, "-o", inputs[i]);
            assert_refused(run, g_str_equal((*exporter)->id, "web") ? "" : inputs[i]);
        }
    }
    g_autoptr(Run) in_place = run_cli(scratch, "export", "a.png", "--to", "folder", "-o", ".");
    assert_refused(in_place, "a.png");
    g_assert_cmpstr(scratch_list(scratch), ==, "a.png a.skrov.json b.png c.png dart.png game");
}

static void test_the_pages_options_are_checked(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *box = fixture_path("conformance", "box.png");
    scratch_copy(scratch, box, "a.png");
    scratch_write(scratch, "a.skrov.json", "{\"version\": 1, \"medals\": {\"gold\": 300}}", -1);
    g_autoptr(Run) misplaced = run_line(scratch, "export a.png --to svg -o a.svg --no-map");
    assert_refused(misplaced, "--to web");
    scratch_write(scratch, "mine.keys", "9 W\n", -1);
    g_autoptr(Run) page =
        run_line(scratch, "export a.png --to web -o hop.zip --time-to-beat mine.keys");
    if (strstr(page->err, "missing from this Skrov")) {
        g_test_skip("built without the web export");
        return;
    }
    assert_matches(page->err, "*a.png gets no time to beat*");
    scratch_write(scratch, "hop.zip", "somebody else's", -1);
    g_autoptr(Run) foreign = run_line(scratch, "export a.png --to web -o hop.zip");
    assert_refused(foreign, "hop.zip");
    g_autoptr(Run) input =
        run_line(scratch, "export a.png --to web -o mine.keys --force --time-to-beat mine.keys");
    assert_refused(input, "mine.keys");
    assert_text(scratch, "mine.keys", "9 W\n");
}

static void test_a_failure_leaves_the_old_files(void)
{
    if (skip_without_links())
        return;
    g_autoptr(Scratch) scratch = new_project();
    write_pack(scratch, "\"a.png\", \"b.png\"");
    export(scratch, "c.png", "svg", "out/a.svg");
    g_autofree char *old = read_text(scratch_path(scratch, "out/a.svg"));
    make_link("missing/b.svg", scratch_path(scratch, "out/b.svg"));
    g_autoptr(Run) run = run_cli(scratch, "export", PACK, "--to", "svg", "-o", "out");
    assert_refused(run, "b.svg");
    assert_text(scratch, "out/a.svg", old);
    g_assert_false(skrov_file_exists(scratch_path(scratch, "out/.a.svg.skrov-new")));
}

static void test_a_folder_works_anywhere(void)
{
    g_autoptr(Scratch) scratch = new_project();
    g_autoptr(Scratch) elsewhere = scratch_new();
    const char *ship = scratch_copy_fixture(scratch, "conformance", "dart.png");
    write_diver_level(scratch);
    scratch_write(scratch, "diver.skrov-game.json",
                  "{\"version\": 1, \"ship\": \"dart.png\", " DIVER_FILES ", " DIVER_KINDS "}", -1);
    write_luola_map(scratch_path(scratch, "luola/map.png"));
    scratch_write(scratch, "luola/cave.lev", "[main]\ncollisionmap = map.png\n", -1);
    scratch_copy(scratch, ship, "stone.png");
    scratch_write(scratch, "look/theme.json", "{\"version\": 1, \"rock\": \"../stone.png\"}", -1);
    scratch_copy(scratch, scratch_path(scratch, "b.png"), "deep/a.png");
    scratch_write(scratch, "deep/a.skrov.json",
                  "{\"version\": 1, \"ship\": \"../dart.png\", \"look\": {\"theme\": \"../look\"}}",
                  -1);
    write_pack(scratch, "\"a.png\", \"deep/a.png\", \"cave.png\", \"luola/cave.lev\"");

    export(scratch, PACK, "folder", "out");

    g_assert_cmpint(g_rename(scratch_path(scratch, "out"), scratch_path(elsewhere, "moved")), ==,
                    0);
    g_autoptr(SkrovPack) before = skrov_pack_load(scratch_path(scratch, PACK), NULL);
    g_autoptr(SkrovPack) after = skrov_pack_load(scratch_path(elsewhere, "moved/" PACK), NULL);
    g_assert_cmpuint(after->paths->len, ==, 4);
    for (guint i = 0; i < after->paths->len; i++) {
        g_autoptr(SkrovLevel) original = load_level(before->paths->pdata[i]);
        g_autoptr(SkrovLevel) copy = load_level(after->paths->pdata[i]);
        assert_same_pixels(copy, original);
        g_assert_true(skrov_sprites_look_alike(copy->settings->ship, original->settings->ship));
        g_assert_cmpuint(copy->settings->game->meaning, ==, original->settings->game->meaning);
        g_assert_true(i != 1 || !copy->settings->look.theme->problem);
    }
}

static void test_outlines_name_a_profiles_kinds(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_diver_level(scratch);
    export(scratch, "cave.png", "outline", "cave.json");
    g_autoptr(JsonParser) parser = json_parser_new();
    g_assert_true(json_parser_load_from_file(parser, scratch_path(scratch, "cave.json"), NULL));
    g_autofree char *text = read_text(scratch_path(scratch, "cave.json"));
    assert_matches(
        text,
        "*\"solid\", \"outer\": [[0,0],[300,0],[300,200],[0,200]]*\"harmful\"*\"rock\"*\"water\"*");
}

static void test_a_sprite_has_an_outline(void)
{
    g_autoptr(Scratch) scratch = new_project();
    g_autoptr(Run) run =
        run_cli(scratch, "export", "a.png", "--sprite", "--to", "svg", "-o", "a.svg");
    g_autofree char *text = read_text(scratch_path(scratch, "a.svg"));
    assert_matches(text, "*<g id=\"solid\"*M 0,0 L 101,0 L 101,90 L 0,90 Z*</g>\n</svg>\n");
}

static void test_a_folder_replaces_only_its_own_files(void)
{
    g_autoptr(Scratch) scratch = new_project();
    scratch_write(scratch, "a.keys", "1 W\n", -1);
    export(scratch, "a.png", "folder", "out");
    g_remove(scratch_path(scratch, "a.keys"));
    scratch_copy(scratch, scratch_path(scratch, "b.png"), "a.png");
    export(scratch, "a.png", "folder", "out");
    g_autoptr(SkrovLevel) copy = load_level(scratch_path(scratch, "out/a.png"));
    g_assert_cmpint(copy->width, ==, 102);
    g_assert_false(skrov_file_exists(scratch_path(scratch, "out/a.keys")));

    static const char *const names[] = {ON_WINDOWS ? "out/a_masked.png" : "out/a_Masked.png",
                                        "out/a.skrov.json", "out/a.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        scratch_write(scratch, names[i], "by hand", -1);
        g_autoptr(Run) run = run_cli(scratch, "export", "a.png", "--to", "folder", "-o", "out");
        assert_refused(run, names[i]);
        assert_text(scratch, names[i], "by hand");
        g_remove(scratch_path(scratch, names[i]));
    }
}

static void test_other_levels_and_proofs_are_kept(void)
{
    static const char *const names[] = {"a.keys", "other.png", PACK};
    g_autoptr(Scratch) scratch = new_project();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        scratch_write(scratch, names[i], "mine", -1);
        g_autoptr(Run) run = run_cli(scratch, "export", "a.png", "--to", "outline", "-o", names[i]);
        assert_refused(run, names[i]);
        assert_text(scratch, names[i], "mine");
    }
}

static void test_spacerace_forgets_levels_that_were_deleted_there(void)
{
    g_autoptr(Scratch) scratch = new_project();
    write_pack(scratch, "\"a.png\", \"b.png\", \"c.png\"");
    export(scratch, PACK, "spacerace", "game");
    for (int32_t i = 0; i < 4; i++) {
        g_autofree char *name =
            g_strdup_printf("game/Content/level0%d%s.png", i < 2 ? 2 : 4, i % 2 ? "_masked" : "");
        g_assert_cmpint(g_remove(scratch_path(scratch, name)), ==, 0);
    }
    write_pack(scratch, "\"b.png\"");
    export(scratch, PACK, "spacerace", "game");
    assert_game_has(scratch, "b");
    assert_text(scratch, "game/Content/Content.mgcb", OWN_LIST LEVEL_BLOCKS("02"));
}

static void test_spacerace_tells_of_a_level_that_may_have_moved(void)
{
    g_autoptr(Scratch) scratch = new_project();
    export(scratch, "a.png", "spacerace", "game");
    scratch_copy(scratch, scratch_path(scratch, "b.png"), "moved/a.png");
    g_assert_cmpint(g_remove(scratch_path(scratch, "a.png")), ==, 0);
    g_autoptr(Run) run =
        run_cli(scratch, "export", "moved/a.png", "--to", "spacerace", "-o", "game");
    assert_matches(run->err, "*level02.png came from*a.png, which is gone*");
    assert_game_has(scratch, "ab");
}

static void test_a_picture_replaces_only_an_exported_one(void)
{
    g_autoptr(Scratch) scratch = new_project();
    export(scratch, "a.png", "tiled", "map.tmx");
    export(scratch, "b.png", "godot3", "map.tscn");
    g_autoptr(SkrovLevel) picture = load_level(scratch_path(scratch, "map-picture.png"));
    g_assert_cmpint(picture->width, ==, 102);

    save_level(picture, scratch_path(scratch, "map-picture.png"));
    g_autoptr(GBytes) before = read_bytes(scratch_path(scratch, "map-picture.png"));
    g_autoptr(Run) run = run_cli(scratch, "export", "c.png", "--to", "tiled", "-o", "map.tmx");
    assert_refused(run, "map-picture.png");
    g_autoptr(GBytes) after = read_bytes(scratch_path(scratch, "map-picture.png"));
    g_assert_true(g_bytes_equal(before, after));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export/spacerace-gets-the-next-numbers-and-keeps-them",
                    test_spacerace_gets_the_next_numbers_and_keeps_them);
    g_test_add_func("/export/spacerace-keeps-what-is-not-as-exported",
                    test_spacerace_keeps_what_is_not_as_exported);
    g_test_add_func("/export/spacerace-refuses-and-warns", test_spacerace_refuses_and_warns);
    g_test_add_func("/export/no-format-replaces-an-input", test_no_format_replaces_an_input);
    g_test_add_func("/export/the-pages-options-are-checked", test_the_pages_options_are_checked);
    g_test_add_func("/export/a-failure-leaves-the-old-files", test_a_failure_leaves_the_old_files);
    g_test_add_func("/export/a-folder-works-anywhere", test_a_folder_works_anywhere);
    g_test_add_func("/export/outlines-name-a-profiles-kinds", test_outlines_name_a_profiles_kinds);
    g_test_add_func("/export/a-sprite-has-an-outline", test_a_sprite_has_an_outline);
    g_test_add_func("/export/a-folder-replaces-only-its-own-files",
                    test_a_folder_replaces_only_its_own_files);
    g_test_add_func("/export/other-levels-and-proofs-are-kept",
                    test_other_levels_and_proofs_are_kept);
    g_test_add_func("/export/spacerace-forgets-levels-that-were-deleted-there",
                    test_spacerace_forgets_levels_that_were_deleted_there);
    g_test_add_func("/export/spacerace-tries-the-games-own-ship",
                    test_spacerace_tries_the_games_ship);
    g_test_add_func("/export/spacerace-tells-of-a-level-that-may-have-moved",
                    test_spacerace_tells_of_a_level_that_may_have_moved);
    g_test_add_func("/export/a-picture-replaces-only-an-exported-one",
                    test_a_picture_replaces_only_an_exported_one);
    return g_test_run();
}
