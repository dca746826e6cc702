#include "lock.h"

#include <errno.h>
#include <sys/file.h>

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
