/* Which files belong to a level. */
#include "io/storage/storage.h"
#include "paint/form.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/system.h"

#include <unistd.h>

#define DRIFT "{\"version\": 1, \"rules\": {\"preset\": \"drift\"}}"

static void put_pair(Scratch *scratch, const char *art, const char *mask)
{
    g_autofree char *art_source = fixture_path("slips", "Level01.png");
    g_autofree char *mask_source = fixture_path("slips", "Level01_Masked.png");
    scratch_copy(scratch, art_source, art);
    scratch_copy(scratch, mask_source, mask);
}

static uint64_t count_harmful(Scratch *scratch, const char *name)
{
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, name));
    return skrov_level_count_cells(level).harmful;
}

static bool save_single(Scratch *scratch, const char *from, const char *to, GError **error)
{
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, from));
    g_autoptr(SkrovLevel) single = skrov_level_convert(level, SKROV_FORM_SINGLE, NULL, NULL);
    g_autoptr(SkrovDiskState) disk =
        skrov_storage_save(single, &(SkrovSaveRequest){scratch_path(scratch, to)}, error);
    return disk != NULL;
}

static void test_any_case(void)
{
    static const char *const cases[][3] = {
        {"Level01.png", "Level01_Masked.png", "Level01.SKROV.JSON"},
        {"a.PNG", "A_MASKED.png", "A.skrov.json"},
        {"Ö.png", "ö_masked.png", "ö.Skrov.Json"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Scratch) scratch = scratch_new();
        put_pair(scratch, cases[i][0], cases[i][1]);
        scratch_write(scratch, cases[i][2], DRIFT, -1);
        const char *names = scratch_list(scratch);
        for (SkrovPart part = 0; part < SKROV_N_STANDARD_PARTS; part++) {
            g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, cases[i][part]));
            g_assert_cmpuint(skrov_level_count_cells(level).harmful, ==, 3936);
            g_assert_cmpint(level->settings->preset, ==, SKROV_PRESET_DRIFT);
            save_level(level, scratch_path(scratch, cases[i][0]));
            g_assert_cmpstr(scratch_list(scratch), ==, names);
        }
    }
}

static void test_namesakes_keep_their_own(void)
{
    if (skip_on_windows("names that differ in case are one file"))
        return;
    g_autoptr(Scratch) scratch = scratch_new();
    put_pair(scratch, "a.png", "a_masked.png");
    put_pair(scratch, "A.png", "b_Masked.png");
    g_assert_cmpuint(count_harmful(scratch, "A.png"), ==, 0);
    g_assert_true(save_single(scratch, "a.png", "A.png", NULL));
    g_assert_cmpstr(scratch_list(scratch), ==, "A.png a.png a_masked.png b_Masked.png");
    /* With no art beside it, this is a level of its own. */
    g_assert_cmpuint(count_harmful(scratch, "b_Masked.png"), ==, 3936);
}

static void test_anothers_mask_is_safe(void)
{
    static const char *const cases[][3] = {
        {"a.png", "a_masked.png", "a"},     {"a.png", "a_masked.png", "a.PNG"},
        {"a.PNG", "a_masked.png", "a.png"}, {"a", "a_masked.png", "a.png"},
        {"A.png", "a_masked.png", "a.png"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        if (skrov_os_names_equal(cases[i][0], cases[i][2]))
            continue;
        g_autoptr(Scratch) scratch = scratch_new();
        put_pair(scratch, cases[i][0], cases[i][1]);
        const char *names = scratch_list(scratch);
        g_autoptr(GError) error = NULL;
        g_assert_false(save_single(scratch, cases[i][0], cases[i][2], &error));
        assert_message(error, "*would share */a_masked.png with the level *");
        g_assert_cmpstr(scratch_list(scratch), ==, names);
    }
}

static void test_link_to_the_art(void)
{
    if (skip_without_links())
        return;
    for (uint32_t mask_is_linked = 0; mask_is_linked < 2; mask_is_linked++) {
        g_autoptr(Scratch) scratch = scratch_new();
        put_pair(scratch, "real/a.png", "real/a_masked.png");
        make_link("real/a.png", scratch_path(scratch, "b.png"));
        if (mask_is_linked)
            make_link("real/a_masked.png", scratch_path(scratch, "b_masked.png"));
        g_assert_cmpuint(count_harmful(scratch, "b.png"), ==, 3936);
        g_assert_true(save_single(scratch, "b.png", "b.png", NULL));
        g_assert_false(skrov_file_exists(scratch_path(scratch, "real/a_masked.png")));
        g_assert_cmpuint(count_harmful(scratch, "real/a.png"), ==, 3936);
    }
}

static void test_second_mask(void)
{
    if (skip_on_windows("names that differ in case are one file"))
        return;
    g_autoptr(Scratch) scratch = scratch_new();
    put_pair(scratch, "a.png", "a_masked.png");
    put_pair(scratch, "a.png", "A_Masked.png");
    g_autoptr(GError) error = NULL;
    g_assert_false(save_single(scratch, "a.png", "a.png", &error));
    assert_message(error, "*second mask, */A_Masked.png*");
}

static void test_sprite_paths(void)
{
    static const char *const typed[] = {"Sprites/Tank.PNG", "sprites\\\\tank.png",
                                        "sprites\\tank.png", "SPRITES\\Tank.png",
                                        ".\\sprites\\tank.png"};
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *ship = fixture_path("slips", "sprites/ship.png");
    scratch_copy(scratch, ship, "sprites/tank.png");
    const char *path = scratch_copy_fixture(scratch, "slips", "plain.png");
    for (size_t i = 0; i < G_N_ELEMENTS(typed); i++) {
        g_autofree char *text = g_strdup_printf("{\"version\": 1, \"ship\": \"%s\"}", typed[i]);
        scratch_write(scratch, "plain.skrov.json", text, -1);
        g_autoptr(SkrovLevel) level = load_level(path);
        g_assert_null(level->settings->ship->problem);
        g_assert_cmpint(level->settings->ship->width, ==, 17);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/file-set/companions-are-found-in-any-case-and-keep-their-names",
                    test_any_case);
    g_test_add_func("/file-set/levels-that-differ-in-case-keep-their-own",
                    test_namesakes_keep_their_own);
    g_test_add_func("/file-set/a-save-never-takes-another-levels-mask", test_anothers_mask_is_safe);
    g_test_add_func("/file-set/a-link-to-the-art-opens-and-saves-the-pair", test_link_to_the_art);
    g_test_add_func("/file-set/a-second-mask-is-never-uncovered", test_second_mask);
    g_test_add_func("/file-set/sprites-are-found-as-on-windows", test_sprite_paths);
    return g_test_run();
}
