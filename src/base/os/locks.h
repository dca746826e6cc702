/* Advisory locks, which the system drops however their holder ends. None of these waits. */
#pragma once

#include <stdio.h>

typedef enum {
    SKROV_LOCK_TAKEN,
    SKROV_LOCK_BUSY,
    SKROV_LOCK_UNSUPPORTED, /* by this file system */
} SkrovLockResult;

typedef enum {
    SKROV_LOCK_SHARED,
    SKROV_LOCK_EXCLUSIVE,
} SkrovLockKind;

/* Closing the file lets go. The lock keeps nobody from reading or writing. */
SkrovLockResult skrov_os_lock_file(FILE *file, SkrovLockKind kind);

/* If the lock is taken, sets `holder` to a file that is only good for closing, which lets go. */
SkrovLockResult skrov_os_lock_folder(const char *folder, SkrovLockKind kind, FILE **holder);
