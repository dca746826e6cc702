#include "io/pictures/sprite-file.h"
#include "io/profile/game-file.h"
#include "paint/themes/themes.h"
#include "session/pack/pack-document.h"
#include "session/pack/pack-writing.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/scratch.h"

#define PACK "game.skrov-pack.json"

static SkrovPackDocument *open_pack(Scratch *scratch, const char *levels)
{
    g_autofree char *text =
        g_strdup_printf("{\"version\": 1, \"author\": [\"me\"], \"levels\": [%s]}", levels);
    return skrov_pack_document_new(skrov_pack_load(scratch_write(scratch, PACK, text, -1), NULL));
}

static void settle(SkrovPackDocument *document)
{
    while (skrov_pack_document_count_stale(document) > 0)
        g_main_context_iteration(NULL, TRUE);
}

static void assert_file_lists(Scratch *scratch, const char *expected)
{
    g_autoptr(SkrovPack) pack = skrov_pack_load(scratch_path(scratch, PACK), NULL);
    g_ptr_array_add(pack->names, NULL);
    g_autofree char *names = g_strjoinv(" ", (char **)pack->names->pdata);
    g_assert_cmpstr(names, ==, expected);
    assert_matches(pack->unknown, "*author*me*");
}

static void test_edits_are_written_and_undone(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *art = scratch_copy_fixture(scratch, "conformance", "rocks.png");
    const char *mask = scratch_copy_fixture(scratch, "conformance", "rocks_masked.png");
    g_autoptr(SkrovPackDocument) document = open_pack(scratch, "\"a.png\", \"b.png\"");
    skrov_pack_document_set_paused(document, true);
    g_assert_true(skrov_pack_document_add(document, (const char *[]){mask, art, NULL}, NULL));
    assert_file_lists(scratch, "a.png b.png rocks.png");
    g_assert_true(skrov_pack_document_move(document, 2, 0, NULL));
    assert_file_lists(scratch, "rocks.png a.png b.png");
    g_assert_true(skrov_pack_document_remove(document, 0, NULL));
    assert_file_lists(scratch, "a.png b.png");
    g_assert_cmpstr(scratch_list(scratch), ==, PACK " rocks.png rocks_masked.png");
    g_assert_true(skrov_pack_document_walk(document, SKROV_UNDO, NULL));
    assert_file_lists(scratch, "rocks.png a.png b.png");
    g_assert_true(skrov_pack_document_walk(document, SKROV_REDO, NULL));
    assert_file_lists(scratch, "a.png b.png");
    g_assert_false(skrov_pack_document_can_walk(document, SKROV_REDO));
}

static void note_change(bool *changed)
{
    *changed = true;
}

static void wait_for_change(SkrovPackDocument *document)
{
    bool changed = false;
    gulong handler =
        g_signal_connect_swapped(document, "changed", G_CALLBACK(note_change), &changed);
    gint64 limit = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND;
    while (!changed && g_get_monotonic_time() < limit)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(document, handler);
    g_assert_true(changed);
}

static void test_another_programs_change_is_not_lost(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovPackDocument) document = open_pack(scratch, "\"a.png\"");
    skrov_pack_document_set_paused(document, true);
    const char *path = scratch_write(scratch, PACK, "{\"version\": 1, \"levels\": [\"half", -1);
    wait_for_change(document);
    assert_matches(skrov_pack_document_get_problem(document), "*" PACK "*");
    g_autoptr(GError) error = NULL;
    g_assert_false(skrov_pack_document_remove(document, 0, &error));
    g_assert_error(error, SKROV_ERROR, SKROV_ERROR_CHANGED_ON_DISK);
    g_autofree char *text = read_text(path);
    assert_matches(text, "*half");

    scratch_write(scratch, PACK, "{\"version\": 1, \"levels\": [\"b.png\", \"c.png\"]}", -1);
    wait_for_change(document);
    g_assert_null(skrov_pack_document_get_problem(document));
    g_assert_cmpuint(g_list_model_get_n_items(skrov_pack_document_get_rows(document)), ==, 2);
}

