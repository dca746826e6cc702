/* Looking at files, and opening them. */
#include "base/os/files.h"

#include "win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

/* ---- Looking ---- */

/* Windows counts in steps of 100 ns since 1601. */
static uint64_t to_nanoseconds(LARGE_INTEGER time)
{
    const int64_t start_of_1970 = 116444736000000000;
    return (uint64_t)(time.QuadPart - start_of_1970) * 100;
}

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

/* On FAT a file's number is the place of its name in the folder. Whatever has access control lists
 * is newer than that. */
static bool has_lasting_numbers(HANDLE handle, DWORD volume)
{
    /* Asking is slow, and one volume is mostly like the last. */
    static _Thread_local DWORD last_volume;
    static _Thread_local DWORD flags;
    if ((!flags || volume != last_volume) &&
        !GetVolumeInformationByHandleW(handle, NULL, 0, NULL, NULL, &flags, NULL, 0))
        flags = 0;
    last_volume = volume;
    return flags & FILE_PERSISTENT_ACLS;
}

/* Any other name of a device, such as "con.png", is more likely a slip. */
static bool names_a_device(const char *path)
{
    return g_ascii_strcasecmp(path, "NUL") == 0 || g_ascii_strcasecmp(path, "CON") == 0 ||
           g_str_has_prefix(path, "//./pipe/");
}

SkrovFileStatus skrov_os_get_status(const char *path)
{
    if (names_a_device(path))
        return (SkrovFileStatus){SKROV_FILE_DEVICE};
    g_auto(SkrovHandle) handle = skrov_win32_open_to_ask(path);
    BY_HANDLE_FILE_INFORMATION file;
    FILE_BASIC_INFO times;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &file) ||
        !GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times))
        return (SkrovFileStatus){0};
    return (SkrovFileStatus){
        .type =
            file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? SKROV_FILE_FOLDER : SKROV_FILE_PLAIN,
        .inode = has_lasting_numbers(handle, file.dwVolumeSerialNumber)
                     ? join_halves(file.nFileIndexHigh, file.nFileIndexLow)
                     : 0,
        .size = join_halves(file.nFileSizeHigh, file.nFileSizeLow),
        .modified_ns = to_nanoseconds(times.LastWriteTime),
        .changed_ns = to_nanoseconds(times.ChangeTime),
    };
}

