/* Keeps a document's work safe: saves it in the background, follows what other programs do to its
 * files, and maintains its recovery copy.
 *
 * Signals: "saved" (const GError *, NULL on success); "notice" (a translated sentence); and
 * "changed", when a conflict comes or goes or a save begins. */
#pragma once

#include "copier.h"
#include "level/job.h"

#define SKROV_TYPE_KEEPER (skrov_keeper_get_type())
G_DECLARE_FINAL_TYPE(SkrovKeeper, skrov_keeper, SKROV, KEEPER, GObject)

/* `recovery` is the copy that the document came from, or NULL. */
SkrovKeeper *skrov_keeper_new(SkrovDocument *document, SkrovRecovery *recovery);

/* Saves the level as it is now. No other save may be running. */
void skrov_keeper_save(SkrovKeeper *self, const char *path, bool overwrite_changes);

/* NULL unless a save is running. */
SkrovJob *skrov_keeper_get_save(SkrovKeeper *self);

SkrovCopier *skrov_keeper_get_copier(SkrovKeeper *self);

/* A change on disk that waits for an answer because the level has unsaved edits, in translated
 * words; NULL if there is none. Either answer can be undone. Sprites are never asked about: they
 * follow their files. */
char *skrov_keeper_dup_conflict(SkrovKeeper *self);
void skrov_keeper_settle_conflict(SkrovKeeper *self, bool reload);

/* The designer is done with the document, saved or not, so its recovery copy goes. */
void skrov_keeper_close(SkrovKeeper *self);
