/* Which existing files an output may replace. */
#include "io/journal/draft.h"
#include "io/png/writer.h"
#include "paint/art.h"
#include "run.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/system.h"

#include <unistd.h>

#define PACK "twins.skrov-pack.json"

/* `file` is one that the line writes. */
static const struct {
    const char *line, *file;
} outputs[] = {
    {"convert plain.png -o out.png", "out.png"},
    {"convert plain.png --form masked -o out.png", "out_masked.png"},
    {"convert plain.png -o out.lev", "out.lev"},
    {"dress plain.png --theme ice -o out.png", "out.png"},
    {"check plain.png --fix -o out.png", "out.png"},
    {"generate --size 400x260 --difficulty 10 -o out.png", "out.keys"},
    {"render plain.png -o out.png", "out.png"},
    {"hull builtin:skiff --sheet out.svg", "out.svg"},
    {"fly plain.png --keys long-run.keys --trace out.csv", "out.csv"},
    {"solve plain.png --first -o out.keys", "out.keys"},
    {"playtest plain.png --runs 2 --save-runs out", "out/novice-1.keys"},
    {"pack one.skrov-pack.json --report out.html", "out.html"},
    {"export rocks.png --to godot -o out.tscn", "out.tscn"},
    {"export rocks.png --to tiled -o out.tmx", "out-picture.png"},
    {"export rocks.png --to godot3 -o out.tscn", "out-sprite1.png"},
    {"export plain.png --to outline -o out.json", "out.json"},
    {"export " PACK " --to svg -o out", "out/one-2.svg"},
    {"export rocks.png --to folder -o out", "out/rocks.skrov.json"},
};

static Scratch *new_project(void)
{
    Scratch *scratch = scratch_new();
    scratch_copy_fixtures(scratch, "reported");
    scratch_write(scratch, "one.skrov-pack.json", "{\"version\": 1, \"levels\": [\"plain.png\"]}",
                  -1);
    return scratch;
}

static void assert_keeps_all(Scratch *scratch, const char *line, const char *named)
{
    const char *before = scratch_describe(scratch);
    g_autoptr(Run) run = run_line(scratch, "%s", line);
    assert_refused(run, named);
    g_assert_cmpstr(scratch_describe(scratch), ==, before);
}

static void replace_text(Scratch *scratch, const char *name, const char *old, const char *new)
{
    g_autoptr(GBytes) bytes = read_bytes(scratch_path(scratch, name));
    g_autoptr(GString) text =
        g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    if (*old)
        g_string_replace(text, old, new, 0);
    else
        g_string_append(text, new);
    scratch_write(scratch, name, text->str, (gssize)text->len);
}

static void test_output(gconstpointer row)
{
    const char *line = outputs[GPOINTER_TO_SIZE(row)].line;
    const char *file = outputs[GPOINTER_TO_SIZE(row)].file;
    g_autoptr(Scratch) scratch = new_project();
    scratch_write(scratch, file, "mine", -1);
    assert_keeps_all(scratch, line, file);

    scratch_write(scratch, file, "", -1);
    run_well(scratch, "%s", line);
    run_well(scratch, "%s", line);
    if (!g_str_has_suffix(file, ".png")) {
        replace_text(scratch, file, "\n", "\r\n");
        run_well(scratch, "%s", line);
    }

    replace_text(scratch, file, "", "\n");
    assert_keeps_all(scratch, line, file);
    run_well(scratch, "%s --force", line);
    run_well(scratch, "%s", line);
}

static void paint_by_hand(const char *path, SkrovRect area)
{
    g_autoptr(SkrovLevel) level = load_level(path);
    g_autoptr(SkrovStencil) stencil = skrov_stencil_new_rect(skrov_level_get_size(level), area);
    SkrovArt art = {level, .colour = SKROV_RGBA(0xC81E78FF)};
    SkrovShader shader = skrov_art_get_shader(&art);
    skrov_level_shade(level, stencil, &shader);
    save_level(level, path);
}

static const SkrovRect sketch = {100, 40, 8, 8};

