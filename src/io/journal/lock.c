#include "lock.h"

bool skrov_lock_pause(gint64 since, const char *path, SkrovProgress *progress, GError **error)
{
    if (!skrov_progress_report(progress, 0, error))
        return false;
    if (g_get_monotonic_time() - since > G_TIME_SPAN_MINUTE)
        return skrov_fail(error, SKROV_ERROR_IO, path, _("another program keeps the file locked"));
    g_usleep(2 * G_TIME_SPAN_MILLISECOND);
    return true;
}

bool skrov_folder_lock_take(SkrovFolderLock *lock, const char *folder, SkrovLockKind kind,
                            const char *path, SkrovProgress *progress, GError **error)
{
    skrov_folder_lock_clear(lock);
    gint64 since = g_get_monotonic_time();
    while (skrov_os_lock_folder(folder, kind, lock) == SKROV_LOCK_BUSY) {
        if (!skrov_lock_pause(since, path, progress, error))
            return false;
    }
    return true;
}

void skrov_folder_lock_clear(SkrovFolderLock *lock)
{
    if (*lock)
        (void)fclose(*lock);
    *lock = SKROV_NO_FOLDER_LOCK;
}
