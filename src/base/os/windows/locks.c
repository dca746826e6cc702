/* A lock on Windows is on some bytes of a file, and keeps others from them. These lock one byte far
 * beyond the end, which nobody reads or writes. */
#include "base/os/locks.h"

#include "base/hash.h"
#include "base/os/files.h"
#include "win32.h"

#include <shlobj.h>

#define FAR_AWAY (UINT64_C(1) << 62)

static SkrovLockResult lock_byte(FILE *file, uint64_t offset, SkrovLockKind kind)
{
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD flags =
        LOCKFILE_FAIL_IMMEDIATELY | (kind == SKROV_LOCK_EXCLUSIVE ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    if (LockFileEx(skrov_win32_get_handle(file), flags, 0, 1, 0, &place))
        return SKROV_LOCK_TAKEN;
    return GetLastError() == ERROR_LOCK_VIOLATION ? SKROV_LOCK_BUSY : SKROV_LOCK_UNSUPPORTED;
}

SkrovLockResult skrov_os_lock_file(FILE *file, SkrovLockKind kind)
{
    return lock_byte(file, FAR_AWAY, kind);
}

/* Not by g_get_user_state_dir(), since a variable could give two processes two answers. */
static FILE *open_folder_locks(void)
{
    wchar_t *wide = NULL;
    g_autofree char *data = SUCCEEDED(SHGetKnownFolderPath(&FOLDERID_LocalAppData, 0, NULL, &wide))
                                ? skrov_win32_from_path(wide)
                                : NULL;
    CoTaskMemFree(wide);
    if (!data)
        return NULL;
    g_autofree char *folder = g_strconcat(data, "/skrov", NULL);
    g_autofree char *path = g_strconcat(folder, "/folder-locks", NULL);
    FILE *file = skrov_os_open(path, SKROV_OPEN_APPEND);
    return !file && skrov_os_make_folders(folder, 0) ? skrov_os_open(path, SKROV_OPEN_APPEND)
                                                     : file;
}

/* A folder has no bytes to lock, so each gets one of an empty file in the user's own folder. That
 * leaves nothing beside the levels, and works where they cannot be written. */
SkrovLockResult skrov_os_lock_folder(const char *folder, SkrovLockKind kind, FILE **holder)
{
    g_auto(SkrovHandle) handle = skrov_win32_open_to_ask(folder);
    BY_HANDLE_FILE_INFORMATION identity;
    g_autoptr(FILE) file =
        GetFileInformationByHandle(handle, &identity) ? open_folder_locks() : NULL;
    if (!file)
        return SKROV_LOCK_UNSUPPORTED;
    uint64_t hash = skrov_hash_mix(0, identity.dwVolumeSerialNumber);
    hash = skrov_hash_mix(skrov_hash_mix(hash, identity.nFileIndexHigh), identity.nFileIndexLow);
    SkrovLockResult result = lock_byte(file, hash % FAR_AWAY, kind);
    if (result == SKROV_LOCK_TAKEN)
        *holder = g_steal_pointer(&file);
    return result;
}
