#include "io/storage/recovery.h"
#include "support/fixtures.h"
#include "support/levels.h"
#include "support/scratch.h"

static void write_copy(SkrovRecovery *recovery, const SkrovLevel *level, const char *title,
                       const SkrovDiskState *disk)
{
    g_autoptr(GError) error = NULL;
    skrov_recovery_write(recovery, level, title, disk, NULL, &error);
    g_assert_no_error(error);
}

/* As if the program had then crashed. */
static void abandon(const SkrovLevel *level, const char *title, const SkrovDiskState *disk)
{
    g_autoptr(SkrovRecovery) recovery = skrov_recovery_new();
    write_copy(recovery, level, title, disk);
}

static guint count_offers(void)
{
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    return copies->len;
}

static SkrovRecovery *take_only_offer(void)
{
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    g_assert_cmpuint(copies->len, ==, 1);
    return skrov_recovery_ref(copies->pdata[0]);
}

static SkrovLevel *load_copy(SkrovRecovery *recovery, SkrovDiskState **disk)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovDiskState) found = NULL;
    SkrovLevel *level = skrov_recovery_load(recovery, &found, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpint(found != NULL, ==, disk != NULL);
    if (disk)
        *disk = g_steal_pointer(&found);
    return level;
}

/* NULL if there is no copy's folder at all. */
static char *find_note(void)
{
    g_autofree char *root = g_build_filename(g_get_user_state_dir(), "skrov", "recovery", NULL);
    g_autoptr(GDir) folder = g_dir_open(root, 0, NULL);
    const char *name = folder ? g_dir_read_name(folder) : NULL;
    return name ? g_build_filename(root, name, "note.ini", NULL) : NULL;
}

static SkrovLevel *seeded_level(guint32 seed, SkrovForm form)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    return random_level(random, (SkrovPoint){130, 70}, form);
}

static void test_the_last_write_of_an_untitled_level_comes_back(void)
{
    g_autoptr(SkrovLevel) first = seeded_level(1, SKROV_FORM_MASKED);
    g_autoptr(SkrovLevel) second = seeded_level(2, SKROV_FORM_SINGLE);
    SkrovRecovery *running = skrov_recovery_new();
    write_copy(running, first, "First", NULL);
    write_copy(running, second, " Åska\n[2]", NULL);
    g_assert_cmpuint(count_offers(), ==, 0);
    skrov_recovery_unref(running);

    g_autoptr(SkrovRecovery) offer = take_only_offer();
    g_assert_cmpuint(count_offers(), ==, 0);
    g_assert_cmpstr(skrov_recovery_get_title(offer), ==, " Åska\n[2]");
    g_autoptr(SkrovLevel) level = load_copy(offer, NULL);
    assert_same_pixels(level, second);
}

static void test_settings_come_back_from_a_folder_of_any_name(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *box = fixture_path("conformance", "box.png");
    g_autofree char *dart = fixture_path("conformance", "dart.png");
    /* On Windows every name is Unicode. */
    const char *path = scratch_copy(scratch, box, ON_WINDOWS ? "när/box.png" : "n\xE4r/box.png");
    const char *ship = scratch_copy(scratch, dart, ON_WINDOWS ? "när/dart.png" : "n\xE4r/dart.png");
    g_autoptr(SkrovDiskState) disk = skrov_storage_load(path, NULL, NULL);
    g_autoptr(SkrovLevel) edited = load_level_with(path, ship, "drift");

    for (int32_t titled = 0; titled < 2; titled++) {
        abandon(edited, "box", titled ? disk : NULL);
        g_autoptr(SkrovRecovery) offer = take_only_offer();
        g_autoptr(SkrovDiskState) recalled = NULL;
        g_autoptr(SkrovLevel) level = load_copy(offer, titled ? &recalled : NULL);
        g_assert_cmpstr(recalled ? recalled->path : NULL, ==, titled ? disk->path : NULL);
        g_assert_true(skrov_level_equal(level, edited));
        skrov_recovery_discard(offer);
        g_assert_null(find_note());
    }
}

static void test_saving_over_a_file_changed_since_the_crash_asks(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_copy_fixture(scratch, "conformance", "box.png");
    g_autoptr(SkrovDiskState) disk = skrov_storage_load(path, NULL, NULL);
    abandon(disk->level, "box", disk);
    g_autoptr(SkrovRecovery) offer = take_only_offer();

    g_autoptr(SkrovDiskState) unchanged = NULL;
    g_autoptr(SkrovLevel) level = load_copy(offer, &unchanged);
    g_assert_cmpint(skrov_storage_preview(level, &(SkrovSaveRequest){path, unchanged}), ==, 0);
    assert_same_pixels(unchanged->level, disk->level);

    scratch_write(scratch, "box.png", "another program’s work", -1);
    g_autoptr(SkrovDiskState) changed = NULL;
    g_autoptr(SkrovLevel) again = load_copy(offer, &changed);
    g_autoptr(GError) error = NULL;
    g_assert_null(skrov_storage_save(again, &(SkrovSaveRequest){path, changed}, &error));
    g_assert_error(error, SKROV_ERROR, SKROV_ERROR_CHANGED_ON_DISK);
}

