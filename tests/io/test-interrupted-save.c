/* However a save ends, the level reopens as wholly the old or wholly the new version. */
#include "base/startup.h"
#include "fault.h"
#include "io/journal/journal.h"
#include "io/storage/storage.h"
#include "paint/form.h"
#include "paint/paint.h"
#include "support/assertions.h"
#include "support/games.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/system.h"

typedef enum {
    SINGLE,
    MASKED,
    OTHER_MASKED,
    WITH_SHAPES,
    N_VERSIONS,
} Version;

/* Of one size, so that a mixture of them would load. */
static SkrovLevel *versions[N_VERSIONS];

static SkrovLevel *make_version(Version version)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(version);
    SkrovLevel *level = random_level(random, (SkrovPoint){130, 100},
                                     version == SINGLE ? SKROV_FORM_SINGLE : SKROV_FORM_MASKED);
    g_autoptr(SkrovSettings) settings = skrov_settings_new();
    skrov_settings_set_preset(settings, (SkrovPreset)version);
    skrov_level_set_settings(level, settings);
    if (version == WITH_SHAPES)
        set_shapes(level,
                   "[{'type': 'tunnel', 'kind': 'air', 'points': [[9, 9, 40], [99, 70, 20]]}]");
    return level;
}

typedef struct {
    Scratch *scratch;
    char path[512];
    Version from, to;
    uint32_t moment;
} Trial;

static Trial trial_new(Version from, Version to)
{
    Trial trial = {scratch_new(), .from = from, .to = to};
    g_strlcpy(trial.path, scratch_path(trial.scratch, "a.png"), sizeof trial.path);
    return trial;
}

static bool try_save(const Trial *trial, GError **error)
{
    g_autoptr(SkrovDiskState) disk =
        skrov_storage_save(versions[trial->to], &(SkrovSaveRequest){trial->path}, error);
    return disk != NULL;
}

/* Also checks that opening leaves no draft and no journal behind. */
static Version reopen(const Trial *trial)
{
    g_autoptr(SkrovLevel) level = load_level(trial->path);
    Version found = (Version)level->settings->preset;
    static const char *const files[] = {"a.png", "a.png a.skrov.json a_masked.png",
                                        "a.png a.skrov.json a_masked.png",
                                        "a.png a.skrov.json a.skrov.layers a_masked.png"};
    assert_same_pixels(level, versions[found]);
    g_assert_true(skrov_settings_equal(level->settings, versions[found]->settings));
    g_assert_cmpstr(scratch_list(trial->scratch), ==, files[found]);
    return found;
}

static void save_until_killed(gpointer data)
{
    const Trial *trial = data;
    fault.calls_left = trial->moment;
    fault.event = child_kill_itself;
    g_assert_true(try_save(trial, NULL));
}

static void open_until_killed(gpointer data)
{
    const Trial *trial = data;
    fault.calls_left = 1 + trial->moment % 7;
    fault.event = child_kill_itself;
    skrov_level_free(load_level(trial->path));
}

static void kill_at_every_call(Version from, Version to)
{
    Trial trial = trial_new(from, to);
    uint32_t olds = 0;
    uint32_t news = 0;
    for (bool finished = false; !finished;) {
        trial.moment++;
        save_level(versions[from], trial.path);
        finished = child_wait(child_start(save_until_killed, &trial));
        child_wait(child_start(open_until_killed, &trial));
        Version found = reopen(&trial);
        g_assert_true(found == to || (found == from && news == 0 && !finished));
        olds += found == from;
        news += found == to;
    }
    g_assert_cmpuint(MIN(olds, news), >, 5);
    scratch_free(trial.scratch);
}

static void test_killed_at_every_call(void)
{
    kill_at_every_call(MASKED, WITH_SHAPES);
    kill_at_every_call(WITH_SHAPES, SINGLE);
    kill_at_every_call(SINGLE, MASKED);
}

/* It gives the level art, and so changes which files the .lev names. */
static void split_until_killed(gpointer data)
{
    const Trial *trial = data;
    g_autoptr(SkrovDiskState) disk = load_disk(trial->path);
    g_autoptr(SkrovLevel) level = skrov_level_convert(disk->level, SKROV_FORM_MASKED, NULL, NULL);
    g_autoptr(SkrovStencil) pixel =
        skrov_stencil_new_rect(skrov_level_get_size(level), (SkrovRect){0, 0, 1, 1});
    skrov_level_paint(level, pixel, SKROV_KIND_WALL);
    fault.calls_left = trial->moment;
    fault.event = child_kill_itself;
    skrov_disk_state_unref(skrov_storage_save(level, &(SkrovSaveRequest){trial->path, disk}, NULL));
}

