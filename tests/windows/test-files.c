/* What only Windows asks of a program that must never lose a file. */
#include "../cli/run.h"
#include "../io/fault.h"
#include "base/os/windows/win32.h"
#include "io/journal/draft.h"
#include "io/journal/lock.h"
#include "io/storage/recovery.h"
#include "io/storage/storage.h"
#include "support/assertions.h"
#include "support/fixtures.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/system.h"

#define HELD_OPEN "another program has the file open; close it there, and try again"

static SkrovLevel *new_version(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    return random_level(random, (SkrovPoint){70, 50}, SKROV_FORM_MASKED);
}

static void assert_holds_version(const char *path, guint32 seed)
{
    g_autoptr(SkrovLevel) found = load_level(path);
    g_autoptr(SkrovLevel) wanted = new_version(seed);
    assert_same_pixels(found, wanted);
}

/* NULL if it was saved. */
static GError *save_version(const char *path, guint32 seed)
{
    g_autoptr(SkrovLevel) level = new_version(seed);
    GError *error = NULL;
    G_GNUC_UNUSED g_autoptr(SkrovDiskState) disk =
        skrov_storage_save(level, &(SkrovSaveRequest){path}, &error);
    return error;
}

/* It has a.png and a_masked.png, in version 1. */
static Scratch *new_folder(void)
{
    Scratch *scratch = scratch_new();
    g_assert_null(save_version(scratch_path(scratch, "a.png"), 1));
    return scratch;
}

/* Opens a file as another program would. */
static HANDLE hold(const char *path, DWORD sharing)
{
    g_autofree wchar_t *wide = skrov_win32_to_path(path);
    HANDLE handle = CreateFileW(wide, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    g_assert_true(handle != INVALID_HANDLE_VALUE);
    return handle;
}

/* ---- Files that are held open ---- */

/* As the game has it open, as a virus scanner does, and as a paint program may. */
static void test_a_held_file_is_named_and_nothing_changes(void)
{
    const DWORD sharings[] = {FILE_SHARE_READ, SKROV_SHARE_ALL, 0};
    g_autoptr(Scratch) scratch = new_folder();
    const char *before = scratch_describe(scratch);
    for (size_t i = 0; i < G_N_ELEMENTS(sharings); i++) {
        HANDLE held = hold(scratch_path(scratch, "a_masked.png"), sharings[i]);
        g_autoptr(GError) error = save_version(scratch_path(scratch, "a.png"), 2);
        assert_message(error, "*/a_masked.png: cannot write: " HELD_OPEN);
        CloseHandle(held);
        g_assert_cmpstr(scratch_describe(scratch), ==, before);
    }
    g_assert_null(save_version(scratch_path(scratch, "a.png"), 2));
    assert_holds_version(scratch_path(scratch, "a.png"), 2);
}

static void test_a_held_output_or_record_is_named(void)
{
    const char *const names[] = {".skrov-outputs", "b.png"};
    g_autoptr(Scratch) scratch = new_folder();
    run_well(scratch, "render a.png -o b.png");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        HANDLE held = hold(scratch_path(scratch, names[i]), i == 0 ? FILE_SHARE_READ : 0);
        g_autoptr(Run) run = run_line(scratch, "render a.png --zoom 2 -o b.png");
        g_autofree char *message = g_strconcat(names[i], ": cannot write: " HELD_OPEN, NULL);
        assert_refused(run, message);
        CloseHandle(held);
    }
    run_well(scratch, "render a.png --zoom 2 -o b.png");
}

static gpointer let_go_soon(gpointer handle)
{
    g_usleep(100 * G_TIME_SPAN_MILLISECOND);
    CloseHandle(handle);
    return NULL;
}

static void test_a_brief_look_is_waited_for(void)
{
    g_autoptr(Scratch) scratch = new_folder();
    const char *path = scratch_path(scratch, "a.png");
    GThread *scanner = g_thread_new("scanner", let_go_soon, hold(path, 0));
    g_assert_null(save_version(path, 2));
    g_thread_join(scanner);
    scanner = g_thread_new("scanner", let_go_soon, hold(path, 0));
    assert_holds_version(path, 2);
    g_thread_join(scanner);
}

static struct {
    Scratch *scratch;
    HANDLE handle;
} intruder;

/* Waits for the moment when the journal stands and the art has been replaced. */
static void hold_the_mask_halfway(void)
{
    if (skrov_file_exists(scratch_path(intruder.scratch, ".a.png.skrov-journal")) &&
        !skrov_file_exists(scratch_path(intruder.scratch, ".a.png.skrov-new")))
        intruder.handle = hold(scratch_path(intruder.scratch, "a_masked.png"), FILE_SHARE_READ);
    else
        fault.calls_left = 1;
}

