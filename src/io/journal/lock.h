/* Waiting for a lock. */
#pragma once

#include "base/os/locks.h"
#include "base/progress.h"

/* Sleeps a moment before the next try. Fails when cancelled, or a minute after `since`, which is
 * by g_get_monotonic_time(). `path` is for the message. */
bool skrov_lock_pause(gint64 since, const char *path, SkrovProgress *progress, GError **error);

/* Holds a lock on a folder until it is cleared. */
typedef FILE *SkrovFolderLock;
#define SKROV_NO_FOLDER_LOCK NULL

/* Lets go of what `lock` held, and waits for the folder. Where folders cannot be locked, work goes
 * on without. `path` is for the message. */
bool skrov_folder_lock_take(SkrovFolderLock *lock, const char *folder, SkrovLockKind kind,
                            const char *path, SkrovProgress *progress, GError **error);
void skrov_folder_lock_clear(SkrovFolderLock *lock);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovFolderLock, skrov_folder_lock_clear)