static void test_a_lev_killed_at_every_call(void)
{
    uint32_t news = 0;
    for (uint32_t moment = 1, finished = false; !finished; moment++) {
        g_autoptr(Scratch) scratch = scratch_new();
        Trial trial = {scratch, .moment = moment};
        g_strlcpy(trial.path, write_luola_level(scratch, "[main]\ncollisionmap = map.png\n"),
                  sizeof trial.path);
        finished = child_wait(child_start(split_until_killed, &trial));
        g_autoptr(SkrovLevel) level = load_level(trial.path);
        bool is_new = level->form == SKROV_FORM_MASKED;
        g_assert_cmpint(skrov_level_is_solid(level, 0, 0), ==, is_new);
        g_assert_true(is_new || news == 0);
        news += is_new;
    }
    g_assert_cmpuint(news, >, 5);
}

static void save_over_and_over(gpointer data)
{
    Trial *trial = data;
    for (uint32_t i = 0; i < 10000; i++) {
        trial->to = i % N_VERSIONS;
        g_assert_true(try_save(trial, NULL));
    }
}

static void test_killed_from_outside(void)
{
    Trial trial = trial_new(MASKED, MASKED);
    save_level(versions[trial.from], trial.path);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int32_t i = 0; i < 60; i++) {
        GPid child = child_start(save_over_and_over, &trial);
        /* On Windows a child takes a while to start. */
        while (ON_WINDOWS &&
               !skrov_file_exists(scratch_path(trial.scratch, "..a.png.skrov-journal.skrov-new")))
            g_usleep(1000);
        g_usleep(g_rand_int_range(random, 0, ON_WINDOWS ? 200000 : 20000));
        child_kill(child);
        g_assert_false(child_wait(child));
        reopen(&trial);
    }
    scratch_free(trial.scratch);
}

static void test_every_call_fails(void)
{
    Trial trial = trial_new(MASKED, OTHER_MASKED);
    uint32_t failures = 0;
    for (bool struck = true; struck;) {
        save_level(versions[trial.from], trial.path);
        g_autoptr(GError) error = NULL;
        fault.calls_left = ++trial.moment;
        bool saved = try_save(&trial, &error);
        struck = fault.calls_left == 0;
        fault.calls_left = 0;

        Version found = reopen(&trial);
        if (saved)
            g_assert_cmpint(found, ==, trial.to);
        else
            assert_message(error, "*: No space left on device");
        failures += !saved;
    }
    g_assert_cmpuint(failures, >, 5);
    scratch_free(trial.scratch);
}

static void test_damaged_journal(void)
{
    Trial trial = trial_new(MASKED, MASKED);
    save_level(versions[trial.from], trial.path);
    const char *journal =
        scratch_write(trial.scratch, ".a.png.skrov-journal",
                      "skrov-journal 1\nart remove\nmask remove\nsettings remove\n", -1);
    g_autoptr(GError) error = load_refused(trial.path);
    assert_message(error, "*/.a.png.skrov-journal: *remove it*");
    g_assert_true(skrov_os_remove(journal));
    g_assert_cmpint(reopen(&trial), ==, MASKED);
    scratch_free(trial.scratch);
}

static void assert_holds(const char *path, Version version)
{
    g_autoptr(SkrovLevel) level = load_level(path);
    g_assert_true(skrov_level_equal(level, versions[version]));
}

static void test_newer_work_wins(void)
{
    g_autoptr(Scratch) elsewhere = scratch_new();
    save_level(versions[SINGLE], scratch_path(elsewhere, "theirs.png"));
    uint32_t told = 0;
    for (uint32_t moment = 1, finished = false; !finished; moment++) {
        Trial trial = trial_new(MASKED, OTHER_MASKED);
        trial.moment = moment;
        save_level(versions[trial.from], trial.path);
        finished = child_wait(child_start(save_until_killed, &trial));
        bool has_journal = skrov_file_exists(scratch_path(trial.scratch, ".a.png.skrov-journal"));
        bool has_draft = skrov_file_exists(scratch_path(trial.scratch, ".a.png.skrov-new"));
        scratch_copy(trial.scratch, scratch_path(elsewhere, "theirs.png"), "a.png");

        g_autoptr(SkrovDiskState) disk = skrov_storage_load(trial.path, NULL, NULL);
        g_assert_true(skrov_level_layer_equal(disk->level, versions[SINGLE], SKROV_LAYER_ART));
        g_assert_cmpint(disk->notice != NULL, ==, has_journal);
        if (has_journal && has_draft) {
            assert_matches(disk->notice, "*/a.png was changed*kept as */a.png.unsaved, *");
            g_autoptr(SkrovLevel) kept = load_level(scratch_path(trial.scratch, "a.png.unsaved"));
            g_assert_true(skrov_level_layer_equal(kept, versions[trial.to], SKROV_LAYER_ART));
            told++;
        }
        g_assert_null(strstr(scratch_list(trial.scratch), ".skrov-"));
        scratch_free(trial.scratch);
    }
    g_assert_cmpuint(told, >, 0);
}

