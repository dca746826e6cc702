#include "journal.h"

#include "draft.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

struct SkrovJournal {
    const SkrovFileSet *files;
    char *path; /* NULL for a built-in level */
    int folder; /* a descriptor that holds the lock, or -1 */
};

/* The journal names parts and never paths, so one from a stranger can touch only its own level. */
static char *format_steps(const SkrovStep steps[SKROV_N_PARTS])
{
    static const char *const words[] = {"keep", "replace", "remove"};
    return g_strdup_printf("skrov-journal 1\nart %s\nmask %s\nsettings %s\n",
                           words[steps[SKROV_PART_ART]], words[steps[SKROV_PART_MASK]],
                           words[steps[SKROV_PART_SETTINGS]]);
}

/* There are so few journals that the text can be compared with each. The art is never removed. */
static bool parse_steps(const char *text, SkrovStep steps[SKROV_N_PARTS])
{
    for (uint32_t i = 0; i < 2 * 3 * 3; i++) {
        steps[SKROV_PART_ART] = i / 9;
        steps[SKROV_PART_MASK] = i / 3 % 3;
        steps[SKROV_PART_SETTINGS] = i % 3;
        g_autofree char *candidate = format_steps(steps);
        if (g_str_equal(text, candidate))
            return true;
    }
    return false;
}

static bool remove_file(const char *path, GError **error)
{
    if (unlink(path) != 0 && errno != ENOENT) {
        int number = errno;
        return skrov_fail_errno(error, path, _("cannot remove"), number);
    }
    skrov_file_sync_folder(path);
    return true;
}

/* Safe to repeat from any point. */
static bool carry_out(const SkrovJournal *journal, const SkrovStep steps[SKROV_N_PARTS],
                      GError **error)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        const char *path = journal->files->paths[part];
        if ((steps[part] == SKROV_STEP_REPLACE && !skrov_draft_publish(path, error)) ||
            (steps[part] == SKROV_STEP_REMOVE && !remove_file(path, error)))
            return false;
    }
    return remove_file(journal->path, error);
}

static bool finish_earlier_save(const SkrovJournal *journal, GError **error)
{
    if (!skrov_file_exists(journal->path))
        return true;
    g_autofree char *text = skrov_file_read_text(journal->path, error);
    if (!text)
        return false;
    SkrovStep steps[SKROV_N_PARTS];
    if (!parse_steps(text, steps)) {
        return skrov_fail(error, SKROV_ERROR_INVALID, journal->path,
                          _("this record of an unfinished save is damaged or from a newer Skrov; "
                            "remove it to open the level as it is"));
    }
    if (carry_out(journal, steps, error))
        return true;
    g_prefix_error(error, "%s: ", _("an interrupted save cannot be finished"));
    return false;
}

/* Where folders cannot be locked, work goes on without. */
static bool lock_folder(SkrovJournal *journal, SkrovProgress *progress, GError **error)
{
    const char *level = journal->files->paths[SKROV_PART_ART];
    g_autofree char *folder = g_path_get_dirname(level);
    journal->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_MINUTE;
    while (flock(journal->folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (!skrov_progress_report(progress, 0, error))
            return false;
        if (g_get_monotonic_time() > deadline) {
            return skrov_fail(error, SKROV_ERROR_IO, level,
                              _("another program keeps the folder locked"));
        }
        g_usleep(5 * G_TIME_SPAN_MILLISECOND);
    }
    return true;
}

static void journal_free(SkrovJournal *journal)
{
    if (journal->folder >= 0)
        close(journal->folder);
    g_free(journal->path);
    g_free(journal);
}

static void discard_drafts(const SkrovJournal *journal)
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        skrov_draft_discard(journal->files->paths[part]);
    skrov_draft_discard(journal->path);
}

SkrovJournal *skrov_journal_open(const SkrovFileSet *files, SkrovProgress *progress, GError **error)
{
    SkrovJournal *journal = g_new(SkrovJournal, 1);
    *journal = (SkrovJournal){.files = files, .folder = -1};
    if (skrov_path_is_builtin(files->paths[SKROV_PART_ART]))
        return journal;

    journal->path = skrov_path_hidden_sibling(files->paths[SKROV_PART_ART], ".skrov-journal");
    if (!lock_folder(journal, progress, error) || !finish_earlier_save(journal, error)) {
        journal_free(journal);
        return NULL;
    }
    return journal;
}

void skrov_journal_close(SkrovJournal *journal)
{
    if (journal->path && !skrov_file_exists(journal->path))
        discard_drafts(journal);
    journal_free(journal);
}

bool skrov_journal_commit(SkrovJournal *journal, const SkrovStep steps[SKROV_N_PARTS],
                          GError **error)
{
    /* The drafts' names must be on the disk before the journal that counts on them. */
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        g_autofree char *target = skrov_path_follow_links(journal->files->paths[part]);
        if (steps[part] == SKROV_STEP_REPLACE)
            skrov_file_sync_folder(target);
    }
    g_autofree char *text = format_steps(steps);
    return skrov_file_replace(journal->path, skrov_write_text, text, error) &&
           carry_out(journal, steps, error);
}
