/* Shapes and their layers on disk. */
#include "io/settings-file.h"
#include "io/shapes-file.h"
#include "io/storage/recovery.h"
#include "level/shapes/shape-list.h"
#include "paint/shapes/draw.h"
#include "support/assertions.h"
#include "support/editing.h"
#include "support/games.h"

#include <glib/gstdio.h>

#define ROOM                                                                                      \
    "[{'type': 'area', 'kind': 'air', 'rough': 3, 'points': [[20, 20], [90, 20], [90, 80], [20, " \
    "80]]}]"
#define FAR_ROOM \
    "[{'type': 'area', 'kind': 'air', 'points': [[100, 10], [190, 10], [190, 90], [100, 90]]}]"

static SkrovLevel *new_ground(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    SkrovLevel *level = random_level(random, AT(200, 100), SKROV_FORM_SINGLE);
    fill_rect(level, (SkrovRect){40, 30, 160, 40}, (SkrovTexel){SKROV_BLACK});
    return level;
}

static const char *save_with_room(Scratch *scratch)
{
    g_autoptr(SkrovLevel) level = new_ground();
    set_shapes(level, ROOM);
    save_level(level, scratch_path(scratch, "a.png"));
    return scratch_path(scratch, "a.png");
}

static void save_in_place(const SkrovLevel *level, const SkrovDiskState *disk)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovDiskState) saved =
        skrov_storage_save(level, &(SkrovSaveRequest){disk->path, disk}, &error);
    g_assert_no_error(error);
}

static void test_the_ground_comes_back_and_the_files_go(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovDiskState) disk = load_disk(save_with_room(scratch));
    g_assert_cmpstr(scratch_list(scratch), ==, "a.png a.skrov.json a.skrov.layers");
    g_autofree char *text = skrov_file_read_text(scratch_path(scratch, "a.skrov.json"), NULL);
    assert_matches(text, "*\"version\": 3,*[20, 20],*");

    g_autoptr(SkrovLevel) level = skrov_level_copy(disk->level);
    g_autoptr(GPtrArray) written =
        skrov_storage_list_written(level, &(SkrovSaveRequest){disk->path, disk});
    g_assert_cmpuint(written->len, ==, 0);
    set_shapes(level, "[]");
    g_autoptr(SkrovLevel) ground = new_ground();
    assert_same_pixels(level, ground);
    save_in_place(level, disk);
    g_assert_cmpstr(scratch_list(scratch), ==, "a.png");
}

static void test_a_level_of_any_game_keeps_its_layers(void)
{
    for (int32_t is_luola = 0; is_luola < 2; is_luola++) {
        g_autoptr(Scratch) scratch = scratch_new();
        const char *path =
            is_luola ? write_luola_level(scratch, LUOLA_TEXT) : write_diver_level(scratch);
        g_autoptr(SkrovDiskState) disk = load_disk(path);
        g_autoptr(SkrovLevel) level = skrov_level_copy(disk->level);
        g_autofree char *json = g_strdup_printf(
            "[{'type': 'tunnel', 'kind': '%s', 'points': [[0, 50, 40], [600, 90, 40]]}]",
            skrov_level_get_game(level)->kinds[1].id);
        set_shapes(level, json);
        save_in_place(level, disk);
        g_autoptr(SkrovLevel) again = load_level(path);
        g_assert_cmpuint(skrov_level_count_cells(again).solid, >,
                         skrov_level_count_cells(disk->level).solid);
        set_shapes(again, "[]");
        assert_same_pixels(again, disk->level);
    }
}

static void test_what_another_program_paints_stays_on_top(void)
{
    const SkrovRect stripe = {50, 45, 100, 6};
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = save_with_room(scratch);
    g_autoptr(SkrovLevel) picture = load_level(path);
    skrov_level_set_layers(picture, NULL, NULL);
    fill_rect(picture, stripe, (SkrovTexel){SKROV_BLUE});
    save_level(picture, scratch_path(scratch, "elsewhere.png"));
    scratch_copy(scratch, scratch_path(scratch, "elsewhere.png"), "a.png");

    g_autoptr(SkrovLevel) level = load_level(path);
    assert_same_pixels(level, picture);
    set_shapes(level, FAR_ROOM);
    g_autoptr(SkrovLevel) expected = new_ground();
    set_shapes(expected, FAR_ROOM);
    fill_rect(expected, stripe, (SkrovTexel){SKROV_BLUE});
    assert_same_pixels(level, expected);
}

