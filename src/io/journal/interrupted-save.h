/* Finishing a save that was cut short after its journal was written. */
#pragma once

#include "journal-file.h"

typedef struct {
    char *notice; /* for the user, if the save could not simply be finished; or NULL */
    /* Why it still is unfinished, or NULL. The level is then whole only together with its drafts,
     * and `unfinished` has the steps that are left for `files`. */
    GError *obstacle;
    SkrovStep unfinished[SKROV_N_PARTS];
    SkrovFileSet *files; /* NULL if there was no such save */
} SkrovInterruptedSave;

void skrov_interrupted_save_clear(SkrovInterruptedSave *save);

bool skrov_interrupted_save_exists(const SkrovFileSet *files);

/* Fills a zeroed `save`. A file that someone has changed since is never replaced: the drafts are
 * then kept under other names. Fails if the journal or a file cannot be read. The folder must be
 * locked. */
bool skrov_interrupted_save_finish(SkrovInterruptedSave *save, const SkrovFileSet *files,
                                   GError **error);

/* Tells the user that a file has changed since, and where the drafts were rescued to. */
char *skrov_interrupted_save_describe_conflict(const char *changed, GStrvBuilder *rescued);
