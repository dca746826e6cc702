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
