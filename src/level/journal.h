/* Makes several renames count as one.
 *
 * A save writes a draft of each changed file, and then a journal that lists what is to be done.
 * Until the journal is there the old version stands, and drafts are rubbish. Once it is there the
 * new version stands, and whoever finds the journal finishes the job. */
#pragma once

#include "file-set.h"
#include "progress.h"

typedef enum {
    SKROV_STEP_KEEP,
    SKROV_STEP_REPLACE, /* with its draft */
    SKROV_STEP_REMOVE,
} SkrovStep;

/* While it is held, no other Skrov reads or saves in the level's folder. */
typedef struct SkrovJournal SkrovJournal;

/* Waits for its turn, then finishes or discards a save that was cut short. Borrows `files`. */
SkrovJournal *skrov_journal_open(const SkrovFileSet *files, SkrovProgress *progress,
                                 GError **error);

/* Discards any drafts that were not committed. */
void skrov_journal_close(SkrovJournal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovJournal, skrov_journal_close)

bool skrov_journal_commit(SkrovJournal *journal, const SkrovStep steps[SKROV_N_PARTS],
                          GError **error);
