/* Makes the renames and removals of an export count as one, as journal.h does for a save. Until the
 * journal is in the folder the old files stand. Once it is there the new ones do, and whoever finds
 * it finishes the job. */
#pragma once

#include "draft.h"

/* The journal's own draft, by which the writers of one folder take turns. */
SkrovDraft *skrov_export_journal_begin(const char *folder, SkrovProgress *progress, GError **error);

/* Puts the drafts of the paths `written` in place, and removes the paths `removed`. All lie in
 * `folder` or below it. If it fails before any file has changed, it removes the drafts. */
bool skrov_export_journal_commit(SkrovDraft *journal, const char *folder, const GPtrArray *written,
                                 const GPtrArray *removed, GError **error);

/* Finishes an export that was cut short, if the folder has one. A file that someone has changed
 * since stays, and a sentence on that is added to `notices`, unless that is NULL. */
bool skrov_export_journal_finish(const char *folder, GPtrArray *notices, SkrovProgress *progress,
                                 GError **error);