static bool has_sketch(const char *path)
{
    g_autoptr(SkrovLevel) level = load_level(path);
    return skrov_level_get_texel(level, sketch.x, sketch.y).art == SKROV_RGBA(0xC81E78FF);
}

static void test_a_changed_input_needs_no_flag(void)
{
    g_autoptr(Scratch) scratch = new_project();
    for (int32_t time = 0; time < 2; time++) {
        run_well(scratch, "dress plain.png --theme ice --seed %d -o a.png", time);
        run_well(scratch, "export a.png --to godot -o a.tscn");
        run_well(scratch, "generate --size 400x260 --difficulty 10 --seed %d -o b.png", time);
        run_well(scratch, "dress b.png --theme rock -o b.png");
        scratch_copy(scratch, scratch_path(scratch, "curves.png"), "plain.png");
    }
}

static void test_standard_output_holds_only_the_file(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "fly plain.png --keys long-run.keys --trace out.csv");
    g_autoptr(Run) run =
        run_line(scratch, "fly plain.png --keys long-run.keys --trace /dev/stdout");
    g_autofree char *trace = read_text(scratch_path(scratch, "out.csv"));
    g_assert_cmpstr(run->out, ==, trace);
    g_assert_cmpstr(run->err, !=, "");
}

static void test_one_kind_does_not_replace_another(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "convert plain.png -o out.png");
    assert_keeps_all(scratch, "render plain.png -o out.png", "out.png");
    run_well(scratch, "export plain.png --to svg -o out.svg");
    assert_keeps_all(scratch, "hull builtin:skiff --sheet out.svg", "out.svg");
    assert_keeps_all(scratch, "solve plain.png --first -o " PACK, PACK);
}

static void test_a_level_changed_in_place_is_still_the_designers(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "dress plain.png --theme ice -o plain.png");
    assert_keeps_all(scratch, "dress curves.png --theme ice -o plain.png", "plain.png");
}

static void test_a_level_saved_from_the_editor_counts_as_changed(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "convert plain.png -o out.png");
    g_autoptr(SkrovDiskState) disk = load_disk(scratch_path(scratch, "out.png"));
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(disk->level->settings);
    settings->medals.gold = 100;
    g_autoptr(SkrovLevel) level = skrov_level_copy(disk->level);
    skrov_level_set_settings(level, settings);
    skrov_disk_state_unref(skrov_storage_save(level, &(SkrovSaveRequest){disk->path, disk}, NULL));
    assert_keeps_all(scratch, "convert plain.png -o out.png", "out.png");
}

static void test_a_new_file_joins_no_other_level(void)
{
    g_autoptr(Scratch) scratch = new_project();
    assert_keeps_all(scratch, "render plain.png -o curves_masked.png", "level curves.png");
    assert_keeps_all(scratch, "hull builtin:skiff --sheet Curves_Masked.png", "level curves.png");
    assert_keeps_all(scratch, "export plain.png --to outline -o curves.skrov.json",
                     "level curves.png");
    run_well(scratch, "render plain.png -o nothing_masked.png");
}

static void test_art_by_hand_is_not_replaced_in_place(void)
{
    g_autoptr(Scratch) scratch = new_project();
    paint_by_hand(scratch_path(scratch, "plain.png"), sketch);
    assert_keeps_all(scratch, "dress plain.png --theme ice -o plain.png", "made by hand");
    assert_keeps_all(scratch, "convert plain.png --brightness 50 -o plain.png", "made by hand");
    run_well(scratch, "convert plain.png --form masked -o plain.png");
    run_well(scratch, "check plain.png --fix -o plain.png");
    g_assert_true(has_sketch(scratch_path(scratch, "plain.png")));
    run_well(scratch, "dress plain.png --theme ice -o plain.png --force");
    g_assert_false(has_sketch(scratch_path(scratch, "plain.png")));
}