static bool is_open_as(HANDLE handle, const char *path)
{
    g_auto(SkrovHandle) other = skrov_win32_open_to_ask(path);
    BY_HANDLE_FILE_INFORMATION a;
    BY_HANDLE_FILE_INFORMATION b;
    return GetFileInformationByHandle(handle, &a) && GetFileInformationByHandle(other, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

bool skrov_os_same_file(const char *a, const char *b)
{
    g_auto(SkrovHandle) handle = skrov_win32_open_to_ask(a);
    return handle != INVALID_HANDLE_VALUE && is_open_as(handle, b);
}

bool skrov_os_has_name(FILE *file, const char *path)
{
    return is_open_as(skrov_win32_get_handle(file), path);
}

struct SkrovListing {
    HANDLE search;
    WIN32_FIND_DATAW entry;
    bool has_entry; /* that has not been given yet */
    char *name;
};

SkrovListing *skrov_listing_new(const char *folder)
{
    g_autofree char *pattern = g_build_path("/", folder, "*", NULL);
    g_autofree wchar_t *wide = skrov_win32_to_path(pattern);
    SkrovListing *listing = g_new0(SkrovListing, 1);
    listing->search = FindFirstFileW(wide, &listing->entry);
    listing->has_entry = listing->search != INVALID_HANDLE_VALUE;
    return listing;
}

const char *skrov_listing_next(SkrovListing *listing)
{
    g_clear_pointer(&listing->name, g_free);
    while (listing->has_entry && !listing->name) {
        const wchar_t *name = listing->entry.cFileName;
        if (wcscmp(name, L".") != 0 && wcscmp(name, L"..") != 0)
            listing->name = g_utf16_to_utf8(name, -1, NULL, NULL, NULL);
        listing->has_entry = FindNextFileW(listing->search, &listing->entry);
    }
    return listing->name;
}

void skrov_listing_free(SkrovListing *listing)
{
    if (listing->search != INVALID_HANDLE_VALUE)
        FindClose(listing->search);
    g_free(listing->name);
    g_free(listing);
}

/* ---- Opening ---- */

/* NULL for any other path. */
static FILE *find_own_stream(const char *path)
{
    if (g_str_equal(path, "/dev/stdout"))
        return stdout;
    return g_str_equal(path, "/dev/stderr") ? stderr : NULL;
}

FILE *skrov_os_open(const char *path, SkrovOpenMode mode)
{
    static const struct {
        DWORD access, disposition, attributes;
        int flags;
        const char *stream;
    } modes[] = {
        [SKROV_OPEN_READ] = {GENERIC_READ, OPEN_EXISTING, 0, _O_RDONLY, "rb"},
        [SKROV_OPEN_PROBE] = {GENERIC_READ, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, _O_RDONLY,
                              "rb"},
        [SKROV_OPEN_NEW] = {GENERIC_WRITE, CREATE_NEW, 0, _O_WRONLY, "wb"},
        [SKROV_OPEN_APPEND] = {GENERIC_WRITE, OPEN_ALWAYS, 0, _O_WRONLY | _O_APPEND, "ab"},
    };
    if (mode == SKROV_OPEN_APPEND && find_own_stream(path))
        return _fdopen(_dup(_fileno(find_own_stream(path))), "wb");
    if (mode == SKROV_OPEN_READ && g_str_equal(path, "/dev/stdin"))
        return _fdopen(_dup(_fileno(stdin)), "rb");

    g_autofree wchar_t *wide = skrov_win32_to_path(path);
    HANDLE handle;
    int tries = 0;
    do {
        handle = CreateFileW(wide, modes[mode].access, SKROV_SHARE_ALL, NULL,
                             modes[mode].disposition, modes[mode].attributes, NULL);
    } while (handle == INVALID_HANDLE_VALUE && skrov_win32_try_again(&tries));
    return skrov_win32_to_file(handle, modes[mode].flags, modes[mode].stream);
}

/* The C library has no files in memory. One with these attributes stays in the system's cache, and
 * goes away however the process ends. */
static FILE *open_temporary(void)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *path = g_strconcat(g_get_tmp_dir(), "/skrov-", id, NULL);
    g_autofree wchar_t *wide = skrov_win32_to_path(path);
    HANDLE handle = CreateFileW(wide, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_NEW,
                                FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        skrov_win32_fail();
    return skrov_win32_to_file(handle, _O_RDWR, "w+b");
}

FILE *skrov_os_open_bytes(GBytes *bytes)
{
    size_t size = 0;
    gconstpointer data = g_bytes_get_data(bytes, &size);
    g_autoptr(FILE) file = open_temporary();
    return file && fwrite(data, 1, size, file) == size && fseek(file, 0, SEEK_SET) == 0
               ? g_steal_pointer(&file)
               : NULL;
}

bool skrov_memory_file_open(SkrovMemoryFile *memory)
{
    *memory = (SkrovMemoryFile){open_temporary()};
    return memory->file != NULL;
}

GBytes *skrov_memory_file_close(SkrovMemoryFile *memory)
{
    g_autoptr(FILE) file = memory->file;
    int64_t size = fflush(file) == 0 ? _filelengthi64(_fileno(file)) : -1;
    if (size < 0 || fseek(file, 0, SEEK_SET) != 0)
        return NULL;
    /* With a NUL after it, as on other systems. */
    g_autofree char *data = g_malloc0(size + 1);
    return fread(data, 1, size, file) == (size_t)size
               ? g_bytes_new_take(g_steal_pointer(&data), size)
               : NULL;
}
