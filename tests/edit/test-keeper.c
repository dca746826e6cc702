#include "desk.h"
#include "edit/keeper.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/scratch.h"

#include <unistd.h>

typedef struct {
    Scratch *scratch;
    const char *path;
    SkrovEditor *editor;
    SkrovDocument *document;
    SkrovKeeper *keeper;
    SkrovLevel *ours, *theirs;
    uint32_t notices;
    GError *save_error;
} Office;

static void on_saved(Office *office, const GError *error)
{
    g_clear_error(&office->save_error);
    office->save_error = error ? g_error_copy(error) : NULL;
}

static Office *office_new(void)
{
    Office *office = g_new0(Office, 1);
    office->scratch = scratch_new();
    office->path = scratch_copy_fixture(office->scratch, "conformance", "box.png");
    scratch_copy_fixture(office->scratch, "conformance", "dart.png");
    scratch_write(office->scratch, "box.skrov.json", "{\"version\":1,\"ship\":\"dart.png\"}", -1);
    g_autoptr(SkrovStored) stored = skrov_storage_load(office->path, NULL, NULL);
    office->document = skrov_document_new(skrov_level_copy(stored->level), NULL);
    skrov_document_set_stored(office->document, stored, skrov_document_get_state(office->document));
    office->editor = skrov_editor_new(office->document);
    office->keeper = skrov_keeper_new(office->document, NULL);
    office->ours = skrov_level_copy(stored->level);
    office->theirs = skrov_level_copy(stored->level);
    fill_rect(office->theirs, (SkrovRect){40, 40, 9, 9}, (SkrovTexel){SKROV_BLUE});
    g_signal_connect_swapped(office->keeper, "notice", G_CALLBACK(count_signal), &office->notices);
    g_signal_connect_swapped(office->keeper, "saved", G_CALLBACK(on_saved), office);
    return office;
}

static void office_free(Office *office)
{
    if (office->keeper) {
        skrov_keeper_close(office->keeper);
        g_assert_finalize_object(office->keeper);
    }
    skrov_editor_free(office->editor);
    g_assert_finalize_object(office->document);
    skrov_level_free(office->ours);
    skrov_level_free(office->theirs);
    g_clear_error(&office->save_error);
    scratch_free(office->scratch);
    g_free(office);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Office, office_free)

static void edit(Office *office)
{
    desk_paint(office->editor, (SkrovRect){70, 40, 9, 9}, SKROV_SWATCH_GOAL);
    skrov_level_free(office->ours);
    office->ours = desk_snapshot(office->editor);
}

static void save(Office *office, bool overwrite)
{
    skrov_keeper_save(office->keeper, office->path, overwrite);
    wait_until(!skrov_keeper_get_save(office->keeper));
}

static bool has_conflict(Office *office)
{
    g_autofree char *conflict = skrov_keeper_dup_conflict(office->keeper);
    return conflict != NULL;
}

static void assert_file_holds(Office *office, const SkrovLevel *expected)
{
    g_autoptr(SkrovLevel) level = load_level(office->path);
    assert_same_pixels(level, expected);
}

static void test_an_outside_change_is_reloaded_as_one_step(void)
{
    g_autoptr(Office) office = office_new();
    save_level(office->theirs, office->path);
    wait_until(office->notices == 1);
    assert_level_is(office->editor, office->theirs);
    g_assert_false(skrov_document_is_modified(office->document));
    skrov_document_walk(office->document, SKROV_UNDO);
    assert_level_is(office->editor, office->ours);
    g_assert_true(skrov_document_is_modified(office->document));
}

static void test_with_unsaved_edits_the_designer_is_asked(void)
{
    for (uint32_t reload = 0; reload < 2; reload++) {
        g_autoptr(Office) office = office_new();
        edit(office);
        save_level(office->theirs, office->path);
        wait_until(has_conflict(office));
        assert_level_is(office->editor, office->ours);
        skrov_keeper_settle_conflict(office->keeper, reload);
        g_assert_false(has_conflict(office));
        assert_level_is(office->editor, reload ? office->theirs : office->ours);
        if (reload)
            skrov_document_walk(office->document, SKROV_UNDO);
        assert_level_is(office->editor, office->ours);
    }
}

static void test_saving_never_overwrites_unasked(void)
{
    g_autoptr(Office) office = office_new();
    edit(office);
    save_level(office->theirs, office->path);
    save(office, false);
    g_assert_error(office->save_error, SKROV_ERROR, SKROV_ERROR_CHANGED_ON_DISK);
    assert_file_holds(office, office->theirs);
    save(office, true);
    g_assert_no_error(office->save_error);
    assert_file_holds(office, office->ours);
    g_assert_false(skrov_document_is_modified(office->document));
}

static void test_an_edit_during_a_save_is_still_unsaved(void)
{
    g_autoptr(Office) office = office_new();
    edit(office);
    skrov_keeper_save(office->keeper, office->path, false);
    desk_click(office->editor, AT(45, 45));
    wait_until(!skrov_keeper_get_save(office->keeper));
    assert_file_holds(office, office->ours);
    g_assert_true(skrov_document_is_modified(office->document));
}

static void test_a_half_written_file_is_waited_for(void)
{
    g_autoptr(Office) office = office_new();
    g_assert_no_errno(truncate(office->path, 100));
    wait_until(office->notices == 1);
    assert_level_is(office->editor, office->ours);
    save_level(office->theirs, office->path);
    wait_until(office->notices == 2);
    assert_level_is(office->editor, office->theirs);
}

static void change_ship(Office *office, const char *fixture)
{
    g_autofree char *path = fixture_path("conformance", fixture);
    const SkrovSprite *old = skrov_editor_get_level(office->editor)->settings->ship;
    g_autoptr(SkrovSprite) held = skrov_sprite_ref(old);
    scratch_copy(office->scratch, path, "dart.png");
    wait_until(skrov_editor_get_level(office->editor)->settings->ship != held);
}

