/* Any text, in a file or pasted, is refused, or gives flights that are written back with the same
 * keys. */
#include "io/flights/recording.h"
#include "target.h"

#include <string.h>

static void paste(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size > 0 ? (const char *)data : "", size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) flights = skrov_recordings_new();
    if (skrov_text_has_flights(text) && !skrov_recordings_load(flights, text, NULL, NULL, &error))
        target_check_error(error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    paste(data, size);
    const char *path = target_write("a.flights", data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) flights = skrov_recordings_new();
    if (!skrov_recordings_load(flights, path, NULL, NULL, &error)) {
        target_check_error(error);
        return 0;
    }
    g_autofree char *text =
        skrov_recordings_format((const SkrovRecording *const *)flights->pdata, flights->len);
    target_write("a.flights", (const uint8_t *)text, strlen(text));
    g_autoptr(GPtrArray) again = skrov_recordings_new();
    skrov_recordings_load(again, path, NULL, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(again->len, ==, flights->len);
    for (guint i = 0; i < flights->len; i++) {
        const SkrovReplay *first = ((const SkrovRecording *)flights->pdata[i])->keys;
        const SkrovReplay *second = ((const SkrovRecording *)again->pdata[i])->keys;
        g_assert_cmpmem(first->data, first->len, second->data, second->len);
    }
    return 0;
}
