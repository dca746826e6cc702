/* Replacing, removing and making files and folders. */
#include "base/os/files.h"
#include "win32.h"

#include <aclapi.h>
#include <errno.h>

/* A colon would name a hidden stream of another file, and the rest are devices. */
static bool check_name(const char *path)
{
    const size_t longest_name = 255;
    g_autofree char *name = g_path_get_basename(path);
    if (!g_utf8_validate(name, -1, NULL) ||
        g_regex_match_simple("[<>:\"|?*\\x01-\\x1F]|^(CON|PRN|AUX|NUL|COM[1-9]|LPT[1-9]) *(\\.|$)",
                             name, G_REGEX_CASELESS, 0))
        errno = EILSEQ;
    else if ((size_t)g_utf8_strlen(name, -1) > longest_name)
        errno = ENAMETOOLONG;
    else
        return true;
    return false;
}

/* One try. It shares nothing, since any other handle would keep the file from being replaced. */
static bool can_have_alone(const wchar_t *path)
{
    HANDLE handle = CreateFileW(path, GENERIC_WRITE | DELETE, 0, NULL, OPEN_EXISTING, 0, NULL);
    return handle != INVALID_HANDLE_VALUE && CloseHandle(handle);
}

bool skrov_os_may_replace(const char *path)
{
    if (!check_name(path))
        return false;
    g_autofree wchar_t *wide = skrov_win32_to_path(path);
    DWORD attributes = GetFileAttributesW(wide);
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY)) {
        errno = EACCES;
        return false;
    }
    for (int tries = 0; !can_have_alone(wide);) {
        if (!skrov_win32_try_again(&tries))
            return errno == ENOENT;
    }
    return true;
}

static bool move(const wchar_t *from, const wchar_t *to)
{
    if (MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return true;
    /* That is also the answer when `to` is open, and opening it tells the two apart. If it has just
     * been closed, the next try will do. */
    if (GetLastError() == ERROR_ACCESS_DENIED)
        SetLastError(can_have_alone(to) || GetLastError() == ERROR_SHARING_VIOLATION
                         ? ERROR_SHARING_VIOLATION
                         : ERROR_ACCESS_DENIED);
    return false;
}

/* Not ReplaceFileW(), which takes several steps, and between two of them there is no file. */
bool skrov_os_rename(const char *from, const char *to)
{
    if (!check_name(to))
        return false;
    /* A file that is replaced keeps the letter case of its name. */
    g_autofree char *spelled = skrov_os_import_path(to);
    g_autofree wchar_t *source = skrov_win32_to_path(from);
    g_autofree wchar_t *target = skrov_win32_to_path(spelled);
    for (int tries = 0; !move(source, target);) {
        if (!skrov_win32_try_again(&tries))
            return false;
    }
    return true;
}

bool skrov_os_remove(const char *path)
{
    g_autofree wchar_t *wide = skrov_win32_to_path(path);
    for (int tries = 0; !DeleteFileW(wide);) {
        if (!skrov_win32_try_again(&tries))
            return false;
    }
    return true;
}

bool skrov_os_remove_folder(const char *folder)
{
    g_autofree wchar_t *wide = skrov_win32_to_path(folder);
    return RemoveDirectoryW(wide) || skrov_win32_fail();
}

static bool is_folder(const char *path)
{
    return skrov_os_get_status(path).type == SKROV_FILE_FOLDER;
}

static bool make_folder(const char *folder)
{
    if (!check_name(folder))
        return false;
    g_autofree wchar_t *wide = skrov_win32_to_path(folder);
    if (CreateDirectoryW(wide, NULL))
        return true;
    if (GetLastError() != ERROR_ALREADY_EXISTS)
        return skrov_win32_fail();
    /* Another program may have made it meanwhile. */
    bool is_there = is_folder(folder);
    errno = ENOTDIR;
    return is_there;
}

bool skrov_os_make_folders(const char *folder, int mode)
{
    g_autofree char *path = skrov_os_use_slashes(g_canonicalize_filename(folder, NULL));
    for (const char *end = g_path_skip_root(path); *end;) {
        end += 1 + strcspn(end + 1, "/");
        g_autofree char *head = g_strndup(path, end - path);
        if (!is_folder(head) && !make_folder(head))
            return false;
    }
    return true;
}

bool skrov_os_sync_file(FILE *file)
{
    HANDLE handle = skrov_win32_get_handle(file);
    /* Unless the time is set, Windows may set it as late as when the file is closed, and the
     * version that a save has noted would look like another program's change. */
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    SetFileTime(handle, NULL, NULL, &now);
    return FlushFileBuffers(handle) || skrov_win32_fail();
}

void skrov_os_sync_folder(const char *folder)
{
    g_autofree wchar_t *wide = skrov_win32_to_path(folder);
    g_auto(SkrovHandle) handle = CreateFileW(wide, FILE_ADD_FILE, SKROV_SHARE_ALL, NULL,
                                             OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle != INVALID_HANDLE_VALUE)
        FlushFileBuffers(handle);
}

/* Otherwise a new file gets the same list from its folder. */
static bool has_own_entries(ACL *list)
{
    ACE_HEADER *entry = NULL;
    for (DWORD i = 0; list && GetAce(list, i, (void **)&entry); i++) {
        if (!(entry->AceFlags & INHERITED_ACE))
            return true;
    }
    return false;
}

static bool set_access_list(FILE *file, ACL *list, bool inherits)
{
    g_auto(SkrovHandle) handle =
        ReOpenFile(skrov_win32_get_handle(file), READ_CONTROL | WRITE_DAC, SKROV_SHARE_ALL, 0);
    SECURITY_INFORMATION what =
        DACL_SECURITY_INFORMATION |
        (inherits ? UNPROTECTED_DACL_SECURITY_INFORMATION : PROTECTED_DACL_SECURITY_INFORMATION);
    return SetSecurityInfo(handle, SE_FILE_OBJECT, what, NULL, NULL, list, NULL) == ERROR_SUCCESS;
}

bool skrov_os_copy_permissions(const char *path, FILE *file)
{
    g_autofree wchar_t *wide = skrov_win32_to_path(path);
    ACL *list = NULL;
    PSECURITY_DESCRIPTOR old = NULL;
    if (GetNamedSecurityInfoW(wide, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL, &list,
                              NULL, &old) != ERROR_SUCCESS)
        return true;
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(old, &control, &revision);
    bool inherits = !(control & SE_DACL_PROTECTED);
    bool is_safe = !has_own_entries(list) || set_access_list(file, list, inherits) || inherits;
    LocalFree(old);
    errno = EACCES;
    return is_safe;
}
