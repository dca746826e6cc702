#include "io/pictures/picture-file.h"
#include "io/profile/game-draft.h"
#include "io/profile/game-file.h"
#include "paint/form.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/plain-png.h"

#include <unistd.h>

static void assert_is_the_cave(const SkrovLevel *level)
{
    g_assert_cmpuint(count_kind(level, "rock"), ==, DIVER_ROCK_PIXELS);
    g_assert_cmpuint(count_kind(level, "water"), ==, DIVER_WATER_PIXELS);
    g_assert_cmpuint(skrov_level_count_cells(level).pad, ==, 800);
    g_assert_true(skrov_point_equal(level->spawn, (SkrovPoint){60, 184}));
}

static void test_any_file_opens_the_level(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *art = write_diver_level(scratch);
    const char *names[] = {"cave.png", "cave-solid.png", "cave.skrov.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(SkrovDiskState) disk = load_disk(scratch_path(scratch, names[i]));
        assert_is_the_cave(disk->level);
        g_assert_true(skrov_paths_same_place(disk->path, art));
    }
}

static SkrovGame *write_game(Scratch *scratch, const char *files)
{
    g_autofree char *text =
        g_strdup_printf("{\"version\": 1, \"files\": {%s}, " DIVER_KINDS "}", files);
    return skrov_game_load(scratch_write(scratch, "g.skrov-game.json", text, -1), NULL);
}

static void test_patterns_name_the_files(void)
{
    static const struct {
        const char *files, *art, *terrain, *saved_as, *saved_terrain;
    } cases[] = {
        {"\"terrain\": \"map.png\"", NULL, "one/map.png", "two", "two/map.png"},
        {"\"art\": \"gfx.png\", \"terrain\": \"map.png\"", "one/gfx.png", "one/map.png",
         "two/gfx.png", "two/map.png"},
        {"\"art\": \"art/{name}.png\", \"terrain\": \"hit/{name}.png\"", "art/a.png", "hit/a.png",
         "b", "hit/b.png"},
        {"\"art\": \"{name}-art.png\", \"terrain\": \"{name}.png\"", "a-art.png", "a.png", "b.png",
         "b.png"},
        {"\"art\": \"bg_{name}.png\", \"terrain\": \"col_{name}.png\"", "bg_a.png", "col_a.png",
         "b.png", "col_b.png"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Scratch) scratch = scratch_new();
        g_autoptr(SkrovGame) game = write_game(scratch, cases[i].files);
        write_diver_images(scratch, cases[i].art, cases[i].terrain);
        g_autoptr(GError) error = NULL;
        g_autoptr(SkrovDiskState) disk =
            skrov_storage_load_as(scratch_path(scratch, cases[i].terrain), game, NULL, &error);
        g_assert_no_error(error);
        save_level(disk->level, scratch_path(scratch, cases[i].saved_as));
        g_autoptr(SkrovLevel) again = load_level(scratch_path(scratch, cases[i].saved_terrain));
        assert_is_the_cave(again);
    }
}

static void test_mistakes_name_the_key(void)
{
    static const char *const cases[][2] = {
        {"{\"version\": 1}", "*“kinds” must be a list*"},
        {"{\"version\": 9, " DIVER_KINDS "}", "*version*"},
        {"{\"version\": 1, \"kinds\": [{\"colour\": \"000000\"}]}", "*kinds[0].id*"},
        {"{\"version\": 1, \"kinds\": [{\"id\": \"a\", \"colour\": \"red\"}]}",
         "*kinds[0].colour*"},
        {"{\"version\": 1, \"kinds\": [{\"id\": \"a\", \"index\": 256}]}", "*kinds[0].index*"},
        {"{\"version\": 1, \"kinds\": [{\"id\": \"a\", \"index\": \"0-9\"}, {\"id\": \"b\", "
         "\"index\": 9}]}",
         "*kinds[1].index*“a”*"},
        {"{\"version\": 1, \"kinds\": [{\"id\": \"a\", \"index\": 0, \"soild\": true}]}",
         "*soild*“solid”*"},
        {"{\"version\": 1, \"other\": \"lava\", " DIVER_KINDS "}", "*other*lava*"},
        {"{\"version\": 1, \"view\": [0, 5], " DIVER_KINDS "}", "*view*"},
        {"{\"version\": 1, \"files\": {\"terrain\": \"{nmae}.png\"}, " DIVER_KINDS "}",
         "*files.terrain*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(skrov_game_parse(cases[i][0], "g.skrov-game.json", &error));
        assert_message(error, "g.skrov-game.json: *");
        assert_message(error, cases[i][1]);
    }
}

static void test_a_missing_profile_opens_but_saves_no_image(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_diver_level(scratch);
    g_assert_no_errno(unlink(scratch_path(scratch, "diver.skrov-game.json")));
    const char *names[] = {"cave.png", "cave-solid.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(SkrovDiskState) disk = load_disk(scratch_path(scratch, names[i]));
        assert_matches(disk->level->settings->game->problem, "*diver.skrov-game.json*");
        g_assert_cmpuint(skrov_level_count_cells(disk->level).solid, ==, 0);
        g_autoptr(GError) error = NULL;
        g_assert_null(skrov_storage_save(
            disk->level, &(SkrovSaveRequest){scratch_path(scratch, "b.png"), disk}, &error));
        assert_message(error, "*without its game’s profile*");
    }
    g_assert_cmpstr(scratch_list(scratch), ==, "cave-solid.png cave.png cave.skrov.json");
}

static void test_a_save_asks_before_leaving_the_folder(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovGame) game =
        write_game(scratch, "\"art\": \"{name}.png\", \"terrain\": \"../hit/{name}.png\"");
    write_diver_images(scratch, "levels/a.png", "hit/a.png");
    g_autoptr(GBytes) before = read_bytes(scratch_path(scratch, "hit/a.png"));
    g_autoptr(SkrovDiskState) disk =
        skrov_storage_load_as(scratch_path(scratch, "levels/a.png"), game, NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(save_with_pixel(disk, (SkrovPoint){50, 50}, DIVER_ROCK, &error));
    assert_message(error, "*outside the level’s folder*");
    g_autoptr(GBytes) after = read_bytes(scratch_path(scratch, "hit/a.png"));
    g_assert_true(g_bytes_equal(before, after));

    SkrovSaveRequest request = {scratch_path(scratch, "levels/b.png"), .write_outside = true};
    g_assert_cmpint(skrov_storage_preview(disk->level, &request), ==, SKROV_SAVE_WRITES_OUTSIDE);
    skrov_disk_state_unref(skrov_storage_save(disk->level, &request, NULL));
    g_assert_true(skrov_file_exists(scratch_path(scratch, "hit/b.png")));
}

static void test_no_level_is_saved_over_a_terrain_image(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_diver_level(scratch);
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){9, 9}, SKROV_FORM_SINGLE, (SkrovTexel){0});
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_storage_save(
        level, &(SkrovSaveRequest){scratch_path(scratch, "cave-solid.png")}, &error));
    assert_message(error, "*a part of the level*cave.png*");
}

