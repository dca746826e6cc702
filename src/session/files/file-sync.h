/* Keeps a document's work safe: saves it in the background, follows what other programs do to its
 * files, and maintains its recovery copy.
 *
 * Signals: "saved" (const GError *, NULL on success); "notice" (a translated sentence); and
 * "changed", when a conflict comes or goes or a save begins. */
#pragma once

#include "autosave.h"
#include "base/job.h"

#define SKROV_TYPE_FILE_SYNC (skrov_file_sync_get_type())
G_DECLARE_FINAL_TYPE(SkrovFileSync, skrov_file_sync, SKROV, FILE_SYNC, GObject)

/* `recovery` is the copy that the document came from, or NULL. */
SkrovFileSync *skrov_file_sync_new(SkrovDocument *document, SkrovRecovery *recovery);

/* Saves the level as it is now, with the request's path and permissions. No other save may be
 * running. */
void skrov_file_sync_save(SkrovFileSync *self, SkrovSaveRequest request);

/* NULL unless a save is running. */
SkrovJob *skrov_file_sync_get_save(SkrovFileSync *self);

SkrovAutosave *skrov_file_sync_get_autosave(SkrovFileSync *self);

/* A change on disk that waits for an answer because the level has unsaved edits, in translated
 * words; NULL if there is none. Either answer can be undone. Sprites are never asked about: they
 * follow their files. */
char *skrov_file_sync_dup_conflict(SkrovFileSync *self);
void skrov_file_sync_resolve_conflict(SkrovFileSync *self, bool reload);

/* The designer is done with the document, saved or not, so its recovery copy goes. */
void skrov_file_sync_close(SkrovFileSync *self);
