/* Replacing a file safely: a draft is written beside it, and takes its place only when complete.
 * The draft lands where symbolic links lead, and has the old file's permissions.
 *
 * Its writer keeps it locked, which is how others tell it from one that a crash left behind. */
#pragma once

#include "base/progress.h"
#include "io/file.h"

typedef struct SkrovDraft SkrovDraft;

/* Writes a file's contents. `path` is for messages. */
typedef bool (*SkrovWriteFunc)(FILE *file, const char *path, gconstpointer data, GError **error);

/* A SkrovWriteFunc for a string. */
bool skrov_write_text(FILE *file, const char *path, gconstpointer text, GError **error);

/* A SkrovWriteFunc whose data is a GBytes. */
bool skrov_write_bytes(FILE *file, const char *path, gconstpointer bytes, GError **error);

/* What `write` would put in a file. `path` is for messages, and may be NULL. */
GBytes *skrov_write_to_memory(SkrovWriteFunc write, gconstpointer data, const char *path,
                              GError **error);

/* An empty draft of `path`, once nobody else is writing one. Messages name `shown_path`. */
SkrovDraft *skrov_draft_new(const char *path, const char *shown_path, SkrovProgress *progress,
                            GError **error);

/* Removes the draft, unless it was published or kept. */
void skrov_draft_free(SkrovDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovDraft, skrov_draft_free)

/* Writes the draft's contents, which are on the disk when it returns. Call it only once. */
bool skrov_draft_write(SkrovDraft *draft, SkrovWriteFunc write, gconstpointer data, GError **error);

/* Fails if another program has removed the draft. */
bool skrov_draft_check_present(const SkrovDraft *draft, GError **error);

/* Puts the draft in the file's place. */
bool skrov_draft_publish(SkrovDraft *draft, GError **error);

/* Leaves the draft on the disk for someone else to publish. */
void skrov_draft_keep(SkrovDraft *draft);

/* Where the draft of a file lies. */
char *skrov_draft_path(const char *path);

/* Publishing or removing a draft whose writer has ended. One that is being written is not
 * removed. */
bool skrov_draft_publish_abandoned(const char *path, GError **error);
void skrov_draft_remove_abandoned(const char *path);
/* Moves a file's draft, if it has one, to a name that nothing will remove, and adds that to
 * `names`. */
bool skrov_draft_rescue(const char *path, GStrvBuilder *names, GError **error);

/* Fails if the file is read-only, is no plain file, cannot have that name, or is held open by a
 * program that keeps it from being replaced. */
bool skrov_file_check_replaceable(const char *path, GError **error);

/* Writes and publishes in one. A pipe or a device is written to directly. */
bool skrov_file_replace(const char *path, SkrovWriteFunc write, gconstpointer data, GError **error);

/* Succeeds if there is no such file. */
bool skrov_file_remove(const char *path, GError **error);

/* Makes the names in the file's folder last through a power cut. */
void skrov_file_sync_folder(const char *path);