static void test_a_changed_ship_is_reloaded_and_leaves_the_level_saved(void)
{
    g_autoptr(Office) office = office_new();
    change_ship(office, "slab.png");
    g_autofree char *path = fixture_path("conformance", "slab.png");
    g_autoptr(SkrovSprite) slab = skrov_sprite_load(path, NULL);
    const SkrovSprite *ship = skrov_editor_get_level(office->editor)->settings->ship;
    g_assert_cmpmem(ship->pixels, 4 * ship->width * ship->height, slab->pixels,
                    4 * slab->width * slab->height);
    g_assert_false(skrov_document_is_modified(office->document));
    g_assert_null(skrov_document_peek(office->document, SKROV_UNDO));
}

static const SkrovSprite *get_ship(const Office *office)
{
    return skrov_editor_get_level(office->editor)->settings->ship;
}

static void test_undo_never_brings_back_a_sprite_that_is_gone(void)
{
    g_autoptr(Office) office = office_new();
    g_autoptr(SkrovSettings) drift = skrov_settings_copy(office->ours->settings);
    skrov_settings_set_preset(drift, SKROV_PRESET_DRIFT);
    skrov_document_change_settings(office->document, "Rules", drift);
    change_ship(office, "slab.png");
    skrov_document_walk(office->document, SKROV_UNDO);
    g_assert_cmpint(get_ship(office)->width, ==, 12);

    g_assert_no_errno(unlink(get_ship(office)->path));
    wait_until(get_ship(office)->problem);
    skrov_document_walk(office->document, SKROV_REDO);
    assert_matches(get_ship(office)->problem, "*dart.png: cannot open*");
    change_ship(office, "ring.png");
    g_assert_cmpint(get_ship(office)->width, ==, 32);
}

static void test_a_deleted_file_is_reported_once_and_can_be_saved_again(void)
{
    g_autoptr(Office) office = office_new();
    g_assert_no_errno(unlink(office->path));
    wait_until(office->notices == 1);
    g_assert_true(skrov_document_is_modified(office->document));
    /* This takes the watcher longer than a second report would, and each gives a notice. */
    change_ship(office, "slab.png");
    change_ship(office, "ring.png");
    g_assert_cmpuint(office->notices, ==, 3);
    save(office, true);
    assert_file_holds(office, office->ours);
}

/* Brings the copier's timer forward, and waits for the copy's thread to hand back its result. */
static void keep_copy(Office *office)
{
    SkrovCopier *copier = skrov_keeper_get_copier(office->keeper);
    GSource *timer = g_main_context_find_source_by_user_data(NULL, copier);
    g_assert_nonnull(timer);
    g_assert_cmpint(g_source_get_ready_time(timer) - g_get_monotonic_time(), <,
                    30 * G_TIME_SPAN_SECOND);
    g_source_set_ready_time(timer, 0);
    g_main_context_iteration(NULL, FALSE);
    wait_until(!skrov_copier_is_writing(copier));
}

static void test_unsaved_work_is_offered_after_a_crash(void)
{
    g_autoptr(Office) office = office_new();
    edit(office);
    keep_copy(office);
    g_clear_object(&office->keeper);
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    g_assert_cmpuint(copies->len, ==, 1);
    g_autoptr(SkrovStored) stored = NULL;
    g_autoptr(SkrovLevel) level = skrov_recovery_load(copies->pdata[0], &stored, NULL, NULL);
    assert_same_pixels(level, office->ours);
    assert_matches(stored->path, "*/box.png");
    skrov_recovery_discard(copies->pdata[0]);
}

static void test_saving_or_closing_removes_the_recovery_copy(void)
{
    for (uint32_t saves = 0; saves < 2; saves++) {
        g_autoptr(Office) office = office_new();
        edit(office);
        keep_copy(office);
        if (saves)
            save(office, false);
        else
            skrov_keeper_close(office->keeper);
        g_clear_object(&office->keeper);
        g_autoptr(GPtrArray) copies = skrov_recovery_list();
        g_assert_cmpuint(copies->len, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_autoptr(Scratch) state = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(state), TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/keeper/an-outside-change-is-reloaded-as-one-step",
                    test_an_outside_change_is_reloaded_as_one_step);
    g_test_add_func("/keeper/with-unsaved-edits-the-designer-is-asked",
                    test_with_unsaved_edits_the_designer_is_asked);
    g_test_add_func("/keeper/saving-never-overwrites-unasked",
                    test_saving_never_overwrites_unasked);
    g_test_add_func("/keeper/an-edit-during-a-save-is-still-unsaved",
                    test_an_edit_during_a_save_is_still_unsaved);
    g_test_add_func("/keeper/a-half-written-file-is-waited-for",
                    test_a_half_written_file_is_waited_for);
    g_test_add_func("/keeper/a-changed-ship-is-reloaded-and-leaves-the-level-saved",
                    test_a_changed_ship_is_reloaded_and_leaves_the_level_saved);
    g_test_add_func("/keeper/a-deleted-file-is-reported-once-and-can-be-saved-again",
                    test_a_deleted_file_is_reported_once_and_can_be_saved_again);
    g_test_add_func("/keeper/unsaved-work-is-offered-after-a-crash",
                    test_unsaved_work_is_offered_after_a_crash);
    g_test_add_func("/keeper/saving-or-closing-removes-the-recovery-copy",
                    test_saving_or_closing_removes_the_recovery_copy);
    g_test_add_func("/keeper/undo-never-brings-back-a-sprite-that-is-gone",
                    test_undo_never_brings_back_a_sprite_that_is_gone);
    return g_test_run();
}