static void leave_first_version_journal(const Trial *trial, const char *name)
{
    g_autoptr(Scratch) elsewhere = scratch_new();
    save_level(versions[trial->to], scratch_path(elsewhere, "new.png"));
    const char *sources[] = {"new.png", "new_masked.png", "new.skrov.json"};
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(scratch_path(trial->scratch, name));
    for (SkrovPart part = 0; part < SKROV_N_STANDARD_PARTS; part++) {
        g_autofree char *draft = skrov_draft_path(files->paths[part]);
        scratch_copy(trial->scratch, scratch_path(elsewhere, sources[part]),
                     strrchr(draft, '/') + 1);
    }
    g_autofree char *journal = skrov_journal_path(files->paths[SKROV_PART_ART]);
    scratch_write(trial->scratch, strrchr(journal, '/') + 1,
                  "skrov-journal 1\nart replace\nmask replace\nsettings replace\n", -1);
}

static void test_first_version_journal(void)
{
    for (uint32_t replaced = 0; replaced < 2; replaced++) {
        Trial trial = trial_new(MASKED, OTHER_MASKED);
        save_level(versions[trial.from], trial.path);
        leave_first_version_journal(&trial, "a.png");
        g_autoptr(GFile) file = g_file_new_for_path(trial.path);
        if (replaced)
            g_assert_true(g_file_set_attribute_uint64(file, G_FILE_ATTRIBUTE_TIME_MODIFIED,
                                                      time(NULL) + 60, G_FILE_QUERY_INFO_NONE, NULL,
                                                      NULL));
        assert_holds(trial.path, replaced ? trial.from : trial.to);
        scratch_free(trial.scratch);
    }
}

/* The mask's name would be longer than a name can be. */
static void test_save_that_cannot_be_finished(void)
{
    Trial trial = trial_new(SINGLE, MASKED);
    g_autofree char *stem = g_strnfill(245, 'x');
    g_autofree char *name = g_strconcat(stem, ".png", NULL);
    g_strlcpy(trial.path, scratch_path(trial.scratch, name), sizeof trial.path);
    save_level(versions[trial.from], trial.path);
    g_autoptr(GError) error = NULL;
    g_assert_false(try_save(&trial, &error));
    assert_message(error, "*_masked.png: cannot write: File*name too long");
    g_assert_cmpstr(scratch_list(trial.scratch), ==, name);
    assert_holds(trial.path, trial.from);

    leave_first_version_journal(&trial, name);
    g_autoptr(SkrovDiskState) disk = skrov_storage_load(trial.path, NULL, NULL);
    g_assert_true(skrov_level_equal(disk->level, versions[trial.to]));
    assert_matches(disk->notice, "an interrupted save cannot be finished*too long*");
    scratch_free(trial.scratch);
}

#ifdef G_OS_UNIX
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

/* The kernel stops each file at the limit, in the middle of a write, as a full disk does. */
static void save_with_growing_room(gpointer data)
{
    const Trial *trial = data;
    skrov_startup();
    struct rlimit limit;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &limit));
    for (rlim_t room = 0;; room += 97) {
        g_autoptr(GError) error = NULL;
        g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, limit.rlim_max}));
        bool saved = try_save(trial, &error);
        g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
        g_assert_cmpstr(scratch_list(trial->scratch), ==, "a.png a.skrov.json a_masked.png");
        g_assert_cmpint(reopen(trial), ==, saved ? trial->to : trial->from);
        if (saved) {
            g_assert_cmpuint(room, >, 1000);
            return;
        }
        assert_message(error, "*/a*.png: cannot write: File too large");
    }
}

static void test_no_room(void)
{
    Trial trial = trial_new(MASKED, OTHER_MASKED);
    save_level(versions[trial.from], trial.path);
    child_run(save_with_growing_room, &trial);
    scratch_free(trial.scratch);
}

static void stop_itself(void)
{
    (void)raise(SIGSTOP);
}

static void save_with_a_stop(gpointer data)
{
    const Trial *trial = data;
    fault.calls_left = trial->moment;
    fault.event = stop_itself;
    g_assert_true(try_save(trial, NULL));
}

/* False if it has ended instead. */
static bool wait_for_stop(GPid child)
{
    siginfo_t info;
    g_assert_no_errno(waitid(P_PID, child, &info, WEXITED | WSTOPPED | WNOWAIT));
    return info.si_code == CLD_STOPPED;
}

