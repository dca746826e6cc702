#include "file.h"

#include "base/builtin.h"

#include <errno.h>
#include <string.h>

bool skrov_file_exists(const char *path)
{
    if (!path)
        return false;
    if (!skrov_path_is_builtin(path))
        return skrov_path_exists(path);
    g_autoptr(GBytes) bytes = skrov_builtin_find(path);
    return bytes != NULL;
}

bool skrov_file_is_special(const char *path)
{
    SkrovFileType type = path ? skrov_os_get_status(path).type : SKROV_FILE_NONE;
    return type == SKROV_FILE_FOLDER || type == SKROV_FILE_DEVICE;
}

bool skrov_file_is_own_stream(const char *path)
{
    return g_str_has_prefix(path, "/dev/std") || g_str_has_prefix(path, "/dev/fd/");
}

FILE *skrov_file_open(const char *path, GError **error)
{
    FILE *file = NULL;
    if (skrov_path_is_builtin(path)) {
        /* The resources are not compressed, so their data outlives the GBytes. */
        g_autoptr(GBytes) bytes = skrov_builtin_find(path);
        errno = ENOENT;
        if (bytes)
            file = skrov_os_open_bytes(bytes);
    } else if (skrov_path_is_folder(path)) {
        errno = EISDIR;
    } else {
        file = skrov_os_open(path, SKROV_OPEN_READ);
    }
    if (!file) {
        int number = errno;
        skrov_fail_errno(error, path, _("cannot open"), number);
    }
    return file;
}

GBytes *skrov_file_read(const char *path, size_t limit, const char *too_large, GError **error)
{
    g_autoptr(FILE) file = skrov_file_open(path, error);
    if (!file)
        return NULL;

    /* A pipe has no size to ask for, so the count is kept as well. */
    uint64_t size = skrov_file_version_get(path).size;
    g_autoptr(GByteArray) data = g_byte_array_new();
    while (size <= limit && !feof(file)) {
        uint8_t block[16384];
        g_byte_array_append(data, block, fread(block, 1, sizeof block, file));
        size = data->len;
        if (ferror(file)) {
            int number = errno;
            skrov_fail_errno(error, path, _("cannot read"), number);
            return NULL;
        }
    }
    if (size > limit) {
        skrov_fail(error, SKROV_ERROR_TOO_LARGE, path, "%s", too_large);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&data));
}

char *skrov_file_read_text(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes =
        skrov_file_read(path, SKROV_MAX_TEXT_BYTES, _("a text file may be at most 16 MiB"), error);
    if (!bytes)
        return NULL;
    size_t size = g_bytes_get_size(bytes);
    const char *data = size ? g_bytes_get_data(bytes, NULL) : "";
    if (!g_utf8_validate_len(data, size, NULL)) {
        skrov_fail(error, SKROV_ERROR_INVALID, path, _("this is not UTF-8 text; save it as UTF-8"));
        return NULL;
    }

    const char *mark = "\xEF\xBB\xBF";
    char *text = g_strndup(data, size);
    char *out = text;
    for (const char *in = text + (g_str_has_prefix(text, mark) ? strlen(mark) : 0); *in; in++) {
        if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
    return text;
}

char *skrov_take_line(char **rest)
{
    char *line = *rest;
    *rest = line ? strchr(line, '\n') : NULL;
    if (*rest)
        *(*rest)++ = '\0';
    return line;
}
