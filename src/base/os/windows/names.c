#include "base/os/files.h"
#include "win32.h"

/* Appends a name to the path of its folder. If it exists, it is spelled as the folder has it. */
static void append_true_name(GString *path, const char *name)
{
    g_autofree char *typed = g_strconcat(path->str, name, NULL);
    g_autofree wchar_t *wide = skrov_win32_to_path(typed);
    /* The search would take the one kind for a pattern, and answer the other with a real name. */
    bool is_plain = !strpbrk(name, "*?<>\"") && name[strspn(name, ". ")];
    WIN32_FIND_DATAW entry;
    HANDLE search = is_plain ? FindFirstFileW(wide, &entry) : INVALID_HANDLE_VALUE;
    g_autofree char *found = NULL;
    if (search != INVALID_HANDLE_VALUE) {
        found = g_utf16_to_utf8(entry.cFileName, -1, NULL, NULL, NULL);
        FindClose(search);
    }
    g_string_append(path, found ? found : name);
}

/* Windows ignores the dots and spaces at the end of a name, but not those that a suffix follows. */
static void drop_ignored_end(char *name)
{
    size_t length = strlen(name);
    while (length > 0 && (name[length - 1] == '.' || name[length - 1] == ' '))
        length--;
    if (length > 0)
        name[length] = '\0';
}

/* "C:cave.png" lies in a current folder that each drive has to itself. */
static bool is_relative_to_a_drive(const char *path)
{
    return g_ascii_isalpha(path[0]) && path[1] == ':' && !G_IS_DIR_SEPARATOR(path[2]);
}

char *skrov_os_import_path(const char *path)
{
    g_autofree char *typed = skrov_os_use_slashes(
        is_relative_to_a_drive(path) ? skrov_os_export_path(path) : g_strdup(path));
    const char *rest = g_path_is_absolute(typed) ? g_path_skip_root(typed) : typed;
    GString *result = g_string_new_len(typed, rest - typed);
    if (result->len > 0)
        result->str[0] = g_ascii_toupper(result->str[0]);

    g_auto(GStrv) names = g_strsplit(rest, "/", -1);
    for (char **name = names; *name; name++) {
        drop_ignored_end(*name);
        append_true_name(result, *name);
        if (name[1])
            g_string_append_c(result, '/');
    }
    return g_string_free(result, FALSE);
}

bool skrov_os_names_equal(const char *a, const char *b)
{
    g_autofree wchar_t *first = g_utf8_to_utf16(a, -1, NULL, NULL, NULL);
    g_autofree wchar_t *second = g_utf8_to_utf16(b, -1, NULL, NULL, NULL);
    return first && second && CompareStringOrdinal(first, -1, second, -1, TRUE) == CSTR_EQUAL;
}

char *skrov_os_real_path(const char *path)
{
    g_auto(SkrovHandle) handle = skrov_win32_open_to_ask(path);
    DWORD room = GetFinalPathNameByHandleW(handle, NULL, 0, FILE_NAME_NORMALIZED);
    g_autofree wchar_t *real = g_new0(wchar_t, room + 1);
    return room > 0 && GetFinalPathNameByHandleW(handle, real, room + 1, FILE_NAME_NORMALIZED) > 0
               ? skrov_win32_from_path(real)
               : NULL;
}

char *skrov_os_read_link(const char *path)
{
    g_autofree char *native = skrov_os_export_path(path);
    g_autofree wchar_t *wide = skrov_win32_to_path(path);
    DWORD attributes = GetFileAttributesW(wide);
    bool may_be_link =
        attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
    g_autofree char *target = may_be_link ? g_file_read_link(native, NULL) : NULL;
    /* A file that OneDrive keeps is a reparse point too, but leads nowhere. */
    return target && *target ? skrov_os_use_slashes(g_steal_pointer(&target)) : NULL;
}