static void test_a_save_that_is_stopped_halfway_is_finished_later(void)
{
    g_autoptr(Scratch) scratch = intruder.scratch = new_folder();
    const char *path = scratch_path(scratch, "a.png");
    fault = (Fault){1, hold_the_mask_halfway};
    g_autoptr(GError) error = save_version(path, 2);
    assert_message(error, "The save stopped halfway*/a_masked.png: cannot write: " HELD_OPEN);

    g_autoptr(SkrovDiskState) meanwhile = load_disk(path);
    g_autoptr(SkrovLevel) saved = new_version(2);
    assert_same_pixels(meanwhile->level, saved);
    assert_matches(meanwhile->notice, "an interrupted save cannot be finished*" HELD_OPEN "*");
    CloseHandle(intruder.handle);

    /* A draft that cannot be read is not taken for one that is gone. */
    HANDLE draft = hold(scratch_path(scratch, ".a_masked.png.skrov-new"), 0);
    g_autoptr(GError) refusal = load_refused(path);
    assert_message(refusal, "*: cannot open: " HELD_OPEN);
    CloseHandle(draft);

    assert_holds_version(path, 2);
    g_assert_cmpstr(scratch_list(scratch), ==, "a.png a_masked.png");
}

static void test_an_export_to_a_running_game_changes_nothing(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_write(scratch, "game/Content.mgcb", "/platform:Windows\r\n", -1);
    scratch_copy_fixture(scratch, "conformance", "box.png");
    run_well(scratch, "export box.png --to spacerace -o game");
    scratch_copy(scratch, scratch_copy_fixture(scratch, "conformance", "cave.png"), "box.png");

    const char *before = scratch_describe(scratch);
    HANDLE held = hold(scratch_path(scratch, "game/level01_masked.png"), FILE_SHARE_READ);
    g_autoptr(Run) run = run_line(scratch, "export box.png --to spacerace -o game");
    assert_refused(run, "level01_masked.png: cannot write: " HELD_OPEN);
    CloseHandle(held);
    g_assert_cmpstr(scratch_describe(scratch), ==, before);
}

static void test_a_read_only_file_stays(void)
{
    g_autoptr(Scratch) scratch = new_folder();
    const char *before = scratch_describe(scratch);
    g_autofree wchar_t *mask = skrov_win32_to_path(scratch_path(scratch, "a_masked.png"));
    g_assert_true(SetFileAttributesW(mask, FILE_ATTRIBUTE_READONLY));
    g_autoptr(GError) error = save_version(scratch_path(scratch, "a.png"), 2);
    assert_message(error, "*/a_masked.png: cannot write: Permission denied");
    g_assert_cmpstr(scratch_describe(scratch), ==, before);
    g_assert_true(SetFileAttributesW(mask, FILE_ATTRIBUTE_NORMAL));
}

/* ---- Locks and kills ---- */

typedef struct {
    char path[512];
    uint32_t number;
} Order;

static Order make_order(const char *path, uint32_t number)
{
    Order order = {.number = number};
    g_strlcpy(order.path, path, sizeof order.path);
    return order;
}

static void lock_and_die(gpointer order)
{
    FILE *holder = NULL;
    g_assert_cmpint(skrov_os_lock_folder(((Order *)order)->path, SKROV_LOCK_EXCLUSIVE, &holder), ==,
                    SKROV_LOCK_TAKEN);
    child_kill_itself();
}

