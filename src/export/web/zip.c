#include "zip.h"

#include "base/deflate.h"

#include <string.h>

enum {
    GZIP_HEADER = 10,
    GZIP_TRAILER = 8, /* the CRC-32 and the size, which is how GIO is made to compute the first */
    LOCAL_HEADER = 30,
    CENTRAL_HEADER = 46,
    ZIP_VERSION = 20,
    METHOD_DEFLATE = 8,
    FIRST_DAY = 1 << 5 | 1, /* 1 January 1980 */
};

static void put_number(FILE *file, uint64_t value, size_t bytes)
{
    for (size_t i = 0; i < bytes; i++, value >>= 8)
        (void)fputc((int)(value & 0xFF), file);
}

typedef struct {
    const char *name;
    const uint8_t *checksum;
    size_t packed_size, size;
} Entry;

/* The fields that the local and the central header share. */
static void put_entry(FILE *file, const Entry *entry)
{
    put_number(file, ZIP_VERSION, 2);
    put_number(file, 0, 2); /* flags */
    put_number(file, METHOD_DEFLATE, 2);
    put_number(file, 0, 2); /* midnight */
    put_number(file, FIRST_DAY, 2);
    (void)fwrite(entry->checksum, 4, 1, file);
    put_number(file, entry->packed_size, 4);
    put_number(file, entry->size, 4);
    put_number(file, strlen(entry->name), 2);
    put_number(file, 0, 2); /* no extra field */
}

bool skrov_zip_write(FILE *file, const char *path, const char *name, GBytes *contents,
                     GError **error)
{
    if (g_bytes_get_size(contents) > G_MAXINT32)
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, path, _("the file is too large"));
    g_autoptr(GBytes) gzip =
        skrov_deflate(contents, G_ZLIB_COMPRESSOR_FORMAT_GZIP, SKROV_DEFLATE_SMALLEST);
    const uint8_t *packed = (const uint8_t *)g_bytes_get_data(gzip, NULL) + GZIP_HEADER;
    size_t packed_size = g_bytes_get_size(gzip) - GZIP_HEADER - GZIP_TRAILER;
    Entry entry = {name, packed + packed_size, packed_size, g_bytes_get_size(contents)};

    (void)fputs("PK\3\4", file);
    put_entry(file, &entry);
    (void)fputs(name, file);
    (void)fwrite(packed, 1, packed_size, file);

    (void)fputs("PK\1\2", file);
    put_number(file, ZIP_VERSION, 2);
    put_entry(file, &entry);
    put_number(file, 0, 10); /* no comment, the first disk, and no attributes */
    put_number(file, 0, 4);  /* where the local header is */
    (void)fputs(name, file);

    (void)fputs("PK\5\6", file);
    put_number(file, 0, 4); /* the disks */
    put_number(file, 1, 2); /* the entries on this disk */
    put_number(file, 1, 2); /* and in all */
    put_number(file, CENTRAL_HEADER + strlen(name), 4);
    put_number(file, LOCAL_HEADER + strlen(name) + packed_size, 4);
    put_number(file, 0, 2); /* no comment */
    return true;
}
