#include "io/pictures/sprite-file.h"
#include "session/files/file-sync.h"
#include "support/assertions.h"
#include "support/editing.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/scratch.h"

#include <glob.h>

#include <unistd.h>

typedef struct {
    Scratch *scratch;
    const char *path;
    SkrovEditor *editor;
    SkrovDocument *document;
    SkrovFileSync *file_sync;
    SkrovLevel *ours, *theirs;
    uint32_t notices;
    GError *save_error;
} Fixture;

static void on_saved(Fixture *fixture, const GError *error)
{
    g_clear_error(&fixture->save_error);
    fixture->save_error = error ? g_error_copy(error) : NULL;
}

static Fixture *fixture_new(void)
{
    Fixture *fixture = g_new0(Fixture, 1);
    fixture->scratch = scratch_new();
    fixture->path = scratch_copy_fixture(fixture->scratch, "conformance", "box.png");
    scratch_copy_fixture(fixture->scratch, "conformance", "dart.png");
    scratch_write(fixture->scratch, "box.skrov.json", "{\"version\":1,\"ship\":\"dart.png\"}", -1);
    g_autoptr(SkrovDiskState) disk = skrov_storage_load(fixture->path, NULL, NULL);
    fixture->document = skrov_document_new(skrov_level_copy(disk->level), NULL);
    skrov_document_set_disk_state(fixture->document, disk,
                                  skrov_document_get_state(fixture->document));
    fixture->editor = skrov_editor_new(fixture->document);
    fixture->file_sync = skrov_file_sync_new(fixture->document, NULL);
    fixture->ours = skrov_level_copy(disk->level);
    fixture->theirs = skrov_level_copy(disk->level);
    fill_rect(fixture->theirs, (SkrovRect){40, 40, 9, 9}, (SkrovTexel){SKROV_BLUE});
    g_signal_connect_swapped(fixture->file_sync, "notice", G_CALLBACK(count_signal),
                             &fixture->notices);
    g_signal_connect_swapped(fixture->file_sync, "saved", G_CALLBACK(on_saved), fixture);
    return fixture;
}

static void fixture_free(Fixture *fixture)
{
    if (fixture->file_sync) {
        skrov_file_sync_close(fixture->file_sync);
        g_assert_finalize_object(fixture->file_sync);
    }
    g_object_unref(fixture->editor);
    g_assert_finalize_object(fixture->document);
    skrov_level_free(fixture->ours);
    skrov_level_free(fixture->theirs);
    g_clear_error(&fixture->save_error);
    scratch_free(fixture->scratch);
    g_free(fixture);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fixture, fixture_free)

static void edit(Fixture *fixture)
{
    editing_paint(fixture->editor, (SkrovRect){70, 40, 9, 9}, SKROV_KIND_GOAL);
    skrov_level_free(fixture->ours);
    fixture->ours = editing_snapshot(fixture->editor);
}

static void save(Fixture *fixture, bool overwrite)
{
    skrov_file_sync_save(fixture->file_sync,
                         (SkrovSaveRequest){fixture->path, .overwrite_changes = overwrite});
    wait_until(!skrov_file_sync_get_save(fixture->file_sync));
}

static bool has_conflict(Fixture *fixture)
{
    g_autofree char *conflict = skrov_file_sync_dup_conflict(fixture->file_sync);
    return conflict != NULL;
}

static void assert_file_holds(Fixture *fixture, const SkrovLevel *expected)
{
    g_autoptr(SkrovLevel) level = load_level(fixture->path);
    assert_same_pixels(level, expected);
}

static void test_an_outside_change_is_reloaded_as_one_step(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    save_level(fixture->theirs, fixture->path);
    wait_until(fixture->notices == 1);
    assert_level_is(fixture->editor, fixture->theirs);
    g_assert_false(skrov_document_is_modified(fixture->document));
    skrov_document_walk(fixture->document, SKROV_UNDO);
    assert_level_is(fixture->editor, fixture->ours);
    g_assert_true(skrov_document_is_modified(fixture->document));
}

static void test_with_unsaved_edits_the_designer_is_asked(void)
{
    for (uint32_t reload = 0; reload < 2; reload++) {
        g_autoptr(Fixture) fixture = fixture_new();
        edit(fixture);
        save_level(fixture->theirs, fixture->path);
        wait_until(has_conflict(fixture));
        assert_level_is(fixture->editor, fixture->ours);
        skrov_file_sync_resolve_conflict(fixture->file_sync, reload);
        g_assert_false(has_conflict(fixture));
        assert_level_is(fixture->editor, reload ? fixture->theirs : fixture->ours);
        if (reload)
            skrov_document_walk(fixture->document, SKROV_UNDO);
        assert_level_is(fixture->editor, fixture->ours);
    }
}