static void test_only_a_changed_level_is_judged_again(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixture(scratch, "faults", "walled-off.png");
    g_autoptr(SkrovPackDocument) document =
        open_pack(scratch, "\"gone.png\", \"walled-off.png\", \"clean.png\"");
    settle(document);
    scratch_copy_fixture(scratch, "faults", "clean.png");
    wait_for_change(document);
    g_assert_cmpuint(skrov_pack_document_count_stale(document), ==, 1);
    settle(document);
    g_assert_true(skrov_pack_document_sort(document, NULL));
    assert_file_lists(scratch, "clean.png walled-off.png gone.png");
    g_assert_cmpuint(skrov_pack_document_count_stale(document), ==, 0);
    g_autoptr(GPtrArray) summaries = skrov_pack_document_list_summaries(document);
    for (guint i = 0; i < summaries->len; i++)
        g_assert_cmpint(skrov_summary_passes(summaries->pdata[i]), ==, i == 0);
}

static void test_a_change_writes_what_it_has_listed(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovLevelsChange) change = skrov_levels_change_new();
    const char *level = scratch_copy_fixture(scratch, "faults", "clean.png");
    scratch_write(scratch, "clean.skrov.json", "{\"version\": 1, // mine\n\"title\": \"Kept\"}",
                  -1);
    g_ptr_array_add(change->levels, g_strdup(scratch_path(scratch, "gone.png")));
    g_ptr_array_add(change->levels, g_strdup(level));
    change->game = skrov_game_load("spacerace", NULL);
    change->ship =
        skrov_sprite_load(scratch_copy_fixture(scratch, "conformance", "dart.png"), NULL);
    change->theme = skrov_theme_ref(skrov_theme_find_builtin("ice"));
    change->preset = SKROV_PRESET_DRIFT;

    g_autoptr(SkrovChangeReport) preview = skrov_levels_change_preview(change, NULL);
    g_assert_cmpstr(scratch_list(scratch), ==, "clean.png clean.skrov.json dart.png");
    g_assert_cmpuint(preview->files->len, ==, 3);
    assert_matches(preview->remarks->pdata[0], "Left out: *gone.png*");
    assert_matches(preview->remarks->pdata[1], "*comments*");
    g_autoptr(SkrovChangeReport) done = skrov_levels_change_apply(change, NULL);
    g_assert_cmpstr(scratch_list(scratch), ==,
                    "clean.png clean.skrov.json clean_masked.png dart.png");
    g_autofree char *text = read_text(scratch_path(scratch, "clean.skrov.json"));
    static const char *const expected[] = {"Kept", "spacerace", "dart.png", "ice", "drift"};
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_nonnull(strstr(text, expected[i]));
    g_autoptr(SkrovChangeReport) again = skrov_levels_change_preview(change, NULL);
    g_assert_cmpuint(again->files->len, ==, 0);
}

static void test_a_generated_level_replaces_nothing(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "game-01.keys", "1 W\n", -1);
    scratch_write(scratch, "GAME-02_masked.png", "", -1);
    g_autoptr(SkrovLevel) level = load_fixture_level("faults", "clean.png", NULL, NULL);
    g_autofree char *path =
        skrov_save_generated(&(SkrovGenerated){level}, scratch_path(scratch, PACK), NULL);
    assert_matches(path, "*/game-03.png");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pack-document/edits-are-written-and-undone",
                    test_edits_are_written_and_undone);
    g_test_add_func("/pack-document/another-programs-change-is-not-lost",
                    test_another_programs_change_is_not_lost);
    g_test_add_func("/pack-document/only-a-changed-level-is-judged-again",
                    test_only_a_changed_level_is_judged_again);
    g_test_add_func("/pack-document/a-change-writes-what-it-has-listed",
                    test_a_change_writes_what_it_has_listed);
    g_test_add_func("/pack-document/a-generated-level-replaces-nothing",
                    test_a_generated_level_replaces_nothing);
    return g_test_run();
}