static void test_shapes_changed_in_the_settings_wait_to_be_drawn(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = save_with_room(scratch);
    g_autoptr(SkrovLevel) saved = load_level(path);
    g_autofree char *text =
        g_strdelimit(g_strdup("{'version': 3, 'shapes': " FAR_ROOM "}"), "'", '"');
    scratch_write(scratch, "a.skrov.json", text, -1);

    g_autoptr(SkrovLevel) level = load_level(path);
    assert_same_pixels(level, saved);
    g_assert_false(skrov_level_shows_its_shapes(level));
    skrov_level_set_shapes(level, level->settings->shapes, NULL);
    set_shapes(saved, FAR_ROOM);
    assert_same_pixels(level, saved);
}

static void test_a_level_opens_without_its_layers_but_not_with_newer_ones(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = save_with_room(scratch);
    g_autoptr(SkrovLevel) saved = load_level(path);
    scratch_write(scratch, "a.skrov.layers", "skrov-layers 1\nrubbish", -1);
    g_autoptr(SkrovDiskState) disk = load_disk(path);
    assert_same_pixels(disk->level, saved);
    assert_matches(disk->notice, "*a.skrov.layers: the file is damaged*");

    scratch_write(scratch, "a.skrov.layers", "skrov-layers 12\n", -1);
    g_autoptr(GError) error = load_refused(path);
    assert_message(error, "*a.skrov.layers: this file is from a newer Skrov*");
}

static void test_a_recovery_copy_has_the_layers(void)
{
    g_autoptr(SkrovLevel) level = new_ground();
    set_shapes(level, ROOM);
    g_autoptr(SkrovRecovery) recovery = skrov_recovery_new();
    g_assert_true(skrov_recovery_write(recovery, level, "Cave", NULL, NULL, NULL));
    g_autoptr(SkrovDiskState) disk = NULL;
    g_autoptr(SkrovLevel) recovered = skrov_recovery_load(recovery, &disk, NULL, NULL);
    skrov_recovery_discard(recovery);
    set_shapes(recovered, "[]");
    g_autoptr(SkrovLevel) ground = new_ground();
    assert_same_pixels(recovered, ground);
}

static void test_an_older_files_own_shapes_key_is_kept(void)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_parse_for_game(
        "{\"version\": 1, \"shapes\": \"round\"}", "a.skrov.json", NULL, NULL);
    g_autofree char *same = skrov_settings_format(settings, "a.skrov.json");
    assert_matches(same, "*\"version\": 1,*\"shapes\": \"round\"*");

    g_autoptr(SkrovLevel) level = new_ground();
    skrov_level_set_settings(level, settings);
    set_shapes(level, ROOM);
    g_autofree char *text = skrov_settings_format(level->settings, "a.skrov.json");
    assert_matches(text, "*\"version\": 3,*\"shapes\": [*\"old_shapes\": \"round\"*");
}

static void test_an_older_looks_own_keys_are_kept(void)
{
    const char *const files[] = {
        "{\"version\": 2, \"look\": {\"theme\": \"rock\", \"zones\": 5, \"Signs\": \"no\"}}",
        "{\"version\": 1, \"look\": {\"zones\": 5, \"signs\": \"no\"}}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(SkrovSettings) settings =
            skrov_settings_parse_for_game(files[i], "a.skrov.json", NULL, NULL);
        g_autoptr(SkrovLevel) level = new_ground();
        skrov_level_set_settings(level, settings);
        set_shapes(level, ROOM);
        g_autofree char *text = skrov_settings_format(level->settings, "a.skrov.json");
        assert_matches(text, "*\"version\": 3,*\"old_zones\": 5,*\"old_signs\": \"no\"*");
        g_autoptr(GError) error = NULL;
        g_autoptr(SkrovSettings) again =
            skrov_settings_parse_for_game(text, "a.skrov.json", NULL, &error);
        g_assert_no_error(error);
    }
}

