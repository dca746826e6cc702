#include "archive.h"

#include <string.h>

#define SIGNATURE "LDAT\1\0"

enum {
    SIGNATURE_BYTES = sizeof SIGNATURE - 1,
    HEADER_BYTES = SIGNATURE_BYTES + 2,
    PLACE_BYTES = 2 + 4 + 4, /* after an item's id: its level, offset and size */
};

bool skrov_is_archive(GBytes *bytes_or_null)
{
    const size_t length = strlen("LDAT");
    return bytes_or_null && g_bytes_get_size(bytes_or_null) >= length &&
           memcmp(g_bytes_get_data(bytes_or_null, NULL), SIGNATURE, length) == 0;
}

static uint32_t get_number(const uint8_t *data, size_t bytes)
{
    uint32_t number = 0;
    while (bytes-- > 0)
        number = number << 8 | data[bytes];
    return number;
}

static void put_number(GByteArray *out, size_t number, guint bytes)
{
    uint32_t little = GUINT32_TO_LE((uint32_t)number);
    g_byte_array_append(out, (const uint8_t *)&little, bytes);
}

static void clear_item(gpointer data)
{
    SkrovArchiveItem *item = data;
    g_bytes_unref(item->id);
    g_bytes_unref(item->data);
}

static GArray *refuse(const char *path, const char *cause, GError **error)
{
    skrov_fail(error, SKROV_ERROR_INVALID, path, "%s", cause);
    return NULL;
}

GArray *skrov_archive_parse(GBytes *bytes, const char *path, GError **error)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    const char *truncated = _("the archive is truncated: it ends in its list of items");
    if (size < HEADER_BYTES)
        return refuse(path, truncated, error);
    if (memcmp(data, SIGNATURE, SIGNATURE_BYTES) != 0)
        return refuse(path, _("the archive has another version than 1.0"), error);

    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(SkrovArchiveItem));
    g_array_set_clear_func(items, clear_item);
    size_t at = HEADER_BYTES;
    uint64_t total = 0;
    while (items->len < get_number(data + SIGNATURE_BYTES, 2)) {
        if (at >= size || size - at < 1U + data[at] + PLACE_BYTES)
            return refuse(path, truncated, error);
        const uint8_t *place = data + at + 1 + data[at];
        size_t offset = get_number(place + 2, 4);
        size_t length = get_number(place + 6, 4);
        total += length;
        if (offset > size || length > size - offset || total > SKROV_MAX_ARCHIVE_BYTES) {
            g_autofree char *id = g_strndup((const char *)data + at + 1, data[at]);
            g_autofree char *shown = skrov_printable(id);
            skrov_fail(error, SKROV_ERROR_INVALID, path, _("the item %s lies outside the archive"),
                       shown);
            return NULL;
        }
        SkrovArchiveItem item = {g_bytes_new(data + at + 1, data[at]), get_number(place, 2),
                                 g_bytes_new_from_bytes(bytes, offset, length)};
        g_array_append_val(items, item);
        at += 1U + data[at] + PLACE_BYTES;
    }
    return g_steal_pointer(&items);
}

static void put_bytes(GByteArray *out, GBytes *bytes)
{
    if (g_bytes_get_size(bytes) > 0)
        g_byte_array_append(out, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

GBytes *skrov_archive_format(const GArray *items)
{
    const SkrovArchiveItem *first = (const SkrovArchiveItem *)items->data;
    size_t offset = HEADER_BYTES;
    for (guint i = 0; i < items->len; i++)
        offset += 1 + g_bytes_get_size(first[i].id) + PLACE_BYTES;

    GByteArray *out = g_byte_array_new();
    g_byte_array_append(out, (const uint8_t *)SIGNATURE, SIGNATURE_BYTES);
    put_number(out, items->len, 2);
    for (guint i = 0; i < items->len; i++) {
        put_number(out, g_bytes_get_size(first[i].id), 1);
        put_bytes(out, first[i].id);
        put_number(out, first[i].level, 2);
        put_number(out, offset, 4);
        put_number(out, g_bytes_get_size(first[i].data), 4);
        offset += g_bytes_get_size(first[i].data);
    }
    for (guint i = 0; i < items->len; i++)
        put_bytes(out, first[i].data);
    return g_byte_array_free_to_bytes(out);
}

static bool has_id(const SkrovArchiveItem *item, const char *id)
{
    g_autofree char *own = g_strndup(g_bytes_get_data(item->id, NULL), g_bytes_get_size(item->id));
    return g_strcmp0(own, id) == 0;
}

static uint16_t find_first_level(const GArray *items)
{
    uint16_t level = UINT16_MAX;
    for (guint i = 0; i < items->len; i++) {
        const SkrovArchiveItem *item = &g_array_index(items, SkrovArchiveItem, i);
        if (has_id(item, "COLLISION"))
            level = MIN(level, item->level);
    }
    return level;
}

/* The length of the array if there is none. */
static guint find(const GArray *items, const char *id)
{
    uint16_t level = find_first_level(items);
    guint i = 0;
    while (i < items->len && !(g_array_index(items, SkrovArchiveItem, i).level == level &&
                               has_id(&g_array_index(items, SkrovArchiveItem, i), id)))
        i++;
    return i;
}

GBytes *skrov_archive_get(const GArray *items, const char *id)
{
    guint i = find(items, id);
    return i < items->len ? g_array_index(items, SkrovArchiveItem, i).data : NULL;
}

void skrov_archive_set(GArray *items, const char *id, GBytes *data_or_null)
{
    guint i = find(items, id);
    if (i < items->len && data_or_null) {
        SkrovArchiveItem *item = &g_array_index(items, SkrovArchiveItem, i);
        g_autoptr(GBytes) old G_GNUC_UNUSED = item->data;
        item->data = g_bytes_ref(data_or_null);
    } else if (i < items->len) {
        g_array_remove_index(items, i);
    } else if (data_or_null) {
        SkrovArchiveItem item = {g_bytes_new(id, strlen(id)), find_first_level(items),
                                 g_bytes_ref(data_or_null)};
        g_array_append_val(items, item);
    }
}
