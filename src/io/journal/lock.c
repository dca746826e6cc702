#include "lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

SkrovLockResult skrov_lock_try(int descriptor, SkrovLockKind kind)
{
    if (flock(descriptor, (kind == SKROV_LOCK_SHARED ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0)
        return SKROV_LOCK_TAKEN;
    return errno == EWOULDBLOCK ? SKROV_LOCK_BUSY : SKROV_LOCK_UNSUPPORTED;
}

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
    *lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    gint64 since = g_get_monotonic_time();
    while (skrov_lock_try(*lock, kind) == SKROV_LOCK_BUSY) {
        if (!skrov_lock_pause(since, path, progress, error))
            return false;
    }
    return true;
}

void skrov_folder_lock_clear(SkrovFolderLock *lock)
{
    if (*lock >= 0)
        close(*lock);
    *lock = SKROV_NO_FOLDER_LOCK;
}
