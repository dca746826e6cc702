/* Makes several renames count as one.
 *
 * A save writes a draft of each changed file, and then a journal that lists what is to be done.
 * Until the journal is there the old version stands, and the drafts of a writer that has ended are
 * rubbish. Once it is there the new version stands, and whoever finds the journal finishes the job.
 *
 * The real main file's folder is locked only for moments: by a writer while it renames, and by any
 * number of readers while they open the files. Writers of one level take turns by the journal's
 * draft. */
#pragma once

#include "draft.h"
#include "journal-file.h"

typedef struct SkrovJournal SkrovJournal;

/* Each first finishes a save that was cut short, and borrows `files`. A reader should close it as
 * soon as its files are open. */
SkrovJournal *skrov_journal_open_to_read(const SkrovFileSet *files, SkrovProgress *progress,
                                         GError **error);
SkrovJournal *skrov_journal_open_to_write(const SkrovFileSet *files, SkrovProgress *progress,
                                          GError **error);

/* Discards any drafts that were not committed. */
void skrov_journal_close(SkrovJournal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovJournal, skrov_journal_close)

/* What the user should know of an earlier save, translated; or NULL. */
char *skrov_journal_dup_notice(const SkrovJournal *journal);

/* What to read in place of a file, which is its draft while a save cannot be finished. NULL if the
 * level does not have it. */
char *skrov_journal_dup_source(const SkrovJournal *journal, const char *path_or_null);

/* Replacing or removing a part only says what the commit is to do. */
bool skrov_journal_replace(SkrovJournal *journal, SkrovPart part, SkrovWriteFunc write,
                           gconstpointer data, GError **error);
void skrov_journal_remove(SkrovJournal *journal, SkrovPart part);

/* Keeps other Skrovs from the files until the journal is closed. */
bool skrov_journal_lock(SkrovJournal *journal, GError **error);

/* The journal must be locked. */
bool skrov_journal_commit(SkrovJournal *journal, GError **error);