static void test_a_folder_has_many_readers_or_one_writer(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Scratch) elsewhere = scratch_new();
    const char *folder = scratch_get_folder(scratch);
    g_autofree char *shouted = g_ascii_strup(folder, -1);
    g_auto(SkrovFolderLock) first = SKROV_NO_FOLDER_LOCK;
    g_auto(SkrovFolderLock) second = SKROV_NO_FOLDER_LOCK;
    g_auto(SkrovFolderLock) third = SKROV_NO_FOLDER_LOCK;
    Order order = make_order(folder, 0);
    g_assert_false(child_wait(child_start(lock_and_die, &order)));

    g_assert_cmpint(skrov_os_lock_folder(folder, SKROV_LOCK_SHARED, &first), ==, SKROV_LOCK_TAKEN);
    g_assert_cmpint(skrov_os_lock_folder(folder, SKROV_LOCK_SHARED, &second), ==, SKROV_LOCK_TAKEN);
    skrov_folder_lock_clear(&second);
    g_assert_cmpint(skrov_os_lock_folder(shouted, SKROV_LOCK_EXCLUSIVE, &second), ==,
                    SKROV_LOCK_BUSY);
    g_assert_cmpint(
        skrov_os_lock_folder(scratch_get_folder(elsewhere), SKROV_LOCK_EXCLUSIVE, &third), ==,
        SKROV_LOCK_TAKEN);
    skrov_folder_lock_clear(&first);
    g_assert_cmpint(skrov_os_lock_folder(folder, SKROV_LOCK_EXCLUSIVE, &first), ==,
                    SKROV_LOCK_TAKEN);
    g_assert_cmpint(skrov_os_lock_folder(folder, SKROV_LOCK_SHARED, &second), ==, SKROV_LOCK_BUSY);
    g_assert_cmpstr(scratch_list(scratch), ==, "");
}

static void save_many_times(gpointer data)
{
    const Order *order = data;
    for (int32_t i = 0; i < 15; i++) {
        g_autoptr(GError) error = save_version(order->path, order->number);
        g_assert_no_error(error);
    }
}

static void test_two_writers_and_a_reader_take_turns(void)
{
    g_autoptr(Scratch) scratch = new_folder();
    const char *path = scratch_path(scratch, "a.png");
    g_autoptr(SkrovLevel) one = new_version(1);
    g_autoptr(SkrovLevel) two = new_version(2);
    Order orders[] = {make_order(path, 1), make_order(path, 2)};
    HANDLE writers[] = {child_start(save_many_times, &orders[0]),
                        child_start(save_many_times, &orders[1])};
    while (WaitForMultipleObjects(2, writers, TRUE, 30) == WAIT_TIMEOUT) {
        g_autoptr(SkrovLevel) found = load_level(path);
        assert_same_pixels(found, skrov_level_layer_equal(found, one, SKROV_LAYER_ART) ? one : two);
    }
    g_assert_true(child_wait(writers[0]) && child_wait(writers[1]));
    g_assert_cmpstr(scratch_list(scratch), ==, "a.png a_masked.png");
}

static void write_copy_until_killed(gpointer order)
{
    g_autoptr(SkrovLevel) old = new_version(1);
    g_autoptr(SkrovLevel) new = new_version(2);
    SkrovRecovery *recovery = skrov_recovery_new();
    g_assert_true(skrov_recovery_write(recovery, old, "1", NULL, NULL, NULL));
    fault = (Fault){((Order *)order)->number, child_kill_itself};
    g_assert_true(skrov_recovery_write(recovery, new, "2", NULL, NULL, NULL));
}

static void test_a_recovery_copy_is_whole_after_any_kill(void)
{
    g_autoptr(Scratch) state = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(state), TRUE);
    Order order = {0};
    for (bool finished = false; !finished;) {
        order.number++;
        finished = child_wait(child_start(write_copy_until_killed, &order));
        g_autoptr(GPtrArray) copies = skrov_recovery_list();
        g_assert_cmpuint(copies->len, ==, 1);
        g_autoptr(SkrovDiskState) disk = NULL;
        g_autoptr(SkrovLevel) found = skrov_recovery_load(copies->pdata[0], &disk, NULL, NULL);
        g_autoptr(SkrovLevel) wanted =
            new_version(*skrov_recovery_get_title(copies->pdata[0]) - '0');
        assert_same_pixels(found, wanted);
        skrov_recovery_discard(copies->pdata[0]);
    }
    g_assert_cmpuint(order.number, >, 10);
    g_assert_cmpstr(scratch_describe(state), ==, "");
}

/* ---- Names ---- */

static void test_any_spelling_leads_to_the_same_file(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *box = fixture_path("conformance", "box.png");
    scratch_copy(scratch, box, "Övning/Пещера.png");
    g_autofree char *shouted =
        g_strdelimit(g_utf8_strup(scratch_path(scratch, "Övning/Пещера.png"), -1), "/", '\\');
    g_autofree char *prefixed = g_strconcat("\\\\?\\", shouted, NULL);
    g_autofree char *on_drive = g_strdup_printf("%c:övning\\пещера.png", g_ascii_tolower(*shouted));
    const char *const names[] = {"övning\\ПЕЩЕРА.PNG", shouted, prefixed, on_drive};
    const char *before = scratch_describe(scratch);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Run) run =
            run_cli(scratch, "render", "Övning/Пещера.png", "--force", "-o", names[i]);
        assert_refused(run, "Övning/Пещера.png: this name belongs to the level itself");
    }
    g_autoptr(Run) future =
        run_line(scratch, "render Övning/Пещера.png -o ÖVNING\\пещера.SKROV.json");
    assert_refused(future, "this name belongs to the level’s settings file");
    g_assert_cmpstr(scratch_describe(scratch), ==, before);
}