static void test_the_same_theme_keeps_art_and_other_values(void)
{
    g_autoptr(Scratch) scratch = new_project();
    const char *path = scratch_path(scratch, "plain.png");
    run_well(scratch, "dress plain.png --theme ice --seed 7 --rim 11 -o plain.png");
    paint_by_hand(path, sketch);
    static const struct {
        const char *option;
        int32_t seed, rim;
    } steps[] = {{"--rim=12", 7, 12}, {"--seed=8", 8, 12}, {"--harmless", 8, 12}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        run_well(scratch, "dress plain.png --theme ice %s -o plain.png", steps[i].option);
        g_autoptr(SkrovLevel) level = load_level(path);
        g_assert_cmpint(level->settings->look.seed, ==, steps[i].seed);
        g_assert_cmpint(level->settings->look.rim, ==, steps[i].rim);
        g_assert_true(has_sketch(path));
    }
    assert_keeps_all(scratch, "dress plain.png --theme lava -o plain.png", "made by hand");
}

static void test_a_real_levels_art_is_kept(void)
{
    g_autofree char *art = test_data_path_or_skip("spacerace", "level01.png");
    g_autofree char *mask = test_data_path("spacerace", "level01_masked.png");
    if (!art)
        return;
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy(scratch, art, "level01.png");
    scratch_copy(scratch, mask, "level01_masked.png");
    assert_keeps_all(scratch, "dress level01.png --theme ice -o level01.png", "level01.png");
    assert_keeps_all(scratch, "convert level01.png --form single -o level01.png", "level01.png");
}

static void test_a_link_with_its_own_mask_spares_its_target(void)
{
    if (skip_without_links())
        return;
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "convert plain.png --form masked -o day.png");
    scratch_copy(scratch, scratch_path(scratch, "day_masked.png"), "night_masked.png");
    make_link("day.png", scratch_path(scratch, "night.png"));
    assert_keeps_all(scratch, "dress night.png --theme ice -o night.png --force", "day.png");

    g_assert_no_errno(unlink(scratch_path(scratch, "night.png")));
    make_link("plain.png", scratch_path(scratch, "night.png"));
    assert_keeps_all(scratch, "dress night.png --theme ice -o night.png --force", "plain.png");
}

static void test_a_folder_loses_a_level_that_has_left_the_pack(void)
{
    g_autoptr(Scratch) scratch = new_project();
    for (int32_t worked_on = 0; worked_on < 2; worked_on++) {
        scratch_write(scratch, PACK, "{\"version\": 1, \"levels\": [\"plain.png\", \"rocks.png\"]}",
                      -1);
        run_well(scratch, "export " PACK " --to folder -o out");
        scratch_write(scratch, "out/notes.txt", "mine", -1);
        if (worked_on)
            replace_text(scratch, "out/rocks.skrov.json", "157", "158");
        scratch_write(scratch, PACK, "{\"version\": 1, \"levels\": [\"plain.png\"]}", -1);
        run_well(scratch, "export " PACK " --to folder -o out");
        g_assert_cmpint(skrov_file_exists(scratch_path(scratch, "out/rocks.png")), ==, worked_on);
        g_assert_cmpint(skrov_file_exists(scratch_path(scratch, "out/rocks.skrov.json")), ==,
                        worked_on);
        g_assert_true(skrov_file_exists(scratch_path(scratch, "out/notes.txt")));
    }
}

static void test_a_folder_gets_a_levels_music(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    write_luola_level(scratch,
                      "[main]\ncollisionmap = map.png\nmusic = songs/a.ogg\nmusic = b.mod\n");
    scratch_write(scratch, "songs/a.ogg", "first", -1);
    scratch_write(scratch, "b.mod", "second", -1);
    run_well(scratch, "export cave.lev --to folder -o out");
    g_autofree char *text = read_text(scratch_path(scratch, "out/cave.lev"));
    assert_matches(text, "*music = music/a.ogg\nmusic = music/b.mod\n*");
    g_autofree char *song = read_text(scratch_path(scratch, "out/music/a.ogg"));
    g_assert_cmpstr(song, ==, "first");
}

