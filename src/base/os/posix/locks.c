#include "base/os/locks.h"

#include "base/os/files.h"

#include <errno.h>
#include <sys/file.h>

SkrovLockResult skrov_os_lock_file(FILE *file, SkrovLockKind kind)
{
    if (flock(fileno(file), (kind == SKROV_LOCK_SHARED ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0)
        return SKROV_LOCK_TAKEN;
    return errno == EWOULDBLOCK ? SKROV_LOCK_BUSY : SKROV_LOCK_UNSUPPORTED;
}

SkrovLockResult skrov_os_lock_folder(const char *folder, SkrovLockKind kind, FILE **holder)
{
    /* With the slash, nothing but a folder opens. */
    g_autofree char *path = g_strconcat(folder, "/", NULL);
    g_autoptr(FILE) file = skrov_os_open(path, SKROV_OPEN_READ);
    SkrovLockResult result = file ? skrov_os_lock_file(file, kind) : SKROV_LOCK_UNSUPPORTED;
    if (result == SKROV_LOCK_TAKEN)
        *holder = g_steal_pointer(&file);
    return result;
}
