/* A copy of unsaved work in the user's state folder, for the next start to offer after a crash.
 *
 * Whoever holds a SkrovRecovery has its copy locked, and no one else is offered it. Dropping the
 * last reference unlocks the copy and leaves it on the disk. Any thread may call any function. */
#pragma once

#include "storage.h"

typedef struct SkrovRecovery SkrovRecovery;

/* Nothing is on the disk until the first write. */
SkrovRecovery *skrov_recovery_new(void);
SkrovRecovery *skrov_recovery_ref(SkrovRecovery *recovery);
void skrov_recovery_unref(SkrovRecovery *recovery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovRecovery, skrov_recovery_unref)

/* The copies that nobody holds, newest first. The array owns a SkrovRecovery for each. */
GPtrArray *skrov_recovery_list(void);

/* Of a listed copy, as it was found. The time is in seconds since 1970. */
const char *skrov_recovery_get_title(const SkrovRecovery *recovery);
const char *skrov_recovery_get_path(const SkrovRecovery *recovery); /* NULL if never saved */
int64_t skrov_recovery_get_time(const SkrovRecovery *recovery);

/* Replaces the copy: however this ends, it is wholly the old or wholly the new one. `disk` is
 * NULL for an untitled level. */
bool skrov_recovery_write(SkrovRecovery *recovery, const SkrovLevel *level, const char *title,
                          const SkrovDiskState *disk, SkrovProgress *progress, GError **error);

/* `*disk` becomes NULL for an untitled level. Otherwise it has the versions from before the
 * crash, so that saving over a file that has changed since asks first. The copy stays, and the
 * recovered document can go on writing to it. */
SkrovLevel *skrov_recovery_load(SkrovRecovery *recovery, SkrovDiskState **disk,
                                SkrovProgress *progress, GError **error);

/* Removes the copy; a later write makes a new one. Cancel a write that may be under way first:
 * this waits for it, and a cancelled write leaves nothing behind. */
void skrov_recovery_discard(SkrovRecovery *recovery);