/* False if the level is locked for longer than a read takes. */
static bool read_whole_version(const char *path)
{
    SkrovProgress briefly = {.deadline = g_get_monotonic_time() + 50 * G_TIME_SPAN_MILLISECOND};
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovDiskState) disk = skrov_storage_load(path, &briefly, &error);
    if (disk)
        assert_same_pixels(disk->level, versions[disk->level->settings->preset]);
    else
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    return disk != NULL;
}

/* The level is real/a.png, and the trial saves to a link to it in another folder. */
static const char *save_through_link(Trial *trial)
{
    const char *real = scratch_path(trial->scratch, "real/a.png");
    g_strlcpy(trial->path, scratch_path(trial->scratch, "game/b.png"), sizeof trial->path);
    make_link("../real/a.png", trial->path);
    return real;
}

static void test_read_at_every_call(void)
{
    for (Version to = SINGLE; to <= OTHER_MASKED; to += 2) {
        Trial trial = trial_new(MASKED, to);
        const char *real = save_through_link(&trial);
        for (bool stopped = true; stopped;) {
            trial.moment++;
            save_level(versions[trial.from], real);
            GPid child = child_start(save_with_a_stop, &trial);
            stopped = wait_for_stop(child);
            read_whole_version(real);
            read_whole_version(trial.path);
            g_assert_no_errno(kill(child, SIGCONT));
            g_assert_true(child_wait(child));
            assert_holds(real, to);
            assert_holds(trial.path, to);
        }
        g_assert_cmpuint(trial.moment, >, 10);
        scratch_free(trial.scratch);
    }
}

static void read_with_a_stop(gpointer data)
{
    const Trial *trial = data;
    fault.calls_left = trial->moment;
    fault.event = stop_itself;
    assert_holds(trial->path, trial->from);
}

static void test_readers_do_not_wait_on_readers(void)
{
    Trial trial = trial_new(MASKED, MASKED);
    save_level(versions[trial.from], trial.path);
    for (bool stopped = true; stopped;) {
        trial.moment++;
        /* Clearing this away is done with the folder locked. */
        scratch_write(trial.scratch, ".a.png.skrov-new", "left by a crash", -1);
        GPid child = child_start(read_with_a_stop, &trial);
        stopped = wait_for_stop(child);
        assert_holds(trial.path, trial.from);
        g_assert_no_errno(kill(child, SIGCONT));
        g_assert_true(child_wait(child));
    }
    g_assert_cmpuint(trial.moment, >, 3);
    scratch_free(trial.scratch);
}

static void test_killed_behind_a_link(void)
{
    Trial trial = trial_new(MASKED, OTHER_MASKED);
    const char *real = save_through_link(&trial);
    for (bool finished = false; !finished;) {
        trial.moment++;
        save_level(versions[trial.from], real);
        finished = child_wait(child_start(save_until_killed, &trial));
        g_autoptr(SkrovLevel) level = load_level(real);
        assert_holds(real, (Version)level->settings->preset);
        assert_holds(trial.path, (Version)level->settings->preset);
    }
    scratch_free(trial.scratch);
}
#endif

int main(int argc, char **argv)
{
    for (Version version = 0; version < N_VERSIONS; version++)
        versions[version] = make_version(version);
    child_take_over();
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/interrupted-save/killed-at-every-call", test_killed_at_every_call);
    g_test_add_func("/interrupted-save/a-lev-killed-at-every-call",
                    test_a_lev_killed_at_every_call);
    g_test_add_func("/interrupted-save/killed-at-random-moments", test_killed_from_outside);
    g_test_add_func("/interrupted-save/disk-full-at-every-call", test_every_call_fails);
    g_test_add_func("/interrupted-save/a-damaged-journal-is-not-obeyed", test_damaged_journal);
    g_test_add_func("/interrupted-save/newer-work-wins-and-the-user-is-told", test_newer_work_wins);
    g_test_add_func("/interrupted-save/a-journal-of-version-1-yields-to-newer-work",
                    test_first_version_journal);
    g_test_add_func("/interrupted-save/one-that-cannot-be-finished-still-opens",
                    test_save_that_cannot_be_finished);
#ifdef G_OS_UNIX
    g_test_add_func("/interrupted-save/room-runs-out-within-a-file", test_no_room);
    g_test_add_func("/interrupted-save/a-reader-at-every-call-does-no-harm",
                    test_read_at_every_call);
    g_test_add_func("/interrupted-save/readers-do-not-wait-on-readers",
                    test_readers_do_not_wait_on_readers);
    g_test_add_func("/interrupted-save/killed-behind-a-link", test_killed_behind_a_link);
#endif
    int status = g_test_run();
    for (Version version = 0; version < N_VERSIONS; version++)
        skrov_level_free(versions[version]);
    return status;
}
