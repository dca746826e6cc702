/* However a save ends, the level reopens as wholly the old or wholly the new version. */
#include "level/startup.h"
#include "level/storage.h"
#include "support/assertions.h"
#include "support/child.h"
#include "support/levels.h"
#include "support/scratch.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

/* What happens at a chosen one of the calls that change the folder or make a change last. */
static struct {
    uint32_t calls_left; /* 0 is never */
    bool kills;          /* or else the disk is full */
} fault;

static bool strikes(void)
{
    if (fault.calls_left == 0 || --fault.calls_left > 0)
        return false;
    if (fault.kills)
        (void)raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

/* The linker sends the calls here. A process's death loses no cached data, so fsync() can rest. */
int __real_rename(const char *from, const char *to);
int __real_unlink(const char *path);
int __wrap_rename(const char *from, const char *to);
int __wrap_unlink(const char *path);
int __wrap_fsync(int descriptor);

int __wrap_rename(const char *from, const char *to)
{
    return strikes() ? -1 : __real_rename(from, to);
}

int __wrap_unlink(const char *path)
{
    return strikes() ? -1 : __real_unlink(path);
}

int __wrap_fsync(int descriptor)
{
    return strikes() ? -1 : 0;
}

typedef enum {
    SINGLE,
    MASKED,
    OTHER_MASKED,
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
    return level;
}

typedef struct {
    Scratch *scratch;
    const char *path;
    Version from, to;
    uint32_t moment;
} Trial;

static Trial trial_new(Version from, Version to)
{
    Scratch *scratch = scratch_new();
    return (Trial){scratch, scratch_path(scratch, "a.png"), from, to};
}

static bool try_save(const Trial *trial, GError **error)
{
    g_autoptr(SkrovStored) stored =
        skrov_storage_save(versions[trial->to], &(SkrovSaveRequest){trial->path}, error);
    return stored != NULL;
}

/* Also checks that opening leaves no draft and no journal behind. */
static Version reopen(const Trial *trial)
{
    g_autoptr(SkrovLevel) level = load_level(trial->path);
    Version found = (Version)level->settings->preset;
    assert_same_pixels(level, versions[found]);
    g_assert_cmpstr(scratch_list(trial->scratch), ==,
                    found == SINGLE ? "a.png" : "a.png a.skrov.json a_masked.png");
    return found;
}

static void save_until_killed(gpointer data)
{
    const Trial *trial = data;
    fault.calls_left = trial->moment;
    fault.kills = true;
    g_assert_true(try_save(trial, NULL));
}

static void open_until_killed(gpointer data)
{
    const Trial *trial = data;
    fault.calls_left = 1 + trial->moment % 7;
    fault.kills = true;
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
    kill_at_every_call(MASKED, OTHER_MASKED);
    kill_at_every_call(MASKED, SINGLE);
    kill_at_every_call(SINGLE, MASKED);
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
        g_usleep(g_rand_int_range(random, 0, 20000));
        g_assert_no_errno(kill(child, SIGKILL));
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

static void test_damaged_journal(void)
{
    Trial trial = trial_new(MASKED, MASKED);
    save_level(versions[trial.from], trial.path);
    const char *journal =
        scratch_write(trial.scratch, ".a.png.skrov-journal",
                      "skrov-journal 1\nart remove\nmask remove\nsettings remove\n", -1);
    g_autoptr(GError) error = load_refused(trial.path);
    assert_message(error, "*/.a.png.skrov-journal: *remove it*");
    g_assert_no_errno(unlink(journal));
    g_assert_cmpint(reopen(&trial), ==, MASKED);
    scratch_free(trial.scratch);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (Version version = 0; version < N_VERSIONS; version++)
        versions[version] = make_version(version);
    g_test_add_func("/interrupted-save/killed-at-every-call", test_killed_at_every_call);
    g_test_add_func("/interrupted-save/killed-at-random-moments", test_killed_from_outside);
    g_test_add_func("/interrupted-save/disk-full-at-every-call", test_every_call_fails);
    g_test_add_func("/interrupted-save/room-runs-out-within-a-file", test_no_room);
    g_test_add_func("/interrupted-save/a-damaged-journal-is-not-obeyed", test_damaged_journal);
    int status = g_test_run();
    for (Version version = 0; version < N_VERSIONS; version++)
        skrov_level_free(versions[version]);
    return status;
}