static void test_saving_never_overwrites_unasked(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    edit(fixture);
    save_level(fixture->theirs, fixture->path);
    save(fixture, false);
    g_assert_error(fixture->save_error, SKROV_ERROR, SKROV_ERROR_CHANGED_ON_DISK);
    assert_file_holds(fixture, fixture->theirs);
    save(fixture, true);
    g_assert_no_error(fixture->save_error);
    assert_file_holds(fixture, fixture->ours);
    g_assert_false(skrov_document_is_modified(fixture->document));
}

static void test_an_edit_during_a_save_is_still_unsaved(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    edit(fixture);
    skrov_file_sync_save(fixture->file_sync, (SkrovSaveRequest){fixture->path});
    editing_click(fixture->editor, AT(45, 45));
    wait_until(!skrov_file_sync_get_save(fixture->file_sync));
    assert_file_holds(fixture, fixture->ours);
    g_assert_true(skrov_document_is_modified(fixture->document));
}

static void test_a_half_written_file_is_waited_for(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_assert_no_errno(truncate(fixture->path, 100));
    wait_until(fixture->notices == 1);
    assert_level_is(fixture->editor, fixture->ours);
    save_level(fixture->theirs, fixture->path);
    wait_until(fixture->notices == 2);
    assert_level_is(fixture->editor, fixture->theirs);
}

static void change_ship(Fixture *fixture, const char *name)
{
    g_autofree char *path = fixture_path("conformance", name);
    const SkrovSprite *old = skrov_editor_get_level(fixture->editor)->settings->ship;
    g_autoptr(SkrovSprite) held = skrov_sprite_ref(old);
    scratch_copy(fixture->scratch, path, "dart.png");
    wait_until(skrov_editor_get_level(fixture->editor)->settings->ship != held);
}

static void test_a_changed_ship_is_reloaded_and_leaves_the_level_saved(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    change_ship(fixture, "slab.png");
    g_autofree char *path = fixture_path("conformance", "slab.png");
    g_autoptr(SkrovSprite) slab = skrov_sprite_load(path, NULL);
    const SkrovSprite *ship = skrov_editor_get_level(fixture->editor)->settings->ship;
    g_assert_cmpmem(ship->pixels, 4 * ship->width * ship->height, slab->pixels,
                    4 * slab->width * slab->height);
    g_assert_false(skrov_document_is_modified(fixture->document));
    g_assert_null(skrov_document_peek(fixture->document, SKROV_UNDO));
}

static const SkrovSprite *get_ship(const Fixture *fixture)
{
    return skrov_editor_get_level(fixture->editor)->settings->ship;
}

static void test_undo_never_brings_back_a_sprite_that_is_gone(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_autoptr(SkrovSettings) drift = skrov_settings_copy(fixture->ours->settings);
    skrov_settings_set_preset(drift, SKROV_PRESET_DRIFT);
    skrov_document_change_settings(fixture->document, "Rules", drift);
    change_ship(fixture, "slab.png");
    skrov_document_walk(fixture->document, SKROV_UNDO);
    g_assert_cmpint(get_ship(fixture)->width, ==, 12);

    g_assert_no_errno(unlink(get_ship(fixture)->path));
    wait_until(get_ship(fixture)->problem);
    skrov_document_walk(fixture->document, SKROV_REDO);
    assert_matches(get_ship(fixture)->problem, "*dart.png: cannot open*");
    change_ship(fixture, "ring.png");
    g_assert_cmpint(get_ship(fixture)->width, ==, 32);
}

static void test_a_deleted_file_is_reported_once_and_can_be_saved_again(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    g_assert_no_errno(unlink(fixture->path));
    wait_until(fixture->notices == 1);
    g_assert_true(skrov_document_is_modified(fixture->document));
    /* This takes the watcher longer than a second report would, and each gives a notice. */
    change_ship(fixture, "slab.png");
    change_ship(fixture, "ring.png");
    g_assert_cmpuint(fixture->notices, ==, 3);
    save(fixture, true);
    assert_file_holds(fixture, fixture->ours);
}

static bool has_recovery_note(void)
{
    g_autofree char *pattern =
        g_build_filename(g_get_user_state_dir(), "skrov/recovery/*/note.ini", NULL);
    glob_t found;
    bool any = glob(pattern, 0, NULL, &found) == 0;
    globfree(&found);
    return any;
}

static guint count_offers(void)
{
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    return copies->len;
}

/* Brings the autosave's timer forward, and waits for the copy to be written. */
static void keep_copy(Fixture *fixture)
{
    SkrovAutosave *autosave = skrov_file_sync_get_autosave(fixture->file_sync);
    GSource *timer = g_main_context_find_source_by_user_data(NULL, autosave);
    g_assert_nonnull(timer);
    g_assert_cmpint(g_source_get_ready_time(timer) - g_get_monotonic_time(), <,
                    30 * G_TIME_SPAN_SECOND);
    g_source_set_ready_time(timer, 0);
    g_main_context_iteration(NULL, FALSE);
    wait_until(has_recovery_note());
}