static void test_a_bad_list_is_refused_by_name(void)
{
    static const char *const cases[][2] = {
        {"{}", "*“shapes” must be a list*"},
        {"[3]", "*“shapes[0]” must be an object*"},
        {"[{'kind': 'air'}]", "*“shapes[0].type” must be one of: area, tunnel, pad"},
        {"[{'type': 'area', 'kind': 'water'}]",
         "*“shapes[0].kind” must be one of: air, wall, pad, goal"},
        {"[{'type': 'area', 'kind': 'air', 'points': [[1, 2], [3, 4]]}]",
         "*points” must be a list of 3 to 256 points"},
        {"[{'type': 'tunnel', 'kind': 'air', 'points': [[1, 2, 3], [3, 4]]}]",
         "*points[1]” must be [x, y, width]*"},
        {"[{'type': 'pad', 'kind': 'pad', 'at': [1e9, 2], 'width': 9}]", "*at” must be [x, y]*"},
        {"[{'type': 'pad', 'kind': 'pad', 'at': [1, 2], 'width': 0}]",
         "*width” must be a number from 1 to 2048"},
        {"[{'type': 'pad', 'kind': 'pad', 'at': [1, 2], 'width': 9, 'spawn': true},"
         "{'type': 'pad', 'kind': 'pad', 'at': [5, 2], 'width': 9, 'spawn': true}]",
         "*“shapes[1].spawn” must be left out*"},
    };
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevel) level = new_ground();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdelimit(g_strdup(cases[i][0]), "'", '"');
        g_autoptr(GError) error = NULL;
        g_assert_null(
            skrov_shapes_file_load(scratch_write(scratch, "list.json", text, -1), level, &error));
        assert_message(error, cases[i][1]);
    }
}

static void test_the_ground_outlasts_an_emptied_list(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = save_with_room(scratch);
    scratch_write(scratch, "a.skrov.json", "{\"version\": 3, \"shapes\": []}", -1);
    g_autoptr(SkrovLevel) level = load_level(path);
    g_assert_false(skrov_level_shows_its_shapes(level));
    set_shapes(level, "[]");
    g_autoptr(SkrovLevel) ground = new_ground();
    assert_same_pixels(level, ground);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Scratch) state = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(state), TRUE);
    g_test_add_func("/layers-file/the-ground-comes-back-and-the-files-go",
                    test_the_ground_comes_back_and_the_files_go);
    g_test_add_func("/layers-file/a-level-of-any-game-keeps-its-layers",
                    test_a_level_of_any_game_keeps_its_layers);
    g_test_add_func("/layers-file/what-another-program-paints-stays-on-top",
                    test_what_another_program_paints_stays_on_top);
    g_test_add_func("/layers-file/shapes-changed-in-the-settings-wait-to-be-drawn",
                    test_shapes_changed_in_the_settings_wait_to_be_drawn);
    g_test_add_func("/layers-file/a-level-opens-without-its-layers-but-not-with-newer-ones",
                    test_a_level_opens_without_its_layers_but_not_with_newer_ones);
    g_test_add_func("/layers-file/a-recovery-copy-has-the-layers",
                    test_a_recovery_copy_has_the_layers);
    g_test_add_func("/layers-file/an-older-files-own-shapes-key-is-kept",
                    test_an_older_files_own_shapes_key_is_kept);
    g_test_add_func("/layers-file/an-older-looks-own-keys-are-kept",
                    test_an_older_looks_own_keys_are_kept);
    g_test_add_func("/layers-file/a-bad-list-is-refused-by-name",
                    test_a_bad_list_is_refused_by_name);
    g_test_add_func("/layers-file/the-ground-outlasts-an-emptied-list",
                    test_the_ground_outlasts_an_emptied_list);
    return g_test_run();
}
