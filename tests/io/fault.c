#include "fault.h"

#include "base/os/files.h"
#include "base/os/locks.h"

#include <errno.h>

Fault fault;

/* Whether the call is to fail. */
static bool strikes(void)
{
    if (fault.calls_left == 0 || --fault.calls_left > 0)
        return false;
    if (fault.event)
        fault.event();
    errno = ENOSPC;
    return !fault.event;
}

/* The linker sends each call to its __wrap_ function. */
#define DECLARE_WRAPPED(name) __typeof__(name) __real_##name, __wrap_##name
DECLARE_WRAPPED(skrov_os_lock_file);
DECLARE_WRAPPED(skrov_os_lock_folder);
DECLARE_WRAPPED(skrov_os_rename);
DECLARE_WRAPPED(skrov_os_remove);
DECLARE_WRAPPED(skrov_os_sync_file);
DECLARE_WRAPPED(skrov_os_sync_folder);

SkrovLockResult __wrap_skrov_os_lock_file(FILE *file, SkrovLockKind kind)
{
    if (fault.event)
        strikes();
    return __real_skrov_os_lock_file(file, kind);
}

SkrovLockResult __wrap_skrov_os_lock_folder(const char *folder, SkrovLockKind kind, FILE **holder)
{
    if (fault.event)
        strikes();
    return __real_skrov_os_lock_folder(folder, kind, holder);
}

bool __wrap_skrov_os_rename(const char *from, const char *to)
{
    return !strikes() && __real_skrov_os_rename(from, to);
}

bool __wrap_skrov_os_remove(const char *path)
{
    return !strikes() && __real_skrov_os_remove(path);
}

/* A process's death loses no cached data, so the disk can rest. */
bool __wrap_skrov_os_sync_file(FILE *file)
{
    return !strikes();
}

void __wrap_skrov_os_sync_folder(const char *folder)
{
    strikes();
}