static void test_released_export_records_still_count(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixtures(scratch, "released/exports");
    replace_text(scratch, "folder/rocks.skrov.json", "\n", "\r\n");
    replace_text(scratch, "rocks.skrov.json", "157", "150");
    paint_by_hand(scratch_path(scratch, "rocks.png"), sketch);
    run_well(scratch, "export rocks.png --to folder -o folder");
    run_well(scratch, "export rocks.png --to tiled -o map.tmx");
    run_well(scratch, "export rocks.png --to spacerace -o Content");
    g_assert_true(has_sketch(scratch_path(scratch, "folder/rocks.png")));
    g_assert_true(has_sketch(scratch_path(scratch, "map-picture.png")));
    g_assert_true(has_sketch(scratch_path(scratch, "Content/level01.png")));
}

static void test_paint_on_the_mask_is_art_by_hand(void)
{
    g_autoptr(Scratch) scratch = new_project();
    const SkrovPixel orange = SKROV_RGBA(0xFF8000FF);
    const char *path = scratch_path(scratch, "plain.png");
    run_well(scratch, "dress plain.png --theme rock --harmless -o plain.png");
    g_autoptr(SkrovLevel) painted = load_level(path);
    fill_rect(painted, (SkrovRect){2, 190, 18, 8}, (SkrovTexel){SKROV_WHITE, orange});
    g_assert_true(skrov_file_replace(scratch_path(scratch, "plain_masked.png"), skrov_png_write,
                                     &(SkrovPngJob){painted, SKROV_LAYER_MASK}, NULL));

    assert_keeps_all(scratch, "dress plain.png --theme ice -o plain.png", "made by hand");
    run_well(scratch, "dress plain.png --theme rock --seed 2 -o plain.png");
    g_autoptr(SkrovLevel) level = load_level(path);
    g_assert_cmphex(skrov_level_get_texel(level, 5, 195).mask, ==, orange);
    assert_keeps_all(scratch, "dress plain.png --theme ice -o plain.png", "made by hand");
}

static void test_art_by_hand_counts_in_an_output_too(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "dress plain.png --theme rock -o plain.png");
    paint_by_hand(scratch_path(scratch, "plain.png"), sketch);
    run_well(scratch, "dress plain.png --theme rock --seed 2 -o copy.png");
    assert_keeps_all(scratch, "dress copy.png --theme ice -o copy.png", "made by hand");
}

static void test_a_link_with_its_own_settings_spares_its_target(void)
{
    if (skip_without_links())
        return;
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "dress plain.png --theme rock -o day.png");
    scratch_copy(scratch, scratch_path(scratch, "day.skrov.json"), "night.skrov.json");
    make_link("day.png", scratch_path(scratch, "night.png"));
    assert_keeps_all(scratch, "dress night.png --theme rock --rim 3 -o night.png", "day.png");
}

static void test_settings_follow_the_source_unless_they_are_the_designers(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "convert rocks.png -o out.png");
    g_assert_no_errno(unlink(scratch_path(scratch, "rocks.skrov.json")));
    run_well(scratch, "convert rocks.png -o out.png");
    g_assert_false(skrov_file_exists(scratch_path(scratch, "out.skrov.json")));

    run_well(scratch, "convert out.png --rules drift -o out.png");
    run_well(scratch, "convert rocks.png -o out.png");
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, "out.png"));
    g_assert_cmpint(level->settings->preset, ==, SKROV_PRESET_DRIFT);
}

static void test_a_lev_keeps_art_that_was_worked_on(void)
{
    g_autoptr(Scratch) scratch = new_project();
    run_well(scratch, "convert plain.png -o out.lev");
    run_well(scratch, "dress out.lev --theme rock -o out.lev");
    replace_text(scratch, "out-art.png", "", "changed");
    assert_keeps_all(scratch, "convert plain.png -o out.lev", "out-art.png");
}

