/* Writing outputs: each is checked by a guard, replaced safely, and put on record. */
#pragma once

#include "guard.h"
#include "io/journal/draft.h"

/* The kind of a replay that the autopilot or the generator has flown. */
#define SKROV_OUTPUT_PROOF "proof"

/* One file. A pipe or a device is written to directly. */
bool skrov_output_write(SkrovOutputGuard *guard, SkrovOutput output, SkrovFileRole role,
                        SkrovWriteFunc write, gconstpointer data, GError **error);

/* Files in one folder, or below it, that are written as one: however it ends, either all the old
 * files stand or all the new ones do. */
typedef struct SkrovOutputSet SkrovOutputSet;

/* Makes the folder if need be, and waits until no other set is being written there. */
SkrovOutputSet *skrov_output_set_new(const char *folder, SkrovProgress *progress, GError **error);
/* Without a commit, this removes the drafts and the folders that were made for them. */
void skrov_output_set_free(SkrovOutputSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovOutputSet, skrov_output_set_free)

/* Writes the file's draft at once, and makes folders as needed. */
bool skrov_output_set_put(SkrovOutputSet *set, SkrovOutput output, SkrovWriteFunc write,
                          gconstpointer data, GError **error);
void skrov_output_set_remove(SkrovOutputSet *set, const char *path);
/* The caller has checked the files with a guard just before. */
bool skrov_output_set_commit(SkrovOutputSet *set, GError **error);
