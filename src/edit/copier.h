/* Writes a document's recovery copy every few seconds, for as long as it has unsaved edits. */
#pragma once

#include "document.h"
#include "level/recovery.h"

typedef struct SkrovCopier SkrovCopier;
typedef void (*SkrovCopyFailedFunc)(gpointer owner, const GError *error);

/* `recovery` is the copy that the document came from, or NULL. */
SkrovCopier *skrov_copier_new(SkrovDocument *document, SkrovRecovery *recovery,
                              SkrovCopyFailedFunc failed, gpointer owner);

/* Leaves the copy on disk. */
void skrov_copier_free(SkrovCopier *copier);

/* To be called when the document's history or file has changed. */
void skrov_copier_follow(SkrovCopier *copier, SkrovChange change);

/* For a program that is about to end: brings the copy up to date before it returns. */
bool skrov_copier_write_now(SkrovCopier *copier, GError **error);

/* Removes the copy, and writes none until the next change. */
void skrov_copier_discard(SkrovCopier *copier);

bool skrov_copier_is_writing(const SkrovCopier *copier);
