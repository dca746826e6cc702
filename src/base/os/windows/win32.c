#include "win32.h"

#include "base/os/files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <io.h>

#define LONG_PREFIX "\\\\?\\"
#define LONG_SHARE_PREFIX "\\\\?\\UNC\\"
#define DEVICE_PREFIX "\\\\.\\"

enum {
    PAUSE_MILLISECONDS = 20,
    MOST_PAUSES = 100,
};

/* As Windows reads it: with backslashes, from the current folder, and with NUL as a device. */
static char *dup_full_path(const char *path)
{
    g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    DWORD room = wide ? GetFullPathNameW(wide, 0, NULL, NULL) : 0;
    g_autofree wchar_t *full = g_new0(wchar_t, room + 1);
    if (room > 0)
        GetFullPathNameW(wide, room, full, NULL);
    return g_utf16_to_utf8(full, -1, NULL, NULL, NULL);
}

char *skrov_os_export_path(const char *path)
{
    g_autofree char *full = dup_full_path(path);
    if (!full || !*full)
        return g_strdup("");
    if (g_str_has_prefix(full, LONG_PREFIX) || g_str_has_prefix(full, DEVICE_PREFIX))
        return g_steal_pointer(&full);
    return g_str_has_prefix(full, "\\\\") ? g_strconcat(LONG_SHARE_PREFIX, full + 2, NULL)
                                          : g_strconcat(LONG_PREFIX, full, NULL);
}

wchar_t *skrov_win32_to_path(const char *path)
{
    g_autofree char *native = skrov_os_export_path(path);
    return g_utf8_to_utf16(native, -1, NULL, NULL, NULL);
}

char *skrov_win32_from_path(const wchar_t *path)
{
    g_autofree char *native = g_utf16_to_utf8(path, -1, NULL, NULL, NULL);
    return native ? skrov_os_use_slashes(g_steal_pointer(&native)) : NULL;
}

char *skrov_os_use_slashes(char *path)
{
    if (g_str_has_prefix(path, LONG_SHARE_PREFIX))
        memmove(path + 2, path + strlen(LONG_SHARE_PREFIX),
                strlen(path) - strlen(LONG_SHARE_PREFIX) + 1);
    else if (g_str_has_prefix(path, LONG_PREFIX))
        memmove(path, path + strlen(LONG_PREFIX), strlen(path) - strlen(LONG_PREFIX) + 1);
    return g_strdelimit(path, "\\", '/');
}

HANDLE skrov_win32_open_to_ask(const char *path)
{
    g_autofree wchar_t *wide = skrov_win32_to_path(path);
    return CreateFileW(wide, FILE_READ_ATTRIBUTES, SKROV_SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

FILE *skrov_win32_to_file(HANDLE handle, int flags, const char *mode)
{
    if (handle == INVALID_HANDLE_VALUE)
        return NULL;
    int descriptor = _open_osfhandle((intptr_t)handle, flags);
    FILE *file = descriptor >= 0 ? _fdopen(descriptor, mode) : NULL;
    if (descriptor < 0)
        CloseHandle(handle);
    else if (!file)
        _close(descriptor);
    return file;
}

HANDLE skrov_win32_get_handle(FILE *file)
{
    return (HANDLE)_get_osfhandle(_fileno(file));
}

static int to_errno(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_NOT_READY:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
        return EILSEQ;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DIR_NOT_EMPTY:
        return ENOTEMPTY;
    default:
        return EIO;
    }
}

bool skrov_win32_fail(void)
{
    errno = to_errno(GetLastError());
    return false;
}

bool skrov_win32_try_again(int *tries)
{
    skrov_win32_fail();
    if (errno != EBUSY || ++*tries > MOST_PAUSES)
        return false;
    Sleep(PAUSE_MILLISECONDS);
    return true;
}

const char *skrov_os_describe_error(int number)
{
    if (number == EBUSY)
        return _("another program has the file open; close it there, and try again");
    if (number == EILSEQ)
        return _("Windows allows neither < > : \" | ? * in a name, nor names such as CON and NUL");
    return g_strerror(number);
}
