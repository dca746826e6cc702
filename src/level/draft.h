/* Replacing a file safely: a draft is written beside it, and takes its place only when complete.
 * The draft lands where symbolic links lead, and has the old file's permissions. */
#pragma once

#include "file.h"

/* Writes a file's contents. `path` is for messages. */
typedef bool (*SkrovWriteFunc)(FILE *file, const char *path, gconstpointer data, GError **error);

/* A SkrovWriteFunc for a string. */
bool skrov_write_text(FILE *file, const char *path, gconstpointer text, GError **error);

/* Leaves a complete draft on the disk, or none. */
bool skrov_draft_write(const char *path, SkrovWriteFunc write, gconstpointer data, GError **error);

/* Puts the draft in the file's place. Succeeds if there is no draft. */
bool skrov_draft_publish(const char *path, GError **error);
void skrov_draft_discard(const char *path);
SkrovStamp skrov_draft_take_stamp(const char *path);

/* Writes and publishes in one. A pipe or a device is written to directly. */
bool skrov_file_replace(const char *path, SkrovWriteFunc write, gconstpointer data, GError **error);

/* Makes the names in the file's folder last through a power cut. */
void skrov_file_sync_folder(const char *path);
