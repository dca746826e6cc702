#include "fault.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>

Fault fault;

static bool strikes(void)
{
    if (fault.calls_left == 0 || --fault.calls_left > 0)
        return false;
    if (fault.signal)
        (void)raise(fault.signal);
    errno = ENOSPC;
    return !fault.signal;
}

/* The linker sends the calls here. A process's death loses no cached data, so fsync() can rest. */
int __real_rename(const char *from, const char *to);
int __real_unlink(const char *path);
int __wrap_rename(const char *from, const char *to);
int __wrap_unlink(const char *path);
int __wrap_fsync(int descriptor);
int __real_flock(int descriptor, int operation);
int __wrap_flock(int descriptor, int operation);

int __wrap_flock(int descriptor, int operation)
{
    return fault.signal && strikes() ? -1 : __real_flock(descriptor, operation);
}

int __wrap_rename(const char *from, const char *to)
{
    return strikes() ? -1 : __real_rename(from, to);
}

int __wrap_unlink(const char *path)
{
    return strikes() ? -1 : __real_unlink(path);
}

int __wrap_fsync(int descriptor)
{
    return strikes() ? -1 : 0;
}