static void test_a_new_profile_needs_no_typing(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_diver_images(scratch, "cave.png", "cave-solid.png");
    const char *terrain = scratch_path(scratch, "cave-solid.png");
    g_autoptr(SkrovLevel) picture = skrov_png_load(terrain, NULL, NULL);
    g_autoptr(SkrovGameDraft) draft = skrov_game_draft_new(picture, terrain, false);
    g_assert_cmpuint(draft->rows->len, ==, 6);
    skrov_game_draft_pair_files(draft, scratch_path(scratch, "cave.png"), terrain);
    g_assert_cmpstr(draft->patterns[SKROV_LAYER_MASK], ==, "{name}-solid.png");
    g_autoptr(SkrovGame) game =
        skrov_game_draft_save(draft, scratch_path(scratch, "g.skrov-game.json"), NULL);
    g_autoptr(SkrovDiskState) disk = skrov_storage_load_as(terrain, game, NULL, NULL);
    g_assert_cmpint(disk->level->form, ==, SKROV_FORM_MASKED);
    g_assert_cmpuint(count_kind(disk->level, "wall"), ==, DIVER_ROCK_PIXELS);
    g_assert_cmpint(skrov_level_get_kind(disk->level, 50, 50), ==, SKROV_KIND_AIR);
}

static void test_indices_of_one_name_make_one_kind(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "map.png");
    write_luola_map(path);
    g_autoptr(SkrovLevel) picture = skrov_png_load(path, NULL, NULL);
    g_autoptr(SkrovGameDraft) draft = skrov_game_draft_new(picture, path, true);
    g_assert_cmpuint(draft->rows->len, ==, 32);
    for (guint i = 5; i < 32; i++)
        skrov_game_draft_get_row(draft, i)->cell = SKROV_CELL_SOLID;
    g_autoptr(SkrovGame) game =
        skrov_game_draft_save(draft, scratch_path(scratch, "g.skrov-game.json"), NULL);
    g_assert_cmpint(game->kind_count, ==, 2);
    g_autoptr(SkrovDiskState) disk = skrov_storage_load_as(path, game, NULL, NULL);
    g_assert_cmpuint(skrov_level_count_cells(disk->level).solid, ==, (uint64_t)27 * 10 * 480);
}

static void test_editing_keeps_what_it_does_not_show(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = load_level(write_diver_level(scratch));
    const char *path = scratch_path(scratch, "diver.skrov-game.json");
    g_autoptr(SkrovLevel) picture = skrov_level_new_terrain_picture(level);
    g_autoptr(SkrovGameDraft) draft = skrov_game_draft_load(path, picture, NULL);
    g_assert_cmpuint(skrov_game_draft_get_row(draft, DIVER_WATER)->pixels, ==, DIVER_WATER_PIXELS);
    g_autoptr(SkrovGame) game = skrov_game_draft_save(draft, path, NULL);
    g_assert_cmpuint(game->meaning, ==, level->settings->game->meaning);
    g_autofree char *text = read_text(path);
    assert_matches(text, "*\"base\"*\"refuel\": 0.5*\"gravity\": -0.5*");

    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_game_draft_save(draft, path, &error));
    g_assert_error(error, SKROV_ERROR, SKROV_ERROR_CHANGED_ON_DISK);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/profiles/any-file-opens-the-level", test_any_file_opens_the_level);
    g_test_add_func("/profiles/patterns-name-the-files", test_patterns_name_the_files);
    g_test_add_func("/profiles/mistakes-name-the-key", test_mistakes_name_the_key);
    g_test_add_func("/profiles/a-missing-profile-opens-but-saves-no-image",
                    test_a_missing_profile_opens_but_saves_no_image);
    g_test_add_func("/profiles/a-save-asks-before-leaving-the-folder",
                    test_a_save_asks_before_leaving_the_folder);
    g_test_add_func("/profiles/no-level-is-saved-over-a-terrain-image",
                    test_no_level_is_saved_over_a_terrain_image);
    g_test_add_func("/profiles/a-new-profile-needs-no-typing", test_a_new_profile_needs_no_typing);
    g_test_add_func("/profiles/indices-of-one-name-make-one-kind",
                    test_indices_of_one_name_make_one_kind);
    g_test_add_func("/profiles/editing-keeps-what-it-does-not-show",
                    test_editing_keeps_what_it_does_not_show);
    return g_test_run();
}