static void test_a_replaced_file_keeps_its_letter_case(void)
{
    g_autoptr(Scratch) scratch = new_folder();
    run_well(scratch, "render a.png -o Bild.png");
    run_well(scratch, "render a.png --zoom 2 -o BILD.PNG");
    g_assert_null(save_version(scratch_path(scratch, "A.png"), 2));
    g_assert_cmpstr(scratch_list(scratch), ==, ".skrov-outputs Bild.png a.png a_masked.png");
    assert_holds_version(scratch_path(scratch, "a.png"), 2);
}

static void test_an_export_survives_a_change_of_letter_case(void)
{
    g_autoptr(Scratch) scratch = new_folder();
    scratch_write(scratch, "p.skrov-pack.json", "{\"version\": 1, \"levels\": [\"a.png\"]}", -1);
    for (int32_t time = 0; time < 2; time++) {
        run_well(scratch, "export p.skrov-pack.json --to folder -o copy");
        run_well(scratch, "export p.skrov-pack.json --to svg -o outlines");
        assert_holds_version(scratch_path(scratch, "copy/a.png"), 1);
        g_assert_true(MoveFileA(scratch_path(scratch, "a.png"), scratch_path(scratch, "A.png")));
    }
}

static void test_dots_and_spaces_at_the_end_of_a_name_are_dropped(void)
{
    const char *const names[] = {"b.png ", "b.png.", "b.png . "};
    g_autoptr(Scratch) scratch = new_folder();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Run) run = run_cli(scratch, "convert", "a.png", "-o", names[i]);
        g_assert_cmpint(run->status, ==, 0);
        g_assert_cmpstr(scratch_list(scratch), ==,
                        ".skrov-outputs a.png a_masked.png b.png b_masked.png");
    }
}

static void test_names_that_windows_forbids_are_refused(void)
{
    const char *const names[] = {"con.png",     "AUX.png",   "lpt1.png", "ab:c.png",
                                 "a.png:b.png", "what?.png", "a|b.png"};
    g_autoptr(Scratch) scratch = new_folder();
    const char *before = scratch_describe(scratch);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Run) level = run_cli(scratch, "convert", "a.png", "-o", names[i]);
        assert_refused(level, "cannot write: Windows allows neither");
        g_autoptr(Run) picture = run_cli(scratch, "render", "a.png", "-o", names[i]);
        assert_refused(picture, "cannot write: Windows allows neither");
    }
    run_well(scratch, "render a.png -o NUL");
    g_autoptr(Run) no_drive = run_line(scratch, "export a.png --to folder -o Q:\\levels\\new");
    assert_refused(no_drive, "Q:/levels/new: cannot write");
    g_assert_cmpstr(scratch_describe(scratch), ==, before);
}

static void test_a_path_may_be_long(void)
{
    g_autoptr(Scratch) scratch = new_folder();
    g_autoptr(GString) folder = g_string_new(NULL);
    for (int32_t i = 0; i < 12; i++)
        g_string_append(folder, "en-mapp-med-ett-långt-namn-и-ещё-немного\\");
    run_well(scratch, "export a.png --to folder -o %s", folder->str);
    run_well(scratch, "convert %sa.png -o %sb.png", folder->str, folder->str);
    run_well(scratch, "convert %sb.png -o back.png", folder->str);
    assert_holds_version(scratch_path(scratch, "back.png"), 1);
}

static void test_stored_paths_have_slashes(void)
{
    g_autoptr(Scratch) scratch = new_folder();
    g_autofree char *dart = fixture_path("conformance", "dart.png");
    scratch_copy(scratch, dart, "skepp/små/ракета.png");
    scratch_path(scratch, "banor/b.png");
    run_well(scratch, "convert a.png --ship SKEPP\\små\\Ракета.png -o banor\\b.png");
    g_autofree char *settings = read_text(scratch_path(scratch, "banor/b.skrov.json"));
    assert_matches(settings, "*\"../skepp/små/ракета.png\"*");
    g_assert_null(strchr(settings, '\r'));

    /* Under Wine the fixtures are on another drive, to which no relative path leads. */
    g_autoptr(Run) run =
        run_assert_done(run_cli(scratch, "convert", "a.png", "--ship", dart, "-o", "c.png"));
    g_autoptr(SkrovLevel) level = load_level(scratch_path(scratch, "c.png"));
    g_assert_cmpstr(level->settings->ship->path, ==, dart);
    g_assert_null(level->settings->ship->problem);
}

