/* Advisory locks, which the system drops however their holder ends. */
#pragma once

#include "base/progress.h"

typedef enum {
    SKROV_LOCK_TAKEN,
    SKROV_LOCK_BUSY,
    SKROV_LOCK_UNSUPPORTED, /* by this file system */
} SkrovLockResult;

typedef enum {
    SKROV_LOCK_SHARED,
    SKROV_LOCK_EXCLUSIVE,
} SkrovLockKind;

/* Never waits. Closing the descriptor lets go. */
SkrovLockResult skrov_lock_try(int descriptor, SkrovLockKind kind);

/* Sleeps a moment before the next try. Fails when cancelled, or a minute after `since`, which is
 * by g_get_monotonic_time(). `path` is for the message. */
bool skrov_lock_pause(gint64 since, const char *path, SkrovProgress *progress, GError **error);

/* Holds a lock on a folder until it is cleared. */
typedef int SkrovFolderLock;
#define SKROV_NO_FOLDER_LOCK (-1)

/* Lets go of what `lock` held, and waits for the folder. Where folders cannot be locked, work goes
 * on without. `path` is for the message. */
bool skrov_folder_lock_take(SkrovFolderLock *lock, const char *folder, SkrovLockKind kind,
                            const char *path, SkrovProgress *progress, GError **error);
void skrov_folder_lock_clear(SkrovFolderLock *lock);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovFolderLock, skrov_folder_lock_clear)
