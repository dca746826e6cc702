/* Writes a document's recovery copy every few seconds, for as long as it has unsaved edits. */
#pragma once

#include "edit/document.h"
#include "io/storage/recovery.h"

typedef struct SkrovAutosave SkrovAutosave;
typedef void (*SkrovCopyFailedFunc)(gpointer owner, const GError *error);

/* `recovery` is the copy that the document came from, or NULL. */
SkrovAutosave *skrov_autosave_new(SkrovDocument *document, SkrovRecovery *recovery,
                                  SkrovCopyFailedFunc failed, gpointer owner);

/* Leaves the copy on disk. */
void skrov_autosave_free(SkrovAutosave *autosave);

/* To be called when the document's history or file has changed. */
void skrov_autosave_follow(SkrovAutosave *autosave, const SkrovChange *change);

/* For a program that is about to end: brings the copy up to date before it returns. */
bool skrov_autosave_write_now(SkrovAutosave *autosave, GError **error);

/* Removes the copy, and writes none until the next change. */
void skrov_autosave_discard(SkrovAutosave *autosave);