static void test_patterns_are_expanded_and_output_is_utf8(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *faulty = fixture_path("faults", "no-goal.png");
    scratch_copy(scratch, faulty, "bana-å.png");
    scratch_copy(scratch, faulty, "уровень.png");
    g_autoptr(Run) run = run_line(scratch, "check *.png --json");
    assert_matches(run->out, "*\"bana-å.png\"*\"уровень.png\"*\n");
    g_assert_null(strchr(run->out, '\r'));
}

static void test_the_language_reaches_only_text_for_people(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    scratch_copy_fixture(scratch, "faults", "no-goal.png");
    scratch_write(scratch, "up.keys", "30 WD\r\n", -1);
    const char *const *swedish = ARGUMENTS("LC_ALL=sv_SE");
    g_autoptr(Run) text = run_cli_with(scratch, swedish, ARGUMENTS("info", "no-goal.png"));
    assert_matches(text->out, "Storlek: *×*");
    /* The first half is from GLib's catalog. */
    g_autoptr(Run) slip = run_cli_with(scratch, swedish, ARGUMENTS("info", "--colour"));
    assert_refused(slip, "Okänd flagga --colour; se ");

    const char *const *commands[] = {
        ARGUMENTS("check", "no-goal.png", "--json"),
        ARGUMENTS("fly", "no-goal.png", "--keys", "up.keys", "--json", "--trace", "/dev/stdout"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(Run) plain = run_cli_with(scratch, NULL, commands[i]);
        g_autoptr(Run) other = run_cli_with(scratch, swedish, commands[i]);
        assert_matches(plain->out, "*{*}*");
        g_assert_cmpstr(other->out, ==, plain->out);
    }
}

int main(int argc, char **argv)
{
    child_take_over();
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/windows/a-held-file-is-named-and-nothing-changes",
                    test_a_held_file_is_named_and_nothing_changes);
    g_test_add_func("/windows/a-brief-look-is-waited-for", test_a_brief_look_is_waited_for);
    g_test_add_func("/windows/a-save-that-is-stopped-halfway-is-finished-later",
                    test_a_save_that_is_stopped_halfway_is_finished_later);
    g_test_add_func("/windows/an-export-to-a-running-game-changes-nothing",
                    test_an_export_to_a_running_game_changes_nothing);
    g_test_add_func("/windows/a-read-only-file-stays", test_a_read_only_file_stays);
    g_test_add_func("/windows/a-folder-has-many-readers-or-one-writer",
                    test_a_folder_has_many_readers_or_one_writer);
    g_test_add_func("/windows/two-writers-and-a-reader-take-turns",
                    test_two_writers_and_a_reader_take_turns);
    g_test_add_func("/windows/a-recovery-copy-is-whole-after-any-kill",
                    test_a_recovery_copy_is_whole_after_any_kill);
    g_test_add_func("/windows/any-spelling-leads-to-the-same-file",
                    test_any_spelling_leads_to_the_same_file);
    g_test_add_func("/windows/a-replaced-file-keeps-its-letter-case",
                    test_a_replaced_file_keeps_its_letter_case);
    g_test_add_func("/windows/names-that-windows-forbids-are-refused",
                    test_names_that_windows_forbids_are_refused);
    g_test_add_func("/windows/an-export-survives-a-change-of-letter-case",
                    test_an_export_survives_a_change_of_letter_case);
    g_test_add_func("/windows/dots-and-spaces-at-the-end-of-a-name-are-dropped",
                    test_dots_and_spaces_at_the_end_of_a_name_are_dropped);
    g_test_add_func("/windows/a-held-output-or-record-is-named",
                    test_a_held_output_or_record_is_named);
    g_test_add_func("/windows/a-path-may-be-long", test_a_path_may_be_long);
    g_test_add_func("/windows/stored-paths-have-slashes", test_stored_paths_have_slashes);
    g_test_add_func("/windows/patterns-are-expanded-and-output-is-utf8",
                    test_patterns_are_expanded_and_output_is_utf8);
    g_test_add_func("/windows/the-language-reaches-only-text-for-people",
                    test_the_language_reaches_only_text_for_people);
    return g_test_run();
}