static void test_unsaved_work_is_offered_after_a_crash(void)
{
    g_autoptr(Fixture) fixture = fixture_new();
    edit(fixture);
    keep_copy(fixture);
    g_clear_object(&fixture->file_sync);
    wait_until(count_offers() == 1);
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    g_autoptr(SkrovDiskState) disk = NULL;
    g_autoptr(SkrovLevel) level = skrov_recovery_load(copies->pdata[0], &disk, NULL, NULL);
    assert_same_pixels(level, fixture->ours);
    assert_matches(disk->path, "*/box.png");
    skrov_recovery_discard(copies->pdata[0]);
}

static void test_saving_or_closing_removes_the_recovery_copy(void)
{
    for (uint32_t saves = 0; saves < 2; saves++) {
        g_autoptr(Fixture) fixture = fixture_new();
        edit(fixture);
        keep_copy(fixture);
        if (saves)
            save(fixture, false);
        else
            skrov_file_sync_close(fixture->file_sync);
        g_clear_object(&fixture->file_sync);
        g_assert_false(has_recovery_note());
    }
}

static void test_the_game_follows_its_profile(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(SkrovDiskState) disk = load_disk(write_diver_level(scratch));
    g_autoptr(SkrovDocument) document = skrov_document_new(skrov_level_copy(disk->level), NULL);
    skrov_document_set_disk_state(document, disk, skrov_document_get_state(document));
    g_autoptr(SkrovEditor) editor = skrov_editor_new(document);
    g_autoptr(SkrovFileSync) file_sync = skrov_file_sync_new(document, NULL);
    uint32_t notices = 0;
    g_signal_connect_swapped(file_sync, "notice", G_CALLBACK(count_signal), &notices);
    editing_paint(editor, (SkrovRect){50, 50, 2, 2}, DIVER_WATER);

    scratch_write(scratch, "diver.skrov-game.json", "{", -1);
    wait_until(notices == 1);
    g_assert_null(skrov_editor_get_level(editor)->settings->game->problem);

    g_autoptr(GString) frozen = g_string_new(DIVER_PROFILE);
    g_string_replace(frozen, "\"gravity\": -0.5", "\"solid\": true", 1);
    scratch_write(scratch, "diver.skrov-game.json", frozen->str, -1);
    wait_until(notices == 2);
    g_assert_true(editing_is_solid(editor, 50, 50));
    skrov_document_walk(document, SKROV_UNDO);
    g_assert_false(skrov_document_is_modified(document));
    g_assert_true(editing_is_solid(editor, 140, 180));
    skrov_document_walk(document, SKROV_REDO);
    g_assert_true(editing_is_solid(editor, 50, 50));
    skrov_file_sync_close(file_sync);
}

int main(int argc, char **argv)
{
    g_autoptr(Scratch) state = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(state), TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/file-sync/an-outside-change-is-reloaded-as-one-step",
                    test_an_outside_change_is_reloaded_as_one_step);
    g_test_add_func("/file-sync/with-unsaved-edits-the-designer-is-asked",
                    test_with_unsaved_edits_the_designer_is_asked);
    g_test_add_func("/file-sync/saving-never-overwrites-unasked",
                    test_saving_never_overwrites_unasked);
    g_test_add_func("/file-sync/an-edit-during-a-save-is-still-unsaved",
                    test_an_edit_during_a_save_is_still_unsaved);
    g_test_add_func("/file-sync/a-half-written-file-is-waited-for",
                    test_a_half_written_file_is_waited_for);
    g_test_add_func("/file-sync/a-changed-ship-is-reloaded-and-leaves-the-level-saved",
                    test_a_changed_ship_is_reloaded_and_leaves_the_level_saved);
    g_test_add_func("/file-sync/a-deleted-file-is-reported-once-and-can-be-saved-again",
                    test_a_deleted_file_is_reported_once_and_can_be_saved_again);
    g_test_add_func("/file-sync/unsaved-work-is-offered-after-a-crash",
                    test_unsaved_work_is_offered_after_a_crash);
    g_test_add_func("/file-sync/saving-or-closing-removes-the-recovery-copy",
                    test_saving_or_closing_removes_the_recovery_copy);
    g_test_add_func("/file-sync/undo-never-brings-back-a-sprite-that-is-gone",
                    test_undo_never_brings_back_a_sprite_that_is_gone);
    g_test_add_func("/file-sync/the-game-follows-its-profile", test_the_game_follows_its_profile);
    return g_test_run();
}