static void test_the_games_own_levels_are_not_exported_into_it_again(void)
{
    g_autoptr(Scratch) scratch = new_project();
    scratch_write(scratch, "Content/Content.mgcb", "\n", -1);
    run_well(scratch, "convert plain.png --form masked -o Content/level01.png");
    scratch_write(scratch, PACK,
                  "{\"version\": 1, \"levels\": [\"Content/level01.png\", \"plain.png\"]}", -1);
    for (int32_t round = 0; round < 2; round++)
        run_well(scratch, "export " PACK " --to spacerace -o Content");
    g_assert_true(skrov_file_exists(scratch_path(scratch, "Content/level02.png")));
    g_assert_false(skrov_file_exists(scratch_path(scratch, "Content/level03.png")));
}

static void test_what_a_released_export_left_is_named(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixtures(scratch, "released/exports");
    scratch_copy(scratch, scratch_path(scratch, "folder/rocks.png"), "folder/old.png");
    g_autoptr(Run) run = run_line(scratch, "export rocks.png --to folder -o folder");
    assert_matches(run->err, "*old.png is no longer a part*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        g_autofree char *name =
            g_strconcat("/outputs/only-its-own-unchanged-file-is-replaced/", outputs[i].line, NULL);
        g_test_add_data_func(g_strdelimit(name, " ", '_'), GSIZE_TO_POINTER(i), test_output);
    }
    g_test_add_func("/outputs/a-changed-input-needs-no-flag", test_a_changed_input_needs_no_flag);
    g_test_add_func("/outputs/standard-output-holds-only-the-file",
                    test_standard_output_holds_only_the_file);
    g_test_add_func("/outputs/one-kind-does-not-replace-another",
                    test_one_kind_does_not_replace_another);
    g_test_add_func("/outputs/a-level-changed-in-place-is-still-the-designers",
                    test_a_level_changed_in_place_is_still_the_designers);
    g_test_add_func("/outputs/a-level-saved-from-the-editor-counts-as-changed",
                    test_a_level_saved_from_the_editor_counts_as_changed);
    g_test_add_func("/outputs/a-new-file-joins-no-other-level",
                    test_a_new_file_joins_no_other_level);
    g_test_add_func("/outputs/art-by-hand-is-not-replaced-in-place",
                    test_art_by_hand_is_not_replaced_in_place);
    g_test_add_func("/outputs/the-same-theme-keeps-art-and-other-values",
                    test_the_same_theme_keeps_art_and_other_values);
    g_test_add_func("/outputs/a-real-levels-art-is-kept", test_a_real_levels_art_is_kept);
    g_test_add_func("/outputs/a-link-with-its-own-mask-spares-its-target",
                    test_a_link_with_its_own_mask_spares_its_target);
    g_test_add_func("/outputs/a-folder-loses-a-level-that-has-left-the-pack",
                    test_a_folder_loses_a_level_that_has_left_the_pack);
    g_test_add_func("/outputs/a-folder-gets-a-levels-music", test_a_folder_gets_a_levels_music);
    g_test_add_func("/outputs/released-export-records-still-count",
                    test_released_export_records_still_count);
    g_test_add_func("/outputs/paint-on-the-mask-is-art-by-hand",
                    test_paint_on_the_mask_is_art_by_hand);
    g_test_add_func("/outputs/art-by-hand-counts-in-an-output-too",
                    test_art_by_hand_counts_in_an_output_too);
    g_test_add_func("/outputs/a-link-with-its-own-settings-spares-its-target",
                    test_a_link_with_its_own_settings_spares_its_target);
    g_test_add_func("/outputs/settings-follow-the-source-unless-they-are-the-designers",
                    test_settings_follow_the_source_unless_they_are_the_designers);
    g_test_add_func("/outputs/a-lev-keeps-art-that-was-worked-on",
                    test_a_lev_keeps_art_that_was_worked_on);
    g_test_add_func("/outputs/the-games-own-levels-are-not-exported-into-it-again",
                    test_the_games_own_levels_are_not_exported_into_it_again);
    g_test_add_func("/outputs/what-a-released-export-left-is-named",
                    test_what_a_released_export_left_is_named);
    return g_test_run();
}