static void test_a_cancelled_write_after_a_discard_leaves_nothing(void)
{
    g_autoptr(SkrovLevel) level = seeded_level(1, SKROV_FORM_SINGLE);
    g_autoptr(SkrovRecovery) recovery = skrov_recovery_new();
    write_copy(recovery, level, "level", NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    skrov_recovery_discard(recovery);
    g_assert_false(
        skrov_recovery_write(recovery, level, "level", NULL, &(SkrovProgress){cancellable}, NULL));
    g_assert_null(find_note());

    write_copy(recovery, level, "level", NULL);
    g_autoptr(SkrovLevel) back = load_copy(recovery, NULL);
    assert_same_pixels(back, level);
}

static void test_a_newer_or_damaged_copy_is_left_alone(void)
{
    g_autoptr(SkrovLevel) level = seeded_level(1, SKROV_FORM_SINGLE);
    abandon(level, "level", NULL);
    g_autofree char *path = find_note();
    g_autofree char *text = read_text(path);
    g_autoptr(GString) newer = g_string_new(text);
    g_assert_cmpuint(g_string_replace(newer, "Version=1", "Version=2", 0), ==, 1);
    const char *notes[] = {newer->str, "", "[Skrov Recovery]\nVersion=1\n", "\x89PNG"};
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++) {
        g_assert_true(g_file_set_contents(path, notes[i], -1, NULL));
        g_assert_cmpuint(count_offers(), ==, 0);
        g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
    }
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    g_assert_cmpuint(count_offers(), ==, 1);
}

#ifdef G_OS_UNIX
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The system kills a child at the moment when any file that it writes grows past `bytes`. */
static bool survives_writing(const SkrovLevel *level, rlim_t bytes)
{
    pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child == 0) {
        SkrovRecovery *recovery = take_only_offer();
        (void)signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        g_autofree char *long_title = g_strnfill(4000, 'x');
        _exit(!skrov_recovery_write(recovery, level, long_title, NULL, NULL, NULL));
    }
    int status = 0;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ));
    return status == 0;
}

static void test_a_killed_write_leaves_the_old_copy_whole(void)
{
    /* The art is smaller than the mask, and that than the note, so each in turn is cut short. */
    g_autoptr(SkrovLevel) old = seeded_level(1, SKROV_FORM_SINGLE);
    g_autoptr(SkrovLevel) level =
        filled_level((SkrovPoint){200, 1}, SKROV_FORM_MASKED, (SkrovTexel){SKROV_WHITE});
    for (int32_t x = 0; x < level->width; x++)
        fill_rect(level, (SkrovRect){x, 0, 1, 1}, (SkrovTexel){SKROV_WHITE, x * 2654435761U});
    abandon(old, "old", NULL);

    for (rlim_t bytes = 10; !survives_writing(level, bytes); bytes *= 2) {
        g_autoptr(SkrovRecovery) offer = take_only_offer();
        g_autoptr(SkrovLevel) found = load_copy(offer, NULL);
        g_assert_cmpstr(skrov_recovery_get_title(offer), ==, "old");
        assert_same_pixels(found, old);

        /* The mask that the child left must not join the next copy. */
        write_copy(offer, old, "old", NULL);
        g_autoptr(SkrovLevel) next = load_copy(offer, NULL);
        assert_same_pixels(next, old);
    }
    g_autoptr(SkrovRecovery) offer = take_only_offer();
    g_autoptr(SkrovLevel) found = load_copy(offer, NULL);
    assert_same_pixels(found, level);
}
#endif

static void run_and_clear(gconstpointer test)
{
    ((GTestFunc)test)();
    g_autoptr(GPtrArray) copies = skrov_recovery_list();
    for (guint i = 0; i < copies->len; i++)
        skrov_recovery_discard(copies->pdata[i]);
    g_assert_null(find_note());
}

static void add_test(const char *path, GTestFunc test)
{
    g_test_add_data_func(path, (gconstpointer)test, run_and_clear);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* G_TEST_OPTION_ISOLATE_DIRS would do, but GLib leaks the names that it replaces. */
    g_autoptr(Scratch) state = scratch_new();
    g_setenv("XDG_STATE_HOME", scratch_get_folder(state), TRUE);
    add_test("/recovery/the-last-write-of-an-untitled-level-comes-back",
             test_the_last_write_of_an_untitled_level_comes_back);
    add_test("/recovery/settings-come-back-from-a-folder-of-any-name",
             test_settings_come_back_from_a_folder_of_any_name);
    add_test("/recovery/saving-over-a-file-changed-since-the-crash-asks",
             test_saving_over_a_file_changed_since_the_crash_asks);
    add_test("/recovery/a-cancelled-write-after-a-discard-leaves-nothing",
             test_a_cancelled_write_after_a_discard_leaves_nothing);
    add_test("/recovery/a-newer-or-damaged-copy-is-left-alone",
             test_a_newer_or_damaged_copy_is_left_alone);
#ifdef G_OS_UNIX
    add_test("/recovery/a-killed-write-leaves-the-old-copy-whole",
             test_a_killed_write_leaves_the_old_copy_whole);
#endif
    return g_test_run();
}
